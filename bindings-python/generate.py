#!/usr/bin/env python3
"""Writes the modules of `ferrule.dialects` that follow from the shipped dialects' descriptions.

`make generate-python` runs it, as is needed after changing a description. A test fails until then.
"""

from pathlib import Path

from ferrule import _native, ir
from ferrule.dialects import _generator
from ferrule.dialects._generator import Conventions

FOLDER = Path(__file__).parent / "python/ferrule/dialects"

PREAMBLE = """\
# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
"""

CALLING_CONVENTIONS = """
    C Fast Cold GHC HiPE AnyReg PreserveMost PreserveAll Swift CXX_FAST_TLS Tail CFGuard_Check SwiftTail X86_StdCall
    X86_FastCall ARM_APCS ARM_AAPCS ARM_AAPCS_VFP MSP430_INTR X86_ThisCall PTX_Kernel PTX_Device SPIR_FUNC SPIR_KERNEL
    Intel_OCL_BI X86_64_SysV Win64 X86_VectorCall DUMMY_HHVM DUMMY_HHVM_C X86_INTR AVR_INTR AVR_BUILTIN AMDGPU_VS
    AMDGPU_GS AMDGPU_CS AMDGPU_KERNEL X86_RegCall AMDGPU_HS MSP430_BUILTIN AMDGPU_LS AMDGPU_ES AArch64_VectorCall
    AArch64_SVE_VectorCall WASM_EmscriptenInvoke AMDGPU_Gfx M68k_INTR
"""
LINKAGES = "External AvailableExternally Linkonce LinkonceODR Weak WeakODR Appending Internal Private ExternWeak Common"
FLOAT_PREDICATES = "AlwaysFalse OEQ OGT OGE OLT OLE ONE ORD UEQ UGT UGE ULT ULE UNE UNO AlwaysTrue"

CONVENTIONS = {
    "arith": Conventions(cases={"CmpFPredicate": FLOAT_PREDICATES.split()}, extended=["ConstantOp", "constant"]),
    "builtin": Conventions(extended=["ModuleOp", "module"]),
    "func": Conventions(
        explicit_results=["call_indirect"],
        unnamed_results=["call"],
        extended=["CallOp", "ConstantOp", "FuncOp", "func"],
    ),
    "llvm": Conventions(
        cases={
            "CConv": CALLING_CONVENTIONS.split(),
            "Linkage": LINKAGES.split(),
            "TailCallKind": ["None", "Tail", "MustTail", "NoTail"],
            "UnnamedAddr": ["None", "Local", "Global"],
            "Visibility": ["Default", "Hidden", "Protected"],
        },
        positional=["overflowFlags", "noWrapFlags"],
        extended=["ArrayType", "FunctionType", "StructType", "mlir_constant"],
    ),
    "memref": Conventions(explicit_results=["generic_atomic_rmw"], extended=["subview"]),
    "scf": Conventions(
        unnamed_results=["execute_region"],
        extended=["ForOp", "ForallOp", "IfOp", "InParallelOp", "IndexSwitchOp", "for_", "index_switch"],
    ),
    "tensor": Conventions(extended=["EmptyOp", "empty", "generate"]),
}


def modules() -> dict[Path, str]:
    """The text of each generated file."""
    context, texts = ir.Context(), {}
    for name in _native._shipped_dialects():
        dialect = _native._describe_dialect(context, name)
        text = PREAMBLE + _generator.source(dialect, CONVENTIONS.get(name))
        text += "_ir.register_dialect(_Dialect)\n_p.install(_CLASSES, _Dialect)\n"
        if builders := _generator.builders(dialect):
            text += f"_p.install_builders({builders})\n"
        texts[FOLDER / f"_{name}_ops_gen.py"] = text
    return texts


if __name__ == "__main__":
    for path, text in modules().items():
        path.write_text(text, encoding="utf-8")

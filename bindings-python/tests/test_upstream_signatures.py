"""Every op class and builder function, against the source that upstream generates for it."""

import ast
import enum
import importlib
import inspect
import subprocess
from pathlib import Path

import jaxlib
import pytest

from ferrule import ir

INCLUDE = "/usr/lib/llvm-22/include"
JAXLIB = Path(jaxlib.__file__).parent / "mlir/dialects"
IN_JAXLIB = ["arith", "builtin", "cf", "chlo", "func", "math", "memref", "scf", "stablehlo", "vector"]
TABLEGEN = {
    "llvm": ["LLVMIR/LLVMOps", "LLVMIR/LLVMIntrinsicOps"],
    "tensor": ["Tensor/IR/TensorOps"],
    "ub": ["UB/IR/UBOps"],
}
# What jaxlib's MLIR has beyond MLIR 22.
NEWER_OPS = {f"arith.{op}" for op in ("convertf", "flush_denormals", "maximumnumf", "minimumnumf", "subui_extended")}
NEWER_PARTS = {
    "roundingmode": ["arith.addf", "arith.subf", "arith.mulf", "arith.divf", "math.fma"],
    "nonNeg non_neg": ["arith.extui", "arith.index_castui", "arith.uitofp"],
    "dlti": ["builtin.module", "func.func"],
    "fastmath": ["vector.contract", "vector.multi_reduction"],
    "invariant": ["memref.load"],
    "unsignedCmp unsigned_cmp": ["scf.parallel"],
}
NEWER_CASES = {"MAXIMUMNUMF", "MINIMUMNUMF"}
UNNAMED_OPERANDS = {"_gen_arg_0": "a", "_gen_arg_1": "b"}
UNNAMED_IN = {"llvm.landingpad": {"_gen_arg_1": "clauses"}}


def upstream(dialect):
    if dialect in IN_JAXLIB:
        return ast.parse((JAXLIB / f"_{dialect}_ops_gen.py").read_text())
    source = "".join(f'include "mlir/Dialect/{file}.td"\n' for file in TABLEGEN[dialect])
    command = ["mlir-tblgen-22", "-gen-python-op-bindings", f"-bind-dialect={dialect}", "-I", INCLUDE]
    return ast.parse(subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout)


def their_signature(function, newer, op):
    keywords = {it.arg for it in function.args.kwonlyargs} - newer
    return [UNNAMED_IN.get(op, UNNAMED_OPERANDS).get(it.arg, it.arg) for it in function.args.args], keywords


def our_signature(function):
    parameters = inspect.signature(function).parameters.values()
    keywords = {it.name for it in parameters if it.kind is it.KEYWORD_ONLY}
    return [it.name for it in parameters if it.name not in keywords], keywords


def differences(dialect):
    ours, found = importlib.import_module(f"ferrule.dialects._{dialect}_ops_gen"), []
    members = [getattr(ours, name) for name in ours.__all__]
    known = {cls.OPERATION_NAME for cls in members if isinstance(cls, type) and issubclass(cls, ir.OpView)}
    missing, name, newer = set(known), None, set()
    for node in upstream(dialect).body:
        if isinstance(node, ast.ClassDef) and node.name != "_Dialect":
            values = {it.targets[0].id: it.value for it in node.body if isinstance(it, ast.Assign)}
            values = {key: ast.literal_eval(value) for key, value in values.items()}
            name = values["OPERATION_NAME"]
            missing.discard(name)
            if name not in known:
                found += [name] * (dialect != "llvm" and name not in NEWER_OPS and "Adaptor" not in node.name)
                continue
            cls = getattr(ours, node.name)
            newer = {part for parts, ops in NEWER_PARTS.items() if name in ops for part in parts.split()}
            methods = {it.name: it for it in node.body if isinstance(it, ast.FunctionDef)}
            found += [(name, key) for key, value in values.items() if getattr(cls, key) != value]
            found += [(name, "lacks", key) for key in methods.keys() - newer if not hasattr(cls, key)]
            own = {key for key, value in vars(cls).items() if isinstance(value, property)}
            found += [(name, "adds", key) for key in own - methods.keys() if hasattr(ir.OpView, key)]
            pair = methods.get("__init__"), cls.__init__
        elif isinstance(node, ast.FunctionDef) and name in known:
            # Only the public module has a name that starts with an underscore.
            public = importlib.import_module(f"ferrule.dialects.{dialect}")
            pair = node, getattr(public if node.name.startswith("_") else ours, node.name)
        else:
            continue
        if pair[0] and their_signature(pair[0], newer, name) != our_signature(pair[1]):
            found.append((name, their_signature(pair[0], newer, name), our_signature(pair[1])))
    return found + sorted(missing)


@pytest.mark.parametrize("dialect", [*IN_JAXLIB, *TABLEGEN])
def test_ops_have_upstreams_names_and_signatures(dialect):
    assert differences(dialect) == []


@pytest.mark.parametrize("dialect", IN_JAXLIB)
def test_helpers_and_enums_match_jaxlib(dialect):
    theirs = importlib.import_module(f"jaxlib.mlir.dialects.{dialect}")
    ours = importlib.import_module(f"ferrule.dialects.{dialect}")
    for name, value in vars(theirs).items():
        home = getattr(value, "__module__", "")
        if home.endswith(f"_{dialect}_enum_gen") and isinstance(value, enum.EnumMeta):
            cases = [
                [(key, int(it), str(it)) for key, it in cls.__members__.items()] for cls in (value, getattr(ours, name))
            ]
            assert sorted(it for it in cases[0] if it[0] not in NEWER_CASES) == sorted(cases[1])
        elif home == theirs.__name__ and not name.startswith("_"):
            assert our_signature(value) in (our_signature(getattr(ours, name)), (["args", "kwargs"], set())), name
            members = vars(value) if isinstance(value, type) else ()
            assert [key for key in members if not key.startswith("_") and not hasattr(getattr(ours, name), key)] == []

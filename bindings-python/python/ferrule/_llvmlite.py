"""The LLVM that `llvmlite` carries: it compiles text to an object file, and loads one."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]

_OLDEST = 20

if llvm.llvm_version_info[0] < _OLDEST:
    raise RuntimeError(f"this llvmlite has an LLVM older than {_OLDEST}: pip install --upgrade 'ferrule[jit]'")
llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
llvm.initialize_native_asmparser()


def _machine(optimization: int) -> Any:
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), optimization, "pic", "default"
    )


def compile(text: str, optimization: int) -> bytes:
    with ExitStack() as stack:
        machine, context = stack.enter_context(_machine(optimization)), stack.enter_context(llvm.create_context())
        # The parser takes the alignments that the text leaves out from the layout.
        layout = str(machine.target_data)
        module = stack.enter_context(llvm.parse_assembly(f'target datalayout = "{layout}"\n{text}', context))
        module.triple, module.data_layout = machine.triple, layout
        module.verify()
        tuning = stack.enter_context(llvm.create_pipeline_tuning_options(optimization))
        tuning.slp_vectorization = optimization > 1
        builder = stack.enter_context(llvm.create_pass_builder(machine, tuning))
        stack.enter_context(builder.getModulePassManager()).run(module, builder)
        return bytes(machine.emit_object(module))


class _Code:
    """Frees the library before the JIT that holds it."""

    def __init__(self, jit: Any, library: Any) -> None:
        self.jit, self.library = jit, library

    def __del__(self) -> None:
        self.library.close()
        self.jit.close()


def load(object_file: bytes, imports: Sequence[tuple[str, int]], exports: Sequence[str]) -> tuple[list[int], object]:
    builder = llvm.JITLibraryBuilder().add_object_img(object_file)
    for name, address in imports:
        builder.import_symbol(name, address)
    for name in exports:
        builder.export_symbol(name)
    jit = llvm.create_lljit_compiler(use_jit_link=True)
    library = builder.link(jit, "module")
    return [library[name] for name in exports], _Code(jit, library)

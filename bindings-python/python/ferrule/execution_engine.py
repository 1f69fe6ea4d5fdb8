"""Compiles a module and calls its functions. It needs `pip install 'ferrule[jit]'`, or the system's LLVM."""

from __future__ import annotations

import ctypes
import importlib
import importlib.util
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import ir
from ._native import CompiledFunction, _Engine

__all__ = ["CompiledFunction", "ExecutionEngine"]


def _llvm() -> object:
    """The LLVM of llvmlite, or None for the system's."""
    if os.environ.get("FERRULE_LLVM") or importlib.util.find_spec("llvmlite") is None:
        return None
    return importlib.import_module("._llvmlite", __package__)


class ExecutionEngine:
    """A module as machine code. What is not of the `llvm` dialect yet is lowered in a copy.

    `engine["f"](a, b)` calls a function with arrays and numbers. With `checked`, an access out of bounds or a
    division by zero in what the engine lowers is a `RuntimeError`. `functions` gives Python bodies to functions
    that the module only declares. An object file can always be written, and is always position-independent.
    """

    def __init__(
        self,
        module: ir.Module | ir.Operation | ir.OpView,
        opt_level: int = 2,
        shared_libs: Sequence[str | os.PathLike[str]] = (),
        enable_object_dump: bool = True,
        enable_pic: bool = False,
        *,
        checked: bool = True,
        functions: Mapping[str, Callable[..., Any]] | None = None,
    ) -> None:
        if not isinstance(module, ir.Module | ir.Operation | ir.OpView):
            raise TypeError(f"expected a Module, not {type(module).__name__}")
        if opt_level not in range(4):
            raise ValueError(f"opt_level must be from 0 to 3, not {opt_level!r}")
        self._engine = _Engine(module.operation, opt_level, checked, shared_libs, dict(functions or {}), _llvm())
        self._functions: dict[str, CompiledFunction] = {}
        self._callbacks: list[object] = []

    def __getitem__(self, name: str) -> CompiledFunction:
        """The function `name`. Each call is checked against its signature."""
        if (function := self._functions.get(name)) is None:
            function = self._functions[name] = self._engine.function(name, self._callbacks)
        return function

    def initialize(self) -> None:
        """Loads the code and runs its global constructors, as the first use would."""
        self._engine.load()

    def raw_lookup(self, func_name: str) -> int:
        """The address of a `void (void **)` that calls `func_name`, or 0."""
        return self._engine.address(func_name)

    def lookup(self, name: str) -> Callable[[Any], None]:
        """A function of a ctypes array of pointers, for one that has `llvm.emit_c_interface`."""
        wrapper = f"_mlir_ciface_{name}"
        if not self.raw_lookup(wrapper):
            raise RuntimeError(f"Unknown function {name}")
        return lambda packed: self._engine.call_packed(wrapper, ctypes.cast(packed, ctypes.c_void_p).value or 0)

    def invoke(self, name: str, *ctypes_args: Any) -> None:
        """Calls such a function with a ctypes pointer to each argument, and to the result. Nothing is checked."""
        packed = (ctypes.c_void_p * len(ctypes_args))(*(ctypes.cast(it, ctypes.c_void_p) for it in ctypes_args))
        self.lookup(name)(packed)

    def raw_register_runtime(self, name: str, callback: Any) -> None:
        """Gives the symbol `name` the address in a `ctypes.c_void_p`."""
        self._engine.define(name, callback.value)
        self._callbacks.append(callback)

    def register_runtime(self, name: str, ctypes_callback: Any) -> None:
        """Makes a `ctypes.CFUNCTYPE` the body of a function that is declared with `llvm.emit_c_interface`."""
        self.raw_register_runtime(f"_mlir_ciface_{name}", ctypes.cast(ctypes_callback, ctypes.c_void_p))
        self._callbacks.append(ctypes_callback)

    def dump_to_object_file(self, file_name: str | os.PathLike[str]) -> None:
        """Writes the object file."""
        Path(file_name).write_bytes(self._engine.object_file())

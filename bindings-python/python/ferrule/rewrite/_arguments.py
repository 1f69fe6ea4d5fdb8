"""Checks of what the functions of `ferrule.rewrite` are given."""

from __future__ import annotations

from typing import Any, TypeAlias

from .. import ir

AnyOp: TypeAlias = ir.Operation | ir.OpView
Root: TypeAlias = str | type[ir.OpView]


def function_of(function: Any) -> Any:
    if not callable(function):
        raise TypeError(f"expected a function, not {type(function).__name__}")
    return function


def name_of(named: object, key: str = "OPERATION_NAME") -> str:
    name = named if isinstance(named, str) else getattr(getattr(named, "_Dialect", named), key, None)
    if not isinstance(name, str):
        raise TypeError(f"expected a name, or a class with {key}, not {named!r}")
    return name


def operation_of(op: object) -> ir.Operation:
    if not isinstance(op, (ir.Operation, ir.OpView, ir.Module)):
        raise TypeError(f"expected an operation or a module, not {type(op).__name__}")
    return op.operation

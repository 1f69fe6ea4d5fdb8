"""OpDSL: a structured op is defined by a Python function that assigns to elements of its outputs."""

from __future__ import annotations

import contextvars
import inspect
from collections.abc import Callable
from typing import Any

from .. import _linalg_ops_gen as _gen
from .._linalg_ops_gen import BinaryFn, TernaryFn, TypeFn, UnaryFn
from . import emitter, terms
from .emitter import LinalgOpConfig, LinalgOpDef, emit_generic_structured_op
from .terms import AffineExprDef, IndexAttrDef, ScalarDef, TensorDef, TypeVar, const

__all__ = [
    "BinaryFn", "BinaryFnAttrDef", "Canonicalizer", "ContractionOpInterface", "ConvolutionOpInterface", "D",
    "DefinedOpCallable", "F32", "F64", "FillOpInterface", "I32", "I64", "IndexAttrDef", "LinalgOpConfig",
    "LinalgOpDef", "ReduceFn", "S", "ScalarDef", "T", "T1", "T2", "TV", "TensorDef", "TernaryFn", "TernaryFnAttrDef",
    "TypeFn", "TypeFnAttrDef", "TypeVar", "U", "UnaryFn", "UnaryFnAttrDef", "V", "const", "defines", "domain",
    "emit_generic_structured_op", "emitter", "implements", "index", "linalg_structured_op",
]  # fmt: skip

D = terms.Names(lambda name: AffineExprDef("dimension", (name,)))
S = terms.Names(lambda name: AffineExprDef("symbol", (name,)))
TV = terms.Names(TypeVar)
ReduceFn = terms.Names(lambda name: terms.Reduce(getattr(BinaryFn, name)))
T, T1, T2, U, V = TV.T, TV.T1, TV.T2, TV.U, TV.V
I32, I64, F32, F64 = (TypeVar(name, is_fixed=True) for name in ("i32", "i64", "f32", "f64"))
UnaryFnAttrDef = BinaryFnAttrDef = TernaryFnAttrDef = TypeFnAttrDef = terms.FnAttrDef
ContractionOpInterface, ConvolutionOpInterface, FillOpInterface = "contraction", "convolution", "fill"
Canonicalizer = "canonicalizer"

for _functions in (UnaryFn, BinaryFn, TernaryFn, TypeFn):
    setattr(_functions, "__call__", terms.apply)  # noqa: B010 (the cases of an enum, not the class)

_current: contextvars.ContextVar[LinalgOpDef] = contextvars.ContextVar("the op that is being defined")


def domain(*dimensions: AffineExprDef) -> None:
    """Gives the loops their order, outermost first. Otherwise it is that of their first use."""
    _current.get().domain += dimensions


def implements(*interfaces: object) -> None:
    """Does nothing: what a structured op is follows from its maps and its body."""


defines = implements


def index(dim: Any, **where: Any) -> Any:
    """The counter of the loop `D.name` in a definition, or else the result of a new `IndexOp`."""
    return terms.Position(dim) if isinstance(dim, AffineExprDef) else _gen.index(dim, **where)


class DefinedOpCallable:
    """Builds the op from its inputs, `outs` and attributes: as `linalg`'s op of its name if there is one."""

    def __init__(self, op_name: str, op_def: LinalgOpDef) -> None:
        self.op_name, self.op_def = op_name, op_def

    def __call__(self, *ins: Any, outs: Any, emit_generic: bool = False, **attributes: Any) -> Any:
        from .. import _linalg_ops_ext as named

        if not emit_generic and self.op_name in named.__all__ and self.op_name not in __all__:
            return getattr(named, self.op_name)(*ins, outs=outs, **attributes)
        return emit_generic_structured_op(self.op_def, *ins, outs=outs, **attributes)


def linalg_structured_op(
    dsl_func: Callable[..., None] | None = None, *, op_name: str | None = None, op_class_name: str | None = None
) -> Any:
    """A decorator for a function whose parameters' defaults are the op's operands and attributes."""
    if dsl_func is None:
        return lambda function: linalg_structured_op(function, op_name=op_name)
    parameters = {name: it.default for name, it in inspect.signature(dsl_func).parameters.items()}
    for name, default in parameters.items():
        if not isinstance(default, TensorDef | ScalarDef | IndexAttrDef | terms.FnAttrDef):
            raise ValueError(f"the default of '{name}' must be a TensorDef, a ScalarDef or an attribute's definition")
    definition = LinalgOpDef(op_name or dsl_func.__name__, parameters)
    token = _current.set(definition)
    try:
        dsl_func()
    finally:
        _current.reset(token)
    return DefinedOpCallable(definition.name, definition)

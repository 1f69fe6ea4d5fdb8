"""What `ferrule.dialects.arith` has beyond its description."""

from __future__ import annotations

import array
from typing import Any

from .. import ir
from . import _arith_ops_gen as _gen
from ._arith_ops_gen import _Dialect
from ._parts import Where

__all__ = ["ConstantOp", "constant"]


def _constant_attribute(result: Any, value: Any) -> ir.Attribute:
    if isinstance(value, ir.Attribute):
        return value
    if isinstance(value, array.array):
        return ir.DenseElementsAttr.get(value, type=result)
    if isinstance(result, ir.Type) and isinstance(result.maybe_downcast(), ir.FloatType):
        return ir.FloatAttr.get(result, value)
    return ir.IntegerAttr.get(result, value)


@ir.register_operation(_Dialect, replace=True)
class ConstantOp(_gen.ConstantOp):
    """`arith.constant`: a number or an `array.array` of type `result`, or an attribute of its own type."""

    def __init__(
        self,
        result: ir.Type | None,
        value: int | float | ir.Attribute | array.array[Any],
        *,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        super().__init__(_constant_attribute(result, value), loc=loc, ip=ip)

    @classmethod
    def create_index(cls, value: int, *, loc: ir.Location | None = None, ip: Where = None) -> ConstantOp:
        """A constant of type `index`."""
        return cls(ir.IndexType.get(None if loc is None else loc.context), value, loc=loc, ip=ip)

    @property
    def type(self) -> Any:
        """The type of its result."""
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        """Its number. Raises `ValueError` if it is not a single one."""
        value = self.value
        if isinstance(value, (ir.IntegerAttr, ir.BoolAttr)):
            return ir.IntegerAttr(value).value
        if isinstance(value, ir.FloatAttr):
            return value.value
        raise ValueError(f"only an integer or a float constant has a literal value, unlike one of type {self.type}")


def constant(
    result: ir.Type | None,
    value: int | float | ir.Attribute | array.array[Any],
    *,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ir.OpResult[Any]:
    """The result of a new `ConstantOp`."""
    return ConstantOp(result, value, loc=loc, ip=ip).result

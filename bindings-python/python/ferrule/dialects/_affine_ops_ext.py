"""What `ferrule.dialects.affine` has beyond its description."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from .. import ir
from . import _affine_ops_gen as _gen, _parts
from ._affine_ops_gen import _Dialect
from ._ods_common import get_op_result_or_value
from ._parts import Operand, Operands, Where

__all__ = ["AffineForOp", "AffineIfOp", "for_"]


def _values(operands: Operands | None) -> list[ir.Value[Any]]:
    return [] if operands is None else [get_op_result_or_value(it) for it in _parts.values(operands)]


def _bound(
    side: str, bound: int | Operand | ir.AffineMap, operands: Operands | None, context: ir.Context | None
) -> tuple[ir.AffineMap, list[ir.Value[Any]]]:
    values = _values(operands)
    if isinstance(bound, ir.AffineMap):
        if len(values) != bound.n_inputs:
            raise ValueError(f"the map of the {side} bound takes {bound.n_inputs} operands, not {len(values)}")
        return bound, values
    if values:
        raise ValueError(f"the {side} bound has operands, so it must be an AffineMap")
    if isinstance(bound, int):
        return ir.AffineMap.get_constant(bound, context), []
    if not isinstance(bound, ir.Value | ir.Operation | ir.OpView):
        raise ValueError(f"the {side} bound must be an int, a value or an AffineMap, not {type(bound).__name__}")
    return ir.AffineMap.get_identity(1, context), [get_op_result_or_value(bound)]


@ir.register_operation(_Dialect, replace=True)
class AffineForOp(_parts.CountedLoop, _gen.AffineForOp):
    """`affine.for`, with an empty body that an `AffineYieldOp` must end. A bound is a number, a value or a map."""

    def __init__(
        self,
        lower_bound: int | Operand | ir.AffineMap,
        upper_bound: int | Operand | ir.AffineMap,
        step: int | ir.IntegerAttr | None = None,
        iter_args: Operands | None = None,
        *,
        lower_bound_operands: Operands | None = None,
        upper_bound_operands: Operands | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        context, carried = None if loc is None else loc.context, _values(iter_args)
        lower, lower_operands = _bound("lower", lower_bound, lower_bound_operands, context)
        upper, upper_operands = _bound("upper", upper_bound, upper_bound_operands, context)
        types, stride = [value.type for value in carried], 1 if step is None else step
        super().__init__(types, lower_operands, upper_operands, carried, lower, upper, stride, loc=loc, ip=ip)
        _parts.add_block(self, 0, [ir.IndexType.get(self.context), *types])


def for_(
    start: int | Operand | ir.AffineMap,
    stop: int | Operand | ir.AffineMap | None = None,
    step: int | None = None,
    iter_args: Operands | None = None,
    *,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> Iterator[Any]:
    """Builds a loop whose body is that of a Python `for` statement. The bounds are those of `range`.

    It yields once: the counter, or with `iter_args` the counter and the carried values.
    """
    lower, upper = (0, start) if stop is None else (start, stop)
    loop = AffineForOp(lower, upper, step, iter_args, loc=loc, ip=ip)
    counter, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        yield (counter, carried[0] if len(carried) == 1 else tuple(carried)) if carried else counter


@ir.register_operation(_Dialect, replace=True)
class AffineIfOp(_gen.AffineIfOp):
    """`affine.if`, with an empty block for each arm that it has."""

    def __init__(
        self,
        cond: ir.IntegerSet,
        results_: Sequence[ir.Type] | None = None,
        *,
        cond_operands: Operands | None = None,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        operands = _values(cond_operands)
        if len(operands) != cond.n_inputs:
            raise ValueError(f"the condition takes {cond.n_inputs} operands, not {len(operands)}")
        super().__init__(results_ or [], operands, ir.IntegerSetAttr.get(cond), loc=loc, ip=ip)
        for region in range(1 + has_else):
            _parts.add_block(self, region)

    @property
    def then_block(self) -> ir.Block:
        """The block that runs if the condition holds."""
        return self.thenRegion.blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        """The other, if there is one."""
        return next(iter(self.elseRegion.blocks), None)

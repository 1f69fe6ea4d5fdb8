"""What `ferrule.dialects.memref` has beyond its description."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from .. import ir
from . import _memref_ops_gen as _gen
from ._ods_common import MixedInt, get_op_result_or_value, split_mixed
from ._parts import Operand, Where
from .arith import ConstantOp

__all__ = ["subview"]


def _folded(item: MixedInt) -> MixedInt:
    """The number of a constant. Anything else stays as it is."""
    if isinstance(item, (int, ir.IntegerAttr)):
        return item
    owner = get_op_result_or_value(item).owner
    return owner.value if isinstance(owner, ConstantOp) and isinstance(owner.value, ir.IntegerAttr) else item


def _view_type(source: ir.MemRefType, offsets: list[int], sizes: list[int], steps: list[int]) -> ir.MemRefType:
    dynamic = ir.ShapedType.get_dynamic_size()
    if dynamic in sizes + steps:
        raise ValueError("a subview with dynamic sizes or strides needs a 'result_type'")
    old_strides, start = source.get_strides_and_offset()
    strides = [dynamic if old == dynamic else old * step for old, step in zip(old_strides, steps, strict=True)]
    moves = [(offset, old) for offset, old in zip(offsets, old_strides, strict=True) if offset != 0]
    is_known = start != dynamic and all(dynamic not in move for move in moves)
    start = start + sum(map(math.prod, moves)) if is_known else dynamic
    is_packed = start == 0 and strides == [math.prod(sizes[index + 1 :]) for index in range(len(sizes))]
    layout = None if is_packed else ir.StridedLayoutAttr.get(start, strides, source.context)
    return ir.MemRefType.get(sizes, source.element_type, layout, source.memory_space)


def subview(
    source: Operand,
    offsets: Sequence[MixedInt] | None,
    sizes: Sequence[MixedInt] | None,
    strides: Sequence[MixedInt] | None,
    *,
    result_type: ir.Type | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ir.OpResult[Any]:
    """`memref.subview`, from numbers and values. If sizes and strides are constant, its type is inferred."""
    lists = [list(items or ()) for items in (offsets, sizes, strides)]
    if result_type is None:
        lists = [[_folded(item) for item in items] for items in lists]
    (starts, start), (lengths, length), (steps, step) = map(split_mixed, lists)
    if result_type is None:
        result_type = _view_type(ir.MemRefType(get_op_result_or_value(source).type), start, length, step)
    return _gen.subview(result_type, source, starts, lengths, steps, start, length, step, loc=loc, ip=ip)

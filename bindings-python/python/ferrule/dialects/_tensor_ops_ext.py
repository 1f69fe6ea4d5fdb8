"""What `ferrule.dialects.tensor` has beyond its description."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from ..extras.meta import region_op
from . import _tensor_ops_gen as _gen
from ._ods_common import MixedInt, split_mixed
from ._parts import Where
from ._tensor_ops_gen import _Dialect

__all__ = ["EmptyOp", "empty", "generate", "region_op"]


@ir.register_operation(_Dialect, replace=True)
class EmptyOp(_gen.EmptyOp):
    """`tensor.empty`. Each of its `sizes` is a number, or a value for a dynamic dimension."""

    def __init__(
        self,
        sizes: Sequence[MixedInt],
        element_type: ir.Type,
        *,
        encoding: ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        dynamic, shape = split_mixed(sizes)
        super().__init__(ir.RankedTensorType.get(shape, element_type, encoding), dynamic, loc=loc, ip=ip)


def empty(
    sizes: Sequence[MixedInt],
    element_type: ir.Type,
    *,
    encoding: ir.Attribute | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ir.OpResult[Any]:
    """The result of a new `EmptyOp`."""
    return EmptyOp(sizes, element_type, encoding=encoding, loc=loc, ip=ip).result


#: A decorator, given the result type and the dynamic extents, for a function from indices to an element.
generate: Callable[..., Any] = region_op(_gen.GenerateOp, terminator=lambda values: _gen.YieldOp(*values))

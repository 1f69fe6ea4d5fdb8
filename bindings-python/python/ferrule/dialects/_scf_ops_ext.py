"""What `ferrule.dialects.scf` has beyond its description."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .. import ir
from . import _parts, _scf_ops_gen as _gen
from ._ods_common import MixedInt, get_op_result_or_value, split_mixed
from ._parts import Operand, Operands, Where
from ._scf_ops_gen import _Dialect
from .arith import constant

__all__ = ["ForOp", "ForallOp", "IfOp", "InParallelOp", "IndexSwitchOp", "constant", "for_", "index_switch"]


def _values(operands: Operands | None) -> list[ir.Value[Any]]:
    return [] if operands is None else [get_op_result_or_value(it) for it in _parts.values(operands)]


@ir.register_operation(_Dialect, replace=True)
class ForOp(_parts.CountedLoop, _gen.ForOp):
    """`scf.for`, with an empty body that a `YieldOp` must end. It carries `iter_args` from round to round."""

    def __init__(
        self,
        lower_bound: Operand,
        upper_bound: Operand,
        step: Operand,
        iter_args: Operands | None = None,
        *,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        carried = _values(iter_args)
        types = [value.type for value in carried]
        super().__init__(types, lower_bound, upper_bound, step, carried, loc=loc, ip=ip)
        _parts.add_block(self, 0, [self.lowerBound.type, *types])


def for_(
    start: int | Operand,
    stop: int | Operand | None = None,
    step: int | Operand | None = None,
    iter_args: Operands | None = None,
    *,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> Iterator[Any]:
    """Builds a loop whose body is that of a Python `for` statement. The bounds are those of `range`.

    It yields once: the counter, or with `iter_args` the counter, the carried values and the results.
    """
    bounds = [*((0, start) if stop is None else (start, stop)), 1 if step is None else step]
    if any(isinstance(bound, float) for bound in bounds):
        raise ValueError("the bounds and the step of a loop must be integers")
    given = [get_op_result_or_value(bound).type for bound in bounds if not isinstance(bound, int)]
    ty = given[0] if given else ir.IndexType.get(None if loc is None else loc.context)
    low, high, stride = (constant(ty, it, loc=loc, ip=ip) if isinstance(it, int) else it for it in bounds)
    loop = ForOp(low, high, stride, iter_args, loc=loc, ip=ip)
    carried = tuple(loop.inner_iter_args)
    with ir.InsertionPoint(loop.body):
        if not carried:
            yield loop.induction_variable
        elif len(carried) == 1:
            yield loop.induction_variable, carried[0], loop.result
        else:
            yield loop.induction_variable, carried, loop.results


@ir.register_operation(_Dialect, replace=True)
class InParallelOp(_gen.InParallelOp):
    """`scf.forall.in_parallel`, with its block."""

    def __init__(self, loc: ir.Location | None = None, ip: Where = None) -> None:
        super().__init__(loc=loc, ip=ip)
        _parts.add_block(self, 0)

    @property
    def block(self) -> ir.Block:
        """Its block."""
        return self.region.blocks[0]


@ir.register_operation(_Dialect, replace=True)
class ForallOp(_gen.ForallOp):
    """`scf.forall`, with an empty body. Each bound and step is a number or a value."""

    def __init__(
        self,
        lower_bounds: Sequence[MixedInt],
        upper_bounds: Sequence[MixedInt],
        steps: Sequence[MixedInt],
        shared_outs: Operands | None = None,
        *,
        mapping: Any = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        if not len(lower_bounds) == len(upper_bounds) == len(steps):
            raise ValueError("a forall needs as many lower bounds as upper bounds and steps")
        (lows, low), (highs, high), (strides, stride) = map(split_mixed, (lower_bounds, upper_bounds, steps))
        outputs = _values(shared_outs)
        types = [value.type for value in outputs]
        super().__init__(types, lows, highs, strides, low, high, stride, outputs, mapping=mapping, loc=loc, ip=ip)
        _parts.add_block(self, 0, [ir.IndexType.get(self.context)] * len(steps) + types)

    @property
    def body(self) -> ir.Block:
        """Its block."""
        return self.region.blocks[0]

    @property
    def rank(self) -> int:
        """How many counters it has."""
        return len(self.staticStep)

    @property
    def induction_variables(self) -> ir.BlockArgumentList:
        """The counters."""
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The shared tensors, as the body sees them."""
        return self.body.arguments[self.rank :]

    def terminator(self) -> InParallelOp:
        """The op that ends its body, which is built now if it is not there."""
        ops = self.body.operations
        if len(ops) and isinstance(last := ops[-1], InParallelOp):
            return last
        return InParallelOp(ir.Location.current or self.location, ir.InsertionPoint(self.body))


@ir.register_operation(_Dialect, replace=True)
class IfOp(_gen.IfOp):
    """`scf.if`, with empty blocks that a `YieldOp` must end."""

    def __init__(
        self,
        cond: Operand,
        results_: Sequence[ir.Type] | None = None,
        *,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        super().__init__(results_ or [], cond, loc=loc, ip=ip)
        for region in range(2 if has_else else 1):
            _parts.add_block(self, region)

    @property
    def then_block(self) -> ir.Block:
        """What runs if the condition holds."""
        return self.thenRegion.blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        """What runs otherwise, or None."""
        return next(iter(self.elseRegion.blocks), None)


@ir.register_operation(_Dialect, replace=True)
class IndexSwitchOp(_gen.IndexSwitchOp):
    """`scf.index_switch`. Its blocks may be filled at once, by `default_body_builder(op)` and by
    `case_body_builder(op, position, case)`.
    """

    def __init__(
        self,
        results: Sequence[ir.Type],
        arg: Operand,
        cases: Sequence[int] | ir.DenseI64ArrayAttr,
        case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
        default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        super().__init__(results, arg, cases, len(cases), loc=loc, ip=ip)
        for region in self.regions:
            region.blocks.append()
        if default_body_builder is not None:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        if case_body_builder is not None:
            for position, case in enumerate(self.cases):
                with ir.InsertionPoint(self.case_block(position)):
                    case_body_builder(self, position, case)

    @property
    def default_region(self) -> ir.Region:
        """The region that runs if no case matches."""
        return self.defaultRegion

    @property
    def default_block(self) -> ir.Block:
        """The block of that region."""
        return self.defaultRegion.blocks[0]

    @property
    def case_regions(self) -> ir.RegionSequence:
        """The region of each case."""
        return self.caseRegions

    def case_region(self, i: int) -> ir.Region:
        """The region of the case at position `i`."""
        return self.caseRegions[i]

    @property
    def case_blocks(self) -> list[ir.Block]:
        """The block of each case."""
        return [region.blocks[0] for region in self.caseRegions]

    def case_block(self, i: int) -> ir.Block:
        """The block of the case at position `i`."""
        return self.caseRegions[i].blocks[0]


def index_switch(
    results: Sequence[ir.Type],
    arg: Operand,
    cases: Sequence[int] | ir.DenseI64ArrayAttr,
    case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
    default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> Any:
    """The result or results of a new `IndexSwitchOp`, or the op if it has none."""
    return _parts.outcome(IndexSwitchOp(results, arg, cases, case_body_builder, default_body_builder, loc, ip))

"""The decorators of `ferrule.extras.meta`."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any

from .. import ir
from ..dialects._ods_common import get_op_result_or_op_results

Terminator = Callable[[list[Any]], object]


def op_region_builder(
    op: ir.Operation | ir.OpView, op_region: ir.Region, terminator: Terminator | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """A decorator that runs a function in the region's block, and gives the results of `op` in its place.

    A region with no block gets one, with the types that the function's parameters are annotated
    with. `terminator` gets the list of what the function returns.
    """

    def fill(body: Callable[..., Any]) -> Any:
        if len(op_region.blocks) == 0:
            types = [it.annotation for it in inspect.signature(body).parameters.values()]
            if not all(isinstance(ty, ir.Type) for ty in types):
                raise ValueError(f"each parameter of '{body.__name__}' must be annotated with a Type")
            op_region.blocks.append(*types)
        with ir.InsertionPoint(op_region.blocks[0]):
            returned = body(*op_region.blocks[0].arguments)
        if terminator is not None:
            with ir.InsertionPoint(op_region.blocks[-1]):
                terminator(
                    [] if returned is None else [*returned] if isinstance(returned, (tuple, list)) else [returned]
                )
        return get_op_result_or_op_results(op) if op.results else op

    return fill


def region_op(op_constructor: Callable[..., Any], terminator: Terminator | None = None) -> Callable[..., Any]:
    """Makes a decorator that builds an op from its own arguments, and fills its first region.

    With no arguments the decorator needs no brackets.
    """

    @functools.wraps(op_constructor, updated=())
    def decorator(*args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and not kwargs and inspect.isfunction(args[0]):
            return decorator()(args[0])
        op = op_constructor(*args, **kwargs)
        return op_region_builder(op, op.regions[0], terminator)

    return decorator

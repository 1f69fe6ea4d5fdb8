"""Pickling. A value travels as bytecode, so its resources and locations go with it.

It is restored in the current context; failing that in its own, if it comes back to the process
that it left; failing that in one that the process keeps for the purpose.
"""

from __future__ import annotations

import functools
import io
import os
from typing import Any

from .. import _native as ir
from ._context import Context

_KEY = "ferrule.pickled"
_PROCESS = os.urandom(8)


def _process() -> tuple[bytes, int]:
    return _PROCESS, os.getpid()


@functools.cache
def _fallback_context() -> Context:
    context = Context()
    context.allow_unregistered_dialects = True
    return context


def _as_attribute(value: Any) -> tuple[str, ir.Attribute]:
    if isinstance(value, ir.Type):
        return "type", ir.TypeAttr.get(value)
    if isinstance(value, ir.Location):
        return "location", value.attr
    if isinstance(value, ir.AffineMap):
        return "map", ir.AffineMapAttr.get(value)
    if isinstance(value, ir.IntegerSet):
        return "set", ir.IntegerSetAttr.get(value)
    if isinstance(value, ir.AffineExpr):
        inputs = _count_inputs(value)
        return "expression", ir.AffineMapAttr.get(ir.AffineMap.get(inputs, inputs, [value], value.context))
    return "attribute", value


def _count_inputs(expression: ir.AffineExpr) -> int:
    count, pending = 0, [expression.maybe_downcast()]
    while pending:
        part = pending.pop()
        if isinstance(part, ir.AffineBinaryExpr):
            pending += [part.lhs, part.rhs]
        elif isinstance(part, (ir.AffineDimExpr, ir.AffineSymbolExpr)):
            count = max(count, part.position + 1)
    return count


def reduce(value: Any) -> tuple[Any, ...]:
    """Does the work of `__reduce__`."""
    context, sink = value.context, io.BytesIO()
    if isinstance(value, ir.Module):
        sort, module = "module", value
    else:
        module = ir.Module.create(ir.Location.unknown(context))
        sort, module.operation.attributes[_KEY] = _as_attribute(value)
    module.operation.write_bytecode(sink)
    return restore, (sort, sink.getvalue(), _process(), context._number)


def restore(sort: str, data: bytes, process: tuple[bytes, int], number: int) -> Any:
    """Undoes `reduce`."""
    context = Context.current or (Context._find(number) if process == _process() else None) or _fallback_context()
    module = ir.Module._restore(data, context)
    if sort == "module":
        return module
    attribute = module.operation.attributes[_KEY]
    if sort == "type":
        return ir.TypeAttr(attribute).value
    if sort == "location":
        return ir.Location.from_attr(attribute)
    if sort == "map":
        return ir.AffineMapAttr(attribute).value
    if sort == "set":
        return ir.IntegerSetAttr(attribute).value
    if sort == "expression":
        return ir.AffineMapAttr(attribute).value.results[0]
    return attribute

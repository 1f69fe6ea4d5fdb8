"""Pickling. A value travels as bytecode, so its resources and locations go with it.

It is restored in the current context; failing that in its own, if it comes back to the process
that it left; failing that in a spare one.
"""

from __future__ import annotations

import io
import os
import weakref
from typing import Any

from .. import _native as ir
from ._context import Context

_KEY = "ferrule.pickled"
_PROCESS = os.urandom(8)


def _process() -> tuple[bytes, int]:
    return _PROCESS, os.getpid()


class _Spare:
    """The context for values that arrive where there is none.

    A context frees little of what it took in, so a new one takes over once most of that has been
    dropped. While a program gathers modules, they stay in one context and can be combined.
    """

    LIMIT = 16 << 20
    current: _Spare | None = None

    def __init__(self) -> None:
        self.context = Context()
        self.context.allow_unregistered_dialects = True
        self.taken = 0
        self.kept: dict[int, tuple[weakref.ref[ir.Module], int]] = {}
        self.limit = self.LIMIT

    @classmethod
    def get(cls) -> _Spare:
        spare = cls.current
        if spare is not None and spare.taken > spare.limit:
            spare.limit = spare.taken + spare.taken // 2
            if 2 * sum(size for _, size in list(spare.kept.values())) < spare.taken:
                spare = None
        cls.current = spare = spare or cls()
        return spare

    @classmethod
    def forget(cls) -> None:
        cls.current = None

    def count(self, module: ir.Module, size: int) -> None:
        kept, key = self.kept, id(module)
        self.taken += size
        kept[key] = weakref.ref(module, lambda _: kept.pop(key, None)), size


if hasattr(os, "register_at_fork"):
    # Another thread of the parent may be in the middle of restoring a module.
    os.register_at_fork(after_in_child=_Spare.forget)


class _Batch:
    """Stands in every pickle once, so that all the values of one pickle get the same spare context."""

    spare: _Spare | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Batch, ()


_BATCH = _Batch()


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
    return restore, (sort, sink.getvalue(), _process(), context._number, _BATCH)


def restore(sort: str, data: bytes, process: tuple[bytes, int], number: int, batch: _Batch | None = None) -> Any:
    """Undoes `reduce`."""
    context = Context.current or (Context._find(number) if process == _process() else None)
    if context is None:
        batch = batch or _Batch()
        batch.spare = batch.spare or _Spare.get()
        module = ir.Module._restore(data, batch.spare.context)
        batch.spare.count(module, len(data))
    else:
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

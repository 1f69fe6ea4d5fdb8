"""`IRMapping`."""

from __future__ import annotations

from .. import _native as ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Entity = TypeVar("Entity", bound="ir.Value[Any] | ir.Block | ir._OperationBase")


def _key(entity: Any) -> Any:
    """A subclass may give `==` another meaning."""
    if isinstance(entity, ir.Value):
        return ir.Value(entity)
    if isinstance(entity, ir.Block):
        return entity
    if isinstance(entity, ir.Operation | ir.OpView):
        return entity.operation
    raise TypeError(f"expected a Value, a Block or an operation, not {type(entity).__name__}")


class IRMapping:
    """What copies use in place of values and blocks. `op.clone(mapping=...)` reads it, and adds all that it copies."""

    def __init__(self) -> None:
        self._entries: dict[Any, Any] = {}

    def map(self, old: Entity, new: Entity) -> None:
        """Has `new` stand for `old`."""
        if type(_key(old)) is not type(_key(new)):
            raise TypeError(f"a {type(old).__name__} cannot be mapped to a {type(new).__name__}")
        self._entries[_key(old)] = new

    def lookup(self, old: Entity) -> Entity:
        """What stands for `old`. Raises `KeyError` if nothing does."""
        found: Entity = self._entries[_key(old)]
        return found

    def lookup_or_default(self, old: Entity) -> Entity:
        """What stands for `old`, or else itself."""
        return self.lookup(old) if old in self else old

    def lookup_or_null(self, old: Entity) -> Entity | None:
        """What stands for `old`, or else None."""
        return self.lookup(old) if old in self else None

    def contains(self, old: object) -> bool:
        """Whether something stands for `old`."""
        return _key(old) in self._entries

    def erase(self, old: object) -> None:
        """Forgets what stands for `old`."""
        self._entries.pop(_key(old), None)

    def clear(self) -> None:
        """Forgets everything."""
        self._entries.clear()

    def __len__(self) -> int:
        return len(self._entries)

    __contains__, __getitem__, __setitem__ = contains, lookup, map

    def _clone(self, op: Any, ip: Any) -> Any:
        """Does the work of `clone`. Only what the op uses is looked up, so copying op after op takes linear time."""
        originals = [*_entities(op)]
        used = (
            used
            for it in originals
            if isinstance(it, ir.Operation | ir.OpView)
            for used in (*it.operation.operands, *it.operation.successors)
        )
        inside = {*map(_key, originals)}
        pairs = [(old, self[old]) for old in used if old in self and _key(old) not in inside]
        copy = op._clone_with(ip, pairs)
        self._entries.update(zip((_key(it) for it in originals), _entities(copy)))
        return copy


def _entities(root: Any) -> list[Any]:
    """An op and all that is in it, in an order that a copy shares."""
    found, pending = [], [root]
    while pending:
        op = pending.pop()
        found += [op, *op.operation.results]
        for block in (block for region in op.operation.regions for block in region.blocks):
            found += [block, *block.arguments]
            pending += block.operations
    return found

"""Makes a dialect's classes and builder functions, each when it is first asked for."""

from __future__ import annotations

import builtins
import os
from collections.abc import Mapping, Sequence
from typing import Any

from .. import _native, ir
from . import _parts

_RUNTIME = {"_b": builtins, "_ir": ir, "_p": _parts}
# What annotations name, for `typing.get_type_hints`.
_ANNOTATIONS = {"ir": ir, "Any": Any, "Mapping": Mapping, "Sequence": Sequence}
_ANNOTATIONS |= {"Operand": _parts.Operand, "Operands": _parts.Operands, "Where": _parts.Where}


class Maker:
    """Runs the source that the core writes for each enum, type, attribute and op."""

    def __init__(self, code: _native._DialectCode, module: str) -> None:
        self.code, self._module, self._items = code, module, code.items()
        #: The position of each item, by each name that it defines, and by its table and key in the description.
        self.names = {name: index for index, (_, _, names) in enumerate(self._items) for name in names}
        self.keys = {(table, key): index for index, (table, key, _) in enumerate(self._items)}
        self._made: dict[int, dict[str, Any]] = {}

    def get(self, name: str) -> Any:
        """The class or function of this name."""
        return self._make(self.names[name])[name]

    def class_at(self, index: int) -> Any:
        """The class of an item."""
        return self.get(self._items[index][2][0])

    def classes(self, *tables: str) -> list[Any]:
        """The classes of all items in these tables."""
        return [self.class_at(index) for (table, _), index in self.keys.items() if table in tables]

    def _make(self, index: int) -> dict[str, Any]:
        if index not in self._made:
            # Each has a scope of its own, so that an op called `int` hides nothing from the others.
            scope: dict[str, Any] = {**_ANNOTATIONS, **_RUNTIME, "_own": self.get, "__name__": self._module}
            # Under this package's folder, so that tracebacks for locations leave its frames out.
            file = os.path.join(os.path.dirname(__file__), f"<{self.code.name}>")
            exec(compile(self.code.source(index), file, "exec"), scope)
            if (typeid := self.code.typeid(index)) is not None:
                scope[self._items[index][2][0]].static_typeid = typeid
            # Of threads that race, all get what the first has made.
            self._made.setdefault(index, scope)
        return self._made[index]

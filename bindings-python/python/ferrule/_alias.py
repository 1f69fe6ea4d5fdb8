"""`ferrule.install_as`."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class _Alias(Loader):
    """Finds `NAME.x` as `ferrule.x`. Libraries add modules of their own to `NAME` and `NAME.extras`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def _own(self, name: str) -> str:
        return __package__ + name.removeprefix(self.name)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in (self.name, f"{self.name}.extras"):
            found = PathFinder.find_spec(name, path)
            if found is not None and name != self.name:
                return found
            # The `__init__` of an installed MLIR must not run.
            spec = ModuleSpec(name, self, is_package=True)
            spec.submodule_search_locations = list(found and found.submodule_search_locations or ())
            return spec
        if not name.startswith(f"{self.name}."):
            return None
        try:
            exists = self._own(name) in sys.modules or importlib.util.find_spec(self._own(name)) is not None
        except ModuleNotFoundError:
            exists = False
        return ModuleSpec(name, self) if exists else None

    def exec_module(self, module: ModuleType) -> None:
        if not hasattr(module, "__path__"):
            sys.modules[module.__name__] = importlib.import_module(self._own(module.__name__))


def install(name: str) -> None:
    if any(isinstance(finder, _Alias) and finder.name == name for finder in sys.meta_path):
        return
    if name in sys.modules:
        raise ImportError(
            f"'{name}' is imported already: call ferrule.install_as before anything imports it", name=name
        )
    sys.meta_path.insert(0, _Alias(name))

"""Where MLIR's bindings keep their compiled modules. Libraries reach into it."""

from ..ir import append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects
from . import _mlir

__all__ = ["_mlir", "append_load_on_create_dialect", "get_dialect_registry", "get_load_on_create_dialects"]

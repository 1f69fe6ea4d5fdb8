"""What `ferrule.dialects.irdl` has beyond its description."""

from __future__ import annotations

from .. import _native, ir
from .ext._loading import load

__all__ = ["load_dialects"]


def load_dialects(module: ir.Module) -> None:
    """Loads each dialect that an `irdl.dialect` of `module` defines into the module's context."""
    for description in _native._irdl_descriptions(module.operation.get_asm(enable_debug_info=True)):
        load(module.context, description, None, {})

"""The compiled module of MLIR's bindings, as far as libraries and generated code reach into it."""

import sys

from .. import ir, passmanager, rewrite
from ..ir import (
    _globals as globals,
    register_dialect,
    register_op_adaptor,
    register_operation,
    register_type_caster,
    register_value_caster,
)

__all__ = [
    "globals",
    "ir",
    "passmanager",
    "register_dialect",
    "register_op_adaptor",
    "register_operation",
    "register_type_caster",
    "register_value_caster",
    "rewrite",
]
# It is a package there.
__path__: list[str] = []
sys.modules.update({f"{__name__}.{it.__name__.rpartition('.')[2]}": it for it in (ir, passmanager, rewrite)})

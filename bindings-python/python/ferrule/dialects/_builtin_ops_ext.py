"""What `ferrule.dialects.builtin` has beyond its description."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from .. import ir
from ..extras.meta import region_op
from . import _builtin_ops_gen as _gen
from ._builtin_ops_gen import _Dialect
from ._parts import Where

__all__ = ["ModuleOp", "module"]


@ir.register_operation(_Dialect, replace=True)
class ModuleOp(_gen.ModuleOp):
    """`builtin.module`, with its block."""

    def __init__(self, *, loc: ir.Location | None = None, ip: Where = None) -> None:
        super().__init__(loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """Its block."""
        return self.regions[0].blocks[0]


def _module(
    *,
    sym_name: str | None = None,
    sym_visibility: str | None = None,
    attrs: Mapping[str, ir.Attribute] | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ModuleOp:
    """A decorator that builds a module, whose body the function fills. The op takes the function's place."""
    op = ModuleOp.__new__(ModuleOp)
    _gen.ModuleOp.__init__(op, sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
    for name, value in (attrs or {}).items():
        op.attributes[name] = value
    return op


module: Callable[..., Any] = region_op(_module)

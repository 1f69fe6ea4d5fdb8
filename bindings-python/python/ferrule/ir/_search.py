"""Finding ops by their class."""

from __future__ import annotations

from .. import _native as ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    View = TypeVar("View", bound=ir.OpView)


def _check(op_class: object) -> None:
    if not (isinstance(op_class, type) and issubclass(op_class, ir.OpView)):
        raise TypeError(f"expected a subclass of OpView, not {op_class!r}")


def get_parent_of_type(op: ir.OpView | ir.Operation, op_class: type[View]) -> View | None:
    """The nearest op around `op` that is an `op_class`, or None."""
    _check(op_class)
    parent = op.parent if op.attached else None
    while parent is not None:
        if isinstance(view := parent.opview, op_class):
            return view
        parent = parent.parent
    return None


def get_ops_of_type(
    root: ir.OpView | ir.Operation | ir.Module, op_class: type[ir.OpView] | None = None
) -> list[ir.OpView]:
    """Each op in `root`, and `root` itself, that is an `op_class`. Inner ones come first."""
    if op_class is not None:
        _check(op_class)
    found: list[ir.OpView] = []
    root.operation.walk(lambda op: found.append(op.opview), op_class=op_class)
    return found

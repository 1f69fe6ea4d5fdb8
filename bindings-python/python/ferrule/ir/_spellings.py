"""What the native classes get in Python: their `repr`, and the spellings of other versions of MLIR."""

from __future__ import annotations

from types import GenericAlias

from .. import _native as ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _can_cast(cls: Any, other: object) -> bool:
    """Whether `other` can be cast to this class."""
    try:
        cls(other)
    except ValueError:
        return False
    return True


def _is_a(kind: type) -> Callable[[object], bool]:
    return lambda self: _can_cast(kind, self)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _operation(op: Any) -> str:
    symbol, location = op.attributes.get("sym_name"), op.location
    name = f" @{symbol.value}" if isinstance(symbol, ir.StringAttr) else ""
    is_in_file = isinstance(location, ir.FileLineColLoc)
    place = f" at {location.filename}:{location.start_line}:{location.start_col}" if is_in_file else ""
    return f"'{op.name}'{name}{place}"


def _value(value: Any) -> str:
    if isinstance(value.owner, ir.Block):
        return f"argument {ir.BlockArgument(value).arg_number}: {value.type}"
    return f"result {ir.OpResult(value).result_number} of '{value.owner.operation.name}': {value.type}"


def _block(block: Any) -> str:
    types = ", ".join(str(argument.type) for argument in block.arguments)
    return f"({types}) with {_count(len(block.operations), 'op')}"


def _repr(describe: Callable[[Any], str]) -> Callable[[object], str]:
    def __repr__(self: object) -> str:
        try:
            return f"<{type(self).__name__} {describe(self)}>"
        except RuntimeError:
            return f"<{type(self).__name__}, erased or not initialised>"

    return __repr__


_IS_INSTANCE: dict[str, Any] = {"isinstance": classmethod(_can_cast)}
_SUBSCRIPT: dict[str, Any] = {"__class_getitem__": classmethod(GenericAlias)}
_LOCATIONS = {"file": ir.FileLineColLoc, "callsite": ir.CallSiteLoc, "fused": ir.FusedLoc, "name": ir.NameLoc}
_MEMBERS: dict[type, dict[str, Any]] = {
    ir.Type: _IS_INSTANCE | _SUBSCRIPT,
    ir.Attribute: _IS_INSTANCE | _SUBSCRIPT,
    ir.AffineExpr: _IS_INSTANCE,
    ir.Location: _SUBSCRIPT | {f"is_a_{name}": _is_a(kind) for name, kind in _LOCATIONS.items()},
    ir.Value: _IS_INSTANCE | {"__repr__": _repr(_value)},
    ir._OperationBase: {"__repr__": _repr(lambda op: _operation(op.operation))},
    ir.Module: {"__repr__": _repr(lambda module: f"with {_count(len(module.body.operations), 'op')}")},
    ir.Block: {"__repr__": _repr(_block)},
    ir.Region: {"__repr__": _repr(lambda region: f"with {_count(len(region.blocks), 'block')}")},
}


def install() -> None:
    for cls, members in _MEMBERS.items():
        for name, member in members.items():
            setattr(cls, name, member)

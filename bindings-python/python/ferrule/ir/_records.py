"""Small values that the compiled module returns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .. import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NamedAttribute:
    """An attribute with its name."""

    __slots__ = ("attr", "name")

    def __init__(self, name: str, attr: _native.Attribute) -> None:
        self.name = name
        self.attr = attr

    def __repr__(self) -> str:
        return f"NamedAttribute({self.name}={self.attr})"


class IntegerSetConstraint:
    """`expr == 0` if `is_eq`, and else `expr >= 0`."""

    __slots__ = ("expr", "is_eq")

    def __init__(self, expr: _native.AffineExpr, is_eq: bool) -> None:
        self.expr = expr
        self.is_eq = is_eq


class _Snapshot(tuple["Any", ...]):
    """A list as it was when it was asked for. As upstream, a slice has its class and a sum is a list."""

    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        item = super().__getitem__(key)
        return type(self)(item) if isinstance(key, slice) else item

    def __add__(self, other: Any) -> Any:
        return [*self, *other] if type(other) is type(self) else NotImplemented


class AffineExprList(_Snapshot):
    """The results of an affine map."""

    __slots__ = ()


class IntegerSetConstraintList(_Snapshot):
    """The constraints of an integer set."""

    __slots__ = ()


class BlockSuccessors(_Snapshot):
    """The blocks that a block may branch to."""

    __slots__ = ()


class BlockPredecessors(_Snapshot):
    """The blocks that branch to a block."""

    __slots__ = ()


class OpAdaptor:
    """The attributes of an op with other operands, such as those that a conversion has made."""

    def __init__(
        self,
        operands: Sequence[_native.Value[Any]],
        attributes: _native.OpAttributeMap | _native.OpView | None = None,
        *,
        opview: _native.OpView | None = None,
    ) -> None:
        source = opview if attributes is None else attributes
        if isinstance(source, _native.OpView):
            source = source.attributes
        if not isinstance(source, _native.OpAttributeMap):
            raise TypeError("an adaptor needs an OpAttributeMap or an OpView")
        self._operands = list(operands)
        self._attributes = source

    @property
    def operands(self) -> list[_native.Value[Any]]:
        """The operands that it was given."""
        return self._operands

    @property
    def attributes(self) -> _native.OpAttributeMap:
        """The op's attributes."""
        return self._attributes


# Registering a class gives it none of the methods that a sequence has.
Mapping.register(_native.OpAttributeMap)
for _class in (_native._Slice, _native.BlockList, _native.OperationList):
    Sequence.register(_class)
    for _method in (Sequence.index, Sequence.count):
        setattr(_class, _method.__name__, _method)

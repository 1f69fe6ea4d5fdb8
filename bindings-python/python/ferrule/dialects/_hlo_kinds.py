"""What jaxlib's classes for the types and attributes of StableHLO and CHLO have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import ir
from . import _parts

if TYPE_CHECKING:
    from typing_extensions import Self

Axes: TypeAlias = Sequence[int]
Context: TypeAlias = ir.Context | None


class Testable(_parts.Kind):
    """Adds jaxlib's spelling of the test for a kind."""

    @classmethod
    def isinstance(cls, other: ir.Type | ir.Attribute, /) -> bool:
        """Whether `other` is of this kind."""
        return other.typeid == cls.static_typeid


class Keyword(Testable):
    """An attribute that holds one case of an enum, as its keyword."""

    @classmethod
    def get(cls, value: str | _parts.Enum, context: Context = None) -> Self:
        """The attribute for this case. Raises `ValueError` if there is no such case."""
        generated: Any = super()
        return cls(generated.get(value, context=context))

    @property
    def value(self) -> str:
        """The keyword of its case."""
        generated: Any = super()
        return str(generated.value)

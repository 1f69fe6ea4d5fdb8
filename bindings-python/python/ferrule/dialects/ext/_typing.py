"""What has type checkers see the annotations of an op's class as the arguments of its constructor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from ... import ir

INFERRED = object()


def inferred(*, init: Literal[False] = False) -> Any:
    """The value for a region, or for a result whose type is inferred: the constructor does not take it."""
    return INFERRED


if TYPE_CHECKING:
    from dataclasses import KW_ONLY, InitVar
    from typing import Generic

    from typing_extensions import TypeVar, dataclass_transform

    from .._parts import Where

    T = TypeVar("T", bound=ir.Type, default=ir.Type)

    class Operand(Generic[T]):
        """It reads as a value, and is given as a value or as an op with one result."""

        def __get__(self, op: object, owner: object = None) -> ir.Value[T]: ...
        def __set__(self, op: object, value: ir.Value[Any] | ir.Operation | ir.OpView) -> None: ...

    class Result(Generic[T]):
        """It reads as a value, and is given as its type."""

        def __get__(self, op: object, owner: object = None) -> ir.OpResult[T]: ...
        def __set__(self, op: object, value: ir.Type) -> None: ...

    @dataclass_transform(eq_default=False, field_specifiers=(inferred,))
    class _Transform: ...

    class Checked(_Transform):
        _: KW_ONLY
        loc: InitVar[ir.Location | None] = None
        ip: InitVar[Where] = None

else:
    Operand, Result = ir.Value, ir.OpResult

    class Checked:
        __slots__ = ()

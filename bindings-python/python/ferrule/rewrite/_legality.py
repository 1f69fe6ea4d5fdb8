"""What a conversion aims at: the types that values get, and the ops that may stay."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

from .. import _native, ir
from ..dialects._values import context_of
from ._arguments import AnyOp, Root, function_of, name_of

_Test: TypeAlias = Callable[[Any], object]
_Materialization: TypeAlias = Callable[[ir.Type, list[ir.Value[Any]]], ir.Value[Any] | None]


class TypeConverter:
    """Says what each type becomes. Each sort of function is asked from the newest on, until one answers."""

    def __init__(self) -> None:
        self._is_llvm = False
        self._conversions: list[Callable[[Any], ir.Type | Sequence[ir.Type] | None]] = []
        self._source_materializations: list[Callable[..., Any]] = []
        self._target_materializations: list[Callable[..., Any]] = []

    @staticmethod
    def for_llvm() -> TypeConverter:
        """The converter of `convert-to-llvm`, to which more can be added."""
        converter = TypeConverter()
        converter._is_llvm = True
        return converter

    def add_conversion(self, convert: Callable[[Any], ir.Type | Sequence[ir.Type] | None]) -> None:
        """Adds a function that gives a type's new type or a list of them, the type itself if it is legal, or None to pass."""
        self._conversions.append(function_of(convert))

    def add_source_materialization(self, build: _Materialization) -> None:
        """Adds `build(type, values)`, which makes a value of an old type from converted ones, or gives None."""
        self._source_materializations.append(functools.partial(_materialize, function_of(build)))

    def add_target_materialization(self, build: _Materialization) -> None:
        """Adds `build(type, values)`, which makes a value of a new type from an old one, or gives None."""
        self._target_materializations.append(functools.partial(_materialize, function_of(build)))

    def convert_type(self, type: ir.Type) -> ir.Type | None:
        """What a type becomes, or None unless that is one type."""
        return _native._convert_type(self, type)

    def is_legal(self, op: AnyOp) -> bool:
        """Whether the types of an op's operands, results, block arguments and signature all stay."""
        return _native._has_legal_types(self, op)


def _materialize(build: _Materialization, ip: ir.InsertionPoint, loc: ir.Location, ty: ir.Type, values: Any) -> Any:
    with ip, loc:
        return build(ty, values)


def converter_of(converter: object) -> TypeConverter:
    if not isinstance(converter, TypeConverter):
        raise TypeError(f"expected a TypeConverter, not {type(converter).__name__}")
    return converter


class ConversionTarget:
    """Says which ops may stay. The rule for an op overrides that for its dialect.

    A dialect is its name, its class or its module. With `when`, each op is legal only if that
    function says so. `recursive` makes all inside the op legal too.
    """

    def __init__(self, context: ir.Context | None = None) -> None:
        context_of(context)
        self._rules: list[tuple[str, str, object]] = []

    def add_legal_op(self, *ops: Root, when: _Test | None = None, recursive: bool = False) -> None:
        """Lets ops stay."""
        self._rules += [("op", name_of(op), _legal(when, recursive)) for op in ops]

    def add_illegal_op(self, *ops: Root) -> None:
        """Has ops converted."""
        self._rules += [("op", name_of(op), False) for op in ops]

    def add_legal_dialect(self, *dialects: object, when: _Test | None = None) -> None:
        """Lets the ops of dialects stay."""
        self._rules += [("dialect", name_of(it, "DIALECT_NAMESPACE"), _legal(when)) for it in dialects]

    def add_illegal_dialect(self, *dialects: object) -> None:
        """Has the ops of dialects converted."""
        self._rules += [("dialect", name_of(it, "DIALECT_NAMESPACE"), False) for it in dialects]

    def add_legal_others(self, when: _Test | None = None) -> None:
        """Lets the ops stay that have no other rule."""
        self._rules.append(("others", "", _legal(when)))


def _legal(when: _Test | None, recursive: bool = False) -> _Test | Literal["recursive", True]:
    if when is not None and recursive:
        raise ValueError("a rule is either recursive or has a condition")
    return "recursive" if recursive else True if when is None else function_of(when)

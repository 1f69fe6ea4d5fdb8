"""Attribute builders: how an op's constructor turns a Python value into the attribute that it declares."""

from __future__ import annotations

from .. import _native as ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Builder = Callable[..., Any]
    SomeBuilder = TypeVar("SomeBuilder", bound=Builder)

_builders: dict[str, Builder] = {}
#: The kinds whose builder a program has registered.
registered: set[str] = set()


class AttrBuilder:
    """The builders, by the name that ODS has for each kind of attribute. Each takes `(value, context)`."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        """Whether there is a builder for this kind."""
        return attribute_kind in _builders

    @staticmethod
    def get(attribute_kind: str) -> Builder:
        """The builder for this kind. Raises `KeyError` if there is none."""
        return _builders[attribute_kind]

    @staticmethod
    def insert(attribute_kind: str, attr_builder: Builder, replace: bool = False, allow_existing: bool = False) -> None:
        """Registers a builder. If there is one already, it is replaced, kept, or else an error."""
        if replace or attribute_kind not in _builders:
            _builders[attribute_kind] = attr_builder
            registered.add(attribute_kind)
        elif not allow_existing:
            raise RuntimeError(f"a builder for '{attribute_kind}' is already registered: pass replace=True")


def register_attribute_builder(
    kind: str, replace: bool = False, allow_existing: bool = False
) -> Callable[[SomeBuilder], SomeBuilder]:
    """A decorator that registers a function as the builder for a kind of attribute."""

    def register(builder: SomeBuilder) -> SomeBuilder:
        AttrBuilder.insert(kind, builder, replace, allow_existing)
        return builder

    return register


def _in_context(get: Builder) -> Builder:
    return lambda x, context: get(x, context)


def _integer(get_type: Builder, width: int) -> Builder:
    return lambda x, context: ir.IntegerAttr.get(get_type(width, context), x)


def _array(item: str) -> Builder:
    build = _builders[item]
    return lambda x, context: ir.ArrayAttr.get([build(value, context) for value in x], context)


def _elements(element: str, dtype: str) -> Builder:
    def build(x: Any, context: ir._ContextBase | None) -> ir.DenseElementsAttr:
        import numpy

        return ir.DenseElementsAttr.get(numpy.asarray(x, dtype), type=ir.Type.parse(element, context))

    return build


def _symbol_reference(x: str | list[str], context: ir._ContextBase | None) -> ir.Attribute:
    return ir.FlatSymbolRefAttr.get(x, context) if isinstance(x, str) else ir.SymbolRefAttr.get(x, context)


_builders.update(
    AffineMapAttr=lambda x, context: ir.AffineMapAttr.get(x),
    IntegerSetAttr=lambda x, context: ir.IntegerSetAttr.get(x),
    IndexAttr=lambda x, context: ir.IntegerAttr.get(ir.IndexType.get(context), x),
    UnitAttr=lambda x, context: ir.UnitAttr.get(context) if x else None,
    SymbolRefAttr=_symbol_reference,
    ArrayAttr=_in_context(ir.ArrayAttr.get),
    BoolAttr=_in_context(ir.BoolAttr.get),
    DictionaryAttr=_in_context(ir.DictAttr.get),
    F32Attr=_in_context(ir.FloatAttr.get_f32),
    F64Attr=_in_context(ir.FloatAttr.get_f64),
    FlatSymbolRefAttr=_in_context(ir.FlatSymbolRefAttr.get),
    MemRefTypeAttr=_in_context(ir.TypeAttr.get),
    StrAttr=_in_context(ir.StringAttr.get),
    SymbolNameAttr=_in_context(ir.StringAttr.get),
    TypeAttr=_in_context(ir.TypeAttr.get),
    F64ElementsAttr=_elements("f64", "float64"),
    I32ElementsAttr=_elements("i32", "int32"),
    I64ElementsAttr=_elements("i64", "int64"),
    IndexElementsAttr=_elements("index", "int64"),
)
_builders.update(
    (f"Dense{name}ArrayAttr", _in_context(getattr(ir, f"Dense{name}ArrayAttr").get))
    for name in ("Bool", "I8", "I16", "I32", "I64", "F32", "F64")
)
_builders.update(
    (f"{prefix}{width}Attr", _integer(getattr(ir.IntegerType, f"get_{signedness}"), width))
    for prefix, signedness in (("I", "signless"), ("SI", "signed"), ("UI", "unsigned"))
    for width in (1, 8, 16, 32, 64)
)
_builders.update(
    (f"{name}ArrayAttr", _array(f"{name}Attr"))
    for name in ("AffineMap", "Bool", "FlatSymbolRef", "SymbolRef", "I32", "I64", "F32", "F64", "Str", "Type")
)
_builders.update(
    DictArrayAttr=_array("DictionaryAttr"),
    I64SmallVectorArrayAttr=_array("I64Attr"),
    IndexListArrayAttr=_array("I64ArrayAttr"),
)

"""Between Python values and the attributes that a description declares.

A *shape* is a tuple of words from the core that says how, such as `("array", "int", "i64")`.
"""

from __future__ import annotations

import enum
import functools
from collections.abc import Sequence
from typing import Any

from .. import _native, ir

Shape = Sequence[str]


def context_of(given: ir.Context | None = None) -> ir.Context:
    """`given`, or else the current context. With neither it raises `RuntimeError`."""
    return given or ir.Context.current or ir.Location.unknown().context


class _Remembering:
    """A number that was read from an attribute whose type or bits it alone would lose."""

    attribute: Any

    def __reduce__(self) -> tuple[Any, ...]:
        return _remember, (self.attribute,)


class _Int(_Remembering, int):
    pass


class _Float(_Remembering, float):
    pass


def _remember(attribute: Any) -> _Int | _Float:
    number = _Float(attribute.value) if isinstance(attribute, ir.FloatAttr) else _Int(attribute.value)
    number.attribute = attribute
    return number


@functools.cache
def standard_builder(shape: tuple[str, ...], key: str) -> str:
    """The name that ODS has for an attribute of this shape, when it is called `key`."""
    match shape:
        case ["int" | "real", ty]:
            return "IndexAttr" if ty == "index" else f"{ty.upper()}Attr"
        case ["string"]:
            return "SymbolNameAttr" if key == "sym_name" else "StrAttr"
        case ["array", "dictionary"]:
            return "DictArrayAttr"
        case ["array", *item]:
            return standard_builder(tuple(item), "").removesuffix("Attr").removesuffix("Any") + "ArrayAttr"
        case ["dense_array", element]:
            return _dense_array_builder(element)
        case ["attribute"]:
            return "AnyAttr"
    return shape[0].title().replace("_", "") + "Attr"


def encode(value: Any, shape: Shape, context: ir.Context, builder: str | None = None) -> ir.Attribute:
    """`value` as an attribute, by the registered `builder` if there is one."""
    if isinstance(value, ir.Attribute):
        return value
    if builder is not None and ir.AttrBuilder.contains(builder):
        built: ir.Attribute = ir.AttrBuilder.get(builder)(value, context=context)
        return built
    match shape:
        case ["unit"]:
            return ir.UnitAttr.get(context)
        case ["bool"]:
            return ir.BoolAttr.get(value, context)
        case ["int" | "real", *ty] if isinstance(value, _Remembering) and ty in ([], [str(value.attribute.type)]):
            held: ir.Attribute = value.attribute
            return held if held.context is context else ir.Attribute.parse(str(held), context)
        case ["int", *ty]:
            return ir.IntegerAttr.get(ir.Type.parse(ty[0] if ty else "i64", context), value)
        case ["real", *ty]:
            return ir.FloatAttr.get(ir.Type.parse(ty[0] if ty else "f64", context), value)
        case ["string"]:
            return ir.StringAttr.get(value, context)
        case ["symbol_ref" | "flat_symbol_ref"]:
            return encode(value, (), context, "SymbolRefAttr")
        case ["type"]:
            return ir.TypeAttr.get(value, context)
        case ["dictionary"]:
            return ir.DictAttr.get(dict(value), context)
        case ["affine_map"]:
            return ir.AffineMapAttr.get(value)
        case ["array", *item]:
            return ir.ArrayAttr.get([encode(it, item, context) for it in value], context)
        case ["dense_array", element] if ir.AttrBuilder.contains(name := _dense_array_builder(element)):
            return encode(value, (), context, name)
        case ["enum", name]:
            return _native._enum_attribute(context, name, value.value if isinstance(value, enum.Enum) else value)
        case ["wrapper", name, *inner]:
            return ir.DynamicAttr.get(name, [encode(value, inner, context)], context).maybe_downcast()
    raise TypeError(f"expected an Attribute, not {type(value).__name__}")


def _dense_array_builder(element: str) -> str:
    return f"Dense{'Bool' if element == 'i1' else element.upper()}ArrayAttr"


def decode(attribute: Any, shape: Shape) -> Any:
    """The Python value of an attribute, or the attribute itself if its shape has none."""
    match shape:
        case ["int"] | ["real"]:
            return _remember(attribute)
        case ["real", ty] if ty not in ("f16", "bf16", "f32", "f64"):
            return _remember(attribute)
        case ["bool" | "int" | "real" | "string" | "flat_symbol_ref" | "type" | "affine_map", *_]:
            return attribute.value
        case ["enum", _]:
            return int(attribute.value) % (1 << attribute.type.width)
        case ["array", *item]:
            return [decode(it, item) for it in attribute]
        case ["dense_array", _]:
            return list(attribute)
    return attribute

"""From a class's annotations to the fields of a description."""

from __future__ import annotations

import dataclasses
import enum
import inspect
import types
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from ... import ir
from .. import _parts


@dataclasses.dataclass(frozen=True)
class FloatFormat:
    """A binary float format. `significand_bits` leaves out the integer bit, and `bias` defaults to IEEE 754's."""

    exponent_bits: int
    significand_bits: int
    bias: int | None = None
    non_finite: Literal["ieee", "nan_all_ones", "nan_negative_zero", "none"] = "ieee"
    unsigned: bool = False
    explicit_integer_bit: bool = False


def float_table(stated: Any) -> dict[str, Any]:
    """The `float` table for one format, or for a parameter's name and the format for each of its values."""

    def written(format: Any) -> Any:
        return dataclasses.asdict(format) if isinstance(format, FloatFormat) else format

    if not isinstance(stated, tuple):
        return {"format": written(stated)}
    parameter, formats = stated
    keys = (key.name if isinstance(key, enum.Enum) else key for key in formats)
    return {"parameter": parameter, "formats": dict(zip(keys, map(written, formats.values())))}


_TYPES: dict[Any, str] = {
    **{ir.Type: "any", ir.IntegerType: "integer", ir.IndexType: "index", ir.FloatType: "float"},
    **{ir.ComplexType: "complex", ir.TupleType: "tuple", ir.FunctionType: "function", ir.NoneType: "none"},
    **{ir.ShapedType: "shaped", ir.VectorType: "vector", ir.RankedTensorType: "tensor & ranked"},
    **{ir.UnrankedTensorType: "tensor & unranked", ir.MemRefType: "memref & ranked"},
    ir.UnrankedMemRefType: "memref & unranked",
}
_PLAIN: dict[Any, str] = {bool: "bool", int: "int(i64)", float: "real(f64)", str: "string"}
_ATTRIBUTES: dict[Any, str] = {
    **{ir.Attribute: "attribute", ir.UnitAttr: "unit", ir.BoolAttr: "bool", ir.IntegerAttr: "int"},
    **{ir.FloatAttr: "real", ir.StringAttr: "string", ir.TypeAttr: "type", ir.ArrayAttr: "array"},
    **{ir.DictAttr: "dictionary", ir.AffineMapAttr: "affine_map", ir.IntegerSetAttr: "integer_set"},
    **{ir.SymbolRefAttr: "symbol_ref", ir.FlatSymbolRefAttr: "flat_symbol_ref"},
    **{ir.DenseElementsAttr: "dense_elements", ir.DenseBoolArrayAttr: "dense_array(i1)"},
    ir.DenseIntElementsAttr: "dense_elements(shaped(integer_like))",
    ir.DenseFPElementsAttr: "dense_elements(shaped(float))",
    **{getattr(ir, f"Dense{it.upper()}ArrayAttr"): f"dense_array({it})" for it in "i8 i16 i32 i64 f32 f64".split()},
}
_ROLES = {ir.Value: "operands", ir.OpResult: "results", ir.Region: "regions", ir.Block: "successors"}
_MISSING: Any = object()


def _is_union(annotation: Any) -> bool:
    return typing.get_origin(annotation) in (typing.Union, types.UnionType)


def _is_list(annotation: Any) -> bool:
    return typing.get_origin(annotation) in (list, Sequence)


def _extends(annotation: Any, base: type) -> bool:
    return isinstance(annotation, type) and typing.get_origin(annotation) is None and issubclass(annotation, base)


def _peel(annotation: Any) -> tuple[Any, list[Any]]:
    """An annotation without `Annotated`, and what that held."""
    if typing.get_origin(annotation) is not Annotated:
        return annotation, []
    inner, *notes = typing.get_args(annotation)
    return inner, notes


def _literal(value: Any) -> str:
    """A default, as a description states it."""
    if isinstance(value, enum.Flag) and value.name not in type(value).__members__:
        return ", ".join(name for name, case in type(value).__members__.items() if case.value and case in value)
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, str):
        return (
            '"'
            + "".join(chr(it) if 32 <= it < 127 and it not in b'"\\' else f"\\{it:02X}" for it in value.encode())
            + '"'
        )
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(_literal, value))}]"
    return (
        str(value).lower() if isinstance(value, bool) else f"{value:.17e}" if isinstance(value, float) else str(value)
    )


@dataclasses.dataclass
class Field:
    """One annotation of a class."""

    #: The key of the description that lists it: `operands`, `attributes` and so on.
    role: str
    entry: dict[str, Any]
    #: For an attribute that is annotated with a Python type, what gives that from its plain value.
    convert: Callable[[Any], Any] | None = None


class Reader:
    """Reads the classes of one dialect, and collects what their annotations refer to."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect
        self.enums: dict[str, type[enum.Enum]] = {}
        #: Other dialects, as classes if they are defined in Python, or else by name.
        self.depends: list[Any] = []
        #: The type variables that have been met since this was last emptied.
        self.variables: dict[str, str] = {}

    def kind_name(self, kind: Any) -> str:
        """The full name of a class for a kind, whose dialect this one then depends on."""
        name: str = kind._kind_name
        if (dialect := name.partition(".")[0]) != self._dialect:
            self.depends.append(getattr(kind, "_dialect", dialect))
        return name

    def type_constraint(self, annotation: Any) -> str:
        """The constraint for what stands in `Operand[...]`."""
        annotation, notes = _peel(annotation)
        if stated := [note for note in notes if isinstance(note, str)]:
            return " & ".join(f"({it})" for it in stated)
        if isinstance(annotation, TypeVar):
            choices = annotation.__constraints__ or [annotation.__bound__ or Any]
            self.variables[annotation.__name__] = " | ".join(map(self.type_constraint, choices))
            return str(annotation.__name__)
        if isinstance(annotation, (str, ir.Type, typing.ForwardRef)):
            return str(getattr(annotation, "__forward_arg__", annotation))
        if _is_union(annotation):
            return " | ".join(f"({self.type_constraint(it)})" for it in typing.get_args(annotation))
        if _extends(annotation, _parts.Kind) and _extends(annotation, ir.Type):
            return f"!{self.kind_name(annotation)}"
        if annotation is Any or annotation in _TYPES:
            return _TYPES.get(annotation, "any")
        if _extends(annotation, ir.FloatType):
            return str(annotation.get(ir.Context._adopt(None)))
        raise TypeError(f"{annotation!r} is not a constraint on types")

    def attribute_constraint(self, annotation: Any) -> tuple[str, Callable[[Any], Any] | None]:
        """The constraint for the annotation of an attribute, and its `Field.convert`."""
        annotation, notes = _peel(annotation)
        constraint, convert = self._implied_constraint(annotation)
        return " & ".join(f"({it})" for it in notes if isinstance(it, str)) or constraint, convert

    def _implied_constraint(self, annotation: Any) -> tuple[str, Callable[[Any], Any] | None]:
        if _is_list(annotation):
            item, convert = self.attribute_constraint(*typing.get_args(annotation))
            return f"array({item})", (lambda items: [*map(convert, items)]) if convert else None
        if _extends(annotation, enum.Enum):
            if self.enums.setdefault(annotation.__name__, annotation) is not annotation:
                raise TypeError(f"the dialect has two enums called {annotation.__name__}")
            return annotation.__name__, annotation
        if _extends(annotation, _parts.Kind) and _extends(annotation, ir.Attribute):
            return f"#{self.kind_name(annotation)}", None
        if _is_union(annotation):
            choices = [self.attribute_constraint(it)[0] for it in typing.get_args(annotation)]
            if not all(choice.startswith("type(") for choice in choices):
                return " | ".join(f"({choice})" for choice in choices), None
        if annotation in _PLAIN:
            return _PLAIN[annotation], lambda value: value
        if annotation in _ATTRIBUTES:
            return _ATTRIBUTES[annotation], None
        return f"type({self.type_constraint(annotation)})", lambda value: value

    def _field(self, name: str, annotation: Any, default: Any) -> Field:
        (bare, notes), arity = _peel(annotation), "single"
        if _is_union(bare) and type(None) in typing.get_args(bare):
            others = tuple(it for it in typing.get_args(bare) if it is not type(None))
            (bare, more), arity = _peel(typing.Union[others]), "optional"  # noqa: UP007
            notes = notes + more
        item, more = _peel(typing.get_args(bare)[0]) if _is_list(bare) else (bare, [])
        role, entry = _ROLES.get(typing.get_origin(item) or item, "attributes"), dict[str, Any](name=name)
        convert = None
        if role == "attributes":
            entry["constraint"], convert = self.attribute_constraint(Annotated[(bare, *notes)] if notes else bare)
            entry["optional"] = arity == "optional" or default is None
            entry["default"] = None if default is None or default is _MISSING else _literal(default)
        elif role in ("regions", "successors"):
            entry["variadic"] = _is_list(bare)
        else:
            own = [self.type_constraint(it) for it in typing.get_args(item)]
            stated = [it for it in own if it != "any"] + [it for it in notes + more if isinstance(it, str)]
            entry["constraint"] = " & ".join(it if it.isidentifier() else f"({it})" for it in stated)
            entry["arity"] = "variadic" if _is_list(bare) else arity
        for note in notes + more:
            entry.update(note if isinstance(note, Mapping) else {})
        return Field(role, entry, convert)

    def fields(self, cls: type, defaults: Mapping[str, Any]) -> Iterator[Field]:
        """The fields that `cls` itself declares."""
        for name, annotation in inspect.get_annotations(cls, eval_str=True).items():
            origin: object = typing.get_origin(annotation)
            if not name.startswith("_") and origin is not ClassVar:
                try:
                    yield self._field(name, annotation, defaults.get(name, _MISSING))
                except TypeError as error:
                    raise TypeError(f"{cls.__name__}.{name}: {error}") from None

    def enum_tables(self) -> dict[str, Any]:
        """The `enums` table of the description."""
        return {
            name: {
                "flags": issubclass(cls, enum.Flag),
                "cases": [{"name": key, "value": case.value} for key, case in cls.__members__.items()],
            }
            for name, cls in self.enums.items()
        }

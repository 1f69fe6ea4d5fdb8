"""What the classes that are made from a description are made of."""

from __future__ import annotations

import enum
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias, TypeVar

from .. import _native, ir
from ..ir import _builders
from . import _ods_common, _values
from ._values import Shape

if TYPE_CHECKING:
    from typing_extensions import Self

ir._globals.register_traceback_file_exclusion(os.path.dirname(__file__) + os.sep)

Operand: TypeAlias = _ods_common.ValueLike | ir.OpResultList
Operands: TypeAlias = Sequence[Operand] | ir.Operation | ir.OpView
Types: TypeAlias = Sequence[ir.Type]
Where: TypeAlias = ir.InsertionPoint | Literal[False] | None

T = TypeVar("T")
SomeEnum = TypeVar("SomeEnum", bound="type[Enum | Flags]")

build = ir.OpView.__init__
values = _ods_common.get_op_results_or_values
outcome = _ods_common.get_op_result_or_op_results


class Groups:
    """The groups of an op's operands or results. An arity is 1, 0 for optional, or -1 for variadic."""

    def __init__(self, side: str, arities: Sequence[int], is_sized: bool) -> None:
        self._side, self._arities, self._sizes = side, arities, f"{side[:-1]}SegmentSizes" if is_sized else None

    def _select(self, index: int) -> Callable[[Any], Any]:
        side, sizes, arities = self._side, self._sizes, self._arities
        if sizes:
            return lambda op: _ods_common.segmented_accessor(getattr(op, side), op.attributes[sizes], index)
        single, before = arities.count(1), arities[:index].count(1)

        def select(op: Any) -> Any:
            all_ = getattr(op, side)
            start, size = _ods_common.equally_sized_accessor(
                all_, single, len(arities) - single, before, index - before
            )
            return all_[start : start + (1 if arities[index] == 1 else size)]

        return select

    def one(self, index: int) -> property:
        """The accessor of a group of one."""
        side, select = self._side, self._select(index)
        is_fixed = all(arity == 1 for arity in self._arities[:index])
        return property((lambda op: getattr(op, side)[index]) if is_fixed else lambda op: select(op)[0])

    def optional(self, index: int) -> property:
        """The accessor of a group of none or one."""
        select = self._select(index)
        return property(lambda op: next(iter(select(op)), None))

    def many(self, index: int) -> property:
        """The accessor of a variadic group."""
        return property(self._select(index))


def part(side: str, index: int | slice) -> Any:
    """The accessor of regions or successors."""
    return property(lambda op: getattr(op, side)[index])


def attribute(name: str) -> Any:
    """The accessor of an attribute that must be there."""

    def put(op: Any, value: ir.Attribute | None) -> None:
        if value is None:
            raise ValueError(f"'{name}' is a mandatory attribute, and cannot be None")
        op.attributes[name] = value

    return property(lambda op: op.attributes[name], put)


def optional_attribute(name: str) -> Any:
    """The accessor of an attribute that is None when absent."""

    def put(op: Any, value: ir.Attribute | None) -> None:
        if value is not None:
            op.attributes[name] = value
        elif name in op.attributes:
            del op.attributes[name]

    return property(lambda op: op.attributes.get(name), put, lambda op: op.attributes.__delitem__(name))


def unit_attribute(name: str) -> Any:
    """The accessor of an attribute that is there or not."""
    plain = optional_attribute(name)

    def put(op: Any, value: object) -> None:
        plain.fset(op, ir.UnitAttr.get(op.context) if value else None)

    return property(lambda op: name in op.attributes, put, plain.fdel)


def encode(
    value: Any, loc: ir.Location | None, shape: Shape, builder: str | None = None, key: str = ""
) -> ir.Attribute:
    """The argument of an op's constructor for the attribute `key`, as an attribute."""
    if isinstance(value, ir.Attribute):
        return value
    if builder is None and (standard := _values.standard_builder(tuple(shape), key)) in _builders.registered:
        builder = standard
    return _values.encode(value, shape, _ods_common.get_default_loc_context(loc), builder)


def present(item: T | None) -> tuple[T, ...]:
    """An optional operand or result as a group."""
    return () if item is None else (item,)


class Enum(enum.IntEnum):
    """An enum of a dialect. `str` gives a case's keyword."""

    def __str__(self) -> str:
        return _keywords(self)[0][self.value]


class Flags(enum.IntFlag):
    """A set of flags of a dialect. `str` gives their keywords."""

    def __iter__(self) -> Iterator[Self]:
        return (type(self)(1 << bit) for bit in range(self.bit_length()) if self.value >> bit & 1)

    def __len__(self) -> int:
        return self.bit_count()

    def __str__(self) -> str:
        words, separator = _keywords(self)
        return separator.join(words[flag.value] for flag in self) or words.get(0, "")


def _keywords(case: Any) -> tuple[dict[int, str], str]:
    found: tuple[dict[int, str], str] = case._keywords
    return found


def keywords(*words: str, separator: str = ", ") -> Callable[[SomeEnum], SomeEnum]:
    """A class decorator that gives each case of an enum its keyword."""

    def attach(cls: SomeEnum) -> SomeEnum:
        owner: Any = cls
        owner._keywords = {case.value: word for case, word in zip(owner.__members__.values(), words)}, separator
        return cls

    return attach


class Kind:
    """The first base of the class for a kind of type or attribute."""

    static_typeid: ClassVar[ir.TypeID]
    _kind_name: ClassVar[str]

    def __init__(self, value: Any, /) -> None:
        has_kind: Any = _native._type_is_of_kind if isinstance(self, ir.Type) else _native._attribute_is_of_kind
        if not has_kind(value, self.static_typeid):
            raise ValueError(f"cannot cast {value} to {type(self).__name__}")
        super().__init__(value)  # type: ignore[call-arg]

    @property
    def params(self) -> list[ir.Attribute]:
        """Its parameters, as attributes. The unit attribute stands for an absent one."""
        return _dynamic(type(self))(self).params  # type: ignore[no-any-return]

    @classmethod
    def _from(cls, context: ir.Context | None, *parameters: tuple[Any, Shape]) -> Self:
        context = context_among(context, [value for value, _ in parameters])
        absent = ir.UnitAttr.get(context)
        encoded = [absent if value is None else _values.encode(value, shape, context) for value, shape in parameters]
        built = _dynamic(cls).get(cls._kind_name, encoded, context).maybe_downcast()
        return built if isinstance(built, cls) else cls(built)


def _dynamic(kind: type) -> Any:
    return ir.DynamicType if issubclass(kind, ir.Type) else ir.DynamicAttr


def context_among(given: ir.Context | None, arguments: Sequence[Any]) -> ir.Context:
    """`given`, or the context of a type or attribute among `arguments`, or the current one."""
    own = (argument.context for argument in arguments if isinstance(argument, (ir.Type, ir.Attribute)))
    return _values.context_of(given or next(own, None))


def parameter(index: int, shape: Shape, convert: Callable[[Any], Any] = lambda value: value) -> Any:
    """The accessor of a kind's parameter, which gives a Python value, or None if that is absent."""

    def get(element: Kind) -> Any:
        held = element.params[index]
        return None if isinstance(held, ir.UnitAttr) else convert(_values.decode(held, shape))

    return property(get)


def each(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """What converts each item of a list."""
    return lambda items: [*map(convert, items)]


def install(classes: Sequence[Any], dialect: type, context: ir.Context | None = None) -> None:
    """Makes ops, types and attributes arrive as `classes`, in `context` or else everywhere."""
    scratch = functools.cache(lambda: context or ir.Context._adopt(None))
    for cls in classes:
        if issubclass(cls, ir.OpView):
            ir.register_operation(dialect, replace=True, context=context)(cls)
        else:
            cls.static_typeid = _dynamic(cls).lookup_typeid(cls._kind_name, scratch())
            ir.register_type_caster(cls.static_typeid, replace=True, context=context)(cls)


def attribute_builder(shape: Shape) -> Callable[..., ir.Attribute]:
    """What makes attributes of this shape from Python values."""
    return lambda x, context: _values.encode(x, shape, _values.context_of(context))


def install_builders(builders: Iterable[tuple[str, Shape]]) -> None:
    """Registers attribute builders, for the generated modules of dialects that use this one's enums."""
    for name, shape in builders:
        ir.AttrBuilder.insert(name, attribute_builder(shape), allow_existing=True)


def argument_locations(op: ir.OpView, count: int) -> list[ir.Location]:
    """Locations for the arguments of a new block of `op`: the current one, or else the op's."""
    return [ir.Location.current or op.location] * count


def add_block(op: ir.OpView, region: int, types: Types = ()) -> ir.Block:
    """Appends a block to one of the regions of `op`."""
    return op.regions[region].blocks.append(*types, arg_locs=argument_locations(op, len(types)))


class CountedLoop(ir.OpView):
    """A loop whose one block takes a counter, and then the carried values."""

    @property
    def body(self) -> ir.Block:
        """Its block."""
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> ir.BlockArgument[Any]:
        """The counter."""
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The carried values, as the body sees them."""
        return self.body.arguments[1:]

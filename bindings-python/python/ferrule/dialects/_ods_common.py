"""What the modules that `mlir-tblgen` generates import, and helpers for extending their classes."""

from __future__ import annotations

import types
from collections.abc import Sequence
from typing import Any, TypeAlias

from .. import ir
from ._values import context_of

__all__ = [
    "BoolOrAttrList",
    "DynamicIndexList",
    "IntOrAttrList",
    "MixedInt",
    "MixedValues",
    "OptionalBoolList",
    "OptionalIntList",
    "ResultValueT",
    "ResultValueTypeTuple",
    "StaticIntLike",
    "ValueLike",
    "VariadicResultValueT",
    "equally_sized_accessor",
    "get_default_loc_context",
    "get_op_result_or_op_results",
    "get_op_result_or_value",
    "get_op_results_or_values",
    "segmented_accessor",
]

# Upstream's compiled module, as far as generated code reaches into it.
_cext: Any = types.SimpleNamespace(
    ir=ir,
    globals=ir._globals,
    register_dialect=ir.register_dialect,
    register_op_adaptor=ir.register_op_adaptor,
    register_operation=ir.register_operation,
    register_type_caster=ir.register_type_caster,
    register_value_caster=ir.register_value_caster,
)

ResultValueTypeTuple = ir.Operation, ir.OpView, ir.Value
ValueLike: TypeAlias = ir.Operation | ir.OpView | ir.Value[Any]
ResultValueT: TypeAlias = ValueLike
VariadicResultValueT: TypeAlias = ValueLike | Sequence[ValueLike]
StaticIntLike: TypeAlias = int | ir.IntegerAttr
MixedInt: TypeAlias = StaticIntLike | ValueLike
IntOrAttrList: TypeAlias = Sequence[StaticIntLike]
OptionalIntList: TypeAlias = ir.ArrayAttr | IntOrAttrList | None
BoolOrAttrList: TypeAlias = Sequence[ir.BoolAttr | bool]
OptionalBoolList: TypeAlias = ir.ArrayAttr | BoolOrAttrList | None
MixedValues: TypeAlias = Sequence[MixedInt] | ir.ArrayAttr | ValueLike
DynamicIndexList: TypeAlias = Sequence[MixedInt | Sequence[MixedInt]]


def segmented_accessor(elements: Any, raw_segments: ir.Attribute, idx: int) -> Any:
    """Group `idx` of operands or results, whose groups have the sizes in `raw_segments`."""
    sizes = list(ir.DenseI32ArrayAttr(raw_segments))
    start = sum(sizes[:idx])
    return elements[start : start + sizes[idx]]


def equally_sized_accessor(
    elements: Sequence[Any], n_simple: int, n_variadic: int, n_preceding_simple: int, n_preceding_variadic: int
) -> tuple[int, int]:
    """Where a group starts, and how long each variadic group is if all are equally long."""
    size = (len(elements) - n_simple) // n_variadic
    return n_preceding_simple + n_preceding_variadic * size, size


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context:
    """The context of `location`, or else the current one."""
    return context_of() if location is None else location.context


def get_op_result_or_value(arg: ValueLike | ir.OpResultList) -> ir.Value[Any]:
    """A value, or the one result of an op."""
    if isinstance(arg, ir.Value):
        return arg
    if isinstance(arg, (ir.Operation, ir.OpView)):
        return arg.operation.result
    if isinstance(arg, ir.OpResultList):
        return arg[0]
    raise TypeError(f"expected a Value or an operation, not {type(arg).__name__}")


def get_op_results_or_values(arg: ir.Operation | ir.OpView | Sequence[Any]) -> Sequence[Any]:
    """The results of an op, or a sequence as it is."""
    return arg.operation.results if isinstance(arg, (ir.Operation, ir.OpView)) else arg


def get_op_result_or_op_results(op: ir.Operation | ir.OpView) -> Any:
    """The one result of an op, the list if it has several, or the `Operation` if it has none."""
    results = op.operation.results
    return op.operation if not results else results[0] if len(results) == 1 else results


def _get_value_or_attribute_value(value_or_attr: Any) -> Any:
    """The Python value of an attribute. Anything else stays as it is."""
    if isinstance(value_or_attr, ir.ArrayAttr):
        return _get_value_list(value_or_attr)
    return getattr(value_or_attr, "value", value_or_attr) if isinstance(value_or_attr, ir.Attribute) else value_or_attr


def _get_value_list(sequence_or_array_attr: Any) -> list[Any]:
    """The Python value of each item."""
    return [_get_value_or_attribute_value(item) for item in sequence_or_array_attr]


def _get_int_array_attr(values: OptionalIntList) -> Any:
    """An array of `i64` attributes, or None for None."""
    return None if values is None else ir.AttrBuilder.get("I64ArrayAttr")(_get_value_list(values), None)


def _get_int_array_array_attr(values: Any) -> ir.ArrayAttr | None:
    """An array of arrays of `i64` attributes, or None for None."""
    return None if values is None else ir.ArrayAttr.get([_get_int_array_attr(row) for row in values])


def split_mixed(items: Any) -> tuple[list[ir.Value[Any]], list[int]]:
    """The values among `items`, and a number for each item, which is the dynamic size for a value."""
    values, numbers = [], []
    for item in items:
        if isinstance(item, (*ResultValueTypeTuple, ir.OpResultList)):
            values.append(get_op_result_or_value(item))
            numbers.append(ir.ShapedType.get_dynamic_size())
        else:
            numbers.append(_get_value_or_attribute_value(item))
    return values, numbers


def _dispatch_dynamic_index_list(indices: Any) -> tuple[list[ir.Value[Any]], list[int], list[bool]]:
    """As `split_mixed`, and for each item whether it is scalable, which is written as a list of one."""
    items = [] if indices is None else list(indices)
    scalable = [isinstance(item, (list, tuple, ir.ArrayAttr)) for item in items]
    return (*split_mixed(item[0] if is_list else item for item, is_list in zip(items, scalable)), scalable)


def _dispatch_mixed_values(values: MixedValues | None) -> tuple[list[ir.Value[Any]], Any, ir.Attribute | None]:
    """Dynamic values, one value that packs them all, and the static numbers as a dense array."""
    if isinstance(values, (ir.Operation, ir.OpView, ir.Value)):
        return [], values, None
    dynamic, static = split_mixed(() if values is None else values)
    return dynamic, None, ir.DenseI64ArrayAttr.get(static)

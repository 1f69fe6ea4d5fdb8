"""Short names for the builtin types, in the current context: `T.tensor(2, 3, T.f32())`."""

from __future__ import annotations

import builtins
from collections.abc import Sequence
from functools import partial
from typing import Any

from .. import ir

i, si, ui = ir.IntegerType.get_signless, ir.IntegerType.get_signed, ir.IntegerType.get_unsigned
bool, i8, i16, i32, i64 = (partial(i, width) for width in (1, 8, 16, 32, 64))
si8, si16, si32, si64 = (partial(si, width) for width in (8, 16, 32, 64))
ui8, ui16, ui32, ui64 = (partial(ui, width) for width in (8, 16, 32, 64))
index, none, complex, opaque = ir.IndexType.get, ir.NoneType.get, ir.ComplexType.get, ir.OpaqueType.get
f16, f32, f64, bf16, tf32 = ir.F16Type.get, ir.F32Type.get, ir.F64Type.get, ir.BF16Type.get, ir.FloatTF32Type.get
f8E5M2, f8E4M3, f8E3M4 = ir.Float8E5M2Type.get, ir.Float8E4M3Type.get, ir.Float8E3M4Type.get
f8E4M3FN, f8E4M3B11FNUZ = ir.Float8E4M3FNType.get, ir.Float8E4M3B11FNUZType.get
f8E8M0FNU, f8E5M3FNU = ir.Float8E8M0FNUType.get, ir.Float8E5M3FNUType.get
f4E2M1FN, f6E2M3FN, f6E3M2FN = ir.Float4E2M1FNType.get, ir.Float6E2M3FNType.get, ir.Float6E3M2FNType.get


def _split(shape: Sequence[Any], element_type: ir.Type | None) -> builtins.tuple[Sequence[int], ir.Type]:
    ends_in_type = len(shape) > 0 and isinstance(shape[-1], ir.Type)
    if ends_in_type == (element_type is not None):
        raise ValueError("give the element type either after the sizes or as 'element_type'")
    return (shape[:-1], shape[-1]) if element_type is None else (shape, element_type)


def vector(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    scalable: Sequence[builtins.bool] | None = None,
    scalable_dims: Sequence[int] | None = None,
) -> ir.VectorType:
    """A vector type: the sizes, then the element type."""
    return ir.VectorType.get(*_split(shape, element_type), scalable=scalable, scalable_dims=scalable_dims)


def tensor(*shape: int | ir.Type, element_type: ir.Type | None = None, encoding: str | None = None) -> ir.ShapedType:
    """A tensor type: the sizes, then the element type. With no sizes it is unranked."""
    sizes, element = _split(shape, element_type)
    if sizes:
        return ir.RankedTensorType.get(sizes, element, None if encoding is None else ir.StringAttr.get(encoding))
    if encoding is not None:
        raise ValueError("an unranked tensor has no encoding")
    return ir.UnrankedTensorType.get(element)


def memref(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    memory_space: int | None = None,
    layout: builtins.tuple[Sequence[int], int] | None = None,
) -> ir.ShapedType:
    """A memref type, which is unranked with no sizes. `layout` is the strides and the offset."""
    sizes, element = _split(shape, element_type)
    space = None if memory_space is None else ir.IntegerAttr.get(i64(), memory_space)
    if not sizes:
        return ir.UnrankedMemRefType.get(element, space)
    strided = None if layout is None else ir.StridedLayoutAttr.get(layout[1], layout[0])
    return ir.MemRefType.get(sizes, element, strided, space)


def tuple(*elements: ir.Type) -> ir.TupleType:
    """A tuple type."""
    return ir.TupleType.get_tuple(elements)


def function(*, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> ir.FunctionType:
    """A function type."""
    return ir.FunctionType.get(inputs, results)

"""Short names for the builtin types, in the current context: `T.tensor(2, 3, T.f32())`."""

import builtins as _builtins
from collections.abc import Sequence as _Sequence
from functools import partial as _partial
from typing import Any as _Any

from .. import ir as _ir


def i(width: int) -> _ir.IntegerType:
    """A signless integer type."""
    return _ir.IntegerType.get_signless(width)


def si(width: int) -> _ir.IntegerType:
    """A signed integer type."""
    return _ir.IntegerType.get_signed(width)


def ui(width: int) -> _ir.IntegerType:
    """An unsigned integer type."""
    return _ir.IntegerType.get_unsigned(width)


bool = _partial(i, 1)
i8 = _partial(i, 8)
i16 = _partial(i, 16)
i32 = _partial(i, 32)
i64 = _partial(i, 64)
si8 = _partial(si, 8)
si16 = _partial(si, 16)
si32 = _partial(si, 32)
si64 = _partial(si, 64)
ui8 = _partial(ui, 8)
ui16 = _partial(ui, 16)
ui32 = _partial(ui, 32)
ui64 = _partial(ui, 64)
index = _ir.IndexType.get
none = _ir.NoneType.get
f16 = _ir.F16Type.get
f32 = _ir.F32Type.get
f64 = _ir.F64Type.get
bf16 = _ir.BF16Type.get
tf32 = _ir.FloatTF32Type.get
f4E2M1FN = _ir.Float4E2M1FNType.get
f6E2M3FN = _ir.Float6E2M3FNType.get
f6E3M2FN = _ir.Float6E3M2FNType.get
f8E3M4 = _ir.Float8E3M4Type.get
f8E4M3 = _ir.Float8E4M3Type.get
f8E4M3B11FNUZ = _ir.Float8E4M3B11FNUZType.get
f8E4M3FN = _ir.Float8E4M3FNType.get
f8E5M2 = _ir.Float8E5M2Type.get
f8E5M3FNU = _ir.Float8E5M3FNUType.get
f8E8M0FNU = _ir.Float8E8M0FNUType.get


def complex(type: _ir.Type) -> _ir.ComplexType:
    """A complex type, whose two parts have this type."""
    return _ir.ComplexType.get(type)


def opaque(dialect_namespace: str, type_data: str) -> _ir.OpaqueType:
    """A type of a dialect that is not loaded."""
    return _ir.OpaqueType.get(dialect_namespace, type_data)


def _split(shape: _Sequence[_Any], element_type: _ir.Type | None) -> _builtins.tuple[_Sequence[int], _ir.Type]:
    ends_in_type = len(shape) > 0 and isinstance(shape[-1], _ir.Type)
    if ends_in_type == (element_type is not None):
        raise ValueError("give the element type either after the sizes or as 'element_type'")
    return (shape[:-1], shape[-1]) if element_type is None else (shape, element_type)


def vector(
    *shape: int | _ir.Type,
    element_type: _ir.Type | None = None,
    scalable: _Sequence[_builtins.bool] | None = None,
    scalable_dims: _Sequence[int] | None = None,
) -> _ir.VectorType:
    """A vector type: the sizes, then the element type."""
    return _ir.VectorType.get(*_split(shape, element_type), scalable=scalable, scalable_dims=scalable_dims)


def tensor(*shape: int | _ir.Type, element_type: _ir.Type | None = None, encoding: str | None = None) -> _ir.ShapedType:
    """A tensor type: the sizes, then the element type. With no sizes it is unranked."""
    sizes, element = _split(shape, element_type)
    if sizes:
        return _ir.RankedTensorType.get(sizes, element, None if encoding is None else _ir.StringAttr.get(encoding))
    if encoding is not None:
        raise ValueError("an unranked tensor has no encoding")
    return _ir.UnrankedTensorType.get(element)


def memref(
    *shape: int | _ir.Type,
    element_type: _ir.Type | None = None,
    memory_space: int | str | _ir.Attribute | None = None,
    layout: _ir.Attribute | None = None,
) -> _ir.ShapedType:
    """A memref type, which is unranked with no sizes. The memory space may be given as text."""
    sizes, element = _split(shape, element_type)
    is_ready = memory_space is None or isinstance(memory_space, _ir.Attribute)
    space: _Any = memory_space if is_ready else _ir.Attribute.parse(str(memory_space))
    if not sizes:
        return _ir.UnrankedMemRefType.get(element, space)
    return _ir.MemRefType.get(sizes, element, layout, space)


def tuple(*elements: _ir.Type) -> _ir.TupleType:
    """A tuple type."""
    return _ir.TupleType.get_tuple(elements)


def function(*, inputs: _Sequence[_ir.Type], results: _Sequence[_ir.Type]) -> _ir.FunctionType:
    """A function type."""
    return _ir.FunctionType.get(inputs, results)

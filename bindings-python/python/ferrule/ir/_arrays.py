"""Dense data to and from NumPy. NumPy and `ml_dtypes` are imported only when they are needed."""

from __future__ import annotations

import math
from typing import Any

from .. import _native as ir

#: MLIR's element types that `ml_dtypes` has, with its names. Both store one item in whole bytes.
_ML_DTYPES = {
    "bf16": "bfloat16",
    "f4E2M1FN": "float4_e2m1fn",
    "f6E2M3FN": "float6_e2m3fn",
    "f6E3M2FN": "float6_e3m2fn",
    "f8E3M4": "float8_e3m4",
    "f8E4M3": "float8_e4m3",
    "f8E4M3B11FNUZ": "float8_e4m3b11fnuz",
    "f8E4M3FN": "float8_e4m3fn",
    "f8E4M3FNUZ": "float8_e4m3fnuz",
    "f8E5M2": "float8_e5m2",
    "f8E5M2FNUZ": "float8_e5m2fnuz",
    "f8E8M0FNU": "float8_e8m0fnu",
    "si2": "int2",
    "si4": "int4",
    "ui2": "uint2",
    "ui4": "uint4",
}
_NUMPY_DTYPES = {
    "i1": "bool",
    "f16": "float16",
    "f32": "float32",
    "f64": "float64",
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
    **{f"si{width}": f"int{width}" for width in (8, 16, 32, 64)},
    **{f"ui{width}": f"uint{width}" for width in (8, 16, 32, 64)},
}
_ELEMENTS = {dtype: element for element, dtype in (_ML_DTYPES | _NUMPY_DTYPES).items()}


def flatten(array: Any, is_compact: bool) -> tuple[Any, str | None, int, tuple[int, ...]]:
    """The bytes of an array that is no plain buffer, with its element type as text, item size and shape.

    With `is_compact`, an array that is one item broadcast gives only that item.
    """
    if not hasattr(array, "__array__"):
        view = memoryview(array)
        return view.tobytes(), ir._element_of_format(view.format, view.itemsize), view.itemsize, view.shape or ()
    import numpy

    array = numpy.asarray(array)
    if array.dtype.hasobject:
        raise ValueError("an array of Python objects has no raw data")
    is_one_item = is_compact and all(size == 1 or stride == 0 for size, stride in zip(array.shape, array.strides))
    items = array.flat[:1] if is_one_item else array
    ordered = numpy.ascontiguousarray(items, array.dtype if array.dtype.isnative else array.dtype.newbyteorder("="))
    return ordered.reshape(-1).view(numpy.uint8), _ELEMENTS.get(array.dtype.name), array.itemsize, array.shape


def _dtype_of(element: ir.Type) -> Any:
    """The dtype that stores items as MLIR does, or None."""
    import numpy

    name = str(element)
    if name == "index":
        name = "si64"
    elif name != "i1" and name.startswith("i"):
        name = f"s{name}"
    if name in _NUMPY_DTYPES:
        return numpy.dtype(_NUMPY_DTYPES[name])
    if name not in _ML_DTYPES:
        return None
    try:
        import ml_dtypes
    except ImportError:
        return None
    scalar = getattr(ml_dtypes, _ML_DTYPES[name], None)
    return None if scalar is None else numpy.dtype(scalar)


def _widened(element: ir.Type, raw: Any) -> Any:
    """A copy of the items in a dtype that holds their values, or the nearest floats."""
    import numpy

    name = str(element)
    size = ir._element_size(element)
    if name.lstrip("su").startswith("i") and (width := ir.IntegerType(element).width) <= 64:
        words = numpy.zeros((len(raw) // size, 8), numpy.uint8)
        words[:, :size] = raw.reshape(len(words), size)
        kind, spare = "u" if name.startswith("u") else "i", 64 - width
        return (words.view(f"<{kind}8").reshape(-1) << spare >> spare).astype(f"{kind}{1 << (size - 1).bit_length()}")
    items = ir.DenseElementsAttr.get(raw, type=element, shape=[len(raw) // size])
    return numpy.array([items[index] for index in range(len(items))])


def to_numpy(attribute: ir.Attribute, data: Any, dtype: Any, copy: bool | None) -> Any:
    """Does the work of `__array__`. `data` is the attribute's stored bytes."""
    import numpy

    if isinstance(attribute, ir.DenseArrayAttr):
        element, shape = attribute.element_type, [len(attribute)]
    else:
        shaped = ir.ShapedType(attribute.type)
        element, shape = shaped.element_type, shaped.shape
    element = ir.Type(element)
    raw, size, count = numpy.frombuffer(data, numpy.uint8), ir._element_size(element), math.prod(shape)
    if len(raw) != size * count and (len(raw) != size or isinstance(attribute, ir.DenseResourceElementsAttr)):
        raise ValueError(f"{len(raw)} bytes are not the data of {count} elements of '{element}'")
    if (stored := _dtype_of(element)) is not None:
        items = raw.view(stored)
    elif copy is False:
        raise ValueError(f"NumPy cannot read '{element}' without a copy")
    else:
        items = _widened(element, raw) if size else numpy.zeros(1, numpy.int8)
    # Complex integers come as pairs, in one more dimension.
    full = (*shape, *items.shape[1:])
    array = items.reshape(full) if len(items) == count else numpy.broadcast_to(items[0], full)
    if dtype is not None and numpy.dtype(dtype) != array.dtype:
        if copy is False:
            raise ValueError(f"NumPy cannot read '{element}' as {numpy.dtype(dtype)} without a copy")
        return array.astype(dtype)
    return array.copy() if copy else array

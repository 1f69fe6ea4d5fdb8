"""ctypes descriptors of memrefs, for `ExecutionEngine.invoke` and `register_runtime`."""

from __future__ import annotations

import ctypes
import functools
from typing import Any

import numpy as np

from ._host_arrays import _Exported


class C128(ctypes.Structure):
    """A `complex<f64>`."""

    _fields_ = [("real", ctypes.c_double), ("imag", ctypes.c_double)]


class C64(ctypes.Structure):
    """A `complex<f32>`."""

    _fields_ = [("real", ctypes.c_float), ("imag", ctypes.c_float)]


class F16(ctypes.Structure):
    """The bits of an `f16`."""

    _fields_ = [("f16", ctypes.c_int16)]


class BF16(ctypes.Structure):
    """The bits of a `bf16`."""

    _fields_ = [("bf16", ctypes.c_int16)]


class F8E5M2(ctypes.Structure):
    """The bits of an `f8E5M2`."""

    _fields_ = [("f8E5M2", ctypes.c_int8)]


class UnrankedMemRefDescriptor(ctypes.Structure):
    """A rank, and the address of a descriptor of that rank."""

    _fields_ = [("rank", ctypes.c_longlong), ("descriptor", ctypes.c_void_p)]


_STRUCTS = {"complex128": C128, "complex64": C64, "float16": F16, "bfloat16": BF16, "float8_e5m2": F8E5M2}


def as_ctype(dtp: Any) -> Any:
    """The ctypes type of a NumPy dtype."""
    return _STRUCTS.get(np.dtype(dtp).name) or np.ctypeslib.as_ctypes_type(dtp)


def _dtype(ctype: Any) -> Any:
    if ctype in (BF16, F8E5M2):
        import ml_dtypes  # noqa: F401 (it teaches NumPy their names)
    return np.dtype(next((name for name, struct in _STRUCTS.items() if struct is ctype), ctype))


def to_numpy(array: Any) -> Any:
    """An array of this module's structs as one of the numbers that they hold."""
    return next((array.view(_dtype(it)) for it in _STRUCTS.values() if array.dtype == np.dtype(it)), array)


@functools.cache
def make_nd_memref_descriptor(rank: int, dtype: Any) -> Any:
    """The class of the descriptors of memrefs with this rank and ctypes element."""
    fields = [("allocated", ctypes.c_longlong), ("aligned", ctypes.POINTER(dtype)), ("offset", ctypes.c_longlong)]
    lists = [(name, ctypes.c_longlong * rank) for name in ("shape", "strides") if rank]
    return type("MemRefDescriptor", (ctypes.Structure,), {"_fields_": fields + lists})


def make_zero_d_memref_descriptor(dtype: Any) -> Any:
    """The same for rank 0."""
    return make_nd_memref_descriptor(0, dtype)


def get_ranked_memref_descriptor(nparray: Any) -> Any:
    """A descriptor of an array's memory, which keeps the array alive."""
    element = as_ctype(nparray.dtype)
    if any(stride % nparray.itemsize for stride in nparray.strides):
        raise ValueError(f"strides of {nparray.strides} bytes are not whole elements")
    descriptor = make_nd_memref_descriptor(nparray.ndim, element)()
    descriptor.allocated = nparray.ctypes.data
    descriptor.aligned = nparray.ctypes.data_as(ctypes.POINTER(element))
    if nparray.ndim:
        descriptor.shape[:] = nparray.shape
        descriptor.strides[:] = [stride // nparray.itemsize for stride in nparray.strides]
    descriptor._array = nparray
    return descriptor


def get_unranked_memref_descriptor(nparray: Any) -> UnrankedMemRefDescriptor:
    """The same as an unranked memref."""
    ranked = ctypes.pointer(get_ranked_memref_descriptor(nparray))
    return UnrankedMemRefDescriptor(nparray.ndim, ctypes.cast(ranked, ctypes.c_void_p))


def move_aligned_ptr_by_offset(aligned_ptr: Any, offset: int) -> Any:
    """The pointer `offset` elements further on."""
    address = (ctypes.cast(aligned_ptr, ctypes.c_void_p).value or 0) + offset * ctypes.sizeof(aligned_ptr._type_)
    return ctypes.cast(address, type(aligned_ptr))


def ranked_memref_to_numpy(ranked_memref: Any) -> Any:
    """A view of the memory that a pointer to a descriptor describes."""
    descriptor = ranked_memref[0]
    dtype = _dtype(descriptor.aligned._type_)
    first = ctypes.cast(move_aligned_ptr_by_offset(descriptor.aligned, descriptor.offset), ctypes.c_void_p)
    interface = {
        "version": 3,
        "data": (first.value or 0, False),
        "typestr": f"|V{dtype.itemsize}",
        "shape": tuple(getattr(descriptor, "shape", ())),
        "strides": tuple(stride * dtype.itemsize for stride in getattr(descriptor, "strides", ())),
    }
    return np.asarray(_Exported(ranked_memref, interface)).view(dtype)


def unranked_memref_to_numpy(unranked_memref: Any, np_dtype: Any) -> Any:
    """The same for a pointer to an unranked one, whose elements are `np_dtype`."""
    ranked = make_nd_memref_descriptor(unranked_memref[0].rank, as_ctype(np_dtype))
    return ranked_memref_to_numpy(ctypes.cast(unranked_memref[0].descriptor, ctypes.POINTER(ranked)))

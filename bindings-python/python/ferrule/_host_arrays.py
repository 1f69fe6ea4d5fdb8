"""Arrays that are no plain buffers on their way into compiled code, and NumPy arrays on their way out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

_TYPE_STRINGS = {
    "i1": "|b1",
    "bf16": "<u2",
    "complex<f32>": "<c8",
    "complex<f64>": "<c16",
    **{f"f{8 * size}": f"<f{size}" for size in (2, 4, 8)},
    **{f"i{8 * size}": f"<i{size}" for size in (1, 2, 4, 8)},
    **{f"ui{8 * size}": f"<u{size}" for size in (1, 2, 4, 8)},
}


def plainer(value: Any, wants_array: bool, what: str) -> tuple[Any, bool, int | None]:
    """A number or a buffer for `value`, whether its elements are `bf16`, and its rank unless it is a number."""
    if not hasattr(value, "__array__") and not hasattr(value, "__dlpack__"):
        raise TypeError(f"{what} must be {'an array' if wants_array else 'a number'}, not {type(value).__name__}")
    import numpy

    try:
        # NumPy cannot take `bf16` through DLPack.
        is_foreign = not isinstance(value, numpy.ndarray) and hasattr(value, "__dlpack__")
        takes_dlpack = is_foreign and "bfloat16" not in str(getattr(value, "dtype", ""))
        array = numpy.from_dlpack(value) if takes_dlpack else numpy.asarray(value)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise TypeError(f"{what} is not an array in this process's memory: {error}") from error
    is_brain = array.dtype.name == "bfloat16"
    if not (is_brain or array.dtype.kind in "biufc" and array.dtype.isnative and array.dtype.char not in "gG"):
        raise TypeError(f"{what} has elements of type {array.dtype}, which compiled code cannot take")
    if not wants_array and array.ndim == 0:
        return float(array) if is_brain else array.item(), False, None
    return numpy.atleast_1d(array.view(numpy.uint16) if is_brain else array), is_brain, array.ndim


class _Exported:
    __slots__ = ("__array_interface__", "owner")

    def __init__(self, owner: object, interface: dict[str, Any]) -> None:
        self.owner = owner
        self.__array_interface__ = interface


def to_numpy(
    owner: object, address: int, element: str, shape: Sequence[int], strides: Sequence[int], is_writable: bool
) -> Any:
    """An array over memory that lives as long as `owner`."""
    import numpy

    interface = {
        "version": 3,
        "data": (address, not is_writable),
        "typestr": _TYPE_STRINGS[element],
        "shape": tuple(shape),
        "strides": tuple(strides),
    }
    array = numpy.asarray(_Exported(owner, interface))
    if element != "bf16":
        return array
    import ml_dtypes

    return array.view(ml_dtypes.bfloat16)

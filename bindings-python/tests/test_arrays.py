"""Dense data to and from NumPy and other buffers."""

import array
import gc
import hashlib
import sys

import ml_dtypes
import numpy as np
import pytest

from ferrule import ir

pytestmark = pytest.mark.usefixtures("context")
dense = ir.DenseElementsAttr.get

DTYPES = {
    "i1": np.bool_,
    "si8": np.int8,
    "ui16": np.uint16,
    "si64": np.int64,
    "f16": np.float16,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
    "bf16": ml_dtypes.bfloat16,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "si4": ml_dtypes.int4,
    "ui4": ml_dtypes.uint4,
    "si2": ml_dtypes.int2,
}


@pytest.mark.parametrize("element", DTYPES)
def test_an_array_goes_in_and_comes_out_with_no_copy(element):
    values = np.array([[0, 1, -2], [1, 0, 1]] if element[0] != "u" else [[0, 1, 9], [1, 0, 1]]).astype(DTYPES[element])
    attribute = dense(values, signless=False)
    assert str(attribute.type) == f"tensor<2x3x{element}>"
    assert list(attribute) == values.reshape(-1).tolist()
    assert ir.Attribute.parse(str(attribute)) == attribute
    first, second = np.asarray(attribute), np.asarray(attribute)
    assert first.dtype == values.dtype and first.tolist() == values.tolist()
    assert np.shares_memory(first, second) and not first.flags.writeable


@pytest.mark.parametrize(
    ("text", "dtype", "values"),
    [
        ("dense<[-4, 3]> : tensor<2xi3>", "int8", [-4, 3]),
        ("dense<[7, 3]> : tensor<2xui3>", "uint8", [7, 3]),
        ("dense<[-70000, 3]> : tensor<2xi24>", "int32", [-70000, 3]),
        ("dense<-1> : tensor<2xi40>", "int64", [-1, -1]),
        ("dense<[1180591620717411303424, 3]> : tensor<2xi128>", "object", [2**70, 3]),
        ("dense<[0.5, 3.0]> : tensor<2xf80>", "float64", [0.5, 3.0]),
        ("dense<[(0.5, 1.0)]> : tensor<1xcomplex<f16>>", "complex128", [0.5 + 1j]),
        ("dense<(1, -2)> : tensor<2xcomplex<i8>>", "int64", [[1, -2], [1, -2]]),
        ("dense<1.5> : tensor<bf16>", "bfloat16", 1.5),
        ("dense<> : tensor<0x2xbf16>", "bfloat16", []),
        ("array<i32: 1, 2>", "int32", [1, 2]),
    ],
)
def test_other_element_types_are_read(text, dtype, values):
    read = np.asarray(ir.Attribute.parse(text))
    assert (read.dtype.name, read.tolist()) == (dtype, values)


def test_without_ml_dtypes_values_are_widened(monkeypatch):
    monkeypatch.setitem(sys.modules, "ml_dtypes", None)
    assert np.asarray(ir.Attribute.parse("dense<[1.5, -2.0]> : tensor<2xbf16>")).tolist() == [1.5, -2.0]
    assert np.asarray(ir.Attribute.parse("dense<[1, -2]> : tensor<2xi4>")).tolist() == [1, -2]


@pytest.mark.parametrize("element", ["f32", "bf16"])
def test_an_enormous_splat_is_not_expanded(element):
    read = np.asarray(ir.Attribute.parse(f"dense<2.0> : tensor<1000000x1000000x{element}>"))
    assert read.strides == (0, 0) and read[999_999, 5] == 2


def test_a_splat_is_refused_where_contiguous_bytes_are_needed():
    with pytest.raises(BufferError, match="not contiguous"):
        hashlib.sha256(ir.Attribute.parse("dense<2> : tensor<1000xi8>"))
    assert bytes(ir.Attribute.parse("dense<2> : tensor<3xi8>")) == b"\2\2\2"


@pytest.mark.parametrize("values", [np.arange(6).reshape(2, 3).T, np.arange(6)[::-2], np.arange(3, dtype=">i4")])
def test_any_layout_is_accepted(values):
    assert np.asarray(dense(values)).tolist() == values.tolist()


def test_plain_buffers_need_no_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert str(dense(array.array("h", [1, -2]))) == "dense<[1, -2]> : tensor<2xi16>"
    assert str(dense(memoryview(b"abcd")[::2])) == "dense<[97, 99]> : tensor<2xi8>"
    assert memoryview(dense(array.array("d", [0.5, 1]))).tolist() == [0.5, 1]


@pytest.mark.parametrize(
    ("values", "options", "cause"),
    [
        (np.arange(2, dtype="i4"), {"type": "i64"}, "items have 4 bytes"),
        (np.arange(3, dtype="i4"), {"type": "tensor<4xi32>"}, "bytes"),
        (np.array(["a"]), {}, "no type"),
        (np.array([None]), {}, "Python objects"),
    ],
)
def test_a_wrong_array_is_refused(values, options, cause):
    with pytest.raises(ValueError, match=cause):
        dense(values, **{name: ir.Type.parse(text) for name, text in options.items()})


def test_an_array_keeps_its_context_alive():
    read = np.asarray(ir.Attribute.parse("dense<[1.0, 2.0]> : tensor<2xbf16>", ir.Context()))
    gc.collect()
    assert read.tolist() == [1.0, 2.0]


def test_a_resource_is_the_array_itself():
    weights = np.arange(4, dtype=np.float32)
    attribute = ir.DenseResourceElementsAttr.get_from_buffer(weights, "w", ir.Type.parse("tensor<2x2xf32>"))
    assert attribute.name == "w" and np.shares_memory(np.asarray(attribute), weights)
    assert np.asarray(attribute).tolist() == [[0, 1], [2, 3]]


@pytest.mark.parametrize("count", [2, 6, 8, 9, 100])
def test_booleans_may_be_packed(count):
    bits = np.arange(count) % 3 == 1
    packed = np.packbits(bits, bitorder="little")
    i1 = ir.IntegerType.get_signless(1)
    assert dense(packed, type=i1, shape=[count]) == dense(bits) == dense(bits.view(np.uint8), type=i1)


def test_a_byte_that_may_be_packed_bits_or_a_splat_is_refused():
    ty = ir.Type.parse("tensor<6xi1>")
    with pytest.raises(ValueError, match="packed bits or a splat"):
        dense(np.array([1], np.uint8), type=ty)
    assert str(dense(np.array([True]), type=ty)) == "dense<true> : tensor<6xi1>"


def test_a_broadcast_number_is_not_expanded():
    huge = np.broadcast_to(np.float32(2), (1 << 20, 1 << 20))
    assert str(dense(huge)) == "dense<2.000000e+00> : tensor<1048576x1048576xf32>"
    assert dense(np.asarray(dense(huge))) == dense(huge)
    words = np.broadcast_to(np.int16(0x0201), (2,))
    assert str(dense(words, type=ir.Type.parse("tensor<4xi8>"))) == "dense<[1, 2, 1, 2]> : tensor<4xi8>"
    with pytest.raises(ValueError, match="do not fit"):
        dense(words, type=ir.Type.parse("tensor<3xi16>"))


def test_a_resource_must_fill_its_type():
    resource = ir.DenseResourceElementsAttr.get_from_buffer
    with pytest.raises(ValueError, match="4 bytes of data are too few for 'tensor<2xf32>', which needs 8"):
        resource(np.zeros(1, np.float32), "short", ir.Type.parse("tensor<2xf32>"))
    assert resource(np.zeros(2, np.uint8), "packed", ir.Type.parse("tensor<4xi4>")).name == "packed"

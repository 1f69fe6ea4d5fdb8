"""What `ferrule.dialects.linalg` has beyond its description."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from .. import _native, ir
from ..extras.meta import region_op
from . import _linalg_ops_gen as _gen, _parts
from ._ods_common import MixedInt, get_op_result_or_value, split_mixed
from ._opdsl import (
    F32,
    F64,
    I32,
    I64,
    T1,
    T2,
    TV,
    BinaryFnAttrDef,
    Canonicalizer,
    ContractionOpInterface,
    ConvolutionOpInterface,
    D,
    DefinedOpCallable,
    FillOpInterface,
    IndexAttrDef,
    LinalgOpConfig,
    LinalgOpDef,
    ReduceFn,
    S,
    ScalarDef,
    T,
    TensorDef,
    TernaryFnAttrDef,
    TypeFnAttrDef,
    TypeVar,
    U,
    UnaryFnAttrDef,
    V,
    const,
    defines,
    domain,
    emit_generic_structured_op,
    implements,
    index,
    linalg_structured_op,
)
from ._parts import Operand, Operands, Where

__all__ = [
    "abs", "add", "batch_matmul", "batch_matvec", "batch_mmt4d", "batch_reduce_matmul", "batch_vecmat", "broadcast",
    "ceil", "contract", "conv_1d", "conv_1d_ncw_fcw", "conv_1d_nwc_wcf", "conv_2d", "conv_2d_nchw_fchw",
    "conv_2d_nchw_fchw_q", "conv_2d_ngchw_fgchw", "conv_2d_ngchw_gfchw", "conv_2d_ngchw_gfchw_q", "conv_2d_nhwc_fhwc",
    "conv_2d_nhwc_fhwc_q", "conv_2d_nhwc_hwcf", "conv_2d_nhwc_hwcf_q", "conv_2d_nhwgc_gfhwc", "conv_2d_nhwgc_gfhwc_q",
    "conv_3d", "conv_3d_ncdhw_fcdhw", "conv_3d_ndhwc_dhwcf", "conv_3d_ndhwc_dhwcf_q", "copy",
    "depthwise_conv_1d_ncw_cw", "depthwise_conv_1d_nwc_wc", "depthwise_conv_1d_nwc_wcm", "depthwise_conv_2d_nchw_chw",
    "depthwise_conv_2d_nhwc_hwc", "depthwise_conv_2d_nhwc_hwc_q", "depthwise_conv_2d_nhwc_hwcm",
    "depthwise_conv_2d_nhwc_hwcm_q", "depthwise_conv_3d_ncdhw_cdhw", "depthwise_conv_3d_ndhwc_dhwc",
    "depthwise_conv_3d_ndhwc_dhwcm", "div", "div_unsigned", "dot", "elementwise", "erf", "exp", "fill",
    "fill_builtin_region", "fill_rng_2d", "floor", "generic", "log", "map", "matmul", "matvec", "max", "min", "mmt4d",
    "mul", "negf", "pack", "pooling_nchw_max", "pooling_nchw_sum", "pooling_ncw_max", "pooling_ncw_sum",
    "pooling_ndhwc_max", "pooling_ndhwc_min", "pooling_ndhwc_sum", "pooling_nhwc_max", "pooling_nhwc_max_unsigned",
    "pooling_nhwc_min", "pooling_nhwc_min_unsigned", "pooling_nhwc_sum", "pooling_nwc_max",
    "pooling_nwc_max_unsigned", "pooling_nwc_min", "pooling_nwc_min_unsigned", "pooling_nwc_sum", "powf",
    "quantized_batch_matmul", "quantized_matmul", "reciprocal", "reduce", "round", "rsqrt", "select", "sqrt",
    "square", "sub", "tanh", "transpose", "unpack", "vecmat",
    "region_op",
    # OpDSL.
    "BinaryFnAttrDef", "Canonicalizer", "ContractionOpInterface", "ConvolutionOpInterface", "D", "DefinedOpCallable",
    "F32", "F64", "FillOpInterface", "I32", "I64", "IndexAttrDef", "LinalgOpConfig", "LinalgOpDef", "ReduceFn", "S",
    "ScalarDef", "T", "T1", "T2", "TV", "TensorDef", "TernaryFnAttrDef", "TypeFnAttrDef", "TypeVar", "U",
    "UnaryFnAttrDef", "V", "const", "defines", "domain", "emit_generic_structured_op", "implements", "index",
    "linalg_structured_op",
]  # fmt: skip


def fill_builtin_region(op: ir.Operation | ir.OpView) -> None:
    """Gives a named op, made through its class, the body that its operands' types call for."""
    _native._complete_op(op)


def _with_body(op: ir.OpView) -> Any:
    try:
        fill_builtin_region(op)
    except ValueError:
        op.operation.erase()
        raise
    return op


def _values(operands: Operands) -> list[ir.Value[Any]]:
    return [get_op_result_or_value(it) for it in _parts.values(operands)]


def _result_types(outputs: Sequence[ir.Value[Any]]) -> list[ir.Type]:
    return [output.type for output in outputs if isinstance(output.type, ir.RankedTensorType)]


class NamedOp(Protocol):
    """Builds a named op from its inputs, its outputs and any attributes, such as `strides` or `cast`.

    It gives the result, or for buffers the op.
    """

    def __call__(
        self, *ins: Operand, outs: Operands, loc: ir.Location | None = None, ip: Where = None, **attributes: Any
    ) -> Any: ...


def _named(class_name: str) -> NamedOp:
    def build(
        *ins: Operand, outs: Operands, loc: ir.Location | None = None, ip: Where = None, **attributes: Any
    ) -> Any:
        outputs = _values(outs)
        given = {name: value for name, value in attributes.items() if value is not None}
        if class_name == "CopyOp":
            given.setdefault("cast", _gen.TypeFn.cast_signed)
        if "indexing_maps" in given:
            given["indexing_maps"] = _maps(given["indexing_maps"], outputs[0].context)
        op = getattr(_gen, class_name)(_result_types(outputs), list(ins), outputs, **given, loc=loc, ip=ip)
        return _parts.outcome(_with_body(op))

    return build


def _maps(maps: Sequence[ir.AffineMap | ir.Attribute] | ir.Attribute, context: ir.Context) -> ir.Attribute:
    if isinstance(maps, ir.Attribute):
        return maps
    return ir.ArrayAttr.get([ir.AffineMapAttr.get(it) if isinstance(it, ir.AffineMap) else it for it in maps], context)


class _GenericOp(_gen.GenericOp):
    """`linalg.generic` with its result types worked out, and a block that a `YieldOp` must end."""

    def __init__(
        self,
        inputs: Operands,
        outputs: Operands,
        indexing_maps: Sequence[ir.AffineMap | ir.Attribute] | ir.Attribute,
        iterator_types: Sequence[Any] | ir.Attribute,
        *,
        doc: str | None = None,
        library_call: str | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        ins, outs = _values(inputs), _values(outputs)
        context = (ins + outs)[0].context
        if not isinstance(iterator_types, ir.Attribute):
            kinds = [it if isinstance(it, ir.Attribute) else _iterator_type(it, context) for it in iterator_types]
            iterator_types = ir.ArrayAttr.get(kinds, context)
        maps = _maps(indexing_maps, context)
        super().__init__(
            _result_types(outs), ins, outs, maps, iterator_types, doc=doc, library_call=library_call, loc=loc, ip=ip
        )
        arrays = ir.RankedTensorType, ir.MemRefType
        _parts.add_block(
            self, 0, [it.type.element_type if isinstance(it.type, arrays) else it.type for it in ins + outs]
        )


def _iterator_type(kind: str | int, context: ir.Context) -> ir.Attribute:
    known = {str(case): case for case in _gen.IteratorType}
    if isinstance(kind, str) and kind not in known:
        raise ValueError(f"an iterator type is 'parallel' or 'reduction', not {kind!r}")
    return ir.Attribute.parse(
        f"#linalg.iterator_type<{kind if isinstance(kind, str) else _gen.IteratorType(kind)}>", context
    )


#: A decorator, given the inputs, outputs, indexing maps and iterator types, for a function from elements to new ones.
generic: Callable[..., Any] = region_op(_GenericOp, terminator=_gen.YieldOp)
#: A decorator, given the arguments of `MapOp`, for a function whose arguments are annotated with the elements' types.
map: Callable[..., Any] = region_op(_gen.MapOp, terminator=_gen.YieldOp)
#: The same for `ReduceOp`.
reduce: Callable[..., Any] = region_op(_gen.ReduceOp, terminator=_gen.YieldOp)


def _rearranged(class_name: str, source: Operand, outs: Operands, numbers: Any, **where: Any) -> Any:
    outputs = _values(outs)
    if len(outputs) != 1:
        raise ValueError(f"expected one output, but got {len(outputs)}")
    op = getattr(_gen, class_name)(_result_types(outputs), source, outputs[0], numbers, **where)
    return _with_body(op)


def transpose(
    input: Operand,
    *,
    outs: Operands,
    permutation: Sequence[int] | ir.Attribute,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> Any:
    """A new `TransposeOp`, with its body."""
    return _rearranged("TransposeOp", input, outs, permutation, loc=loc, ip=ip)


def broadcast(
    input: Operand,
    *,
    outs: Operands,
    dimensions: Sequence[int] | ir.Attribute,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> Any:
    """A new `BroadcastOp`, with its body."""
    return _rearranged("BroadcastOp", input, outs, dimensions, loc=loc, ip=ip)


def pack(
    source: Operand,
    dest: Operand,
    inner_dims_pos: Sequence[int],
    inner_tiles: Sequence[MixedInt],
    *,
    padding_value: Operand | None = None,
    outer_dims_perm: Sequence[int] | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ir.OpResult[Any]:
    """The result of a new `PackOp`. Each of the `inner_tiles` is a number or a value."""
    dynamic, static = split_mixed(inner_tiles)
    options: dict[str, Any] = {"padding_value": padding_value, "outer_dims_perm": outer_dims_perm, "loc": loc, "ip": ip}
    return _gen.PackOp(source, dest, inner_dims_pos, dynamic, static, **options).result


def unpack(
    source: Operand,
    dest: Operand,
    inner_dims_pos: Sequence[int],
    inner_tiles: Sequence[MixedInt],
    *,
    outer_dims_perm: Sequence[int] | None = None,
    loc: ir.Location | None = None,
    ip: Where = None,
) -> ir.OpResult[Any]:
    """The result of a new `UnPackOp`."""
    dynamic, static = split_mixed(inner_tiles)
    options: dict[str, Any] = {"outer_dims_perm": outer_dims_perm, "loc": loc, "ip": ip}
    return _gen.UnPackOp(source, dest, inner_dims_pos, dynamic, static, **options).result


abs = _named("AbsOp")
add = _named("AddOp")
batch_matmul = _named("BatchMatmulOp")
batch_matvec = _named("BatchMatvecOp")
batch_mmt4d = _named("BatchMmt4DOp")
batch_reduce_matmul = _named("BatchReduceMatmulOp")
batch_vecmat = _named("BatchVecmatOp")
ceil = _named("CeilOp")
contract = _named("ContractOp")
conv_1d = _named("Conv1DOp")
conv_1d_ncw_fcw = _named("Conv1DNcwFcwOp")
conv_1d_nwc_wcf = _named("Conv1DNwcWcfOp")
conv_2d = _named("Conv2DOp")
conv_2d_nchw_fchw = _named("Conv2DNchwFchwOp")
conv_2d_nchw_fchw_q = _named("Conv2DNchwFchwQOp")
conv_2d_ngchw_fgchw = _named("Conv2DNgchwFgchwOp")
conv_2d_ngchw_gfchw = _named("Conv2DNgchwGfchwOp")
conv_2d_ngchw_gfchw_q = _named("Conv2DNgchwGfchwQOp")
conv_2d_nhwc_fhwc = _named("Conv2DNhwcFhwcOp")
conv_2d_nhwc_fhwc_q = _named("Conv2DNhwcFhwcQOp")
conv_2d_nhwc_hwcf = _named("Conv2DNhwcHwcfOp")
conv_2d_nhwc_hwcf_q = _named("Conv2DNhwcHwcfQOp")
conv_2d_nhwgc_gfhwc = _named("Conv2DNhwgcGfhwcOp")
conv_2d_nhwgc_gfhwc_q = _named("Conv2DNhwgcGfhwcQOp")
conv_3d = _named("Conv3DOp")
conv_3d_ncdhw_fcdhw = _named("Conv3DNcdhwFcdhwOp")
conv_3d_ndhwc_dhwcf = _named("Conv3DNdhwcDhwcfOp")
conv_3d_ndhwc_dhwcf_q = _named("Conv3DNdhwcDhwcfQOp")
copy = _named("CopyOp")
depthwise_conv_1d_ncw_cw = _named("DepthwiseConv1DNcwCwOp")
depthwise_conv_1d_nwc_wc = _named("DepthwiseConv1DNwcWcOp")
depthwise_conv_1d_nwc_wcm = _named("DepthwiseConv1DNwcWcmOp")
depthwise_conv_2d_nchw_chw = _named("DepthwiseConv2DNchwChwOp")
depthwise_conv_2d_nhwc_hwc = _named("DepthwiseConv2DNhwcHwcOp")
depthwise_conv_2d_nhwc_hwc_q = _named("DepthwiseConv2DNhwcHwcQOp")
depthwise_conv_2d_nhwc_hwcm = _named("DepthwiseConv2DNhwcHwcmOp")
depthwise_conv_2d_nhwc_hwcm_q = _named("DepthwiseConv2DNhwcHwcmQOp")
depthwise_conv_3d_ncdhw_cdhw = _named("DepthwiseConv3DNcdhwCdhwOp")
depthwise_conv_3d_ndhwc_dhwc = _named("DepthwiseConv3DNdhwcDhwcOp")
depthwise_conv_3d_ndhwc_dhwcm = _named("DepthwiseConv3DNdhwcDhwcmOp")
div = _named("DivOp")
div_unsigned = _named("DivUnsignedOp")
dot = _named("DotOp")
elementwise = _named("ElementwiseOp")
erf = _named("ErfOp")
exp = _named("ExpOp")
fill = _named("FillOp")
fill_rng_2d = _named("FillRng2DOp")
floor = _named("FloorOp")
log = _named("LogOp")
matmul = _named("MatmulOp")
matvec = _named("MatvecOp")
max = _named("MaxOp")
min = _named("MinOp")
mmt4d = _named("Mmt4DOp")
mul = _named("MulOp")
negf = _named("NegFOp")
pooling_nchw_max = _named("PoolingNchwMaxOp")
pooling_nchw_sum = _named("PoolingNchwSumOp")
pooling_ncw_max = _named("PoolingNcwMaxOp")
pooling_ncw_sum = _named("PoolingNcwSumOp")
pooling_ndhwc_max = _named("PoolingNdhwcMaxOp")
pooling_ndhwc_min = _named("PoolingNdhwcMinOp")
pooling_ndhwc_sum = _named("PoolingNdhwcSumOp")
pooling_nhwc_max = _named("PoolingNhwcMaxOp")
pooling_nhwc_max_unsigned = _named("PoolingNhwcMaxUnsignedOp")
pooling_nhwc_min = _named("PoolingNhwcMinOp")
pooling_nhwc_min_unsigned = _named("PoolingNhwcMinUnsignedOp")
pooling_nhwc_sum = _named("PoolingNhwcSumOp")
pooling_nwc_max = _named("PoolingNwcMaxOp")
pooling_nwc_max_unsigned = _named("PoolingNwcMaxUnsignedOp")
pooling_nwc_min = _named("PoolingNwcMinOp")
pooling_nwc_min_unsigned = _named("PoolingNwcMinUnsignedOp")
pooling_nwc_sum = _named("PoolingNwcSumOp")
powf = _named("PowFOp")
quantized_batch_matmul = _named("QuantizedBatchMatmulOp")
quantized_matmul = _named("QuantizedMatmulOp")
reciprocal = _named("ReciprocalOp")
round = _named("RoundOp")
rsqrt = _named("RsqrtOp")
select = _named("SelectOp")
sqrt = _named("SqrtOp")
square = _named("SquareOp")
sub = _named("SubOp")
tanh = _named("TanhOp")
vecmat = _named("VecmatOp")

// Generated from the description of the dialect `linalg`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `linalg`: Loop nests over whole tensors and buffers, stated as indexing maps and a scalar body.
public enum Linalg: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "linalg", types: [], attributes: [("linalg.binary_fn", BinaryFnAttr.self), ("linalg.elementwise_kind", ElementwiseKindAttr.self), ("linalg.iterator_type", IteratorTypeAttr.self), ("linalg.ternary_fn", TernaryFnAttr.self), ("linalg.type_fn", TypeFnAttr.self), ("linalg.unary_fn", UnaryFnAttr.self)], operations: [AbsOp.self, AddOp.self, BatchMatmulOp.self, BatchMatvecOp.self, BatchMmt4DOp.self, BatchReduceMatmulOp.self, BatchVecmatOp.self, BroadcastOp.self, CeilOp.self, ContractOp.self, Conv1DOp.self, Conv1DNcwFcwOp.self, Conv1DNwcWcfOp.self, Conv2DOp.self, Conv2DNchwFchwOp.self, Conv2DNchwFchwQOp.self, Conv2DNgchwFgchwOp.self, Conv2DNgchwGfchwOp.self, Conv2DNgchwGfchwQOp.self, Conv2DNhwcFhwcOp.self, Conv2DNhwcFhwcQOp.self, Conv2DNhwcHwcfOp.self, Conv2DNhwcHwcfQOp.self, Conv2DNhwgcGfhwcOp.self, Conv2DNhwgcGfhwcQOp.self, Conv3DOp.self, Conv3DNcdhwFcdhwOp.self, Conv3DNdhwcDhwcfOp.self, Conv3DNdhwcDhwcfQOp.self, CopyOp.self, DepthwiseConv1DNcwCwOp.self, DepthwiseConv1DNwcWcOp.self, DepthwiseConv1DNwcWcmOp.self, DepthwiseConv2DNchwChwOp.self, DepthwiseConv2DNhwcHwcOp.self, DepthwiseConv2DNhwcHwcQOp.self, DepthwiseConv2DNhwcHwcmOp.self, DepthwiseConv2DNhwcHwcmQOp.self, DepthwiseConv3DNcdhwCdhwOp.self, DepthwiseConv3DNdhwcDhwcOp.self, DepthwiseConv3DNdhwcDhwcmOp.self, DivOp.self, DivUnsignedOp.self, DotOp.self, ElementwiseOp.self, ErfOp.self, ExpOp.self, FillOp.self, FillRng2DOp.self, FloorOp.self, GenericOp.self, IndexOp.self, LogOp.self, MapOp.self, MatmulOp.self, MatvecOp.self, MaxOp.self, MinOp.self, Mmt4DOp.self, MulOp.self, NegFOp.self, PackOp.self, PoolingNchwMaxOp.self, PoolingNchwSumOp.self, PoolingNcwMaxOp.self, PoolingNcwSumOp.self, PoolingNdhwcMaxOp.self, PoolingNdhwcMinOp.self, PoolingNdhwcSumOp.self, PoolingNhwcMaxOp.self, PoolingNhwcMaxUnsignedOp.self, PoolingNhwcMinOp.self, PoolingNhwcMinUnsignedOp.self, PoolingNhwcSumOp.self, PoolingNwcMaxOp.self, PoolingNwcMaxUnsignedOp.self, PoolingNwcMinOp.self, PoolingNwcMinUnsignedOp.self, PoolingNwcSumOp.self, PowFOp.self, QuantizedBatchMatmulOp.self, QuantizedMatmulOp.self, ReciprocalOp.self, ReduceOp.self, RoundOp.self, RsqrtOp.self, SelectOp.self, SoftmaxOp.self, SqrtOp.self, SquareOp.self, SubOp.self, TanhOp.self, TransposeOp.self, UnPackOp.self, VecmatOp.self, WinogradFilterTransformOp.self, WinogradInputTransformOp.self, WinogradOutputTransformOp.self, YieldOp.self]) }
    /// `BinaryFn`.
    public enum BinaryFn: UInt64, DialectEnum {
        case add = 0, sub = 1, mul = 2, div = 3, divUnsigned = 4, maxSigned = 5, minSigned = 6, maxUnsigned = 7, minUnsigned = 8, powf = 9
        public static var enumName: String { "linalg.BinaryFn" }
    }
    /// `ElementwiseKind`.
    public enum ElementwiseKind: UInt64, DialectEnum {
        case exp = 0, log = 1, abs = 2, ceil = 3, floor = 4, negf = 5, reciprocal = 6, round = 7, sqrt = 8, rsqrt = 9, square = 10, tanh = 11, erf = 12, add = 13, sub = 14, mul = 15, div = 16, divUnsigned = 17, maxSigned = 18, minSigned = 19, maxUnsigned = 20, minUnsigned = 21, powf = 22, select = 23
        public static var enumName: String { "linalg.ElementwiseKind" }
    }
    /// `IteratorType`.
    public enum IteratorType: UInt64, DialectEnum {
        case parallel = 0, reduction = 1
        public static var enumName: String { "linalg.IteratorType" }
    }
    /// `TernaryFn`.
    public enum TernaryFn: UInt64, DialectEnum {
        case select = 0
        public static var enumName: String { "linalg.TernaryFn" }
    }
    /// `TypeFn`.
    public enum TypeFn: UInt64, DialectEnum {
        case castSigned = 0, castUnsigned = 1
        public static var enumName: String { "linalg.TypeFn" }
    }
    /// `UnaryFn`.
    public enum UnaryFn: UInt64, DialectEnum {
        case exp = 0, log = 1, abs = 2, ceil = 3, floor = 4, negf = 5, reciprocal = 6, round = 7, sqrt = 8, rsqrt = 9, square = 10, tanh = 11, erf = 12
        public static var enumName: String { "linalg.UnaryFn" }
    }
    /// `WinogradConv2DFmr`.
    public enum WinogradConv2DFmr: UInt64, DialectEnum {
        case f23 = 0, f43 = 1, f25 = 2
        public static var enumName: String { "linalg.WinogradConv2DFmr" }
    }
    /// `#linalg.binary_fn`: A function of two scalars.
    open class BinaryFnAttr: IRAttribute, @unchecked Sendable {
        public final var value: BinaryFn { self.read(0) ?? .add }
        public convenience init(value: BinaryFn, in context: Context) throws { try self.init(Linalg.binaryFnAttr(value: value), in: context) }
    }
    /// `#linalg.binary_fn`: A function of two scalars.
    public static func binaryFnAttr(value: BinaryFn) -> AttributeDescription { .init(kind: "linalg.binary_fn", [.init(value, .itself)]) }
    /// `#linalg.elementwise_kind`: The function that `linalg.elementwise` applies.
    open class ElementwiseKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: ElementwiseKind { self.read(0) ?? .exp }
        public convenience init(value: ElementwiseKind, in context: Context) throws { try self.init(Linalg.elementwiseKindAttr(value: value), in: context) }
    }
    /// `#linalg.elementwise_kind`: The function that `linalg.elementwise` applies.
    public static func elementwiseKindAttr(value: ElementwiseKind) -> AttributeDescription { .init(kind: "linalg.elementwise_kind", [.init(value, .itself)]) }
    /// `#linalg.iterator_type`: Whether the rounds of a loop are independent.
    open class IteratorTypeAttr: IRAttribute, @unchecked Sendable {
        public final var value: IteratorType { self.read(0) ?? .parallel }
        public convenience init(value: IteratorType, in context: Context) throws { try self.init(Linalg.iteratorTypeAttr(value: value), in: context) }
    }
    /// `#linalg.iterator_type`: Whether the rounds of a loop are independent.
    public static func iteratorTypeAttr(value: IteratorType) -> AttributeDescription { .init(kind: "linalg.iterator_type", [.init(value, .itself)]) }
    /// `#linalg.ternary_fn`: A function of three scalars.
    open class TernaryFnAttr: IRAttribute, @unchecked Sendable {
        public final var value: TernaryFn { self.read(0) ?? .select }
        public convenience init(value: TernaryFn, in context: Context) throws { try self.init(Linalg.ternaryFnAttr(value: value), in: context) }
    }
    /// `#linalg.ternary_fn`: A function of three scalars.
    public static func ternaryFnAttr(value: TernaryFn) -> AttributeDescription { .init(kind: "linalg.ternary_fn", [.init(value, .itself)]) }
    /// `#linalg.type_fn`: Whether a conversion reads integers as signed.
    open class TypeFnAttr: IRAttribute, @unchecked Sendable {
        public final var value: TypeFn { self.read(0) ?? .castSigned }
        public convenience init(value: TypeFn, in context: Context) throws { try self.init(Linalg.typeFnAttr(value: value), in: context) }
    }
    /// `#linalg.type_fn`: Whether a conversion reads integers as signed.
    public static func typeFnAttr(value: TypeFn) -> AttributeDescription { .init(kind: "linalg.type_fn", [.init(value, .itself)]) }
    /// `#linalg.unary_fn`: A function of one scalar.
    open class UnaryFnAttr: IRAttribute, @unchecked Sendable {
        public final var value: UnaryFn { self.read(0) ?? .exp }
        public convenience init(value: UnaryFn, in context: Context) throws { try self.init(Linalg.unaryFnAttr(value: value), in: context) }
    }
    /// `#linalg.unary_fn`: A function of one scalar.
    public static func unaryFnAttr(value: UnaryFn) -> AttributeDescription { .init(kind: "linalg.unary_fn", [.init(value, .itself)]) }
    /// `linalg.abs`: The absolute value of each element.
    public final class AbsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.abs" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.add`: Adds, element by element.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.add" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.batch_matmul`: A `matmul` for each index of the first dimension.
    public final class BatchMatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.batch_matmul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var cast: TypeFn? { self.read("cast") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.batch_matvec`: A `matvec` for each index of the first dimension.
    public final class BatchMatvecOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.batch_matvec" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.batch_mmt4d`: An `mmt4d` for each index of the first dimension.
    public final class BatchMmt4DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.batch_mmt4d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.batch_reduce_matmul`: Adds the products of a batch of pairs of matrices to one matrix.
    public final class BatchReduceMatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.batch_reduce_matmul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var cast: TypeFn? { self.read("cast") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.batch_vecmat`: A `vecmat` for each index of the first dimension.
    public final class BatchVecmatOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.batch_vecmat" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.broadcast`: Copies, repeating the input along new dimensions.
    public final class BroadcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.broadcast" }
        public var input: Value { self.operand(named: "input") }
        public var initOperand: Value { self.operand(named: "init") }
        public var dimensions: [Int]? { self.read("dimensions") }
        public var region: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `linalg.ceil`: Rounds each element up.
    public final class CeilOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.ceil" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.contract`: Adds the products of two inputs, summed over the loops that the output does not use.
    public final class ContractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.contract" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var cast: TypeFn? { self.read("cast") }
        public var combiner: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_1d`: A 1-D convolution with no channels.
    public final class Conv1DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_1d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_1d_ncw_fcw`: A 1-D convolution, with the input as NCW and the filter as FCW.
    public final class Conv1DNcwFcwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_1d_ncw_fcw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_1d_nwc_wcf`: A 1-D convolution, with the input as NWC and the filter as WCF.
    public final class Conv1DNwcWcfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_1d_nwc_wcf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d`: A 2-D convolution with no channels.
    public final class Conv2DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nchw_fchw`: A 2-D convolution, with the input as NCHW and the filter as FCHW.
    public final class Conv2DNchwFchwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nchw_fchw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nchw_fchw_q`: A `conv_2d_nchw_fchw` that first subtracts a zero point from each input.
    public final class Conv2DNchwFchwQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nchw_fchw_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_ngchw_fgchw`: A 2-D grouped convolution, with the input as NGCHW and the filter as FGCHW.
    public final class Conv2DNgchwFgchwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_ngchw_fgchw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_ngchw_gfchw`: A 2-D grouped convolution, with the input as NGCHW and the filter as GFCHW.
    public final class Conv2DNgchwGfchwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_ngchw_gfchw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_ngchw_gfchw_q`: A `conv_2d_ngchw_gfchw` that first subtracts a zero point from each input.
    public final class Conv2DNgchwGfchwQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_ngchw_gfchw_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwc_fhwc`: A 2-D convolution, with the input as NHWC and the filter as FHWC.
    public final class Conv2DNhwcFhwcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwc_fhwc" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwc_fhwc_q`: A `conv_2d_nhwc_fhwc` that first subtracts a zero point from each input.
    public final class Conv2DNhwcFhwcQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwc_fhwc_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwc_hwcf`: A 2-D convolution, with the input as NHWC and the filter as HWCF.
    public final class Conv2DNhwcHwcfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwc_hwcf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwc_hwcf_q`: A `conv_2d_nhwc_hwcf` that first subtracts a zero point from each input.
    public final class Conv2DNhwcHwcfQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwc_hwcf_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwgc_gfhwc`: A 2-D grouped convolution, with the input as NHWGC and the filter as GFHWC.
    public final class Conv2DNhwgcGfhwcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwgc_gfhwc" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_2d_nhwgc_gfhwc_q`: A `conv_2d_nhwgc_gfhwc` that first subtracts a zero point from each input.
    public final class Conv2DNhwgcGfhwcQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_2d_nhwgc_gfhwc_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_3d`: A 3-D convolution with no channels.
    public final class Conv3DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_3d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_3d_ncdhw_fcdhw`: A 3-D convolution, with the input as NCDHW and the filter as FCDHW.
    public final class Conv3DNcdhwFcdhwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_3d_ncdhw_fcdhw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_3d_ndhwc_dhwcf`: A 3-D convolution, with the input as NDHWC and the filter as DHWCF.
    public final class Conv3DNdhwcDhwcfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_3d_ndhwc_dhwcf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.conv_3d_ndhwc_dhwcf_q`: A `conv_3d_ndhwc_dhwcf` that first subtracts a zero point from each input.
    public final class Conv3DNdhwcDhwcfQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.conv_3d_ndhwc_dhwcf_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.copy`: Copies each element, converting it to the type of the output.
    public final class CopyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.copy" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var cast: TypeFn? { self.read("cast") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_1d_ncw_cw`: A 1-D convolution of each channel alone, with the input as NCW and the filter as CW.
    public final class DepthwiseConv1DNcwCwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_1d_ncw_cw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_1d_nwc_wc`: A 1-D convolution of each channel alone, with the input as NWC and the filter as WC.
    public final class DepthwiseConv1DNwcWcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_1d_nwc_wc" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_1d_nwc_wcm`: A 1-D convolution of each channel alone, with the input as NWC and the filter as WCM.
    public final class DepthwiseConv1DNwcWcmOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_1d_nwc_wcm" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_2d_nchw_chw`: A 2-D convolution of each channel alone, with the input as NCHW and the filter as CHW.
    public final class DepthwiseConv2DNchwChwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_2d_nchw_chw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwc`: A 2-D convolution of each channel alone, with the input as NHWC and the filter as HWC.
    public final class DepthwiseConv2DNhwcHwcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_2d_nhwc_hwc" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwc_q`: A `depthwise_conv_2d_nhwc_hwc` that first subtracts a zero point from each input.
    public final class DepthwiseConv2DNhwcHwcQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_2d_nhwc_hwc_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwcm`: A 2-D convolution of each channel alone, with the input as NHWC and the filter as HWCM.
    public final class DepthwiseConv2DNhwcHwcmOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_2d_nhwc_hwcm" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwcm_q`: A `depthwise_conv_2d_nhwc_hwcm` that first subtracts a zero point from each input.
    public final class DepthwiseConv2DNhwcHwcmQOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_2d_nhwc_hwcm_q" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_3d_ncdhw_cdhw`: A 3-D convolution of each channel alone, with the input as NCDHW and the filter as CDHW.
    public final class DepthwiseConv3DNcdhwCdhwOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_3d_ncdhw_cdhw" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_3d_ndhwc_dhwc`: A 3-D convolution of each channel alone, with the input as NDHWC and the filter as DHWC.
    public final class DepthwiseConv3DNdhwcDhwcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_3d_ndhwc_dhwc" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.depthwise_conv_3d_ndhwc_dhwcm`: A 3-D convolution of each channel alone, with the input as NDHWC and the filter as DHWCM.
    public final class DepthwiseConv3DNdhwcDhwcmOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.depthwise_conv_3d_ndhwc_dhwcm" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.div`: Divides floats or signed integers, element by element.
    public final class DivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.div" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.div_unsigned`: Divides unsigned integers, element by element.
    public final class DivUnsignedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.div_unsigned" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.dot`: Adds the inner product of two vectors to a scalar.
    public final class DotOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.dot" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.elementwise`: Applies one function element by element; `indexing_maps` may transpose or broadcast the inputs.
    public final class ElementwiseOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.elementwise" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var kind: ElementwiseKind? { self.read("kind") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.erf`: The error function of each element.
    public final class ErfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.erf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.exp`: The exponential of each element.
    public final class ExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.exp" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.fill`: Sets every element to one value.
    public final class FillOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.fill" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.fill_rng_2d`: Fills a matrix with pseudo-random numbers between two bounds, from a seed.
    public final class FillRng2DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.fill_rng_2d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.floor`: Rounds each element down.
    public final class FloorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.floor" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.generic`: Runs a body for each point of a loop nest, on the elements that the indexing maps pick.
    public final class GenericOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.generic" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var iteratorTypes: [IteratorType]? { self.read("iterator_types") }
        public var doc: String? { self.read("doc") }
        public var libraryCall: String? { self.read("library_call") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.index`: The counter of one loop of the op around it.
    public final class IndexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.index" }
        public var dim: Int? { self.read("dim") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.log`: The natural logarithm of each element.
    public final class LogOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.log" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.map`: Runs a body for each element of inputs of one shape.
    public final class MapOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.map" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var initOperand: Value { self.operand(named: "init") }
        public var mapper: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `linalg.matmul`: Adds the product of two matrices; `indexing_maps` may transpose or broadcast them.
    public final class MatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.matmul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var indexingMaps: [AffineMap]? { self.read("indexing_maps") }
        public var cast: TypeFn? { self.read("cast") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.matvec`: Adds the product of a matrix and a vector.
    public final class MatvecOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.matvec" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.max`: Takes the greater value, element by element.
    public final class MaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.min`: Takes the lesser value, element by element.
    public final class MinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.min" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.mmt4d`: Adds the product of two tiled matrices, the second of them transposed.
    public final class Mmt4DOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.mmt4d" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.mul`: Multiplies, element by element.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.mul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.negf`: Negates each element.
    public final class NegFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.negf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pack`: Cuts dimensions into tiles, which become the innermost dimensions.
    public final class PackOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pack" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var paddingValue: Value? { self.operands(named: "padding_value").first }
        public var outerDimsPerm: [Int]? { self.read("outer_dims_perm") }
        public var innerDimsPos: [Int]? { self.read("inner_dims_pos") }
        public var innerTiles: Values { self.operands(named: "inner_tiles") }
        public var staticInnerTiles: [Int]? { self.read("static_inner_tiles") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.pooling_nchw_max`: The maximum of each window of an input laid out as NCHW.
    public final class PoolingNchwMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nchw_max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nchw_sum`: The sum of each window of an input laid out as NCHW.
    public final class PoolingNchwSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nchw_sum" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_ncw_max`: The maximum of each window of an input laid out as NCW.
    public final class PoolingNcwMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_ncw_max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_ncw_sum`: The sum of each window of an input laid out as NCW.
    public final class PoolingNcwSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_ncw_sum" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_ndhwc_max`: The maximum of each window of an input laid out as NDHWC.
    public final class PoolingNdhwcMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_ndhwc_max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_ndhwc_min`: The minimum of each window of an input laid out as NDHWC.
    public final class PoolingNdhwcMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_ndhwc_min" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_ndhwc_sum`: The sum of each window of an input laid out as NDHWC.
    public final class PoolingNdhwcSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_ndhwc_sum" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nhwc_max`: The maximum of each window of an input laid out as NHWC.
    public final class PoolingNhwcMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nhwc_max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nhwc_max_unsigned`: The unsigned maximum of each window of an input laid out as NHWC.
    public final class PoolingNhwcMaxUnsignedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nhwc_max_unsigned" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nhwc_min`: The minimum of each window of an input laid out as NHWC.
    public final class PoolingNhwcMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nhwc_min" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nhwc_min_unsigned`: The unsigned minimum of each window of an input laid out as NHWC.
    public final class PoolingNhwcMinUnsignedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nhwc_min_unsigned" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nhwc_sum`: The sum of each window of an input laid out as NHWC.
    public final class PoolingNhwcSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nhwc_sum" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nwc_max`: The maximum of each window of an input laid out as NWC.
    public final class PoolingNwcMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nwc_max" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nwc_max_unsigned`: The unsigned maximum of each window of an input laid out as NWC.
    public final class PoolingNwcMaxUnsignedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nwc_max_unsigned" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nwc_min`: The minimum of each window of an input laid out as NWC.
    public final class PoolingNwcMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nwc_min" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nwc_min_unsigned`: The unsigned minimum of each window of an input laid out as NWC.
    public final class PoolingNwcMinUnsignedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nwc_min_unsigned" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.pooling_nwc_sum`: The sum of each window of an input laid out as NWC.
    public final class PoolingNwcSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.pooling_nwc_sum" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var strides: IRAttribute? { self.read("strides") }
        public var dilations: IRAttribute? { self.read("dilations") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.powf`: Raises to a power, element by element.
    public final class PowFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.powf" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.quantized_batch_matmul`: A `batch_matmul` that first subtracts a zero point from each input.
    public final class QuantizedBatchMatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.quantized_batch_matmul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.quantized_matmul`: A `matmul` that first subtracts a zero point from each input.
    public final class QuantizedMatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.quantized_matmul" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.reciprocal`: One over each element.
    public final class ReciprocalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.reciprocal" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.reduce`: Combines the elements along some dimensions.
    public final class ReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.reduce" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var inits: Values { self.operands(named: "inits") }
        public var dimensions: [Int]? { self.read("dimensions") }
        public var combiner: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `linalg.round`: Rounds each element to the nearest integer, ties away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.round" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.rsqrt`: One over the square root of each element.
    public final class RsqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.rsqrt" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.select`: Picks from one of two inputs by a condition, element by element.
    public final class SelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.select" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.softmax`: Exponentials along one dimension, scaled to add up to one.
    public final class SoftmaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.softmax" }
        public var input: Value { self.operand(named: "input") }
        public var output: Value { self.operand(named: "output") }
        public var dimension: Int? { self.read("dimension") }
        public var result: Values { self.results(named: "result") }
    }
    /// `linalg.sqrt`: The square root of each element.
    public final class SqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.sqrt" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.square`: The square of each element.
    public final class SquareOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.square" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.sub`: Subtracts, element by element.
    public final class SubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.sub" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.tanh`: The hyperbolic tangent of each element.
    public final class TanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.tanh" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.transpose`: Copies with the dimensions in another order.
    public final class TransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.transpose" }
        public var input: Value { self.operand(named: "input") }
        public var initOperand: Value { self.operand(named: "init") }
        public var permutation: [Int]? { self.read("permutation") }
        public var region: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `linalg.unpack`: Undoes `linalg.pack`, and drops its padding.
    public final class UnPackOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.unpack" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var outerDimsPerm: [Int]? { self.read("outer_dims_perm") }
        public var innerDimsPos: [Int]? { self.read("inner_dims_pos") }
        public var innerTiles: Values { self.operands(named: "inner_tiles") }
        public var staticInnerTiles: [Int]? { self.read("static_inner_tiles") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.vecmat`: Adds the product of a vector and a matrix.
    public final class VecmatOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.vecmat" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var region: Region { self.region(at: 0) }
        public var resultTensors: Values { self.results(named: "result_tensors") }
    }
    /// `linalg.winograd_filter_transform`: Takes the filter of a convolution into the Winograd domain.
    public final class WinogradFilterTransformOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.winograd_filter_transform" }
        public var filter: Value { self.operand(named: "filter") }
        public var output: Value { self.operand(named: "output") }
        public var fmr: WinogradConv2DFmr? { self.read("fmr") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.winograd_input_transform`: Cuts the input of a convolution into tiles in the Winograd domain.
    public final class WinogradInputTransformOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.winograd_input_transform" }
        public var input: Value { self.operand(named: "input") }
        public var output: Value { self.operand(named: "output") }
        public var fmr: WinogradConv2DFmr? { self.read("fmr") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.winograd_output_transform`: Takes tiles in the Winograd domain back to the output of a convolution.
    public final class WinogradOutputTransformOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.winograd_output_transform" }
        public var value: Value { self.operand(named: "value") }
        public var output: Value { self.operand(named: "output") }
        public var fmr: WinogradConv2DFmr? { self.read("fmr") }
        public var result: Value { self.result(named: "result") }
    }
    /// `linalg.yield`: Gives the new element of each output.
    public final class YieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "linalg.yield" }
        public var values: Values { self.operands(named: "values") }
    }
    /// A call for each op of `linalg`.
    public struct Calls {
        let builder: Builder
        /// `linalg.abs`: The absolute value of each element.
        @discardableResult public func abs(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AbsOp { try builder.draft("linalg.abs", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.add`: Adds, element by element.
        @discardableResult public func add(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AddOp { try builder.draft("linalg.add", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.batch_matmul`: A `matmul` for each index of the first dimension.
        @discardableResult public func batchMatmul(inputs: [Value] = [], outputs: [Value] = [], indexingMaps: [any AttributeConvertible]? = nil, cast: TypeFn? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchMatmulOp { try builder.draft("linalg.batch_matmul", .init(file, line, column)).operands(inputs).operands(outputs).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("cast", cast, .wrapped("linalg.type_fn")).results("result_tensors", resultTypes).operation() }
        /// `linalg.batch_matvec`: A `matvec` for each index of the first dimension.
        @discardableResult public func batchMatvec(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchMatvecOp { try builder.draft("linalg.batch_matvec", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.batch_mmt4d`: An `mmt4d` for each index of the first dimension.
        @discardableResult public func batchMmt4d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchMmt4DOp { try builder.draft("linalg.batch_mmt4d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.batch_reduce_matmul`: Adds the products of a batch of pairs of matrices to one matrix.
        @discardableResult public func batchReduceMatmul(inputs: [Value] = [], outputs: [Value] = [], indexingMaps: [any AttributeConvertible]? = nil, cast: TypeFn? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchReduceMatmulOp { try builder.draft("linalg.batch_reduce_matmul", .init(file, line, column)).operands(inputs).operands(outputs).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("cast", cast, .wrapped("linalg.type_fn")).results("result_tensors", resultTypes).operation() }
        /// `linalg.batch_vecmat`: A `vecmat` for each index of the first dimension.
        @discardableResult public func batchVecmat(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchVecmatOp { try builder.draft("linalg.batch_vecmat", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.broadcast`: Copies, repeating the input along new dimensions.
        @discardableResult public func broadcast(_ input: Value, _ initOperand: Value, dimensions: [Int], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BroadcastOp { try builder.draft("linalg.broadcast", .init(file, line, column)).operand(input).operand(initOperand).attribute("dimensions", dimensions, .numbers()).results("result", resultTypes).operation() }
        /// `linalg.ceil`: Rounds each element up.
        @discardableResult public func ceil(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CeilOp { try builder.draft("linalg.ceil", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.contract`: Adds the products of two inputs, summed over the loops that the output does not use.
        @discardableResult public func contract(inputs: [Value] = [], outputs: [Value] = [], indexingMaps: [any AttributeConvertible], cast: TypeFn? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ContractOp { try builder.draft("linalg.contract", .init(file, line, column)).operands(inputs).operands(outputs).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("cast", cast, .wrapped("linalg.type_fn")).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_1d`: A 1-D convolution with no channels.
        @discardableResult public func conv1d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv1DOp { try builder.draft("linalg.conv_1d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_1d_ncw_fcw`: A 1-D convolution, with the input as NCW and the filter as FCW.
        @discardableResult public func conv1dNcwFcw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv1DNcwFcwOp { try builder.draft("linalg.conv_1d_ncw_fcw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_1d_nwc_wcf`: A 1-D convolution, with the input as NWC and the filter as WCF.
        @discardableResult public func conv1dNwcWcf(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv1DNwcWcfOp { try builder.draft("linalg.conv_1d_nwc_wcf", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d`: A 2-D convolution with no channels.
        @discardableResult public func conv2d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DOp { try builder.draft("linalg.conv_2d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nchw_fchw`: A 2-D convolution, with the input as NCHW and the filter as FCHW.
        @discardableResult public func conv2dNchwFchw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNchwFchwOp { try builder.draft("linalg.conv_2d_nchw_fchw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nchw_fchw_q`: A `conv_2d_nchw_fchw` that first subtracts a zero point from each input.
        @discardableResult public func conv2dNchwFchwQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNchwFchwQOp { try builder.draft("linalg.conv_2d_nchw_fchw_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_ngchw_fgchw`: A 2-D grouped convolution, with the input as NGCHW and the filter as FGCHW.
        @discardableResult public func conv2dNgchwFgchw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNgchwFgchwOp { try builder.draft("linalg.conv_2d_ngchw_fgchw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_ngchw_gfchw`: A 2-D grouped convolution, with the input as NGCHW and the filter as GFCHW.
        @discardableResult public func conv2dNgchwGfchw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNgchwGfchwOp { try builder.draft("linalg.conv_2d_ngchw_gfchw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_ngchw_gfchw_q`: A `conv_2d_ngchw_gfchw` that first subtracts a zero point from each input.
        @discardableResult public func conv2dNgchwGfchwQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNgchwGfchwQOp { try builder.draft("linalg.conv_2d_ngchw_gfchw_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwc_fhwc`: A 2-D convolution, with the input as NHWC and the filter as FHWC.
        @discardableResult public func conv2dNhwcFhwc(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwcFhwcOp { try builder.draft("linalg.conv_2d_nhwc_fhwc", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwc_fhwc_q`: A `conv_2d_nhwc_fhwc` that first subtracts a zero point from each input.
        @discardableResult public func conv2dNhwcFhwcQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwcFhwcQOp { try builder.draft("linalg.conv_2d_nhwc_fhwc_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwc_hwcf`: A 2-D convolution, with the input as NHWC and the filter as HWCF.
        @discardableResult public func conv2dNhwcHwcf(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwcHwcfOp { try builder.draft("linalg.conv_2d_nhwc_hwcf", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwc_hwcf_q`: A `conv_2d_nhwc_hwcf` that first subtracts a zero point from each input.
        @discardableResult public func conv2dNhwcHwcfQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwcHwcfQOp { try builder.draft("linalg.conv_2d_nhwc_hwcf_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwgc_gfhwc`: A 2-D grouped convolution, with the input as NHWGC and the filter as GFHWC.
        @discardableResult public func conv2dNhwgcGfhwc(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwgcGfhwcOp { try builder.draft("linalg.conv_2d_nhwgc_gfhwc", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_2d_nhwgc_gfhwc_q`: A `conv_2d_nhwgc_gfhwc` that first subtracts a zero point from each input.
        @discardableResult public func conv2dNhwgcGfhwcQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv2DNhwgcGfhwcQOp { try builder.draft("linalg.conv_2d_nhwgc_gfhwc_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_3d`: A 3-D convolution with no channels.
        @discardableResult public func conv3d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv3DOp { try builder.draft("linalg.conv_3d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_3d_ncdhw_fcdhw`: A 3-D convolution, with the input as NCDHW and the filter as FCDHW.
        @discardableResult public func conv3dNcdhwFcdhw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv3DNcdhwFcdhwOp { try builder.draft("linalg.conv_3d_ncdhw_fcdhw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_3d_ndhwc_dhwcf`: A 3-D convolution, with the input as NDHWC and the filter as DHWCF.
        @discardableResult public func conv3dNdhwcDhwcf(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv3DNdhwcDhwcfOp { try builder.draft("linalg.conv_3d_ndhwc_dhwcf", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.conv_3d_ndhwc_dhwcf_q`: A `conv_3d_ndhwc_dhwcf` that first subtracts a zero point from each input.
        @discardableResult public func conv3dNdhwcDhwcfQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Conv3DNdhwcDhwcfQOp { try builder.draft("linalg.conv_3d_ndhwc_dhwcf_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.copy`: Copies each element, converting it to the type of the output.
        @discardableResult public func copy(inputs: [Value] = [], outputs: [Value] = [], cast: TypeFn? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CopyOp { try builder.draft("linalg.copy", .init(file, line, column)).operands(inputs).operands(outputs).attribute("cast", cast, .wrapped("linalg.type_fn")).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_1d_ncw_cw`: A 1-D convolution of each channel alone, with the input as NCW and the filter as CW.
        @discardableResult public func depthwiseConv1dNcwCw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv1DNcwCwOp { try builder.draft("linalg.depthwise_conv_1d_ncw_cw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_1d_nwc_wc`: A 1-D convolution of each channel alone, with the input as NWC and the filter as WC.
        @discardableResult public func depthwiseConv1dNwcWc(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv1DNwcWcOp { try builder.draft("linalg.depthwise_conv_1d_nwc_wc", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_1d_nwc_wcm`: A 1-D convolution of each channel alone, with the input as NWC and the filter as WCM.
        @discardableResult public func depthwiseConv1dNwcWcm(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv1DNwcWcmOp { try builder.draft("linalg.depthwise_conv_1d_nwc_wcm", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_2d_nchw_chw`: A 2-D convolution of each channel alone, with the input as NCHW and the filter as CHW.
        @discardableResult public func depthwiseConv2dNchwChw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv2DNchwChwOp { try builder.draft("linalg.depthwise_conv_2d_nchw_chw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_2d_nhwc_hwc`: A 2-D convolution of each channel alone, with the input as NHWC and the filter as HWC.
        @discardableResult public func depthwiseConv2dNhwcHwc(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv2DNhwcHwcOp { try builder.draft("linalg.depthwise_conv_2d_nhwc_hwc", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_2d_nhwc_hwc_q`: A `depthwise_conv_2d_nhwc_hwc` that first subtracts a zero point from each input.
        @discardableResult public func depthwiseConv2dNhwcHwcQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv2DNhwcHwcQOp { try builder.draft("linalg.depthwise_conv_2d_nhwc_hwc_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_2d_nhwc_hwcm`: A 2-D convolution of each channel alone, with the input as NHWC and the filter as HWCM.
        @discardableResult public func depthwiseConv2dNhwcHwcm(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv2DNhwcHwcmOp { try builder.draft("linalg.depthwise_conv_2d_nhwc_hwcm", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_2d_nhwc_hwcm_q`: A `depthwise_conv_2d_nhwc_hwcm` that first subtracts a zero point from each input.
        @discardableResult public func depthwiseConv2dNhwcHwcmQ(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv2DNhwcHwcmQOp { try builder.draft("linalg.depthwise_conv_2d_nhwc_hwcm_q", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_3d_ncdhw_cdhw`: A 3-D convolution of each channel alone, with the input as NCDHW and the filter as CDHW.
        @discardableResult public func depthwiseConv3dNcdhwCdhw(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv3DNcdhwCdhwOp { try builder.draft("linalg.depthwise_conv_3d_ncdhw_cdhw", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_3d_ndhwc_dhwc`: A 3-D convolution of each channel alone, with the input as NDHWC and the filter as DHWC.
        @discardableResult public func depthwiseConv3dNdhwcDhwc(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv3DNdhwcDhwcOp { try builder.draft("linalg.depthwise_conv_3d_ndhwc_dhwc", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.depthwise_conv_3d_ndhwc_dhwcm`: A 3-D convolution of each channel alone, with the input as NDHWC and the filter as DHWCM.
        @discardableResult public func depthwiseConv3dNdhwcDhwcm(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DepthwiseConv3DNdhwcDhwcmOp { try builder.draft("linalg.depthwise_conv_3d_ndhwc_dhwcm", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.div`: Divides floats or signed integers, element by element.
        @discardableResult public func div(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DivOp { try builder.draft("linalg.div", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.div_unsigned`: Divides unsigned integers, element by element.
        @discardableResult public func divUnsigned(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DivUnsignedOp { try builder.draft("linalg.div_unsigned", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.dot`: Adds the inner product of two vectors to a scalar.
        @discardableResult public func dot(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DotOp { try builder.draft("linalg.dot", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.elementwise`: Applies one function element by element; `indexing_maps` may transpose or broadcast the inputs.
        @discardableResult public func elementwise(inputs: [Value] = [], outputs: [Value] = [], kind: ElementwiseKind, indexingMaps: [any AttributeConvertible]? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ElementwiseOp { try builder.draft("linalg.elementwise", .init(file, line, column)).operands(inputs).operands(outputs).attribute("kind", kind, .wrapped("linalg.elementwise_kind")).attribute("indexing_maps", indexingMaps, .list(.convertible)).results("result_tensors", resultTypes).operation() }
        /// `linalg.erf`: The error function of each element.
        @discardableResult public func erf(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ErfOp { try builder.draft("linalg.erf", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.exp`: The exponential of each element.
        @discardableResult public func exp(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ExpOp { try builder.draft("linalg.exp", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.fill`: Sets every element to one value.
        @discardableResult public func fill(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FillOp { try builder.draft("linalg.fill", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.fill_rng_2d`: Fills a matrix with pseudo-random numbers between two bounds, from a seed.
        @discardableResult public func fillRng2d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FillRng2DOp { try builder.draft("linalg.fill_rng_2d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.floor`: Rounds each element down.
        @discardableResult public func floor(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FloorOp { try builder.draft("linalg.floor", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.generic`: Runs a body for each point of a loop nest, on the elements that the indexing maps pick.
        @discardableResult public func generic(inputs: [Value] = [], outputs: [Value] = [], indexingMaps: [any AttributeConvertible], iteratorTypes: [IteratorType], doc: String? = nil, libraryCall: String? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GenericOp { try builder.draft("linalg.generic", .init(file, line, column)).operands(inputs).operands(outputs).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("iterator_types", iteratorTypes, .list(.wrapped("linalg.iterator_type"))).attribute("doc", doc).attribute("library_call", libraryCall).results("result_tensors", resultTypes).operation() }
        /// `linalg.index`: The counter of one loop of the op around it.
        @discardableResult public func index(dim: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("linalg.index", .init(file, line, column)).attribute("dim", dim, .integer(.i64)).value() }
        /// `linalg.log`: The natural logarithm of each element.
        @discardableResult public func log(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> LogOp { try builder.draft("linalg.log", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.map`: Runs a body for each element of inputs of one shape.
        @discardableResult public func map(inputs: [Value] = [], initOperand: Value, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MapOp { try builder.draft("linalg.map", .init(file, line, column)).operands(inputs).operand(initOperand).results("result", resultTypes).operation() }
        /// `linalg.matmul`: Adds the product of two matrices; `indexing_maps` may transpose or broadcast them.
        @discardableResult public func matmul(inputs: [Value] = [], outputs: [Value] = [], indexingMaps: [any AttributeConvertible]? = nil, cast: TypeFn? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MatmulOp { try builder.draft("linalg.matmul", .init(file, line, column)).operands(inputs).operands(outputs).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("cast", cast, .wrapped("linalg.type_fn")).results("result_tensors", resultTypes).operation() }
        /// `linalg.matvec`: Adds the product of a matrix and a vector.
        @discardableResult public func matvec(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MatvecOp { try builder.draft("linalg.matvec", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.max`: Takes the greater value, element by element.
        @discardableResult public func max(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaxOp { try builder.draft("linalg.max", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.min`: Takes the lesser value, element by element.
        @discardableResult public func min(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MinOp { try builder.draft("linalg.min", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.mmt4d`: Adds the product of two tiled matrices, the second of them transposed.
        @discardableResult public func mmt4d(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Mmt4DOp { try builder.draft("linalg.mmt4d", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.mul`: Multiplies, element by element.
        @discardableResult public func mul(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MulOp { try builder.draft("linalg.mul", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.negf`: Negates each element.
        @discardableResult public func negf(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> NegFOp { try builder.draft("linalg.negf", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.pack`: Cuts dimensions into tiles, which become the innermost dimensions.
        @discardableResult public func pack(_ source: Value, _ dest: Value, paddingValue: Value? = nil, outerDimsPerm: [Int]? = nil, innerDimsPos: [Int], innerTiles: [Value] = [], staticInnerTiles: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("linalg.pack", .init(file, line, column)).operand(source).operand(dest).operand(paddingValue).operands(innerTiles).attribute("outer_dims_perm", outerDimsPerm, .numbers()).attribute("inner_dims_pos", innerDimsPos, .numbers()).attribute("static_inner_tiles", staticInnerTiles, .numbers()).value() }
        /// `linalg.pooling_nchw_max`: The maximum of each window of an input laid out as NCHW.
        @discardableResult public func poolingNchwMax(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNchwMaxOp { try builder.draft("linalg.pooling_nchw_max", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nchw_sum`: The sum of each window of an input laid out as NCHW.
        @discardableResult public func poolingNchwSum(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNchwSumOp { try builder.draft("linalg.pooling_nchw_sum", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_ncw_max`: The maximum of each window of an input laid out as NCW.
        @discardableResult public func poolingNcwMax(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNcwMaxOp { try builder.draft("linalg.pooling_ncw_max", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_ncw_sum`: The sum of each window of an input laid out as NCW.
        @discardableResult public func poolingNcwSum(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNcwSumOp { try builder.draft("linalg.pooling_ncw_sum", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_ndhwc_max`: The maximum of each window of an input laid out as NDHWC.
        @discardableResult public func poolingNdhwcMax(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNdhwcMaxOp { try builder.draft("linalg.pooling_ndhwc_max", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_ndhwc_min`: The minimum of each window of an input laid out as NDHWC.
        @discardableResult public func poolingNdhwcMin(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNdhwcMinOp { try builder.draft("linalg.pooling_ndhwc_min", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_ndhwc_sum`: The sum of each window of an input laid out as NDHWC.
        @discardableResult public func poolingNdhwcSum(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNdhwcSumOp { try builder.draft("linalg.pooling_ndhwc_sum", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nhwc_max`: The maximum of each window of an input laid out as NHWC.
        @discardableResult public func poolingNhwcMax(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNhwcMaxOp { try builder.draft("linalg.pooling_nhwc_max", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nhwc_max_unsigned`: The unsigned maximum of each window of an input laid out as NHWC.
        @discardableResult public func poolingNhwcMaxUnsigned(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNhwcMaxUnsignedOp { try builder.draft("linalg.pooling_nhwc_max_unsigned", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nhwc_min`: The minimum of each window of an input laid out as NHWC.
        @discardableResult public func poolingNhwcMin(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNhwcMinOp { try builder.draft("linalg.pooling_nhwc_min", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nhwc_min_unsigned`: The unsigned minimum of each window of an input laid out as NHWC.
        @discardableResult public func poolingNhwcMinUnsigned(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNhwcMinUnsignedOp { try builder.draft("linalg.pooling_nhwc_min_unsigned", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nhwc_sum`: The sum of each window of an input laid out as NHWC.
        @discardableResult public func poolingNhwcSum(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNhwcSumOp { try builder.draft("linalg.pooling_nhwc_sum", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nwc_max`: The maximum of each window of an input laid out as NWC.
        @discardableResult public func poolingNwcMax(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNwcMaxOp { try builder.draft("linalg.pooling_nwc_max", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nwc_max_unsigned`: The unsigned maximum of each window of an input laid out as NWC.
        @discardableResult public func poolingNwcMaxUnsigned(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNwcMaxUnsignedOp { try builder.draft("linalg.pooling_nwc_max_unsigned", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nwc_min`: The minimum of each window of an input laid out as NWC.
        @discardableResult public func poolingNwcMin(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNwcMinOp { try builder.draft("linalg.pooling_nwc_min", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nwc_min_unsigned`: The unsigned minimum of each window of an input laid out as NWC.
        @discardableResult public func poolingNwcMinUnsigned(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNwcMinUnsignedOp { try builder.draft("linalg.pooling_nwc_min_unsigned", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.pooling_nwc_sum`: The sum of each window of an input laid out as NWC.
        @discardableResult public func poolingNwcSum(inputs: [Value] = [], outputs: [Value] = [], strides: (any AttributeConvertible)? = nil, dilations: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PoolingNwcSumOp { try builder.draft("linalg.pooling_nwc_sum", .init(file, line, column)).operands(inputs).operands(outputs).attribute("strides", strides).attribute("dilations", dilations).results("result_tensors", resultTypes).operation() }
        /// `linalg.powf`: Raises to a power, element by element.
        @discardableResult public func powf(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PowFOp { try builder.draft("linalg.powf", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.quantized_batch_matmul`: A `batch_matmul` that first subtracts a zero point from each input.
        @discardableResult public func quantizedBatchMatmul(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> QuantizedBatchMatmulOp { try builder.draft("linalg.quantized_batch_matmul", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.quantized_matmul`: A `matmul` that first subtracts a zero point from each input.
        @discardableResult public func quantizedMatmul(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> QuantizedMatmulOp { try builder.draft("linalg.quantized_matmul", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.reciprocal`: One over each element.
        @discardableResult public func reciprocal(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReciprocalOp { try builder.draft("linalg.reciprocal", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.reduce`: Combines the elements along some dimensions.
        @discardableResult public func reduce(inputs: [Value] = [], inits: [Value] = [], dimensions: [Int], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceOp { try builder.draft("linalg.reduce", .init(file, line, column)).operands(inputs).operands(inits).attribute("dimensions", dimensions, .numbers()).results("result", resultTypes).operation() }
        /// `linalg.round`: Rounds each element to the nearest integer, ties away from zero.
        @discardableResult public func round(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> RoundOp { try builder.draft("linalg.round", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.rsqrt`: One over the square root of each element.
        @discardableResult public func rsqrt(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> RsqrtOp { try builder.draft("linalg.rsqrt", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.select`: Picks from one of two inputs by a condition, element by element.
        @discardableResult public func select(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SelectOp { try builder.draft("linalg.select", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.softmax`: Exponentials along one dimension, scaled to add up to one.
        @discardableResult public func softmax(_ input: Value, _ output: Value, dimension: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SoftmaxOp { try builder.draft("linalg.softmax", .init(file, line, column)).operand(input).operand(output).attribute("dimension", dimension, .integer(.i64)).results("result", resultTypes).operation() }
        /// `linalg.sqrt`: The square root of each element.
        @discardableResult public func sqrt(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SqrtOp { try builder.draft("linalg.sqrt", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.square`: The square of each element.
        @discardableResult public func square(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SquareOp { try builder.draft("linalg.square", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.sub`: Subtracts, element by element.
        @discardableResult public func sub(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SubOp { try builder.draft("linalg.sub", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.tanh`: The hyperbolic tangent of each element.
        @discardableResult public func tanh(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> TanhOp { try builder.draft("linalg.tanh", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.transpose`: Copies with the dimensions in another order.
        @discardableResult public func transpose(_ input: Value, _ initOperand: Value, permutation: [Int], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> TransposeOp { try builder.draft("linalg.transpose", .init(file, line, column)).operand(input).operand(initOperand).attribute("permutation", permutation, .numbers()).results("result", resultTypes).operation() }
        /// `linalg.unpack`: Undoes `linalg.pack`, and drops its padding.
        @discardableResult public func unpack(_ source: Value, _ dest: Value, outerDimsPerm: [Int]? = nil, innerDimsPos: [Int], innerTiles: [Value] = [], staticInnerTiles: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("linalg.unpack", .init(file, line, column)).operand(source).operand(dest).operands(innerTiles).attribute("outer_dims_perm", outerDimsPerm, .numbers()).attribute("inner_dims_pos", innerDimsPos, .numbers()).attribute("static_inner_tiles", staticInnerTiles, .numbers()).value() }
        /// `linalg.vecmat`: Adds the product of a vector and a matrix.
        @discardableResult public func vecmat(inputs: [Value] = [], outputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> VecmatOp { try builder.draft("linalg.vecmat", .init(file, line, column)).operands(inputs).operands(outputs).results("result_tensors", resultTypes).operation() }
        /// `linalg.winograd_filter_transform`: Takes the filter of a convolution into the Winograd domain.
        @discardableResult public func winogradFilterTransform(_ filter: Value, _ output: Value, fmr: WinogradConv2DFmr, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("linalg.winograd_filter_transform", .init(file, line, column), filter, output, attribute: builder.named("fmr", case: fmr), resultType: resultType) }
        /// `linalg.winograd_input_transform`: Cuts the input of a convolution into tiles in the Winograd domain.
        @discardableResult public func winogradInputTransform(_ input: Value, _ output: Value, fmr: WinogradConv2DFmr, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("linalg.winograd_input_transform", .init(file, line, column), input, output, attribute: builder.named("fmr", case: fmr), resultType: resultType) }
        /// `linalg.winograd_output_transform`: Takes tiles in the Winograd domain back to the output of a convolution.
        @discardableResult public func winogradOutputTransform(_ value: Value, _ output: Value, fmr: WinogradConv2DFmr, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("linalg.winograd_output_transform", .init(file, line, column), value, output, attribute: builder.named("fmr", case: fmr), resultType: resultType) }
        /// `linalg.yield`: Gives the new element of each output.
        @discardableResult public func yield(_ values: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp { try builder.draft("linalg.yield", .init(file, line, column)).operands(values).operation() }
    }
}

extension Builder {
    /// The ops of `linalg`.
    public var linalg: Linalg.Calls { .init(builder: self) }
}

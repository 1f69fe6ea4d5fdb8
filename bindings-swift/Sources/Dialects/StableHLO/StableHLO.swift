// Generated from the description of the dialect `stablehlo`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `stablehlo`: The portable tensor programs that JAX and other frameworks hand to compilers.
public enum StableHLO: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "stablehlo", types: [("stablehlo.future", FutureType.self), ("stablehlo.token", TokenType.self)], attributes: [("stablehlo.axis_ref", AxisRefAttr.self), ("stablehlo.bounds", TypeExtensions.self), ("stablehlo.channel_handle", ChannelHandle.self), ("stablehlo.comparison_direction", ComparisonDirectionAttr.self), ("stablehlo.comparison_type", ComparisonTypeAttr.self), ("stablehlo.conv", ConvDimensionNumbers.self), ("stablehlo.dot", DotDimensionNumbers.self), ("stablehlo.dot_algorithm", DotAlgorithm.self), ("stablehlo.fft_type", FftTypeAttr.self), ("stablehlo.gather", GatherDimensionNumbers.self), ("stablehlo.mesh", MeshAttr.self), ("stablehlo.mesh_axis", MeshAxisAttr.self), ("stablehlo.output_operand_alias", OutputOperandAlias.self), ("stablehlo.precision", PrecisionAttr.self), ("stablehlo.replica_group_mesh_axes", ReplicaGroupMeshAxesAttr.self), ("stablehlo.result_accuracy", ResultAccuracyAttr.self), ("stablehlo.result_accuracy_mode", ResultAccuracyModeAttr.self), ("stablehlo.rng_algorithm", RngAlgorithmAttr.self), ("stablehlo.rng_distribution", RngDistributionAttr.self), ("stablehlo.scatter", ScatterDimensionNumbers.self), ("stablehlo.sub_axis_info", SubAxisInfoAttr.self), ("stablehlo.transpose", TransposeAttr.self)], operations: [AbsOp.self, AddOp.self, AfterAllOp.self, AllGatherOp.self, AllReduceOp.self, AllToAllOp.self, AndOp.self, AsyncDoneOp.self, AsyncStartOp.self, Atan2Op.self, BatchNormGradOp.self, BatchNormInferenceOp.self, BatchNormTrainingOp.self, BitcastConvertOp.self, BroadcastOp.self, BroadcastInDimOp.self, CaseOp.self, CbrtOp.self, CeilOp.self, CholeskyOp.self, ClampOp.self, CollectiveBroadcastOp.self, CollectivePermuteOp.self, CollectiveReduceOp.self, CompareOp.self, ComplexOp.self, CompositeOp.self, ConcatenateOp.self, ConstantOp.self, ConvertOp.self, ConvolutionOp.self, CosineOp.self, ClzOp.self, CreateTokenOp.self, CrossReplicaSumOp.self, CustomCallOp.self, DivOp.self, DotOp.self, DotGeneralOp.self, DynamicBroadcastInDimOp.self, DynamicConvOp.self, DynamicGatherOp.self, DynamicIotaOp.self, DynamicPadOp.self, DynamicReshapeOp.self, DynamicSliceOp.self, DynamicUpdateSliceOp.self, EinsumOp.self, Exp2Op.self, ExpOp.self, Expm1Op.self, FftOp.self, FloorOp.self, FmaOp.self, GatherOp.self, GetDimensionSizeOp.self, GetTupleElementOp.self, IfOp.self, ImagOp.self, InfeedOp.self, IotaOp.self, IsFiniteOp.self, LogOp.self, Log2Op.self, Log1pOp.self, LogisticOp.self, MapOp.self, MaxOp.self, MinOp.self, MulOp.self, NegOp.self, NotOp.self, OptimizationBarrierOp.self, OrOp.self, OutfeedOp.self, PadOp.self, PartitionIdOp.self, PopulationCountOp.self, PowOp.self, RealOp.self, RealDynamicSliceOp.self, RecvOp.self, ReduceOp.self, ReducePrecisionOp.self, ReduceScatterOp.self, ReduceWindowOp.self, RemOp.self, ReplicaIdOp.self, ReshapeOp.self, ReturnOp.self, ReverseOp.self, RngOp.self, RngBitGeneratorOp.self, RoundOp.self, RoundNearestEvenOp.self, RsqrtOp.self, ScatterOp.self, SelectOp.self, SelectAndScatterOp.self, SendOp.self, SetDimensionSizeOp.self, ShiftLeftOp.self, ShiftRightArithmeticOp.self, ShiftRightLogicalOp.self, SignOp.self, SineOp.self, SliceOp.self, SortOp.self, SqrtOp.self, SubtractOp.self, TanOp.self, TanhOp.self, TorchIndexSelectOp.self, TransposeOp.self, TriangularSolveOp.self, TupleOp.self, UnaryEinsumOp.self, UniformDequantizeOp.self, UniformQuantizeOp.self, WhileOp.self, XorOp.self]) }
    /// `ComparisonDirection`.
    public enum ComparisonDirection: UInt64, DialectEnum {
        case eq = 0, ne = 1, ge = 2, gt = 3, le = 4, lt = 5
        public static var enumName: String { "stablehlo.ComparisonDirection" }
    }
    /// `ComparisonType`.
    public enum ComparisonType: UInt64, DialectEnum {
        case notype = 0, float = 1, totalorder = 2, signed = 3, unsigned = 4, weakorder = 5
        public static var enumName: String { "stablehlo.ComparisonType" }
    }
    /// `FftType`.
    public enum FftType: UInt64, DialectEnum {
        case fft = 0, ifft = 1, rfft = 2, irfft = 3
        public static var enumName: String { "stablehlo.FftType" }
    }
    /// `Precision`.
    public enum Precision: UInt64, DialectEnum {
        case `default` = 0, high = 1, highest = 2
        public static var enumName: String { "stablehlo.Precision" }
    }
    /// `ResultAccuracyMode`.
    public enum ResultAccuracyMode: UInt64, DialectEnum {
        case `default` = 0, highest = 1, tolerance = 2
        public static var enumName: String { "stablehlo.ResultAccuracyMode" }
    }
    /// `RngAlgorithm`.
    public enum RngAlgorithm: UInt64, DialectEnum {
        case `default` = 0, threeFry = 1, philox = 2
        public static var enumName: String { "stablehlo.RngAlgorithm" }
    }
    /// `RngDistribution`.
    public enum RngDistribution: UInt64, DialectEnum {
        case uniform = 1, normal = 2
        public static var enumName: String { "stablehlo.RngDistribution" }
    }
    /// `Transpose`.
    public enum Transpose: UInt64, DialectEnum {
        case transposeInvalid = 0, noTranspose = 1, transpose = 2, adjoint = 3
        public static var enumName: String { "stablehlo.Transpose" }
    }
    /// `!stablehlo.future`: The tensors that an asynchronous op will give.
    open class FutureType: IRType, @unchecked Sendable {
        public final var types: [IRType] { self.read(0) ?? [] }
        public convenience init(types: [any TypeConvertible], in context: Context) throws { try self.init(StableHLO.futureType(types: types), in: context) }
    }
    /// `!stablehlo.future`: The tensors that an asynchronous op will give.
    public static func futureType(types: [any TypeConvertible]) -> TypeDescription { .init(kind: "stablehlo.future", [.init(types, .list(.type))]) }
    /// `!stablehlo.token`: Orders the ops that have effects.
    open class TokenType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(StableHLO.tokenType(), in: context) }
    }
    /// `!stablehlo.token`: Orders the ops that have effects.
    public static func tokenType() -> TypeDescription { .init(kind: "stablehlo.token", []) }
    /// `#stablehlo.axis_ref`: A mesh axis, or a factor of one.
    open class AxisRefAttr: IRAttribute, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var subAxisInfo: SubAxisInfoAttr? { self.read(1) }
        public convenience init(name: String, subAxisInfo: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(StableHLO.axisRefAttr(name: name, subAxisInfo: subAxisInfo), in: context) }
    }
    /// `#stablehlo.axis_ref`: A mesh axis, or a factor of one.
    public static func axisRefAttr(name: String, subAxisInfo: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "stablehlo.axis_ref", [.init(name, .itself), .init(subAxisInfo, .convertible)]) }
    /// `#stablehlo.bounds`: The encoding of a tensor type that limits its dynamic sizes.
    open class TypeExtensions: IRAttribute, @unchecked Sendable {
        public final var bounds: [Int] { self.read(0) ?? [] }
        public convenience init(bounds: [Int], in context: Context) throws { try self.init(StableHLO.typeExtensions(bounds: bounds), in: context) }
    }
    /// `#stablehlo.bounds`: The encoding of a tensor type that limits its dynamic sizes.
    public static func typeExtensions(bounds: [Int]) -> AttributeDescription { .init(kind: "stablehlo.bounds", [.init(bounds, .numbers())]) }
    /// `#stablehlo.channel_handle`: A channel between processes, and its sort.
    open class ChannelHandle: IRAttribute, @unchecked Sendable {
        public final var handle: Int { self.read(0) ?? .init() }
        public final var typeParameter: Int { self.read(1) ?? .init() }
        public convenience init(handle: Int, type: Int, in context: Context) throws { try self.init(StableHLO.channelHandle(handle: handle, type: type), in: context) }
    }
    /// `#stablehlo.channel_handle`: A channel between processes, and its sort.
    public static func channelHandle(handle: Int, type: Int) -> AttributeDescription { .init(kind: "stablehlo.channel_handle", [.init(handle, .integer(.i64)), .init(type, .integer(.i64))]) }
    /// `#stablehlo.comparison_direction`: Which relation a comparison tests.
    open class ComparisonDirectionAttr: IRAttribute, @unchecked Sendable {
        public final var value: ComparisonDirection { self.read(0) ?? .eq }
        public convenience init(value: ComparisonDirection, in context: Context) throws { try self.init(StableHLO.comparisonDirectionAttr(value: value), in: context) }
    }
    /// `#stablehlo.comparison_direction`: Which relation a comparison tests.
    public static func comparisonDirectionAttr(value: ComparisonDirection) -> AttributeDescription { .init(kind: "stablehlo.comparison_direction", [.init(value, .itself)]) }
    /// `#stablehlo.comparison_type`: Which order a comparison uses.
    open class ComparisonTypeAttr: IRAttribute, @unchecked Sendable {
        public final var value: ComparisonType { self.read(0) ?? .notype }
        public convenience init(value: ComparisonType, in context: Context) throws { try self.init(StableHLO.comparisonTypeAttr(value: value), in: context) }
    }
    /// `#stablehlo.comparison_type`: Which order a comparison uses.
    public static func comparisonTypeAttr(value: ComparisonType) -> AttributeDescription { .init(kind: "stablehlo.comparison_type", [.init(value, .itself)]) }
    /// `#stablehlo.conv`: The role of each dimension of a convolution's input, kernel and output.
    open class ConvDimensionNumbers: IRAttribute, @unchecked Sendable {
        public final var inputBatchDimension: Int { self.read(0) ?? .init() }
        public final var inputFeatureDimension: Int { self.read(1) ?? .init() }
        public final var inputSpatialDimensions: [Int] { self.read(2) ?? [] }
        public final var kernelInputFeatureDimension: Int { self.read(3) ?? .init() }
        public final var kernelOutputFeatureDimension: Int { self.read(4) ?? .init() }
        public final var kernelSpatialDimensions: [Int] { self.read(5) ?? [] }
        public final var outputBatchDimension: Int { self.read(6) ?? .init() }
        public final var outputFeatureDimension: Int { self.read(7) ?? .init() }
        public final var outputSpatialDimensions: [Int] { self.read(8) ?? [] }
        public convenience init(inputBatchDimension: Int, inputFeatureDimension: Int, inputSpatialDimensions: [Int], kernelInputFeatureDimension: Int, kernelOutputFeatureDimension: Int, kernelSpatialDimensions: [Int], outputBatchDimension: Int, outputFeatureDimension: Int, outputSpatialDimensions: [Int], in context: Context) throws { try self.init(StableHLO.convDimensionNumbers(inputBatchDimension: inputBatchDimension, inputFeatureDimension: inputFeatureDimension, inputSpatialDimensions: inputSpatialDimensions, kernelInputFeatureDimension: kernelInputFeatureDimension, kernelOutputFeatureDimension: kernelOutputFeatureDimension, kernelSpatialDimensions: kernelSpatialDimensions, outputBatchDimension: outputBatchDimension, outputFeatureDimension: outputFeatureDimension, outputSpatialDimensions: outputSpatialDimensions), in: context) }
    }
    /// `#stablehlo.conv`: The role of each dimension of a convolution's input, kernel and output.
    public static func convDimensionNumbers(inputBatchDimension: Int, inputFeatureDimension: Int, inputSpatialDimensions: [Int], kernelInputFeatureDimension: Int, kernelOutputFeatureDimension: Int, kernelSpatialDimensions: [Int], outputBatchDimension: Int, outputFeatureDimension: Int, outputSpatialDimensions: [Int]) -> AttributeDescription { .init(kind: "stablehlo.conv", [.init(inputBatchDimension, .integer(.i64)), .init(inputFeatureDimension, .integer(.i64)), .init(inputSpatialDimensions, .numbers()), .init(kernelInputFeatureDimension, .integer(.i64)), .init(kernelOutputFeatureDimension, .integer(.i64)), .init(kernelSpatialDimensions, .numbers()), .init(outputBatchDimension, .integer(.i64)), .init(outputFeatureDimension, .integer(.i64)), .init(outputSpatialDimensions, .numbers())]) }
    /// `#stablehlo.dot`: The dimensions that a product pairs up and those that it sums over.
    open class DotDimensionNumbers: IRAttribute, @unchecked Sendable {
        public final var lhsBatchingDimensions: [Int] { self.read(0) ?? [] }
        public final var rhsBatchingDimensions: [Int] { self.read(1) ?? [] }
        public final var lhsContractingDimensions: [Int] { self.read(2) ?? [] }
        public final var rhsContractingDimensions: [Int] { self.read(3) ?? [] }
        public convenience init(lhsBatchingDimensions: [Int]? = nil, rhsBatchingDimensions: [Int]? = nil, lhsContractingDimensions: [Int]? = nil, rhsContractingDimensions: [Int]? = nil, in context: Context) throws { try self.init(StableHLO.dotDimensionNumbers(lhsBatchingDimensions: lhsBatchingDimensions, rhsBatchingDimensions: rhsBatchingDimensions, lhsContractingDimensions: lhsContractingDimensions, rhsContractingDimensions: rhsContractingDimensions), in: context) }
    }
    /// `#stablehlo.dot`: The dimensions that a product pairs up and those that it sums over.
    public static func dotDimensionNumbers(lhsBatchingDimensions: [Int]? = nil, rhsBatchingDimensions: [Int]? = nil, lhsContractingDimensions: [Int]? = nil, rhsContractingDimensions: [Int]? = nil) -> AttributeDescription { .init(kind: "stablehlo.dot", [.init(lhsBatchingDimensions, .numbers()), .init(rhsBatchingDimensions, .numbers()), .init(lhsContractingDimensions, .numbers()), .init(rhsContractingDimensions, .numbers())]) }
    /// `#stablehlo.dot_algorithm`: The number formats and steps by which a product is computed.
    open class DotAlgorithm: IRAttribute, @unchecked Sendable {
        public final var lhsPrecisionType: IRType { self.read(0) ?? context.invalidType }
        public final var rhsPrecisionType: IRType { self.read(1) ?? context.invalidType }
        public final var accumulationType: IRType { self.read(2) ?? context.invalidType }
        public final var lhsComponentCount: Int { self.read(3) ?? .init() }
        public final var rhsComponentCount: Int { self.read(4) ?? .init() }
        public final var numPrimitiveOperations: Int { self.read(5) ?? .init() }
        public final var allowImpreciseAccumulation: Bool { self.read(6) ?? .init() }
        public convenience init(lhsPrecisionType: any TypeConvertible, rhsPrecisionType: any TypeConvertible, accumulationType: any TypeConvertible, lhsComponentCount: Int, rhsComponentCount: Int, numPrimitiveOperations: Int, allowImpreciseAccumulation: Bool, in context: Context) throws { try self.init(StableHLO.dotAlgorithm(lhsPrecisionType: lhsPrecisionType, rhsPrecisionType: rhsPrecisionType, accumulationType: accumulationType, lhsComponentCount: lhsComponentCount, rhsComponentCount: rhsComponentCount, numPrimitiveOperations: numPrimitiveOperations, allowImpreciseAccumulation: allowImpreciseAccumulation), in: context) }
    }
    /// `#stablehlo.dot_algorithm`: The number formats and steps by which a product is computed.
    public static func dotAlgorithm(lhsPrecisionType: any TypeConvertible, rhsPrecisionType: any TypeConvertible, accumulationType: any TypeConvertible, lhsComponentCount: Int, rhsComponentCount: Int, numPrimitiveOperations: Int, allowImpreciseAccumulation: Bool) -> AttributeDescription { .init(kind: "stablehlo.dot_algorithm", [.init(lhsPrecisionType, .type), .init(rhsPrecisionType, .type), .init(accumulationType, .type), .init(lhsComponentCount, .integer(.i64)), .init(rhsComponentCount, .integer(.i64)), .init(numPrimitiveOperations, .integer(.i64)), .init(allowImpreciseAccumulation, .itself)]) }
    /// `#stablehlo.fft_type`: Which Fourier transform.
    open class FftTypeAttr: IRAttribute, @unchecked Sendable {
        public final var value: FftType { self.read(0) ?? .fft }
        public convenience init(value: FftType, in context: Context) throws { try self.init(StableHLO.fftTypeAttr(value: value), in: context) }
    }
    /// `#stablehlo.fft_type`: Which Fourier transform.
    public static func fftTypeAttr(value: FftType) -> AttributeDescription { .init(kind: "stablehlo.fft_type", [.init(value, .itself)]) }
    /// `#stablehlo.gather`: How a gather's indices and slices map to dimensions.
    open class GatherDimensionNumbers: IRAttribute, @unchecked Sendable {
        public final var offsetDims: [Int] { self.read(0) ?? [] }
        public final var collapsedSliceDims: [Int] { self.read(1) ?? [] }
        public final var operandBatchingDims: [Int] { self.read(2) ?? [] }
        public final var startIndicesBatchingDims: [Int] { self.read(3) ?? [] }
        public final var startIndexMap: [Int] { self.read(4) ?? [] }
        public final var indexVectorDim: Int { self.read(5) ?? .init() }
        public convenience init(offsetDims: [Int]? = nil, collapsedSliceDims: [Int]? = nil, operandBatchingDims: [Int]? = nil, startIndicesBatchingDims: [Int]? = nil, startIndexMap: [Int]? = nil, indexVectorDim: Int? = nil, in context: Context) throws { try self.init(StableHLO.gatherDimensionNumbers(offsetDims: offsetDims, collapsedSliceDims: collapsedSliceDims, operandBatchingDims: operandBatchingDims, startIndicesBatchingDims: startIndicesBatchingDims, startIndexMap: startIndexMap, indexVectorDim: indexVectorDim), in: context) }
    }
    /// `#stablehlo.gather`: How a gather's indices and slices map to dimensions.
    public static func gatherDimensionNumbers(offsetDims: [Int]? = nil, collapsedSliceDims: [Int]? = nil, operandBatchingDims: [Int]? = nil, startIndicesBatchingDims: [Int]? = nil, startIndexMap: [Int]? = nil, indexVectorDim: Int? = nil) -> AttributeDescription { .init(kind: "stablehlo.gather", [.init(offsetDims, .numbers()), .init(collapsedSliceDims, .numbers()), .init(operandBatchingDims, .numbers()), .init(startIndicesBatchingDims, .numbers()), .init(startIndexMap, .numbers()), .init(indexVectorDim, .integer(.i64))]) }
    /// `#stablehlo.mesh`: Devices arranged along named axes.
    open class MeshAttr: IRAttribute, @unchecked Sendable {
        public final var axes: [MeshAxisAttr] { self.read(0) ?? [] }
        public final var deviceIds: IRAttribute? { self.read(1) }
        public convenience init(axes: [any AttributeConvertible], deviceIds: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(StableHLO.meshAttr(axes: axes, deviceIds: deviceIds), in: context) }
    }
    /// `#stablehlo.mesh`: Devices arranged along named axes.
    public static func meshAttr(axes: [any AttributeConvertible], deviceIds: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "stablehlo.mesh", [.init(axes, .list(.convertible)), .init(deviceIds, .convertible)]) }
    /// `#stablehlo.mesh_axis`: A named axis of a mesh of devices.
    open class MeshAxisAttr: IRAttribute, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var size: Int { self.read(1) ?? .init() }
        public convenience init(name: String, size: Int, in context: Context) throws { try self.init(StableHLO.meshAxisAttr(name: name, size: size), in: context) }
    }
    /// `#stablehlo.mesh_axis`: A named axis of a mesh of devices.
    public static func meshAxisAttr(name: String, size: Int) -> AttributeDescription { .init(kind: "stablehlo.mesh_axis", [.init(name, .itself), .init(size, .integer(.i64))]) }
    /// `#stablehlo.output_operand_alias`: A part of a custom call's results that shares memory with a part of an operand.
    open class OutputOperandAlias: IRAttribute, @unchecked Sendable {
        public final var outputTupleIndices: [Int] { self.read(0) ?? [] }
        public final var operandIndex: Int { self.read(1) ?? .init() }
        public final var operandTupleIndices: [Int] { self.read(2) ?? [] }
        public convenience init(outputTupleIndices: [Int], operandIndex: Int, operandTupleIndices: [Int], in context: Context) throws { try self.init(StableHLO.outputOperandAlias(outputTupleIndices: outputTupleIndices, operandIndex: operandIndex, operandTupleIndices: operandTupleIndices), in: context) }
    }
    /// `#stablehlo.output_operand_alias`: A part of a custom call's results that shares memory with a part of an operand.
    public static func outputOperandAlias(outputTupleIndices: [Int], operandIndex: Int, operandTupleIndices: [Int]) -> AttributeDescription { .init(kind: "stablehlo.output_operand_alias", [.init(outputTupleIndices, .numbers()), .init(operandIndex, .integer(.i64)), .init(operandTupleIndices, .numbers())]) }
    /// `#stablehlo.precision`: How exactly an operand of a product is used.
    open class PrecisionAttr: IRAttribute, @unchecked Sendable {
        public final var value: Precision { self.read(0) ?? .`default` }
        public convenience init(value: Precision, in context: Context) throws { try self.init(StableHLO.precisionAttr(value: value), in: context) }
    }
    /// `#stablehlo.precision`: How exactly an operand of a product is used.
    public static func precisionAttr(value: Precision) -> AttributeDescription { .init(kind: "stablehlo.precision", [.init(value, .itself)]) }
    /// `#stablehlo.replica_group_mesh_axes`: Groups of processes that differ only along some axes of a mesh.
    open class ReplicaGroupMeshAxesAttr: IRAttribute, @unchecked Sendable {
        public final var mesh: IRAttribute { self.read(0) ?? context.invalidAttribute() }
        public final var axes: [IRAttribute] { self.read(1) ?? [] }
        public convenience init(mesh: any AttributeConvertible, axes: [any AttributeConvertible], in context: Context) throws { try self.init(StableHLO.replicaGroupMeshAxesAttr(mesh: mesh, axes: axes), in: context) }
    }
    /// `#stablehlo.replica_group_mesh_axes`: Groups of processes that differ only along some axes of a mesh.
    public static func replicaGroupMeshAxesAttr(mesh: any AttributeConvertible, axes: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "stablehlo.replica_group_mesh_axes", [.init(mesh, .convertible), .init(axes, .list(.convertible))]) }
    /// `#stablehlo.result_accuracy`: How close to exact a result must be.
    open class ResultAccuracyAttr: IRAttribute, @unchecked Sendable {
        public final var atol: Double { self.read(0) ?? .init() }
        public final var rtol: Double { self.read(1) ?? .init() }
        public final var ulps: Int { self.read(2) ?? .init() }
        public final var mode: ResultAccuracyMode { self.read(3) ?? .`default` }
        public convenience init(atol: Double? = nil, rtol: Double? = nil, ulps: Int? = nil, mode: ResultAccuracyMode, in context: Context) throws { try self.init(StableHLO.resultAccuracyAttr(atol: atol, rtol: rtol, ulps: ulps, mode: mode), in: context) }
    }
    /// `#stablehlo.result_accuracy`: How close to exact a result must be.
    public static func resultAccuracyAttr(atol: Double? = nil, rtol: Double? = nil, ulps: Int? = nil, mode: ResultAccuracyMode) -> AttributeDescription { .init(kind: "stablehlo.result_accuracy", [.init(atol, .float(.f64)), .init(rtol, .float(.f64)), .init(ulps, .integer(.i64)), .init(mode, .wrapped("stablehlo.result_accuracy_mode"))]) }
    /// `#stablehlo.result_accuracy_mode`: How the accuracy of a result is given.
    open class ResultAccuracyModeAttr: IRAttribute, @unchecked Sendable {
        public final var value: ResultAccuracyMode { self.read(0) ?? .`default` }
        public convenience init(value: ResultAccuracyMode, in context: Context) throws { try self.init(StableHLO.resultAccuracyModeAttr(value: value), in: context) }
    }
    /// `#stablehlo.result_accuracy_mode`: How the accuracy of a result is given.
    public static func resultAccuracyModeAttr(value: ResultAccuracyMode) -> AttributeDescription { .init(kind: "stablehlo.result_accuracy_mode", [.init(value, .itself)]) }
    /// `#stablehlo.rng_algorithm`: Which generator makes random bits.
    open class RngAlgorithmAttr: IRAttribute, @unchecked Sendable {
        public final var value: RngAlgorithm { self.read(0) ?? .`default` }
        public convenience init(value: RngAlgorithm, in context: Context) throws { try self.init(StableHLO.rngAlgorithmAttr(value: value), in: context) }
    }
    /// `#stablehlo.rng_algorithm`: Which generator makes random bits.
    public static func rngAlgorithmAttr(value: RngAlgorithm) -> AttributeDescription { .init(kind: "stablehlo.rng_algorithm", [.init(value, .itself)]) }
    /// `#stablehlo.rng_distribution`: How random numbers are distributed.
    open class RngDistributionAttr: IRAttribute, @unchecked Sendable {
        public final var value: RngDistribution { self.read(0) ?? .uniform }
        public convenience init(value: RngDistribution, in context: Context) throws { try self.init(StableHLO.rngDistributionAttr(value: value), in: context) }
    }
    /// `#stablehlo.rng_distribution`: How random numbers are distributed.
    public static func rngDistributionAttr(value: RngDistribution) -> AttributeDescription { .init(kind: "stablehlo.rng_distribution", [.init(value, .itself)]) }
    /// `#stablehlo.scatter`: How a scatter's indices and updates map to dimensions.
    open class ScatterDimensionNumbers: IRAttribute, @unchecked Sendable {
        public final var updateWindowDims: [Int] { self.read(0) ?? [] }
        public final var insertedWindowDims: [Int] { self.read(1) ?? [] }
        public final var inputBatchingDims: [Int] { self.read(2) ?? [] }
        public final var scatterIndicesBatchingDims: [Int] { self.read(3) ?? [] }
        public final var scatterDimsToOperandDims: [Int] { self.read(4) ?? [] }
        public final var indexVectorDim: Int { self.read(5) ?? .init() }
        public convenience init(updateWindowDims: [Int]? = nil, insertedWindowDims: [Int]? = nil, inputBatchingDims: [Int]? = nil, scatterIndicesBatchingDims: [Int]? = nil, scatterDimsToOperandDims: [Int]? = nil, indexVectorDim: Int? = nil, in context: Context) throws { try self.init(StableHLO.scatterDimensionNumbers(updateWindowDims: updateWindowDims, insertedWindowDims: insertedWindowDims, inputBatchingDims: inputBatchingDims, scatterIndicesBatchingDims: scatterIndicesBatchingDims, scatterDimsToOperandDims: scatterDimsToOperandDims, indexVectorDim: indexVectorDim), in: context) }
    }
    /// `#stablehlo.scatter`: How a scatter's indices and updates map to dimensions.
    public static func scatterDimensionNumbers(updateWindowDims: [Int]? = nil, insertedWindowDims: [Int]? = nil, inputBatchingDims: [Int]? = nil, scatterIndicesBatchingDims: [Int]? = nil, scatterDimsToOperandDims: [Int]? = nil, indexVectorDim: Int? = nil) -> AttributeDescription { .init(kind: "stablehlo.scatter", [.init(updateWindowDims, .numbers()), .init(insertedWindowDims, .numbers()), .init(inputBatchingDims, .numbers()), .init(scatterIndicesBatchingDims, .numbers()), .init(scatterDimsToOperandDims, .numbers()), .init(indexVectorDim, .integer(.i64))]) }
    /// `#stablehlo.sub_axis_info`: A factor of a mesh axis, after the factors that make up `pre_size`.
    open class SubAxisInfoAttr: IRAttribute, @unchecked Sendable {
        public final var preSize: Int { self.read(0) ?? .init() }
        public final var size: Int { self.read(1) ?? .init() }
        public convenience init(preSize: Int, size: Int, in context: Context) throws { try self.init(StableHLO.subAxisInfoAttr(preSize: preSize, size: size), in: context) }
    }
    /// `#stablehlo.sub_axis_info`: A factor of a mesh axis, after the factors that make up `pre_size`.
    public static func subAxisInfoAttr(preSize: Int, size: Int) -> AttributeDescription { .init(kind: "stablehlo.sub_axis_info", [.init(preSize, .integer(.i64)), .init(size, .integer(.i64))]) }
    /// `#stablehlo.transpose`: What is done to a triangular matrix before solving.
    open class TransposeAttr: IRAttribute, @unchecked Sendable {
        public final var value: Transpose { self.read(0) ?? .transposeInvalid }
        public convenience init(value: Transpose, in context: Context) throws { try self.init(StableHLO.transposeAttr(value: value), in: context) }
    }
    /// `#stablehlo.transpose`: What is done to a triangular matrix before solving.
    public static func transposeAttr(value: Transpose) -> AttributeDescription { .init(kind: "stablehlo.transpose", [.init(value, .itself)]) }
    /// `stablehlo.abs`: Magnitude.
    public final class AbsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.abs" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.add`: Sum; for booleans, or.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.after_all`: A token that comes after all of some others.
    public final class AfterAllOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.after_all" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.all_gather`: Joins the tensors of a group of processes, and gives each the whole.
    public final class AllGatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.all_gather" }
        public var allGatherDim: Int? { self.read("all_gather_dim") }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var useGlobalDeviceIds: Bool { self.inherent("use_global_device_ids") != nil }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.all_reduce`: Combines the tensors of a group of processes, and gives each the outcome.
    public final class AllReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.all_reduce" }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var useGlobalDeviceIds: Bool { self.inherent("use_global_device_ids") != nil }
        public var computation: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.all_to_all`: Splits tensors among a group of processes, each of which joins the parts that it gets.
    public final class AllToAllOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.all_to_all" }
        public var splitDimension: Int? { self.read("split_dimension") }
        public var concatDimension: Int? { self.read("concat_dimension") }
        public var splitCount: Int? { self.read("split_count") }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.and`: Bitwise and.
    public final class AndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.and" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.async_done`: Waits for what `async_start` began.
    public final class AsyncDoneOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.async_done" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.async_start`: Starts the collective or slice in its region, and does not wait.
    public final class AsyncStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.async_start" }
        public var body: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.atan2`: The angle of the point (`rhs`, `lhs`).
    public final class Atan2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.atan2" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.batch_norm_grad`: The gradients of `batch_norm_training`.
    public final class BatchNormGradOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.batch_norm_grad" }
        public var operand: Value { self.operand(named: "operand") }
        public var scale: Value { self.operand(named: "scale") }
        public var mean: Value { self.operand(named: "mean") }
        public var variance: Value { self.operand(named: "variance") }
        public var gradOutput: Value { self.operand(named: "grad_output") }
        public var epsilon: Double? { self.read("epsilon") }
        public var featureIndex: Int? { self.read("feature_index") }
        public var gradOperand: Value { self.result(named: "grad_operand") }
        public var gradScale: Value { self.result(named: "grad_scale") }
        public var gradOffset: Value { self.result(named: "grad_offset") }
    }
    /// `stablehlo.batch_norm_inference`: Normalizes each feature by a given mean and variance.
    public final class BatchNormInferenceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.batch_norm_inference" }
        public var operand: Value { self.operand(named: "operand") }
        public var scale: Value { self.operand(named: "scale") }
        public var offset: Value { self.operand(named: "offset") }
        public var mean: Value { self.operand(named: "mean") }
        public var variance: Value { self.operand(named: "variance") }
        public var epsilon: Double? { self.read("epsilon") }
        public var featureIndex: Int? { self.read("feature_index") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.batch_norm_training`: Normalizes each feature by its own mean and variance, and gives those too.
    public final class BatchNormTrainingOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.batch_norm_training" }
        public var operand: Value { self.operand(named: "operand") }
        public var scale: Value { self.operand(named: "scale") }
        public var offset: Value { self.operand(named: "offset") }
        public var epsilon: Double? { self.read("epsilon") }
        public var featureIndex: Int? { self.read("feature_index") }
        public var output: Value { self.result(named: "output") }
        public var batchMean: Value { self.result(named: "batch_mean") }
        public var batchVar: Value { self.result(named: "batch_var") }
    }
    /// `stablehlo.bitcast_convert`: Reads the same bits as another element type.
    public final class BitcastConvertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.bitcast_convert" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.broadcast`: Repeats a tensor along new leading dimensions.
    public final class BroadcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.broadcast" }
        public var operand: Value { self.operand(named: "operand") }
        public var broadcastSizes: [Int]? { self.read("broadcast_sizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.broadcast_in_dim`: Places the dimensions among those of the result, and repeats along the rest.
    public final class BroadcastInDimOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.broadcast_in_dim" }
        public var operand: Value { self.operand(named: "operand") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.case`: Runs the region with a given number, or else the last.
    public final class CaseOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.case" }
        public var index: Value { self.operand(named: "index") }
        public var branches: HandleList<Region> { self.regions(from: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.cbrt`: Cube root.
    public final class CbrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.cbrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.ceil`: Rounds up.
    public final class CeilOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.ceil" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.cholesky`: The triangular factor of positive definite matrices.
    public final class CholeskyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.cholesky" }
        public var a: Value { self.operand(named: "a") }
        public var lower: Bool? { self.read("lower") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.clamp`: Keeps each element between two limits.
    public final class ClampOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.clamp" }
        public var min: Value { self.operand(named: "min") }
        public var operand: Value { self.operand(named: "operand") }
        public var max: Value { self.operand(named: "max") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.collective_broadcast`: Gives a group of processes one member's tensors.
    public final class CollectiveBroadcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.collective_broadcast" }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var hasDynamicRoot: Bool { self.inherent("has_dynamic_root") != nil }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.collective_permute`: Sends each source process's tensor to its target.
    public final class CollectivePermuteOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.collective_permute" }
        public var operand: Value { self.operand(named: "operand") }
        public var sourceTargetPairs: IRAttribute? { self.read("source_target_pairs") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.collective_reduce`: Combines the tensors of a group of processes, and gives one member the outcome.
    public final class CollectiveReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.collective_reduce" }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var useGlobalDeviceIds: Bool { self.inherent("use_global_device_ids") != nil }
        public var hasDynamicRoot: Bool { self.inherent("has_dynamic_root") != nil }
        public var computation: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.compare`: Tests a relation.
    public final class CompareOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.compare" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var comparisonDirection: ComparisonDirection? { self.read("comparison_direction") }
        public var compareType: ComparisonType? { self.read("compare_type") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.complex`: Joins a real and an imaginary part.
    public final class ComplexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.complex" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.composite`: A named op that means what a function does, and that a compiler may know better.
    public final class CompositeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.composite" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var nameAttribute: String? { self.read("name") }
        public var compositeAttributes: DictionaryAttr? { self.read("composite_attributes") }
        public var decomposition: String? { self.read("decomposition") }
        public var version: Int? { self.read("version") }
        public var compositeRegions: HandleList<Region> { self.regions(from: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.concatenate`: Joins tensors along one dimension.
    public final class ConcatenateOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.concatenate" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var dimension: Int? { self.read("dimension") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.constant`: A tensor that is known.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.constant" }
        public var value: IRAttribute? { self.read("value") }
        public var output: Value { self.result(named: "output") }
    }
    /// `stablehlo.convert`: Changes the element type, keeping the value as far as it can.
    public final class ConvertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.convert" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.convolution`: Sums the products of a kernel with each window of the input.
    public final class ConvolutionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.convolution" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var windowStrides: [Int]? { self.read("window_strides") }
        public var padding: IRAttribute? { self.read("padding") }
        public var lhsDilation: [Int]? { self.read("lhs_dilation") }
        public var rhsDilation: [Int]? { self.read("rhs_dilation") }
        public var windowReversal: [Bool]? { self.read("window_reversal") }
        public var dimensionNumbers: ConvDimensionNumbers? { self.read("dimension_numbers") }
        public var featureGroupCount: Int? { self.read("feature_group_count") }
        public var batchGroupCount: Int? { self.read("batch_group_count") }
        public var precisionConfig: [Precision]? { self.read("precision_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.cosine`: Cosine.
    public final class CosineOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.cosine" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.count_leading_zeros`: How many zero bits precede the first one.
    public final class ClzOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.count_leading_zeros" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.create_token`: A token that comes after nothing.
    public final class CreateTokenOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.create_token" }
        public var output: Value { self.result(named: "output") }
    }
    /// `stablehlo.cross-replica-sum`: Adds up the tensors of a group of replicas.
    public final class CrossReplicaSumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.cross-replica-sum" }
        public var operand: Value { self.operand(named: "operand") }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.custom_call`: Calls code that the compiler or the runtime provides.
    public final class CustomCallOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.custom_call" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var callTargetName: String? { self.read("call_target_name") }
        public var hasSideEffect: Bool? { self.read("has_side_effect") }
        public var backendConfig: IRAttribute? { self.read("backend_config") }
        public var apiVersion: Int? { self.read("api_version") }
        public var calledComputations: [String]? { self.read("called_computations") }
        public var operandLayouts: [IRAttribute]? { self.read("operand_layouts") }
        public var resultLayouts: [IRAttribute]? { self.read("result_layouts") }
        public var outputOperandAliases: [OutputOperandAlias]? { self.read("output_operand_aliases") }
        public var resultTilings: [[IRAttribute]]? { self.read("result_tilings") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.divide`: Quotient; for integers, rounded towards zero.
    public final class DivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.divide" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dot`: The product of vectors or matrices.
    public final class DotOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dot" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var precisionConfig: [Precision]? { self.read("precision_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dot_general`: Sums products over some dimensions, in batches along others.
    public final class DotGeneralOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dot_general" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var dotDimensionNumbers: DotDimensionNumbers? { self.read("dot_dimension_numbers") }
        public var precisionConfig: [Precision]? { self.read("precision_config") }
        public var algorithm: DotAlgorithm? { self.read("algorithm") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_broadcast_in_dim`: `broadcast_in_dim` to a shape that is computed.
    public final class DynamicBroadcastInDimOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_broadcast_in_dim" }
        public var operand: Value { self.operand(named: "operand") }
        public var outputDimensions: Value { self.operand(named: "output_dimensions") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var knownExpandingDimensions: [Int]? { self.read("known_expanding_dimensions") }
        public var knownNonexpandingDimensions: [Int]? { self.read("known_nonexpanding_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_conv`: `convolution` with padding that is computed.
    public final class DynamicConvOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_conv" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var padding: Value { self.operand(named: "padding") }
        public var windowStrides: [Int]? { self.read("window_strides") }
        public var lhsDilation: [Int]? { self.read("lhs_dilation") }
        public var rhsDilation: [Int]? { self.read("rhs_dilation") }
        public var windowReversal: [Bool]? { self.read("window_reversal") }
        public var dimensionNumbers: ConvDimensionNumbers? { self.read("dimension_numbers") }
        public var featureGroupCount: Int? { self.read("feature_group_count") }
        public var batchGroupCount: Int? { self.read("batch_group_count") }
        public var precisionConfig: [Precision]? { self.read("precision_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_gather`: `gather` of slices whose size is computed.
    public final class DynamicGatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_gather" }
        public var operand: Value { self.operand(named: "operand") }
        public var startIndices: Value { self.operand(named: "start_indices") }
        public var sliceSizes: Value { self.operand(named: "slice_sizes") }
        public var dimensionNumbers: GatherDimensionNumbers? { self.read("dimension_numbers") }
        public var indicesAreSorted: Bool? { self.read("indices_are_sorted") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_iota`: `iota` with a shape that is computed.
    public final class DynamicIotaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_iota" }
        public var outputShape: Value { self.operand(named: "output_shape") }
        public var iotaDimension: Int? { self.read("iota_dimension") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_pad`: `pad` by amounts that are computed.
    public final class DynamicPadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_pad" }
        public var operand: Value { self.operand(named: "operand") }
        public var paddingValue: Value { self.operand(named: "padding_value") }
        public var edgePaddingLow: Value { self.operand(named: "edge_padding_low") }
        public var edgePaddingHigh: Value { self.operand(named: "edge_padding_high") }
        public var interiorPadding: Value { self.operand(named: "interior_padding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_reshape`: `reshape` to a shape that is computed.
    public final class DynamicReshapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_reshape" }
        public var operand: Value { self.operand(named: "operand") }
        public var outputShape: Value { self.operand(named: "output_shape") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_slice`: A block of known size at a place that is computed.
    public final class DynamicSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_slice" }
        public var operand: Value { self.operand(named: "operand") }
        public var startIndices: Values { self.operands(named: "start_indices") }
        public var sliceSizes: [Int]? { self.read("slice_sizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.dynamic_update_slice`: Replaces a block at a place that is computed.
    public final class DynamicUpdateSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.dynamic_update_slice" }
        public var operand: Value { self.operand(named: "operand") }
        public var update: Value { self.operand(named: "update") }
        public var startIndices: Values { self.operands(named: "start_indices") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.einsum`: A product in Einstein's notation.
    public final class EinsumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.einsum" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var einsumConfig: String? { self.read("einsum_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.exp2`: Two to a power.
    public final class Exp2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.exp2" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.exponential`: e to a power.
    public final class ExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.exponential" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.exponential_minus_one`: e to a power, less one.
    public final class Expm1Op: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.exponential_minus_one" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.fft`: A Fourier transform over the last dimensions.
    public final class FftOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.fft" }
        public var operand: Value { self.operand(named: "operand") }
        public var fftType: FftType? { self.read("fft_type") }
        public var fftLength: [Int]? { self.read("fft_length") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.floor`: Rounds down.
    public final class FloorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.floor" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.fma`: `a * b + c`, rounded once.
    public final class FmaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.fma" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.gather`: Collects the slices that start at many indices.
    public final class GatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.gather" }
        public var operand: Value { self.operand(named: "operand") }
        public var startIndices: Value { self.operand(named: "start_indices") }
        public var dimensionNumbers: GatherDimensionNumbers? { self.read("dimension_numbers") }
        public var sliceSizes: [Int]? { self.read("slice_sizes") }
        public var indicesAreSorted: Bool? { self.read("indices_are_sorted") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.get_dimension_size`: The size of one dimension.
    public final class GetDimensionSizeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.get_dimension_size" }
        public var operand: Value { self.operand(named: "operand") }
        public var dimension: Int? { self.read("dimension") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.get_tuple_element`: One value of a tuple.
    public final class GetTupleElementOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.get_tuple_element" }
        public var operand: Value { self.operand(named: "operand") }
        public var index: Int? { self.read("index") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.if`: Runs one of two regions.
    public final class IfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.if" }
        public var pred: Value { self.operand(named: "pred") }
        public var trueBranch: Region { self.region(at: 0) }
        public var falseBranch: Region { self.region(at: 1) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.imag`: Imaginary part.
    public final class ImagOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.imag" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.infeed`: Takes tensors from the host.
    public final class InfeedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.infeed" }
        public var token: Value { self.operand(named: "token") }
        public var infeedConfig: String? { self.read("infeed_config") }
        public var layout: [IRAttribute]? { self.read("layout") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.iota`: Counts from zero along one dimension.
    public final class IotaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.iota" }
        public var iotaDimension: Int? { self.read("iota_dimension") }
        public var output: Value { self.result(named: "output") }
    }
    /// `stablehlo.is_finite`: Whether a number is neither infinite nor NaN.
    public final class IsFiniteOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.is_finite" }
        public var x: Value { self.operand(named: "x") }
        public var y: Value { self.result(named: "y") }
    }
    /// `stablehlo.log`: Natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.log" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.log2`: Logarithm to base two.
    public final class Log2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.log2" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.log_plus_one`: Natural logarithm of one more than the operand.
    public final class Log1pOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.log_plus_one" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.logistic`: 1 / (1 + exp(-x)).
    public final class LogisticOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.logistic" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.map`: Applies its region to the elements at each position.
    public final class MapOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.map" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var dimensions: [Int]? { self.read("dimensions") }
        public var computation: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.maximum`: The greater.
    public final class MaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.maximum" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.minimum`: The lesser.
    public final class MinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.minimum" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.multiply`: Product; for booleans, and.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.multiply" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.negate`: Changes the sign.
    public final class NegOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.negate" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.not`: Bitwise complement.
    public final class NotOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.not" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.optimization_barrier`: Its operands, which a compiler may not move computations across.
    public final class OptimizationBarrierOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.optimization_barrier" }
        public var operand: Values { self.operands(named: "operand") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.or`: Bitwise or.
    public final class OrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.or" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.outfeed`: Gives tensors to the host.
    public final class OutfeedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.outfeed" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var token: Value { self.operand(named: "token") }
        public var outfeedConfig: String? { self.read("outfeed_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.pad`: Adds elements before, after and between those of a tensor.
    public final class PadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.pad" }
        public var operand: Value { self.operand(named: "operand") }
        public var paddingValue: Value { self.operand(named: "padding_value") }
        public var edgePaddingLow: [Int]? { self.read("edge_padding_low") }
        public var edgePaddingHigh: [Int]? { self.read("edge_padding_high") }
        public var interiorPadding: [Int]? { self.read("interior_padding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.partition_id`: The number of this process's partition.
    public final class PartitionIdOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.partition_id" }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.popcnt`: How many bits are set.
    public final class PopulationCountOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.popcnt" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.power`: `lhs` to the power `rhs`.
    public final class PowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.power" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.real`: Real part.
    public final class RealOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.real" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.real_dynamic_slice`: `slice` with ranges that are computed.
    public final class RealDynamicSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.real_dynamic_slice" }
        public var operand: Value { self.operand(named: "operand") }
        public var startIndices: Value { self.operand(named: "start_indices") }
        public var limitIndices: Value { self.operand(named: "limit_indices") }
        public var strides: Value { self.operand(named: "strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.recv`: Takes tensors from a channel.
    public final class RecvOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.recv" }
        public var token: Value { self.operand(named: "token") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var isHostTransfer: Bool? { self.read("is_host_transfer") }
        public var sourceTargetPairs: IRAttribute? { self.read("source_target_pairs") }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.reduce`: Combines the elements along some dimensions.
    public final class ReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reduce" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var initValues: Values { self.operands(named: "init_values") }
        public var dimensions: [Int]? { self.read("dimensions") }
        public var body: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.reduce_precision`: Rounds to a float format with fewer bits, and back.
    public final class ReducePrecisionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reduce_precision" }
        public var operand: Value { self.operand(named: "operand") }
        public var exponentBits: Int? { self.read("exponent_bits") }
        public var mantissaBits: Int? { self.read("mantissa_bits") }
        public var output: Value { self.result(named: "output") }
    }
    /// `stablehlo.reduce_scatter`: Combines the tensors of a group of processes, and gives each a part.
    public final class ReduceScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reduce_scatter" }
        public var operand: Value { self.operand(named: "operand") }
        public var scatterDimension: Int? { self.read("scatter_dimension") }
        public var replicaGroups: IRAttribute? { self.read("replica_groups") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var useGlobalDeviceIds: Bool { self.inherent("use_global_device_ids") != nil }
        public var computation: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.reduce_window`: Combines the elements in each window.
    public final class ReduceWindowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reduce_window" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var initValues: Values { self.operands(named: "init_values") }
        public var windowDimensions: [Int]? { self.read("window_dimensions") }
        public var windowStrides: [Int]? { self.read("window_strides") }
        public var baseDilations: [Int]? { self.read("base_dilations") }
        public var windowDilations: [Int]? { self.read("window_dilations") }
        public var padding: IRAttribute? { self.read("padding") }
        public var body: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.remainder`: Remainder, with the sign of `lhs`.
    public final class RemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.remainder" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.replica_id`: The number of this process's replica.
    public final class ReplicaIdOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.replica_id" }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.reshape`: The same elements in another shape.
    public final class ReshapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reshape" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.return`: Ends a region with its results.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.return" }
        public var resultsOperands: Values { self.operands(named: "results") }
    }
    /// `stablehlo.reverse`: Turns some dimensions back to front.
    public final class ReverseOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.reverse" }
        public var operand: Value { self.operand(named: "operand") }
        public var dimensions: [Int]? { self.read("dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.rng`: Random numbers from a hidden state, which it advances.
    public final class RngOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.rng" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var shape: Value { self.operand(named: "shape") }
        public var rngDistribution: RngDistribution? { self.read("rng_distribution") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.rng_bit_generator`: Random bits from a given state, and the state after them.
    public final class RngBitGeneratorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.rng_bit_generator" }
        public var initialState: Value { self.operand(named: "initial_state") }
        public var rngAlgorithm: RngAlgorithm? { self.read("rng_algorithm") }
        public var outputState: Value { self.result(named: "output_state") }
        public var output: Value { self.result(named: "output") }
    }
    /// `stablehlo.round_nearest_afz`: Rounds to the nearest integer, and ties away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.round_nearest_afz" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.round_nearest_even`: Rounds to the nearest integer, and ties to the even one.
    public final class RoundNearestEvenOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.round_nearest_even" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.rsqrt`: One over the square root.
    public final class RsqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.rsqrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.scatter`: Combines updates into the slices that start at many indices.
    public final class ScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.scatter" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var scatterIndices: Value { self.operand(named: "scatter_indices") }
        public var updates: Values { self.operands(named: "updates") }
        public var scatterDimensionNumbers: ScatterDimensionNumbers? { self.read("scatter_dimension_numbers") }
        public var indicesAreSorted: Bool? { self.read("indices_are_sorted") }
        public var uniqueIndices: Bool? { self.read("unique_indices") }
        public var updateComputation: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.select`: Chooses between two tensors, element by element or as a whole.
    public final class SelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.select" }
        public var pred: Value { self.operand(named: "pred") }
        public var onTrue: Value { self.operand(named: "on_true") }
        public var onFalse: Value { self.operand(named: "on_false") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.select_and_scatter`: Picks one element of each window, and combines a source element into its place.
    public final class SelectAndScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.select_and_scatter" }
        public var operand: Value { self.operand(named: "operand") }
        public var source: Value { self.operand(named: "source") }
        public var initValue: Value { self.operand(named: "init_value") }
        public var windowDimensions: [Int]? { self.read("window_dimensions") }
        public var windowStrides: [Int]? { self.read("window_strides") }
        public var padding: IRAttribute? { self.read("padding") }
        public var select: Region { self.region(at: 0) }
        public var scatter: Region { self.region(at: 1) }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.send`: Puts tensors in a channel.
    public final class SendOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.send" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var token: Value { self.operand(named: "token") }
        public var channelHandle: ChannelHandle? { self.read("channel_handle") }
        public var isHostTransfer: Bool? { self.read("is_host_transfer") }
        public var sourceTargetPairs: IRAttribute? { self.read("source_target_pairs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.set_dimension_size`: Makes the size of one dimension dynamic, within its present size.
    public final class SetDimensionSizeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.set_dimension_size" }
        public var operand: Value { self.operand(named: "operand") }
        public var size: Value { self.operand(named: "size") }
        public var dimension: Int? { self.read("dimension") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.shift_left`: Shifts towards the high bits.
    public final class ShiftLeftOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.shift_left" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.shift_right_arithmetic`: Shifts towards the low bits, repeating the sign.
    public final class ShiftRightArithmeticOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.shift_right_arithmetic" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.shift_right_logical`: Shifts towards the low bits, filling with zeros.
    public final class ShiftRightLogicalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.shift_right_logical" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.sign`: The operand over its magnitude; zero and NaN stay.
    public final class SignOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.sign" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.sine`: Sine.
    public final class SineOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.sine" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.slice`: The elements in a range of each dimension.
    public final class SliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.slice" }
        public var operand: Value { self.operand(named: "operand") }
        public var startIndices: [Int]? { self.read("start_indices") }
        public var limitIndices: [Int]? { self.read("limit_indices") }
        public var strides: [Int]? { self.read("strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.sort`: Sorts tensors together along one dimension.
    public final class SortOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.sort" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var dimension: Int? { self.read("dimension") }
        public var isStable: Bool? { self.read("is_stable") }
        public var comparator: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.sqrt`: Square root.
    public final class SqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.sqrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.subtract`: Difference.
    public final class SubtractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.subtract" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.tan`: Tangent.
    public final class TanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.tan" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.tanh`: Hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.tanh" }
        public var operand: Value { self.operand(named: "operand") }
        public var resultAccuracy: ResultAccuracyAttr? { self.read("result_accuracy") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.torch_index_select`: Picks entries along one dimension, in batches.
    public final class TorchIndexSelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.torch_index_select" }
        public var operand: Value { self.operand(named: "operand") }
        public var index: Value { self.operand(named: "index") }
        public var dim: Int? { self.read("dim") }
        public var batchDims: Int? { self.read("batch_dims") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.transpose`: Reorders the dimensions.
    public final class TransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.transpose" }
        public var operand: Value { self.operand(named: "operand") }
        public var permutation: [Int]? { self.read("permutation") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.triangular_solve`: Solves linear systems whose matrices are triangular.
    public final class TriangularSolveOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.triangular_solve" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var leftSide: Bool? { self.read("left_side") }
        public var lower: Bool? { self.read("lower") }
        public var unitDiagonal: Bool? { self.read("unit_diagonal") }
        public var transposeA: Transpose? { self.read("transpose_a") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.tuple`: Bundles values.
    public final class TupleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.tuple" }
        public var val: Values { self.operands(named: "val") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.unary_einsum`: A sum or transposition in Einstein's notation.
    public final class UnaryEinsumOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.unary_einsum" }
        public var operand: Value { self.operand(named: "operand") }
        public var einsumConfig: String? { self.read("einsum_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.uniform_dequantize`: The floats that quantized numbers stand for.
    public final class UniformDequantizeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.uniform_dequantize" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.uniform_quantize`: Gives floats, or quantized numbers, a quantization.
    public final class UniformQuantizeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.uniform_quantize" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `stablehlo.while`: Runs its body for as long as its condition holds.
    public final class WhileOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.while" }
        public var operand: Values { self.operands(named: "operand") }
        public var cond: Region { self.region(at: 0) }
        public var body: Region { self.region(at: 1) }
        public var result: Values { self.results(named: "result") }
    }
    /// `stablehlo.xor`: Bitwise exclusive or.
    public final class XorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "stablehlo.xor" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `stablehlo`.
    public struct Calls {
        let builder: Builder
        /// `stablehlo.abs`: Magnitude.
        @discardableResult public func abs(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.abs", .init(file, line, column), operand) }
        /// `stablehlo.add`: Sum; for booleans, or.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.add", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.after_all`: A token that comes after all of some others.
        @discardableResult public func afterAll(_ inputs: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.after_all", .init(file, line, column)).operands(inputs).value() }
        /// `stablehlo.all_gather`: Joins the tensors of a group of processes, and gives each the whole.
        @discardableResult public func allGather(_ operands: [Value] = [], allGatherDim: Int, replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, useGlobalDeviceIds: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllGatherOp { try builder.draft("stablehlo.all_gather", .init(file, line, column)).operands(operands).attribute("all_gather_dim", allGatherDim, .integer(.i64)).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).flag("use_global_device_ids", useGlobalDeviceIds).results("result", resultTypes).operation() }
        /// `stablehlo.all_reduce`: Combines the tensors of a group of processes, and gives each the outcome.
        @discardableResult public func allReduce(_ operands: [Value] = [], replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, useGlobalDeviceIds: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllReduceOp { try builder.draft("stablehlo.all_reduce", .init(file, line, column)).operands(operands).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).flag("use_global_device_ids", useGlobalDeviceIds).results("result", resultTypes).operation() }
        /// `stablehlo.all_to_all`: Splits tensors among a group of processes, each of which joins the parts that it gets.
        @discardableResult public func allToAll(_ operands: [Value] = [], splitDimension: Int, concatDimension: Int, splitCount: Int, replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllToAllOp { try builder.draft("stablehlo.all_to_all", .init(file, line, column)).operands(operands).attribute("split_dimension", splitDimension, .integer(.i64)).attribute("concat_dimension", concatDimension, .integer(.i64)).attribute("split_count", splitCount, .integer(.i64)).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).operation() }
        /// `stablehlo.and`: Bitwise and.
        @discardableResult public func and(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.and", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.async_done`: Waits for what `async_start` began.
        @discardableResult public func asyncDone(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AsyncDoneOp { try builder.draft("stablehlo.async_done", .init(file, line, column)).operand(operand).operation() }
        /// `stablehlo.async_start`: Starts the collective or slice in its region, and does not wait.
        @discardableResult public func asyncStart(_ operands: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AsyncStartOp { try builder.draft("stablehlo.async_start", .init(file, line, column)).operands(operands).result("result", resultType).operation() }
        /// `stablehlo.atan2`: The angle of the point (`rhs`, `lhs`).
        @discardableResult public func atan2(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.atan2", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.batch_norm_grad`: The gradients of `batch_norm_training`.
        @discardableResult public func batchNormGrad(_ operand: Value, _ scale: Value, _ mean: Value, _ variance: Value, _ gradOutput: Value, epsilon: Double, featureIndex: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchNormGradOp { try builder.draft("stablehlo.batch_norm_grad", .init(file, line, column)).operand(operand).operand(scale).operand(mean).operand(variance).operand(gradOutput).attribute("epsilon", epsilon, .float(.f32)).attribute("feature_index", featureIndex, .integer(.i64)).operation() }
        /// `stablehlo.batch_norm_inference`: Normalizes each feature by a given mean and variance.
        @discardableResult public func batchNormInference(_ operand: Value, _ scale: Value, _ offset: Value, _ mean: Value, _ variance: Value, epsilon: Double, featureIndex: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.batch_norm_inference", .init(file, line, column)).operand(operand).operand(scale).operand(offset).operand(mean).operand(variance).attribute("epsilon", epsilon, .float(.f32)).attribute("feature_index", featureIndex, .integer(.i64)).value() }
        /// `stablehlo.batch_norm_training`: Normalizes each feature by its own mean and variance, and gives those too.
        @discardableResult public func batchNormTraining(_ operand: Value, _ scale: Value, _ offset: Value, epsilon: Double, featureIndex: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BatchNormTrainingOp { try builder.draft("stablehlo.batch_norm_training", .init(file, line, column)).operand(operand).operand(scale).operand(offset).attribute("epsilon", epsilon, .float(.f32)).attribute("feature_index", featureIndex, .integer(.i64)).operation() }
        /// `stablehlo.bitcast_convert`: Reads the same bits as another element type.
        @discardableResult public func bitcastConvert(_ operand: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.bitcast_convert", .init(file, line, column), operand, resultType: resultType) }
        /// `stablehlo.broadcast`: Repeats a tensor along new leading dimensions.
        @discardableResult public func broadcast(_ operand: Value, broadcastSizes: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.broadcast", .init(file, line, column)).operand(operand).attribute("broadcast_sizes", broadcastSizes, .numbers()).value() }
        /// `stablehlo.broadcast_in_dim`: Places the dimensions among those of the result, and repeats along the rest.
        @discardableResult public func broadcastInDim(_ operand: Value, broadcastDimensions: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.broadcast_in_dim", .init(file, line, column)).operand(operand).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).result("result", resultType).value() }
        /// `stablehlo.case`: Runs the region with a given number, or else the last.
        @discardableResult public func `case`(_ index: Value, branchesCount: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CaseOp { try builder.draft("stablehlo.case", .init(file, line, column)).operand(index).regions(branchesCount).results("result", resultTypes).operation() }
        /// `stablehlo.cbrt`: Cube root.
        @discardableResult public func cbrt(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.cbrt", .init(file, line, column), operand) }; return try builder.draft("stablehlo.cbrt", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.ceil`: Rounds up.
        @discardableResult public func ceil(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.ceil", .init(file, line, column), operand) }
        /// `stablehlo.cholesky`: The triangular factor of positive definite matrices.
        @discardableResult public func cholesky(_ a: Value, lower: Bool? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if lower == nil { return try builder.value("stablehlo.cholesky", .init(file, line, column), a) }; return try builder.draft("stablehlo.cholesky", .init(file, line, column)).operand(a).attribute("lower", lower).value() }
        /// `stablehlo.clamp`: Keeps each element between two limits.
        @discardableResult public func clamp(_ min: Value, _ operand: Value, _ max: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.clamp", .init(file, line, column), min, operand, max) }
        /// `stablehlo.collective_broadcast`: Gives a group of processes one member's tensors.
        @discardableResult public func collectiveBroadcast(_ operands: [Value] = [], replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, hasDynamicRoot: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CollectiveBroadcastOp { try builder.draft("stablehlo.collective_broadcast", .init(file, line, column)).operands(operands).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).flag("has_dynamic_root", hasDynamicRoot).operation() }
        /// `stablehlo.collective_permute`: Sends each source process's tensor to its target.
        @discardableResult public func collectivePermute(_ operand: Value, sourceTargetPairs: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if channelHandle == nil { return try builder.value("stablehlo.collective_permute", .init(file, line, column), operand, attribute: builder.named("source_target_pairs", sourceTargetPairs)) }; return try builder.draft("stablehlo.collective_permute", .init(file, line, column)).operand(operand).attribute("source_target_pairs", sourceTargetPairs).attribute("channel_handle", channelHandle).value() }
        /// `stablehlo.collective_reduce`: Combines the tensors of a group of processes, and gives one member the outcome.
        @discardableResult public func collectiveReduce(_ operands: [Value] = [], replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, useGlobalDeviceIds: Bool = false, hasDynamicRoot: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CollectiveReduceOp { try builder.draft("stablehlo.collective_reduce", .init(file, line, column)).operands(operands).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).flag("use_global_device_ids", useGlobalDeviceIds).flag("has_dynamic_root", hasDynamicRoot).results("result", resultTypes).operation() }
        /// `stablehlo.compare`: Tests a relation.
        @discardableResult public func compare(_ lhs: Value, _ rhs: Value, comparisonDirection: ComparisonDirection, compareType: ComparisonType? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.compare", .init(file, line, column)).operand(lhs).operand(rhs).attribute("comparison_direction", comparisonDirection, .wrapped("stablehlo.comparison_direction")).attribute("compare_type", compareType, .wrapped("stablehlo.comparison_type")).value() }
        /// `stablehlo.complex`: Joins a real and an imaginary part.
        @discardableResult public func complex(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.complex", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.composite`: A named op that means what a function does, and that a compiler may know better.
        @discardableResult public func composite(_ inputs: [Value] = [], nameAttribute: String, compositeAttributes: (any AttributeConvertible)? = nil, decomposition: String, version: Int? = nil, compositeRegionsCount: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CompositeOp { try builder.draft("stablehlo.composite", .init(file, line, column)).operands(inputs).attribute("name", nameAttribute).attribute("composite_attributes", compositeAttributes).attribute("decomposition", decomposition, .symbol).attribute("version", version, .integer(.i32)).regions(compositeRegionsCount).results("result", resultTypes).operation() }
        /// `stablehlo.concatenate`: Joins tensors along one dimension.
        @discardableResult public func concatenate(_ inputs: [Value] = [], dimension: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.concatenate", .init(file, line, column)).operands(inputs).attribute("dimension", dimension, .integer(.i64)).value() }
        /// `stablehlo.constant`: A tensor that is known.
        @discardableResult public func constant(value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.constant", .init(file, line, column), attribute: builder.named("value", value)) }
        /// `stablehlo.convert`: Changes the element type, keeping the value as far as it can.
        @discardableResult public func convert(_ operand: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.convert", .init(file, line, column), operand, resultType: resultType) }
        /// `stablehlo.convolution`: Sums the products of a kernel with each window of the input.
        @discardableResult public func convolution(_ lhs: Value, _ rhs: Value, windowStrides: [Int]? = nil, padding: (any AttributeConvertible)? = nil, lhsDilation: [Int]? = nil, rhsDilation: [Int]? = nil, windowReversal: [Bool]? = nil, dimensionNumbers: any AttributeConvertible, featureGroupCount: Int, batchGroupCount: Int, precisionConfig: [Precision]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.convolution", .init(file, line, column)).operand(lhs).operand(rhs).attribute("window_strides", windowStrides, .numbers()).attribute("padding", padding).attribute("lhs_dilation", lhsDilation, .numbers()).attribute("rhs_dilation", rhsDilation, .numbers()).attribute("window_reversal", windowReversal, .numbers()).attribute("dimension_numbers", dimensionNumbers).attribute("feature_group_count", featureGroupCount, .integer(.i64)).attribute("batch_group_count", batchGroupCount, .integer(.i64)).attribute("precision_config", precisionConfig, .list(.wrapped("stablehlo.precision"))).result("result", resultType).value() }
        /// `stablehlo.cosine`: Cosine.
        @discardableResult public func cosine(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.cosine", .init(file, line, column), operand) }; return try builder.draft("stablehlo.cosine", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.count_leading_zeros`: How many zero bits precede the first one.
        @discardableResult public func countLeadingZeros(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.count_leading_zeros", .init(file, line, column), operand) }
        /// `stablehlo.create_token`: A token that comes after nothing.
        @discardableResult public func createToken(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.create_token", .init(file, line, column)) }
        /// `stablehlo.cross-replica-sum`: Adds up the tensors of a group of replicas.
        @discardableResult public func crossReplicaSum(_ operand: Value, replicaGroups: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.cross-replica-sum", .init(file, line, column), operand, attribute: builder.named("replica_groups", replicaGroups)) }
        /// `stablehlo.custom_call`: Calls code that the compiler or the runtime provides.
        @discardableResult public func customCall(_ inputs: [Value] = [], callTargetName: String, hasSideEffect: Bool? = nil, backendConfig: (any AttributeConvertible)? = nil, apiVersion: Int? = nil, calledComputations: [String]? = nil, operandLayouts: [any AttributeConvertible]? = nil, resultLayouts: [any AttributeConvertible]? = nil, outputOperandAliases: [any AttributeConvertible]? = nil, resultTilings: [[any AttributeConvertible]]? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CustomCallOp { try builder.draft("stablehlo.custom_call", .init(file, line, column)).operands(inputs).attribute("call_target_name", callTargetName).attribute("has_side_effect", hasSideEffect).attribute("backend_config", backendConfig).attribute("api_version", apiVersion, .integer(.i32)).attribute("called_computations", calledComputations, .list(.symbol)).attribute("operand_layouts", operandLayouts, .list(.convertible)).attribute("result_layouts", resultLayouts, .list(.convertible)).attribute("output_operand_aliases", outputOperandAliases, .list(.convertible)).attribute("result_tilings", resultTilings, .list(.list(.convertible))).results("result", resultTypes).operation() }
        /// `stablehlo.divide`: Quotient; for integers, rounded towards zero.
        @discardableResult public func divide(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.divide", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.dot`: The product of vectors or matrices.
        @discardableResult public func dot(_ lhs: Value, _ rhs: Value, precisionConfig: [Precision]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if precisionConfig == nil { return try builder.value("stablehlo.dot", .init(file, line, column), lhs, rhs, resultType: resultType) }; return try builder.draft("stablehlo.dot", .init(file, line, column)).operand(lhs).operand(rhs).attribute("precision_config", precisionConfig, .list(.wrapped("stablehlo.precision"))).result("result", resultType).value() }
        /// `stablehlo.dot_general`: Sums products over some dimensions, in batches along others.
        @discardableResult public func dotGeneral(_ lhs: Value, _ rhs: Value, dotDimensionNumbers: any AttributeConvertible, precisionConfig: [Precision]? = nil, algorithm: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if precisionConfig == nil, algorithm == nil { return try builder.value("stablehlo.dot_general", .init(file, line, column), lhs, rhs, attribute: builder.named("dot_dimension_numbers", dotDimensionNumbers), resultType: resultType) }; return try builder.draft("stablehlo.dot_general", .init(file, line, column)).operand(lhs).operand(rhs).attribute("dot_dimension_numbers", dotDimensionNumbers).attribute("precision_config", precisionConfig, .list(.wrapped("stablehlo.precision"))).attribute("algorithm", algorithm).result("result", resultType).value() }
        /// `stablehlo.dynamic_broadcast_in_dim`: `broadcast_in_dim` to a shape that is computed.
        @discardableResult public func dynamicBroadcastInDim(_ operand: Value, _ outputDimensions: Value, broadcastDimensions: [Int], knownExpandingDimensions: [Int]? = nil, knownNonexpandingDimensions: [Int]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_broadcast_in_dim", .init(file, line, column)).operand(operand).operand(outputDimensions).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).attribute("known_expanding_dimensions", knownExpandingDimensions, .numbers()).attribute("known_nonexpanding_dimensions", knownNonexpandingDimensions, .numbers()).result("result", resultType).value() }
        /// `stablehlo.dynamic_conv`: `convolution` with padding that is computed.
        @discardableResult public func dynamicConv(_ lhs: Value, _ rhs: Value, _ padding: Value, windowStrides: [Int]? = nil, lhsDilation: [Int]? = nil, rhsDilation: [Int]? = nil, windowReversal: [Bool]? = nil, dimensionNumbers: any AttributeConvertible, featureGroupCount: Int, batchGroupCount: Int, precisionConfig: [Precision]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_conv", .init(file, line, column)).operand(lhs).operand(rhs).operand(padding).attribute("window_strides", windowStrides, .numbers()).attribute("lhs_dilation", lhsDilation, .numbers()).attribute("rhs_dilation", rhsDilation, .numbers()).attribute("window_reversal", windowReversal, .numbers()).attribute("dimension_numbers", dimensionNumbers).attribute("feature_group_count", featureGroupCount, .integer(.i64)).attribute("batch_group_count", batchGroupCount, .integer(.i64)).attribute("precision_config", precisionConfig, .list(.wrapped("stablehlo.precision"))).result("result", resultType).value() }
        /// `stablehlo.dynamic_gather`: `gather` of slices whose size is computed.
        @discardableResult public func dynamicGather(_ operand: Value, _ startIndices: Value, _ sliceSizes: Value, dimensionNumbers: any AttributeConvertible, indicesAreSorted: Bool? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if indicesAreSorted == nil { return try builder.value("stablehlo.dynamic_gather", .init(file, line, column), operand, startIndices, sliceSizes, attribute: builder.named("dimension_numbers", dimensionNumbers)) }; return try builder.draft("stablehlo.dynamic_gather", .init(file, line, column)).operand(operand).operand(startIndices).operand(sliceSizes).attribute("dimension_numbers", dimensionNumbers).attribute("indices_are_sorted", indicesAreSorted).value() }
        /// `stablehlo.dynamic_iota`: `iota` with a shape that is computed.
        @discardableResult public func dynamicIota(_ outputShape: Value, iotaDimension: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_iota", .init(file, line, column)).operand(outputShape).attribute("iota_dimension", iotaDimension, .integer(.i64)).result("result", resultType).value() }
        /// `stablehlo.dynamic_pad`: `pad` by amounts that are computed.
        @discardableResult public func dynamicPad(_ operand: Value, _ paddingValue: Value, _ edgePaddingLow: Value, _ edgePaddingHigh: Value, _ interiorPadding: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_pad", .init(file, line, column)).operand(operand).operand(paddingValue).operand(edgePaddingLow).operand(edgePaddingHigh).operand(interiorPadding).result("result", resultType).value() }
        /// `stablehlo.dynamic_reshape`: `reshape` to a shape that is computed.
        @discardableResult public func dynamicReshape(_ operand: Value, _ outputShape: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.dynamic_reshape", .init(file, line, column), operand, outputShape, resultType: resultType) }
        /// `stablehlo.dynamic_slice`: A block of known size at a place that is computed.
        @discardableResult public func dynamicSlice(_ operand: Value, startIndices: [Value] = [], sliceSizes: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_slice", .init(file, line, column)).operand(operand).operands(startIndices).attribute("slice_sizes", sliceSizes, .numbers()).value() }
        /// `stablehlo.dynamic_update_slice`: Replaces a block at a place that is computed.
        @discardableResult public func dynamicUpdateSlice(_ operand: Value, _ update: Value, startIndices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.dynamic_update_slice", .init(file, line, column)).operand(operand).operand(update).operands(startIndices).value() }
        /// `stablehlo.einsum`: A product in Einstein's notation.
        @discardableResult public func einsum(_ lhs: Value, _ rhs: Value, einsumConfig: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.einsum", .init(file, line, column), lhs, rhs, attribute: builder.named("einsum_config", einsumConfig), resultType: resultType) }
        /// `stablehlo.exp2`: Two to a power.
        @discardableResult public func exp2(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.exp2", .init(file, line, column), operand) }; return try builder.draft("stablehlo.exp2", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.exponential`: e to a power.
        @discardableResult public func exponential(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.exponential", .init(file, line, column), operand) }; return try builder.draft("stablehlo.exponential", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.exponential_minus_one`: e to a power, less one.
        @discardableResult public func exponentialMinusOne(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.exponential_minus_one", .init(file, line, column), operand) }; return try builder.draft("stablehlo.exponential_minus_one", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.fft`: A Fourier transform over the last dimensions.
        @discardableResult public func fft(_ operand: Value, fftType: FftType, fftLength: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.fft", .init(file, line, column)).operand(operand).attribute("fft_type", fftType, .wrapped("stablehlo.fft_type")).attribute("fft_length", fftLength, .numbers()).value() }
        /// `stablehlo.floor`: Rounds down.
        @discardableResult public func floor(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.floor", .init(file, line, column), operand) }
        /// `stablehlo.fma`: `a * b + c`, rounded once.
        @discardableResult public func fma(_ a: Value, _ b: Value, _ c: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.fma", .init(file, line, column), a, b, c) }
        /// `stablehlo.gather`: Collects the slices that start at many indices.
        @discardableResult public func gather(_ operand: Value, _ startIndices: Value, dimensionNumbers: any AttributeConvertible, sliceSizes: [Int], indicesAreSorted: Bool? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.gather", .init(file, line, column)).operand(operand).operand(startIndices).attribute("dimension_numbers", dimensionNumbers).attribute("slice_sizes", sliceSizes, .numbers()).attribute("indices_are_sorted", indicesAreSorted).value() }
        /// `stablehlo.get_dimension_size`: The size of one dimension.
        @discardableResult public func getDimensionSize(_ operand: Value, dimension: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.get_dimension_size", .init(file, line, column)).operand(operand).attribute("dimension", dimension, .integer(.i64)).value() }
        /// `stablehlo.get_tuple_element`: One value of a tuple.
        @discardableResult public func getTupleElement(_ operand: Value, index: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.get_tuple_element", .init(file, line, column)).operand(operand).attribute("index", index, .integer(.i32)).value() }
        /// `stablehlo.if`: Runs one of two regions.
        @discardableResult public func `if`(_ pred: Value, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IfOp { try builder.draft("stablehlo.if", .init(file, line, column)).operand(pred).results("result", resultTypes).operation() }
        /// `stablehlo.imag`: Imaginary part.
        @discardableResult public func imag(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.imag", .init(file, line, column), operand) }
        /// `stablehlo.infeed`: Takes tensors from the host.
        @discardableResult public func infeed(_ token: Value, infeedConfig: String? = nil, layout: [any AttributeConvertible]? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InfeedOp { try builder.draft("stablehlo.infeed", .init(file, line, column)).operand(token).attribute("infeed_config", infeedConfig).attribute("layout", layout, .list(.convertible)).results("result", resultTypes).operation() }
        /// `stablehlo.iota`: Counts from zero along one dimension.
        @discardableResult public func iota(iotaDimension: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.iota", .init(file, line, column)).attribute("iota_dimension", iotaDimension, .integer(.i64)).result("output", resultType).value() }
        /// `stablehlo.is_finite`: Whether a number is neither infinite nor NaN.
        @discardableResult public func isFinite(_ x: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.is_finite", .init(file, line, column), x) }
        /// `stablehlo.log`: Natural logarithm.
        @discardableResult public func log(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.log", .init(file, line, column), operand) }; return try builder.draft("stablehlo.log", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.log2`: Logarithm to base two.
        @discardableResult public func log2(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.log2", .init(file, line, column), operand) }; return try builder.draft("stablehlo.log2", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.log_plus_one`: Natural logarithm of one more than the operand.
        @discardableResult public func logPlusOne(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.log_plus_one", .init(file, line, column), operand) }; return try builder.draft("stablehlo.log_plus_one", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.logistic`: 1 / (1 + exp(-x)).
        @discardableResult public func logistic(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.logistic", .init(file, line, column), operand) }; return try builder.draft("stablehlo.logistic", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.map`: Applies its region to the elements at each position.
        @discardableResult public func map(_ inputs: [Value] = [], dimensions: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MapOp { try builder.draft("stablehlo.map", .init(file, line, column)).operands(inputs).attribute("dimensions", dimensions, .numbers()).result("result", resultType).operation() }
        /// `stablehlo.maximum`: The greater.
        @discardableResult public func maximum(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.maximum", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.minimum`: The lesser.
        @discardableResult public func minimum(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.minimum", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.multiply`: Product; for booleans, and.
        @discardableResult public func multiply(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.multiply", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.negate`: Changes the sign.
        @discardableResult public func negate(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.negate", .init(file, line, column), operand) }
        /// `stablehlo.not`: Bitwise complement.
        @discardableResult public func not(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.not", .init(file, line, column), operand) }
        /// `stablehlo.optimization_barrier`: Its operands, which a compiler may not move computations across.
        @discardableResult public func optimizationBarrier(_ operand: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> OptimizationBarrierOp { try builder.draft("stablehlo.optimization_barrier", .init(file, line, column)).operands(operand).operation() }
        /// `stablehlo.or`: Bitwise or.
        @discardableResult public func or(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.or", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.outfeed`: Gives tensors to the host.
        @discardableResult public func outfeed(inputs: [Value] = [], token: Value, outfeedConfig: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.outfeed", .init(file, line, column)).operands(inputs).operand(token).attribute("outfeed_config", outfeedConfig).value() }
        /// `stablehlo.pad`: Adds elements before, after and between those of a tensor.
        @discardableResult public func pad(_ operand: Value, _ paddingValue: Value, edgePaddingLow: [Int], edgePaddingHigh: [Int], interiorPadding: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.pad", .init(file, line, column)).operand(operand).operand(paddingValue).attribute("edge_padding_low", edgePaddingLow, .numbers()).attribute("edge_padding_high", edgePaddingHigh, .numbers()).attribute("interior_padding", interiorPadding, .numbers()).value() }
        /// `stablehlo.partition_id`: The number of this process's partition.
        @discardableResult public func partitionId(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.partition_id", .init(file, line, column)) }
        /// `stablehlo.popcnt`: How many bits are set.
        @discardableResult public func popcnt(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.popcnt", .init(file, line, column), operand) }
        /// `stablehlo.power`: `lhs` to the power `rhs`.
        @discardableResult public func power(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.power", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.real`: Real part.
        @discardableResult public func real(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.real", .init(file, line, column), operand) }
        /// `stablehlo.real_dynamic_slice`: `slice` with ranges that are computed.
        @discardableResult public func realDynamicSlice(_ operand: Value, _ startIndices: Value, _ limitIndices: Value, _ strides: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.real_dynamic_slice", .init(file, line, column)).operand(operand).operand(startIndices).operand(limitIndices).operand(strides).result("result", resultType).value() }
        /// `stablehlo.recv`: Takes tensors from a channel.
        @discardableResult public func recv(_ token: Value, channelHandle: any AttributeConvertible, isHostTransfer: Bool? = nil, sourceTargetPairs: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> RecvOp { try builder.draft("stablehlo.recv", .init(file, line, column)).operand(token).attribute("channel_handle", channelHandle).attribute("is_host_transfer", isHostTransfer).attribute("source_target_pairs", sourceTargetPairs).results("result", resultTypes).operation() }
        /// `stablehlo.reduce`: Combines the elements along some dimensions.
        @discardableResult public func reduce(inputs: [Value] = [], initValues: [Value] = [], dimensions: [Int], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceOp { try builder.draft("stablehlo.reduce", .init(file, line, column)).operands(inputs).operands(initValues).attribute("dimensions", dimensions, .numbers()).results("result", resultTypes).operation() }
        /// `stablehlo.reduce_precision`: Rounds to a float format with fewer bits, and back.
        @discardableResult public func reducePrecision(_ operand: Value, exponentBits: Int, mantissaBits: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.reduce_precision", .init(file, line, column)).operand(operand).attribute("exponent_bits", exponentBits, .integer(.i32)).attribute("mantissa_bits", mantissaBits, .integer(.i32)).value() }
        /// `stablehlo.reduce_scatter`: Combines the tensors of a group of processes, and gives each a part.
        @discardableResult public func reduceScatter(_ operand: Value, scatterDimension: Int, replicaGroups: any AttributeConvertible, channelHandle: (any AttributeConvertible)? = nil, useGlobalDeviceIds: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceScatterOp { try builder.draft("stablehlo.reduce_scatter", .init(file, line, column)).operand(operand).attribute("scatter_dimension", scatterDimension, .integer(.i64)).attribute("replica_groups", replicaGroups).attribute("channel_handle", channelHandle).flag("use_global_device_ids", useGlobalDeviceIds).result("result", resultType).operation() }
        /// `stablehlo.reduce_window`: Combines the elements in each window.
        @discardableResult public func reduceWindow(inputs: [Value] = [], initValues: [Value] = [], windowDimensions: [Int], windowStrides: [Int]? = nil, baseDilations: [Int]? = nil, windowDilations: [Int]? = nil, padding: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceWindowOp { try builder.draft("stablehlo.reduce_window", .init(file, line, column)).operands(inputs).operands(initValues).attribute("window_dimensions", windowDimensions, .numbers()).attribute("window_strides", windowStrides, .numbers()).attribute("base_dilations", baseDilations, .numbers()).attribute("window_dilations", windowDilations, .numbers()).attribute("padding", padding).results("result", resultTypes).operation() }
        /// `stablehlo.remainder`: Remainder, with the sign of `lhs`.
        @discardableResult public func remainder(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.remainder", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.replica_id`: The number of this process's replica.
        @discardableResult public func replicaId(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.replica_id", .init(file, line, column)) }
        /// `stablehlo.reshape`: The same elements in another shape.
        @discardableResult public func reshape(_ operand: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.reshape", .init(file, line, column), operand, resultType: resultType) }
        /// `stablehlo.return`: Ends a region with its results.
        @discardableResult public func `return`(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("stablehlo.return", .init(file, line, column)).operands(results).operation() }
        /// `stablehlo.reverse`: Turns some dimensions back to front.
        @discardableResult public func reverse(_ operand: Value, dimensions: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.reverse", .init(file, line, column)).operand(operand).attribute("dimensions", dimensions, .numbers()).value() }
        /// `stablehlo.rng`: Random numbers from a hidden state, which it advances.
        @discardableResult public func rng(_ a: Value, _ b: Value, _ shape: Value, rngDistribution: RngDistribution, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.rng", .init(file, line, column)).operand(a).operand(b).operand(shape).attribute("rng_distribution", rngDistribution, .wrapped("stablehlo.rng_distribution")).value() }
        /// `stablehlo.rng_bit_generator`: Random bits from a given state, and the state after them.
        @discardableResult public func rngBitGenerator(_ initialState: Value, rngAlgorithm: RngAlgorithm, outputStateType: any TypeConvertible, outputType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> RngBitGeneratorOp { try builder.draft("stablehlo.rng_bit_generator", .init(file, line, column)).operand(initialState).attribute("rng_algorithm", rngAlgorithm, .wrapped("stablehlo.rng_algorithm")).result("output_state", outputStateType).result("output", outputType).operation() }
        /// `stablehlo.round_nearest_afz`: Rounds to the nearest integer, and ties away from zero.
        @discardableResult public func roundNearestAfz(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.round_nearest_afz", .init(file, line, column), operand) }
        /// `stablehlo.round_nearest_even`: Rounds to the nearest integer, and ties to the even one.
        @discardableResult public func roundNearestEven(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.round_nearest_even", .init(file, line, column), operand) }
        /// `stablehlo.rsqrt`: One over the square root.
        @discardableResult public func rsqrt(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.rsqrt", .init(file, line, column), operand) }; return try builder.draft("stablehlo.rsqrt", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.scatter`: Combines updates into the slices that start at many indices.
        @discardableResult public func scatter(inputs: [Value] = [], scatterIndices: Value, updates: [Value] = [], scatterDimensionNumbers: any AttributeConvertible, indicesAreSorted: Bool? = nil, uniqueIndices: Bool? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ScatterOp { try builder.draft("stablehlo.scatter", .init(file, line, column)).operands(inputs).operand(scatterIndices).operands(updates).attribute("scatter_dimension_numbers", scatterDimensionNumbers).attribute("indices_are_sorted", indicesAreSorted).attribute("unique_indices", uniqueIndices).results("result", resultTypes).operation() }
        /// `stablehlo.select`: Chooses between two tensors, element by element or as a whole.
        @discardableResult public func select(_ pred: Value, _ onTrue: Value, _ onFalse: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.select", .init(file, line, column), pred, onTrue, onFalse) }
        /// `stablehlo.select_and_scatter`: Picks one element of each window, and combines a source element into its place.
        @discardableResult public func selectAndScatter(_ operand: Value, _ source: Value, _ initValue: Value, windowDimensions: [Int]? = nil, windowStrides: [Int]? = nil, padding: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SelectAndScatterOp { try builder.draft("stablehlo.select_and_scatter", .init(file, line, column)).operand(operand).operand(source).operand(initValue).attribute("window_dimensions", windowDimensions, .numbers()).attribute("window_strides", windowStrides, .numbers()).attribute("padding", padding).result("result", resultType).operation() }
        /// `stablehlo.send`: Puts tensors in a channel.
        @discardableResult public func send(inputs: [Value] = [], token: Value, channelHandle: any AttributeConvertible, isHostTransfer: Bool? = nil, sourceTargetPairs: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.send", .init(file, line, column)).operands(inputs).operand(token).attribute("channel_handle", channelHandle).attribute("is_host_transfer", isHostTransfer).attribute("source_target_pairs", sourceTargetPairs).value() }
        /// `stablehlo.set_dimension_size`: Makes the size of one dimension dynamic, within its present size.
        @discardableResult public func setDimensionSize(_ operand: Value, _ size: Value, dimension: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.set_dimension_size", .init(file, line, column)).operand(operand).operand(size).attribute("dimension", dimension, .integer(.i64)).value() }
        /// `stablehlo.shift_left`: Shifts towards the high bits.
        @discardableResult public func shiftLeft(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.shift_left", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.shift_right_arithmetic`: Shifts towards the low bits, repeating the sign.
        @discardableResult public func shiftRightArithmetic(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.shift_right_arithmetic", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.shift_right_logical`: Shifts towards the low bits, filling with zeros.
        @discardableResult public func shiftRightLogical(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.shift_right_logical", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.sign`: The operand over its magnitude; zero and NaN stay.
        @discardableResult public func sign(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.sign", .init(file, line, column), operand) }
        /// `stablehlo.sine`: Sine.
        @discardableResult public func sine(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.sine", .init(file, line, column), operand) }; return try builder.draft("stablehlo.sine", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.slice`: The elements in a range of each dimension.
        @discardableResult public func slice(_ operand: Value, startIndices: [Int], limitIndices: [Int], strides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.slice", .init(file, line, column)).operand(operand).attribute("start_indices", startIndices, .numbers()).attribute("limit_indices", limitIndices, .numbers()).attribute("strides", strides, .numbers()).value() }
        /// `stablehlo.sort`: Sorts tensors together along one dimension.
        @discardableResult public func sort(_ inputs: [Value] = [], dimension: Int? = nil, isStable: Bool? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SortOp { try builder.draft("stablehlo.sort", .init(file, line, column)).operands(inputs).attribute("dimension", dimension, .integer(.i64)).attribute("is_stable", isStable).results("result", resultTypes).operation() }
        /// `stablehlo.sqrt`: Square root.
        @discardableResult public func sqrt(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.sqrt", .init(file, line, column), operand) }; return try builder.draft("stablehlo.sqrt", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.subtract`: Difference.
        @discardableResult public func subtract(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.subtract", .init(file, line, column), lhs, rhs) }
        /// `stablehlo.tan`: Tangent.
        @discardableResult public func tan(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.tan", .init(file, line, column), operand) }; return try builder.draft("stablehlo.tan", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.tanh`: Hyperbolic tangent.
        @discardableResult public func tanh(_ operand: Value, resultAccuracy: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if resultAccuracy == nil { return try builder.value("stablehlo.tanh", .init(file, line, column), operand) }; return try builder.draft("stablehlo.tanh", .init(file, line, column)).operand(operand).attribute("result_accuracy", resultAccuracy).value() }
        /// `stablehlo.torch_index_select`: Picks entries along one dimension, in batches.
        @discardableResult public func torchIndexSelect(_ operand: Value, _ index: Value, dim: Int, batchDims: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.torch_index_select", .init(file, line, column)).operand(operand).operand(index).attribute("dim", dim, .integer(.i64)).attribute("batch_dims", batchDims, .integer(.i64)).result("result", resultType).value() }
        /// `stablehlo.transpose`: Reorders the dimensions.
        @discardableResult public func transpose(_ operand: Value, permutation: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.transpose", .init(file, line, column)).operand(operand).attribute("permutation", permutation, .numbers()).value() }
        /// `stablehlo.triangular_solve`: Solves linear systems whose matrices are triangular.
        @discardableResult public func triangularSolve(_ a: Value, _ b: Value, leftSide: Bool, lower: Bool, unitDiagonal: Bool, transposeA: Transpose, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.triangular_solve", .init(file, line, column)).operand(a).operand(b).attribute("left_side", leftSide).attribute("lower", lower).attribute("unit_diagonal", unitDiagonal).attribute("transpose_a", transposeA, .wrapped("stablehlo.transpose")).value() }
        /// `stablehlo.tuple`: Bundles values.
        @discardableResult public func tuple(_ val: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("stablehlo.tuple", .init(file, line, column)).operands(val).value() }
        /// `stablehlo.unary_einsum`: A sum or transposition in Einstein's notation.
        @discardableResult public func unaryEinsum(_ operand: Value, einsumConfig: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.unary_einsum", .init(file, line, column), operand, attribute: builder.named("einsum_config", einsumConfig), resultType: resultType) }
        /// `stablehlo.uniform_dequantize`: The floats that quantized numbers stand for.
        @discardableResult public func uniformDequantize(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.uniform_dequantize", .init(file, line, column), operand) }
        /// `stablehlo.uniform_quantize`: Gives floats, or quantized numbers, a quantization.
        @discardableResult public func uniformQuantize(_ operand: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.uniform_quantize", .init(file, line, column), operand, resultType: resultType) }
        /// `stablehlo.while`: Runs its body for as long as its condition holds.
        @discardableResult public func `while`(_ operand: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> WhileOp { try builder.draft("stablehlo.while", .init(file, line, column)).operands(operand).results("result", resultTypes).operation() }
        /// `stablehlo.xor`: Bitwise exclusive or.
        @discardableResult public func xor(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("stablehlo.xor", .init(file, line, column), lhs, rhs) }
    }
}

extension Builder {
    /// The ops of `stablehlo`.
    public var stablehlo: StableHLO.Calls { .init(builder: self) }
}

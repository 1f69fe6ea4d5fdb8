// Generated from the description of the dialect `sdy`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `sdy`: Shardy: how tensors are split over a mesh of devices.
public enum Sdy: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "sdy", types: [], attributes: [("sdy.all_to_all_param", AllToAllParamAttr.self), ("sdy.all_to_all_param_list", AllToAllParamListAttr.self), ("sdy.axis_ref", AxisRefAttr.self), ("sdy.axis_ref_list", AxisRefListAttr.self), ("sdy.dim_mapping", DimMappingAttr.self), ("sdy.dimension_sharding", DimensionShardingAttr.self), ("sdy.list_of_axis_ref_lists", ListOfAxisRefListsAttr.self), ("sdy.manual_axes", ManualAxesAttr.self), ("sdy.mesh", MeshAttr.self), ("sdy.mesh_axis", MeshAxisAttr.self), ("sdy.op_sharding_rule", OpShardingRuleAttr.self), ("sdy.sharding", TensorShardingAttr.self), ("sdy.sharding_per_value", TensorShardingPerValueAttr.self), ("sdy.sub_axis_info", SubAxisInfoAttr.self), ("sdy.tensor_mapping", TensorMappingAttr.self)], operations: [AllGatherOp.self, AllReduceOp.self, AllSliceOp.self, AllToAllOp.self, CollectivePermuteOp.self, ManualComputationOp.self, MeshOp.self, NamedComputationOp.self, PropagationBarrierOp.self, ReduceScatterOp.self, ReplicatedToUnreducedOp.self, ReshardOp.self, ReturnOp.self, ShardedToUnreducedOp.self, ShardingConstraintOp.self, ShardingGroupOp.self]) }
    /// `PropagationDirection`: Which way shardings may spread.
    public enum PropagationDirection: UInt64, DialectEnum {
        case caseNone = 0, forward = 1, backward = 2, both = 3
        public static var enumName: String { "sdy.PropagationDirection" }
    }
    /// `ReductionOp`: How the parts of an unreduced tensor combine.
    public enum ReductionOp: UInt64, DialectEnum {
        case sum = 0, max = 1, min = 2
        public static var enumName: String { "sdy.ReductionOp" }
    }
    /// `#sdy.all_to_all_param`: Axes that move from one dimension to another.
    open class AllToAllParamAttr: IRAttribute, @unchecked Sendable {
        public final var axes: [AxisRefAttr] { self.read(0) ?? [] }
        public final var srcDim: Int { self.read(1) ?? .init() }
        public final var tgtDim: Int { self.read(2) ?? .init() }
        public convenience init(axes: [any AttributeConvertible], srcDim: Int, tgtDim: Int, in context: Context) throws { try self.init(Sdy.allToAllParamAttr(axes: axes, srcDim: srcDim, tgtDim: tgtDim), in: context) }
    }
    /// `#sdy.all_to_all_param`: Axes that move from one dimension to another.
    public static func allToAllParamAttr(axes: [any AttributeConvertible], srcDim: Int, tgtDim: Int) -> AttributeDescription { .init(kind: "sdy.all_to_all_param", [.init(axes, .list(.convertible)), .init(srcDim, .integer(.i64)), .init(tgtDim, .integer(.i64))]) }
    /// `#sdy.all_to_all_param_list`: Several such moves.
    open class AllToAllParamListAttr: IRAttribute, @unchecked Sendable {
        public final var value: [AllToAllParamAttr] { self.read(0) ?? [] }
        public convenience init(value: [any AttributeConvertible], in context: Context) throws { try self.init(Sdy.allToAllParamListAttr(value: value), in: context) }
    }
    /// `#sdy.all_to_all_param_list`: Several such moves.
    public static func allToAllParamListAttr(value: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "sdy.all_to_all_param_list", [.init(value, .list(.convertible))]) }
    /// `#sdy.axis_ref`: An axis of a mesh, or a factor of one.
    open class AxisRefAttr: IRAttribute, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var subAxisInfo: SubAxisInfoAttr? { self.read(1) }
        public convenience init(name: String, subAxisInfo: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(Sdy.axisRefAttr(name: name, subAxisInfo: subAxisInfo), in: context) }
    }
    /// `#sdy.axis_ref`: An axis of a mesh, or a factor of one.
    public static func axisRefAttr(name: String, subAxisInfo: (any AttributeConvertible)? = nil) -> AttributeDescription { .init(kind: "sdy.axis_ref", [.init(name, .itself), .init(subAxisInfo, .convertible)]) }
    /// `#sdy.axis_ref_list`: Some axes.
    open class AxisRefListAttr: IRAttribute, @unchecked Sendable {
        public final var value: [AxisRefAttr] { self.read(0) ?? [] }
        public convenience init(value: [any AttributeConvertible], in context: Context) throws { try self.init(Sdy.axisRefListAttr(value: value), in: context) }
    }
    /// `#sdy.axis_ref_list`: Some axes.
    public static func axisRefListAttr(value: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "sdy.axis_ref_list", [.init(value, .list(.convertible))]) }
    /// `#sdy.dim_mapping`: The factors whose product is one dimension.
    open class DimMappingAttr: IRAttribute, @unchecked Sendable {
        public final var factorIndices: [Int] { self.read(0) ?? [] }
        public convenience init(factorIndices: [Int], in context: Context) throws { try self.init(Sdy.dimMappingAttr(factorIndices: factorIndices), in: context) }
    }
    /// `#sdy.dim_mapping`: The factors whose product is one dimension.
    public static func dimMappingAttr(factorIndices: [Int]) -> AttributeDescription { .init(kind: "sdy.dim_mapping", [.init(factorIndices, .numbers())]) }
    /// `#sdy.dimension_sharding`: The axes that split one dimension; more may be added unless it is closed.
    open class DimensionShardingAttr: IRAttribute, @unchecked Sendable {
        public final var axes: [AxisRefAttr] { self.read(0) ?? [] }
        public final var isClosed: Bool { self.read(1) ?? .init() }
        public final var priority: Int? { self.read(2) }
        public convenience init(axes: [any AttributeConvertible], isClosed: Bool, priority: Int? = nil, in context: Context) throws { try self.init(Sdy.dimensionShardingAttr(axes: axes, isClosed: isClosed, priority: priority), in: context) }
    }
    /// `#sdy.dimension_sharding`: The axes that split one dimension; more may be added unless it is closed.
    public static func dimensionShardingAttr(axes: [any AttributeConvertible], isClosed: Bool, priority: Int? = nil) -> AttributeDescription { .init(kind: "sdy.dimension_sharding", [.init(axes, .list(.convertible)), .init(isClosed, .itself), .init(priority, .integer(.i64))]) }
    /// `#sdy.list_of_axis_ref_lists`: Some axes for each dimension.
    open class ListOfAxisRefListsAttr: IRAttribute, @unchecked Sendable {
        public final var value: [AxisRefListAttr] { self.read(0) ?? [] }
        public convenience init(value: [any AttributeConvertible], in context: Context) throws { try self.init(Sdy.listOfAxisRefListsAttr(value: value), in: context) }
    }
    /// `#sdy.list_of_axis_ref_lists`: Some axes for each dimension.
    public static func listOfAxisRefListsAttr(value: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "sdy.list_of_axis_ref_lists", [.init(value, .list(.convertible))]) }
    /// `#sdy.manual_axes`: The axes along which a body sees only its own shard.
    open class ManualAxesAttr: IRAttribute, @unchecked Sendable {
        public final var manualAxes: [String] { self.read(0) ?? [] }
        public convenience init(manualAxes: [String], in context: Context) throws { try self.init(Sdy.manualAxesAttr(manualAxes: manualAxes), in: context) }
    }
    /// `#sdy.manual_axes`: The axes along which a body sees only its own shard.
    public static func manualAxesAttr(manualAxes: [String]) -> AttributeDescription { .init(kind: "sdy.manual_axes", [.init(manualAxes, .list(.itself))]) }
    /// `#sdy.mesh`: A grid of devices, and their order if it is not the natural one.
    open class MeshAttr: IRAttribute, @unchecked Sendable {
        public final var axes: [MeshAxisAttr] { self.read(0) ?? [] }
        public final var deviceIds: [Int] { self.read(1) ?? [] }
        public convenience init(axes: [any AttributeConvertible], deviceIds: [Int]? = nil, in context: Context) throws { try self.init(Sdy.meshAttr(axes: axes, deviceIds: deviceIds), in: context) }
    }
    /// `#sdy.mesh`: A grid of devices, and their order if it is not the natural one.
    public static func meshAttr(axes: [any AttributeConvertible], deviceIds: [Int]? = nil) -> AttributeDescription { .init(kind: "sdy.mesh", [.init(axes, .list(.convertible)), .init(deviceIds, .numbers())]) }
    /// `#sdy.mesh_axis`: One named dimension of a mesh.
    open class MeshAxisAttr: IRAttribute, @unchecked Sendable {
        public final var name: String { self.read(0) ?? "" }
        public final var size: Int { self.read(1) ?? .init() }
        public convenience init(name: String, size: Int, in context: Context) throws { try self.init(Sdy.meshAxisAttr(name: name, size: size), in: context) }
    }
    /// `#sdy.mesh_axis`: One named dimension of a mesh.
    public static func meshAxisAttr(name: String, size: Int) -> AttributeDescription { .init(kind: "sdy.mesh_axis", [.init(name, .itself), .init(size, .integer(.i64))]) }
    /// `#sdy.op_sharding_rule`: Which dimensions of an op's operands and results are split alike.
    open class OpShardingRuleAttr: IRAttribute, @unchecked Sendable {
        public final var factorSizes: [Int] { self.read(0) ?? [] }
        public final var operandMappings: [TensorMappingAttr] { self.read(1) ?? [] }
        public final var resultMappings: [TensorMappingAttr] { self.read(2) ?? [] }
        public final var reductionFactors: [Int] { self.read(3) ?? [] }
        public final var needReplicationFactors: [Int] { self.read(4) ?? [] }
        public final var permutationFactors: [Int] { self.read(5) ?? [] }
        public final var blockedPropagationFactors: [Int] { self.read(6) ?? [] }
        public final var isCustom: Bool { self.read(7) ?? .init() }
        public convenience init(factorSizes: [Int], operandMappings: [any AttributeConvertible], resultMappings: [any AttributeConvertible], reductionFactors: [Int]? = nil, needReplicationFactors: [Int]? = nil, permutationFactors: [Int]? = nil, blockedPropagationFactors: [Int]? = nil, isCustom: Bool? = nil, in context: Context) throws { try self.init(Sdy.opShardingRuleAttr(factorSizes: factorSizes, operandMappings: operandMappings, resultMappings: resultMappings, reductionFactors: reductionFactors, needReplicationFactors: needReplicationFactors, permutationFactors: permutationFactors, blockedPropagationFactors: blockedPropagationFactors, isCustom: isCustom), in: context) }
    }
    /// `#sdy.op_sharding_rule`: Which dimensions of an op's operands and results are split alike.
    public static func opShardingRuleAttr(factorSizes: [Int], operandMappings: [any AttributeConvertible], resultMappings: [any AttributeConvertible], reductionFactors: [Int]? = nil, needReplicationFactors: [Int]? = nil, permutationFactors: [Int]? = nil, blockedPropagationFactors: [Int]? = nil, isCustom: Bool? = nil) -> AttributeDescription { .init(kind: "sdy.op_sharding_rule", [.init(factorSizes, .numbers()), .init(operandMappings, .list(.convertible)), .init(resultMappings, .list(.convertible)), .init(reductionFactors, .numbers()), .init(needReplicationFactors, .numbers()), .init(permutationFactors, .numbers()), .init(blockedPropagationFactors, .numbers()), .init(isCustom, .itself)]) }
    /// `#sdy.sharding`: How one tensor is split over a mesh.
    open class TensorShardingAttr: IRAttribute, @unchecked Sendable {
        public final var meshOrRef: IRAttribute { self.read(0) ?? context.invalidAttribute() }
        public final var dimensionShardings: [DimensionShardingAttr] { self.read(1) ?? [] }
        public final var replicatedAxes: [AxisRefAttr] { self.read(2) ?? [] }
        public final var unreducedAxes: [AxisRefAttr] { self.read(3) ?? [] }
        public final var reductionOp: ReductionOp { self.read(4) ?? .sum }
        public convenience init(meshOrRef: any AttributeConvertible, dimensionShardings: [any AttributeConvertible], replicatedAxes: [any AttributeConvertible]? = nil, unreducedAxes: [any AttributeConvertible]? = nil, reductionOp: ReductionOp? = nil, in context: Context) throws { try self.init(Sdy.tensorShardingAttr(meshOrRef: meshOrRef, dimensionShardings: dimensionShardings, replicatedAxes: replicatedAxes, unreducedAxes: unreducedAxes, reductionOp: reductionOp), in: context) }
    }
    /// `#sdy.sharding`: How one tensor is split over a mesh.
    public static func tensorShardingAttr(meshOrRef: any AttributeConvertible, dimensionShardings: [any AttributeConvertible], replicatedAxes: [any AttributeConvertible]? = nil, unreducedAxes: [any AttributeConvertible]? = nil, reductionOp: ReductionOp? = nil) -> AttributeDescription { .init(kind: "sdy.sharding", [.init(meshOrRef, .convertible), .init(dimensionShardings, .list(.convertible)), .init(replicatedAxes, .list(.convertible)), .init(unreducedAxes, .list(.convertible)), .init(reductionOp, .itself)]) }
    /// `#sdy.sharding_per_value`: A sharding for each operand or result.
    open class TensorShardingPerValueAttr: IRAttribute, @unchecked Sendable {
        public final var shardings: [TensorShardingAttr] { self.read(0) ?? [] }
        public convenience init(shardings: [any AttributeConvertible], in context: Context) throws { try self.init(Sdy.tensorShardingPerValueAttr(shardings: shardings), in: context) }
    }
    /// `#sdy.sharding_per_value`: A sharding for each operand or result.
    public static func tensorShardingPerValueAttr(shardings: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "sdy.sharding_per_value", [.init(shardings, .list(.convertible))]) }
    /// `#sdy.sub_axis_info`: A factor of an axis, after factors whose product is `pre_size`.
    open class SubAxisInfoAttr: IRAttribute, @unchecked Sendable {
        public final var preSize: Int { self.read(0) ?? .init() }
        public final var size: Int { self.read(1) ?? .init() }
        public convenience init(preSize: Int, size: Int, in context: Context) throws { try self.init(Sdy.subAxisInfoAttr(preSize: preSize, size: size), in: context) }
    }
    /// `#sdy.sub_axis_info`: A factor of an axis, after factors whose product is `pre_size`.
    public static func subAxisInfoAttr(preSize: Int, size: Int) -> AttributeDescription { .init(kind: "sdy.sub_axis_info", [.init(preSize, .integer(.i64)), .init(size, .integer(.i64))]) }
    /// `#sdy.tensor_mapping`: The factors of each dimension of a tensor.
    open class TensorMappingAttr: IRAttribute, @unchecked Sendable {
        public final var dimMappings: [DimMappingAttr] { self.read(0) ?? [] }
        public convenience init(dimMappings: [any AttributeConvertible], in context: Context) throws { try self.init(Sdy.tensorMappingAttr(dimMappings: dimMappings), in: context) }
    }
    /// `#sdy.tensor_mapping`: The factors of each dimension of a tensor.
    public static func tensorMappingAttr(dimMappings: [any AttributeConvertible]) -> AttributeDescription { .init(kind: "sdy.tensor_mapping", [.init(dimMappings, .list(.convertible))]) }
    /// `sdy.all_gather`: Joins the shards along some axes of each dimension.
    public final class AllGatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.all_gather" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var gatheringAxes: ListOfAxisRefListsAttr? { self.read("gathering_axes") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.all_reduce`: Combines the partial values along some axes.
    public final class AllReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.all_reduce" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var reductionAxes: AxisRefListAttr? { self.read("reduction_axes") }
        public var reductionOp: ReductionOp? { self.read("reduction_op") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.all_slice`: Splits each dimension along more axes.
    public final class AllSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.all_slice" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var slicingAxes: ListOfAxisRefListsAttr? { self.read("slicing_axes") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.all_to_all`: Moves axes from some dimensions to others.
    public final class AllToAllOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.all_to_all" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var params: AllToAllParamListAttr? { self.read("params") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.collective_permute`: Sends each shard to another device.
    public final class CollectivePermuteOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.collective_permute" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.manual_computation`: Runs its body on each shard along some axes.
    public final class ManualComputationOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.manual_computation" }
        public var tensors: Values { self.operands(named: "tensors") }
        public var inShardings: TensorShardingPerValueAttr? { self.read("in_shardings") }
        public var outShardings: TensorShardingPerValueAttr? { self.read("out_shardings") }
        public var manualAxes: ManualAxesAttr? { self.read("manual_axes") }
        public var body: Region { self.region(at: 0) }
    }
    /// `sdy.mesh`: Names a mesh.
    public final class MeshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.mesh" }
        public var symName: String? { self.read("sym_name") }
        public var mesh: MeshAttr? { self.read("mesh") }
    }
    /// `sdy.named_computation`: A call whose callee's body stands in its place.
    public final class NamedComputationOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.named_computation" }
        public var nameAttribute: String? { self.read("name") }
        public var inShardings: TensorShardingPerValueAttr? { self.read("in_shardings") }
        public var outShardings: TensorShardingPerValueAttr? { self.read("out_shardings") }
        public var body: Region { self.region(at: 0) }
    }
    /// `sdy.propagation_barrier`: Its operand, past which shardings spread one way at most.
    public final class PropagationBarrierOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.propagation_barrier" }
        public var input: Value { self.operand(named: "input") }
        public var allowedDirection: PropagationDirection? { self.read("allowed_direction") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.reduce_scatter`: Combines the partial values along some axes, and splits the result along them.
    public final class ReduceScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.reduce_scatter" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var reduceScatterAxes: ListOfAxisRefListsAttr? { self.read("reduce_scatter_axes") }
        public var reductionOp: ReductionOp? { self.read("reduction_op") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.replicated_to_unreduced`: Zeroes all copies but one, so that their sum is the tensor.
    public final class ReplicatedToUnreducedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.replicated_to_unreduced" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var axes: AxisRefListAttr? { self.read("axes") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.reshard`: The same tensor, split in another way.
    public final class ReshardOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.reshard" }
        public var input: Value { self.operand(named: "input") }
        public var sharding: TensorShardingAttr? { self.read("sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.return`: Ends the body of a computation.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.return" }
        public var resultsOperands: Values { self.operands(named: "results") }
    }
    /// `sdy.sharded_to_unreduced`: Pads each shard with zeros, so that their sum is the tensor.
    public final class ShardedToUnreducedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.sharded_to_unreduced" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var axes: ListOfAxisRefListsAttr? { self.read("axes") }
        public var outSharding: TensorShardingAttr? { self.read("out_sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.sharding_constraint`: Asks for a sharding of a value.
    public final class ShardingConstraintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.sharding_constraint" }
        public var input: Value { self.operand(named: "input") }
        public var sharding: TensorShardingAttr? { self.read("sharding") }
        public var result: Value { self.result(named: "result") }
    }
    /// `sdy.sharding_group`: Asks that all tensors of a group be split alike.
    public final class ShardingGroupOp: IROperation, @unchecked Sendable { override public class var operationName: String { "sdy.sharding_group" }
        public var input: Value { self.operand(named: "input") }
        public var groupId: Int? { self.read("group_id") }
    }
    /// A call for each op of `sdy`.
    public struct Calls {
        let builder: Builder
        /// `sdy.all_gather`: Joins the shards along some axes of each dimension.
        @discardableResult public func allGather(_ tensor: Value, gatheringAxes: any AttributeConvertible, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.all_gather", .init(file, line, column)).operand(tensor).attribute("gathering_axes", gatheringAxes).attribute("out_sharding", outSharding).value() }
        /// `sdy.all_reduce`: Combines the partial values along some axes.
        @discardableResult public func allReduce(_ tensor: Value, reductionAxes: any AttributeConvertible, reductionOp: ReductionOp? = nil, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.all_reduce", .init(file, line, column)).operand(tensor).attribute("reduction_axes", reductionAxes).attribute("reduction_op", reductionOp).attribute("out_sharding", outSharding).value() }
        /// `sdy.all_slice`: Splits each dimension along more axes.
        @discardableResult public func allSlice(_ tensor: Value, slicingAxes: any AttributeConvertible, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.all_slice", .init(file, line, column)).operand(tensor).attribute("slicing_axes", slicingAxes).attribute("out_sharding", outSharding).value() }
        /// `sdy.all_to_all`: Moves axes from some dimensions to others.
        @discardableResult public func allToAll(_ tensor: Value, params: any AttributeConvertible, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.all_to_all", .init(file, line, column)).operand(tensor).attribute("params", params).attribute("out_sharding", outSharding).value() }
        /// `sdy.collective_permute`: Sends each shard to another device.
        @discardableResult public func collectivePermute(_ tensor: Value, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("sdy.collective_permute", .init(file, line, column), tensor, attribute: builder.named("out_sharding", outSharding), typeOf: tensor) }
        /// `sdy.manual_computation`: Runs its body on each shard along some axes.
        @discardableResult public func manualComputation(_ tensors: [Value] = [], inShardings: any AttributeConvertible, outShardings: any AttributeConvertible, manualAxes: any AttributeConvertible, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ManualComputationOp { try builder.draft("sdy.manual_computation", .init(file, line, column)).operands(tensors).attribute("in_shardings", inShardings).attribute("out_shardings", outShardings).attribute("manual_axes", manualAxes).results("results", resultTypes).operation() }
        /// `sdy.mesh`: Names a mesh.
        @discardableResult public func mesh(symName: String, mesh: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MeshOp { try builder.draft("sdy.mesh", .init(file, line, column)).attribute("sym_name", symName).attribute("mesh", mesh).operation() }
        /// `sdy.named_computation`: A call whose callee's body stands in its place.
        @discardableResult public func namedComputation(nameAttribute: String, operands: [Value] = [], inShardings: (any AttributeConvertible)? = nil, outShardings: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> NamedComputationOp { try builder.draft("sdy.named_computation", .init(file, line, column)).operands(operands).attribute("name", nameAttribute).attribute("in_shardings", inShardings).attribute("out_shardings", outShardings).results("results", resultTypes).operation() }
        /// `sdy.propagation_barrier`: Its operand, past which shardings spread one way at most.
        @discardableResult public func propagationBarrier(_ input: Value, allowedDirection: PropagationDirection, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("sdy.propagation_barrier", .init(file, line, column), input, attribute: builder.named("allowed_direction", case: allowedDirection), typeOf: input) }
        /// `sdy.reduce_scatter`: Combines the partial values along some axes, and splits the result along them.
        @discardableResult public func reduceScatter(_ tensor: Value, reduceScatterAxes: any AttributeConvertible, reductionOp: ReductionOp? = nil, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.reduce_scatter", .init(file, line, column)).operand(tensor).attribute("reduce_scatter_axes", reduceScatterAxes).attribute("reduction_op", reductionOp).attribute("out_sharding", outSharding).value() }
        /// `sdy.replicated_to_unreduced`: Zeroes all copies but one, so that their sum is the tensor.
        @discardableResult public func replicatedToUnreduced(_ tensor: Value, axes: any AttributeConvertible, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.replicated_to_unreduced", .init(file, line, column)).operand(tensor).attribute("axes", axes).attribute("out_sharding", outSharding).value() }
        /// `sdy.reshard`: The same tensor, split in another way.
        @discardableResult public func reshard(_ input: Value, sharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("sdy.reshard", .init(file, line, column), input, attribute: builder.named("sharding", sharding), typeOf: input) }
        /// `sdy.return`: Ends the body of a computation.
        @discardableResult public func `return`(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("sdy.return", .init(file, line, column)).operands(results).operation() }
        /// `sdy.sharded_to_unreduced`: Pads each shard with zeros, so that their sum is the tensor.
        @discardableResult public func shardedToUnreduced(_ tensor: Value, axes: any AttributeConvertible, outSharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("sdy.sharded_to_unreduced", .init(file, line, column)).operand(tensor).attribute("axes", axes).attribute("out_sharding", outSharding).value() }
        /// `sdy.sharding_constraint`: Asks for a sharding of a value.
        @discardableResult public func shardingConstraint(_ input: Value, sharding: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("sdy.sharding_constraint", .init(file, line, column), input, attribute: builder.named("sharding", sharding), typeOf: input) }
        /// `sdy.sharding_group`: Asks that all tensors of a group be split alike.
        @discardableResult public func shardingGroup(_ input: Value, groupId: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ShardingGroupOp { try builder.draft("sdy.sharding_group", .init(file, line, column)).operand(input).attribute("group_id", groupId, .integer(.i64)).operation() }
    }
}

extension Builder {
    /// The ops of `sdy`.
    public var sdy: Sdy.Calls { .init(builder: self) }
}

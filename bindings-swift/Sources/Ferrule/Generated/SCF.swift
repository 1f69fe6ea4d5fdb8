// Generated from the description of the dialect `scf`. Do not edit.
// swift-format-ignore-file

/// `scf`: Loops and conditionals whose bodies are regions.
public enum SCF: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "scf", types: [], attributes: [], operations: [ConditionOp.self, ExecuteRegionOp.self, ForOp.self, ForallOp.self, InParallelOp.self, IfOp.self, IndexSwitchOp.self, ParallelOp.self, ReduceOp.self, ReduceReturnOp.self, WhileOp.self, YieldOp.self]) }
    /// `scf.condition`: Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.
    public final class ConditionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.condition" }
        public var condition: Value { self.operand(named: "condition") }
        public var args: Values { self.operands(named: "args") }
    }
    /// `scf.execute_region`: Runs a region once; the region may have several blocks.
    public final class ExecuteRegionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.execute_region" }
        public var noInline: Bool { self.inherent("no_inline") != nil }
        public var region: Region { self.region(at: 0) }
        public var result: Values { self.results(named: "result") }
    }
    /// `scf.for`: Counts from a lower bound up to an upper one, carrying values from each round to the next.
    public final class ForOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.for" }
        public var lowerBound: Value { self.operand(named: "lowerBound") }
        public var upperBound: Value { self.operand(named: "upperBound") }
        public var step: Value { self.operand(named: "step") }
        public var initArgs: Values { self.operands(named: "initArgs") }
        public var unsignedCmp: Bool { self.inherent("unsignedCmp") != nil }
        public var region: Region { self.region(at: 0) }
    }
    /// `scf.forall`: Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.
    public final class ForallOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.forall" }
        public var dynamicLowerBound: Values { self.operands(named: "dynamicLowerBound") }
        public var dynamicUpperBound: Values { self.operands(named: "dynamicUpperBound") }
        public var dynamicStep: Values { self.operands(named: "dynamicStep") }
        public var staticLowerBound: [Int]? { self.read("staticLowerBound") }
        public var staticUpperBound: [Int]? { self.read("staticUpperBound") }
        public var staticStep: [Int]? { self.read("staticStep") }
        public var outputs: Values { self.operands(named: "outputs") }
        public var mapping: [IRAttribute]? { self.read("mapping") }
        public var region: Region { self.region(at: 0) }
    }
    /// `scf.forall.in_parallel`: Ends a forall, with the ops that write its shared tensors.
    public final class InParallelOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.forall.in_parallel" }
        public var region: Region { self.region(at: 0) }
    }
    /// `scf.if`: Runs one of two regions.
    public final class IfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.if" }
        public var condition: Value { self.operand(named: "condition") }
        public var thenRegion: Region { self.region(at: 0) }
        public var elseRegion: Region { self.region(at: 1) }
    }
    /// `scf.index_switch`: Runs the region whose case equals an index, or else the default.
    public final class IndexSwitchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.index_switch" }
        public var arg: Value { self.operand(named: "arg") }
        public var cases: [Int]? { self.read("cases") }
        public var defaultRegion: Region { self.region(at: 0) }
        public var caseRegions: HandleList<Region> { self.regions(from: 1) }
    }
    /// `scf.parallel`: A nest of loops whose rounds may run in any order, with reductions.
    public final class ParallelOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.parallel" }
        public var lowerBound: Values { self.operands(named: "lowerBound") }
        public var upperBound: Values { self.operands(named: "upperBound") }
        public var step: Values { self.operands(named: "step") }
        public var initVals: Values { self.operands(named: "initVals") }
        public var region: Region { self.region(at: 0) }
    }
    /// `scf.reduce`: Ends a round of a parallel loop, with a region that combines each operand into a result.
    public final class ReduceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.reduce" }
        public var reductions: HandleList<Region> { self.regions(from: 0) }
    }
    /// `scf.reduce.return`: Gives the combined value of a reduction.
    public final class ReduceReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.reduce.return" }
        public var result: Value { self.operand(named: "result") }
    }
    /// `scf.while`: Runs `before`, and while its condition holds, `after` and then `before` again.
    public final class WhileOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.while" }
        public var inits: Values { self.operands(named: "inits") }
        public var before: Region { self.region(at: 0) }
        public var after: Region { self.region(at: 1) }
    }
    /// `scf.yield`: Hands values to the op around it.
    public final class YieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "scf.yield" }
        public var resultsOperands: Values { self.operands(named: "results") }
    }
    /// A call for each op of `scf`.
    public struct Calls {
        let builder: Builder
        /// `scf.condition`: Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.
        @discardableResult public func condition(_ condition: Value, args: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ConditionOp { try builder.draft("scf.condition", .init(file, line, column)).operand(condition).operands(args).operation() }
        /// `scf.execute_region`: Runs a region once; the region may have several blocks.
        @discardableResult public func executeRegion(noInline: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ExecuteRegionOp { try builder.draft("scf.execute_region", .init(file, line, column)).flag("no_inline", noInline).results("result", resultTypes).operation() }
        /// `scf.for`: Counts from a lower bound up to an upper one, carrying values from each round to the next.
        @discardableResult public func `for`(_ lowerBound: Value, _ upperBound: Value, _ step: Value, initArgs: [Value] = [], unsignedCmp: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ForOp { try builder.draft("scf.for", .init(file, line, column)).operand(lowerBound).operand(upperBound).operand(step).operands(initArgs).flag("unsignedCmp", unsignedCmp).results("results", resultTypes).operation() }
        /// `scf.forall`: Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.
        @discardableResult public func forall(dynamicLowerBound: [Value] = [], dynamicUpperBound: [Value] = [], dynamicStep: [Value] = [], staticLowerBound: [Int], staticUpperBound: [Int], staticStep: [Int], outputs: [Value] = [], mapping: [any AttributeConvertible]? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ForallOp { try builder.draft("scf.forall", .init(file, line, column)).operands(dynamicLowerBound).operands(dynamicUpperBound).operands(dynamicStep).operands(outputs).attribute("staticLowerBound", staticLowerBound, .numbers()).attribute("staticUpperBound", staticUpperBound, .numbers()).attribute("staticStep", staticStep, .numbers()).attribute("mapping", mapping, .list(.convertible)).results("results", resultTypes).operation() }
        /// `scf.forall.in_parallel`: Ends a forall, with the ops that write its shared tensors.
        @discardableResult public func forallInParallel(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InParallelOp { try builder.draft("scf.forall.in_parallel", .init(file, line, column)).operation() }
        /// `scf.if`: Runs one of two regions.
        @discardableResult public func `if`(_ condition: Value, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IfOp { try builder.draft("scf.if", .init(file, line, column)).operand(condition).results("results", resultTypes).operation() }
        /// `scf.index_switch`: Runs the region whose case equals an index, or else the default.
        @discardableResult public func indexSwitch(_ arg: Value, cases: [Int], caseRegionsCount: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IndexSwitchOp { try builder.draft("scf.index_switch", .init(file, line, column)).operand(arg).attribute("cases", cases, .numbers()).regions(caseRegionsCount).results("results", resultTypes).operation() }
        /// `scf.parallel`: A nest of loops whose rounds may run in any order, with reductions.
        @discardableResult public func parallel(lowerBound: [Value] = [], upperBound: [Value] = [], step: [Value] = [], initVals: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ParallelOp { try builder.draft("scf.parallel", .init(file, line, column)).operands(lowerBound).operands(upperBound).operands(step).operands(initVals).results("results", resultTypes).operation() }
        /// `scf.reduce`: Ends a round of a parallel loop, with a region that combines each operand into a result.
        @discardableResult public func reduce(_ operands: [Value] = [], reductionsCount: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceOp { try builder.draft("scf.reduce", .init(file, line, column)).operands(operands).regions(reductionsCount).operation() }
        /// `scf.reduce.return`: Gives the combined value of a reduction.
        @discardableResult public func reduceReturn(_ result: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceReturnOp { try builder.draft("scf.reduce.return", .init(file, line, column)).operand(result).operation() }
        /// `scf.while`: Runs `before`, and while its condition holds, `after` and then `before` again.
        @discardableResult public func `while`(_ inits: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> WhileOp { try builder.draft("scf.while", .init(file, line, column)).operands(inits).results("results", resultTypes).operation() }
        /// `scf.yield`: Hands values to the op around it.
        @discardableResult public func yield(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp { try builder.draft("scf.yield", .init(file, line, column)).operands(results).operation() }
    }
}

extension Builder {
    /// The ops of `scf`.
    public var scf: SCF.Calls { .init(builder: self) }
}

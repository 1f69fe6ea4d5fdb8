// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Loops and conditionals whose bodies are regions.
public enum SCF {
    /// Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.
    public final class ConditionOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.condition" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The operands `args`.
        public var args: Values { operands(named: "args") }
    }

    /// Runs a region once; the region may have several blocks.
    public final class ExecuteRegionOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.execute_region" }
        /// The attribute `no_inline`.
        public var noInline: Bool { hasFlag("no_inline") }
        /// The region `region`.
        public var region: Region { region(at: 0) }
        /// The results `result`.
        public var result: Values { results(named: "result") }
    }

    /// Counts from a lower bound up to an upper one, carrying values from each round to the next.
    public final class ForOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.for" }
        /// The operand `lowerBound`.
        public var lowerBound: Value { operand(named: "lowerBound") }
        /// The operand `upperBound`.
        public var upperBound: Value { operand(named: "upperBound") }
        /// The operand `step`.
        public var step: Value { operand(named: "step") }
        /// The operands `initArgs`.
        public var initArgs: Values { operands(named: "initArgs") }
        /// The attribute `unsignedCmp`.
        public var unsignedCmp: Bool { hasFlag("unsignedCmp") }
        /// The region `region`.
        public var region: Region { region(at: 0) }
    }

    /// Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.
    public final class ForallOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.forall" }
        /// The operands `dynamicLowerBound`.
        public var dynamicLowerBound: Values { operands(named: "dynamicLowerBound") }
        /// The operands `dynamicUpperBound`.
        public var dynamicUpperBound: Values { operands(named: "dynamicUpperBound") }
        /// The operands `dynamicStep`.
        public var dynamicStep: Values { operands(named: "dynamicStep") }
        /// The attribute `staticLowerBound`.
        public var staticLowerBound: [Int]? { self.numbers("staticLowerBound") }
        /// The attribute `staticUpperBound`.
        public var staticUpperBound: [Int]? { self.numbers("staticUpperBound") }
        /// The attribute `staticStep`.
        public var staticStep: [Int]? { self.numbers("staticStep") }
        /// The operands `outputs`.
        public var outputs: Values { operands(named: "outputs") }
        /// The attribute `mapping`.
        public var mapping: ArrayAttr? { self.inherent("mapping") as? ArrayAttr }
        /// The region `region`.
        public var region: Region { region(at: 0) }
    }

    /// Ends a forall, with the ops that write its shared tensors.
    public final class InParallelOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.forall.in_parallel" }
        /// The region `region`.
        public var region: Region { region(at: 0) }
    }

    /// Runs one of two regions.
    public final class IfOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.if" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The region `thenRegion`.
        public var thenRegion: Region { region(at: 0) }
        /// The region `elseRegion`.
        public var elseRegion: Region { region(at: 1) }
    }

    /// Runs the region whose case equals an index, or else the default.
    public final class IndexSwitchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.index_switch" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `cases`.
        public var cases: [Int]? { self.numbers("cases") }
        /// The region `defaultRegion`.
        public var defaultRegion: Region { region(at: 0) }
        /// The regions `caseRegions`.
        public var caseRegions: HandleList<Region> { regions(from: 1) }
    }

    /// A nest of loops whose rounds may run in any order, with reductions.
    public final class ParallelOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.parallel" }
        /// The operands `lowerBound`.
        public var lowerBound: Values { operands(named: "lowerBound") }
        /// The operands `upperBound`.
        public var upperBound: Values { operands(named: "upperBound") }
        /// The operands `step`.
        public var step: Values { operands(named: "step") }
        /// The operands `initVals`.
        public var initVals: Values { operands(named: "initVals") }
        /// The region `region`.
        public var region: Region { region(at: 0) }
    }

    /// Ends a round of a parallel loop, with a region that combines each operand into a result.
    public final class ReduceOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.reduce" }
        /// The regions `reductions`.
        public var reductions: HandleList<Region> { regions(from: 0) }
    }

    /// Gives the combined value of a reduction.
    public final class ReduceReturnOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.reduce.return" }
        /// The operand `result`.
        public var result: Value { operand(named: "result") }
    }

    /// Runs `before`, and while its condition holds, `after` and then `before` again.
    public final class WhileOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.while" }
        /// The operands `inits`.
        public var inits: Values { operands(named: "inits") }
        /// The region `before`.
        public var before: Region { region(at: 0) }
        /// The region `after`.
        public var after: Region { region(at: 1) }
    }

    /// Hands values to the op around it.
    public final class YieldOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "scf.yield" }
    }

    /// A call for each op of `scf`.
    public struct Calls {
        let builder: Builder

        /// Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.
        @discardableResult public func condition(_ condition: Value, args: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ConditionOp {
            try builder.draft("scf.condition", Site(file, line, column)).operand(condition).operands(args).operation()
        }

        /// Runs a region once; the region may have several blocks.
        @discardableResult public func executeRegion(noInline: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ExecuteRegionOp {
            try builder.draft("scf.execute_region", Site(file, line, column)).flag("no_inline", noInline).results("result", resultTypes).operation()
        }

        /// Counts from a lower bound up to an upper one, carrying values from each round to the next.
        @discardableResult public func `for`(_ lowerBound: Value, _ upperBound: Value, _ step: Value, initArgs: [Value] = [], unsignedCmp: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ForOp {
            try builder.draft("scf.for", Site(file, line, column)).operand(lowerBound).operand(upperBound).operand(step).operands(initArgs).flag("unsignedCmp", unsignedCmp).results("results", resultTypes).operation()
        }

        /// Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.
        @discardableResult public func forall(dynamicLowerBound: [Value] = [], dynamicUpperBound: [Value] = [], dynamicStep: [Value] = [], staticLowerBound: [Int], staticUpperBound: [Int], staticStep: [Int], outputs: [Value] = [], mapping: (any AttributeConvertible)? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ForallOp {
            try builder.draft("scf.forall", Site(file, line, column)).operands(dynamicLowerBound).operands(dynamicUpperBound).operands(dynamicStep).operands(outputs).numbers("staticLowerBound", staticLowerBound).numbers("staticUpperBound", staticUpperBound).numbers("staticStep", staticStep).attribute("mapping", mapping).results("results", resultTypes).operation()
        }

        /// Ends a forall, with the ops that write its shared tensors.
        @discardableResult public func forallInParallel(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> InParallelOp {
            try builder.draft("scf.forall.in_parallel", Site(file, line, column)).operation()
        }

        /// Runs one of two regions.
        @discardableResult public func `if`(_ condition: Value, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IfOp {
            try builder.draft("scf.if", Site(file, line, column)).operand(condition).results("results", resultTypes).operation()
        }

        /// Runs the region whose case equals an index, or else the default.
        @discardableResult public func indexSwitch(_ arg: Value, cases: [Int], caseRegionsCount: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> IndexSwitchOp {
            try builder.draft("scf.index_switch", Site(file, line, column)).operand(arg).numbers("cases", cases).regions(caseRegionsCount).results("results", resultTypes).operation()
        }

        /// A nest of loops whose rounds may run in any order, with reductions.
        @discardableResult public func parallel(lowerBound: [Value] = [], upperBound: [Value] = [], step: [Value] = [], initVals: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ParallelOp {
            try builder.draft("scf.parallel", Site(file, line, column)).operands(lowerBound).operands(upperBound).operands(step).operands(initVals).results("results", resultTypes).operation()
        }

        /// Ends a round of a parallel loop, with a region that combines each operand into a result.
        @discardableResult public func reduce(_ operands: [Value] = [], reductionsCount: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceOp {
            try builder.draft("scf.reduce", Site(file, line, column)).operands(operands).regions(reductionsCount).operation()
        }

        /// Gives the combined value of a reduction.
        @discardableResult public func reduceReturn(_ result: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReduceReturnOp {
            try builder.draft("scf.reduce.return", Site(file, line, column)).operand(result).operation()
        }

        /// Runs `before`, and while its condition holds, `after` and then `before` again.
        @discardableResult public func `while`(_ inits: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> WhileOp {
            try builder.draft("scf.while", Site(file, line, column)).operands(inits).results("results", resultTypes).operation()
        }

        /// Hands values to the op around it.
        @discardableResult public func yield(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp {
            try builder.draft("scf.yield", Site(file, line, column)).operands(results).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        ConditionOp.self, ExecuteRegionOp.self, ForOp.self, ForallOp.self, InParallelOp.self, IfOp.self,
        IndexSwitchOp.self, ParallelOp.self, ReduceOp.self, ReduceReturnOp.self, WhileOp.self, YieldOp.self,
    ]
}

extension Builder {
    /// The ops of `scf`.
    public var scf: SCF.Calls { SCF.Calls(builder: self) }
}

// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Branches between the blocks of a region.
public enum CF {
    /// Stops the program with a message unless a condition holds.
    public final class AssertOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "cf.assert" }
        /// The operand `arg`.
        public var arg: Value { operand(named: "arg") }
        /// The attribute `msg`.
        public var msg: String? { self.string("msg") }
    }

    /// Jumps to a block.
    public final class BranchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "cf.br" }
        /// The operands `destOperands`.
        public var destOperands: Values { operands(named: "destOperands") }
        /// The successor `dest`.
        public var dest: Block { successor(at: 0) }
    }

    /// Jumps to one of two blocks.
    public final class CondBranchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "cf.cond_br" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The operands `trueDestOperands`.
        public var trueDestOperands: Values { operands(named: "trueDestOperands") }
        /// The operands `falseDestOperands`.
        public var falseDestOperands: Values { operands(named: "falseDestOperands") }
        /// The attribute `branch_weights`.
        public var branchWeights: [Int32]? { self.numbers("branch_weights") }
        /// The successor `trueDest`.
        public var trueDest: Block { successor(at: 0) }
        /// The successor `falseDest`.
        public var falseDest: Block { successor(at: 1) }
    }

    /// Jumps to the block whose case equals an integer, or else to the default.
    public final class SwitchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "cf.switch" }
        /// The operand `flag`.
        public var flag: Value { operand(named: "flag") }
        /// The operands `defaultOperands`.
        public var defaultOperands: Values { operands(named: "defaultOperands") }
        /// The operands `caseOperands`.
        public var caseOperands: [Values] { operandLists(named: "caseOperands") }
        /// The attribute `case_values`.
        public var caseValues: IRAttribute? { self.inherent("case_values") }
        /// The successor `defaultDestination`.
        public var defaultDestination: Block { successor(at: 0) }
        /// The successors `caseDestinations`.
        public var caseDestinations: HandleList<Block> { successors(from: 1) }
    }

    /// A call for each op of `cf`.
    public struct Calls {
        let builder: Builder

        /// Stops the program with a message unless a condition holds.
        @discardableResult public func assert(_ arg: Value, msg: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AssertOp {
            try builder.draft("cf.assert", Site(file, line, column)).operand(arg).attribute("msg", msg).operation()
        }

        /// Jumps to a block.
        @discardableResult public func br(_ destOperands: [Value] = [], dest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BranchOp {
            try builder.draft("cf.br", Site(file, line, column)).operands(destOperands).successors([dest]).operation()
        }

        /// Jumps to one of two blocks.
        @discardableResult public func condBr(_ condition: Value, trueDestOperands: [Value] = [], falseDestOperands: [Value] = [], branchWeights: [Int32]? = nil, trueDest: Block, falseDest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CondBranchOp {
            try builder.draft("cf.cond_br", Site(file, line, column)).operand(condition).operands(trueDestOperands).operands(falseDestOperands).numbers("branch_weights", branchWeights).successors([trueDest]).successors([falseDest]).operation()
        }

        /// Jumps to the block whose case equals an integer, or else to the default.
        @discardableResult public func `switch`(_ flag: Value, defaultOperands: [Value] = [], caseOperands: [[Value]] = [], caseValues: (any AttributeConvertible)? = nil, defaultDestination: Block, caseDestinations: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SwitchOp {
            try builder.draft("cf.switch", Site(file, line, column)).operand(flag).operands(defaultOperands).operandLists(caseOperands).attribute("case_values", caseValues).successors([defaultDestination]).successors(caseDestinations).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        AssertOp.self, BranchOp.self, CondBranchOp.self, SwitchOp.self,
    ]
}

extension Builder {
    /// The ops of `cf`.
    public var cf: CF.Calls { CF.Calls(builder: self) }
}

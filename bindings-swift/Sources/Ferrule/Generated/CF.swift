// Generated from the description of the dialect `cf`. Do not edit.
// swift-format-ignore-file

/// `cf`: Branches between the blocks of a region.
public enum CF: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "cf", types: [], attributes: [], operations: [AssertOp.self, BranchOp.self, CondBranchOp.self, SwitchOp.self]) }
    /// `cf.assert`: Stops the program with a message unless a condition holds.
    public final class AssertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "cf.assert" }
        public var arg: Value { self.operand(named: "arg") }
        public var msg: String? { self.read("msg") }
    }
    /// `cf.br`: Jumps to a block.
    public final class BranchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "cf.br" }
        public var destOperands: Values { self.operands(named: "destOperands") }
        public var dest: Block { self.successor(at: 0) }
    }
    /// `cf.cond_br`: Jumps to one of two blocks.
    public final class CondBranchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "cf.cond_br" }
        public var condition: Value { self.operand(named: "condition") }
        public var trueDestOperands: Values { self.operands(named: "trueDestOperands") }
        public var falseDestOperands: Values { self.operands(named: "falseDestOperands") }
        public var branchWeights: [Int32]? { self.read("branch_weights") }
        public var trueDest: Block { self.successor(at: 0) }
        public var falseDest: Block { self.successor(at: 1) }
    }
    /// `cf.switch`: Jumps to the block whose case equals an integer, or else to the default.
    public final class SwitchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "cf.switch" }
        public var flag: Value { self.operand(named: "flag") }
        public var defaultOperands: Values { self.operands(named: "defaultOperands") }
        public var caseOperands: [Values] { self.operandLists(named: "caseOperands") }
        public var caseValues: IRAttribute? { self.read("case_values") }
        public var defaultDestination: Block { self.successor(at: 0) }
        public var caseDestinations: HandleList<Block> { self.successors(from: 1) }
    }
    /// A call for each op of `cf`.
    public struct Calls {
        let builder: Builder
        /// `cf.assert`: Stops the program with a message unless a condition holds.
        @discardableResult public func assert(_ arg: Value, msg: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AssertOp { try builder.draft("cf.assert", .init(file, line, column)).operand(arg).attribute("msg", msg).operation() }
        /// `cf.br`: Jumps to a block.
        @discardableResult public func br(_ destOperands: [Value] = [], dest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> BranchOp { try builder.draft("cf.br", .init(file, line, column)).operands(destOperands).successors([dest]).operation() }
        /// `cf.cond_br`: Jumps to one of two blocks.
        @discardableResult public func condBr(_ condition: Value, trueDestOperands: [Value] = [], falseDestOperands: [Value] = [], branchWeights: [Int32]? = nil, trueDest: Block, falseDest: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CondBranchOp { try builder.draft("cf.cond_br", .init(file, line, column)).operand(condition).operands(trueDestOperands).operands(falseDestOperands).attribute("branch_weights", branchWeights, .numbers()).successors([trueDest]).successors([falseDest]).operation() }
        /// `cf.switch`: Jumps to the block whose case equals an integer, or else to the default.
        @discardableResult public func `switch`(_ flag: Value, defaultOperands: [Value] = [], caseOperands: [[Value]] = [], caseValues: (any AttributeConvertible)? = nil, defaultDestination: Block, caseDestinations: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SwitchOp { try builder.draft("cf.switch", .init(file, line, column)).operand(flag).operands(defaultOperands).operandLists(caseOperands).attribute("case_values", caseValues).successors([defaultDestination]).successors(caseDestinations).operation() }
    }
}

extension Builder {
    /// The ops of `cf`.
    public var cf: CF.Calls { .init(builder: self) }
}

// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Branches between the blocks of a region.

use crate::ops::declare::*;

op! {
    /// Stops the program with a message unless a condition holds.
    AssertOp = "cf.assert";
    build { arg: ValueId = operand(0), msg: &str = attribute(0) }
    with { }
    read { arg: Value<'i, 'c> = operand(0), msg: &'c str = attribute(0) }
}

op! {
    /// Jumps to a block.
    BranchOp = "cf.br";
    build { dest_operands: &[ValueId] = operands(0), dest: BlockId = successor(0) }
    with { }
    read { dest_operands: Values<'i, 'c> = operands(0), dest: Block<'i, 'c> = successor(0) }
}

op! {
    /// Jumps to one of two blocks.
    CondBranchOp = "cf.cond_br";
    build { condition: ValueId = operand(0), true_dest_operands: &[ValueId] = operands(1),
        false_dest_operands: &[ValueId] = operands(2), true_dest: BlockId = successor(0),
        false_dest: BlockId = successor(1) }
    with { branch_weights: &[i32] = attribute(0) }
    read { condition: Value<'i, 'c> = operand(0), true_dest_operands: Values<'i, 'c> = operands(1),
        false_dest_operands: Values<'i, 'c> = operands(2), branch_weights: Option<&'c [i32]> = optional_attribute(0),
        true_dest: Block<'i, 'c> = successor(0), false_dest: Block<'i, 'c> = successor(1) }
}

op! {
    /// Jumps to the block whose case equals an integer, or else to the default.
    SwitchOp = "cf.switch";
    build { flag: ValueId = operand(0), default_operands: &[ValueId] = operands(1),
        case_operands: &[&[ValueId]] = operand_lists(2), default_destination: BlockId = successor(0),
        case_destinations: &[BlockId] = successors(1) }
    with { case_values: Attribute<'c> = attribute(0) }
    read { flag: Value<'i, 'c> = operand(0), default_operands: Values<'i, 'c> = operands(1),
        case_operands: Vec<Values<'i, 'c>> = operand_lists(2),
        case_values: Option<Attribute<'c>> = optional_attribute(0),
        default_destination: Block<'i, 'c> = successor(0), case_destinations: Vec<Block<'i, 'c>> = successors(1) }
}

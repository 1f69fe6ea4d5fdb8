//! Reading ops

use ferrule_ir::DictionaryAttr;

use crate::raw::*;

/// Checks the handle: `FRL_OK`, or why it cannot be used.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_check(op: FrlOp, error: *mut FrlError) -> FrlStatus {
    status(error, || op.view(|_| Ok(())))
}

/// Verifies the op and all inside it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_verify(op: FrlOp, error: *mut FrlError) -> FrlStatus {
    status(error, || op.view(|it| it.verify()))
}

/// Its full name, such as `arith.addi`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_name(op: FrlOp, error: *mut FrlError) -> FrlIdentifier {
    op.read(error, |it| Ok(it.name()))
}

/// Where it came from.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_location(op: FrlOp, error: *mut FrlError) -> FrlLocation {
    op.read(error, |it| Ok(it.location()))
}

/// How many operands it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand_count(op: FrlOp, error: *mut FrlError) -> usize {
    op.read(error, |it| Ok(it.operands().len()))
}

/// One operand.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand(op: FrlOp, index: usize, error: *mut FrlError) -> FrlValue {
    op.read(error, |it| Ok(op.context.handle(it.operand(index)?)))
}

/// Copies out its operands.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operands(op: FrlOp, values: *mut FrlValue, capacity: usize, error: *mut FrlError) -> usize {
    op.read(error, |it| copy_out(values, capacity, it.operands().map(|value| op.context.handle(value))))
}

/// How many results it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result_count(op: FrlOp, error: *mut FrlError) -> usize {
    op.read(error, |it| Ok(it.results().len()))
}

/// One result.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result(op: FrlOp, index: usize, error: *mut FrlError) -> FrlValue {
    op.read(error, |it| Ok(op.context.handle(it.result(index)?)))
}

/// The type of one result.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result_type(op: FrlOp, index: usize, error: *mut FrlError) -> FrlType {
    op.read(error, |it| Ok(it.result(index)?.ty()))
}

/// Copies out its results.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_results(op: FrlOp, values: *mut FrlValue, capacity: usize, error: *mut FrlError) -> usize {
    op.read(error, |it| copy_out(values, capacity, it.results().map(|value| op.context.handle(value))))
}

/// How many regions it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_region_count(op: FrlOp, error: *mut FrlError) -> usize {
    op.read(error, |it| Ok(it.regions().len()))
}

/// One region.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_region(op: FrlOp, index: usize, error: *mut FrlError) -> FrlRegion {
    op.read(error, |it| Ok(op.context.handle(it.region(index)?)))
}

/// The first block of its first region, such as a module's body, or null if that region is empty.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_body(op: FrlOp, error: *mut FrlError) -> FrlBlock {
    op.read(error, |it| Ok(op.context.handle(it.region(0)?.entry_block())))
}

/// How many blocks it may branch to.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_successor_count(op: FrlOp, error: *mut FrlError) -> usize {
    op.read(error, |it| Ok(it.successors().len()))
}

/// One successor.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_successor(op: FrlOp, index: usize, error: *mut FrlError) -> FrlBlock {
    op.read(error, |it| Ok(op.context.handle(it.successor(index)?)))
}

/// The inherent or else the discardable attribute with this name, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_attribute(op: FrlOp, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    op.read(error, |it| Ok(it.attribute(name.text()?)))
}

/// Its inherent and discardable attributes together, sorted by name. Like the two lists below, it
/// lasts as long as the context, and later edits of the op do not change it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_attributes(op: FrlOp, error: *mut FrlError) -> List<FrlNamedAttribute> {
    op.read(error, |it| match (it.inherent_attributes(), it.discardable_attributes()) {
        (all, []) | ([], all) => Ok(all),
        _ => DictionaryAttr::new(it.context(), &it.attributes().collect::<Few<_>>()).map(DictionaryAttr::entries),
    })
}

/// The entries of its properties, if those are a dictionary.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_inherent_attributes(op: FrlOp, error: *mut FrlError) -> List<FrlNamedAttribute> {
    op.read(error, |it| Ok(it.inherent_attributes()))
}

/// Its attributes that are not properties.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_discardable_attributes(op: FrlOp, error: *mut FrlError) -> List<FrlNamedAttribute> {
    op.read(error, |it| Ok(it.discardable_attributes()))
}

/// Its properties, or null. A registered op's are the dictionary of its inherent attributes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_properties(op: FrlOp, error: *mut FrlError) -> FrlAttribute {
    op.read(error, |it| Ok(it.properties()))
}

/// The block that it is in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_parent_block(op: FrlOp, error: *mut FrlError) -> FrlBlock {
    op.read(error, |it| Ok(op.context.handle(it.parent_block())))
}

/// The op that it is directly in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_parent_op(op: FrlOp, error: *mut FrlError) -> FrlOp {
    op.read(error, |it| Ok(op.context.handle(it.parent_op())))
}

/// The op after it in its block, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_next(op: FrlOp, error: *mut FrlError) -> FrlOp {
    op.read(error, |it| Ok(op.context.handle(it.next())))
}

/// The op before it in its block, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_previous(op: FrlOp, error: *mut FrlError) -> FrlOp {
    op.read(error, |it| Ok(op.context.handle(it.previous())))
}

/// Whether it comes before `other`, which must be in the same block. It takes constant time.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_is_before(op: FrlOp, other: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| it.is_before(other.view_in(op.context, it.ir())?))
}

/// Whether `other` is this op or inside it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_contains(op: FrlOp, other: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| Ok(it.contains(other.view_in(op.context, it.ir())?)))
}

/// Whether no result has a use.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_is_unused(op: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| Ok(it.is_unused()))
}

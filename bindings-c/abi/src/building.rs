//! Making, owning and editing ops

use ferrule_host::Pin;
use ferrule_ir::{Ir, Mapping, NewOp, OpId, Position};

use crate::raw::*;

/// One of `FRL_AT_START`, `FRL_AT_END`, `FRL_BEFORE` and `FRL_AFTER`.
pub type FrlSide = i32;
pub const FRL_AT_START: FrlSide = 0;
pub const FRL_AT_END: FrlSide = 1;
pub const FRL_BEFORE: FrlSide = 2;
pub const FRL_AFTER: FrlSide = 3;

/// A place for an op. `frl_at_start`, `frl_at_end`, `frl_before` and `frl_after` make one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlPosition {
    pub context: FrlContext,
    /// That of a block for its start or end, and otherwise that of an op.
    pub id: u64,
    pub side: FrlSide,
}

impl FrlPosition {
    /// The core's `position`, as C knows it.
    pub fn new(context: FrlContext, position: Position) -> Self {
        let (side, id) = match position {
            Position::Start(block) => (FRL_AT_START, block.to_bits()),
            Position::End(block) => (FRL_AT_END, block.to_bits()),
            Position::Before(op) => (FRL_BEFORE, op.to_bits()),
            Position::After(op) => (FRL_AFTER, op.to_bits()),
        };
        Self { context, id, side }
    }

    /// The position in `ir`, the IR of `context`.
    #[inline]
    pub fn get(self, context: FrlContext, ir: &Ir<'_>) -> Result<Position> {
        let block = || FrlBlock { context: self.context, id: self.id }.id_in(context, ir);
        let op = || FrlOp { context: self.context, id: self.id }.id_in(context, ir);
        match self.side {
            FRL_AT_START => block().map(Position::Start),
            FRL_AT_END => block().map(Position::End),
            FRL_BEFORE => op().map(Position::Before),
            FRL_AFTER => op().map(Position::After),
            side => Err(invalid(format!("{side} is not a valid side"))),
        }
    }

    /// Runs an edit that makes an op here.
    #[inline]
    pub(crate) fn insert<'c>(self, make: impl FnOnce(&mut Ir<'c>, Position) -> Result<OpId>) -> Result<FrlOp> {
        let context = self.context;
        context.holding("position")?.write(|ir| Ok(context.handle(make(ir, self.get(context, ir)?)?)))
    }
}

/// All that an op is made from. Only the size and the name must be set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlOpState {
    pub size: usize,
    pub name: FrlIdentifier,
    /// Null is the unknown location.
    pub location: FrlLocation,
    pub operands: List<FrlValue>,
    /// The types of its results.
    pub results: List<FrlType>,
    /// Inherent and discardable ones together, in any order.
    pub attributes: List<FrlNamedAttribute>,
    pub successors: List<FrlBlock>,
    /// Regions that are in no op yet.
    pub regions: List<FrlRegion>,
    /// How many new regions follow those.
    pub empty_regions: usize,
    /// For an op that is not registered, what is printed as `<{...}>`.
    pub properties: FrlAttribute,
}

growing!(FrlOpState "op state";);

#[inline(always)]
fn build(context: FrlContext, ir: &mut Ir<'_>, position: Option<Position>, state: *const FrlOpState) -> Result<OpId> {
    let mut older = None;
    let state = FrlOpState::borrow_required(state, &mut older)?;
    let (mut operands, mut successors, mut regions) = (Few::new(), Few::new(), Few::new());
    let new = NewOp::new(state.name.get()?, state.location.or_unknown(ir.context())?)
        .operands(state.operands.map_into(&mut operands, |value| value.id_in(context, ir))?)
        .results(state.results.values()?)
        .attribute_list(state.attributes.values()?)
        .successors(state.successors.map_into(&mut successors, |block| block.id_in(context, ir))?)
        .regions(state.regions.map_into(&mut regions, |region| region.id_in(context, ir))?)
        .empty_regions(state.empty_regions)
        .properties(state.properties.optional()?);
    match position {
        Some(position) => ir.insert_op(position, new),
        None => ir.create_op(new),
    }
}

/// Makes an op in no block, which the caller owns. It is not verified.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_create(context: FrlContext, state: *const FrlOpState, error: *mut FrlError) -> FrlOp {
    call(error, || context.own_op(|ir| build(context, ir, None, state)))
}

/// Makes an op at a position. It lives with the tree that it is in, and the caller does not own it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_insert_new(position: FrlPosition, state: *const FrlOpState, error: *mut FrlError) -> FrlOp {
    call(error, || position.insert(|ir, at| build(position.context, ir, Some(at), state)))
}

/// Makes a `builtin.module` with one empty block, which the caller owns. The location may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_module_create(context: FrlContext, location: FrlLocation, error: *mut FrlError) -> FrlOp {
    call(error, || context.own_op(|ir| ir.create_module(location.or_unknown(ir.context())?)))
}

/// Which values and blocks of a copy stand for which of the original. One thread uses it at a time.
pub struct FrlMapping {
    context: FrlContext,
    mapping: Mapping,
}

impl FrlMapping {
    /// Runs `clone` with the mapping, or with a new one.
    pub(crate) fn apply<T>(
        given: Option<&mut Self>,
        context: FrlContext,
        clone: impl FnOnce(&mut Mapping) -> Result<T>,
    ) -> Result<T> {
        match given {
            Some(given) if given.context == context => clone(&mut given.mapping),
            Some(_) => Err(Error::new(ErrorKind::Foreign, "the mapping belongs to another context")),
            None => clone(&mut Mapping::new()),
        }
    }
}

/// Makes a mapping in which everything stands for itself.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_create(context: FrlContext, error: *mut FrlError) -> Option<Box<FrlMapping>> {
    create(error, || context.shared().map(|_| FrlMapping { context, mapping: Mapping::new() }))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_destroy(mapping: Option<Box<FrlMapping>>) {
    drop(mapping);
}

/// Has copies use `to` where the original uses `from`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_set_value(
    mapping: Option<&mut FrlMapping>,
    from: FrlValue,
    to: FrlValue,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        from.view(|old| {
            let new = to.view_in(from.context, old.ir())?;
            FrlMapping::apply(Some(required(mapping, "mapping")?), from.context, |it| {
                it.map_value(old.id(), new.id());
                Ok(())
            })
        })
    })
}

/// Has copies branch to `to` where the original branches to `from`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_set_block(
    mapping: Option<&mut FrlMapping>,
    from: FrlBlock,
    to: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        from.view(|old| {
            let new = to.view_in(from.context, old.ir())?;
            FrlMapping::apply(Some(required(mapping, "mapping")?), from.context, |it| {
                it.map_block(old.id(), new.id());
                Ok(())
            })
        })
    })
}

/// The value that stands for `value`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_value(mapping: Option<&FrlMapping>, value: FrlValue, error: *mut FrlError) -> FrlValue {
    value.read(error, |it| {
        let FrlMapping { context, mapping } = required(mapping, "mapping")?;
        Ok(context.handle(mapping.value(value.id_in(*context, it.ir())?)))
    })
}

/// The block that stands for `block`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_mapping_block(mapping: Option<&FrlMapping>, block: FrlBlock, error: *mut FrlError) -> FrlBlock {
    block.read(error, |it| {
        let FrlMapping { context, mapping } = required(mapping, "mapping")?;
        Ok(context.handle(mapping.block(block.id_in(*context, it.ir())?)))
    })
}

/// Copies an op and all inside it. The caller owns the copy, which is in no block. The mapping
/// may be null. If it is not, the copy follows it and is added to it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_clone(op: FrlOp, mapping: Option<&mut FrlMapping>, error: *mut FrlError) -> FrlOp {
    call(error, || {
        op.shared()?;
        op.context.own_op(|ir| FrlMapping::apply(mapping, op.context, |it| ir.clone_op(ir.op_id(op.id), it)))
    })
}

/// Adds an owner of the op, which keeps alive whatever tree it is in, now or later. It takes no lock.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_retain(op: FrlOp) -> FrlOp {
    quiet(|| FrlPin::add(op.context, Pin::from_bits(op.id)).map(|_| op))
}

/// Ends one ownership, also of an op that has been erased or put in a block. A tree is freed once
/// no owner and no use reaches it. It takes no lock, so a finaliser may call it on any thread.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_destroy(op: FrlOp) {
    FrlPin::remove(op.context, Pin::from_bits(op.id));
}

/// As `frl_op_retain`, but checks the op, and gives a pin like that of any other handle.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_pin(op: FrlOp, error: *mut FrlError) -> FrlPin {
    op.read(error, |it| FrlPin::add(op.context, it))
}

/// Ends a pin. It takes no lock.
#[unsafe(no_mangle)]
pub extern "C" fn frl_unpin(pin: FrlPin) {
    FrlPin::remove(pin.context, Pin::from_bits(pin.bits));
}

/// Erases an op and all inside it now, whoever owns it. It fails if anything else uses what it defines.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_erase(op: FrlOp, error: *mut FrlError) -> FrlStatus {
    status(error, || op.shared()?.erase(|ir| ir.erase_op(ir.op_id(op.id))))
}

/// Moves an op, from its block or from none. Its owners stay its owners.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_move(op: FrlOp, position: FrlPosition, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.move_op(id, position.get(op.context, ir)?))
}

/// Takes an op out of its block, and returns it with a new ownership for the caller.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_detach(op: FrlOp, error: *mut FrlError) -> FrlOp {
    call(error, || {
        op.shared()?;
        op.context.own_op(|ir| ir.detach_op(ir.op_id(op.id)).map(|()| ir.op_id(op.id)))
    })
}

/// Gives the uses of an op's results to `values`, and erases it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_replace(op: FrlOp, values: List<FrlValue>, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.replace_op(id, &values.map(|value| value.id_in(op.context, ir))?))
}

/// Sets its location.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_location(op: FrlOp, location: FrlLocation, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_location(id, location.get()?))
}

/// Sets one operand.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_operand(op: FrlOp, index: usize, value: FrlValue, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_operand(id, index, value.id_in(op.context, ir)?))
}

/// Sets all its operands, of which there may be more or fewer than before.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_operands(op: FrlOp, values: List<FrlValue>, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_operands(id, &values.map(|value| value.id_in(op.context, ir))?))
}

/// Sets one successor.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_successor(op: FrlOp, index: usize, block: FrlBlock, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_successor(id, index, block.id_in(op.context, ir)?))
}

/// Sets an attribute. It is a property if the op's definition says so.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_attribute(
    op: FrlOp,
    name: FrlString,
    value: FrlAttribute,
    error: *mut FrlError,
) -> FrlStatus {
    op.edit(error, |ir, id| {
        ir.set_attribute(id, ferrule_ir::Identifier::new(ir.context(), name.text()?)?, value.get()?)
    })
}

/// Removes an attribute, and returns it, or null if there was none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_remove_attribute(op: FrlOp, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || op.change(|ir, id| ir.remove_attribute(id, name.text()?)))
}

/// Sets its properties and its dictionary of discardable attributes. Either may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_set_attributes(
    op: FrlOp,
    properties: FrlAttribute,
    discardable: FrlAttribute,
    error: *mut FrlError,
) -> FrlStatus {
    op.edit(error, |ir, id| {
        ir.set_attributes(id, properties.optional()?, discardable.optional()?.map(|it| it.cast()).transpose()?)
    })
}

//! Values and their uses

use ferrule_host::TypeHandle;
use ferrule_ir::ValueOwner;

use crate::raw::*;

/// Checks the handle: `FRL_OK`, or why it cannot be used.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_check(value: FrlValue, error: *mut FrlError) -> FrlStatus {
    status(error, || value.view(|_| Ok(())))
}

/// As `frl_op_pin`, for the op or the block that defines the value.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_pin(value: FrlValue, error: *mut FrlError) -> FrlPin {
    value.read(error, |it| FrlPin::add(value.context, it))
}

/// Its type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_type(value: FrlValue, error: *mut FrlError) -> FrlType {
    value.read(error, |it| Ok(it.ty()))
}

/// Its type, as `frl_type_pack` gives it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_packed_type(value: FrlValue, error: *mut FrlError) -> u64 {
    value.read(error, |it| Ok(TypeHandle::pack(it.ty())))
}

/// An argument's own location, or a result's op's.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_location(value: FrlValue, error: *mut FrlError) -> FrlLocation {
    value.read(error, |it| Ok(it.location()))
}

/// Whether it is a block's argument, and not an op's result.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_is_argument(value: FrlValue, error: *mut FrlError) -> bool {
    value.read(error, |it| Ok(matches!(it.owner(), ValueOwner::Block(_))))
}

/// The op whose result it is, or null for an argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_defining_op(value: FrlValue, error: *mut FrlError) -> FrlOp {
    value.read(error, |it| Ok(value.context.handle(it.defining_op())))
}

/// The block whose argument it is, or that its op is in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_parent_block(value: FrlValue, error: *mut FrlError) -> FrlBlock {
    value.read(error, |it| Ok(value.context.handle(it.parent_block())))
}

/// Its index among its op's results or its block's arguments.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_number(value: FrlValue, error: *mut FrlError) -> usize {
    value.read(error, |it| Ok(it.number()))
}

/// Whether it has no use. It takes constant time.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_is_unused(value: FrlValue, error: *mut FrlError) -> bool {
    value.read(error, |it| Ok(it.is_unused()))
}

/// Whether it has exactly one use. It takes constant time.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_has_one_use(value: FrlValue, error: *mut FrlError) -> bool {
    value.read(error, |it| Ok(it.has_one_use()))
}

/// One operand of one op.
#[repr(C)]
pub struct FrlUse {
    pub owner: FrlOp,
    pub index: usize,
}

/// Copies out its uses.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_uses(value: FrlValue, uses: *mut FrlUse, capacity: usize, error: *mut FrlError) -> usize {
    value.read(error, |it| {
        let all = it.uses().map(|edge| FrlUse { owner: value.context.handle(edge.owner()), index: edge.number() });
        copy_out(uses, capacity, all)
    })
}

/// Sets its type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_set_type(value: FrlValue, ty: FrlType, error: *mut FrlError) -> FrlStatus {
    value.edit(error, |ir, id| ir.set_type(id, ty.get()?))
}

/// Sets the location of an argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_set_location(value: FrlValue, location: FrlLocation, error: *mut FrlError) -> FrlStatus {
    value.edit(error, |ir, id| ir.set_argument_location(id, location.get()?))
}

/// Gives all its uses to `other`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_replace_all_uses(value: FrlValue, other: FrlValue, error: *mut FrlError) -> FrlStatus {
    value.edit(error, |ir, id| ir.replace_all_uses(id, other.id_in(value.context, ir)?))
}

/// Gives its uses to `other`, but for those by the ops in `except`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_replace_uses_except(
    value: FrlValue,
    other: FrlValue,
    except: List<FrlOp>,
    error: *mut FrlError,
) -> FrlStatus {
    value.edit(error, |ir, id| {
        let mut except = except.map(|op| Ok(op.view_in(value.context, ir)?.id()))?;
        except.sort_unstable();
        ir.replace_uses_if(id, other.id_in(value.context, ir)?, |edge| {
            except.binary_search(&edge.owner().id()).is_err()
        })
    })
}

//! Effects, constants and dominance

use ferrule_ir::Ir;
use ferrule_ir::analysis::{Dominance, MemoryEffects};

use crate::raw::*;

pub const FRL_EFFECT_READ: u32 = 1;
pub const FRL_EFFECT_WRITE: u32 = 2;
pub const FRL_EFFECT_ALLOCATE: u32 = 4;
pub const FRL_EFFECT_FREE: u32 = 8;
/// The op may do anything: it is not registered, or does not list its effects.
pub const FRL_EFFECT_UNKNOWN: u32 = 16;
const EFFECTS: &[(u32, MemoryEffects)] = &[
    (FRL_EFFECT_READ, MemoryEffects::READ),
    (FRL_EFFECT_WRITE, MemoryEffects::WRITE),
    (FRL_EFFECT_ALLOCATE, MemoryEffects::ALLOCATE),
    (FRL_EFFECT_FREE, MemoryEffects::FREE),
    (FRL_EFFECT_UNKNOWN, MemoryEffects::UNKNOWN),
];

pub(crate) fn effects_of(flags: u32) -> Result<MemoryEffects> {
    let has = known_flags(flags.into(), FRL_EFFECT_UNKNOWN.into())?;
    Ok(EFFECTS.iter().filter(|&&(flag, _)| has(flag.into())).map(|(_, effect)| *effect).collect())
}

/// What the op, with all inside it, may do to memory: zero or `FRL_EFFECT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_memory_effects(op: FrlOp, error: *mut FrlError) -> u32 {
    op.read(error, |it| {
        let effects = it.memory_effects()?;
        Ok(EFFECTS.iter().filter(|(_, effect)| effects.contains(*effect)).map(|(flag, _)| flag).sum::<u32>())
    })
}

/// Whether it has no effect, and may run where it otherwise would not.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_is_pure(op: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| it.is_pure())
}

/// Whether erasing it changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_is_trivially_dead(op: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| it.is_trivially_dead())
}

/// The constant that the value is, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_value_constant(value: FrlValue, error: *mut FrlError) -> FrlAttribute {
    value.read(error, |it| Ok(it.constant()))
}

/// Answers what dominates what. It keeps each region's tree until the IR is next edited.
#[derive(Default)]
pub struct FrlDominance {
    /// The context's number and the revision of its IR.
    version: (u64, u64),
    trees: Dominance,
}

fn current<'a>(dominance: Option<&'a mut FrlDominance>, ir: &Ir<'_>) -> Result<&'a mut Dominance> {
    let (dominance, version) = (required(dominance, "dominance")?, (ir.context().number(), ir.revision()));
    if dominance.version != version {
        *dominance = FrlDominance { version, trees: Dominance::new() };
    }
    Ok(&mut dominance.trees)
}

/// Makes one that has worked out nothing yet.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dominance_create() -> Box<FrlDominance> {
    Box::default()
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dominance_destroy(dominance: Option<Box<FrlDominance>>) {
    drop(dominance);
}

/// Whether `dominator` is `op`, holds it, or is on every path to it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dominance_of_op(
    dominance: Option<&mut FrlDominance>,
    dominator: FrlOp,
    op: FrlOp,
    error: *mut FrlError,
) -> bool {
    op.read(error, |it| Ok(current(dominance, it.ir())?.dominates(dominator.view_in(op.context, it.ir())?, it)))
}

/// The same for blocks.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dominance_of_block(
    dominance: Option<&mut FrlDominance>,
    dominator: FrlBlock,
    block: FrlBlock,
    error: *mut FrlError,
) -> bool {
    block.read(error, |it| {
        Ok(current(dominance, it.ir())?.block_dominates(dominator.view_in(block.context, it.ir())?, it))
    })
}

/// Whether `value` is defined wherever `op` runs.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dominance_of_value(
    dominance: Option<&mut FrlDominance>,
    value: FrlValue,
    op: FrlOp,
    error: *mut FrlError,
) -> bool {
    op.read(error, |it| Ok(current(dominance, it.ir())?.value_dominates(value.view_in(op.context, it.ir())?, it)))
}

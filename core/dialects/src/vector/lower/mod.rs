//! The passes that take vector ops apart into simpler ones.

mod combine;
mod parts;
mod print;
mod transfers;

use ferrule_ir::pass::{Pass, PassDefinition, PassOptions, PassRegistry};
use ferrule_ir::{Error, ErrorKind, Ir, Op, OpId, Position, Result, VectorType, interrupt};

use super::masks::masking;
use super::shape::{count, sizes};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::{body, matched, replace};
use crate::shared::{Few, shaped_folds};
pub(super) use combine::Lanes;
use combine::{lower_combination, lower_scan};
use parts::{both, select};
use transfers::{Peeling, lower_transfer};

/// The most elements of a vector that is lowered. Its ops are unrolled, so a short text could take for ever.
const MOST_ELEMENTS: i64 = 1 << 20;

pub(crate) fn add_passes(registry: &mut PassRegistry) {
    let summary = "Make the mask around a transfer or a gather its operand";
    registry.insert(PassDefinition::simple("lower-vector-mask", summary, |ir, root| {
        each_op(ir, root, |ir, op, _| move_mask_in(ir, op))
    }));

    let summary = "Turn vector.multi_reduction into arithmetic on rows";
    let reductions = PassDefinition::new("lower-vector-multi-reduction", summary, |options| {
        let lanes = lanes(options, "lowering-strategy", &["inner-parallel"], "inner-reduction")?;
        Ok(Pass::new("lower-vector-multi-reduction", move |ir, root| {
            each_op(ir, root, |ir, op, name| Ok(name == "multi_reduction" && lower_combination(ir, op, lanes)?))
        }))
    });
    let strategy = "inner-parallel combines rows with each other; inner-reduction reduces each";
    registry.insert(reductions.option("lowering-strategy", "inner-parallel", strategy));

    let summary = "Turn transfers and prints of vectors into rows, branches and loops";
    let to_scf = PassDefinition::new("convert-vector-to-scf", summary, |options| {
        options.get::<bool>("full-unroll").and(options.get::<bool>("lower-scalable"))?;
        let (rank, on_tensors) = (options.get("target-rank")?, options.get("lower-tensors")?);
        let peeling = Peeling { rank, may_branch: true, on_tensors };
        Ok(Pass::new("convert-vector-to-scf", move |ir, root| convert_to_scf(ir, root, peeling)))
    });
    registry.insert(
        to_scf
            .option("target-rank", "1", "The most dimensions that a transfer keeps")
            .option("lower-tensors", "false", "Lower transfers on tensors too")
            .option("full-unroll", "false", "No effect: rows are always unrolled")
            .option("lower-scalable", "false", "No effect: only the last dimension may be scalable"),
    );
    #[cfg(feature = "llvm")]
    super::to_llvm::add_pass(registry);
}

/// Reads an option that picks the dimension which rows run along.
pub(super) fn lanes(options: &PassOptions, name: &str, kept: &[&str], reduced: &str) -> Result<Lanes> {
    match options.get::<String>(name)?.as_str() {
        given if given == reduced => Ok(Lanes::Reduced),
        given if kept.contains(&given) => Ok(Lanes::Kept),
        given => {
            let message = format!("option '{name}' cannot be '{given}': expected {} or {reduced}", kept.join(", "));
            Err(Error::invalid(message))
        }
    }
}

/// Offers each op of this dialect, with its short name, to `lower`. Inner ones come first.
pub(super) fn each_op<'c>(
    ir: &mut Ir<'c>,
    root: OpId,
    lower: impl Fn(&mut Ir<'c>, OpId, &str) -> Result<bool>,
) -> Result<()> {
    let mut found = Vec::new();
    for op in ir.op(root)?.descendants_post_order().filter(|op| op.id() != root) {
        let Some(name) = op.name().as_str().strip_prefix("vector.") else { continue };
        check_size(op)?;
        found.push((op.id(), name));
    }
    for (op, name) in found {
        interrupt::check()?;
        if ir.find_op(op).is_some() {
            lower(ir, op, name)?;
        }
    }
    Ok(())
}

fn too_large(op: Op<'_, '_>, what: &str) -> Error {
    let message = format!("cannot lower '{}': {what} exceeds the limit of {MOST_ELEMENTS}", op.name());
    Error::at(ErrorKind::Limit, op.location(), message)
}

pub(super) fn check_size(op: Op<'_, '_>) -> Result<()> {
    match op.operands().chain(op.results()).map(|it| it.ty()).find(|&ty| count(sizes(ty)) > MOST_ELEMENTS) {
        Some(ty) => Err(too_large(op, &format!("the number of elements of '{ty}'"))),
        None => Ok(()),
    }
}

/// `convert-vector-to-scf` as it is by default.
#[cfg(feature = "llvm")]
pub(crate) fn lower_to_rows(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    convert_to_scf(ir, root, Peeling { rank: 1, may_branch: true, on_tensors: false })
}

fn convert_to_scf(ir: &mut Ir<'_>, root: OpId, peeling: Peeling) -> Result<()> {
    each_op(ir, root, |ir, op, name| match name {
        "transfer_read" | "transfer_write" => lower_transfer(ir, op, peeling),
        "print" => print::lower_print(ir, op),
        _ => Ok(false),
    })
}

/// Leaves only ops that have a direct lowering to LLVM, and makes no branches.
#[cfg(feature = "llvm")]
pub(super) fn simplify(ir: &mut Ir<'_>, root: OpId, lanes: Lanes) -> Result<()> {
    each_op(ir, root, |ir, op, name| match name {
        "contract" => lower_combination(ir, op, lanes),
        "multi_reduction" | "outerproduct" => lower_combination(ir, op, Lanes::Kept),
        "reduction" if masking(ir.op(op)?).is_some() => lower_combination(ir, op, Lanes::Reduced),
        "scan" => lower_scan(ir, op),
        "transfer_read" | "transfer_write" => {
            lower_transfer(ir, op, Peeling { rank: 1, may_branch: false, on_tensors: false })
        }
        _ => move_mask_in(ir, op),
    })
}

/// Removes a `vector.mask` that holds no op, or one that has a mask among its operands.
fn move_mask_in(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (_, end) = matched!(body(op, 0).filter(|_| op.name().as_str() == "vector.mask"));
    let (mask, passthru) = (op.operand(0)?.id(), op.operands().ids().nth(1));
    let mut results: Few<_> = end.operands().ids().collect();
    if let Some(masked) = end.previous() {
        let is_known =
            matches!(masked.name().as_str(), "vector.gather" | "vector.transfer_read" | "vector.transfer_write");
        if !is_known || masked.operand_named("base")?.ty().element_or_self().isa::<VectorType>() {
            return Ok(false);
        }
        let (own, mut operands) = (masked.operand_range("mask")?, Few::from_iter(masked.operands().ids()));
        let groups = (0..3).map(|group| masked.operand_range(group).map(|it| it.len())).chain([Ok(1)]);
        let (groups, masked) = (groups.collect::<Result<Few<_>>>()?, masked.id());
        let joint = both(&mut Emitter::before(ir, id)?, operands.drain(own.clone()).next(), Some(mask))?;
        operands.insert_many(own.start, joint);
        ir.move_op(masked, Position::Before(id))?;
        ir.set_operands(masked, &operands)?;
        if own.is_empty() {
            shaped_folds::set_segments(ir, masked, &groups)?;
        }
    }
    if let (Some(passthru), [result]) = (passthru, &mut results[..]) {
        *result = select(&mut Emitter::before(ir, id)?, mask, *result, passthru)?;
    }
    replace(ir, id, &results)
}

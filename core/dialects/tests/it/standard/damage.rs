//! Breaks each op of the samples in each of several ways. No hook may panic on the outcome, and
//! whatever still verifies must survive its custom syntax.

use ferrule_ir::text::PrintOptions;
use ferrule_ir::{Attribute, Context, Ir, Mapping, Op, OpId, Result, Type, ValueId};

use super::{SAMPLES, context, parse, print, reprint};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Damage<'c> {
    KeepOperands(usize),
    RepeatOperands,
    /// The position among the operands, the results and the arguments of the blocks.
    Retype(usize, Type<'c>),
    SetAttribute(usize, Option<Attribute<'c>>),
    EmptyRegion(usize),
}

fn values(op: Op<'_, '_>) -> Vec<ValueId> {
    let arguments = op.regions().flat_map(|region| region.blocks()).flat_map(|block| block.arguments().ids());
    op.operands().ids().chain(op.results().ids()).chain(arguments).collect()
}

pub(crate) fn damages<'c>(context: &'c Context, op: Op<'_, 'c>) -> Vec<Damage<'c>> {
    let types = ["i1", "tensor<?xf32>", "memref<f32>"].map(|text| Type::parse(context, text).unwrap());
    let attributes = ["unit", "array<i64: -1>", "[[7]]"].map(|text| Attribute::parse(context, text).ok());
    let mut all = vec![Damage::RepeatOperands];
    all.extend((0..op.operands().len()).map(Damage::KeepOperands));
    all.extend((0..op.regions().len()).map(Damage::EmptyRegion));
    for index in 0..values(op).len() {
        all.extend(types.map(|ty| Damage::Retype(index, ty)));
    }
    for index in 0..op.inherent_attributes().len() {
        all.extend(attributes.into_iter().chain([None]).map(|value| Damage::SetAttribute(index, value)));
    }
    all
}

pub(crate) fn apply<'c>(ir: &mut Ir<'c>, id: OpId, damage: Damage<'c>) -> Result<()> {
    let op = ir.op(id)?;
    let operands: Vec<_> = op.operands().ids().collect();
    match damage {
        Damage::KeepOperands(count) => ir.set_operands(id, &operands[..count]),
        Damage::RepeatOperands => ir.set_operands(id, &operands.repeat(2)),
        Damage::Retype(index, ty) => ir.set_type(values(op)[index], ty),
        Damage::SetAttribute(index, Some(value)) => ir.set_attribute(id, op.inherent_attributes()[index].name, value),
        Damage::SetAttribute(index, None) => {
            ir.remove_attribute(id, op.inherent_attributes()[index].name.as_str()).map(drop)
        }
        Damage::EmptyRegion(index) => {
            let blocks: Vec<_> = op.region(index)?.blocks().map(|block| block.id()).collect();
            ir.erase(&[], &blocks)
        }
    }
}

#[test]
fn damaged_ops_are_refused_or_round_trip() -> Result<()> {
    let context = context();
    let mut trusting = PrintOptions::default();
    (trusting.assume_verified, trusting.local_scope) = (true, true);
    // The ops of `math` have no hooks.
    for samples in SAMPLES.iter().filter(|samples| samples.dialect != "math") {
        let mut ir = Ir::new(&context);
        let original = parse(&mut ir, samples.valid)?;
        let is_own = |op: &Op<'_, '_>| op.name().prefix() == Some(samples.dialect);
        let plans: Vec<_> = ir.op(original)?.descendants().filter(is_own).map(|op| damages(&context, op)).collect();
        for (position, damage) in plans.iter().enumerate().flat_map(|(at, plan)| plan.iter().map(move |it| (at, *it))) {
            let module = ir.clone_op(original, &mut Mapping::new())?;
            let op = ir.op(module)?.descendants().filter(is_own).nth(position).unwrap().id();
            apply(&mut ir, op, damage)?;
            let (op, whole) = (ir.op(op)?, ir.op(module)?);
            assert!(!op.to_text(&trusting)?.is_empty());
            if op.verify().is_ok() && whole.verify().is_ok() {
                let again = reprint(&context, &print(whole, false), false);
                assert_eq!(again.ok(), Some(print(whole, false)), "{damage:?} on {op}");
            }
            ir.erase_op(module)?;
        }
    }
    Ok(())
}

//! The checks of applied maps, loops and conditionals.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    AffineExpr, AffineMap, ArrayAttr, DenseElementsAttr, FloatType, IndexType, IntegerAttr, IntegerSet, IntegerType,
    Op, Result, Type, Values,
};

use super::inputs::{Arity, Role};
use super::syntax::reduction_kinds;
use crate::ops::affine::{AffineForOp, AffineYieldOp};
use crate::shared::regions::{entry, split, verify_flow, verify_results_from};
use crate::shared::{Few, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_apply", verify_apply)
        .verify("verify_extreme", verify_extreme)
        .verify("verify_for", verify_for)
        .verify("verify_if", verify_if)
        .verify("verify_parallel", verify_parallel)
        .verify("verify_yields", |op| verify_results_from(op, AffineYieldOp::NAME));
}

fn verify_apply(op: Op<'_, '_>) -> Result<()> {
    let map: AffineMap = op.inherent_as("map")?;
    Arity::from(map).verify_count(op, &op.operands())?;
    require!(op, map.results().len() == 1, "mapping must produce one value");
    let varies = |operand| !Role::Symbol.admits(operand) && Role::Dimension.admits(operand);
    let mut symbols = op.operands().skip(map.dimension_count() as usize);
    require!(op, !symbols.any(varies), "dimensional operand cannot be used as a symbol");
    Ok(())
}

fn verify_extreme(op: Op<'_, '_>) -> Result<()> {
    let map: AffineMap = op.inherent_as("map")?;
    require!(op, !map.results().is_empty(), "affine map expect at least one result");
    Arity::from(map).verify_count(op, &op.operands())
}

fn verify_for(op: Op<'_, '_>) -> Result<()> {
    let (view, (counter, carried)) = (AffineForOp::cast(op)?, split(entry(op, 0)?.arguments(), 1));
    let counts = counter.types().next().is_some_and(Type::isa::<IndexType>);
    require!(op, counts, "expected body to have a single index argument for the induction variable");
    require!(op, view.step()? > 0, "expected step to be a positive integer");
    for (map, operands) in [
        (view.lower_bound_map()?, view.lower_bound_operands()?),
        (view.upper_bound_map()?, view.upper_bound_operands()?),
    ] {
        require!(op, !map.results().is_empty(), "expected each bound to have at least one result");
        Arity::from(map).verify(op, operands)?;
    }
    verify_flow(op, (view.inits()?, "initial values"), (op.results(), "results"))?;
    verify_flow(op, (carried, "carried arguments"), (op.results(), "results"))
}

fn verify_if(op: Op<'_, '_>) -> Result<()> {
    require!(op, op.results().is_empty() || !op.region(1)?.is_empty(), "must have an else block if defining values");
    Arity::from(op.inherent_as::<IntegerSet>("condition")?).verify(op, op.operands())
}

/// The lower or the upper bounds of an `affine.parallel`.
pub(super) struct Bounds<'i, 'c> {
    pub map: AffineMap<'c>,
    pub inputs: Values<'i, 'c>,
    /// The expressions that bound each counter.
    pub groups: Few<&'c [AffineExpr<'c>]>,
}

impl<'i, 'c> Bounds<'i, 'c> {
    fn of(op: Op<'i, 'c>, [map, groups]: [&str; 2], inputs: Values<'i, 'c>) -> Result<Self> {
        let (map, sizes) = (op.inherent_as::<AffineMap>(map)?, op.inherent_as::<DenseElementsAttr>(groups)?);
        let mismatch = || op.error(format_args!("has '{groups}' that do not divide up the results of their map"));
        let (mut rest, mut groups) = (map.results(), Few::new());
        for size in sizes.stored_bits().cycle().take(sizes.ty().element_count().unwrap_or(0) as usize) {
            let size = size.to_u64().filter(|&size| size > 0).ok_or_else(mismatch)?;
            groups.push(rest.split_off(..size as usize).ok_or_else(mismatch)?);
        }
        if rest.is_empty() { Ok(Self { map, inputs, groups }) } else { Err(mismatch()) }
    }
}

/// An `affine.parallel`.
pub(super) struct Nest<'i, 'c> {
    pub lower: Bounds<'i, 'c>,
    pub upper: Bounds<'i, 'c>,
    pub steps: Few<i64>,
    pub reductions: Few<&'c str>,
}

impl<'i, 'c> Nest<'i, 'c> {
    pub fn of(op: Op<'i, 'c>) -> Result<Self> {
        let numbers = |name: &str| -> Result<Few<i64>> {
            let items = op.inherent_as::<ArrayAttr>(name)?.items();
            Ok(items.iter().filter_map(|item| item.dyn_cast::<IntegerAttr>()?.to_i64()).collect())
        };
        let (lower, upper) = split(op.operands(), Arity::from(op.inherent_as::<AffineMap>("lowerBoundsMap")?).total());
        let kinds = reduction_kinds(op.context())?;
        Ok(Self {
            lower: Bounds::of(op, ["lowerBoundsMap", "lowerBoundsGroups"], lower)?,
            upper: Bounds::of(op, ["upperBoundsMap", "upperBoundsGroups"], upper)?,
            steps: numbers("steps")?,
            reductions: numbers("reductions")?.into_iter().filter_map(|kind| kinds.keyword(kind as u64)).collect(),
        })
    }
}

fn verify_parallel(op: Op<'_, '_>) -> Result<()> {
    let (nest, counters) = (Nest::of(op)?, entry(op, 0)?.arguments());
    let counts = [nest.lower.groups.len(), nest.upper.groups.len(), nest.steps.len()];
    require!(op, counts == [counters.len(); 3], "needs a lower bound, an upper bound and a step for each counter");
    require!(op, counters.types().all(Type::isa::<IndexType>), "expects its counters to be indices");
    require!(op, nest.steps.iter().all(|&step| step > 0), "expected each step to be a positive integer");
    require!(op, nest.reductions.len() == op.results().len(), "a reduction must be specified for each output");
    for (&kind, ty) in nest.reductions.iter().zip(op.results().types()) {
        let fits =
            kind == "assign" || if kind.ends_with('f') { ty.isa::<FloatType>() } else { ty.isa::<IntegerType>() };
        require!(op, fits, "cannot reduce '{ty}' with '{kind}'");
    }
    [nest.lower, nest.upper].into_iter().try_for_each(|bounds| Arity::from(bounds.map).verify(op, bounds.inputs))
}

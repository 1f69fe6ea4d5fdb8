//! What is known of affine ops from their constant operands.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::{
    AffineExpr, AffineExprData, AffineMap, Attribute, Identifier, IntegerAttr, IntegerSet, Ir, Op, OpId, Result, Value,
    Values,
};

use super::inputs::Arity;
use crate::ops::affine::{AffineApplyOp, AffineForOp};
use crate::shared::constants::Constants;
use crate::shared::rewriting::{body, erase, matched, replace, replace_with_block};
use crate::shared::{Few, constant_index};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .fold("fold_apply", |op, constants| fold_results(op, constants, i64::min))
        .fold("fold_min", |op, constants| fold_results(op, constants, i64::min))
        .fold("fold_max", |op, constants| fold_results(op, constants, i64::max))
        .canonicalize("compose_inputs", compose_inputs)
        .canonicalize("drop_empty_loop", drop_empty_loop)
        .canonicalize("decide_if", decide_if);
}

/// The value of `expr`, if the operands that it uses are constants.
fn evaluate<'c>(expr: AffineExpr<'c>, arity: Arity, operands: &Values<'_, 'c>) -> Option<i64> {
    let context = expr.context();
    let input = |(position, operand): (usize, Value<'_, 'c>)| match constant_index(operand) {
        Some(value) => Ok(AffineExpr::constant(context, value)),
        None => AffineExpr::symbol(context, position as u32),
    };
    let inputs = operands.clone().enumerate().map(input).collect::<Result<Few<_>>>().ok()?;
    let (dimensions, symbols) = inputs.split_at_checked(arity.dimensions)?;
    expr.replace_inputs(dimensions, symbols).ok()?.as_constant()
}

fn extreme<'c>(map: AffineMap<'c>, operands: &Values<'_, 'c>, pick: fn(i64, i64) -> i64) -> Option<i64> {
    let mut values = map.results().iter().map(|&expr| evaluate(expr, map.into(), operands));
    let first = values.next()??;
    values.try_fold(first, |best, next| Some(pick(best, next?)))
}

fn fold_results<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>, pick: fn(i64, i64) -> i64) -> Result<Folded<'c>> {
    let map: AffineMap = op.inherent_as("map")?;
    let only = if let [only] = map.results() { Some(only.data()) } else { None };
    Ok(match only {
        Some(AffineExprData::Dimension(position)) => op.operand(position as usize)?.id().into(),
        Some(AffineExprData::Symbol(position)) => op.operand((map.dimension_count() + position) as usize)?.id().into(),
        _ => extreme(map, &op.operands(), pick).map(|it| Attribute::from(IntegerAttr::index(op.context(), it))).into(),
    })
}

/// The inputs of a map that is being put together. Each value is there once in each role.
#[derive(Default)]
struct NewInputs<'i, 'c>([Vec<Value<'i, 'c>>; 2]);

impl<'i, 'c> NewInputs<'i, 'c> {
    /// The results of the map of `op`, over these inputs. With `looks_through`, operands that only it
    /// uses and that are applied maps are written out.
    fn results_of(&mut self, op: Op<'i, 'c>, is_symbol: bool, looks_through: bool) -> Result<Few<AffineExpr<'c>>> {
        let (map, mut inputs) = (op.inherent_as::<AffineMap>("map")?, Few::new());
        let count = map.dimension_count() as usize;
        Arity::from(map).verify_count(op, &op.operands())?;
        for (position, operand) in op.operands().enumerate() {
            let is_symbol = is_symbol || position >= count;
            let inner = operand.defining_op().and_then(AffineApplyOp::dyn_cast);
            inputs.push(match (constant_index(operand), inner) {
                (Some(value), _) => AffineExpr::constant(op.context(), value),
                (_, Some(inner)) if looks_through && operand.has_one_use() && *inner != op => {
                    self.results_of(*inner, is_symbol, false)?.pop().ok_or_else(|| inner.error("has no result"))?
                }
                _ => self.input(operand, is_symbol)?,
            });
        }
        let (dimensions, symbols) = inputs.split_at(count);
        map.results().iter().map(|expr| expr.replace_inputs(dimensions, symbols)).collect()
    }

    fn input(&mut self, value: Value<'i, 'c>, is_symbol: bool) -> Result<AffineExpr<'c>> {
        let known = &mut self.0[usize::from(is_symbol)];
        let position = known.iter().position(|&it| it == value).unwrap_or_else(|| {
            known.push(value);
            known.len() - 1
        });
        let make = if is_symbol { AffineExpr::symbol } else { AffineExpr::dimension };
        make(value.context(), position as u32)
    }
}

/// Maps with more inputs than this stay as they are, which keeps a long chain linear.
const MOST_INPUTS: usize = 32;

/// Writes constants and applied maps into the map that takes them.
fn compose_inputs(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (context, op, mut inputs) = (ir.context(), ir.op(id)?, NewInputs::default());
    matched!((op.operands().len() <= MOST_INPUTS).then_some(()));
    let results = matched!(inputs.results_of(op, false, true).ok());
    let operands: Few<_> = inputs.0.iter().flatten().map(|it| it.id()).collect();
    let map = AffineMap::new(context, inputs.0[0].len() as u32, inputs.0[1].len() as u32, &results);
    let map = matched!(map.and_then(AffineMap::simplify).ok());
    if op.operands().ids().eq(operands.iter().copied()) {
        return Ok(false);
    }
    ir.set_operands(id, &operands)?;
    ir.set_attribute(id, Identifier::new(context, "map")?, map).map(|()| true)
}

fn drop_empty_loop(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = AffineForOp::cast(ir.op(id)?)?;
    let lower = matched!(extreme(op.lower_bound_map()?, &op.lower_bound_operands()?, i64::max));
    let upper = matched!(extreme(op.upper_bound_map()?, &op.upper_bound_operands()?, i64::min));
    let initial: Few<_> = op.inits()?.ids().collect();
    if lower < upper { Ok(false) } else { replace(ir, id, &initial) }
}

fn decide_if(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (set, mut holds) = (op.inherent_as::<IntegerSet>("condition")?, true);
    for constraint in set.constraints() {
        let value = matched!(evaluate(constraint.expr, set.into(), &op.operands()));
        holds &= value == 0 || (value > 0 && !constraint.is_equality);
    }
    match body(op, usize::from(!holds)) {
        Some((block, _)) => replace_with_block(ir, id, block.id(), &[]),
        None if op.results().is_empty() => erase(ir, id),
        None => Ok(false),
    }
}

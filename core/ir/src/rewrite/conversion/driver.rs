//! Applying patterns to the ops that are not legal.

use foldhash::{HashMap, HashSet};

use super::casts::{insert_cast, just_after};
use super::step::{Memo, Operands};
use super::types::{Direction, Types};
use super::{ConversionStep, ConversionTarget, Legality, TypeConverter};
use crate::analysis::PagedTable;
use crate::limits::{MAX_CONVERSION_DEPTH, MAX_REWRITES, MAX_REWRITES_PER_OP};
use crate::rewrite::pattern::{Body, Candidates, describe};
use crate::rewrite::{CAST, FrozenPatterns, Pattern, failure, fold_op};
use crate::{Edit, Identifier, Ir, Journal, NewOp, Op, OpId, Position, Result, Type, Value, ValueId};

/// When a conversion tries to fold an op that is not legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Folding {
    /// Never.
    Never,
    /// Before it tries patterns.
    #[default]
    BeforePatterns,
    /// Once no pattern applies.
    AfterPatterns,
}

/// How a conversion goes about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConversionConfig {
    /// When ops are folded.
    pub folding: Folding,
    /// Whether the casts still needed at the end go to the type converter's materializations.
    /// One that they leave is then an error, unless the target calls casts legal. On at first.
    pub build_materializations: bool,
}

impl Default for ConversionConfig {
    fn default() -> Self {
        Self { folding: Folding::default(), build_materializations: true }
    }
}

/// Converts `root` and the ops in it until none is illegal. Those with no rule may stay.
///
/// A failure names the op, and leaves what was converted before it.
pub fn apply_partial_conversion(
    ir: &mut Ir<'_>,
    root: OpId,
    target: &ConversionTarget,
    patterns: &FrozenPatterns,
    config: &ConversionConfig,
) -> Result<()> {
    Driver::new(ir, target, patterns, config, false)?.run(ir, root)
}

/// Converts `root` and the ops in it until all are legal.
///
/// A failure names the op, and leaves what was converted before it.
pub fn apply_full_conversion(
    ir: &mut Ir<'_>,
    root: OpId,
    target: &ConversionTarget,
    patterns: &FrozenPatterns,
    config: &ConversionConfig,
) -> Result<()> {
    Driver::new(ir, target, patterns, config, true)?.run(ir, root)
}

/// A cast that the conversion made, and the converter that may replace it.
#[derive(Clone, Copy)]
struct Cast<'p> {
    op: OpId,
    direction: Direction,
    converter: Option<&'p TypeConverter>,
}

struct Driver<'p, 'c> {
    target: &'p ConversionTarget,
    config: &'p ConversionConfig,
    is_full: bool,
    candidates: Candidates<'p>,
    rules: HashMap<Identifier<'c>, Option<&'p Legality>>,
    memo: Memo<'c>,
    cast_name: Identifier<'c>,
    casts: Vec<Cast<'p>>,
    to_target: HashMap<(ValueId, Type<'c>), ValueId>,
    /// The bits of the id of each op that has been met.
    met: PagedTable<u64>,
    /// Ops, each with the number of rewrites that led to it. The last is next.
    pending: Vec<(OpId, usize)>,
    /// The rewrites that led to the current op.
    history: Vec<(Option<&'p Pattern>, Identifier<'c>)>,
    /// The uses of the current op's results, with the types that they expect.
    uses: Vec<(OpId, usize, Type<'c>)>,
    journal: Journal,
    edits: Vec<Edit>,
}

impl<'p, 'c: 'p> Driver<'p, 'c> {
    fn new(
        ir: &mut Ir<'c>,
        target: &'p ConversionTarget,
        patterns: &'p FrozenPatterns,
        config: &'p ConversionConfig,
        is_full: bool,
    ) -> Result<Self> {
        target.check_names(ir.context())?;
        let (rules, memo, casts, to_target, met, pending, history, uses, edits) = Default::default();
        let (candidates, cast_name) = (Candidates::new(patterns, ir.context())?, Identifier::new(ir.context(), CAST)?);
        let journal = ir.open_journal();
        #[rustfmt::skip]
        let driver = Self {
            target, config, is_full, candidates, rules, memo, cast_name, casts, to_target, met, pending, history, uses,
            journal, edits,
        };
        Ok(driver)
    }

    fn run(mut self, ir: &mut Ir<'c>, root: OpId) -> Result<()> {
        self.meet(ir.op(root)?, 0, None);
        self.pending.reverse();
        let outcome = self.convert_pending(ir);
        let tidied = self.remove_needless_casts(ir);
        outcome.and(tidied)?;
        if self.config.build_materializations { self.materialize(ir) } else { Ok(()) }
    }

    fn rule(&mut self, name: Identifier<'c>) -> Option<&'p Legality> {
        *self.rules.entry(name).or_insert_with(|| self.target.rule(name))
    }

    /// Lists `root` and the ops inside it that have not been met, in order.
    fn meet(&mut self, root: Op<'_, 'c>, depth: usize, converter: Option<&'p TypeConverter>) {
        let mut next = Some(root);
        while let Some(op) = next {
            let id = op.id();
            let is_new = self.met.set(id.index(), id.to_bits()) != id.to_bits();
            if is_new && depth > 0 && op.name() == self.cast_name {
                self.casts.push(Cast { op: id, direction: Direction::ToSource, converter });
            } else if is_new {
                self.pending.push((id, depth));
                self.memo.note_symbol(op);
            }
            let enters =
                is_new && op.has_regions() && !matches!(self.rule(op.name()), Some(Legality::RecursivelyLegal));
            next = enters.then(|| op.children().next()).flatten().or_else(|| op.next_outside(root));
        }
    }

    fn convert_pending(&mut self, ir: &mut Ir<'c>) -> Result<()> {
        let mut budget = MAX_REWRITES + MAX_REWRITES_PER_OP * self.pending.len();
        while let Some((id, depth)) = self.pending.pop() {
            crate::interrupt::check()?;
            let verdict = self.is_legal(ir, id)?;
            let Some(op) = ir.find_op(id).filter(|_| verdict != Some(true)) else { continue };
            self.history.truncate(depth);
            if depth >= MAX_CONVERSION_DEPTH || budget == 0 {
                let mut names: Vec<_> = self.history.iter().filter_map(|&(it, op)| Some(describe(it?, op))).collect();
                names.sort_unstable();
                names.dedup();
                let cause = format!("the conversion failed to converge; last applied: {}", names.join(", "));
                return Err(failure(op, format!("failed to legalize operation '{}': {cause}", op.name())));
            }
            if self.convert(ir, id, depth)? {
                budget -= 1;
            } else if let Some(op) = ir.find_op(id).filter(|_| self.is_full || verdict.is_some()) {
                let why = if verdict.is_some() { " that was explicitly marked illegal" } else { "" };
                return Err(failure(op, format!("failed to legalize operation '{}'{why}", op.name())));
            }
        }
        Ok(())
    }

    /// There is no verdict on an op without a rule, or that is gone.
    fn is_legal(&mut self, ir: &mut Ir<'c>, op: OpId) -> Result<Option<bool>> {
        Ok(match ir.find_op(op).and_then(|op| self.rule(op.name())) {
            None => None,
            Some(Legality::Legal | Legality::RecursivelyLegal) => Some(true),
            Some(Legality::Illegal) => Some(false),
            Some(Legality::Dynamic(is_legal)) => Some(is_legal(ir, op)?),
        })
    }

    fn convert(&mut self, ir: &mut Ir<'c>, op: OpId, depth: usize) -> Result<bool> {
        let name = ir.op(op)?.name();
        let fold = |when| (self.config.folding == when).then_some(None);
        let (before, after) = (fold(Folding::BeforePatterns), fold(Folding::AfterPatterns));
        for step in before.into_iter().chain(self.candidates.of(name)?.map(Some)).chain(after) {
            let pattern = step.map(|position| self.candidates.get(position));
            let (applied, converter) = match pattern.map(|it| &it.body) {
                None => (self.record_uses(ir, None).and_then(|()| fold_op(ir, op)), None),
                Some(Body::Rewrite(rewrite)) => (self.record_uses(ir, Some(op)).and_then(|()| rewrite(ir, op)), None),
                Some(Body::Convert(convert, converter)) => {
                    let Some(operands) = self.convert_operands(ir, op, converter)? else { continue };
                    self.record_uses(ir, Some(op))?;
                    let mut step = ConversionStep { converter, operands: &operands, memo: &mut self.memo };
                    (convert(ir, op, &mut step), Some(converter))
                }
            };
            let bridged = self.bridge_uses(ir);
            let start = self.pending.len();
            self.meet_new_ops(ir, depth + 1, converter);
            let is_gone = ir.find_op(op).is_none();
            let applied = applied? || is_gone;
            bridged?;
            if applied && !is_gone {
                self.pending.push((op, depth + 1));
            }
            self.pending[start..].reverse();
            if applied {
                self.history.push((pattern, name));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn record_uses(&mut self, ir: &Ir<'c>, op: Option<OpId>) -> Result<()> {
        self.uses.clear();
        if let Some(op) = op {
            let uses = ir.op(op)?.results().flat_map(Value::uses);
            self.uses.extend(uses.map(|it| (it.owner().id(), it.number(), it.value().ty())));
        }
        Ok(())
    }

    /// Casts the values that took the place of the op's results back to what their users expect.
    fn bridge_uses(&mut self, ir: &mut Ir<'c>) -> Result<()> {
        let mut last = None;
        for &(user, number, ty) in self.uses.iter().rev() {
            let Some(user) = ir.find_op(user) else { continue };
            let Some(value) = user.operands().get(number).filter(|value| value.ty() != ty) else { continue };
            // A cast takes any type.
            if user.name() == self.cast_name {
                continue;
            }
            let (user, key, position, location) =
                (user.id(), (value.id(), ty), just_after(value), value.lazy_location());
            let bridge = match last {
                Some((known, bridge)) if known == key => bridge,
                _ => insert_cast(ir, position, &[key.0], ty, location)?.1,
            };
            last = Some((key, bridge));
            ir.set_operand(user, number, bridge)?;
        }
        Ok(())
    }

    fn meet_new_ops(&mut self, ir: &mut Ir<'c>, depth: usize, converter: Option<&'p TypeConverter>) {
        let mut edits = std::mem::take(&mut self.edits);
        ir.read_journal(&self.journal, &mut edits);
        for edit in edits.drain(..) {
            match edit {
                Edit::Inserted(op) => ir.find_op(op).into_iter().for_each(|op| self.meet(op, depth, converter)),
                Edit::BlockInserted(block) => {
                    ir.find_block(block)
                        .into_iter()
                        .flat_map(|it| it.ops())
                        .for_each(|op| self.meet(op, depth, converter));
                }
                _ => {}
            }
        }
        self.edits = edits;
    }

    fn convert_operands(
        &mut self,
        ir: &mut Ir<'c>,
        op: OpId,
        converter: &'p TypeConverter,
    ) -> Result<Option<Operands>> {
        let mut operands = Operands::default();
        for index in 0..ir.op(op)?.operands().len() {
            let (id, ty) = ir.op(op)?.operand(index).map(|value| (value.id(), value.ty()))?;
            match self.memo.expand(converter, ty)? {
                Some(&[wanted]) if wanted == ty => operands.values.push(id),
                Some(&[wanted]) => operands.values.push(self.cast_to_target(ir, id, wanted, converter)?),
                Some(wanted) => {
                    let wanted = Types::from_slice(wanted);
                    operands.values.extend(self.cast_to_several(ir, id, &wanted)?);
                }
                None => return Ok(None),
            }
            operands.ends.push(operands.values.len());
        }
        Ok(Some(operands))
    }

    fn cast_to_several(&mut self, ir: &mut Ir<'c>, id: ValueId, types: &[Type<'c>]) -> Result<Vec<ValueId>> {
        let value = ir.value(id)?;
        if let Some(ready) = self.joined(value, types.iter().copied()).or(types.is_empty().then(Vec::new)) {
            return Ok(ready);
        }
        let (position, cast) = (just_after(value), NewOp::new(self.cast_name, value.lazy_location()));
        let cast = ir.insert_op(position, cast.operands(&[id]).results(types))?;
        self.met.set(cast.index(), cast.to_bits());
        self.casts.push(Cast { op: cast, direction: Direction::ToTarget, converter: None });
        Ok(ir.op(cast)?.results().ids().collect())
    }

    /// The values of these types that a cast has joined into `value`.
    fn joined(&self, value: Value<'_, 'c>, types: impl Iterator<Item = Type<'c>>) -> Option<Vec<ValueId>> {
        let cast = value.defining_op().filter(|op| op.name() == self.cast_name && op.results().len() == 1)?;
        cast.operands().types().eq(types).then(|| cast.operands().ids().collect())
    }

    fn cast_to_target(
        &mut self,
        ir: &mut Ir<'c>,
        id: ValueId,
        ty: Type<'c>,
        converter: &'p TypeConverter,
    ) -> Result<ValueId> {
        let value = ir.value(id)?;
        let known = || self.to_target.get(&(id, ty)).and_then(|&cast| ir.find_value(cast));
        if let Some(ready) = self.before_casts(value, ty).or_else(known) {
            return Ok(ready.id());
        }
        let (position, location) = (just_after(value), value.lazy_location());
        let (cast, result) = insert_cast(ir, position, &[id], ty, location)?;
        self.met.set(cast.index(), cast.to_bits());
        self.casts.push(Cast { op: cast, direction: Direction::ToTarget, converter: Some(converter) });
        self.to_target.insert((id, ty), result);
        Ok(result)
    }

    /// The value of type `ty` that `value` is, or is cast from.
    fn before_casts<'i>(&self, value: Value<'i, 'c>, ty: Type<'c>) -> Option<Value<'i, 'c>> {
        let input = |value: &Value<'i, 'c>| {
            let cast = value.defining_op().filter(|op| op.name() == self.cast_name)?;
            cast.operands().next().filter(|_| cast.operands().len() == 1 && cast.results().len() == 1)
        };
        std::iter::successors(Some(value), input).take(MAX_CONVERSION_DEPTH).find(|value| value.ty() == ty)
    }

    fn remove_needless_casts(&mut self, ir: &mut Ir<'c>) -> Result<()> {
        let mut doomed: Vec<OpId> = self.casts.iter().map(|cast| cast.op).collect();
        for &id in &doomed {
            let Some(cast) = ir.find_op(id).filter(|op| op.operands().len() == 1) else { continue };
            let (input, outputs) = (cast.operand(0)?, cast.results());
            if outputs.len() != 1 {
                let sources = self.joined(input, outputs.clone().types()).unwrap_or_default();
                let pairs: Vec<_> = outputs.ids().zip(sources).collect();
                pairs.into_iter().try_for_each(|(output, source)| ir.replace_all_uses(output, source))?;
            } else if let Some(source) = self.before_casts(input, cast.result(0)?.ty()) {
                ir.replace_all_uses(cast.result(0)?.id(), source.id())?;
            }
        }
        let own: HashSet<OpId> = doomed.iter().copied().collect();
        while let Some(id) = doomed.pop() {
            if let Some(cast) = ir.find_op(id).filter(|cast| cast.is_unused()) {
                doomed.extend(cast.operands().filter_map(Value::defining_op).map(Op::id).filter(|op| own.contains(op)));
                ir.erase_op(id)?;
            }
        }
        Ok(())
    }

    fn materialize(&mut self, ir: &mut Ir<'c>) -> Result<()> {
        for cast in std::mem::take(&mut self.casts) {
            if ir.find_op(cast.op).is_none() || self.build(ir, cast)? || self.is_legal(ir, cast.op)? == Some(true) {
                continue;
            }
            let Some(op) = ir.find_op(cast.op) else { continue };
            let list = |values: crate::Values<'_, 'c>| {
                values.types().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", ")
            };
            let (from, to) = (list(op.operands()), list(op.results()));
            let message = format!(
                "failed to legalize unresolved materialization from ({from}) to ({to}) that remained live after conversion"
            );
            let users = op.results().flat_map(Value::users).take(1);
            return Err(users.fold(failure(op, message), |error, user| {
                error.with_note(user.location(), format!("see existing live user here: '{}'", user.name()))
            }));
        }
        Ok(())
    }

    /// Offers a cast to its converter, and tells whether that replaced it.
    fn build(&self, ir: &mut Ir<'c>, cast: Cast<'p>) -> Result<bool> {
        let op = ir.op(cast.op)?;
        let Some(converter) = cast.converter.filter(|_| op.results().len() == 1) else { return Ok(false) };
        let (inputs, ty, location) = (Vec::from_iter(op.operands().ids()), op.result(0)?.ty(), op.location());
        for build in converter.materializations(cast.direction) {
            let Some(value) = build(ir, Position::Before(cast.op), ty, &inputs, location)? else { continue };
            let given = ir.value(value)?.ty();
            if given != ty {
                return Err(failure(
                    ir.op(cast.op)?,
                    format!("a materialization gave '{given}' where '{ty}' is needed"),
                ));
            }
            return ir.replace_op(cast.op, &[value]).map(|()| true);
        }
        Ok(false)
    }
}

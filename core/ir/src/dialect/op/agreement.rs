//! An op's `same` rules: what the types of some operands and results have in common.

use super::OpDefinition;
use super::relation::Slot;
use super::verify::Verdict;
use crate::dialect::Few;
use crate::dialect::constraint::Expression;
use crate::dialect::mistake::Checked;
use crate::{OpaqueType, ShapedType, Type};

type Compare = for<'c> fn(Type<'c>, Type<'c>) -> bool;

/// A type with no shape agrees with any other about it.
const MEASURES: [(&str, Compare); 4] = [
    ("element_type", |a, b| a.element_or_self() == b.element_or_self()),
    ("shape", |a, b| shapes(a, b).is_none_or(|(a, b)| a == b)),
    ("rank", |a, b| shapes(a, b).is_none_or(|(a, b)| a.len() == b.len())),
    ("element_count", |a, b| shapes(a, b).and_then(|(a, b)| count(a).zip(count(b))).is_none_or(|(a, b)| a == b)),
];

fn shapes<'c>(a: Type<'c>, b: Type<'c>) -> Option<(&'c [i64], &'c [i64])> {
    a.dyn_cast::<ShapedType>()?.shape().zip(b.dyn_cast::<ShapedType>()?.shape())
}

fn count(shape: &[i64]) -> Option<u64> {
    shape.iter().try_fold(1u64, |count, &size| count.checked_mul(size.try_into().ok()?))
}

pub(super) struct Agreement {
    measure: (&'static str, Compare),
    slots: Vec<Slot>,
}

impl Agreement {
    pub fn new(op: &OpDefinition<'_>, rule: &str) -> Checked<Self> {
        let unknown = || format!("'{rule}' is not one of element_type, shape, rank and element_count, of names");
        let Expression::Call(name, parts) = Expression::parse(rule)? else { return Err(unknown().into()) };
        let measure = MEASURES.into_iter().find(|measure| measure.0 == name).ok_or_else(unknown)?;
        let slot = |part: &Expression<'_>| {
            let Expression::Call(name, _) = *part else { return Err(unknown()) };
            let slot = op.operand_index(name).or_else(|_| op.result_index(name).map(|it| op.first_result_slot() + it));
            slot.map_err(|_| format!("the op has no operand or result '{name}'"))
        };
        Ok(Self { measure, slots: parts.iter().map(slot).collect::<Result<_, _>>()? })
    }

    pub fn check<'c>(&self, op: &OpDefinition<'c>, types_of: &impl Fn(Slot) -> Few<Type<'c>>) -> Verdict {
        let (name, agree) = self.measure;
        let mut types = self.slots.iter().flat_map(|&slot| types_of(slot)).filter(|ty| !ty.isa::<OpaqueType>());
        if types.next().is_none_or(|first| types.all(|other| agree(first, other))) {
            return Ok(());
        }
        let names: Vec<_> = self.slots.iter().map(|&slot| op.group(slot).name()).collect();
        Err(format!("failed to verify that all of {{{}}} have same {}", names.join(", "), name.replace('_', " ")))
    }
}

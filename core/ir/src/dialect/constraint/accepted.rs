//! Remembers which types met which constraints in one verification: programs repeat the same few.

use std::hash::BuildHasher;

use super::{Constraint, Predicate};
use crate::Type;

const SLOTS: usize = 256;

/// Each pair has one slot, and takes it from the pair that was there. A table must not outlive its verification,
/// since a dialect or an interface that comes later can change an answer.
pub(crate) struct AcceptedTypes<'c>(Vec<Option<(Constraint<'c>, Type<'c>)>>);

impl<'c> AcceptedTypes<'c> {
    /// Remembers nothing, and costs nothing to make.
    pub fn for_one_op() -> Self {
        Self(Vec::new())
    }

    pub fn for_many_ops() -> Self {
        Self(vec![None; SLOTS])
    }

    /// The answer of [`Constraint::accepts`].
    #[inline]
    pub fn check(&mut self, constraint: Constraint<'c>, ty: Type<'c>) -> bool {
        if self.0.is_empty() || matches!(constraint.0, Predicate::Any(_)) {
            return constraint.accepts(ty);
        }
        let hash = foldhash::fast::FixedState::default().hash_one((std::ptr::from_ref(constraint.0).addr(), ty));
        let slot = &mut self.0[hash as usize % SLOTS];
        if slot.is_some_and(|(known, met)| std::ptr::eq(known.0, constraint.0) && met == ty) {
            return true;
        }
        let is_accepted = constraint.accepts(ty);
        if is_accepted {
            *slot = Some((constraint, ty));
        }
        is_accepted
    }
}

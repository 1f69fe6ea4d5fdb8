//! Labels that tell in constant time which of two ops in a block comes first.

use super::Ir;
use super::arena::NONE;

const FIRST: u64 = 1 << 62;
const STRIDE: u64 = 1 << 32;
/// Ops are mostly inserted one after another, so a new one takes little of the gap ahead.
const SHORT_STRIDE: u64 = 1 << 20;

impl Ir<'_> {
    /// Labels an op that has just been linked.
    #[inline]
    pub(super) fn label(&mut self, op: u32) {
        let (previous, next) = (self.ops[op].previous, self.ops[op].next);
        let label = match (previous, next) {
            (NONE, NONE) => Some(FIRST),
            (_, NONE) => self.ops[previous].order.checked_add(STRIDE),
            (NONE, _) => self.ops[next].order.checked_sub(STRIDE),
            _ => {
                let (low, high) = (self.ops[previous].order, self.ops[next].order);
                (high - low > 1).then(|| low + SHORT_STRIDE.min((high - low) / 2))
            }
        };
        match label {
            Some(label) => self.ops[op].order = label,
            None => self.make_room(op),
        }
    }

    /// Spreads out the shortest run of ops from `op` on whose span exceeds the square of its
    /// length. This is Dietz and Sleator's rule, which keeps the cost logarithmic, amortised.
    #[cold]
    fn make_room(&mut self, op: u32) {
        let previous = self.ops[op].previous;
        if previous != NONE {
            let base = self.ops[previous].order;
            let (mut end, mut gaps) = (self.ops[op].next, 2u64);
            while end != NONE && self.ops[end].order - base <= gaps * gaps {
                (end, gaps) = (self.ops[end].next, gaps + 1);
            }
            let span = if end == NONE { (u64::MAX - base).min(gaps * STRIDE) } else { self.ops[end].order - base };
            if span > gaps * gaps {
                return self.spread(op, end, base, span / gaps);
            }
        }
        self.spread(self.blocks[self.ops[op].parent].first, NONE, FIRST, STRIDE);
    }

    fn spread(&mut self, mut op: u32, end: u32, mut label: u64, stride: u64) {
        while op != end {
            label += stride;
            self.ops[op].order = label;
            op = self.ops[op].next;
        }
    }
}

//! Offsets, sizes and strides, which are numbers where they are known and values where they are not.

use ferrule_ir::{DYNAMIC, Op, Result, ValueId};

use super::Few;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Index {
    Known(i64),
    Value(ValueId),
}

impl Index {
    /// The sum, if it needs no op.
    pub fn plain_sum(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Known(left), Self::Known(right)) => Some(Self::Known(left.wrapping_add(right))),
            (Self::Known(0), only) | (only, Self::Known(0)) => Some(only),
            _ => None,
        }
    }

    /// The product, if it needs no op.
    pub fn plain_product(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Known(left), Self::Known(right)) => Some(Self::Known(left.wrapping_mul(right))),
            (Self::Known(0), _) | (_, Self::Known(0)) => Some(Self::Known(0)),
            (Self::Known(1), only) | (only, Self::Known(1)) => Some(only),
            _ => None,
        }
    }

    /// The number that a type states, or else this.
    pub fn unless_stated(self, stated: i64) -> Self {
        if stated == DYNAMIC { self } else { Self::Known(stated) }
    }

    /// `numbers`, with the next of `values` for each that is dynamic. Those are operands of `op`, or stand for some.
    pub fn list(op: Op<'_, '_>, numbers: &[i64], values: &mut dyn Iterator<Item = ValueId>) -> Result<Few<Self>> {
        let item = |&number| if number == DYNAMIC { values.next().map(Self::Value) } else { Some(Self::Known(number)) };
        numbers.iter().map(item).collect::<Option<_>>().ok_or_else(|| op.error("has too few operands"))
    }
}

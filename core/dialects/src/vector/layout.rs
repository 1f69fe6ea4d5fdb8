//! Where each element of a rearranged vector comes from. Folds and lowerings share the answer.

use ferrule_ir::{DYNAMIC, Op, Result};

use super::shape::{count, flatten, is_scalable, numbers, sizes, unflatten};
use crate::shared::{Few, integers};

/// The position in `vector.extract`, `vector.insert` and `vector.shuffle` that gives poison.
pub(super) const POISON: i64 = -1;

/// An op that only moves elements. They are counted in row-major order, and a scalar has one.
pub(super) struct Rearrangement<'c> {
    rule: Rule<'c>,
    /// The shapes of the first operand and of each result.
    from: &'c [i64],
    to: &'c [i64],
}

enum Rule<'c> {
    Broadcast,
    Gather,
    /// A run of the operand that starts here.
    Run(i64),
    Slice(Few<i64>),
    /// The first operand, over the second from this position on.
    Patch(Few<i64>),
    Shuffle(&'c [i64]),
    Interleave,
    Deinterleave,
    Transpose(&'c [i64]),
    Poison,
}

impl<'c> Rearrangement<'c> {
    /// There is none for other ops, for scalable vectors, or with a position that is not known yet.
    pub fn of(op: Op<'_, 'c>) -> Result<Option<Self>> {
        let Some(name) = op.name().as_str().strip_prefix("vector.") else { return Ok(None) };
        let (Some(first), Some(result)) = (op.operands().next(), op.results().next()) else { return Ok(None) };
        let (from, to) = (sizes(first.ty()), sizes(result.ty()));
        let rule = match name {
            "broadcast" => Rule::Broadcast,
            "from_elements" => Rule::Gather,
            "shape_cast" => Rule::Run(0),
            "extract" | "insert" => match integers(op, "static_position")? {
                position if position.contains(&DYNAMIC) => return Ok(None),
                position if position.contains(&POISON) => Rule::Poison,
                position if name == "insert" => Rule::Patch(position.into()),
                position => Rule::Run(flatten(position.iter().copied(), from)),
            },
            "extract_strided_slice" => Rule::Slice(numbers(op, "offsets")?),
            "insert_strided_slice" => Rule::Patch(numbers(op, "offsets")?),
            "shuffle" => Rule::Shuffle(integers(op, "mask")?),
            "interleave" => Rule::Interleave,
            "deinterleave" => Rule::Deinterleave,
            "transpose" => Rule::Transpose(integers(op, "permutation")?),
            _ => return Ok(None),
        };
        Ok((!is_scalable(first.ty()) && !is_scalable(result.ty())).then_some(Self { rule, from, to }))
    }

    /// The operand and its element that give an element of a result, unless that is poison.
    pub fn origin(&self, result: usize, element: i64) -> Option<(usize, i64)> {
        let (from, to) = (self.from, self.to);
        let position = || unflatten(element, to);
        let added = to.len().saturating_sub(from.len());
        Some(match &self.rule {
            Rule::Broadcast => {
                let position = position().into_iter().skip(added).zip(from).map(|(at, &size)| at.min(size - 1));
                (0, flatten(position, from))
            }
            Rule::Gather => (element as usize, 0),
            Rule::Run(start) => (0, start.saturating_add(element)),
            Rule::Slice(offsets) => (0, flatten(shift(position(), offsets, i64::saturating_add), from)),
            Rule::Patch(offsets) => {
                let inner = shift(position(), offsets, i64::saturating_sub);
                let bounds = std::iter::repeat_n(&1, added).chain(from);
                match inner.iter().zip(bounds).all(|(at, &size)| (0..size).contains(at)) {
                    true => (0, flatten(inner.into_iter().skip(added), from)),
                    false => (1, element),
                }
            }
            Rule::Shuffle(mask) => {
                let (length, part) = (from.first().copied().unwrap_or(1), count(to.get(1..)?));
                let picked = *mask.get((element / part) as usize).filter(|&&it| it >= 0)?;
                let (operand, picked) = if picked < length { (0, picked) } else { (1, picked - length) };
                (operand, picked.saturating_mul(part).saturating_add(element % part))
            }
            Rule::Interleave => (element as usize % 2, element / 2),
            Rule::Deinterleave => (0, element.saturating_mul(2).saturating_add(result as i64)),
            Rule::Transpose(order) => {
                let mut original = Few::from_elem(0, from.len());
                for (at, &axis) in position().into_iter().zip(*order) {
                    *original.get_mut(axis as usize)? = at;
                }
                (0, flatten(original, from))
            }
            Rule::Poison => return None,
        })
    }

    /// Whether the elements of the first operand are all of the result's, in the same order.
    pub fn keeps_order(&self) -> bool {
        count(self.from) == count(self.to)
            && match &self.rule {
                Rule::Broadcast | Rule::Run(_) | Rule::Slice(_) | Rule::Patch(_) => true,
                Rule::Shuffle(mask) => mask.iter().copied().eq(0..mask.len() as i64),
                Rule::Transpose(order) => {
                    order.iter().filter(|&&axis| self.from.get(axis as usize) != Some(&1)).is_sorted()
                }
                _ => false,
            }
    }
}

fn shift(mut position: Few<i64>, offsets: &[i64], by: fn(i64, i64) -> i64) -> Few<i64> {
    position.iter_mut().zip(offsets).for_each(|(at, &offset)| *at = by(*at, offset));
    position
}

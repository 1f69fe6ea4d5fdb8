//! Operators on affine expressions, with the local simplifications that MLIR applies.
//!
//! A rule whose constants would overflow does not apply.

use num_integer::Integer;

use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineExprData, AffineOperator};
use crate::limits::with_stack;
use crate::{Error, Result};

/// A simpler expression, if a rule applies.
type Simpler<'c> = Result<Option<AffineExpr<'c>>>;

#[allow(clippy::should_implement_trait, reason = "these can fail")]
impl<'c> AffineExpr<'c> {
    /// `lhs operator rhs`, simplified.
    pub fn binary(operator: AffineOperator, lhs: Self, rhs: Self) -> Result<Self> {
        if lhs.context() != rhs.context() {
            return Err(Error::foreign("affine expression"));
        }
        let simpler = with_stack(|| match operator {
            Add => simpler_sum(lhs, rhs),
            Mul => simpler_product(lhs, rhs),
            Mod => simpler_remainder(lhs, rhs),
            FloorDiv | CeilDiv => simpler_quotient(operator, lhs, rhs),
        })?;
        if let Some(simpler) = simpler {
            return Ok(simpler);
        }
        let swaps = matches!(operator, Add | Mul)
            && matches!((lhs.input_order(), rhs.input_order()), (Some(a), Some(b)) if b < a);
        let (lhs, rhs) = if swaps { (rhs, lhs) } else { (lhs, rhs) };
        Self::intern(lhs.context(), AffineExprData::Binary(operator, lhs, rhs))
    }

    /// `self + other`.
    pub fn add(self, other: Self) -> Result<Self> {
        Self::binary(Add, self, other)
    }

    /// `self - other`.
    pub fn sub(self, other: Self) -> Result<Self> {
        self.add(other.neg()?)
    }

    /// `-self`.
    pub fn neg(self) -> Result<Self> {
        self.with_constant(Mul, -1)
    }

    /// `self * other`.
    pub fn mul(self, other: Self) -> Result<Self> {
        Self::binary(Mul, self, other)
    }

    /// `self floordiv other`.
    pub fn floor_div(self, other: Self) -> Result<Self> {
        Self::binary(FloorDiv, self, other)
    }

    /// `self ceildiv other`.
    pub fn ceil_div(self, other: Self) -> Result<Self> {
        Self::binary(CeilDiv, self, other)
    }

    /// `self mod other`.
    pub fn modulo(self, other: Self) -> Result<Self> {
        Self::binary(Mod, self, other)
    }

    pub(super) fn with_constant(self, operator: AffineOperator, value: i64) -> Result<Self> {
        Self::binary(operator, self, self.number(value))
    }

    /// A constant of the same context.
    pub(super) fn number(self, value: i64) -> Self {
        Self::constant(self.context(), value)
    }

    /// The operands, if `operator` is at the top.
    pub(crate) fn operands_of(self, operator: AffineOperator) -> Option<(Self, Self)> {
        match self.data() {
            AffineExprData::Binary(own, lhs, rhs) if own == operator => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The operands, if `operator` is at the top and has a constant on its right.
    pub(crate) fn split_constant(self, operator: AffineOperator) -> Option<(Self, i64)> {
        let (lhs, rhs) = self.operands_of(operator)?;
        Some((lhs, rhs.as_constant()?))
    }

    /// Dimensions come before symbols, each by position.
    fn input_order(self) -> Option<(bool, u32)> {
        match self.data() {
            AffineExprData::Dimension(position) => Some((false, position)),
            AffineExprData::Symbol(position) => Some((true, position)),
            _ => None,
        }
    }
}

fn simpler_sum<'c>(lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Simpler<'c> {
    if let (Some(a), Some(b)) = (lhs.as_constant(), rhs.as_constant()) {
        return Ok(a.checked_add(b).map(|sum| lhs.number(sum)));
    }
    if lhs.as_constant().is_some() || (lhs.is_symbolic_or_constant() && !rhs.is_symbolic_or_constant()) {
        return rhs.add(lhs).map(Some);
    }
    match (lhs.split_constant(Add), rhs.as_constant()) {
        (_, Some(0)) => return Ok(Some(lhs)),
        (Some((rest, a)), Some(b)) => {
            return a.checked_add(b).map(|sum| rest.with_constant(Add, sum)).transpose();
        }
        _ => {}
    }
    let [(first, a), (second, b)] = [lhs, rhs].map(|it| it.split_constant(Mul).unwrap_or((it, 1)));
    if first == second
        && let Some(sum) = a.checked_add(b)
    {
        return first.with_constant(Mul, sum).map(Some);
    }
    if let Some((rest, constant)) = lhs.split_constant(Add) {
        return rest.add(rhs)?.with_constant(Add, constant).map(Some);
    }
    sum_as_remainder(lhs, rhs)
}

/// `e - (e floordiv q) * q` is `e mod q`.
fn sum_as_remainder<'c>(lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Simpler<'c> {
    let Some((product, factor)) = rhs.operands_of(Mul) else { return Ok(None) };
    if factor.as_constant() == Some(-1)
        && let Some((quotient, divisor)) = product.operands_of(Mul)
    {
        let matches = quotient.operands_of(FloorDiv) == Some((lhs, divisor));
        return matches.then(|| lhs.modulo(divisor)).transpose();
    }
    let Some((dividend, divisor)) = product.operands_of(FloorDiv) else { return Ok(None) };
    if dividend == lhs && divisor.as_constant().is_some_and(|it| it > 0 && factor.as_constant() == Some(-it)) {
        return lhs.modulo(divisor).map(Some);
    }
    let Some((rest, last)) = lhs.operands_of(Add) else { return Ok(None) };
    with_stack(|| simpler_sum(last, rhs))?.map(|tail| rest.add(tail)).transpose()
}

fn simpler_product<'c>(lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Simpler<'c> {
    if let (Some(a), Some(b)) = (lhs.as_constant(), rhs.as_constant()) {
        return Ok(a.checked_mul(b).map(|product| lhs.number(product)));
    }
    if !lhs.is_symbolic_or_constant() && !rhs.is_symbolic_or_constant() {
        return Ok(None);
    }
    if !rhs.is_symbolic_or_constant() || lhs.as_constant().is_some() {
        return rhs.mul(lhs).map(Some);
    }
    match (lhs.split_constant(Mul), rhs.as_constant()) {
        (_, Some(1)) => Ok(Some(lhs)),
        (_, Some(0)) => Ok(Some(rhs)),
        (Some((rest, a)), Some(b)) => a.checked_mul(b).map(|it| rest.with_constant(Mul, it)).transpose(),
        (Some((rest, a)), None) => rest.mul(rhs)?.with_constant(Mul, a).map(Some),
        (None, _) => Ok(None),
    }
}

fn simpler_quotient<'c>(operator: AffineOperator, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Simpler<'c> {
    let Some(divisor) = rhs.as_constant().filter(|&divisor| divisor != 0) else { return Ok(None) };
    if let Some(dividend) = lhs.as_constant() {
        let divide = if operator == FloorDiv { Integer::div_floor } else { Integer::div_ceil };
        return Ok(dividend.checked_div(divisor).map(|_| lhs.number(divide(&dividend, &divisor))));
    }
    if divisor == 1 {
        return Ok(Some(lhs));
    }
    if let Some((rest, factor)) = lhs.split_constant(Mul)
        && factor.checked_rem(divisor) == Some(0)
    {
        return rest.with_constant(Mul, factor / divisor).map(Some);
    }
    match lhs.operands_of(Add) {
        Some((a, b)) if operator == FloorDiv && (a.is_multiple_of(divisor) || b.is_multiple_of(divisor)) => {
            a.floor_div(rhs)?.add(b.floor_div(rhs)?).map(Some)
        }
        _ => Ok(None),
    }
}

fn simpler_remainder<'c>(lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) -> Simpler<'c> {
    let Some(modulus) = rhs.as_constant().filter(|&modulus| modulus > 0) else { return Ok(None) };
    let smaller = match lhs.data() {
        AffineExprData::Constant(value) => return Ok(Some(lhs.number(value.rem_euclid(modulus)))),
        _ if lhs.is_multiple_of(modulus) => return Ok(Some(lhs.number(0))),
        AffineExprData::Binary(Add, a, b) if a.is_multiple_of(modulus) => b,
        AffineExprData::Binary(Add, a, b) if b.is_multiple_of(modulus) => a,
        AffineExprData::Binary(Mod, a, b) if b.as_constant().is_some_and(|it| it > 0 && it % modulus == 0) => a,
        _ => return Ok(None),
    };
    smaller.modulo(rhs).map(Some)
}

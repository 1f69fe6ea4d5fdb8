//! Computes affine expressions with `arith` ops.

use ferrule_ir::limits::with_stack;
use ferrule_ir::{AffineExpr, AffineExprData, AffineMap, AffineOperator, Error, ErrorKind, Result, ValueId};
use foldhash::HashMap;

use super::emitter::Emitter;
use super::{Few, constant_index};
use crate::ops::arith;

impl<'c> Emitter<'_, 'c> {
    /// The results of `map`, whose dimensions and then symbols are `inputs`.
    pub fn affine_map(&mut self, map: AffineMap<'c>, inputs: &[ValueId]) -> Result<Few<ValueId>> {
        self.affine_exprs(map.results(), map.dimension_count(), inputs)
    }

    /// The same for expressions over this many `dimensions`.
    pub fn affine_exprs(
        &mut self,
        exprs: &[AffineExpr<'c>],
        dimensions: u32,
        inputs: &[ValueId],
    ) -> Result<Few<ValueId>> {
        let mut expansion = Expansion { dimensions: dimensions as usize, inputs, known: HashMap::default() };
        exprs.iter().map(|&expr| expansion.value(self, expr)).collect()
    }

    /// `lhs operator rhs`. A divisor is taken to be positive.
    pub fn affine_binary(&mut self, operator: AffineOperator, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        let (at, divisor) = (self.location, constant_index(self.ir.value(rhs)?));
        let shift = divisor.filter(|&it| it > 0 && it.count_ones() == 1).map(i64::trailing_zeros);
        match (operator, shift) {
            (AffineOperator::Add, _) => self.value(arith::AddIOp::build(at, lhs, rhs)),
            (AffineOperator::Mul, _) => self.value(arith::MulIOp::build(at, lhs, rhs)),
            _ if divisor.is_some_and(|it| it <= 0) => Err(self.mistake("divides by a constant that is not positive")),
            (AffineOperator::FloorDiv, Some(shift)) => {
                let shift = self.index(shift.into())?;
                self.value(arith::ShRSIOp::build(at, lhs, shift))
            }
            (AffineOperator::FloorDiv, None) => self.value(arith::FloorDivSIOp::build(at, lhs, rhs)),
            (AffineOperator::CeilDiv, _) => self.value(arith::CeilDivSIOp::build(at, lhs, rhs)),
            (AffineOperator::Mod, Some(shift)) => {
                let mask = self.index((1 << shift) - 1)?;
                self.value(arith::AndIOp::build(at, lhs, mask))
            }
            (AffineOperator::Mod, None) => {
                let (remainder, zero) = (self.value(arith::RemSIOp::build(at, lhs, rhs))?, self.index(0)?);
                let is_negative = self.value(arith::CmpIOp::build(at, arith::CmpIPredicate::Slt, remainder, zero))?;
                let wrapped = self.value(arith::AddIOp::build(at, remainder, rhs))?;
                self.value(arith::SelectOp::build(at, is_negative, wrapped, remainder))
            }
        }
    }

    pub fn mistake(&self, what: &str) -> Error {
        Error::at(ErrorKind::Verify, self.location.get(), format!("an affine expression {what}"))
    }
}

struct Expansion<'a, 'c> {
    dimensions: usize,
    inputs: &'a [ValueId],
    known: HashMap<AffineExpr<'c>, ValueId>,
}

impl<'c> Expansion<'_, 'c> {
    fn value(&mut self, emitter: &mut Emitter<'_, 'c>, expr: AffineExpr<'c>) -> Result<ValueId> {
        let input =
            |position: usize| self.inputs.get(position).copied().ok_or_else(|| emitter.mistake("lacks an input"));
        let value = match (expr.data(), self.known.get(&expr)) {
            (AffineExprData::Dimension(position), _) => return input(position as usize),
            (AffineExprData::Symbol(position), _) => return input(self.dimensions + position as usize),
            (_, Some(&known)) => return Ok(known),
            (AffineExprData::Constant(value), _) => emitter.index(value)?,
            (AffineExprData::Binary(operator, lhs, rhs), _) => with_stack(|| {
                let (lhs, rhs) = (self.value(emitter, lhs)?, self.value(emitter, rhs)?);
                emitter.affine_binary(operator, lhs, rhs)
            })?,
        };
        self.known.insert(expr, value);
        Ok(value)
    }
}

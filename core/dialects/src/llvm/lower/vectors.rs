//! Vectors of several dimensions, which are arrays of rows, and the lanes of a row.

use ferrule_ir::limits::MAX_EXPANSION;
use ferrule_ir::{ErrorKind, Result, Type, ValueId, VectorType};

use super::{Builder, Lower, Lowered};
use crate::llvm::types::{Shape, member_at};
use crate::ops::llvm;
use crate::shared::Few;

impl<'c> Builder<'_, 'c> {
    /// Refuses to write `count` ops for one, if that is past the limit.
    fn check_unrolling(&self, count: u64) -> Result<()> {
        if count > MAX_EXPANSION {
            let cause = format_args!("the number of parts of its vectors exceeds the limit of {MAX_EXPANSION}");
            return Err(self.refusal(cause).with_kind(ErrorKind::Limit));
        }
        Ok(())
    }

    /// The position of each row in a converted vector, in order. One dimension gives one empty position.
    pub fn row_positions(&self, mut ty: Type<'c>) -> Result<Vec<Few<i64>>> {
        let mut positions = vec![Few::new()];
        while let Shape::Array { length, element } = Shape::of(ty) {
            self.check_unrolling(length.saturating_mul(positions.len() as u64))?;
            let longer = |start: &Few<i64>, last| start.iter().copied().chain([last]).collect();
            positions = positions.iter().flat_map(|it| (0..length as i64).map(move |last| longer(it, last))).collect();
            ty = element;
        }
        Ok(positions)
    }

    /// Runs `lower` on each row of the operands that are vectors, and joins the results.
    pub(super) fn by_rows(&mut self, lower: &Lower) -> Lowered {
        let is_nested = |ty: Type<'c>| ty.dyn_cast::<VectorType>().is_some_and(|it| it.shape().len() > 1);
        if !self.source()?.results().types().any(is_nested) {
            return lower(self);
        }
        let nested: Few<bool> = self.source()?.operands().types().map(is_nested).collect();
        let (wholes, mut rows) = (self.operands, Vec::new());
        for position in self.row_positions(self.result_type()?)? {
            let part = |(&value, &is_nested)| if is_nested { self.extract(value, &position) } else { Ok(value) };
            let operands = wholes.iter().zip(&nested).map(part).collect::<Result<Few<_>>>()?;
            let types = self.types.iter().map(|&ty| member_at(ty, &position)).collect::<Result<_>>()?;
            let Some(results) = lower(&mut self.with(&operands, types))? else { return Ok(None) };
            rows.push((position, results));
        }
        let mut joined = Few::new();
        for (index, ty) in self.types.clone().into_iter().enumerate() {
            joined.push(self.aggregate(ty, rows.iter().map(|(position, row)| (position.clone(), row[index])))?);
        }
        Ok(Some(joined))
    }

    pub fn extract_lane(&mut self, vector: ValueId, lane: i64) -> Result<ValueId> {
        let lane = self.number(lane, self.integer_type(64)?)?;
        self.make(llvm::ExtractElementOp::build(self.location, vector, lane))
    }

    pub fn replace_lane(&mut self, vector: ValueId, lane: i64, value: ValueId) -> Result<ValueId> {
        let lane = self.number(lane, self.integer_type(64)?)?;
        self.make(llvm::InsertElementOp::build(self.location, vector, value, lane))
    }

    /// The op's one result, from a function of scalars that runs on each lane of its operands.
    pub fn by_lanes(&mut self, mut scalar: impl FnMut(&mut Self, &[ValueId]) -> Result<ValueId>) -> Lowered {
        let operands = self.operands;
        let Some(vector) = self.result_type()?.dyn_cast::<VectorType>() else {
            return super::one(scalar(self, operands));
        };
        let Some(lanes) = vector.element_count().filter(|_| !vector.is_scalable()) else { return Ok(None) };
        self.check_unrolling(lanes)?;
        let mut whole = self.poison(vector.into())?;
        for lane in 0..lanes as i64 {
            let parts = operands.iter().map(|&operand| self.extract_lane(operand, lane)).collect::<Result<Few<_>>>()?;
            let value = scalar(self, &parts)?;
            whole = self.replace_lane(whole, lane, value)?;
        }
        super::one(Ok(whole))
    }
}

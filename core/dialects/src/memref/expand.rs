//! `expand-strided-metadata`: each view becomes arithmetic on the offset, sizes and strides of its source, and a `reinterpret_cast`.

use ferrule_ir::{DYNAMIC, Ir, MemRefType, Op, OpId, Result, ValueId};

use super::strided::{Arithmetic, Change, Placement};
use crate::ops::arith::{AddIOp, CmpIOp, CmpIPredicate, MulIOp, SelectOp};
use crate::ops::memref::{ExtractStridedMetadataOp, ReinterpretCastOp};
use crate::shared::emitter::Emitter;
use crate::shared::indices::Index;
use crate::shared::{Few, operand_type, result_type};

fn value(emitter: &mut Emitter<'_, '_>, index: Index) -> Result<ValueId> {
    match index {
        Index::Known(number) => emitter.index(number),
        Index::Value(value) => Ok(value),
    }
}

impl Arithmetic for Emitter<'_, '_> {
    fn sum(&mut self, left: Index, right: Index) -> Result<Index> {
        if let Some(plain) = left.plain_sum(right) {
            return Ok(plain);
        }
        let sum = AddIOp::build(self.location, value(self, left)?, value(self, right)?);
        self.value(sum).map(Index::Value)
    }

    fn product(&mut self, left: Index, right: Index) -> Result<Index> {
        if let Some(plain) = left.plain_product(right) {
            return Ok(plain);
        }
        let product = MulIOp::build(self.location, value(self, left)?, value(self, right)?);
        self.value(product).map(Index::Value)
    }

    fn if_unit(&mut self, size: ValueId, unit: Index, other: Index) -> Result<Index> {
        let test = CmpIOp::build(self.location, CmpIPredicate::Eq, size, self.index(1)?);
        let choice = SelectOp::build(self.location, self.value(test)?, value(self, unit)?, value(self, other)?);
        self.value(choice).map(Index::Value)
    }
}

pub(crate) fn expand_strided_metadata(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let is_view = |op: &Op<'_, '_>| op.name().prefix() == Some("memref") && op.results().len() == 1;
    let ops: Vec<_> = ir.op(root)?.descendants().skip(1).filter(is_view).map(Op::id).collect();
    ops.into_iter().try_for_each(|op| expand(ir, op))
}

fn expand(ir: &mut Ir<'_>, id: OpId) -> Result<()> {
    let op = ir.op(id)?;
    let Some(change) = Change::of(op, &mut op.operands().ids().skip(1))? else { return Ok(()) };
    let (source, from, to) = (op.operand(0)?.id(), operand_type::<MemRefType>(op, 0)?, result_type::<MemRefType>(op)?);
    let (Ok(old), Ok(new)) = (from.strides_and_offset(), to.strides_and_offset()) else { return Ok(()) };
    let mut emitter = Emitter::before(ir, id)?;
    let parts = emitter.op(ExtractStridedMetadataOp::build(emitter.location, source))?;
    let parts = emitter.results(parts)?;
    let stated = |numbers: &[i64], start: usize| -> Few<Index> {
        numbers.iter().zip(&parts[start..]).map(|(&number, &part)| Index::Value(part).unless_stated(number)).collect()
    };
    let whole = Placement {
        offset: stated(&[old.1], 1)[0],
        sizes: stated(from.shape(), 2),
        strides: stated(&old.0, 2 + old.0.len()),
    };
    let view = change.apply(&mut emitter, whole)?;
    let [offset, sizes, strides] =
        [mixed(&[view.offset], &[new.1]), mixed(&view.sizes, to.shape()), mixed(&view.strides, &new.0)];
    let (location, base) = (emitter.location, parts[0]);
    let cast = ReinterpretCastOp::build(
        location,
        to.into(),
        base,
        &offset.0,
        &sizes.0,
        &strides.0,
        &offset.1,
        &sizes.1,
        &strides.1,
    );
    let mut cast = cast.untyped()?;
    let cast = cast.attributes(emitter.ir.op(id)?.discardable_attributes()).insert(emitter.ir, emitter.position)?;
    let result = emitter.result(cast)?;
    ir.replace_op(id, &[result])
}

/// The operands and the numbers of a list, which has those that the type states.
fn mixed(items: &[Index], stated: &[i64]) -> (Few<ValueId>, Few<i64>) {
    let (mut values, mut numbers) = (Few::new(), Few::new());
    for (item, &stated) in items.iter().zip(stated) {
        match item.unless_stated(stated) {
            Index::Known(number) => numbers.push(number),
            Index::Value(value) => {
                values.push(value);
                numbers.push(DYNAMIC);
            }
        }
    }
    (values, numbers)
}

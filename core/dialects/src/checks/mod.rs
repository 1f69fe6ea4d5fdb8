//! `generate-runtime-verification`: a `cf.assert` before each op whose misuse would be undefined.

mod buffers;
mod conditions;
mod division;
mod vectors;

use ferrule_ir::{Ir, Op, OpId, Result};
use foldhash::HashMap;

use self::conditions::Checker;
use crate::shared::emitter::Emitter;

type Check = for<'c> fn(&mut Checker<'_, 'c>) -> Result<()>;

/// Asserts that accesses and views stay within their buffers, and that integer divisions have a result.
///
/// It expects buffers and `scf` loops, as [`lower_to_loops`](crate::llvm::lower_to_loops) leaves them.
pub fn insert_checks(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let checks: HashMap<_, Check> = [buffers::CHECKS, division::CHECKS, vectors::CHECKS].concat().into_iter().collect();
    let check_of = |op: Op<'_, '_>| Some((op.id(), *checks.get(op.name().as_str())?));
    let steps: Vec<_> = ir.op(root)?.descendants().skip(1).filter_map(check_of).collect();
    for (op, check) in steps {
        // A mask holds one op and nothing else.
        let mask = ir.op(op)?.parent_op().and_then(crate::ops::vector::MaskOp::dyn_cast);
        let (place, mask) =
            (mask.map_or(op, |it| it.id()), mask.map(|it| it.operand(0)).transpose()?.map(|it| it.id()));
        let mut emitter = Emitter::before(ir, place)?;
        emitter.location = emitter.ir.op(op)?.lazy_location();
        check(&mut Checker { emitter, op, mask })?;
    }
    Ok(())
}

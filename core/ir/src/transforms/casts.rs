//! Removing the casts that conversions leave.

use crate::limits::MAX_CONVERSION_DEPTH;
use crate::rewrite::CAST;
use crate::{Identifier, Ir, Op, OpId, Result, Value};

/// Inside `root`, skips each chain of `builtin.unrealized_conversion_cast` that ends in the types
/// that it began with, and erases the casts that nothing else then uses.
pub fn reconcile_casts(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let name = Identifier::new(ir.context(), CAST)?;
    let casts: Vec<OpId> = ir.op(root)?.descendants().skip(1).filter(|op| op.name() == name).map(Op::id).collect();
    for &id in &casts {
        let cast = ir.op(id)?;
        let mut chain = std::iter::successors(Some(cast), |&cast| feeder(cast)).take(MAX_CONVERSION_DEPTH);
        let Some(first) = chain.find(|first| first.operands().types().eq(cast.results().types())) else { continue };
        let pairs: Vec<_> = cast.results().ids().zip(first.operands().ids()).collect();
        pairs.into_iter().try_for_each(|(result, source)| ir.replace_all_uses(result, source))?;
    }
    erase_unused(ir, casts)
}

/// The cast whose results are exactly the operands of `cast`.
fn feeder<'i, 'c>(cast: Op<'i, 'c>) -> Option<Op<'i, 'c>> {
    let earlier = cast.operands().next()?.defining_op()?;
    (earlier.name() == cast.name() && earlier.results().eq(cast.operands())).then_some(earlier)
}

/// Casts that only use each other, as they may in a graph region, are unused too.
fn erase_unused(ir: &mut Ir<'_>, casts: Vec<OpId>) -> Result<()> {
    let mut unused: foldhash::HashSet<OpId> = casts.iter().copied().collect();
    let is_needed = |cast: &Op<'_, '_>| cast.results().flat_map(Value::users).any(|user| !unused.contains(&user.id()));
    let mut needed: Vec<_> = casts.iter().filter_map(|&cast| ir.find_op(cast)).filter(is_needed).collect();
    while let Some(cast) = needed.pop() {
        if unused.remove(&cast.id()) {
            needed.extend(cast.operands().filter_map(Value::defining_op));
        }
    }
    let doomed: Vec<_> = casts.into_iter().filter(|cast| unused.contains(cast)).collect();
    if doomed.is_empty() { Ok(()) } else { ir.erase(&doomed, &[]) }
}

//! Folds and patterns of `expand_shape` and `collapse_shape`.

use ferrule_ir::{ArrayAttr, Attribute, Ir, MemRefType, Op, OpId, RankedTensorType, Result, ValueId};

use super::Few;
use super::rewriting::{defined_by, matched, replace_with};
use super::shaped_folds::shape_of;
use super::shapes::dynamic_count;

fn reassociation<'c>(op: Op<'_, 'c>) -> Option<Few<&'c [Attribute<'c>]>> {
    let groups = op.inherent("reassociation")?.dyn_cast::<ArrayAttr>()?.items();
    groups.iter().map(|group| group.dyn_cast().map(ArrayAttr::items)).collect()
}

/// The value that an `expand_shape` or a `collapse_shape` gives back unchanged.
pub(crate) fn regrouped_source(op: Op<'_, '_>) -> Option<ValueId> {
    let (source, result) = (op.operands().next()?, op.results().next()?);
    if source.ty() == result.ty() {
        return Some(source.id());
    }
    let inner = source.defining_op().filter(|inner| inner.name().prefix() == op.name().prefix())?;
    let inner_groups = reassociation(inner)?;
    let original = inner.operands().next().filter(|original| original.ty() == result.ty())?;
    let (groups, shape) = (reassociation(op)?, shape_of(result)?);
    let is_static = dynamic_count(shape) == 0 && result.ty().isa::<RankedTensorType>();
    let is_reverse = inner.name() != op.name() && inner_groups == groups;
    // Two unknown sizes that were merged may be split in another way.
    let mut rest = shape;
    let mut is_clear =
        |group: &&[Attribute<'_>]| rest.split_off(..group.len()).is_some_and(|sizes| dynamic_count(sizes) <= 1);
    let collapses = shape.len() == groups.len();
    (is_static || is_reverse && (collapses || groups.iter().all(&mut is_clear))).then(|| original.id())
}

pub(super) fn merge_collapses(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let inner = matched!(defined_by(op.operand(0)?, op.name().as_str()).filter(|&inner| inner != op));
    let (source, (outer, first)) = (inner.operand(0)?, matched!(reassociation(op).zip(reassociation(inner))));
    if source.ty().dyn_cast().and_then(MemRefType::layout).is_some() {
        return Ok(false);
    }
    let mut first = first.into_iter();
    let mut merge = |group: &&[Attribute<'_>]| {
        let axes: Few<_> = first.by_ref().take(group.len()).flatten().copied().collect();
        ArrayAttr::new(op.context(), &axes).map(Attribute::from)
    };
    let groups = ArrayAttr::new(op.context(), &outer.iter().map(&mut merge).collect::<Result<Few<_>>>()?)?;
    replace_with(ir, id, op.name().as_str(), &[source.id()], &[("reassociation", groups.into())])
}

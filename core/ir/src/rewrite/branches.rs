//! The operands that a branch passes to its successors.

use std::ops::Range;

use crate::{DenseArrayAttr, Error, Identifier, Ir, Op, OpId, Result, ValueId};

/// For each successor of `op`, the positions of the operands that become its arguments. There is
/// no answer unless the op's description says so for all of them.
pub fn successor_operands(op: Op<'_, '_>) -> Option<Vec<Range<usize>>> {
    let mut ranges = Vec::with_capacity(op.successors().len());
    for successor in &op.definition()?.description().successors {
        let group = successor.operands.as_deref()?;
        if successor.variadic {
            ranges.extend(op.operand_list_ranges(group).ok()?);
        } else {
            ranges.push(op.operand_range(group).ok()?);
        }
    }
    (ranges.len() == op.successors().len()).then_some(ranges)
}

/// Replaces the operands that a branch passes on, with one list for each successor.
pub fn set_successor_operands(ir: &mut Ir<'_>, op: OpId, lists: &[Vec<ValueId>]) -> Result<()> {
    let (view, context) = (ir.op(op)?, ir.context());
    let refusal = |cause: &str| Error::invalid(format!("cannot set what '{}' passes on: {cause}", view.name()));
    let definition = view.definition().filter(|_| successor_operands(view).is_some());
    let description = definition.ok_or_else(|| refusal("its description does not say what that is"))?.description();
    if lists.len() != view.successors().len() {
        return Err(refusal("there must be one list for each successor"));
    }
    let (mut operands, mut sizes, mut attributes) = (Vec::new(), Vec::new(), Vec::new());
    for (index, group) in description.operands.iter().enumerate() {
        let before = operands.len();
        match description.successors.iter().position(|it| it.operands.as_ref() == Some(&group.name)) {
            None => operands.extend(view.operands_named(index)?.ids()),
            Some(first) => {
                let own = if description.successors[first].variadic { &lists[first..] } else { &lists[first..=first] };
                operands.extend(own.iter().flatten());
                if let Some(key) = &group.segments {
                    let lengths: Vec<_> = own.iter().map(|list| list.len() as i32).collect();
                    attributes.push((Identifier::new(context, key)?, DenseArrayAttr::i32(context, &lengths)));
                }
            }
        }
        sizes.push((operands.len() - before) as i32);
    }
    if description.has_operand_segments() {
        attributes.push((context.names().operand_segment_sizes, DenseArrayAttr::i32(context, &sizes)));
    }
    ir.set_operands(op, &operands)?;
    attributes.into_iter().try_for_each(|(key, value)| ir.set_attribute(op, key, value))
}

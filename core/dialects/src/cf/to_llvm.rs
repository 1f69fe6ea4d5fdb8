//! Lowers `cf` to the `llvm` dialect.

use ferrule_ir::rewrite::convert_signature;
use ferrule_ir::{Block, DenseElementsAttr, NamedAttribute, NewOp, StringAttr};

use crate::llvm::lower::{Builder, Lowered, Patterns, none};
use crate::ops::{cf, llvm};
use crate::shared::Few;

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(cf::AssertOp::NAME, &["msg"], assert);
    patterns.add(cf::BranchOp::NAME, &[], |builder| branch(builder, llvm::BrOp::NAME));
    patterns.add(cf::CondBranchOp::NAME, &["branch_weights"], |builder| branch(builder, llvm::CondBrOp::NAME));
    let cases = &["case_values", "case_operand_segments"];
    patterns.add(cf::SwitchOp::NAME, cases, |builder| branch(builder, llvm::SwitchOp::NAME));
}

fn branch(builder: &mut Builder<'_, '_>, name: &str) -> Lowered {
    let (source, converter) = (builder.source()?, builder.step.converter());
    let mut retyped = Vec::new();
    for block in source.successors() {
        let Some(types) = converter.convert_all(block.arguments().types())? else { return Ok(None) };
        if block.arguments().types().eq(types.iter().copied()) {
            continue;
        }
        // The block's other branches will have to pass the new types too.
        for other in block.uses().map(|edge| edge.owner()) {
            if other.name().prefix() != Some("cf") || converter.convert_all(other.operands().types())?.is_none() {
                return Ok(None);
            }
        }
        retyped.push((block.id(), types.into_iter().map(|ty| vec![ty]).collect::<Vec<_>>()));
    }
    let mut attributes: Few<NamedAttribute<'_>> = source.attributes().collect();
    // Its cases have the flag's type, which may have had a sign.
    if let Some(entry) = attributes.iter_mut().find(|entry| entry.name.as_str() == "case_values") {
        let cases = entry.value.cast::<DenseElementsAttr>()?;
        let ty = cases.ty().with_element_type(builder.ty(builder.operand(0)?)?)?;
        entry.value = DenseElementsAttr::from_bytes(ty.into(), &cases.shared_bytes())?.into();
    }
    let successors: Few<_> = source.successors().map(Block::id).collect();
    let new = NewOp::new(builder.context.op_definition(name)?.name(), builder.location);
    builder.ir.insert_op(
        builder.position,
        new.operands(builder.operands).successors(&successors).attribute_list(&attributes),
    )?;
    none(retyped.into_iter().try_for_each(|(block, types)| convert_signature(builder.ir, block, &types)))
}

/// Prints the message and aborts, unless the condition holds.
fn assert(builder: &mut Builder<'_, '_>) -> Lowered {
    if !builder.allows_branches()? {
        return Ok(None);
    }
    let message = builder.source()?.inherent_as::<StringAttr>("msg")?;
    none(builder.require(builder.operand(0)?, |builder| {
        let (text, all_streams) = (builder.c_string(message.bytes())?, builder.zero(builder.pointer_type()?)?);
        let status = Some(builder.integer_type(32)?);
        builder.call_library("puts", &[text], status)?;
        builder.call_library("fflush", &[all_streams], status)?;
        builder.call_library("abort", &[], None).map(drop)
    }))
}

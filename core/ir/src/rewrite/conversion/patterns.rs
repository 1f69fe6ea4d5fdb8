//! Conversion patterns that fit ops of any dialect.

use super::{TypeConverter, convert_signature};
use crate::rewrite::Pattern;
use crate::{Block, BlockId, FunctionType, Identifier, Ir, Op, OpId, Result, Type, TypeAttr, ValueId};

pub(super) fn signature<'c>(op: Op<'_, 'c>) -> Option<FunctionType<'c>> {
    op.definition()?.function_type(op)?.dyn_cast()
}

impl Pattern {
    /// Converts the type of the functions named `root`, and the arguments of their blocks.
    pub fn function_signature(root: &str, converter: &TypeConverter) -> Self {
        Self::conversion(root, converter, convert_function).named("function_signature")
    }

    /// Keeps the ops named `root`, such as calls, returns and loops, but converts the types of
    /// their operands, their results and the arguments of their blocks.
    pub fn retype(root: &str, converter: &TypeConverter) -> Self {
        Self::conversion(root, converter, retype).named("retype")
    }
}

fn convert_function(ir: &mut Ir<'_>, function: OpId, operands: &[ValueId], converter: &TypeConverter) -> Result<bool> {
    let op = ir.op(function)?;
    let parts = op.definition().and_then(|definition| definition.description().function.as_ref());
    let (Some(old), Some(parts)) = (signature(op), parts) else { return Ok(false) };
    let inputs = converter.convert_all(old.inputs().iter().copied())?;
    let results = converter.convert_all(old.results().iter().copied())?;
    let (Some(inputs), Some(results)) = (inputs, results) else { return Ok(false) };
    let (new, revision) = (FunctionType::new(ir.context(), &inputs, &results)?, ir.revision());
    if convert_values(ir, function, operands, converter)? && new != old {
        ir.set_attribute(function, Identifier::new(ir.context(), &parts.signature)?, TypeAttr::new(new.into())?)?;
    }
    Ok(ir.revision() != revision)
}

fn retype(ir: &mut Ir<'_>, op: OpId, operands: &[ValueId], converter: &TypeConverter) -> Result<bool> {
    let revision = ir.revision();
    Ok(convert_values(ir, op, operands, converter)? && ir.revision() != revision)
}

/// Changes nothing unless every type converts.
fn convert_values<'c>(ir: &mut Ir<'c>, id: OpId, operands: &[ValueId], converter: &TypeConverter) -> Result<bool> {
    let op = ir.op(id)?;
    let Some(results) = converter.convert_all(op.results().types())? else { return Ok(false) };
    let mut blocks: Vec<(BlockId, Vec<Vec<Type<'c>>>)> = Vec::new();
    for block in op.regions().flat_map(|region| region.blocks()) {
        let Some(types) = converter.convert_all(block.arguments().types())? else { return Ok(false) };
        blocks.push((Block::id(block), types.into_iter().map(|ty| vec![ty]).collect()));
    }
    let results: Vec<_> =
        op.results().zip(results).filter(|(old, ty)| old.ty() != *ty).map(|(old, ty)| (old.id(), ty)).collect();
    if !op.operands().ids().eq(operands.iter().copied()) {
        ir.set_operands(id, operands)?;
    }
    results.into_iter().try_for_each(|(result, ty)| ir.set_type(result, ty))?;
    blocks.into_iter().try_for_each(|(block, types)| convert_signature(ir, block, &types))?;
    Ok(true)
}

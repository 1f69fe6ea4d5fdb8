//! Conversion patterns that fit ops of any dialect.

use super::{ConversionStep, TypeConverter, convert_signature, replace_expanded};
use crate::rewrite::Pattern;
use crate::{
    ArrayAttr, Attribute, BlockPosition, DenseArrayAttr, FunctionType, Identifier, Ir, NewOp, Op, OpId, Position,
    Result, Type, TypeAttr, ValueId,
};

/// For each of some types, those that it becomes.
type Expanded<'c> = Vec<Vec<Type<'c>>>;

pub(super) fn signature<'c>(op: Op<'_, 'c>) -> Option<FunctionType<'c>> {
    op.definition()?.function_type(op)?.dyn_cast()
}

impl Pattern {
    /// Converts the type of the functions named `root`, and the arguments of their blocks.
    pub fn function_signature(root: &str, converter: &TypeConverter) -> Self {
        Self::expansion(root, converter, convert_function).named("function_signature")
    }

    /// Keeps the ops named `root`, such as calls, returns and loops, but converts the types of
    /// their operands, their results and the arguments of their blocks.
    pub fn retype(root: &str, converter: &TypeConverter) -> Self {
        Self::expansion(root, converter, retype).named("retype")
    }
}

fn expand_all<'c>(converter: &TypeConverter, types: impl Iterator<Item = Type<'c>>) -> Result<Option<Expanded<'c>>> {
    types.map(|ty| converter.expand(ty)).collect()
}

fn convert_function<'c>(ir: &mut Ir<'c>, function: OpId, step: &mut ConversionStep<'_, 'c>) -> Result<bool> {
    let (context, op) = (ir.context(), ir.op(function)?);
    let parts = op.definition().and_then(|definition| definition.description().function.as_ref());
    let (Some(old), Some(parts)) = (signature(op), parts) else { return Ok(false) };
    let inputs = expand_all(step.converter(), old.inputs().iter().copied())?;
    let results = expand_all(step.converter(), old.results().iter().copied())?;
    let (Some(inputs), Some(results)) = (inputs, results) else { return Ok(false) };
    let (new, revision) = (FunctionType::new(context, &inputs.concat(), &results.concat())?, ir.own_revision());
    if let Some(function) = convert_values(ir, function, step)?.filter(|_| new != old) {
        ir.set_attribute(function, Identifier::new(context, &parts.signature)?, TypeAttr::new(new.into())?)?;
        for (name, types) in [(&parts.argument_attributes, inputs), (&parts.result_attributes, results)] {
            name.as_deref().map_or(Ok(()), |name| repeat_items(ir, function, name, types.iter().map(Vec::len)))?;
        }
    }
    Ok(ir.own_revision() != revision)
}

/// Gives each value the attributes of the one that it is a part of.
fn repeat_items(ir: &mut Ir<'_>, op: OpId, name: &str, counts: impl Iterator<Item = usize>) -> Result<()> {
    let Some(old) = ir.op(op)?.attribute(name).and_then(Attribute::dyn_cast::<ArrayAttr>) else { return Ok(()) };
    let items = old.items().iter().zip(counts).flat_map(|(&item, count)| std::iter::repeat_n(item, count));
    let new = ArrayAttr::new(ir.context(), &items.collect::<Vec<_>>())?;
    if new == old { Ok(()) } else { ir.set_attribute(op, Identifier::new(ir.context(), name)?, new) }
}

/// Makes each segment as long as what its values have become.
fn stretch_segments(ir: &mut Ir<'_>, op: OpId, name: &str, mut counts: impl Iterator<Item = usize>) -> Result<()> {
    let old = ir.op(op)?.attribute(name).and_then(Attribute::dyn_cast).and_then(DenseArrayAttr::as_i32);
    let Some(old) = old else { return Ok(()) };
    let new: Vec<_> = old.iter().map(|&length| counts.by_ref().take(length as usize).sum::<usize>() as i32).collect();
    ir.set_attribute(op, Identifier::new(ir.context(), name)?, DenseArrayAttr::i32(ir.context(), &new))
}

fn retype<'c>(ir: &mut Ir<'c>, op: OpId, step: &mut ConversionStep<'_, 'c>) -> Result<bool> {
    let revision = ir.own_revision();
    Ok(convert_values(ir, op, step)?.is_some() && ir.own_revision() != revision)
}

/// Gives the op, which is a new one if it has another number of results. Nothing changes unless every type converts.
fn convert_values<'c>(ir: &mut Ir<'c>, id: OpId, step: &ConversionStep<'_, 'c>) -> Result<Option<OpId>> {
    let (op, converter) = (ir.op(id)?, step.converter());
    let Some(results) = expand_all(converter, op.results().types())? else { return Ok(None) };
    let mut blocks = Vec::new();
    for block in op.regions().flat_map(|region| region.blocks()) {
        let Some(types) = expand_all(converter, block.arguments().types())? else { return Ok(None) };
        blocks.push((block.id(), types));
    }
    if !step.is_one_to_one() {
        regroup_operands(ir, id, &step.operand_lists().map(<[_]>::len).collect::<Vec<_>>())?;
    }
    if !ir.op(id)?.operands().ids().eq(step.operands().iter().copied()) {
        ir.set_operands(id, step.operands())?;
    }
    blocks.into_iter().try_for_each(|(block, types)| convert_signature(ir, block, &types))?;
    if results.iter().any(|types| types.len() != 1) {
        return with_results(ir, id, &results).map(Some);
    }
    for (index, types) in results.iter().enumerate() {
        let result = ir.op(id)?.result(index)?;
        if result.ty() != types[0] {
            ir.set_type(result.id(), types[0])?;
        }
    }
    Ok(Some(id))
}

/// Updates the attributes that say which operands belong together, before each becomes `counts` values.
fn regroup_operands(ir: &mut Ir<'_>, id: OpId, counts: &[usize]) -> Result<()> {
    let op = ir.op(id)?;
    let mut nested = Vec::new();
    for group in op.definition().map_or(&[][..], |definition| &definition.description().operands) {
        if let Some(name) = &group.segments {
            let start = op.operand_list_ranges(group.name.as_str())?.first().map_or(0, |range| range.start);
            nested.push((name.as_str(), start));
        }
    }
    let mut all = nested.into_iter().chain([("operandSegmentSizes", 0)]);
    all.try_for_each(|(name, start)| stretch_segments(ir, id, name, counts[start..].iter().copied()))
}

fn with_results<'c>(ir: &mut Ir<'c>, id: OpId, results: &Expanded<'c>) -> Result<OpId> {
    let op = ir.op(id)?;
    let (operands, types) = (Vec::from_iter(op.operands().ids()), results.concat());
    let successors = Vec::from_iter(op.successors().map(|block| block.id()));
    let regions = Vec::from_iter(op.regions().map(|region| region.id()));
    let new = NewOp::new(op.name(), op.lazy_location()).operands(&operands).results(&types).successors(&successors);
    let new = new.properties(op.properties()).attributes(op.discardable_dictionary()).empty_regions(regions.len());
    let new = ir.insert_op(Position::Before(id), new)?;
    for (index, region) in regions.into_iter().enumerate() {
        ir.move_blocks(region, BlockPosition::End(ir.op(new)?.region(index)?.id()))?;
    }
    stretch_segments(ir, new, "resultSegmentSizes", results.iter().map(Vec::len))?;
    let mut values = ir.op(new)?.results().ids();
    let lists: Vec<Vec<ValueId>> = results.iter().map(|types| values.by_ref().take(types.len()).collect()).collect();
    drop(values);
    replace_expanded(ir, id, &lists).map(|()| new)
}

//! Registered ops: their parts by name

use std::ops::Range;

use ferrule_ir::dialect::OpDefinition;
use ferrule_ir::{DictionaryAttr, Identifier, Ir, OpId, Position};

use crate::building::FrlPosition;
use crate::kinds::{FrlTypeId, kind};
use crate::raw::*;

pub(crate) fn definition(name: Identifier<'_>) -> Result<&OpDefinition<'_>> {
    name.op_definition().map_or_else(|| name.context().op_definition(name.as_str()), Ok)
}

/// Whether a dialect that is loaded, or would load, defines ops with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_defines_op(context: FrlContext, name: FrlString, error: *mut FrlError) -> bool {
    call(error, || Ok(context.get()?.op_definition(name.text()?).is_ok()))
}

/// Fails for a name that no op can have: its dialect is loaded, and neither defines it nor lets it pass.
/// The error has the nearest name. This loads no dialect.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_check_op_name(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlStatus {
    status(error, || context.get()?.check_op_name(name.text()?))
}

/// The same for a kind under `root`, which is `FRL_TYPE` or `FRL_ATTRIBUTE`. It gives the kind, or zero if
/// no loaded dialect defines it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_check_kind_name(
    context: FrlContext,
    root: FrlTypeId,
    name: FrlString,
    error: *mut FrlError,
) -> FrlTypeId {
    call(error, || Ok(context.get()?.check_kind_name(kind(root)?, name.text()?)?.map_or(0, |it| it.to_raw())))
}

/// Whether a loaded dialect defines the op.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_is_registered(op: FrlOp, error: *mut FrlError) -> bool {
    op.read(error, |it| Ok(it.definition().is_some()))
}

/// Whether it is registered and has a trait, which is named as in a description: `pure`, say.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_has_trait(op: FrlOp, name: FrlString, error: *mut FrlError) -> bool {
    op.read(error, |it| Ok(it.has_trait(name.text()?.parse()?)))
}

/// Whether it is registered and lists an interface of this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_implements(op: FrlOp, name: FrlString, error: *mut FrlError) -> bool {
    op.read(error, |it| name.text().map(|name| it.definition().is_some_and(|it| it.implements(name))))
}

/// A run of an op's operands or results.
#[repr(C)]
#[derive(Default)]
pub struct FrlRange {
    pub start: usize,
    pub count: usize,
}

impl From<Range<usize>> for FrlRange {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start, count: range.len() }
    }
}

/// The operands of the group with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand_range(op: FrlOp, group: FrlString, error: *mut FrlError) -> FrlRange {
    op.read(error, |it| it.operand_range(group.text()?))
}

/// The operands of a group, by its position in the description.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand_range_at(op: FrlOp, group: usize, error: *mut FrlError) -> FrlRange {
    op.read(error, |it| it.operand_range(group))
}

/// Copies out the operands of each list in a group that is a list of lists.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand_list_ranges(
    op: FrlOp,
    group: FrlString,
    ranges: *mut FrlRange,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    op.read(error, |it| copy_out(ranges, capacity, it.operand_list_ranges(group.text()?)?.into_iter().map(Into::into)))
}

/// The results of the group with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result_range(op: FrlOp, group: FrlString, error: *mut FrlError) -> FrlRange {
    op.read(error, |it| it.result_range(group.text()?))
}

/// The results of a group, by its position in the description.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result_range_at(op: FrlOp, group: usize, error: *mut FrlError) -> FrlRange {
    op.read(error, |it| it.result_range(group))
}

/// The one operand of the group with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_operand_named(op: FrlOp, group: FrlString, error: *mut FrlError) -> FrlValue {
    op.read(error, |it| Ok(op.context.handle(it.operand_named(group.text()?)?)))
}

/// The one result of the group with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_result_named(op: FrlOp, group: FrlString, error: *mut FrlError) -> FrlValue {
    op.read(error, |it| Ok(op.context.handle(it.result_named(group.text()?)?)))
}

/// An inherent attribute, or else its default, or else null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_inherent(op: FrlOp, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    op.read(error, |it| Ok(it.inherent(definition(it.name())?.attribute_index(name.text()?)?)))
}

/// Copies out the result types that an op of this name has for these operand types and attributes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_infer_result_types(
    name: FrlIdentifier,
    operands: List<FrlType>,
    attributes: List<FrlNamedAttribute>,
    results: *mut FrlType,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || {
        let (name, context) = (name.get()?, name.get()?.context());
        let operands = operands.map(|ty| ty.get_in(context))?;
        let attributes = DictionaryAttr::new(context, attributes.values()?)?;
        let types = definition(name)?.infer_result_types(&operands, attributes.entries())?;
        copy_out(results, capacity, types.into_iter().map(Into::into))
    })
}

/// The operands of one group.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlOperandGroup {
    /// If it is empty, the group is the one at the same position in the description.
    pub name: FrlString,
    pub values: List<FrlValue>,
    /// For a list of lists, how many of the values each list takes.
    pub lengths: List<usize>,
}

/// The types of one group of results.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlResultGroup {
    /// If it is empty, the group is the one at the same position in the description.
    pub name: FrlString,
    pub types: List<FrlType>,
}

/// A registered op by the names in its description. Segment sizes, default attributes, regions
/// and the result types that can be inferred are filled in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlOpParts {
    pub size: usize,
    pub name: FrlIdentifier,
    /// Null is the unknown location.
    pub location: FrlLocation,
    /// A group that is left out is empty.
    pub operands: List<FrlOperandGroup>,
    pub results: List<FrlResultGroup>,
    pub attributes: List<FrlNamedAttribute>,
    pub successors: List<FrlBlock>,
    /// Its first regions, which are in no op yet.
    pub regions: List<FrlRegion>,
    /// How many regions its last, variadic group has at least.
    pub variadic_regions: usize,
}

growing!(FrlOpParts "op parts";);

fn split<T>(mut values: &[T], lengths: List<usize>) -> Result<Few<&[T]>> {
    let mismatch = || invalid("the lengths of a group's lists do not add up to its number of values");
    let lists = lengths.map(|length| values.split_off(..length).ok_or_else(mismatch))?;
    if values.is_empty() { Ok(lists) } else { Err(mismatch()) }
}

fn build(context: FrlContext, ir: &mut Ir<'_>, position: Option<Position>, parts: *const FrlOpParts) -> Result<OpId> {
    let mut older = None;
    let parts = FrlOpParts::borrow_required(parts, &mut older)?;
    let definition = definition(parts.name.get()?)?;
    let mut builder = definition.builder(parts.location.or_unknown(ir.context())?);
    for (position, group) in parts.operands.get()?.iter().enumerate() {
        let (name, mut buffer) = (group.name.text()?, Few::new());
        let values = group.values.map_into(&mut buffer, |value| value.id_in(context, ir))?;
        let position = if name.is_empty() { position } else { definition.operand_index(name)? };
        match group.lengths.get()? {
            [] => builder.operands(position, values),
            _ => builder.operand_lists(position, &split(values, group.lengths)?),
        };
    }
    for (position, group) in parts.results.get()?.iter().enumerate() {
        let name = group.name.text()?;
        let position = if name.is_empty() { position } else { definition.result_index(name)? };
        builder.results(position, group.types.map_into(&mut Few::new(), |ty| ty.get_in(ir.context()))?);
    }
    for block in parts.successors.get()? {
        builder.successors(&[block.id_in(context, ir)?]);
    }
    for region in parts.regions.get()? {
        builder.regions(&[region.id_in(context, ir)?]);
    }
    builder.attributes(parts.attributes.values()?).variadic_regions(parts.variadic_regions);
    match position {
        Some(position) => builder.insert(ir, position),
        None => builder.create(ir),
    }
}

/// As `frl_op_create`, from named parts.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_create_named(context: FrlContext, parts: *const FrlOpParts, error: *mut FrlError) -> FrlOp {
    call(error, || context.own_op(|ir| build(context, ir, None, parts)))
}

/// As `frl_op_insert_new`, from named parts.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_insert_named(position: FrlPosition, parts: *const FrlOpParts, error: *mut FrlError) -> FrlOp {
    call(error, || position.insert(|ir, at| build(position.context, ir, Some(at), parts)))
}

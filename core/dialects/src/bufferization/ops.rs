//! The hooks of this dialect's own ops.

use ferrule_ir::dialect::{Hooks, MemoryEffects};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct};
use ferrule_ir::{BaseMemRefType, IndexType, IntegerType, NamedAttribute, Op, Result, ShapedType, TensorType, Value};

use crate::shared::rewriting::defined_by;
use crate::shared::shapes::{are_compatible, verify_dynamic_sizes};
use crate::shared::{SEGMENTS, add_segments, operand_type, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("alloc_tensor_syntax", parse_alloc_tensor, print_alloc_tensor)
        .verify("verify_alloc_tensor", verify_alloc_tensor)
        .verify("verify_dealloc", verify_dealloc)
        .verify("verify_materialize", verify_materialize)
        .verify_attribute("verify_attribute", verify_attribute)
        .infer("infer_dealloc", |it| Ok(vec![IntegerType::i1(it.context()).into(); it.types_of("retained")?.len()]))
        // Even into a tensor, it promises a write to that tensor's buffer.
        .affect("affect_destination", |_| Ok(MemoryEffects::WRITE))
        // Two buffers that may be written must not be merged into one.
        .affect("affect_to_buffer", |op| {
            Ok(if is_read_only(op) { MemoryEffects::empty() } else { MemoryEffects::ALLOCATE })
        })
        .fold("fold_to_buffer", |op, _| Ok(undone(op, "bufferization.to_tensor")?.map(Value::id).into()))
        .fold("fold_to_tensor", |op, _| Ok(undone(op, "bufferization.to_buffer")?.map(Value::id).into()));
}

fn is_read_only(op: Op<'_, '_>) -> bool {
    op.attribute("read_only").is_some()
}

/// What the operand was before it crossed the other way, if nothing can have changed either since.
fn undone<'i, 'c>(op: Op<'i, 'c>, inverse: &str) -> Result<Option<Value<'i, 'c>>> {
    let (middle, ty) = (op.operand(0)?, op.result(0)?.ty());
    let is_unchanged = |first: &Op<'i, 'c>| match middle.ty().isa::<TensorType>() {
        true => first.attribute("restrict").is_some() && is_read_only(op) && first.attribute("writable").is_none(),
        false => first.next() == Some(op),
    };
    Ok(defined_by(middle, inverse).filter(is_unchanged).and_then(|it| it.operands().next()).filter(|it| it.ty() == ty))
}

fn verify_attribute<'c>(op: Op<'_, 'c>, entry: NamedAttribute<'c>) -> Result<()> {
    let is_known = entry.name.as_str() == "bufferization.manual_deallocation";
    require!(op, is_known, "has the attribute '{}', which the bufferization dialect does not allow on ops", entry.name);
    Ok(())
}

fn parse_alloc_tensor(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (sizes, mut copy, mut hint) = (parser.operands(Delimiter::Paren)?, None, None);
    if parser.eat_keyword("copy") {
        parser.expect(Punct::LParen)?;
        copy = Some(parser.operand()?);
        parser.expect(Punct::RParen)?;
    }
    if parser.eat_keyword("size_hint") {
        parser.expect(Punct::Equal)?;
        hint = Some(parser.operand()?);
    }
    parser.attribute_dict()?;
    let (ty, index) = (parser.colon_type()?, IndexType::new(parser.context()).into());
    parser.add_result(ty);
    parser.add_operands_of_type(&sizes, index)?;
    parser.add_operands_of_type(copy.as_slice(), ty)?;
    parser.add_operands_of_type(hint.as_slice(), index)?;
    add_segments(parser, &[sizes.len(), copy.iter().len(), hint.iter().len()])
}

fn print_alloc_tensor<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    for (group, before, after) in [(0, "(", ")"), (1, " copy(", ")"), (2, " size_hint=", "")] {
        let values = op.operands_named(group)?;
        if group == 0 || !values.is_empty() {
            printer.write(before);
            printer.operands(values);
            printer.write(after);
        }
    }
    printer.attribute_dictionary(op, &[SEGMENTS]);
    printer.write(" : ");
    printer.ty(op.result(0)?.ty());
    Ok(())
}

fn verify_alloc_tensor(op: Op<'_, '_>) -> Result<()> {
    let Some(copy) = op.operands_named("copy")?.next() else { return verify_dynamic_sizes(op, "dynamic_sizes") };
    require!(op, op.operand_range("dynamic_sizes")?.is_empty(), "dynamic sizes not needed when copying a tensor");
    require!(op, copy.ty() == op.result(0)?.ty(), "expected that `copy` and return type match");
    Ok(())
}

fn verify_dealloc(op: Op<'_, '_>) -> Result<()> {
    let count = |group| op.operand_range(group).map(|it| it.len());
    require!(
        op,
        count("memrefs")? == count("conditions")?,
        "must have the same number of conditions as memrefs to deallocate"
    );
    require!(op, count("retained")? == op.results().len(), "must have one result for each retained operand");
    Ok(())
}

fn verify_materialize(op: Op<'_, '_>) -> Result<()> {
    let (source, target) = (operand_type::<ShapedType>(op, 0)?, operand_type::<ShapedType>(op, 1)?);
    let has = |name| op.attribute(name).is_some();
    if target.isa::<BaseMemRefType>() {
        require!(op, op.results().is_empty(), "memref 'dest' implies zero results");
        require!(op, has("writable"), "'writable' must be specified if the destination is a memref");
    } else {
        require!(op, target.isa::<TensorType>(), "'dest' must be a tensor or a memref");
        require!(op, op.results().types().eq([target.as_type()]), "tensor 'dest' implies one result of its type");
        require!(
            op,
            !has("restrict") && !has("writable"),
            "'restrict' and 'writable' are valid only for memref destinations"
        );
    }
    require!(op, source.element_type() == target.element_type(), "source and destination must have one element type");
    let is_alike = are_compatible(source, target) && source.shape().is_some() == target.shape().is_some();
    require!(op, is_alike, "source/destination shapes are incompatible");
    Ok(())
}

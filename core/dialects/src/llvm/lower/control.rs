//! Lowers `func` and `cf`. As in MLIR, a memref is passed as the members of its descriptor, and
//! several results are returned as one struct.

use ferrule_ir::rewrite::convert_signature;
use ferrule_ir::{
    ArrayAttr, Attribute, Block, BlockId, BlockPosition, DictionaryAttr, FunctionType, IntegerType, MemRefType, NewOp,
    Position, Result, StringAttr, Type, TypeAttr, ValueId,
};

use super::builder::{Builder, Lowered, one};
use super::{Patterns, memory};
use crate::llvm::types::{self, Signature, member_at};
use crate::shared::Few;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add("func.func", function);
    patterns.add("func.return", leave);
    patterns.add("func.call", call);
    patterns.add("func.call_indirect", call);
    patterns.add("func.constant", |builder| {
        let source = builder.source()?;
        let (name, ty) = (source.inherent_as("value")?, source.result(0)?.ty().cast::<FunctionType>()?);
        if signature(builder, ty)?.is_none() {
            return Ok(None);
        }
        one(builder.value("mlir.addressof", &[], builder.result_type()?, &[("global_name", name)]))
    });
    patterns.add("cf.assert", assert);
    for name in ["br", "cond_br", "switch"] {
        patterns.add(&format!("cf.{name}"), move |builder| branch(builder, name));
    }
}

/// Where the arguments that stand for a value of type `original` are in its converted value.
fn pieces(original: Type<'_>) -> Few<Few<i64>> {
    original.dyn_cast::<MemRefType>().map_or_else(|| Few::from_elem(Few::new(), 1), memory::positions)
}

fn packed<'c>(builder: &Builder<'_, 'c>, results: &[Type<'c>]) -> Result<Option<Type<'c>>> {
    if results.len() > 1 { types::structure(builder.context, results).map(Some) } else { Ok(results.first().copied()) }
}

/// The signature, and the inputs as they are inside the function.
fn signature<'c>(builder: &Builder<'_, 'c>, ty: FunctionType<'c>) -> Result<Option<(Signature<'c>, Vec<Type<'c>>)>> {
    let convert = |types: &[Type<'c>]| builder.converter.convert_all(types.iter().copied());
    let Some((whole, results)) = convert(ty.inputs())?.zip(convert(ty.results())?) else { return Ok(None) };
    let inputs = ty
        .inputs()
        .iter()
        .zip(&whole)
        .flat_map(|(&old, &new)| pieces(old).into_iter().map(move |at| member_at(new, &at)));
    Ok(Some((
        Signature { result: packed(builder, &results)?, inputs: inputs.collect::<Result<_>>()?, is_variadic: false },
        whole,
    )))
}

fn function(builder: &mut Builder<'_, '_>) -> Lowered {
    let (context, source) = (builder.context, builder.source()?);
    let ty = source.inherent_as::<TypeAttr>("function_type")?.value().cast::<FunctionType>()?;
    let Some((signature, whole)) = signature(builder, ty)? else { return Ok(None) };
    let mut new = builder.start("func")?;
    for entry in source.attributes() {
        match entry.name.as_str() {
            "function_type" => new.attribute("function_type", TypeAttr::new(signature.to_type(context)?)?),
            "llvm.linkage" => new.attribute("linkage", entry.value),
            "res_attrs" if ty.results().len() > 1 => continue,
            "arg_attrs" => {
                // Those of a memref go to its two pointers.
                let (given, none) = (entry.value.cast::<ArrayAttr>()?.items(), DictionaryAttr::empty(context).into());
                let spread = given
                    .iter()
                    .zip(ty.inputs())
                    .flat_map(|(&own, &ty)| (0..pieces(ty).len()).map(move |piece| if piece < 2 { own } else { none }));
                new.attribute("arg_attrs", ArrayAttr::new(context, &spread.collect::<Vec<Attribute>>())?)
            }
            name => new.attribute(name, entry.value),
        };
    }
    let (body, entry) = (source.region(0)?.id(), source.region(0)?.entry_block().map(Block::id));
    let new = builder.insert(&mut new)?;
    let region = builder.ir.op(new)?.region(0)?.id();
    builder.ir.move_blocks(body, BlockPosition::End(region))?;
    if let Some(entry) = entry {
        convert_signature(builder.ir, entry, &whole.iter().map(|&ty| vec![ty]).collect::<Vec<_>>())?;
        if signature.inputs.len() > whole.len() {
            expand_arguments(builder, entry, ty.inputs())?;
        }
    }
    Ok(Some(Few::new()))
}

fn expand_arguments<'c>(builder: &mut Builder<'_, 'c>, entry: BlockId, originals: &[Type<'c>]) -> Result<()> {
    let block = builder.ir.block(entry)?;
    let old: Vec<_> = block.arguments().map(|it| (it.id(), it.ty(), it.lazy_location())).collect();
    builder.position = block.first_op().map_or(Position::End(entry), |first| Position::Before(first.id()));
    for (&(argument, ty, location), &original) in old.iter().zip(originals) {
        let add = |at: Few<i64>| builder.ir.add_argument(entry, member_at(ty, &at)?, location).map(|value| (at, value));
        let members = pieces(original).into_iter().map(add).collect::<Result<Vec<_>>>()?;
        let value = if members.len() == 1 { members[0].1 } else { builder.aggregate(ty, members)? };
        builder.ir.replace_all_uses(argument, value)?;
    }
    builder.ir.erase_arguments(entry, |argument| argument.number() < old.len())
}

fn leave(builder: &mut Builder<'_, '_>) -> Lowered {
    if builder.source()?.parent_op().is_none_or(|parent| parent.name().as_str() != "llvm.func") {
        return Ok(None);
    }
    let mut values = Few::from_slice(builder.operands);
    if values.len() > 1 {
        let types = values.iter().map(|&value| builder.ty(value)).collect::<Result<Few<_>>>()?;
        let members = (0..).map(|index| Few::from_slice(&[index])).zip(values);
        values = Few::from_slice(&[builder.aggregate(types::structure(builder.context, &types)?, members)?]);
    }
    builder.op("return", &values, &[], &[]).map(|_| Some(Few::new()))
}

fn call(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = builder.source()?;
    let callee = source.attribute("callee").filter(|_| source.name().as_str() == "func.call");
    let (originals, mut arguments): (Few<Type>, Vec<ValueId>) = (source.operands().types().collect(), Vec::new());
    for (&value, original) in builder.operands.iter().zip(originals) {
        for at in pieces(original) {
            arguments.push(if at.is_empty() { value } else { builder.extract(value, &at)? });
        }
    }
    match builder.call(callee, &arguments, packed(builder, &builder.types)?)? {
        Some(all) if builder.types.len() > 1 => {
            (0..builder.types.len() as i64).map(|at| builder.extract(all, &[at]).map(Some)).collect()
        }
        result => Ok(Some(result.into_iter().collect())),
    }
}

fn branch(builder: &mut Builder<'_, '_>, name: &str) -> Lowered {
    let (source, converter) = (builder.source()?, builder.converter);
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
    let (successors, mut properties) = (source.successors().map(Block::id).collect::<Few<_>>(), source.properties());
    // Its cases have the flag's type, which may have had a sign.
    if let Some((all, cases)) = properties.zip(source.attribute("case_values")) {
        let cases = cases.cast::<ferrule_ir::DenseElementsAttr>()?;
        let ty = cases.ty().with_element_type(builder.ty(builder.operand(0)?)?)?;
        let cases = ferrule_ir::DenseElementsAttr::from_bytes(ty.into(), cases.bytes())?;
        properties =
            Some(all.cast::<DictionaryAttr>()?.with(ferrule_ir::NamedAttribute::new("case_values", cases)?)?.into());
    }
    let new = NewOp::new(builder.context.op_definition(&format!("llvm.{name}"))?.name(), builder.location);
    let new = new.operands(builder.operands).successors(&successors).properties(properties);
    builder.ir.insert_op(builder.position, new.attributes(source.discardable_dictionary()))?;
    retyped.into_iter().try_for_each(|(block, types)| convert_signature(builder.ir, block, &types))?;
    Ok(Some(Few::new()))
}

/// Prints the message and aborts, unless the condition holds.
fn assert(builder: &mut Builder<'_, '_>) -> Lowered {
    let (context, source) = (builder.context, builder.source()?);
    let Some((block, region)) =
        source.parent_block().zip(source.parent_region()).filter(|_| crate::scf::allows_branches(source))
    else {
        return Ok(None);
    };
    let message = [source.inherent_as::<StringAttr>("msg")?.bytes(), b"\0"].concat();
    let (op, block, region) = (source.id(), block.id(), region.id());
    let successors = [builder.ir.split_block(op)?, builder.ir.insert_block(BlockPosition::End(region), &[])?];
    builder.position = Position::End(block);
    builder.insert(builder.start("cond_br")?.operands("condition", builder.operands).successors(&successors))?;

    builder.position = Position::End(successors[1]);
    let ty = types::array(message.len() as u64, IntegerType::signless(context, 8)?.into())?;
    let (text, count) = (builder.constant(StringAttr::new(context, &message), ty)?, builder.index(1)?);
    let address =
        builder.value("alloca", &[count], types::pointer(context, 0)?, &[("elem_type", TypeAttr::new(ty)?.into())])?;
    builder.op("store", &[text, address], &[], &[])?;
    let (status, all_streams) =
        (Some(IntegerType::i32(context).into()), builder.value("mlir.zero", &[], builder.ty(address)?, &[])?);
    builder.call_library("puts", &[address], status)?;
    builder.call_library("fflush", &[all_streams], status)?;
    builder.call_library("abort", &[], None)?;
    builder.op("unreachable", &[], &[], &[]).map(|_| Some(Few::new()))
}

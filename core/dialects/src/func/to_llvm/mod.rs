//! Lowers `func` to the `llvm` dialect.

mod convention;
mod wrappers;

use convention::{BARE, Convention};
use ferrule_ir::rewrite::convert_signature;
use ferrule_ir::{
    Attribute, Block, BlockId, BlockPosition, BoolAttr, FunctionType, Identifier, Op, Position, Result, TypeAttr,
    UnitAttr,
};

use crate::llvm::lower::{Builder, Lowered, Patterns, none, one};
use crate::llvm::types::Signature;
use crate::ops::builtin::UnrealizedConversionCastOp;
use crate::ops::{func, llvm};
use crate::shared::Few;

const VARIADIC: &str = "func.varargs";
const C_INTERFACE: &str = "llvm.emit_c_interface";

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    let head = &["sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs", "no_inline"];
    patterns.add(func::FuncOp::NAME, head, function);
    patterns.add(func::ReturnOp::NAME, &[], leave);
    patterns.add(func::CallOp::NAME, &["callee", "arg_attrs", "res_attrs", "no_inline"], call);
    patterns.add(func::CallIndirectOp::NAME, &["arg_attrs", "res_attrs"], call);
    patterns.add(func::ConstantOp::NAME, &["value"], address);
}

fn is_variadic(function: Op<'_, '_>) -> bool {
    let is_set = |flag: Attribute<'_>| flag.isa::<UnitAttr>() || flag.dyn_cast().is_some_and(BoolAttr::value);
    function.attribute(VARIADIC).is_some_and(is_set)
        || Signature::of(function.attribute("function_type")).is_ok_and(|it| it.is_variadic)
}

fn function(builder: &mut Builder<'_, '_>) -> Lowered {
    let (context, source) = (builder.context, builder.source()?);
    let (ty, is_variadic) = (func::FuncOp::cast(source)?.function_type()?.cast::<FunctionType>()?, is_variadic(source));
    let (is_bare, attributes) = (source.attribute(BARE).is_some(), source.attributes());
    let Some(convention) = Convention::new(builder, ty.inputs(), ty.results(), is_bare)? else { return Ok(None) };
    let definition = context.op_definition(llvm::LLVMFuncOp::NAME)?;
    let mut new = definition.builder(builder.location);
    for entry in attributes {
        match entry.name.as_str() {
            "function_type" => {
                new.attribute("function_type", TypeAttr::new(convention.signature(builder, is_variadic)?)?)
            }
            VARIADIC => continue,
            "llvm.readnone" => {
                let never = crate::llvm::enumeration(context, "ModRefInfo")?.attribute(0)?;
                new.attribute(
                    "memory_effects",
                    context.attribute_definition("llvm.memory_effects")?.new_attribute(&[never; 6])?,
                )
            }
            name @ ("arg_attrs" | "res_attrs") => match convention.attributes(builder, name, entry.value)? {
                Some(list) => new.attribute(name, list),
                None => continue,
            },
            // What `llvm.func` declares may be given with the dialect's prefix, as `llvm.linkage` is.
            name => new.attribute(
                name.strip_prefix("llvm.").filter(|it| definition.attribute_index(*it).is_ok()).unwrap_or(name),
                entry.value,
            ),
        };
    }
    let new = builder.insert(&mut new)?;
    builder.step.note_symbol(builder.ir.op(new)?);
    let (body, region) = (builder.source()?.region(0)?, builder.ir.op(new)?.region(0)?.id());
    // Branches convert the blocks that they reach.
    let unreached: Vec<_> = body.blocks().filter(|block| block.uses().next().is_none()).map(Block::id).collect();
    let entry = body.entry_block().map(Block::id);
    builder.ir.move_blocks(body.id(), BlockPosition::End(region))?;
    for block in unreached {
        let types = builder.step.converter().convert_all(builder.ir.block(block)?.arguments().types())?;
        let types = types.map(|types| types.into_iter().map(|ty| vec![ty]).collect::<Vec<_>>());
        types.map_or(Ok(()), |types| convert_signature(builder.ir, block, &types))?;
    }
    entry.map_or(Ok(()), |entry| receive_arguments(builder, entry, &convention))?;
    if builder.source()?.attribute(C_INTERFACE).is_some() {
        if is_variadic {
            return Err(builder.refusal(format_args!("a variadic function cannot have '{C_INTERFACE}'")));
        }
        wrappers::add(builder, new, &convention)?;
    }
    Ok(Some(Few::new()))
}

/// Replaces each argument that is passed in pieces with those.
fn receive_arguments<'c>(builder: &mut Builder<'_, 'c>, entry: BlockId, convention: &Convention<'c>) -> Result<()> {
    if convention.inputs.iter().all(|input| input.pieces[..] == [input.whole]) {
        return Ok(());
    }
    let block = builder.ir.block(entry)?;
    let old: Vec<_> = block.arguments().map(|it| (it.id(), it.lazy_location())).collect();
    let start = block.first_op().map_or(Position::End(entry), |first| Position::Before(first.id()));
    for (&(argument, location), input) in old.iter().zip(&convention.inputs) {
        let pieces = input.pieces.iter().map(|&ty| builder.ir.add_argument(entry, ty, location));
        let pieces = pieces.collect::<Result<Few<_>>>()?;
        let whole = builder.at(start, |builder| input.join(builder, &pieces))?;
        builder.ir.replace_all_uses(argument, whole)?;
    }
    builder.ir.erase_arguments(entry, |argument| argument.number() < old.len())
}

fn leave(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = builder.source()?;
    let Some(parent) = source.parent_op().and_then(llvm::LLVMFuncOp::dyn_cast) else { return Ok(None) };
    let (types, is_bare) = (source.operands().types().collect::<Few<_>>(), parent.attribute(BARE).is_some());
    let Some(convention) = Convention::new(builder, &[], &types, is_bare)? else { return Ok(None) };
    let result = convention.give_results(builder, builder.operands)?;
    none(builder.op(llvm::ReturnOp::NAME, result.as_slice(), &[], &[]))
}

fn call(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = builder.source()?;
    let name = func::CallOp::dyn_cast(source).map(|call| call.callee()).transpose()?.map(|callee| callee.root());
    let (pointer, arguments) = builder.operands.split_at(usize::from(name.is_none()).min(builder.operands.len()));
    let inputs: Few<_> = source.operands().types().skip(pointer.len()).collect();
    let (results, own) = (source.results().types().collect::<Few<_>>(), source.attributes());
    let callee = name.map(|name| builder.symbol(name)).transpose()?.flatten();
    let (is_bare, is_variadic) = callee.map_or((false, false), |it| (it.attribute(BARE).is_some(), is_variadic(it)));
    let calling_convention = callee.and_then(|it| it.attribute("CConv").or(it.attribute("llvm.CConv")));
    let Some(convention) = Convention::new(builder, &inputs, &results, is_bare)? else { return Ok(None) };

    let mut operands = pointer.to_vec();
    for (input, &value) in convention.inputs.iter().zip(arguments) {
        operands.extend(input.split(builder, value)?);
    }
    let call = builder.call(name, &operands, convention.result)?;
    let mut attributes = Few::from_iter(calling_convention.map(|it| ("CConv", it)));
    if is_variadic {
        attributes.push(("var_callee_type", TypeAttr::new(convention.signature(builder, true)?)?.into()));
    }
    for entry in own {
        attributes.extend(match entry.name.as_str() {
            "callee" => None,
            name @ ("arg_attrs" | "res_attrs") => {
                convention.attributes(builder, name, entry.value)?.map(|it| (name, it))
            }
            name => Some((name, entry.value)),
        });
    }
    for (name, value) in attributes {
        builder.ir.set_attribute(call, Identifier::new(builder.context, name)?, value)?;
    }
    let result = builder.ir.op(call)?.results().ids().next();
    result.map_or(Ok(Few::new()), |result| convention.take_results(builder, result)).map(Some)
}

fn address(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = func::ConstantOp::cast(builder.source()?)?;
    let (name, ty) = (source.value()?.root(), source.result()?.ty().cast::<FunctionType>()?);
    let Some(usual) = Convention::new(builder, ty.inputs(), ty.results(), false)? else { return Ok(None) };
    // A call through the address could not know of these.
    let (is_bare, is_variadic) =
        builder.symbol(name)?.map_or((false, false), |it| (it.attribute(BARE).is_some(), is_variadic(it)));
    let unusual = (is_bare && usual.has_descriptors()).then_some(BARE).or(is_variadic.then_some(VARIADIC));
    let is_called =
        builder.source()?.result(0)?.users().any(|user| user.name().as_str() != UnrealizedConversionCastOp::NAME);
    match unusual.filter(|_| is_called) {
        Some(attribute) => {
            Err(builder.refusal(format_args!("a function with '{attribute}' can only be called by name")))
        }
        None => one(builder.address_of(name, builder.result_type()?)),
    }
}

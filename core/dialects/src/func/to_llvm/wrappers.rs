//! `_mlir_ciface_` functions, which take each descriptor by its address and write a struct result
//! through their first argument.

use ferrule_ir::{
    ArrayAttr, Attribute, DictionaryAttr, Identifier, OpId, Position, Result, StringAttr, SymbolRefAttr, Type, ValueId,
};

use super::convention::Convention;
use crate::llvm::lower::Builder;
use crate::llvm::types::{Shape, Signature};
use crate::ops::llvm;
use crate::shared::Few;

/// C calls a definition through a new function. A declaration gets a body that calls C.
pub(super) fn add<'c>(builder: &mut Builder<'_, 'c>, function: OpId, convention: &Convention<'c>) -> Result<()> {
    let (context, pointer, inner) =
        (builder.context, builder.pointer_type()?, llvm::LLVMFuncOp::cast(builder.ir.op(function)?)?);
    let (own_name, is_defined) = (inner.sym_name()?, !inner.body()?.is_empty());
    let text = format!("_mlir_ciface_{own_name}");
    let name = StringAttr::new(context, &text);
    let output = convention.result.filter(|&ty| matches!(Shape::of(ty), Shape::Struct { .. }));
    let result = convention.result.filter(|_| output.is_none());
    let inputs = convention.inputs.iter().map(|input| if input.is_descriptor() { pointer } else { input.pieces[0] });
    let inputs = output.map(|_| pointer).into_iter().chain(inputs).collect();
    let ty = Signature { result, inputs, is_variadic: false }.to_type(context)?;

    let mut outer = llvm::LLVMFuncOp::build(builder.location, &text, ty);
    if let Some(list) = inner.arg_attrs()? {
        let (mut items, nothing) = (list.items().iter(), Attribute::from(DictionaryAttr::empty(context)));
        let mut kept = Vec::from_iter(output.map(|_| nothing));
        for input in &convention.inputs {
            kept.push(items.nth(input.pieces.len() - 1).copied().filter(|_| !input.is_descriptor()).unwrap_or(nothing));
        }
        outer = outer.arg_attrs(ArrayAttr::new(context, &kept)?);
    }
    if let Some(list) = inner.res_attrs()?.filter(|_| result.is_some()) {
        outer = outer.res_attrs(list);
    }
    let calling_convention = inner.c_conv()?;
    let outer = match builder.symbol(name)?.map(|op| op.id()) {
        Some(taker) if is_defined => return Err(builder.clash(name, taker)),
        Some(written_here) => written_here,
        None => outer.insert(builder.ir, Position::After(function))?,
    };
    builder.step.note_symbol(builder.ir.op(outer)?);
    if is_defined {
        return builder.fill_function(outer, |builder, arguments| {
            let operands = unpack(builder, convention, &arguments[usize::from(output.is_some())..])?;
            let call = llvm::CallOp::build(builder.location, &operands, &[]).c_conv(calling_convention);
            let call = call.callee(SymbolRefAttr::flat(context, own_name));
            let call = builder.insert(call.untyped()?.result_types(convention.result.as_slice()))?;
            let returned = builder.ir.op(call)?.results().ids().next();
            returned
                .filter(|_| output.is_some())
                .map_or(Ok(returned), |it| builder.store(it, arguments[0]).map(|()| None))
        });
    }
    let private = crate::llvm::enumeration(context, "Linkage")?.attribute(llvm::Linkage::Private as u64)?;
    let private = context.attribute_definition("llvm.linkage")?.new_attribute(&[private])?;
    builder.ir.set_attribute(function, Identifier::new(context, "linkage")?, private)?;
    builder.fill_function(function, |builder, arguments| call_out(builder, &text, convention, output, arguments))
}

fn unpack<'c>(
    builder: &mut Builder<'_, 'c>,
    convention: &Convention<'c>,
    arguments: &[ValueId],
) -> Result<Vec<ValueId>> {
    let mut operands = Vec::new();
    for (input, &argument) in convention.inputs.iter().zip(arguments) {
        if input.is_descriptor() {
            let whole = builder.load(argument, input.whole)?;
            operands.extend(input.split(builder, whole)?);
        } else {
            operands.push(argument);
        }
    }
    Ok(operands)
}

fn call_out<'c>(
    builder: &mut Builder<'_, 'c>,
    name: &str,
    convention: &Convention<'c>,
    output: Option<Type<'c>>,
    mut arguments: &[ValueId],
) -> Result<Option<ValueId>> {
    let mut operands = Few::from_iter(output.map(|ty| builder.scratch(ty)).transpose()?);
    for input in &convention.inputs {
        let pieces;
        (pieces, arguments) = arguments.split_at(input.pieces.len());
        if input.is_descriptor() {
            let (whole, address) = (input.join(builder, pieces)?, builder.scratch(input.whole)?);
            builder.store(whole, address)?;
            operands.push(address);
        } else {
            operands.push(pieces[0]);
        }
    }
    let call = builder.call_library(name, &operands, convention.result.filter(|_| output.is_none()))?;
    match output {
        Some(ty) => builder.load(operands[0], ty).map(Some),
        None => Ok(builder.ir.op(call)?.results().ids().next()),
    }
}

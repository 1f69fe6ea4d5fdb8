//! Checks that returns, calls and references agree with their functions.

use ferrule_ir::dialect::{Hooks, SymbolTables};
use ferrule_ir::{Attribute, FunctionType, Op, Result, StringAttr, Type, TypeAttr, Values};

use crate::ops::func::FuncOp;
use crate::shared::{referenced, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_func", verify_func)
        .verify("verify_return", verify_return)
        .verify_symbols("verify_call", verify_call)
        .verify_symbols("verify_constant", verify_constant);
}

/// The type of a `func.func`.
pub(super) fn function_type<'c>(function: Op<'_, 'c>) -> Result<FunctionType<'c>> {
    function.inherent_as::<TypeAttr>("function_type")?.value().cast()
}

fn verify_func(op: Op<'_, '_>) -> Result<()> {
    if op.region(0)?.is_empty() {
        let visibility = op.inherent("sym_visibility").and_then(Attribute::dyn_cast::<StringAttr>);
        let is_hidden = visibility.is_some_and(|it| it.bytes() != b"public");
        require!(op, is_hidden, "symbol declaration cannot have public visibility");
    }
    Ok(())
}

fn verify_return(op: Op<'_, '_>) -> Result<()> {
    // A function without a type is at fault itself.
    let Some((function, Ok(ty))) = op.parent_op().map(|parent| (parent, function_type(parent))) else { return Ok(()) };
    let name = || function.symbol_name().map(StringAttr::to_string_lossy).unwrap_or_default();
    let (found, wanted) = (op.operands().len(), ty.results().len());
    require!(op, found == wanted, "has {found} operands, but enclosing function (@{}) returns {wanted}", name());
    for (index, (found, &wanted)) in op.operands().types().zip(ty.results()).enumerate() {
        require!(
            op,
            found == wanted,
            "type of return operand {index} ('{found}') doesn't match function result type ('{wanted}') in function @{}",
            name()
        );
    }
    Ok(())
}

fn verify_call<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let Some(callee) = referenced(op, tables, "callee", FuncOp::NAME, "function")? else { return Ok(()) };
    let ty = function_type(callee)?;
    verify_against_callee(op, "operand", op.operands(), ty.inputs())
        .and_then(|()| verify_against_callee(op, "result", op.results(), ty.results()))
        .map_err(|error| error.with_note(callee.location(), format!("the callee has type '{ty}'")))
}

fn verify_against_callee<'c>(op: Op<'_, 'c>, role: &str, values: Values<'_, 'c>, types: &[Type<'c>]) -> Result<()> {
    require!(op, values.len() == types.len(), "incorrect number of {role}s for callee");
    for (index, (found, &wanted)) in values.types().zip(types).enumerate() {
        require!(
            op,
            found == wanted,
            "{role} type mismatch: expected {role} type '{wanted}', but provided '{found}' for {role} number {index}"
        );
    }
    Ok(())
}

fn verify_constant<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let Some(function) = referenced(op, tables, "value", FuncOp::NAME, "function")? else { return Ok(()) };
    let (found, wanted) = (op.result(0)?.ty(), function_type(function)?);
    require!(op, found == wanted, "reference to function with mismatched type: '{found}' is not '{wanted}'");
    Ok(())
}

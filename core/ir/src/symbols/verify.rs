//! Checks symbols and their tables.

use super::SymbolTables;
use crate::dialect::{OpDefinition, Trait};
use crate::{Attribute, Error, ErrorKind, Op, Result, StringAttr};

pub(crate) fn verify_symbol<'c>(op: Op<'_, 'c>, definition: &OpDefinition<'c>) -> Result<()> {
    let names = op.context().names();
    if op.symbol_name().is_none() {
        if definition.has_trait(Trait::OptionalSymbol) && op.attribute(names.sym_name).is_none() {
            return Ok(());
        }
        return Err(op.error("requires string attribute 'sym_name'"));
    }
    let is_visibility = |value: Attribute<'c>| {
        value.dyn_cast::<StringAttr>().is_some_and(|it| matches!(it.bytes(), b"public" | b"private" | b"nested"))
    };
    if let Some(value) = op.attribute(names.sym_visibility).filter(|&value| !is_visibility(value)) {
        return Err(op.error(format!(
            "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got {value}"
        )));
    }
    match op.parent_op().and_then(|parent| parent.definition()) {
        Some(parent) if !parent.has_trait(Trait::SymbolTable) => {
            Err(op.error("symbol's parent must have the SymbolTable trait"))
        }
        _ => Ok(()),
    }
}

/// Checks that the names in `table` differ, and then the references to them.
pub(crate) fn verify_table(table: Op<'_, '_>) -> Result<()> {
    if table.regions().any(|region| region.blocks().len() != 1) {
        return Err(table.error("is a symbol table, so it must have exactly one block"));
    }
    let mut tables = SymbolTables::new();
    if let Some((again, first)) = tables.first_repetition(table) {
        let (again, first) = (table.ir().op(again)?, table.ir().op(first)?);
        let name = again.symbol_name().map(StringAttr::to_string_lossy).unwrap_or_default();
        let error = Error::at(ErrorKind::Verify, again.location(), format!("redefinition of symbol named '{name}'"));
        return Err(error.with_note(first.location(), "see existing symbol definition here"));
    }
    let mut next = table.descendants().find(|&op| op != table);
    while let Some(op) = next {
        if let Some(definition) = op.definition() {
            definition.verify_symbols(op, &mut tables)?;
        }
        let enters = op.has_regions() && !op.has_trait(Trait::SymbolTable);
        let first_inside = enters.then(|| op.regions().find_map(|region| region.ops().next())).flatten();
        next = first_inside.or_else(|| op.next_outside(table));
    }
    Ok(())
}

//! Ops whose meaning lies outside the dialect.

use ferrule_ir::dialect::{Lookup, MemoryEffects, SymbolTables};
use ferrule_ir::{
    ArrayAttr, BaseMemRefType, BoolAttr, DenseElementsAttr, DictionaryAttr, FunctionType, IntegerAttr, Op, Result,
    ShapedType, StringAttr, SymbolRefAttr, TensorType, TupleType, Type,
};

use crate::ops::stablehlo::OutputOperandAlias;
use crate::shared::{Few, require};
use crate::stablehlo::site::{Axes, Rule, Site, ensure, failure};

pub(super) const RULES: &[(&str, Rule)] = &[("composite", composite), ("custom_call", custom_call)];

fn composite(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let name = site.get::<StringAttr>("name")?;
    let is_word = |word: &str, more: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || more.contains(c))
    };
    let is_namespaced = name.to_string_lossy().split_once('.').is_some_and(|(prefix, rest)| {
        prefix.starts_with(|c: char| c.is_ascii_alphabetic())
            && is_word(prefix, "_")
            && rest.split('.').all(|word| is_word(word, "_$"))
    });
    ensure!(is_namespaced, "needs a name such as \"dialect.op\", but got {name}");
    Ok(())
}

pub(super) fn check_decomposition<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let name = op.inherent_as::<SymbolRefAttr>("decomposition")?;
    let signature = match tables.lookup(op, name) {
        Lookup::Found(symbol) => match symbol.definition() {
            Some(definition) => definition.function_type(symbol).and_then(Type::dyn_cast::<FunctionType>),
            None => return Ok(()),
        },
        Lookup::Unknown => return Ok(()),
        _ => None,
    };
    let signature =
        signature.ok_or_else(|| op.error(format_args!("has the decomposition {name}, which is no function")))?;
    let fits = op.operands().types().eq(signature.inputs().iter().copied())
        && op.results().types().eq(signature.results().iter().copied());
    require!(op, fits, "needs the type of its decomposition {name}, which is '{signature}'");
    Ok(())
}

/// Only a call that says it has no effect, and can reach no buffer and no function, is taken at its word.
pub(super) fn custom_call_effects(op: Op<'_, '_>) -> Result<MemoryEffects> {
    let written =
        |name| op.inherent_attributes().iter().find(|entry| entry.name.as_str() == name).map(|entry| entry.value);
    let is_harmless = written("has_side_effect").and_then(|it| it.dyn_cast()).map(BoolAttr::value) == Some(false)
        && written("called_computations")
            .and_then(|it| it.dyn_cast::<ArrayAttr>())
            .is_none_or(|it| it.items().is_empty())
        && op.operands().types().chain(op.results().types()).all(|ty| ty.isa::<TensorType>());
    Ok(if is_harmless { MemoryEffects::empty() } else { MemoryEffects::UNKNOWN })
}

/// The version of the calling convention whose configuration is a dictionary.
const TYPED_FFI: i64 = 4;

fn custom_call(site: &mut Site<'_, '_, '_>) -> Result<()> {
    if let Some(config) = site.attribute("backend_config") {
        let is_typed = site.optional("api_version")?.and_then(IntegerAttr::to_i64) == Some(TYPED_FFI);
        ensure!(
            config.isa::<DictionaryAttr>() == is_typed,
            "needs a dictionary as 'backend_config' for 'api_version' 4, and else a string"
        );
    }
    check_layouts(site)?;
    let aliased = check_aliases(site)?;
    check_buffers(site, aliased)
}

fn check_layouts(site: &Site<'_, '_, '_>) -> Result<()> {
    let layouts = [site.optional::<ArrayAttr>("operand_layouts")?, site.optional("result_layouts")?];
    let [Some(of_operands), Some(of_results)] = layouts else {
        ensure!(layouts == [None; 2], "needs layouts for both operands and results, or for neither");
        return Ok(());
    };
    let results = match site.results {
        [only] => only.dyn_cast().map_or(site.results, TupleType::types),
        all => all,
    };
    for (name, layouts, types) in
        [("operand_layouts", of_operands, site.operands), ("result_layouts", of_results, results)]
    {
        ensure!(layouts.items().len() == types.len(), "needs {} entries in '{name}'", types.len());
        for (layout, ty) in layouts.items().iter().zip(types) {
            ensure!(!ty.isa::<TupleType>(), "cannot give a layout to '{ty}'");
            let Some(rank) = ty.dyn_cast::<ShapedType>().map_or(Some(0), |shaped| shaped.shape().map(<[i64]>::len))
            else {
                continue;
            };
            let layout = layout.cast::<DenseElementsAttr>()?;
            ensure!(
                layout.element_count() == rank as u64,
                "needs a layout of {rank} dimensions for '{ty}', but got {layout}"
            );
            Axes::new(rank)
                .with(name, &(0..rank as u64).filter_map(|index| layout.integer(index)).collect::<Few<_>>())?;
        }
    }
    Ok(())
}

/// The type that `path` leads to, from among `types` and on through tuples.
fn part<'c>(mut types: &[Type<'c>], path: impl Iterator<Item = i64>) -> Option<Type<'c>> {
    let mut found = None;
    for index in path {
        found = Some(*types.get(usize::try_from(index).ok()?)?);
        types = found?.dyn_cast().map_or(&[][..], TupleType::types);
    }
    found
}

/// Gives how many buffers are aliased.
fn check_aliases(site: &Site<'_, '_, '_>) -> Result<usize> {
    let (mut operands, mut outputs) = (Vec::new(), Vec::new());
    for alias in site.optional("output_operand_aliases")?.map_or(&[][..], ArrayAttr::items) {
        let alias = alias.cast::<OutputOperandAlias>()?;
        let (index, inner, outer) =
            (alias.operand_index()?, alias.operand_tuple_indices()?, alias.output_tuple_indices()?);
        let operand = part(site.operands, [index].into_iter().chain(inner.iter().copied()));
        // Several results count as one tuple.
        let output =
            part(site.results, (site.results.len() == 1).then_some(0).into_iter().chain(outer.iter().copied()));
        let (operand, output) =
            operand.zip(output).ok_or_else(|| failure(format_args!("has no such parts as {alias} names")))?;
        ensure!(operand == output, "cannot let '{output}' share memory with '{operand}'");
        if operand.isa::<BaseMemRefType>() {
            operands.push((index, inner));
            outputs.push(outer);
        }
    }
    operands.sort_unstable();
    outputs.sort_unstable();
    ensure!(operands.is_sorted_by(|a, b| a < b) && outputs.is_sorted_by(|a, b| a < b), "has a buffer in two aliases");
    Ok(outputs.len())
}

fn check_buffers(site: &Site<'_, '_, '_>, aliased: usize) -> Result<()> {
    let is_buffer_of = |buffer: &Type<'_>, tensor: &Type<'_>| {
        let shape = |ty: &Type<'_>| {
            ty.dyn_cast::<ShapedType>().map(|it| (it.shape().map(<[i64]>::to_vec), it.element_type().serial()))
        };
        buffer.isa::<BaseMemRefType>() && tensor.isa::<TensorType>() && shape(buffer) == shape(tensor)
    };
    match (site.get::<StringAttr>("call_target_name")?.bytes(), site.operands, site.results) {
        (b"CreateBuffer", [], [buffer]) if buffer.isa::<BaseMemRefType>() => Ok(()),
        (b"Pin", [tensor], [buffer]) | (b"Unpin", [buffer], [tensor]) if is_buffer_of(buffer, tensor) => Ok(()),
        (b"CreateBuffer", ..) => Err(failure("of CreateBuffer takes nothing, and gives one buffer")),
        (b"Pin", ..) => Err(failure("of Pin takes one tensor, and gives a buffer like it")),
        (b"Unpin", ..) => Err(failure("of Unpin takes one buffer, and gives a tensor like it")),
        _ => {
            let (mut pending, mut buffers) = (Few::from_slice(site.results), 0);
            while let Some(ty) = pending.pop() {
                buffers += usize::from(ty.isa::<BaseMemRefType>());
                pending.extend_from_slice(ty.dyn_cast().map_or(&[], TupleType::types));
            }
            ensure!(buffers == aliased, "needs an alias for each buffer among its results");
            Ok(())
        }
    }
}

//! A loaded dialect as plain Python data, from which its classes are made.

use ferrule_ir::TypeId;
use ferrule_ir::dialect::{
    Arity, AttributeClass, Constraint, Dialect, EnumDefinition, KindDefinition, OpDefinition, ParameterDefinition,
    ValueDefinition,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;

type Record<'py> = Res<Bound<'py, PyDict>>;

macro_rules! record {
    ($py:expr, $($key:literal: $value:expr),* $(,)?) => {{
        let record = PyDict::new($py);
        $(record.set_item($key, $value)?;)*
        Ok(record)
    }};
}

fn list<'py>(py: Python<'py>, records: impl Iterator<Item = Record<'py>>) -> Res<Bound<'py, PyList>> {
    Ok(PyList::new(py, records.collect::<Res<Vec<_>>>()?)?)
}

fn full_name(dialect: &Dialect<'_>, wanted: &EnumDefinition<'_>) -> String {
    let context = dialect.context();
    let owns = |name: &&String| {
        let own = context.loaded_dialect(name).and_then(|dialect| dialect.enumeration(wanted.name()));
        own.is_some_and(|own| std::ptr::addr_eq(own, wanted))
    };
    let names = context.dialect_names();
    format!("{}.{}", names.iter().find(owns).map_or(dialect.name(), String::as_str), wanted.name())
}

/// Words that say how a Python value becomes an attribute that meets `constraint`.
fn shape(dialect: &Dialect<'_>, constraint: Constraint<'_>, words: &mut Vec<String>) {
    let text = |ty: Option<ferrule_ir::Type<'_>>| ty.map(|ty| ty.to_string());
    let (word, detail, inner) = match constraint.attribute_class() {
        AttributeClass::Unit => ("unit", None, None),
        AttributeClass::Bool => ("bool", None, None),
        AttributeClass::Integer(ty) => ("int", text(ty), None),
        AttributeClass::Float(ty) => ("real", text(ty), None),
        AttributeClass::String => ("string", None, None),
        AttributeClass::SymbolName => ("symbol_name", None, None),
        AttributeClass::SymbolRef => ("symbol_ref", None, None),
        AttributeClass::FlatSymbolRef => ("flat_symbol_ref", None, None),
        AttributeClass::Type(_) => ("type", None, None),
        AttributeClass::Array(item) => ("array", None, Some(item)),
        AttributeClass::DenseArray(ty) => ("dense_array", text(Some(ty)), None),
        AttributeClass::Dictionary => ("dictionary", None, None),
        AttributeClass::AffineMap => ("affine_map", None, None),
        AttributeClass::Enum(definition) => ("enum", Some(full_name(dialect, definition)), None),
        AttributeClass::Kind(kind) => match kind.parameters() {
            [only] if matches!(only.class(), AttributeClass::Enum(_)) => {
                ("wrapper", Some(kind.type_id().name().to_owned()), Some(only.constraint()))
            }
            _ => ("attribute", None, None),
        },
        _ => ("attribute", None, None),
    };
    words.push(word.to_owned());
    words.extend(detail);
    if let Some(inner) = inner {
        shape(dialect, inner, words);
    }
}

fn parameter<'py>(py: Python<'py>, dialect: &Dialect<'_>, it: &ParameterDefinition<'_>) -> Record<'py> {
    let mut words = Vec::new();
    shape(dialect, it.constraint(), &mut words);
    let builder = it.description().builder.as_deref().or(it.constraint().builder());
    record!(py, "name": it.name(), "shape": words, "builder": builder, "optional": it.is_optional(),
        "omissible": it.can_be_omitted())
}

fn group<'py>(py: Python<'py>, it: &ValueDefinition<'_>) -> Record<'py> {
    let arity = match it.arity() {
        Arity::Single => 1,
        Arity::Optional => 0,
        Arity::Variadic => -1,
    };
    record!(py, "name": it.name(), "arity": arity, "segments": it.description().segments.as_deref())
}

fn op<'py>(py: Python<'py>, it: &OpDefinition<'_>) -> Record<'py> {
    let about = it.description();
    let part = |name: &str, is_variadic: bool| record!(py, "name": name, "arity": if is_variadic { -1 } else { 1 });
    record!(py, "name": it.short_name(), "class_name": about.class.as_deref(), "summary": about.summary.as_str(),
        "operands": list(py, it.operands().iter().map(|it| group(py, it)))?,
        "results": list(py, it.results().iter().map(|it| group(py, it)))?,
        "attributes": list(py, it.attributes().iter().map(|attribute| parameter(py, it.dialect(), attribute)))?,
        "regions": list(py, about.regions.iter().map(|it| part(&it.name, it.variadic)))?,
        "successors": list(py, about.successors.iter().map(|it| part(&it.name, it.variadic)))?,
        "arguments": about.argument_order(), "infers": it.infers_results(),
        "operand_segments": about.has_operand_segments(), "result_segments": about.has_result_segments())
}

fn kind<'py>(py: Python<'py>, it: &KindDefinition<'_>) -> Record<'py> {
    let about = it.description();
    record!(py, "name": it.name(), "class_name": about.class.as_deref(), "summary": about.summary.as_str(),
        "parent": about.parent.as_deref(), "builder": about.builder.as_deref(),
        "is_float": it.type_id().is_a(TypeId::FLOAT_LIKE), "is_shaped": it.type_id().is_a(TypeId::SHAPED_LIKE),
        "parameters": list(py, it.parameters().iter().map(|own| parameter(py, it.dialect(), own)))?)
}

/// A dialect's ops, types, attributes and enums.
#[pyfunction]
pub fn _describe_dialect<'py>(context: &Bound<'py, ContextObject>, name: &str) -> Record<'py> {
    let (py, found) = (context.py(), Cx(context).core().load_available_dialect(name)?);
    let dialect = found.ok_or_else(|| Fault::value(format!("Dialect '{name}' not found")))?;
    let enums = dialect.description().enums.iter().map(|(name, it)| {
        record!(py, "name": name.as_str(), "summary": it.summary.as_str(), "flags": it.flags,
            "separator": it.separator.as_deref(), "builder": it.builder.as_deref(),
            "cases": it.values().collect::<Vec<_>>())
    });
    record!(py, "name": name, "summary": dialect.description().summary.as_str(), "enums": list(py, enums)?,
        "ops": list(py, dialect.ops().iter().map(|it| op(py, it)))?,
        "types": list(py, dialect.types().map(|it| kind(py, it)))?,
        "attributes": list(py, dialect.attributes().map(|it| kind(py, it)))?)
}

/// The names of the dialects that every context has.
#[pyfunction]
pub fn _shipped_dialects() -> Vec<&'static str> {
    std::iter::once("builtin").chain(ferrule_dialects::names()).collect()
}

//! Descriptions from TableGen and IRDL, as TOML.

use std::path::PathBuf;

use ferrule_import::Options;
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Ir, Result};
use pyo3::prelude::*;

use crate::error::Res;

#[pyfunction]
pub(super) fn _import_description(
    py: Python<'_>,
    path: PathBuf,
    includes: Vec<PathBuf>,
    dialect: Option<String>,
    overlays: Vec<PathBuf>,
    others: Vec<PathBuf>,
) -> Res<String> {
    let options = Options { includes, dialect, overlays, others };
    Ok(py.detach(|| ferrule_import::import(&path, &options, ferrule_dialects::registry())?.to_toml())?)
}

/// Reads the text in a context of its own, as the caller's must not meet a dialect's name before it loads that.
#[pyfunction]
pub(super) fn _irdl_descriptions(text: &str) -> Res<Vec<String>> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let module = ir.parse(Source::new("irdl", text), ParseOptions::default())?;
    Ok(ferrule_import::irdl::describe(ir.op(module)?)?.iter().map(|it| it.to_toml()).collect::<Result<_>>()?)
}

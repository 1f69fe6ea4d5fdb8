//! Portable StableHLO artifacts, for `ferrule.dialects.stablehlo`.

use ferrule_dialects::vhlo::{Artifact, Compatibility, Version};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::Res;
use crate::ir::OperationBase;

/// A module as an artifact for the version `target`.
#[pyfunction]
pub fn _to_portable_artifact<'py>(
    module: &Bound<'py, OperationBase>,
    target: &str,
    allow_other_dialects: bool,
) -> Res<Bound<'py, PyBytes>> {
    let artifact = Artifact::new(target.parse()?)?.allow_other_dialects(allow_other_dialects);
    let handle = module.get().handle()?;
    let (cx, id) = (handle.cx(module.py()), handle.id);
    let bytes = cx.detached(true, |shared| shared.read(|ir| artifact.to_bytes(ir.op(id)?)))?;
    // Unlike `PyBytes::new`, this raises `MemoryError`.
    let fill = |copy: &mut [u8]| {
        copy.copy_from_slice(&bytes);
        Ok(())
    };
    Ok(PyBytes::new_with(module.py(), bytes.len(), fill)?)
}

/// The version for each compatibility requirement, from the newest to the oldest.
#[pyfunction]
pub fn _stablehlo_versions() -> [String; 4] {
    [Compatibility::None, Compatibility::Week4, Compatibility::Week12, Compatibility::Max]
        .map(|it| it.version().to_string())
}

/// The older of two versions.
#[pyfunction]
pub fn _older_stablehlo_version(first: &str, second: &str) -> Res<String> {
    Ok(first.parse::<Version>()?.min(second.parse()?).to_string())
}

//! Portable artifacts: StableHLO in the form that stays readable from version to version.
//!
//! [`Ir::read`](ferrule_ir::Ir::read) recognises one, and gives `stablehlo` and `func` ops.
//!
//! ```
//! use ferrule_dialects::vhlo::{Artifact, Version};
//! use ferrule_ir::text::ParseOptions;
//! use ferrule_ir::{Context, Ir};
//!
//! let context = Context::new();
//! context.append_registry(ferrule_dialects::registry());
//! let mut ir = Ir::new(&context);
//! let module = ir.read("in", "%0 = stablehlo.iota dim = 0 : tensor<4xi32>", ParseOptions::default())?;
//! let bytes = Artifact::new("1.0.0".parse()?)?.to_bytes(ir.op(module)?)?;
//! assert_eq!(Version::of_artifact(&bytes), Some(Version::new(1, 0, 0)));
//! let copy = ir.read("artifact", bytes, ParseOptions::default())?;
//! assert_eq!(ir.op(copy)?.to_string(), ir.op(module)?.to_string());
//! # Ok::<(), ferrule_ir::Error>(())
//! ```

mod codes;
mod downgrade;
mod field;
mod history;
mod read;
mod upgrade;
mod version;
mod write;

use std::io::Write;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{Error, Op, Result};

pub use version::{Compatibility, Version};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    hooks.encoding(read::Values).upgrade(upgrade::Ops);
    Ok(DialectDefinition::from_toml(include_str!("vhlo.toml"), "vhlo.toml")?.with_hooks(hooks))
}

/// Writes artifacts for one version of StableHLO.
#[derive(Clone, Debug)]
pub struct Artifact {
    target: Version,
    producer: String,
    allows_other_dialects: bool,
}

impl Artifact {
    /// A writer for `target`, which lies between [`Version::MINIMUM`] and [`Version::CURRENT`].
    pub fn new(target: Version) -> Result<Self> {
        if !(Version::MINIMUM..=Version::CURRENT).contains(&target) {
            let (oldest, newest) = (Version::MINIMUM, Version::CURRENT);
            return Err(Error::invalid(format!(
                "cannot write StableHLO {target}: the versions are {oldest} to {newest}"
            )));
        }
        Ok(Self { target, producer: format!("{}{target}", version::PRODUCER), allows_other_dialects: false })
    }

    /// Lets values, types and attributes of other dialects, such as `sdy`, mix with StableHLO's. They are
    /// stored as in any bytecode, with no promise of compatibility.
    pub fn allow_other_dialects(self, allow: bool) -> Self {
        Self { allows_other_dialects: allow, ..self }
    }

    /// Writes `module`, which does not change. Nothing is written if the target cannot express some op.
    pub fn write(&self, module: Op<'_, '_>, out: &mut dyn Write) -> Result<()> {
        module.write_downgraded(&downgrade::Writer(self.clone()), out)
    }

    /// The same, into memory.
    pub fn to_bytes(&self, module: Op<'_, '_>) -> Result<Vec<u8>> {
        module.to_downgraded(&downgrade::Writer(self.clone()))
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        Error::invalid(format!("cannot be written for StableHLO {}: {cause}", self.target))
    }

    fn require(&self, since: Version, what: impl std::fmt::Display) -> Result<()> {
        if self.target < since { Err(self.refusal(format_args!("{what} needs {since}"))) } else { Ok(()) }
    }
}

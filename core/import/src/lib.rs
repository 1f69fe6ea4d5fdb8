//! Makes the description of a dialect from its TableGen files, or from IRDL.
#![warn(missing_docs)]

mod expression;
mod hooks;
pub mod irdl;
mod overlay;
mod report;
mod tablegen;
mod trial;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use ferrule_ir::dialect::description::{DialectDescription, OpDescription};
use ferrule_ir::dialect::signature::outline;
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::text::Source;
use ferrule_ir::{Error, ErrorKind, Result};
pub use hooks::drop_hooks;
pub use report::report;
use tablegen::Dump;

/// How to import a file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The folders in which TableGen looks for included files.
    pub includes: Vec<PathBuf>,
    /// The dialect to take, if the file has several.
    pub dialect: Option<String>,
    /// Descriptions that add to the result, in order.
    pub overlays: Vec<PathBuf>,
    /// The descriptions of further dialects whose types and attributes it may use.
    pub others: Vec<PathBuf>,
}

/// An imported dialect.
pub struct Import {
    description: DialectDescription,
    /// The ops that the source makes from each of its classes.
    families: BTreeMap<String, Vec<String>>,
}

/// Imports a `.td` file, the `.json` that `llvm-tblgen` dumps of one, an `.mlir` file of IRDL, or an earlier `.toml`.
/// The result may depend on the dialects of `available`.
pub fn import(file: &Path, options: &Options, available: &DialectRegistry) -> Result<Import> {
    let others = options.others.iter().map(DialectDefinition::from_file).collect::<Result<Vec<_>>>()?;
    let mut trial = trial::Trial(available.clone());
    for other in &others {
        let mut description = other.description().clone();
        drop_hooks(&mut description);
        trial.0.insert(DialectDefinition::new(description)?);
    }
    let (wanted, known) = (options.dialect.as_deref(), trial.context());
    let alone = |description| Import { description, families: BTreeMap::new() };
    let mut import = match file.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("toml") => alone(DialectDefinition::from_file(file)?.description().clone()),
        Some("mlir" | "mlirbc" | "irdl") => {
            let mut all = irdl::read(file, &known)?;
            let name = choose(file, wanted, &all.iter().map(|it| &*it.name).collect::<Vec<_>>())?.to_owned();
            all.retain(|it| it.name == name);
            alone(all.remove(0))
        }
        extension => {
            let bytes = std::fs::read(file)
                .map_err(|error| Error::new(ErrorKind::Io, format!("cannot read '{}': {error}", file.display())))?;
            let dump = match extension {
                Some("json") => Dump::read(file, Source::from_bytes(&file.display().to_string(), &bytes)?.text())?,
                _ => Dump::evaluate(file, &options.includes)?,
            };
            tablegen::import(&dump, file, wanted, &known, &trial)?
        }
    };
    for path in &options.overlays {
        let over = DialectDefinition::from_file(path)?.description().clone();
        overlay::apply(&mut import.description, over).map_err(|cause| refusal(path, cause))?;
        let definition = DialectDefinition::new(import.description.clone())?;
        outline(&[definition], &others, available).map_err(|error| refusal(path, error.message()))?;
    }
    Ok(import)
}

impl Import {
    /// The description, with no templates.
    pub fn description(&self) -> &DialectDescription {
        &self.description
    }

    /// The description as TOML. What the ops of one class have in common stands once, in a template.
    pub fn to_toml(&self) -> Result<String> {
        let mut description = self.description.clone();
        for (class, names) in self.families.iter().filter(|(_, names)| names.len() > 1) {
            let mut ops: Vec<_> = description.ops.iter_mut().filter(|it| names.contains(it.0)).map(|it| it.1).collect();
            let mut template = OpDescription::default();
            macro_rules! share {
                ($($field:ident)*) => {$(
                    if ops.iter().all(|op| op.$field == ops[0].$field) {
                        ops.iter_mut().for_each(|op| template.$field = std::mem::take(&mut op.$field));
                    }
                )*};
            }
            share!(variables operands results attributes arguments same regions successors traits interfaces parent);
            share!(effects format default_dialect syntax missing unchecked);
            if template != OpDescription::default() {
                ops.iter_mut().for_each(|op| op.extends = vec![class.clone()]);
                description.templates.insert(class.clone(), template);
            }
        }
        let header: String = report(&self.description).lines().map(|line| format!("# {line}\n")).collect();
        Ok(format!(
            "# Written by 'ferrule-dialect import'. Put changes in an overlay.\n{header}\n{}",
            description.to_toml()?
        ))
    }
}

fn refusal(file: &Path, cause: impl Display) -> Error {
    Error::new(ErrorKind::Dialect, format!("{}: {cause}", file.display()))
}

/// The one of the dialects in `file` that is meant.
fn choose<'n>(file: &Path, wanted: Option<&str>, names: &[&'n str]) -> Result<&'n str> {
    let all = names.join(", ");
    match (wanted, names) {
        (_, []) => Err(refusal(file, "it defines no dialect")),
        (None, [only]) => Ok(only),
        (None, _) => Err(refusal(file, format!("it has several dialects, so choose one with --dialect: {all}"))),
        (Some(wanted), _) => (names.iter().copied().find(|name| *name == wanted))
            .ok_or_else(|| refusal(file, format!("it has no dialect '{wanted}', only: {all}"))),
    }
}

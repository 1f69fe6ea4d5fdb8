//! `ferrule-dialect show`.

use std::path::{Path, PathBuf};

use ferrule_generate::reference;
use ferrule_ir::dialect::DialectRegistry;
use ferrule_ir::dialect::signature::{DialectSignature, Name};
use ferrule_ir::{Error, ErrorKind, Result};

use crate::subject::{Subject, shipped_names};

pub fn text(
    name: Option<&Path>,
    member: Option<&str>,
    others: &[PathBuf],
    registry: &DialectRegistry,
) -> Result<String> {
    let (shipped, find) = (shipped_names(registry), |name: &Path| Ok(Subject::find(name, others, registry)?.signature));
    let Some(name) = name else {
        let line = |name: &String| find(name.as_ref()).map(|it| format!("{name:<14} {}", it.summary));
        return Ok(shipped.iter().map(line).collect::<Result<Vec<_>>>()?.join("\n"));
    };
    let full_name = name.to_str().filter(|it| member.is_none() && !name.exists() && !it.ends_with(".toml"));
    let prefix = full_name.and_then(|it| it.trim_start_matches(['!', '#']).split_once('.')).map(|(prefix, _)| prefix);
    match (prefix.filter(|prefix| shipped.iter().any(|it| it == prefix)), member.or(full_name)) {
        (Some(dialect), Some(wanted)) => members(&find(dialect.as_ref())?, wanted),
        (None, Some(wanted)) if member.is_some() => members(&find(name)?, wanted),
        _ => Ok(reference::dialect(&find(name)?) + &gaps(name)),
    }
}

/// The report of a file that is not whole.
fn gaps(file: &Path) -> String {
    let report = crate::subject::read(file).map(|(it, _)| ferrule_import::report(it.description())).unwrap_or_default();
    if report.contains('\n') { format!("\n\n{report}") } else { String::new() }
}

/// The entry of each member that `wanted` names: by its class, or by its name with or without sigil and dialect.
fn members(dialect: &DialectSignature, wanted: &str) -> Result<String> {
    let is_wanted = |name: &Name, sigil: char| {
        let bare = wanted.strip_prefix(sigil).unwrap_or(wanted);
        bare == name.short || bare == name.to_string() || wanted == name.class
    };
    let kinds = dialect.types.iter().chain(&dialect.attributes);
    let entries: Vec<_> = (dialect.ops.iter().filter(|it| is_wanted(&it.name, ' ')).map(reference::op))
        .chain(kinds.filter(|it| is_wanted(&it.name, reference::sigil(it))).map(reference::kind))
        .chain(dialect.enums.iter().filter(|it| is_wanted(&it.name, ' ')).map(reference::enumeration))
        .collect();
    if entries.is_empty() {
        let ops: Vec<_> = dialect.ops.iter().map(|it| &*it.name.short).collect();
        let message = format!("the dialect '{}' has no '{wanted}'; its ops are: {}", dialect.name, ops.join(", "));
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    Ok(entries.join("\n\n"))
}

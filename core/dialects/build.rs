//! Generates the typed ops of each dialect whose feature is on, and the table of those dialects.

use std::path::{Path, PathBuf};

use ferrule_generate::rust;
use ferrule_ir::dialect::signature::outline;
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::{Context, Result};

fn main() {
    if let Err(error) = generate() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let features = std::env::var("CARGO_CFG_FEATURE").unwrap_or_default();
    let mut names: Vec<_> = features.split(',').filter(|name| description(name).exists()).collect();
    names.sort_unstable();
    let mut definitions = Vec::new();
    for name in &names {
        println!("cargo::rerun-if-changed={}", description(name).display());
        definitions.push(DialectDefinition::from_file(description(name))?);
    }
    let mut signatures = outline(&definitions, &[], &DialectRegistry::new())?;
    signatures.extend(Context::new().load_available_dialect("builtin")?.map(|builtin| builtin.signature()));

    let shipped: String = names.iter().map(|name| format!("({name:?}, crate::{name}::define),")).collect();
    write("shipped.rs", &format!("[{shipped}]"))?;
    write("ops.rs", &signatures.iter().map(rust::shipped_module).collect::<Result<String>>()?)
}

fn description(name: &str) -> PathBuf {
    format!("src/{name}/{name}.toml").into()
}

fn write(file: &str, text: &str) -> Result<()> {
    ferrule_generate::write_if_changed(&Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()).join(file), text)
}

//! Writes the files that follow from the descriptions of the shipped dialects.
//!
//! Run `cargo run -p ferrule-generate` after changing a description. A test fails until then.

mod names;
mod reference;
mod rust;
mod swift;

use std::path::{Path, PathBuf};

use ferrule_ir::dialect::Dialect;
use ferrule_ir::{Context, Result};

/// The sentence that starts each generated file, inside a comment.
const NOTICE: &str = "Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.";

/// One generated file.
struct Output {
    /// From the root of the repository.
    path: String,
    text: String,
}

type Emitter = for<'c> fn(&[&'c Dialect<'c>]) -> Vec<Output>;

const EMITTERS: &[Emitter] = &[reference::emit, rust::emit, swift::emit];

/// The files whose text on disk differs from what it should be.
fn stale_outputs() -> Result<Vec<Output>> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    let mut dialects = Vec::new();
    for name in context.dialect_names() {
        dialects.extend(context.load_available_dialect(&name)?);
    }
    let is_stale = |output: &Output| std::fs::read_to_string(output.file()).ok().as_ref() != Some(&output.text);
    Ok(EMITTERS.iter().flat_map(|emit| emit(&dialects)).filter(is_stale).collect())
}

impl Output {
    fn file(&self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&self.path)
    }
}

fn main() -> Result<()> {
    for output in stale_outputs()? {
        let file = output.file();
        file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::write(file, &output.text)?;
        println!("wrote {}", output.path);
    }
    Ok(())
}

#[test]
fn generated_files_are_fresh() {
    let stale: Vec<_> = stale_outputs().unwrap().into_iter().map(|output| output.path).collect();
    assert!(stale.is_empty(), "run `cargo run -p ferrule-generate` to update {stale:?}");
}

//! `ferrule-dialect import`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use ferrule_ir::Result;
use ferrule_ir::dialect::DialectRegistry;

use crate::Others;

#[derive(Args)]
pub struct Options {
    /// A .td file, the .json that 'llvm-tblgen --dump-json' made of one, IRDL in an .mlir file, or an earlier import
    file: PathBuf,
    /// A folder of included .td files; may be repeated
    #[arg(short = 'I', value_name = "DIR")]
    includes: Vec<PathBuf>,
    /// The dialect to take, if the file has several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// A description that adds formats, hooks and constraints to the result; may be repeated
    #[arg(long, value_name = "FILE")]
    overlay: Vec<PathBuf>,
    /// The description to write [default: standard output]
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    others: Others,
}

impl Options {
    pub fn run(self, registry: &DialectRegistry) -> Result<()> {
        let Self { file, includes, dialect, overlay, output, others } = self;
        let options = ferrule_import::Options { includes, dialect, overlays: overlay, others: others.load_dialect };
        let import = ferrule_import::import(&file, &options, registry)?;
        match output {
            Some(path) => ferrule_generate::write_if_changed(&path, &import.to_toml()?)?,
            None => crate::print(&import.to_toml()?)?,
        }
        Ok(writeln!(io::stderr(), "{}", ferrule_import::report(import.description()))?)
    }
}

//! The `ferrule-dialect` command line. A build script can call [`generate`] in its place.
#![warn(missing_docs)]

mod generate;
mod import;
mod show;
mod subject;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};
use ferrule_ir::dialect::DialectRegistry;
use ferrule_ir::{Error, ErrorKind, Result};

pub use generate::{Language, generate};
use subject::Subject;

/// Imports, checks and shows the description of a dialect, and generates its classes.
#[derive(Parser)]
#[command(name = "ferrule-dialect", version)]
enum Command {
    /// Write the classes of a dialect's ops, types, attributes and enums
    Generate(generate::Options),
    /// Make a description from TableGen files or from IRDL
    Import(import::Options),
    /// Print the reference of a dialect or of one of its members, or list the dialects that ship
    Show {
        /// A dialect that ships, one of its members such as `arith.addi`, or a description
        #[arg(value_name = "NAME|FILE")]
        dialect: Option<PathBuf>,
        /// An op, `!type`, `#attribute` or enum of it
        #[arg(value_name = "OP")]
        member: Option<String>,
        #[command(flatten)]
        others: Others,
    },
    /// Report the mistakes in descriptions, which may depend on each other. Their hooks are taken on trust
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        others: Others,
    },
}

#[derive(Args)]
struct Others {
    /// The description of a dialect that it depends on; may be repeated
    #[arg(long, value_name = "FILE")]
    load_dialect: Vec<PathBuf>,
}

/// Does what `arguments` ask, of which the first is the program's name. The dialects of `registry` are those that ship.
pub fn main(arguments: impl IntoIterator<Item = OsString>, registry: &DialectRegistry) -> ExitCode {
    let errors = match Command::try_parse_from(arguments) {
        Ok(Command::Generate(options)) => Vec::from_iter(options.run(registry).err()),
        Ok(Command::Import(options)) => Vec::from_iter(options.run(registry).err()),
        Ok(Command::Show { dialect, member, others }) => {
            let text = show::text(dialect.as_deref(), member.as_deref(), &others.load_dialect, registry);
            Vec::from_iter(text.and_then(|text| print(&(text + "\n"))).err())
        }
        Ok(Command::Check { files, others }) => check(&files, &others.load_dialect, registry),
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(u8::from(error.use_stderr()));
        }
    };
    for diagnostic in errors.iter().flat_map(Error::diagnostics) {
        let _ = writeln!(io::stderr(), "{diagnostic}");
    }
    ExitCode::from(u8::from(!errors.is_empty()))
}

/// The first mistake of each file.
fn check(files: &[PathBuf], others: &[PathBuf], registry: &DialectRegistry) -> Vec<Error> {
    // A file that cannot be read is reported once, and not again for each of the others.
    let readable: Vec<_> = files.iter().filter(|file| subject::read(file).is_ok()).chain(others).cloned().collect();
    let check_one = |file: &PathBuf| {
        let subject = Subject::from_file(file, &readable, registry)?;
        ferrule_generate::python::Module::new(subject.signature).map(drop)
    };
    let mut errors: Vec<_> = files.iter().filter_map(|file| check_one(file).err()).collect();
    errors.dedup_by_key(|error| error.to_string());
    errors
}

/// It is no failure if the reader of the output has gone.
fn print(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorKind::Io, format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

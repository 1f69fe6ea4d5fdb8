//! `ferrule-dialect generate`.

use std::path::{Path, PathBuf};

use clap::Args;
use ferrule_generate::{Request, Source, cpp, python, rust, swift, write_if_changed};
use ferrule_ir::dialect::DialectRegistry;
use ferrule_ir::{Error, ErrorKind, Result};

use crate::Others;
use crate::subject::Subject;

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// A Swift file.
    Swift,
    /// A C++ header.
    Cpp,
    /// The contents of a Rust module.
    Rust,
    /// The stub of the module that Python's `load_dialect` gives.
    Python,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Choice {
    /// A Swift file
    #[arg(long)]
    swift: bool,
    /// A C++ header
    #[arg(long)]
    cpp: bool,
    /// The contents of a Rust module
    #[arg(long)]
    rust: bool,
    /// The stub of the module that Python's `load_dialect` gives
    #[arg(long)]
    python: bool,
}

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    language: Choice,
    /// A description, or a dialect that ships
    #[arg(value_name = "FILE|NAME")]
    dialect: PathBuf,
    /// The file to write, or a folder for it; `-` is standard output
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    others: Others,
}

/// The code for the description in `file`, which may depend on those in `others` and on the dialects that ship.
pub fn generate(language: Language, file: impl AsRef<Path>, others: &[PathBuf]) -> Result<String> {
    code(language, &Subject::from_file(file.as_ref(), others, ferrule_dialects::registry())?, file.as_ref())
}

fn code(language: Language, subject: &Subject, path: &Path) -> Result<String> {
    // The folders are left out, so that the code is the same wherever it is generated.
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let request = Request {
        signature: &subject.signature,
        source: subject.text.as_deref().map(|text| Source { file: &file, text }),
        shipped: &subject.shipped.iter().map(String::as_str).collect::<Vec<_>>(),
    };
    match language {
        Language::Swift => swift::file(request),
        Language::Cpp => cpp::header(request),
        Language::Rust => rust::module(request),
        Language::Python => Ok(python::Module::new(subject.signature.clone())?.stub(&[])),
    }
}

impl Options {
    pub fn run(&self, registry: &DialectRegistry) -> Result<()> {
        let subject = Subject::find(&self.dialect, &self.others.load_dialect, registry)?;
        let (name, class) = (&subject.signature.name, &subject.signature.class);
        let (language, file) = match self.language {
            Choice { swift: true, .. } => (Language::Swift, format!("{class}.swift")),
            Choice { cpp: true, .. } => (Language::Cpp, format!("{name}.hpp")),
            Choice { rust: true, .. } => (Language::Rust, format!("{name}.rs")),
            Choice { .. } => (Language::Python, format!("{name}.pyi")),
        };
        let text = code(language, &subject, &self.dialect)?;
        if self.output == Path::new("-") {
            return crate::print(&text);
        }
        let is_folder = self.output.is_dir() || self.output.to_string_lossy().ends_with(std::path::is_separator);
        let path = if is_folder { self.output.join(file) } else { self.output.clone() };
        let mut inputs = self.others.load_dialect.iter().chain(subject.text.is_some().then_some(&self.dialect));
        if path.canonicalize().is_ok_and(|path| inputs.any(|input| input.canonicalize().is_ok_and(|it| it == path))) {
            let message = format!("'{}' is a description that was read: name another file to write", path.display());
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        write_if_changed(&path, &text)
    }
}

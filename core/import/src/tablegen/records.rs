//! The records that `llvm-tblgen --dump-json` writes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ferrule_ir::{Error, ErrorKind, Result};
use serde_json::Value;

use crate::refusal;

/// Names the program, if it is not one of the usual names on the search path.
const TOOL_VARIABLE: &str = "FERRULE_TBLGEN";

pub struct Dump(Value);

impl Dump {
    /// Evaluates a `.td` file.
    pub fn evaluate(file: &Path, includes: &[PathBuf]) -> Result<Self> {
        // Where a system has several, the name with no version is often that of an old one.
        let versioned = (16..=30).rev().map(|version| format!("llvm-tblgen-{version}").into());
        let tools: Vec<OsString> = match std::env::var_os(TOOL_VARIABLE) {
            Some(tool) => vec![tool],
            None => versioned.chain(["llvm-tblgen".into()]).collect(),
        };
        let own = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let folders = || includes.iter().map(PathBuf::as_path).chain([own]).flat_map(|it| [Path::new("-I"), it]);
        let run = |tool| Command::new(tool).arg("--dump-json").args(folders()).arg(file).stdin(Stdio::null()).output();
        let Some((tool, output)) = tools.iter().find_map(|tool| Some((tool.display(), run(tool).ok()?))) else {
            let message = format!(
                "cannot run llvm-tblgen. It comes with LLVM (Debian: llvm; Homebrew: llvm; conda-forge: llvmdev) and \
                 with every build of MLIR. Put it on the search path, or name it in {TOOL_VARIABLE}"
            );
            return Err(Error::new(ErrorKind::Io, message));
        };
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(refusal(
                file,
                format!("{tool} refuses it ({TOOL_VARIABLE} names another):\n{}", said.trim_end()),
            ));
        }
        Self::read(file, &String::from_utf8_lossy(&output.stdout))
    }

    pub fn read(file: &Path, text: &str) -> Result<Self> {
        let value: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => refusal(file, format!("the dump is cut short: {error}")),
            false => refusal(file, format!("it is not JSON: {error}")),
        })?;
        match value["!tablegen_json_version"].as_u64() {
            Some(1) => Ok(Self(value)),
            Some(version) => Err(refusal(file, format!("the dump has version {version}, and only 1 is known"))),
            None => Err(refusal(file, "this JSON is not what 'llvm-tblgen --dump-json' writes")),
        }
    }

    fn record(&self, name: &Value) -> Option<Record<'_>> {
        Some(Record { dump: self, fields: self.0.get(name.as_str()?)? })
    }

    /// The records of a class, sorted by name.
    pub fn all(&self, class: &str) -> impl Iterator<Item = Record<'_>> {
        items(&self.0["!instanceof"][class]).filter_map(|name| self.record(name))
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A field that it lacks reads as an empty one.
#[derive(Clone, Copy)]
pub struct Record<'d> {
    dump: &'d Dump,
    fields: &'d Value,
}

/// An entry of a list such as `(ins I32:$a, "int":$b)`.
pub struct Argument<'d> {
    pub name: &'d str,
    pub record: Option<Record<'d>>,
    pub text: &'d str,
}

impl<'d> Record<'d> {
    pub fn name(self) -> &'d str {
        self.text("!name")
    }

    pub fn is_anonymous(self) -> bool {
        self.fields["!anonymous"] == true
    }

    pub fn is(self, class: &str) -> bool {
        self.texts("!superclasses").any(|it| it == class)
    }

    pub fn text(self, field: &str) -> &'d str {
        self.raw(field).trim()
    }

    /// A string with the space around it.
    pub fn raw(self, field: &str) -> &'d str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub fn texts(self, field: &str) -> impl Iterator<Item = &'d str> + use<'d> {
        items(&self.fields[field]).filter_map(Value::as_str)
    }

    pub fn number(self, field: &str) -> i64 {
        self.fields[field].as_i64().unwrap_or_default()
    }

    pub fn flag(self, field: &str) -> bool {
        self.number(field) != 0
    }

    pub fn link(self, field: &str) -> Option<Self> {
        self.dump.record(&self.fields[field]["def"])
    }

    pub fn links(self, field: &str) -> impl Iterator<Item = Self> + use<'d> {
        items(&self.fields[field]).filter_map(|item| self.dump.record(&item["def"]))
    }

    pub fn arguments(self, field: &str) -> impl Iterator<Item = Argument<'d>> + use<'d> {
        items(&self.fields[field]["args"]).map(|pair| Argument {
            name: pair[1].as_str().unwrap_or_default(),
            record: self.dump.record(&pair[0]["def"]),
            text: pair[0].as_str().unwrap_or_default(),
        })
    }

    /// It, then what `field` leads to, and so on. A damaged dump may lead in a circle.
    pub fn chain(self, field: &'static str) -> impl Iterator<Item = Self> + use<'d> {
        std::iter::successors(Some(self), move |record| record.link(field)).take(MAX_DEPTH)
    }

    /// The name of the dialect of an op, a type or an attribute.
    pub fn dialect(self) -> &'d str {
        self.link("opDialect").or(self.link("dialect")).map_or("", |dialect| dialect.text("name"))
    }
}

/// How deeply records and their C++ may nest before the rest counts as unknown.
pub const MAX_DEPTH: usize = 48;

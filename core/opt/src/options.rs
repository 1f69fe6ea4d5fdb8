//! The flags, spelled as `mlir-opt` spells them.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Command, CommandFactory, FromArgMatches, Parser, ValueEnum};
use ferrule_dialects::vhlo::{Artifact, Version};
use ferrule_ir::pass::PassRegistry;
use ferrule_ir::text::{ParseOptions, PrintOptions};

use crate::passes::{self, Passes};

const SPLIT_MARKER: &str = "// -----";

/// Reads, verifies, transforms and prints MLIR. Every flag also works with one dash.
#[derive(Parser)]
#[command(name = "ferrule-opt", version, args_override_self = true)]
pub struct Options {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,

    /// The file to write, or - for standard output
    #[arg(short = 'o', long = "output", alias = "o", value_name = "FILE", default_value = "-")]
    pub output: PathBuf,

    /// Write LLVM IR; every op must be of the llvm dialect
    #[arg(long, conflicts_with = "emit_bytecode")]
    pub mlir_to_llvmir: bool,

    #[command(flatten, next_help_heading = "Reading")]
    pub reading: Reading,

    #[command(flatten, next_help_heading = "Running passes")]
    pub passes: Passes,

    #[command(flatten, next_help_heading = "Running code")]
    pub running: crate::run::Running,

    #[command(flatten, next_help_heading = "Testing")]
    pub testing: Testing,

    #[command(flatten, next_help_heading = "Printing")]
    pub printing: Printing,

    #[command(flatten, next_help_heading = "Bytecode")]
    pub bytecode: Bytecode,
}

#[derive(Args)]
pub struct Reading {
    /// Accept ops, types and attributes of dialects that are not loaded
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    /// Load the dialect that a TOML file describes; may be repeated
    #[arg(long, value_name = "FILE")]
    pub load_dialect: Vec<PathBuf>,

    /// Load those files without the hooks that they name, and say what is then not checked
    #[arg(long)]
    pub allow_missing_hooks: bool,

    /// Load the dialects that a file of IRDL defines
    #[arg(long, value_name = "FILE")]
    pub irdl_file: Option<PathBuf>,

    /// List the dialects, and read nothing
    #[arg(long)]
    pub show_dialects: bool,

    /// Do not put the input in a module; it must be one op
    #[arg(long)]
    pub no_implicit_module: bool,

    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,

    /// Show the op under each error of the verifier
    #[arg(long)]
    pub mlir_print_op_on_diagnostic: bool,

    /// Do not verify the input
    #[arg(long)]
    mlir_very_unsafe_disable_verifier_on_parsing: bool,
}

impl Reading {
    pub fn options(&self) -> ParseOptions {
        ParseOptions::default()
            .implicit_module(!self.no_implicit_module)
            .verify(!self.mlir_very_unsafe_disable_verifier_on_parsing)
    }
}

#[derive(Args)]
pub struct Testing {
    /// Treat each part between marker lines as a file of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER)]
    pub split_input_file: Option<String>,

    /// Check that the input reads back the same from text and from bytecode
    #[arg(long)]
    pub verify_roundtrip: bool,

    /// The line written between the outputs of the parts
    #[arg(long, value_name = "MARKER", default_value = SPLIT_MARKER)]
    pub output_split_marker: String,

    /// Check the diagnostics against the input's expected-* comments
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub verify_diagnostics: Option<Checked>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Checked {
    /// Every diagnostic must be expected
    All,
    /// Others may appear too
    OnlyExpected,
}

#[derive(Args)]
pub struct Bytecode {
    /// Write bytecode instead of text
    #[arg(long)]
    pub emit_bytecode: bool,

    /// The version to write, from 0 to 6; the default is 6
    #[arg(long, value_name = "VERSION", requires = "emit_bytecode")]
    pub emit_bytecode_version: Option<u32>,

    /// Write a portable StableHLO artifact for a version such as 1.0.0, or for `current` or `minimum`
    #[arg(long, value_name = "VERSION", value_parser = artifact, conflicts_with_all = ["emit_bytecode", "mlir_to_llvmir"])]
    pub emit_portable_artifact: Option<Artifact>,

    /// Let other dialects, such as sdy, mix with StableHLO in the artifact
    #[arg(long, requires = "emit_portable_artifact")]
    pub allow_other_dialects: bool,
}

fn artifact(target: &str) -> Result<Artifact, String> {
    let version = match target {
        "current" => Ok(Version::CURRENT),
        "minimum" => Ok(Version::MINIMUM),
        _ => target.parse(),
    };
    version.and_then(Artifact::new).map_err(|error| error.message().to_owned())
}

#[derive(Args)]
pub struct Printing {
    /// Print every op in the generic form
    #[arg(long)]
    mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,

    /// Print locations in a form for people, which cannot be read back
    #[arg(long)]
    mlir_pretty_debuginfo: bool,

    /// Use no aliases
    #[arg(long)]
    mlir_print_local_scope: bool,

    /// Use custom syntax even for IR that was not verified
    #[arg(long)]
    mlir_print_assume_verified: bool,

    /// Print {...} for each region
    #[arg(long)]
    mlir_print_skip_regions: bool,

    /// Never give two values one name
    #[arg(long)]
    mlir_print_unique_ssa_ids: bool,

    /// Name values after their name locations
    #[arg(long)]
    mlir_use_nameloc_as_prefix: bool,

    /// Leave out the data of elements attributes with more than COUNT elements
    #[arg(long, value_name = "COUNT")]
    mlir_elide_elementsattrs_if_larger: Option<u64>,

    /// Leave out resources whose text is longer than LENGTH
    #[arg(long, value_name = "LENGTH")]
    mlir_elide_resource_strings_if_larger: Option<u64>,

    /// Print dense data with more than COUNT elements in hexadecimal; -1 for never
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    mlir_print_elementsattrs_with_hex_if_larger: Option<i64>,
}

impl Printing {
    pub fn options(&self) -> PrintOptions {
        let mut options = PrintOptions::default();
        options.generic = self.mlir_print_op_generic;
        options.debug_info = self.mlir_print_debuginfo;
        options.pretty_debug_info = self.mlir_pretty_debuginfo;
        options.local_scope = self.mlir_print_local_scope;
        options.assume_verified = self.mlir_print_assume_verified;
        options.skip_regions = self.mlir_print_skip_regions;
        options.unique_names = self.mlir_print_unique_ssa_ids;
        options.name_locations = self.mlir_use_nameloc_as_prefix;
        options.elide_elements_above = self.mlir_elide_elementsattrs_if_larger;
        options.elide_resources_above = self.mlir_elide_resource_strings_if_larger;
        if let Some(count) = self.mlir_print_elementsattrs_with_hex_if_larger {
            options.hex_elements_above = count.try_into().ok();
        }
        options
    }
}

impl Options {
    pub fn from_arguments(
        arguments: impl IntoIterator<Item = OsString>,
        registry: &PassRegistry,
    ) -> Result<Self, clap::Error> {
        let command = passes::add_flags(Self::command(), registry);
        let arguments = respell(&command, arguments);
        let matches = command.try_get_matches_from(arguments).map_err(|error| explain(error, registry))?;
        let mut options = Self::from_arg_matches(&matches)?;
        options.passes.read_flags(&matches, registry);
        Ok(options)
    }
}

/// An unknown flag may be a pass that only MLIR has.
fn explain(error: clap::Error, registry: &PassRegistry) -> clap::Error {
    let flag = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let name = flag.trim_start_matches('-').split('=').next().unwrap_or_default();
    match error.kind() {
        kind @ clap::error::ErrorKind::UnknownArgument if PassRegistry::is_known_to_mlir(name) => {
            clap::Error::raw(kind, format!("{}\n", registry.explain_absence(name)))
        }
        _ => error,
    }
}

/// Rewrites what LLVM's tools accept and clap does not: `-flag`, `--switch=true`, `--switch=0`.
fn respell(command: &Command, arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let is_switch =
        |name| command.get_arguments().any(|it| it.get_long() == Some(name) && !it.get_action().takes_values());
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let end = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
    let respelled = arguments[..end].iter().filter_map(|argument| {
        let flag = argument.to_str().and_then(|text| text.strip_prefix("--").or(text.strip_prefix('-')));
        if let Some(level @ ("O0" | "O1" | "O2" | "O3")) = flag {
            return Some(format!("-{level}").into());
        }
        let Some(flag) =
            flag.filter(|flag| flag.len() > 1 && !flag.starts_with("p=") && flag.starts_with(char::is_alphabetic))
        else {
            return Some(argument.clone());
        };
        match flag.split_once('=') {
            Some((name, "false" | "0")) if is_switch(name) => None,
            Some((name, "true" | "1")) if is_switch(name) => Some(format!("--{name}").into()),
            _ => Some(format!("--{flag}").into()),
        }
    });
    respelled.chain(arguments[end..].iter().cloned()).collect()
}

//! The flags that choose passes and watch them run.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command};
use ferrule_ir::pass::{PassDefinition, PassManager, PassRegistry, Pipeline};
use ferrule_ir::text::PrintOptions;
use ferrule_ir::{Error, ErrorKind, Result};

#[derive(Args)]
pub struct Passes {
    /// Run a pipeline such as 'builtin.module(func.func(cse),symbol-dce)'
    #[arg(short = 'p', long, value_name = "PIPELINE")]
    pass_pipeline: Option<String>,

    /// Print the pipeline before it runs
    #[arg(long)]
    pub dump_pass_pipeline: bool,

    /// Verify the IR after each pass
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_value = "true")]
    #[arg(default_missing_value = "true", action = ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new())]
    pub verify_each: bool,

    /// Print the IR before each pass
    #[arg(long)]
    mlir_print_ir_before_all: bool,

    /// Print the IR after each pass
    #[arg(long)]
    mlir_print_ir_after_all: bool,

    /// Print the IR before these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',', action = ArgAction::Append)]
    mlir_print_ir_before: Vec<String>,

    /// Print the IR after these passes
    #[arg(long, value_name = "PASSES", value_delimiter = ',', action = ArgAction::Append)]
    mlir_print_ir_after: Vec<String>,

    /// Print the IR after a pass only if that has changed it
    #[arg(long)]
    mlir_print_ir_after_change: bool,

    /// Print the IR after a pass only if that has failed
    #[arg(long)]
    mlir_print_ir_after_failure: bool,

    /// Print the whole module, and not just the op that a pass runs on
    #[arg(long)]
    mlir_print_ir_module_scope: bool,

    /// Print the IR to files under this directory
    #[arg(long, value_name = "DIRECTORY")]
    mlir_print_ir_tree_dir: Option<PathBuf>,

    /// Report the time that each pass takes
    #[arg(long)]
    mlir_timing: bool,

    /// Report how each pass changes the number of ops
    #[arg(long)]
    mlir_pass_statistics: bool,

    /// Reports are always laid out by pipeline
    #[arg(long, value_name = "MODE", alias = "mlir-pass-statistics-display", hide = true)]
    mlir_timing_display: Option<String>,

    /// List the passes, and read nothing
    #[arg(long)]
    pub list_passes: bool,

    /// The flags of single passes, in order, each with its options.
    #[arg(skip)]
    chosen: Vec<(PassDefinition, String)>,
}

fn flag_id(pass: &PassDefinition) -> String {
    format!("pass {}", pass.name())
}

/// Adds a flag for each pass. One whose name is taken can still be named in a pipeline.
pub fn add_flags(command: Command, registry: &PassRegistry) -> Command {
    registry.iter().fold(command, |command, pass| {
        let is_taken = command.get_arguments().any(|flag| flag.get_long() == Some(pass.name()));
        if is_taken || !pass.name().starts_with(char::is_alphabetic) || ["help", "version"].contains(&pass.name()) {
            return command;
        }
        let options = pass.options().iter().map(|it| format!("\n  {}={}: {}", it.name, it.default, it.summary));
        let flag = Arg::new(flag_id(pass)).long(pass.name().to_owned()).help_heading("Passes, which run in order");
        let flag = flag.help(format!("{}{}", pass.summary(), options.collect::<String>())).value_name("OPTIONS");
        command.arg(flag.action(ArgAction::Append).num_args(0..=1).require_equals(true).default_missing_value(""))
    })
}

impl Passes {
    pub fn read_flags(&mut self, matches: &ArgMatches, registry: &PassRegistry) {
        let mut chosen = Vec::new();
        for pass in registry.iter() {
            if let Ok(Some(options)) = matches.try_get_many::<String>(&flag_id(pass)) {
                let positions = matches.indices_of(&flag_id(pass)).into_iter().flatten();
                chosen.extend(positions.zip(options).map(|(position, options)| (position, pass, options)));
            }
        }
        chosen.sort_by_key(|&(position, ..)| position);
        self.chosen = chosen.into_iter().map(|(_, pass, options)| (pass.clone(), options.clone())).collect();
    }

    /// `anchor` names the op that single passes are given.
    pub fn manager(&self, registry: &PassRegistry, anchor: &str, printing: PrintOptions) -> Result<PassManager> {
        let mut pipeline = match &self.pass_pipeline {
            None => Pipeline::new(anchor),
            Some(text) if self.chosen.is_empty() => Pipeline::parse(text, registry)?,
            Some(_) => {
                let message = "--pass-pipeline cannot be used together with the flags of single passes";
                return Err(Error::new(ErrorKind::InvalidArgument, message));
            }
        };
        for (pass, options) in &self.chosen {
            pipeline.add(pass.create(options)?);
        }
        let mut manager = PassManager::new(pipeline);
        manager.verify_each = self.verify_each;
        manager.timing = self.mlir_timing;
        manager.statistics = self.mlir_pass_statistics;
        manager.printing.before_all = self.mlir_print_ir_before_all;
        manager.printing.after_all = self.mlir_print_ir_after_all;
        let mut named = self.mlir_print_ir_before.iter().chain(&self.mlir_print_ir_after);
        if let Some(unknown) = named.find(|name| registry.get(name).is_none()) {
            return Err(Error::new(ErrorKind::InvalidArgument, registry.explain_absence(unknown)));
        }
        manager.printing.before.clone_from(&self.mlir_print_ir_before);
        manager.printing.after.clone_from(&self.mlir_print_ir_after);
        manager.printing.only_changed = self.mlir_print_ir_after_change;
        manager.printing.only_failed = self.mlir_print_ir_after_failure;
        manager.printing.module_scope = self.mlir_print_ir_module_scope;
        manager.printing.directory = self.mlir_print_ir_tree_dir.clone();
        manager.printing.options = printing;
        Ok(manager)
    }
}

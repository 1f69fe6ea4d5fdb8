//! What a pass manager prints: the IR between passes, times, and counts.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use foldhash::HashMap;

use super::pipeline::Step;
use super::{Pass, Pipeline};
use crate::text::PrintOptions;
use crate::{Error, ErrorKind, Op, Result};

/// When and how a pass manager prints the IR. By default it never does.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct IrPrinting {
    /// Before each pass.
    pub before_all: bool,
    /// After each pass.
    pub after_all: bool,
    /// Before the passes with these names.
    pub before: Vec<String>,
    /// After the passes with these names.
    pub after: Vec<String>,
    /// Prints the outermost op, and not just the one that the pass runs on.
    pub module_scope: bool,
    /// After a pass, only if it has changed something.
    pub only_changed: bool,
    /// After a pass, only if it has failed.
    pub only_failed: bool,
    /// How ops are printed.
    pub options: PrintOptions,
    /// Writes numbered files under this directory, in a directory for each op.
    pub directory: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) enum Moment {
    Before,
    After { changed: bool },
    Failed,
}

pub(super) struct Dumper<'m> {
    printing: &'m IrPrinting,
    /// How many files each directory has been given.
    written: HashMap<PathBuf, usize>,
}

impl<'m> Dumper<'m> {
    pub fn new(printing: &'m IrPrinting) -> Self {
        Self { printing, written: HashMap::default() }
    }

    /// The text to report, unless there is none or it went to a file.
    pub fn dump(&mut self, op: Op<'_, '_>, pass: &Pass, moment: Moment) -> Result<Option<String>> {
        let printing = self.printing;
        let is_among = |names: &[String]| names.iter().any(|name| name == pass.name());
        let after = printing.after_all || is_among(&printing.after);
        let (wanted, when, outcome) = match moment {
            Moment::Before => (printing.before_all || is_among(&printing.before), "Before", ""),
            Moment::After { changed } => {
                (after && !printing.only_failed && (changed || !printing.only_changed), "After", "")
            }
            Moment::Failed => (after || printing.only_failed, "After", " Failed"),
        };
        if !wanted {
            return Ok(None);
        }
        let (mut shown, mut scope, mut options) = (op, String::new(), printing.options);
        if printing.module_scope {
            let symbol = op.symbol_name().map(|name| format!(": @{}", name.to_string_lossy().escape_debug()));
            scope = format!(" ('{}' operation{})", op.name(), symbol.unwrap_or_default());
            shown = op.ancestors().last().unwrap_or(op);
        }
        options.local_scope |= shown.parent_block().is_some();
        let body = shown.to_text(&options)?;
        let text =
            format!("// -----// IR Dump {when} {}{outcome}{scope} //----- //\n{}\n\n", pass.name(), body.trim_end());
        match &printing.directory {
            Some(directory) => self.write(directory, op, pass, &text).map(|()| None),
            None => Ok(Some(text)),
        }
    }

    fn write(&mut self, root: &Path, op: Op<'_, '_>, pass: &Pass, text: &str) -> Result<()> {
        let folder = |op: Op<'_, '_>| {
            let symbol = op.symbol_name().map_or("no-symbol-name".into(), |name| name.to_string_lossy());
            file_name(&format!("{}_{symbol}", op.name()))
        };
        let folders: Vec<_> = op.ancestors().map(folder).collect();
        let directory = root.join(folders.iter().rev().collect::<PathBuf>());
        let count = self.written.entry(directory.clone()).or_default();
        let path = directory.join(format!("{count}_{}.mlir", file_name(pass.name())));
        *count += 1;
        let written = std::fs::create_dir_all(&directory).and_then(|()| std::fs::write(&path, text));
        written.map_err(|cause| Error::new(ErrorKind::Io, format!("cannot write '{}': {cause}", path.display())))
    }
}

/// Names come from the IR, so they must not be able to leave the directory.
fn file_name(name: &str) -> String {
    name.chars().take(100).map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).collect()
}

/// What one step of a pipeline did, over all the ops that it ran on.
#[derive(Default)]
pub(super) struct Record {
    name: String,
    runs: usize,
    time: Duration,
    op_change: i64,
    pub children: Vec<Record>,
}

impl Record {
    pub fn for_steps(pipeline: &Pipeline) -> Vec<Self> {
        let record = |step: &Step| match step {
            Step::Pass(pass) => Self { name: pass.name().to_owned(), ..Self::default() },
            Step::Nested(nested) => Self {
                name: format!("'{}' Pipeline", nested.anchor()),
                children: Self::for_steps(nested),
                ..Self::default()
            },
        };
        pipeline.steps.iter().map(record).collect()
    }

    pub fn add_run(&mut self, time: Duration, op_change: i64) {
        self.runs += 1;
        self.time += time;
        self.op_change += op_change;
    }

    pub fn timing(records: &[Self]) -> String {
        let total: Duration = records.iter().map(|record| record.time).sum();
        let columns = |time: Duration| {
            let share = 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
            format!("{:10.4} ({share:5.1}%)", time.as_secs_f64())
        };
        let mut text = heading("Execution time report");
        let _ = write!(text, "  Total Execution Time: {:.4} seconds\n\n", total.as_secs_f64());
        text.push_str("  ----Wall Time----  ----Name----\n");
        Self::rows(records, 0, &|record| columns(record.time), &mut text);
        text + &columns(total) + "  Total\n"
    }

    pub fn statistics(records: &[Self]) -> String {
        let mut text = heading("Pass statistics report") + "  ----Runs----  ----Ops----  ----Name----\n";
        Self::rows(records, 0, &|record| format!("{:14}{:+13}", record.runs, record.op_change), &mut text);
        text
    }

    fn rows(records: &[Self], indent: usize, columns: &dyn Fn(&Self) -> String, text: &mut String) {
        for record in records {
            let _ = writeln!(text, "{}  {:indent$}{}", columns(record), "", record.name);
            Self::rows(&record.children, indent + 2, columns, text);
        }
    }
}

fn heading(title: &str) -> String {
    let rule = format!("==={}===", "-".repeat(73));
    format!("{rule}\n{}\n{rule}\n", format!("{:^80}", format!("... {title} ...")).trim_end())
}

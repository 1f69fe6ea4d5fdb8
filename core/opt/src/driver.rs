//! Takes each input through reading and writing.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc;

use bytes::Bytes;
use ferrule_ir::bytecode::{self, is_bytecode};
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::pass::{PassManager, PassRegistry};
use ferrule_ir::text::Source;
use ferrule_ir::{Context, ErrorKind, Ir, Result};

use crate::options::Options;
use crate::output::Output;
use crate::{expectations, report, split};

pub struct Driver<'a> {
    options: &'a Options,
    registry: DialectRegistry,
    /// Those of `--load-dialect`.
    definitions: Vec<DialectDefinition>,
    manager: PassManager,
}

/// What is read into one context.
#[derive(Clone, Copy)]
enum Part<'a> {
    Text(Source<'a>),
    Bytecode { name: &'a str, bytes: &'a Bytes },
}

impl<'a> Driver<'a> {
    pub fn new(options: &'a Options, registry: &DialectRegistry, passes: &PassRegistry) -> Result<Self> {
        let anchor = if options.reading.no_implicit_module { "any" } else { "builtin.module" };
        let manager = options.passes.manager(passes, anchor, options.printing.options())?;
        if options.passes.dump_pass_pipeline {
            writeln!(io::stderr(), "{}", manager.pipeline)?;
        }
        let definitions = crate::dialects::named_by(&options.reading, registry)?;
        let mut registry = registry.clone();
        // The files may depend on each other, in any order.
        definitions.iter().for_each(|definition| registry.insert(definition.clone()));
        Ok(Self { options, registry, definitions, manager })
    }

    fn new_context(&self) -> Result<Context> {
        let context = Context::new();
        context.set_allow_unregistered_dialects(self.options.reading.allow_unregistered_dialect);
        context.set_multithreading(!self.options.reading.mlir_disable_threading);
        // Expectations name the error alone.
        let shows_ops =
            self.options.reading.mlir_print_op_on_diagnostic && self.options.testing.verify_diagnostics.is_none();
        context.set_print_op_on_diagnostic(shows_ops);
        context.append_registry(&self.registry);
        self.definitions.iter().try_for_each(|definition| context.load_dialect(definition).map(drop))?;
        Ok(context)
    }

    /// Tells whether every part succeeded. An error is a failure that is not reported yet.
    pub fn run(&self) -> Result<bool> {
        let Options { input, output, reading, testing, .. } = self.options;
        if reading.show_dialects {
            writeln!(io::stdout(), "Available Dialects: {}", self.new_context()?.dialect_names().join(","))?;
            return Ok(true);
        }
        let (name, bytes) = read_input(input)?;
        let parts = match &testing.split_input_file {
            _ if is_bytecode(&bytes) => vec![Part::Bytecode { name: &name, bytes: &bytes }],
            Some(marker) => {
                split::split(Source::from_bytes(&name, &bytes)?, marker).into_iter().map(Part::Text).collect()
            }
            None => vec![Part::Text(Source::from_bytes(&name, &bytes)?)],
        };
        let mut output = Output::open(output)?;
        let mut succeeded = true;
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 && !testing.output_split_marker.is_empty() {
                writeln!(output, "{}", testing.output_split_marker)?;
            }
            succeeded &= self.run_part(part, &mut output, index + 1 == parts.len())?;
        }
        if succeeded { output.commit() } else { output.flush() }?;
        Ok(succeeded)
    }

    fn run_part(&self, part: Part<'_>, output: &mut Output, is_last: bool) -> Result<bool> {
        let context = self.new_context()?;
        let (sender, emitted) = mpsc::channel();
        context.attach_diagnostic_handler(move |_, diagnostic| sender.send(diagnostic.clone()).is_ok());
        let mut ir = Ir::new(&context);
        let outcome = self.process(&mut ir, part, output);
        if is_last {
            // The system takes the memory back faster than it can be freed.
            std::mem::forget(ir);
            std::mem::forget(context);
        }

        let mut diagnostics: Vec<_> = emitted.try_iter().collect();
        let mut succeeded = outcome.is_ok();
        match outcome {
            Err(error) if error.kind() == ErrorKind::Io => return Err(error),
            Err(error) => diagnostics.extend_from_slice(error.diagnostics()),
            Ok(()) => {}
        }
        let source = match part {
            Part::Text(source) => source,
            Part::Bytecode { name, .. } => Source::new(name, ""),
        };
        if let Some(checked) = self.options.testing.verify_diagnostics {
            diagnostics = expectations::check(source, &diagnostics, checked);
            succeeded = diagnostics.is_empty();
        }
        source.annotate_diagnostics(&mut diagnostics);
        report::diagnostics(&diagnostics);
        Ok(succeeded)
    }

    fn process(&self, ir: &mut Ir<'_>, part: Part<'_>, output: &mut Output) -> Result<()> {
        let reading = self.options.reading.options();
        let top = match part {
            Part::Text(source) => ir.parse(source, reading)?,
            Part::Bytecode { name, bytes } => ir.read(name, bytes.clone(), reading)?,
        };
        if self.options.testing.verify_roundtrip {
            crate::round_trip::verify(ir.op(top)?, || self.new_context())?;
        }
        self.manager.run(ir, top)?;
        if let Some(entry) = &self.options.running.run {
            return self.options.running.call(ir, top, entry, output);
        }
        if self.options.mlir_to_llvmir {
            return Ok(output.write_all(ferrule_dialects::llvm::to_llvm_ir(ir.op(top)?)?.as_bytes())?);
        }
        let writing = &self.options.bytecode;
        if let Some(artifact) = writing.emit_portable_artifact.clone() {
            return artifact.allow_other_dialects(writing.allow_other_dialects).write(ir.op(top)?, output);
        }
        if writing.emit_bytecode {
            return ir.op(top)?.write_bytecode(writing.emit_bytecode_version.unwrap_or(bytecode::VERSION), output);
        }
        let mut printing = self.options.printing.options();
        printing.assume_verified |= reading.verify && (self.manager.verify_each || self.manager.pipeline.is_empty());
        ir.op(top)?.print(&printing, output)?;
        Ok(writeln!(output)?)
    }
}

/// The name that messages use for the input, and its contents.
fn read_input(path: &Path) -> io::Result<(String, Bytes)> {
    let (name, contents) = if path == Path::new("-") {
        let mut bytes = Vec::new();
        ("<stdin>".to_owned(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
    } else {
        (path.display().to_string(), std::fs::read(path))
    };
    match contents {
        Ok(bytes) => Ok((name, bytes.into())),
        Err(error) => Err(io::Error::new(error.kind(), format!("cannot open input file '{name}': {error}"))),
    }
}

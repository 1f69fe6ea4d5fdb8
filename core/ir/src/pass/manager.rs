//! Running a pipeline.

use std::fmt;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use super::pipeline::{ANY, Step};
use super::report::{Dumper, Moment, Record};
use super::{IrPrinting, Pass, Pipeline};
use crate::dialect::Trait;
use crate::rewrite::failure;
use crate::{Error, ErrorKind, Ir, Op, OpId, Result};

type Sink = dyn Fn(&str) -> Result<()> + Send + Sync;

/// A pipeline, with what is checked and reported as it runs.
#[derive(Clone)]
#[non_exhaustive]
pub struct PassManager {
    /// The passes.
    pub pipeline: Pipeline,
    /// Whether the IR is verified after each pass. On at first.
    pub verify_each: bool,
    /// When the IR is printed.
    pub printing: IrPrinting,
    /// Whether each run ends with a report of the time that each pass took.
    pub timing: bool,
    /// Whether each run ends with a report of how each pass changed the number of ops.
    pub statistics: bool,
    sink: Option<Arc<Sink>>,
}

impl PassManager {
    /// A manager that verifies after each pass, and reports nothing.
    pub fn new(pipeline: Pipeline) -> Self {
        Self {
            pipeline,
            verify_each: true,
            printing: IrPrinting::default(),
            timing: false,
            statistics: false,
            sink: None,
        }
    }

    /// Sends printed IR and reports to `sink`, and not to the standard error stream.
    pub fn report_to(&mut self, sink: impl Fn(&str) -> Result<()> + Send + Sync + 'static) -> &mut Self {
        self.sink = Some(Arc::new(sink));
        self
    }

    /// Runs the pipeline on `op`, and stops at the first pass that fails or leaves invalid IR.
    ///
    /// The error names that pass, unless it is a callback's own. The IR stays as the pass left it.
    pub fn run(&self, ir: &mut Ir<'_>, op: OpId) -> Result<()> {
        let (view, anchor) = (ir.op(op)?, self.pipeline.anchor());
        if anchor != ANY && anchor != view.name().as_str() {
            return Err(failure(view, format!("can't run '{anchor}' pass manager on '{}' op", view.name())));
        }
        let mut records = Record::for_steps(&self.pipeline);
        let outcome =
            Run { manager: self, dumper: Dumper::new(&self.printing) }.pipeline(ir, op, &self.pipeline, &mut records);
        let timing = self.timing.then(|| Record::timing(&records));
        let statistics = self.statistics.then(|| Record::statistics(&records));
        let reported = timing.into_iter().chain(statistics).try_for_each(|report| self.report(&report));
        outcome.and(reported)
    }

    fn report(&self, text: &str) -> Result<()> {
        match &self.sink {
            Some(sink) => sink(text),
            None => Ok(std::io::stderr().write_all(text.as_bytes())?),
        }
    }
}

impl fmt::Debug for PassManager {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PassManager({})", self.pipeline)
    }
}

struct Run<'m> {
    manager: &'m PassManager,
    dumper: Dumper<'m>,
}

impl Run<'_> {
    fn pipeline(&mut self, ir: &mut Ir<'_>, op: OpId, pipeline: &Pipeline, records: &mut [Record]) -> Result<()> {
        let mut verified = None;
        for (step, record) in pipeline.steps.iter().zip(records) {
            let (start, ops) = (Instant::now(), ir.op_count());
            let outcome = match step {
                Step::Pass(pass) => self.pass(ir, op, pass, &mut verified),
                Step::Nested(nested) => self.nested(ir, op, nested, &mut record.children),
            };
            record.add_run(start.elapsed(), ir.op_count() as i64 - ops as i64);
            outcome?;
        }
        Ok(())
    }

    fn nested(&mut self, ir: &mut Ir<'_>, parent: OpId, pipeline: &Pipeline, records: &mut [Record]) -> Result<()> {
        let (mut ops, revision) = (Vec::new(), ir.revision());
        for op in ir.op(parent)?.children().filter(|&op| is_for(pipeline, op)) {
            if op.definition().is_some() && !op.has_trait(Trait::Isolated) {
                return Err(failure(
                    op,
                    format!("cannot run a nested pipeline on '{}': it is not isolated from above", op.name()),
                ));
            }
            ops.push(op.id());
        }
        for op in ops {
            if ir.find_op(op).is_some() {
                self.pipeline(ir, op, pipeline, records)?;
            }
        }
        // What the ops are to each other, such as caller and callee, is the parent's to check.
        let parent = ir.op(parent)?;
        match parent.definition().filter(|_| self.manager.verify_each && ir.revision() != revision) {
            Some(definition) => (definition.verify_regions(parent))
                .map_err(|error| blame(error, parent, &format!("pipeline '{pipeline}' left invalid IR"))),
            None => Ok(()),
        }
    }

    fn pass(&mut self, ir: &mut Ir<'_>, id: OpId, pass: &Pass, verified: &mut Option<u64>) -> Result<()> {
        let op = ir.op(id)?;
        if let Some(anchor) = pass.anchor.as_deref().filter(|&anchor| anchor != op.name().as_str()) {
            return Err(failure(op, format!("pass '{}' runs on '{anchor}', not on '{}'", pass.name, op.name())));
        }
        crate::interrupt::check_now()?;
        self.dump(op, pass, Moment::Before)?;
        let (revision, location) = (ir.revision(), op.lazy_location());
        let outcome = (pass.run)(ir, id);
        let Some(op) = ir.find_op(id) else {
            let message = format!("pass '{}' erased the operation that it ran on", pass.name);
            return outcome.and(Err(Error::at(ErrorKind::Transform, location.get(), message)));
        };
        let mut outcome = outcome.map_err(|error| blame(error, op, &format!("pass '{}' failed", pass.name)));
        if outcome.is_ok() && self.manager.verify_each && verified.replace(ir.revision()) != Some(ir.revision()) {
            outcome = op.verify().map_err(|error| blame(error, op, &format!("pass '{}' left invalid IR", pass.name)));
        }
        let moment =
            if outcome.is_ok() { Moment::After { changed: ir.revision() != revision } } else { Moment::Failed };
        let dumped = self.dump(op, pass, moment);
        outcome.and(dumped)
    }

    fn dump(&mut self, op: Op<'_, '_>, pass: &Pass, moment: Moment) -> Result<()> {
        self.dumper.dump(op, pass, moment)?.map_or(Ok(()), |text| self.manager.report(&text))
    }
}

fn is_for(pipeline: &Pipeline, op: Op<'_, '_>) -> bool {
    let name = op.name().as_str();
    let suits = |step: &Step| !matches!(step, Step::Pass(Pass { anchor: Some(anchor), .. }) if **anchor != *name);
    match pipeline.anchor() {
        ANY => op.has_trait(Trait::Isolated) && pipeline.steps.iter().all(suits),
        anchor => anchor == name,
    }
}

fn blame(error: Error, op: Op<'_, '_>, note: &str) -> Error {
    if error.kind() == ErrorKind::Callback {
        return error;
    }
    error.or_at(op.location()).with_note(op.location(), format!("{note} in this '{}'", op.name()))
}

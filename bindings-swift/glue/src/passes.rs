//! Pipelines of native passes and Swift ones.

use std::sync::Arc;

use ferrule_ir::Result;
use ferrule_ir::pass::{Pass, PassManager, Pipeline};

use crate::callback::{OpCallback, editor};
use crate::context::Session;
use crate::error::Outcome;

/// One step of a pipeline. A list of them is flat, so that nothing recurses on its depth.
#[derive(uniffi::Enum)]
pub enum Step {
    Text {
        text: String,
    },
    Callback {
        name: String,
        anchor: Option<String>,
        callback: Arc<dyn OpCallback>,
    },
    /// The steps up to the matching `Leave` run on each such op.
    Enter {
        anchor: String,
    },
    Leave,
}

#[derive(uniffi::Record)]
pub struct PassSettings {
    pub verify_each: bool,
    pub print_before: bool,
    pub print_after: bool,
    pub timing: bool,
    pub statistics: bool,
}

#[uniffi::export(with_foreign)]
pub trait TextCallback: Send + Sync {
    fn call(&self, text: String);
}

fn assemble(anchor: &str, steps: Vec<Step>) -> Result<Pipeline> {
    let (mut pipeline, mut around) = (Pipeline::new(anchor), Vec::new());
    let registry = ferrule_dialects::passes();
    for step in steps {
        match step {
            Step::Text { text } => drop(pipeline.add_text(&text, &registry)?),
            Step::Callback { name, anchor, callback } => {
                let run = editor(callback);
                let pass = Pass::new(&name, move |ir, op| run(ir, op).map(drop));
                pipeline.add(if let Some(anchor) = anchor { pass.on(&anchor) } else { pass });
            }
            Step::Enter { anchor } => around.push(std::mem::replace(&mut pipeline, Pipeline::new(&anchor))),
            Step::Leave => {
                let Some(outer) = around.pop() else { continue };
                let nested = std::mem::replace(&mut pipeline, outer);
                pipeline.add_nested(nested)?;
            }
        }
    }
    Ok(pipeline)
}

#[uniffi::export]
impl Session {
    /// Runs the steps on `op`, whatever its name. Reports go to `sink`, or else to standard error.
    fn run_pipeline(
        &self,
        op: u64,
        steps: Vec<Step>,
        settings: PassSettings,
        sink: Option<Arc<dyn TextCallback>>,
    ) -> Outcome<()> {
        self.write(op, |ir, op| {
            let mut manager = PassManager::new(assemble(ir.op(op)?.name().as_str(), steps)?);
            manager.verify_each = settings.verify_each;
            manager.printing.before_all = settings.print_before;
            manager.printing.after_all = settings.print_after;
            manager.timing = settings.timing;
            manager.statistics = settings.statistics;
            if let Some(sink) = sink {
                manager.report_to(move |text| {
                    sink.call(text.to_owned());
                    Ok(())
                });
            }
            manager.run(ir, op)
        })
    }
}

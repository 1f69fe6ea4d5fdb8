//! Pipelines of native passes and Swift ones.

use std::collections::HashMap;
use std::sync::Arc;

use ferrule_ir::Result;
use ferrule_ir::pass::{Pass, PassDefinition, PassManager, Pipeline};

use crate::callback::{Parts, PartsCallback, editing};
use crate::context::Session;
use crate::error::Outcome;

/// A pass whose function is a Swift closure.
#[derive(uniffi::Record)]
pub struct ClosurePass {
    pub name: String,
    pub anchor: Option<String>,
    /// The default of each option.
    pub options: HashMap<String, String>,
    /// Takes the op, and as names each option's name and then its value.
    pub callback: Arc<dyn PartsCallback>,
}

impl From<ClosurePass> for PassDefinition {
    fn from(ClosurePass { name, anchor, options, callback }: ClosurePass) -> Self {
        let own_name = name.clone();
        let definition = Self::new(&name, "", move |given| {
            let names: Vec<_> = given.iter().flat_map(|(name, value)| [name, value]).map(str::to_owned).collect();
            let callback = callback.clone();
            let pass = Pass::new(&own_name, move |ir, op| {
                let parts = Parts { names: names.clone(), ..Parts::default() }.op(op);
                editing(ir, |context| callback.call(context, parts)).map(drop)
            });
            Ok(if let Some(anchor) = &anchor { pass.on(anchor) } else { pass })
        });
        options.iter().fold(definition, |definition, (name, default)| definition.option(name, default, ""))
    }
}

/// One step of a pipeline. A list of them is flat, so that nothing recurses on its depth.
#[derive(uniffi::Enum)]
pub enum Step {
    /// The text may name `known`, beside the native passes.
    Text {
        text: String,
        known: Vec<ClosurePass>,
    },
    Closure {
        pass: ClosurePass,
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
    for step in steps {
        match step {
            Step::Text { text, known } => {
                let mut registry = ferrule_dialects::passes();
                for pass in known {
                    registry.insert(pass.into());
                }
                pipeline.add_text(&text, &registry)?;
            }
            Step::Closure { pass } => drop(pipeline.add(PassDefinition::from(pass).create("")?)),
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

//! Passes, pipelines of them, and the manager that runs those.

mod manager;
mod pipeline;
mod registry;
mod report;
mod text;

use std::fmt;
use std::sync::Arc;

pub use manager::PassManager;
pub use pipeline::Pipeline;
pub use registry::{PassDefinition, PassOption, PassOptions, PassRegistry};
pub use report::IrPrinting;

use crate::{Ir, OpId, Result};

type Run = dyn for<'c> Fn(&mut Ir<'c>, OpId) -> Result<()> + Send + Sync;

/// One step of a pipeline: a function that may change anything inside the op that it is given.
///
/// It shows as it is written in a pipeline.
#[derive(Clone)]
pub struct Pass {
    name: Arc<str>,
    anchor: Option<Arc<str>>,
    options: PassOptions,
    run: Arc<Run>,
}

impl Pass {
    /// A pass that runs on ops of any name.
    pub fn new(name: &str, run: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { name: name.into(), anchor: None, options: PassOptions::default(), run: Arc::new(run) }
    }

    /// Restricts it to the ops named `op`. A pipeline for other ops runs it on those directly inside.
    #[must_use]
    pub fn on(self, op: &str) -> Self {
        Self { anchor: Some(op.into()), ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.options)
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pass({self})")
    }
}

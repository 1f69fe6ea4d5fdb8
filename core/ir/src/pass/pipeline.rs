//! Lists of passes, and the ops that they run on.

use std::fmt;

use super::{Pass, PassRegistry, text};
use crate::limits::{self, MAX_PIPELINE_DEPTH};
use crate::{Error, ErrorKind, Result};

/// The anchor of a pipeline that runs on ops of any name.
pub(super) const ANY: &str = "any";

/// Passes to run in order on an op with one name, its anchor, and pipelines for the ops directly
/// inside that. It shows as it is written: `builtin.module(func.func(cse),symbol-dce)`.
#[derive(Clone, Debug)]
pub struct Pipeline {
    anchor: String,
    pub(super) steps: Vec<Step>,
    depth: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Pass(Pass),
    Nested(Pipeline),
}

impl Pipeline {
    /// An empty pipeline for the ops named `anchor`, or for all if that is `any`.
    pub fn new(anchor: &str) -> Self {
        Self { anchor: anchor.to_owned(), steps: Vec::new(), depth: 1 }
    }

    /// Reads a pipeline, which starts with its anchor.
    pub fn parse(text: &str, registry: &PassRegistry) -> Result<Self> {
        let mut steps = text::parse_steps(text, registry)?.into_iter();
        match (steps.next(), steps.next()) {
            (Some(Step::Nested(pipeline)), None) => Ok(pipeline),
            _ => Err(Error::new(
                ErrorKind::Parse,
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
            )),
        }
    }

    /// The name of the ops that it runs on, or `any`.
    pub fn anchor(&self) -> &str {
        &self.anchor
    }

    /// Whether it has no steps.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Appends a pass. One that is restricted to other ops is nested in a pipeline for those.
    pub fn add(&mut self, pass: Pass) -> &mut Self {
        match pass.anchor.clone().filter(|anchor| **anchor != self.anchor && self.anchor != ANY) {
            Some(anchor) => self.push(Step::Nested(Self { steps: vec![Step::Pass(pass)], ..Self::new(&anchor) })),
            None => self.push(Step::Pass(pass)),
        }
    }

    /// Appends a pipeline that runs on each op with its anchor that is directly inside this one's.
    pub fn add_nested(&mut self, nested: Pipeline) -> Result<&mut Self> {
        check_depth(nested.depth + 1)?;
        Ok(self.push(Step::Nested(nested)))
    }

    /// Appends the passes and nested pipelines in `text`, or none if it has a mistake.
    pub fn add_text(&mut self, text: &str, registry: &PassRegistry) -> Result<&mut Self> {
        self.add_steps(text::parse_steps(text, registry)?)
    }

    pub(super) fn add_steps(&mut self, steps: Vec<Step>) -> Result<&mut Self> {
        steps.iter().try_for_each(|step| check_depth(step.depth() + 1))?;
        for step in steps {
            match step {
                Step::Pass(pass) => self.add(pass),
                nested => self.push(nested),
            };
        }
        Ok(self)
    }

    fn push(&mut self, step: Step) -> &mut Self {
        self.depth = self.depth.max(step.depth() + 1);
        self.steps.push(step);
        self
    }
}

pub(super) fn check_depth(depth: usize) -> Result<()> {
    if depth > MAX_PIPELINE_DEPTH {
        Err(limits::exceeded("the nesting of pipelines", MAX_PIPELINE_DEPTH))
    } else {
        Ok(())
    }
}

impl Step {
    fn depth(&self) -> usize {
        match self {
            Self::Pass(_) => 0,
            Self::Nested(pipeline) => pipeline.depth,
        }
    }
}

impl Default for Pipeline {
    fn default() -> Self {
        Self::new(ANY)
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(", self.anchor)?;
        for (index, step) in self.steps.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            match step {
                Step::Pass(pass) => pass.fmt(f)?,
                Step::Nested(pipeline) => pipeline.fmt(f)?,
            }
        }
        f.write_str(")")
    }
}

impl Pipeline {
    /// Its steps, which must all be pipelines.
    pub(crate) fn into_nested(self) -> Result<Vec<Self>> {
        let nested = |step| match step {
            Step::Nested(pipeline) => Ok(pipeline),
            Step::Pass(pass) => {
                Err(Error::invalid(format!("'{0}' needs an op to run on, as in func.func({0})", pass.name())))
            }
        };
        self.steps.into_iter().map(nested).collect()
    }
}

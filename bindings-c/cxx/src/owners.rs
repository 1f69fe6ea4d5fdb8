//! What C++ holds in a `rust::Box`. An owner whose making failed is empty, and refuses every call.

use std::ptr;

use ferrule_c::owned::*;
use ferrule_c::{FrlContext, FrlDialect, FrlPassManager};

use crate::plain::{Context, Error, Hook, Op, Pass, RunOptions, Text};

/// One ownership of a context.
pub struct Session(FrlContext);

pub fn new_session(bare: bool, error: &mut Error) -> Box<Session> {
    let create = if bare { frl_context_create_bare } else { frl_context_create };
    Box::new(Session(create(&mut error.0)))
}

pub fn share_session(context: &Context) -> Box<Session> {
    Box::new(Session(frl_context_retain(context.0)))
}

impl Drop for Session {
    fn drop(&mut self) {
        frl_context_destroy(self.0);
    }
}

impl Session {
    pub fn handle(&self) -> Context {
        Context(self.0)
    }

    pub fn parse(&self, input: &Text, name: &Text, flags: u64, error: &mut Error) -> Op {
        Op(frl_op_parse(self.0, input.0, name.0, flags, &mut error.0))
    }

    pub fn parse_file(&self, path: &Text, flags: u64, error: &mut Error) -> Op {
        Op(frl_op_parse_file(self.0, path.0, flags, &mut error.0))
    }

    pub fn load(&self, dialect: &Dialect, error: &mut Error) {
        frl_context_load_dialect(self.0, dialect.0.as_deref(), &mut error.0);
    }

    pub fn offer(&self, dialect: &Dialect, error: &mut Error) {
        frl_context_offer_dialect(self.0, dialect.0.as_deref(), &mut error.0);
    }
}

/// A description with its hooks.
pub struct Dialect(Option<Box<FrlDialect>>);

pub fn new_dialect() -> Box<Dialect> {
    Box::new(Dialect(None))
}

impl Dialect {
    pub fn read(&mut self, toml: &Text, name: &Text, error: &mut Error) {
        self.0 = frl_dialect_create(toml.0, name.0, &mut error.0);
    }

    pub fn read_file(&mut self, path: &Text, error: &mut Error) {
        self.0 = frl_dialect_create_from_file(path.0, &mut error.0);
    }

    pub fn name(&self, error: &mut Error) -> Text {
        Text(frl_dialect_name(self.0.as_deref(), &mut error.0))
    }

    pub fn add_hook(&mut self, name: &Text, hook: &Hook, error: &mut Error) {
        frl_dialect_add_hook(self.0.as_deref_mut(), name.0, &hook.0, &mut error.0);
    }
}

/// Passes in order, and those that its text may name.
pub struct Pipeline(Option<Box<FrlPassManager>>);

pub fn new_pipeline(anchor: &Text, error: &mut Error) -> Box<Pipeline> {
    Box::new(Pipeline(frl_pass_manager_create(anchor.0, &mut error.0)))
}

impl Pipeline {
    /// What the C ABI knows it by.
    pub fn address(&mut self) -> usize {
        self.0.as_deref_mut().map_or(0, |manager| ptr::from_mut(manager).expose_provenance())
    }

    pub fn offer(&mut self, pass: &Pass, error: &mut Error) {
        frl_pass_manager_register(self.0.as_deref_mut(), &pass.0, &mut error.0);
    }

    pub fn add(&mut self, pass: &Pass, error: &mut Error) {
        frl_pass_manager_add(self.0.as_deref_mut(), &pass.0, &mut error.0);
    }

    pub fn add_text(&mut self, text: &Text, error: &mut Error) {
        frl_pass_manager_add_text(self.0.as_deref_mut(), text.0, &mut error.0);
    }

    pub fn replace(&mut self, text: &Text, error: &mut Error) {
        frl_pass_manager_set_pipeline(self.0.as_deref_mut(), text.0, &mut error.0);
    }

    pub fn run(&self, op: &Op, options: &RunOptions, error: &mut Error) {
        frl_pass_manager_run(self.0.as_deref().map_or(ptr::null(), ptr::from_ref), op.0, &options.0, &mut error.0);
    }
}

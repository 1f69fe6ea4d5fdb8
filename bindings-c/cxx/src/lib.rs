//! The cxx bridge: the objects that C++ owns, which are contexts, dialects and pipelines.
//!
//! Handles, callback tables and errors cross as the structs of `ferrule.h`, so that the C++ headers
//! treat them alike on either path. The bridge uses no type that needs cxx's C++ runtime, which a
//! shared library cannot export. Its symbols are not stable.

// cxx expands to unsafe code.
#![allow(unsafe_code)]

mod owners;
mod plain;

use owners::{Dialect, Pipeline, Session, new_dialect, new_pipeline, new_session, share_session};

#[cxx::bridge(namespace = "ferrule::bridge")]
mod ffi {
    #[namespace = ""]
    extern "C++" {
        include!("ferrule.h");

        type FrlContext = crate::plain::Context;
        type FrlError = crate::plain::Error;
        type FrlHookCallbacks = crate::plain::Hook;
        type FrlOp = crate::plain::Op;
        type FrlPass = crate::plain::Pass;
        type FrlRunOptions = crate::plain::RunOptions;
        type FrlString = crate::plain::Text;
    }

    extern "Rust" {
        type Session;

        fn new_session(bare: bool, error: &mut FrlError) -> Box<Session>;
        fn share_session(context: &FrlContext) -> Box<Session>;
        fn handle(&self) -> FrlContext;
        fn parse(&self, input: &FrlString, name: &FrlString, flags: u64, error: &mut FrlError) -> FrlOp;
        fn parse_file(&self, path: &FrlString, flags: u64, error: &mut FrlError) -> FrlOp;
        fn load(&self, dialect: &Dialect, error: &mut FrlError);
        fn offer(&self, dialect: &Dialect, error: &mut FrlError);
    }

    extern "Rust" {
        type Dialect;

        fn new_dialect() -> Box<Dialect>;
        fn read(&mut self, toml: &FrlString, name: &FrlString, error: &mut FrlError);
        fn read_file(&mut self, path: &FrlString, error: &mut FrlError);
        fn name(&self, error: &mut FrlError) -> FrlString;
        fn add_hook(&mut self, name: &FrlString, hook: &FrlHookCallbacks, error: &mut FrlError);
    }

    extern "Rust" {
        type Pipeline;

        fn new_pipeline(anchor: &FrlString, error: &mut FrlError) -> Box<Pipeline>;
        fn address(&mut self) -> usize;
        fn offer(&mut self, pass: &FrlPass, error: &mut FrlError);
        fn add(&mut self, pass: &FrlPass, error: &mut FrlError);
        fn add_text(&mut self, text: &FrlString, error: &mut FrlError);
        fn replace(&mut self, text: &FrlString, error: &mut FrlError);
        fn run(&self, op: &FrlOp, options: &FrlRunOptions, error: &mut FrlError);
    }
}

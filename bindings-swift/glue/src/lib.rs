//! What the Swift package reaches through uniffi: whatever owns memory or calls back.
//!
//! Calls that are made for each value or op go to the C ABI instead. Only checked words cross here:
//! a type or an attribute as its packed word, and an op, block, region or value as the bits of its
//! id. Zero stands for none. Nothing in this crate is stable: the package checks the version first.

mod callback;
mod code;
mod context;
mod dialect;
mod error;
mod passes;
mod rewrite;
mod symbols;
mod syntax;
mod text;

uniffi::setup_scaffolding!();

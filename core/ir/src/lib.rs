//! Ferrule's core: an MLIR-compatible IR that knows no host language.
//!
//! A [`Context`] interns types, attributes, locations and identifiers, and loads dialects. An
//! [`Ir`] holds operations, blocks, regions and values.
//!
//! What this documentation hides, such as the `handle` module, serves Ferrule's own bindings and may
//! change in any release.
#![warn(missing_docs)]

mod affine;
pub mod analysis;
mod attributes;
mod base;
pub mod bytecode;
mod cast;
mod context;
mod diagnostic;
pub mod dialect;
mod element;
mod error;
#[doc(hidden)]
pub mod handle;
mod identifier;
pub mod interface;
mod intern;
pub mod interrupt;
mod ir;
mod kind;
pub mod limits;
mod location;
pub mod number;
mod opaque;
mod pages;
pub mod pass;
mod resource;
pub mod rewrite;
mod sealed;
mod serials;
mod symbols;
pub mod text;
mod threads;
pub mod transforms;
mod types;
mod verify;
mod weights;

pub use affine::*;
pub use attributes::*;
pub use cast::{AnyOf, IfPresent, View};
pub use context::Context;
pub use diagnostic::{Diagnostic, HandlerId, Place, Severity};
pub(crate) use element::Contents;
pub use element::Element;
pub use error::{Error, ErrorKind, Result};
pub use identifier::Identifier;
pub use ir::*;
pub use kind::TypeId;
pub use location::*;
pub use opaque::*;
pub use resource::{Blob, Resource};
pub use types::*;
pub use weights::DenseBytes;
#[doc(hidden)]
pub use weights::{DenseData, FreedWeights, Weight};

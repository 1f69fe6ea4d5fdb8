//! Interfaces: named sets of methods that ops, types or attributes implement, in any language.
//!
//! Rust declares one as a trait with [`interface!`](crate::interface!), attaches implementations with
//! [`Context::attach`](crate::Context::attach) or [`Hooks::attach`](crate::dialect::Hooks::attach), and finds
//! them with [`Op::implementation`](crate::Op::implementation). Other languages see the same interface as an
//! [`InterfaceDescription`], and pass each argument as a [`Datum`].

mod datum;
mod description;
mod model;
mod registry;
mod typed;

pub use datum::{Arguments, Datum, IrAccess, Tool};
pub use description::{InterfaceDescription, Method, Sort, Subject};
pub use model::{Implementation, Model};
pub use registry::Interface;
pub(crate) use registry::{Contribution, Interfaces};
pub use typed::{Argument, Transfer, TypedInterface};

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/interfaces.md")]
struct Manual;

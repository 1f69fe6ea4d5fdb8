//! Dialects: their descriptions, and what a context makes of them.
//!
//! A [`DialectDefinition`] is a [`description`] with the [`Hooks`] that it names. A context loads
//! it as a [`Dialect`], at once or when it first meets a name from a [`DialectRegistry`].

pub(crate) mod alias;
mod builtin;
mod constraint;
mod definition;
pub mod description;
mod effects;
pub(crate) mod encoding;
mod enumeration;
pub(crate) mod format;
pub(crate) mod hooks;
mod kind;
mod loaded;
mod loading;
mod mistake;
mod nature;
pub(crate) mod op;
mod parameter;
mod scanner;
pub mod signature;
mod spelling;

pub(crate) use constraint::AcceptedTypes;
pub use constraint::{AttributeClass, Constraint};
pub use definition::{DialectDefinition, DialectRegistry};
pub use description::op::{Arity, EffectKind, Trait};
pub use effects::MemoryEffects;
pub use enumeration::EnumDefinition;
pub use hooks::{ConstantOp, DirectiveArgument, Folded, Hooks, ParsedArgument, PrintedArgument, Replacement};
pub use kind::{KindDefinition, type_of};
pub use loaded::Dialect;
pub(crate) use loading::Dialects;
pub use op::{Callee, Completion, Effect, EffectTarget, Inference, OpBuilder, OpDefinition, Part, ValueDefinition};
pub use parameter::ParameterDefinition;

pub use crate::symbols::{Lookup, SymbolTables};

/// The name of the dialect that every context has.
pub(crate) const BUILTIN: &str = "builtin";

/// A list that is nearly always short.
pub(crate) type Few<T> = smallvec::SmallVec<[T; 8]>;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/dialects.md")]
struct Manual;

pub(crate) use spelling::nearest;

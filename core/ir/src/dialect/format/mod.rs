//! Assembly formats, compiled once for each context. `text::format` runs them.

pub(crate) mod kind;
pub(crate) mod layout;
pub(crate) mod op;
pub(crate) mod style;
mod syntax;

pub(super) use kind::KindSyntax;
pub(super) use op::OpFormat;

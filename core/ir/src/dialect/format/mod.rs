//! Assembly formats: compiled once for each context, then run to read and write.

mod kind;
mod layout;
mod op;
mod read_kind;
mod read_op;
mod run;
mod syntax;
mod value;
mod write_kind;
mod write_op;

pub(super) use kind::KindSyntax;
pub(super) use op::OpFormat;

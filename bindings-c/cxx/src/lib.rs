//! Lets a Rust program's own `#[cxx::bridge]` hand contexts, types and ops to its C++ code, and back.
//!
//! Each handle here is the C++ class of its name. A bridge declares those that it uses:
//! `#[namespace = "ferrule"] type Op<'c> = ferrule_cxx::Op<'c>;`. C++ must give back only handles that are
//! null or of a context that lives for `'c`; all else about them is checked.

#![warn(missing_docs)]

mod handles;

// The C++ headers call its functions.
use ferrule_c as _;
use ferrule_host::SharedContext;
use ferrule_ir::pass::Pass;
use ferrule_ir::{Context, Error, ErrorKind, Ir, Result};
pub use handles::{Attribute, Block, ContextRef, Op, Region, Type, Value};

/// Runs `body` with the one IR of `context` that C++ can reach.
pub fn with_ir<R>(context: Context, body: impl for<'c> FnOnce(&mut Ir<'c>) -> Result<R>) -> Result<R> {
    SharedContext::new(context).write(body)
}

/// Calls into C++, which may read and edit `ir` meanwhile. An exception becomes an error of kind `Transform`.
pub fn lend<R>(ir: &mut Ir<'_>, call: impl FnOnce() -> Result<R, cxx::Exception>) -> Result<R> {
    let outcome = SharedContext::of(ir.context())?.lend(ir, call);
    outcome.map_err(|exception| Error::new(ErrorKind::Transform, exception.what()))
}

/// A pass that runs a C++ function, which fails by throwing.
pub fn pass(name: &str, run: impl Fn(Op<'_>) -> Result<(), cxx::Exception> + Send + Sync + 'static) -> Pass {
    Pass::new(name, move |ir, op| {
        let op = Op::new(ir.op(op)?)?;
        lend(ir, || run(op))
    })
}

//! What all bindings share: a context whose IR is behind a lock, handles without lifetimes, pins
//! that keep trees alive, the side table from kinds to host classes, and the adapter for hooks and interfaces.
//!
//! Nothing here knows any host language. It serves Ferrule's own bindings, and may change in any release.

mod chunks;
mod classes;
mod code;
mod hooks;
mod lock;
mod pins;
mod shared;
mod sweep;
mod system;
mod table;
mod waiting;

pub use classes::{ClassKey, ClassRegistry};
pub use code::{Call, HostCode, step_aside};
pub use ferrule_ir::handle::{AffineExprHandle, AttributeHandle, IdentifierHandle, TypeHandle};
pub use hooks::{HookSort, add_hook};
pub use pins::Pin;
pub use shared::SharedContext;
pub use table::SideTable;
pub use waiting::set_blocking_hook;

use ferrule_ir::{Error, ErrorKind, Result};

/// Runs `call`, and turns a panic into an error, so that none crosses a language boundary.
#[inline]
pub fn catch_panic<R>(call: impl FnOnce() -> Result<R>) -> Result<R> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)).unwrap_or_else(|payload| Err(panicked(&*payload)))
}

#[cold]
fn panicked(payload: &(dyn std::any::Any + Send)) -> Error {
    let cause = payload.downcast_ref::<&str>().copied().or_else(|| Some(payload.downcast_ref::<String>()?));
    Error::new(ErrorKind::Internal, format!("Ferrule has a bug: {}", cause.unwrap_or("it panicked")))
}

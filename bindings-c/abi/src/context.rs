//! Versions, contexts and identifiers

use std::ffi::c_void;

use ferrule_host::SharedContext;
use ferrule_ir::{Context, Identifier};

use crate::raw::*;

/// The version of the ABI that this header declares. It grows by one with each release that adds to it.
pub const FRL_ABI_VERSION: u32 = 1;

/// The library's ABI version. It serves every program built for this version or an earlier one.
#[unsafe(no_mangle)]
pub extern "C" fn frl_abi_version() -> u32 {
    FRL_ABI_VERSION
}

/// The library's release, such as `1.2.3`. A NUL follows it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_version() -> FrlString {
    concat!(env!("CARGO_PKG_VERSION"), "\0").trim_end_matches('\0').into()
}

/// Makes a context in which each standard dialect loads when it is first named.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_create(error: *mut FrlError) -> FrlContext {
    call(error, || {
        let context = Context::new();
        context.append_registry(ferrule_dialects::registry());
        Ok(FrlContext::owning(SharedContext::new(context)))
    })
}

/// Makes a context that knows the builtin dialect alone.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_create_bare(error: *mut FrlError) -> FrlContext {
    call(error, || Ok(FrlContext::owning(SharedContext::new(Context::new()))))
}

/// Adds an owner, and returns the context. That is null if it is already being freed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_retain(context: FrlContext) -> FrlContext {
    quiet(|| Ok(context.shared()?.share().map(FrlContext::owning).unwrap_or_default()))
}

/// Ends one ownership. The last frees the context and all in it, pinned or not, and runs the
/// destructors of its callbacks. It must not be the last while a call on the context is running.
#[allow(clippy::missing_safety_doc)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frl_context_destroy(context: FrlContext) {
    // SAFETY: the caller gives up an ownership.
    quiet(|| unsafe { context.disown() })
}

/// A number that no other context of this copy of Ferrule has or will have.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_number(context: FrlContext, error: *mut FrlError) -> u64 {
    call(error, || Ok(context.get()?.number()))
}

/// Whether ops, types and attributes of dialects that are not loaded are accepted.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_allows_unregistered(context: FrlContext, error: *mut FrlError) -> bool {
    call(error, || Ok(context.get()?.allows_unregistered_dialects()))
}

/// Accepts or refuses them. A new context refuses them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_allow_unregistered(context: FrlContext, allow: bool, error: *mut FrlError) -> FrlStatus {
    status(error, || context.get().map(|context| context.set_allow_unregistered_dialects(allow)))
}

/// How many ops the context holds, once it has freed the trees that nothing keeps alive.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_live_op_count(context: FrlContext, error: *mut FrlError) -> usize {
    call(error, || {
        context.shared()?.sweep();
        context.shared()?.read(|ir| Ok(ir.op_count()))
    })
}

/// Frees the data of the resources, and of the dense elements of 4 KiB or more, that no op, no held
/// attribute and none of `spared` contains. Returns the number of bytes.
///
/// From then on an attribute that contained such data is refused by every function, and pointers to the
/// data are invalid. It fails while a callback is running. Spare what other threads have not yet put in an op.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_free_weights(
    context: FrlContext,
    spared: List<FrlAttribute>,
    error: *mut FrlError,
) -> usize {
    call(error, || context.shared()?.free_weights(spared.values()?))
}

/// As `frl_context_free_weights`, if enough such data has been made since to pay for the search, and if that
/// need not wait. It is cheap otherwise. It is for a binding that counts all its handles.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_free_weights_if_due(context: FrlContext) {
    quiet(|| context.shared().map(|shared| shared.free_weights_if_due(0)))
}

/// Begins or ends a time in which no such data is freed, such as that from getting an attribute to holding it.
/// These times may overlap, on any threads.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_spare_weights(context: FrlContext, begins: bool) {
    quiet(|| context.shared().map(|shared| shared.context().spare_weights(begins)))
}

/// Runs `body` with the context's lock held, so that other threads see all of its edits or none,
/// and the calls that it makes need not take the lock.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_with_lock(
    context: FrlContext,
    body: Option<extern "C" fn(data: *mut c_void, error: *mut FrlError)>,
    data: *mut c_void,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let body = required(body, "callback")?;
        context.shared()?.hold(|| invoke(|error| body(data, error)))
    })
}

/// The identifier with this text, which is UTF-8, not empty and without NUL.
#[unsafe(no_mangle)]
pub extern "C" fn frl_identifier_get(context: FrlContext, text: FrlString, error: *mut FrlError) -> FrlIdentifier {
    call(error, || Identifier::new(context.get()?, text.text()?))
}

/// Its text.
#[unsafe(no_mangle)]
pub extern "C" fn frl_identifier_text(identifier: FrlIdentifier, error: *mut FrlError) -> FrlString {
    call(error, || Ok(identifier.get()?.as_str()))
}

/// Its number among its context's identifiers, which count from zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_identifier_serial(identifier: FrlIdentifier, error: *mut FrlError) -> u32 {
    call(error, || Ok(identifier.get()?.serial()))
}

/// Its context, borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_identifier_context(identifier: FrlIdentifier, error: *mut FrlError) -> FrlContext {
    call(error, || FrlContext::of(identifier.get()?.context()))
}

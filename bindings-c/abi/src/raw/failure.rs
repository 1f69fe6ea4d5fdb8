//! Statuses

use std::ffi::c_void;
use std::sync::OnceLock;

use ferrule_host::catch_panic;

use super::{Error, ErrorKind, Result};

/// `FRL_OK`, or one of `FRL_ERROR_*`. Later versions may add errors.
pub type FrlStatus = i32;

/// Nothing went wrong.
pub const FRL_OK: FrlStatus = 0;
/// An argument is null, or has a value that the call cannot accept.
pub const FRL_ERROR_INVALID_ARGUMENT: FrlStatus = 1;
/// An index is out of range.
pub const FRL_ERROR_INDEX: FrlStatus = 2;
/// A type, attribute or op is not of the kind that the call needs.
pub const FRL_ERROR_WRONG_KIND: FrlStatus = 3;
/// A handle names something that was erased.
pub const FRL_ERROR_STALE: FrlStatus = 4;
/// A handle belongs to another context, or to another copy of Ferrule.
pub const FRL_ERROR_FOREIGN: FrlStatus = 5;
/// The edit would leave the IR broken, or is not allowed now.
pub const FRL_ERROR_INVALID_EDIT: FrlStatus = 6;
/// A number does not fit its type.
pub const FRL_ERROR_OVERFLOW: FrlStatus = 7;
/// A stated limit was passed.
pub const FRL_ERROR_LIMIT: FrlStatus = 8;
/// Text or bytecode could not be read.
pub const FRL_ERROR_PARSE: FrlStatus = 9;
/// The IR breaks a rule.
pub const FRL_ERROR_VERIFY: FrlStatus = 10;
/// A dialect's description is wrong, or cannot be loaded.
pub const FRL_ERROR_DIALECT: FrlStatus = 11;
/// A pass, rewrite, conversion or translation failed.
pub const FRL_ERROR_TRANSFORM: FrlStatus = 12;
/// Reading or writing failed.
pub const FRL_ERROR_IO: FrlStatus = 13;
/// A callback failed for a reason of its own. Ferrule stops, and hands the error on untouched.
pub const FRL_ERROR_CALLBACK: FrlStatus = 14;
/// Ferrule has a bug.
pub const FRL_ERROR_INTERNAL: FrlStatus = 15;
/// Code could not be compiled, or failed as it ran.
pub const FRL_ERROR_EXECUTION: FrlStatus = 16;
/// There is no memory for a large buffer, such as dense data or printed text.
pub const FRL_ERROR_OUT_OF_MEMORY: FrlStatus = 17;

const KINDS: [(FrlStatus, ErrorKind); 17] = [
    (FRL_ERROR_INVALID_ARGUMENT, ErrorKind::InvalidArgument),
    (FRL_ERROR_INDEX, ErrorKind::Index),
    (FRL_ERROR_WRONG_KIND, ErrorKind::WrongKind),
    (FRL_ERROR_STALE, ErrorKind::Stale),
    (FRL_ERROR_FOREIGN, ErrorKind::Foreign),
    (FRL_ERROR_INVALID_EDIT, ErrorKind::InvalidEdit),
    (FRL_ERROR_OVERFLOW, ErrorKind::Overflow),
    (FRL_ERROR_LIMIT, ErrorKind::Limit),
    (FRL_ERROR_PARSE, ErrorKind::Parse),
    (FRL_ERROR_VERIFY, ErrorKind::Verify),
    (FRL_ERROR_DIALECT, ErrorKind::Dialect),
    (FRL_ERROR_TRANSFORM, ErrorKind::Transform),
    (FRL_ERROR_IO, ErrorKind::Io),
    (FRL_ERROR_CALLBACK, ErrorKind::Callback),
    (FRL_ERROR_INTERNAL, ErrorKind::Internal),
    (FRL_ERROR_EXECUTION, ErrorKind::Execution),
    (FRL_ERROR_OUT_OF_MEMORY, ErrorKind::OutOfMemory),
];

fn status_of(error: &Error) -> FrlStatus {
    FrlError::status_of(error.kind())
}

/// The kind of error that a callback reports with `status`.
pub(crate) fn kind_of(status: FrlStatus) -> ErrorKind {
    KINDS.iter().find(|(known, _)| *known == status).map_or(ErrorKind::Callback, |(_, kind)| *kind)
}

/// Where a call reports its failure. Start with all zeros, and end with `frl_error_clear`.
///
/// It keeps the first error that it is given, so a run of calls needs only one check at its end.
/// It owns that error: of two copies of the struct, clear only one.
#[repr(C)]
#[derive(Default)]
pub struct FrlError {
    /// `FRL_OK` while there is no error.
    pub status: FrlStatus,
    /// Private to the library.
    details: *mut c_void,
}

struct Details {
    error: Error,
    /// The whole report, and a NUL.
    text: OnceLock<String>,
}

impl FrlError {
    /// The status that stands for a kind of error.
    pub fn status_of(kind: ErrorKind) -> FrlStatus {
        KINDS.iter().find(|(_, known)| *known == kind).map_or(FRL_ERROR_INTERNAL, |(status, _)| *status)
    }

    /// Takes the error out, if there is one.
    #[inline]
    pub fn take(&mut self) -> Result<()> {
        if self.status == FRL_OK && self.details.is_null() { Ok(()) } else { Err(self.take_failure()) }
    }

    #[cold]
    fn take_failure(&mut self) -> Error {
        let Self { status, details } = std::mem::take(self);
        if details.is_null() {
            return Error::new(kind_of(status), "a callback failed");
        }
        // SAFETY: only `set` stores details, from a `Box`, and they have just been taken out.
        unsafe { Box::from_raw(details.cast::<Details>()) }.error
    }

    /// Stores `error`, unless there is one already.
    pub fn set(&mut self, error: Error) {
        if self.status == FRL_OK && self.details.is_null() {
            self.status = status_of(&error);
            self.details = Box::into_raw(Box::new(Details { error, text: OnceLock::new() })).cast();
        }
    }

    fn details(&self) -> Option<&Details> {
        // SAFETY: only `set` stores details, and they stay until `take`.
        unsafe { self.details.cast::<Details>().as_ref() }
    }

    /// The error, if there is one.
    pub fn get(&self) -> Option<&Error> {
        Some(&self.details()?.error)
    }

    /// The whole report. A NUL follows it in memory.
    pub(crate) fn text(&self) -> &str {
        let text = self.details().map_or("\0", |details| details.text.get_or_init(|| format!("{}\0", details.error)));
        &text[..text.len() - 1]
    }
}

#[cold]
#[inline(never)]
pub(crate) fn report(slot: *mut FrlError, error: Error) -> FrlStatus {
    let status = status_of(&error);
    // SAFETY: C passes null or a `FrlError` that no other thread is using.
    if let Some(slot) = unsafe { slot.as_mut() } {
        slot.set(error);
    }
    status
}

/// Runs the body of a function that returns a value. After a failure the value is all zeros.
#[inline(always)]
pub(crate) fn call<T, R: From<T> + Default>(slot: *mut FrlError, body: impl FnOnce() -> Result<T>) -> R {
    catch_panic(|| body().map(R::from)).unwrap_or_else(|error| {
        report(slot, error);
        R::default()
    })
}

/// Runs the body of a function that returns a status.
#[inline(always)]
pub(crate) fn status(slot: *mut FrlError, body: impl FnOnce() -> Result<()>) -> FrlStatus {
    catch_panic(body).map_or_else(|error| report(slot, error), |()| FRL_OK)
}

/// Runs the body of a function that makes an object, which C then owns.
#[inline]
pub(crate) fn create<T>(slot: *mut FrlError, body: impl FnOnce() -> Result<T>) -> Option<Box<T>> {
    call(slot, || body().map(Box::new))
}

/// Runs the body of a function that has no error to report: a bad argument gives all zeros.
#[inline(always)]
pub(crate) fn quiet<T, R: From<T> + Default>(body: impl FnOnce() -> Result<T>) -> R {
    call(std::ptr::null_mut(), body)
}

/// Calls into C, which fails by leaving its error set.
#[inline(always)]
pub(crate) fn invoke<R>(callback: impl FnOnce(*mut FrlError) -> R) -> Result<R> {
    let mut error = FrlError::default();
    let result = callback(&raw mut error);
    error.take().map(|()| result)
}

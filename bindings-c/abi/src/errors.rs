//! Errors and diagnostics

use std::ffi::c_void;
use std::fmt;

use ferrule_ir::{Diagnostic as FrlDiagnostic, HandlerId, Severity};

use crate::raw::*;
use crate::text::FrlSink;

/// One of `FRL_SEVERITY_*`.
pub type FrlSeverity = i32;
pub const FRL_SEVERITY_ERROR: FrlSeverity = 0;
pub const FRL_SEVERITY_WARNING: FrlSeverity = 1;
pub const FRL_SEVERITY_NOTE: FrlSeverity = 2;
pub const FRL_SEVERITY_REMARK: FrlSeverity = 3;
const SEVERITIES: &[(i32, Severity)] = &[
    (FRL_SEVERITY_ERROR, Severity::Error),
    (FRL_SEVERITY_WARNING, Severity::Warning),
    (FRL_SEVERITY_NOTE, Severity::Note),
    (FRL_SEVERITY_REMARK, Severity::Remark),
];

/// Frees what the error holds, and makes it ready for the next call.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_clear(error: Option<&mut FrlError>) {
    drop(error.map(FrlError::take));
}

/// The whole report: each diagnostic with its place, its source line and its notes. A NUL follows
/// it, and it lasts until the error is cleared. It is empty if there is no error.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_message(error: Option<&FrlError>) -> FrlString {
    error.map_or(FrlString::from(&"\0"[..0]), |error| error.text().into())
}

/// Makes a callback fail. With `FRL_ERROR_CALLBACK` the error reaches the caller as it is. With
/// another status Ferrule treats it as one of its own, and places it at the op in hand.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_set(error: *mut FrlError, status: FrlStatus, message: FrlString) {
    report(error, message.text().map_or_else(|cause| cause, |message| Error::new(kind_of(status), message)));
}

/// As `frl_error_set`, at a location.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_set_at(error: *mut FrlError, status: FrlStatus, location: FrlLocation, message: FrlString) {
    self::status(error, || Err(Error::at(kind_of(status), location.get()?, message.text()?)));
}

struct Payload {
    message: String,
    data: UserData,
}

impl fmt::Display for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Payload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Payload {}

/// Makes a callback fail with `FRL_ERROR_CALLBACK` and an object of the host's, such as an
/// exception. The error owns the payload.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_set_payload(
    error: *mut FrlError,
    message: FrlString,
    payload: *mut c_void,
    destroy: FrlDestructor,
) {
    let data = UserData::new(payload, destroy);
    status(error, || Err(Error::from_callback(Payload { message: message.text()?.to_owned(), data })));
}

/// The payload, if it was set with this destructor: that tells one host's from another's. The
/// error still owns it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_payload(error: Option<&FrlError>, destroy: FrlDestructor) -> *mut c_void {
    let payload = error.and_then(FrlError::get).and_then(|error| std::error::Error::source(error)?.downcast_ref());
    payload.filter(|it: &&Payload| it.data.is_destroyed_by(destroy)).map(|it| it.data.get()).unwrap_or_default()
}

fn diagnostics(error: Option<&FrlError>) -> &[FrlDiagnostic] {
    error.and_then(FrlError::get).map_or(&[], Error::diagnostics)
}

/// How many diagnostics the error reports.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_diagnostic_count(error: Option<&FrlError>) -> usize {
    diagnostics(error).len()
}

/// One of them, or null past the last. It lasts until the error is cleared.
#[unsafe(no_mangle)]
pub extern "C" fn frl_error_diagnostic(error: Option<&FrlError>, index: usize) -> Option<&FrlDiagnostic> {
    diagnostics(error).get(index)
}

/// How grave it is.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_severity(diagnostic: Option<&FrlDiagnostic>) -> FrlSeverity {
    diagnostic.map_or(FRL_SEVERITY_ERROR, |it| constant_of(SEVERITIES, it.severity()))
}

/// The cause, without its place.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_message(diagnostic: Option<&FrlDiagnostic>) -> FrlString {
    diagnostic.map(|it| it.message().into()).unwrap_or_default()
}

/// A position in a file. Lines and columns count from one.
#[repr(C)]
#[derive(Default)]
pub struct FrlPlace {
    pub file: FrlString,
    pub line: u32,
    pub column: u32,
}

/// Where it points, or all zeros. This needs no context.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_place(diagnostic: Option<&FrlDiagnostic>) -> FrlPlace {
    let place = diagnostic.and_then(FrlDiagnostic::place);
    place.map(|it| FrlPlace { file: (&it.file).into(), line: it.line, column: it.column }).unwrap_or_default()
}

/// Its location in `context`, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_location(
    diagnostic: Option<&FrlDiagnostic>,
    context: FrlContext,
    error: *mut FrlError,
) -> FrlLocation {
    call(error, || Ok(required(diagnostic, "diagnostic")?.location(context.get()?)))
}

/// How many notes it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_note_count(diagnostic: Option<&FrlDiagnostic>) -> usize {
    diagnostic.map_or(0, |it| it.notes().len())
}

/// One of its notes, or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_note(diagnostic: Option<&FrlDiagnostic>, index: usize) -> Option<&FrlDiagnostic> {
    diagnostic?.notes().get(index)
}

/// Writes it with its place and its notes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_diagnostic_print(
    diagnostic: Option<&FrlDiagnostic>,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(required(diagnostic, "diagnostic")?.to_string()))
}

/// Receives what is emitted in a context. Failures do not come this way: calls return them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlDiagnosticCallbacks {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// Returns whether it dealt with the diagnostic. If not, the next older handler is asked.
    pub handle: Option<extern "C" fn(data: *mut c_void, context: FrlContext, diagnostic: &FrlDiagnostic) -> bool>,
}

callback_tables!(FrlDiagnosticCallbacks "diagnostic callbacks";);

/// Attaches a handler, and returns a number for detaching it, which is never zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_attach_handler(
    context: FrlContext,
    callbacks: *const FrlDiagnosticCallbacks,
    error: *mut FrlError,
) -> u64 {
    call(error, || {
        let callbacks = FrlDiagnosticCallbacks::adopt(callbacks)?;
        let handle = required(callbacks.table.handle, "handle callback")?;
        let id = context.get()?.attach_diagnostic_handler(move |context, diagnostic| {
            let run = || FrlContext::of(context).is_ok_and(|context| handle(callbacks.data(), context, diagnostic));
            ferrule_host::step_aside(context, run)
        });
        Ok(id.to_bits() + 1)
    })
}

/// Detaches a handler, and tells whether it was attached.
#[unsafe(no_mangle)]
pub extern "C" fn frl_context_detach_handler(context: FrlContext, handler: u64, error: *mut FrlError) -> bool {
    call(error, || Ok(context.get()?.detach_diagnostic_handler(HandlerId::from_bits(handler.wrapping_sub(1)))))
}

/// Offers a diagnostic to the handlers of the location's context, and tells whether one dealt with it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_emit(
    severity: FrlSeverity,
    location: FrlLocation,
    message: FrlString,
    error: *mut FrlError,
) -> bool {
    call(error, || {
        let (diagnostic, location) =
            (FrlDiagnostic::new(choose(SEVERITIES, severity, "severity")?, message.text()?), location.get()?);
        Ok(location.context().emit(&diagnostic.at(location)))
    })
}

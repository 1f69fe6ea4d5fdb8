//! What compiled code calls: the frame that catches its failures, its allocator, and a small library.
#![allow(unsafe_code)]

mod library;
mod printing;

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

use ferrule_ir::{Error, ErrorKind, Result};
pub(crate) use library::{built_in, may_print};
pub(crate) use printing::flush;

use crate::failure;
use crate::program::Facts;

/// The addresses that a call has from `malloc`, and has not freed.
pub(crate) type Allocations = foldhash::HashSet<usize>;

/// Left for spills, the C library and host functions, beyond what the code allocates.
const SPARE_STACK: usize = 256 << 10;
const NEW_STACK: usize = 8 << 20;

/// Larger than any system's `jmp_buf`.
#[repr(C, align(16))]
struct JumpBuffer([std::mem::MaybeUninit<u64>; 128]);

/// One call from the host.
struct Frame {
    jump: JumpBuffer,
    facts: *const Facts,
    allocations: Allocations,
    failure: Option<Error>,
}

thread_local! {
    static CURRENT: Cell<*mut Frame> = const { Cell::new(std::ptr::null_mut()) };
}

unsafe extern "C" {
    #[cfg_attr(windows, link_name = "longjmp")]
    fn _longjmp(buffer: *mut JumpBuffer, value: c_int) -> !;
}

/// Calls a packed wrapper through the guard.
///
/// # Safety
/// Both are code of the module with these `facts`, and `arguments` is the list that the wrapper takes.
pub(crate) unsafe fn run(
    facts: &Facts,
    guard: usize,
    wrapper: usize,
    arguments: *mut *mut c_void,
) -> Result<Allocations> {
    let jump = JumpBuffer([std::mem::MaybeUninit::uninit(); 128]);
    let mut frame = Frame { jump, facts, allocations: Allocations::default(), failure: None };
    let (pointer, needed) = (&raw mut frame, facts.guards.fixed_stack + 2 * SPARE_STACK);
    let outer = CURRENT.replace(pointer);
    // SAFETY: the guard has this type, and returns here whether or not the code jumps to the buffer.
    stacker::maybe_grow(needed, 2 * needed + NEW_STACK, || unsafe {
        let guard = std::mem::transmute::<usize, unsafe extern "C" fn(usize, *mut *mut c_void, *mut JumpBuffer)>(guard);
        guard(wrapper, arguments, &raw mut (*pointer).jump);
    });
    CURRENT.set(outer);
    let Some(failure) = frame.failure else { return Ok(frame.allocations) };
    // SAFETY: the call is over.
    unsafe { release(facts, frame.allocations) };
    Err(failure)
}

/// Frees what a call has left, if nothing can reach it any more.
///
/// # Safety
/// The call is over, and no result owns any of them.
pub(crate) unsafe fn release(facts: &Facts, allocations: Allocations) {
    for address in allocations.into_iter().filter(|_| facts.is_closed) {
        // SAFETY: in a closed module, nothing else kept or freed it.
        unsafe { libc::free(address as *mut c_void) };
    }
}

/// Runs `work` on the frame of this thread's call. There is none in code that was called directly, or on its own thread.
fn with_frame<R>(work: impl FnOnce(&mut Frame, &Facts) -> R) -> Option<R> {
    // SAFETY: `run` keeps the frame and the facts alive, and no `work` calls code that comes back here.
    unsafe { CURRENT.get().as_mut().map(|frame| (&*frame.facts, frame)) }.map(|(facts, frame)| work(frame, facts))
}

/// Ends the call with `error`, and returns only if there is no call. No caller may have anything to drop.
fn stop(error: Error) {
    if with_frame(|frame, _| frame.failure = Some(error)).is_some() {
        // SAFETY: the guard set the buffer, and only compiled code and frames with nothing to drop lie between.
        unsafe { _longjmp(&raw mut (*CURRENT.get()).jump, 1) }
    }
}

extern "C" fn fail(site: u32) {
    let site = with_frame(|_, facts| facts.guards.sites.get(site as usize).cloned()).flatten();
    stop(site.map_or_else(|| failure("a check failed"), |site| Error::from_diagnostic(ErrorKind::Execution, site)));
}

extern "C" fn abort() -> ! {
    stop(failure("the code called abort"));
    std::process::abort()
}

extern "C" fn has_stack(bytes: usize) -> i32 {
    let needed = with_frame(|_, facts| bytes.saturating_add(facts.guards.fixed_stack + SPARE_STACK));
    needed.zip(stacker::remaining_stack()).is_none_or(|(needed, left)| needed < left).into()
}

extern "C" fn call_host(position: u32, pointers: *const *mut u8) {
    let Some(hosted) = with_frame(|_, facts| &raw const facts.hosted[position as usize]) else { abort() };
    // SAFETY: the facts outlive the call, and the glue passes what the signature says.
    let outcome = catch_unwind(AssertUnwindSafe(|| unsafe {
        let (name, signature, function) = &*hosted;
        crate::call::serve(name, signature, function, pointers, |address| _ = noted(address as *mut c_void, 0))
    }));
    if let Err(error) = outcome.unwrap_or_else(|_| Err(failure("a host function panicked"))) {
        stop(error);
    }
}

/// Notes an allocation of `size` bytes. A closed module never looks whether one failed.
fn noted(address: *mut c_void, size: usize) -> *mut c_void {
    if !address.is_null() {
        with_frame(|frame, _| frame.allocations.insert(address as usize));
    } else if size > 0 && with_frame(|_, facts| facts.is_closed) == Some(true) {
        stop(failure(format!("there is no memory for a buffer of {size} bytes")));
    }
    address
}

extern "C" fn malloc(size: usize) -> *mut c_void {
    // SAFETY: any size may be asked for.
    noted(unsafe { libc::malloc(size) }, size)
}

extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    // SAFETY: any size may be asked for.
    noted(unsafe { libc::calloc(count, size) }, count.saturating_mul(size))
}

#[cfg(unix)]
extern "C" fn aligned_alloc(alignment: usize, size: usize) -> *mut c_void {
    let mut address = std::ptr::null_mut();
    // SAFETY: it leaves the address null if it refuses the request.
    unsafe { libc::posix_memalign(&mut address, alignment.max(size_of::<usize>()), size) };
    noted(address, size)
}

unsafe extern "C" fn realloc(old: *mut c_void, size: usize) -> *mut c_void {
    with_frame(|frame, _| frame.allocations.remove(&(old as usize)));
    // SAFETY: only `llvm` ops call it, whose author vouches for the address.
    noted(unsafe { libc::realloc(old, size) }, 0)
}

unsafe extern "C" fn free(address: *mut c_void) {
    let is_foreign = with_frame(|frame, facts| !frame.allocations.remove(&(address as usize)) && facts.is_closed);
    if is_foreign == Some(true) && !address.is_null() {
        return stop(failure("the code frees a buffer that this call did not allocate, or has freed already"));
    }
    // SAFETY: this call allocated it, or the author of code that is not checked vouches for it.
    unsafe { libc::free(address) }
}

/// Gives a table of functions by name, as a function from a name to an address.
macro_rules! addresses {
    ($name:expr; $($(#[$meta:meta])* $($symbol:literal)|+ => $function:expr,)*) => {
        match $name {
            $($(#[$meta])* $($symbol)|+ => Some($function as *const () as usize),)*
            _ => None,
        }
    };
}
use addresses;

/// The symbols that no library may define in the engine's place.
pub(crate) fn intercepted(name: &str) -> Option<usize> {
    addresses! { name;
        "__ferrule_fail" => fail,
        "__ferrule_has_stack" => has_stack,
        "__ferrule_host" => call_host,
        "abort" => abort,
        "malloc" => malloc,
        "calloc" => calloc,
        #[cfg(unix)]
        "aligned_alloc" => aligned_alloc,
        "realloc" => realloc,
        "free" => free,
    }
}

//! The ABI as a table of functions, for a copy of the core that programs cannot link to.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::LazyLock;

/// The `FrlFunctions` of `ferrule_capsule.h`: its size, then each function. It lasts for ever.
///
/// The Python package offers it in the capsule `ferrule._C_API`.
pub fn function_table() -> NonNull<c_void> {
    static TABLE: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let functions: &[*const ()] = &include!("functions.rs");
        let size = size_of::<usize>() + size_of_val(functions);
        std::iter::once(size).chain(functions.iter().map(|function| function.expose_provenance())).collect()
    });
    NonNull::from(TABLE.as_slice()).cast()
}

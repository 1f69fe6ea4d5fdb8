//! The limits on input. `docs/limits.md` gives the reason for each.

use crate::{Error, ErrorKind};

/// The widest integer type, in bits.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// How deeply regions may nest.
pub const MAX_REGION_DEPTH: usize = 16_384;

/// How deeply types, attributes, locations and affine expressions may nest, together.
pub const MAX_NESTING_DEPTH: usize = 4_096;

/// How many parts one type or attribute may have when written out in full, beyond four times
/// all that its context holds. Sixteen bytes of data count as one part.
pub const MAX_EXPANSION: u64 = 1 << 23;

/// The most operands, results, successors or regions of an op, and arguments of a block.
pub const MAX_LIST_LENGTH: usize = 1 << 24;

/// The most characters in a number: enough for any value of the widest integer type.
pub const MAX_LITERAL_LENGTH: usize = 5_100_000;

/// The most ops, values, operands, blocks or regions in one `Ir`.
pub const MAX_ENTITIES: usize = 1 << 29;

/// The most dimensions or symbols of an affine map or an integer set.
pub const MAX_AFFINE_INPUTS: u32 = 1 << 16;

/// How deeply pass pipelines may nest.
pub const MAX_PIPELINE_DEPTH: usize = 64;

/// How many rewrites a driver makes before it decides that its patterns never converge, beyond
/// [`MAX_REWRITES_PER_OP`] for each op that it started with.
pub const MAX_REWRITES: usize = 100_000;

/// See [`MAX_REWRITES`].
pub const MAX_REWRITES_PER_OP: usize = 100;

/// Through how many rewrites a conversion may take one op, and how far it looks through casts.
pub const MAX_CONVERSION_DEPTH: usize = 1_000;

/// How many ops the inliner copies before it leaves the remaining calls, beyond
/// [`MAX_INLINED_OPS_PER_OP`] for each op that it started with.
pub const MAX_INLINED_OPS: usize = 250_000;

/// See [`MAX_INLINED_OPS`].
pub const MAX_INLINED_OPS_PER_OP: usize = 16;

/// Runs one level of a recursion, on a new piece of stack if this one is nearly used up.
#[inline]
pub fn with_stack<R>(level: impl FnOnce() -> R) -> R {
    // A level may call a host language's callback, so it is left a good deal of room.
    stacker::maybe_grow(192 * 1024, 4 * 1024 * 1024, level)
}

/// Makes room for `more` bytes, or fails where growing would abort the process.
#[inline]
#[doc(hidden)]
pub fn make_room(bytes: &mut Vec<u8>, more: usize) -> crate::Result<()> {
    // With some to spare, the small writes that follow a large one do not double the buffer.
    let wanted = more + more / 16;
    if bytes.capacity() - bytes.len() >= more || bytes.try_reserve(wanted).is_ok() {
        return Ok(());
    }
    bytes.try_reserve_exact(wanted + bytes.len() / 16).map_err(|_| out_of_memory(bytes.len() + more))
}

/// A copy of what may be very many bytes.
#[doc(hidden)]
pub fn copy_of(bytes: &[u8]) -> crate::Result<Vec<u8>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len()).map_err(|_| out_of_memory(bytes.len()))?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

#[cold]
pub(crate) fn out_of_memory(bytes: usize) -> Error {
    Error::new(ErrorKind::OutOfMemory, format!("out of memory: there is no room for {bytes} bytes"))
}

/// The error for passing the limit on `what`.
#[cold]
pub(crate) fn exceeded(what: &str, limit: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Limit, format!("{what} exceeds the limit of {limit}"))
}

/// The most bytes that dense data may grow to beyond sixteen for each value that was given.
pub const MAX_DENSE_PADDING: usize = 1 << 28;

/// Refuses a short list of very wide elements, before their bytes are allocated.
pub(crate) fn check_dense_size(count: usize, element_size: usize) -> crate::Result<()> {
    if count.saturating_mul(element_size.saturating_sub(16)) > MAX_DENSE_PADDING {
        return Err(exceeded("the size in bytes that these elements expand to", MAX_DENSE_PADDING));
    }
    Ok(())
}

/// How deeply constraints, formats, hierarchies of kinds and dependent dialects may nest.
pub const MAX_DESCRIPTION_NESTING: usize = 64;

/// The most parts of one constraint, with the named constraints in it written out.
pub const MAX_CONSTRAINT_SIZE: usize = 4_096;

/// The most named operands, results, attributes, variables, regions and successors of one op.
pub const MAX_OP_PARTS: usize = 256;

/// The most bytes that bytecode may expand to by referring to the same long strings many times.
pub const MAX_STRING_REUSE: usize = 1 << 28;

/// The largest alignment of a resource that is written as bytecode, where it costs as much padding.
pub const MAX_BLOB_ALIGNMENT: u32 = 1 << 21;

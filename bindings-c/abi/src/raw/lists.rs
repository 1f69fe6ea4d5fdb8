//! Strings, lists and output buffers.

use std::ffi::{c_char, c_void};

use ferrule_ir::{AffineConstraint, AffineExpr, Attribute, Location, NamedAttribute, StringAttr, Type};
use smallvec::SmallVec;

use super::{
    Error, FrlAffineConstraint, FrlAffineExpr, FrlAttribute, FrlLocation, FrlNamedAttribute, FrlType, Result, invalid,
};

/// A list that is nearly always short.
pub(crate) type Few<T> = SmallVec<[T; 8]>;

/// Bytes and their number. They need no NUL after them, and `data` may be null if there are none.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlString {
    data: *const c_char,
    length: usize,
}

/// Items and their number. `items` may be null if there are none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct List<T> {
    items: *const T,
    count: usize,
}

#[inline(always)]
fn check_span<T>(items: *const T, count: usize) -> Result<()> {
    let is_valid = !items.is_null() && items.is_aligned() && count <= isize::MAX as usize / size_of::<T>();
    if is_valid { Ok(()) } else { Err(bad_span(items.cast(), count)) }
}

#[cold]
fn bad_span(items: *const (), count: usize) -> Error {
    if items.is_null() {
        return invalid(format!("a pointer to {count} items is null"));
    }
    invalid(format!("{items:p} cannot be the address of {count} items"))
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: std::ptr::null(), count: 0 }
    }
}

impl<T: Copy> List<T> {
    #[inline]
    pub(crate) fn new(items: *const T, count: usize) -> Self {
        Self { items, count }
    }

    /// The items, for the length of the call that they were passed to.
    #[inline(always)]
    pub(crate) fn get<'a>(self) -> Result<&'a [T]> {
        if self.count == 0 {
            return Ok(&[]);
        }
        check_span(self.items, self.count)?;
        // SAFETY: C passes as many items as it says, and leaves them alone during the call.
        Ok(unsafe { std::slice::from_raw_parts(self.items, self.count) })
    }

    /// The items, each checked and converted.
    pub(crate) fn map<U>(self, convert: impl FnMut(T) -> Result<U>) -> Result<Few<U>> {
        let mut converted = Few::new();
        self.map_into(&mut converted, convert)?;
        Ok(converted)
    }

    /// The same into the caller's buffer, which saves moving it.
    #[inline(always)]
    pub(crate) fn map_into<U>(self, buffer: &mut Few<U>, mut convert: impl FnMut(T) -> Result<U>) -> Result<&[U]> {
        for &item in self.get()? {
            buffer.push(convert(item)?);
        }
        Ok(buffer)
    }
}

/// Lets the core read C's lists in place, once each handle is checked.
macro_rules! checked_in_place {
    ($($handle:ident $value:ident;)*) => {$(
        impl List<$handle> {
            /// The values, for the length of the call that they were passed to.
            #[inline(always)]
            pub(crate) fn values<'a, 'c>(self) -> Result<&'a [$value<'c>]> {
                let handles = self.get()?;
                for handle in handles {
                    handle.get()?;
                }
                // SAFETY: each handle is a valid value, and `same_layout!` asserts that it has a value's layout.
                Ok(unsafe { std::slice::from_raw_parts(handles.as_ptr().cast(), handles.len()) })
            }
        }
    )*};
}

checked_in_place! {
    FrlType Type;
    FrlAttribute Attribute;
    FrlLocation Location;
    FrlNamedAttribute NamedAttribute;
    FrlAffineExpr AffineExpr;
}

impl<T> From<&[T]> for List<T> {
    fn from(items: &[T]) -> Self {
        Self { items: items.as_ptr(), count: items.len() }
    }
}

/// Lets C read the core's own lists in place: a handle is the very word that the core holds.
macro_rules! same_layout {
    ($($handle:ident = $($value:ident)*;)*) => {$($(
        const _: () = assert!(size_of::<$handle>() == size_of::<$value>());
        const _: () = assert!(align_of::<$handle>() == align_of::<$value>());

        impl From<&[$value<'_>]> for List<$handle> {
            #[inline]
            fn from(items: &[$value<'_>]) -> Self {
                Self { items: items.as_ptr().cast(), count: items.len() }
            }
        }
    )*)*};
}

same_layout! {
    FrlType = Type;
    FrlAttribute = Attribute StringAttr;
    FrlLocation = Location;
    FrlNamedAttribute = NamedAttribute;
    FrlAffineExpr = AffineExpr;
    FrlAffineConstraint = AffineConstraint;
}

const _: () = assert!(size_of::<FrlAttribute>() == size_of::<Option<Attribute>>());

impl From<&[Option<Attribute<'_>>]> for List<FrlAttribute> {
    fn from(items: &[Option<Attribute<'_>>]) -> Self {
        Self { items: items.as_ptr().cast(), count: items.len() }
    }
}

impl FrlString {
    /// The bytes, for the length of the call that they were passed to.
    #[inline]
    pub(crate) fn bytes<'a>(self) -> Result<&'a [u8]> {
        List::new(self.data.cast(), self.length).get()
    }

    #[inline]
    pub(crate) fn text<'a>(self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|cause| invalid(format!("the string is not UTF-8: {cause}")))
    }

    /// The file name, which on Unix need not be UTF-8.
    pub(crate) fn path<'a>(self) -> Result<&'a std::path::Path> {
        #[cfg(unix)]
        return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(self.bytes()?).as_ref());
        #[cfg(not(unix))]
        return Ok(self.text()?.as_ref());
    }
}

impl<T: AsRef<[u8]> + ?Sized> From<&T> for FrlString {
    #[inline]
    fn from(bytes: &T) -> Self {
        Self { data: bytes.as_ref().as_ptr().cast(), length: bytes.as_ref().len() }
    }
}

/// Raw data and its size. `data` may be null if the size is zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlBytes {
    data: *const c_void,
    size: usize,
}

impl FrlBytes {
    pub(crate) fn get<'a>(self) -> Result<&'a [u8]> {
        List::new(self.data.cast(), self.size).get()
    }
}

impl From<&[u8]> for FrlBytes {
    fn from(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr().cast(), size: bytes.len() }
    }
}

/// Stores the first `capacity` items at `out`, and counts them all.
pub(crate) fn copy_out<T>(out: *mut T, capacity: usize, mut items: impl Iterator<Item = T>) -> Result<usize> {
    if capacity > 0 {
        check_span(out, capacity)?;
    }
    let mut stored = 0;
    for item in items.by_ref().take(capacity) {
        // SAFETY: C has room for `capacity` items there, and fewer have been stored.
        unsafe { out.add(stored).write(item) };
        stored += 1;
    }
    Ok(stored + items.count())
}

//! Interned values without their lifetime. This is the one place that takes it off and puts it back.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::NonNull;

pub use crate::context::core_tag;
use crate::intern::Interned;
use crate::{AffineExpr, Attribute, Context, Error, ErrorKind, Identifier, Result, Type, TypeId};

/// The error for a null handle to a `what`.
#[cold]
pub fn null(what: &str) -> Error {
    Error::invalid(format!("the {what} handle is null"))
}

/// The error for a `what` that another copy of the core made.
#[cold]
pub fn other_core(what: &str) -> Error {
    Error::new(ErrorKind::Foreign, format!("the {what} belongs to another copy of Ferrule in this process"))
}

#[cold]
fn other_sort(what: &str) -> Error {
    Error::new(ErrorKind::WrongKind, format!("the handle is not that of a {what}"))
}

/// # Safety
/// `address` must be null, or that of an interned value of a live context of any copy of the core.
#[inline]
unsafe fn check_address(address: *const c_void, root: TypeId, what: &str) -> Result<NonNull<()>> {
    let value = NonNull::new(address.cast_mut()).ok_or_else(|| null(what))?;
    // SAFETY: in every copy a value starts with its kind's record, that with its context, and that
    // with the copy's tag.
    let (record, tag) = unsafe {
        let record = *value.cast::<*const *const usize>().as_ptr();
        (record, **record)
    };
    if tag != core_tag() {
        return Err(other_core(what));
    }
    // SAFETY: the tag shows that this copy made the record.
    let record = unsafe { &*record.cast::<crate::context::KindRecord<'_>>() };
    if record.is_a(root) { Ok(value.cast()) } else { Err(other_sort(what)) }
}

macro_rules! handles {
    ($($handle:ident $value:ident $root:ident $what:literal $check:expr;)*) => {$(
        #[doc = concat!("A [`", stringify!($value), "`] that borrows nothing and keeps nothing alive.")]
        ///
        /// It gives the value back only to the value's own context, so it cannot dangle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $handle {
            context: u64,
            address: NonNull<()>,
        }

        // SAFETY: the address is followed only with its context in hand, and contexts are `Sync`.
        unsafe impl Send for $handle {}
        // SAFETY: as above.
        unsafe impl Sync for $handle {}

        impl $handle {
            /// The handle of `value`.
            #[inline]
            pub fn new(value: $value<'_>) -> Self {
                Self { context: value.context().number(), address: value.0.address() }
            }

            /// The value, or an error if `context` is not its own.
            #[inline]
            pub fn get(self, context: &Context) -> Result<$value<'_>> {
                if self.context != context.number() {
                    return Err(Error::foreign($what));
                }
                // SAFETY: no two contexts have one number, so the value lives as long as `context`.
                Ok($value(unsafe { Interned::from_address(self.address) }))
            }

            /// The one word by which C knows the value.
            #[inline]
            pub fn address(self) -> *const c_void {
                self.address.as_ptr().cast()
            }

            /// The value at `address`. Null, another sort of value, another copy's and a stale one are refused.
            ///
            /// # Safety
            /// `address` must be null or come from `address` of any handle of any copy of the core,
            /// and its context must outlive `'c`.
            #[inline]
            pub unsafe fn from_address<'c>(address: *const c_void) -> Result<$value<'c>> {
                // SAFETY: the caller vouches for the address, and the check for its sort.
                $check(unsafe { $value(Interned::from_address(check_address(address, TypeId::$root, $what)?)) })
            }
        }
    )*};
}

handles! {
    TypeHandle Type TYPE "type" Ok;
    AttributeHandle Attribute ATTRIBUTE "attribute" Attribute::unless_stale;
    IdentifierHandle Identifier IDENTIFIER "identifier" Ok;
    AffineExprHandle AffineExpr AFFINE_EXPR "affine expression" Ok;
}

macro_rules! packed {
    ($($handle:ident $value:ident $what:literal $check:expr;)*) => {$(
        impl $handle {
            /// The context's number and the value's serial: one word that is safe to keep for ever.
            #[inline]
            pub fn pack(value: $value<'_>) -> u64 {
                value.context().number() << 32 | u64::from(value.serial())
            }

            /// Undoes [`Self::pack`], for the value's own context alone.
            #[inline]
            pub fn unpack(context: &Context, word: u64) -> Result<$value<'_>> {
                let is_own = word >> 32 == context.number() & u64::from(u32::MAX);
                let value = $value::from_serial(context, word as u32).filter(|_| is_own);
                value.ok_or_else(|| if word == 0 { null($what) } else { Error::foreign($what) }).and_then($check)
            }
        }
    )*};
}

packed! {
    TypeHandle Type "type" Ok;
    AttributeHandle Attribute "attribute" Attribute::unless_stale;
}

//! What C lends for its callbacks, and structs that start with their size.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use ferrule_host::SharedContext;
use ferrule_ir::Ir;

use super::{FrlContext, FrlError, List, Result, invalid, invoke, required};

/// Frees what a callback table or a registration was given. It may be null.
pub type FrlDestructor = Option<extern "C" fn(data: *mut c_void)>;

/// A pointer of C's, with its destructor.
pub(crate) struct UserData {
    pointer: *mut c_void,
    destroy: FrlDestructor,
}

// SAFETY: the header says that callbacks and destructors run on any thread that uses the context.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

impl UserData {
    pub fn new(pointer: *mut c_void, destroy: FrlDestructor) -> Self {
        Self { pointer, destroy }
    }

    #[inline]
    pub fn get(&self) -> *mut c_void {
        self.pointer
    }

    pub fn is_destroyed_by(&self, destroy: FrlDestructor) -> bool {
        self.destroy.map(|function| function as usize) == destroy.map(|function| function as usize)
    }
}

impl Drop for UserData {
    fn drop(&mut self) {
        if let Some(destroy) = self.destroy {
            destroy(self.pointer);
        }
    }
}

/// The library's own object, which C hands back as user data for the length of a call.
pub(crate) fn object<'a, T>(pointer: *mut T) -> Option<&'a mut T> {
    // SAFETY: C passes null or the pointer that it was given, and uses it on one thread at a time.
    unsafe { pointer.as_mut() }
}

/// The same for an object that is only read. Unlike a reference among a function's arguments, this
/// promises nothing after its last use, so a callback may then change or free the object.
pub(crate) fn shared_object<'a, T>(pointer: *const T) -> Option<&'a T> {
    // SAFETY: C passes null or the pointer that it was given, and no other thread is changing it.
    unsafe { pointer.as_ref() }
}

/// A struct that starts with its size and grows at its end.
///
/// # Safety
/// It must be `repr(C)`, start with a `usize`, and be valid with any field all zeros.
pub(crate) unsafe trait Growing: Copy {
    /// What messages call it.
    const WHAT: &'static str;

    /// Copies the fields that both sides know, and makes the later ones zero. Null is all zeros.
    /// Beside the copy comes the refusal of a field that only the caller knows, and has set.
    fn read_known(source: *const Self) -> Result<(Self, Result<()>)> {
        let (mut copy, mut verdict) = (MaybeUninit::<Self>::zeroed(), Ok(()));
        if !source.is_null() {
            let size = List::new(source.cast::<usize>(), 1).get()?[0];
            if size == 0 || !size.is_multiple_of(size_of::<usize>()) {
                return Err(invalid(format!("the size of the {} is {size}: set it with sizeof", Self::WHAT)));
            }
            let known = size.min(size_of::<Self>());
            let later = List::new(source.cast::<u8>().wrapping_add(known), size - known).get()?;
            if later.iter().any(|&byte| byte != 0) {
                verdict = Err(invalid(format!("a field of the {} needs a later version of Ferrule", Self::WHAT)));
            }
            // SAFETY: C has `size` bytes there, and `known` is within both that and the copy.
            unsafe { source.cast::<u8>().copy_to_nonoverlapping(copy.as_mut_ptr().cast(), known) };
        }
        // SAFETY: `known` is whole words, so each number and pointer is C's or zero, and both are valid.
        Ok((unsafe { copy.assume_init() }, verdict))
    }

    /// The copy, unless it is refused.
    fn read(source: *const Self) -> Result<Self> {
        Self::read_known(source).and_then(|(copy, verdict)| verdict.map(|()| copy))
    }

    /// The same, but null is refused, and only a struct of another version is copied, into `spare`.
    #[inline(always)]
    fn borrow_required(source: *const Self, spare: &mut Option<Self>) -> Result<&Self> {
        required((!source.is_null()).then_some(()), Self::WHAT)?;
        if List::new(source.cast::<usize>(), 1).get()? == [size_of::<Self>()] {
            return Ok(&List::new(source, 1).get()?[0]);
        }
        Ok(spare.insert(Self::read(source)?))
    }
}

/// A table of callbacks that owns its user data.
pub(crate) struct Callbacks<T> {
    pub table: T,
    data: UserData,
}

// SAFETY: the user data and the functions may be used on any thread. The only other pointers in a table
// are its strings and lists, which are read in the call that adopts it and never after.
unsafe impl<T: Growing> Send for Callbacks<T> {}
// SAFETY: as above.
unsafe impl<T: Growing> Sync for Callbacks<T> {}

impl<T> Callbacks<T> {
    pub fn new(table: T, data: UserData) -> Self {
        Self { table, data }
    }

    #[inline]
    pub fn data(&self) -> *mut c_void {
        self.data.get()
    }
}

/// Marks structs of options as [`Growing`].
macro_rules! growing {
    ($($name:ident $what:literal;)*) => {$(
        const _: () = assert!(std::mem::offset_of!($name, size) == 0);

        // SAFETY: it is `repr(C)`, the size comes first, and it is made of numbers, pointers and optional functions.
        unsafe impl $crate::raw::Growing for $name {
            const WHAT: &'static str = $what;
        }
    )*};
}

/// Gives tables of callbacks an `adopt`, which copies one and takes over its user data, even to refuse it.
macro_rules! callback_tables {
    ($($name:ident $what:literal;)*) => {$(
        $crate::raw::growing!($name $what;);

        impl $name {
            pub(crate) fn adopt(source: *const Self) -> Result<$crate::raw::Callbacks<Self>> {
                let (table, verdict) = <Self as $crate::raw::Growing>::read_known(source)?;
                let data = $crate::raw::UserData::new(table.data, table.destroy);
                verdict.map(|()| $crate::raw::Callbacks::new(table, data))
            }
        }
    )*};
}

pub(crate) use {callback_tables, growing};

/// Calls into C, which may edit `ir` meanwhile.
pub(crate) fn invoke_editing<R>(ir: &mut Ir<'_>, callback: impl FnOnce(FrlContext, *mut FrlError) -> R) -> Result<R> {
    let shared = SharedContext::of(ir.context())?;
    shared.lend(ir, || invoke(|error| callback(FrlContext::from(&*shared), error)))
}

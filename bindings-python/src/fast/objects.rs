//! Making and freeing short-lived wrappers, which reuse each other's memory.
//!
//! Without a GIL the allocator's own per-thread lists do that.

use std::cell::UnsafeCell;
use std::ffi::c_void;

use pyo3::prelude::*;
use pyo3::pyclass::boolean_struct::True;
use pyo3::{PyClass, ffi};

use crate::Object;
use crate::error::Res;

/// The data of a *flat* class: one that is `Self`, or extends it and adds nothing.
pub trait Contents: PyClass {
    /// Does all that dropping it would do, but releases no reference: it gives up the one that it owns.
    fn dispose(&self) -> Option<&Object>;
}

/// Whether an instance is the header and `Data`, with no room for anything else.
#[inline(always)]
fn is_flat<Data>(class: *mut ffi::PyTypeObject) -> bool {
    const { assert!(size_of::<ffi::PyObject>().is_multiple_of(align_of::<Data>())) };
    // SAFETY: every caller passes the type object of a `#[pyclass]`, which lasts for ever.
    unsafe { (*class).tp_basicsize as usize == size_of::<ffi::PyObject>() + size_of::<Data>() }
}

/// Whether pyo3 made `class` as [`make`] and [`destroy`] take it to be: flat, known to the collector,
/// and with nothing beside the data to set up or to finalise.
fn is_plain<Data>(class: *mut ffi::PyTypeObject) -> bool {
    // SAFETY: as in `is_flat`.
    unsafe {
        let offsets = [(*class).tp_itemsize, (*class).tp_dictoffset, (*class).tp_weaklistoffset];
        is_flat::<Data>(class)
            && offsets == [0; 3]
            && ffi::PyType_IS_GC(class) != 0
            && ffi::PyType_HasFeature(class, HAS_PREFIX) == 0
            && (*class).tp_finalize.is_none()
    }
}

/// An instance of the flat class `Class`, as `Py::new` would make it.
#[inline(always)]
pub fn make<Class: PyClass, Data: PyClass<Frozen = True> + Sync>(py: Python<'_>, data: Data) -> Res<Object> {
    let class = Class::type_object_raw(py);
    assert!(is_flat::<Data>(class));
    // SAFETY: the thread is attached. The data fills all that follows the header, and is in place
    // before anything can look at the object.
    unsafe {
        debug_assert!(ffi::PyType_IsSubtype(class, Data::type_object_raw(py)) != 0);
        let Some(object) = take_spare(words::<Data>()) else {
            let object = Bound::from_owned_ptr_or_err(py, ffi::PyType_GenericAlloc(class, 0))?;
            let place = object.as_ptr().add(1).cast::<Data>();
            place.write(data);
            assert!(is_plain::<Data>(class) && std::ptr::eq(object.cast_unchecked::<Data>().get(), place));
            return Ok(object.unbind());
        };
        object.add(1).cast::<Data>().write(data);
        Ok(Bound::from_owned_ptr(py, revive(object, class)).unbind())
    }
}

/// Has the instances of `Class`, but not of its subclasses, reuse each other's memory.
pub fn recycle<Class: PyClass>(py: Python<'_>) {
    let class = Class::type_object_raw(py);
    // SAFETY: the module is still loading, so nothing else uses the class. The two functions make
    // and free the same memory as those that they replace.
    unsafe {
        if HAS_GIL && ffi::PyType_IS_GC(class) != 0 && words_of(class) < SIZES && (*class).tp_itemsize == 0 {
            (*class).tp_alloc = Some(allocate);
            (*class).tp_free = Some(free);
        }
    }
}

/// As [`recycle`], for a flat class, whose instances are then also freed with no detour.
pub fn recycle_flat<Class: PyClass, Data: Contents>(py: Python<'_>) {
    recycle::<Class>(py);
    let class = Class::type_object_raw(py);
    assert!(is_plain::<Data>(class) && py.get_type::<Class>().is_subclass_of::<Data>().is_ok_and(|is| is));
    // SAFETY: the module is still loading, and the function does what the one that it replaces does.
    unsafe { (*class).tp_dealloc = Some(destroy::<Data>) };
}

unsafe extern "C" fn destroy<Data: Contents>(object: *mut ffi::PyObject) {
    // SAFETY: CPython calls it while attached, once, for a dead instance of a flat class or of a
    // subclass. Its data is not used after `dispose`, and it owns a reference to its class.
    unsafe {
        ffi::PyObject_GC_UnTrack(object.cast());
        let owned = (*object.add(1).cast::<Data>()).dispose().map(Py::as_ptr);
        let class = ffi::Py_TYPE(object);
        if !(is_flat::<Data>(class)
            && ffi::PyType_HasFeature(class, HAS_PREFIX) == 0
            && keep_spare(object, words::<Data>()))
        {
            ffi::PyObject_GC_Del(object.cast());
        }
        ffi::Py_DECREF(class.cast());
        owned.into_iter().for_each(|owned| ffi::Py_DECREF(owned));
    }
}

/// `Py_TPFLAGS_MANAGED_WEAKREF` and `Py_TPFLAGS_MANAGED_DICT`: a subclass keeps more in front of the object.
const HAS_PREFIX: std::ffi::c_ulong = 1 << 3 | 1 << 4;

const HAS_GIL: bool = cfg!(not(Py_GIL_DISABLED));
const SIZES: usize = 16;
const DEPTH: usize = 15;

/// Freed objects of one size. Each still has its collector's header, and is not tracked.
#[derive(Clone, Copy)]
struct Stack {
    length: usize,
    objects: [*mut ffi::PyObject; DEPTH],
}

struct Spares(UnsafeCell<[Stack; SIZES]>);

// SAFETY: it is used only under the GIL.
unsafe impl Sync for Spares {}

static SPARES: Spares = Spares(UnsafeCell::new([Stack { length: 0, objects: [std::ptr::null_mut(); DEPTH] }; SIZES]));

const fn words<Data>() -> usize {
    (size_of::<ffi::PyObject>() + size_of::<Data>()).div_ceil(size_of::<usize>())
}

/// # Safety
/// `class` must be a live class.
unsafe fn words_of(class: *mut ffi::PyTypeObject) -> usize {
    // SAFETY: the caller vouches for it.
    unsafe { ((*class).tp_basicsize as usize).div_ceil(size_of::<usize>()) }
}

/// # Safety
/// The thread must be attached.
#[inline(always)]
unsafe fn take_spare(words: usize) -> Option<*mut ffi::PyObject> {
    // SAFETY: the GIL is held.
    let stack = HAS_GIL.then(|| unsafe { (*SPARES.0.get()).get_mut(words) })??;
    stack.length = stack.length.checked_sub(1)?;
    Some(stack.objects[stack.length])
}

/// # Safety
/// The thread must be attached, and `object` dead, untracked and of this size.
#[inline(always)]
unsafe fn keep_spare(object: *mut ffi::PyObject, words: usize) -> bool {
    // SAFETY: the GIL is held.
    let stack = HAS_GIL.then(|| unsafe { (*SPARES.0.get()).get_mut(words) }).flatten();
    let Some(stack) = stack.filter(|stack| stack.length < DEPTH) else { return false };
    stack.objects[stack.length] = object;
    stack.length += 1;
    true
}

/// # Safety
/// `object` must be a spare of the size of `class`, with its data in place.
#[inline(always)]
unsafe fn revive(object: *mut ffi::PyObject, class: *mut ffi::PyTypeObject) -> *mut ffi::PyObject {
    // SAFETY: this is how `PyType_GenericAlloc` sets up new memory.
    unsafe {
        ffi::PyObject_Init(object, class);
        ffi::PyObject_GC_Track(object.cast());
    }
    object
}

unsafe extern "C" fn allocate(class: *mut ffi::PyTypeObject, items: isize) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached. A spare has this class's size, and is zeroed as new memory is.
    unsafe {
        let Some(object) = take_spare(words_of(class)) else { return ffi::PyType_GenericAlloc(class, items) };
        object.cast::<usize>().write_bytes(0, words_of(class));
        revive(object, class)
    }
}

unsafe extern "C" fn free(object: *mut c_void) {
    // SAFETY: CPython calls it while attached, for a dead object. Its class is released only after this.
    unsafe {
        ffi::PyObject_GC_UnTrack(object);
        if !keep_spare(object.cast(), words_of(ffi::Py_TYPE(object.cast()))) {
            ffi::PyObject_GC_Del(object);
        }
    }
}

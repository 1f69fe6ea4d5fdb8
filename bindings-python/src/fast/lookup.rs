//! Attribute lookups that skip the search through a class and its bases, for types, attributes and values.
//!
//! Methods of such a class are a little slower to call, and Python's subclasses do not inherit it.

use std::cell::UnsafeCell;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::{PyModule, PyString, PyType};
use pyo3::{PyTypeInfo, ffi, intern};

/// It is kept for ever.
static CLASS_NAME: AtomicPtr<ffi::PyObject> = AtomicPtr::new(null_mut());

/// What a name is in one version of a class. A version is unique, and changes with each change to it or to a base.
#[derive(Clone, Copy)]
struct Known {
    version: u32,
    /// An owned reference.
    name: *mut ffi::PyObject,
    /// None for all but a compiled property.
    get: Option<ffi::getter>,
    closure: *mut c_void,
}

const SLOTS: usize = 512;

struct Table(UnsafeCell<[Known; SLOTS]>);

// SAFETY: it is used only under the GIL.
unsafe impl Sync for Table {}

static KNOWN: Table =
    Table(UnsafeCell::new([Known { version: 0, name: null_mut(), get: None, closure: null_mut() }; SLOTS]));

#[inline(always)]
fn slot(version: u32, name: *mut ffi::PyObject) -> *mut Known {
    let hash = (name.addr() as u64 ^ u64::from(version)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    KNOWN.0.get().cast::<Known>().wrapping_add((hash >> (64 - SLOTS.ilog2())) as usize)
}

unsafe extern "C" fn find(this: *mut ffi::PyObject, name: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached, with a live object and a name. A getter that is noted for
    // the version of its class is the one that the usual lookup would call.
    unsafe {
        let class = ffi::Py_TYPE(this);
        // Whenever its answer is no, `isinstance` asks for this.
        if name == CLASS_NAME.load(Relaxed) {
            return ffi::Py_NewRef(class.cast());
        }
        // Without a GIL a class's version may change at any time.
        if cfg!(not(Py_GIL_DISABLED)) {
            let known = *slot((*class).tp_version_tag, name);
            if known.name != name || known.version != (*class).tp_version_tag {
                note(class, name);
            } else if let Some(get) = known.get {
                return get(this, known.closure);
            }
        }
        ffi::PyObject_GenericGetAttr(this, name)
    }
}

/// # Safety
/// The GIL must be held, and both objects alive.
#[cold]
unsafe fn note(class: *mut ffi::PyTypeObject, name: *mut ffi::PyObject) {
    // SAFETY: the caller vouches for the objects. A descriptor's definition lasts as long as its class,
    // and dropping a plain `str` runs no code.
    unsafe {
        let (py, version) = (Python::assume_attached(), (*class).tp_version_tag);
        let (owner, key) = (Borrowed::from_ptr(py, class.cast()), Borrowed::from_ptr(py, name));
        let Some(key) = key.cast_exact::<PyString>().ok().filter(|_| version != 0) else { return };
        let found = owner.getattr_opt(&*key).ok().flatten();
        let property = found.as_ref().filter(|it| it.get_type_ptr() == &raw mut ffi::PyGetSetDescr_Type);
        let property = property.map(|it| &*it.as_ptr().cast::<ffi::PyGetSetDescrObject>());
        let property = property.filter(|it| ffi::PyType_IsSubtype(class, it.d_common.d_type) != 0);
        let (get, closure) = property.map_or((None, null_mut()), |it| ((*it.d_getset).get, (*it.d_getset).closure));
        let old = slot(version, name).replace(Known { version, name: ffi::Py_NewRef(name), get, closure });
        ffi::Py_XDECREF(old.name);
    }
}

/// Speeds up `isinstance` and the properties of `Root` and its subclasses in `module`.
pub fn hasten_lookup<Root: PyTypeInfo>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    CLASS_NAME.store(intern!(module.py(), "__class__").as_ptr(), Relaxed);
    for class in module.dict().values().iter().filter_map(|it| it.cast_into::<PyType>().ok()) {
        if class.is_subclass_of::<Root>()? {
            // SAFETY: the module is still loading, so nothing else uses the class. `find` finds what the usual lookup does.
            unsafe {
                (*class.as_type_ptr()).tp_getattro = Some(find);
                ffi::PyType_Modified(class.as_type_ptr());
            }
        }
    }
    Ok(())
}

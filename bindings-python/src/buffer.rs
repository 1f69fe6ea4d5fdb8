//! Python's buffer protocol, both ways.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};

use ferrule_ir::{AttributeData, DenseElementsAttr};
use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;

use crate::error::{Fault, Res};

/// The bytes of a contiguous Python buffer, which stay where they are while this lives.
pub struct Imported(PyUntypedBuffer);

impl Imported {
    pub fn new(object: &Bound<'_, PyAny>) -> Res<Self> {
        let buffer = PyUntypedBuffer::get(object)?;
        if buffer.is_c_contiguous() { Ok(Self(buffer)) } else { Err(Fault::value("the buffer is not C-contiguous")) }
    }

    /// Its format, shape and item size.
    pub fn layout(&self) -> &PyUntypedBuffer {
        &self.0
    }
}

impl AsRef<[u8]> for Imported {
    fn as_ref(&self) -> &[u8] {
        match self.0.len_bytes() {
            0 => &[],
            // SAFETY: the buffer is contiguous and of this length until it is released. Its owner
            // must not write to it during a call that reads it, as with any consumer of buffers.
            length => unsafe { std::slice::from_raw_parts(self.0.buf_ptr().cast(), length) },
        }
    }
}

/// Read-only data as a buffer describes it.
pub struct Exported<'a> {
    pub bytes: &'a [u8],
    pub format: &'static CStr,
    pub item_size: usize,
    pub shape: &'a [i64],
}

impl Exported<'_> {
    /// The sizes and then the strides, and the length in bytes. One stored item is repeated.
    fn layout(&self) -> Option<(Vec<isize>, isize)> {
        let mut layout = self.shape.iter().map(|&size| size.try_into().ok()).collect::<Option<Vec<isize>>>()?;
        let rank = layout.len();
        layout.resize(2 * rank, 0);
        let mut length = self.item_size as isize;
        for axis in (0..rank).rev() {
            layout[rank + axis] = length;
            length = length.checked_mul(layout[axis])?;
        }
        if length as usize > self.bytes.len() {
            (self.bytes.len() == self.item_size).then(|| layout[rank..].fill(0))?;
        }
        Some((layout, length))
    }

    /// Fills in a consumer's view.
    ///
    /// # Safety
    /// `view` must be the argument of `__getbuffer__`, and `owner` must keep the bytes alive.
    pub unsafe fn fill(&self, owner: &Bound<'_, PyAny>, view: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
        let asks = |flag| flags & flag == flag;
        let (layout, length) = self.layout().ok_or_else(|| PyBufferError::new_err("the data is too large"))?;
        let (rank, is_repeated) = (self.shape.len(), length as usize > self.bytes.len());
        let needs_order = asks(ffi::PyBUF_C_CONTIGUOUS) || asks(ffi::PyBUF_ANY_CONTIGUOUS) || !asks(ffi::PyBUF_STRIDES);
        if asks(ffi::PyBUF_WRITABLE) {
            return Err(PyBufferError::new_err("an attribute's data is read-only"));
        }
        if is_repeated && needs_order || asks(ffi::PyBUF_F_CONTIGUOUS) && (is_repeated || rank > 1) {
            return Err(PyBufferError::new_err("the data is not contiguous in the order that was asked for"));
        }
        let mut layout = Box::new(layout);
        let when = |flag, pointer: *mut isize| if asks(flag) && rank > 0 { pointer } else { std::ptr::null_mut() };
        // SAFETY: the caller vouches for `view`.
        let view = unsafe { &mut *view };
        view.obj = owner.clone().into_ptr();
        view.buf = self.bytes.as_ptr().cast_mut().cast();
        (view.len, view.itemsize, view.readonly) = (length, self.item_size as isize, 1);
        view.format = if asks(ffi::PyBUF_FORMAT) { self.format.as_ptr().cast_mut() } else { std::ptr::null_mut() };
        view.ndim = if asks(ffi::PyBUF_ND) { rank as c_int } else { 1 };
        view.shape = when(ffi::PyBUF_ND, layout.as_mut_ptr());
        view.strides = when(ffi::PyBUF_STRIDES, layout.as_mut_ptr().wrapping_add(rank));
        view.suboffsets = std::ptr::null_mut();
        view.internal = Box::into_raw(layout).cast();
        Ok(())
    }

    /// Frees what [`Self::fill`] allocated.
    ///
    /// # Safety
    /// `view` must be the argument of `__releasebuffer__` of an object that filled it so.
    pub unsafe fn release(view: *mut ffi::Py_buffer) {
        // SAFETY: `fill` stored this box, and a view is released once.
        drop(unsafe { Box::from_raw((*view).internal.cast::<Vec<isize>>()) });
    }
}

/// Bytes that belong to a context, as a flat buffer.
#[pyclass(frozen, module = "ferrule._native")]
pub struct RawData {
    pub owner: Py<crate::attributes::AttributeObject>,
    /// A resource's data, which may be replaced while the buffer is in use.
    pub blob: Option<bytes::Bytes>,
}

#[pymethods]
impl RawData {
    unsafe fn __getbuffer__(this: &Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: c_int) -> Res<()> {
        let Self { owner, blob } = this.get();
        let attribute = owner.get().get(this.py())?.value;
        let elements = attribute.dyn_cast().map(DenseElementsAttr::shared_bytes).unwrap_or_default();
        let bytes = match (blob, attribute.data()) {
            (Some(blob), _) => &blob[..],
            (None, AttributeData::DenseArray { bytes, .. }) => bytes,
            _ => &elements[..],
        };
        let exported = Exported { bytes, format: c"B", item_size: 1, shape: &[bytes.len() as i64] };
        // SAFETY: CPython passes the view, and the bytes live as long as this object.
        Ok(unsafe { exported.fill(this, view, flags) }?)
    }

    unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
        // SAFETY: CPython passes a view that `__getbuffer__` filled.
        unsafe { Exported::release(view) }
    }

    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        visit.call(&self.owner)
    }
}

//! Strided arrays in memory that the host or compiled code owns.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::Arc;

use ferrule_ir::{Error, ErrorKind, Result};

use crate::{Element, Few, Number};

/// Enough for any vector that is an element.
pub(crate) const COPY_ALIGNMENT: usize = 4096;

/// Memory from `malloc`, which is freed with this.
#[derive(Debug)]
pub(crate) struct Allocation(NonNull<u8>);

// SAFETY: it is only an address, and `free` may be called on any thread.
unsafe impl Send for Allocation {}
// SAFETY: as above.
unsafe impl Sync for Allocation {}

impl Allocation {
    /// # Safety
    /// `start` came from `malloc`, and nothing else frees it.
    pub unsafe fn adopt(start: NonNull<u8>) -> Self {
        Self(start)
    }

    pub fn into_raw(self) -> *mut u8 {
        std::mem::ManuallyDrop::new(self).0.as_ptr()
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        // SAFETY: see `adopt`.
        unsafe { libc::free(self.0.as_ptr().cast()) }
    }
}

/// An array that borrows its memory for `'a`, or owns it.
#[derive(Debug)]
pub struct Array<'a> {
    data: *mut u8,
    element: Element,
    shape: Few<i64>,
    strides: Few<i64>,
    is_writable: bool,
    pub(crate) owner: Option<Arc<Allocation>>,
    life: PhantomData<&'a mut [u8]>,
}

// SAFETY: it stands for a slice of numbers. It is not `Sync`, since a call writes through a shared reference.
unsafe impl Send for Array<'_> {}

/// The strides of a row-major array, in the unit that `item` has.
pub(crate) fn dense_strides(shape: &[i64], item: i64) -> Few<i64> {
    let mut strides = Few::from_elem(item, shape.len());
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis].saturating_mul(shape[axis]);
    }
    strides
}

fn count(shape: &[i64]) -> Option<usize> {
    shape.iter().try_fold(1usize, |product, &size| product.checked_mul(size.try_into().ok()?))
}

impl<'a> Array<'a> {
    /// A read-only array of `numbers`, in row-major order.
    pub fn from_slice<T: Number>(numbers: &'a [T], shape: &[i64]) -> Result<Self> {
        Self::dense(numbers.as_ptr().cast_mut(), numbers.len(), shape, false)
    }

    /// The same, but code may write to it.
    pub fn from_mut_slice<T: Number>(numbers: &'a mut [T], shape: &[i64]) -> Result<Self> {
        Self::dense(numbers.as_mut_ptr(), numbers.len(), shape, true)
    }

    fn dense<T: Number>(data: *mut T, length: usize, shape: &[i64], is_writable: bool) -> Result<Self> {
        if count(shape) != Some(length) {
            return Err(Error::new(
                ErrorKind::InvalidArgument,
                format!("{length} numbers cannot have shape {shape:?}"),
            ));
        }
        // SAFETY: the callers borrow that many numbers for `'a`.
        Ok(unsafe { Self::from_raw(data.cast(), T::ELEMENT, shape, None, is_writable) })
    }

    /// An array whose first element is at `data`. Strides are in bytes; with none, it is in row-major order.
    ///
    /// # Safety
    /// There is a stride for each size, and every element stays readable for `'a`, and writable if it says so.
    pub unsafe fn from_raw(
        data: *mut u8,
        element: Element,
        shape: &[i64],
        strides: Option<&[i64]>,
        is_writable: bool,
    ) -> Self {
        let strides = strides.map_or_else(|| dense_strides(shape, element.size() as i64), Few::from_slice);
        Self { data, element, shape: shape.into(), strides, is_writable, owner: None, life: PhantomData }
    }

    /// The address of its first element.
    pub fn data(&self) -> *mut u8 {
        self.data
    }

    /// The type of its elements.
    pub fn element(&self) -> Element {
        self.element
    }

    /// The size of each dimension.
    pub fn shape(&self) -> &[i64] {
        &self.shape
    }

    /// The distance in bytes between neighbours in each dimension.
    pub fn strides(&self) -> &[i64] {
        &self.strides
    }

    /// Whether code may write to it.
    pub fn is_writable(&self) -> bool {
        self.is_writable
    }

    /// The array with no borrow: itself if it owns its memory, and otherwise a copy.
    pub fn into_owned(self) -> Result<Array<'static>> {
        let Self { data, element, shape, strides, is_writable, owner: owner @ Some(_), .. } = self else {
            return self.copy();
        };
        Ok(Array { data, element, shape, strides, is_writable, owner, life: PhantomData })
    }

    /// A writable copy in row-major order.
    pub fn copy(&self) -> Result<Array<'static>> {
        self.copy_aligned(64)
    }

    pub(crate) fn copy_aligned(&self, alignment: usize) -> Result<Array<'static>> {
        let size = count(&self.shape).and_then(|it| it.checked_mul(self.element.size())?.checked_add(alignment));
        // SAFETY: any size may be asked for.
        let start = size.and_then(|size| NonNull::new(unsafe { libc::malloc(size) }.cast::<u8>()));
        let start = start
            .ok_or_else(|| Error::new(ErrorKind::Limit, format!("no memory for an array of shape {:?}", self.shape)))?;
        let data = start.as_ptr().wrapping_add(start.as_ptr().align_offset(alignment));
        // SAFETY: the allocation has room for the elements after any padding, and the copy owns it.
        let mut copy = unsafe { Array::from_raw(data, self.element, &self.shape, None, true) };
        copy.owner = Some(Arc::new(Allocation(start)));
        copy.assign(self).map(|()| copy)
    }

    /// Gives each element the value of that of `source`, which has the same shape and type.
    pub fn assign(&self, source: &Array<'_>) -> Result<()> {
        if !self.is_writable || (self.element, &self.shape) != (source.element, &source.shape) {
            return Err(Error::new(ErrorKind::InvalidArgument, "the target is read-only, or of another shape or type"));
        }
        // SAFETY: both arrays have these sizes.
        unsafe {
            copy_strided(self.element.size(), &self.shape, (source.data, &source.strides), (self.data, &self.strides))
        };
        Ok(())
    }

    /// As [`Self::assign`], but nothing is written if the elements are the same already.
    pub fn update(&self, source: &Array<'_>) -> Result<()> {
        let (old, new) = (self.copy()?, source.copy()?);
        // SAFETY: a copy is this many bytes in a row.
        let bytes = |it: &Array<'_>| unsafe {
            std::slice::from_raw_parts(it.data, count(&it.shape).unwrap_or(0) * it.element.size())
        };
        if bytes(&old) == bytes(&new) { Ok(()) } else { self.assign(&new) }
    }

    /// Its elements in row-major order, if they are of type `T`.
    pub fn to_vec<T: Number + Default>(&self) -> Result<Vec<T>> {
        if self.element != T::ELEMENT {
            return Err(Error::new(
                ErrorKind::WrongKind,
                format!("the elements are {}, not {}", self.element, T::ELEMENT),
            ));
        }
        let mut numbers = vec![T::default(); count(&self.shape).unwrap_or(0)];
        Array::from_mut_slice(&mut numbers, &self.shape)?.assign(self)?;
        Ok(numbers)
    }
}

/// Copies items of `item` bytes. Each side is an address and strides in bytes.
///
/// # Safety
/// Both sides have items of this shape, and the target's are writable.
pub(crate) unsafe fn copy_strided(
    mut item: usize,
    mut shape: &[i64],
    from: (*const u8, &[i64]),
    to: (*mut u8, &[i64]),
) {
    if shape.iter().any(|&size| size <= 0) {
        return;
    }
    while let Some((&size, outer)) = shape.split_last()
        && (size == 1 || [from.1[outer.len()], to.1[outer.len()]] == [item as i64; 2])
    {
        (item, shape) = (item * size as usize, outer);
    }
    let (mut point, mut source, mut target) = (Few::from_elem(0, shape.len()), from.0, to.0);
    loop {
        // SAFETY: both addresses are of the run at `point`.
        unsafe { std::ptr::copy(source, target, item) };
        let Some(axis) = (0..shape.len()).rfind(|&axis| point[axis] + 1 < shape[axis]) else { return };
        for moved in axis..shape.len() {
            let steps = if moved == axis { 1 } else { -point[moved] };
            point[moved] += steps;
            source = source.wrapping_offset((steps * from.1[moved]) as isize);
            target = target.wrapping_offset((steps * to.1[moved]) as isize);
        }
    }
}

//! Arguments: integers, text, sequences and indices.

use ferrule_ir::Error;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::error::{Fault, Res};

/// A list that is usually short.
pub type Few<T> = SmallVec<[T; 6]>;

/// An argument of any class that is not looked at.
pub type Ignored<'a, 'py> = &'a Bound<'py, PyAny>;

/// An integer argument. One that does not fit is a `TypeError`, as upstream.
#[derive(Clone, Copy)]
pub struct Int<T>(pub T);

impl<T: TryFrom<i64>> FromPyObject<'_, '_> for Int<T> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let wanted = std::any::type_name::<T>();
        let value = crate::fast::small_integer(&object).map_or_else(|| unusual_integer(&object, wanted), Ok)?;
        T::try_from(value).map(Self).map_err(|_| out_of_range(&object, wanted))
    }
}

/// The value of anything but a plain `int` that fits.
#[cold]
fn unusual_integer(object: &Bound<'_, PyAny>, wanted: &str) -> PyResult<i64> {
    object.extract().map_err(|error: PyErr| match error.is_instance_of::<PyOverflowError>(object.py()) {
        true => out_of_range(object, wanted),
        false => error,
    })
}

#[cold]
fn out_of_range(object: &Bound<'_, PyAny>, wanted: &str) -> PyErr {
    let shown = object.str().map_or_else(|_| "the integer".to_owned(), |text| text.to_string());
    PyTypeError::new_err(format!("{shown} is out of range for {wanted}"))
}

/// The bytes of a `bytes`, or the UTF-8 of a `str`.
#[derive(Clone, Copy)]
pub struct Text<'a>(pub &'a [u8]);

impl<'a> FromPyObject<'a, '_> for Text<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            Ok(Self(object.extract::<&str>()?.as_bytes()))
        } else if object.is_instance_of::<PyBytes>() {
            Ok(Self(object.extract::<&[u8]>()?))
        } else {
            Err(Fault::expected("str or bytes", &object).into())
        }
    }
}

/// Whether `given` is `member` of an enum or, as upstream allows, that member's number.
#[inline]
pub fn is_member(given: &Bound<'_, PyAny>, member: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(given.is(member) || given.is_instance_of::<PyInt>() && given.eq(member.getattr("_value_")?)?)
}

/// Calls `visit` for each item of a sequence.
pub fn each<'py>(sequence: &Bound<'py, PyAny>, visit: &mut dyn FnMut(&Bound<'py, PyAny>) -> Res<()>) -> Res<()> {
    if let Ok(list) = sequence.cast_exact::<PyList>() {
        list.iter().try_for_each(|item| visit(&item))
    } else if let Ok(tuple) = sequence.cast_exact::<PyTuple>() {
        tuple.iter_borrowed().try_for_each(|item| visit(&item))
    } else if crate::raw::is_sequence(sequence) && !sequence.is_instance_of::<PyString>() {
        sequence.try_iter()?.try_for_each(|item| visit(&item?))
    } else {
        Err(Fault::expected("a sequence", sequence))
    }
}

/// Converts each item of a sequence.
#[inline(always)]
pub fn collect<'py, T>(
    sequence: &Bound<'py, PyAny>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> Res<T>,
) -> Res<Few<T>> {
    let mut items = Few::new();
    if let Ok(list) = sequence.cast_exact::<PyList>() {
        for item in list {
            items.push(convert(&item)?);
        }
    } else {
        each(sequence, &mut |item| convert(item).map(|item| items.push(item)))?;
    }
    Ok(items)
}

/// A sequence of integers.
#[inline(always)]
pub fn integers<T: TryFrom<i64>>(sequence: &Bound<'_, PyAny>) -> Res<Few<T>> {
    collect(sequence, |item| Ok(item.extract::<Int<T>>()?.0))
}

/// The position that `index` names among `count` things; a negative one counts from the end.
#[inline]
pub fn position(what: &str, index: isize, count: usize) -> Result<usize, Error> {
    let position = if index < 0 { count.checked_add_signed(index) } else { Some(index as usize) };
    position.filter(|&position| position < count).ok_or_else(|| Error::out_of_range(what, index, count))
}

/// As [`position`], where upstream takes no negative index.
#[inline]
pub fn forward_position(what: &str, index: isize, count: usize) -> Result<usize, Error> {
    usize::try_from(index).ok().filter(|&it| it < count).ok_or_else(|| Error::out_of_range(what, index, count))
}

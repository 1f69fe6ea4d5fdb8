//! Numbers and arrays for compiled code

use std::ffi::c_void;

use ferrule_engine::{Array, Element, Value};

use super::{List, Result, choose, constant_of, invalid};

/// The type of a number, or of an array's elements: one of `FRL_SCALAR_*`.
pub type FrlScalar = i32;
/// One byte that is 0 or 1.
pub const FRL_SCALAR_BOOL: FrlScalar = 0;
pub const FRL_SCALAR_I8: FrlScalar = 1;
pub const FRL_SCALAR_I16: FrlScalar = 2;
pub const FRL_SCALAR_I32: FrlScalar = 3;
/// Also `index`.
pub const FRL_SCALAR_I64: FrlScalar = 4;
pub const FRL_SCALAR_U8: FrlScalar = 5;
pub const FRL_SCALAR_U16: FrlScalar = 6;
pub const FRL_SCALAR_U32: FrlScalar = 7;
pub const FRL_SCALAR_U64: FrlScalar = 8;
pub const FRL_SCALAR_F16: FrlScalar = 9;
pub const FRL_SCALAR_BF16: FrlScalar = 10;
pub const FRL_SCALAR_F32: FrlScalar = 11;
pub const FRL_SCALAR_F64: FrlScalar = 12;
pub const FRL_SCALAR_COMPLEX_F32: FrlScalar = 13;
pub const FRL_SCALAR_COMPLEX_F64: FrlScalar = 14;

pub(crate) const SCALARS: [(FrlScalar, Element); 15] = [
    (FRL_SCALAR_BOOL, Element::Bool),
    (FRL_SCALAR_I8, Element::I8),
    (FRL_SCALAR_I16, Element::I16),
    (FRL_SCALAR_I32, Element::I32),
    (FRL_SCALAR_I64, Element::I64),
    (FRL_SCALAR_U8, Element::U8),
    (FRL_SCALAR_U16, Element::U16),
    (FRL_SCALAR_U32, Element::U32),
    (FRL_SCALAR_U64, Element::U64),
    (FRL_SCALAR_F16, Element::F16),
    (FRL_SCALAR_BF16, Element::BF16),
    (FRL_SCALAR_F32, Element::F32),
    (FRL_SCALAR_F64, Element::F64),
    (FRL_SCALAR_COMPLEX_F32, Element::ComplexF32),
    (FRL_SCALAR_COMPLEX_F64, Element::ComplexF64),
];

/// Which fields of a datum count: one of `FRL_DATUM_*`.
pub type FrlDatumKind = i32;
/// `integer`.
pub const FRL_DATUM_INTEGER: FrlDatumKind = 0;
/// `integer`, whose bits are those of a `uint64_t`. A result is so only if it is too large for the other.
pub const FRL_DATUM_UNSIGNED: FrlDatumKind = 1;
/// `integer`, which is 0 or 1.
pub const FRL_DATUM_BOOL: FrlDatumKind = 2;
/// `real`.
pub const FRL_DATUM_FLOAT: FrlDatumKind = 3;
/// `real` and `imaginary`.
pub const FRL_DATUM_COMPLEX: FrlDatumKind = 4;
/// `element`, `data`, `shape`, `strides` and `is_writable`.
pub const FRL_DATUM_ARRAY: FrlDatumKind = 5;

/// An argument or a result of compiled code.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlDatum {
    pub kind: FrlDatumKind,
    pub element: FrlScalar,
    pub integer: i64,
    pub real: f64,
    pub imaginary: f64,
    /// The first element.
    pub data: *mut c_void,
    pub shape: List<i64>,
    /// In bytes. An argument in row-major order may leave them out.
    pub strides: List<i64>,
    pub is_writable: bool,
}

impl FrlDatum {
    /// It borrows C's memory for as long as C says.
    pub(crate) fn value(self) -> Result<Value<'static>> {
        Ok(match self.kind {
            FRL_DATUM_INTEGER => Value::Integer(self.integer.into()),
            FRL_DATUM_UNSIGNED => Value::Integer((self.integer as u64).into()),
            FRL_DATUM_BOOL => Value::Bool(self.integer != 0),
            FRL_DATUM_FLOAT => Value::Float(self.real),
            FRL_DATUM_COMPLEX => Value::Complex(self.real, self.imaginary),
            FRL_DATUM_ARRAY => Value::Array(self.array()?),
            other => return Err(invalid(format!("{other} is not a valid kind of datum"))),
        })
    }

    fn array(self) -> Result<Array<'static>> {
        let element = choose(&SCALARS, self.element, "type of element")?;
        let (shape, strides) = (self.shape.get()?, Some(self.strides.get()?).filter(|it| !it.is_empty()));
        if strides.is_some_and(|it| it.len() != shape.len()) || shape.iter().any(|&size| size < 0) {
            return Err(invalid("an array needs sizes that are not negative, and a stride for each or for none"));
        }
        if self.data.is_null() && !shape.contains(&0) {
            return Err(invalid("the data of the array is null"));
        }
        // SAFETY: C answers for the elements being there.
        Ok(unsafe { Array::from_raw(self.data.cast(), element, shape, strides, self.is_writable) })
    }
}

impl From<&Value<'_>> for FrlDatum {
    fn from(value: &Value<'_>) -> Self {
        let (data, shape, strides) = (std::ptr::null_mut(), List::default(), List::default());
        let zero = Self {
            kind: FRL_DATUM_INTEGER,
            element: 0,
            integer: 0,
            real: 0.0,
            imaginary: 0.0,
            data,
            shape,
            strides,
            is_writable: false,
        };
        match *value {
            Value::Bool(truth) => Self { kind: FRL_DATUM_BOOL, integer: truth.into(), ..zero },
            Value::Integer(large) if large > i64::MAX.into() => {
                Self { kind: FRL_DATUM_UNSIGNED, integer: large as i64, ..zero }
            }
            Value::Integer(integer) => Self { integer: integer as i64, ..zero },
            Value::Float(real) => Self { kind: FRL_DATUM_FLOAT, real, ..zero },
            Value::Complex(real, imaginary) => Self { kind: FRL_DATUM_COMPLEX, real, imaginary, ..zero },
            Value::Array(ref array) => Self {
                kind: FRL_DATUM_ARRAY,
                element: constant_of(&SCALARS, array.element()),
                data: array.data().cast(),
                shape: array.shape().into(),
                strides: array.strides().into(),
                is_writable: array.is_writable(),
                ..zero
            },
        }
    }
}

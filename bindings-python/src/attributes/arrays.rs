//! Between the raw bytes of dense data and Python's numbers and arrays.

use std::ffi::CStr;

use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{self as model, FloatKind, Signedness, Type, TypeData};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyComplex;

use super::AttributeObject;
use crate::Object;
use crate::args::{Few, integers};
use crate::buffer::{Imported, RawData};
use crate::context::add_pressure;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::python::imported;
use crate::scope::Cx;

fn float_of(ty: model::FloatType<'_>, bytes: &[u8]) -> f64 {
    ApFloat::from_bits(ty.format(), ApInt::from_le_bytes(ty.width(), bytes)).to_f64()
}

/// The number of type `ty` that `bytes` hold. An `i1` is 0 or 1.
pub fn number(py: Python<'_>, ty: Type<'_>, bytes: &[u8]) -> Res<Object> {
    if let Some(integer) = ty.dyn_cast::<model::IntegerLikeType>() {
        let bits = ApInt::from_le_bytes(integer.width(), bytes);
        let is_signed = integer.signedness() != Signedness::Unsigned && !ty.is_signless_integer(1);
        return Ok(match bits.to_i64().filter(|&small| is_signed || small >= 0) {
            Some(small) => small.into_py_any(py),
            None => bits.to_bigint(is_signed).into_py_any(py),
        }?);
    }
    let Some(complex) = ty.dyn_cast::<model::ComplexType>() else {
        return Ok(float_of(ty.cast()?, bytes).into_py_any(py)?);
    };
    let (part, (real, imaginary)) = (complex.element_type(), bytes.split_at(bytes.len() / 2));
    Ok(match part.dyn_cast() {
        Some(float) => PyComplex::from_doubles(py, float_of(float, real), float_of(float, imaginary)).into_py_any(py),
        None => (number(py, part, real)?, number(py, part, imaginary)?).into_py_any(py),
    }?)
}

/// The `struct` format of an element type, if it has one.
pub fn format_of(element: Type<'_>) -> Option<&'static CStr> {
    let float = |ty: Type<'_>| ty.dyn_cast::<model::FloatType>()?.builtin_kind();
    Some(match *element.data() {
        TypeData::Index => c"q",
        TypeData::Integer { width: 1, signedness: Signedness::Signless } => c"?",
        TypeData::Integer { width, signedness } => {
            let formats =
                if signedness == Signedness::Unsigned { [c"B", c"H", c"I", c"Q"] } else { [c"b", c"h", c"i", c"q"] };
            formats[[8, 16, 32, 64].iter().position(|&it| it == width)?]
        }
        TypeData::Float(FloatKind::F16) => c"e",
        TypeData::Float(FloatKind::F32) => c"f",
        TypeData::Float(FloatKind::F64) => c"d",
        TypeData::Complex(part) if float(part) == Some(FloatKind::F32) => c"Zf",
        TypeData::Complex(part) if float(part) == Some(FloatKind::F64) => c"Zd",
        _ => return None,
    })
}

/// The bytes that one number of this type takes in dense data.
#[pyfunction]
pub fn _element_size(element: crate::types::TypeArg) -> Res<usize> {
    Ok(model::element_size(element.value)?)
}

/// The element type for a little-endian `struct` format, as text.
#[pyfunction]
#[pyo3(name = "_element_of_format")]
pub fn element_of(format: &str, item_size: usize) -> Option<&'static str> {
    let code = format.trim_start_matches(['@', '=', '<']).as_bytes();
    let by_size = |names: [&'static str; 4]| Some(names[[1, 2, 4, 8].iter().position(|&it| it == item_size)?]);
    match code {
        b"b" | b"h" | b"i" | b"l" | b"q" | b"n" => by_size(["si8", "si16", "si32", "si64"]),
        b"B" | b"H" | b"I" | b"L" | b"Q" | b"N" => by_size(["ui8", "ui16", "ui32", "ui64"]),
        b"?" => Some("i1"),
        b"e" => Some("f16"),
        b"f" => Some("f32"),
        b"d" => Some("f64"),
        b"Zf" => Some("complex<f32>"),
        b"Zd" => Some("complex<f64>"),
        _ => None,
    }
}

/// A Python array or buffer, in row-major order. It is copied only if it is not laid out so.
pub struct HostArray {
    pub data: Imported,
    /// The type of its elements, as text, if MLIR has one for them.
    element: Option<String>,
    pub item_size: usize,
    shape: Few<i64>,
}

impl HostArray {
    pub fn new(array: &Bound<'_, PyAny>) -> Res<Self> {
        Self::read(array, false)
    }

    /// As [`Self::new`], but of an array that is one item broadcast, `data` is that item.
    pub fn compact(array: &Bound<'_, PyAny>) -> Res<Self> {
        Self::read(array, true)
    }

    fn read(array: &Bound<'_, PyAny>, is_compact: bool) -> Res<Self> {
        if let Ok(data) = Imported::new(array)
            && let (layout, item_size) = (data.layout(), data.layout().item_size())
            && let Some(element) = element_of(&layout.format().to_string_lossy(), item_size)
        {
            let shape = layout.shape().iter().map(|&size| size as i64).collect();
            return Ok(Self { element: Some(element.to_owned()), item_size, shape, data });
        }
        let flattened = imported!(array.py(), "ferrule.ir._arrays", "flatten")?.invoke((array, is_compact))?;
        let (data, element, item_size, shape): (Bound<'_, PyAny>, _, _, Bound<'_, PyAny>) = flattened.extract()?;
        Ok(Self { data: Imported::new(&data)?, element, item_size, shape: integers(&shape)? })
    }

    /// Its bytes as the elements of `ty`. `source` is what it was made from.
    pub fn into_elements<'a>(self, source: &Bound<'_, PyAny>, ty: Type<'a>) -> Res<model::DenseElementsAttr<'a>> {
        let (shaped, bytes) = (ty.cast::<model::ShapedType>()?, self.data.as_ref());
        let count = shaped.element_count().unwrap_or(0);
        let own_count = self.shape.iter().fold(1u64, |count, &size| count.saturating_mul(size as u64));
        let is_broadcast = own_count > 1 && bytes.len() == self.item_size;
        if is_broadcast && (count, model::element_size(shaped.element_type())?) != (own_count, self.item_size) {
            return Self::new(source)?.into_elements(source, ty);
        }
        add_pressure(bytes.len());
        let has_bits = shaped.element_type().dyn_cast().map(model::IntegerLikeType::width) == Some(1);
        let may_be_packed = has_bits && count > 1 && own_count != count && self.element.as_deref() != Some("i1");
        if may_be_packed && count <= 8 && bytes == [1] {
            return Err(Fault::value(format!(
                "one byte of 1 for '{ty}' may be packed bits or a splat: pass an array of bool, or use get_splat"
            )));
        }
        let read =
            if may_be_packed { model::DenseElementsAttr::from_stored } else { model::DenseElementsAttr::from_bytes };
        Ok(read(ty, bytes)?)
    }

    /// The type of the attribute for it. `given` is an element type or a whole shaped type.
    pub fn shaped_type<'a>(
        &self,
        cx: Cx<'a>,
        signless: bool,
        given: Option<Type<'a>>,
        shape: Option<&[i64]>,
    ) -> Res<Type<'a>> {
        let element = match (given, &self.element) {
            (Some(ty), _) if ty.isa::<model::ShapedType>() && shape.is_some() => {
                return Err(Fault::value("'shape' cannot be given with a shaped 'type'"));
            }
            (Some(ty), _) if ty.isa::<model::ShapedType>() => return Ok(ty),
            (Some(ty), _) if shape.is_none() && model::element_size(ty)? != self.item_size => {
                return Err(Fault::value(format!("the array's items have {} bytes, unlike '{ty}'", self.item_size)));
            }
            (Some(ty), _) => ty,
            (None, Some(text)) => {
                Type::parse(cx.core(), if signless { text.trim_start_matches(['s', 'u']) } else { text })?
            }
            (None, None) => return Err(Fault::value("MLIR has no type for the array's items: pass 'type='")),
        };
        Ok(model::RankedTensorType::new(shape.unwrap_or(&self.shape), element, None)?.into())
    }
}

/// `__array__` of a dense attribute.
pub fn to_numpy(
    owner: &Bound<'_, AttributeObject>,
    blob: Option<bytes::Bytes>,
    dtype: Option<Object>,
    copy: Option<bool>,
) -> Res<Object> {
    let raw = RawData { owner: owner.clone().unbind(), blob };
    Ok(imported!(owner.py(), "ferrule.ir._arrays", "to_numpy")?.invoke((owner, raw, dtype, copy))?.unbind())
}

//! Dense arrays: `array<i32: 1, 2, 3>`.

use ferrule_ir::{self as model, Attribute, Context, FloatKind, Type, TypeData};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::{AttributeObject, arrays};
use crate::args::{Int, each, position};
use crate::error::{Fault, Res};
use crate::interned::{boolean, subclasses};
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::types::TypeArg;
use crate::{Object, add_classes};

fn item(py: Python<'_>, array: model::DenseArrayAttr<'_>, index: usize) -> Res<Object> {
    let (element, size) = (array.element_type(), model::element_size(array.element_type())?);
    let bytes = &array.bytes()[index * size..][..size];
    if element.is_signless_integer(1) { Ok(boolean(py, bytes[0] != 0)) } else { arrays::number(py, element, bytes) }
}

/// Appends the bytes of `value` as an `element`.
fn encode(element: Type<'_>, value: &Bound<'_, PyAny>, bytes: &mut Vec<u8>) -> Res<()> {
    match *element.data() {
        _ if element.is_signless_integer(1) => bytes.push(value.is_truthy()?.into()),
        _ if element.is_signless_integer(8) => bytes.extend(value.extract::<Int<i8>>()?.0.to_le_bytes()),
        _ if element.is_signless_integer(16) => bytes.extend(value.extract::<Int<i16>>()?.0.to_le_bytes()),
        _ if element.is_signless_integer(32) => bytes.extend(value.extract::<Int<i32>>()?.0.to_le_bytes()),
        _ if element.is_signless_integer(64) => bytes.extend(value.extract::<Int<i64>>()?.0.to_le_bytes()),
        TypeData::Float(FloatKind::F32) => bytes.extend(value.extract::<f32>()?.to_le_bytes()),
        TypeData::Float(FloatKind::F64) => bytes.extend(value.extract::<f64>()?.to_le_bytes()),
        _ => {
            let number: Attribute<'_> = if element.isa::<model::FloatType>() {
                model::FloatAttr::from_f64(element, value.extract()?)?.into()
            } else {
                model::IntegerAttr::from_bigint(element, &value.extract()?)?.into()
            };
            bytes.extend(model::DenseArrayAttr::from_attributes(element, &[number])?.bytes());
        }
    }
    Ok(())
}

/// The array of the items in `start` and then of `values`.
fn extended<'a>(cx: Cx<'a>, element: Type<'a>, start: &[u8], values: &Bound<'_, PyAny>) -> Res<Object> {
    let mut bytes = start.to_vec();
    each(values, &mut |value| encode(element, value, &mut bytes))?;
    select(cx, model::DenseArrayAttr::from_bytes(element, &bytes)?.into())
}

subclasses! {
    AttributeObject holds Attribute, cast from cast_from_attr;

    /// A list of numbers of one type: `array<i32: 1, 2>`. The usual types have subclasses.
    class DenseArrayAttr(AttributeObject, sequence) views DenseArrayAttr by |it| it.dyn_cast();
    {
        /// The array of `values`, each as an `element_type`.
        #[staticmethod]
        fn get_typed(element_type: TypeArg, values: &Bound<'_, PyAny>) -> Res<Object> {
            extended(element_type.cx, element_type.value, &[], values)
        }

        /// The type of each item.
        #[getter]
        fn element_type(this: &Bound<'_, Self>) -> Res<Object> {
            let array = Self::view(this)?;
            array.cx.wrap(array.element_type())
        }

        fn __len__(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(Self::view(this)?.len())
        }

        fn __getitem__(this: &Bound<'_, Self>, index: isize) -> Res<Object> {
            let array = Self::view(this)?;
            item(this.py(), array.value, position("item", index, array.len())?)
        }

        fn __iter__(this: &Bound<'_, Self>) -> Res<Object> {
            let array = Self::view(this)?;
            let items = (0..array.len()).map(|index| item(this.py(), array.value, index)).collect::<Res<Vec<_>>>()?;
            Ok(PyList::new(this.py(), items)?.try_iter()?.into_any().unbind())
        }

        fn __add__(this: &Bound<'_, Self>, more: &Bound<'_, PyAny>) -> Res<Object> {
            let array = Self::view(this)?;
            extended(array.cx, array.element_type(), array.bytes(), more)
        }

        /// The items as a NumPy array.
        #[pyo3(signature = (dtype=None, copy=None))]
        fn __array__(this: &Bound<'_, Self>, dtype: Option<Object>, copy: Option<bool>) -> Res<Object> {
            arrays::to_numpy(this.as_super(), None, dtype, copy)
        }
    }
}

fn integer(context: &Context, width: u32) -> Option<Type<'_>> {
    Some(model::IntegerType::signless(context, width).ok()?.into())
}

fn float(context: &Context, kind: FloatKind) -> Option<Type<'_>> {
    Some(model::FloatType::new(context, kind).into())
}

macro_rules! typed_arrays {
    ($($class:ident $element:ident($argument:expr) $doc:literal;)*) => {
        subclasses! {
            AttributeObject holds Attribute, cast from cast_from_attr;
            $(
                #[doc = $doc]
                class $class(DenseArrayAttr) views DenseArrayAttr by |it| {
                    DenseArrayAttr::narrow(it).filter(|it| Some(it.element_type()) == $element(it.context(), $argument))
                };
                {
                    /// The array of `values`.
                    #[staticmethod]
                    #[pyo3(signature = (values, context=None))]
                    fn get(values: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
                        in_context(values.py(), context, |cx| {
                            let element = $element(cx.core(), $argument).ok_or_else(|| Fault::value("no such type"))?;
                            extended(cx, element, &[], values)
                        })
                    }
                }
            )*
        }

        /// `array` as the class for its element type.
        pub(super) fn select<'a>(cx: Cx<'a>, array: Attribute<'a>) -> Res<Object> {
            $(if $class::narrow(array).is_some() {
                return $class::make(cx, array);
            })*
            DenseArrayAttr::make(cx, array)
        }

        pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            add_classes!(module, DenseArrayAttr, $($class),*);
            Ok(())
        }
    };
}

typed_arrays! {
    DenseI64ArrayAttr integer(64) "`array<i64: 1, 2>`.";
    DenseI32ArrayAttr integer(32) "`array<i32: 1, 2>`.";
    DenseI16ArrayAttr integer(16) "`array<i16: 1, 2>`.";
    DenseI8ArrayAttr integer(8) "`array<i8: 1, 2>`.";
    DenseBoolArrayAttr integer(1) "`array<i1: true, false>`.";
    DenseF32ArrayAttr float(FloatKind::F32) "`array<f32: 1.0, 2.0>`.";
    DenseF64ArrayAttr float(FloatKind::F64) "`array<f64: 1.0, 2.0>`.";
}

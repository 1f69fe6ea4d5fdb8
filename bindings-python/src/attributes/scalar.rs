//! Attributes that hold one number, string, type or symbol.

use ferrule_ir::{self as model, FloatKind};
use num_bigint::BigInt;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::AttributeObject;
use crate::args::{Text, collect};
use crate::error::{Fault, Res};
use crate::interned::subclasses;
use crate::location::LocationArg;
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::types::{TypeArg, TypeObject};
use crate::{Object, fast};

/// A string of the IR as a `str`.
pub(crate) fn text_of(string: model::StringAttr<'_>) -> Res<&str> {
    string.to_str().map_err(|error| Fault::runtime(error.to_string()))
}

fn builtin_float(py: Python<'_>, kind: FloatKind, value: f64, context: ContextArg) -> Res<Object> {
    in_context(py, context, |cx| {
        FloatAttr::make(cx, model::FloatAttr::from_f64(model::FloatType::new(cx.core(), kind).into(), value)?.into())
    })
}

subclasses! {
    AttributeObject holds Attribute, cast from cast_from_attr;

    /// `unit`, whose presence is all that it says.
    class UnitAttr(AttributeObject) views UnitAttr by |it| it.dyn_cast(), kind UNIT_ATTR as attr_name;
    {
        /// The attribute.
        #[staticmethod]
        #[pyo3(signature = (context=None))]
        fn get(py: Python<'_>, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| Self::make(cx, model::UnitAttr::new(cx.core()).into()))
        }
    }

    /// An integer of any width: `42 : i32`.
    class IntegerAttr(AttributeObject) views IntegerAttr by |it| it.dyn_cast(), kind INTEGER_ATTR as attr_name;
    {
        /// `value` as an integer-like type. It must fit; a signless type takes the signed and the unsigned range.
        #[staticmethod]
        fn get(r#type: TypeArg, value: &Bound<'_, PyAny>) -> Res<Object> {
            let attribute = match value.extract::<i64>() {
                Ok(small) => model::IntegerAttr::new(r#type.value, small),
                Err(_) => model::IntegerAttr::from_bigint(r#type.value, &value.extract::<BigInt>()?),
            };
            Self::make(r#type.cx, attribute?.into())
        }

        /// Its value. Only an unsigned type is read as unsigned.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            let (py, attribute) = (this.py(), Self::view(this)?);
            Ok(attribute.to_i64().map_or_else(|| attribute.to_bigint().into_py_any(py), |it| it.into_py_any(py))?)
        }

        fn __int__(this: &Bound<'_, Self>) -> Res<Object> {
            Self::value(this)
        }

        fn __index__(this: &Bound<'_, Self>) -> Res<Object> {
            Self::value(this)
        }
    }

    /// `true` or `false`.
    class BoolAttr(AttributeObject) views BoolAttr by |it| it.dyn_cast();
    {
        /// The attribute for `value`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get(py: Python<'_>, value: bool, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| Self::make(cx, model::BoolAttr::new(cx.core(), value).into()))
        }

        /// Its value.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.value())
        }

        fn __bool__(this: &Bound<'_, Self>) -> Res<bool> {
            Self::value(this)
        }
    }

    /// A float of any format: `1.5 : f32`.
    class FloatAttr(AttributeObject) views FloatAttr by |it| it.dyn_cast(), kind FLOAT_ATTR as attr_name;
    {
        /// The value of a float-like type that is nearest to `value`.
        #[staticmethod]
        #[pyo3(signature = (r#type, value, loc=None))]
        fn get(r#type: TypeArg, value: f64, loc: Option<LocationArg>) -> Res<Object> {
            let attribute = model::FloatAttr::from_f64(r#type.value, value).map_err(|error| {
                r#type.cx.report("Invalid attribute", if let Some(loc) = loc { error.or_at(loc.value) } else { error })
            });
            Self::make(r#type.cx, attribute?.into())
        }

        /// As `get`. It checks too: no invalid attribute can be made.
        #[staticmethod]
        #[pyo3(signature = (r#type, value, context=None))]
        fn get_unchecked(r#type: TypeArg, value: f64, context: ContextArg) -> Res<Object> {
            context.map_or(Ok(()), |context| Cx(context).check_same(r#type.cx, "type"))?;
            Self::get(r#type, value, None)
        }

        /// `value : f32`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get_f32(py: Python<'_>, value: f64, context: ContextArg) -> Res<Object> {
            builtin_float(py, FloatKind::F32, value, context)
        }

        /// `value : f64`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get_f64(py: Python<'_>, value: f64, context: ContextArg) -> Res<Object> {
            builtin_float(py, FloatKind::F64, value, context)
        }

        /// The nearest Python float. `str` shows every bit of a wider format.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<f64> {
            Ok(Self::view(this)?.value().to_f64())
        }

        fn __float__(this: &Bound<'_, Self>) -> Res<f64> {
            Self::value(this)
        }
    }

    /// A string of bytes, usually UTF-8.
    class StringAttr(AttributeObject) views StringAttr by |it| it.dyn_cast(), kind STRING_ATTR as attr_name;
    {
        /// The attribute for a `str` or `bytes`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get(py: Python<'_>, value: Text, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| Self::make(cx, model::StringAttr::try_new(cx.core(), value.0)?.into()))
        }

        /// `"value" : type`.
        #[staticmethod]
        fn get_typed(r#type: TypeArg, value: Text) -> Res<Object> {
            Self::make(r#type.cx, model::StringAttr::with_type(value.0, r#type.value)?.into())
        }

        /// Its text, which must be UTF-8.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            Ok(text_of(Self::view(this)?.value)?.into_py_any(this.py())?)
        }

        /// Its bytes.
        #[getter]
        fn value_bytes<'py>(this: &Bound<'py, Self>) -> Res<Bound<'py, PyBytes>> {
            Ok(crate::python::large_bytes(this.py(), Self::view(this)?.bytes())?)
        }
    }

    /// A type as an attribute.
    class TypeAttr(AttributeObject) views TypeAttr by |it| it.dyn_cast(), kind TYPE_ATTR as attr_name;
    {
        /// The attribute for a type.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get(value: TypeArg, context: ContextArg) -> Res<Object> {
            context.map_or(Ok(()), |context| Cx(context).check_same(value.cx, "type"))?;
            Self::make(value.cx, model::TypeAttr::new(value.value)?.into())
        }

        /// The type.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            let attribute = Self::view(this)?;
            attribute.cx.wrap(attribute.value())
        }
    }

    /// A reference to a symbol: `@outer::@inner`.
    class SymbolRefAttr(AttributeObject) views SymbolRefAttr by |it| it.dyn_cast(), kind SYMBOL_REF_ATTR as attr_name;
    {
        /// The reference through these names, outermost first.
        #[staticmethod]
        #[pyo3(signature = (symbols, context=None))]
        fn get(symbols: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(symbols.py(), context, |cx| {
                let names = collect(symbols, |name| Ok(model::StringAttr::new(cx.core(), name.extract::<Text>()?.0)))?;
                let (&root, nested) = names.split_first().ok_or_else(|| Fault::runtime("a reference needs a name"))?;
                Self::make(cx, model::SymbolRefAttr::new(root, nested)?.into())
            })
        }

        /// The names, outermost first.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            let reference = Self::view(this)?;
            let names = [reference.root()].into_iter().chain(reference.nested().iter().copied()).map(text_of);
            Ok(names.collect::<Res<Vec<_>>>()?.into_py_any(this.py())?)
        }
    }

    /// A reference to a symbol by one name: `@name`.
    class FlatSymbolRefAttr(AttributeObject) views SymbolRefAttr
    by |it| it.dyn_cast::<model::SymbolRefAttr>().filter(|it| it.is_flat());
    {
        /// The name of the kind.
        #[classattr]
        fn attr_name() -> &'static str {
            model::TypeId::SYMBOL_REF_ATTR.name()
        }

        /// The reference to `value`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get(py: Python<'_>, value: Text, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| Self::make(cx, model::SymbolRefAttr::flat(cx.core(), value.0).into()))
        }

        /// The name.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            Ok(text_of(Self::view(this)?.root())?.into_py_any(this.py())?)
        }
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::recycle_flat::<IntegerAttr, AttributeObject>(py);
    fast::recycle_flat::<FloatAttr, AttributeObject>(py);
    fast::fast_getters!(py, IntegerAttr {
        c"value": IntegerAttr::value,
    });
    fast::fast_function!(py, IntegerAttr, get, |py, r#type, value| {
        let (ty, value) = (r#type?.cast::<TypeObject>().ok()?.get().get(py).ok()?, fast::small_integer(value?)?);
        let attribute = model::IntegerAttr::new(ty.value, value).ok()?;
        Some(IntegerAttr::make(ty.cx, attribute.into()))
    });

    Ok(())
}

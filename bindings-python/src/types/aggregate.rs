//! Function and tuple types, and the types of dialects, loaded or not.

use ferrule_ir as model;
use pyo3::prelude::*;

use super::TypeObject;
use crate::Object;
use crate::args::{Text, forward_position};
use crate::attributes::defining_dialect;
use crate::casting::KindObject;
use crate::error::Res;
use crate::interned::subclasses;
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};

subclasses! {
    TypeObject holds Type, cast from cast_from_type;

    /// `(i32, f32) -> i1`.
    class FunctionType(TypeObject) views FunctionType by |it| it.dyn_cast(), kind FUNCTION_TYPE as type_name;
    {
        /// The type of functions from `inputs` to `results`.
        #[staticmethod]
        #[pyo3(signature = (inputs, results, context=None))]
        fn get(inputs: &Bound<'_, PyAny>, results: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(inputs.py(), context, |cx| {
                cx.built_type(model::FunctionType::new(cx.core(), &cx.take_all(inputs)?, &cx.take_all(results)?)?)
            })
        }

        /// The argument types.
        #[getter]
        fn inputs(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.list(ty.inputs().iter().copied())
        }

        /// The result types.
        #[getter]
        fn results(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.list(ty.results().iter().copied())
        }
    }

    /// `tuple<i32, f32>`.
    class TupleType(TypeObject) views TupleType by |it| it.dyn_cast(), kind TUPLE_TYPE as type_name;
    {
        /// The tuple of `elements`.
        #[staticmethod]
        #[pyo3(signature = (elements, context=None))]
        fn get_tuple(elements: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(elements.py(), context, |cx| {
                cx.built_type(model::TupleType::new(cx.core(), &cx.take_all(elements)?)?)
            })
        }

        /// The member at `pos`.
        #[pyo3(name = "get_type")]
        fn member(this: &Bound<'_, Self>, pos: isize) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.types()[forward_position("member", pos, ty.types().len())?])
        }

        /// The number of members.
        #[getter]
        fn num_types(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(Self::view(this)?.types().len())
        }
    }

    /// A type of a dialect that is not loaded, kept as it was written.
    class OpaqueType(TypeObject) views OpaqueType by |it| it.dyn_cast(), kind OPAQUE_TYPE as type_name;
    {
        /// `!dialect_namespace<buffer>`.
        #[staticmethod]
        #[pyo3(signature = (dialect_namespace, buffer, context=None))]
        fn get(py: Python<'_>, dialect_namespace: &str, buffer: Text, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| cx.built_type(model::OpaqueType::new(cx.core(), dialect_namespace, buffer.0)?))
        }

        /// The name of its dialect.
        #[getter]
        fn dialect_namespace(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.text().dialect)
        }

        /// The text after the dialect's name.
        #[getter]
        fn data(this: &Bound<'_, Self>) -> Res<String> {
            Ok(String::from_utf8_lossy(Self::view(this)?.text().body).into_owned())
        }
    }

    /// A type of a loaded dialect, with its parameters.
    class DynamicType(TypeObject) views Type by |it| it.definition().map(|_| it);
    {
        /// The type `!dialect.name` with these parameters.
        #[staticmethod]
        #[pyo3(signature = (full_type_name, attributes, context=None))]
        fn get(full_type_name: &str, attributes: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(attributes.py(), context, |cx| {
                let kind = defining_dialect(cx, full_type_name)?.type_definition(full_type_name)?;
                let _busy = cx.busy();
                let ty = kind.new_type(&cx.take_all(attributes)?).map_err(|error| cx.report("Invalid type", error))?;
                Self::make(cx, ty)
            })
        }

        /// The kind of the types `!dialect.name`.
        #[staticmethod]
        #[pyo3(signature = (full_type_name, context=None))]
        fn lookup_typeid(py: Python<'_>, full_type_name: &str, context: ContextArg) -> Res<KindObject> {
            in_context(py, context, |cx| {
                Ok(KindObject(defining_dialect(cx, full_type_name)?.type_definition(full_type_name)?.type_id()))
            })
        }

        /// Its parameters.
        #[getter]
        fn params(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.list(ty.parameters().iter().copied())
        }

        /// Its full name: `dialect.name`.
        #[getter]
        fn type_name(this: &Bound<'_, Self>) -> Res<&'static str> {
            Ok(Self::view(this)?.type_id().name())
        }
    }
}

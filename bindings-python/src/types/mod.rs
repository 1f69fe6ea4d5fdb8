//! Types.

mod aggregate;
mod scalar;
mod shaped;

use ferrule_ir::{self as model, Type, TypeId};
use pyo3::prelude::*;

pub use aggregate::*;
pub use scalar::*;
pub use shaped::*;

use crate::casting::{KindObject, MakeType, is_user_kind};
use crate::error::{Fault, Res};
use crate::interned::{class_repr, root_class};
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::{Object, add_classes};

/// A type as an argument.
pub type TypeArg<'a> = Of<'a, Type<'a>>;

root_class! {
    /// A type. Types are interned in their context, and arrive as their most specific class.
    class TypeObject("Type") holds Type in TypeHandle by model::Result::<_>::Ok,
    cast from cast_from_type;

    /// Reads a type, such as `tensor<4xf32>`. Raises `MLIRError` if the text is not one.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None))]
    fn parse(py: Python<'_>, asm: &str, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| {
            cx.wrap(Type::parse(cx.core(), asm).map_err(|error| cx.report("Unable to parse type", error))?)
        })
    }

    /// Its kind.
    #[getter]
    fn typeid(&self, py: Python<'_>) -> Res<KindObject> {
        Ok(KindObject(self.get(py)?.type_id()))
    }

    /// The same type as its most specific class.
    fn maybe_downcast(&self, py: Python<'_>) -> Res<Object> {
        let ty = self.get(py)?;
        ty.cx.wrap(ty.value)
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        Ok(self.get(py)?.to_text()?)
    }

    fn __repr__(this: &Bound<'_, Self>) -> Res<String> {
        class_repr(this, &Self::view(this)?.to_text()?)
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        Ok(model::text::highlight_html(&self.get(py)?.to_text()?))
    }
}

/// The compiled class of a builtin kind or interface.
pub(crate) fn class_of_kind(kind: TypeId) -> Option<MakeType> {
    Some(match kind {
        TypeId::INTEGER_TYPE => IntegerType::make,
        TypeId::INDEX_TYPE => IndexType::make,
        TypeId::FLOAT_LIKE => FloatType::make,
        TypeId::COMPLEX_TYPE => ComplexType::make,
        TypeId::NONE_TYPE => NoneType::make,
        TypeId::FUNCTION_TYPE => FunctionType::make,
        TypeId::TUPLE_TYPE => TupleType::make,
        TypeId::OPAQUE_TYPE => OpaqueType::make,
        TypeId::SHAPED_LIKE => ShapedType::make,
        TypeId::VECTOR_TYPE => VectorType::make,
        TypeId::RANKED_TENSOR_TYPE => RankedTensorType::make,
        TypeId::UNRANKED_TENSOR_TYPE => UnrankedTensorType::make,
        TypeId::MEMREF_TYPE => MemRefType::make,
        TypeId::UNRANKED_MEMREF_TYPE => UnrankedMemRefType::make,
        _ => return scalar::float_class(kind),
    })
}

/// `ty` as its nearest compiled class, whatever casters there are.
pub(crate) fn wrap_uncast<'a>(cx: Cx<'a>, ty: Type<'a>) -> Res<Object> {
    let mut kinds = [ty.type_id(), TypeId::FLOAT_LIKE, TypeId::SHAPED_LIKE].into_iter().filter(|&it| ty.is_kind(it));
    match kinds.find_map(class_of_kind) {
        Some(make) => make(cx, ty),
        None if is_user_kind(ty.definition()) => DynamicType::make(cx, ty),
        None => TypeObject::plain(cx, ty),
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, TypeObject, IntegerType, IndexType, FloatType, ComplexType, NoneType);
    add_classes!(module, FunctionType, TupleType, OpaqueType, DynamicType, ShapedType, VectorType);
    add_classes!(module, RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType);
    scalar::add_shortcuts(module.py())?;
    shaped::add_shortcuts(module.py())?;
    scalar::register_floats(module)?;
    crate::fast::hasten_lookup::<TypeObject>(module)
}

//! Vectors, tensors and memrefs.

use ferrule_ir::{self as model, DYNAMIC, Type};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::{TypeArg, TypeObject};
use crate::Object;
use crate::args::{Few, Int, collect, forward_position, integers};
use crate::attributes::AttributeArg;
use crate::error::{Fault, Res};
use crate::interned::subclasses;
use crate::location::LocationArg;
use crate::scope::{Cx, Of};
use crate::stack::ContextArg;

type Sequence<'a, 'py> = &'a Bound<'py, PyAny>;

/// The wrapper of a type that was asked for, or the `MLIRError` that says why there is none.
#[inline]
fn checked<'a>(cx: Cx<'a>, ty: model::Result<impl Into<Type<'a>>>, loc: Option<LocationArg>) -> Res<Object> {
    let placed = |error: model::Error| if let Some(loc) = loc { error.or_at(loc.value) } else { error };
    cx.built_type(ty.map_err(|error| cx.report("Invalid type", placed(error)))?)
}

fn check_context(element: TypeArg, context: ContextArg) -> Res<()> {
    context.map_or(Ok(()), |context| Cx(context).check_same(element.cx, "element type"))
}

fn scalable_flags(rank: usize, scalable: Option<Sequence>, dimensions: Option<Sequence>) -> Res<Few<bool>> {
    let mut flags = Few::from_elem(false, rank);
    match (scalable, dimensions) {
        (Some(_), Some(_)) => return Err(Fault::value("'scalable' and 'scalable_dims' cannot both be given")),
        (Some(scalable), None) => flags = collect(scalable, |flag| Ok(flag.extract()?))?,
        (None, Some(dimensions)) => {
            for dimension in integers::<i64>(dimensions)? {
                let outside = || Fault::value(format!("scalable dimension {dimension} is not among {rank}"));
                *usize::try_from(dimension).ok().and_then(|it| flags.get_mut(it)).ok_or_else(outside)? = true;
            }
        }
        (None, None) => {}
    }
    if flags.len() == rank { Ok(flags) } else { Err(Fault::value("'scalable' must have one flag for each dimension")) }
}

impl ShapedType {
    fn size_of(this: &Bound<'_, Self>, dim: isize) -> Res<i64> {
        let shape = Self::view(this)?.ranked_shape()?;
        Ok(shape[forward_position("dimension", dim, shape.len())?])
    }
}

subclasses! {
    TypeObject holds Type, cast from cast_from_type;

    /// Any type with elements and a shape: a vector, a tensor, a memref or a dialect's own.
    class ShapedType(TypeObject) views ShapedType by |it| it.dyn_cast();
    {
        /// The type of each element.
        #[getter]
        fn element_type(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.element_type())
        }

        /// Whether the number of dimensions is known.
        #[getter]
        fn has_rank(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.shape().is_some())
        }

        /// The number of dimensions.
        #[getter]
        #[inline]
        fn rank(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(Self::view(this)?.ranked_shape()?.len())
        }

        /// The size of each dimension. One that is not known is `get_dynamic_size()`.
        #[getter]
        fn shape<'py>(this: &Bound<'py, Self>) -> Res<Bound<'py, PyList>> {
            Ok(PyList::new(this.py(), Self::view(this)?.ranked_shape()?)?)
        }

        /// Whether it is ranked and every size is known.
        #[getter]
        fn has_static_shape(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.has_static_shape())
        }

        /// The size of one dimension.
        fn get_dim_size(this: &Bound<'_, Self>, dim: isize) -> Res<i64> {
            Self::size_of(this, dim)
        }

        /// Whether the size of one dimension is not known.
        fn is_dynamic_dim(this: &Bound<'_, Self>, dim: isize) -> Res<bool> {
            Ok(Self::size_of(this, dim)? == DYNAMIC)
        }

        /// Whether the size of one dimension is known.
        fn is_static_dim(this: &Bound<'_, Self>, dim: isize) -> Res<bool> {
            Ok(Self::size_of(this, dim)? != DYNAMIC)
        }

        /// Whether a size stands for one that is not known.
        #[staticmethod]
        fn is_dynamic_size(dim_size: Int<i64>) -> bool {
            dim_size.0 == DYNAMIC
        }

        /// Whether a size is known.
        #[staticmethod]
        fn is_static_size(dim_size: Int<i64>) -> bool {
            dim_size.0 != DYNAMIC
        }

        /// Whether a stride or an offset stands for one that is not known.
        #[staticmethod]
        fn is_dynamic_stride_or_offset(dim_size: Int<i64>) -> bool {
            dim_size.0 == DYNAMIC
        }

        /// Whether a stride or an offset is known.
        #[staticmethod]
        fn is_static_stride_or_offset(dim_size: Int<i64>) -> bool {
            dim_size.0 != DYNAMIC
        }

        /// The number that stands for a size that is not known.
        #[staticmethod]
        fn get_dynamic_size() -> i64 {
            DYNAMIC
        }

        /// The number that stands for a stride or an offset that is not known.
        #[staticmethod]
        fn get_dynamic_stride_or_offset() -> i64 {
            DYNAMIC
        }
    }

    /// `vector<4x[8]xf32>`.
    class VectorType(ShapedType) views VectorType by |it| it.dyn_cast(), kind VECTOR_TYPE as type_name;
    {
        /// A vector. `scalable` has a flag for each dimension; `scalable_dims` lists the scalable ones.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, *, scalable=None, scalable_dims=None, loc=None))]
        fn get(
            shape: Sequence,
            element_type: TypeArg,
            scalable: Option<Sequence>,
            scalable_dims: Option<Sequence>,
            loc: Option<LocationArg>,
        ) -> Res<Object> {
            let shape = integers(shape)?;
            let flags = scalable_flags(shape.len(), scalable, scalable_dims)?;
            checked(element_type.cx, model::VectorType::new_scalable(&shape, &flags, element_type.value), loc)
        }

        /// As `get`. It checks too: no invalid type can be made.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, *, scalable=None, scalable_dims=None, context=None))]
        fn get_unchecked(
            shape: Sequence,
            element_type: TypeArg,
            scalable: Option<Sequence>,
            scalable_dims: Option<Sequence>,
            context: ContextArg,
        ) -> Res<Object> {
            check_context(element_type, context)?;
            Self::get(shape, element_type, scalable, scalable_dims, None)
        }

        /// Whether any dimension is scalable.
        #[getter]
        fn scalable(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.is_scalable())
        }

        /// Whether each dimension is scalable.
        #[getter]
        fn scalable_dims(this: &Bound<'_, Self>) -> Res<Vec<bool>> {
            Ok(Self::view(this)?.scalable_dimensions().to_vec())
        }
    }

    /// `tensor<4x?xf32>`.
    class RankedTensorType(ShapedType) views RankedTensorType by |it| it.dyn_cast(),
    kind RANKED_TENSOR_TYPE as type_name;
    {
        /// A tensor. A size may be `ShapedType.get_dynamic_size()`.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, encoding=None, loc=None))]
        fn get(
            shape: Sequence,
            element_type: TypeArg,
            encoding: Option<AttributeArg>,
            loc: Option<LocationArg>,
        ) -> Res<Object> {
            let ty = model::RankedTensorType::new(&integers(shape)?, element_type.value, encoding.map(|it| it.value));
            checked(element_type.cx, ty, loc)
        }

        /// As `get`. It checks too: no invalid type can be made.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, encoding=None, context=None))]
        fn get_unchecked(
            shape: Sequence,
            element_type: TypeArg,
            encoding: Option<AttributeArg>,
            context: ContextArg,
        ) -> Res<Object> {
            check_context(element_type, context)?;
            Self::get(shape, element_type, encoding, None)
        }

        /// Its encoding, or None.
        #[getter]
        fn encoding(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.encoding())
        }
    }

    /// `tensor<*xf32>`.
    class UnrankedTensorType(ShapedType) views UnrankedTensorType by |it| it.dyn_cast(),
    kind UNRANKED_TENSOR_TYPE as type_name;
    {
        /// A tensor of unknown rank.
        #[staticmethod]
        #[pyo3(signature = (element_type, loc=None))]
        fn get(element_type: TypeArg, loc: Option<LocationArg>) -> Res<Object> {
            checked(element_type.cx, model::UnrankedTensorType::new(element_type.value), loc)
        }

        /// As `get`. It checks too: no invalid type can be made.
        #[staticmethod]
        #[pyo3(signature = (element_type, context=None))]
        fn get_unchecked(element_type: TypeArg, context: ContextArg) -> Res<Object> {
            check_context(element_type, context)?;
            Self::get(element_type, None)
        }
    }

    /// `memref<4x?xf32, strided<[?, 1]>, 1>`.
    class MemRefType(ShapedType) views MemRefType by |it| it.dyn_cast(), kind MEMREF_TYPE as type_name;
    {
        /// A memref. Without a layout it is contiguous and row-major.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, layout=None, memory_space=None, loc=None))]
        fn get(
            shape: Sequence,
            element_type: TypeArg,
            layout: Option<AttributeArg>,
            memory_space: Option<AttributeArg>,
            loc: Option<LocationArg>,
        ) -> Res<Object> {
            let (layout, space) = (layout.map(|it| it.value), memory_space.map(|it| it.value));
            checked(element_type.cx, model::MemRefType::new(&integers(shape)?, element_type.value, layout, space), loc)
        }

        /// As `get`. It checks too: no invalid type can be made.
        #[staticmethod]
        #[pyo3(signature = (shape, element_type, layout=None, memory_space=None, context=None))]
        fn get_unchecked(
            shape: Sequence,
            element_type: TypeArg,
            layout: Option<AttributeArg>,
            memory_space: Option<AttributeArg>,
            context: ContextArg,
        ) -> Res<Object> {
            check_context(element_type, context)?;
            Self::get(shape, element_type, layout, memory_space, None)
        }

        /// Its layout, which is an identity map if none was given.
        #[getter]
        fn layout(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.layout().map_or_else(|| ty.layout_map().map(Into::into), Ok)?)
        }

        /// Its layout as an affine map.
        #[getter]
        fn affine_map(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.layout_map()?)
        }

        /// The stride of each dimension and the offset, in elements.
        fn get_strides_and_offset(this: &Bound<'_, Self>) -> Res<(Vec<i64>, i64)> {
            Self::view(this)?.strides_and_offset().map_err(|error| Fault::runtime(error.to_string()))
        }

        /// Its memory space, or None for the default one.
        #[getter]
        fn memory_space(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.memory_space())
        }
    }

    /// `memref<*xf32>`.
    class UnrankedMemRefType(ShapedType) views UnrankedMemRefType by |it| it.dyn_cast(),
    kind UNRANKED_MEMREF_TYPE as type_name;
    {
        /// A memref of unknown rank.
        #[staticmethod]
        #[pyo3(signature = (element_type, memory_space, loc=None))]
        fn get(element_type: TypeArg, memory_space: Option<AttributeArg>, loc: Option<LocationArg>) -> Res<Object> {
            let ty = model::UnrankedMemRefType::new(element_type.value, memory_space.map(|it| it.value));
            checked(element_type.cx, ty, loc)
        }

        /// As `get`. It checks too: no invalid type can be made.
        #[staticmethod]
        #[pyo3(signature = (element_type, memory_space, context=None))]
        fn get_unchecked(
            element_type: TypeArg,
            memory_space: Option<AttributeArg>,
            context: ContextArg,
        ) -> Res<Object> {
            check_context(element_type, context)?;
            Self::get(element_type, memory_space, None)
        }

        /// Its memory space, or None for the default one.
        #[getter]
        fn memory_space(this: &Bound<'_, Self>) -> Res<Object> {
            let ty = Self::view(this)?;
            ty.cx.wrap(ty.memory_space())
        }
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    crate::fast::fast_getters!(py, ShapedType {
        c"rank": ShapedType::rank,
        c"element_type": ShapedType::element_type,
    });
    crate::fast::fast_function!(py, RankedTensorType, get, |py, shape, element_type| {
        let element_type = element_type?.cast::<TypeObject>().ok()?.get().get(py).ok()?;
        Some(RankedTensorType::get(shape?, element_type, None, None))
    });

    Ok(())
}

//! Attributes that hold the elements of a tensor or a vector.

use std::ffi::c_int;

use bytes::Bytes;
use ferrule_ir::{self as model, Attribute, Blob, Resource, Type};
use pyo3::exceptions::PyBufferError;
use pyo3::ffi::Py_buffer;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple};

use super::arrays::{self, HostArray};
use super::{AttributeArg, AttributeObject};
use crate::Object;
use crate::args::{Int, Text, collect, forward_position, integers};
use crate::buffer::Exported;
use crate::context::add_pressure;
use crate::error::{Fault, Res};
use crate::interned::subclasses;
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::types::TypeArg;

/// `elements` as the class for its element type.
pub(super) fn select<'a>(cx: Cx<'a>, elements: Attribute<'a>) -> Res<Object> {
    if DenseFPElementsAttr::narrow(elements).is_some() {
        DenseFPElementsAttr::make(cx, elements)
    } else if DenseIntElementsAttr::narrow(elements).is_some() {
        DenseIntElementsAttr::make(cx, elements)
    } else {
        DenseElementsAttr::make(cx, elements)
    }
}

fn length(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

fn from_attributes(cx: Cx<'_>, attributes: &Bound<'_, PyAny>, ty: Option<Type<'_>>) -> Res<Object> {
    let elements = collect(attributes, |item| cx.take::<Attribute>(item).map_err(|it| it.for_list_item(cx.py())))?;
    let strings: Option<Vec<_>> = elements.iter().map(|it| Some(it.dyn_cast::<model::StringAttr>()?.bytes())).collect();
    let strings = strings.filter(|strings| !strings.is_empty());
    let ty = match ty {
        Some(ty) => ty,
        None => {
            let element = elements.first().and_then(|first| first.value_type());
            let element = element.or_else(|| strings.as_ref().map(|_| model::NoneType::new(cx.core()).into()));
            let element = element.ok_or_else(|| Fault::value("the list must start with a number or a string"))?;
            model::RankedTensorType::new(&[elements.len() as i64], element, None)?.into()
        }
    };
    match strings {
        Some(strings) => DenseStringElementsAttr::make(cx, model::DenseStringElementsAttr::new(ty, &strings)?.into()),
        None => DenseElementsAttr::make(cx, model::DenseElementsAttr::from_attributes(ty, &elements)?.into()),
    }
}

subclasses! {
    AttributeObject holds Attribute, cast from cast_from_attr;

    /// `dense<[1, 2]> : tensor<2xi32>`. `numpy.asarray` reads it, with no copy where the layout allows.
    class DenseElementsAttr(AttributeObject, sequence) views DenseElementsAttr by |it| it.dyn_cast();
    {
        /// The elements of an array or a buffer, or of a list of integer, float or string attributes.
        ///
        /// An array's integers are signless unless `signless` is false. `type`, an element type or a
        /// whole shaped type, has the array's bytes read as that type; `shape` replaces its shape.
        /// Booleans may be packed into bytes, lowest bit first.
        #[staticmethod]
        #[pyo3(signature = (array=None, signless=None, r#type=None, shape=None, context=None, *, attrs=None))]
        fn get(
            array: Option<&Bound<'_, PyAny>>,
            signless: Option<&Bound<'_, PyAny>>,
            r#type: Option<TypeArg>,
            shape: Option<&Bound<'_, PyAny>>,
            context: ContextArg,
            attrs: Option<&Bound<'_, PyAny>>,
        ) -> Res<Object> {
            let source = array.or(attrs).ok_or_else(|| Fault::argument("expected an array or a list of attributes"))?;
            let is_list = attrs.is_some() || source.is_instance_of::<PyList>() || source.is_instance_of::<PyTuple>();
            // After a list, the second argument is the type.
            let ty = if let Some(second) = signless.filter(|_| is_list) { Some(second.extract()?) } else { r#type };
            in_context(source.py(), context.or(ty.map(|ty| ty.cx.0)), |cx| {
                ty.map_or(Ok(()), |ty| cx.check_same(ty.cx, "type"))?;
                if is_list {
                    cx.make_room_for_weights(0);
                    return from_attributes(cx, source, ty.map(|ty| ty.value));
                }
                let (array, shape) = (HostArray::compact(source)?, shape.map(integers).transpose()?);
                cx.make_room_for_weights(array.data.as_ref().len());
                let signless = signless.map_or(Ok(true), |flag| flag.extract())?;
                let ty = array.shaped_type(cx, signless, ty.map(|ty| ty.value), shape.as_deref())?;
                // Releasing the array may run Python code.
                let _busy = cx.busy();
                Self::make(cx, array.into_elements(source, ty)?.into())
            })
        }

        /// The elements of `shaped_type`, all equal to `element_attr`.
        #[staticmethod]
        fn get_splat(shaped_type: TypeArg, element_attr: AttributeArg) -> Res<Object> {
            let elements = model::DenseElementsAttr::from_attributes(shaped_type.value, &[element_attr.value])?;
            Self::make(shaped_type.cx, elements.into())
        }

        /// Whether all elements are the same.
        #[getter]
        fn is_splat(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.is_splat())
        }

        /// The one value of a splat.
        fn get_splat_value(this: &Bound<'_, Self>) -> Res<Object> {
            let elements = Self::view(this)?;
            elements.cx.wrap(elements.splat_value().ok_or_else(|| Fault::value("the elements are not a splat"))?)
        }

        fn __len__(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(length(Self::view(this)?.element_count()))
        }

        fn __getitem__(this: &Bound<'_, Self>, index: isize) -> Res<Object> {
            let elements = Self::view(this)?;
            let (element, index) =
                (elements.ty().element_type(), forward_position("element", index, length(elements.element_count()))?);
            let size = model::element_size(element)?;
            let start = if elements.is_splat() { 0 } else { index * size };
            arrays::number(this.py(), element, &elements.shared_bytes()[start..][..size])
        }

        /// The elements as a NumPy array. Types that NumPy lacks come from `ml_dtypes`.
        #[pyo3(signature = (dtype=None, copy=None))]
        fn __array__(this: &Bound<'_, Self>, dtype: Option<Object>, copy: Option<bool>) -> Res<Object> {
            arrays::to_numpy(this.as_super(), None, dtype, copy)
        }

        #[allow(unsafe_code)]
        unsafe fn __getbuffer__(this: &Bound<'_, Self>, view: *mut Py_buffer, flags: c_int) -> Res<()> {
            let elements = Self::view(this)?;
            let (element, shape) = (elements.ty().element_type(), elements.ty().ranked_shape()?);
            let unknown = || PyBufferError::new_err(format!("no buffer format for '{element}': use numpy.asarray"));
            let (format, item_size) = (arrays::format_of(element).ok_or_else(unknown)?, model::element_size(element)?);
            // SAFETY: CPython passes the view, and the bytes live as long as this object, which holds them.
            Ok(unsafe { Exported { bytes: &elements.shared_bytes(), format, item_size, shape }.fill(this, view, flags) }?)
        }

        #[allow(unsafe_code)]
        unsafe fn __releasebuffer__(&self, view: *mut Py_buffer) {
            // SAFETY: CPython passes a view that `__getbuffer__` filled.
            unsafe { Exported::release(view) }
        }
    }

    /// Dense elements that are integers.
    class DenseIntElementsAttr(DenseElementsAttr) views DenseElementsAttr
    by |it| DenseElementsAttr::narrow(it).filter(|it| it.ty().element_type().isa::<model::IntegerLikeType>());
    {}

    /// Dense elements that are floats.
    class DenseFPElementsAttr(DenseElementsAttr) views DenseElementsAttr
    by |it| DenseElementsAttr::narrow(it).filter(|it| it.ty().element_type().isa::<model::FloatType>());
    {}

    /// `dense<["a", "b"]> : tensor<2x!ex.string>`. An index gives `bytes`.
    class DenseStringElementsAttr(AttributeObject, sequence) views DenseStringElementsAttr by |it| it.dyn_cast(),
    kind DENSE_STRING_ELEMENTS_ATTR as attr_name;
    {
        /// The elements of `shaped_type` in row-major order, or one for a splat.
        #[staticmethod]
        fn get(shaped_type: TypeArg, strings: &Bound<'_, PyAny>) -> Res<Object> {
            let strings = collect(strings, |string| Ok(string.extract::<Text>()?.0.to_vec()))?;
            let strings: Vec<&[u8]> = strings.iter().map(Vec::as_slice).collect();
            Self::make(shaped_type.cx, model::DenseStringElementsAttr::new(shaped_type.value, &strings)?.into())
        }

        /// Whether all elements are the same.
        #[getter]
        fn is_splat(this: &Bound<'_, Self>) -> Res<bool> {
            Ok(Self::view(this)?.is_splat())
        }

        fn __len__(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(length(Self::view(this)?.element_count()))
        }

        fn __getitem__<'py>(this: &Bound<'py, Self>, index: isize) -> Res<Bound<'py, PyBytes>> {
            let strings = Self::view(this)?;
            let index = forward_position("element", index, length(strings.element_count()))?;
            Ok(PyBytes::new(this.py(), strings.element(index as u64)?))
        }
    }

    /// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`: some elements by position, and zero for the rest.
    class SparseElementsAttr(AttributeObject) views SparseElementsAttr by |it| it.dyn_cast(),
    kind SPARSE_ELEMENTS_ATTR as attr_name;
    {
        /// `values`, of shape `[n]`, at `indices`, of shape `[n, rank]`.
        #[staticmethod]
        fn get(shaped_type: TypeArg, indices: AttributeArg, values: AttributeArg) -> Res<Object> {
            let elements = model::SparseElementsAttr::new(shaped_type.value, indices.cast()?, values.cast()?)?;
            Self::make(shaped_type.cx, elements.into())
        }

        /// The positions of the values.
        #[getter]
        fn indices(this: &Bound<'_, Self>) -> Res<Object> {
            let sparse = Self::view(this)?;
            sparse.cx.wrap(sparse.indices().as_attribute())
        }

        /// The values.
        #[getter]
        fn values(this: &Bound<'_, Self>) -> Res<Object> {
            let sparse = Self::view(this)?;
            sparse.cx.wrap(sparse.values().as_attribute())
        }
    }

    /// `dense_resource<name> : tensor<2xi32>`: elements whose data is kept apart, by name.
    class DenseResourceElementsAttr(AttributeObject) views DenseResourceAttr by |it| it.dyn_cast(),
    kind DENSE_RESOURCE_ATTR as attr_name;
    {
        /// Elements whose data is `array` itself, which is kept alive and not copied.
        ///
        /// A `name` that is taken gets a suffix. `is_mutable` has no effect: Ferrule never writes to it.
        #[staticmethod]
        #[pyo3(signature = (array, name, r#type, alignment=None, is_mutable=false, context=None))]
        fn get_from_buffer(
            array: &Bound<'_, PyAny>,
            name: &str,
            r#type: TypeArg,
            alignment: Option<Int<u32>>,
            is_mutable: bool,
            context: ContextArg,
        ) -> Res<Object> {
            let (Of { cx, value: ty }, _) = (r#type, is_mutable);
            context.map_or(Ok(()), |context| Cx(context).check_same(cx, "type"))?;
            ty.cast::<model::ShapedType>()?;
            let array = HostArray::new(array)?;
            let alignment = alignment.map_or(1 << array.item_size.trailing_zeros().min(6), |alignment| alignment.0);
            add_pressure(array.data.as_ref().len());
            cx.make_room_for_weights(array.data.as_ref().len());
            let resource = Resource::new(cx.core(), name, Some(Blob::new(Bytes::from_owner(array.data), alignment)?));
            Self::make(cx, model::DenseResourceAttr::new(ty, resource)?.into())
        }

        /// The name of its resource.
        #[getter]
        fn name(this: &Bound<'_, Self>) -> Res<String> {
            Ok(Self::view(this)?.resource().name().to_owned())
        }

        /// The elements as a NumPy array.
        #[pyo3(signature = (dtype=None, copy=None))]
        fn __array__(this: &Bound<'_, Self>, dtype: Option<Object>, copy: Option<bool>) -> Res<Object> {
            let resource = Self::view(this)?.resource();
            let absent = || Fault::value(format!("the data of the resource '{}' was left out", resource.name()));
            arrays::to_numpy(this.as_super(), Some(resource.blob().ok_or_else(absent)?.bytes().clone()), dtype, copy)
        }
    }
}

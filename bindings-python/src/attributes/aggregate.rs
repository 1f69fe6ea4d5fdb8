//! Attributes that hold other attributes, layouts and maps, and the attributes of dialects.

use ferrule_ir::{self as model, Attribute, DYNAMIC, Identifier, NamedAttribute, limits};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use super::arrays::HostArray;
use super::{AttributeArg, AttributeObject, defining_dialect};
use crate::Object;
use crate::args::{Few, Int, forward_position, integers, position};
use crate::casting::KindObject;
use crate::error::{Fault, Res};
use crate::interned::subclasses;
use crate::scope::{Cx, Of};
use crate::stack::{ContextArg, in_context};
use crate::types::TypeArg;

/// Adds the entries of a `dict[str, Attribute]`.
#[inline]
pub(crate) fn add_entries<'a>(
    cx: Cx<'a>,
    dictionary: &Bound<'_, PyDict>,
    entries: &mut Few<NamedAttribute<'a>>,
) -> Res<()> {
    for (key, value) in dictionary {
        let key =
            key.cast::<PyString>().map_err(|_| Fault::expected("a str as an attribute's name", &key))?.to_str()?;
        if value.is_none() {
            return Err(Fault::runtime(format!("the attribute '{key}' is None")));
        }
        entries.push(NamedAttribute { name: Identifier::new(cx.core(), key)?, value: cx.take(&value)? });
    }
    Ok(())
}

fn items_of<'a>(cx: Cx<'a>, sequence: &Bound<'_, PyAny>) -> Res<Few<Attribute<'a>>> {
    let _busy = cx.busy();
    crate::args::collect(sequence, |item| cx.take(item).map_err(|fault| fault.for_list_item(cx.py())))
}

impl crate::fast::Indexed for ArrayAttr {
    #[inline]
    fn lookup(this: &Bound<'_, Self>, key: &Bound<'_, PyAny>) -> Res<Object> {
        Self::__getitem__(this, key.extract()?)
    }
}

subclasses! {
    AttributeObject holds Attribute, cast from cast_from_attr;

    /// A list of attributes: `[1, "a"]`.
    class ArrayAttr(AttributeObject, sequence) views ArrayAttr by |it| it.dyn_cast(), kind ARRAY_ATTR as attr_name;
    {
        /// The list of `attributes`.
        #[staticmethod]
        #[pyo3(signature = (attributes, context=None))]
        fn get(attributes: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(attributes.py(), context, |cx| {
                Self::make(cx, model::ArrayAttr::new(cx.core(), &items_of(cx, attributes)?)?.into())
            })
        }

        fn __len__(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(Self::view(this)?.items().len())
        }

        fn __getitem__(this: &Bound<'_, Self>, index: isize) -> Res<Object> {
            let array = Self::view(this)?;
            array.cx.wrap(array.items()[position("item", index, array.items().len())?])
        }

        fn __iter__(this: &Bound<'_, Self>) -> Res<Object> {
            let array = Self::view(this)?;
            Ok(array.cx.list(array.items().iter().copied())?.bind(this.py()).try_iter()?.into_any().unbind())
        }

        fn __add__(this: &Bound<'_, Self>, more: &Bound<'_, PyAny>) -> Res<Object> {
            let array = Self::view(this)?;
            let items = [array.items(), &items_of(array.cx, more)?].concat();
            Self::make(array.cx, model::ArrayAttr::new(array.cx.core(), &items)?.into())
        }
    }

    /// Attributes by name: `{a = 1}`. An index gives a `NamedAttribute`, in the order of the names.
    class DictAttr(AttributeObject, sequence) views DictionaryAttr by |it| it.dyn_cast(),
    kind DICTIONARY_ATTR as attr_name;
    {
        /// The dictionary of `value`.
        #[staticmethod]
        #[pyo3(signature = (value=None, context=None))]
        fn get(py: Python<'_>, value: Option<&Bound<'_, PyDict>>, context: ContextArg) -> Res<Object> {
            in_context(py, context, |cx| {
                let mut entries = Few::new();
                value.map_or(Ok(()), |value| add_entries(cx, value, &mut entries)).map_err(|it| it.for_list_item(py))?;
                Self::make(cx, model::DictionaryAttr::new(cx.core(), &entries)?.into())
            })
        }

        fn __len__(this: &Bound<'_, Self>) -> Res<usize> {
            Ok(Self::view(this)?.entries().len())
        }

        fn __contains__(this: &Bound<'_, Self>, name: &str) -> Res<bool> {
            Ok(Self::view(this)?.value.get(name).is_some())
        }

        fn __getitem__(this: &Bound<'_, Self>, key: &Bound<'_, PyAny>) -> Res<Object> {
            let Of { cx, value: dictionary } = Self::view(this)?;
            let Ok(name) = key.cast::<PyString>() else {
                let entries = dictionary.entries();
                return cx.wrap(entries[forward_position("attribute", key.extract()?, entries.len())?]);
            };
            cx.wrap(dictionary.get(name.to_str()?).ok_or_else(|| PyKeyError::new_err(name.clone().unbind()))?)
        }
    }

    /// The layout of a memref: `strided<[8, 1], offset: 2>`.
    class StridedLayoutAttr(AttributeObject) views StridedLayoutAttr by |it| it.dyn_cast(),
    kind STRIDED_LAYOUT_ATTR as attr_name;
    {
        /// The layout with this offset and these strides, in elements.
        #[staticmethod]
        #[pyo3(signature = (offset, strides, context=None))]
        fn get(offset: Int<i64>, strides: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(strides.py(), context, |cx| {
                Self::make(cx, model::StridedLayoutAttr::new(cx.core(), offset.0, &integers(strides)?).into())
            })
        }

        /// The layout whose offset and strides are all unknown.
        #[staticmethod]
        #[pyo3(signature = (rank, context=None))]
        fn get_fully_dynamic(py: Python<'_>, rank: Int<usize>, context: ContextArg) -> Res<Object> {
            if rank.0 > limits::MAX_LIST_LENGTH {
                return Err(Fault::value(format!("the rank exceeds the limit of {}", limits::MAX_LIST_LENGTH)));
            }
            in_context(py, context, |cx| {
                Self::make(cx, model::StridedLayoutAttr::new(cx.core(), DYNAMIC, &vec![DYNAMIC; rank.0]).into())
            })
        }

        /// The offset of the first element.
        #[getter]
        fn offset(this: &Bound<'_, Self>) -> Res<i64> {
            Ok(Self::view(this)?.offset())
        }

        /// The stride of each dimension.
        #[getter]
        fn strides(this: &Bound<'_, Self>) -> Res<Vec<i64>> {
            Ok(Self::view(this)?.strides().to_vec())
        }
    }

    /// An attribute that equals no other: `distinct[0]<42>`.
    class DistinctAttr(AttributeObject) views DistinctAttr by |it| it.dyn_cast(), kind DISTINCT_ATTR as attr_name;
    {
        /// A new one that refers to `referenced`.
        #[staticmethod]
        fn create(referenced: AttributeArg) -> Res<Object> {
            Self::make(referenced.cx, model::DistinctAttr::new(referenced.value)?.into())
        }

        /// The attribute that it refers to.
        #[getter]
        fn referenced(this: &Bound<'_, Self>) -> Res<Object> {
            let attribute = Self::view(this)?;
            attribute.cx.wrap(attribute.referenced())
        }
    }

    /// An affine map as an attribute.
    class AffineMapAttr(AttributeObject) views AffineMap by |it| it.dyn_cast(), kind AFFINE_MAP_ATTR as attr_name;
    {
        /// The attribute for a map.
        #[staticmethod]
        fn get(affine_map: Of<'_, model::AffineMap<'_>>) -> Res<Object> {
            Self::make(affine_map.cx, affine_map.value.into())
        }

        /// The map.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            let map = Self::view(this)?;
            map.cx.wrap(map.value)
        }
    }

    /// An integer set as an attribute.
    class IntegerSetAttr(AttributeObject) views IntegerSet by |it| it.dyn_cast(), kind INTEGER_SET_ATTR as attr_name;
    {
        /// The attribute for a set.
        #[staticmethod]
        fn get(integer_set: Of<'_, model::IntegerSet<'_>>) -> Res<Object> {
            Self::make(integer_set.cx, integer_set.value.into())
        }

        /// The set.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<Object> {
            let set = Self::view(this)?;
            set.cx.wrap(set.value)
        }
    }

    /// An attribute of a dialect that is not loaded, kept as it was written.
    class OpaqueAttr(AttributeObject) views OpaqueAttr by |it| it.dyn_cast(), kind OPAQUE_ATTR as attr_name;
    {
        /// `#dialect_namespace<buffer> : type`.
        #[staticmethod]
        #[pyo3(signature = (dialect_namespace, buffer, r#type, context=None))]
        fn get(
            dialect_namespace: &str,
            buffer: &Bound<'_, PyAny>,
            r#type: TypeArg,
            context: ContextArg,
        ) -> Res<Object> {
            let (cx, body) = (context.map_or(r#type.cx, Cx), HostArray::new(buffer)?.data);
            let opaque = model::OpaqueAttr::new(cx.core(), dialect_namespace, body.as_ref(), Some(r#type.value))?;
            Self::make(cx, opaque.into())
        }

        /// The name of its dialect.
        #[getter]
        fn dialect_namespace(this: &Bound<'_, Self>) -> Res<Object> {
            let attribute = Self::view(this)?;
            attribute.cx.wrap(attribute.text().dialect)
        }

        /// The text after the dialect's name.
        #[getter]
        fn data<'py>(this: &Bound<'py, Self>) -> Res<Bound<'py, PyBytes>> {
            Ok(PyBytes::new(this.py(), Self::view(this)?.text().body))
        }
    }

    /// An attribute of a loaded dialect, with its parameters.
    class DynamicAttr(AttributeObject) views Attribute by |it| it.definition().map(|_| it);
    {
        /// The attribute `#dialect.name` with these parameters.
        #[staticmethod]
        #[pyo3(signature = (full_attr_name, attributes, context=None))]
        fn get(full_attr_name: &str, attributes: &Bound<'_, PyAny>, context: ContextArg) -> Res<Object> {
            in_context(attributes.py(), context, |cx| {
                let kind = defining_dialect(cx, full_attr_name)?.attribute_definition(full_attr_name)?;
                let _busy = cx.busy();
                let attribute = kind.new_attribute(&cx.take_all(attributes)?);
                Self::make(cx, attribute.map_err(|error| cx.report("Invalid attribute", error))?)
            })
        }

        /// The kind of the attributes `#dialect.name`.
        #[staticmethod]
        #[pyo3(signature = (full_attr_name, context=None))]
        fn lookup_typeid(py: Python<'_>, full_attr_name: &str, context: ContextArg) -> Res<KindObject> {
            in_context(py, context, |cx| {
                Ok(KindObject(defining_dialect(cx, full_attr_name)?.attribute_definition(full_attr_name)?.type_id()))
            })
        }

        /// Its parameters.
        #[getter]
        fn params(this: &Bound<'_, Self>) -> Res<Object> {
            let attribute = Self::view(this)?;
            attribute.cx.list(attribute.parameters().iter().copied())
        }

        /// Its full name: `dialect.name`.
        #[getter]
        fn attr_name(this: &Bound<'_, Self>) -> Res<&'static str> {
            Ok(Self::view(this)?.type_id().name())
        }
    }
}

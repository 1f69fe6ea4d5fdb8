//! Attributes.

mod aggregate;
mod arrays;
mod dense_array;
mod elements;
mod scalar;

use ferrule_ir::{self as model, Attribute, Context, NamedAttribute, TypeId};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

pub use aggregate::*;
pub use dense_array::*;
pub use elements::*;
pub use scalar::*;

use crate::casting::{KindObject, MakeAttribute, is_user_kind};
use crate::error::{Fault, Res};
use crate::interned::{class_repr, root_class};
use crate::invoke::Invoke;
use crate::python::imported;
use crate::scope::{Cx, Of, Wrap};
use crate::stack::{ContextArg, in_context};
use crate::{Object, add_classes};

/// An attribute as an argument.
pub type AttributeArg<'a> = Of<'a, Attribute<'a>>;

root_class! {
    /// Constant data. Attributes are interned in their context, and arrive as their most specific class.
    class AttributeObject("Attribute") holds Attribute in AttributeHandle by model::Result::<_>::Ok,
    cast from cast_from_type;

    /// Reads an attribute, such as `42 : i32`. Raises `MLIRError` if the text is not one.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None))]
    fn parse(py: Python<'_>, asm: &str, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| {
            cx.make_room_for_weights(asm.len());
            let parsed = cx.detached(crate::ir::weigh(asm.len()), |shared| Attribute::parse(shared.context(), asm));
            cx.wrap(parsed.map_err(|error| cx.report("Unable to parse attribute", error))?)
        })
    }

    /// The type of the value that it stands for, or `none`.
    #[getter]
    #[pyo3(name = "type")]
    fn value_type(&self, py: Python<'_>) -> Res<Object> {
        let Of { cx, value } = self.get(py)?;
        cx.wrap(model::dialect::type_of(value).unwrap_or_else(|| model::NoneType::new(cx.core()).into()))
    }

    /// Its kind.
    #[getter]
    fn typeid(&self, py: Python<'_>) -> Res<KindObject> {
        Ok(KindObject(self.get(py)?.type_id()))
    }

    /// It under a name.
    #[pyo3(signature = (name, /))]
    fn get_named(&self, py: Python<'_>, name: &str) -> Res<Object> {
        let attribute = self.get(py)?;
        attribute.cx.wrap(NamedAttribute::new(name, attribute.value)?)
    }

    /// The same attribute as its most specific class.
    fn maybe_downcast(&self, py: Python<'_>) -> Res<Object> {
        let attribute = self.get(py)?;
        attribute.cx.wrap(attribute.value)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Res<Bound<'py, pyo3::types::PyString>> {
        Ok(pyo3::types::PyString::from_bytes(py, self.get(py)?.to_text()?.as_bytes())?)
    }

    fn __repr__(this: &Bound<'_, Self>) -> Res<String> {
        class_repr(this, &Self::view(this)?.to_text()?)
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        Ok(model::text::highlight_html(&self.get(py)?.to_text()?))
    }
}

impl Wrap for NamedAttribute<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let parts = (cx.wrap(self.name)?, cx.wrap(self.value)?);
        Ok(imported!(cx.py(), "ferrule.ir", "NamedAttribute")?.invoke(parts)?.unbind())
    }
}

/// The core's context, once the dialect that `full_name` starts with is loaded.
pub(crate) fn defining_dialect<'a>(cx: Cx<'a>, full_name: &str) -> Res<&'a Context> {
    let malformed = || Fault::value(format!("'{full_name}' is not a name of the form 'dialect.name'"));
    let (dialect, _) = full_name.split_once('.').ok_or_else(malformed)?;
    match cx.core().load_available_dialect(dialect)? {
        Some(_) => Ok(cx.core()),
        None => Err(PyIndexError::new_err(format!("dialect '{dialect}' not found")).into()),
    }
}

/// The compiled class of a builtin kind. Where the value decides, it is a selector.
pub(crate) fn class_of_kind(kind: TypeId) -> Option<MakeAttribute> {
    Some(match kind {
        TypeId::UNIT_ATTR => UnitAttr::make,
        TypeId::INTEGER_ATTR => {
            |cx, it| if BoolAttr::narrow(it).is_some() { BoolAttr::make(cx, it) } else { IntegerAttr::make(cx, it) }
        }
        TypeId::FLOAT_ATTR => FloatAttr::make,
        TypeId::STRING_ATTR => StringAttr::make,
        TypeId::TYPE_ATTR => TypeAttr::make,
        TypeId::ARRAY_ATTR => ArrayAttr::make,
        TypeId::DICTIONARY_ATTR => DictAttr::make,
        TypeId::SYMBOL_REF_ATTR => |cx, it| match FlatSymbolRefAttr::narrow(it) {
            Some(_) => FlatSymbolRefAttr::make(cx, it),
            None => SymbolRefAttr::make(cx, it),
        },
        TypeId::DENSE_ARRAY_ATTR => dense_array::select,
        TypeId::DENSE_ELEMENTS_ATTR => elements::select,
        TypeId::DENSE_STRING_ELEMENTS_ATTR => DenseStringElementsAttr::make,
        TypeId::SPARSE_ELEMENTS_ATTR => SparseElementsAttr::make,
        TypeId::DENSE_RESOURCE_ATTR => DenseResourceElementsAttr::make,
        TypeId::STRIDED_LAYOUT_ATTR => StridedLayoutAttr::make,
        TypeId::DISTINCT_ATTR => DistinctAttr::make,
        TypeId::AFFINE_MAP_ATTR => AffineMapAttr::make,
        TypeId::INTEGER_SET_ATTR => IntegerSetAttr::make,
        TypeId::OPAQUE_ATTR => OpaqueAttr::make,
        _ => return None,
    })
}

/// `attribute` as its nearest compiled class, whatever casters there are.
pub(crate) fn wrap_uncast<'a>(cx: Cx<'a>, attribute: Attribute<'a>) -> Res<Object> {
    match class_of_kind(attribute.type_id()) {
        Some(make) => make(cx, attribute),
        None if is_user_kind(attribute.definition()) => DynamicAttr::make(cx, attribute),
        None => AttributeObject::plain(cx, attribute),
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, AttributeObject, UnitAttr, IntegerAttr, BoolAttr, FloatAttr, StringAttr, TypeAttr);
    add_classes!(module, SymbolRefAttr, FlatSymbolRefAttr, ArrayAttr, DictAttr, StridedLayoutAttr, DistinctAttr);
    add_classes!(module, AffineMapAttr, IntegerSetAttr, OpaqueAttr, DynamicAttr);
    add_classes!(module, DenseElementsAttr, DenseIntElementsAttr, DenseFPElementsAttr);
    add_classes!(module, DenseStringElementsAttr, SparseElementsAttr, DenseResourceElementsAttr);
    crate::add_functions!(module, arrays::_element_size, arrays::element_of);
    scalar::add_shortcuts(module.py())?;
    crate::fast::hasten_index::<ArrayAttr, ArrayAttr>(module.py());
    dense_array::register(module)?;
    crate::fast::hasten_lookup::<AttributeObject>(module)
}

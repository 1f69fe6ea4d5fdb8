//! Attributes: constant data, one word each, interned in a context.

mod aggregate;
mod data;
mod dense;
mod elements;
mod scalar;

use std::sync::atomic::AtomicU64;

use once_cell::sync::OnceCell;

pub use aggregate::{
    ArrayAttr, AttributeName, DictionaryAttr, DistinctAttr, NamedAttribute, StridedLayoutAttr, SymbolRefAttr,
};
pub use data::AttributeData;
pub(crate) use data::Attributes;
pub use dense::{DenseArrayAttr, DenseElementsAttr, element_size};
pub use elements::{DenseResourceAttr, DenseStringElementsAttr, ElementsAttr, SparseElementsAttr};
pub use scalar::{BoolAttr, FloatAttr, IntegerAttr, StringAttr, TypeAttr, UnitAttr};

use crate::Type;
use crate::intern::Interned;

/// An attribute. Two are equal when their words are.
///
/// Make one through its view, such as [`IntegerAttr`], and get the view back with
/// [`Attribute::dyn_cast`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Attribute<'c>(pub(crate) Interned<'c, Attributes>);

crate::base::castable_base!(Attribute, AttributeData, "attribute");

impl<'c> Attribute<'c> {
    /// The plain attribute. Every view of an attribute has this method.
    #[inline]
    pub fn as_attribute(self) -> Self {
        self
    }

    /// The type of the value that it stands for, if it has one.
    #[inline]
    pub fn value_type(self) -> Option<Type<'c>> {
        match *self.data() {
            AttributeData::Integer { ty, .. }
            | AttributeData::Float { ty, .. }
            | AttributeData::DenseElements { ty, .. }
            | AttributeData::DenseStringElements { ty, .. }
            | AttributeData::SparseElements { ty, .. }
            | AttributeData::DenseResource { ty, .. } => Some(ty),
            AttributeData::String { ty, .. } | AttributeData::Opaque { ty, .. } => ty,
            _ => None,
        }
    }
}

/// The attributes that are asked for most, found without hashing.
#[derive(Default)]
pub(crate) struct CommonAttributes<'c> {
    pub unknown_location: OnceCell<Attribute<'c>>,
    empty_dictionary: OnceCell<Attribute<'c>>,
    next_distinct: AtomicU64,
}

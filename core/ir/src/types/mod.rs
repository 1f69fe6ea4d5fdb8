//! Types: one word each, interned in a context.

mod aggregate;
mod data;
mod scalar;
mod shaped;

use once_cell::sync::OnceCell;

pub use aggregate::{FunctionType, TupleType};
pub use data::TypeData;
pub(crate) use data::{Nature, Types};
pub use scalar::{ComplexType, FloatKind, FloatType, IndexType, IntegerLikeType, IntegerType, NoneType, Signedness};
pub use shaped::{
    BaseMemRefType, DYNAMIC, MemRefType, RankedTensorType, ShapedType, TensorType, UnrankedMemRefType,
    UnrankedTensorType, VectorType,
};

use crate::intern::Interned;

/// A type. Two are equal when their words are.
///
/// Make one through its view, such as [`IntegerType`], and get the view back with
/// [`Type::dyn_cast`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type<'c>(pub(crate) Interned<'c, Types>);

crate::base::castable_base!(Type, TypeData, "type");

impl<'c> Type<'c> {
    /// The plain type. Every view of a type has this method.
    #[inline]
    pub fn as_type(self) -> Self {
        self
    }

    /// The element type if it is shaped-like, or else the type itself.
    #[inline]
    pub fn element_or_self(self) -> Self {
        self.dyn_cast::<ShapedType>().map_or(self, ShapedType::element_type)
    }

    #[inline]
    pub(crate) fn nature(self) -> &'c Nature<'c> {
        &self.0.node().facts
    }
}

/// The types that are asked for most, found without hashing.
pub(crate) struct CommonTypes<'c> {
    signless: [OnceCell<Type<'c>>; 65],
    floats: [OnceCell<Type<'c>>; FloatKind::ALL.len()],
    index: OnceCell<Type<'c>>,
}

impl Default for CommonTypes<'_> {
    fn default() -> Self {
        Self {
            signless: std::array::from_fn(|_| OnceCell::new()),
            floats: std::array::from_fn(|_| OnceCell::new()),
            index: OnceCell::new(),
        }
    }
}

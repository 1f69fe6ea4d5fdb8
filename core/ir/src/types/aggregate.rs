//! Function and tuple types.

use crate::cast::field;
use crate::{Context, Result, Type, TypeData, TypeId};

crate::view! {
    /// `(i32, f32) -> i1`.
    pub struct FunctionType(Type): Type if |ty| ty.type_id() == TypeId::FUNCTION_TYPE;

    /// `tuple<i32, f32>`.
    pub struct TupleType(Type): Type if |ty| ty.type_id() == TypeId::TUPLE_TYPE;
}

impl<'c> FunctionType<'c> {
    /// The type of functions from `inputs` to `results`.
    #[inline]
    pub fn new(context: &'c Context, inputs: &[Type<'c>], results: &[Type<'c>]) -> Result<Self> {
        Type::intern(context, TypeData::Function { inputs, results }).map(Self)
    }

    /// The argument types.
    #[inline]
    pub fn inputs(self) -> &'c [Type<'c>] {
        field!(self, TypeData::Function { inputs, .. } => inputs)
    }

    /// The result types.
    #[inline]
    pub fn results(self) -> &'c [Type<'c>] {
        field!(self, TypeData::Function { results, .. } => results)
    }
}

impl<'c> TupleType<'c> {
    /// The tuple of `types`.
    pub fn new(context: &'c Context, types: &[Type<'c>]) -> Result<Self> {
        Type::intern(context, TypeData::Tuple(types)).map(Self)
    }

    /// The member types.
    pub fn types(self) -> &'c [Type<'c>] {
        field!(self, TypeData::Tuple(types) => types)
    }
}

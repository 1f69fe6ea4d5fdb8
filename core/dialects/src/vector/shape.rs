//! The dimensions of vectors, and the attributes that speak of them.

use std::fmt;

use ferrule_ir::{AffineExpr, AffineExprData, ArrayAttr, IntegerAttr, IntegerType, Op, Result, Type, VectorType};

use crate::shared::{Few, require};

/// One dimension of a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent {
    pub size: i64,
    pub is_scalable: bool,
}

impl Extent {
    pub const ONE: Self = Self::fixed(1);

    pub const fn fixed(size: i64) -> Self {
        Self { size, is_scalable: false }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_scalable { write!(f, "[{}]", self.size) } else { self.size.fmt(f) }
    }
}

/// The dimensions of a vector. Any other type has none.
pub(super) fn extents(ty: Type<'_>) -> Few<Extent> {
    let Some(vector) = ty.dyn_cast::<VectorType>() else { return Few::new() };
    let flags = vector.scalable_dimensions().iter().copied().chain(std::iter::repeat(false));
    vector.shape().iter().zip(flags).map(|(&size, is_scalable)| Extent { size, is_scalable }).collect()
}

/// The same, without what is scalable.
pub(super) fn sizes(ty: Type<'_>) -> &[i64] {
    ty.dyn_cast().map_or(&[], VectorType::shape)
}

pub(super) fn is_scalable(ty: Type<'_>) -> bool {
    ty.dyn_cast().is_some_and(VectorType::is_scalable)
}

/// The elements of a vector. Any other type is its own.
pub(super) fn scalar(ty: Type<'_>) -> Type<'_> {
    ty.dyn_cast::<VectorType>().map_or(ty, |vector| vector.element_type())
}

pub(super) fn vector_of<'c>(extents: &[Extent], element: Type<'c>) -> Result<Type<'c>> {
    let (shape, flags): (Few<_>, Few<_>) = extents.iter().map(|it| (it.size, it.is_scalable)).unzip();
    VectorType::new_scalable(&shape, &flags, element).map(Into::into)
}

/// The same, but with no dimensions it is the element.
pub(super) fn vector_or_scalar<'c>(extents: &[Extent], element: Type<'c>) -> Result<Type<'c>> {
    if extents.is_empty() { Ok(element) } else { vector_of(extents, element) }
}

/// The type of a mask for a vector like `ty`.
pub(super) fn mask_for(ty: Type<'_>) -> Result<Type<'_>> {
    vector_of(&extents(ty), IntegerType::i1(ty.context()).into())
}

/// How many elements a shape has, or the largest number if that is more.
pub(super) fn count(shape: &[i64]) -> i64 {
    shape.iter().fold(1, |count, &size| count.saturating_mul(size))
}

/// The position of the element that has this number in row-major order.
pub(super) fn unflatten(mut number: i64, shape: &[i64]) -> Few<i64> {
    let mut position = Few::from_slice(shape);
    for size in position.iter_mut().rev() {
        (number, *size) = (number / *size, number % *size);
    }
    position
}

/// The reverse of [`unflatten`]. Coordinates that are left out at the end are zero.
pub(super) fn flatten(position: impl IntoIterator<Item = i64>, shape: &[i64]) -> i64 {
    let coordinates = position.into_iter().chain(std::iter::repeat(0));
    shape.iter().zip(coordinates).fold(0, |number, (&size, at)| number.saturating_mul(size).saturating_add(at))
}

/// The attribute `name`, which is an array of integer attributes.
pub(super) fn numbers(op: Op<'_, '_>, name: &str) -> Result<Few<i64>> {
    let items = op.inherent_as::<ArrayAttr>(name)?.items().iter();
    let numbers: Option<_> = items.map(|item| item.dyn_cast::<IntegerAttr>()?.to_i64()).collect();
    numbers.ok_or_else(|| op.error(format_args!("requires '{name}' to be an array of integers")))
}

/// The integer attribute `name`.
pub(super) fn number(op: Op<'_, '_>, name: &str) -> Result<i64> {
    let number = op.inherent_as::<IntegerAttr>(name)?.to_i64();
    number.ok_or_else(|| op.error(format_args!("requires '{name}' to fit in 64 bits")))
}

/// Which dimension `expr` is, if it is just one.
pub(super) fn axis(expr: AffineExpr<'_>) -> Option<usize> {
    match expr.data() {
        AffineExprData::Dimension(position) => Some(position as usize),
        _ => None,
    }
}

/// Checks that `what` has the type that the rest of the op calls for.
pub(super) fn verify_type<'c>(op: Op<'_, 'c>, what: &str, found: Type<'c>, wanted: Type<'c>) -> Result<()> {
    require!(op, found == wanted, "expected {what} to have type '{wanted}', but got '{found}'");
    Ok(())
}

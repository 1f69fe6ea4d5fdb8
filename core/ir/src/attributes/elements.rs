//! Elements attributes in general, and those that are not plain numbers in memory.

use crate::cast::field;
use crate::{
    Attribute, AttributeData, DenseElementsAttr, Error, FloatType, IntegerLikeType, Resource, Result, ShapedType, Type,
    TypeId,
};

crate::view! {
    /// The constant value of a shaped type: dense, sparse or in a resource.
    pub struct ElementsAttr(Attribute): Attribute
        if |it| it.is_kind(TypeId::ELEMENTS) && it.value_type().is_some();

    /// `dense<["a", "b"]> : tensor<2x!t.string>`.
    pub struct DenseStringElementsAttr(ElementsAttr): Attribute
        if |it| it.type_id() == TypeId::DENSE_STRING_ELEMENTS_ATTR;

    /// `sparse<[[0, 1]], [5]> : tensor<3x4xi32>`.
    pub struct SparseElementsAttr(ElementsAttr): Attribute
        if |it| it.type_id() == TypeId::SPARSE_ELEMENTS_ATTR;

    /// `dense_resource<name> : tensor<3xi32>`.
    pub struct DenseResourceAttr(ElementsAttr): Attribute
        if |it| it.type_id() == TypeId::DENSE_RESOURCE_ATTR;
}

fn shaped(ty: Type<'_>) -> Result<ShapedType<'_>> {
    ty.dyn_cast().ok_or_else(|| Error::invalid(format!("elements need a shaped type, not '{ty}'")))
}

pub(super) fn static_count(ty: Type<'_>) -> Result<(ShapedType<'_>, u64)> {
    let shaped = shaped(ty)?;
    let count = shaped.element_count();
    let count = count.ok_or_else(|| Error::invalid(format!("elements need a static shape, not '{ty}'")))?;
    Ok((shaped, count))
}

pub(super) fn check_count(ty: Type<'_>, given: usize, count: u64) -> Result<()> {
    if given == 1 || given as u64 == count {
        return Ok(());
    }
    Err(Error::invalid(format!("{given} elements do not fit '{ty}', which has {count}")))
}

impl<'c> ElementsAttr<'c> {
    /// Its type.
    pub fn ty(self) -> ShapedType<'c> {
        let shaped = self.value_type().and_then(Type::dyn_cast);
        shaped.expect("the type was checked when the attribute was made")
    }

    /// The number of elements that it stands for. It stops at `u64::MAX`.
    pub fn element_count(self) -> u64 {
        self.ty().element_count().unwrap_or(0)
    }
}

impl<'c> DenseStringElementsAttr<'c> {
    /// Strings in row-major order, or one for a splat. The elements of `ty` are not numbers.
    pub fn new(ty: Type<'c>, strings: &[&[u8]]) -> Result<Self> {
        let (shaped, count) = static_count(ty)?;
        check_count(ty, strings.len(), count)?;
        if super::element_size(shaped.element_type()).is_ok() {
            return Err(Error::invalid(format!("the elements of '{ty}' are numbers, not strings")));
        }
        let splat = strings.len() > 1 && strings.iter().all(|string| *string == strings[0]);
        let strings = if splat { &strings[..1] } else { strings };
        let attribute = Attribute::intern(ty.context(), AttributeData::DenseStringElements { ty, strings })?;
        Ok(Self(ElementsAttr(attribute)))
    }

    /// The stored strings. A splat has one.
    pub fn strings(self) -> &'c [&'c [u8]] {
        field!(self, AttributeData::DenseStringElements { strings, .. } => strings)
    }

    /// Whether all elements are the same.
    pub fn is_splat(self) -> bool {
        self.strings().len() == 1
    }

    /// One element, by its row-major position.
    pub fn element(self, index: u64) -> Result<&'c [u8]> {
        if index >= self.element_count() {
            return Err(Error::out_of_range("element", index, self.element_count()));
        }
        Ok(self.strings()[if self.is_splat() { 0 } else { index as usize }])
    }
}

impl<'c> SparseElementsAttr<'c> {
    /// `values`, of shape `[n]`, at `indices`, of shape `[n, rank]`. All other elements are zero.
    pub fn new(ty: Type<'c>, indices: DenseElementsAttr<'c>, values: ElementsAttr<'c>) -> Result<Self> {
        let shape = static_count(ty)?.0.ranked_shape()?;
        let (index_shape, value_shape) = (indices.ty().ranked_shape()?, values.ty().ranked_shape()?);
        let agree = match (index_shape, value_shape) {
            ([rows, rank], [count]) => rows == count && *rank == shape.len() as i64,
            ([rows], [count]) => rows == count && shape.len() == 1,
            _ => false,
        };
        if !agree {
            return Err(Error::invalid(format!(
                "expected shape ({shape:?}); inferred shape of indices literal ({index_shape:?}); \
                 inferred shape of values literal ({value_shape:?})"
            )));
        }
        if !indices.ty().element_type().isa::<IntegerLikeType>()
            || !values.isa::<(DenseElementsAttr, DenseStringElementsAttr)>()
            || values.ty().element_type() != ty.element_or_self()
        {
            return Err(Error::invalid(format!("'{ty}' needs integer indices and dense values of its elements")));
        }
        let stored = if indices.is_splat() { shape.len() as u64 } else { u64::MAX };
        for (position, size) in (0..indices.element_count().min(stored)).zip(shape.iter().cycle()) {
            if !indices.integer(position).is_some_and(|index| (0..*size).contains(&index)) {
                return Err(Error::invalid(format!(
                    "sparse index #{} is not contained within the value shape of '{ty}'",
                    position / shape.len() as u64
                )));
            }
        }
        let attribute = Attribute::intern(ty.context(), AttributeData::SparseElements { ty, indices, values })?;
        Ok(Self(ElementsAttr(attribute)))
    }

    /// The positions of the values.
    pub fn indices(self) -> DenseElementsAttr<'c> {
        field!(self, AttributeData::SparseElements { indices, .. } => indices)
    }

    /// The values: dense numbers or dense strings.
    pub fn values(self) -> ElementsAttr<'c> {
        field!(self, AttributeData::SparseElements { values, .. } => values)
    }
}

/// The bytes that the elements take when packed, as some producers store those narrower than a byte.
fn least_size(ty: ShapedType<'_>) -> Option<u128> {
    let element = ty.element_type();
    let width = element.dyn_cast().map(IntegerLikeType::width).or(element.dyn_cast().map(FloatType::width));
    let bits = match width {
        Some(narrow @ ..8) => narrow.into(),
        _ => 8 * super::element_size(element).ok()? as u128,
    };
    Some((bits * u128::from(ty.element_count()?)).div_ceil(8))
}

impl<'c> DenseResourceAttr<'c> {
    /// Elements of `ty` whose data is in `resource`. If that has data already, there must be enough.
    pub fn new(ty: Type<'c>, resource: Resource<'c>) -> Result<Self> {
        let needed = least_size(shaped(ty)?).unwrap_or(0);
        if let Some(size) = resource.blob().map(|blob| blob.bytes().len()).filter(|&size| (size as u128) < needed) {
            return Err(Error::invalid(format!("{size} bytes of data are too few for '{ty}', which needs {needed}")));
        }
        let attribute = Attribute::intern(ty.context(), AttributeData::DenseResource { ty, resource })?;
        Ok(Self(ElementsAttr(attribute)))
    }

    /// The resource that holds the data.
    pub fn resource(self) -> Resource<'c> {
        field!(self, AttributeData::DenseResource { resource, .. } => resource)
    }
}

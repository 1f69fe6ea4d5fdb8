//! Vectors, tensors and memrefs.

use smallvec::{SmallVec, smallvec};

use super::Nature;
use crate::cast::field;
use crate::dialect::BUILTIN;
use crate::{
    AffineMap, Attribute, AttributeData, ComplexType, DictionaryAttr, Error, ErrorKind, FloatType, IntegerAttr,
    IntegerLikeType, OpaqueType, Result, StringAttr, Type, TypeData, TypeId,
};

/// A size, stride or offset that is not known: `?` in text.
pub const DYNAMIC: i64 = i64::MIN;

crate::view! {
    /// A type with elements: a vector, a tensor, a memref, or a dialect's shaped-like type.
    pub struct ShapedType(Type): Type if |ty| ty.is_kind(TypeId::SHAPED_LIKE);

    /// `vector<4x[8]xf32>`.
    pub struct VectorType(ShapedType): Type if |ty| ty.type_id() == TypeId::VECTOR_TYPE;

    /// A ranked or an unranked tensor.
    pub struct TensorType(ShapedType): Type if |ty| ty.is_kind(TypeId::TENSOR_TYPE);

    /// `tensor<4x?xf32>`.
    pub struct RankedTensorType(TensorType): Type
        if |ty| ty.type_id() == TypeId::RANKED_TENSOR_TYPE;

    /// `tensor<*xf32>`.
    pub struct UnrankedTensorType(TensorType): Type
        if |ty| ty.type_id() == TypeId::UNRANKED_TENSOR_TYPE;

    /// A ranked or an unranked memref.
    pub struct BaseMemRefType(ShapedType): Type if |ty| ty.is_kind(TypeId::BASE_MEMREF_TYPE);

    /// `memref<4x?xf32, strided<[?, 1]>, 3>`.
    pub struct MemRefType(BaseMemRefType): Type if |ty| ty.type_id() == TypeId::MEMREF_TYPE;

    /// `memref<*xf32>`.
    pub struct UnrankedMemRefType(BaseMemRefType): Type
        if |ty| ty.type_id() == TypeId::UNRANKED_MEMREF_TYPE;
}

impl<'c> ShapedType<'c> {
    #[inline]
    fn parts(self) -> (Option<&'c [i64]>, Type<'c>) {
        match (*self.data(), *self.nature()) {
            (TypeData::Vector { shape, element, .. }, _)
            | (TypeData::RankedTensor { shape, element, .. }, _)
            | (TypeData::MemRef { shape, element, .. }, _) => (Some(shape), element),
            (TypeData::UnrankedTensor(element), _) | (TypeData::UnrankedMemRef { element, .. }, _) => (None, element),
            (_, Nature::Shaped { shape, element }) => (shape, element),
            _ => unreachable!("a shaped-like kind states its shape"),
        }
    }

    /// The type of each element.
    #[inline]
    pub fn element_type(self) -> Type<'c> {
        self.parts().1
    }

    /// The size of each dimension, or `None` if it is unranked. A size may be [`DYNAMIC`].
    #[inline]
    pub fn shape(self) -> Option<&'c [i64]> {
        self.parts().0
    }

    /// The shape, or an error that says that the type is unranked.
    #[inline]
    pub fn ranked_shape(self) -> Result<&'c [i64]> {
        self.shape().ok_or_else(|| Error::new(ErrorKind::WrongKind, format!("{self} has no rank")))
    }

    /// The size of one dimension.
    pub fn dimension(self, index: usize) -> Result<i64> {
        let shape = self.ranked_shape()?;
        shape.get(index).copied().ok_or_else(|| Error::out_of_range("dimension", index, shape.len()))
    }

    /// Whether it is ranked and every size is known.
    pub fn has_static_shape(self) -> bool {
        self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The number of elements, if the shape is static. It stops at `u64::MAX`.
    pub fn element_count(self) -> Option<u64> {
        let multiply = |count: u64, &size| Some(count.saturating_mul(u64::try_from(size).ok()?));
        self.shape()?.iter().try_fold(1, multiply)
    }

    /// The same builtin type with other elements.
    pub fn with_element_type(self, new: Type<'c>) -> Result<Self> {
        let mut data = *self.data();
        match &mut data {
            TypeData::Vector { element, .. }
            | TypeData::RankedTensor { element, .. }
            | TypeData::UnrankedTensor(element)
            | TypeData::MemRef { element, .. }
            | TypeData::UnrankedMemRef { element, .. } => *element = new,
            _ => return Err(Error::invalid(format!("cannot change the elements of '{self}'"))),
        }
        Type::intern(self.context(), data).map(Self)
    }
}

impl<'c> VectorType<'c> {
    /// A vector whose sizes are all fixed.
    pub fn new(shape: &[i64], element: Type<'c>) -> Result<Self> {
        let scalable: SmallVec<[bool; 8]> = smallvec![false; shape.len()];
        Self::new_scalable(shape, &scalable, element)
    }

    /// A vector with one flag for each dimension that tells whether it is scalable.
    pub fn new_scalable(shape: &[i64], scalable: &[bool], element: Type<'c>) -> Result<Self> {
        let ty = Type::intern(element.context(), TypeData::Vector { shape, scalable, element })?;
        Ok(Self(ShapedType(ty)))
    }

    /// The size of each dimension.
    pub fn shape(self) -> &'c [i64] {
        field!(self, TypeData::Vector { shape, .. } => shape)
    }

    /// Whether each dimension is scalable.
    pub fn scalable_dimensions(self) -> &'c [bool] {
        field!(self, TypeData::Vector { scalable, .. } => scalable)
    }

    /// Whether any dimension is scalable.
    pub fn is_scalable(self) -> bool {
        self.scalable_dimensions().contains(&true)
    }
}

impl<'c> RankedTensorType<'c> {
    /// A tensor. A size may be [`DYNAMIC`].
    #[inline]
    pub fn new(shape: &[i64], element: Type<'c>, encoding: Option<Attribute<'c>>) -> Result<Self> {
        let ty = Type::intern(element.context(), TypeData::RankedTensor { shape, element, encoding })?;
        Ok(Self(TensorType(ShapedType(ty))))
    }

    /// The size of each dimension.
    pub fn shape(self) -> &'c [i64] {
        field!(self, TypeData::RankedTensor { shape, .. } => shape)
    }

    /// The encoding, if it has one.
    pub fn encoding(self) -> Option<Attribute<'c>> {
        field!(self, TypeData::RankedTensor { encoding, .. } => encoding)
    }
}

impl<'c> UnrankedTensorType<'c> {
    /// A tensor of unknown rank.
    pub fn new(element: Type<'c>) -> Result<Self> {
        let ty = Type::intern(element.context(), TypeData::UnrankedTensor(element))?;
        Ok(Self(TensorType(ShapedType(ty))))
    }
}

impl<'c> BaseMemRefType<'c> {
    /// The memory space, unless it is the default one.
    pub fn memory_space(self) -> Option<Attribute<'c>> {
        field!(self, TypeData::MemRef { memory_space, .. }
            | TypeData::UnrankedMemRef { memory_space, .. } => memory_space)
    }
}

fn unless_default_space(space: Option<Attribute<'_>>) -> Option<Attribute<'_>> {
    space.filter(|space| space.dyn_cast::<IntegerAttr>().is_none_or(|it| !it.value().is_zero()))
}

impl<'c> MemRefType<'c> {
    /// A memref. An identity map is the same as no layout, and space 0 as no memory space.
    pub fn new(
        shape: &[i64],
        element: Type<'c>,
        layout: Option<Attribute<'c>>,
        memory_space: Option<Attribute<'c>>,
    ) -> Result<Self> {
        let is_identity = |map: AffineMap| map.is_identity() && map.results().len() == shape.len();
        let layout = layout.filter(|layout| !layout.dyn_cast().is_some_and(is_identity));
        let memory_space = unless_default_space(memory_space);
        let data = TypeData::MemRef { shape, element, layout, memory_space };
        Ok(Self(BaseMemRefType(ShapedType(Type::intern(element.context(), data)?))))
    }

    /// The size of each dimension.
    pub fn shape(self) -> &'c [i64] {
        field!(self, TypeData::MemRef { shape, .. } => shape)
    }

    /// The layout, unless it is the identity.
    pub fn layout(self) -> Option<Attribute<'c>> {
        field!(self, TypeData::MemRef { layout, .. } => layout)
    }
}

impl<'c> UnrankedMemRefType<'c> {
    /// A memref of unknown rank.
    pub fn new(element: Type<'c>, memory_space: Option<Attribute<'c>>) -> Result<Self> {
        let memory_space = unless_default_space(memory_space);
        let ty = Type::intern(element.context(), TypeData::UnrankedMemRef { element, memory_space })?;
        Ok(Self(BaseMemRefType(ShapedType(ty))))
    }
}

/// Checks a new builtin shaped type. Anything opaque may implement any interface.
pub(super) fn check(data: &TypeData<'_>) -> Result<()> {
    match *data {
        TypeData::Vector { shape, scalable, element } => {
            check_element("vector", element, element.is_kind(TypeId::VECTOR_ELEMENT))?;
            if shape.iter().any(|&size| size <= 0) {
                let message = format!("vector types must have positive constant sizes but got {shape:?}");
                return Err(Error::invalid(message));
            }
            if scalable.len() != shape.len() {
                let (flags, rank) = (scalable.len(), shape.len());
                return Err(Error::invalid(format!("{flags} scalable flags for {rank} dimensions")));
            }
            Ok(())
        }
        TypeData::RankedTensor { shape, element, .. } => {
            check_sizes("tensor", shape)?;
            check_tensor_element(element)
        }
        TypeData::UnrankedTensor(element) => check_tensor_element(element),
        TypeData::MemRef { shape, element, layout, memory_space } => {
            check_sizes("memref", shape)?;
            layout.map_or(Ok(()), |layout| check_layout(layout, shape.len()))?;
            check_memref(element, memory_space)
        }
        TypeData::UnrankedMemRef { element, memory_space } => check_memref(element, memory_space),
        _ => Ok(()),
    }
}

fn check_element(container: &str, element: Type<'_>, also_allowed: bool) -> Result<()> {
    if also_allowed || element.isa::<(IntegerLikeType, FloatType, OpaqueType)>() {
        return Ok(());
    }
    Err(Error::invalid(format!("invalid {container} element type: '{element}'")))
}

fn check_tensor_element(element: Type<'_>) -> Result<()> {
    let allowed = element.isa::<(ComplexType, VectorType)>() || element.definition().is_some();
    check_element("tensor", element, allowed)
}

fn check_sizes(container: &str, shape: &[i64]) -> Result<()> {
    match shape.iter().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(size) => Err(Error::invalid(format!("invalid {container} dimension size {size}"))),
        None => Ok(()),
    }
}

fn check_memref(element: Type<'_>, memory_space: Option<Attribute<'_>>) -> Result<()> {
    check_element("memref", element, element.is_kind(TypeId::MEMREF_ELEMENT))?;
    let is_unsupported = |space: &Attribute| {
        !space.isa::<(IntegerAttr, StringAttr, DictionaryAttr)>() && space.dialect_name() == BUILTIN
    };
    match memory_space.filter(is_unsupported) {
        Some(space) => Err(Error::invalid(format!("unsupported memory space attribute: {space}"))),
        None => Ok(()),
    }
}

fn check_layout(layout: Attribute<'_>, rank: usize) -> Result<()> {
    let message = match *layout.data() {
        AttributeData::AffineMap { dimensions, .. } if dimensions as usize != rank => {
            format!("memref layout mismatch between rank and affine map: {rank} != {dimensions}")
        }
        AttributeData::StridedLayout { strides, .. } if strides.len() != rank => {
            format!("expected the number of strides to match the rank: {} != {rank}", strides.len())
        }
        AttributeData::Opaque { .. } => return Ok(()),
        _ if layout.is_kind(TypeId::MEMREF_LAYOUT) => return Ok(()),
        _ => format!("{layout} is not a memref layout"),
    };
    Err(Error::invalid(message))
}

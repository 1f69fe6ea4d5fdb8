//! What an attribute is made of.

use bumpalo::Bump;

use crate::element::Survey;
use crate::intern::{Examined, Family, Interned, Interner};
use crate::{
    AffineConstraint, AffineExpr, Attribute, Contents, Context, DenseData, DenseElementsAttr, Element, ElementsAttr,
    Location, NamedAttribute, OpaqueText, Resource, Result, StringAttr, Type, TypeId,
};

/// The parts of an attribute or a location. Each view documents its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
#[doc(hidden)]
pub enum AttributeData<'c> {
    Unit,
    /// `words` are those of [`ApInt::words`](crate::number::ApInt::words).
    Integer {
        ty: Type<'c>,
        words: &'c [u64],
    },
    /// `words` are those of the bits, as an integer.
    Float {
        ty: Type<'c>,
        words: &'c [u64],
    },
    String {
        bytes: &'c [u8],
        ty: Option<Type<'c>>,
    },
    Type(Type<'c>),
    Array(&'c [Attribute<'c>]),
    /// Sorted by name.
    Dictionary(&'c [NamedAttribute<'c>]),
    SymbolRef {
        root: StringAttr<'c>,
        nested: &'c [StringAttr<'c>],
    },
    DenseArray {
        element: Type<'c>,
        bytes: &'c [u8],
    },
    /// A splat holds one element.
    DenseElements {
        ty: Type<'c>,
        bytes: DenseData<'c>,
        splat: bool,
    },
    /// A splat holds one string.
    DenseStringElements {
        ty: Type<'c>,
        strings: &'c [&'c [u8]],
    },
    SparseElements {
        ty: Type<'c>,
        indices: DenseElementsAttr<'c>,
        values: ElementsAttr<'c>,
    },
    DenseResource {
        ty: Type<'c>,
        resource: Resource<'c>,
    },
    StridedLayout {
        offset: i64,
        strides: &'c [i64],
    },
    Distinct {
        id: u64,
        referenced: Attribute<'c>,
    },
    AffineMap {
        dimensions: u32,
        symbols: u32,
        results: &'c [AffineExpr<'c>],
    },
    IntegerSet {
        dimensions: u32,
        symbols: u32,
        constraints: &'c [AffineConstraint<'c>],
    },
    Opaque {
        text: OpaqueText<'c>,
        ty: Option<Type<'c>>,
    },
    /// An attribute of a loaded dialect.
    Dialect {
        kind: TypeId,
        parameters: &'c [Attribute<'c>],
    },
    UnknownLocation,
    /// Each position is a line and a column. A point ends where it starts.
    FileLocation {
        file: StringAttr<'c>,
        start: (u32, u32),
        end: (u32, u32),
    },
    NameLocation {
        name: StringAttr<'c>,
        child: Location<'c>,
    },
    CallSiteLocation {
        callee: Location<'c>,
        caller: Location<'c>,
    },
    FusedLocation {
        locations: &'c [Location<'c>],
        metadata: Option<Attribute<'c>>,
    },
}

impl<'c> AttributeData<'c> {
    pub(crate) fn for_each_part(&self, mut visit: impl FnMut(Element<'c>)) {
        let mut attribute = |attribute: Attribute<'c>| visit(attribute.into());
        let ty = match *self {
            Self::Integer { ty, .. }
            | Self::Float { ty, .. }
            | Self::Type(ty)
            | Self::DenseArray { element: ty, .. }
            | Self::DenseElements { ty, .. }
            | Self::DenseStringElements { ty, .. }
            | Self::DenseResource { ty, .. } => Some(ty),
            Self::String { ty, .. } => ty,
            Self::SparseElements { ty, indices, values } => {
                attribute(indices.into());
                attribute(values.into());
                Some(ty)
            }
            Self::Opaque { text, ty } => {
                text.aliases().for_each(|(_, value)| visit(value));
                ty
            }
            Self::Array(items) | Self::Dialect { parameters: items, .. } => {
                return items.iter().copied().for_each(attribute);
            }
            Self::Dictionary(entries) => return entries.iter().map(|it| it.value).for_each(attribute),
            Self::SymbolRef { root, nested } => {
                return [root].iter().chain(nested).for_each(|&name| attribute(name.into()));
            }
            Self::Distinct { referenced, .. } => return attribute(referenced),
            Self::FileLocation { file, .. } => return attribute(file.into()),
            Self::NameLocation { name, child } => return [*name, *child].into_iter().for_each(attribute),
            Self::CallSiteLocation { callee, caller } => {
                return [*callee, *caller].into_iter().for_each(attribute);
            }
            Self::FusedLocation { locations, metadata } => {
                return metadata.into_iter().chain(locations.iter().map(|it| **it)).for_each(attribute);
            }
            Self::Unit
            | Self::StridedLayout { .. }
            | Self::AffineMap { .. }
            | Self::IntegerSet { .. }
            | Self::UnknownLocation => None,
        };
        if let Some(ty) = ty {
            visit(ty.into());
        }
    }

    /// Its kind, what it counts as in a search, and the bytes of data that it holds.
    fn profile(&self) -> (TypeId, Contents, usize) {
        let plain = Contents::empty();
        match *self {
            Self::Unit => (TypeId::UNIT_ATTR, plain, 0),
            Self::Integer { words, .. } => (TypeId::INTEGER_ATTR, plain, size_of_val(words)),
            Self::Float { .. } => (TypeId::FLOAT_ATTR, plain, 0),
            Self::String { bytes, .. } => (TypeId::STRING_ATTR, plain, bytes.len()),
            Self::Type(_) => (TypeId::TYPE_ATTR, plain, 0),
            Self::Array(_) => (TypeId::ARRAY_ATTR, plain, 0),
            Self::Dictionary(entries) => {
                let names = entries.iter().map(|entry| entry.name.as_str().len()).sum();
                (TypeId::DICTIONARY_ATTR, plain, names)
            }
            Self::SymbolRef { .. } => (TypeId::SYMBOL_REF_ATTR, Contents::SYMBOL_REF, 0),
            Self::DenseArray { bytes, .. } => (TypeId::DENSE_ARRAY_ATTR, plain, bytes.len()),
            Self::DenseElements { bytes: bytes @ DenseData::Large(_), .. } => {
                (TypeId::DENSE_ELEMENTS_ATTR, Contents::ELEMENTS | Contents::LARGE_DATA, bytes.len())
            }
            Self::DenseElements { bytes, .. } => (TypeId::DENSE_ELEMENTS_ATTR, Contents::ELEMENTS, bytes.len()),
            Self::DenseStringElements { strings, .. } => {
                let bytes = strings.iter().map(|string| string.len() + 16).sum();
                (TypeId::DENSE_STRING_ELEMENTS_ATTR, Contents::ELEMENTS, bytes)
            }
            Self::SparseElements { .. } => (TypeId::SPARSE_ELEMENTS_ATTR, Contents::ELEMENTS, 0),
            Self::DenseResource { .. } => (TypeId::DENSE_RESOURCE_ATTR, Contents::RESOURCE, 0),
            Self::StridedLayout { strides, .. } => (TypeId::STRIDED_LAYOUT_ATTR, plain, size_of_val(strides)),
            Self::Distinct { .. } => (TypeId::DISTINCT_ATTR, Contents::DISTINCT, 0),
            Self::AffineMap { dimensions, symbols, .. } => {
                (TypeId::AFFINE_MAP_ATTR, Contents::AFFINE, 4 * (dimensions as usize + symbols as usize))
            }
            Self::IntegerSet { dimensions, symbols, .. } => {
                (TypeId::INTEGER_SET_ATTR, Contents::AFFINE, 4 * (dimensions as usize + symbols as usize))
            }
            Self::Opaque { text, .. } => (TypeId::OPAQUE_ATTR, text.contents(), text.body.len()),
            Self::Dialect { kind, .. } => (kind, Contents::DIALECT, 0),
            Self::UnknownLocation => (TypeId::UNKNOWN_LOCATION, Contents::LOCATION, 0),
            Self::FileLocation { .. } => (TypeId::FILE_LOCATION, Contents::LOCATION, 0),
            Self::NameLocation { .. } => (TypeId::NAME_LOCATION, Contents::LOCATION, 0),
            Self::CallSiteLocation { .. } => (TypeId::CALL_SITE_LOCATION, Contents::LOCATION, 0),
            Self::FusedLocation { .. } => (TypeId::FUSED_LOCATION, Contents::LOCATION, 0),
        }
    }
}

pub(crate) struct Attributes;

impl Family for Attributes {
    type Data<'c> = AttributeData<'c>;
    type Facts<'c> = ();

    #[inline]
    fn interner(context: &Context) -> &Interner<Self> {
        &context.state().attributes
    }

    fn examine<'c>(context: &'c Context, data: &AttributeData<'c>) -> Result<Examined<'c, Self>> {
        let (kind, contents, bytes) = data.profile();
        let mut survey = Survey::new(context, contents, bytes);
        data.for_each_part(|part| survey.add(part));
        match *data {
            AttributeData::Dictionary(entries) => {
                entries.iter().for_each(|entry| survey.require(entry.name.context(), "identifier"));
            }
            AttributeData::AffineMap { dimensions, symbols, results } => {
                crate::affine::survey(&mut survey, dimensions, symbols, results.iter().copied())?;
            }
            AttributeData::IntegerSet { dimensions, symbols, constraints } => {
                let exprs = constraints.iter().map(|constraint| constraint.expr);
                crate::affine::survey(&mut survey, dimensions, symbols, exprs)?;
            }
            AttributeData::Opaque { text, .. } => text.check(context)?,
            AttributeData::DenseResource { resource, .. } => resource.check_context(context)?,
            _ => {}
        }
        let summary = survey.finish()?;
        let kind = match *data {
            AttributeData::Dialect { parameters, .. } => context.examine_dialect_kind(kind, parameters)?.0,
            _ => context.builtin_kind(kind),
        };
        Ok(Examined { kind, summary: summary.of_kind(kind), facts: () })
    }

    fn created_with_weights(value: Interned<'_, Self>) {
        Attribute(value).register_weights();
    }

    fn bulk(data: &AttributeData<'_>) -> usize {
        match data {
            AttributeData::String { bytes, .. } | AttributeData::DenseArray { bytes, .. } => bytes.len(),
            AttributeData::DenseStringElements { strings, .. } => {
                strings.iter().map(|string| string.len() + size_of::<&[u8]>()).sum()
            }
            AttributeData::Opaque { text, .. } => text.body.len(),
            _ => 0,
        }
    }

    fn store<'c>(arena: &'c Bump, mut data: AttributeData<'c>) -> AttributeData<'c> {
        use AttributeData as Data;
        fn own<'c, T: Copy>(arena: &'c Bump, slice: &mut &'c [T]) {
            *slice = arena.alloc_slice_copy(slice);
        }
        match &mut data {
            Data::Integer { words, .. } | Data::Float { words, .. } => own(arena, words),
            Data::String { bytes, .. } => own(arena, bytes),
            Data::DenseArray { bytes, .. } | Data::DenseElements { bytes: DenseData::Small(bytes), .. } => {
                *bytes = aligned_copy(arena, bytes);
            }
            Data::Array(items) | Data::Dialect { parameters: items, .. } => own(arena, items),
            Data::Dictionary(entries) => own(arena, entries),
            Data::SymbolRef { nested, .. } => own(arena, nested),
            Data::DenseStringElements { strings, .. } => {
                let copies = strings.iter().map(|string| &*arena.alloc_slice_copy(string));
                *strings = arena.alloc_slice_fill_iter(copies);
            }
            Data::StridedLayout { strides, .. } => own(arena, strides),
            Data::AffineMap { results, .. } => own(arena, results),
            Data::IntegerSet { constraints, .. } => own(arena, constraints),
            Data::Opaque { text, .. } => *text = text.store(arena),
            Data::FusedLocation { locations, .. } => own(arena, locations),
            Data::Unit
            | Data::Type(_)
            | Data::DenseElements { bytes: DenseData::Large(_), .. }
            | Data::SparseElements { .. }
            | Data::DenseResource { .. }
            | Data::Distinct { .. }
            | Data::UnknownLocation
            | Data::FileLocation { .. }
            | Data::NameLocation { .. }
            | Data::CallSiteLocation { .. } => {}
        }
        data
    }
}

/// Hosts read dense data in place, as arrays of numbers.
fn aligned_copy<'c>(arena: &'c Bump, bytes: &[u8]) -> &'c [u8] {
    let words = arena.alloc_slice_fill_copy(bytes.len().div_ceil(8), 0u64);
    let copy = &mut bytemuck::cast_slice_mut(words)[..bytes.len()];
    copy.copy_from_slice(bytes);
    copy
}

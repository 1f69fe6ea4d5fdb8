//! What a type is made of, and the checks on a new one.

use bumpalo::Bump;

use super::shaped;
use crate::element::{LONGEST_PLAIN_TUPLE, Survey};
use crate::intern::{Examined, Family, Interner};
use crate::limits::{self, MAX_INTEGER_WIDTH};
use crate::number::FloatFormat;
use crate::{
    Attribute, Contents, Context, Element, Error, FloatKind, FloatType, IntegerType, OpaqueText, OpaqueType, Result,
    Signedness, Type, TypeId,
};

/// The parts of a type. Each view documents its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
#[doc(hidden)]
pub enum TypeData<'c> {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatKind),
    Complex(Type<'c>),
    Function {
        inputs: &'c [Type<'c>],
        results: &'c [Type<'c>],
    },
    Tuple(&'c [Type<'c>]),
    None,
    /// `scalable` has one flag for each dimension.
    Vector {
        shape: &'c [i64],
        scalable: &'c [bool],
        element: Type<'c>,
    },
    RankedTensor {
        shape: &'c [i64],
        element: Type<'c>,
        encoding: Option<Attribute<'c>>,
    },
    UnrankedTensor(Type<'c>),
    /// The identity layout and the default memory space are `None`.
    MemRef {
        shape: &'c [i64],
        element: Type<'c>,
        layout: Option<Attribute<'c>>,
        memory_space: Option<Attribute<'c>>,
    },
    UnrankedMemRef {
        element: Type<'c>,
        memory_space: Option<Attribute<'c>>,
    },
    Opaque {
        text: OpaqueText<'c>,
    },
    /// A type of a loaded dialect.
    Dialect {
        kind: TypeId,
        parameters: &'c [Attribute<'c>],
    },
}

/// The answer to the integer-like, float-like or shaped-like interface. A type has at most one.
#[derive(Clone, Copy)]
pub(crate) enum Nature<'c> {
    Plain,
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Float(&'c FloatFormat),
    /// A dialect's shape must be owned by the context.
    Shaped {
        shape: Option<&'c [i64]>,
        element: Type<'c>,
    },
}

impl<'c> TypeData<'c> {
    pub(crate) fn for_each_part(&self, mut visit: impl FnMut(Element<'c>)) {
        let (element, attributes) = match *self {
            Self::Integer { .. } | Self::Index | Self::Float(_) | Self::None => return,
            Self::Function { inputs, results } => {
                return inputs.iter().chain(results).for_each(|&ty| visit(ty.into()));
            }
            Self::Tuple(types) => return types.iter().for_each(|&ty| visit(ty.into())),
            Self::Opaque { text } => return text.aliases().for_each(|(_, value)| visit(value)),
            Self::Dialect { parameters, .. } => {
                return parameters.iter().for_each(|&parameter| visit(parameter.into()));
            }
            Self::Complex(element) | Self::Vector { element, .. } | Self::UnrankedTensor(element) => {
                (element, [None, None])
            }
            Self::RankedTensor { element, encoding, .. } => (element, [encoding, None]),
            Self::MemRef { element, layout, memory_space, .. } => (element, [layout, memory_space]),
            Self::UnrankedMemRef { element, memory_space } => (element, [memory_space, None]),
        };
        visit(element.into());
        attributes.into_iter().flatten().for_each(|attribute| visit(attribute.into()));
    }

    fn kind(&self) -> TypeId {
        match self {
            Self::Integer { .. } => TypeId::INTEGER_TYPE,
            Self::Index => TypeId::INDEX_TYPE,
            Self::Float(kind) => kind.type_id(),
            Self::Complex(_) => TypeId::COMPLEX_TYPE,
            Self::Function { .. } => TypeId::FUNCTION_TYPE,
            Self::Tuple(_) => TypeId::TUPLE_TYPE,
            Self::None => TypeId::NONE_TYPE,
            Self::Vector { .. } => TypeId::VECTOR_TYPE,
            Self::RankedTensor { .. } => TypeId::RANKED_TENSOR_TYPE,
            Self::UnrankedTensor(_) => TypeId::UNRANKED_TENSOR_TYPE,
            Self::MemRef { .. } => TypeId::MEMREF_TYPE,
            Self::UnrankedMemRef { .. } => TypeId::UNRANKED_MEMREF_TYPE,
            Self::Opaque { .. } => TypeId::OPAQUE_TYPE,
            Self::Dialect { kind, .. } => *kind,
        }
    }

    /// Checks a builtin type. A builtin shape is read from the stored data, not from the nature.
    fn check(&self, context: &Context) -> Result<Nature<'c>> {
        match *self {
            Self::Integer { width, .. } if width > MAX_INTEGER_WIDTH => {
                Err(limits::exceeded(&format!("integer width {width}"), MAX_INTEGER_WIDTH))
            }
            Self::Integer { width, signedness } => Ok(Nature::Integer { width, signedness }),
            Self::Index => Ok(Nature::Integer { width: 64, signedness: Signedness::Signless }),
            Self::Float(kind) => Ok(Nature::Float(kind.format())),
            Self::Complex(element) if !element.isa::<(IntegerType, FloatType, OpaqueType)>() => {
                Err(Error::invalid(format!("invalid element type for complex: '{element}'")))
            }
            Self::Opaque { text } => text.check(context).map(|()| Nature::Plain),
            _ => shaped::check(self).map(|()| Nature::Plain),
        }
    }
}

pub(crate) struct Types;

impl Family for Types {
    type Data<'c> = TypeData<'c>;
    type Facts<'c> = Nature<'c>;

    #[inline]
    fn interner(context: &Context) -> &Interner<Self> {
        &context.state().types
    }

    fn examine<'c>(context: &'c Context, data: &TypeData<'c>) -> Result<Examined<'c, Self>> {
        let (contents, bytes) = match *data {
            TypeData::Opaque { text } => (text.contents(), text.body.len()),
            TypeData::Dialect { .. } => (Contents::DIALECT, 0),
            TypeData::Tuple(types) if types.len() > LONGEST_PLAIN_TUPLE => (Contents::ALIAS, 0),
            TypeData::Vector { shape, .. } | TypeData::RankedTensor { shape, .. } | TypeData::MemRef { shape, .. } => {
                (Contents::empty(), size_of_val(shape))
            }
            _ => (Contents::empty(), 0),
        };
        let mut survey = Survey::new(context, contents, bytes);
        data.for_each_part(|part| survey.add(part));
        let summary = survey.finish()?;
        let (kind, facts) = match *data {
            TypeData::Dialect { kind, parameters } => context.examine_dialect_kind(kind, parameters)?,
            _ => (context.builtin_kind(data.kind()), data.check(context)?),
        };
        Ok(Examined { kind, summary: summary.of_kind(kind), facts })
    }

    fn created_with_weights(value: crate::intern::Interned<'_, Self>) {
        Element::from(Type(value)).keep_weights();
    }

    fn store<'c>(arena: &'c Bump, mut data: TypeData<'c>) -> TypeData<'c> {
        match &mut data {
            TypeData::Function { inputs, results } => {
                *inputs = arena.alloc_slice_copy(inputs);
                *results = arena.alloc_slice_copy(results);
            }
            TypeData::Tuple(types) => *types = arena.alloc_slice_copy(types),
            TypeData::Vector { shape, scalable, .. } => {
                *shape = arena.alloc_slice_copy(shape);
                *scalable = arena.alloc_slice_copy(scalable);
            }
            TypeData::RankedTensor { shape, .. } | TypeData::MemRef { shape, .. } => {
                *shape = arena.alloc_slice_copy(shape);
            }
            TypeData::Opaque { text } => *text = text.store(arena),
            TypeData::Dialect { parameters, .. } => *parameters = arena.alloc_slice_copy(parameters),
            TypeData::Integer { .. }
            | TypeData::Index
            | TypeData::Float(_)
            | TypeData::Complex(_)
            | TypeData::None
            | TypeData::UnrankedTensor(_)
            | TypeData::UnrankedMemRef { .. } => {}
        }
        data
    }
}

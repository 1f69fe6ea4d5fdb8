//! The macros that generated code calls, and the names that it uses. It has this module as `__rt`.

pub use std::vec::Vec;

pub use bitflags::bitflags;
pub use ferrule_ir::dialect::{DialectDefinition, OpBuilder, ParameterDefinition};
pub use ferrule_ir::{
    AffineMap, ArrayAttr, Attribute, Block, BlockId, Context, DenseArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr,
    Ir, LazyLocation, Op, OpId, Position, Region, Result, SymbolRefAttr, Type, Value, ValueId, Values, View,
};

pub use super::builder::{Parameters, Parts};
pub use super::convert::{FromInherent, IntoInherent, enum_attribute, enum_bits};
pub use super::read::*;
pub use crate::{
    declare_builder as builder, declare_choice as choice, declare_flags as flags, declare_inherent as inherent,
    declare_kind as kind, declare_op as op,
};

/// Declares `Builder`. Each crate with typed ops has its own, as their methods are added to it.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_builder {
    () => {
        /// An op of class `T` that is yet to be made. A mistake is kept until then.
        #[must_use]
        #[allow(dead_code)]
        pub struct Builder<'c, T>(__rt::Parts<'c>, ::std::marker::PhantomData<T>);

        #[allow(dead_code)]
        impl<'c, T> Builder<'c, T> {
            /// The builder that takes parts by name, for discardable attributes and filled regions.
            pub fn untyped(self) -> __rt::Result<__rt::OpBuilder<'c>> {
                self.0.finish()
            }

            /// Makes the op, detached and not yet verified. Its regions are empty.
            pub fn create(self, ir: &mut __rt::Ir<'c>) -> __rt::Result<__rt::OpId> {
                self.untyped()?.create(ir)
            }

            /// Makes the op at `position`.
            pub fn insert(self, ir: &mut __rt::Ir<'c>, position: __rt::Position) -> __rt::Result<__rt::OpId> {
                self.untyped()?.insert(ir, position)
            }
        }
    };
}

/// Declares an op's view and its builder. A row is `name: Type = function(position)`, where the
/// function is a method of [`Parts`] under `build` and `with`, and one of this module after.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_op {
    (
        $(#[$meta:meta])*
        $class:ident = $name:literal;
        build { $($required:ident: $required_type:ty = $give:ident($required_at:literal)),* }
        with { $($optional:ident: $optional_type:ty = $add:ident($optional_at:literal)),* }
        read { $($part:ident: $part_type:ty = $read:ident($part_at:literal)),* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(dead_code, non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $class<'i, 'c> {
            op: __rt::Op<'i, 'c>,
        }

        #[allow(dead_code, non_snake_case, clippy::all)]
        impl<'i, 'c> $class<'i, 'c> {
            /// The op's full name.
            pub const NAME: &'static str = $name;

            /// The view, if `op` is such an op.
            #[inline]
            pub fn dyn_cast(op: __rt::Op<'i, 'c>) -> Option<Self> {
                if op.name().as_str() == $name { Some(Self { op }) } else { None }
            }

            /// The view, or an error that names both ops.
            #[inline]
            pub fn cast(op: __rt::Op<'i, 'c>) -> __rt::Result<Self> {
                if op.name().as_str() == $name { Ok(Self { op }) } else { Err(__rt::wrong_op(op, $name)) }
            }

            /// Starts to build such an op from all that it requires.
            #[inline]
            pub fn build(location: impl Into<__rt::LazyLocation<'c>>, $($required: $required_type),*) -> Builder<'c, Self> {
                #[allow(unused_mut)]
                let mut parts = __rt::Parts::new($name, location.into());
                $(parts.$give($required_at, $required);)*
                Builder(parts, ::std::marker::PhantomData)
            }

            $(
                #[doc = concat!("Its `", stringify!($part), "`.")]
                #[inline]
                pub fn $part(self) -> __rt::Result<$part_type> {
                    __rt::$read(self.op, $part_at)
                }
            )*
        }

        #[allow(dead_code, non_snake_case, clippy::all)]
        impl<'c> Builder<'c, $class<'_, 'c>> {$(
            #[doc = concat!("Gives its `", stringify!($optional), "`.")]
            #[inline]
            pub fn $optional(mut self, value: $optional_type) -> Self {
                self.0.$add($optional_at, value);
                self
            }
        )*}

        impl<'i, 'c> ::std::ops::Deref for $class<'i, 'c> {
            type Target = __rt::Op<'i, 'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.op
            }
        }
    };
}

/// Declares the view of a kind of type or attribute, with rows as for an op.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_kind {
    (
        $(#[$meta:meta])*
        $class:ident: $base:ident = $name:literal;
        new { $($given:ident: $given_type:ty),* }
        read { $($part:ident: $part_type:ty = $read:ident($part_at:literal)),* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(dead_code, non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $class<'c> {
            base: __rt::$base<'c>,
        }

        #[allow(dead_code, non_snake_case, clippy::all)]
        impl<'c> $class<'c> {
            /// The kind's full name.
            pub const NAME: &'static str = $name;

            /// The one with these parameters. `None` leaves one out.
            #[inline]
            pub fn new(context: &'c __rt::Context, $($given: $given_type),*) -> __rt::Result<Self> {
                Ok(Self { base: __rt::Parameters::new::<__rt::$base<'c>>(context, $name)?$(.give($given)?)*.finish()? })
            }

            $(
                #[doc = concat!("Its `", stringify!($part), "`.")]
                #[inline]
                pub fn $part(self) -> __rt::Result<$part_type> {
                    __rt::$read(self.base.parameters(), $part_at)
                }
            )*
        }

        impl<'c> __rt::View for $class<'c> {
            type Base = __rt::$base<'c>;
            const NAME: &'static str = $name;

            #[inline]
            fn from_base(base: Self::Base) -> Option<Self> {
                if __rt::is_kind(base.definition()?.type_id(), $name) { Some(Self { base }) } else { None }
            }
        }

        impl<'c> From<$class<'c>> for __rt::$base<'c> {
            #[inline]
            fn from(view: $class<'c>) -> Self {
                view.base
            }
        }

        impl<'c> ::std::ops::Deref for $class<'c> {
            type Target = __rt::$base<'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl ::std::fmt::Display for $class<'_> {
            #[inline]
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.base, f)
            }
        }

        __rt::inherent!($base $class);
    };
}

/// Lets a view or an enum stand for an inherent attribute or a parameter.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_inherent {
    (Type $class:ident) => {};
    (Attribute $class:ident) => {
        __rt::inherent!($class<'c>, |value| value.dyn_cast(), |view, _| Ok(view.base));
    };
    ($name:ty, |$value:ident| $from:expr, |$this:ident, $declared:pat_param| $into:expr) => {
        impl<'c> __rt::FromInherent<'c> for $name {
            #[inline]
            fn from_inherent($value: __rt::Attribute<'c>) -> Option<Self> {
                $from
            }
        }

        impl<'c> __rt::IntoInherent<'c> for $name {
            #[inline]
            fn into_inherent(self, $declared: &__rt::ParameterDefinition<'c>) -> __rt::Result<__rt::Attribute<'c>> {
                let $this = self;
                $into
            }
        }
    };
}

/// Declares an enum whose value is one of its cases.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_choice {
    ($(#[$meta:meta])* $name:ident { $($case:ident = $value:literal),* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u64)]
        #[allow(dead_code, missing_docs, non_camel_case_types, clippy::all)]
        pub enum $name {
            $($case = $value),*
        }

        __rt::inherent!(
            $name,
            |value| match __rt::enum_bits(value)? { $($value => Some(Self::$case),)* _ => None },
            |case, declared| __rt::enum_attribute(case as u64, declared)
        );
    };
}

/// Declares an enum whose value is any union of its cases.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_flags {
    ($(#[$meta:meta])* $name:ident { $($case:ident = $value:literal),* }) => {
        __rt::bitflags! {
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[allow(non_camel_case_types)]
            pub struct $name: u64 {
                $(#[allow(missing_docs)] const $case = $value;)*
            }
        }

        __rt::inherent!(
            $name,
            |value| Self::from_bits(__rt::enum_bits(value)?),
            |flags, declared| __rt::enum_attribute(flags.bits(), declared)
        );
    };
}

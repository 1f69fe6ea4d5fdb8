//! The macros that the generated files call, and the names that they use.

pub(super) use ferrule_ir::*;

/// Declares an op's view and its builder. A row is `name: Type = function(position)`, where the
/// function is a method of `builder::Parts` under `build` and `with`, and one of `read` after.
macro_rules! op {
    (
        $(#[$meta:meta])*
        $class:ident = $name:literal;
        build { $($required:ident: $required_type:ty = $give:ident($required_at:literal)),* }
        with { $($optional:ident: $optional_type:ty = $add:ident($optional_at:literal)),* }
        read { $($part:ident: $part_type:ty = $read:ident($part_at:literal)),* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $class<'i, 'c>(Op<'i, 'c>);

        impl<'i, 'c> $class<'i, 'c> {
            /// The op's full name.
            pub const NAME: &'static str = $name;

            /// The view, if `op` is such an op.
            #[inline]
            pub fn dyn_cast(op: Op<'i, 'c>) -> Option<Self> {
                (op.name().as_str() == $name).then_some(Self(op))
            }

            /// The view, or an error that names both ops.
            #[inline]
            pub fn cast(op: Op<'i, 'c>) -> Result<Self> {
                Self::dyn_cast(op).ok_or_else(|| crate::ops::read::wrong_op(op, $name))
            }

            /// Starts to build such an op from all that it requires.
            #[inline]
            #[allow(clippy::too_many_arguments)]
            pub fn build(location: Location<'c>, $($required: $required_type),*) -> crate::ops::Builder<'c, Self> {
                crate::ops::Builder::new($name, location)$(.give(|parts| parts.$give($required_at, $required)))*
            }

            $(
                #[doc = concat!("Its `", stringify!($part), "`.")]
                #[inline]
                pub fn $part(self) -> Result<$part_type> {
                    crate::ops::read::$read(self.0, $part_at)
                }
            )*
        }

        impl<'c> crate::ops::Builder<'c, $class<'_, 'c>> {$(
            #[doc = concat!("Gives its `", stringify!($optional), "`.")]
            #[inline]
            #[allow(clippy::wrong_self_convention)]
            pub fn $optional(self, value: $optional_type) -> Self {
                self.give(|parts| parts.$add($optional_at, value))
            }
        )*}

        impl<'i, 'c> std::ops::Deref for $class<'i, 'c> {
            type Target = Op<'i, 'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    };
}

/// Lets an enum stand for an inherent attribute.
macro_rules! inherent_enum {
    ($name:ident, $from_bits:expr, $to_bits:expr) => {
        impl<'c> crate::ops::convert::FromInherent<'c> for $name {
            #[inline]
            fn from_inherent(value: Attribute<'c>) -> Option<Self> {
                crate::ops::convert::enum_bits(value).and_then($from_bits)
            }
        }

        impl<'c> crate::ops::convert::IntoInherent<'c> for $name {
            #[inline]
            fn into_inherent(self, declared: &dialect::ParameterDefinition<'c>) -> Result<Attribute<'c>> {
                crate::ops::convert::enum_attribute($to_bits(self), declared)
            }
        }
    };
}

/// Declares an enum whose value is one of its cases.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($case:ident = $value:literal),* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum $name {
            $($case = $value),*
        }

        inherent_enum!($name, |bits| [$(Self::$case),*].into_iter().find(|&case| case as u64 == bits), |case| case as u64);
    };
}

/// Declares an enum whose value is any union of its cases.
macro_rules! flags {
    ($(#[$meta:meta])* $name:ident { $($case:ident = $value:literal),* }) => {
        bitflags::bitflags! {
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct $name: u64 {
                $(#[allow(missing_docs)] const $case = $value;)*
            }
        }

        inherent_enum!($name, Self::from_bits, |flags: Self| flags.bits());
    };
}

pub(super) use {choice, flags, inherent_enum, op};

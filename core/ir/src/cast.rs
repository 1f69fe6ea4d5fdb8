//! Casts between a type or an attribute and its typed views.
//!
//! A view is one word and dereferences to the view above it, so an upcast is `*view` or
//! `.into()`. Every test looks at the value's own kind, whatever view is in hand.

use std::fmt::Display;

use crate::{Error, ErrorKind, Result, sealed};

/// A typed view of a [`Type`](crate::Type) or an [`Attribute`](crate::Attribute).
///
/// Declare one with [`view!`](crate::view).
pub trait View: Copy + Into<Self::Base> {
    /// `Type` or `Attribute`.
    type Base: Copy + Display;
    /// The view's name, for messages.
    const NAME: &'static str;

    /// The view, if `base` is of its kind.
    fn from_base(base: Self::Base) -> Option<Self>;
}

/// What `isa` can test for: a view, or a tuple of views of which any may match.
pub trait AnyOf: sealed::Kinds {
    /// `Type` or `Attribute`.
    type Base: Copy;

    /// Whether `base` is of one of the kinds.
    #[doc(hidden)]
    fn matches(base: Self::Base) -> bool;
}

impl<V: View> AnyOf for V {
    type Base = V::Base;

    #[inline]
    fn matches(base: V::Base) -> bool {
        V::from_base(base).is_some()
    }
}

macro_rules! any_of_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first, $($rest),*> sealed::Kinds for ($first, $($rest,)*) {}

        impl<$first: AnyOf, $($rest: AnyOf<Base = $first::Base>),*> AnyOf for ($first, $($rest,)*) {
            type Base = $first::Base;

            #[inline]
            fn matches(base: Self::Base) -> bool {
                $first::matches(base) $(|| $rest::matches(base))*
            }
        }
        any_of_tuples!($($rest)*);
    };
}

any_of_tuples!(A B C D E F G H);

#[inline]
pub(crate) fn cast<V: View>(base: V::Base) -> Result<V> {
    V::from_base(base).ok_or_else(|| Error::new(ErrorKind::WrongKind, format!("cannot cast {base} to {}", V::NAME)))
}

/// Casts of a type or an attribute that may be absent.
pub trait IfPresent<Base>: sealed::Optional {
    /// Whether it is there and of one of the kinds.
    fn isa_and_present<K: AnyOf<Base = Base>>(self) -> bool;

    /// `None` if it is absent, and an error if it is of another kind.
    fn cast_if_present<V: View<Base = Base>>(self) -> Result<Option<V>>;

    /// `None` if it is absent or of another kind.
    fn dyn_cast_if_present<V: View<Base = Base>>(self) -> Option<V>;
}

impl<T: View> IfPresent<T::Base> for Option<T> {
    fn isa_and_present<K: AnyOf<Base = T::Base>>(self) -> bool {
        self.is_some_and(|value| K::matches(value.into()))
    }

    fn cast_if_present<V: View<Base = T::Base>>(self) -> Result<Option<V>> {
        self.map(|value| cast(value.into())).transpose()
    }

    fn dyn_cast_if_present<V: View<Base = T::Base>>(self) -> Option<V> {
        V::from_base(self?.into())
    }
}

/// Declares a typed view: its name, the view above it, `Type` or `Attribute`, and its test.
///
/// ```
/// use ferrule_ir::{Context, IntegerType, Type};
///
/// ferrule_ir::view! {
///     /// An integer of eight bits.
///     pub struct ByteType(IntegerType): Type if |integer| integer.width() == 8
/// }
///
/// let context = Context::new();
/// assert!(IntegerType::signless(&context, 8)?.isa::<ByteType>());
/// # Ok::<(), ferrule_ir::Error>(())
/// ```
#[macro_export]
macro_rules! view {
    ($(
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident($parent:ident): $base:ident if |$value:ident| $test:expr
    );* $(;)?) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        $visibility struct $name<'c>($parent<'c>);

        impl<'c> $crate::View for $name<'c> {
            type Base = $crate::$base<'c>;
            const NAME: &'static str = stringify!($name);

            #[inline]
            fn from_base(base: Self::Base) -> Option<Self> {
                let $value = <$parent<'c> as $crate::View>::from_base(base)?;
                $test.then_some(Self($value))
            }
        }

        impl<'c> ::std::ops::Deref for $name<'c> {
            type Target = $parent<'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<'c> From<$name<'c>> for $crate::$base<'c> {
            #[inline]
            fn from(view: $name<'c>) -> Self {
                view.0.into()
            }
        }

        impl<'c> PartialEq<$name<'c>> for $crate::$base<'c> {
            #[inline]
            fn eq(&self, view: &$name<'c>) -> bool {
                *self == Self::from(*view)
            }
        }

        impl ::std::fmt::Display for $name<'_> {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl ::std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&self.0, f)
            }
        }
    )*};
}

/// Gives `Type` and `Attribute` all that they have in common.
macro_rules! castable_base {
    ($base:ident, $data:ident, $what:literal) => {
        const _: () = assert!(size_of::<$base>() == size_of::<usize>());
        const _: () = assert!(size_of::<Option<$base>>() == size_of::<usize>());

        impl<'c> $base<'c> {
            #[inline(always)]
            pub(crate) fn intern<'d>(context: &'c $crate::Context, data: $data<'d>) -> $crate::Result<Self>
            where
                'c: 'd,
            {
                $crate::intern::Interned::new(context, data).map(Self)
            }

            /// Interns data that has no part to refuse.
            #[inline]
            pub(crate) fn intern_valid<'d>(context: &'c $crate::Context, data: $data<'d>) -> Self
            where
                'c: 'd,
            {
                Self::intern(context, data).expect("the data is valid by construction")
            }

            #[doc = concat!("The ", $what, " of `context` with this serial number.")]
            #[inline]
            pub(crate) fn from_serial(context: &'c $crate::Context, serial: u32) -> Option<Self> {
                $crate::intern::Interned::from_serial(context, serial).map(Self)
            }

            /// The context that owns it.
            #[inline]
            pub fn context(self) -> &'c $crate::Context {
                self.0.context()
            }

            /// What it is made of, for matching.
            #[inline]
            #[doc(hidden)]
            pub fn data(self) -> &'c $data<'c> {
                self.0.node().data()
            }

            #[doc = concat!("Its number among its context's ", $what, "s, counted from zero.")]
            #[inline]
            #[doc(hidden)]
            pub fn serial(self) -> u32 {
                self.0.node().serial
            }

            /// Its own kind.
            #[inline]
            pub fn type_id(self) -> $crate::TypeId {
                self.0.node().kind.id
            }

            /// Whether its kind is `kind`, lies under it or implements it.
            #[inline]
            pub fn is_kind(self, kind: $crate::TypeId) -> bool {
                self.0.node().kind.is_a(kind)
            }

            /// Whether it is of a view's kind, or of any in a tuple of views.
            #[inline]
            pub fn isa<K: $crate::AnyOf<Base = Self>>(self) -> bool {
                K::matches(self)
            }

            /// The view, or an error that names both kinds.
            #[inline]
            pub fn cast<V: $crate::View<Base = Self>>(self) -> $crate::Result<V> {
                $crate::cast::cast(self)
            }

            /// The view, if it is of that kind.
            #[inline]
            pub fn dyn_cast<V: $crate::View<Base = Self>>(self) -> Option<V> {
                V::from_base(self)
            }

            /// The definition of its kind, if that comes from a loaded dialect.
            #[inline]
            pub fn definition(self) -> Option<&'c $crate::dialect::KindDefinition<'c>> {
                self.0.node().kind.definition.map($crate::dialect::KindDefinition::current)
            }

            /// The parameters of a loaded dialect's kind. Builtin and opaque kinds have none.
            pub fn parameters(self) -> &'c [$crate::Attribute<'c>] {
                match self.data() {
                    $data::Dialect { parameters, .. } => parameters,
                    _ => &[],
                }
            }

            /// The name of the dialect that it belongs to, loaded or not.
            pub fn dialect_name(self) -> &'c str {
                match self.data() {
                    $data::Opaque { text, .. } => text.dialect.as_str(),
                    _ => self.type_id().name().split('.').next().unwrap_or_default(),
                }
            }

            /// Whether it, or anything inside it, is one of `what`.
            #[inline]
            pub(crate) fn contains(self, what: $crate::Contents) -> bool {
                self.0.node().summary.contents.intersects(what)
            }

            /// An error unless it belongs to `context`.
            #[inline]
            pub fn check_context(self, context: &$crate::Context) -> $crate::Result<()> {
                if self.context() == context { Ok(()) } else { Err($crate::Error::foreign($what)) }
            }
        }

        impl $crate::View for $base<'_> {
            type Base = Self;
            const NAME: &'static str = stringify!($base);

            #[inline]
            fn from_base(base: Self) -> Option<Self> {
                Some(base)
            }
        }

        impl ::std::fmt::Debug for $base<'_> {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(self, f)
            }
        }
    };
}

/// Reads a field that a view's kind is known to have.
macro_rules! field {
    ($view:expr, $pattern:pat => $value:expr) => {
        match *$view.data() {
            $pattern => $value,
            _ => unreachable!("a view holds a value of its own kind"),
        }
    };
}

pub(crate) use {castable_base, field};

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

/// Reads a field that a view's kind is known to have.
macro_rules! field {
    ($view:expr, $pattern:pat => $value:expr) => {
        match *$view.data() {
            $pattern => $value,
            _ => unreachable!("a view holds a value of its own kind"),
        }
    };
}

pub(crate) use field;

//! The methods that `Type` and `Attribute` both have.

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

pub(crate) use castable_base;

//! Handles of contexts, and of the values that they intern.

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_host::{AffineExprHandle, AttributeHandle, IdentifierHandle, SharedContext, TypeHandle};
use ferrule_ir::*;

/// Owns types, attributes, dialects and ops. Every other handle dies with its context.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct FrlContext {
    ptr: *const c_void,
}

/// A type. Two are equal when their pointers are.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlType {
    ptr: *const c_void,
}

/// An attribute. Two are equal when their pointers are.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlAttribute {
    ptr: *const c_void,
}

/// A location. Two are equal when their pointers are.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlLocation {
    ptr: *const c_void,
}

/// An op's name or an attribute's key. Two are equal when their pointers are.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlIdentifier {
    ptr: *const c_void,
}

/// An affine expression. Two are equal when their pointers are.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlAffineExpr {
    ptr: *const c_void,
}

/// An attribute under its key.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlNamedAttribute {
    pub name: FrlIdentifier,
    pub value: FrlAttribute,
}

/// `expr == 0`, or else `expr >= 0`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlAffineConstraint {
    pub expr: FrlAffineExpr,
    pub is_equality: bool,
}

impl FrlContext {
    /// The shared context. C keeps it alive for as long as it uses the handle.
    #[inline]
    pub(crate) fn shared<'c>(self) -> Result<&'c SharedContext> {
        // SAFETY: C passes null or a live context of some copy of the core.
        unsafe { SharedContext::from_address(self.ptr) }
    }

    #[inline(always)]
    pub(crate) fn get<'c>(self) -> Result<&'c Context> {
        self.shared().map(SharedContext::context)
    }

    #[inline]
    pub(crate) fn is_null(self) -> bool {
        self.ptr.is_null()
    }

    /// A borrowed handle of the shared context that `context` is in.
    pub(crate) fn of(context: &Context) -> Result<Self> {
        Ok(Self::from(&*SharedContext::of(context)?))
    }

    /// Hands one ownership to C.
    pub(crate) fn owning(shared: Arc<SharedContext>) -> Self {
        Self { ptr: Arc::into_raw(shared).cast() }
    }

    /// Takes one ownership back from C.
    ///
    /// # Safety
    /// The caller must have that ownership.
    pub(crate) unsafe fn disown(self) -> Result<()> {
        self.shared()?;
        // SAFETY: the context is this copy's, and C gives up a count that `owning` gave it.
        drop(unsafe { Arc::from_raw(self.ptr.cast::<SharedContext>()) });
        Ok(())
    }
}

impl From<&SharedContext> for FrlContext {
    #[inline]
    fn from(shared: &SharedContext) -> Self {
        Self { ptr: std::ptr::from_ref(shared).cast() }
    }
}

macro_rules! interned {
    ($($handle:ident $core:ident $value:ident: $($view:ident)*;)*) => {$(
        impl $handle {
            /// The value. C keeps its context alive for as long as it uses the handle.
            #[inline(always)]
            pub(crate) fn get<'c>(self) -> Result<$value<'c>> {
                // SAFETY: C passes null or a value of a live context of some copy of the core.
                unsafe { $core::from_address(self.ptr) }
            }
        }

        interned!(@from $handle $core $value $value $($view)*);
    )*};
    (@from $handle:ident $core:ident $value:ident $($view:ident)*) => {$(
        impl From<$view<'_>> for $handle {
            #[inline]
            fn from(view: $view<'_>) -> Self {
                Self { ptr: $core::new($value::from(view)).address() }
            }
        }

        impl From<Option<$view<'_>>> for $handle {
            #[inline]
            fn from(view: Option<$view<'_>>) -> Self {
                view.map(Self::from).unwrap_or_default()
            }
        }
    )*};
}

interned! {
    FrlType TypeHandle Type: ComplexType FloatType FunctionType IndexType IntegerType MemRefType NoneType OpaqueType
        RankedTensorType ShapedType TupleType UnrankedMemRefType UnrankedTensorType VectorType;
    FrlAttribute AttributeHandle Attribute: AffineMap ArrayAttr BoolAttr DenseArrayAttr DenseElementsAttr
        DenseResourceAttr DenseStringElementsAttr DictionaryAttr DistinctAttr ElementsAttr FloatAttr IntegerAttr
        IntegerSet Location OpaqueAttr SparseElementsAttr StridedLayoutAttr StringAttr SymbolRefAttr TypeAttr UnitAttr;
    FrlIdentifier IdentifierHandle Identifier: ;
    FrlAffineExpr AffineExprHandle AffineExpr: ;
}
interned!(@from FrlLocation AttributeHandle Attribute Location);

macro_rules! castable {
    ($($handle:ident $base:ident;)*) => {$(
        impl $handle {
            /// The value, which must be of the kind `V`.
            #[inline(always)]
            pub(crate) fn cast<'c, V: View<Base = $base<'c>>>(self) -> Result<V> {
                self.get()?.cast()
            }

            /// The value, which must be of `context`.
            #[inline]
            pub(crate) fn get_in(self, context: &Context) -> Result<$base<'_>> {
                self.get().and_then(|value| value.check_context(context).map(|()| value))
            }

            /// The same, or none for the null handle.
            pub(crate) fn optional_in(self, context: &Context) -> Result<Option<$base<'_>>> {
                (!self.ptr.is_null()).then(|| self.get_in(context)).transpose()
            }
        }
    )*};
}

castable! {
    FrlType Type;
    FrlAttribute Attribute;
}

macro_rules! nullable {
    ($($handle:ident $value:ident;)*) => {$(
        impl $handle {
            /// The value, or none for the null handle.
            #[inline]
            pub(crate) fn optional<'c>(self) -> Result<Option<$value<'c>>> {
                (!self.ptr.is_null()).then(|| self.get()).transpose()
            }
        }
    )*};
}

nullable! {
    FrlType Type;
    FrlAttribute Attribute;
    FrlIdentifier Identifier;
}

impl FrlLocation {
    #[inline]
    pub(crate) fn attribute(self) -> FrlAttribute {
        FrlAttribute { ptr: self.ptr }
    }

    #[inline]
    pub(crate) fn optional<'c>(self) -> Result<Option<Location<'c>>> {
        self.attribute().optional()?.map(Attribute::cast).transpose()
    }

    #[inline(always)]
    pub(crate) fn get<'c>(self) -> Result<Location<'c>> {
        super::required(self.optional()?, "location handle")
    }

    /// The location, or the unknown one for the null handle.
    #[inline]
    pub(crate) fn or_unknown(self, context: &Context) -> Result<Location<'_>> {
        Ok(self.optional()?.unwrap_or_else(|| Location::unknown(context)))
    }
}

impl FrlNamedAttribute {
    #[inline(always)]
    pub(crate) fn get<'c>(self) -> Result<NamedAttribute<'c>> {
        Ok(NamedAttribute { name: self.name.get()?, value: self.value.get()? })
    }
}

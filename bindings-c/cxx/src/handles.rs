//! The handles of the C++ headers. Each has the layout of its struct in `ferrule.h`.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::Arc;

use ferrule_host::{AttributeHandle, SharedContext, TypeHandle};
use ferrule_ir::{BlockId, Context, Ir, OpId, RegionId, Result, ValueId};

macro_rules! same_as_cpp {
    ($($handle:ident $class:literal;)*) => {$(
        // SAFETY: the class holds nothing but its C struct, and is trivially copied and destroyed.
        unsafe impl cxx::ExternType for $handle<'_> {
            type Id = cxx::type_id!($class);
            type Kind = cxx::kind::Trivial;
        }
    )*};
}

same_as_cpp! {
    ContextRef "ferrule::ContextRef";
    Type "ferrule::Type";
    Attribute "ferrule::Attribute";
    Op "ferrule::Op";
    Block "ferrule::Block";
    Region "ferrule::Region";
    Value "ferrule::Value";
}

/// `ferrule::ContextRef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContextRef<'c>(*const c_void, PhantomData<&'c Context>);

impl<'c> ContextRef<'c> {
    /// The handle of a context that [`crate::with_ir`] was given, or that C++ made.
    pub fn new(context: &'c Context) -> Result<Self> {
        Ok(Self(Arc::as_ptr(&SharedContext::of(context)?).cast(), PhantomData))
    }

    /// The context, or an error for a null handle.
    pub fn get(self) -> Result<&'c Context> {
        self.shared().map(SharedContext::context)
    }

    fn shared(self) -> Result<&'c SharedContext> {
        // SAFETY: the shared context holds the context that `new` borrowed, and a bridge vouches for what C++ gives.
        unsafe { SharedContext::from_address(self.0) }
    }
}

macro_rules! interned {
    ($($name:ident $handle:ident;)*) => {$(
        #[doc = concat!("`ferrule::", stringify!($name), "`.")]
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name<'c>(*const c_void, PhantomData<&'c Context>);

        impl<'c> From<ferrule_ir::$name<'c>> for $name<'c> {
            fn from(value: ferrule_ir::$name<'c>) -> Self {
                Self($handle::new(value).address(), PhantomData)
            }
        }

        impl<'c> $name<'c> {
            /// What it stands for, or an error for a null handle.
            pub fn get(self) -> Result<ferrule_ir::$name<'c>> {
                // SAFETY: `from` borrowed the value's context, and a bridge vouches for what C++ gives.
                unsafe { $handle::from_address(self.0) }
            }
        }
    )*};
}

interned! {
    Type TypeHandle;
    Attribute AttributeHandle;
}

macro_rules! entities {
    ($($name:ident $id:ident $lookup:ident $from_bits:ident;)*) => {$(
        #[doc = concat!("`ferrule::", stringify!($name), "`. Using one that is null or erased is an error.")]
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name<'c>(ContextRef<'c>, u64);

        impl<'c> $name<'c> {
            /// The handle of something in the IR that C++ can reach.
            pub fn new(view: ferrule_ir::$name<'_, 'c>) -> Result<Self> {
                Ok(Self(ContextRef::new(view.context())?, view.id().to_bits()))
            }

            /// Its context.
            pub fn context(self) -> ContextRef<'c> {
                self.0
            }

            /// Looks at it, in a function that C++ has called.
            pub fn read<R>(self, look: impl FnOnce(ferrule_ir::$name<'_, 'c>) -> Result<R>) -> Result<R> {
                self.0.shared()?.read(|ir| look(ir.$lookup(ir.$from_bits(self.1))?))
            }

            /// Edits its IR, in a function that C++ has called.
            pub fn edit<R>(self, edit: impl FnOnce(&mut Ir<'c>, $id) -> Result<R>) -> Result<R> {
                self.0.shared()?.write(|ir| edit(ir, ir.$from_bits(self.1)))
            }
        }
    )*};
}

entities! {
    Op OpId op op_id;
    Block BlockId block block_id;
    Region RegionId region region_id;
    Value ValueId value value_id;
}

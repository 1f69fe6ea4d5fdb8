//! Handles of ops, blocks, regions and values. They hold no pointer but their context's.

use ferrule_host::{Pin, SharedContext};
use ferrule_ir::{Block, BlockId, Ir, Op, OpId, Region, RegionId, Value, ValueId};

use super::{Error, ErrorKind, Few, FrlContext, FrlError, FrlStatus, Result, call, invalid, status};

/// An op. Two are equal when both fields are, and `id` is zero in the null handle alone.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlOp {
    pub context: FrlContext,
    pub id: u64,
}

/// A block. Its fields are as an op's.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlBlock {
    pub context: FrlContext,
    pub id: u64,
}

/// A region. Its fields are as an op's.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlRegion {
    pub context: FrlContext,
    pub id: u64,
}

/// An op's result or a block's argument. Its fields are as an op's.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlValue {
    pub context: FrlContext,
    pub id: u64,
}

/// A view or an id, which with its context makes a handle.
pub(crate) trait Entity {
    type Handle: Default;

    fn handle(self, context: FrlContext) -> Self::Handle;
}

impl<T: Entity> Entity for Option<T> {
    type Handle = T::Handle;

    #[inline]
    fn handle(self, context: FrlContext) -> T::Handle {
        self.map(|entity| entity.handle(context)).unwrap_or_default()
    }
}

impl FrlContext {
    #[inline]
    pub(crate) fn handle<T: Entity>(self, entity: T) -> T::Handle {
        entity.handle(self)
    }

    pub(crate) fn handles<T: Entity + Copy>(self, entities: &[T]) -> Few<T::Handle> {
        entities.iter().map(|entity| entity.handle(self)).collect()
    }

    /// The shared context of a handle of `what`.
    #[inline(always)]
    pub(crate) fn holding<'c>(self, what: &str) -> Result<&'c SharedContext> {
        if self.is_null() { Err(stranger(self, what)) } else { self.shared() }
    }

    /// Runs an edit that makes a tree, and gives C one ownership of it.
    pub(crate) fn own_op<'c>(self, make: impl FnOnce(&mut Ir<'c>) -> Result<OpId>) -> Result<FrlOp> {
        let shared = self.shared()?;
        shared.write(|ir| {
            let op = make(ir)?;
            shared.pin(ir.op(op)?);
            Ok(self.handle(op))
        })
    }
}

#[cold]
fn stranger(context: FrlContext, what: &str) -> Error {
    if context.is_null() {
        return invalid(format!("the {what} handle is null"));
    }
    Error::new(ErrorKind::Foreign, format!("the {what} belongs to another context"))
}

macro_rules! entities {
    ($($handle:ident $view:ident $id:ident $lookup:ident $from_bits:ident $what:literal;)*) => {$(
        impl Entity for $id {
            type Handle = $handle;

            #[inline]
            fn handle(self, context: FrlContext) -> $handle {
                $handle { context, id: self.to_bits() }
            }
        }

        impl Entity for $view<'_, '_> {
            type Handle = $handle;

            #[inline]
            fn handle(self, context: FrlContext) -> $handle {
                self.id().handle(context)
            }
        }

        impl $handle {
            #[inline]
            pub(crate) fn shared<'c>(self) -> Result<&'c SharedContext> {
                self.context.holding($what)
            }

            /// Its id in `ir`, the IR of `context`. Whoever uses the id checks that it is current.
            #[inline(always)]
            pub(crate) fn id_in(self, context: FrlContext, ir: &Ir<'_>) -> Result<$id> {
                if self.context == context { Ok(ir.$from_bits(self.id)) } else { Err(stranger(self.context, $what)) }
            }

            /// Its view in `ir`, the IR of `context`.
            #[inline]
            pub(crate) fn view_in<'i, 'c>(self, context: FrlContext, ir: &'i Ir<'c>) -> Result<$view<'i, 'c>> {
                ir.$lookup(self.id_in(context, ir)?)
            }

            /// Looks at it under the lock.
            #[inline(always)]
            pub(crate) fn view<'c, T>(self, look: impl FnOnce($view<'_, 'c>) -> Result<T>) -> Result<T> {
                self.shared()?.read(|ir| look(ir.$lookup(ir.$from_bits(self.id))?))
            }

            /// The body of a function that reads it.
            #[inline(always)]
            pub(crate) fn read<'c, T, R: From<T> + Default>(
                self,
                error: *mut FrlError,
                look: impl FnOnce($view<'_, 'c>) -> Result<T>,
            ) -> R {
                call(error, || self.view(look))
            }

            /// Edits under the lock.
            #[inline]
            pub(crate) fn change<'c, T>(self, edit: impl FnOnce(&mut Ir<'c>, $id) -> Result<T>) -> Result<T> {
                self.shared()?.write(|ir| edit(ir, ir.$from_bits(self.id)))
            }

            /// The body of a function that edits it.
            #[inline]
            pub(crate) fn edit<'c>(
                self,
                error: *mut FrlError,
                edit: impl FnOnce(&mut Ir<'c>, $id) -> Result<()>,
            ) -> FrlStatus {
                status(error, || self.change(edit))
            }
        }
    )*};
}

entities! {
    FrlOp Op OpId op op_id "operation";
    FrlBlock Block BlockId block block_id "block";
    FrlRegion Region RegionId region region_id "region";
    FrlValue Value ValueId value value_id "value";
}

/// One ownership of whatever tree an op, a block, a region or a value is in. `frl_unpin` ends it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlPin {
    pub context: FrlContext,
    pub bits: u64,
}

impl FrlPin {
    #[inline]
    pub(crate) fn add(context: FrlContext, target: impl Into<Pin>) -> Result<Self> {
        Ok(Self { context, bits: context.shared()?.pin(target).to_bits() })
    }

    #[inline]
    pub(crate) fn remove(context: FrlContext, pin: Pin) {
        if let Ok(shared) = context.shared() {
            shared.unpin(pin);
        }
    }
}

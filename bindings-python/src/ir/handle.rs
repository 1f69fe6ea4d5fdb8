//! Checked names for parts of the IR, which keep their tree and their context alive.

use ferrule_host::Pin;
use ferrule_ir::{Block, BlockId, Identifier, Ir, Op, OpId, Region, RegionId, Type, Value, ValueId};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::Object;
use crate::context::ContextObject;
use crate::error::Res;
use crate::scope::{Cx, Wrap};

/// An id with its context and a pin. Every use checks the id, so a stale one is an exception.
pub struct Handle<Id> {
    context: Py<ContextObject>,
    pin: Pin,
    /// What it names.
    pub id: Id,
}

/// Handles are made and dropped only while attached, so with a GIL their counts need no atomics.
const IN_TURN: bool = cfg!(not(Py_GIL_DISABLED));

impl<Id> Drop for Handle<Id> {
    #[inline]
    fn drop(&mut self) {
        self.dispose();
    }
}

impl<Id> Handle<Id> {
    /// Pins `target`. The IR must be locked, or something else must pin it too.
    #[inline(always)]
    pub fn new(cx: Cx<'_>, target: impl Into<Pin>, id: Id) -> Self {
        let pin = if IN_TURN { cx.shared().pin_in_turn(target) } else { cx.shared().pin(target) };
        Self { context: cx.share(), pin, id }
    }

    /// For [`Contents::dispose`](crate::fast::Contents::dispose).
    #[inline(always)]
    pub(super) fn dispose(&self) -> &Object {
        let shared = self.context.get().shared();
        if IN_TURN {
            shared.unpin_in_turn(self.pin)
        } else {
            shared.unpin(self.pin)
        }
        self.context.as_any()
    }

    /// Its context.
    #[inline]
    pub fn cx<'a>(&'a self, py: Python<'a>) -> Cx<'a> {
        Cx(self.context.bind(py))
    }

    /// Another handle that holds the same tree. It takes no lock.
    #[inline(always)]
    pub fn with<Other>(&self, py: Python<'_>, id: Other) -> Handle<Other> {
        Handle::new(self.cx(py), self.pin, id)
    }

    /// Shows the collector its context.
    #[inline]
    pub fn traverse(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.context)
    }
}

macro_rules! readable {
    ($($id:ident $view:ident $lookup:ident;)*) => {$(
        impl Handle<$id> {
            /// Reads what it names. `read` must make no Python object.
            #[inline(always)]
            pub fn read<'a, R>(
                &'a self,
                py: Python<'a>,
                read: impl FnOnce(Cx<'a>, $view<'_, 'a>) -> Res<R>,
            ) -> Res<R> {
                let cx = self.cx(py);
                cx.read(|ir| read(cx, ir.$lookup(self.id)?))
            }

            /// Reads something from what it names, and wraps that once the IR is unlocked.
            #[inline(always)]
            pub fn fetch<'a, R: Wrap>(
                &'a self,
                py: Python<'a>,
                read: impl FnOnce(Cx<'a>, $view<'_, 'a>) -> Res<R>,
            ) -> Res<Object> {
                self.read(py, read)?.wrap(self.cx(py))
            }
        }
    )*};
}

readable! {
    OpId Op op;
    BlockId Block block;
    RegionId Region region;
    ValueId Value value;
}

impl<Id: Copy> Handle<Id> {
    /// Another handle to the same.
    #[inline]
    pub fn share(&self, py: Python<'_>) -> Self {
        self.with(py, self.id)
    }

    /// Edits the IR with its id.
    #[inline]
    pub fn edit<'a, R>(
        &'a self,
        py: Python<'a>,
        edit: impl FnOnce(&mut Ir<'a>, Id) -> ferrule_ir::Result<R>,
    ) -> Res<R> {
        Ok(self.cx(py).shared().write(|ir| edit(ir, self.id))?)
    }
}

/// An op on its way to Python. It wraps as an `OpView` of its class; its `handle` wraps as an `Operation`.
pub struct HeldOp<'a> {
    /// The op.
    pub handle: Handle<OpId>,
    pub(super) name: Identifier<'a>,
}

/// A value on its way to Python.
pub struct HeldValue<'a> {
    pub(super) handle: Handle<ValueId>,
    pub(super) ty: Type<'a>,
    pub(super) is_result: bool,
}

impl<'a> Cx<'a> {
    /// A handle to an op, a block, a region or a value of this context.
    #[inline(always)]
    pub fn hold<Id>(self, view: impl Into<Pin> + Into<Id> + Copy) -> Handle<Id> {
        Handle::new(self, view, view.into())
    }

    /// Holds an op, to be wrapped as an `OpView`.
    #[inline(always)]
    pub fn op(self, op: Op<'_, 'a>) -> HeldOp<'a> {
        HeldOp { handle: self.hold(op), name: op.name() }
    }

    /// Holds an op, to be wrapped as an `Operation`.
    #[inline]
    pub fn operation(self, op: Op<'_, '_>) -> Handle<OpId> {
        self.hold(op)
    }

    /// Holds a block.
    #[inline]
    pub fn block(self, block: Block<'_, '_>) -> Handle<BlockId> {
        self.hold(block)
    }

    /// Holds a region.
    #[inline]
    pub fn region(self, region: Region<'_, '_>) -> Handle<RegionId> {
        self.hold(region)
    }

    /// Holds a value.
    #[inline(always)]
    pub fn value(self, value: Value<'_, 'a>) -> HeldValue<'a> {
        HeldValue { handle: self.hold(value), ty: value.ty(), is_result: value.defining_op().is_some() }
    }
}

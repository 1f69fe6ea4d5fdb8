//! Checked names for ops, blocks, regions and values, and the views that they turn into.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Block, Ir, Op, Region, Value};
use crate::{Error, ErrorKind, Result};

#[cold]
fn unknown(what: &str, is_foreign: bool, generation: u32) -> Error {
    match generation {
        0 => Error::invalid(format!("the {what} handle is null")),
        _ if is_foreign => Error::foreign(what),
        _ => Error::new(ErrorKind::Stale, format!("the {what} has been erased")),
    }
}

macro_rules! ids {
    ($($id:ident $view:ident $lookup:ident $find:ident $from_bits:ident $arena:ident $what:literal;)*) => {$(
        #[doc = concat!("Names one ", $what, " of one [`Ir`]. It goes stale when that is erased.")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id {
            pub(super) index: u32,
            generation: u32,
            owner: u32,
        }

        impl $id {
            /// A small number for dense tables. It is reused after an erasure.
            #[inline]
            pub fn index(self) -> usize {
                self.index as usize
            }

            /// Its index and generation, which are never zero together and never reused in its `Ir`.
            #[inline]
            #[doc(hidden)]
            pub fn to_bits(self) -> u64 {
                u64::from(self.generation) << 32 | u64::from(self.index)
            }
        }

        impl Hash for $id {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u32(self.index);
            }
        }

        impl fmt::Debug for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({}v{})", stringify!($id), self.index, self.generation)
            }
        }

        impl<'c> Ir<'c> {
            #[doc = concat!("The ", $what, " that `id` names, or an error if it is erased or foreign.")]
            #[inline]
            pub fn $lookup(&self, id: $id) -> Result<$view<'_, 'c>> {
                self.$find(id).ok_or_else(|| unknown($what, id.owner != self.number, id.generation))
            }

            #[doc = concat!("The ", $what, " that `id` names, if it is still there.")]
            #[inline]
            pub fn $find(&self, id: $id) -> Option<$view<'_, 'c>> {
                let is_here = id.owner == self.number && self.$arena.holds(id.index, id.generation);
                is_here.then_some($view { ir: self, index: id.index })
            }

            #[doc = concat!("Undoes [`", stringify!($id), "::to_bits`]. The id is checked when it is used.")]
            #[inline]
            #[doc(hidden)]
            pub fn $from_bits(&self, bits: u64) -> $id {
                $id { index: bits as u32, generation: (bits >> 32) as u32, owner: self.number }
            }
        }

        impl<'i, 'c> $view<'i, 'c> {
            /// Its id, which outlives this view.
            #[inline]
            pub fn id(self) -> $id {
                $id { index: self.index, generation: self.ir.$arena.generation(self.index), owner: self.ir.number }
            }

            #[doc = concat!("[`", stringify!($id), "::index`] of its id.")]
            #[inline]
            pub fn index(self) -> usize {
                self.index as usize
            }

            /// The `Ir` that holds it.
            #[inline]
            pub fn ir(self) -> &'i Ir<'c> {
                self.ir
            }

            /// The context of its `Ir`.
            #[inline]
            pub fn context(self) -> &'c crate::Context {
                self.ir.context
            }

            #[inline]
            pub(super) fn at(ir: &'i Ir<'c>, index: u32) -> Self {
                Self { ir, index }
            }
        }

        impl From<$view<'_, '_>> for $id {
            #[inline]
            fn from(view: $view<'_, '_>) -> Self {
                view.id()
            }
        }

        impl PartialEq for $view<'_, '_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.index == other.index && std::ptr::eq(self.ir, other.ir)
            }
        }

        impl Eq for $view<'_, '_> {}

        impl Hash for $view<'_, '_> {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u32(self.index);
            }
        }

        impl fmt::Debug for $view<'_, '_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.id().fmt(f)
            }
        }
    )*};
}

ids! {
    OpId Op op find_op op_id ops "operation";
    BlockId Block block find_block block_id blocks "block";
    RegionId Region region find_region region_id regions "region";
    ValueId Value value find_value value_id values "value";
}

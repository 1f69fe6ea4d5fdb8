//! Operations, blocks, regions and values.
//!
//! They live in the arenas of an [`Ir`] and are named by ids. An id is checked once, when it is
//! turned into a view such as [`Op`]; a view borrows the `Ir`, so it cannot go stale. Edits take
//! `&mut Ir` and ids, and an edit that fails has changed nothing.

mod arena;
mod block;
mod bookmark;
mod clone;
mod create;
mod erase;
mod id;
mod journal;
mod links;
mod modify;
mod op;
mod order;
mod placement;
mod value;
mod walk;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use foldhash::HashMap;

pub use block::{Block, Blocks, Ops, Region};
pub use clone::Mapping;
pub use create::NewOp;
pub use id::{BlockId, OpId, RegionId, ValueId};
pub use journal::{Edit, EditRecord, Journal};
pub use op::Op;
pub use placement::{BlockPosition, Position};
pub use value::{BlockUse, Use, Value, ValueOwner, Values};
pub use walk::{OpCursor, WalkOrder, Walker};

use arena::{Arena, List, NONE, Pool};
use bookmark::Bookmark;
use links::{Links, Span};

use crate::resource::FileMetadata;
use crate::text::RecentNames;
use crate::{Attribute, Context, DictionaryAttr, Identifier, LazyLocation, Type};

/// Any number of trees of operations, over one [`Context`].
pub struct Ir<'c> {
    context: &'c Context,
    /// Tells this object's ids from those of any other.
    number: u32,
    revision: u64,
    ops: Arena<OpData<'c>>,
    blocks: Arena<BlockData<'c>>,
    regions: Arena<RegionData>,
    values: Arena<ValueData<'c>>,
    lists: Pool<u32>,
    operands: Links,
    successors: Links,
    edits: journal::Edits,
    file_metadata: HashMap<u32, Arc<FileMetadata>>,
    pub(crate) recent_names: RecentNames,
}

#[derive(Clone, Copy)]
struct OpData<'c> {
    name: Identifier<'c>,
    location: LazyLocation<'c>,
    properties: Option<Attribute<'c>>,
    /// Never an empty dictionary.
    attributes: Option<DictionaryAttr<'c>>,
    /// Grows along a block, with gaps.
    order: u64,
    parent: u32,
    previous: u32,
    next: u32,
    operands: Span,
    successors: Span,
    results: List,
    regions: List,
    /// Set only while an erasure checks for uses from outside.
    doomed: bool,
    /// Whether its definition has sorted its attributes into properties and the rest.
    arranged: bool,
}

struct BlockData<'c> {
    parent: u32,
    previous: u32,
    next: u32,
    first: u32,
    last: u32,
    op_count: u32,
    bookmark: Bookmark,
    arguments: List,
    argument_locations: Vec<LazyLocation<'c>>,
}

struct RegionData {
    parent: u32,
    number: u32,
    first: u32,
    last: u32,
    block_count: u32,
    bookmark: Bookmark,
}

#[derive(Clone, Copy)]
struct ValueData<'c> {
    ty: Type<'c>,
    /// An op or a block.
    owner: u32,
    /// Its position, with [`ARGUMENT`] set for a block's argument.
    number: u32,
}

const ARGUMENT: u32 = 1 << 31;

const _: () = assert!(size_of::<OpData>() <= 96 && size_of::<ValueData>() <= 16);

static NEXT_NUMBER: AtomicU32 = AtomicU32::new(1);

impl<'c> Ir<'c> {
    /// An `Ir` with nothing in it. It allocates nothing yet.
    pub fn new(context: &'c Context) -> Self {
        Self {
            context,
            number: NEXT_NUMBER.fetch_add(1, Ordering::Relaxed),
            revision: 0,
            ops: Arena::default(),
            blocks: Arena::default(),
            regions: Arena::default(),
            values: Arena::default(),
            lists: Pool::default(),
            operands: Links::default(),
            successors: Links::default(),
            edits: journal::Edits::default(),
            file_metadata: HashMap::default(),
            recent_names: RecentNames::default(),
        }
    }

    /// The context of its types and attributes.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// A number that changes with every edit.
    #[inline]
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many ops it holds, in all its trees.
    #[inline]
    pub fn op_count(&self) -> usize {
        self.ops.len()
    }

    /// How many ops, blocks, regions and values it holds.
    #[inline]
    #[doc(hidden)]
    pub fn entity_count(&self) -> usize {
        self.ops.len() + self.blocks.len() + self.regions.len() + self.values.len()
    }

    /// One more than the largest [`OpId::index`], for sizing a dense table.
    #[doc(hidden)]
    pub fn op_index_bound(&self) -> usize {
        self.ops.bound()
    }

    /// The properties and the dictionary of each op, in all its trees.
    pub(crate) fn attributes_of_all_ops(&self) -> impl Iterator<Item = Attribute<'c>> {
        let of_op = |index| [self.ops[index].properties, self.ops[index].attributes.map(Attribute::from)];
        self.ops.live().flat_map(of_op).flatten()
    }

    /// One more than the largest [`BlockId::index`].
    pub(crate) fn block_index_bound(&self) -> usize {
        self.blocks.bound()
    }

    /// One more than the largest [`ValueId::index`].
    pub(crate) fn value_index_bound(&self) -> usize {
        self.values.bound()
    }

    /// Makes room for about `ops` more ops, so that a reader does not copy the arenas as they grow.
    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.operands.reserve(2 * ops);
    }

    /// Attaches what a file held beside its ops to the file's top op.
    pub(crate) fn set_file_metadata(&mut self, op: OpId, metadata: FileMetadata) -> crate::Result<()> {
        let index = self.op(op)?.index;
        if metadata != FileMetadata::default() {
            self.file_metadata.insert(index, Arc::new(metadata));
        }
        Ok(())
    }
}

#[inline]
fn present(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

#[cold]
fn refused(message: impl Into<String>) -> crate::Error {
    crate::Error::new(crate::ErrorKind::InvalidEdit, message)
}

#[inline]
fn check_length(length: usize, what: &str) -> crate::Result<()> {
    use crate::limits::{MAX_LIST_LENGTH, exceeded};
    if length > MAX_LIST_LENGTH {
        return Err(exceeded(&format!("the number of {what}"), MAX_LIST_LENGTH));
    }
    Ok(())
}

//! A record of edits, so that a driver sees all that a pattern did, by whatever call.

use std::sync::{Arc, Weak};

use super::links::Span;
use super::{Block, BlockId, Ir, Op, OpId, Value, ValueId};

/// One change. What it names may have been erased since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Edit {
    /// An op was put into a block, new or from elsewhere. The ops inside it are not listed.
    Inserted(OpId),
    /// An op's operands, successors, attributes, location or result types changed, or it lost a block.
    Modified(OpId),
    /// An op was erased.
    Erased(OpId),
    /// A value lost a use.
    Released(ValueId),
    /// A block was put into a region. The ops inside it are not listed.
    BlockInserted(BlockId),
    /// A block lost an op, or its arguments changed.
    BlockModified(BlockId),
}

/// A subscription to the edits of an [`Ir`]. They are recorded until it is dropped.
#[doc(hidden)]
pub struct Journal(Arc<()>);

#[derive(Default)]
pub(super) struct Edits {
    unread: Vec<(Weak<()>, Vec<Edit>)>,
    recorded: usize,
    /// How much of the revision is not the present editor's doing.
    foreign: u64,
}

/// The journals of one editor, and the count of its edits, while another has the IR.
#[derive(Default)]
#[doc(hidden)]
pub struct EditRecord(Edits, u64);

/// A point in the record of edits.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    revision: u64,
    recorded: usize,
}

impl Ir<'_> {
    /// Starts to record edits. Several journals may be open at once.
    #[doc(hidden)]
    pub fn open_journal(&mut self) -> Journal {
        self.edits.unread.retain(|(reader, _)| reader.strong_count() > 0);
        let journal = Journal(Arc::new(()));
        self.edits.unread.push((Arc::downgrade(&journal.0), Vec::new()));
        journal
    }

    /// Moves the edits that `journal` has not read yet to the end of `edits`.
    #[doc(hidden)]
    pub fn read_journal(&mut self, journal: &Journal, edits: &mut Vec<Edit>) {
        let own = self.edits.unread.iter_mut().find(|(reader, _)| reader.as_ptr() == Arc::as_ptr(&journal.0));
        if let Some((_, unread)) = own {
            edits.append(unread);
        }
    }

    /// A number that changes with every edit, apart from those that other threads make while a host's callback runs.
    /// It tells a driver whether it has changed anything.
    #[inline]
    pub fn own_revision(&self) -> u64 {
        self.revision.wrapping_sub(self.edits.foreign)
    }

    /// Hands the IR to another editor, and returns the record of the one that had it.
    #[doc(hidden)]
    pub fn swap_edit_record(&mut self, EditRecord(edits, own_revision): EditRecord) -> EditRecord {
        let former = self.own_revision();
        let edits = Edits { foreign: self.revision.wrapping_sub(own_revision), ..edits };
        EditRecord(std::mem::replace(&mut self.edits, edits), former)
    }

    /// Forgets the edits since `mark`, which must cancel out, so that no driver sees a change.
    pub(crate) fn forget_since(&mut self, mark: Mark) {
        self.revision = mark.revision;
        for (_, unread) in &mut self.edits.unread {
            unread.truncate(unread.len().saturating_sub(self.edits.recorded - mark.recorded));
        }
    }

    /// The present point in the record.
    pub(crate) fn mark_edits(&self) -> Mark {
        Mark { revision: self.revision, recorded: self.edits.recorded }
    }

    #[inline]
    pub(super) fn note(&mut self, edit: impl FnOnce(&Self) -> Edit) {
        self.revision += 1;
        if !self.edits.unread.is_empty() {
            self.record(edit(self));
        }
    }

    #[inline(never)]
    fn record(&mut self, edit: Edit) {
        self.edits.recorded += 1;
        self.edits.unread.retain_mut(|(reader, unread)| {
            unread.push(edit);
            reader.strong_count() > 0
        });
    }

    #[inline]
    pub(super) fn note_modified(&mut self, op: u32) {
        self.note(|ir| Edit::Modified(Op::at(ir, op).id()));
    }

    #[inline]
    pub(super) fn note_block(&mut self, block: u32) {
        self.note(|ir| Edit::BlockModified(Block::at(ir, block).id()));
    }

    #[inline]
    pub(super) fn note_released(&mut self, operands: Span) {
        if !self.edits.unread.is_empty() {
            for link in operands.start..operands.start + operands.length {
                self.record(Edit::Released(Value::at(self, self.operands.get(link).target).id()));
            }
        }
    }
}

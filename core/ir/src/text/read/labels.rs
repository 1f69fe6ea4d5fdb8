//! The names of blocks, which hold within one region.

use super::keys::NameKeys;
use crate::text::Position;
use crate::{BlockId, Result};

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub block: BlockId,
    /// Where it was first used, until it is defined.
    pub awaited: Option<Position>,
}

struct Binding {
    label: Label,
    key: u32,
    /// What its key stood for in the regions around.
    hidden: u32,
}

/// The labels of each open region.
#[derive(Default)]
pub(in crate::text) struct BlockNames<'s> {
    keys: NameKeys<'s>,
    /// For each key, one more than the position of its innermost binding, or zero.
    innermost: Vec<u32>,
    /// Outermost region first.
    bindings: Vec<Binding>,
    /// The first binding of the current region.
    floor: usize,
    depth: usize,
    never_defined: Vec<BlockId>,
}

impl<'s> BlockNames<'s> {
    /// How many regions are open.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// Starts a region, and returns what [`Self::close`] needs.
    pub(super) fn open(&mut self) -> usize {
        self.depth += 1;
        std::mem::replace(&mut self.floor, self.bindings.len())
    }

    /// Ends a region, and returns the first use of each of its labels that was never defined.
    pub(super) fn close(&mut self, outer_floor: usize) -> Vec<Position> {
        let mut missing = Vec::new();
        for Binding { label, key, hidden } in self.bindings.drain(self.floor..) {
            self.innermost[key as usize] = hidden;
            missing.extend(label.awaited);
            self.never_defined.extend(label.awaited.map(|_| label.block));
        }
        (self.depth, self.floor) = (self.depth - 1, outer_floor);
        missing
    }

    /// The blocks that were branched to and are in no region.
    pub(super) fn awaited(&self) -> impl Iterator<Item = BlockId> {
        let open = self.bindings.iter().filter_map(|it| it.label.awaited.map(|_| it.label.block));
        open.chain(self.never_defined.iter().copied())
    }

    pub(super) fn key(&mut self, name: &'s str) -> Result<u32> {
        let key = self.keys.key(name)?;
        self.innermost.resize(self.innermost.len().max(key as usize + 1), 0);
        Ok(key)
    }

    /// The label of the current region that has this key.
    pub(super) fn get(&mut self, key: u32) -> Option<&mut Label> {
        let innermost = self.innermost[key as usize] as usize;
        (innermost > self.floor).then(|| &mut self.bindings[innermost - 1].label)
    }

    pub(super) fn add(&mut self, key: u32, label: Label) {
        let hidden = std::mem::replace(&mut self.innermost[key as usize], self.bindings.len() as u32 + 1);
        self.bindings.push(Binding { label, key, hidden });
    }
}

//! The constants that one sweep of the greedy driver has gathered.

use foldhash::HashMap;

use crate::analysis::PagedTable;
use crate::{Attribute, BlockId, DictionaryAttr, Identifier, Op, OpId, Type};

type Key<'c> = (BlockId, Identifier<'c>, Option<Attribute<'c>>, Option<DictionaryAttr<'c>>, Type<'c>);

/// Beyond so many, a hash table would miss the processor's cache for each.
const FEW: usize = 4096;

#[derive(Default)]
pub(super) struct Constants<'c> {
    hashed: HashMap<Key<'c>, OpId>,
    /// By the serial of the properties: one more than the position in `listed` of the first that has them.
    positions: PagedTable<u32>,
    listed: Vec<(Key<'c>, OpId)>,
    /// The last one that was already where it belongs.
    pub settled: Option<OpId>,
}

impl<'c> Constants<'c> {
    /// The first constant for `home` that equals `op`, whose result has type `ty`. It may be `op`.
    pub fn first_like(&mut self, op: Op<'_, 'c>, home: BlockId, ty: Type<'c>) -> OpId {
        let key = (home, op.name(), op.properties(), op.discardable_dictionary(), ty);
        if let Some(properties) = op.properties().filter(|_| self.hashed.len() >= FEW) {
            let serial = properties.serial() as usize;
            match self.positions.get(serial).checked_sub(1).map(|position| self.listed[position as usize]) {
                Some((known, first)) if known == key => return first,
                None if !self.hashed.contains_key(&key) => {
                    self.listed.push((key, op.id()));
                    self.positions.set(serial, self.listed.len() as u32);
                    return op.id();
                }
                _ => {}
            }
        }
        *self.hashed.entry(key).or_insert(op.id())
    }
}

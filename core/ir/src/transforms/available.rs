//! The ops that dominate the current one, for finding an equal op among them.

use crate::{Attribute, Op, OpId, Value};

/// The same for equal ops.
#[derive(Clone, Copy)]
pub(super) struct Key {
    hash: u32,
    /// Close for ops that were made one after another: the number of the newest thing that it uses.
    anchor: u32,
}

impl Key {
    #[inline]
    pub fn new(op: Op<'_, '_>, hash: u64) -> Self {
        let newest_operand = op.operands().map(Value::index).max().map(|index| index as u32);
        let anchor = newest_operand.or(op.properties().map(Attribute::serial)).unwrap_or_default();
        Self { hash: (hash >> 32) as u32, anchor }
    }
}

/// A stack with chains through it.
///
/// An entry joins the chain of its anchor, and that of its hash only if the first is full. Most
/// lookups so touch memory near the last one, and a huge block costs no more for each op than a small one.
#[derive(Default)]
pub(super) struct Available {
    entries: Vec<Entry>,
    /// One more than the position of the newest entry of each chain: those by anchor, then those by hash.
    heads: Vec<u32>,
    /// Entries below this are outside the isolated op that is being visited.
    pub horizon: usize,
}

/// The most entries in the chain of an anchor.
const SHORT: u32 = 6;

#[derive(Clone, Copy)]
struct Entry {
    op: OpId,
    key: Key,
    older: u32,
    /// The length of its anchor's chain with it, or zero if it is in the chain of its hash.
    depth: u32,
}

impl Available {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn with_key(&self, key: Key) -> impl Iterator<Item = OpId> {
        let by_anchor = self.heads.get(self.anchor_chain(key)).copied().unwrap_or_default();
        let by_hash = if self.depth(by_anchor) == SHORT { self.heads[self.hash_chain(key)] } else { 0 };
        let entry = |link: u32| (link as usize > self.horizon).then(|| &self.entries[link as usize - 1]);
        let chain = move |head| std::iter::successors(entry(head), move |newer| entry(newer.older));
        chain(by_hash).chain(chain(by_anchor)).filter(move |entry| entry.key.hash == key.hash).map(|entry| entry.op)
    }

    pub fn push(&mut self, op: OpId, key: Key) {
        if 2 * self.entries.len() >= self.heads.len() {
            self.heads = vec![0; (2 * self.heads.len()).max(128)];
            (0..self.entries.len()).for_each(|position| self.link(position));
        }
        self.entries.push(Entry { op, key, older: 0, depth: 0 });
        self.link(self.entries.len() - 1);
    }

    pub fn truncate(&mut self, length: usize) {
        for &Entry { key, older, depth, .. } in self.entries[length..].iter().rev() {
            let chain = if depth == 0 { self.hash_chain(key) } else { self.anchor_chain(key) };
            self.heads[chain] = older;
        }
        self.entries.truncate(length);
    }

    fn link(&mut self, position: usize) {
        let key = self.entries[position].key;
        let (chain, depth) = match self.depth(self.heads[self.anchor_chain(key)]) {
            SHORT => (self.hash_chain(key), 0),
            depth => (self.anchor_chain(key), depth + 1),
        };
        let older = std::mem::replace(&mut self.heads[chain], position as u32 + 1);
        self.entries[position] = Entry { older, depth, ..self.entries[position] };
    }

    #[inline]
    fn depth(&self, head: u32) -> u32 {
        head.checked_sub(1).map_or(0, |position| self.entries[position as usize].depth)
    }

    #[inline]
    fn anchor_chain(&self, key: Key) -> usize {
        key.anchor as usize & (self.heads.len() / 2).wrapping_sub(1)
    }

    #[inline]
    fn hash_chain(&self, key: Key) -> usize {
        (key.hash as usize | (self.heads.len() / 2)) & (self.heads.len() - 1)
    }
}

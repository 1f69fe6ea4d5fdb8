//! Which tensors may share memory, and until when that memory is still to be read.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::bufferization::buffers::Window;
use crate::bufferization::timeline::{Span, Time};

/// How many reads, or parts within parts, one question looks at. Past that the answer is to copy.
const PATIENCE: usize = 64;

/// Tensors that may overlap. Those of different families never do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Family(usize);

/// Tensors with equal places are the same elements in the same order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Place(usize);

#[derive(Clone, Copy)]
pub(super) struct Storage {
    pub family: Family,
    pub place: Place,
    pub is_undefined: bool,
}

#[derive(Default)]
pub(super) struct Facts {
    /// When the oldest of its buffers was made.
    pub born: Time,
    /// Whether nothing may write it, from now on.
    pub is_frozen: bool,
    pub is_written: bool,
    /// When the tensors that exist so far are read, each time perhaps without some part.
    reads: BTreeSet<(Time, Option<Place>)>,
}

#[derive(Default)]
pub(super) struct Sharing {
    leaders: Vec<usize>,
    facts: Vec<Facts>,
    /// For each place, one that it lies within.
    wholes: Vec<Option<Place>>,
    windows: HashMap<(Place, Window), Place>,
}

impl Sharing {
    pub fn new_storage(&mut self, born: Time) -> Storage {
        self.leaders.push(self.facts.len());
        self.facts.push(Facts { born, ..Facts::default() });
        Storage { family: Family(self.facts.len() - 1), place: self.new_place(None), is_undefined: false }
    }

    pub fn new_place(&mut self, whole: Option<Place>) -> Place {
        self.wholes.push(whole);
        Place(self.wholes.len() - 1)
    }

    pub fn part(&mut self, whole: Place, window: Window) -> Place {
        let wholes = &mut self.wholes;
        *self.windows.entry((whole, window)).or_insert_with(|| {
            wholes.push(Some(whole));
            Place(wholes.len() - 1)
        })
    }

    pub fn leader(&mut self, Family(mut index): Family) -> Family {
        while self.leaders[index] != index {
            self.leaders[index] = self.leaders[self.leaders[index]];
            index = self.leaders[index];
        }
        Family(index)
    }

    pub fn facts(&mut self, family: Family) -> &mut Facts {
        let leader = self.leader(family);
        &mut self.facts[leader.0]
    }

    pub fn may_overlap(&mut self, a: Storage, b: Storage) -> bool {
        self.leader(a.family) == self.leader(b.family)
    }

    pub fn unite(&mut self, a: Family, b: Family) {
        let mut pair = [self.leader(a).0, self.leader(b).0];
        pair.sort_by_key(|&it| self.facts[it].reads.len());
        let [small, large] = pair;
        if small != large {
            let (old, kept) = (std::mem::take(&mut self.facts[small]), &mut self.facts[large]);
            kept.born = kept.born.min(old.born);
            kept.is_frozen |= old.is_frozen;
            kept.is_written |= old.is_written;
            kept.reads.extend(old.reads);
            self.leaders[small] = large;
        }
    }

    /// The storage of a tensor that is any one of these.
    pub fn any_of(&mut self, first: Storage, rest: impl IntoIterator<Item = Storage>) -> Storage {
        let mut place = first.place;
        for other in rest {
            self.unite(first.family, other.family);
            if other.place != place {
                place = self.new_place(None);
            }
        }
        Storage { family: first.family, place, is_undefined: false }
    }

    pub fn add_read(&mut self, family: Family, time: Time, except: Option<Place>) {
        self.facts(family).reads.insert((time, except));
    }

    /// Whether a write at `now` could be seen by a later read. Those in the `skipped` spans cannot follow it.
    pub fn is_read_after(&mut self, storage: Storage, now: Time, skipped: &[Span]) -> bool {
        let leader = self.leader(storage.family);
        let (reads, mut below) = (&self.facts[leader.0].reads, (Time::MAX, None));
        let wholes = std::iter::successors(Some(storage.place), |it| self.wholes[it.0]).take(PATIENCE);
        for _ in 0..PATIENCE {
            let Some(&(time, except)) = reads.range(..below).next_back().filter(|it| it.0 > now) else { return false };
            below = match skipped.iter().find(|it| (it.start..it.end).contains(&time)) {
                Some(span) => (span.start, None),
                None if wholes.clone().any(|it| Some(it) == except) => (time, except),
                None => return true,
            };
        }
        true
    }
}

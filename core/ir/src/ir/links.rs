//! Intrusive use lists: from ops to their operands or successors, and back.

use super::arena::{NONE, Pool, size_class};
use super::present;

/// One operand or successor of an op, and its place among the uses of its target.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub target: u32,
    pub owner: u32,
    previous: u32,
    next: u32,
}

/// The links of one op.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: u32,
    pub length: u32,
}

#[derive(Default)]
pub(super) struct Links {
    pool: Pool<Link>,
    /// The newest use of each target.
    heads: Vec<u32>,
}

impl Links {
    pub fn reserve(&mut self, more: usize) {
        crate::pages::make_room(&mut self.pool.items, more);
    }

    pub fn bound(&self) -> usize {
        self.pool.items.len()
    }

    /// Call this for each new value or block. A reused slot has no uses left.
    #[inline]
    pub fn admit(&mut self, target: u32) {
        if self.heads.len() == target as usize {
            self.heads.push(NONE);
        }
    }

    #[inline]
    pub fn get(&self, link: u32) -> &Link {
        &self.pool.items[link as usize]
    }

    #[inline]
    pub fn of(&self, span: Span) -> &[Link] {
        &self.pool.items[span.start as usize..][..span.length as usize]
    }

    #[inline]
    pub fn first_use(&self, target: u32) -> Option<u32> {
        present(self.heads[target as usize])
    }

    #[inline]
    pub fn uses(&self, target: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::successors(self.first_use(target), |&link| present(self.get(link).next))
    }

    #[inline]
    pub fn create(&mut self, owner: u32, targets: impl ExactSizeIterator<Item = u32>) -> Span {
        let length = targets.len() as u32;
        if length == 0 {
            return Span::default();
        }
        let start = self.pool.allocate(length);
        for (link, target) in (start..).zip(targets) {
            self.attach(link, owner, target);
        }
        Span { start, length }
    }

    #[inline]
    pub fn destroy(&mut self, span: Span) {
        if span.length > 0 {
            (span.start..span.start + span.length).for_each(|link| self.detach(link));
            self.pool.release(span.start, span.length);
        }
    }

    /// Gives an op other targets. Those that stay at their position keep their place among the uses.
    pub fn replace(&mut self, owner: u32, span: Span, targets: impl ExactSizeIterator<Item = u32>) -> Span {
        let length = targets.len() as u32;
        if span.length == 0 || length == 0 || size_class(span.length) != size_class(length) {
            self.destroy(span);
            return self.create(owner, targets);
        }
        (span.start + length..span.start + span.length).for_each(|link| self.detach(link));
        for (link, target) in (span.start..).zip(targets) {
            if link < span.start + span.length { self.retarget(link, target) } else { self.attach(link, owner, target) }
        }
        Span { start: span.start, length }
    }

    #[inline]
    pub fn retarget(&mut self, link: u32, target: u32) {
        let old = *self.get(link);
        if old.target != target {
            self.detach(link);
            self.attach(link, old.owner, target);
        }
    }

    /// Makes `link` the first use of its target.
    pub fn move_to_front(&mut self, link: u32) {
        let Link { owner, target, .. } = *self.get(link);
        self.detach(link);
        self.attach(link, owner, target);
    }

    #[inline]
    fn attach(&mut self, link: u32, owner: u32, target: u32) {
        let next = std::mem::replace(&mut self.heads[target as usize], link);
        self.pool.items[link as usize] = Link { target, owner, previous: NONE, next };
        if next != NONE {
            self.pool.items[next as usize].previous = link;
        }
    }

    #[inline]
    fn detach(&mut self, link: u32) {
        let Link { target, previous, next, .. } = *self.get(link);
        match previous {
            NONE => self.heads[target as usize] = next,
            _ => self.pool.items[previous as usize].next = next,
        }
        if next != NONE {
            self.pool.items[next as usize].previous = previous;
        }
    }
}

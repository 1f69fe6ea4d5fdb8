//! The lists that parsers return.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

/// A list that allocates nothing while it is short. It dereferences to a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T>(SmallVec<[T; 4]>);

impl<T> List<T> {
    /// An empty list.
    #[inline]
    pub fn new() -> Self {
        Self(SmallVec::new())
    }

    /// A copy of `items`.
    #[inline]
    pub fn from_slice(items: &[T]) -> Self
    where
        T: Copy,
    {
        Self(SmallVec::from_slice(items))
    }

    /// Adds `item` at the end.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = ListItems<T>;

    #[inline]
    fn into_iter(self) -> ListItems<T> {
        ListItems(self.0.into_iter())
    }
}

/// The items of a [`List`], by value.
pub struct ListItems<T>(smallvec::IntoIter<[T; 4]>);

impl<T> Iterator for ListItems<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> ExactSizeIterator for ListItems<T> {}

//! Side tables over the indices of ops, blocks and values.

const PAGE: usize = 512;

/// A value for every index. Only pages that are written take memory, so a pass over one small
/// function does not pay for the rest of the `Ir`.
#[derive(Default)]
pub(crate) struct PagedTable<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
}

impl<T: Copy + Default> PagedTable<T> {
    #[inline]
    pub fn get(&self, index: usize) -> T {
        match self.pages.get(index / PAGE) {
            Some(Some(page)) => page[index % PAGE],
            _ => T::default(),
        }
    }

    /// Returns the old value.
    #[inline]
    pub fn set(&mut self, index: usize, value: T) -> T {
        if let Some(Some(page)) = self.pages.get_mut(index / PAGE) {
            return std::mem::replace(&mut page[index % PAGE], value);
        }
        self.add_page(index / PAGE)[index % PAGE] = value;
        T::default()
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> &mut [T; PAGE] {
        if self.pages.len() <= page {
            self.pages.resize_with(page + 1, || None);
        }
        self.pages[page].insert(Box::new([T::default(); PAGE]))
    }

    pub fn clear(&mut self) {
        self.pages.clear();
    }
}

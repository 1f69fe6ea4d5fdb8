//! A table over dense indices that costs little when few of them are used.

const PAGE: usize = 256;

/// Every entry starts as the default. Pages are made when first written.
#[derive(Default)]
pub(super) struct Table<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
}

impl<T: Copy + Default> Table<T> {
    #[inline]
    pub fn get(&self, index: usize) -> T {
        match self.pages.get(index / PAGE) {
            Some(Some(page)) => page[index % PAGE],
            _ => T::default(),
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        match self.pages.get_mut(index / PAGE) {
            Some(Some(page)) => page[index % PAGE] = value,
            _ => self.add_page(index / PAGE)[index % PAGE] = value,
        }
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> &mut [T; PAGE] {
        self.pages.resize(self.pages.len().max(number + 1), None);
        self.pages[number].insert(Box::new([T::default(); PAGE]))
    }
}

//! An array that grows without moving, so that readers need no lock.

use once_cell::sync::OnceCell;

const FIRST_LENGTH: u64 = 256;

/// One default item for each `u32`, allocated on first use in chunks that double.
pub(crate) struct Chunks<T>([OnceCell<Box<[T]>>; 25]);

impl<T> Default for Chunks<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| OnceCell::new()))
    }
}

#[inline]
fn locate(index: u32) -> (usize, usize) {
    // Most tables fit their first chunk, and a logarithm would delay each load from it.
    if u64::from(index) < FIRST_LENGTH {
        return (0, index as usize);
    }
    let shifted = u64::from(index) + FIRST_LENGTH;
    ((shifted.ilog2() - FIRST_LENGTH.ilog2()) as usize, (shifted - (1 << shifted.ilog2())) as usize)
}

impl<T: Default> Chunks<T> {
    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        let (chunk, offset) = locate(index);
        self.0[chunk].get()?.get(offset)
    }

    #[inline]
    pub fn get_or_grow(&self, index: u32) -> &T {
        let (chunk, offset) = locate(index);
        &self.0[chunk].get_or_init(|| (0..FIRST_LENGTH << chunk).map(|_| T::default()).collect())[offset]
    }

    pub fn allocated(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(OnceCell::get).flatten()
    }
}

//! The entries of positions in files, of which there is about one for each op.

use foldhash::HashMap;

/// The entry of the file's name, the line and the column.
type Point = [u32; 3];

/// Most ops come in the order of their positions, and those are known to be new with no lookup.
#[derive(Default)]
pub(super) struct Points {
    ascending: Vec<(Point, u32)>,
    others: HashMap<Point, u32>,
}

impl Points {
    /// The index of its entry, which `add` makes if there is none.
    #[inline]
    pub fn index(&mut self, point: Point, add: impl FnOnce() -> u32) -> u32 {
        if self.ascending.last().is_none_or(|(last, _)| *last < point) {
            let index = add();
            crate::pages::make_room(&mut self.ascending, 1);
            self.ascending.push((point, index));
            return index;
        }
        match self.ascending.binary_search_by_key(&point, |(known, _)| *known) {
            Ok(position) => self.ascending[position].1,
            Err(_) => *self.others.entry(point).or_insert_with(add),
        }
    }
}

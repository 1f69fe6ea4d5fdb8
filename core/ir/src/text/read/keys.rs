//! Small numbers for the names of values and blocks.

use foldhash::HashMap;

use crate::Result;
use crate::limits::{self, MAX_ENTITIES};

/// Gives each name a key for a dense table.
///
/// Names that differ only in a last digit share an entry. Generated text counts its names up, so
/// this keeps the table a tenth of the size, and the entries in use in the processor's cache.
#[derive(Default)]
pub(super) struct NameKeys<'s> {
    /// The first key of each name, or of each stem that a digit follows.
    firsts: HashMap<(&'s str, bool), u32>,
    count: u32,
}

impl<'s> NameKeys<'s> {
    /// The key of `name`. It is less than `2^31`.
    #[inline]
    pub fn key(&mut self, name: &'s str) -> Result<u32> {
        if self.count as usize >= 3 * MAX_ENTITIES {
            return Err(limits::exceeded("the number of names", 3 * MAX_ENTITIES / 10));
        }
        let (stem, digit) = match name.as_bytes().last() {
            Some(last @ b'0'..=b'9') => (&name[..name.len() - 1], Some(u32::from(last - b'0'))),
            _ => (name, None),
        };
        let first = self.firsts.entry((stem, digit.is_some())).or_insert_with(|| {
            let first = self.count;
            self.count += if digit.is_some() { 10 } else { 1 };
            first
        });
        Ok(*first + digit.unwrap_or_default())
    }
}

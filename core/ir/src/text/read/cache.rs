//! Remembers what recent spellings stood for: files repeat the same few types and dictionaries.

use std::hash::BuildHasher;

use crate::text::Parser;
use crate::{Element, Result};

/// The longest spelling that is remembered. It bounds the search for a spelling's end.
const LONGEST: usize = 384;

/// Each spelling has one slot, and takes it from the spelling that was there.
pub(in crate::text) struct SpellingCache<'s, 'c> {
    slots: Vec<Option<(&'s [u8], Element<'c>)>>,
}

impl SpellingCache<'_, '_> {
    /// A cache in proportion to a text of this length.
    pub fn for_length(length: usize) -> Self {
        let slots = if length < 256 { 0 } else { (length / 32).min(4096).next_power_of_two() };
        Self { slots: vec![None; slots] }
    }
}

/// Guesses where the bracket that opens at `open` closes.
#[inline]
fn bracket_end(bytes: &[u8], open: usize, (opener, closer): (u8, u8)) -> Option<usize> {
    let window = &bytes[open..bytes.len().min(open + LONGEST)];
    if window.first() != Some(&opener) {
        return None;
    }
    let mut depth = 1;
    for at in memchr::memchr2_iter(opener, closer, &window[1..]) {
        if window[at + 1] == opener {
            depth += 1;
        } else if window[at] != b'-' {
            depth -= 1;
            if depth == 0 {
                return Some(open + at + 2);
            }
        }
    }
    None
}

impl<'c> Parser<'_, 'c> {
    /// Reads, or recalls, something that starts at the next token and ends with the bracket that
    /// opens at `open`. Its meaning must not depend on the text around it.
    ///
    /// A wrong guess of its end does no harm: only what `read` really covered is remembered.
    #[inline]
    pub(super) fn remembered(
        &mut self,
        open: usize,
        brackets: (u8, u8),
        read: fn(&mut Self) -> Result<Element<'c>>,
    ) -> Result<Element<'c>> {
        let (bytes, slots) = (self.text.as_bytes(), self.spellings.slots.len());
        let Some(end) = bracket_end(bytes, open, brackets).filter(|_| slots > 0) else {
            return self.nested(read);
        };
        let spelling = &bytes[self.token.start..end];
        let slot = foldhash::fast::FixedState::default().hash_one(spelling) as usize & (slots - 1);
        if let Some((known, element)) = self.spellings.slots[slot]
            && known == spelling
        {
            self.seek(end);
            return Ok(element);
        }
        let element = self.nested(read)?;
        if self.previous_end == end {
            self.spellings.slots[slot] = Some((spelling, element));
        }
        Ok(element)
    }
}

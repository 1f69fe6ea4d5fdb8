//! Remembers what recent spellings stood for: files repeat the same few types and attributes.

use std::hash::BuildHasher;

use crate::text::{Parser, Types};
use crate::{Attribute, Element, Result};

/// The longest spelling that is remembered. It bounds the search for a spelling's end.
const LONGEST: usize = 384;

/// Each spelling has one slot, and takes it from the spelling that was there.
struct Table<'s, T>(Vec<Option<(&'s [u8], T)>>);

impl<'s, T: Clone> Table<'s, T> {
    /// A table in proportion to a text of this length.
    fn new(length: usize, most_slots: usize) -> Self {
        Self(vec![None; if length < 256 { 0 } else { (length / 64).min(most_slots).next_power_of_two() }])
    }

    #[inline]
    fn slot(&mut self, spelling: &[u8]) -> Option<&mut Option<(&'s [u8], T)>> {
        let mask = self.0.len().checked_sub(1)?;
        self.0.get_mut(foldhash::fast::FixedState::default().hash_one(spelling) as usize & mask)
    }

    #[inline]
    fn get(&mut self, spelling: &[u8]) -> Option<&T> {
        self.slot(spelling)?.as_ref().filter(|(known, _)| *known == spelling).map(|(_, value)| value)
    }

    fn insert(&mut self, spelling: &'s [u8], value: T) {
        if let Some(slot) = self.slot(spelling) {
            *slot = Some((spelling, value));
        }
    }
}

pub(in crate::text) struct SpellingCache<'s, 'c> {
    elements: Table<'s, Element<'c>>,
    signatures: Table<'s, (Types<'c>, Types<'c>)>,
    /// By the rest of a line: the address of what read it, how many bytes that took, and what it gave.
    attributes: Table<'s, (usize, usize, Attribute<'c>)>,
}

impl SpellingCache<'_, '_> {
    pub fn for_length(length: usize) -> Self {
        Self {
            elements: Table::new(length, 4096),
            signatures: Table::new(length, 1024),
            attributes: Table::new(length, 1024),
        }
    }
}

/// Guesses where an op's own text ends: at its location, or with its line.
#[inline]
fn op_end(bytes: &[u8], start: usize) -> Option<usize> {
    let window = &bytes[start..bytes.len().min(start + LONGEST)];
    memchr::memchr3_iter(b'\n', b'\r', b'l', window).find_map(|at| match window[at] {
        b'l' => (window[at..].starts_with(b"loc(") && window[..at].ends_with(b" ")).then(|| start + at - 1),
        _ => Some(start + at),
    })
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
        let bytes = self.text.as_bytes();
        let Some(end) = bracket_end(bytes, open, brackets) else { return self.nested(read) };
        let spelling = &bytes[self.token.start..end];
        if let Some(&element) = self.spellings.elements.get(spelling) {
            self.seek(end);
            return Ok(element);
        }
        let element = self.nested(read)?;
        if self.previous_end == end {
            self.spellings.elements.insert(spelling, element);
        }
        Ok(element)
    }

    /// Reads, or recalls, an attribute in an op's own syntax. What `read` takes and gives must follow from the rest
    /// of the line alone.
    #[doc(hidden)]
    pub fn remembered_attribute(&mut self, read: fn(&mut Self) -> Result<Attribute<'c>>) -> Result<Attribute<'c>> {
        let (bytes, start) = (self.text.as_bytes(), self.token.start);
        let Some(end) = op_end(bytes, start) else { return read(self) };
        if let Some(&(reader, length, attribute)) = self.spellings.attributes.get(&bytes[start..end])
            && reader == read as usize
        {
            self.seek(start + length);
            return Ok(attribute);
        }
        let attribute = read(self)?;
        if (start + 1..=end).contains(&self.previous_end) {
            self.spellings.attributes.insert(&bytes[start..end], (read as usize, self.previous_end - start, attribute));
        }
        Ok(attribute)
    }

    /// Reads, or recalls, the function type that ends an op.
    #[inline]
    pub(in crate::text) fn remembered_signature(&mut self) -> Result<(Types<'c>, Types<'c>)> {
        let bytes = self.text.as_bytes();
        let Some(end) = op_end(bytes, self.token.start) else { return self.signature() };
        let spelling = &bytes[self.token.start..end];
        if let Some((inputs, results)) = self.spellings.signatures.get(spelling) {
            let signature = (Types::from_slice(inputs), Types::from_slice(results));
            self.seek(end);
            return Ok(signature);
        }
        let signature = self.signature()?;
        if self.previous_end == end {
            self.spellings.signatures.insert(spelling, signature.clone());
        }
        Ok(signature)
    }
}

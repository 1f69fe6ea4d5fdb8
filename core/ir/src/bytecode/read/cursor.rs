//! Reads numbers and sections. No length is trusted before it is checked against the bytes left.

use std::fmt::Display;

use crate::bytecode::format::{PADDING, section};
use crate::{Error, ErrorKind, Result};

/// A part of the file. Offsets count from the file's start, as alignments and errors do.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'b> {
    /// The whole file, so that a number at the end of a part can be read as fast as any.
    file: &'b [u8],
    at: usize,
    end: usize,
}

#[cold]
pub(super) fn fault(offset: usize, cause: impl Display) -> Error {
    Error::new(ErrorKind::Parse, format!("{OFFSET_PREFIX}{offset}: {cause}"))
}

const OFFSET_PREFIX: &str = "bytecode at offset ";

/// Gives the offset to an error from elsewhere in the core.
#[cold]
pub(super) fn at_offset(offset: usize, error: Error) -> Error {
    match error.kind() {
        ErrorKind::Callback => error,
        _ if error.message().starts_with(OFFSET_PREFIX) => error,
        ErrorKind::Limit => fault(offset, error.message()).with_kind(ErrorKind::Limit),
        _ => fault(offset, error.message()),
    }
}

impl<'b> Cursor<'b> {
    pub fn new(file: &'b [u8]) -> Self {
        Self { file, at: 0, end: file.len() }
    }

    #[inline]
    pub fn offset(&self) -> usize {
        self.at
    }

    #[inline]
    pub fn left(&self) -> usize {
        self.end - self.at
    }

    #[inline]
    pub fn rest(&self) -> &'b [u8] {
        &self.file[self.at..self.end]
    }

    #[cold]
    pub fn error(&self, cause: impl Display) -> Error {
        fault(self.at, cause)
    }

    #[inline]
    pub fn part(&mut self, length: u64) -> Result<Self> {
        if length > self.left() as u64 {
            return Err(self.error(format_args!("{length} bytes are needed, but {} are left", self.left())));
        }
        let start = self.at;
        self.at += length as usize;
        Ok(Self { file: self.file, at: start, end: self.at })
    }

    /// The part between two offsets that [`Self::part`] has passed.
    #[inline]
    pub fn between(&self, start: usize, end: usize) -> Self {
        Self { file: self.file, at: start, end }
    }

    /// Bytes that follow their length.
    pub fn sized(&mut self) -> Result<Self> {
        let length = self.number()?;
        self.part(length)
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        let byte = *self.rest().first().ok_or_else(|| self.error("the data ends too early"))?;
        self.at += 1;
        Ok(byte)
    }

    /// The trailing zeros of the first byte count the bytes that follow it.
    #[inline]
    pub fn number(&mut self) -> Result<u64> {
        if let Some(&word) = self.file[self.at..].first_chunk() {
            let word = u64::from_le_bytes(word);
            let length = word.trailing_zeros() + 1;
            if length as usize <= self.left().min(8) {
                self.at += length as usize;
                return Ok(word << (64 - 8 * length) >> (64 - 7 * length));
            }
        }
        self.number_near_end()
    }

    #[cold]
    fn number_near_end(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = self.part(first.trailing_zeros().into())?.rest();
        let high = more.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more.len() + 1) })
    }

    #[inline]
    pub fn signed(&mut self) -> Result<i64> {
        self.number().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    #[inline]
    pub fn small(&mut self) -> Result<u32> {
        let number = self.number()?;
        u32::try_from(number).map_err(|_| self.error(format_args!("{number} does not fit in 32 bits")))
    }

    /// The length of a list whose items take at least a byte each.
    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        self.check_count(count)
    }

    #[inline]
    pub fn check_count(&self, count: u64) -> Result<usize> {
        if count > self.left() as u64 {
            return Err(
                self.error(format_args!("a list of {count} items cannot fit in the {} bytes left", self.left()))
            );
        }
        Ok(count as usize)
    }

    #[inline]
    pub fn entry<'t, T>(&self, table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
        self.check_index(index, table.len(), what).map(|index| &table[index])
    }

    /// An error unless `index` is that of one of `count` things.
    #[inline]
    pub fn check_index(&self, index: u64, count: usize, what: &str) -> Result<usize> {
        let found = usize::try_from(index).ok().filter(|&index| index < count);
        found.ok_or_else(|| self.error(format_args!("invalid {what} index {index}: there are {count}")))
    }

    /// Reads an index, and looks it up.
    #[inline]
    pub fn pick<'t, T>(&mut self, table: &'t [T], what: &str) -> Result<&'t T> {
        let index = self.number()?;
        self.entry(table, index, what)
    }

    pub fn align(&mut self, alignment: u32) -> Result<()> {
        if !alignment.is_power_of_two() {
            return Err(self.error(format_args!("alignment {alignment} is not a power of two")));
        }
        let padding = self.part((self.at.wrapping_neg() % alignment as usize) as u64)?;
        if padding.rest().iter().any(|&byte| byte != PADDING) {
            return Err(padding.error("expected padding"));
        }
        Ok(())
    }

    pub fn section(&mut self) -> Result<(u8, Self)> {
        let start = self.at;
        let (first, length) = (self.byte()?, self.number()?);
        let id = first & !section::ALIGNED;
        let name =
            section::NAMES.get(usize::from(id)).ok_or_else(|| fault(start, format_args!("unknown section {id}")))?;
        if first != id {
            let alignment = self.small()?;
            self.align(alignment)?;
        }
        let left = self.left();
        let cut =
            |_| fault(start, format_args!("the {name} section is cut short: it has {left} of its {length} bytes"));
        Ok((id, self.part(length).map_err(cut)?))
    }

    pub fn nested_section(&mut self, expected: u8) -> Result<Self> {
        match self.section()? {
            (id, data) if id == expected => Ok(data),
            (_, data) => Err(data.error(format_args!("expected a {} section", section::NAMES[usize::from(expected)]))),
        }
    }

    pub fn finish(&self, what: &str) -> Result<()> {
        match self.left() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{left} stray bytes follow {what}"))),
        }
    }
}

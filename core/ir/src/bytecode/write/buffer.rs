//! Writes numbers and sections.

use crate::number::ApInt;

#[derive(Default)]
pub(super) struct Buffer(pub Vec<u8>);

/// The room for a length that is known only later. The format lets a number be longer than it need be.
const PATCHED: usize = 5;

impl Buffer {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline]
    pub fn number(&mut self, number: u64) {
        if number < 1 << 7 {
            return self.byte((number << 1 | 1) as u8);
        }
        let length = number.ilog2() / 7 + 1;
        if length > 8 {
            self.byte(0);
            return self.bytes(&number.to_le_bytes());
        }
        let end = self.len() + length as usize;
        self.bytes(&((number << 1 | 1) << (length - 1)).to_le_bytes());
        self.0.truncate(end);
    }

    #[inline]
    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline]
    pub fn flagged(&mut self, number: u64, flag: bool) {
        self.number(number << 1 | u64::from(flag));
    }

    /// An integer whose width the reader knows.
    pub fn bits(&mut self, bits: &ApInt) {
        if bits.width() <= 8 {
            return self.byte(bits.unsigned_word(0) as u8);
        }
        let words = bits.active_bits().div_ceil(64).max(1) as usize;
        if bits.width() > 64 {
            self.count(words);
        }
        (0..words).for_each(|index| self.number(zigzag(bits.unsigned_word(index) as i64)));
    }

    pub fn sized(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.bytes(bytes);
    }

    pub fn section(&mut self, id: u8, data: &[u8]) {
        self.byte(id);
        self.sized(data);
    }

    /// Starts a section in place, and returns what [`Self::close_section`] needs.
    pub fn open_section(&mut self, id: u8) -> usize {
        self.byte(id);
        self.bytes(&[0; PATCHED]);
        self.len()
    }

    pub fn close_section(&mut self, start: usize) {
        let length = (((self.len() - start) as u64) << 1 | 1) << (PATCHED - 1);
        self.0[start - PATCHED..start].copy_from_slice(&length.to_le_bytes()[..PATCHED]);
    }
}

pub(super) fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63) as u64
}

/// Entries that the format groups by dialect. They stay in order, and a group is a run of them.
#[derive(Default)]
pub(super) struct Grouped {
    pub count: u64,
    finished: Buffer,
    run: Buffer,
    run_dialect: u64,
    run_length: u64,
}

impl Grouped {
    /// Adds an entry, and returns its index.
    #[inline]
    pub fn push(&mut self, dialect: u64, number: u64) -> u64 {
        if dialect != self.run_dialect {
            self.end_run();
            self.run_dialect = dialect;
        }
        self.run.number(number);
        self.run_length += 1;
        self.count += 1;
        self.count - 1
    }

    fn end_run(&mut self) {
        if self.run_length > 0 {
            self.finished.number(self.run_dialect);
            self.finished.number(std::mem::take(&mut self.run_length));
            self.finished.0.append(&mut self.run.0);
        }
    }

    pub fn bytes(&mut self) -> &[u8] {
        self.end_run();
        &self.finished.0
    }
}

//! The buffer that text is written to, and the memory of text already worked out.

use std::io;

use super::table::{Serial, SerialTable};
use crate::{Error, Result, interrupt, limits};

/// How much is gathered before it goes to the sink.
const CHUNK: usize = 64 * 1024;

/// Text on its way to a sink. Without one, all of it stays in the buffer.
#[derive(Default)]
pub(super) struct Output<'p> {
    pub buffer: Vec<u8>,
    sink: Option<&'p mut dyn io::Write>,
    /// How many bytes have left the buffer.
    sent: usize,
    /// How many writers still need what is in the buffer.
    pub holds: u32,
    /// The first failure. Later text is dropped with it.
    pub error: Option<Error>,
}

impl<'p> Output<'p> {
    pub fn new<'w: 'p>(sink: &'p mut (dyn io::Write + 'w)) -> Self {
        Self { sink: Some(sink), ..Self::default() }
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        if self.has_room(bytes.len()) {
            self.buffer.extend_from_slice(bytes);
        }
    }

    #[inline]
    fn has_room(&mut self, more: usize) -> bool {
        self.buffer.capacity() - self.buffer.len() >= more || self.grow(more)
    }

    #[cold]
    fn grow(&mut self, more: usize) -> bool {
        limits::make_room(&mut self.buffer, more).map_err(|error| self.fail(error)).is_ok()
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) {
        self.bytes(itoa::Buffer::new().format(number).as_bytes());
    }

    #[inline]
    pub fn spaces(&mut self, count: usize) {
        if self.has_room(count) {
            self.buffer.resize(self.buffer.len() + count, b' ');
        }
    }

    /// Two capital hexadecimal digits for each byte.
    pub fn hex(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(CHUNK / 2) {
            if self.has_failed() || !self.has_room(2 * piece.len()) {
                return;
            }
            let start = self.buffer.len();
            self.buffer.resize(start + 2 * piece.len(), 0);
            const_hex::encode_to_slice_upper(piece, &mut self.buffer[start..]).expect("the length is right");
            self.send_if_full();
        }
    }

    /// Text with backslashes, quotes and all but printable ASCII escaped.
    pub fn escaped(&mut self, mut text: &[u8]) {
        while let Some(at) = text.iter().position(|&byte| needs_escape(byte)) {
            self.bytes(&text[..at]);
            self.bytes(b"\\");
            match text[at] {
                b'\\' => self.bytes(b"\\"),
                byte => self.hex(&[byte]),
            }
            text = &text[at + 1..];
        }
        self.bytes(text);
    }

    /// How many bytes have been written.
    #[inline]
    pub fn position(&self) -> usize {
        self.sent + self.buffer.len()
    }

    /// What was written since `position`, unless some of it has gone.
    pub fn since(&self, position: usize) -> Option<&[u8]> {
        self.buffer.get(position.checked_sub(self.sent)?..)
    }

    /// Takes back what was written since `position`. Returns whether it still could.
    pub fn rewind(&mut self, position: usize) -> bool {
        position.checked_sub(self.sent).map(|length| self.buffer.truncate(length)).is_some()
    }

    /// Sends what has gathered, if that is enough. Called before each line.
    #[inline]
    pub fn send_lines(&mut self) {
        if self.buffer.len() >= CHUNK {
            self.send();
        }
    }

    /// Sends inside a line. It waits longer, so that any short line can still be taken back.
    #[inline]
    pub fn send_if_full(&mut self) {
        if self.buffer.len() >= 2 * CHUNK && self.holds == 0 {
            self.send();
        }
    }

    /// Writes a long text without copying it.
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        if self.sink.is_none() {
            return self.bytes(bytes);
        }
        self.send();
        self.write_to_sink(bytes);
    }

    fn send(&mut self) {
        if let Err(error) = interrupt::check() {
            self.fail(error);
        }
        if self.sink.is_some() {
            let buffer = std::mem::take(&mut self.buffer);
            self.write_to_sink(&buffer);
            self.buffer = buffer;
            self.buffer.clear();
        }
    }

    fn write_to_sink(&mut self, bytes: &[u8]) {
        self.sent += bytes.len();
        if let (Some(sink), None) = (&mut self.sink, &self.error) {
            self.error = sink.write_all(bytes).err().map(Error::from);
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    #[inline]
    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// The text that no sink took, or the first failure.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.send();
        self.error.map_or(Ok(self.buffer), Err)
    }
}

/// Only a file name or the text of an unloaded dialect can be other than UTF-8.
pub(super) fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

#[inline]
fn needs_escape(byte: u8) -> bool {
    !(b' '..=b'~').contains(&byte) || byte == b'"' || byte == b'\\'
}

/// The text of short types, attributes and op names.
#[derive(Default)]
pub(super) struct TextCache {
    text: Vec<u8>,
    /// Where each text starts and ends.
    spans: SerialTable<(u32, u32)>,
}

impl TextCache {
    const LONGEST: usize = 512;
    const CAPACITY: usize = 4 << 20;

    #[inline]
    pub fn get(&self, key: Serial) -> Option<&[u8]> {
        let (start, end) = self.spans.get(key);
        (end != 0).then(|| &self.text[start as usize..end as usize])
    }

    pub fn insert(&mut self, key: Serial, text: &[u8]) {
        if text.len() > Self::LONGEST {
            return;
        }
        if self.text.len() > Self::CAPACITY {
            *self = Self::default();
        }
        let start = self.text.len() as u32;
        self.text.extend_from_slice(text);
        self.spans.set(key, (start, self.text.len() as u32));
    }
}

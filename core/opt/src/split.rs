//! Cuts a file at its marker lines.

use ferrule_ir::text::Source;

/// The parts between the lines that end in `marker`. Each keeps its line numbers.
pub fn split<'s>(source: Source<'s>, marker: &str) -> Vec<Source<'s>> {
    let text = source.text();
    let part = |range: std::ops::Range<usize>, line| Source::new(source.name(), &text[range]).starting_at_line(line);
    let mut parts = Vec::new();
    let (mut start, mut first_line, mut offset) = (0, source.first_line(), 0);
    for (line, number) in text.split_inclusive('\n').zip(source.first_line()..=u32::MAX) {
        if let Some(before) = line.trim_end().strip_suffix(marker).filter(|_| !marker.is_empty()) {
            parts.push(part(start..offset + before.len(), first_line));
            (start, first_line) = (offset + line.len(), number.saturating_add(1));
        }
        offset += line.len();
    }
    parts.push(part(start..text.len(), first_line));
    parts
}

//! The printed names of values and blocks.

use std::borrow::Cow;
use std::fmt::Write;

use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::PrintOptions;
use super::census::Census;
use super::output::Output;
use crate::analysis::PagedTable;
use crate::{AttributeData, Block, Location, Op, Region, Result, Value, ValueOwner};

/// A name in two numbers. Two names that are spelled alike are equal.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
struct Name {
    /// One of the constants below, or [`FIRST_STEM`] more than a position in [`Names::stems`].
    stem: u32,
    number: u32,
}

const UNNAMED: u32 = 0;
/// `%7`.
const NUMBERED: u32 = 1;
/// `%arg7`.
const ARGUMENT: u32 = 2;
/// `%7#1`. The number is a position in [`Names::members`].
const MEMBER: u32 = 3;
/// `%stem_7`, or `%stem` with [`NO_NUMBER`].
const FIRST_STEM: u32 = 4;
const NO_NUMBER: u32 = u32::MAX;

/// One of several results that share a name.
#[derive(Clone, Copy)]
struct Member {
    name: Name,
    offset: u32,
    group_size: u32,
}

/// The names of all that is inside one op.
#[derive(Default)]
pub(super) struct Names {
    values: PagedTable<Name>,
    /// One more than each block's position in its region.
    blocks: PagedTable<u32>,
    stems: IndexSet<Box<str>, foldhash::fast::RandomState>,
    members: Vec<Member>,
}

impl Names {
    /// Names all inside `root`, and takes its census on the way.
    pub fn new(root: Op<'_, '_>, options: &PrintOptions) -> Result<(Self, Census)> {
        let mut naming = Naming { options: *options, ..Naming::default() };
        naming.name_results(root)?;
        root.operands().for_each(|operand| naming.census.add_type(operand.ty()));
        let is_unique = options.generic || options.unique_names;
        let mut pending: Vec<_> =
            root.regions().map(|it| (it, Counters::default(), naming.taken_in_order.len())).collect();
        let mut inner = Vec::new();
        while let Some((region, counters, taken)) = pending.pop() {
            if !is_unique {
                naming.next = counters;
            }
            for name in naming.taken_in_order.drain(taken..) {
                naming.taken.remove(name);
            }
            naming.name_region(region, &mut inner)?;
            // Unique numbers go to the last region first. Otherwise siblings start from the same
            // counters, and can be named in the order in which they lie in memory.
            if !is_unique {
                inner.reverse();
            }
            pending.extend(inner.drain(..).map(|it| (it, naming.next, naming.taken_in_order.len())));
        }
        Ok((naming.names, naming.census))
    }

    /// Writes `%name` or `%name#1`.
    #[inline]
    pub fn write_value(&self, value: Value<'_, '_>, out: &mut Output<'_>) {
        let name = self.values.get(value.index());
        if name.stem != MEMBER {
            return self.write_name(name, out);
        }
        let member = self.members[name.number as usize];
        self.write_name(member.name, out);
        out.bytes(b"#");
        out.number(member.offset);
    }

    /// Writes `%a, %b:2 = `, or nothing for an op without results.
    #[inline]
    pub fn write_results(&self, op: Op<'_, '_>, out: &mut Output<'_>) {
        let (results, mut index) = (op.results(), 0);
        while let Some(result) = results.get(index) {
            let name = self.values.get(result.index());
            if name.stem == MEMBER {
                let member = self.members[name.number as usize];
                self.write_name(member.name, out);
                out.bytes(b":");
                out.number(member.group_size);
                index += member.group_size as usize;
            } else {
                self.write_name(name, out);
                index += 1;
            }
            if index < results.len() { out.bytes(b", ") } else { out.bytes(b" = ") }
        }
    }

    fn write_name(&self, name: Name, out: &mut Output<'_>) {
        match name.stem {
            UNNAMED => return out.bytes(b"<<UNKNOWN SSA VALUE>>"),
            NUMBERED => out.bytes(b"%"),
            ARGUMENT => out.bytes(b"%arg"),
            stem => {
                out.bytes(b"%");
                out.bytes(self.stems[(stem - FIRST_STEM) as usize].as_bytes());
                if name.number == NO_NUMBER {
                    return;
                }
                out.bytes(b"_");
            }
        }
        out.number(name.number);
    }

    /// The block's position in its region.
    pub fn block_number(&self, block: Block<'_, '_>) -> Option<u32> {
        self.blocks.get(block.index()).checked_sub(1)
    }

    /// Writes `^bb1`.
    pub fn write_block(&self, number: Option<u32>, out: &mut Output<'_>) {
        let Some(number) = number else { return out.bytes(b"INVALIDBLOCK") };
        out.bytes(b"^bb");
        out.number(number);
    }

    fn stem(&mut self, text: &str) -> u32 {
        let index = self.stems.get_index_of(text).unwrap_or_else(|| self.stems.insert_full(text.into()).0);
        FIRST_STEM + index as u32
    }

    fn spelled(&mut self, text: &str) -> Name {
        let head = text.trim_end_matches(|it: char| it.is_ascii_digit());
        let digits = Some(&text[head.len()..]).filter(|digits| *digits == "0" || !digits.starts_with('0'));
        let number = digits.and_then(|digits| digits.parse().ok()).filter(|&number| number != NO_NUMBER);
        match (head.strip_suffix('_'), number) {
            (Some(stem), Some(number)) => Name { stem: self.stem(stem), number },
            (None, Some(number)) if head == "arg" => Name { stem: ARGUMENT, number },
            _ => Name { stem: self.stem(text), number: NO_NUMBER },
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

fn advance(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

/// Each distinct constant has a stem of its own, so names with no number are kept out of the hash table.
#[derive(Default)]
struct NameSet {
    bare_stems: PagedTable<bool>,
    numbered: HashSet<Name>,
}

impl NameSet {
    /// Whether it is new.
    fn insert(&mut self, name: Name) -> bool {
        if name.number == NO_NUMBER {
            !self.bare_stems.set(name.stem as usize, true)
        } else {
            self.numbered.insert(name)
        }
    }

    fn remove(&mut self, name: Name) {
        _ = if name.number == NO_NUMBER {
            self.bare_stems.set(name.stem as usize, false)
        } else {
            self.numbered.remove(&name)
        };
    }
}

#[derive(Default)]
struct Naming {
    options: PrintOptions,
    names: Names,
    census: Census,
    next: Counters,
    /// The names, other than plain numbers, in this region and those around it.
    taken: NameSet,
    taken_in_order: Vec<Name>,
    /// What ops suggested for block arguments that have not been reached, by value index.
    suggested: HashMap<usize, String>,
}

impl Naming {
    fn name_region<'i, 'c>(&mut self, region: Region<'i, 'c>, inner: &mut Vec<Region<'i, 'c>>) -> Result<()> {
        if !self.suggested.is_empty() {
            for argument in region.blocks().flat_map(Block::arguments) {
                if let Some(text) = self.suggested.remove(&argument.index()) {
                    self.name_after(argument, &text);
                }
            }
        }
        for (block, number) in region.blocks().zip(1..) {
            self.names.blocks.set(block.index(), number);
            for argument in block.arguments() {
                self.census.add_type(argument.ty());
                if !self.is_named(argument) {
                    self.name_argument(argument, number == 1);
                }
            }
            let mut length = 0;
            for op in block.ops() {
                self.name_results(op)?;
                if op.has_regions() {
                    inner.extend(op.regions());
                }
                length += 1;
            }
            self.census.add_block(block, length);
        }
        Ok(())
    }

    fn name_argument(&mut self, argument: Value<'_, '_>, in_entry: bool) {
        if !in_entry {
            return self.name_after(argument, "");
        }
        let name = Name { stem: ARGUMENT, number: advance(&mut self.next.argument) };
        let cannot_clash = self.options.generic && !self.options.name_locations;
        if cannot_clash || (self.location_name(argument).is_none() && self.take(name)) {
            self.names.values.set(argument.index(), name);
        } else {
            self.name_after(argument, &format!("arg{}", name.number));
        }
    }

    #[inline]
    fn name_results(&mut self, op: Op<'_, '_>) -> Result<()> {
        self.census.add_op(op);
        if !self.options.generic
            && let Some(definition) = op.definition().filter(|it| it.names_values())
        {
            let asked = definition.name_values(op, &mut |value, text| {
                let Some(value) = op.ir().find_value(value) else { return };
                match value.owner() {
                    ValueOwner::Op(owner) if owner == op && !self.is_named(value) => self.name_after(value, text),
                    ValueOwner::Block(block) if block.parent_op() == Some(op) => {
                        self.suggested.entry(value.index()).or_insert_with(|| text.to_owned());
                    }
                    _ => {}
                }
            });
            asked.or_else(super::ops::excuse)?;
        }
        let results = op.results();
        if let Some(first) = results.get(0).filter(|&first| !self.is_named(first)) {
            self.name_after(first, "");
        }
        if results.len() > 1 {
            self.group_results(op);
        }
        Ok(())
    }

    /// Each result without a name joins the named one before it.
    fn group_results(&mut self, op: Op<'_, '_>) {
        let results = op.results();
        let mut end = results.len();
        for (start, leader) in results.clone().enumerate().rev() {
            let name = self.names.values.get(leader.index());
            if name.stem == UNNAMED {
                continue;
            }
            let group = results.slice(start..std::mem::replace(&mut end, start));
            let group_size = group.len() as u32;
            for (result, offset) in group.zip(0..).filter(|_| group_size > 1) {
                self.names.values.set(result.index(), Name { stem: MEMBER, number: self.names.members.len() as u32 });
                self.names.members.push(Member { name, offset, group_size });
            }
        }
    }

    #[inline]
    fn is_named(&self, value: Value<'_, '_>) -> bool {
        self.names.values.get(value.index()).stem != UNNAMED
    }

    /// Names `value` after its location if asked to, or else after `text`. No text means a number.
    #[inline]
    fn name_after(&mut self, value: Value<'_, '_>, text: &str) {
        let name = match self.location_name(value).unwrap_or(text.as_bytes()) {
            [] => Name { stem: NUMBERED, number: advance(&mut self.next.value) },
            text => self.unique(&sanitize(text, b"$._-")),
        };
        self.names.values.set(value.index(), name);
    }

    #[inline]
    fn location_name<'c>(&self, value: Value<'_, 'c>) -> Option<&'c [u8]> {
        if self.options.name_locations { first_name(value.location()) } else { None }
    }

    fn unique(&mut self, text: &str) -> Name {
        let mut name = self.names.spelled(text);
        while !self.take(name) {
            name = Name { stem: self.names.stem(text), number: advance(&mut self.next.conflict) };
        }
        name
    }

    fn take(&mut self, name: Name) -> bool {
        let is_free = self.taken.insert(name);
        self.taken_in_order.extend(is_free.then_some(name));
        is_free
    }
}

/// The first name inside `location`, callees before callers.
fn first_name(location: Location<'_>) -> Option<&[u8]> {
    let mut pending = SmallVec::<[_; 8]>::from_slice(&[location]);
    let mut seen = HashSet::default();
    while let Some(location) = pending.pop() {
        match *location.data() {
            AttributeData::NameLocation { name, .. } => return Some(name.bytes()),
            AttributeData::CallSiteLocation { callee, caller } if seen.insert(location) => {
                pending.extend([caller, callee])
            }
            AttributeData::FusedLocation { locations, .. } if seen.insert(location) => {
                pending.extend(locations.iter().rev().copied());
            }
            _ => {}
        }
    }
    None
}

/// `text` as a name of letters, digits and `punctuation` that does not start with a digit.
pub(super) fn sanitize<'t>(text: &'t [u8], punctuation: &[u8]) -> Cow<'t, str> {
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || punctuation.contains(byte);
    if !text.first().is_some_and(u8::is_ascii_digit) && text.iter().all(is_allowed) {
        return String::from_utf8_lossy(text);
    }
    let mut name = String::new();
    for byte in text {
        match byte {
            b' ' => name.push('_'),
            _ if is_allowed(byte) => name.push(char::from(*byte)),
            _ => write!(name, "{byte:X}").expect("a string takes any text"),
        }
    }
    if name.starts_with(|it: char| it.is_ascii_digit()) {
        name.insert(0, '_');
    }
    Cow::Owned(name)
}

//! Enums and flag sets: integers that are written as keywords.

use std::fmt::Write;

use super::Dialect;
use super::description::EnumDescription;
use super::mistake::{Checked, Under, refuse};
use crate::number::ApInt;
use crate::{Attribute, AttributeData, Error, IntegerAttr, IntegerType, Result, Type};

/// An enum or a set of flags of a loaded dialect.
pub struct EnumDefinition<'c> {
    dialect: &'c Dialect<'c>,
    name: &'c str,
    description: &'c EnumDescription,
    storage: IntegerType<'c>,
    cases: Vec<(&'c str, u64)>,
    /// Each case as its attribute, in the order of `cases`.
    attributes: Vec<Attribute<'c>>,
    all_bits: u64,
}

impl<'c> EnumDefinition<'c> {
    pub(super) fn new(dialect: &'c Dialect<'c>, name: &'c str, description: &'c EnumDescription) -> Checked<Self> {
        let width = description.width.unwrap_or(64);
        if !(2..=64).contains(&width) {
            return refuse(&["width"], format!("the width must be from 2 to 64, but is {width}"));
        }
        if !matches!(description.separator.as_deref().map(str::trim), None | Some("," | "|")) {
            return refuse(&["separator"], "the separator must be a comma or a bar, with any spaces");
        }
        if description.cases.is_empty() {
            return refuse(&["cases"], "an enum needs at least one case");
        }
        let storage = IntegerType::signless(dialect.context(), width)?;
        let mut this =
            Self { dialect, name, description, storage, cases: Vec::new(), attributes: Vec::new(), all_bits: 0 };
        let (mut names, mut values) = (foldhash::HashSet::default(), foldhash::HashSet::default());
        for (case, value) in description.values() {
            let keys = ["cases", case];
            if case.is_empty() || !names.insert(case) || !values.insert(value) {
                return refuse(&keys, format!("case '{case}' = {value} needs a name and a value of its own"));
            }
            if value.checked_shr(width).is_some_and(|high| high != 0) {
                return refuse(&keys, format!("{value} does not fit in {width} bits"));
            }
            if description.flags {
                super::mistake::check_name(case, ".$").under(&keys)?;
            }
            this.attributes.push(this.intern(value)?);
            this.cases.push((case, value));
            this.all_bits |= value;
        }
        Ok(this)
    }

    /// Its dialect.
    pub fn dialect(&self) -> &'c Dialect<'c> {
        self.dialect
    }

    /// Its name within its dialect.
    pub fn name(&self) -> &'c str {
        self.name
    }

    /// What it was made from.
    pub fn description(&self) -> &'c EnumDescription {
        self.description
    }

    /// The integer type that stores it.
    pub fn storage(&self) -> Type<'c> {
        self.storage.into()
    }

    /// The value of the case with this keyword.
    pub fn case(&self, keyword: &str) -> Option<u64> {
        self.cases.iter().find(|case| case.0 == keyword).map(|case| case.1)
    }

    /// The keyword of the case with exactly this value.
    pub fn keyword(&self, value: u64) -> Option<&'c str> {
        self.cases.iter().find(|case| case.1 == value).map(|case| case.0)
    }

    /// The integer attribute that stores `value`.
    pub fn attribute(&self, value: u64) -> Result<Attribute<'c>> {
        match self.cases.iter().position(|case| case.1 == value) {
            Some(index) => Ok(self.attributes[index]),
            None if self.has(value) => self.intern(value),
            None => Err(Error::invalid(format!("{value} is not a value of {}", self.summary()))),
        }
    }

    /// The value that `attribute` stores, if it is one of this enum.
    pub fn value(&self, attribute: Attribute<'c>) -> Option<u64> {
        let AttributeData::Integer { ty, words: &[word] } = *attribute.data() else { return None };
        let value = word & (u64::MAX >> (64 - self.storage.width()));
        (ty == self.storage && self.has(value)).then_some(value)
    }

    fn has(&self, value: u64) -> bool {
        if !self.description.flags {
            return self.keyword(value).is_some();
        }
        // A part of a group whose bits have no names of their own could not be written.
        let named = self.cases.iter().filter(|case| case.1 & !value == 0);
        value & !self.all_bits == 0 && named.fold(0, |bits, case| bits | case.1) == value
    }

    fn intern(&self, value: u64) -> Result<Attribute<'c>> {
        IntegerAttr::from_bits(self.storage(), &ApInt::from_u64(self.storage.width(), value)).map(Into::into)
    }

    pub(crate) fn separator(&self) -> &'c str {
        self.description.separator.as_deref().unwrap_or(", ")
    }

    /// The flags of `value`: groups first, then the single bits that no group covered.
    pub(crate) fn flags(&self, mut value: u64) -> impl Iterator<Item = &'c str> {
        let groups = self.cases.iter().rev().filter(|case| case.1.count_ones() > 1);
        let bits = self.cases.iter().filter(|case| case.1.count_ones() == 1);
        let whole = value;
        groups.chain(bits).filter_map(move |&(keyword, bits)| {
            let applies = whole & bits == bits && value & bits != 0;
            applies.then(|| {
                value &= !bits;
                keyword
            })
        })
    }

    pub(crate) fn summary(&self) -> String {
        let mut text = format!("{} (", self.name);
        for (index, (keyword, _)) in self.cases.iter().enumerate() {
            let _ = write!(text, "{}{keyword}", if index == 0 { "" } else { ", " });
        }
        text + ")"
    }
}

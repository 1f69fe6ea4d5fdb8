//! Reads an op's attributes and remembers which, so that none is dropped in silence.

use std::cell::RefCell;

use ferrule_ir::{ArrayAttr, Attribute, Identifier, Op, Result, StringAttr, Type, TypeAttr, View};

use super::spelling::quoted;
use super::{at, refusal};
use crate::llvm::{enumeration, number};
use crate::shared::{Few, SEGMENTS};

/// Attributes that only guide an optimiser, or that only mean something before this point.
const HINTS: &[&str] = &[
    "access_groups",
    "alias_scopes",
    "dereferenceable",
    "function_entry_count",
    "invariant",
    "invariantGroup",
    "llvm.bareptr",
    "llvm.emit_c_interface",
    "llvm.loop",
    "llvm.loop_annotation",
    "llvm.mmra",
    "loop_annotation",
    "noalias_scopes",
    "sym_visibility",
    "tbaa",
    "vec_type_hint",
    "work_group_size_hint",
];

pub(super) struct Reader<'i, 'c> {
    op: Op<'i, 'c>,
    read: RefCell<Few<&'static str>>,
}

impl<'i, 'c> std::ops::Deref for Reader<'i, 'c> {
    type Target = Op<'i, 'c>;

    fn deref(&self) -> &Self::Target {
        &self.op
    }
}

impl<'i, 'c> Reader<'i, 'c> {
    /// Runs `write`, and then refuses an attribute that it did not read: one that the op declares,
    /// or whose name starts with `llvm.`. Other dialects' are their own business.
    pub fn run<T>(op: Op<'i, 'c>, write: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let reader = Self { op, read: RefCell::default() };
        let written = write(&reader).map_err(|error| at(op, error))?;
        let declared = op.definition().map_or(&[][..], |definition| definition.attributes());
        let own = op.discardable_attributes().iter().filter(|entry| entry.name.prefix() == Some("llvm"));
        let is_settled = |name: Identifier<'c>, value| {
            let text = name.as_str();
            reader.read.borrow().contains(&text)
                || text == SEGMENTS
                || HINTS.contains(&text)
                || declared.iter().any(|it| it.key() == name && it.default() == Some(value))
        };
        match op.inherent_attributes().iter().chain(own).find(|entry| !is_settled(entry.name, entry.value)) {
            Some(entry) => Err(at(op, refusal(format!("the attribute '{}' is not supported", entry.name)))),
            None => Ok(written),
        }
    }

    /// Counts attributes as read whose meaning is written in another way.
    pub fn skip(&self, names: &[&'static str]) {
        self.read.borrow_mut().extend_from_slice(names);
    }

    /// An attribute that the op declares, or one of the dialect's own.
    pub fn get(&self, name: &'static str) -> Option<Attribute<'c>> {
        let all =
            if name.starts_with("llvm.") { self.op.discardable_attributes() } else { self.op.inherent_attributes() };
        let found = all.iter().find(|entry| entry.name.as_str() == name)?;
        self.skip(&[name]);
        Some(found.value)
    }

    pub fn optional<T: View<Base = Attribute<'c>>>(&self, name: &'static str) -> Result<Option<T>> {
        let wrong = |value| refusal(format!("the attribute '{name}' cannot be {value}"));
        self.get(name).map(|value| value.dyn_cast().ok_or_else(|| wrong(value))).transpose()
    }

    pub fn required<T: View<Base = Attribute<'c>>>(&self, name: &'static str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| refusal(format!("it lacks the attribute '{name}'")))
    }

    pub fn ty(&self, name: &'static str) -> Result<Type<'c>> {
        self.required(name).map(TypeAttr::value)
    }

    pub fn list(&self, name: &'static str) -> Result<&'c [Attribute<'c>]> {
        Ok(self.optional(name)?.map_or(&[], ArrayAttr::items))
    }

    /// A string attribute, in quotes.
    pub fn string(&self, name: &'static str) -> Result<Option<String>> {
        Ok(self.optional::<StringAttr>(name)?.map(|text| quoted(text.bytes())))
    }

    /// The number in an integer or an enum, or zero.
    pub fn number(&self, name: &'static str) -> i64 {
        self.get(name).and_then(number).unwrap_or(0)
    }

    /// `word`, if the attribute is there.
    pub fn flag<'w>(&self, name: &'static str, word: &'w str) -> Option<&'w str> {
        self.get(name).and(Some(word))
    }

    /// The keyword of an enum, also for its first value. An underscore that only avoids a reserved word is dropped.
    pub fn case(&self, name: &'static str, cases: &str) -> Result<&'c str> {
        let keyword = enumeration(self.op.context(), cases)?.keyword(self.number(name) as u64);
        Ok(keyword.unwrap_or_default().trim_start_matches('_'))
    }

    /// The keyword of an enum, unless it is absent or has its first value.
    pub fn keyword(&self, name: &'static str, cases: &str) -> Result<Option<&'c str>> {
        (self.number(name) != 0).then(|| self.case(name, cases)).transpose()
    }

    /// The alignment, if there is one, after `separator`.
    pub fn alignment(&self, separator: &str) -> String {
        Some(self.number("alignment"))
            .filter(|&it| it > 0)
            .map(|it| format!("{separator}align {it}"))
            .unwrap_or_default()
    }

    /// The calling convention and a space, unless it is C's.
    pub fn convention(&self) -> String {
        Some(self.number("CConv")).filter(|&it| it != 0).map(|it| format!("cc {it} ")).unwrap_or_default()
    }
}

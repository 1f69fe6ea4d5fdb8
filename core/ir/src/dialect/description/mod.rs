//! A dialect as plain data, independent of any context.
//!
//! The structs mirror the TOML schema in `docs/dialects.md` key for key. Build one with
//! [`DialectDescription::from_toml`], or from `Default` values and field assignments.

mod bytecode;
mod kind;
pub(super) mod op;
mod shorthand;
mod template;

use std::collections::BTreeMap;

pub use bytecode::BytecodeDescription;
pub use kind::*;
pub(super) use op::{Arity, EffectKind, Trait};
pub use op::{
    BlockCount, CallDescription, EffectDescription, FunctionDescription, OpDescription, RegionDescription,
    StructuredDescription, SuccessorDescription, ValueDescription,
};

use super::mistake::Source;
use crate::{Error, ErrorKind, Result};

/// The newest version of the TOML schema that this library reads, and the one it writes.
pub const FORMAT_VERSION: u32 = 1;

pub(super) fn check_version(version: u32) -> Result<(), String> {
    if version == FORMAT_VERSION {
        return Ok(());
    }
    Err(format!("the description has version {version}, but this library reads version {FORMAT_VERSION}"))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a table of the schema: every key is optional, unknown keys are refused, and keys at
/// their default are not written.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $ty:ty,)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $(
                $(#[$field_meta])*
                #[serde(skip_serializing_if = "crate::dialect::description::is_default")]
                pub $field: $ty,
            )*
        }
    };
}
use table;

table! {
    /// Everything that defines a dialect, apart from the code of its hooks.
    DialectDescription {
        /// The version of the schema; see [`FORMAT_VERSION`].
        version: u32,
        /// The prefix of the dialect's ops, types and attributes.
        name: String,
        /// One line about the dialect.
        summary: String,
        /// The name of the namespace that holds its classes in generated bindings, such as `MemRef`.
        class: Option<String>,
        /// Dialects that load with this one, whose kinds, enums and constraints it may name.
        depends: Vec<String>,
        /// Whether undeclared ops, types and attributes pass through as unloaded ones do.
        partial: bool,
        /// `types` and `attributes`, if the original has some that this does not declare. They are kept as text.
        missing: Vec<String>,
        /// Whether its ops have just the properties that MLIR's own dialect of this name stores by position.
        native_properties: bool,
        /// Its own encodings in bytecode.
        bytecode: BytecodeDescription,
        /// Whether the inliner may move every op of the dialect into another function.
        inlinable: bool,
        /// Full names of `constant` ops, tried in order to turn a folded attribute into a value.
        constants: Vec<String>,
        /// Full names of ops, tried in order to convert a value whose type differs between a call and its callee.
        casts: Vec<String>,
        /// A hook that turns a folded attribute into a value, tried before `constants`.
        materialize: Option<String>,
        /// A hook that verifies attributes named `dialect.key` on any op.
        verify_attribute: Option<String>,
        /// Named constraints.
        constraints: BTreeMap<String, ConstraintDescription>,
        /// Enums and flag sets, each usable as an attribute constraint.
        enums: BTreeMap<String, EnumDescription>,
        /// Kinds of type, by the name after `!dialect.`.
        types: BTreeMap<String, KindDescription>,
        /// Kinds of attribute, by the name after `#dialect.`.
        attributes: BTreeMap<String, KindDescription>,
        /// Interfaces that it declares, by the name after `dialect.`.
        interfaces: BTreeMap<String, crate::interface::InterfaceDescription>,
        /// Partial ops that others extend. Empty after [`Self::expand_templates`].
        templates: BTreeMap<String, OpDescription>,
        /// Ops, by the name after `dialect.`.
        ops: BTreeMap<String, OpDescription>,
        /// Where its Python module differs from what the rest implies.
        python: PythonDescription,
    }
}

table! {
    /// What makes a dialect's Python module match one that programs are already written against.
    PythonDescription {
        /// By enum, the name of each case, if these are not the keywords.
        cases: BTreeMap<String, Vec<String>>,
        /// Ops whose constructors take result types, although these could be inferred.
        explicit_results: Vec<String>,
        /// Ops whose results have no properties.
        unnamed_results: Vec<String>,
        /// Attributes that may be left out and still come by position, after all else that does.
        positional: Vec<String>,
    }
}

table! {
    /// A named constraint. In TOML a string stands for `is`.
    #[serde(remote = "Self")]
    ConstraintDescription {
        /// The predicate, in the constraint language.
        is: String,
        /// What error messages call it; derived from the predicate if empty.
        summary: String,
        /// The name of the Python attribute builder for attributes with this constraint.
        builder: Option<String>,
    }
}

table! {
    /// An enum or a set of flags, stored as an integer attribute and written as keywords.
    EnumDescription {
        /// One line about the enum.
        summary: String,
        /// The cases, in printing order.
        cases: Vec<EnumCase>,
        /// Whether a value is any union of cases.
        flags: bool,
        /// What is printed between flags; `", "` if absent. It holds a comma or a bar.
        separator: Option<String>,
        /// The width of the signless integer that stores it; 64 if absent.
        width: Option<u32>,
        /// The name of the Python attribute builder for the stored integer.
        builder: Option<String>,
    }
}

table! {
    /// One case of an enum. In TOML: `"name"` or `"name = value"`.
    #[serde(remote = "Self")]
    EnumCase {
        /// The keyword.
        name: String,
        /// The value; see [`EnumDescription::values`] if absent.
        value: Option<u64>,
    }
}

impl EnumDescription {
    /// Each case with its value. One that states none follows the case before it: the next
    /// integer (from 0), or for flags the next bit (from 1).
    pub fn values(&self) -> impl Iterator<Item = (&str, u64)> {
        let mut next = u64::from(self.flags);
        self.cases.iter().map(move |case| {
            let value = case.value.unwrap_or(next);
            next = value.wrapping_add(1);
            if self.flags {
                next = next.checked_next_power_of_two().unwrap_or(0);
            }
            (case.name.as_str(), value)
        })
    }
}

impl DialectDescription {
    /// Whether values of the kind with this name are kept as text, for want of its syntax.
    pub(crate) fn is_verbatim(&self, is_type: bool, name: &str) -> bool {
        let (kinds, table) = if is_type { (&self.types, "types") } else { (&self.attributes, "attributes") };
        kinds.get(name).map_or_else(|| self.missing.iter().any(|it| it == table), KindDescription::is_verbatim)
    }

    /// An empty dialect.
    pub fn new(name: impl Into<String>) -> Self {
        Self { version: FORMAT_VERSION, name: name.into(), ..Self::default() }
    }

    /// Reads TOML and expands its templates. `file` is the name that errors show.
    pub fn from_toml(text: &str, file: &str) -> Result<Self> {
        #[derive(serde::Deserialize)]
        struct Header {
            version: Option<toml::Spanned<u32>>,
        }
        // TOML keeps the line breaks of a string as the file has them.
        let text = text.replace("\r\n", "\n");
        let source = Source::new(file, &text);
        let located = |error: toml::de::Error| source.syntax_error(error.span().unwrap_or(0..0), error.message());
        let parsed = toml::from_str::<Self>(source.text);
        if !parsed.as_ref().is_ok_and(|it| it.version == FORMAT_VERSION) {
            // A newer file is told so, rather than that it has unknown keys.
            let Some(version) = toml::from_str::<Header>(source.text).map_err(located)?.version else {
                return Err(source.error(0, format!("the file must start with 'version = {FORMAT_VERSION}'")));
            };
            check_version(*version.get_ref()).map_err(|message| source.error(version.span().start, message))?;
        }
        let mut description = parsed.map_err(located)?;
        description.expand().map_err(|mistake| mistake.into_error(&description.name, Some(source)))?;
        Ok(description)
    }

    /// Writes TOML that [`Self::from_toml`] reads back.
    pub fn to_toml(&self) -> Result<String> {
        toml::to_string(self).map_err(|error| Error::new(ErrorKind::Dialect, error.to_string()))
    }
}

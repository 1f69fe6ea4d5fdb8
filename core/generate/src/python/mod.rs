//! Python, with the names and signatures that `mlir-tblgen` would give.
//!
//! One writer gives both the stub and the source that `ferrule.dialects` runs when a class is first asked for.

mod classes;
mod op;
mod words;

use std::collections::HashSet;

use ferrule_ir::dialect::signature::*;
use ferrule_ir::{Error, ErrorKind, Result};

use crate::check_classes;
use crate::names::{Scope, notice, sentence};
pub use words::shape;
use words::{Mode, identifier, literal};

/// What one piece of source defines, by its position in the dialect's signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The class of an enum.
    Enum(usize),
    /// The class of a type.
    Type(usize),
    /// The class of an attribute.
    Attribute(usize),
    /// The class of an op, its adaptor and its builder function.
    Op(usize),
}

/// The Python module of a dialect.
pub struct Module {
    dialect: DialectSignature,
    /// For each op, the names of its adaptor and of its function.
    companions: Vec<(String, String)>,
}

/// The name of a class.
pub fn class_name(name: &Name) -> String {
    identifier(&name.class, "")
}

impl Module {
    /// Fails if two of the dialect's classes would have one name, or if its `[python]` does not fit it.
    pub fn new(dialect: DialectSignature) -> Result<Self> {
        check_classes(&dialect)?;
        check_conventions(&dialect)?;
        let mut scope = Scope::default();
        for (_, name) in crate::names::classes(&dialect) {
            scope.claim(class_name(name));
        }
        let companions = dialect.ops.iter().map(|op| {
            (scope.claim(class_name(&op.name) + "Adaptor"), scope.claim(identifier(&op.name.short, op::RESERVED)))
        });
        Ok(Self { companions: companions.collect(), dialect })
    }

    /// The signature that it is made from.
    pub fn dialect(&self) -> &DialectSignature {
        &self.dialect
    }

    /// Its documentation.
    pub fn doc(&self) -> String {
        sentence(&self.dialect.name, &self.dialect.summary)
    }

    /// All its items. One comes after those that it needs.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let it = &self.dialect;
        ((0..it.enums.len()).map(Item::Enum))
            .chain((0..it.types.len()).map(Item::Type))
            .chain((0..it.attributes.len()).map(Item::Attribute))
            .chain((0..it.ops.len()).map(Item::Op))
    }

    /// The names that an item defines, its class first.
    pub fn names(&self, item: Item) -> Vec<String> {
        match item {
            Item::Enum(index) => vec![class_name(&self.dialect.enums[index].name)],
            Item::Type(index) => vec![class_name(&self.dialect.types[index].name)],
            Item::Attribute(index) => vec![class_name(&self.dialect.attributes[index].name)],
            Item::Op(index) => {
                let (adaptor, function) = self.companions[index].clone();
                vec![class_name(&self.dialect.ops[index].name), adaptor, function]
            }
        }
    }

    /// The source of an item. It runs with `_b`, `_ir` and `_p` as in the stub, and `_own(name)` gives another item.
    pub fn source(&self, item: Item) -> String {
        format!("from __future__ import annotations\n{}", self.text(item, Mode::Source))
    }

    /// The stub. `import *` from it leaves out `replaced`, which the dialect's public module has its own of.
    pub fn stub(&self, replaced: &[&str]) -> String {
        let names = self.items().flat_map(|item| self.names(item)).filter(|name| !replaced.contains(&&**name));
        let (notice, doc) = (notice(&self.dialect), literal(&self.doc()));
        let mut text = format!(
            "# {notice}\n# fmt: off\n# ruff: noqa\n\
             # mypy: disable-error-code=\"assignment, misc, no-redef, override\"\n\
             # pyright: reportIncompatibleMethodOverride=false, reportIncompatibleVariableOverride=false\n\
             {doc}\n\nimport builtins as _b\nimport typing as _t\nfrom collections import abc as _abc\n\n\
             from ferrule import ir as _ir\nfrom ferrule.dialects import _parts as _p\n\n__all__ = [{}]\n\n\
             class _Dialect(_ir.Dialect):\n    {doc}\n    DIALECT_NAMESPACE: _t.ClassVar[_b.str]\n",
            names.map(|name| literal(&name)).collect::<Vec<_>>().join(", "),
        );
        text.extend(self.items().map(|item| format!("\n{}", self.text(item, Mode::Stub))));
        text
    }

    fn text(&self, item: Item, mode: Mode) -> String {
        let dialect = &self.dialect;
        let lines = match item {
            Item::Enum(index) => classes::enumeration(dialect, &dialect.enums[index], mode),
            Item::Type(index) => classes::kind(&dialect.types[index], mode),
            Item::Attribute(index) => classes::kind(&dialect.attributes[index], mode),
            Item::Op(index) => op::Writer::new(dialect, &dialect.ops[index], mode).lines(&self.companions[index]),
        };
        lines.join("\n") + "\n"
    }
}

/// The Python names of an op's attributes, in their order.
pub fn attribute_names(op: &OpSignature) -> Vec<String> {
    op::PartNames::of(op).attributes
}

/// The Python names of a kind's parameters, in their order.
pub fn parameter_names(kind: &KindSignature) -> Vec<String> {
    classes::parameter_names(kind)
}

fn check_conventions(dialect: &DialectSignature) -> Result<()> {
    let refuse =
        |message: String| Err(Error::new(ErrorKind::Dialect, format!("dialect '{}': {message}", dialect.name)));
    for (name, cases) in &dialect.python.cases {
        match dialect.enums.iter().find(|it| it.name.short == *name).map(|it| it.cases.len()) {
            None => return refuse(format!("'python.cases' names '{name}', which is not one of its enums")),
            Some(count) if count != cases.len() => {
                return refuse(format!("'python.cases.{name}' has {} names for {count} cases", cases.len()));
            }
            Some(_) => {}
        }
    }
    let ops: HashSet<_> = dialect.ops.iter().map(|op| &op.name.short).collect();
    match dialect.python.explicit_results.iter().chain(&dialect.python.unnamed_results).find(|it| !ops.contains(it)) {
        Some(name) => refuse(format!("'python' names '{name}', which is not one of its ops")),
        None => Ok(()),
    }
}

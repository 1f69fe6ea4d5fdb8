//! Loading dialects, with hooks that are Swift closures.

use std::collections::HashMap;
use std::sync::Arc;

use ferrule_host::{HookSort, add_hook};
use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{Error, ErrorKind, Result};

use crate::callback::invalid;
use crate::code::Code;
use crate::context::Session;
use crate::error::Outcome;

/// A description that Swift declared, key for key as TOML would have it.
#[derive(uniffi::Enum)]
pub enum Node {
    Text { text: String },
    Number { number: i64 },
    Flag { flag: bool },
    List { items: Vec<Node> },
    Table { entries: HashMap<String, Node> },
}

#[derive(uniffi::Enum)]
pub enum DialectSource {
    Declared { description: Node },
    Toml { text: String, name: String },
    File { path: String },
}

#[derive(uniffi::Record)]
pub struct NamedHook {
    pub name: String,
    pub sort: String,
    pub code: Code,
}

impl From<Node> for toml::Value {
    fn from(node: Node) -> Self {
        match node {
            Node::Text { text } => text.into(),
            Node::Number { number } => number.into(),
            Node::Flag { flag } => flag.into(),
            Node::List { items } => items.into(),
            Node::Table { entries } => entries.into(),
        }
    }
}

impl DialectSource {
    fn define(self) -> Result<DialectDefinition> {
        match self {
            Self::Declared { description } => {
                let description = toml::Value::from(description).try_into::<DialectDescription>();
                DialectDefinition::new(description.map_err(|error| Error::new(ErrorKind::Dialect, error.to_string()))?)
            }
            Self::Toml { text, name } => DialectDefinition::from_toml(&text, &name),
            Self::File { path } => DialectDefinition::from_file(path),
        }
    }
}

#[uniffi::export]
impl Session {
    fn load_dialect(&self, source: DialectSource, named_hooks: Vec<NamedHook>) -> Outcome<()> {
        let mut hooks = Hooks::new();
        for NamedHook { name, sort, code } in named_hooks {
            let found = HookSort::ALL.into_iter().find(|it| it.1 == sort);
            let (sort, _) = found.ok_or_else(|| invalid(format!("'{sort}' is not a sort of hook")))?;
            add_hook(&mut hooks, &name, sort, Arc::new(code));
        }
        self.0.load_dialect(&source.define()?.with_hooks(hooks))?;
        Ok(())
    }
}

//! The numbered and the named metadata at the end of a module.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use ferrule_ir::{Attribute, IntegerAttr, Result, StringAttr};

use super::constants::constant;
use super::refusal;
use super::spelling::{quoted, type_name};
use crate::llvm::number;

const DEBUG_VERSION: &str = "Debug Info Version";

#[derive(Default)]
pub(super) struct Metadata<'c> {
    nodes: Vec<String>,
    by_text: HashMap<String, usize>,
    named: BTreeMap<&'static str, Vec<String>>,
    has_debug_version: bool,
    /// The number of each piece of debug information, also by the id under which it refers to itself.
    pub numbers: HashMap<Attribute<'c>, usize>,
    /// For each compile unit, the number of its list of globals, and those.
    pub globals: HashMap<Attribute<'c>, (usize, Vec<String>)>,
}

impl<'c> Metadata<'c> {
    /// The name of a node with this text.
    pub fn node(&mut self, text: String) -> String {
        let number = self.by_text.entry(text).or_insert_with_key(|text| {
            self.nodes.push(text.clone());
            self.nodes.len() - 1
        });
        format!("!{number}")
    }

    /// The number of a node whose text comes later.
    pub fn reserve(&mut self) -> usize {
        self.nodes.push("!{}".to_owned());
        self.nodes.len() - 1
    }

    pub fn fill(&mut self, number: usize, text: String) {
        self.nodes[number] = text;
    }

    /// Adds a node with this text to a named list.
    pub fn name(&mut self, list: &'static str, text: String) {
        let node = self.node(text);
        self.list(list, node);
    }

    pub fn list(&mut self, list: &'static str, node: String) {
        self.named.entry(list).or_default().push(node);
    }

    /// A string or an integer, as an item of a node.
    pub fn value(&self, value: Attribute<'c>) -> Result<String> {
        match (value.dyn_cast::<StringAttr>(), value.dyn_cast::<IntegerAttr>().map(|it| it.ty().into())) {
            (Some(text), _) => Ok(format!("!{}", quoted(text.bytes()))),
            (_, Some(ty)) => Ok(format!("{} {}", type_name(ty)?, constant(value, ty)?)),
            _ => Err(refusal(format!("{value} is not supported as metadata"))),
        }
    }

    pub fn flag(&mut self, flag: Attribute<'c>) -> Result<()> {
        let &[behavior, key, value] = flag.parameters() else { return Err(refusal(format!("{flag} is not a flag"))) };
        let name = key.cast::<StringAttr>()?.bytes();
        // Profiles are hints.
        if name == b"CG Profile" || name == b"ProfileSummary" {
            return Ok(());
        }
        self.has_debug_version |= name == DEBUG_VERSION.as_bytes();
        let text = format!("!{{i32 {}, {}, {}}}", number(behavior).unwrap_or(1), self.value(key)?, self.value(value)?);
        self.name("llvm.module.flags", text);
        Ok(())
    }

    pub fn write(mut self, text: &mut String) {
        // Without this, LLVM discards debug information.
        if !self.numbers.is_empty() && !self.has_debug_version {
            self.name("llvm.module.flags", format!("!{{i32 2, !\"{DEBUG_VERSION}\", i32 3}}"));
        }
        for (number, globals) in self.globals.into_values() {
            self.nodes[number] = format!("!{{{}}}", globals.join(", "));
        }
        text.push_str(if self.nodes.is_empty() { "" } else { "\n" });
        self.named.iter().for_each(|(name, nodes)| _ = writeln!(text, "!{name} = !{{{}}}", nodes.join(", ")));
        self.nodes.iter().enumerate().for_each(|(number, node)| _ = writeln!(text, "!{number} = {node}"));
    }
}

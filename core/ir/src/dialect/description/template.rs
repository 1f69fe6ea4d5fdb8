//! Expands `extends`, so that everything else sees complete ops.

use super::*;
use crate::dialect::mistake::{Checked, Under, refuse};

impl DialectDescription {
    /// Merges into each op the templates that it extends, and removes the templates.
    pub fn expand_templates(&mut self) -> Result<()> {
        self.expand().map_err(|mistake| mistake.into_error(&self.name, None))
    }

    pub(super) fn expand(&mut self) -> Checked<()> {
        let mut pending = std::mem::take(&mut self.templates);
        let mut expanded = BTreeMap::new();
        while !pending.is_empty() {
            let waits = |op: &OpDescription| op.extends.iter().any(|base| pending.contains_key(base));
            let ready: Vec<String> =
                pending.iter().filter(|(_, op)| !waits(op)).map(|(name, _)| name.clone()).collect();
            if let (true, Some(name)) = (ready.is_empty(), pending.keys().next()) {
                return refuse(&["templates", name, "extends"], "the templates extend each other in a circle");
            }
            for (name, template) in ready.iter().filter_map(|name| pending.remove_entry(name)) {
                let template = expand(template, &expanded).under(&["templates", &name])?;
                expanded.insert(name, template);
            }
        }
        for (name, op) in &mut self.ops {
            *op = expand(std::mem::take(op), &expanded).under(&["ops", name])?;
            op.name_hooks_after(name);
        }
        Ok(())
    }
}

fn expand(op: OpDescription, templates: &BTreeMap<String, OpDescription>) -> Checked<OpDescription> {
    if op.extends.is_empty() {
        return Ok(op);
    }
    let mut merged = OpDescription::default();
    for base in &op.extends {
        let Some(template) = templates.get(base) else {
            return refuse(&["extends", base], format!("there is no template '{base}'"));
        };
        merged.overlay(template.clone());
    }
    merged.overlay(op);
    Ok(merged)
}

/// Replaces the entries of `base` that `over` has again, and appends the others.
fn merge<T>(base: &mut Vec<T>, over: Vec<T>, same: impl Fn(&T, &T) -> bool) {
    let inherited = base.len();
    for entry in over {
        match base[..inherited].iter_mut().find(|old| same(old, &entry)) {
            Some(old) => *old = entry,
            None => base.push(entry),
        }
    }
}

impl OpDescription {
    /// Adds what `over` says, as an op does to a template that it extends.
    pub fn overlay(&mut self, over: Self) {
        macro_rules! each {
            (replace $($field:ident)*) => {$(
                if !is_default(&over.$field) {
                    self.$field = over.$field;
                }
            )*};
            (by_name $($field:ident)*) => {$(
                merge(&mut self.$field, over.$field, |a, b| a.name == b.name);
            )*};
            (unite $($field:ident)*) => {$(
                merge(&mut self.$field, over.$field, |a, b| a == b);
            )*};
        }
        each!(replace summary doc class arguments parent call function format default_dialect);
        each!(replace result_names verify verify_regions verify_symbols fold infer syntax names);
        each!(replace speculate affect);
        each!(by_name operands results attributes regions successors);
        each!(unite traits interfaces effects same canonicalize missing unchecked);
        self.variables.extend(over.variables);
        if !over.structured.maps.is_empty() {
            (self.structured.loops, self.structured.maps) = (over.structured.loops, over.structured.maps);
        }
        if !over.structured.body.is_empty() {
            self.structured.body = over.structured.body;
        }
    }

    /// Substitutes `{op}`, by which one template gives each of its ops a hook of its own.
    fn name_hooks_after(&mut self, op: &str) {
        let single = [
            &mut self.verify,
            &mut self.verify_regions,
            &mut self.verify_symbols,
            &mut self.fold,
            &mut self.infer,
            &mut self.syntax,
            &mut self.names,
            &mut self.speculate,
            &mut self.affect,
        ];
        for hook in single.into_iter().flatten().chain(&mut self.canonicalize) {
            if hook.contains("{op}") {
                *hook = hook.replace("{op}", op);
            }
        }
    }
}

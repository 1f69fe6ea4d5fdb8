//! Loads a fresh import, and gives up the parts that this library cannot use.

use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::{Context, Result};

pub struct Trial(pub DialectRegistry);

impl Trial {
    pub fn context(&self) -> Context {
        let context = Context::new();
        context.append_registry(&self.0);
        context
    }

    /// Returns the name of a kind that cannot load, and whether it is a type, if there is one.
    pub fn settle(&self, description: &mut DialectDescription) -> Result<Option<(bool, String)>> {
        loop {
            // With this, a format that cannot be used is noted, and does not end the load.
            let mut lenient = description.clone();
            lenient.ops.values_mut().for_each(|op| op.missing.push("syntax".to_owned()));
            let context = self.context();
            let error = match context.load_dialect(&DialectDefinition::new(lenient)?) {
                Err(error) => error,
                Ok(loaded) => {
                    for (op, loaded) in description.ops.values_mut().zip(loaded.ops()) {
                        let is_explained = op
                            .missing
                            .iter()
                            .any(|hook| ["custom<", "infer", "derive"].iter().any(|it| hook.starts_with(it)));
                        if op.format.is_some() && loaded.missing_syntax().is_some() && !is_explained {
                            op.missing.push("syntax".to_owned());
                        }
                    }
                    return Ok(None);
                }
            };
            let path = error.message().split(": ").nth(1).unwrap_or_default();
            for (table, kinds) in [("types", &description.types), ("attributes", &description.attributes)] {
                if let Some(name) =
                    kinds.keys().rfind(|name| format!("{path}.").starts_with(&format!("{table}.{name}.")))
                {
                    return Ok(Some((table == "types", name.clone())));
                }
            }
            if !weaken(description, path) {
                return Err(error);
            }
        }
    }
}

/// Makes the part at `path` say less, and tells whether it could.
fn weaken(description: &mut DialectDescription, path: &str) -> bool {
    let forget = |constraint: &mut String| std::mem::replace(constraint, "unknown".to_owned()) != "unknown";
    if let Some(named) = path.strip_prefix("constraints.").and_then(|name| description.constraints.get_mut(name)) {
        return forget(&mut named.is);
    }
    let Some(found) = crate::tablegen::cpp::pattern!(r"^ops\.(.+)\.(operands|results|attributes|where|traits)\.(\w+)$")
        .captures(path)
    else {
        return false;
    };
    let (Some(op), part) = (description.ops.get_mut(&found[1]), &found[3]) else { return false };
    op.unchecked.push(format!("'{part}'"));
    match &found[2] {
        "attributes" => op.attributes.iter_mut().find(|it| it.name == part).is_some_and(|attribute| {
            attribute.optional |= attribute.default.is_some();
            attribute.default.take().is_some() || forget(&mut attribute.constraint)
        }),
        "where" => op.variables.get_mut(part).is_some_and(forget),
        "traits" => part
            .parse()
            .ok()
            .and_then(|wrong| op.traits.iter().position(|it| *it == wrong))
            .map(|at| op.traits.remove(at))
            .is_some(),
        _ => op
            .operands
            .iter_mut()
            .chain(&mut op.results)
            .find(|it| it.name == part)
            .is_some_and(|it| forget(&mut it.constraint)),
    }
}

//! What documentation says about an op or a kind, in the words of its description.

use crate::dialect::description::{BlockCount, RegionDescription};
use crate::dialect::{Arity, KindDefinition, OpDefinition, ParameterDefinition, ValueDefinition};

/// Text for people to read: a label such as `Operands`, and an item for each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// What the items are.
    pub label: &'static str,
    /// At least one item.
    pub items: Vec<String>,
}

#[derive(Default)]
struct Facts(Vec<Fact>);

impl Facts {
    fn with(mut self, label: &'static str, items: impl IntoIterator<Item = String>) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        self.0.extend((!items.is_empty()).then_some(Fact { label, items }));
        self
    }
}

pub(super) fn of_kind(kind: &KindDefinition<'_>) -> Vec<Fact> {
    let description = kind.description();
    let facts = Facts::default()
        .with("Refines", kind.parent.map(ToString::to_string))
        .with("Parameters", kind.parameters().iter().map(parameter))
        .with("Interfaces", description.interfaces.iter().cloned())
        .with("Syntax", syntax(&description.format, &description.syntax))
        .with("Missing", description.missing.iter().cloned());
    facts.0
}

pub(super) fn of_op(op: &OpDefinition<'_>) -> Vec<Fact> {
    let description = op.description();
    let effects = description.effects.iter().map(|effect| match &effect.on {
        Some(on) => format!("{}({on})", keyword(effect.kind)),
        None => keyword(effect.kind),
    });
    let facts = Facts::default()
        .with("Operands", op.operands().iter().map(value))
        .with("Attributes", op.attributes().iter().map(parameter))
        .with("Results", op.results().iter().map(value))
        .with("Where", description.variables.iter().map(|(name, is)| part(name, "", is)))
        .with("Regions", description.regions.iter().map(region))
        .with("Successors", description.successors.iter().map(|it| part(&it.name, star(it.variadic), "")))
        .with("Inside", description.parent.iter().cloned())
        .with("Traits", description.traits.iter().map(keyword))
        .with("Interfaces", description.interfaces.iter().cloned())
        .with("Effects", effects)
        .with("Same", description.same.iter().cloned())
        .with("Syntax", syntax(&description.format, &description.syntax))
        .with("Missing", description.missing.iter().cloned())
        .with("Unchecked", description.unchecked.iter().cloned());
    facts.0
}

fn syntax(format: &Option<String>, hook: &Option<String>) -> Option<String> {
    format.clone().or_else(|| hook.as_ref().map(|_| "its own, which code reads and writes".to_owned()))
}

/// A case of an enum as a description writes it.
fn keyword(case: impl serde::Serialize) -> String {
    toml::Value::try_from(case).ok().and_then(|it| it.as_str().map(str::to_owned)).unwrap_or_default()
}

fn star(is_variadic: bool) -> &'static str {
    if is_variadic { "*" } else { "" }
}

fn part(name: &str, mark: &str, constraint: &str) -> String {
    format!("{name}{mark}{}{constraint}", if constraint.is_empty() { "" } else { ": " })
}

fn value(group: &ValueDefinition<'_>) -> String {
    let mark = if group.arity() == Arity::Optional { "?" } else { star(group.arity() == Arity::Variadic) };
    part(group.name(), mark, &group.description().constraint)
}

fn parameter(parameter: &ParameterDefinition<'_>) -> String {
    let description = parameter.description();
    let default = description.default.as_ref().map_or(String::new(), |value| format!(" = {value}"));
    part(parameter.name(), if parameter.is_optional() { "?" } else { "" }, &description.constraint) + &default
}

fn region(region: &RegionDescription) -> String {
    let blocks = match region.blocks {
        BlockCount::Any => "",
        BlockCount::One => " of one block",
        BlockCount::AtMostOne => " of at most one block",
        BlockCount::AtLeastOne => " of at least one block",
    };
    let end = region.terminator.as_ref().map_or(String::new(), |name| format!(" that ends in {name}"));
    format!("{}{}{blocks}{end}", region.name, star(region.variadic))
}

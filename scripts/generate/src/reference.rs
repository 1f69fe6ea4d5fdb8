//! `docs/ops.md`: the reference of every shipped op, type, attribute and enum.

use ferrule_ir::dialect::description::{BlockCount, RegionDescription};
use ferrule_ir::dialect::{Arity, Dialect, KindDefinition, OpDefinition, ParameterDefinition, ValueDefinition};
use heck::ToSnakeCase;

use crate::names::sentence;
use crate::{NOTICE, Output};

const INTRODUCTION: &str = "\
A part is written `name: constraint`, with `name?` if it is optional and `name*` if it is variadic.
[Dialects](dialects.md) explains constraints, traits and the notation of syntax.";

pub fn emit<'c>(dialects: &[&'c Dialect<'c>]) -> Vec<Output> {
    let mut text =
        format!("<!-- {NOTICE} -->\n# Ops\n\n{INTRODUCTION}\n\n| dialect | ops | summary |\n|---|---|---|\n");
    for dialect in dialects {
        let (name, summary) = (dialect.name(), cell(&dialect.description().summary));
        text += &format!("| [`{name}`](#{name}) | {} | {summary} |\n", dialect.ops().len());
    }
    text.extend(dialects.iter().map(|dialect| section(dialect)));
    vec![Output { path: "docs/ops.md".to_owned(), text }]
}

fn section<'c>(dialect: &'c Dialect<'c>) -> String {
    let description = dialect.description();
    let mut text = format!("\n## {}\n\n{}\n", dialect.name(), sentence(&description.summary, dialect.name()));
    let constraints = description.constraints.iter().map(|(name, it)| [code(name), code(&it.is)]);
    let enums = description.enums.iter().map(|(name, it)| {
        let cases = it.cases.iter().map(|case| code(&case.name)).collect::<Vec<_>>().join(", ");
        [code(name), format!("{} {cases}", if it.flags { "any of" } else { "one of" })]
    });
    let rows: String = constraints.chain(enums).map(|[name, is]| format!("| {name} | {} |\n", cell(&is))).collect();
    if !rows.is_empty() {
        text += &format!("\n| constraint | holds for |\n|---|---|\n{rows}");
    }
    text.extend(dialect.types().chain(dialect.attributes()).map(kind));
    text.extend(dialect.ops().iter().map(op));
    text
}

fn kind(kind: &KindDefinition<'_>) -> String {
    let (name, description) = (kind.to_string(), kind.description());
    let mut entry = Entry::new(&name, &description.summary, "");
    entry.list("Parameters", kind.parameters().iter().map(parameter));
    entry.list("Interfaces", description.interfaces.iter().map(|name| code(name)));
    entry.list("Syntax", description.format.as_deref().map(code));
    entry.finish()
}

fn op(op: &OpDefinition<'_>) -> String {
    let description = op.description();
    let mut entry = Entry::new(op.name().as_str(), &description.summary, &description.doc);
    entry.list("Operands", op.operands().iter().map(value));
    entry.list("Attributes", op.attributes().iter().map(parameter));
    entry.list("Results", op.results().iter().map(value));
    entry.list("Where", description.variables.iter().map(|(name, is)| part(name, "", is)));
    entry.list("Regions", description.regions.iter().map(region));
    entry.list("Successors", description.successors.iter().map(|it| part(&it.name, star(it.variadic), "")));
    entry.list("Inside", description.parent.iter().map(|name| code(name)));
    entry.list("Traits", description.traits.iter().map(|it| code(&format!("{it:?}").to_snake_case())));
    let effects = description.effects.iter().map(|effect| {
        let kind = format!("{:?}", effect.kind).to_snake_case();
        code(&effect.on.as_ref().map_or(kind.clone(), |on| format!("{kind}({on})")))
    });
    entry.list("Effects", effects);
    entry.list("Syntax", description.format.as_deref().map(code));
    entry.finish()
}

/// A heading, a summary and labelled lists.
struct Entry {
    head: String,
    lists: String,
}

impl Entry {
    fn new(name: &str, summary: &str, doc: &str) -> Self {
        let text = format!("{} {}", sentence(summary, name), doc.trim());
        Self { head: format!("\n### `{name}`\n\n{}\n", text.trim_end()), lists: String::new() }
    }

    fn list(&mut self, label: &str, items: impl IntoIterator<Item = String>) {
        let items: Vec<_> = items.into_iter().collect();
        if !items.is_empty() {
            self.lists += &format!("- {label}: {}\n", items.join(", "));
        }
    }

    fn finish(self) -> String {
        if self.lists.is_empty() { self.head } else { format!("{}\n{}", self.head, self.lists) }
    }
}

fn star(variadic: bool) -> &'static str {
    if variadic { "*" } else { "" }
}

fn part(name: &str, mark: &str, constraint: &str) -> String {
    code(&format!("{name}{mark}{}{constraint}", if constraint.is_empty() { "" } else { ": " }))
}

fn value(group: &ValueDefinition<'_>) -> String {
    let mark = if group.arity() == Arity::Optional { "?" } else { star(group.arity() == Arity::Variadic) };
    part(group.name(), mark, &group.description().constraint)
}

fn parameter(parameter: &ParameterDefinition<'_>) -> String {
    let description = parameter.description();
    let default = description.default.as_ref().map_or(String::new(), |value| format!(" = {value}"));
    part(
        parameter.name(),
        if parameter.is_optional() { "?" } else { "" },
        &format!("{}{default}", description.constraint),
    )
}

fn region(region: &RegionDescription) -> String {
    let blocks = match region.blocks {
        BlockCount::One => " of one block",
        BlockCount::AtMostOne => " of at most one block",
        BlockCount::AtLeastOne => " of at least one block",
        _ => "",
    };
    let end = region.terminator.as_ref().map_or(String::new(), |name| format!(" that ends in `{name}`"));
    format!("{}{blocks}{end}", part(&region.name, star(region.variadic), ""))
}

/// `text` on one line, between more backquotes than it has in a row.
fn code(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.split(|c| c != '`').map(str::len).max() {
        None | Some(0) => format!("`{text}`"),
        Some(run) => format!("{fence} {text} {fence}", fence = "`".repeat(run + 1)),
    }
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

//! The reference of a dialect as plain text, which `ferrule-dialect show` and Python's `help` print.

use ferrule_ir::dialect::signature::*;

use crate::names::{one_line, sentence};

/// The entry of an op.
pub fn op(op: &OpSignature) -> String {
    entry(sentence(&op.name, &op.summary), &op.doc, op.facts.iter().map(|it| (it.label, &it.items[..])))
}

/// The entry of a type or an attribute.
pub fn kind(kind: &KindSignature) -> String {
    let title = sentence(format_args!("{}{}", sigil(kind), kind.name), &kind.summary);
    entry(title, "", kind.facts.iter().map(|it| (it.label, &it.items[..])))
}

/// The entry of an enum.
pub fn enumeration(it: &EnumSignature) -> String {
    let cases: Vec<_> = it.cases.iter().map(|(keyword, value)| format!("{keyword} = {value}")).collect();
    entry(sentence(&it.name.short, &it.summary), "", [(if it.is_flags { "Any of" } else { "One of" }, &cases[..])])
}

/// The entry of the dialect itself, and those of all that it defines.
pub fn dialect(dialect: &DialectSignature) -> String {
    let depends: Vec<_> = dialect.depends.iter().map(|(name, _)| name.clone()).collect();
    let constraints: Vec<_> = dialect.constraints.iter().map(|(name, is)| format!("{name}: {is}")).collect();
    let facts = [("Depends on", &depends[..]), ("Constraints", &constraints[..])];
    let mut entries = vec![entry(sentence(&dialect.name, &dialect.summary), "", facts)];
    entries.extend(dialect.enums.iter().map(enumeration));
    entries.extend(dialect.types.iter().chain(&dialect.attributes).map(kind));
    entries.extend(dialect.ops.iter().map(op));
    entries.join("\n\n")
}

/// What the names of such types or attributes start with.
pub fn sigil(kind: &KindSignature) -> char {
    if kind.root == Root::Attribute { '#' } else { '!' }
}

fn entry<'a>(title: String, doc: &str, facts: impl IntoIterator<Item = (&'a str, &'a [String])>) -> String {
    let mut lines = Vec::new();
    for (label, items) in facts.into_iter().filter(|(_, items)| !items.is_empty()) {
        let items: Vec<_> = items.iter().map(|item| one_line(item)).collect();
        // A constraint may have commas of its own.
        let separator = if items.iter().any(|item| item.contains(' ')) { "\n              " } else { ", " };
        lines.push(format!("  {label:<11} {}", items.join(separator)));
    }
    let doc: Vec<_> = doc.trim().lines().map(|line| line.replace(char::is_control, " ")).collect();
    [title, doc.join("\n"), lines.join("\n")].into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n")
}

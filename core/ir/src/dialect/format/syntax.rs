//! The grammar of assembly formats, shared by ops, types and attributes.

use crate::dialect::scanner::Scanner;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Node<'t> {
    Literal(&'t str),
    Variable(&'t str),
    /// `attr-dict`, `type($x)` and the like.
    Directive(&'t str, Vec<Self>),
    Custom(&'t str, Vec<Self>),
    Group(Group<'t>),
    /// Each clause starts with its keyword.
    Oilist(Vec<Vec<Self>>),
}

/// `(...)?` or `(...):(...)?`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Group<'t> {
    pub first: Vec<Node<'t>>,
    pub second: Vec<Node<'t>>,
    /// Whether the anchor is in `second`, so that `first` stands for its absence.
    pub inverted: bool,
    /// The anchor's index in its branch.
    pub anchor: usize,
}

pub(super) fn parse(text: &str) -> Result<Vec<Node<'_>>, String> {
    let mut scanner = Scanner::new(text);
    let nodes = unanchored(&mut scanner)?;
    match scanner.peek() {
        None => Ok(nodes),
        Some(_) => Err(scanner.expected("a literal, a variable, a directive or a group")),
    }
}

fn unanchored<'t>(scanner: &mut Scanner<'t>) -> Result<Vec<Node<'t>>, String> {
    match sequence(scanner)? {
        (nodes, None) => Ok(nodes),
        _ => Err("'^' can stand only directly in an optional group".into()),
    }
}

/// Elements up to `)`, `|` or the end, and the index of the one marked `^`.
fn sequence<'t>(scanner: &mut Scanner<'t>) -> Result<(Vec<Node<'t>>, Option<usize>), String> {
    let (mut nodes, mut anchor) = (Vec::new(), None);
    while !matches!(scanner.peek(), None | Some(')' | '|')) {
        nodes.push(scanner.nested(element)?);
        if scanner.eat("^") && anchor.replace(nodes.len() - 1).is_some() {
            return Err("an optional group has two anchors".into());
        }
    }
    Ok((nodes, anchor))
}

fn element<'t>(scanner: &mut Scanner<'t>) -> Result<Node<'t>, String> {
    if scanner.eat("`") {
        return scanner.quoted('`').map(Node::Literal);
    }
    if scanner.eat("$") {
        return scanner.variable().map(Node::Variable);
    }
    if scanner.eat("(") {
        return group(scanner).map(Node::Group);
    }
    match scanner.word("-") {
        "" => Err(scanner.expected("a literal, a variable, a directive or a group")),
        "custom" => {
            scanner.expect("<")?;
            let name = scanner.word(".");
            scanner.expect(">")?;
            scanner.expect("(")?;
            Ok(Node::Custom(name, scanner.arguments(element)?))
        }
        "oilist" => {
            scanner.expect("(")?;
            let mut clauses = vec![unanchored(scanner)?];
            while scanner.eat("|") {
                clauses.push(unanchored(scanner)?);
            }
            scanner.expect(")")?;
            Ok(Node::Oilist(clauses))
        }
        name @ ("type" | "functional-type" | "qualified" | "ref" | "struct") => {
            scanner.expect("(")?;
            Ok(Node::Directive(name, scanner.arguments(element)?))
        }
        name @ ("attr-dict"
        | "attr-dict-with-keyword"
        | "prop-dict"
        | "operands"
        | "results"
        | "regions"
        | "successors"
        | "params") => Ok(Node::Directive(name, Vec::new())),
        other => Err(format!("'{other}' is not a directive: a keyword is written `{other}`, a variable ${other}")),
    }
}

fn group<'t>(scanner: &mut Scanner<'t>) -> Result<Group<'t>, String> {
    let (first, in_first) = sequence(scanner)?;
    scanner.expect(")")?;
    let (mut second, mut in_second) = (Vec::new(), None);
    if scanner.eat(":") {
        scanner.expect("(")?;
        (second, in_second) = sequence(scanner)?;
        scanner.expect(")")?;
    }
    scanner.expect("?")?;
    match (in_first, in_second) {
        (Some(anchor), None) | (None, Some(anchor)) => {
            Ok(Group { first, second, inverted: in_second.is_some(), anchor })
        }
        (None, None) => Err("an optional group needs an anchor, marked '^'".into()),
        _ => Err("an optional group has two anchors".into()),
    }
}

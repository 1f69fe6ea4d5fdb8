//! The grammar of the constraint language. Names get their meaning in `compile`.

use crate::dialect::scanner::Scanner;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::dialect) enum Expression<'t> {
    AnyOf(Vec<Self>),
    AllOf(Vec<Self>),
    /// `name` or `name(arguments)`; a kind's name keeps its `!` or `#`.
    Call(&'t str, Vec<Self>),
    /// `$name`.
    Reference(&'t str),
    /// A type or attribute in MLIR's syntax.
    Concrete(&'t str),
    Integer(i64),
    String(&'t str),
}

impl<'t> Expression<'t> {
    pub fn parse(text: &'t str) -> Result<Self, String> {
        let mut scanner = Scanner::new(text);
        let expression = any_of(&mut scanner)?;
        match scanner.peek() {
            None => Ok(expression),
            Some(_) => Err(scanner.expected("'|', '&' or the end of the constraint")),
        }
    }

    /// The parts joined by `&` at the top.
    pub fn conjuncts(&self) -> &[Self] {
        match self {
            Self::AllOf(parts) => parts,
            one => std::slice::from_ref(one),
        }
    }
}

type Parsed<'t> = Result<Expression<'t>, String>;

fn any_of<'t>(scanner: &mut Scanner<'t>) -> Parsed<'t> {
    joined(scanner, "|", Expression::AnyOf, |scanner| joined(scanner, "&", Expression::AllOf, primary))
}

fn joined<'t>(
    scanner: &mut Scanner<'t>,
    operator: &str,
    join: fn(Vec<Expression<'t>>) -> Expression<'t>,
    part: fn(&mut Scanner<'t>) -> Parsed<'t>,
) -> Parsed<'t> {
    let mut parts = vec![part(scanner)?];
    while scanner.eat(operator) {
        parts.push(part(scanner)?);
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
}

fn primary<'t>(scanner: &mut Scanner<'t>) -> Parsed<'t> {
    if scanner.eat("(") {
        let inner = scanner.nested(any_of)?;
        scanner.expect(")")?;
        return Ok(inner);
    }
    if scanner.eat("$") {
        return scanner.variable().map(Expression::Reference);
    }
    if scanner.eat("`") {
        return scanner.quoted('`').map(Expression::Concrete);
    }
    if scanner.eat("\"") {
        return scanner.quoted('"').map(Expression::String);
    }
    let start = scanner.rest();
    let word = scanner.word("!#.-");
    if word.is_empty() {
        return Err(scanner.expected("a constraint"));
    }
    if let Ok(number) = word.parse() {
        return Ok(Expression::Integer(number));
    }
    if start[word.len()..].starts_with('<') {
        let body = scanner.rest();
        let length = bracketed_length(body).ok_or_else(|| format!("the '<' after '{word}' is not closed"))?;
        scanner.take(length);
        return Ok(Expression::Concrete(&start[..word.len() + length]));
    }
    let arguments = if scanner.eat("(") { scanner.arguments(any_of)? } else { Vec::new() };
    Ok(Expression::Call(word, arguments))
}

/// The length of the `<...>` at the start of `text`.
fn bracketed_length(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut previous) = (0usize, false, 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' if previous != b'\\' => in_string = !in_string,
            b'<' if !in_string => depth += 1,
            b'>' if !in_string && previous != b'-' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(at + 1);
        }
        previous = byte;
    }
    None
}

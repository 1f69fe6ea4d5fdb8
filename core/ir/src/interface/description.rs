//! What an interface says of itself: its subject, and the signature of each method.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::limits::{self, MAX_DESCRIPTION_NESTING};
use crate::{Error, ErrorKind, Result};

/// What implements an interface. It is the first argument of every method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// An op.
    #[default]
    Op,
    /// A type.
    Type,
    /// An attribute.
    Attribute,
}

/// What an argument or a result may be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sort {
    /// `nothing`: the result of a method that has none.
    Nothing,
    /// `any`: whatever a [`Datum`](super::Datum) holds.
    Any,
    /// `bool`.
    Bool,
    /// `integer`, of 64 bits with a sign.
    Integer,
    /// `string`.
    String,
    /// `type`.
    Type,
    /// `attribute`.
    Attribute,
    /// `op`.
    Op,
    /// `value`.
    Value,
    /// `block`.
    Block,
    /// `region`.
    Region,
    /// `builder`: a place for new ops. A method that takes one edits the IR.
    Builder,
    /// `parser`, for the length of the call.
    Parser,
    /// `printer`, for the length of the call.
    Printer,
    /// `symbols`: symbol tables that are read once, for the length of the call.
    Symbols,
    /// `x?`: an `x`, or nothing.
    Optional(Box<Sort>),
    /// `[x]`.
    List(Box<Sort>),
    /// `(x, y)`: a list with one item of each sort.
    Tuple(Vec<Sort>),
}

const NAMED_SORTS: [(&str, Sort); 15] = [
    ("nothing", Sort::Nothing),
    ("any", Sort::Any),
    ("bool", Sort::Bool),
    ("integer", Sort::Integer),
    ("string", Sort::String),
    ("type", Sort::Type),
    ("attribute", Sort::Attribute),
    ("op", Sort::Op),
    ("value", Sort::Value),
    ("block", Sort::Block),
    ("region", Sort::Region),
    ("builder", Sort::Builder),
    ("parser", Sort::Parser),
    ("printer", Sort::Printer),
    ("symbols", Sort::Symbols),
];

/// One method. As text: `mut name?(argument: sort, ...) -> sort`, in which `mut`, `?` and the result may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub struct Method {
    /// Its name.
    pub name: String,
    /// The name and sort of each argument after the subject.
    pub arguments: Vec<(String, Sort)>,
    /// What it gives.
    pub result: Sort,
    /// Whether it may edit the IR.
    pub edits: bool,
    /// Whether an implementation may leave it out.
    pub optional: bool,
}

/// An interface as plain data. With no methods it only marks what it is attached to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InterfaceDescription {
    /// One line about it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// What implements it.
    pub on: Subject,
    /// Its methods.
    pub methods: Vec<Method>,
}

pub(super) fn mistake(message: String) -> Error {
    Error::new(ErrorKind::Dialect, message)
}

impl Subject {
    /// The sort of a method's first argument.
    pub fn sort(self) -> Sort {
        match self {
            Self::Op => Sort::Op,
            Self::Type => Sort::Type,
            Self::Attribute => Sort::Attribute,
        }
    }
}

impl FromStr for Subject {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = [Self::Op, Self::Type, Self::Attribute].into_iter().find(|it| it.sort().to_string() == text);
        found.ok_or_else(|| mistake(format!("an interface is on 'op', 'type' or 'attribute', not on '{text}'")))
    }
}

impl Sort {
    /// Whether it is lent for the length of a call, as a [`Tool`](super::Tool).
    pub fn is_tool(&self) -> bool {
        matches!(self, Self::Parser | Self::Printer | Self::Symbols)
    }

    fn holds(&self, wanted: fn(&Self) -> bool) -> bool {
        match self {
            Self::Optional(inner) | Self::List(inner) => inner.holds(wanted),
            Self::Tuple(parts) => parts.iter().any(|part| part.holds(wanted)),
            _ => wanted(self),
        }
    }

    fn is_in_ir(&self) -> bool {
        matches!(self, Self::Any | Self::Op | Self::Value | Self::Block | Self::Region | Self::Builder)
    }
}

impl Method {
    /// Whether an argument after the subject, or the result, may name a part of the IR.
    pub fn uses_ir(&self) -> bool {
        self.edits || self.sorts().chain([&self.result]).any(|sort| sort.holds(Sort::is_in_ir))
    }

    /// The sort of each argument after the subject.
    pub fn sorts(&self) -> impl Iterator<Item = &Sort> {
        self.arguments.iter().map(|argument| &argument.1)
    }

    fn check(&self) -> Result<()> {
        let tools = self.sorts().filter(|sort| sort.holds(Sort::is_tool)).count();
        let cause = if self.result.holds(Sort::is_tool) || tools > 1 {
            "may take one parser, printer or set of symbols, and give none"
        } else if self.sorts().any(|sort| !sort.is_tool() && sort.holds(Sort::is_tool)) {
            "cannot take a parser, a printer or symbols inside another sort"
        } else if self.edits && self.sorts().any(Sort::is_tool) {
            "cannot edit the IR while it has a parser, a printer or symbols"
        } else if !self.edits && self.sorts().any(|sort| sort.holds(|it| *it == Sort::Builder)) {
            "takes a builder, so it must be one that edits the IR"
        } else if repeated(self.arguments.iter().map(|argument| argument.0.as_str())).is_some() {
            "has two arguments of one name"
        } else {
            return Ok(());
        };
        Err(mistake(format!("the method '{}' {cause}", self.name)))
    }
}

fn repeated<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = foldhash::HashSet::default();
    names.find(|&name| !seen.insert(name))
}

impl InterfaceDescription {
    /// An interface with the methods that these signatures spell.
    pub fn new(on: Subject, signatures: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let methods = signatures.into_iter().map(|text| text.as_ref().parse()).collect::<Result<_>>()?;
        Ok(Self { summary: String::new(), on, methods })
    }

    /// The method with this name.
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| method.name == name)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.methods.iter().try_for_each(Method::check)?;
        let again = repeated(self.methods.iter().map(|method| method.name.as_str()));
        again.map_or(Ok(()), |name| Err(mistake(format!("there are two methods named '{name}'"))))
    }

    /// Whether the two differ at most in their summaries and the order of their methods.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.on == other.on
            && self.methods.len() == other.methods.len()
            && self.methods.iter().all(|method| other.method(&method.name) == Some(method))
    }
}

/// What is left to read of a signature.
struct Reader<'t>(&'t str);

impl<'t> Reader<'t> {
    fn eat(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        Err(mistake(match self.0.trim() {
            "" => format!("expected {what} at its end"),
            rest => format!("expected {what} at '{rest}'"),
        }))
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("'{token}'")) }
    }

    fn name(&mut self) -> Result<&'t str> {
        let text = self.0.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        if rest.len() == text.len() || text.starts_with(|c: char| c.is_ascii_digit()) {
            return self.expected("a name");
        }
        self.0 = rest;
        Ok(&text[..text.len() - rest.len()])
    }

    /// The items up to a closing bracket.
    fn items<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(")") {
            if !items.is_empty() && !self.eat(",") {
                return self.expected("',' or ')'");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn sort(&mut self, depth: usize) -> Result<Sort> {
        if depth > MAX_DESCRIPTION_NESTING {
            return Err(limits::exceeded("the nesting of sorts", MAX_DESCRIPTION_NESTING));
        }
        let sort = if self.eat("[") {
            let item = self.sort(depth + 1)?;
            self.expect("]")?;
            Sort::List(Box::new(item))
        } else if self.eat("(") {
            Sort::Tuple(self.items(|it| it.sort(depth + 1))?)
        } else {
            let name = self.name()?;
            let known = || NAMED_SORTS.map(|it| it.0).join(", ");
            let found = NAMED_SORTS.into_iter().find(|it| it.0 == name);
            found.ok_or_else(|| mistake(format!("'{name}' is not a sort: use one of {}", known())))?.1
        };
        Ok(if self.eat("?") { Sort::Optional(Box::new(sort)) } else { sort })
    }

    fn method(&mut self) -> Result<Method> {
        let (is_marked, name, optional) = (self.eat("mut "), self.name()?.to_owned(), self.eat("?"));
        self.expect("(")?;
        let arguments = self.items(|it| {
            let name = it.name()?.to_owned();
            it.expect(":")?;
            Ok((name, it.sort(0)?))
        })?;
        let result = if self.eat("->") { self.sort(0)? } else { Sort::Nothing };
        if !self.0.trim().is_empty() {
            return self.expected("'->' or the end");
        }
        let edits = is_marked || arguments.iter().any(|(_, sort)| sort.holds(|it| *it == Sort::Builder));
        Ok(Method { name, arguments, result, edits, optional })
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let method = Reader(text).method().map_err(|error| mistake(format!("in '{text}': {}", error.message())))?;
        method.check().map(|()| method)
    }
}

impl TryFrom<String> for Method {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Method> for String {
    fn from(method: Method) -> Self {
        method.to_string()
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optional(inner) => write!(f, "{inner}?"),
            Self::List(item) => write!(f, "[{item}]"),
            Self::Tuple(parts) => write!(f, "({})", parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            _ => f.write_str(NAMED_SORTS.iter().find(|it| it.1 == *self).map_or("", |it| it.0)),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: Vec<_> = self.arguments.iter().map(|(name, sort)| format!("{name}: {sort}")).collect();
        let (before, after) = (if self.edits { "mut " } else { "" }, if self.optional { "?" } else { "" });
        write!(f, "{before}{}{after}({})", self.name, arguments.join(", "))?;
        if self.result == Sort::Nothing { Ok(()) } else { write!(f, " -> {}", self.result) }
    }
}

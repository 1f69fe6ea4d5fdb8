//! A constraint as a tree, which simplifies as it is built.

use std::fmt;

use crate::tablegen::cpp;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Unknown,
    Atom(String),
    /// A primitive that takes a constraint, such as `tensor(f32)`.
    Of(String, Box<Self>),
    /// With no parts, it accepts everything.
    All(Vec<Self>),
    /// With no parts, it accepts nothing.
    Either(Vec<Self>),
    Not(Box<Self>),
    /// The text that stands for it, and what that means.
    Spelled(String, Box<Self>),
}

use Expression::{All, Atom, Either, Not, Of, Spelled, Unknown};

pub const ANY: Expression = All(Vec::new());

const CONTAINERS: [&str; 13] = [
    "array",
    "complex",
    "dense_array",
    "dense_elements",
    "elements",
    "int",
    "memref",
    "real",
    "shaped",
    "tensor",
    "tuple",
    "type",
    "vector",
];

impl Expression {
    /// Reads the constraints that the importer's own tables spell.
    pub fn parse(text: &str) -> Self {
        let text = cpp::unwrap(text.trim());
        match (&cpp::split(text, "|")[..], &cpp::split(text, "&")[..], cpp::call(text)) {
            (parts @ [_, _, ..], ..) => Self::either(parts.iter().map(|part| Self::parse(part))),
            (_, parts @ [_, _, ..], _) => Self::all(parts.iter().map(|part| Self::parse(part))),
            (.., Some(("not", inner))) => Self::parse(inner[0]).negated(),
            (.., Some((name, inner))) if CONTAINERS.contains(&name) => Self::of(name, Self::parse(inner[0])),
            _ if CONTAINERS.contains(&text) => Self::of(text, ANY),
            _ if text == "any" => ANY,
            _ if text == "unknown" => Unknown,
            _ => Atom(text.to_owned()),
        }
    }

    pub fn of(container: &str, inner: Self) -> Self {
        Of(container.to_owned(), Box::new(inner))
    }

    pub fn negated(self) -> Self {
        match self {
            Unknown => Unknown,
            Not(inner) => *inner,
            All(parts) if parts.is_empty() => Either(parts),
            Either(parts) if parts.is_empty() => ANY,
            other => Not(Box::new(other)),
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept: Vec<Self> = Vec::new();
        for part in parts.into_iter().flat_map(|part| if let All(inner) = part { inner } else { vec![part] }) {
            if part == Either(Vec::new()) {
                return part;
            }
            match kept.iter_mut().find_map(|earlier| Some((earlier.merged(&part)?, earlier))) {
                Some((merged, earlier)) => *earlier = merged,
                None => kept.push(part),
            }
        }
        if kept.len() == 1 { kept.remove(0) } else { All(kept) }
    }

    /// The one constraint that says both, if there is one.
    fn merged(&self, other: &Self) -> Option<Self> {
        let (Of(own, first), Of(name, second)) = (self, other) else { return (self == other).then(|| self.clone()) };
        let is_narrower =
            matches!((&**own, &**name), ("vector" | "tensor" | "memref", "shaped") | ("dense_elements", "elements"));
        (own == name || is_narrower).then(|| Self::of(own, Self::all([*first.clone(), *second.clone()])))
    }

    pub fn either(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept: Vec<Self> = Vec::new();
        for part in parts.into_iter().flat_map(|part| if let Either(inner) = part { inner } else { vec![part] }) {
            if part == ANY {
                return part;
            }
            match kept.iter_mut().find_map(|earlier| Some((earlier.widened(&part)?, earlier))) {
                Some((widened, earlier)) => *earlier = widened,
                None => kept.push(part),
            }
        }
        if kept.len() == 1 { kept.remove(0) } else { Either(kept) }
    }

    /// The one constraint that says either, if there is one.
    fn widened(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            _ if self == other => Some(self.clone()),
            (Of(own, first), Of(name, second)) if own == name && name != "array" && name != "tuple" => {
                Some(Self::of(own, Self::either([*first.clone(), *second.clone()])))
            }
            (Atom(own), Atom(other)) => {
                let ((name, first), (other, second)) =
                    (own.strip_suffix(')')?.split_once('(')?, other.split_once('(')?);
                let takes_numbers = ["element_count", "length", "rank", "width"].contains(&name);
                (takes_numbers && name == other).then(|| Atom(format!("{name}({first}, {second}")))
            }
            _ => None,
        }
    }

    pub fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Of(_, inner) | Not(inner) | Spelled(_, inner) => inner.contains(test),
                All(parts) | Either(parts) => parts.iter().any(|part| part.contains(test)),
                Unknown | Atom(_) => false,
            }
    }

    /// Whether all that it accepts is of one kind of a dialect.
    pub fn names_a_kind(&self) -> bool {
        match self {
            Atom(text) | Spelled(text, _) if text.starts_with(['!', '#']) => true,
            Spelled(_, meaning) => meaning.names_a_kind(),
            All(parts) => parts.iter().any(Self::names_a_kind),
            _ => false,
        }
    }

    pub fn has_unknown(&self) -> bool {
        self.contains(&|part| *part == Unknown)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |parts: &[Self], between: &str| {
            let text = |part: &Self| if matches!(part, Either(_)) { format!("({part})") } else { part.to_string() };
            parts.iter().map(text).collect::<Vec<_>>().join(between)
        };
        match self {
            Atom(text) | Spelled(text, _) => f.write_str(text),
            Of(name, inner) if **inner == ANY => f.write_str(name),
            Of(name, inner) => write!(f, "{name}({inner})"),
            All(parts) => f.write_str(&join(parts, " & ")),
            Either(parts) if !parts.is_empty() => f.write_str(&join(parts, " | ")),
            Unknown | Either(_) => f.write_str("unknown"),
            Not(inner) => write!(f, "not({inner})"),
        }
    }
}

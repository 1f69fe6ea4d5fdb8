//! The one-string spellings of small tables, such as `"inputs*: float"`.

use std::fmt;
use std::str::FromStr;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::*;

/// Lets TOML give each of these as a table or as the string that its `FromStr` reads.
macro_rules! string_or_table {
    ($($name:ident),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self.short().filter(|text| text.parse().is_ok_and(|again: Self| again == *self)) {
                    Some(text) => serializer.serialize_str(&text),
                    None => $name::serialize(self, serializer),
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Either;
                impl<'de> Visitor<'de> for Either {
                    type Value = $name;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str("a string or a table")
                    }

                    fn visit_str<E: de::Error>(self, text: &str) -> Result<$name, E> {
                        text.parse().map_err(|error: Error| E::custom(error.message()))
                    }

                    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<$name, M::Error> {
                        $name::deserialize(MapAccessDeserializer::new(map))
                    }
                }
                deserializer.deserialize_any(Either)
            }
        }
    )*};
}

string_or_table!(
    ConstraintDescription,
    EffectDescription,
    EnumCase,
    FloatFormatDescription,
    ParameterDescription,
    RegionDescription,
    SuccessorDescription,
    ValueDescription
);

/// The string for a table, which is written in its place if it says all.
trait Short {
    fn short(&self) -> Option<String>;
}

macro_rules! short {
    ($($name:ident: |$it:ident| $text:expr;)*) => {$(
        impl Short for $name {
            fn short(&self) -> Option<String> {
                let $it = self;
                $text
            }
        }
    )*};
}

short! {
    ConstraintDescription: |it| Some(it.is.clone());
    EffectDescription: |it| Some(format!("{:?}", it.kind).to_lowercase() + &around("(", it.on.as_deref(), ")"));
    EnumCase: |it| Some(it.value.map_or_else(|| it.name.clone(), |value| format!("{} = {value}", it.name)));
    FloatFormatDescription: |it| it.name.clone();
    ParameterDescription: |it| {
        let (mark, default) = (if it.optional { "?" } else { "" }, around(" = ", it.default.as_deref(), ""));
        Some(format!("{}{mark}{}{default}", it.name, around(": ", Some(&it.constraint), "")))
    };
    RegionDescription: |it| Some(format!("{}{}", it.name, if it.variadic { "*" } else { "" }));
    SuccessorDescription: |it| {
        Some(format!("{}{}{}", it.name, if it.variadic { "*" } else { "" }, around("(", it.operands.as_deref(), ")")))
    };
    ValueDescription: |it| {
        let mark = ["", "?", "*"][it.arity as usize];
        Some(format!("{}{mark}{}", it.name, around(": ", Some(&it.constraint), "")))
    };
}

fn around(before: &str, text: Option<&str>, after: &str) -> String {
    text.filter(|text| !text.is_empty()).map(|text| format!("{before}{text}{after}")).unwrap_or_default()
}

pub(super) fn one_or_many<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    struct OneOrMany;
    impl<'de> Visitor<'de> for OneOrMany {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string or an array of strings")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(vec![text.to_owned()])
        }

        fn visit_seq<S: SeqAccess<'de>>(self, items: S) -> Result<Self::Value, S::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(items))
        }
    }
    input.deserialize_any(OneOrMany)
}

fn mistake(message: String) -> Error {
    Error::new(ErrorKind::Dialect, message)
}

/// Splits `name?` or `name*`.
fn name_and_arity(text: &str) -> (String, Arity) {
    let text = text.trim();
    let (name, arity) = match (text.strip_suffix('?'), text.strip_suffix('*')) {
        (Some(name), _) => (name, Arity::Optional),
        (_, Some(name)) => (name, Arity::Variadic),
        _ => (text, Arity::Single),
    };
    (name.to_owned(), arity)
}

/// Splits `name*`, for what cannot be optional.
fn name_and_variadic(text: &str) -> Result<(String, bool)> {
    match name_and_arity(text) {
        (name, Arity::Optional) => Err(mistake(format!("'{name}' cannot be optional"))),
        (name, arity) => Ok((name, arity == Arity::Variadic)),
    }
}

/// Splits `head(argument)`.
fn head_and_argument(text: &str) -> (&str, Option<String>) {
    match text.trim().strip_suffix(')').and_then(|text| text.split_once('(')) {
        Some((head, argument)) => (head.trim(), Some(argument.trim().to_owned())),
        None => (text.trim(), None),
    }
}

/// Splits at the first `=` outside brackets and quotes.
fn constraint_and_default(text: &str) -> (&str, Option<&str>) {
    let (mut depth, mut quote, mut previous) = (0usize, None, ' ');
    for (at, c) in text.char_indices() {
        match c {
            _ if quote == Some(c) && previous != '\\' => quote = None,
            _ if quote.is_some() => {}
            '"' | '`' => quote = Some(c),
            '(' | '<' => depth += 1,
            ')' | '>' if previous != '-' => depth = depth.saturating_sub(1),
            '=' if depth == 0 => return (text[..at].trim(), Some(text[at + 1..].trim())),
            _ => {}
        }
        previous = c;
    }
    (text.trim(), None)
}

impl FromStr for ValueDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, constraint) = text.split_once(':').unwrap_or((text, ""));
        let (name, arity) = name_and_arity(head);
        let constraint = constraint.trim().to_owned();
        Ok(Self { name, constraint, arity, ..Self::default() })
    }
}

impl FromStr for ParameterDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, rest) = text.split_once(':').unwrap_or((text, ""));
        let (name, arity) = name_and_arity(head);
        if arity == Arity::Variadic {
            return Err(mistake(format!("'{name}' cannot be variadic: use the constraint 'array(...)'")));
        }
        let (constraint, default) = constraint_and_default(rest);
        Ok(Self {
            name,
            constraint: constraint.to_owned(),
            optional: arity == Arity::Optional,
            default: default.map(str::to_owned),
            ..Self::default()
        })
    }
}

impl FromStr for RegionDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, variadic) = name_and_variadic(text)?;
        Ok(Self { name, variadic, ..Self::default() })
    }
}

impl FromStr for SuccessorDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, operands) = head_and_argument(text);
        let (name, variadic) = name_and_variadic(head)?;
        Ok(Self { name, variadic, operands })
    }
}

impl FromStr for EffectDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, on) = head_and_argument(text);
        let kind = EffectKind::deserialize(StrDeserializer::<de::value::Error>::new(head))
            .map_err(|error| mistake(error.to_string()))?;
        Ok(Self { kind, on })
    }
}

impl FromStr for Trait {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::deserialize(StrDeserializer::<de::value::Error>::new(text)).map_err(|error| mistake(error.to_string()))
    }
}

impl FromStr for EnumCase {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((name, value)) = text.split_once('=') else {
            return Ok(Self { name: text.trim().to_owned(), value: None });
        };
        let (name, value) = (name.trim(), value.trim());
        let value = value
            .parse()
            .map_err(|_| mistake(format!("the value of case '{name}' must be a decimal number, but is '{value}'")))?;
        Ok(Self { name: name.to_owned(), value: Some(value) })
    }
}

impl FromStr for ConstraintDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { is: text.to_owned(), ..Self::default() })
    }
}

impl FromStr for FloatFormatDescription {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { name: Some(text.to_owned()), ..Self::default() })
    }
}

//! Signatures: what a host language needs in order to wrap a dialect's ops, types, attributes and enums.
//!
//! A signature is plain data, with no constraints in it. Every generator and C's reflection read
//! these alone, so all languages agree on names, order and values.

mod derive;
mod outline;
mod reference;
mod value;

pub(super) use outline::needs_hook;
pub use outline::outline;
pub use reference::Fact;
pub use value::HostValue;

use super::Arity;
use super::description::PythonDescription;

/// The signatures of all that a dialect defines. Each list is sorted by name, but a kind follows its parent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DialectSignature {
    /// The dialect's name.
    pub name: String,
    /// The name of the namespace that holds its classes, such as `MemRef`.
    pub class: String,
    /// One line about it.
    pub summary: String,
    /// The dialects that load with it, each with the name of its namespace.
    pub depends: Vec<(String, String)>,
    /// Where its Python module differs from what the rest implies.
    pub python: PythonDescription,
    /// The name and the expression of each of its named constraints, for its documentation.
    pub constraints: Vec<(String, String)>,
    /// Its enums.
    pub enums: Vec<EnumSignature>,
    /// Its kinds of type.
    pub types: Vec<KindSignature>,
    /// Its kinds of attribute.
    pub attributes: Vec<KindSignature>,
    /// Its ops.
    pub ops: Vec<OpSignature>,
}

/// What an op, a kind or an enum is called. It displays as `dialect.name`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Name {
    /// Its dialect.
    pub dialect: String,
    /// The [namespace](DialectSignature::class) of its dialect.
    pub namespace: String,
    /// Its name within its dialect.
    pub short: String,
    /// The name of its class: ASCII letters, digits and underscores, with no digit first.
    pub class: String,
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.dialect, self.short)
    }
}

/// An enum or a set of flags.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EnumSignature {
    /// What it is called.
    pub name: Name,
    /// One line about it.
    pub summary: String,
    /// Whether a value is any union of cases.
    pub is_flags: bool,
    /// What is printed between flags.
    pub separator: String,
    /// The name of its Python attribute builder.
    pub builder: Option<String>,
    /// The keyword and the value of each case.
    pub cases: Vec<(String, u64)>,
}

/// A kind of type or attribute.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct KindSignature {
    /// What it is called.
    pub name: Name,
    /// One line about it.
    pub summary: String,
    /// The builtin class that its own descends from.
    pub root: Root,
    /// The kind that it refines.
    pub parent: Option<Name>,
    /// The name of its Python attribute builder.
    pub builder: Option<String>,
    /// Its parameters, inherited ones first.
    pub parameters: Vec<AttributeSignature>,
    /// How many of the parameters are inherited.
    pub inherited: usize,
    /// What its documentation lists.
    pub facts: Vec<Fact>,
}

impl KindSignature {
    /// The enum, if a value of it is all that the kind holds.
    pub fn wrapped_enum(&self) -> Option<&Name> {
        match &self.parameters[..] {
            [AttributeSignature { value: HostValue::Enum(name), is_optional: false, .. }] => Some(name),
            _ => None,
        }
    }
}

/// The builtin class that the class of a dialect's kind descends from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// That of all attributes.
    Attribute,
    /// That of all types.
    Type,
    /// That of float-like types.
    Float,
    /// That of integer-like types.
    Integer,
    /// That of shaped-like types.
    Shaped,
}

/// An op.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OpSignature {
    /// What it is called.
    pub name: Name,
    /// One line about it.
    pub summary: String,
    /// Its groups of operands.
    pub operands: Vec<GroupSignature>,
    /// Its groups of results.
    pub results: Vec<GroupSignature>,
    /// Its inherent attributes, without `operandSegmentSizes` and `resultSegmentSizes`.
    pub attributes: Vec<AttributeSignature>,
    /// Its operands and attributes, in the order that constructors take them.
    pub arguments: Vec<Argument>,
    /// Its regions. Only the last can be variadic.
    pub regions: Vec<GroupSignature>,
    /// Its successors. Only the last can be variadic.
    pub successors: Vec<GroupSignature>,
    /// Whether the types of all its results follow from its operands and attributes.
    pub infers_results: bool,
    /// Whether it has the property `operandSegmentSizes`.
    pub has_operand_segments: bool,
    /// Whether it has the property `resultSegmentSizes`.
    pub has_result_segments: bool,
    /// More about it, in Markdown.
    pub doc: String,
    /// What its documentation lists.
    pub facts: Vec<Fact>,
}

/// One argument of an op's constructor, by its position among the op's parts of that sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A group of operands.
    Operand(usize),
    /// An inherent attribute.
    Attribute(usize),
}

/// A group of operands, results, regions or successors.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GroupSignature {
    /// Its name.
    pub name: String,
    /// How many there are in it.
    pub arity: Arity,
    /// For operands that are a list of lists, the position of the attribute with the lists' lengths.
    pub lengths: Option<usize>,
    /// For results, whether a builder need not be given their types.
    pub is_inferred: bool,
    /// For a single result, the position of a single operand that always has its type.
    pub type_of_operand: Option<usize>,
}

/// An inherent attribute of an op, or a parameter of a kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AttributeSignature {
    /// Its name.
    pub name: String,
    /// The host value that stands for it.
    pub value: HostValue,
    /// Whether a valid op, type or attribute may lack it.
    pub is_optional: bool,
    /// Whether it has a default.
    pub has_default: bool,
    /// Whether it holds the [lengths](GroupSignature::lengths) of a list of lists, which builders fill in.
    pub is_lengths: bool,
    /// The name of its Python attribute builder.
    pub builder: Option<String>,
}

impl AttributeSignature {
    /// Whether a builder need not be given it.
    pub fn can_be_omitted(&self) -> bool {
        self.is_optional || self.has_default
    }
}

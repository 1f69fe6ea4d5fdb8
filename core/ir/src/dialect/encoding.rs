//! Compiles the forms in which a dialect stores its types and attributes in bytecode.

use super::constraint::Sort;
use super::mistake::{Checked, Under, refuse};
use super::{AttributeClass as Class, Dialect, EnumDefinition, KindDefinition};
use crate::{Attribute, FloatType, IntegerLikeType, Type, UnitAttr};

/// One way to store the values of a kind. It holds those whose other parameters are absent or default.
pub(crate) struct Form<'c> {
    pub code: u64,
    pub is_type: bool,
    pub kind: &'c KindDefinition<'c>,
    pub fields: Vec<Field<'c>>,
}

pub(crate) struct Field<'c> {
    pub parameter: usize,
    pub presence: Presence,
    pub shape: Shape<'c>,
    pub item: Item<'c>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    Always,
    /// Told by the low bit of its number.
    Flagged,
    /// Told by a byte before it.
    Guarded,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape<'c> {
    One,
    Array,
    DenseArray(Type<'c>),
}

#[derive(Clone, Copy)]
pub(crate) enum Item<'c> {
    Integer { ty: Type<'c>, is_signed: bool },
    Enum { definition: &'c EnumDefinition<'c>, is_signed: bool },
    Float(Type<'c>),
    Bool,
    String,
    Type,
    Attribute,
}

pub(super) fn compile<'c>(dialect: &'c Dialect<'c>) -> Checked<Vec<Form<'c>>> {
    let bytecode = &dialect.description().bytecode;
    let mut forms = Vec::<Form<'c>>::new();
    for (sort, texts) in [(Sort::Type, &bytecode.types), (Sort::Attribute, &bytecode.attributes)] {
        for text in texts {
            let form = form(dialect, sort, text).map_err(|mistake| format!("in '{text}': {}", mistake.message()));
            let form = form.under(&[sort.table()])?;
            if forms.iter().any(|other| (other.code, other.is_type) == (form.code, form.is_type)) {
                return refuse(&[sort.table()], format!("two forms have the code {}", form.code));
            }
            forms.push(form);
        }
    }
    check_properties(dialect).map(|()| forms)
}

fn check_properties<'c>(dialect: &'c Dialect<'c>) -> Checked<()> {
    let bytecode = &dialect.description().bytecode;
    let find = |op: &str| dialect.op(op).ok_or_else(|| format!("there is no op '{op}'"));
    for (key, ops) in
        [("later_properties", &bytecode.later_properties), ("appended_properties", &bytecode.appended_properties)]
    {
        ops.keys().try_for_each(|op| find(op).map(drop).under(&[key, op]))?;
    }
    for (op, names) in &bytecode.plain_properties {
        let keys = ["plain_properties", op];
        let attributes = find(op).under(&keys)?.attributes();
        for name in names {
            let is_plain = attributes.iter().find(|attribute| attribute.name() == name).is_some_and(|attribute| {
                matches!(attribute.class(), Class::Enum(_) | Class::Integer(Some(_)))
                    || attribute.constraint().accepts(Attribute::from(UnitAttr::new(dialect.context())))
            });
            if !is_plain {
                return refuse(&keys, format!("'{name}' is not an enum, integer or unit attribute of the op"));
            }
        }
    }
    Ok(())
}

fn form<'c>(dialect: &'c Dialect<'c>, sort: Sort, text: &str) -> Checked<Form<'c>> {
    let parts = text.split_once(':').and_then(|(code, rest)| Some((code.trim().parse().ok()?, rest.trim())));
    let (code, rest) = parts.ok_or("expected a number and a colon")?;
    let (name, listed) = match rest.split_once('(') {
        Some((name, listed)) => (name.trim(), Some(listed.strip_suffix(')').ok_or("expected ')' at the end")?)),
        None => (rest, None),
    };
    let foreign = || {
        let (prefix, own) = name.split_once('.')?;
        dialect.description().depends.iter().find(|it| *it == prefix)?;
        dialect.context().loaded_dialect(prefix)?.kind(sort, own)
    };
    let kind = dialect.kind(sort, name).or_else(foreign).ok_or_else(|| format!("there is no {sort} '{name}'"))?;
    let fields: Vec<_> = match listed {
        Some(listed) => listed.split_terminator(',').map(|text| field(kind, text)).collect::<Checked<_>>()?,
        None => kind.parameters().iter().map(|parameter| field(kind, parameter.name())).collect::<Checked<_>>()?,
    };
    for (index, parameter) in kind.parameters().iter().enumerate() {
        let count = fields.iter().filter(|field| field.parameter == index).count();
        if count > 1 || count == 0 && !parameter.can_be_omitted() {
            return Err(format!("parameter '{}' must be listed once", parameter.name()).into());
        }
    }
    Ok(Form { code, is_type: sort == Sort::Type, kind, fields })
}

fn field<'c>(kind: &'c KindDefinition<'c>, text: &str) -> Checked<Field<'c>> {
    let mut words = text.split_whitespace();
    let name = words.next_back().unwrap_or_default();
    let parameter = kind.parameter_index(name)?;
    let (mut shape, mut item) = match kind.parameters()[parameter].class() {
        Class::Array(items) if matches!(items.attribute_class(), Class::Type(_)) => (Shape::Array, Item::Type),
        Class::Array(_) => (Shape::Array, Item::Attribute),
        Class::DenseArray(ty) => (Shape::DenseArray(ty), number(ty)),
        Class::Integer(Some(ty)) | Class::Float(Some(ty)) => (Shape::One, number(ty)),
        Class::Enum(definition) => (Shape::One, Item::Enum { definition, is_signed: false }),
        Class::Bool => (Shape::One, Item::Bool),
        Class::String | Class::SymbolName => (Shape::One, Item::String),
        Class::Type(_) => (Shape::One, Item::Type),
        _ => (Shape::One, Item::Attribute),
    };
    let mut presence = Presence::Always;
    for word in words {
        match (word, &mut item) {
            ("optional", _) => presence = Presence::Flagged,
            ("guarded", _) => presence = Presence::Guarded,
            ("attribute", _) => (shape, item) = (Shape::One, Item::Attribute),
            ("signed" | "unsigned", Item::Integer { is_signed, .. } | Item::Enum { is_signed, .. }) => {
                *is_signed = word == "signed";
            }
            _ => return Err(format!("'{word}' does not apply to parameter '{name}'").into()),
        }
    }
    let has_spare_bit = matches!((shape, item), (Shape::One, Item::Attribute | Item::Integer { is_signed: false, .. }));
    if presence == Presence::Flagged && !has_spare_bit {
        return Err(
            format!("only an attribute or an unsigned integer can be 'optional': make '{name}' 'guarded'").into()
        );
    }
    Ok(Field { parameter, presence, shape, item })
}

fn number(ty: Type<'_>) -> Item<'_> {
    match ty.dyn_cast::<IntegerLikeType>() {
        Some(_) if ty.is_signless_integer(1) => Item::Bool,
        Some(_) => Item::Integer { ty, is_signed: true },
        None if ty.isa::<FloatType>() => Item::Float(ty),
        None => Item::Attribute,
    }
}

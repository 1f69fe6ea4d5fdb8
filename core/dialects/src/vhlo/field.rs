//! How one stored property relates to the attributes of its op.

use std::ops::RangeInclusive;

use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, Context, DenseArrayAttr, DenseElementsAttr, Error, IntegerAttr, RankedTensorType,
    Result, SymbolRefAttr, UnitAttr,
};

use crate::shared::Few;

/// A file gives one value for all of a list's items in a few bytes. No list of dimensions is this long.
const MAX_REPEATS: u64 = 1024;

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub name: &'static str,
    /// The attribute that it is a parameter of, and that parameter. Otherwise it is the attribute of its name.
    pub part_of: Option<(Group, &'static str)>,
    pub form: Form,
    pub absent: Absent,
    /// The first and the last revision of the op that store it.
    revisions: (usize, usize),
    /// Whether its value means nothing, and is dropped either way.
    pub is_hint: bool,
}

/// An attribute whose parameters are stored one by one, and its kind.
pub(super) type Group = (&'static str, &'static str);

/// What the op has, where the file has something else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Same,
    /// A dense array, for a tensor.
    List,
    /// A symbol or an array of them, for strings.
    Symbol,
    /// A unit attribute, for `true`.
    Unit,
    /// An integer, for an enum of its own.
    ApiVersion,
}

/// What is stored for an op that lacks the attribute. `N` stands for the number of the window's dimensions.
#[derive(Clone, Copy)]
pub(super) enum Absent {
    Never,
    Is(&'static str),
    /// An empty array, which is a value of its own unless this other property is empty too.
    EmptyWith(&'static str),
    /// An empty string, or for the typed FFI an empty dictionary.
    EmptyConfig,
}

pub(super) const fn field(name: &'static str, form: Form) -> Field {
    Field { name, part_of: None, form, absent: Absent::Never, revisions: (1, usize::MAX), is_hint: false }
}

impl Field {
    pub const fn or(self, text: &'static str) -> Self {
        self.when_absent(Absent::Is(text))
    }

    pub const fn when_absent(self, absent: Absent) -> Self {
        Self { absent, ..self }
    }

    pub const fn of(self, group: Group) -> Self {
        self.parameter(group, self.name)
    }

    pub const fn parameter(self, group: Group, parameter: &'static str) -> Self {
        Self { part_of: Some((group, parameter)), ..self }
    }

    pub const fn since(self, revision: usize) -> Self {
        Self { revisions: (revision, usize::MAX), ..self }
    }

    /// Makes it a hint, which no revision after `revision` stores.
    pub const fn hint_until(self, revision: usize) -> Self {
        Self { revisions: (1, revision), is_hint: true, ..self }
    }

    pub fn revisions(&self) -> RangeInclusive<usize> {
        self.revisions.0..=self.revisions.1
    }

    pub fn attribute_name(&self) -> &'static str {
        self.part_of.map_or(self.name, |((attribute, _), _)| attribute)
    }

    /// Whether a stored value says that the attribute is absent.
    pub fn is_absent(&self, value: Attribute<'_>) -> Result<bool> {
        let is = |text, rank| literal(value.context(), text, rank).map(|absent| absent == value);
        match self.absent {
            Absent::Never => Ok(false),
            Absent::EmptyWith(_) => is("[]", 0),
            Absent::EmptyConfig => Ok(is("\"\"", 0)? || is("{}", 0)?),
            Absent::Is(text) if text.contains("<Nx") => {
                let shape = value.dyn_cast::<DenseElementsAttr>().and_then(|it| it.ty().shape());
                shape
                    .and_then(<[i64]>::first)
                    .filter(|&&rank| rank > 0)
                    .map_or(Ok(false), |&rank| is(text, rank as usize))
            }
            Absent::Is(text) => {
                let absent = literal(value.context(), text, 0)?;
                let number = |it: Attribute<'_>| it.dyn_cast().and_then(IntegerAttr::to_i64);
                Ok(match (value.dyn_cast().map(ArrayAttr::items), absent.dyn_cast().map(ArrayAttr::items)) {
                    (Some(items), Some([each, ..])) => items.iter().all(|item| item == each),
                    _ => value == absent || number(value).is_some_and(|it| Some(it) == number(absent)),
                })
            }
        }
    }

    /// The op's form of a stored value.
    pub fn upgraded<'c>(&self, value: Attribute<'c>) -> Result<Attribute<'c>> {
        let symbol = |name: Attribute<'c>| SymbolRefAttr::new(name.cast()?, &[]).map(Attribute::from);
        match (self.form, value.dyn_cast::<ArrayAttr>()) {
            (Form::Same | Form::ApiVersion, _) => Ok(value),
            (Form::List, _) => as_list(value.cast()?),
            (Form::Unit, _) => value.cast::<BoolAttr>().map(|_| UnitAttr::new(value.context()).into()),
            (Form::Symbol, None) => symbol(value),
            (Form::Symbol, Some(names)) => {
                let symbols = names.items().iter().copied().map(symbol).collect::<Result<Few<_>>>()?;
                ArrayAttr::new(value.context(), &symbols).map(Into::into)
            }
        }
    }

    /// The opposite, except that the encoding itself turns symbols into strings.
    pub fn downgraded<'c>(&self, value: Attribute<'c>) -> Result<Attribute<'c>> {
        match self.form {
            Form::List => as_elements(value),
            Form::Unit => Ok(BoolAttr::new(value.context(), true).into()),
            _ => Ok(value),
        }
    }
}

pub(super) fn literal<'c>(context: &'c Context, text: &str, rank: usize) -> Result<Attribute<'c>> {
    match text.split_once("<Nx") {
        None => Attribute::parse(context, text),
        Some((_, rest)) if rank == 0 => Attribute::parse(context, &format!("dense<> : tensor<0x{rest}")),
        Some((start, rest)) => Attribute::parse(context, &format!("{start}<{rank}x{rest}")),
    }
}

/// A dense array of `i64` or `i1` as a tensor, and anything else as it is.
pub(super) fn as_elements(value: Attribute<'_>) -> Result<Attribute<'_>> {
    let is_stored = |list: &DenseArrayAttr<'_>| [1, 64].iter().any(|&it| list.element_type().is_signless_integer(it));
    let Some(list) = value.dyn_cast().filter(is_stored) else { return Ok(value) };
    let ty = RankedTensorType::new(&[list.len() as i64], list.element_type(), None)?;
    DenseElementsAttr::from_bytes(ty.into(), list.bytes()).map(Into::into)
}

fn as_list(elements: DenseElementsAttr<'_>) -> Result<Attribute<'_>> {
    let repeats = if elements.is_splat() { elements.element_count() } else { 1 };
    if repeats > MAX_REPEATS {
        return Err(Error::invalid(format!("{repeats} equal items exceed the limit of {MAX_REPEATS}")));
    }
    DenseArrayAttr::from_bytes(elements.ty().element_type(), &elements.shared_bytes().repeat(repeats as usize))
        .map(Into::into)
}

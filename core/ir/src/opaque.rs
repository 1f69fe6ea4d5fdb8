//! Types and attributes of dialects that are not loaded, kept as they were written.

use bumpalo::Bump;

use crate::cast::field;
use crate::{Attribute, AttributeData, Contents, Context, Element, Error, Identifier, Result, Type, TypeData, TypeId};

/// The text of a type or an attribute whose dialect is not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpaqueText<'c> {
    /// The dialect's name: `a` in `!a.b<c>`.
    pub dialect: Identifier<'c>,
    /// All that follows the dialect: `b<c>` in both `!a.b<c>` and `!a<b<c>>`.
    pub body: &'c [u8],
    /// The aliases that the body uses, each once, in order of first use.
    pub aliases: &'c [KeptAlias<'c>],
}

/// An alias that an opaque body uses, with its definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeptAlias<'c> {
    /// The name, without its `#` or `!`.
    pub name: Identifier<'c>,
    /// What it stands for.
    pub value: Element<'c>,
}

impl<'c> OpaqueText<'c> {
    /// The name that starts the body: `b` in `!a.b<c>`.
    pub fn mnemonic(&self) -> &'c str {
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$".contains(byte);
        let length = self.body.iter().take_while(in_name).count();
        std::str::from_utf8(&self.body[..length]).unwrap_or_default()
    }

    pub(crate) fn contents(&self) -> Contents {
        if self.aliases.is_empty() { Contents::OPAQUE } else { Contents::OPAQUE | Contents::ALIAS }
    }

    pub(crate) fn check(&self, context: &Context) -> Result<()> {
        self.dialect.check_context(context)?;
        self.aliases.iter().try_for_each(|alias| alias.name.check_context(context))?;
        let name = self.dialect.as_str();
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        if !starts_well || !name.bytes().all(|b| b.is_ascii_alphanumeric() || b"_$".contains(&b)) {
            return Err(Error::invalid(format!("invalid dialect namespace '{name}'")));
        }
        Ok(())
    }

    pub(crate) fn store(self, arena: &'c Bump) -> Self {
        let (body, aliases) = (arena.alloc_slice_copy(self.body), arena.alloc_slice_copy(self.aliases));
        Self { body, aliases, ..self }
    }
}

crate::view! {
    /// A type of a dialect that is not loaded.
    pub struct OpaqueType(Type): Type if |ty| ty.type_id() == TypeId::OPAQUE_TYPE;

    /// An attribute of a dialect that is not loaded.
    pub struct OpaqueAttr(Attribute): Attribute if |it| it.type_id() == TypeId::OPAQUE_ATTR;
}

impl<'c> OpaqueType<'c> {
    /// The type `!dialect<body>`.
    pub fn new(context: &'c Context, dialect: &str, body: &[u8]) -> Result<Self> {
        let dialect = Identifier::new(context, dialect)?;
        Self::from_text(context, OpaqueText { dialect, body, aliases: &[] })
    }

    pub(crate) fn from_text(context: &'c Context, text: OpaqueText<'_>) -> Result<Self> {
        context.check_opaque(text.dialect.as_str(), text.mnemonic(), TypeId::TYPE)?;
        Type::intern(context, TypeData::Opaque { text }).map(Self)
    }

    /// Its dialect and body.
    pub fn text(self) -> OpaqueText<'c> {
        field!(self, TypeData::Opaque { text } => text)
    }
}

impl<'c> OpaqueAttr<'c> {
    /// The attribute `#dialect<body> : ty`. A `none` type counts as no type.
    pub fn new(context: &'c Context, dialect: &str, body: &[u8], ty: Option<Type<'c>>) -> Result<Self> {
        let dialect = Identifier::new(context, dialect)?;
        Self::from_text(context, OpaqueText { dialect, body, aliases: &[] }, ty)
    }

    pub(crate) fn from_text(context: &'c Context, text: OpaqueText<'_>, ty: Option<Type<'c>>) -> Result<Self> {
        context.check_opaque(text.dialect.as_str(), text.mnemonic(), TypeId::ATTRIBUTE)?;
        let ty = ty.filter(|ty| ty.type_id() != TypeId::NONE_TYPE);
        Attribute::intern(context, AttributeData::Opaque { text, ty }).map(Self)
    }

    /// Its dialect and body.
    pub fn text(self) -> OpaqueText<'c> {
        field!(self, AttributeData::Opaque { text, .. } => text)
    }
}

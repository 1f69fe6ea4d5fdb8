//! Types and attributes of dialects that are not loaded, kept as they were written.

use bumpalo::Bump;

use crate::cast::field;
use crate::{
    Attribute, AttributeData, Contents, Context, Element, Error, Identifier, Resource, Result, Type, TypeData, TypeId,
};

/// The text of a type or an attribute whose dialect is not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OpaqueText<'c> {
    /// The dialect's name: `a` in `!a.b<c>`.
    pub dialect: Identifier<'c>,
    /// All that follows the dialect: `b<c>` in both `!a.b<c>` and `!a<b<c>>`.
    pub body: &'c [u8],
    /// What the body names outside itself, each once. Aliases are in order of first use.
    pub(crate) mentions: &'c [Mention<'c>],
}

/// Something that an opaque body names, and that must be printed with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mention<'c> {
    /// An alias without its `#` or `!`, and what it stands for.
    Alias(Identifier<'c>, Element<'c>),
    Resource(Resource<'c>),
}

impl<'c> OpaqueText<'c> {
    /// The name that starts the body: `b` in `!a.b<c>`.
    pub fn mnemonic(&self) -> &'c str {
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$".contains(byte);
        let length = self.body.iter().take_while(in_name).count();
        std::str::from_utf8(&self.body[..length]).unwrap_or_default()
    }

    /// Whether the body names no alias and no resource, and so means the same wherever it is written.
    pub fn is_self_contained(&self) -> bool {
        self.mentions.is_empty()
    }

    pub(crate) fn aliases(self) -> impl Iterator<Item = (&'c str, Element<'c>)> {
        self.mentions.iter().filter_map(|mention| match *mention {
            Mention::Alias(name, value) => Some((name.as_str(), value)),
            Mention::Resource(_) => None,
        })
    }

    pub(crate) fn resources(self) -> impl Iterator<Item = Resource<'c>> {
        self.mentions.iter().filter_map(|mention| match *mention {
            Mention::Resource(resource) => Some(resource),
            Mention::Alias(..) => None,
        })
    }

    pub(crate) fn contents(&self) -> Contents {
        self.mentions.iter().fold(Contents::OPAQUE, |all, mention| match mention {
            Mention::Alias(..) => all | Contents::ALIAS,
            Mention::Resource(_) => all | Contents::RESOURCE,
        })
    }

    pub(crate) fn check(&self, context: &Context) -> Result<()> {
        self.dialect.check_context(context)?;
        self.mentions.iter().try_for_each(|mention| match mention {
            Mention::Alias(name, _) => name.check_context(context),
            Mention::Resource(resource) => resource.check_context(context),
        })?;
        let name = self.dialect.as_str();
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        if !starts_well || !name.bytes().all(|b| b.is_ascii_alphanumeric() || b"_$".contains(&b)) {
            return Err(Error::invalid(format!("invalid dialect namespace '{name}'")));
        }
        Ok(())
    }

    pub(crate) fn store(self, arena: &'c Bump) -> Self {
        let (body, mentions) = (arena.alloc_slice_copy(self.body), arena.alloc_slice_copy(self.mentions));
        Self { body, mentions, ..self }
    }
}

crate::view! {
    /// A type of a dialect that is not loaded.
    pub struct OpaqueType(Type): Type if |ty| ty.type_id() == TypeId::OPAQUE_TYPE;

    /// An attribute of a dialect that is not loaded.
    pub struct OpaqueAttr(Attribute): Attribute if |it| it.type_id() == TypeId::OPAQUE_ATTR;
}

impl<'c> OpaqueType<'c> {
    /// The type `!dialect<body>`. It may be a placeholder in a loaded dialect, whose text then does not read back.
    pub fn new(context: &'c Context, dialect: &str, body: &[u8]) -> Result<Self> {
        let text = OpaqueText { dialect: Identifier::new(context, dialect)?, body, mentions: &[] };
        context.check_not_defined(text.dialect.as_str(), text.mnemonic(), TypeId::TYPE)?;
        Type::intern(context, TypeData::Opaque { text }).map(Self)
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
        let text = OpaqueText { dialect: Identifier::new(context, dialect)?, body, mentions: &[] };
        context.check_not_defined(text.dialect.as_str(), text.mnemonic(), TypeId::ATTRIBUTE)?;
        Self::intern(context, text, ty)
    }

    pub(crate) fn from_text(context: &'c Context, text: OpaqueText<'_>, ty: Option<Type<'c>>) -> Result<Self> {
        context.check_opaque(text.dialect.as_str(), text.mnemonic(), TypeId::ATTRIBUTE)?;
        Self::intern(context, text, ty)
    }

    fn intern(context: &'c Context, text: OpaqueText<'_>, ty: Option<Type<'c>>) -> Result<Self> {
        let ty = ty.filter(|ty| ty.type_id() != TypeId::NONE_TYPE);
        Attribute::intern(context, AttributeData::Opaque { text, ty }).map(Self)
    }

    /// Its dialect and body.
    pub fn text(self) -> OpaqueText<'c> {
        field!(self, AttributeData::Opaque { text, .. } => text)
    }
}

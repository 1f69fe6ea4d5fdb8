//! Decodes the entries that a dialect stores in its own way.

use super::attributes::bits;
use super::cursor::Cursor;
use super::elements::{Elements, List};
use crate::bytecode::Encoding;
use crate::dialect::encoding::{Field, Form, Item, Presence, Shape};
use crate::number::ApFloat;
use crate::{
    ArrayAttr, Attribute, BoolAttr, Context, DenseArrayAttr, DenseElementsAttr, Element, FloatAttr, Identifier,
    IntegerAttr, IntegerLikeType, Result, StringAttr, Type, TypeAttr, UnitAttr,
};

/// The rest of one entry, for an [`Encoding`] to read. Each method undoes its namesake of
/// [`Encoder`](crate::bytecode::Encoder).
pub struct Decoder<'d, 'b, 'c> {
    elements: &'d mut Elements<'b, 'c>,
    data: &'d mut Cursor<'b>,
}

impl<'b, 'c> Decoder<'_, 'b, 'c> {
    /// The context that is read into.
    pub fn context(&self) -> &'c Context {
        self.elements.context
    }

    /// An unsigned number.
    pub fn number(&mut self) -> Result<u64> {
        self.data.number()
    }

    /// A signed number.
    pub fn signed(&mut self) -> Result<i64> {
        self.data.signed()
    }

    /// A string.
    pub fn string(&mut self) -> Result<&'b [u8]> {
        self.elements.string(self.data)
    }

    /// A type.
    pub fn ty(&mut self) -> Result<Type<'c>> {
        self.elements.ty(self.data)
    }

    /// An attribute.
    pub fn attribute(&mut self) -> Result<Attribute<'c>> {
        self.elements.attribute(self.data)
    }

    /// A string attribute, as the key of a dictionary.
    pub fn key(&mut self) -> Result<Identifier<'c>> {
        self.elements.key(self.data)
    }

    /// An attribute, or none.
    pub fn optional_attribute(&mut self) -> Result<Option<Attribute<'c>>> {
        self.elements.optional_attribute(self.data)
    }

    /// The bits of an integer or a float of type `ty`.
    pub fn scalar(&mut self, ty: Type<'c>) -> Result<Attribute<'c>> {
        if let Some(integer) = ty.dyn_cast::<IntegerLikeType>() {
            return IntegerAttr::from_bits(ty, &bits(self.data, integer.width())?).map(Into::into);
        }
        let float = FloatAttr::check_type(ty)?;
        FloatAttr::new(ty, &ApFloat::from_bits(float.format(), bits(self.data, float.width())?)).map(Into::into)
    }

    /// The data of elements of type `ty`.
    pub fn dense(&mut self, ty: Type<'c>) -> Result<DenseElementsAttr<'c>> {
        DenseElementsAttr::from_stored(ty, self.data.sized()?.rest())
    }

    /// A length, and then so many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.data.count()?).map(|_| item(self)).collect()
    }

    fn form(&mut self, form: &Form<'c>) -> Result<Element<'c>> {
        let mut values = List::from_elem(UnitAttr::new(self.context()).into(), form.kind.parameters().len());
        for field in &form.fields {
            if let Some(value) = self.field(field)? {
                values[field.parameter] = value;
            }
        }
        match form.is_type {
            true => form.kind.new_type(&values).map(Element::Type),
            false => form.kind.new_attribute(&values).map(Element::Attribute),
        }
    }

    fn field(&mut self, field: &Field<'c>) -> Result<Option<Attribute<'c>>> {
        match (field.presence, field.item) {
            (Presence::Flagged, Item::Integer { ty, .. }) => {
                let (value, is_present) = self.data.flagged()?;
                return is_present.then(|| IntegerAttr::new(ty, value as i64).map(Into::into)).transpose();
            }
            (Presence::Flagged, _) => return self.optional_attribute(),
            (Presence::Guarded, _) if self.data.byte()? == 0 => return Ok(None),
            _ => {}
        }
        let mut items = || self.list(|this| this.item(field.item));
        Ok(Some(match field.shape {
            Shape::One => self.item(field.item)?,
            Shape::DenseArray(element) => DenseArrayAttr::from_attributes(element, &items()?)?.into(),
            Shape::Array => {
                let items = items()?;
                ArrayAttr::new(self.context(), &items)?.into()
            }
        }))
    }

    fn item(&mut self, item: Item<'c>) -> Result<Attribute<'c>> {
        let mut number = |is_signed| if is_signed { self.signed() } else { self.number().map(|it| it as i64) };
        Ok(match item {
            Item::Integer { ty, is_signed } => IntegerAttr::new(ty, number(is_signed)?)?.into(),
            Item::Enum { definition, is_signed } => definition.attribute(number(is_signed)? as u64)?,
            Item::Float(ty) => self.scalar(ty)?,
            Item::Bool => BoolAttr::new(self.context(), self.data.byte()? != 0).into(),
            Item::String => StringAttr::new(self.context(), self.string()?).into(),
            Item::Type => TypeAttr::new(self.ty()?)?.into(),
            Item::Attribute => self.attribute()?,
        })
    }
}

impl<'b, 'c> Elements<'b, 'c> {
    pub fn dialect_element(&mut self, name: &str, is_type: bool, data: &mut Cursor<'b>) -> Result<Element<'c>> {
        let what = if is_type { "a type" } else { "an attribute" };
        let dialect = self.context.load_available_dialect(name)?;
        let forms = dialect.map_or(&[][..], |dialect| dialect.forms());
        let encoding = dialect.and_then(|dialect| dialect.interface::<Box<dyn Encoding>>());
        if forms.is_empty() && encoding.is_none() {
            return Err(super::elements::private_encoding(data, &format!("{what} is"), name));
        }
        let code = data.number()?;
        let mut decoder = Decoder { elements: self, data };
        let element = match (forms.iter().find(|form| (form.code, form.is_type) == (code, is_type)), encoding) {
            (Some(form), _) => Some(decoder.form(form)?),
            (None, Some(encoding)) if is_type => encoding.read_type(code, &mut decoder)?.map(Element::Type),
            (None, Some(encoding)) => encoding.read_attribute(code, &mut decoder)?.map(Element::Attribute),
            (None, None) => None,
        };
        element.ok_or_else(|| self.not_known(data, format_args!("the code {code} for {what} of dialect '{name}'")))
    }
}

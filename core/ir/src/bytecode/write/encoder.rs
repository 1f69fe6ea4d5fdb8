//! Encodes the entries that a dialect stores in its own way.

use super::buffer::{Buffer, zigzag};
use super::elements::Elements;
use crate::bytecode::Encoding;
use crate::dialect::encoding::{Field, Form, Item, Presence, Shape};
use crate::limits::with_stack;
use crate::{
    ArrayAttr, Attribute, BoolAttr, DenseArrayAttr, DenseElementsAttr, Element, Error, FloatAttr, IntegerAttr, Result,
    StringAttr, Type, TypeAttr, UnitAttr,
};

/// An attribute's place in the file.
#[derive(Clone, Copy)]
pub struct Entry(pub(super) u64);

/// One entry, for an [`Encoding`] to write. The forms are those of MLIR's `DialectBytecodeWriter`.
pub struct Encoder<'e, 'a, 'c: 'a> {
    elements: &'e mut Elements<'a, 'c>,
    dialect: u64,
    is_downgraded: bool,
    head: Buffer,
    /// Data that ends the entry so far, which is copied only once if nothing follows it.
    tail: crate::DenseBytes<'c>,
}

impl<'e, 'a, 'c: 'a> Encoder<'e, 'a, 'c> {
    pub(super) fn new(elements: &'e mut Elements<'a, 'c>, dialect: &'a str, is_downgraded: bool) -> Self {
        let dialect = elements.dialects.index(dialect);
        Self { elements, dialect, is_downgraded, head: Buffer::default(), tail: Default::default() }
    }

    fn out(&mut self) -> &mut Buffer {
        self.head.bytes(&std::mem::take(&mut self.tail));
        &mut self.head
    }

    /// An unsigned number.
    pub fn number(&mut self, number: u64) {
        self.out().number(number);
    }

    /// A signed number.
    pub fn signed(&mut self, number: i64) {
        self.number(zigzag(number));
    }

    /// A string.
    pub fn string(&mut self, string: &'c [u8]) {
        let index = self.elements.strings.index(string);
        self.number(index);
    }

    /// A type.
    pub fn ty(&mut self, ty: Type<'c>) -> Result<()> {
        ty.check_context(self.elements.context)?;
        self.elements.stored_type(ty, self.is_downgraded).map(|index| self.number(index))
    }

    /// An attribute.
    pub fn attribute(&mut self, attribute: impl Into<Attribute<'c>>) -> Result<()> {
        self.entry(attribute.into()).map(|entry| self.number(entry.0))
    }

    /// An attribute, or none.
    pub fn optional_attribute(&mut self, attribute: Option<Attribute<'c>>) -> Result<()> {
        let entry = attribute.map(|attribute| self.entry(attribute)).transpose()?;
        self.out().flagged(entry.map_or(0, |entry| entry.0), entry.is_some());
        Ok(())
    }

    /// The bits of an integer or a float, without its type.
    pub fn scalar(&mut self, number: Attribute<'c>) -> Result<()> {
        match number.dyn_cast::<FloatAttr>() {
            Some(float) => self.out().bits(float.value().bits()),
            None => self.out().bits(&number.cast::<IntegerAttr>()?.value()),
        }
        Ok(())
    }

    /// The data of elements, without their type.
    pub fn dense(&mut self, elements: DenseElementsAttr<'c>) {
        let bytes = elements.to_stored();
        self.out().count(bytes.len());
        self.tail = bytes;
    }

    /// A length, and then so many items.
    pub fn list<T: Copy>(&mut self, items: &[T], mut item: impl FnMut(&mut Self, T) -> Result<()>) -> Result<()> {
        self.out().count(items.len());
        items.iter().try_for_each(|&it| item(self, it))
    }

    /// Puts an attribute into the file, and writes nothing here.
    pub fn entry(&mut self, attribute: Attribute<'c>) -> Result<Entry> {
        attribute.check_context(self.elements.context)?;
        match self.is_downgraded {
            true => self.elements.downgraded_attribute(attribute).map(Entry),
            false => self.elements.attribute(attribute).map(Entry),
        }
    }

    /// The same for an attribute that exists only in the file, and is these numbers.
    pub fn entry_of_numbers(&mut self, numbers: &[u64]) -> Entry {
        let mut bytes = Buffer::default();
        numbers.iter().for_each(|&number| bytes.number(number));
        Entry(self.elements.attributes.add_encoded(self.dialect, [&bytes.0, &[]]))
    }

    /// The index of the new entry, unless `encoding` declines and no form holds `element`.
    pub(super) fn encode(
        mut self,
        encoding: Option<&dyn Encoding>,
        forms: &[Form<'c>],
        element: Element<'c>,
    ) -> Result<Option<u64>> {
        let is_written = with_stack(|| match (encoding, element) {
            (None, _) => Ok(false),
            (Some(encoding), Element::Type(ty)) => encoding.write_type(ty, &mut self),
            (Some(encoding), Element::Attribute(attribute)) => encoding.write_attribute(attribute, &mut self),
        })?;
        if !is_written {
            let (id, values) = (element.definition().map(|kind| kind.type_id()), element.parameters());
            let applies = |form: &&Form<'c>| Some(form.kind.type_id()) == id && holds(form, values);
            let Some(form) = forms.iter().find(applies) else { return Ok(None) };
            (self.head, self.tail) = Default::default();
            self.number(form.code);
            with_stack(|| form.fields.iter().try_for_each(|field| self.field(field, values[field.parameter])))?;
        }
        self.finish(element).map(Some)
    }

    fn finish(self, element: Element<'c>) -> Result<u64> {
        let table = match element {
            Element::Type(_) => &mut self.elements.types,
            Element::Attribute(_) => &mut self.elements.attributes,
        };
        table.make_room(self.head.len() + self.tail.len())?;
        Ok(table.add_encoded(self.dialect, [&self.head.0, &self.tail]))
    }

    fn field(&mut self, field: &Field<'c>, value: Attribute<'c>) -> Result<()> {
        let present = Some(value).filter(|value| !value.isa::<UnitAttr>());
        match (field.presence, field.item) {
            (Presence::Flagged, Item::Integer { .. }) => {
                let number = present.map_or(Ok(0), integer)?;
                self.out().flagged(number as u64, present.is_some());
                return Ok(());
            }
            (Presence::Flagged, _) => return self.optional_attribute(present),
            (Presence::Guarded, _) => self.out().byte(present.is_some().into()),
            (Presence::Always, _) => {}
        }
        match field.shape {
            _ if present.is_none() => Ok(()),
            Shape::One => self.item(field.item, value),
            Shape::Array => self.list(value.cast::<ArrayAttr>()?.items(), |this, item| this.item(field.item, item)),
            Shape::DenseArray(_) => {
                let array = value.cast::<DenseArrayAttr>()?;
                self.out().count(array.len());
                (0..array.len()).try_for_each(|index| self.item(field.item, array.item(index)?))
            }
        }
    }

    fn item(&mut self, item: Item<'c>, value: Attribute<'c>) -> Result<()> {
        let mut number =
            |is_signed, number: i64| if is_signed { self.signed(number) } else { self.number(number as u64) };
        match item {
            Item::Integer { is_signed, .. } => number(is_signed, integer(value)?),
            Item::Enum { definition, is_signed } => number(is_signed, definition.value(value).unwrap_or(0) as i64),
            Item::Float(_) => self.scalar(value)?,
            Item::Bool => self.out().byte(value.cast::<BoolAttr>()?.value().into()),
            Item::String => self.string(value.cast::<StringAttr>()?.bytes()),
            Item::Type => self.ty(value.cast::<TypeAttr>()?.value())?,
            Item::Attribute => self.attribute(value)?,
        }
        Ok(())
    }
}

fn integer(value: Attribute<'_>) -> Result<i64> {
    value.cast::<IntegerAttr>()?.to_i64().ok_or_else(|| Error::invalid(format!("{value} does not fit in 64 bits")))
}

/// Whether a reader of `form` would get just these parameters.
fn holds<'c>(form: &Form<'c>, values: &[Attribute<'c>]) -> bool {
    form.kind.parameters().iter().zip(values).enumerate().all(|(index, (parameter, &value))| {
        let Some(field) = form.fields.iter().find(|field| field.parameter == index) else {
            return value.isa::<UnitAttr>() || parameter.default() == Some(value);
        };
        match (field.presence, field.shape, field.item) {
            _ if value.isa::<UnitAttr>() => field.presence != Presence::Always,
            (presence, Shape::One, Item::Integer { .. }) => {
                integer(value).is_ok_and(|number| number >= 0 || presence != Presence::Flagged)
            }
            (_, _, Item::String) => value.value_type().is_none(),
            _ => true,
        }
    })
}

impl<'a, 'c: 'a> Elements<'a, 'c> {
    /// The index of a new entry, unless `element` is to be stored as text, which every reader opens.
    pub fn dialect_element(&mut self, element: Element<'c>) -> Result<Option<u64>> {
        let Some(kind) = element.definition() else { return Ok(None) };
        let dialect = kind.dialect();
        if !dialect.description().bytecode.write && self.downgrade.is_none() {
            return Ok(None);
        }
        Encoder::new(self, dialect.name(), false).encode(
            dialect.interface::<Box<dyn Encoding>>().map(|it| &**it),
            dialect.forms(),
            element,
        )
    }
}

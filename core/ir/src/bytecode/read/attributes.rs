//! Decodes builtin attributes and locations.

use super::cursor::Cursor;
use super::elements::{Elements, List};
use crate::bytecode::format::attribute as code;
use crate::number::{ApFloat, ApInt};
use crate::{
    ArrayAttr, Attribute, DenseArrayAttr, DenseElementsAttr, DenseResourceAttr, DenseStringElementsAttr,
    DictionaryAttr, DistinctAttr, FloatAttr, Identifier, IntegerAttr, IntegerLikeType, Location, NamedAttribute,
    Result, ShapedType, SparseElementsAttr, StridedLayoutAttr, StringAttr, SymbolRefAttr, TypeAttr, UnitAttr,
};

impl<'b, 'c> Elements<'b, 'c> {
    pub fn builtin_attribute(&mut self, data: &mut Cursor<'b>) -> Result<Attribute<'c>> {
        let context = self.context;
        Ok(match data.number()? {
            code::ARRAY => ArrayAttr::new(context, &self.list(data, Self::attribute)?)?.into(),
            code::DICTIONARY => DictionaryAttr::new(context, &self.list(data, Self::named_attribute)?)?.into(),
            code::STRING => StringAttr::try_new(context, self.string(data)?)?.into(),
            code::TYPED_STRING => StringAttr::with_type(self.string(data)?, self.ty(data)?)?.into(),
            code::FLAT_SYMBOL => SymbolRefAttr::new(self.view(data)?, &[])?.into(),
            code::SYMBOL => {
                let root = self.view(data)?;
                let nested = self.list(data, |this, data| this.view(data).map(SymbolRefAttr::root))?;
                SymbolRefAttr::new(root, &nested)?.into()
            }
            code::TYPE => TypeAttr::new(self.ty(data)?)?.into(),
            code::UNIT => UnitAttr::new(context).into(),
            code::INTEGER => {
                let ty = self.ty(data)?.cast::<IntegerLikeType>()?;
                IntegerAttr::from_bits(ty.into(), &bits(data, ty.width())?)?.into()
            }
            code::FLOAT => {
                let ty = FloatAttr::check_type(self.ty(data)?)?;
                FloatAttr::new(ty.into(), &ApFloat::from_bits(ty.format(), bits(data, ty.width())?))?.into()
            }
            code::DENSE_RESOURCE => {
                let ty = self.ty(data)?;
                let resource = data.pick(&self.handles, "resource")?;
                DenseResourceAttr::new(ty, resource.ok_or_else(|| data.error("expected a builtin resource"))?)?.into()
            }
            code::DENSE_ARRAY => {
                let (element, length) = (self.ty(data)?, data.number()?);
                let array = DenseArrayAttr::from_bytes(element, data.sized()?.rest())?;
                if array.len() as u64 != length {
                    return Err(data.error(format_args!("a dense array has {} of its {length} elements", array.len())));
                }
                array.into()
            }
            code::DENSE_NUMBERS => DenseElementsAttr::from_stored(self.ty(data)?, data.sized()?.rest())?.into(),
            code::DENSE_STRINGS => {
                let ty = self.ty(data)?.cast::<ShapedType>()?;
                let count = if data.number()? == 0 { ty.element_count().unwrap_or(0) } else { 1 };
                let strings = (0..data.check_count(count)?).map(|_| self.string(data)).collect::<Result<List<_>>>()?;
                DenseStringElementsAttr::new(ty.into(), &strings)?.into()
            }
            code::SPARSE => SparseElementsAttr::new(self.ty(data)?, self.view(data)?, self.view(data)?)?.into(),
            code::DISTINCT => DistinctAttr::new(self.attribute(data)?)?.into(),
            code::AFFINE_MAP => super::affine::map(context, data)?.into(),
            code::INTEGER_SET => super::affine::set(context, data)?.into(),
            code::STRIDED_LAYOUT => {
                StridedLayoutAttr::new(context, data.signed()?, &self.list(data, |_, data| data.signed())?).into()
            }
            code => self.builtin_location(code, data)?.into(),
        })
    }

    fn builtin_location(&mut self, code: u64, data: &mut Cursor<'b>) -> Result<Location<'c>> {
        match code {
            code::CALL_SITE => Location::call_site(self.location(data)?, self.location(data)?),
            code::FILE_POINT => {
                let (file, point) = (self.view(data)?, (data.small()?, data.small()?));
                Ok(Location::file_range(file, point, point))
            }
            code::FILE_RANGE => {
                let file = self.view(data)?;
                let (start, end) = match self.list(data, |_, data| data.small())?[..] {
                    [] => ((0, 0), (0, 0)),
                    [line] => ((line, 0), (line, 0)),
                    [line, column] => ((line, column), (line, column)),
                    [line, column, end_column] => ((line, column), (line, end_column)),
                    [line, column, end_line, end_column] => ((line, column), (end_line, end_column)),
                    _ => return Err(data.error("a file range has more than four numbers")),
                };
                Ok(Location::file_range(file, start, end))
            }
            code::FUSED | code::FUSED_WITH_METADATA => {
                let locations = self.list(data, Self::location)?;
                let metadata = (code == code::FUSED_WITH_METADATA).then(|| self.attribute(data)).transpose()?;
                Location::fused(self.context, &locations, metadata)
            }
            code::NAME => Location::named(self.view(data)?, Some(self.location(data)?)),
            code::UNKNOWN => Ok(Location::unknown(self.context)),
            _ => Err(self.not_known(data, format_args!("the code {code} for a builtin attribute"))),
        }
    }

    /// The dictionary at `index` as an op's properties, which are its first `count` entries, and its attributes.
    pub fn split_dictionary(
        &mut self,
        at: &Cursor<'b>,
        index: u64,
        count: u64,
    ) -> Result<(Option<Attribute<'c>>, Option<DictionaryAttr<'c>>)> {
        let mut data =
            self.builtin_entry(at, index, code::DICTIONARY)?.ok_or_else(|| at.error("expected a dictionary"))?;
        let entries = self.list(&mut data, Self::named_attribute)?;
        let (properties, others) = entries.split_at(data.check_index(count, entries.len() + 1, "property")?);
        let others = (!others.is_empty()).then(|| DictionaryAttr::new(self.context, others)).transpose()?;
        Ok((Some(DictionaryAttr::new(self.context, properties)?.into()), others))
    }

    fn named_attribute(&mut self, data: &mut Cursor<'b>) -> Result<NamedAttribute<'c>> {
        Ok(NamedAttribute { name: self.key(data)?, value: self.attribute(data)? })
    }

    pub fn key(&mut self, data: &mut Cursor<'b>) -> Result<Identifier<'c>> {
        let name = self.view::<StringAttr>(data)?.to_str()?;
        self.spend(name.len())?;
        Identifier::new(self.context, name)
    }

    pub fn string(&mut self, data: &mut Cursor<'b>) -> Result<&'b [u8]> {
        let string = *data.pick(&self.strings, "string")?;
        self.spend(string.len()).map(|()| string)
    }
}

pub(super) fn bits(data: &mut Cursor<'_>, width: u32) -> Result<ApInt> {
    Ok(match width {
        0..=8 => ApInt::from_u64(width, data.byte()?.into()),
        9..=64 => ApInt::from_i64(width, data.signed()?),
        _ => {
            let words = (0..data.count()?).map(|_| Ok(data.signed()? as u64)).chain([Ok(0)]);
            ApInt::from_words(width, &words.collect::<Result<List<u64>>>()?)
        }
    })
}

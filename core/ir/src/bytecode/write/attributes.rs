//! Encodes builtin attributes and locations.

use smallvec::smallvec;

use super::elements::{Elements, Numbers};
use super::encoder::Entry;
use crate::bytecode::format::attribute as code;
use crate::number::ApInt;
use crate::{
    Attribute, AttributeData as Data, Contents, DenseArrayAttr, DenseElementsAttr, FloatAttr, Identifier, IntegerAttr,
    NamedAttribute, Result, Type,
};

impl<'a, 'c: 'a> Elements<'a, 'c> {
    /// The index of a new entry, unless the attribute has no code.
    pub fn builtin_attribute(&mut self, attribute: Attribute<'c>) -> Result<Option<u64>> {
        let numbers: Numbers = match *attribute.data() {
            Data::Unit => smallvec![code::UNIT],
            // A reader that lacks the type's dialect could not tell how many bits follow.
            Data::Integer { ty, .. } | Data::Float { ty, .. } if ty.contains(Contents::DIALECT) => return Ok(None),
            Data::Integer { ty, .. } => {
                return self.number(code::INTEGER, ty, &attribute.cast::<IntegerAttr>()?.value());
            }
            Data::Float { ty, .. } => {
                return self.number(code::FLOAT, ty, attribute.cast::<FloatAttr>()?.value().bits());
            }
            Data::String { bytes, ty: None } => smallvec![code::STRING, self.strings.index(bytes)],
            Data::String { bytes, ty: Some(ty) } => {
                smallvec![code::TYPED_STRING, self.strings.index(bytes), self.ty(ty)?]
            }
            Data::Type(ty) => smallvec![code::TYPE, self.ty(ty)?],
            Data::Array(items) => self.with_list(smallvec![code::ARRAY], items)?,
            Data::Dictionary(entries) => return self.dictionary(entries.iter().copied()).map(Some),
            Data::SymbolRef { root, nested: [] } => smallvec![code::FLAT_SYMBOL, self.attribute(root)?],
            Data::SymbolRef { root, nested } => {
                let mut numbers: Numbers = smallvec![code::SYMBOL, self.attribute(root)?, nested.len() as u64];
                for &name in nested {
                    let flat = [code::FLAT_SYMBOL, self.attribute(name)?];
                    numbers.push(self.attributes.add(&flat, &[]));
                }
                numbers
            }
            Data::DenseArray { element, bytes } => {
                let length = attribute.cast::<DenseArrayAttr>()?.len() as u64;
                let numbers = [code::DENSE_ARRAY, self.ty(element)?, length, bytes.len() as u64];
                self.attributes.make_room(bytes.len())?;
                return Ok(Some(self.attributes.add(&numbers, bytes)));
            }
            Data::DenseElements { ty, .. } => {
                let bytes = attribute.cast::<DenseElementsAttr>()?.to_stored();
                let numbers = [code::DENSE_NUMBERS, self.ty(ty)?, bytes.len() as u64];
                self.attributes.make_room(bytes.len())?;
                return Ok(Some(self.attributes.add(&numbers, &bytes)));
            }
            Data::DenseStringElements { ty, strings } => {
                let mut numbers: Numbers = smallvec![code::DENSE_STRINGS, self.ty(ty)?, (strings.len() == 1).into()];
                numbers.extend(strings.iter().map(|string| self.strings.index(string)));
                numbers
            }
            Data::SparseElements { ty, indices, values } => {
                smallvec![code::SPARSE, self.ty(ty)?, self.attribute(indices)?, self.attribute(values)?]
            }
            Data::DenseResource { ty, resource } => {
                smallvec![code::DENSE_RESOURCE, self.ty(ty)?, self.resources.index(resource)]
            }
            // As text it keeps its identity with those in dialects' attributes, but MLIR would lose any inside it.
            Data::Distinct { referenced, .. } if !referenced.contains(Contents::DISTINCT) => return Ok(None),
            Data::Distinct { referenced, .. } => smallvec![code::DISTINCT, self.attribute(referenced)?],
            Data::UnknownLocation => smallvec![code::UNKNOWN],
            Data::FileLocation { file, start, end }
                if start == end || self.downgrade.is_some_and(|it| !it.target().has_ranges) =>
            {
                return self.point(file, start.0, start.1).map(Some);
            }
            Data::FileLocation { file, start, end } => {
                let (file, [line, column, end_line, end_column]) =
                    (self.attribute(file)?, [start.0, start.1, end.0, end.1].map(u64::from));
                match line == end_line {
                    true => smallvec![code::FILE_RANGE, file, 3, line, column, end_column],
                    false => smallvec![code::FILE_RANGE, file, 4, line, column, end_line, end_column],
                }
            }
            Data::NameLocation { name, child } => smallvec![code::NAME, self.attribute(name)?, self.attribute(child)?],
            Data::CallSiteLocation { callee, caller } => {
                smallvec![code::CALL_SITE, self.attribute(callee)?, self.attribute(caller)?]
            }
            Data::FusedLocation { locations, metadata } => {
                let code = if metadata.is_some() { code::FUSED_WITH_METADATA } else { code::FUSED };
                let mut numbers = self.with_list(smallvec![code], locations)?;
                numbers.extend(metadata.map(|metadata| self.attribute(metadata)).transpose()?);
                numbers
            }
            Data::StridedLayout { .. } | Data::AffineMap { .. } | Data::IntegerSet { .. } | Data::Opaque { .. } => {
                return Ok(None);
            }
            Data::Dialect { .. } => return self.dialect_element(attribute.into()),
        };
        Ok(Some(self.attributes.add(&numbers, &[])))
    }

    /// The index of a new entry for these entries. Readers sort them.
    pub fn dictionary(&mut self, entries: impl Iterator<Item = NamedAttribute<'c>>) -> Result<u64> {
        let mut numbers: Numbers = smallvec![code::DICTIONARY, 0];
        for entry in entries {
            numbers[1] += 1;
            numbers.extend([self.key(entry.name), self.attribute(entry.value)?]);
        }
        Ok(self.attributes.add(&numbers, &[]))
    }

    /// The same for values that are in the file already.
    pub fn dictionary_of_entries(&mut self, entries: &[(Identifier<'c>, Entry)]) -> u64 {
        let mut numbers: Numbers = smallvec![code::DICTIONARY, entries.len() as u64];
        entries.iter().for_each(|&(name, value)| numbers.extend([self.key(name), value.0]));
        self.attributes.add(&numbers, &[])
    }

    fn with_list(&mut self, mut numbers: Numbers, items: &[impl Copy + Into<Attribute<'c>>]) -> Result<Numbers> {
        numbers.push(items.len() as u64);
        for &item in items {
            numbers.push(self.attribute(item)?);
        }
        Ok(numbers)
    }

    fn number(&mut self, code: u64, ty: Type<'c>, bits: &ApInt) -> Result<Option<u64>> {
        let numbers = [code, self.ty(ty)?];
        Ok(Some(self.attributes.add_with(&numbers, |data| data.bits(bits))))
    }
}

//! The text of attributes.

use super::Printer;
use crate::number::{ApFloat, ApInt};
use crate::{Attribute, AttributeData, FloatAttr, FloatKind, IntegerAttr, Location, NoneType, Signedness, UnitAttr};

/// When an attribute ends in ` : type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeSuffix {
    Always,
    /// Not for `i64` and `f64`, which a bare number has anyway.
    UnlessImplied,
    Never,
}

impl<'c> Printer<'_, 'c> {
    pub(super) fn attribute_text(&mut self, attribute: Attribute<'c>, suffix: TypeSuffix) {
        if let Some(location) = attribute.dyn_cast::<Location>().filter(|_| attribute.definition().is_none()) {
            return self.location(location, false);
        }
        let is_implied = if let Some(integer) = attribute.dyn_cast::<IntegerAttr>() {
            let ty = integer.ty();
            if ty.is_signless_integer(1) {
                return self.boolean(!integer.value().is_zero());
            }
            self.big_integer(&integer.value(), ty.signedness() != Signedness::Unsigned);
            ty.is_signless_integer(64)
        } else if let Some(float) = attribute.dyn_cast::<FloatAttr>() {
            !self.float_literal(&float.value()) && float.ty().builtin_kind() == Some(FloatKind::F64)
        } else {
            self.compound_attribute(attribute);
            false
        };
        if suffix == TypeSuffix::Never || (suffix == TypeSuffix::UnlessImplied && is_implied) {
            return;
        }
        if let Some(ty) = crate::dialect::type_of(attribute).filter(|ty| !ty.isa::<NoneType>()) {
            self.write(" : ");
            self.ty(ty);
        }
    }

    fn compound_attribute(&mut self, attribute: Attribute<'c>) {
        match *attribute.data() {
            AttributeData::Unit => self.write("unit"),
            AttributeData::String { bytes, .. } => self.string(bytes),
            AttributeData::Type(ty) => self.ty(ty),
            AttributeData::Array(items) => {
                self.write("[");
                self.list(items, |printer, &item| printer.element_with(item.into(), TypeSuffix::UnlessImplied));
                self.write("]");
            }
            AttributeData::Dictionary(entries) => self.dictionary(entries),
            AttributeData::SymbolRef { root, nested } => {
                self.symbol_name(root.bytes());
                for name in nested {
                    self.write("::");
                    self.symbol_name(name.bytes());
                }
            }
            AttributeData::StridedLayout { offset, strides } => {
                self.write("strided<[");
                self.list(strides.iter().copied(), Self::size);
                self.write("]");
                if offset != 0 {
                    self.write(", offset: ");
                    self.size(offset);
                }
                self.write(">");
            }
            AttributeData::Distinct { id, referenced } => self.distinct_attribute(id, referenced),
            AttributeData::AffineMap { dimensions, symbols, results } => {
                self.write("affine_map<");
                self.affine_map(dimensions, symbols, results);
                self.write(">");
            }
            AttributeData::IntegerSet { dimensions, symbols, constraints } => {
                self.write("affine_set<");
                self.integer_set(dimensions, symbols, constraints);
                self.write(">");
            }
            AttributeData::DenseArray { element, bytes } => self.dense_array(element, bytes),
            AttributeData::Opaque { text, .. } => self.opaque_text("#", text),
            AttributeData::Dialect { .. } => self.dialect_text("#", attribute.into()),
            _ => self.elements(attribute),
        }
    }

    fn distinct_attribute(&mut self, id: u64, referenced: Attribute<'c>) {
        let next = self.distinct.len();
        let rank = *self.distinct.entry(id).or_insert(next);
        self.write("distinct[");
        self.out
            .number(self.first_distinct + self.aliases.map_or(rank, |aliases| aliases.distinct_number(rank)) as u64);
        self.write("]<");
        if !referenced.isa::<UnitAttr>() {
            self.attribute(referenced);
        }
        self.write(">");
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.write(if value { "true" } else { "false" });
    }

    pub(super) fn big_integer(&mut self, value: &ApInt, signed: bool) {
        self.scratch.clear();
        value.write_decimal(signed, &mut self.scratch);
        self.out.bytes(self.scratch.as_bytes());
    }

    /// Returns whether the literal is hexadecimal.
    pub(super) fn float_literal(&mut self, value: &ApFloat) -> bool {
        self.scratch.clear();
        let is_hex = value.write_literal(&mut self.scratch);
        self.out.bytes(self.scratch.as_bytes());
        is_hex
    }
}

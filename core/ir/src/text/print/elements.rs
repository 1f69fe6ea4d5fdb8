//! The text of dense arrays, and of dense, sparse and resource elements.

use super::Printer;
use crate::number::{ApFloat, ApInt, FloatFormat};
use crate::{
    Attribute, AttributeData, ComplexType, DenseElementsAttr, ElementsAttr, FloatType, IntegerLikeType, IntegerType,
    Signedness, Type,
};

/// How the numbers in raw data are read.
#[derive(Clone, Copy)]
enum Number {
    Boolean,
    Integer { width: u32, signed: bool },
    Float(FloatFormat),
}

impl Number {
    fn of(ty: Type<'_>) -> Self {
        match (ty.dyn_cast::<FloatType>(), ty.dyn_cast::<IntegerLikeType>()) {
            (Some(float), _) => Self::Float(float.format()),
            (_, Some(integer)) if integer.width() != 1 || !ty.isa::<IntegerType>() => {
                Self::Integer { width: integer.width(), signed: integer.signedness() != Signedness::Unsigned }
            }
            _ => Self::Boolean,
        }
    }

    fn width(self) -> u32 {
        match self {
            Self::Boolean => 1,
            Self::Integer { width, .. } => width,
            Self::Float(format) => format.width(),
        }
    }

    fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }
}

impl<'c> Printer<'_, 'c> {
    pub(super) fn dense_array(&mut self, element: Type<'c>, bytes: &[u8]) {
        self.write("array<");
        self.ty(element);
        let number = Number::of(element);
        for index in 0..bytes.len() / number.size() {
            if self.out.has_failed() {
                return;
            }
            self.write(if index == 0 { ": " } else { ", " });
            self.stored_number(number, bytes, index);
        }
        self.write(">");
    }

    /// Writes an elements attribute up to its type.
    pub(super) fn elements(&mut self, attribute: Attribute<'c>) {
        match *attribute.data() {
            _ if self.search.is_some() => return,
            AttributeData::DenseResource { resource, .. } => {
                self.write("dense_resource<");
                self.keyword_or_string(resource.name());
                self.resources.insert(resource);
            }
            _ if self.is_elided(attribute) => self.write("dense_resource<__elided__"),
            AttributeData::SparseElements { indices, values, .. } => {
                self.write("sparse<");
                if indices.element_count() != 0 {
                    self.dense_data(indices.into(), None);
                    self.write(", ");
                    self.dense_data(values.into(), self.options.hex_elements_above);
                }
            }
            _ => {
                self.write("dense<");
                self.dense_data(attribute, self.options.hex_elements_above);
            }
        }
        self.write(">");
    }

    fn is_elided(&self, attribute: Attribute<'c>) -> bool {
        match *attribute.data() {
            AttributeData::SparseElements { indices, values, .. } => {
                self.is_elided(indices.into()) || self.is_elided(values.into())
            }
            AttributeData::DenseElements { splat: true, .. }
            | AttributeData::DenseStringElements { strings: [_], .. } => false,
            _ => attribute.dyn_cast().is_some_and(|it| exceeds(it, self.options.elide_elements_above)),
        }
    }

    fn dense_data(&mut self, attribute: Attribute<'c>, hex_above: Option<u64>) {
        let Some(elements) = attribute.dyn_cast::<ElementsAttr>() else { return };
        match *attribute.data() {
            AttributeData::DenseStringElements { strings, .. } => {
                self.nested_lists(elements, strings.len() == 1, |printer, index| printer.string(strings[index]));
            }
            AttributeData::DenseElements { bytes, splat, .. } => {
                let bytes = &*bytes.share();
                let element = elements.ty().element_type();
                let complex = element.dyn_cast::<ComplexType>();
                let number = Number::of(complex.map_or(element, ComplexType::element_type));
                // MLIR 22 packs booleans in hexadecimal and later versions do not, so only a list suits both.
                let may_be_hex = !splat && number.width() != 1;
                if let Some(dense) = attribute.dyn_cast().filter(|_| may_be_hex && exceeds(elements, hex_above)) {
                    return self.hex_data(dense);
                }
                self.nested_lists(elements, splat, |printer, index| {
                    if complex.is_none() {
                        return printer.stored_number(number, bytes, index);
                    }
                    printer.write("(");
                    printer.stored_number(number, bytes, 2 * index);
                    printer.write(",");
                    printer.stored_number(number, bytes, 2 * index + 1);
                    printer.write(")");
                });
            }
            _ => {}
        }
    }

    fn hex_data(&mut self, dense: DenseElementsAttr<'c>) {
        self.write("\"0x");
        self.out.hex(&dense.shared_bytes());
        self.write("\"");
    }

    /// Writes each element with `write`, in one pair of brackets for each dimension.
    fn nested_lists(&mut self, elements: ElementsAttr<'c>, splat: bool, mut write: impl FnMut(&mut Self, usize)) {
        if splat {
            return write(self, 0);
        }
        let shape = elements.ty().shape().unwrap_or_default();
        let mut position = vec![0; shape.len()];
        let mut closed = shape.len();
        for index in 0..elements.element_count() as usize {
            if self.out.has_failed() {
                return;
            }
            self.comma_unless(index == 0);
            (0..closed).for_each(|_| self.write("["));
            write(self, index);
            closed = 0;
            for (at, &size) in position.iter_mut().zip(shape).rev() {
                *at += 1;
                if *at < size {
                    break;
                }
                (*at, closed) = (0, closed + 1);
                self.write("]");
            }
        }
    }

    fn stored_number(&mut self, number: Number, bytes: &[u8], index: usize) {
        let bits = ApInt::from_le_bytes(number.width(), &bytes[index * number.size()..][..number.size()]);
        match number {
            Number::Boolean => self.boolean(!bits.is_zero()),
            Number::Integer { signed, .. } => self.big_integer(&bits, signed),
            Number::Float(format) => self.float(&ApFloat::from_bits(format, bits)),
        }
        self.out.send_if_full();
    }
}

fn exceeds(elements: ElementsAttr<'_>, limit: Option<u64>) -> bool {
    limit.is_some_and(|limit| elements.element_count() > limit)
}

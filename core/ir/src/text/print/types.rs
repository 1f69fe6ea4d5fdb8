//! The text of types.

use super::Printer;
use super::attributes::TypeSuffix;
use crate::{Attribute, Signedness, Type, TypeData};

impl<'c> Printer<'_, 'c> {
    pub(super) fn type_text(&mut self, ty: Type<'c>) {
        match *ty.data() {
            TypeData::Integer { width, signedness } => {
                self.write(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.out.number(width);
            }
            TypeData::Index => self.write("index"),
            TypeData::Float(kind) => self.write(kind.keyword()),
            TypeData::None => self.write("none"),
            TypeData::Function { inputs, results } => {
                self.functional_type(inputs.iter().copied(), results.iter().copied());
            }
            TypeData::Complex(element) => {
                self.write("complex<");
                self.ty(element);
                self.write(">");
            }
            TypeData::Tuple(types) => {
                self.write("tuple<");
                self.types(types.iter().copied());
                self.write(">");
            }
            TypeData::Vector { shape, scalable, element } => {
                self.write("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    self.write(if is_scalable { "[" } else { "" });
                    self.size(size);
                    self.write(if is_scalable { "]x" } else { "x" });
                }
                self.ty(element);
                self.write(">");
            }
            TypeData::RankedTensor { shape, element, encoding } => self.tensor(Some(shape), element, encoding),
            TypeData::UnrankedTensor(element) => self.tensor(None, element, None),
            TypeData::MemRef { shape, element, layout, memory_space } => {
                self.memref(Some(shape), element, [layout, memory_space]);
            }
            TypeData::UnrankedMemRef { element, memory_space } => self.memref(None, element, [None, memory_space]),
            TypeData::Opaque { text } => self.opaque_text("!", text),
            TypeData::Dialect { .. } => self.dialect_text("!", ty.into()),
        }
    }

    fn tensor(&mut self, shape: Option<&[i64]>, element: Type<'c>, encoding: Option<Attribute<'c>>) {
        self.write("tensor<");
        self.shape_and_element(shape, element);
        if let Some(encoding) = encoding {
            self.write(", ");
            self.attribute(encoding);
        }
        self.write(">");
    }

    fn memref(&mut self, shape: Option<&[i64]>, element: Type<'c>, attributes: [Option<Attribute<'c>>; 2]) {
        self.write("memref<");
        self.shape_and_element(shape, element);
        for attribute in attributes.into_iter().flatten() {
            self.write(", ");
            self.element_with(attribute.into(), TypeSuffix::UnlessImplied);
        }
        self.write(">");
    }

    fn shape_and_element(&mut self, shape: Option<&[i64]>, element: Type<'c>) {
        match shape {
            None => self.write("*x"),
            Some([]) => {}
            Some(shape) => {
                self.dimensions(shape);
                self.write("x");
            }
        }
        self.ty(element);
    }
}

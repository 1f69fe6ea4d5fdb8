//! Encodes builtin types.

use smallvec::smallvec;

use super::buffer::zigzag;
use super::elements::{Elements, Numbers};
use crate::bytecode::format::{FLOATS, SIGNEDNESSES, ty as code};
use crate::{AffineMap, Attribute, Result, Type, TypeData};

fn position<T: PartialEq>(items: &[T], wanted: T) -> Option<u64> {
    items.iter().position(|item| *item == wanted).map(|position| position as u64)
}

impl<'a, 'c: 'a> Elements<'a, 'c> {
    /// The index of a new entry, unless the type has no code.
    pub fn builtin_type(&mut self, ty: Type<'c>) -> Result<Option<u64>> {
        let numbers: Numbers = match *ty.data() {
            TypeData::Integer { width, signedness } => {
                smallvec![code::INTEGER, u64::from(width) << 2 | position(&SIGNEDNESSES, signedness).unwrap_or(0)]
            }
            TypeData::Index => smallvec![code::INDEX],
            TypeData::None => smallvec![code::NONE],
            TypeData::Float(kind) => match position(&FLOATS, kind) {
                Some(position) => smallvec![code::FIRST_FLOAT + position],
                None => return Ok(None),
            },
            TypeData::Complex(element) => smallvec![code::COMPLEX, self.ty(element)?],
            TypeData::Function { inputs, results } => {
                let inputs = self.with_types(smallvec![code::FUNCTION], inputs)?;
                self.with_types(inputs, results)?
            }
            TypeData::Tuple(types) => self.with_types(smallvec![code::TUPLE], types)?,
            TypeData::Vector { shape, scalable, element } if scalable.contains(&true) => {
                let mut tail = super::buffer::Buffer(scalable.iter().map(|&it| it.into()).collect());
                self.with_shape(Numbers::new(), shape, element)?.into_iter().for_each(|number| tail.number(number));
                return Ok(Some(self.types.add(&[code::SCALABLE_VECTOR, scalable.len() as u64], &tail.0)));
            }
            TypeData::Vector { shape, element, .. } => self.with_shape(smallvec![code::VECTOR], shape, element)?,
            TypeData::RankedTensor { shape, element, encoding } => {
                let start = self.start(code::TENSOR, code::ENCODED_TENSOR, encoding)?;
                self.with_shape(start, shape, element)?
            }
            TypeData::UnrankedTensor(element) => smallvec![code::UNRANKED_TENSOR, self.ty(element)?],
            TypeData::MemRef { shape, element, layout, memory_space } => {
                let start = self.start(code::MEMREF, code::MEMREF_IN_SPACE, memory_space)?;
                let mut numbers = self.with_shape(start, shape, element)?;
                let identity = || AffineMap::identity(self.context, shape.len() as u32).map(Attribute::from);
                numbers.push(self.attribute(layout.map_or_else(identity, Ok)?)?);
                numbers
            }
            TypeData::UnrankedMemRef { element, memory_space } => {
                let mut numbers = self.start(code::UNRANKED_MEMREF, code::UNRANKED_MEMREF_IN_SPACE, memory_space)?;
                numbers.push(self.ty(element)?);
                numbers
            }
            TypeData::Opaque { .. } => return Ok(None),
            TypeData::Dialect { .. } => return self.dialect_element(ty.into()),
        };
        Ok(Some(self.types.add(&numbers, &[])))
    }

    /// One code, or another that an attribute follows.
    fn start(&mut self, plain: u64, extended: u64, extra: Option<Attribute<'c>>) -> Result<Numbers> {
        Ok(match extra {
            Some(extra) => smallvec![extended, self.attribute(extra)?],
            None => smallvec![plain],
        })
    }

    fn with_types(&mut self, mut numbers: Numbers, types: &[Type<'c>]) -> Result<Numbers> {
        numbers.push(types.len() as u64);
        for &ty in types {
            numbers.push(self.ty(ty)?);
        }
        Ok(numbers)
    }

    fn with_shape(&mut self, mut numbers: Numbers, shape: &[i64], element: Type<'c>) -> Result<Numbers> {
        numbers.push(shape.len() as u64);
        numbers.extend(shape.iter().copied().map(zigzag));
        numbers.push(self.ty(element)?);
        Ok(numbers)
    }
}

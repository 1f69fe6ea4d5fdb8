//! A table over interned values that costs little when few of them are used.

use crate::analysis::PagedTable;
use crate::{Element, Identifier};

/// Which sort of interned value, and its serial number.
#[derive(Clone, Copy)]
pub(super) struct Serial(u32, u32);

impl From<Element<'_>> for Serial {
    #[inline]
    fn from(element: Element<'_>) -> Self {
        match element {
            Element::Type(ty) => Self(0, ty.serial()),
            Element::Attribute(attribute) => Self(1, attribute.serial()),
        }
    }
}

impl From<Identifier<'_>> for Serial {
    #[inline]
    fn from(name: Identifier<'_>) -> Self {
        Self(2, name.serial())
    }
}

/// A [`PagedTable`] over the types, attributes and identifiers of one context.
#[derive(Default)]
pub(super) struct SerialTable<T>([PagedTable<T>; 3]);

impl<T: Copy + Default> SerialTable<T> {
    #[inline]
    pub fn get(&self, key: impl Into<Serial>) -> T {
        let Serial(sort, number) = key.into();
        self.0[sort as usize].get(number as usize)
    }

    #[inline]
    pub fn set(&mut self, key: impl Into<Serial>, value: T) {
        let Serial(sort, number) = key.into();
        self.0[sort as usize].set(number as usize, value);
    }
}

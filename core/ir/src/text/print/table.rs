//! Tables over dense indices that cost little when few of them are used.

use crate::{Element, Identifier};

const PAGE: usize = 256;

/// Every entry starts as the default. Pages are made when first written.
#[derive(Default)]
pub(super) struct Table<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
}

impl<T: Copy + Default> Table<T> {
    #[inline]
    pub fn get(&self, index: usize) -> T {
        match self.pages.get(index / PAGE) {
            Some(Some(page)) => page[index % PAGE],
            _ => T::default(),
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: T) {
        match self.pages.get_mut(index / PAGE) {
            Some(Some(page)) => page[index % PAGE] = value,
            _ => self.add_page(index / PAGE)[index % PAGE] = value,
        }
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> &mut [T; PAGE] {
        self.pages.resize(self.pages.len().max(number + 1), None);
        self.pages[number].insert(Box::new([T::default(); PAGE]))
    }
}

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

/// A [`Table`] over the types, attributes and identifiers of one context.
#[derive(Default)]
pub(super) struct SerialTable<T>([Table<T>; 3]);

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

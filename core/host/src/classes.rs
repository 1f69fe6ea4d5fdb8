//! The classes that a host has registered.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::RwLock;

use ferrule_ir::{AttributeData, Element, TypeData, TypeId};

/// What a host's class stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClassKey {
    /// A kind of type or attribute, or an interface. It covers the kinds under it that have no class.
    Kind(TypeId),
    /// A type by its name, such as `stablehlo.token`, whether or not its dialect is loaded.
    TypeName(String),
    /// An attribute by its name, whether or not its dialect is loaded.
    AttributeName(String),
    /// An op by its name.
    OpName(String),
}

impl ClassKey {
    /// The keys under which a class for `element` may be found, nearest first.
    pub(crate) fn candidates(element: Element<'_>) -> Vec<Self> {
        let (kind, opaque, named): (_, _, fn(String) -> Self) = match element {
            Element::Type(ty) => match ty.data() {
                TypeData::Opaque { text } => (ty.type_id(), Some(text), Self::TypeName),
                _ => (ty.type_id(), None, Self::TypeName),
            },
            Element::Attribute(attribute) => match attribute.data() {
                AttributeData::Opaque { text, .. } => (attribute.type_id(), Some(text), Self::AttributeName),
                _ => (attribute.type_id(), None, Self::AttributeName),
            },
        };
        let mut keys = Vec::from_iter(opaque.map(|text| named(format!("{}.{}", text.dialect, text.mnemonic()))));
        for ancestor in kind.lineage() {
            // Only these interfaces are superclasses, and they come before the root.
            if ancestor.parent().is_none() {
                let natures = [TypeId::FLOAT_LIKE, TypeId::INTEGER_LIKE, TypeId::SHAPED_LIKE];
                keys.extend(natures.into_iter().filter(|&nature| kind.is_a(nature)).map(Self::Kind));
            }
            // A binding's own classes go by kind, and must not hide one that a program has registered by name.
            if ancestor.builtin_bit().is_none() {
                keys.push(named(ancestor.name().to_owned()));
            }
            keys.push(Self::Kind(ancestor));
        }
        keys
    }
}

/// Classes by what they stand for: a binding's defaults for all contexts, or one context's own.
///
/// A class that is replaced lives as long as the registry, since readers take no lock.
pub struct ClassRegistry<C> {
    classes: boxcar::Vec<C>,
    by_key: RwLock<HashMap<ClassKey, u32>>,
    epoch: AtomicU32,
}

impl<C> Default for ClassRegistry<C> {
    fn default() -> Self {
        Self { classes: boxcar::Vec::new(), by_key: RwLock::default(), epoch: AtomicU32::new(0) }
    }
}

impl<C> ClassRegistry<C> {
    /// Registers `class`, in place of any other for `key`. Tables use it from their next lookup on.
    pub fn register(&self, key: ClassKey, class: C) {
        let index = self.classes.push(class) as u32;
        self.by_key.write().insert(key, index);
        self.epoch.fetch_add(1, Ordering::Release);
    }

    /// The class that is registered for exactly `key`.
    pub fn get(&self, key: &ClassKey) -> Option<&C> {
        self.class(self.position(key)?)
    }

    #[inline]
    pub(crate) fn epoch(&self) -> u32 {
        self.epoch.load(Ordering::Acquire)
    }

    pub(crate) fn position(&self, key: &ClassKey) -> Option<u32> {
        self.by_key.read().get(key).copied()
    }

    #[inline]
    pub(crate) fn class(&self, position: u32) -> Option<&C> {
        self.classes.get(position as usize)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &C> {
        self.classes.iter().map(|(_, class)| class)
    }
}

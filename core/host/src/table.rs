//! The side table: from a context's kinds to a host's classes, and from its values to wrappers.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use once_cell::sync::OnceCell;
use parking_lot::{Mutex, ReentrantMutex};

use crate::chunks::Chunks;
use crate::waiting::lock_unless_stuck;
use crate::{ClassKey, ClassRegistry};
use ferrule_ir::{Attribute, Context, Element, Error, Identifier, Type, TypeId};

/// Attributes are far more numerous than types, so only this many wrappers of them are kept.
const ATTRIBUTE_SLOTS: u32 = 3840;

type Resolver<C> = Box<dyn Fn(&ClassKey) -> Option<C> + Send + Sync>;

/// One binding's classes `C` and wrappers `W` for one context. It fills lazily.
///
/// A value's class is the one for its name or kind, or else for its nearest ancestor or its
/// float-, integer- or shaped-like interface. For each of those the table asks its own registry,
/// then the defaults, then the resolver. Where one kind has several host classes, as `true` and
/// `1 : i32` may, let `C` be a selector that looks at the value.
pub struct SideTable<C, W> {
    context: u64,
    own: ClassRegistry<C>,
    defaults: Arc<ClassRegistry<C>>,
    resolver: Resolver<C>,
    resolving: ReentrantMutex<()>,
    answers: Mutex<HashMap<ClassKey, Choice>>,
    resolved: boxcar::Vec<C>,
    /// By `TypeId`: the chosen class.
    kinds: Chunks<Stamped>,
    /// By identifier: the chosen class.
    op_names: Chunks<Stamped>,
    types: Chunks<TypeSlot<W>>,
    /// Those that took the place of a type's first.
    later_wrappers: boxcar::Vec<(Choice, W)>,
    attributes: Chunks<AttributeSlot<W>>,
    identifiers: Chunks<OnceCell<W>>,
}

/// Where a class is: one of three lists in the low two bits, or none, and a position above them.
type Choice = u32;
const NO_CLASS: Choice = 0;
const OWN: Choice = 1;
const DEFAULT: Choice = 2;
const RESOLVED: Choice = 3;

/// A number with the epoch in which it was found. Epochs start at one.
#[derive(Default)]
struct Stamped(AtomicU64);

impl Stamped {
    #[inline]
    fn load(&self) -> (u32, u32) {
        let bits = self.0.load(Ordering::Acquire);
        ((bits >> 32) as u32, bits as u32)
    }

    #[inline]
    fn get_or(&self, epoch: u32, find: impl FnOnce() -> u32) -> u32 {
        match self.load() {
            (stamp, number) if stamp == epoch => number,
            _ => {
                let number = find();
                self.0.store(stamp(epoch, number), Ordering::Release);
                number
            }
        }
    }
}

fn stamp(epoch: u32, number: u32) -> u64 {
    u64::from(epoch) << 32 | u64::from(number)
}

/// The wrapper of one type.
struct TypeSlot<W> {
    /// [`FIRST`], or a position in `later_wrappers`.
    current: Stamped,
    first: OnceCell<(Choice, W)>,
}

const FIRST: u32 = u32::MAX;

impl<W> Default for TypeSlot<W> {
    fn default() -> Self {
        Self { current: Stamped::default(), first: OnceCell::new() }
    }
}

/// The serial and epoch of an attribute, and its wrapper.
type AttributeSlot<W> = Mutex<Option<((u32, u32), W)>>;

impl<C, W> SideTable<C, W> {
    /// An empty table. `resolver` is called once for each key that has no registered class, when the key
    /// is first needed. Another thread waits a few seconds for it, and then calls it too.
    pub fn new(
        context: &Context,
        defaults: Arc<ClassRegistry<C>>,
        resolver: impl Fn(&ClassKey) -> Option<C> + Send + Sync + 'static,
    ) -> Self {
        Self {
            context: context.number(),
            own: ClassRegistry::default(),
            defaults,
            resolver: Box::new(resolver),
            resolving: ReentrantMutex::default(),
            answers: Mutex::default(),
            resolved: boxcar::Vec::new(),
            kinds: Chunks::default(),
            op_names: Chunks::default(),
            types: Chunks::default(),
            later_wrappers: boxcar::Vec::new(),
            attributes: Chunks::default(),
            identifiers: Chunks::default(),
        }
    }

    /// The classes for this context alone. They hide the defaults.
    pub fn registry(&self) -> &ClassRegistry<C> {
        &self.own
    }

    /// A number that changes whenever a class is registered, here or as a default. It is never zero.
    #[inline]
    pub fn epoch(&self) -> u32 {
        1 + self.own.epoch() + self.defaults.epoch()
    }

    /// Whether a class has been looked up for values of this kind.
    pub fn has_entry(&self, kind: TypeId) -> bool {
        self.kinds.get(kind.to_raw()).is_some_and(|entry| entry.load().0 != 0)
    }

    /// The class of a type or an attribute, if it has one.
    #[inline]
    pub fn class_of(&self, element: Element<'_>) -> Option<&C> {
        self.class(self.choose(element, self.epoch()))
    }

    /// The class of ops with this name, if they have one.
    #[inline]
    pub fn class_of_op(&self, name: Identifier<'_>) -> Option<&C> {
        let find = || self.find(&ClassKey::OpName(name.as_str().to_owned()));
        let is_own = name.context().number() == self.context;
        self.class(if is_own { self.op_names.get_or_grow(name.serial()).get_or(self.epoch(), find) } else { find() })
    }

    /// The wrapper of a type, which `make` makes from its class on first sight. It lives as long
    /// as the table, also after another class has replaced its own.
    #[inline]
    pub fn wrap_type<E: From<Error>>(
        &self,
        ty: Type<'_>,
        make: impl FnOnce(Option<&C>) -> Result<W, E>,
    ) -> Result<&W, E> {
        self.cached_type(ty).map_or_else(|| self.make_type(ty, make), Ok)
    }

    /// The wrapper of a type, if it is there and current.
    #[inline]
    pub fn cached_type(&self, ty: Type<'_>) -> Option<&W> {
        let slot = self.types.get(ty.serial())?;
        let (stamp, position) = slot.current.load();
        let is_current = stamp == self.epoch() && ty.context().number() == self.context;
        self.wrapper(slot, position).filter(|_| is_current).map(|(_, wrapper)| wrapper)
    }

    #[inline(always)]
    fn wrapper<'a>(&'a self, slot: &'a TypeSlot<W>, position: u32) -> Option<&'a (Choice, W)> {
        if position == FIRST { slot.first.get() } else { self.later_wrappers.get(position as usize) }
    }

    #[cold]
    fn make_type<E: From<Error>>(&self, ty: Type<'_>, make: impl FnOnce(Option<&C>) -> Result<W, E>) -> Result<&W, E> {
        self.check_context(ty.context(), "type")?;
        let (epoch, slot) = (self.epoch(), self.types.get_or_grow(ty.serial()));
        let choice = self.choose(ty.into(), epoch);
        // A wrapper whose class still holds is kept, and so is one that another thread made first.
        let fitting = |bits: u64| {
            let position = if bits == 0 { FIRST } else { bits as u32 };
            self.wrapper(slot, position).filter(|it| it.0 == choice).map(|it| (position, &it.1))
        };
        let mut chosen = match fitting(slot.current.0.load(Ordering::Acquire)) {
            Some(kept) => kept,
            None => match slot.first.try_insert((choice, make(self.class(choice))?)) {
                Ok(first) => (FIRST, &first.1),
                Err((_, made)) => {
                    let position = self.later_wrappers.push(made);
                    (position as u32, &self.later_wrappers[position].1)
                }
            },
        };
        let _ = slot.current.0.fetch_update(Ordering::AcqRel, Ordering::Acquire, |bits| {
            chosen = fitting(bits).unwrap_or(chosen);
            Some(stamp(epoch, chosen.0))
        });
        Ok(chosen.1)
    }

    /// The wrapper of an attribute, as `retain` hands it on. It may be evicted at any time after,
    /// so `retain` must take a reference of its own, and must not use the table.
    #[inline]
    pub fn wrap_attribute<R, E: From<Error>>(
        &self,
        attribute: Attribute<'_>,
        make: impl FnOnce(Option<&C>) -> Result<W, E>,
        retain: impl FnOnce(&W) -> R,
    ) -> Result<R, E> {
        self.check_context(attribute.context(), "attribute")?;
        let key = (attribute.serial(), self.epoch());
        // A wrapper that the table kept would keep the data too.
        if attribute.has_weights() {
            return Ok(retain(&make(self.class(self.choose(attribute.into(), key.1)))?));
        }
        let slot = self.attributes.get_or_grow(key.0 % ATTRIBUTE_SLOTS);
        if let Some((_, wrapper)) = slot.lock().as_ref().filter(|(held, _)| *held == key) {
            return Ok(retain(wrapper));
        }
        let wrapper = make(self.class(self.choose(attribute.into(), key.1)))?;
        let retained = retain(&wrapper);
        // The evicted wrapper's destructor runs after the slot is unlocked.
        let _evicted = slot.lock().replace((key, wrapper));
        Ok(retained)
    }

    /// The wrapper of an identifier, such as the host's string, which `make` makes on first sight.
    #[inline]
    pub fn wrap_identifier(&self, name: Identifier<'_>, make: impl FnOnce() -> W) -> Result<&W, Error> {
        self.check_context(name.context(), "identifier")?;
        let slot = self.identifiers.get_or_grow(name.serial());
        // `make` runs before the slot is claimed, so that no thread waits for a host's code.
        Ok(slot.get().unwrap_or_else(|| slot.try_insert(make()).unwrap_or_else(|(first, _)| first)))
    }

    /// Shows a garbage collector each class and wrapper that the table owns. The defaults are not its own.
    pub fn traverse<E>(
        &self,
        class: impl FnMut(&C) -> Result<(), E>,
        mut wrapper: impl FnMut(&W) -> Result<(), E>,
    ) -> Result<(), E> {
        self.own.all().chain(self.resolved.iter().map(|(_, class)| class)).try_for_each(class)?;
        let firsts = self.types.allocated().filter_map(|slot| slot.first.get());
        firsts.chain(self.later_wrappers.iter().map(|(_, it)| it)).try_for_each(|(_, it)| wrapper(it))?;
        self.identifiers.allocated().filter_map(OnceCell::get).try_for_each(&mut wrapper)?;
        self.attributes.allocated().try_for_each(|slot| slot.lock().iter().try_for_each(|(_, it)| wrapper(it)))
    }

    /// Refuses a value, called `what`, whose context is not the table's.
    #[inline]
    pub fn check_context(&self, context: &Context, what: &str) -> Result<(), Error> {
        if context.number() == self.context { Ok(()) } else { Err(Error::foreign(what)) }
    }

    #[inline]
    fn class(&self, choice: Choice) -> Option<&C> {
        match choice & 3 {
            OWN => self.own.class(choice >> 2),
            DEFAULT => self.defaults.class(choice >> 2),
            RESOLVED => self.resolved.get(choice as usize >> 2),
            _ => None,
        }
    }

    #[inline]
    fn choose(&self, element: Element<'_>, epoch: u32) -> Choice {
        let nearest = || ClassKey::candidates(element).iter().map(|key| self.find(key)).find(|&it| it != NO_CLASS);
        let kind = match element {
            Element::Type(ty) => ty.type_id(),
            Element::Attribute(attribute) => attribute.type_id(),
        };
        let entry = self.kinds.get_or_grow(kind.to_raw());
        let choice = entry.get_or(epoch, || nearest().unwrap_or(NO_CLASS));
        // All of an unloaded dialect shares one kind, so the name selects the class.
        if kind == TypeId::OPAQUE_TYPE || kind == TypeId::OPAQUE_ATTR { nearest().unwrap_or(NO_CLASS) } else { choice }
    }

    fn find(&self, key: &ClassKey) -> Choice {
        if let Some(position) = self.own.position(key) {
            return position << 2 | OWN;
        }
        if let Some(position) = self.defaults.position(key) {
            return position << 2 | DEFAULT;
        }
        let _resolving = lock_unless_stuck(&self.resolving);
        if let Some(&choice) = self.answers.lock().get(key) {
            return choice;
        }
        let choice = (self.resolver)(key).map_or(NO_CLASS, |class| (self.resolved.push(class) as u32) << 2 | RESOLVED);
        *self.answers.lock().entry(key.clone()).or_insert(choice)
    }
}

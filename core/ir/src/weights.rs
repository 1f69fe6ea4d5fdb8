//! Weights: the data of large dense elements and of resources. Unlike all else in a context, it can be freed.
//!
//! The records of attributes stay, so no handle dangles. One whose data has gone is *stale*: it equals nothing
//! that is made later, and is refused where a handle comes in. A reader shares the bytes for as long as it reads.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{
    AtomicUsize,
    Ordering::{Relaxed, SeqCst},
};

use bytes::Bytes;
use foldhash::{HashMap, HashSet};
use parking_lot::{Mutex, RwLock};

use crate::{Attribute, AttributeData, Blob, Contents, Context, Element, Error, ErrorKind, Ir, Result, TypeId};

/// Dense elements with fewer bytes lie in the arena: the record that stays would be much of their size.
const LEAST_WEIGHT: usize = 4096;

/// The bytes of dense elements, which stay valid while this lives, whatever is freed meanwhile.
#[derive(Clone)]
pub struct DenseBytes<'c>(Source<'c>);

#[derive(Clone)]
enum Source<'c> {
    Arena(&'c [u8]),
    Shared(Bytes),
}

impl Deref for DenseBytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.0 {
            Source::Arena(bytes) => bytes,
            Source::Shared(bytes) => bytes,
        }
    }
}

impl Default for DenseBytes<'_> {
    fn default() -> Self {
        Self(Source::Arena(&[]))
    }
}

impl DenseBytes<'_> {
    pub(crate) fn owning(bytes: Vec<u8>) -> Self {
        Self(Source::Shared(bytes.into()))
    }
}

/// Where the bytes of dense elements are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum DenseData<'c> {
    Small(&'c [u8]),
    Large(&'c Weight),
}

impl<'c> DenseData<'c> {
    #[inline]
    pub(crate) fn new(context: &'c Context, bytes: &'c [u8]) -> Result<Self> {
        if bytes.len() < LEAST_WEIGHT { Ok(Self::Small(bytes)) } else { context.intern_weight(bytes).map(Self::Large) }
    }

    pub(crate) fn len(self) -> usize {
        match self {
            Self::Small(bytes) => bytes.len(),
            Self::Large(weight) => weight.size(),
        }
    }

    #[inline]
    pub(crate) fn share(self) -> DenseBytes<'c> {
        DenseBytes(match self {
            Self::Small(bytes) => Source::Arena(bytes),
            Self::Large(weight) => Source::Shared(weight.blob().expect(FREED).bytes().clone()),
        })
    }

    #[inline]
    pub(crate) fn borrow(self) -> &'c [u8] {
        match self {
            Self::Small(bytes) => bytes,
            Self::Large(weight) => {
                let mut held = weight.held.write();
                held.is_borrowed = true;
                let bytes: *const [u8] = &held.blob.as_ref().expect(FREED).bytes()[..];
                // SAFETY: the blob of dense elements is never replaced, and one that is borrowed is freed only
                // through `&mut Context`, which ends `'c`.
                unsafe { &*bytes }
            }
        }
    }
}

const FREED: &str = "the attribute's data has been freed, as no op used it: make the attribute again";

/// One piece of data. It is compared by address.
#[doc(hidden)]
pub struct Weight {
    held: RwLock<Held>,
    /// Its context's count of new bytes.
    growth: Arc<AtomicUsize>,
}

#[derive(Default)]
struct Held {
    blob: Option<Blob>,
    /// Whether a plain reference to the bytes has been given out.
    is_borrowed: bool,
    is_freed: bool,
}

impl Weight {
    pub(crate) fn blob(&self) -> Option<Blob> {
        self.held.read().blob.clone()
    }

    pub(crate) fn set_blob(&self, blob: Blob) {
        self.growth.fetch_add(blob.bytes().len(), Relaxed);
        // The old bytes may belong to a host, whose destructor must not run under the lock.
        let _old = self.held.write().blob.replace(blob);
    }

    fn size(&self) -> usize {
        self.held.read().blob.as_ref().map_or(0, |blob| blob.bytes().len())
    }
}

impl PartialEq for Weight {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Weight {}

impl Hash for Weight {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Weight({} bytes)", self.size())
    }
}

/// Bytes aligned to eight, since hosts read them in place as arrays of numbers.
struct Aligned(Vec<u64>, usize);

impl Aligned {
    fn copy_of(bytes: &[u8]) -> Result<Self> {
        let (mut words, (whole, rest)) = (Vec::new(), bytes.as_chunks::<8>());
        words.try_reserve_exact(whole.len() + 1).map_err(|_| crate::limits::out_of_memory(bytes.len()))?;
        words.extend(whole.iter().map(|&word| u64::from_ne_bytes(word)));
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        words.push(u64::from_ne_bytes(last));
        Ok(Self(words, bytes.len()))
    }
}

impl AsRef<[u8]> for Aligned {
    fn as_ref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.0)[..self.1]
    }
}

/// A context's weights, and the attributes that contain any.
#[derive(Default)]
pub(crate) struct Weights<'c> {
    table: Mutex<Table<'c>>,
    hasher: foldhash::fast::RandomState,
    growth: Arc<AtomicUsize>,
    /// The open calls of [`Context::spare_weights`].
    sparers: AtomicUsize,
}

#[derive(Default)]
struct Table<'c> {
    /// Those of dense elements that are not freed, by the hash of their bytes.
    dense: HashMap<u64, Vec<&'c Weight>>,
    /// Those of resources that are not freed.
    resources: Vec<&'c Weight>,
    /// Each attribute with weights that is not stale, and the number of its holds. By serial, so parts come first.
    attributes: BTreeMap<u32, (Attribute<'c>, usize)>,
    /// What keeps its weights for as long as the context lives.
    kept: Vec<Element<'c>>,
}

fn own_weights(element: Element<'_>) -> impl Iterator<Item = &Weight> {
    let dense = match element {
        Element::Attribute(attribute) => match *attribute.data() {
            AttributeData::DenseElements { bytes: DenseData::Large(weight), .. } => Some(weight),
            _ => None,
        },
        Element::Type(_) => None,
    };
    dense.into_iter().chain(element.own_resources().map(|resource| resource.weight()))
}

impl<'c> Table<'c> {
    fn is_whole(&self, attribute: Attribute<'c>) -> bool {
        let mut is_whole = own_weights(attribute.into()).all(|weight| !weight.held.read().is_freed);
        attribute.data().for_each_part(|part| {
            if let Element::Attribute(part) = part {
                is_whole &= !part.has_weights() || self.attributes.contains_key(&part.serial());
            }
        });
        is_whole
    }

    fn reached(&self, mut pending: Vec<Element<'c>>) -> HashSet<*const Weight> {
        pending.extend(&self.kept);
        pending.extend(self.attributes.values().filter(|(_, holds)| *holds > 0).map(|(it, _)| Element::from(*it)));
        let (mut seen, mut reached) = (HashSet::default(), HashSet::default());
        while let Some(element) = pending.pop() {
            if seen.insert(element) {
                reached.extend(own_weights(element).map(std::ptr::from_ref));
                element.for_each_part(|part| pending.extend(part.contains(Contents::WEIGHTS).then_some(part)));
            }
        }
        reached
    }

    fn free(&mut self, roots: Vec<Element<'c>>, borrows_have_ended: bool) -> FreedWeights {
        let (reached, mut blobs) = (self.reached(roots), Vec::new());
        let mut stays = |weight: &&Weight| {
            let mut held = weight.held.write();
            held.is_borrowed &= !borrows_have_ended;
            held.is_freed = !held.is_borrowed && !reached.contains(&std::ptr::from_ref(*weight));
            if held.is_freed {
                blobs.push(held.blob.take());
            }
            !held.is_freed
        };
        self.resources.retain(&mut stays);
        self.dense.retain(|_, alike| {
            alike.retain(&mut stays);
            !alike.is_empty()
        });
        if !blobs.is_empty() {
            for (serial, entry) in std::mem::take(&mut self.attributes) {
                if self.is_whole(entry.0) {
                    self.attributes.insert(serial, entry);
                }
            }
        }
        FreedWeights(blobs.into_iter().flatten().collect())
    }
}

/// Data that has left its context. Dropping it may run a host's destructors, so no lock may be held then.
#[derive(Default)]
#[doc(hidden)]
pub struct FreedWeights(Vec<Blob>);

impl FreedWeights {
    /// How many bytes it is.
    pub fn size(&self) -> usize {
        self.0.iter().map(|blob| blob.bytes().len()).sum()
    }
}

impl Context {
    /// Frees the data of all large dense elements and all resources, and tells how many bytes that was.
    ///
    /// No [`Ir`] and no attribute outlives the borrow, so nothing can miss the data. What a type, a location or a
    /// dialect's description contains stays, and a [`Blob`] keeps its bytes.
    pub fn free_weights(&mut self) -> usize {
        let freed = self.state().weights.table.lock().free(Vec::new(), true);
        freed.size()
    }

    /// Whether there is any data that might be freed.
    #[doc(hidden)]
    pub fn has_weights(&self) -> bool {
        let table = self.state().weights.table.lock();
        !(table.dense.is_empty() && table.resources.is_empty())
    }

    /// The bytes of weights that have been made since they were last looked through, or none while all are spared.
    #[inline]
    #[doc(hidden)]
    pub fn weight_growth(&self) -> usize {
        let Weights { growth, sparers, .. } = &self.state().weights;
        if sparers.load(Relaxed) == 0 { growth.load(Relaxed) } else { 0 }
    }

    /// Begins or ends a time in which [`Ir::take_unreached_weights`] takes nothing.
    ///
    /// A search that has begun already is harmless: making weights waits for it, and so must reading the `Ir`.
    #[inline]
    #[doc(hidden)]
    pub fn spare_weights(&self, begins: bool) {
        let change = |count: usize| count.checked_add_signed(if begins { 1 } else { -1 });
        let _ = self.state().weights.sparers.fetch_update(SeqCst, SeqCst, change);
    }

    fn new_weight(&self, blob: Option<Blob>) -> &Weight {
        let growth = self.state().weights.growth.clone();
        growth.fetch_add(blob.as_ref().map_or(0, |blob| blob.bytes().len()), Relaxed);
        self.keep(Weight { held: RwLock::new(Held { blob, ..Held::default() }), growth })
    }

    pub(crate) fn new_resource_weight(&self, blob: Option<Blob>) -> &Weight {
        let weight = self.new_weight(blob);
        self.state().weights.table.lock().resources.push(weight);
        weight
    }

    #[inline(never)]
    fn intern_weight<'c>(&'c self, bytes: &[u8]) -> Result<&'c Weight> {
        let weights = &self.state().weights;
        let hash = weights.hasher.hash_one(bytes);
        let is_equal = |weight: &&'c Weight| weight.blob().is_some_and(|blob| blob.bytes() == bytes);
        // Comparing and copying take long, so they are done without the lock.
        let alike = weights.table.lock().dense.get(&hash).cloned().unwrap_or_default();
        if let Some(weight) = alike.into_iter().find(is_equal) {
            return Ok(weight);
        }
        let blob = Blob::new(Bytes::from_owner(Aligned::copy_of(bytes)?), 8)?;
        let mut table = weights.table.lock();
        let alike = table.dense.entry(hash).or_default();
        Ok(alike.iter().copied().find(is_equal).unwrap_or_else(|| {
            let weight = self.new_weight(Some(blob));
            alike.push(weight);
            weight
        }))
    }
}

impl Element<'_> {
    /// Keeps the weights in it for as long as the context lives.
    pub(crate) fn keep_weights(self) {
        if self.contains(Contents::WEIGHTS) {
            self.context().state().weights.table.lock().kept.push(self);
        }
    }
}

impl Attribute<'_> {
    /// Whether it, or anything in it, has data that can be freed.
    #[inline]
    #[doc(hidden)]
    pub fn has_weights(self) -> bool {
        self.contains(Contents::WEIGHTS)
    }

    /// Notes a new attribute that has weights.
    pub(crate) fn register_weights(self) {
        // Diagnostics and values name locations where no search could find them.
        if self.is_kind(TypeId::LOCATION) {
            Element::from(self).keep_weights();
        }
        let mut table = self.context().state().weights.table.lock();
        if table.is_whole(self) {
            table.attributes.insert(self.serial(), (self, 0));
        }
    }

    /// Itself, or an error if it is stale.
    #[inline]
    pub(crate) fn unless_stale(self) -> Result<Self> {
        #[cold]
        fn check(attribute: Attribute<'_>) -> Result<Attribute<'_>> {
            let is_known =
                attribute.context().state().weights.table.lock().attributes.contains_key(&attribute.serial());
            if is_known { Ok(attribute) } else { Err(Error::new(ErrorKind::Stale, FREED)) }
        }
        if self.has_weights() { check(self) } else { Ok(self) }
    }

    /// Counts a handle, which keeps its weights until [`Self::release_weights`].
    #[inline]
    #[doc(hidden)]
    pub fn hold_weights(self) {
        if self.has_weights() {
            self.count_holds(1);
        }
    }

    /// Ends a [`Self::hold_weights`].
    #[inline]
    #[doc(hidden)]
    pub fn release_weights(self) {
        if self.has_weights() {
            self.count_holds(-1);
        }
    }

    #[cold]
    fn count_holds(self, change: isize) {
        if let Some((_, holds)) = self.context().state().weights.table.lock().attributes.get_mut(&self.serial()) {
            *holds = holds.saturating_add_signed(change);
        }
    }
}

impl<'c> Ir<'c> {
    /// Takes out the weights that none of its ops, no hold and none of `spared` reaches.
    ///
    /// It must be its context's only `Ir`. Reading the data of an attribute that this makes stale panics.
    #[doc(hidden)]
    pub fn take_unreached_weights(&self, spared: &[Attribute<'c>]) -> FreedWeights {
        let roots = self.attributes_of_all_ops().chain(spared.iter().copied());
        let roots = roots.filter(|it| it.has_weights()).map(Element::from).collect();
        let weights = &self.context().state().weights;
        let mut table = weights.table.lock();
        if weights.sparers.load(SeqCst) > 0 {
            return FreedWeights::default();
        }
        weights.growth.store(0, Relaxed);
        table.free(roots, false)
    }
}

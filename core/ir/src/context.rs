//! The context: owner of everything interned, and of the loaded dialects.
#![allow(unsafe_code)]

use std::fmt;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::affine::AffineExprs;
use crate::attributes::{Attributes, CommonAttributes};
use crate::diagnostic::Handlers;
use crate::dialect::{Dialects, KindDefinition};
use crate::identifier::{CommonNames, Identifiers};
use crate::interface::Interfaces;
use crate::intern::{Interner, Node, Storage};
use crate::kind::{KindInfo, TypeId};
use crate::resource::Resources;
use crate::types::{CommonTypes, Types};
use crate::weights::Weights;

/// Its address tells this copy of the core from any other in the process.
static CORE_TAG: AtomicU64 = AtomicU64::new(0);
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(1);

/// What tells this copy of the core from any other in the process.
#[inline]
pub fn core_tag() -> usize {
    std::ptr::from_ref(&CORE_TAG).addr()
}

/// Owns types, attributes, locations, identifiers and dialects. Threads may share it freely.
///
/// Operations live apart from it, in an [`Ir`](crate::Ir).
#[repr(transparent)]
pub struct Context(NonNull<State<'static>>);

// SAFETY: a context owns its state as a `Box` would, and the state is `Send + Sync`.
unsafe impl Send for Context {}
// SAFETY: as above.
unsafe impl Sync for Context {}

const _: fn() = || {
    fn shareable<T: Send + Sync>() {}
    shareable::<State<'static>>();
    // The state reaches these only through pointers that are declared `Send + Sync`.
    shareable::<(Node<'static, Types>, Node<'static, Attributes>)>();
    shareable::<(Node<'static, Identifiers>, Node<'static, AffineExprs>)>();
};

/// What a context holds. Anything stored here with lifetime `'c` must be owned by this context.
#[repr(C)]
pub(crate) struct State<'c> {
    /// Frozen as the first field: other copies of the core read it.
    core_tag: usize,
    number: u64,
    allows_unregistered: AtomicBool,
    shows_invalid_ops: AtomicBool,
    pub is_single_threaded: AtomicBool,
    pub has_thread_bound_code: AtomicBool,
    builtin_kinds: Box<[KindRecord<'c>]>,
    pub types: Interner<Types>,
    pub attributes: Interner<Attributes>,
    pub identifiers: Interner<Identifiers>,
    pub affine_exprs: Interner<AffineExprs>,
    pub common_types: CommonTypes<'c>,
    pub common_attributes: CommonAttributes<'c>,
    pub common_names: once_cell::sync::OnceCell<CommonNames<'c>>,
    pub resources: Resources<'c>,
    pub weights: Weights<'c>,
    pub dialects: Dialects<'c>,
    pub interfaces: Interfaces<'c>,
    pub handlers: Mutex<Handlers>,
    kept: Mutex<Vec<std::sync::Arc<dyn Send + Sync + 'c>>>,
    /// Last, so that it is freed after all that points into it.
    pub storage: Storage,
}

/// One context's record of a kind. Every interned value starts with a pointer to one.
#[repr(C)]
pub(crate) struct KindRecord<'c> {
    /// Frozen as the first field. It does not own the context.
    pub context: ManuallyDrop<Context>,
    pub id: TypeId,
    /// The builtin kinds and interfaces that this kind is, one bit each.
    pub builtin_ancestors: u128,
    pub definition: Option<&'c KindDefinition<'c>>,
}

impl<'c> KindRecord<'c> {
    fn new(state: NonNull<State<'static>>, info: &KindInfo, definition: Option<&'c KindDefinition<'c>>) -> Self {
        let context = ManuallyDrop::new(Context(state));
        Self { context, id: info.id, builtin_ancestors: info.builtin_ancestors, definition }
    }

    #[inline]
    pub fn is_a(&self, other: TypeId) -> bool {
        match other.builtin_bit() {
            Some(bit) => self.builtin_ancestors & bit != 0,
            None => self.id.is_a(other),
        }
    }
}

impl Context {
    /// A context that knows the builtin dialect alone.
    pub fn new() -> Self {
        let address = NonNull::from(Box::leak(Box::<State<'static>>::new_uninit())).cast();
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        let state = State {
            core_tag: core_tag(),
            number,
            allows_unregistered: AtomicBool::new(false),
            shows_invalid_ops: AtomicBool::new(false),
            is_single_threaded: AtomicBool::new(false),
            has_thread_bound_code: AtomicBool::new(false),
            builtin_kinds: KindInfo::builtins().iter().map(|info| KindRecord::new(address, info, None)).collect(),
            types: Interner::default(),
            attributes: Interner::default(),
            identifiers: Interner::default(),
            affine_exprs: Interner::default(),
            common_types: CommonTypes::default(),
            common_attributes: CommonAttributes::default(),
            common_names: Default::default(),
            resources: Resources::default(),
            weights: Weights::default(),
            dialects: Dialects::default(),
            interfaces: Interfaces::default(),
            handlers: Mutex::default(),
            kept: Mutex::default(),
            storage: Storage::default(),
        };
        // SAFETY: `address` is a fresh allocation for a `State`, and nothing has read it yet.
        unsafe { address.write(state) };
        Self(address)
    }

    /// A number that no other context of this process has or will have.
    #[inline]
    pub fn number(&self) -> u64 {
        self.state().number
    }

    /// Whether ops, types and attributes of dialects that are not loaded are accepted.
    #[inline]
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.state().allows_unregistered.load(Ordering::Relaxed)
    }

    /// Accepts or refuses ops, types and attributes of dialects that are not loaded.
    pub fn set_allow_unregistered_dialects(&self, allow: bool) {
        self.state().allows_unregistered.store(allow, Ordering::Relaxed);
    }

    /// Has each error of the verifier end in a note that shows the op. It is off at first.
    pub fn set_print_op_on_diagnostic(&self, enable: bool) {
        self.state().shows_invalid_ops.store(enable, Ordering::Relaxed);
    }

    pub(crate) fn prints_op_on_diagnostic(&self) -> bool {
        self.state().shows_invalid_ops.load(Ordering::Relaxed)
    }

    #[inline]
    pub(crate) fn state(&self) -> &State<'_> {
        // SAFETY: the state lives until the owning `Context` drops, which ends every borrow of
        // it and of its non-owning twins. What it stores lives as long as the state itself.
        unsafe { self.0.cast().as_ref() }
    }

    #[inline]
    pub(crate) fn builtin_kind(&self, id: TypeId) -> &KindRecord<'_> {
        &self.state().builtin_kinds[id.index() - 1]
    }

    /// Makes this context's record of a dialect's kind.
    pub(crate) fn new_kind_record<'c>(&'c self, id: TypeId, definition: &'c KindDefinition<'c>) -> &'c KindRecord<'c> {
        self.keep(KindRecord::new(self.0, id.info(), Some(definition)))
    }

    /// Keeps `value` until the context drops. All that it borrows must be this context's, and
    /// its destructor must not look at any of it.
    pub(crate) fn keep<'c, T: Send + Sync + 'c>(&'c self, value: T) -> &'c T {
        let kept = std::sync::Arc::new(value);
        let address = std::sync::Arc::as_ptr(&kept);
        self.state().kept.lock().push(kept);
        // SAFETY: the list holds the allocation until the context drops.
        unsafe { &*address }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: the state came from a `Box`, and only the owning `Context` is ever dropped.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Context {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Context({})", self.number())
    }
}

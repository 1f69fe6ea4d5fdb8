//! Which dialects a context has, and how they get there.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use foldhash::HashMap;
use parking_lot::{Mutex, ReentrantMutex, RwLock};

use super::constraint::Sort;
use super::mistake::Under;
use super::{BUILTIN, Dialect, DialectDefinition, DialectRegistry, KindDefinition, OpDefinition};
use crate::context::KindRecord;
use crate::intern::Interned;
use crate::limits::{self, MAX_DESCRIPTION_NESTING};
use crate::types::Nature;
use crate::{Attribute, AttributeData, Context, Error, ErrorKind, Identifier, Result, TypeData, TypeId};

/// A context's dialects.
#[derive(Default)]
pub(crate) struct Dialects<'c> {
    loaded: RwLock<HashMap<&'c str, &'c Dialect<'c>>>,
    registries: RwLock<Vec<DialectRegistry>>,
    registries_added: AtomicU32,
    /// Available dialects that cannot load on the program's own dialects. They count as unregistered.
    displaced: RwLock<Vec<String>>,
    loads: AtomicU32,
    /// Held while loading. Only the thread that compiles a dialect sees it here, which lets a
    /// description spell out its own types while a failure leaves nothing behind.
    staged: ReentrantMutex<RefCell<Vec<&'c Dialect<'c>>>>,
    /// The kinds of dialects that failed to load. Some of their values may be interned.
    abandoned: Mutex<Vec<&'c KindDefinition<'c>>>,
    is_loading: AtomicBool,
    has_opaque: AtomicBool,
}

impl Dialects<'_> {
    /// Changes whenever more dialects become available. It is never zero.
    #[inline]
    pub fn available_epoch(&self) -> u32 {
        self.registries_added.load(Ordering::Acquire) + 1
    }

    /// Changes whenever a dialect is loaded or gets other hooks.
    pub fn load_count(&self) -> u32 {
        self.loads.load(Ordering::Acquire)
    }
}

fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Dialect, message)
}

impl Context {
    /// Makes a registry's dialects available: each loads when this context first meets it.
    /// A later registry hides an earlier one's dialect of the same name.
    pub fn append_registry(&self, registry: &DialectRegistry) {
        let dialects = &self.state().dialects;
        dialects.registries.write().push(registry.clone());
        dialects.displaced.write().clear();
        dialects.registries_added.fetch_add(1, Ordering::Release);
    }

    /// The names of the dialects that are loaded or available, sorted.
    pub fn dialect_names(&self) -> Vec<String> {
        let dialects = &self.state().dialects;
        let mut names = vec![BUILTIN.to_owned()];
        names.extend(dialects.loaded.read().keys().map(|&name| name.to_owned()));
        names.extend(dialects.registries.read().iter().flat_map(DialectRegistry::names).map(str::to_owned));
        names.sort();
        names.dedup();
        names
    }

    /// The dialect with this name, if it is loaded.
    pub fn loaded_dialect(&self, name: &str) -> Option<&Dialect<'_>> {
        self.state().dialects.loaded.read().get(name).copied()
    }

    /// The dialect with this name, which is loaded now if it is available.
    pub fn load_available_dialect(&self, name: &str) -> Result<Option<&Dialect<'_>>> {
        let dialects = &self.state().dialects;
        if let Some(dialect) = self.loaded_dialect(name) {
            return Ok(Some(dialect));
        }
        if dialects.is_loading.load(Ordering::Acquire) {
            let staged = dialects.staged.lock();
            let found = staged.borrow().iter().copied().find(|dialect| dialect.name() == name);
            if let Some(dialect) = found.or_else(|| self.loaded_dialect(name)) {
                return Ok(Some(dialect));
            }
        }
        let definition = match name {
            BUILTIN => Some(super::builtin::definition()?),
            _ if dialects.displaced.read().iter().any(|displaced| displaced == name) => None,
            _ => dialects.registries.read().iter().rev().find_map(|it| it.get(name).transpose()).transpose()?,
        };
        let Some(definition) = definition else { return Ok(None) };
        match self.load_dialect(&definition) {
            Err(_) if self.has_lost_a_dependency(&definition) => {
                dialects.displaced.write().push(name.to_owned());
                Ok(None)
            }
            loaded => loaded.map(Some),
        }
    }

    /// Whether a program's own dialect has taken the name of an available one that `definition` builds on.
    fn has_lost_a_dependency(&self, definition: &DialectDefinition) -> bool {
        let dialects = &self.state().dialects;
        definition.description().depends.iter().any(|name| {
            let available = dialects.registries.read().iter().find_map(|it| it.get(name).ok()?);
            let differs =
                |(own, available): (&Dialect<'_>, DialectDefinition)| own.description() != available.description();
            self.loaded_dialect(name).zip(available).is_some_and(differs) || dialects.displaced.read().contains(name)
        })
    }

    /// Loads a dialect, whole or not at all. Ops with its names that exist already become its own.
    ///
    /// Loading an equal description again only rebinds the hooks that `definition` has; another
    /// description under the same name is an error.
    pub fn load_dialect(&self, definition: &DialectDefinition) -> Result<&Dialect<'_>> {
        let dialects = &self.state().dialects;
        let name = definition.name();
        if definition.hooks.is_thread_bound {
            self.keep_on_calling_thread();
        }
        dialects.loads.fetch_add(1, Ordering::Release);
        let staged = dialects.staged.lock();
        if let Some(loaded) = self.loaded_dialect(name) {
            if !std::ptr::eq(loaded.description(), definition.description())
                && loaded.description() != definition.description()
            {
                return Err(refusal(format!(
                    "another definition of dialect '{name}' is loaded in this context: a changed one needs a new context"
                )));
            }
            loaded.contribute_interfaces(definition)?;
            loaded.hooks.rebind(&definition.hooks);
            return Ok(loaded);
        }
        if name == BUILTIN && !Arc::ptr_eq(&definition.description, &super::builtin::definition()?.description) {
            return Err(refusal("the name 'builtin' is taken by the builtin dialect".to_owned()));
        }
        if staged.borrow().len() == MAX_DESCRIPTION_NESTING {
            return Err(limits::exceeded("the length of a chain of dependent dialects", MAX_DESCRIPTION_NESTING));
        }
        let dialect = Dialect::declare(self, definition);
        staged.borrow_mut().push(dialect);
        dialects.is_loading.store(true, Ordering::Release);
        let result = limits::with_stack(|| self.compile_and_publish(dialect, definition));
        staged.borrow_mut().pop();
        dialects.is_loading.store(!staged.borrow().is_empty(), Ordering::Release);
        if result.is_err() {
            dialects.abandoned.lock().extend(dialect.types().chain(dialect.attributes()));
        }
        result.map(|()| dialect)
    }

    fn compile_and_publish<'c>(&'c self, dialect: &'c Dialect<'c>, definition: &DialectDefinition) -> Result<()> {
        self.check_nothing_opaque(dialect)?;
        for name in &dialect.description().depends {
            let found = match self.load_available_dialect(name)? {
                None => Err(format!("dialect '{name}' is neither loaded nor available")),
                Some(_) if self.loaded_dialect(name).is_none() => Err(format!("dialect '{name}' depends on this one")),
                Some(_) => Ok(()),
            };
            found.under(&["depends", name]).map_err(|mistake| definition.locate(mistake))?;
        }
        dialect.compile().map_err(|mistake| definition.locate(mistake))?;
        dialect.contribute_interfaces(definition)?;
        self.state().dialects.abandoned.lock().retain(|old| {
            let equal = dialect.kind(old.sort, old.name()).filter(|new| new.type_id() == old.type_id());
            equal.map(|new| old.successor.set(new)).is_none()
        });
        for op in dialect.ops() {
            op.name().bind_op(op);
        }
        let loaded = &self.state().dialects.loaded;
        self.claim_identifiers(dialect.name(), dialect, || {
            loaded.write().insert(dialect.name(), dialect);
        });
        Ok(())
    }

    /// Values that were kept as text would differ from the same ones made from now on.
    fn check_nothing_opaque(&self, dialect: &Dialect<'_>) -> Result<()> {
        let state = self.state();
        if !state.dialects.has_opaque.load(Ordering::Acquire) {
            return Ok(());
        }
        let description = dialect.description();
        let types = state.types.values().map(Interned::node).filter_map(|node| match node.data() {
            TypeData::Opaque { text } => Some(('!', text, &description.types)),
            _ => None,
        });
        let attributes = state.attributes.values().map(Interned::node).filter_map(|node| match node.data() {
            AttributeData::Opaque { text, .. } => Some(('#', text, &description.attributes)),
            _ => None,
        });
        let name = dialect.name();
        let mut own = types.chain(attributes).filter(|(sigil, text, _)| {
            text.dialect.as_str() == name && !description.is_verbatim(*sigil == '!', text.mnemonic())
        });
        match own.find(|(_, text, declared)| !description.partial || declared.contains_key(text.mnemonic())) {
            None => Ok(()),
            Some((sigil, text, _)) => Err(refusal(format!(
                "cannot load dialect '{name}': this context already holds '{sigil}{name}.{}' as opaque text; load the dialect before reading IR that uses it",
                text.mnemonic()
            ))),
        }
    }

    /// The op with this full name, whose dialect is loaded now if it is available.
    pub fn op_definition(&self, name: &str) -> Result<&OpDefinition<'_>> {
        let found = Identifier::new(self, name)?.resolve_op()?;
        found.ok_or_else(|| self.undefined(None, name))
    }

    /// The kind of type with this full name, such as `ex.real`.
    pub fn type_definition(&self, name: &str) -> Result<&KindDefinition<'_>> {
        self.kind_definition(Sort::Type, name)
    }

    /// The kind of attribute with this full name, such as `arith.fastmath`.
    pub fn attribute_definition(&self, name: &str) -> Result<&KindDefinition<'_>> {
        self.kind_definition(Sort::Attribute, name)
    }

    fn kind_definition(&self, sort: Sort, name: &str) -> Result<&KindDefinition<'_>> {
        let (prefix, own) = name.split_once('.').unwrap_or((name, ""));
        let found = self.load_available_dialect(prefix)?.and_then(|dialect| dialect.kind(sort, own));
        found.ok_or_else(|| self.undefined(Some(sort), name))
    }

    pub(crate) fn examine_dialect_kind<'c>(
        &'c self,
        id: TypeId,
        parameters: &[Attribute<'c>],
    ) -> Result<(&'c KindRecord<'c>, Nature<'c>)> {
        let kind = self.kind_definition(Sort::of(id), id.name())?;
        if kind.type_id() != id {
            return Err(refusal(format!("this context has another definition of '{kind}'")));
        }
        kind.examine(parameters)
    }

    /// Refuses to keep as text what a dialect defines, or should have defined.
    pub(crate) fn check_opaque(&self, dialect: &str, mnemonic: &str, root: TypeId) -> Result<()> {
        let sort = Sort::of(root);
        let passes = |it: &Dialect<'_>| it.is_partial() || it.description().is_verbatim(sort == Sort::Type, mnemonic);
        if self.load_available_dialect(dialect)?.is_some_and(|it| !passes(it) && it.kind(sort, mnemonic).is_none()) {
            return Err(Error::invalid(format!("unknown {sort} `{mnemonic}` in dialect `{dialect}`")));
        }
        self.check_not_defined(dialect, mnemonic, root)
    }

    /// Refuses to keep as text what a dialect defines.
    pub(crate) fn check_not_defined(&self, dialect: &str, mnemonic: &str, root: TypeId) -> Result<()> {
        let sort = Sort::of(root);
        if self.load_available_dialect(dialect)?.is_some_and(|it| it.kind(sort, mnemonic).is_some()) {
            return Err(Error::invalid(format!("{sort} '{dialect}.{mnemonic}' is defined, so it cannot be opaque")));
        }
        let has_opaque = &self.state().dialects.has_opaque;
        if !has_opaque.load(Ordering::Relaxed) {
            has_opaque.store(true, Ordering::Release);
        }
        Ok(())
    }
}

//! A dialect as one context has it.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use once_cell::sync::OnceCell;

use super::constraint::{Scope, Sort};
use super::description::{DialectDescription, KindDescription, check_version};
use super::encoding::Form;
use super::hooks::{Bound, BoundHooks, ConstantOp, Interfaces, MaterializeHook, VerifyAttributeHook};
use super::mistake::{Checked, Under, check_name, refuse};
use super::{DialectDefinition, EnumDefinition, KindDefinition, OpDefinition};
use crate::interface::{Contribution, Subject};
use crate::limits::{self, MAX_DESCRIPTION_NESTING};
use crate::{Attribute, Context, NamedAttribute, Op, Result, Type};

type Kinds<'c> = HashMap<&'c str, &'c KindDefinition<'c>>;

/// A dialect that is loaded in a context.
pub struct Dialect<'c> {
    context: &'c Context,
    description: Arc<DialectDescription>,
    pub(super) hooks: BoundHooks,
    // Each part is set in turn while loading, since later parts refer to earlier ones.
    enums: OnceCell<HashMap<&'c str, EnumDefinition<'c>>>,
    types: OnceCell<Kinds<'c>>,
    attributes: OnceCell<Kinds<'c>>,
    /// Sorted by name.
    ops: OnceCell<Vec<OpDefinition<'c>>>,
    services: OnceCell<Services<'c>>,
    fingerprint: OnceCell<u64>,
}

/// What a dialect does for generic code.
struct Services<'c> {
    pub constants: Vec<&'c OpDefinition<'c>>,
    pub forms: Vec<Form<'c>>,
    pub materialize: Option<Bound<'c, MaterializeHook>>,
    pub verify_attribute: Option<Bound<'c, VerifyAttributeHook>>,
    pub interfaces: Interfaces<'c>,
}

impl<'c> Dialect<'c> {
    pub(super) fn declare(context: &'c Context, definition: &DialectDefinition) -> &'c Self {
        // The caller's `Context` may move, unlike the handle that the context keeps to itself.
        let context = &*context.builtin_kind(crate::TypeId::TYPE).context;
        let (enums, types, attributes, ops, services, fingerprint) = Default::default();
        let (description, hooks) = (definition.description.clone(), BoundHooks::new(&definition.hooks));
        context.keep(Self { context, description, hooks, enums, types, attributes, ops, services, fingerprint })
    }

    pub(super) fn compile(&'c self) -> Checked<()> {
        let description = self.description();
        check_version(description.version).under(&["version"])?;
        check_name(&description.name, "$").under(&["name"])?;

        let enums = description.enums.iter().map(|(name, enumeration)| {
            let definition = check_name(name, "").and_then(|()| EnumDefinition::new(self, name, enumeration));
            Ok((name.as_str(), definition.under(&["enums", name])?))
        });
        self.enums.get_or_try_init(|| enums.collect::<Checked<_>>())?;
        self.types.get_or_try_init(|| self.declare_kinds(Sort::Type, &description.types))?;
        self.attributes.get_or_try_init(|| self.declare_kinds(Sort::Attribute, &description.attributes))?;
        let kinds = self.complete_kinds();
        for name in description.constraints.keys().filter(|_| kinds.is_ok()) {
            check_name(name, "").and_then(|()| Scope::check_named(self, name)).under(&["constraints", name])?;
        }
        kinds?;

        let mut interfaces = self.hooks.interfaces();
        let own_interfaces = interfaces.remove("").unwrap_or_default();
        let ops = description.ops.iter().map(|(name, op)| {
            let interfaces = interfaces.remove(name.as_str()).unwrap_or_default();
            OpDefinition::new(self, name, op, interfaces).under(&["ops", name])
        });
        self.ops.get_or_try_init(|| ops.collect::<Checked<_>>())?;
        if let Some(name) = interfaces.keys().min() {
            return refuse(&["ops"], format!("the hooks attach an interface to '{name}', but there is no such op"));
        }
        let constants = description.constants.iter().map(|name| self.constant_op(name).under(&["constants", name]));
        for name in &description.casts {
            self.cast_op(name).under(&["casts", name])?;
        }
        let services = Services {
            constants: constants.collect::<Checked<_>>()?,
            forms: super::encoding::compile(self).under(&["bytecode"])?,
            materialize: self.hooks.optional("materialize", &description.materialize)?,
            verify_attribute: self.hooks.optional("verify_attribute", &description.verify_attribute)?,
            interfaces: own_interfaces,
        };
        self.services.get_or_init(|| services);
        Ok(())
    }

    /// Declares and attaches the interfaces of its description and its hooks: all of them, or none.
    pub(super) fn contribute_interfaces(&self, definition: &DialectDefinition) -> Result<()> {
        let described = self.description.interfaces.iter();
        let described: Vec<_> = described
            .map(|(name, it)| Contribution::described(format!("{}.{name}", self.name()), it.clone()))
            .collect();
        let all = || described.iter().chain(&definition.hooks.contributions);
        let check = |contribution: &Contribution| {
            contribution.check(self.context).under(&["interfaces"])?;
            let own = contribution
                .target()
                .and_then(|(name, on)| Some((name.strip_prefix(self.name())?.strip_prefix('.')?, on)));
            let Some((name, on)) = own else { return Ok(()) };
            let exists = match on {
                Subject::Op => self.description.ops.contains_key(name),
                Subject::Type => self.description.types.contains_key(name),
                Subject::Attribute => self.description.attributes.contains_key(name),
            };
            let message = || format!("the hooks attach an interface to '{name}', but there is no such {}", on.sort());
            if exists { Ok(()) } else { refuse(&["interfaces"], message()) }
        };
        all().try_for_each(check).map_err(|mistake| definition.locate(mistake))?;
        all().try_for_each(|contribution| contribution.apply(self.context, true).map(drop))
    }

    fn declare_kinds(&'c self, sort: Sort, all: &'c BTreeMap<String, KindDescription>) -> Checked<Kinds<'c>> {
        let local =
            |parent: &'c str| parent.strip_prefix(self.name()).and_then(|it| it.strip_prefix('.')).unwrap_or(parent);
        let parents: HashSet<&str> = all.values().filter_map(|kind| kind.parent.as_deref().map(local)).collect();
        let all: BTreeMap<&str, _> =
            all.iter().filter(|(_, kind)| !kind.is_verbatim()).map(|(name, kind)| (name.as_str(), kind)).collect();
        let mut kinds = Kinds::default();
        // Each round declares one more level of the hierarchy.
        for _ in 0..MAX_DESCRIPTION_NESTING {
            for (&name, &description) in &all {
                let parent = description.parent.as_deref().map(local);
                let waits = parent.is_some_and(|parent| all.contains_key(parent) && !kinds.contains_key(parent));
                if waits || kinds.contains_key(name) {
                    continue;
                }
                let parent = parent
                    .map(|parent| kinds.get(parent).map_or_else(|| self.foreign_kind(sort, parent), |it| Ok(*it)));
                let parent = parent.transpose().under(&[sort.table(), name, "parent"])?;
                let is_leaf = !parents.contains(name);
                let kind = KindDefinition::declare(self, sort, (name, description), parent, is_leaf);
                kinds.insert(name, kind.under(&[sort.table(), name])?);
            }
            if kinds.len() == all.len() {
                return Ok(kinds);
            }
        }
        let stuck = all.keys().copied().find(|name| !kinds.contains_key(name)).unwrap_or_default();
        let too_deep = limits::exceeded("their depth", MAX_DESCRIPTION_NESTING);
        refuse(&[sort.table(), stuck, "parent"], format!("its parents form a circle, or {too_deep}"))
    }

    fn foreign_kind(&'c self, sort: Sort, name: &str) -> Checked<&'c KindDefinition<'c>> {
        let found = match name.split_once('.') {
            Some((owner, own)) => self.visible(owner)?.kind(sort, own),
            None => None,
        };
        found.ok_or_else(|| format!("there is no {sort} '{name}'").into())
    }

    /// A kind may spell out values of others, in any order: retries while that helps.
    fn complete_kinds(&'c self) -> Checked<()> {
        let mut pending: Vec<_> = self.types().chain(self.attributes()).collect();
        pending.sort_by_key(|kind| kind.type_id().lineage().count());
        for round in 1.. {
            let (before, mut first_failure) = (pending.len(), Ok(()));
            pending.retain(|kind| {
                let outcome = kind.complete().under(&[kind.sort.table(), kind.name()]);
                let failed = outcome.is_err();
                if first_failure.is_ok() {
                    first_failure = outcome;
                }
                failed
            });
            if first_failure.is_ok() || pending.len() == before || round == MAX_DESCRIPTION_NESTING {
                return first_failure;
            }
        }
        Ok(())
    }

    fn constant_op(&'c self, name: &str) -> Checked<&'c OpDefinition<'c>> {
        let (owner, own) = name.split_once('.').unwrap_or((self.name(), name));
        let op = self.visible(owner)?.op(own).filter(|op| op.has_trait(super::Trait::Constant));
        op.ok_or_else(|| format!("there is no op '{name}' with the trait 'constant'").into())
    }

    fn cast_op(&'c self, name: &str) -> Checked<&'c OpDefinition<'c>> {
        let (owner, own) = name.split_once('.').unwrap_or((self.name(), name));
        let op = self.visible(owner)?.op(own).filter(|op| op.operands().len() == 1 && op.results().len() == 1);
        op.ok_or_else(|| format!("there is no op '{name}' with one operand and one result").into())
    }

    /// The ops with which its calls convert values when they are inlined.
    pub(crate) fn casts(&'c self) -> impl Iterator<Item = &'c OpDefinition<'c>> {
        self.description.casts.iter().filter_map(|name| self.cast_op(name).ok())
    }

    /// This dialect, or one that it depends on.
    pub(super) fn visible(&'c self, name: &str) -> Checked<&'c Self> {
        if name == self.name() {
            return Ok(self);
        }
        let listed = self.description.depends.iter().any(|dependency| dependency == name);
        let found = self.context.loaded_dialect(name).filter(|_| listed);
        found.ok_or_else(|| format!("dialect '{name}' is not listed in 'depends'").into())
    }

    /// Tells the definition of one of its kinds from any other of the same name.
    pub(super) fn identity_of(&self, kind: &KindDescription) -> String {
        fn digest(value: impl Hash) -> u64 {
            let mut hasher = DefaultHasher::new();
            value.hash(&mut hasher);
            hasher.finish()
        }
        let shared = self.fingerprint.get_or_init(|| digest((&self.description.enums, &self.description.constraints)));
        format!("{shared:x}.{:x}", digest(kind))
    }

    /// The context that has loaded it.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.description.name
    }

    /// What it was made from.
    pub fn description(&self) -> &DialectDescription {
        &self.description
    }

    /// Whether its undeclared ops, types and attributes pass through as unloaded ones do.
    pub fn is_partial(&self) -> bool {
        self.description.partial
    }

    /// Its ops, sorted by name.
    pub fn ops(&self) -> &[OpDefinition<'c>] {
        self.ops.get().map_or(&[], Vec::as_slice)
    }

    /// The op called `dialect.name`.
    pub fn op(&self, name: &str) -> Option<&OpDefinition<'c>> {
        let index = self.ops().binary_search_by_key(&name, |op| op.short_name()).ok()?;
        Some(&self.ops()[index])
    }

    /// Its kinds of type, sorted by name.
    pub fn types(&self) -> impl Iterator<Item = &'c KindDefinition<'c>> {
        self.description.types.keys().filter_map(|name| self.type_definition(name))
    }

    /// Its kinds of attribute, sorted by name.
    pub fn attributes(&self) -> impl Iterator<Item = &'c KindDefinition<'c>> {
        self.description.attributes.keys().filter_map(|name| self.attribute_definition(name))
    }

    /// The kind `!dialect.name`.
    pub fn type_definition(&self, name: &str) -> Option<&'c KindDefinition<'c>> {
        self.kind(Sort::Type, name)
    }

    /// The kind `#dialect.name`.
    pub fn attribute_definition(&self, name: &str) -> Option<&'c KindDefinition<'c>> {
        self.kind(Sort::Attribute, name)
    }

    pub(super) fn kind(&self, sort: Sort, name: &str) -> Option<&'c KindDefinition<'c>> {
        let kinds = if sort == Sort::Type { &self.types } else { &self.attributes };
        kinds.get()?.get(name).copied()
    }

    /// The forms of its types and attributes in bytecode.
    pub(crate) fn forms(&self) -> &[Form<'c>] {
        self.services.get().map_or(&[], |services| &services.forms)
    }

    /// The enum with this name.
    pub fn enumeration(&self, name: &str) -> Option<&EnumDefinition<'c>> {
        self.enums.get()?.get(name)
    }

    /// The hook of type `T` that [`Hooks::named`](super::Hooks::named) added under this name.
    pub fn hook<T: std::any::Any>(&self, name: &str) -> Option<&T> {
        self.hooks.find(name).ok().map(Bound::get)
    }

    /// The hook for `custom<name>`: its own, or else one that every dialect has.
    pub(super) fn directive<T: std::any::Any>(&'c self, name: &str) -> Checked<Bound<'c, T>> {
        self.hooks.find(name).or_else(|mistake| {
            let builtin = self.context.load_available_dialect(super::BUILTIN)?;
            builtin.and_then(|builtin| builtin.hooks.find(name).ok()).ok_or(mistake)
        })
    }

    /// The interface `T`, if its hooks attach that to the dialect.
    pub fn interface<T: std::any::Any>(&self) -> Option<&'c T> {
        self.services.get()?.interfaces.get()
    }

    /// The op that makes `value` a constant of type `ty`, if the dialect has one.
    pub fn materialize(&self, value: Attribute<'c>, ty: Type<'c>) -> Result<Option<ConstantOp<'c>>> {
        value.check_context(self.context)?;
        ty.check_context(self.context)?;
        let Some(services) = self.services.get() else { return Ok(None) };
        let chosen = services.materialize.map_or(Ok(None), |hook| hook.get()(value, ty))?;
        let described = |op: &&'c OpDefinition<'c>| {
            Some(ConstantOp { name: op.name(), attributes: vec![op.as_constant(value, ty)?] })
        };
        Ok(chosen.or_else(|| services.constants.iter().find_map(described)))
    }

    /// Checks an attribute of `op` whose name starts with the dialect's.
    #[inline]
    pub(crate) fn verify_attribute(&self, op: Op<'_, 'c>, attribute: NamedAttribute<'c>) -> Result<()> {
        let hook = self.services.get().and_then(|services| services.verify_attribute);
        hook.map_or(Ok(()), |hook| super::op::blame(op, hook.get()(op, attribute)))
    }
}

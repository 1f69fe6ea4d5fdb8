//! The interfaces of a context, and what is attached to each.

use std::any::Any;
use std::sync::Arc;

use foldhash::HashMap;
use once_cell::sync::OnceCell;
use parking_lot::RwLock;

use super::datum::no_ir;
use super::description::mistake;
use super::model::find_method;
use super::typed::Native;
use super::{Arguments, Datum, Implementation, InterfaceDescription, Method, Model, Subject, TypedInterface};
use crate::kind::KindInfo;
use crate::{Attribute, Context, Element, Error, ErrorKind, Op, Result, Type, TypeId};

/// An `Arc<T>` for the `dyn` trait `T` of an interface.
type Typed = Arc<dyn Any + Send + Sync>;

/// Gives an implementation the default methods of a Rust trait.
type Complete = fn(Model) -> Arc<dyn Implementation>;

#[derive(Default)]
pub(crate) struct Interfaces<'c>(RwLock<HashMap<Arc<str>, &'c Interface<'c>>>);

/// An interface that is declared in a context.
pub struct Interface<'c> {
    context: &'c Context,
    name: Arc<str>,
    description: Arc<InterfaceDescription>,
    complete: OnceCell<Complete>,
    /// By the full name of an op or a kind. Replaced ones stay with the context, as one may still be running.
    attached: RwLock<HashMap<String, &'c Attachment>>,
}

struct Attachment {
    model: Model,
    typed: OnceCell<Typed>,
    /// A dialect that loads later does not replace what a program has attached itself.
    is_from_dialect: bool,
}

/// An interface that a dialect declares when it loads, and perhaps attaches to something.
#[derive(Clone)]
pub(crate) struct Contribution {
    name: String,
    description: InterfaceDescription,
    complete: Option<Complete>,
    attached: Option<(String, Arc<dyn Implementation>, Typed)>,
}

impl Contribution {
    pub fn described(name: String, description: InterfaceDescription) -> Self {
        Self { name, description, complete: None, attached: None }
    }

    pub fn declaration<T: TypedInterface + ?Sized>() -> Self {
        let complete: Complete = |model| Arc::new(Native(T::bridge(model)));
        Self { complete: Some(complete), ..Self::described(T::NAME.to_owned(), T::describe()) }
    }

    pub fn attachment<T: TypedInterface + ?Sized>(target: &str, implementation: Arc<T>) -> Self {
        let code = Arc::new(Native(implementation.clone()));
        Self { attached: Some((target.to_owned(), code, Arc::new(implementation))), ..Self::declaration::<T>() }
    }

    /// The name of the op or kind that it attaches to, and which of those that is.
    pub fn target(&self) -> Option<(&str, Subject)> {
        Some((&self.attached.as_ref()?.0, self.description.on))
    }

    /// Refuses what [`Self::apply`] would.
    pub fn check(&self, context: &Context) -> Result<()> {
        let name = &self.name;
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c)) {
            return Err(mistake(format!(
                "'{name}' is not a name for an interface: use ASCII letters, digits and '_.$'"
            )));
        }
        self.description.check().map_err(|error| mistake(format!("interface '{name}': {}", error.message())))?;
        context.declared_interface(name).map_or(Ok(()), |known| known.require(&self.description))
    }

    pub fn apply<'c>(&self, context: &'c Context, is_from_dialect: bool) -> Result<&'c Interface<'c>> {
        // The caller's `Context` may move, unlike the handle that the context keeps to itself.
        let context = &*context.builtin_kind(TypeId::TYPE).context;
        let name = Arc::<str>::from(self.name.as_str());
        let interface = *context.state().interfaces.0.write().entry(name.clone()).or_insert_with(|| {
            let (description, (complete, attached)) = (Arc::new(self.description.clone()), Default::default());
            context.keep(Interface { context, name, description, complete, attached })
        });
        interface.require(&self.description)?;
        if let Some(complete) = self.complete {
            interface.complete.get_or_init(|| complete);
        }
        if let Some((target, code, typed)) = &self.attached {
            let (model, typed) = (interface.model_of(code.clone()), OnceCell::with_value(typed.clone()));
            interface.insert(target, Attachment { model, typed, is_from_dialect });
        }
        Ok(interface)
    }

    fn declare<'c>(&self, context: &'c Context) -> Result<&'c Interface<'c>> {
        context.load_owner(&self.name)?;
        self.check(context)?;
        if let Some((target, subject)) = self.target() {
            check_target(context, subject, target)?;
        }
        self.apply(context, false)
    }
}

/// Refuses a name that no op, or no kind, has. It loads the dialect.
fn check_target(context: &Context, subject: Subject, name: &str) -> Result<()> {
    let is_builtin = |root| KindInfo::builtins().iter().any(|kind| kind.id.name() == name && kind.id.is_a(root));
    match subject {
        Subject::Op => context.op_definition(name).map(drop),
        Subject::Type if !is_builtin(TypeId::TYPE) => context.type_definition(name).map(drop),
        Subject::Attribute if !is_builtin(TypeId::ATTRIBUTE) => context.attribute_definition(name).map(drop),
        _ => Ok(()),
    }
}

impl Context {
    /// Declares an interface. Doing so again changes nothing; other methods under the same name are an error.
    pub fn declare_interface(&self, name: &str, description: InterfaceDescription) -> Result<&Interface<'_>> {
        Contribution::described(name.to_owned(), description).declare(self)
    }

    /// Declares the interface `dyn T`, so that other languages find it by name.
    pub fn declare<T: TypedInterface + ?Sized>(&self) -> Result<&Interface<'_>> {
        Contribution::declaration::<T>().declare(self)
    }

    /// Makes the op or the kind with this full name implement `dyn T`, in place of any implementation that it has.
    pub fn attach<T: TypedInterface + ?Sized>(&self, target: &str, implementation: Arc<T>) -> Result<()> {
        Contribution::attachment(target, implementation).declare(self).map(drop)
    }

    /// The interface with this name. For `dialect.name`, that dialect is loaded now if it is available.
    pub fn interface(&self, name: &str) -> Result<&Interface<'_>> {
        self.load_owner(name)?;
        self.declared_interface(name).ok_or_else(|| mistake(format!("no interface named '{name}' is declared")))
    }

    fn declared_interface(&self, name: &str) -> Option<&Interface<'_>> {
        self.state().interfaces.0.read().get(name).copied()
    }

    fn load_owner(&self, interface: &str) -> Result<()> {
        interface.split_once('.').map_or(Ok(()), |(dialect, _)| self.load_available_dialect(dialect).map(drop))
    }

    /// As [`Self::interface`], for those to whom an interface that is not declared is one that nothing implements.
    pub(crate) fn find_interface(&self, name: &str) -> Option<&Interface<'_>> {
        self.load_owner(name).ok()?;
        self.declared_interface(name)
    }
}

impl<'c> Interface<'c> {
    /// The context that declares it.
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it was declared with.
    pub fn description(&self) -> &InterfaceDescription {
        &self.description
    }

    /// The method with this name.
    pub fn method(&self, name: &str) -> Result<&Method> {
        find_method(&self.name, &self.description, name)
    }

    /// Makes the op or the kind with this full name implement it, in place of any implementation that it has.
    /// The kinds below a kind inherit that.
    pub fn attach(&self, target: &str, implementation: Arc<dyn Implementation>) -> Result<()> {
        check_target(self.context, self.description.on, target)?;
        let mut required = self.description.methods.iter().filter(|method| !method.optional);
        if let Some(method) = required.find(|method| !implementation.provides(&method.name)) {
            return Err(Error::invalid(format!("'{target}' needs the method '{method}' to implement '{}'", self.name)));
        }
        let model = self.model_of(implementation);
        self.insert(target, Attachment { model, typed: OnceCell::new(), is_from_dialect: false });
        Ok(())
    }

    /// Whether the op or the kind with this full name has an implementation of its own.
    pub fn is_attached_to(&self, target: &str) -> bool {
        self.attached.read().contains_key(target)
    }

    /// Calls a method of whatever implementation the first argument has.
    pub fn call(&self, method: &str, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>> {
        let (subject, ir) = (arguments.values.first().unwrap_or(&Datum::Nothing), arguments.ir.get());
        subject.check(&self.description.on.sort(), self.context, ir)?;
        let (found, name) = match *subject {
            Datum::Type(ty) => (self.of_element(ty.into()), ty.type_id().name()),
            Datum::Attribute(attribute) => (self.of_element(attribute.into()), attribute.type_id().name()),
            Datum::Op(id) => ir.ok_or_else(no_ir)?.op(id).map(|op| (self.of_op(op), op.name().as_str()))?,
            _ => (None, ""),
        };
        let lacks = || Error::new(ErrorKind::WrongKind, format!("'{name}' does not implement '{}'", self.name));
        let model = &found.ok_or_else(lacks)?.model;
        match self.complete.get().filter(|_| !model.provides(method)) {
            Some(complete) => self.model_of(complete(model.clone())).call(method, arguments),
            None => model.call(method, arguments),
        }
    }

    fn require(&self, description: &InterfaceDescription) -> Result<()> {
        if self.description.agrees_with(description) {
            return Ok(());
        }
        let name = &self.name;
        Err(mistake(format!(
            "another interface '{name}' is declared in this context: a changed one needs a new context"
        )))
    }

    fn model_of(&self, code: Arc<dyn Implementation>) -> Model {
        Model { name: self.name.clone(), description: self.description.clone(), code }
    }

    fn insert(&self, target: &str, attachment: Attachment) {
        let attachment = self.context.keep(attachment);
        let mut attached = self.attached.write();
        if !attachment.is_from_dialect || attached.get(target).is_none_or(|old| old.is_from_dialect) {
            attached.insert(target.to_owned(), attachment);
        }
    }

    fn of_op(&self, op: Op<'_, '_>) -> Option<&'c Attachment> {
        self.attached.read().get(op.name().as_str()).copied().filter(|_| self.description.on == Subject::Op)
    }

    fn of_element(&self, element: Element<'_>) -> Option<&'c Attachment> {
        let kind = match (element, self.description.on) {
            (Element::Type(ty), Subject::Type) => ty.type_id(),
            (Element::Attribute(attribute), Subject::Attribute) => attribute.type_id(),
            _ => return None,
        };
        let attached = self.attached.read();
        kind.lineage().find_map(|kind| attached.get(kind.name()).copied())
    }
}

impl Attachment {
    fn typed<T: TypedInterface + ?Sized>(&self) -> Option<&T> {
        let typed = self.typed.get_or_init(|| Arc::new(T::bridge(self.model.clone())));
        typed.downcast_ref::<Arc<T>>().map(Arc::as_ref)
    }
}

impl<'c> Op<'_, 'c> {
    /// Its implementation of the interface `dyn T`, in whatever language that is written.
    pub fn implementation<T: TypedInterface + ?Sized>(self) -> Option<&'c T> {
        self.context().find_interface(T::NAME)?.of_op(self)?.typed()
    }
}

impl<'c> Element<'c> {
    /// Whether its kind lists this interface, or has an implementation of it attached.
    pub fn implements(self, interface: &str) -> bool {
        let kind = match self {
            Self::Type(ty) => ty.type_id(),
            Self::Attribute(attribute) => attribute.type_id(),
        };
        kind.interfaces().iter().any(|listed| listed.name() == interface) || self.has_attached(interface)
    }

    pub(crate) fn has_attached(self, interface: &str) -> bool {
        self.context().find_interface(interface).is_some_and(|it| it.of_element(self).is_some())
    }
}

impl<'c> Type<'c> {
    /// Its implementation of the interface `dyn T`, in whatever language that is written.
    pub fn implementation<T: TypedInterface + ?Sized>(self) -> Option<&'c T> {
        self.context().find_interface(T::NAME)?.of_element(self.into())?.typed()
    }
}

impl<'c> Attribute<'c> {
    /// Its implementation of the interface `dyn T`, in whatever language that is written.
    pub fn implementation<T: TypedInterface + ?Sized>(self) -> Option<&'c T> {
        self.context().find_interface(T::NAME)?.of_element(self.into())?.typed()
    }
}

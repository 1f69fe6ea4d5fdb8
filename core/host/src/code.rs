//! The one way in which the core calls a host's hooks and methods, and a host calls an interface.

use std::sync::Arc;

use ferrule_ir::interface::{Arguments, Datum, Implementation, IrAccess, Method, Subject, Tool};
use ferrule_ir::{Context, Element, Result};

use crate::SharedContext;

/// One call of a hook or of a method.
pub struct Call<'a, 'p, 'c> {
    /// Through which the host reaches the IR, as far as that is lent.
    pub shared: &'a SharedContext,
    /// The same context, with the lifetime of the values.
    pub context: &'c Context,
    /// The name of the method, or of the [`HookSort`](crate::HookSort).
    pub name: &'a str,
    /// The arguments. Those of a method start with its subject.
    pub values: &'a [Datum<'c>],
    /// What [`Datum::Tool`] stands for. Steps of an op's parser go through [`SharedContext::resume`].
    pub tool: Tool<'a, 'p, 'c>,
}

/// Code in a host language. A binding implements this once, by converting each [`Datum`].
pub trait HostCode: Send + Sync + 'static {
    /// Whether it has the method with this name.
    fn provides(&self, _method: &str) -> bool {
        true
    }

    /// Runs it, while this thread does not have the lock.
    fn call<'c>(&self, call: Call<'_, '_, 'c>) -> Result<Datum<'c>>;
}

/// Runs `code`, and lends it the IR as far as `arguments` have it.
pub(crate) fn run<'c>(
    code: &dyn HostCode,
    context: &'c Context,
    name: &str,
    Arguments { values, ir, tool }: Arguments<'_, '_, 'c>,
) -> Result<Datum<'c>> {
    let shared = SharedContext::of(context)?;
    let call = || code.call(Call { shared: &shared, context, name, values: &values, tool });
    match ir {
        IrAccess::None => shared.step_aside(call),
        IrAccess::Read(ir) => shared.lend_to_read(ir, call),
        IrAccess::Edit(ir) => shared.lend(ir, call),
    }
}

/// As [`SharedContext::step_aside`], for a handler or a callback that is given only the context.
pub fn step_aside<R>(context: &Context, code: impl FnOnce() -> R) -> R {
    match SharedContext::find(context.number()) {
        Some(shared) => shared.step_aside(code),
        None => code(),
    }
}

struct Hosted(Box<dyn HostCode>);

impl Implementation for Hosted {
    fn provides(&self, method: &str) -> bool {
        self.0.provides(method)
    }

    fn call<'c>(&self, context: &'c Context, method: &Method, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>> {
        run(&*self.0, context, &method.name, arguments)
    }
}

impl SharedContext {
    /// Makes the op or the kind `target` implement an interface. `methods` are the names that `code` has.
    pub fn attach(&self, interface: &str, target: &str, methods: &[String], code: impl HostCode) -> Result<()> {
        let interface = self.context().interface(interface)?;
        methods.iter().try_for_each(|name| interface.method(name).map(drop))?;
        self.context().keep_on_calling_thread();
        interface.attach(target, Arc::new(Hosted(Box::new(code))))
    }

    /// Whether an op, a type or an attribute lists the interface, or has an implementation of it.
    pub fn implements(&self, interface: &str, subject: &Datum<'_>) -> Result<bool> {
        match *subject {
            Datum::Op(id) => self.read(|ir| Ok(ir.op(id)?.definition().is_some_and(|it| it.implements(interface)))),
            Datum::Type(ty) => Ok(Element::Type(ty).implements(interface)),
            Datum::Attribute(attribute) => Ok(Element::Attribute(attribute).implements(interface)),
            _ => Err(subject.mismatch(&self.context().interface(interface)?.description().on.sort())),
        }
    }

    /// Calls a method of an interface, with the IR if it needs that. `values` start with the subject.
    ///
    /// What the method made lives until `receive` returns, which may use this context as a callback does.
    pub fn call_method<'c, R>(
        &'c self,
        (interface, method): (&str, &str),
        values: Vec<Datum<'c>>,
        tool: Tool<'_, '_, 'c>,
        receive: impl FnOnce(Datum<'c>) -> Result<R>,
    ) -> Result<R> {
        let (interface, values) = (self.context().interface(interface)?, values.into());
        let signature = interface.method(method)?;
        if signature.edits {
            self.write(|ir| {
                let result = interface.call(method, Arguments { values, ir: IrAccess::Edit(ir), tool })?;
                self.lend(ir, || receive(result))
            })
        } else if signature.uses_ir() || interface.description().on == Subject::Op {
            receive(self.read(|ir| interface.call(method, Arguments { values, ir: IrAccess::Read(ir), tool }))?)
        } else {
            let is_parsing = matches!(tool, Tool::OpParser(..));
            let call = || interface.call(method, Arguments { values, ir: IrAccess::None, tool });
            receive(if is_parsing { self.resume(call) } else { call() }?)
        }
    }
}

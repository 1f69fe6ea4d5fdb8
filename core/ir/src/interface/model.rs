//! An implementation that is attached, and the checks around each call of it.

use std::sync::Arc;

use super::datum::no_ir;
use super::{Arguments, Datum, InterfaceDescription, IrAccess, Method, Sort};
use crate::limits::with_stack;
use crate::{Context, Error, ErrorKind, Result};

/// The code behind an interface's methods, in any language.
pub trait Implementation: Send + Sync {
    /// Whether it has this method. It may lack only optional ones.
    fn provides(&self, _method: &str) -> bool {
        true
    }

    /// Runs a method, whose arguments have been checked against its signature.
    fn call<'c>(&self, context: &'c Context, method: &Method, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>>;
}

/// An [`Implementation`] with the interface that it implements. Cloning it is cheap.
#[derive(Clone)]
pub struct Model {
    pub(super) name: Arc<str>,
    pub(super) description: Arc<InterfaceDescription>,
    pub(super) code: Arc<dyn Implementation>,
}

impl Model {
    /// Whether the implementation has this method.
    pub fn provides(&self, method: &str) -> bool {
        self.description.method(method).is_some() && self.code.provides(method)
    }

    /// Calls a method, and checks its arguments and its result. An optional method that is left out gives nothing.
    pub fn call<'c>(&self, method: &str, arguments: Arguments<'_, '_, 'c>) -> Result<Datum<'c>> {
        let method = find_method(&self.name, &self.description, method)?;
        let blame = |part: &str, error: Error| {
            Error::new(error.kind(), format!("{part} of '{}' in '{}': {}", method.name, self.name, error.message()))
        };
        let context = self.check_arguments(method, &arguments, blame)?;
        let Arguments { values, mut ir, tool } = arguments;
        let result = match self.code.provides(&method.name) {
            true => {
                with_stack(|| self.code.call(context, method, Arguments { values, ir: ir.lend(method.edits), tool }))?
            }
            false => Datum::Nothing,
        };
        result.check(&method.result, context, ir.get()).map_err(|error| blame("the result", error))?;
        Ok(result)
    }

    /// Gives the context of the subject.
    fn check_arguments<'c>(
        &self,
        method: &Method,
        Arguments { values, ir, tool }: &Arguments<'_, '_, 'c>,
        blame: impl Fn(&str, Error) -> Error,
    ) -> Result<&'c Context> {
        let (subject, rest) = values.split_first().unwrap_or((&Datum::Nothing, &[]));
        let on = self.description.on.sort();
        let context = match subject {
            Datum::Type(ty) => ty.context(),
            Datum::Attribute(attribute) => attribute.context(),
            Datum::Op(_) => ir.get().ok_or_else(no_ir)?.context(),
            _ => return Err(blame("the subject", subject.mismatch(&on))),
        };
        subject.check(&on, context, ir.get()).map_err(|error| blame("the subject", error))?;
        if ir.get().is_some_and(|ir| ir.context() != context) {
            return Err(Error::foreign("subject"));
        }
        if rest.len() != method.arguments.len() {
            let cause = format!("expected {} after the subject, but got {}", method.arguments.len(), rest.len());
            return Err(blame("the arguments", Error::invalid(cause)));
        }
        if method.edits && !matches!(ir, IrAccess::Edit(_)) {
            let cause = format!("'{}' in '{}' edits the IR, which it may not do here", method.name, self.name);
            return Err(Error::new(ErrorKind::InvalidEdit, cause));
        }
        for (value, (name, sort)) in rest.iter().zip(&method.arguments) {
            if *value != Datum::Tool || tool.sort() != *sort || *sort == Sort::Nothing {
                value
                    .check(sort, context, ir.get())
                    .map_err(|error| blame(&format!("the argument '{name}'"), error))?;
            }
        }
        Ok(context)
    }
}

pub(super) fn find_method<'d>(
    interface: &str,
    description: &'d InterfaceDescription,
    name: &str,
) -> Result<&'d Method> {
    description.method(name).ok_or_else(|| {
        let known: Vec<_> = description.methods.iter().map(|method| method.name.as_str()).collect();
        Error::invalid(format!("the interface '{interface}' has no method '{name}': it has [{}]", known.join(", ")))
    })
}

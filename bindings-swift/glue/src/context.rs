//! The context, and its diagnostic handlers.

use std::sync::Arc;

use ferrule_host::{AttributeHandle, SharedContext};
use ferrule_ir::{Context, Diagnostic, Error, ErrorKind, HandlerId, Ir, Location, Op, OpId, Result};

use crate::error::{Outcome, Report};

/// One owner of a shared context.
#[derive(uniffi::Object)]
pub struct Session(pub(crate) Arc<SharedContext>);

#[uniffi::export(with_foreign)]
pub trait ReportCallback: Send + Sync {
    fn call(&self, report: Report) -> bool;
}

/// Names an attached handler.
#[derive(uniffi::Object)]
pub struct Attachment(HandlerId);

impl Session {
    pub(crate) fn context(&self) -> &Context {
        self.0.context()
    }

    pub(crate) fn read<'c, R>(&'c self, op: u64, read: impl FnOnce(Op<'_, 'c>) -> Result<R>) -> Outcome<R> {
        Ok(self.0.read(|ir| read(ir.op(ir.op_id(op))?))?)
    }

    pub(crate) fn write<'c, R>(&'c self, op: u64, write: impl FnOnce(&mut Ir<'c>, OpId) -> Result<R>) -> Outcome<R> {
        Ok(self.0.write(|ir| write(ir, ir.op_id(op)))?)
    }
}

#[uniffi::export]
impl Session {
    /// A context that loads each shipped dialect when it first meets it.
    #[uniffi::constructor]
    fn new() -> Self {
        let context = Context::new();
        context.append_registry(ferrule_dialects::registry());
        Self(SharedContext::new(context))
    }

    /// Another owner of the context with this number, whichever language made it.
    #[uniffi::constructor]
    fn sharing(number: u64) -> Outcome<Self> {
        Ok(Self(SharedContext::find(number).ok_or_else(|| Error::new(ErrorKind::Stale, "the context has been freed"))?))
    }

    /// What the C ABI knows the context by.
    fn address(&self) -> u64 {
        Arc::as_ptr(&self.0).expose_provenance() as u64
    }

    fn attach(&self, handler: Arc<dyn ReportCallback>) -> Attachment {
        Attachment(self.context().attach_diagnostic_handler(move |context, diagnostic| {
            ferrule_host::step_aside(context, || handler.call(diagnostic.into()))
        }))
    }

    fn detach(&self, attachment: Arc<Attachment>) {
        self.context().detach_diagnostic_handler(attachment.0);
    }

    /// The report as it reads at `location`.
    fn locate(&self, report: Report, location: u64) -> Outcome<Report> {
        let location = Location::from_attribute(AttributeHandle::unpack(self.context(), location)?)?;
        Ok((&Diagnostic::from(report).at(location)).into())
    }

    /// Offers a report to the handlers, and tells whether one dealt with it.
    fn emit(&self, report: Report) -> bool {
        self.context().emit(&report.into())
    }
}

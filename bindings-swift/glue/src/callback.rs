//! Swift closures as the core calls them. Each is told the number of its context.

use std::sync::Arc;

use ferrule_host::{AttributeHandle, SharedContext, TypeHandle};
use ferrule_ir::{Attribute, Context, Error, ErrorKind, Ir, OpId, Result, Type, ValueId};

use crate::error::{Failure, Outcome};

/// A question about one op. It serialises nothing, so it is the one for passes, patterns and verifiers.
#[uniffi::export(with_foreign)]
pub trait OpCallback: Send + Sync {
    fn call(&self, context: u64, op: u64) -> Outcome<bool>;
}

/// Any other callback. It answers with nothing to decline.
#[uniffi::export(with_foreign)]
pub trait PartsCallback: Send + Sync {
    fn call(&self, context: u64, parts: Parts) -> Outcome<Option<Parts>>;
}

/// The pieces of IR that a callback takes or gives. Each sort of callback uses some of them.
#[derive(Clone, Default, uniffi::Record)]
pub struct Parts {
    #[uniffi(default = [])]
    pub ops: Vec<u64>,
    #[uniffi(default = [])]
    pub values: Vec<u64>,
    #[uniffi(default = [])]
    pub types: Vec<u64>,
    #[uniffi(default = [])]
    pub attributes: Vec<u64>,
    #[uniffi(default = [])]
    pub names: Vec<String>,
}

impl Parts {
    pub fn op(mut self, op: OpId) -> Self {
        self.ops.push(op.to_bits());
        self
    }

    pub fn values(self, values: &[ValueId]) -> Self {
        Self { values: values.iter().map(|value| value.to_bits()).collect(), ..self }
    }

    pub fn types(self, types: &[Type<'_>]) -> Self {
        Self { types: types.iter().copied().map(TypeHandle::pack).collect(), ..self }
    }

    pub fn attributes<'c>(self, attributes: impl IntoIterator<Item = Option<Attribute<'c>>>) -> Self {
        Self { attributes: attributes.into_iter().map(|it| it.map_or(0, AttributeHandle::pack)).collect(), ..self }
    }

    pub fn given_types<'c>(&self, context: &'c Context) -> Result<Vec<Type<'c>>> {
        self.types.iter().map(|&word| TypeHandle::unpack(context, word)).collect()
    }

    pub fn given_attributes<'c>(&self, context: &'c Context) -> Result<Vec<Option<Attribute<'c>>>> {
        let unpack = |&word| (word != 0).then(|| AttributeHandle::unpack(context, word)).transpose();
        self.attributes.iter().map(unpack).collect()
    }
}

pub fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}

/// Runs a callback that may edit `ir`.
pub fn editing<R>(ir: &mut Ir<'_>, callback: impl FnOnce(u64) -> Outcome<R>) -> Result<R> {
    let number = ir.context().number();
    SharedContext::of(ir.context())?.lend(ir, || callback(number)).map_err(Failure::into_error)
}

/// Runs a callback that needs no IR.
pub fn ask(callback: &Arc<dyn PartsCallback>, context: &Context, parts: Parts) -> Result<Option<Parts>> {
    ferrule_host::step_aside(context, || callback.call(context.number(), parts)).map_err(Failure::into_error)
}

/// The callback as a pattern's or a pass's function.
pub fn editor(callback: Arc<dyn OpCallback>) -> impl Fn(&mut Ir<'_>, OpId) -> Result<bool> + Send + Sync {
    move |ir, op| editing(ir, |context| callback.call(context, op.to_bits()))
}

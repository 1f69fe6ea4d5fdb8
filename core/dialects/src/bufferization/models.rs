//! How the ops of this dialect, of `arith`, `ub` and `vector` are bufferized.

use std::sync::Arc;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Attribute, Ir, Op, OpId, Position, Result, UnitAttr, ValueId};

use super::buffers::{Layout, buffer_type, is_tensor, space_of};
use super::interface::{Bufferizable, TensorSource, TensorUse};
use crate::ops::arith;
use crate::shared::Few;
use crate::shared::emitter::Emitter;

/// Gives the op's one result, or nothing if it has none.
pub(crate) type Rewrite = for<'c> fn(&mut Emitter<'_, 'c>, OpId, &[ValueId]) -> Result<Option<ValueId>>;

/// An implementation made of plain functions.
pub(crate) struct Model {
    uses: fn(Op<'_, '_>, usize) -> TensorUse,
    source: fn(Op<'_, '_>) -> TensorSource,
    is_elementwise: bool,
    rewrite: Option<Rewrite>,
}

impl Model {
    /// That of an op that works on buffers as it does on tensors.
    pub const fn staying(uses: fn(Op<'_, '_>, usize) -> TensorUse) -> Self {
        Self { uses, source: |_| TensorSource::New, is_elementwise: false, rewrite: None }
    }

    pub fn new(uses: fn(Op<'_, '_>, usize) -> TensorUse, rewrite: Rewrite) -> Self {
        Self { rewrite: Some(rewrite), ..Self::staying(uses) }
    }

    /// That of an op that reads its operands and makes a new tensor.
    pub fn reading(rewrite: Rewrite) -> Self {
        Self::new(|_, _| TensorUse::Read, rewrite)
    }

    pub fn with_source(self, source: fn(Op<'_, '_>) -> TensorSource) -> Self {
        Self { source, ..self }
    }

    pub fn attach(self, hooks: &mut Hooks, op: &str) {
        hooks.attach::<dyn Bufferizable>(op, Arc::new(self));
    }
}

impl Bufferizable for Model {
    fn operand_use(&self, op: Op<'_, '_>, operand: usize) -> Result<TensorUse> {
        Ok((self.uses)(op, operand))
    }

    fn result_source(&self, op: Op<'_, '_>, _: usize) -> Result<TensorSource> {
        Ok((self.source)(op))
    }

    fn access_pattern<'c>(&self, op: Op<'_, 'c>, _: usize) -> Result<Option<Attribute<'c>>> {
        Ok(self.is_elementwise.then(|| UnitAttr::new(op.context()).into()))
    }

    fn bufferize(&self, ir: &mut Ir<'_>, op: OpId, at: Position) -> Result<Option<Vec<ValueId>>> {
        let Some(rewrite) = self.rewrite else { return Ok(None) };
        let operands: Few<_> = ir.op(op)?.operands().ids().collect();
        Ok(Some(rewrite(&mut Emitter::before(ir, op)?.at(at), op, &operands)?.into_iter().collect()))
    }
}

/// That of an op with the interface `destination_style`: its last tensors are updated, one for each tensor result.
pub(super) static DESTINATION_STYLE: Model = Model::staying(|op, operand| {
    let later = op.operands().skip(operand + 1).filter(is_tensor).count();
    if later < op.results().filter(is_tensor).count() { TensorUse::Update } else { TensorUse::Read }
});

fn has(op: Op<'_, '_>, flag: &str) -> bool {
    op.attribute(flag).is_some()
}

pub(super) fn add_hooks(hooks: &mut Hooks) {
    Model::new(|_, _| TensorUse::Choice, select).attach(hooks, "arith.select");
    Model::reading(|out, op, _| out.new_buffer(out.result_type(op)?, &[], None).map(Some))
        .with_source(|_| TensorSource::Undefined)
        .attach(hooks, "ub.poison");
    Model::reading(alloc_tensor)
        .with_source(
            |op| if op.operands().any(|it| is_tensor(&it)) { TensorSource::New } else { TensorSource::Undefined },
        )
        .attach(hooks, "bufferization.alloc_tensor");
    // Other tensors may share the buffer, so only the deallocation passes can tell when to free it.
    Model::new(|_, _| TensorUse::Shape, |_, _, _| Ok(None)).attach(hooks, "bufferization.dealloc_tensor");
    Model::new(
        |op, _| if has(op, "read_only") { TensorUse::Share } else { TensorUse::GiveAway },
        |out, op, operands| out.coerce(operands[0], out.result_type(op)?).map(Some),
    )
    .attach(hooks, "bufferization.to_buffer");
    Model::reading(to_tensor)
        .with_source(|op| {
            if has(op, "restrict") && !has(op, "writable") { TensorSource::ReadOnly } else { TensorSource::New }
        })
        .attach(hooks, "bufferization.to_tensor");
    let model =
        Model::new(|_, operand| if operand == 0 { TensorUse::Read } else { TensorUse::Destination }, materialize);
    Model { is_elementwise: true, ..model }.attach(hooks, "bufferization.materialize_in_destination");
    for name in ["vector.transfer_read", "vector.gather"] {
        Model::staying(|_, _| TensorUse::Read).attach(hooks, name);
    }
    for name in ["vector.transfer_write", "vector.scatter"] {
        Model::staying(|_, _| TensorUse::Update).attach(hooks, name);
    }
}

impl<'c> Emitter<'_, 'c> {
    pub(crate) fn result_type(&self, op: OpId) -> Result<ferrule_ir::Type<'c>> {
        self.result(op).and_then(|result| self.ty(result))
    }

    /// One type that all these buffers, whose shapes are equal, can be cast to.
    pub(super) fn common_type(
        &self,
        buffers: &[ValueId],
        tensor: ferrule_ir::Type<'c>,
    ) -> Result<ferrule_ir::Type<'c>> {
        match &self.types(buffers)?[..] {
            [first, rest @ ..] if rest.iter().all(|it| it == first) => Ok(*first),
            types => buffer_type(tensor, Layout::Dynamic, types.first().and_then(|&it| space_of(it))),
        }
    }
}

fn select(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Result<Option<ValueId>> {
    if !out.ty(operands[0])?.is_signless_integer(1) {
        return Err(out
            .ir
            .op(op)?
            .error("selects element by element, so it needs convert-elementwise-to-linalg first"));
    }
    let ty = out.common_type(&operands[1..], out.result_type(op)?)?;
    let (first, second) = (out.coerce(operands[1], ty)?, out.coerce(operands[2], ty)?);
    out.value(arith::SelectOp::build(out.location, operands[0], first, second)).map(Some)
}

fn alloc_tensor(out: &mut Emitter<'_, '_>, id: OpId, _: &[ValueId]) -> Result<Option<ValueId>> {
    let op = out.ir.op(id)?;
    let (ty, space) = (op.result(0)?.ty(), op.attribute("memory_space"));
    let sizes: Few<_> = op.operands_named("dynamic_sizes")?.ids().collect();
    match op.operands_named("copy")?.next() {
        Some(source) => out.copy_as(source.id(), buffer_type(ty, Layout::Identity, space.or(space_of(source.ty())))?),
        None => out.new_buffer(ty, &sizes, space),
    }
    .map(Some)
}

/// Without `restrict` the buffer may change while the tensor is in use, so the tensor gets a copy.
fn to_tensor(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Result<Option<ValueId>> {
    let (buffer, tensor) = (operands[0], out.result_type(op)?);
    let (ty, is_restricted) = (out.ty(buffer)?, has(out.ir.op(op)?, "restrict"));
    let is_strided = ty.dyn_cast::<ferrule_ir::MemRefType>().is_none_or(|it| it.strides_and_offset().is_ok());
    let buffer = if is_restricted && is_strided { buffer } else { out.copy_as(buffer, out.dense_type(buffer)?)? };
    super::tensor_ops::cast_to(out, buffer, tensor).map(Some)
}

fn materialize(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Result<Option<ValueId>> {
    out.copy_buffer(operands[0], operands[1])?;
    Ok(out.ir.op(op)?.results().next().map(|_| operands[1]))
}

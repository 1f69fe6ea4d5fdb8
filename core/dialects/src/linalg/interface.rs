//! What the passes on structured ops ask of an op that has no `structured` key.

use ferrule_ir::{Attribute, Ir, Op, OpId, Position, Result, ValueId};

use super::nest::{Nest, own_body, stated_body};
use super::verify::checked_nest;
use crate::bufferization::{Bufferizable, TensorUse};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::splice;
use crate::shared::{Few, require};

ferrule_ir::interface! {
    /// A nest of loops around a scalar body. The operands are the inputs and then the outputs, and each
    /// output that is a tensor has a result.
    pub trait Structured: "linalg.structured" on Op {
        /// How many operands are inputs.
        fn input_count(&self, op: Op<'_, '_>) -> Result<usize>;

        /// For each operand, an affine map from the loops to its indices. A loop that no output uses is a reduction.
        fn indexing_maps<'c>(&self, op: Op<'_, 'c>) -> Result<Vec<Attribute<'c>>>;

        /// Builds the new element of each output from an element of each operand. An op that has its body as a region leaves it out.
        fn body(&self, _ir: &mut Ir<'_>, _op: OpId, _at: Position, _elements: Vec<ValueId>) -> Result<Option<Vec<ValueId>>> {
            Ok(None)
        }
    }
}

/// Answers for this dialect's own ops, and bufferizes every structured op.
pub(super) struct Own;

impl Structured for Own {
    fn input_count(&self, op: Op<'_, '_>) -> Result<usize> {
        Ok(Nest::of(op)?.inputs)
    }

    fn indexing_maps<'c>(&self, op: Op<'_, 'c>) -> Result<Vec<Attribute<'c>>> {
        Ok(Nest::of(op)?.maps.into_iter().map(Into::into).collect())
    }
}

impl Bufferizable for Own {
    fn operand_use(&self, op: Op<'_, '_>, operand: usize) -> Result<TensorUse> {
        let nest = if op.name().prefix() == Some("linalg") { Nest::of(op)? } else { checked_nest(op)? };
        let is_whole = nest.maps.get(operand).is_some_and(|it| it.is_permutation());
        Ok(match (operand < nest.inputs, is_read(op, operand)?) {
            (true, true) => TensorUse::Read,
            (true, false) => TensorUse::Shape,
            (false, false) if is_whole => TensorUse::Overwrite,
            (false, _) => TensorUse::Update,
        })
    }

    /// An op of another dialect need not have a form on buffers.
    fn bufferize(&self, ir: &mut Ir<'_>, id: OpId, _: Position) -> Result<Option<Vec<ValueId>>> {
        let op = ir.op(id)?;
        if op.name().prefix() == Some("linalg") {
            return Ok(None);
        }
        let nest = Nest::of(op)?;
        let outputs = op.operands().ids().skip(nest.inputs).collect();
        super::to_generic::spell_out(&mut Emitter::before(ir, id)?, id, &nest).map(|_| Some(outputs))
    }

    fn access_pattern<'c>(&self, op: Op<'_, 'c>, operand: usize) -> Result<Option<Attribute<'c>>> {
        Ok(Nest::of(op)?.maps.get(operand).filter(|it| it.is_permutation()).map(|&it| it.into()))
    }
}

/// Whether the body may use the elements of an operand.
pub(super) fn is_read(op: Op<'_, '_>, operand: usize) -> Result<bool> {
    match own_body(op) {
        Some(body) => Ok(!body.argument(operand)?.is_unused()),
        None => Ok(stated_body(op)?.is_none_or(|body| body.uses(operand))),
    }
}

/// Writes the body of `id` for these elements, emptying any region that it has, and gives the new elements.
/// Those that the body does not use may be any values.
pub(super) fn write_body(
    out: &mut Emitter<'_, '_>,
    id: OpId,
    elements: &[ValueId],
    outputs: &[ValueId],
) -> Result<Few<ValueId>> {
    let op = out.ir.op(id)?;
    let values = if let Some(body) = own_body(op).map(|it| it.id()) {
        splice(out.ir, body, elements, out.position)?
    } else if let Some(body) = stated_body(op)? {
        body.write(out.ir, out.position, out.location, elements)?
    } else {
        let model = op.implementation::<dyn Structured>();
        model
            .map(|it| it.body(out.ir, id, out.position, elements.to_vec()))
            .transpose()?
            .flatten()
            .unwrap_or_default()
            .into()
    };
    let (found, wanted) = (out.types(&values)?, out.types(outputs)?);
    let fits = found.into_iter().eq(wanted.into_iter().map(super::nest::element));
    require!(out.ir.op(id)?, fits, "has a body that does not give one element of each output's type");
    Ok(values)
}

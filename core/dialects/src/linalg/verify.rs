//! The rules of structured ops.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    AffineExpr, AffineMap, BaseMemRefType, DYNAMIC, IntegerAttr, MemRefType, NamedAttribute, Op, Result, ShapedType,
    TensorType, Value, Values,
};

use super::nest::{Nest, default_of, element, is_structured, loop_of, maps_in, own_body, shape};
use super::syntax::MEMO;
use crate::shared::regions::{entry, split};
use crate::shared::shapes::{Shown, are_compatible};
use crate::shared::{Few, integers, operand_type, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_structured", verify_structured)
        .verify("verify_yield", verify_yield)
        .verify("verify_index", verify_index)
        .verify("verify_fill", verify_fill)
        .verify("verify_matmul", verify_matmul)
        .verify("verify_contract", verify_contract)
        .verify("verify_map", verify_map)
        .verify("verify_reduce", verify_reduce)
        .verify("verify_transpose", verify_transpose)
        .verify("verify_broadcast", verify_broadcast)
        .verify("verify_softmax", verify_softmax)
        .verify_attribute("verify_attribute", verify_attribute);
    for count in 1..=3 {
        hooks.predicate(&format!("has_{count}"), move |element| match element {
            ferrule_ir::Element::Type(ty) => ty.dyn_cast().and_then(ShapedType::shape) == Some(&[count]),
            ferrule_ir::Element::Attribute(_) => false,
        });
    }
}

fn verify_attribute<'c>(op: Op<'_, 'c>, entry: NamedAttribute<'c>) -> Result<()> {
    require!(
        op,
        entry.name.as_str() == MEMO,
        "has the attribute '{}', which the linalg dialect does not know",
        entry.name
    );
    Ok(())
}

fn nest<'c>(op: Op<'_, 'c>) -> Result<Nest<'c>> {
    Nest::of(op).map_err(|error| op.error(error.message()))
}

fn verify_structured(op: Op<'_, '_>) -> Result<()> {
    let nest = checked_nest(op)?;
    if let Ok(inputs) = op.operand_range("inputs") {
        require!(op, inputs.len() == nest.inputs, "expects {} inputs, but has {}", nest.inputs, inputs.len());
    }
    require!(op, own_body(op).is_some(), "expects to have 1 region with 1 block");
    Ok(())
}

/// The nest of any structured op, once it is seen to fit the operands, the results and the body.
pub(crate) fn checked_nest<'c>(op: Op<'_, 'c>) -> Result<Nest<'c>> {
    let nest = nest(op)?;
    let (operands, loops) = (op.operands(), nest.reductions.len());
    let has = |is: fn(Value<'_, '_>) -> bool| operands.clone().any(is);
    let is_pure = has(|it| it.ty().isa::<TensorType>()) != has(|it| it.ty().isa::<BaseMemRefType>());
    require!(op, is_pure || operands.is_empty(), "expected to have pure tensor or buffer semantics");
    let (maps, count) = (nest.maps.len(), operands.len());
    require!(
        op,
        maps == count,
        "expected the number of indexing maps ({maps}) to equal the number of operands ({count})"
    );
    require!(op, nest.inputs <= count, "expects {} inputs, but has {count} operands", nest.inputs);
    let outputs = split(operands.clone(), nest.inputs).1;
    verify_destinations(op, outputs.clone())?;
    for (index, (map, ty)) in nest.maps.iter().zip(operands.clone().types()).enumerate() {
        let is_unranked = ty.dyn_cast::<ShapedType>().is_some_and(|it| it.shape().is_none());
        require!(op, !is_unranked, "operand #{index} must have a rank");
        require!(op, map.symbol_count() == 0, "unexpected symbols in indexing_map #{index}");
        require!(
            op,
            map.dimension_count() as usize == loops,
            "expected indexing_map #{index} to have {loops} dim(s) to match the number of loops"
        );
        let (rank, results) = (shape(ty).len(), map.results().len());
        require!(
            op,
            rank == results,
            "expected operand #{index} rank ({rank}) to match the result rank of indexing_map ({results})"
        );
    }
    verify_bounds(op, &nest)?;
    let Some(body) = own_body(op) else { return Ok(nest) };
    require!(op, body.arguments().len() == count, "expected as many region arguments as the number of operands");
    for (index, (found, ty)) in body.arguments().types().zip(operands.types()).enumerate() {
        let wanted = element(ty);
        require!(
            op,
            found == wanted,
            "expected type of bb argument #{index} ('{found}') to match element or self type of the corresponding operand ('{wanted}')"
        );
    }
    let end = body.terminator().filter(|end| end.successors().len() == 0 && body.next().is_none());
    let end = end.ok_or_else(|| op.error("expects its body to be one block that ends by giving the new elements"))?;
    verify_elements(end, outputs)?;
    Ok(nest)
}

/// Checks that there is one result for each output that is a tensor, and of its type.
fn verify_destinations<'c>(op: Op<'_, 'c>, outputs: Values<'_, 'c>) -> Result<()> {
    for ty in outputs.clone().types() {
        require!(
            op,
            ty.isa::<(TensorType, BaseMemRefType)>(),
            "expected each output to be a tensor or a memref, but got '{ty}'"
        );
    }
    let tensors: Few<_> = outputs.types().filter(|ty| ty.isa::<TensorType>()).collect();
    let counts = (op.results().len(), tensors.len());
    require!(
        op,
        counts.0 == counts.1,
        "expected the number of tensor results ({}) to be equal to the number of output tensors ({})",
        counts.0,
        counts.1
    );
    for (result, output) in op.results().types().zip(tensors) {
        require!(
            op,
            result == output,
            "expected type of output ('{output}') to match type of corresponding result ('{result}')"
        );
    }
    Ok(())
}

/// Checks that the first and the last round stay inside the operands, as far as the types tell.
fn verify_bounds<'c>(op: Op<'_, 'c>, nest: &Nest<'c>) -> Result<()> {
    let unbounded = || op.error("invalid indexing maps are non-invertible: a loop is no dimension of any operand");
    let shapes: Few<_> = op.operands().types().map(shape).collect();
    let extents: Few<_> =
        nest.extents().ok_or_else(unbounded)?.iter().map(|&(operand, axis)| shapes[operand][axis]).collect();
    if extents.contains(&DYNAMIC) {
        return Ok(());
    }
    let at = |index: AffineExpr<'c>, round: fn(i64) -> i64| {
        let point: Few<_> = extents.iter().map(|&it| AffineExpr::constant(op.context(), round(it))).collect();
        index.replace_inputs(&point, &[]).ok()?.as_constant()
    };
    for (operand, (map, shape)) in nest.maps.iter().zip(shapes).enumerate() {
        for (axis, (&index, &size)) in map.results().iter().zip(shape).enumerate().filter(|(_, it)| *it.1 > 0) {
            if let Some(extent) = loop_of(index).map(|it| extents[it]) {
                require!(
                    op,
                    extent == size,
                    "inferred operand #{operand} has shape's dimension #{axis} to be {extent}, but found {size}"
                );
            } else if let (Some(first), Some(last)) = (at(index, |_| 0), at(index, |extent| extent - 1)) {
                require!(op, first.min(last) >= 0, "unexpected result less than 0 at expression #{axis} in {map}");
                let needed = first.max(last).saturating_add(1);
                require!(
                    op,
                    needed <= size,
                    "inferred operand #{operand} has shape's dimension #{axis} to be greater than or equal to {needed}, but found {size}"
                );
            }
        }
    }
    Ok(())
}

fn verify_elements<'c>(end: Op<'_, 'c>, outputs: Values<'_, 'c>) -> Result<()> {
    let counts = (end.operands().len(), outputs.len());
    require!(
        end,
        counts.0 == counts.1,
        "expected number of yield values ({}) to match the number of outputs ({})",
        counts.0,
        counts.1
    );
    for (index, (found, wanted)) in end.operands().types().zip(outputs.types().map(element)).enumerate() {
        require!(
            end,
            found == wanted,
            "type of yield operand {index} ('{found}') doesn't match the element type of the output ('{wanted}')"
        );
    }
    Ok(())
}

/// The structured op that directly holds `op`, or `None` if only a dialect that is not loaded could tell.
fn holder<'i, 'c>(op: Op<'i, 'c>) -> Result<Option<Op<'i, 'c>>> {
    match op.parent_op() {
        Some(parent) if parent.definition().is_none() => Ok(None),
        Some(parent) if is_structured(parent) => Ok(Some(parent)),
        _ => Err(op.error("expected parent op to be a structured op")),
    }
}

fn verify_yield(op: Op<'_, '_>) -> Result<()> {
    holder(op).map(drop)
}

fn verify_index(op: Op<'_, '_>) -> Result<()> {
    let Some(loops) = holder(op)?.and_then(|it| Nest::of(it).ok()).map(|it| it.reductions.len()) else { return Ok(()) };
    let axis = op.inherent_as::<IntegerAttr>("dim")?.to_i64().unwrap_or(i64::MAX);
    require!(
        op,
        axis < loops as i64,
        "expected dim ({axis}) to be lower than the number of loops ({loops}) of the op around it"
    );
    Ok(())
}

fn verify_fill(op: Op<'_, '_>) -> Result<()> {
    require!(op, op.operands().len() == 2, "expected op with 1 input and 1 output");
    let (value, wanted) = (op.operand(0)?.ty(), element(op.operand(1)?.ty()));
    require!(op, !value.isa::<(TensorType, MemRefType)>(), "expected op with scalar input");
    require!(op, value == wanted, "expected fill value type ('{value}') to match output element type ('{wanted}')");
    Ok(())
}

/// The maps may reorder the usual indices, and those of an input may drop all but the innermost loop.
fn verify_matmul(op: Op<'_, '_>) -> Result<()> {
    let usual = op.definition().and_then(|it| default_of(it, "indexing_maps"));
    let (Some(given), Some(usual)) = (op.inherent("indexing_maps"), usual) else { return Ok(()) };
    if given == usual {
        return Ok(());
    }
    let given = maps_in(given)?;
    require!(op, given.len() == 3, "expected 3 indexing maps, but got {}", given.len());
    for (index, (map, usual)) in given.into_iter().zip(maps_in(usual)?).enumerate() {
        let is_among = map.is_projected_permutation() && map.results().iter().all(|it| usual.results().contains(it));
        require!(op, is_among, "has an unexpected dim expression in indexing map #{index}");
        let is_whole = match index {
            2 => map.results().len() == usual.results().len(),
            _ => map.results().iter().any(|&it| loop_of(it) == Some(usual.dimension_count() as usize - 1)),
        };
        require!(op, is_whole, "has an invalid broadcast in indexing map #{index}");
    }
    Ok(())
}

fn verify_contract(op: Op<'_, '_>) -> Result<()> {
    let maps = nest(op)?.maps;
    require!(op, maps.len() == 3, "expected 3 indexing maps, but got {}", maps.len());
    require!(
        op,
        maps.iter().all(|map| map.is_projected_permutation()),
        "provided affine_map is not a projected permutation"
    );
    let uses = |map: AffineMap<'_>, axis| map.results().iter().any(|it| it.uses_dimension(axis));
    let mut contracts = false;
    for axis in 0..maps[0].dimension_count() {
        let (a, b, c) = (uses(maps[0], axis), uses(maps[1], axis), uses(maps[2], axis));
        require!(
            op,
            (a && b) || c,
            "iteration space dim at index {axis} is neither a contracting dim nor of parallel iteration type"
        );
        contracts |= !c;
    }
    require!(op, contracts, "'indexing_maps' do not specify a contracting dimension");
    Ok(())
}

fn verify_map(op: Op<'_, '_>) -> Result<()> {
    let wanted = shape(op.operand_named("init")?.ty());
    require!(
        op,
        op.operands().types().all(|ty| shape(ty) == wanted),
        "expected shape of each input to match shape of output"
    );
    let (found, wanted) = (entry(op, 0)?.arguments().len(), op.operands().len());
    require!(
        op,
        found == wanted,
        "expects number of operands to match the arity of mapper, but got: {wanted} and {found}"
    );
    Ok(())
}

/// Checks that the operand at `smaller` is that at `larger` without the listed `dimensions`.
fn verify_dropped(op: Op<'_, '_>, larger: usize, smaller: usize) -> Result<()> {
    let (whole, rest) = (shape(op.operand(larger)?.ty()), shape(op.operand(smaller)?.ty()));
    let dropped = integers(op, "dimensions")?;
    for axis in dropped {
        require!(
            op,
            (0..whole.len() as i64).contains(axis),
            "dimension {axis} is out of range for rank {}",
            whole.len()
        );
    }
    let (rank, count) = (whole.len(), dropped.len());
    require!(op, rest.len() + count == rank, "rank {} and {count} dimensions do not add up to rank {rank}", rest.len());
    let kept = whole.iter().zip(0..).filter(|(_, axis)| !dropped.contains(axis)).map(|(size, _)| size);
    require!(op, kept.eq(rest), "the dimensions that operand #{larger} keeps do not match those of operand #{smaller}");
    Ok(())
}

fn verify_reduce(op: Op<'_, '_>) -> Result<()> {
    let count = op.operands().len() / 2;
    require!(op, count > 0, "expected at least one input");
    require!(
        op,
        integers(op, "dimensions")?.is_sorted_by(|a, b| a < b),
        "attribute 'dimensions' should be in increasing order"
    );
    for (group, name) in [(0, "inputs"), (1, "outputs")] {
        let shapes: Few<_> = op.operands_named(group)?.types().map(shape).collect();
        require!(op, shapes.iter().all(|it| *it == shapes[0]), "expects all {name} to have the same shapes");
    }
    verify_dropped(op, 0, count)
}

fn verify_broadcast(op: Op<'_, '_>) -> Result<()> {
    verify_dropped(op, 1, 0)
}

/// Whether `list` has distinct numbers from `0..bound`.
pub(super) fn are_distinct_below(list: &[i64], bound: usize) -> bool {
    let mut seen = Few::from_elem(false, bound);
    list.iter().all(|&it| seen.get_mut(it as usize).is_some_and(|seen| !std::mem::replace(seen, true)))
}

fn verify_transpose(op: Op<'_, '_>) -> Result<()> {
    let (input, output) = (shape(op.operand(0)?.ty()), shape(op.operand(1)?.ty()));
    let (order, rank) = (integers(op, "permutation")?, input.len());
    require!(op, are_distinct_below(order, order.len()), "permutation is not valid");
    require!(op, rank == output.len(), "input rank {rank} does not match init rank {}", output.len());
    require!(op, rank == order.len(), "size of permutation {} does not match the argument rank {rank}", order.len());
    for (axis, (&size, &from)) in output.iter().zip(order).enumerate() {
        let wanted = input[from as usize];
        require!(
            op,
            size == wanted,
            "dim(result, {axis}) = {} doesn't match dim(input, {from}) = {}",
            Shown(size),
            Shown(wanted)
        );
    }
    Ok(())
}

fn verify_softmax(op: Op<'_, '_>) -> Result<()> {
    let (input, output) = (operand_type::<ShapedType>(op, 0)?, operand_type::<ShapedType>(op, 1)?);
    require!(op, are_compatible(input, output), "incompatible output shape");
    let axis = op.inherent_as::<IntegerAttr>("dimension")?.to_i64().unwrap_or(-1);
    require!(op, (0..shape(input.into()).len() as i64).contains(&axis), "incorrect dimension specified");
    verify_destinations(op, split(op.operands(), 1).1)
}

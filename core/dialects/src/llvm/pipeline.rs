//! `lower-to-llvm`: every lowering, in an order that works for any mix of dialects.

use std::collections::HashSet;

use ferrule_ir::transforms::reconcile_casts;
use ferrule_ir::{Error, ErrorKind, FunctionType, Ir, Op, OpId, Result, TensorType, Type};

use super::lower::passes::convert_to_llvm;
use crate::ops::builtin::{ModuleOp, UnrealizedConversionCastOp};

/// A step, and the dialects of which one must be there for it to run.
type Step = (&'static [&'static str], fn(&mut Ir<'_>, OpId) -> Result<()>);

/// From tensors, structured ops and affine loops to buffers, their deallocation and `scf` loops.
const TO_LOOPS: &[Step] = &[
    #[cfg(feature = "affine")]
    (&["affine"], crate::affine::lower_affine),
    #[cfg(feature = "linalg")]
    (&["func", "linalg", "memref", "tensor"], crate::linalg::lower_tensors),
    #[cfg(feature = "complex")]
    (&["complex"], crate::complex::convert_complex_to_standard),
    #[cfg(feature = "vector")]
    (&["vector"], crate::vector::lower_to_rows),
];

/// From there to the `llvm` dialect.
const TO_LLVM: &[Step] = &[
    #[cfg(feature = "vector")]
    (&["vector"], crate::vector::to_llvm::prepare),
    (&["memref"], crate::scf::stack::hoist_allocas),
    #[cfg(feature = "memref")]
    (&["memref"], crate::memref::to_llvm::inline_scopes),
    (&["scf"], crate::scf::to_cf::make_branches),
];

/// Takes any mix of the shipped dialects to the `llvm` dialect. An op that cannot be lowered is an error.
///
/// It is [`lower_to_loops`] and then [`lower_loops_to_llvm`].
pub fn lower_to_llvm(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    lower_to_loops(ir, root)?;
    lower_loops_to_llvm(ir, root)
}

/// Turns tensors into buffers, which are freed after their last use, and structured ops into `scf` loops.
pub fn lower_to_loops(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    run(ir, root, TO_LOOPS)
}

/// Lowers what [`lower_to_loops`] leaves. An op that cannot be lowered is an error.
pub fn lower_loops_to_llvm(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    run(ir, root, TO_LLVM)?;
    convert_to_llvm(ir, root)?;
    reconcile_casts(ir, root)?;
    first_not_lowered(ir.op(root)?).map_or(Ok(()), |op| {
        let types: Vec<_> = op.operands().chain(op.results()).map(|value| format!("'{}'", value.ty())).collect();
        let on =
            if types.is_empty() { String::new() } else { format!(" on {}", types[..types.len().min(4)].join(", ")) };
        let message = format!("cannot lower '{}'{on} to the llvm dialect", op.name());
        Err(Error::at(ErrorKind::Transform, op.location(), message))
    })
}

fn run<'c>(ir: &mut Ir<'c>, root: OpId, steps: &[Step]) -> Result<()> {
    let (mut present, mut counted) = (HashSet::<&'c str>::new(), None);
    for (dialects, step) in steps {
        if counted.replace(ir.revision()) != Some(ir.revision()) {
            present = dialects_in(ir.op(root)?);
        }
        if dialects.iter().any(|dialect| present.contains(dialect)) {
            step(ir, root)?;
        }
    }
    Ok(())
}

/// The dialects of the ops in `root`, and `tensor` if a value or a function has such a type.
fn dialects_in<'c>(root: Op<'_, 'c>) -> HashSet<&'c str> {
    let (mut names, mut has_tensors) = (HashSet::new(), false);
    let is_tensor = |ty: &Type<'c>| ty.isa::<TensorType>();
    for op in root.descendants() {
        names.insert(op.name());
        let signature = op.definition().and_then(|it| it.function_type(op)?.dyn_cast::<FunctionType>());
        has_tensors = has_tensors
            || op.results().types().any(|ty| is_tensor(&ty))
            || signature.is_some_and(|it| it.inputs().iter().chain(it.results()).any(is_tensor));
    }
    names.into_iter().filter_map(|name| name.prefix()).chain(has_tensors.then_some("tensor")).collect()
}

/// The first op that is not of the `llvm` dialect. Casts are only the trace of another, so they come last.
pub(super) fn first_not_lowered<'i, 'c>(root: Op<'i, 'c>) -> Option<Op<'i, 'c>> {
    let mut left =
        root.descendants().filter(|op| op.name().prefix() != Some("llvm") && op.name().as_str() != ModuleOp::NAME);
    left.clone().find(|op| op.name().as_str() != UnrealizedConversionCastOp::NAME).or_else(|| left.next())
}

//! Lowers `vector` to the `llvm` dialect. A vector becomes nested arrays of rows, each an LLVM vector.

mod arithmetic;
mod memory;
mod moves;
mod print;

use ferrule_ir::pass::{Pass, PassDefinition, PassRegistry};
use ferrule_ir::{DenseElementsAttr, Identifier, IntegerAttr, Ir, OpId, Result, Type, ValueId};

use super::lower::{Lanes, each_op, lanes, simplify};
use super::shape::{count, extents, is_scalable, scalar, sizes, vector_of};
use crate::llvm::lower::{Builder, Options, Patterns, passes};
use crate::llvm::types::Shape;
use crate::ops::{arith, llvm, vector};

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    arithmetic::add_patterns(patterns);
    memory::add_patterns(patterns);
    moves::add_patterns(patterns);
    patterns.add(vector::PrintOp::NAME, &["punctuation", "stringLiteral"], print::print);
}

pub(super) fn add_pass(registry: &mut PassRegistry) {
    const NAME: &str = "convert-vector-to-llvm";
    let pass = PassDefinition::new(NAME, "Lower the vector dialect to the llvm dialect", |options| {
        let lanes = lanes(options, "vector-contract-lowering", &["outerproduct", "parallelarith", "llvmintr"], "dot")?;
        let reassociates = options.get("reassociate-fp-reductions")?;
        options.get::<bool>("force-32bit-vector-indices").and(options.get::<bool>("use-vector-alignment"))?;
        Ok(Pass::new(NAME, move |ir, root| {
            simplify(ir, root, lanes)?;
            if reassociates {
                each_op(ir, root, |ir, op, name| Ok(name == "reduction" && allow_any_order(ir, op)?))?;
            }
            passes::convert(ir, root, Options::default(), &["vector"])
        }))
    });
    registry.insert(
        pass.option(
            "vector-contract-lowering",
            "dot",
            "dot reduces a row for each element; outerproduct combines rows",
        )
        .option("reassociate-fp-reductions", "false", "Let LLVM add and multiply floats in any order")
        .option("force-32bit-vector-indices", "true", "No effect: masks compare whole indices")
        .option("use-vector-alignment", "false", "No effect: only the alignment of an element is assumed")
        .option("vector-transpose-lowering", "eltwise", "No effect: rows are always shuffled"),
    );
}

/// The step of `lower-to-llvm` that leaves only ops which have patterns.
pub(crate) fn prepare(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    simplify(ir, root, Lanes::Kept)
}

fn allow_any_order(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let flags = vector::ReductionOp::cast(ir.op(id)?)?.fastmath()? | arith::FastMathFlags::REASSOC;
    let (name, flags) =
        (Identifier::new(ir.context(), "fastmath")?, arith::FastMathFlagsAttr::new(ir.context(), flags)?);
    ir.set_attribute(id, name, flags).map(|()| true)
}

/// The type of the rows of a converted vector.
fn row_type(mut ty: Type<'_>) -> Type<'_> {
    while let Shape::Array { element, .. } = Shape::of(ty) {
        ty = element;
    }
    ty
}

/// A row like `row`, with other elements.
fn with_elements<'c>(row: Type<'c>, element: Type<'c>) -> Result<Type<'c>> {
    vector_of(&extents(row), element)
}

/// Picks lanes of two rows of one type.
fn shuffle(builder: &mut Builder<'_, '_>, left: ValueId, right: ValueId, lanes: &[i32]) -> Result<ValueId> {
    let ty = builder.ty(left)?;
    let mut shape = extents(ty);
    shape.iter_mut().for_each(|extent| extent.size = lanes.len() as i64);
    builder.make(llvm::ShuffleVectorOp::build(builder.location, vector_of(&shape, scalar(ty))?, left, right, lanes))
}

/// A row as long as `row`, with `value` in every lane.
fn splat<'c>(builder: &mut Builder<'_, 'c>, value: ValueId, row: Type<'c>) -> Result<ValueId> {
    let empty = builder.poison(with_elements(row, builder.ty(value)?)?)?;
    let first = builder.replace_lane(empty, 0, value)?;
    shuffle(builder, first, empty, &vec![0; count(sizes(row)) as usize])
}

/// A row as long as `row`, of the indices 0, 1, 2 and so on.
fn steps<'c>(builder: &mut Builder<'_, 'c>, row: Type<'c>) -> Result<ValueId> {
    let ty = with_elements(row, builder.index_type)?;
    if is_scalable(ty) {
        return builder.value("llvm.intr.stepvector", &[], ty, &[]);
    }
    let numbers = (0..count(sizes(ty))).map(|lane| IntegerAttr::new(scalar(ty), lane).map(Into::into));
    builder.constant(DenseElementsAttr::from_attributes(ty, &numbers.collect::<Result<Vec<_>>>()?)?, ty)
}

/// A converted vector of type `ty`, from the row that `row` gives for each position.
fn join_rows<'c>(
    builder: &mut Builder<'_, 'c>,
    ty: Type<'c>,
    mut row: impl FnMut(&mut Builder<'_, 'c>, &[i64]) -> Result<ValueId>,
) -> Result<ValueId> {
    let mut rows = Vec::new();
    for position in builder.row_positions(ty)? {
        let value = row(builder, &position)?;
        if position.is_empty() {
            return Ok(value);
        }
        rows.push((position, value));
    }
    builder.aggregate(ty, rows)
}

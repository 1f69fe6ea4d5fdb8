//! The types of reductions, scans and products.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    AffineMap, ArrayAttr, Attribute, FloatType, IntegerLikeType, IntegerType, Op, Result, Type, VectorType,
};

use super::shape::{Extent, axis, extents, number, scalar, vector_of, vector_or_scalar, verify_type};
use crate::ops::vector::{CombiningKind, CombiningKindAttr, IteratorType, IteratorTypeAttr};
use crate::shared::{Few, integers, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_reduction", verify_reduction)
        .verify("verify_multi_reduction", verify_multi_reduction)
        .verify("verify_scan", verify_scan)
        .verify("verify_outerproduct", verify_outerproduct)
        .verify("verify_contract", verify_contract);
}

/// How an op combines elements. It is an error if that means nothing for those of `ty`.
pub(super) fn combining_kind<'c>(op: Op<'_, 'c>, ty: Type<'c>) -> Result<CombiningKind> {
    let (kind, element) = (op.inherent_as::<CombiningKindAttr>("kind")?.value()?, scalar(ty));
    let (is_integer, is_float) = (element.isa::<IntegerLikeType>(), element.isa::<FloatType>());
    let is_supported = match kind {
        CombiningKind::Add | CombiningKind::Mul => is_integer || is_float,
        CombiningKind::Minnumf | CombiningKind::Maxnumf | CombiningKind::Minimumf | CombiningKind::Maximumf => is_float,
        _ => is_integer,
    };
    require!(
        op,
        is_supported,
        "cannot combine elements of type '{element}' by '{}'",
        format!("{kind:?}").to_lowercase()
    );
    Ok(kind)
}

fn verify_reduction(op: Op<'_, '_>) -> Result<()> {
    let source = op.operand(0)?.ty();
    verify_type(op, "the result", op.result(0)?.ty(), scalar(source))?;
    combining_kind(op, source).map(drop)
}

/// The dimensions that a `vector.multi_reduction` keeps.
pub(super) fn kept_axes(op: Op<'_, '_>) -> Result<Few<usize>> {
    let (rank, reduced) = (extents(op.operand(0)?.ty()).len(), integers(op, "reduction_dims")?);
    Ok((0..rank).filter(|&axis| !reduced.contains(&(axis as i64))).collect())
}

fn verify_multi_reduction(op: Op<'_, '_>) -> Result<()> {
    let source = op.operand(0)?.ty();
    let all = extents(source);
    let kept: Few<_> = kept_axes(op)?.into_iter().map(|axis| all[axis]).collect();
    verify_type(op, "the result", op.result(0)?.ty(), vector_or_scalar(&kept, scalar(source))?)
}

fn verify_scan(op: Op<'_, '_>) -> Result<()> {
    let (source, axis) = (op.operand(0)?.ty(), number(op, "reduction_dim")?);
    let mut rest = extents(source);
    let rank = rest.len() as i64;
    require!(op, (0..rank).contains(&axis), "reduction dimension {axis} has to be less than {rank}, and not negative");
    rest.remove(axis as usize);
    verify_type(op, "the initial value", op.operand(1)?.ty(), vector_of(&rest, scalar(source))?)?;
    combining_kind(op, source).map(drop)
}

/// The type of the outer product of a row with a row or a scalar.
pub(super) fn outer_type<'c>(lhs: Type<'c>, rhs: Type<'c>) -> Result<Type<'c>> {
    vector_of(&extents(lhs).into_iter().chain(extents(rhs)).collect::<Few<_>>(), scalar(lhs))
}

fn verify_outerproduct(op: Op<'_, '_>) -> Result<()> {
    let (lhs, rhs, result) = (op.operand(0)?.ty(), op.operand(1)?.ty(), op.result(0)?.ty());
    if rhs.isa::<VectorType>() {
        let ([left], [right]) = (&extents(lhs)[..], &extents(rhs)[..]) else {
            return Err(op.error("expected 1-d vector for operand #2"));
        };
        require!(
            op,
            right.is_scalable || !left.is_scalable,
            "expected either both or only #2 operand dim to be scalable"
        );
    } else {
        verify_type(op, "a scalar factor", rhs, scalar(lhs))?;
    }
    verify_type(op, "the result", result, outer_type(lhs, rhs)?)?;
    op.operands().types().skip(2).try_for_each(|acc| verify_type(op, "the accumulator", acc, result))?;
    combining_kind(op, result).map(drop)
}

/// The loops that a `vector.contract` stands for.
pub(super) struct Contraction {
    /// How often each loop runs.
    pub loops: Few<Extent>,
    /// For `lhs`, `rhs` and `acc`, the loop of each dimension.
    pub axes: [Few<usize>; 3],
}

impl Contraction {
    pub fn of(op: Op<'_, '_>) -> Result<Self> {
        let count = op.inherent_as::<ArrayAttr>("iterator_types")?.items().len();
        let maps = op.inherent_as::<ArrayAttr>("indexing_maps")?.items();
        require!(op, maps.len() == 3, "expected an indexing map for each vector operand");
        let (mut loops, mut axes) = (Few::from_elem(None, count), <[Few<usize>; 3]>::default());
        for (index, (map, axes)) in maps.iter().zip(&mut axes).enumerate() {
            let map = map.dyn_cast::<AffineMap>().filter(|it| it.symbol_count() == 0 && it.is_projected_permutation());
            let Some(map) = map.filter(|map| map.dimension_count() as usize == count) else {
                return Err(op.error(format_args!("expected indexing map {index} to pick from {count} dimensions")));
            };
            let extents = extents(op.operand(index)?.ty());
            axes.extend(map.results().iter().copied().filter_map(axis));
            require!(
                op,
                axes.len() == extents.len(),
                "expected indexing map {index} to have {} results",
                extents.len()
            );
            for (&axis, extent) in axes.iter().zip(extents) {
                let known = if index < 2 { Some(*loops[axis].get_or_insert(extent)) } else { loops[axis] };
                let agrees = known.is_none_or(|known: Extent| known.size == extent.size);
                require!(op, agrees, "has operands that disagree on the size of dimension {axis}");
            }
        }
        let loops = loops.into_iter().collect::<Option<_>>();
        let loops = loops.ok_or_else(|| op.error("expected all dimensions to be either a LHS or a RHS dimension"))?;
        Ok(Self { loops, axes })
    }
}

/// Whether an item of `iterator_types` says `reduction`.
pub(super) fn is_reduction(iterator: Attribute<'_>) -> bool {
    iterator.dyn_cast::<IteratorTypeAttr>().is_some_and(|it| it.value().ok() == Some(IteratorType::Reduction))
}

fn verify_contract(op: Op<'_, '_>) -> Result<()> {
    let (lhs, rhs, acc) = (op.operand(0)?.ty(), op.operand(1)?.ty(), op.operand(2)?.ty());
    verify_type(op, "the elements of rhs", scalar(rhs), scalar(lhs))?;
    verify_type(op, "the result", op.result(0)?.ty(), acc)?;
    require!(op, scalar(lhs).dyn_cast().is_none_or(IntegerType::is_signless), "only supports signless integer types");
    let Contraction { axes: [left, right, kept], .. } = Contraction::of(op)?;
    let iterators = op.inherent_as::<ArrayAttr>("iterator_types")?.items();
    let contracted = left.iter().filter(|&&axis| is_reduction(iterators[axis]) && right.contains(&axis)).count();
    require!(op, contracted > 0, "expected at least one contracting dimension pair");
    let is_scalar = contracted == iterators.len();
    require!(
        op,
        is_scalar != acc.isa::<VectorType>() && is_scalar == kept.is_empty(),
        "invalid accumulator/result vector shape"
    );
    combining_kind(op, acc).map(drop)
}

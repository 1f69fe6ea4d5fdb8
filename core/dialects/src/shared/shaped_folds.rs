//! Folds and patterns that tensors and memrefs share.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::{
    ArrayAttr, Attribute, DYNAMIC, DenseArrayAttr, IntegerAttr, Ir, MemRefType, Op, OpId, RankedTensorType, Result,
    ShapedType, Type, Value, ValueId,
};

use super::constants::Constants;
use super::rewriting::{compute, defined_by, matched, remake, replace, replace_with};
use super::shapes::{are_compatible, dynamic_count};
use super::{Few, SEGMENTS, constant_index, integers};

pub(crate) fn add_hooks(hooks: &mut Hooks) {
    hooks.fold("fold_dim", fold_dim).fold("fold_rank", fold_rank).fold("fold_cast", fold_cast);
    hooks.canonicalize("merge_casts", merge_casts).canonicalize("make_sizes_static", make_sizes_static);
    hooks.canonicalize("merge_collapses", merge_collapses);
}

/// The dimensions of a value that has a rank.
pub(crate) fn shape_of<'c>(value: Value<'_, 'c>) -> Option<&'c [i64]> {
    value.ty().dyn_cast::<ShapedType>()?.shape()
}

/// A tensor or memref type like `ty`, with another shape.
pub(crate) fn with_shape<'c>(ty: Type<'c>, shape: &[i64]) -> Option<Type<'c>> {
    match ty.dyn_cast::<MemRefType>() {
        Some(it) => MemRefType::new(shape, it.element_type(), it.layout(), it.memory_space()).ok().map(Into::into),
        None => {
            let it = ty.dyn_cast::<RankedTensorType>()?;
            RankedTensorType::new(shape, it.element_type(), it.encoding()).ok().map(Into::into)
        }
    }
}

fn cast_name(ty: Type<'_>) -> &'static str {
    if ty.isa::<ferrule_ir::TensorType>() { "tensor.cast" } else { "memref.cast" }
}

/// `value` as a `ty`, through a cast before `at` if that is another type.
pub(crate) fn cast<'c>(ir: &mut Ir<'c>, at: OpId, value: ValueId, ty: Type<'c>) -> Result<ValueId> {
    if ir.value(value)?.ty() == ty { Ok(value) } else { compute(ir, at, cast_name(ty), &[value], ty) }
}

/// Replaces an op with the result of another, which may have a more precise type.
pub(crate) fn replace_with_refined(ir: &mut Ir<'_>, op: OpId, refined: OpId) -> Result<bool> {
    let (value, ty) = (ir.op(refined)?.result(0)?.id(), ir.op(op)?.result(0)?.ty());
    let value = cast(ir, op, value, ty)?;
    replace(ir, op, &[value])
}

/// Whether all that the type `vague` says of a value, `precise` says too.
fn implies<'c>(precise: Type<'c>, vague: Type<'c>) -> bool {
    let covers = |a: &[i64], b: &[i64]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b || *b == DYNAMIC);
    let shapes = precise.dyn_cast().and_then(ShapedType::shape).zip(vague.dyn_cast().map(ShapedType::shape));
    let layouts_agree = || match (precise.dyn_cast::<MemRefType>(), vague.dyn_cast::<MemRefType>()) {
        (Some(a), Some(b)) if a.layout() != b.layout() => match (a.strides_and_offset(), b.strides_and_offset()) {
            (Ok(a), Ok(b)) => covers(&a.0, &b.0) && covers(&[a.1], &[b.1]),
            _ => false,
        },
        _ => true,
    };
    let encoding = |ty: Type<'c>| ty.dyn_cast().and_then(RankedTensorType::encoding);
    shapes.is_some_and(|(a, b)| b.is_none_or(|b| covers(a, b)))
        && encoding(precise) == encoding(vague)
        && layouts_agree()
}

/// What `value` was before a cast that only forgot things about it.
pub(crate) fn before_cast<'i, 'c>(value: Value<'i, 'c>) -> Option<Value<'i, 'c>> {
    let source = defined_by(value, cast_name(value.ty()))?.operands().next()?;
    (source != value && implies(source.ty(), value.ty())).then_some(source)
}

/// Folds an op that takes a more precise type just as well, by skipping such casts of its operands.
pub(crate) fn skip_casts<'c>(op: Op<'_, 'c>, fixed: usize) -> Folded<'c> {
    let better = |(index, value): (usize, Value<'_, 'c>)| {
        Some(value).filter(|it| index >= fixed && it.ty().isa::<ShapedType>()).and_then(before_cast).map(Value::id)
    };
    if op.operands().enumerate().all(|operand| better(operand).is_none()) {
        return Folded::Nothing;
    }
    Folded::Operands(op.operands().enumerate().map(|operand| better(operand).unwrap_or(operand.1.id())).collect())
}

fn index<'c>(op: Op<'_, 'c>, value: i64) -> Folded<'c> {
    Attribute::from(IntegerAttr::index(op.context(), value)).into()
}

fn fold_rank<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    Ok(shape_of(op.operand(0)?).map_or_else(|| skip_casts(op, 0), |shape| index(op, shape.len() as i64)))
}

fn fold_dim<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, axis) = (op.operand(0)?, op.operand(1)?);
    if before_cast(source).and_then(shape_of).is_some_and(<[_]>::is_empty) {
        return Ok(Folded::Nothing);
    }
    let definer = source.defining_op();
    let name = definer.and_then(Op::definition).map_or("", |it| it.name().as_str());
    if let (Some(definer), "tensor.insert" | "tensor.insert_slice") = (definer, name) {
        return Ok(Folded::Operands(vec![definer.operand_named("dest")?.id(), axis.id()]));
    }
    let known = constant_index(axis).and_then(|axis| usize::try_from(axis).ok()).zip(shape_of(source));
    let Some((axis, shape)) = known.filter(|(axis, shape)| *axis < shape.len()) else { return Ok(skip_casts(op, 0)) };
    if shape[axis] != DYNAMIC {
        return Ok(index(op, shape[axis]));
    }
    let (definer, position) = (matched!(definer), dynamic_count(&shape[..axis]));
    let (group, numbers) = match name {
        "memref.alloc" | "memref.alloca" | "tensor.empty" | "tensor.splat" => ("dynamicSizes", None),
        "tensor.generate" => ("dynamicExtents", None),
        "memref.view" => ("sizes", None),
        "memref.subview" | "tensor.extract_slice" => ("sizes", Some("static_sizes")),
        "memref.expand_shape" | "tensor.expand_shape" => ("output_shape", Some("static_output_shape")),
        _ => return Ok(skip_casts(op, 0)),
    };
    // The dynamic sizes are those of the type, unless the op knows more than the type says.
    if let Some(numbers) = numbers
        && dynamic_count(integers(definer, numbers)?) != dynamic_count(shape)
    {
        return Ok(Folded::Nothing);
    }
    Ok(definer.operands_named(group)?.get(position).map(Value::id).into())
}

fn fold_cast<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let ty = op.result(0)?.ty();
    Ok(before_cast(op.operand(0)?).filter(|source| source.ty() == ty).map(Value::id).into())
}

/// Of two casts, the first is not needed if it checks nothing that the second does not.
fn merge_casts(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (middle, to) = (op.operand(0)?, op.result(0)?.ty());
    let source = matched!(defined_by(middle, op.name().as_str()).filter(|&inner| inner != op)).operand(0)?;
    let from = source.ty();
    let is_valid = match from.dyn_cast::<RankedTensorType>().zip(to.dyn_cast::<RankedTensorType>()) {
        Some((a, b)) => are_compatible(**a, **b) && a.encoding() == b.encoding(),
        None => implies(from, to) || implies(to, from),
    };
    if !is_valid || !implies(from, middle.ty()) && !implies(to, middle.ty()) {
        return Ok(false);
    }
    ir.set_operand(id, 0, source.id()).map(|()| true)
}

/// `numbers`, with each dynamic one whose operand is a constant of at least `least` filled in, and
/// the operands that are left.
pub(crate) fn fill_in<'i, 'c: 'i>(
    numbers: &[i64],
    mut operands: impl Iterator<Item = Value<'i, 'c>>,
    least: i64,
) -> (Few<i64>, Few<ValueId>) {
    let mut left = Few::new();
    let fill = |&number: &i64| {
        let Some(operand) = (number == DYNAMIC).then(|| operands.next()).flatten() else { return number };
        constant_index(operand).filter(|&known| known >= least).unwrap_or_else(|| {
            left.push(operand.id());
            DYNAMIC
        })
    };
    (numbers.iter().map(fill).collect(), left)
}

/// A size of a new tensor or buffer that is a constant goes into its type.
fn make_sizes_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let group = match op.name().as_str() {
        "tensor.generate" => "dynamicExtents",
        "memref.view" => "sizes",
        _ => "dynamicSizes",
    };
    let (range, result) = (op.operand_range(group)?, op.result(0)?);
    let (shape, sizes) = fill_in(matched!(shape_of(result)), op.operands().slice(range.clone()), 0);
    let count = shape.iter().filter(|&&size| size != DYNAMIC).try_fold(1i64, |count, &size| count.checked_mul(size));
    if sizes.len() == range.len() || count.is_none() {
        return Ok(false);
    }
    let (ty, after) = (matched!(with_shape(result.ty(), &shape)), op.operands().len() - range.end);
    let operands = op.operands().ids();
    let operands: Few<_> =
        operands.clone().take(range.start).chain(sizes.iter().copied()).chain(operands.skip(range.end)).collect();
    let has_segments = op.attribute(SEGMENTS).is_some();
    let refined = remake(ir, id, &operands, &[ty])?;
    if has_segments {
        set_segments(ir, refined, &[sizes.len(), after])?;
    }
    replace_with_refined(ir, id, refined)
}

fn set_array<'c>(ir: &mut Ir<'c>, op: OpId, name: &str, array: DenseArrayAttr<'c>) -> Result<()> {
    ir.set_attribute(op, ferrule_ir::Identifier::new(ir.context(), name)?, array)
}

/// Sets how many operands each group of an op has.
pub(crate) fn set_segments(ir: &mut Ir<'_>, op: OpId, sizes: &[usize]) -> Result<()> {
    let sizes: Few<_> = sizes.iter().map(|&size| size as i32).collect();
    set_array(ir, op, SEGMENTS, DenseArrayAttr::i32(ir.context(), &sizes))
}

/// The offsets, sizes and strides of a slice, with their constant operands filled in.
pub(crate) struct StaticSlice {
    pub lists: [Few<i64>; 3],
    operands: [Few<ValueId>; 3],
}

const SLICE_PARTS: [(&str, &str, i64); 3] =
    [("offsets", "static_offsets", 0), ("sizes", "static_sizes", 0), ("strides", "static_strides", DYNAMIC + 1)];

impl StaticSlice {
    /// There is none if nothing is gained, or if the slice would be seen to leave `whole`.
    pub fn of(op: Op<'_, '_>, whole: &[i64]) -> Result<Option<Self>> {
        let (mut this, mut gained) = (Self { lists: Default::default(), operands: Default::default() }, false);
        for (part, (group, numbers, least)) in SLICE_PARTS.into_iter().enumerate() {
            let operands = op.operands_named(group)?;
            (this.lists[part], this.operands[part]) = fill_in(integers(op, numbers)?, operands.clone(), least);
            gained |= this.operands[part].len() < operands.len();
        }
        let [offsets, sizes, strides] = &this.lists;
        let fits = |(((&extent, &offset), &size), &stride): (((&i64, &i64), &i64), &i64)| {
            let reach =
                if size == DYNAMIC || stride == DYNAMIC { 0 } else { i128::from(size - 1) * i128::from(stride) };
            stride != 0
                && (extent == DYNAMIC
                    || offset == DYNAMIC
                    || (i128::from(offset) + reach.max(0) < extent.into() && i128::from(offset) + reach >= 0))
        };
        let is_inside = whole.iter().zip(offsets).zip(sizes).zip(strides).all(fits);
        Ok((gained && is_inside).then_some(this))
    }

    /// Makes an op like `op` for this slice. `leading` are its operands before the offsets.
    pub fn remake<'c>(&self, ir: &mut Ir<'c>, op: OpId, leading: &[ValueId], types: &[Type<'c>]) -> Result<OpId> {
        let operands: Few<_> = leading.iter().chain(self.operands.iter().flatten()).copied().collect();
        let new = remake(ir, op, &operands, types)?;
        for ((_, name, _), numbers) in SLICE_PARTS.into_iter().zip(&self.lists) {
            set_array(ir, new, name, DenseArrayAttr::i64(ir.context(), numbers))?;
        }
        let sizes: Few<_> = leading.iter().map(|_| 1).chain(self.operands.iter().map(Few::len)).collect();
        set_segments(ir, new, &sizes).map(|()| new)
    }
}

/// For each size of a slice, whether `shape` has it. Those that it lacks are 1.
pub(crate) fn kept_axes(sizes: &[i64], shape: &[i64]) -> Few<bool> {
    let mut kept = shape.iter().peekable();
    sizes.iter().map(|size| kept.next_if_eq(&size).is_some()).collect()
}

/// Whether a slice is all of something with the shape `whole`.
pub(crate) fn is_whole(op: Op<'_, '_>, whole: &[i64]) -> Result<bool> {
    let is_all = |name, wanted| integers(op, name).map(|numbers| numbers.iter().all(|&number| number == wanted));
    let has_all = dynamic_count(whole) == 0 && integers(op, "static_sizes")? == whole;
    Ok(has_all && is_all("static_offsets", 0)? && is_all("static_strides", 1)?)
}

fn reassociation<'c>(op: Op<'_, 'c>) -> Option<Few<&'c [Attribute<'c>]>> {
    let groups = op.inherent("reassociation")?.dyn_cast::<ArrayAttr>()?.items();
    groups.iter().map(|group| group.dyn_cast().map(ArrayAttr::items)).collect()
}

/// The value that an `expand_shape` or a `collapse_shape` gives back unchanged.
pub(crate) fn regrouped_source(op: Op<'_, '_>) -> Option<ValueId> {
    let (source, result) = (op.operands().next()?, op.results().next()?);
    if source.ty() == result.ty() {
        return Some(source.id());
    }
    let inner = source.defining_op().filter(|inner| inner.name().prefix() == op.name().prefix())?;
    let inner_groups = reassociation(inner)?;
    let original = inner.operands().next().filter(|original| original.ty() == result.ty())?;
    let (groups, shape) = (reassociation(op)?, shape_of(result)?);
    let is_static = dynamic_count(shape) == 0 && result.ty().isa::<RankedTensorType>();
    let is_reverse = inner.name() != op.name() && inner_groups == groups;
    // Two unknown sizes that were merged may be split in another way.
    let mut rest = shape;
    let mut is_clear =
        |group: &&[Attribute<'_>]| rest.split_off(..group.len()).is_some_and(|sizes| dynamic_count(sizes) <= 1);
    let collapses = shape.len() == groups.len();
    (is_static || is_reverse && (collapses || groups.iter().all(&mut is_clear))).then(|| original.id())
}

fn merge_collapses(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let inner = matched!(defined_by(op.operand(0)?, op.name().as_str()).filter(|&inner| inner != op));
    let (source, (outer, first)) = (inner.operand(0)?, matched!(reassociation(op).zip(reassociation(inner))));
    if source.ty().dyn_cast().and_then(MemRefType::layout).is_some() {
        return Ok(false);
    }
    let mut first = first.into_iter();
    let mut merge = |group: &&[Attribute<'_>]| {
        let axes: Few<_> = first.by_ref().take(group.len()).flatten().copied().collect();
        ArrayAttr::new(op.context(), &axes).map(Attribute::from)
    };
    let groups = ArrayAttr::new(op.context(), &outer.iter().map(&mut merge).collect::<Result<Few<_>>>()?)?;
    replace_with(ir, id, op.name().as_str(), &[source.id()], &[("reassociation", groups.into())])
}

//! Computing with constants: scalars, and dense elements one by one.

use ferrule_ir::dialect::Folded;
use ferrule_ir::number::{ApFloat, ApInt, FloatFormat};
use ferrule_ir::{
    Attribute, DenseElementsAttr, FloatAttr, FloatType, IntegerAttr, IntegerLikeType, Op, Result, ShapedType, Type,
};
use smallvec::SmallVec;

/// For each operand of an op, its value if it is a constant.
pub(crate) type Constants<'a, 'c> = &'a [Option<Attribute<'c>>];

/// A fold hook.
pub(crate) type Fold = for<'c> fn(Op<'_, 'c>, Constants<'_, 'c>) -> Result<Folded<'c>>;

/// The most bytes by which a folded constant may outgrow the largest that it is made from.
const MOST_GROWTH: usize = 1 << 24;

/// The width of a number of this type, or of its elements.
pub(crate) fn width_of(ty: Type<'_>) -> Option<u32> {
    let element = ty.element_or_self();
    element.dyn_cast().map(IntegerLikeType::width).or_else(|| element.dyn_cast().map(FloatType::width))
}

/// The format of a float of this type, or of its elements.
pub(crate) fn format_of(ty: Type<'_>) -> Option<FloatFormat> {
    ty.element_or_self().dyn_cast().map(FloatType::format)
}

/// Whether it is the value of `ub.poison`.
pub(crate) fn is_poison(constant: Option<Attribute<'_>>) -> bool {
    constant.and_then(Attribute::definition).is_some_and(|it| it.name() == "poison" && it.dialect().name() == "ub")
}

fn scalar(constant: Attribute<'_>) -> Attribute<'_> {
    constant.dyn_cast().and_then(DenseElementsAttr::splat_value).unwrap_or(constant)
}

/// The integer that a constant is, or is a splat of.
pub(crate) fn integer(constant: Option<Attribute<'_>>) -> Option<ApInt> {
    scalar(constant?).dyn_cast().map(IntegerAttr::value)
}

/// The float that a constant is, or is a splat of.
pub(crate) fn float(constant: Option<Attribute<'_>>) -> Option<ApFloat> {
    scalar(constant?).dyn_cast().map(FloatAttr::value)
}

/// The constant of type `ty` whose every number has these bits.
pub(crate) fn uniform<'c>(ty: Type<'c>, bits: ApInt) -> Option<Attribute<'c>> {
    if width_of(ty)? != bits.width() {
        None
    } else if ty.isa::<ShapedType>() {
        dense(ty, [Some(bits)].into_iter())
    } else if let Some(format) = format_of(ty) {
        FloatAttr::new(ty, &ApFloat::from_bits(format, bits)).ok().map(Into::into)
    } else {
        IntegerAttr::from_bits(ty, &bits).ok().map(Into::into)
    }
}

/// The integer constant `value` of type `ty`, wrapped to its width.
pub(crate) fn small(ty: Type<'_>, value: i64) -> Option<Attribute<'_>> {
    uniform(ty, ApInt::from_i64(width_of(ty)?, value))
}

fn dense<'c>(ty: Type<'c>, numbers: impl Iterator<Item = Option<ApInt>>) -> Option<Attribute<'c>> {
    let width = width_of(ty)?;
    let (size, mut bytes) = (ferrule_ir::element_size(ty.element_or_self()).ok()?, Vec::new());
    for number in numbers {
        let start = bytes.len();
        bytes.resize(start + size, 0);
        number.filter(|it| it.width() == width)?.write_le_bytes(&mut bytes[start..]);
    }
    DenseElementsAttr::from_bytes(ty, &bytes).ok().map(Into::into)
}

/// Applies `compute` to the bits of `inputs`, element by element, to give a constant of type `ty`.
/// There is none if it fails for any element. Poison in gives poison out.
pub(crate) fn map_bits<'c>(
    inputs: Constants<'_, 'c>,
    ty: Type<'c>,
    compute: &dyn Fn(&[ApInt]) -> Option<ApInt>,
) -> Option<Attribute<'c>> {
    if let Some(&poison) = inputs.iter().find(|&&input| is_poison(input)) {
        return poison;
    }
    let inputs: SmallVec<[Attribute<'c>; 3]> = inputs.iter().copied().collect::<Option<_>>()?;
    let Some(shaped) = ty.dyn_cast::<ShapedType>() else {
        let bits = |&it: &Attribute<'c>| integer(Some(it)).or_else(|| Some(float(Some(it))?.bits().clone()));
        return uniform(ty, compute(&inputs.iter().map(bits).collect::<Option<SmallVec<[_; 3]>>>()?)?);
    };
    let is_alike = |it: &DenseElementsAttr<'c>| it.ty().shape() == shaped.shape() && width_of(it.ty().into()).is_some();
    let inputs: Vec<_> = inputs.iter().map(|it| it.dyn_cast().filter(is_alike)).collect::<Option<_>>()?;
    let count = if inputs.iter().all(|it| it.is_splat()) { 1 } else { shaped.element_count()? as usize };
    let largest = inputs.iter().map(|it| it.shared_bytes().len()).max()?;
    if count.saturating_mul(width_of(ty)?.div_ceil(8) as usize) > 8 * largest + MOST_GROWTH {
        return None;
    }
    let mut streams: Vec<_> = inputs.iter().map(|it| it.stored_bits().cycle()).collect();
    let mut next = || compute(&streams.iter_mut().map(Iterator::next).collect::<Option<SmallVec<[_; 3]>>>()?);
    dense(ty, (0..count).map(|_| next()))
}

/// Whether all operands of `op` have one type, which an op that was never verified may not.
fn is_uniform(op: Op<'_, '_>, constants: Constants<'_, '_>) -> bool {
    let ty = op.operands().types().next();
    op.operands().types().all(|it| Some(it) == ty)
        && constants.iter().flatten().all(|&it| it.value_type() == ty || is_poison(Some(it)))
}

/// Folds the result at `index` of an op whose `N` operands have one type.
pub(crate) fn map_result<'c, const N: usize>(
    op: Op<'_, 'c>,
    constants: Constants<'_, 'c>,
    index: usize,
    compute: impl Fn(&[ApInt; N]) -> Option<ApInt>,
) -> Option<Attribute<'c>> {
    if constants.iter().all(Option::is_none) || !is_uniform(op, constants) {
        return None;
    }
    map_bits(constants, op.results().get(index)?.ty(), &|bits| compute(bits.try_into().ok()?))
}

/// Folds an op whose `N` operands have one integer type.
pub(crate) fn map_integers<'c, const N: usize>(
    op: Op<'_, 'c>,
    constants: Constants<'_, 'c>,
    compute: impl Fn(&[ApInt; N]) -> Option<ApInt>,
) -> Option<Attribute<'c>> {
    map_result(op, constants, 0, compute)
}

/// Folds an op whose `N` operands have one float type to the bits that `compute` gives, unless
/// the op's flags rule out an operand.
pub(crate) fn map_floats_to_bits<'c, const N: usize>(
    op: Op<'_, 'c>,
    constants: Constants<'_, 'c>,
    compute: impl Fn(&[ApFloat; N]) -> Option<ApInt>,
) -> Option<Attribute<'c>> {
    let format = format_of(op.operands().next()?.ty())?;
    map_integers(op, constants, |bits: &[ApInt; N]| {
        let floats = bits.clone().map(|bits| ApFloat::from_bits(format, bits));
        floats.iter().all(|it| is_allowed(op, it)).then(|| compute(&floats))?
    })
}

/// The same for a result that is a float.
pub(crate) fn map_floats<'c, const N: usize>(
    op: Op<'_, 'c>,
    constants: Constants<'_, 'c>,
    compute: impl Fn(&[ApFloat; N]) -> Option<ApFloat>,
) -> Option<Attribute<'c>> {
    map_floats_to_bits(op, constants, |floats| Some(compute(floats).filter(|it| is_allowed(op, it))?.bits().clone()))
}

fn is_allowed(op: Op<'_, '_>, value: &ApFloat) -> bool {
    value.is_finite() || !has_flag(op, "fastmath", if value.is_nan() { "nnan" } else { "ninf" })
}

/// Whether the `arith` flags in an attribute of `op` include `flag`.
pub(crate) fn has_flag(op: Op<'_, '_>, attribute: &str, flag: &str) -> bool {
    let test = || {
        let flags = op.inherent(attribute)?;
        let name = if attribute == "fastmath" { "FastMathFlags" } else { "IntegerOverflowFlags" };
        let enumeration = flags.definition()?.dialect().enumeration(name)?;
        Some(enumeration.value(*flags.parameters().first()?)? & enumeration.case(flag)? != 0)
    };
    test().unwrap_or(false)
}

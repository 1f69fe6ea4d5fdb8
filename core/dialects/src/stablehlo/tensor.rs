//! Tensor types as the rules see them: sizes that may be dynamic or bounded, and when two types agree.

use std::fmt;

use ferrule_ir::{ComplexType, DYNAMIC, FloatType, IntegerType, RankedTensorType, Result, TensorType, TupleType, Type};

use super::site::{ensure, failure};
use crate::ops::stablehlo::TypeExtensions;
use crate::shared::Few;
use crate::shared::quantized::Quantized;

/// One dimension. Only a dynamic size has a bound, which is itself dynamic if there is none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dim {
    pub size: i64,
    pub bound: i64,
}

pub(crate) type Dims = Few<Dim>;

impl Dim {
    pub const UNKNOWN: Self = Self::of(DYNAMIC);

    pub const fn of(size: i64) -> Self {
        Self { size, bound: DYNAMIC }
    }

    pub fn known(self) -> Option<i64> {
        (self.size != DYNAMIC).then_some(self.size)
    }

    /// The most that it can be.
    pub fn limit(self) -> Option<i64> {
        self.known().or((self.bound != DYNAMIC).then_some(self.bound))
    }

    pub fn at_most(limit: Option<i64>) -> Self {
        Self { size: DYNAMIC, bound: limit.unwrap_or(DYNAMIC) }
    }

    /// Applies a function that never decreases to the size, or else to the bound.
    pub fn map(self, apply: impl FnOnce(i128) -> i128) -> Result<Self> {
        let Some(limit) = self.limit() else { return Ok(self) };
        let wide = apply(limit.into());
        let new = i64::try_from(wide).ok().filter(|&new| new >= 0);
        let new = new.ok_or_else(|| failure(format_args!("would make a dimension of size {wide}")))?;
        Ok(if self.size == DYNAMIC { Self::at_most(Some(new)) } else { Self::of(new) })
    }

    /// All that is known of a dimension that is both, if it can be.
    pub fn meet(self, other: Self) -> Option<Self> {
        match (self.known(), other.known()) {
            (Some(a), Some(b)) => (a == b).then_some(self),
            (Some(size), None) => other.limit().is_none_or(|bound| size <= bound).then_some(self),
            (None, Some(_)) => other.meet(self),
            (None, None) => Some(Self::at_most(self.limit().into_iter().chain(other.limit()).min())),
        }
    }

    pub fn agrees(self, other: Self) -> bool {
        self.meet(other).is_some()
    }

    /// Whether it can be a multiple of `divisor`.
    pub fn is_multiple_of(self, divisor: i64) -> bool {
        self.known().is_none_or(|size| size.checked_rem(divisor) == Some(0))
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.known(), self.limit()) {
            (Some(size), _) => size.fmt(f),
            (None, Some(bound)) => write!(f, "<={bound}"),
            (None, None) => f.write_str("?"),
        }
    }
}

impl fmt::Debug for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A ranked tensor type whose bounds fit its shape.
#[derive(Clone, Copy)]
pub(crate) struct Tensor<'c> {
    pub ty: Type<'c>,
    pub element: Type<'c>,
    pub shape: &'c [i64],
    /// Empty if it has none.
    bounds: &'c [i64],
}

impl<'c> Tensor<'c> {
    #[inline]
    pub fn of(ty: Type<'c>) -> Result<Self> {
        let tensor = ty.dyn_cast::<RankedTensorType>();
        let tensor = tensor.ok_or_else(|| failure(format_args!("needs a ranked tensor, but got '{ty}'")))?;
        let mut this = Self { ty, element: tensor.element_type(), shape: tensor.shape(), bounds: &[] };
        if let Some(extensions) = tensor.encoding().and_then(|encoding| encoding.dyn_cast::<TypeExtensions>()) {
            this.bounds = extensions.bounds()?;
            this.check_bounds()?;
        }
        Ok(this)
    }

    fn check_bounds(self) -> Result<()> {
        ensure!(self.bounds.len() == self.rank(), "needs one bound for each dimension of {self}");
        let is_sound = |dim: Dim| dim.bound == DYNAMIC || dim.size == DYNAMIC && dim.bound >= 0;
        ensure!(self.dims().all(is_sound), "has a negative bound, or one on a static size, in {self}");
        Ok(())
    }

    pub fn rank(self) -> usize {
        self.shape.len()
    }

    /// Dynamic past the rank.
    pub fn dim(self, axis: usize) -> Dim {
        let at = |numbers: &[i64]| numbers.get(axis).copied().unwrap_or(DYNAMIC);
        Dim { size: at(self.shape), bound: at(self.bounds) }
    }

    pub fn dims(self) -> impl ExactSizeIterator<Item = Dim> + DoubleEndedIterator + Clone + use<'c> {
        (0..self.rank()).map(move |axis| self.dim(axis))
    }

    /// The dimensions at `axes`, in that order.
    pub fn pick(self, axes: &[i64]) -> impl Iterator<Item = Dim> {
        axes.iter().map(move |&axis| self.dim(axis as usize))
    }

    pub fn has_dims(self, dims: impl ExactSizeIterator<Item = Dim>) -> bool {
        dims.len() == self.rank() && self.dims().zip(dims).all(|(own, other)| own.agrees(other))
    }

    /// Whether the two can have one shape at run time.
    pub fn is_like(self, other: Self) -> bool {
        self.ty == other.ty || self.has_dims(other.dims())
    }

    /// How many elements it has, if that is known.
    pub fn count(self) -> Option<u128> {
        count(self.shape)
    }

    /// The same with other elements. It keeps any encoding.
    pub fn with_element(self, element: Type<'c>) -> Result<Type<'c>> {
        if element == self.element { Ok(self.ty) } else { with_element(self.ty, element) }
    }
}

impl fmt::Display for Tensor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.ty)
    }
}

pub(crate) fn count(sizes: &[i64]) -> Option<u128> {
    sizes.iter().try_fold(1u128, |count, &size| Some(count.saturating_mul(u128::try_from(size).ok()?)))
}

pub(crate) fn with_element<'c>(ty: Type<'c>, element: Type<'c>) -> Result<Type<'c>> {
    ty.cast::<TensorType>()?.with_element_type(element).map(Into::into)
}

/// The tensor type with these dimensions.
pub(crate) fn build<'c>(dims: &[Dim], element: Type<'c>) -> Result<Type<'c>> {
    let (shape, bounds): (Few<_>, Few<_>) = dims.iter().map(|dim| (dim.size, dim.bound)).unzip();
    let is_bounded = bounds.iter().any(|&bound| bound != DYNAMIC);
    let encoding = is_bounded.then(|| TypeExtensions::new(element.context(), &bounds)).transpose()?;
    RankedTensorType::new(&shape, element, encoding.map(Into::into)).map(Into::into)
}

/// All that is known of the one shape that these tensors have.
pub(crate) fn common_dims(types: &[Type<'_>]) -> Result<Dims> {
    let first = Tensor::of(*types.first().ok_or_else(|| failure("needs at least one tensor"))?)?;
    let mut dims: Dims = first.dims().collect();
    for &ty in types.iter().filter(|&&ty| ty != first.ty) {
        let other = Tensor::of(ty)?;
        let met: Option<Dims> = dims.iter().zip(other.dims()).map(|(known, dim)| known.meet(dim)).collect();
        let met = met.filter(|_| other.rank() == first.rank());
        dims = met.ok_or_else(|| failure(format_args!("needs tensors of one shape, but {other} is not {dims:?}")))?;
    }
    Ok(dims)
}

/// Whether two element types are equal, but for scales and zero points.
pub(crate) fn elements_agree<'c>(a: Type<'c>, b: Type<'c>) -> bool {
    let baseline = |ty| Quantized::of(ty).map(|it| (it.storage, it.is_signed, it.expressed, it.min, it.max));
    a == b || baseline(a).is_some_and(|first| Some(first) == baseline(b))
}

/// Whether one value can have both types.
pub(crate) fn types_agree<'c>(a: Type<'c>, b: Type<'c>) -> bool {
    if a == b {
        return true;
    }
    let mut pending: Few<_> = smallvec::smallvec![(a, b)];
    while let Some((a, b)) = pending.pop() {
        match (a.dyn_cast::<TupleType>(), b.dyn_cast::<TupleType>()) {
            _ if a == b => {}
            (Some(a), Some(b)) if a.types().len() == b.types().len() => {
                pending.extend(a.types().iter().copied().zip(b.types().iter().copied()));
            }
            _ if shapes_agree(a, b) && elements_agree(a.element_or_self(), b.element_or_self()) => {}
            _ => return false,
        }
    }
    true
}

/// Whether both are tensors, ranked or not, that can have one shape.
pub(crate) fn shapes_agree<'c>(a: Type<'c>, b: Type<'c>) -> bool {
    if a.isa::<RankedTensorType>() && b.isa::<RankedTensorType>() {
        return Tensor::of(a).is_ok_and(|a| Tensor::of(b).is_ok_and(|b| a.is_like(b)));
    }
    a.isa::<TensorType>() && b.isa::<TensorType>()
}

/// The type of either part of a complex number; any other type is its own.
pub(crate) fn real_part(element: Type<'_>) -> Type<'_> {
    element.dyn_cast().map_or(element, ComplexType::element_type)
}

/// How many bits an element is stored in.
pub(crate) fn bits(element: Type<'_>) -> Option<u64> {
    let stored = Quantized::of(element).map_or(real_part(element), |it| it.storage);
    let width = stored.dyn_cast::<IntegerType>().map(|it| it.width()).or(stored.dyn_cast().map(FloatType::width))?;
    Some(u64::from(width) << u32::from(element.isa::<ComplexType>()))
}

/// Whether the two are the same sort of number, whatever their widths.
pub(crate) fn is_same_sort<'c>(a: Type<'c>, b: Type<'c>) -> bool {
    let sort = |ty: Type<'c>| {
        (
            ty.isa::<IntegerType>(),
            ty.isa::<FloatType>(),
            ty.isa::<ComplexType>(),
            Quantized::of(ty).map(|it| it.expressed),
        )
    };
    a == b || sort(a) == sort(b)
}

/// Whether a reduction may accumulate elements of type `from` in `to`.
pub(crate) fn is_promotable<'c>(from: Type<'c>, to: Type<'c>) -> bool {
    from == to || is_same_sort(from, to) && bits(from) <= bits(to)
}

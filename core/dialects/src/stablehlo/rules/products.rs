//! Matrix products and convolutions. Their result's element type is the op's to choose.

use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, Context, DenseArrayAttr, FloatKind, FloatType, IntegerAttr, Result, TypeAttr,
};

use super::window::{Roles, Window};
use crate::ops::stablehlo::{ConvDimensionNumbers, DotDimensionNumbers, Precision, PrecisionAttr};
use crate::shared::quantized::Quantized;
use crate::stablehlo::quantized::{check_product, scaled_axis};
use crate::stablehlo::site::{Axes, Rule, Site, ensure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor};

pub(super) const RULES: &[(&str, Rule)] =
    &[("convolution", convolution), ("dot", dot), ("dot_general", dot_general), ("dynamic_conv", convolution)];

pub(crate) fn precisions<'c>(site: &Site<'_, '_, 'c>) -> Result<&'c [Attribute<'c>]> {
    let precisions = site.optional("precision_config")?.map_or(&[][..], ArrayAttr::items);
    ensure!(precisions.len() <= 2, "has {} precisions for two operands", precisions.len());
    Ok(precisions)
}

/// The dimensions of a product's operands that are paired up: first those of `lhs`, then those of `rhs`.
pub(crate) struct Pairing<'a> {
    pub batching: [&'a [i64]; 2],
    pub contracting: [&'a [i64]; 2],
}

impl Pairing<'_> {
    /// The result's dimensions. Those of `rhs` in `dropped` are not among them.
    pub fn result(&self, lhs: Tensor<'_>, rhs: Tensor<'_>, dropped: (&str, &[i64])) -> Result<Dims> {
        let left = Axes::new(lhs.rank()).with("lhs_batching_dimensions", self.batching[0])?;
        let left = left.with("lhs_contracting_dimensions", self.contracting[0])?;
        let right = Axes::new(rhs.rank()).with("rhs_batching_dimensions", self.batching[1])?;
        let right = right.with("rhs_contracting_dimensions", self.contracting[1])?.with(dropped.0, dropped.1)?;
        for (role, [own, other]) in [("batching", self.batching), ("contracting", self.contracting)] {
            let agree = own.len() == other.len() && lhs.pick(own).zip(rhs.pick(other)).all(|(a, b)| a.agrees(b));
            ensure!(agree, "needs equal sizes in the {role} dimensions {own:?} of {lhs} and {other:?} of {rhs}");
        }
        let free = left.rest().map(|axis| lhs.dim(axis)).chain(right.rest().map(|axis| rhs.dim(axis)));
        Ok(lhs.pick(self.batching[0]).chain(free).collect())
    }
}

fn check_dot(site: &mut Site<'_, '_, '_>, pairing: &Pairing<'_>) -> Result<()> {
    let (lhs, rhs, result) = (site.operand(0)?, site.operand(1)?, site.result(0)?);
    site.give_tensor(&pairing.result(lhs, rhs, ("", &[]))?, result.element)?;
    check_product(lhs, rhs, result)?;
    let Some(weights) = Quantized::of(rhs.element) else { return Ok(()) };
    ensure!(weights.zero_points().iter().all(|&point| point == 0), "needs the zero points of 'rhs' to be 0");
    let is_summed = scaled_axis(rhs)?.is_some_and(|axis| pairing.contracting[1].contains(&(axis as i64)));
    ensure!(!is_summed, "cannot contract the dimension that 'rhs' is quantized along");
    Ok(())
}

fn dot(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (lhs, rhs) = (site.operand(0)?, site.operand(1)?);
    precisions(site)?;
    ensure!(
        [lhs, rhs].iter().all(|it| matches!(it.rank(), 1 | 2)),
        "needs vectors or matrices, but got {lhs} and {rhs}"
    );
    let dims =
        Pairing { batching: [&[]; 2], contracting: [&[lhs.rank() as i64 - 1], &[0]] }.result(lhs, rhs, ("", &[]))?;
    site.give_tensor(&dims, site.result(0)?.element)
}

fn dot_general(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (numbers, precisions) = (site.get::<DotDimensionNumbers>("dot_dimension_numbers")?, precisions(site)?);
    if site.attribute("algorithm").is_some() {
        for precision in precisions {
            ensure!(
                precision.cast::<PrecisionAttr>()?.value()? == Precision::Default,
                "has both an algorithm and a precision"
            );
        }
    }
    let batching = [numbers.lhs_batching_dimensions()?, numbers.rhs_batching_dimensions()?];
    let contracting = [numbers.lhs_contracting_dimensions()?, numbers.rhs_contracting_dimensions()?];
    check_dot(site, &Pairing { batching, contracting })
}

/// What some device offers: the type of both operands, that of the sum, and each possible number of products.
const ALGORITHMS: [(&str, &str, &[i64]); 8] = [
    ("f8E4M3FN", "f32", &[1, 3, 4]),
    ("bf16", "bf16", &[1]),
    ("bf16", "f32", &[1, 3, 6, 9]),
    ("f16", "f16", &[1]),
    ("f16", "f32", &[1]),
    ("tf32", "f32", &[1, 3]),
    ("f32", "f32", &[1]),
    ("f64", "f64", &[1]),
];

pub(super) fn check_algorithm<'c>(_: &'c Context, parameters: &[Attribute<'c>]) -> Result<()> {
    let &[lhs, rhs, sum, lhs_parts, rhs_parts, products, is_imprecise] = parameters else { return Ok(()) };
    let name = |ty: Attribute<'c>| {
        ty.dyn_cast::<TypeAttr>()?.value().dyn_cast::<FloatType>()?.builtin_kind().map(FloatKind::keyword)
    };
    let [lhs, rhs, sum] = [lhs, rhs, sum].map(|ty| name(ty).unwrap_or_default());
    let count = |count: Attribute<'c>| count.dyn_cast().and_then(IntegerAttr::to_i64).unwrap_or(0);
    // Any two 8-bit formats go together, and only their sums may be imprecise.
    let is_small = [lhs, rhs].iter().all(|&name| name.starts_with("f8") && name != "f8E8M0FNU")
        && sum == "f32"
        && count(products) == 1;
    let is_listed =
        ALGORITHMS.iter().any(|it| (it.0, it.0, it.1) == (lhs, rhs, sum) && it.2.contains(&count(products)));
    let is_offered = is_small || is_listed && !is_imprecise.cast::<BoolAttr>()?.value();
    ensure!(
        is_offered && [lhs_parts, rhs_parts].map(count) == [1; 2],
        "no device is known to offer this dot algorithm"
    );
    Ok(())
}

/// Also for `dynamic_conv`, whose third operand is its padding.
fn convolution(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (lhs, rhs, result) = (site.operand(0)?, site.operand(1)?, site.result(0)?);
    let [input, kernel, output] = Roles::of(site.get::<ConvDimensionNumbers>("dimension_numbers")?.parameters())?;
    for (name, roles, tensor) in [("input", &input, lhs), ("kernel", &kernel, rhs), ("output", &output, result)] {
        let rank = roles.spatial.len() + 2;
        ensure!(
            rank == tensor.rank() && rank == lhs.rank(),
            "has {rank} {name} dimensions for {tensor} and the input {lhs}"
        );
        roles.check(name)?;
    }
    precisions(site)?;
    let batch = check_groups(site, [lhs.dim(input.first as usize), lhs.dim(input.second as usize)], &kernel)?;

    let window = convolution_window(site, rhs.pick(kernel.spatial).collect())?;
    let mut dims: Dims = smallvec::smallvec![batch; lhs.rank()];
    dims[output.second as usize] = rhs.dim(kernel.second as usize);
    for (axis, (dim, &place)) in lhs.pick(input.spatial).zip(output.spatial).enumerate() {
        dims[place as usize] = window.as_ref().map_or(Ok(Dim::UNKNOWN), |window| window.places(axis, dim))?;
    }
    site.give_tensor(&dims, result.element)?;

    check_product(lhs, rhs, result)?;
    let are_floats = [lhs, rhs].iter().all(|tensor| tensor.element.isa::<FloatType>());
    ensure!(
        lhs.element == rhs.element || are_floats || Quantized::of(rhs.element).is_some(),
        "cannot convolve {lhs} with {rhs}"
    );
    for (tensor, features) in [(rhs, kernel.second), (result, output.second)] {
        ensure!(
            scaled_axis(tensor)?.is_none_or(|axis| axis as i64 == features),
            "needs {tensor} to be quantized along its output features"
        );
    }
    Ok(())
}

/// It has none if its padding is known only at run time. Its strides then go unchecked, since JAX has exported such
/// programs with too many.
fn convolution_window<'c>(site: &Site<'_, '_, 'c>, sizes: Dims) -> Result<Option<Window<'c>>> {
    let (rank, mut computed) = (sizes.len(), None);
    if site.operands.len() > 2 {
        let padding = site.operand(2)?;
        ensure!(padding.shape == [rank as i64, 2], "needs {rank} rows of two numbers as padding, but got {padding}");
        let Some(amounts) = site.constant(2, 2 * rank) else { return Ok(None) };
        computed = Some(amounts.as_chunks().0.to_vec());
    }
    let window = Window::new(site, sizes, ["lhs_dilation", "rhs_dilation"])?;
    let reversed = site.optional("window_reversal")?.map_or(0, DenseArrayAttr::len);
    ensure!(reversed == 0 || reversed == rank, "needs {rank} entries in 'window_reversal', but got {reversed}");
    Ok(Some(Window { padding: computed.unwrap_or(window.padding), ..window }))
}

/// Checks that batch and features divide into their groups, and gives the batch of the result.
fn check_groups(site: &Site<'_, '_, '_>, [batch, features]: [Dim; 2], kernel: &Roles<'_>) -> Result<Dim> {
    let (feature_groups, batch_groups) = (site.integer("feature_group_count")?, site.integer("batch_group_count")?);
    ensure!(feature_groups.min(batch_groups) == 1, "cannot group both its features and its batch");
    let [taken, made] = [kernel.first, kernel.second].map(|axis| site.operand(1).map(|rhs| rhs.dim(axis as usize)));
    let (taken, made, groups) = (taken?, made?, feature_groups.max(batch_groups));
    ensure!(batch.is_multiple_of(batch_groups), "cannot divide a batch of {batch} into {batch_groups} groups");
    ensure!(made.is_multiple_of(groups), "cannot divide {made} output features into {groups} groups");
    let fits =
        features.is_multiple_of(feature_groups) && features.map(|all| all / i128::from(feature_groups))?.agrees(taken);
    ensure!(fits, "has {features} input features in {feature_groups} groups, for a kernel that takes {taken}");
    batch.map(|all| all / i128::from(batch_groups))
}

//! Factorizations, Fourier transforms, normalization and random numbers.

use ferrule_ir::{ComplexType, DYNAMIC, FloatType, Result};

use crate::ops::stablehlo::{FftType, FftTypeAttr, RngDistribution, RngDistributionAttr, Transpose, TransposeAttr};
use crate::shared::Few;
use crate::stablehlo::site::{Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, bits, common_dims, elements_agree, real_part};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("batch_norm_grad", |site| batch_norm(site, &[0, 4], 2)),
    ("batch_norm_inference", |site| batch_norm(site, &[0], 0)),
    ("batch_norm_training", |site| batch_norm(site, &[0], 2)),
    ("cholesky", cholesky),
    ("fft", fft),
    ("rng", rng),
    ("rng_bit_generator", rng_bit_generator),
    ("triangular_solve", triangular_solve),
];

/// The operands at `whole` have the data's shape, and the others one number for each feature, as
/// have the `statistics` that follow the first result.
fn batch_norm(site: &mut Site<'_, '_, '_>, whole: &[usize], statistics: usize) -> Result<()> {
    let data = site.operand(0)?;
    let features = data.dim(site.axis("feature_index", data.rank())?);
    let (mut shaped, mut listed) = (Few::new(), Few::new());
    for (index, &ty) in site.operands.iter().enumerate() {
        ensure!(elements_agree(ty.element_or_self(), data.element), "needs the elements of {data} in operand #{index}");
        if whole.contains(&index) { shaped.push(ty) } else { listed.push(ty) }
    }
    common_dims(&shaped)?;
    let found = common_dims(&listed)?;
    ensure!(
        matches!(found[..], [count] if count.agrees(features)),
        "has statistics of shape {found:?} for {features} features"
    );
    site.give(data.ty)?;
    (0..statistics).try_for_each(|_| site.give_tensor(&[features], data.element))
}

/// The size of the square matrices in the last two dimensions.
fn order(matrices: Tensor<'_>) -> Result<Dim> {
    let mut last = matrices.dims().rev();
    let order = last.next().zip(last.next()).and_then(|(columns, rows)| columns.meet(rows));
    order.ok_or_else(|| failure(format_args!("needs square matrices in the last two dimensions of {matrices}")))
}

fn cholesky(site: &mut Site<'_, '_, '_>) -> Result<()> {
    order(site.operand(0)?)?;
    site.give(site.operands[0])
}

fn triangular_solve(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (a, b) = (site.operand(0)?, site.operand(1)?);
    let (order, batch) = (order(a)?, a.rank() - 2);
    let fits = a.rank() == b.rank()
        && elements_agree(a.element, b.element)
        && a.dims().zip(b.dims()).take(batch).all(|(a, b)| a.agrees(b))
        && order.agrees(b.dim(batch + usize::from(!site.flag("left_side"))));
    ensure!(fits, "cannot solve {a} for {b}");
    ensure!(
        site.get::<TransposeAttr>("transpose_a")?.value()? != Transpose::TransposeInvalid,
        "needs a valid 'transpose_a'"
    );
    site.give(b.ty)
}

fn fft(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, lengths, sort) =
        (site.operand(0)?, site.numbers("fft_length")?, site.get::<FftTypeAttr>("fft_type")?.value()?);
    ensure!(
        (1..=operand.rank().min(3)).contains(&lengths.len()),
        "cannot transform {} dimensions of {operand}",
        lengths.len()
    );
    ensure!(lengths.iter().all(|&length| length >= 0), "has a negative length in {lengths:?}");
    if sort == FftType::Rfft {
        let is_real = operand.element.isa::<FloatType>() && matches!(bits(operand.element), Some(32 | 64));
        ensure!(is_real, "needs f32 or f64 for RFFT, but got {operand}");
    } else {
        ensure!(operand.element.isa::<ComplexType>(), "needs complex numbers, but got {operand}");
    }
    // The transform of real numbers is symmetric, so half of the last dimension is left out.
    let (last, mut dims) = (lengths.len() - 1, operand.dims().collect::<Dims>());
    let (full, half) = (lengths[last], if lengths[last] == 0 { 0 } else { lengths[last] / 2 + 1 });
    let (taken, made, element) = match sort {
        FftType::Rfft => (full, half, ComplexType::new(operand.element)?.into()),
        FftType::Irfft => (half, full, real_part(operand.element)),
        _ => return site.give(operand.ty),
    };
    let transformed = &mut dims[operand.rank() - lengths.len()..];
    let fits =
        transformed.iter().zip(lengths[..last].iter().chain([&taken])).all(|(dim, &size)| dim.agrees(Dim::of(size)));
    ensure!(fits, "has lengths {lengths:?}, which do not fit {operand}");
    transformed[last] = Dim::of(made);
    site.give_tensor(&dims, element)
}

/// No tensor has a higher rank in practice, and inference must not be made to allocate without bound.
const MOST_DIMENSIONS: i64 = 1 << 16;

fn rng(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (a, b, shape) = (site.operand(0)?, site.operand(1)?, site.operand(2)?);
    ensure!(a.element == b.element, "needs parameters of one type, but got {a} and {b}");
    let is_normal = site.get::<RngDistributionAttr>("rng_distribution")?.value()? == RngDistribution::Normal;
    ensure!(!is_normal || a.element.isa::<FloatType>(), "needs floats for a normal distribution, but got {a}");
    let &[rank @ 0..=MOST_DIMENSIONS] = shape.shape else {
        return Err(failure(format_args!("needs a list of at most {MOST_DIMENSIONS} sizes, but got {shape}")));
    };
    let sizes = site.constant(2, rank as usize).unwrap_or_else(|| smallvec::smallvec![DYNAMIC; rank as usize]);
    site.give_tensor(&sizes.into_iter().map(Dim::of).collect::<Dims>(), a.element)
}

fn rng_bit_generator(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (before, after) = (site.operand(0)?, site.result(0)?);
    ensure!(before.is_like(after), "needs its state to keep its shape, but {before} becomes {after}");
    Ok(())
}

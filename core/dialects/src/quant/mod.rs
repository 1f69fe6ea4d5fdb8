//! The types of the `quant` dialect.

mod syntax;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::number::ApFloat;
use ferrule_ir::{
    Attribute, DenseArrayAttr, DenseElementsAttr, Error, FloatAttr, FloatKind, FloatType, IntegerAttr, IntegerLikeType,
    Result, Signedness, Type, TypeAttr, UnitAttr,
};

use crate::shared::quantized::Quantized;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    syntax::add_hooks(&mut hooks);
    hooks.verify_parameters("uniform", |_, parameters| verify_uniform(parameters));
    hooks.verify_parameters("any", |_, parameters| verify_storage(parameters));
    hooks.verify_parameters("calibrated", |_, parameters| {
        let (min, max) = (real(parameters[1])?, real(parameters[2])?);
        ensure(min < max, || format!("illegal min and max: ({min}:{max})"))
    });
    Ok(DialectDefinition::from_toml(include_str!("quant.toml"), "quant.toml")?.with_hooks(hooks))
}

/// Where the parameters of `uniform` are. `any` has the first five.
mod at {
    pub const FLAGS: usize = 0;
    pub const STORAGE: usize = 1;
    pub const EXPRESSED: usize = 2;
    pub const MIN: usize = 3;
    pub const MAX: usize = 4;
    pub const PER_TENSOR: std::ops::Range<usize> = 5..7;
    pub const PER_AXIS: std::ops::Range<usize> = 7..10;
    pub const PER_BLOCK: std::ops::Range<usize> = 10..14;
}

fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(message())) }
}

fn integer(attribute: Attribute<'_>) -> Result<i64> {
    Ok(attribute.cast::<IntegerAttr>()?.to_i64().unwrap_or(0))
}

fn real(attribute: Attribute<'_>) -> Result<f64> {
    Ok(attribute.cast::<FloatAttr>()?.value().to_f64())
}

/// The least and the greatest number that `storage` holds.
fn full_range(storage: Type<'_>, is_signed: bool) -> Result<(i64, i64)> {
    let float = storage.dyn_cast().and_then(FloatType::builtin_kind);
    Ok(match (storage.dyn_cast().map(IntegerLikeType::width), float) {
        (Some(width @ 1..=32), _) if is_signed => (-1 << (width - 1), (1 << (width - 1)) - 1),
        (Some(width @ 1..=32), _) => (0, (1 << width) - 1),
        (_, Some(FloatKind::F8E5M2)) => (-57344, 57344),
        (_, Some(FloatKind::F8E4M3FN)) => (-448, 448),
        (_, Some(FloatKind::F4E2M1FN)) => (-6, 6),
        _ => return Err(Error::invalid(format!("illegal storage type '{storage}': expected 1 to 32 bits"))),
    })
}

fn verify_storage(parameters: &[Attribute<'_>]) -> Result<()> {
    let storage = parameters[at::STORAGE].cast::<TypeAttr>()?.value();
    let is_signed = integer(parameters[at::FLAGS])? == 1;
    let signedness = storage.dyn_cast().map_or(Signedness::Signed, IntegerLikeType::signedness);
    ensure(signedness == Signedness::Signless || is_signed == (signedness == Signedness::Signed), || {
        format!("the flags contradict the sign of the storage type '{storage}'")
    })?;
    let (least, greatest) = full_range(storage, is_signed)?;
    let (min, max) = (integer(parameters[at::MIN])?, integer(parameters[at::MAX])?);
    ensure(least <= min && min < max && max <= greatest, || {
        format!("illegal storage min and storage max: ({min}:{max})")
    })
}

fn verify_uniform(parameters: &[Attribute<'_>]) -> Result<()> {
    verify_storage(parameters)?;
    let given = |values: &[Attribute<'_>]| values.iter().filter(|value| !value.isa::<UnitAttr>()).count();
    let total = given(&parameters[at::PER_TENSOR.start..]);
    let is_chosen = |range: std::ops::Range<usize>| range.len() == total && given(&parameters[range]) == total;
    let ty = Quantized::of_parameters(parameters)
        .filter(|_| [at::PER_TENSOR, at::PER_AXIS, at::PER_BLOCK].into_iter().any(is_chosen));
    let ty =
        ty.ok_or_else(|| Error::invalid("expected the scales and zero points of a tensor, of an axis or of blocks"))?;
    if ty.is_sub_channel {
        return verify_blocks(ty, &parameters[at::PER_BLOCK]);
    }
    let (scales, format) = (ty.scales(), ty.expressed.cast::<FloatType>()?.format());
    let (count, zero_points) = (scales.len(), ty.zero_points().len());
    ensure(count == zero_points && count > 0, || {
        format!("illegal number of scales and zero points: {count}, {zero_points}")
    })?;
    scales.into_iter().try_for_each(|scale| {
        let fits = ApFloat::from_f64(format, scale).is_ok_and(|it| it.is_finite() && !it.is_zero());
        ensure(scale > 0.0 && fits, || {
            format!("scale {scale:e} is out of the range of the expressed type '{}'", ty.expressed)
        })
    })
}

fn verify_blocks<'c>(ty: Quantized<'c>, blocks: &[Attribute<'c>]) -> Result<()> {
    let (dimensions, sizes) = (blocks[0].cast::<DenseArrayAttr>()?.len(), blocks[1].cast::<DenseArrayAttr>()?.len());
    ensure(dimensions == sizes, || format!("there are {dimensions} quantized dimensions, but {sizes} block sizes"))?;
    let (scales, zero_points) = (blocks[2].cast::<DenseElementsAttr>()?, blocks[3].cast::<DenseElementsAttr>()?);
    let shape = scales.ty().ranked_shape()?;
    let agree = scales.ty().element_type() == ty.expressed
        && zero_points.ty().element_type() == ty.storage
        && zero_points.ty().shape() == Some(shape);
    ensure(agree, || {
        "the scales and zero points must have one shape, and the expressed and the storage type".to_owned()
    })?;
    let (count, most) = (scales.element_count(), syntax::MAX_EQUAL_BLOCKS);
    ensure(count > 0 && (1..=syntax::MAX_BLOCK_RANK).contains(&shape.len()), || {
        format!("expected blocks in 1 to {} dimensions", syntax::MAX_BLOCK_RANK)
    })?;
    let are_equal = scales.is_splat() && zero_points.is_splat();
    ensure(count <= most || !are_equal, || format!("{count} blocks that are all alike exceed the limit of {most}"))
}

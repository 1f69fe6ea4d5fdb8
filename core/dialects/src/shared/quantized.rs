//! A view of `!quant.uniform`, for the dialects that compute with it.

use ferrule_ir::{Attribute, DenseArrayAttr, FloatAttr, IntegerAttr, Type, TypeAttr};

use super::Few;

/// Stands for `(stored - zero_point) * scale`.
#[derive(Clone, Copy)]
pub(crate) struct Quantized<'c> {
    pub is_signed: bool,
    pub storage: Type<'c>,
    pub expressed: Type<'c>,
    pub min: i64,
    pub max: i64,
    /// The dimension along which the scales and zero points vary.
    pub dimension: Option<i64>,
    /// Whether they vary from block to block instead. The lists are then empty.
    pub is_sub_channel: bool,
    scales: Attribute<'c>,
    zero_points: Attribute<'c>,
}

impl<'c> Quantized<'c> {
    pub fn of(ty: Type<'c>) -> Option<Self> {
        (ty.type_id().name() == "quant.uniform").then(|| Self::of_parameters(ty.parameters()))?
    }

    pub fn of_parameters(parameters: &[Attribute<'c>]) -> Option<Self> {
        let &[flags, storage, expressed, min, max, scale, zero_point, scales, zero_points, dimension, blocks, ..] =
            parameters
        else {
            return None;
        };
        let integer = |attribute: Attribute<'c>| attribute.dyn_cast::<IntegerAttr>()?.to_i64();
        let dimension = integer(dimension);
        let (scales, zero_points) = if dimension.is_some() { (scales, zero_points) } else { (scale, zero_point) };
        Some(Self {
            is_signed: integer(flags)? & 1 == 1,
            storage: storage.dyn_cast::<TypeAttr>()?.value(),
            expressed: expressed.dyn_cast::<TypeAttr>()?.value(),
            min: integer(min)?,
            max: integer(max)?,
            dimension,
            is_sub_channel: blocks.isa::<DenseArrayAttr>(),
            scales,
            zero_points,
        })
    }

    /// One for the whole tensor, or one for each index of [`Self::dimension`].
    pub fn scales(self) -> Few<f64> {
        match self.scales.dyn_cast::<DenseArrayAttr>() {
            Some(list) => list.bits().map(|bits| f64::from_bits(bits.to_u64().unwrap_or(0))).collect(),
            None => self.scales.dyn_cast::<FloatAttr>().map(|it| it.value().to_f64()).into_iter().collect(),
        }
    }

    /// As many as there are scales.
    pub fn zero_points(self) -> Few<i64> {
        match self.zero_points.dyn_cast::<DenseArrayAttr>() {
            Some(list) => Few::from_slice(list.as_i64().unwrap_or_default()),
            None => self.zero_points.dyn_cast().and_then(IntegerAttr::to_i64).into_iter().collect(),
        }
    }
}

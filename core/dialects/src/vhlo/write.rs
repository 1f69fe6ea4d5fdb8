//! Encodes types and attributes, as far as the target has them.

use std::fmt::Display;

use ferrule_ir::bytecode::{Encoder, Encoding};
use ferrule_ir::dialect::KindDefinition;
use ferrule_ir::{
    Attribute, AttributeData, BoolAttr, DenseElementsAttr, IntegerAttr, Result, StringAttr, Type, TypeData, UnitAttr,
};

use super::codes::{self, KINDS, SCALARS, attribute, ty};
use super::downgrade::Writer;
use super::field::as_elements;
use crate::shared::quantized::Quantized;

/// Its value in `ComparisonType`.
const WEAK_ORDER: i64 = 5;

impl Writer {
    /// Leaves a value to be stored as in any bytecode, if that is allowed.
    fn foreign(&self, value: impl Display) -> Result<bool> {
        match self.0.allows_other_dialects {
            true => Ok(false),
            false => {
                Err(self.0.refusal(format_args!("'{value}' has no portable form, and other dialects are not allowed")))
            }
        }
    }

    fn check_kind(&self, kind: &KindDefinition<'_>) -> Result<()> {
        let found = KINDS.iter().find(|(name, _)| *name == kind.name());
        let (_, since) = found.ok_or_else(|| self.0.refusal(format_args!("'{kind}' has no portable form here")))?;
        self.0.require(*since, format_args!("'{kind}'"))
    }

    fn dialect_type(&self, value: Type<'_>) -> Result<bool> {
        match (value.definition(), Quantized::of(value)) {
            (Some(kind), _) if value.dialect_name() == "stablehlo" => self.check_kind(kind)?,
            (_, Some(quantized)) if quantized.dimension.is_some() => {
                self.0.require(codes::PER_AXIS_QUANTIZATION, "quantization along an axis")?;
            }
            (_, Some(quantized)) if !quantized.is_sub_channel => {}
            _ => return self.foreign(value),
        }
        Ok(false)
    }

    /// Returns `false` for the kinds that have a form in the description.
    fn own_attribute<'c>(
        &self,
        kind: &KindDefinition<'c>,
        value: Attribute<'c>,
        entry: &mut Encoder<'_, '_, 'c>,
    ) -> Result<bool> {
        self.check_kind(kind)?;
        match (kind.name(), value.parameters()) {
            ("axis_ref", &[name, part]) => {
                entry.number(attribute::AXIS_REF);
                entry.attribute(name)?;
                let part = Some(part).filter(|part| !part.isa::<UnitAttr>());
                entry.number(part.is_some().into());
                part.map_or(Ok(()), |part| entry.attribute(part)).map(|()| true)
            }
            ("replica_group_mesh_axes", &[mesh, axes]) => {
                entry.number(attribute::MESH_AXES);
                entry.attribute(mesh).and_then(|()| entry.attribute(axes)).map(|()| true)
            }
            ("comparison_type", &[case]) if case.dyn_cast().and_then(IntegerAttr::to_i64) == Some(WEAK_ORDER) => {
                self.0.require(codes::WEAK_ORDER, "the comparison type WEAKORDER").map(|()| false)
            }
            _ => Ok(false),
        }
    }
}

fn shaped<'c>(entry: &mut Encoder<'_, '_, 'c>, shape: &[i64], element: Type<'c>) -> Result<()> {
    entry.number(shape.len() as u64);
    shape.iter().for_each(|&size| entry.signed(size));
    entry.ty(element)
}

fn tensor<'c>(entry: &mut Encoder<'_, '_, 'c>, elements: DenseElementsAttr<'c>) -> Result<()> {
    // Booleans are packed, so a splat of none has no byte.
    let is_empty_mask =
        elements.ty().element_type().is_signless_integer(1) && elements.ty().ranked_shape()?.contains(&0);
    let elements = if is_empty_mask { DenseElementsAttr::from_bytes(elements.ty().into(), &[])? } else { elements };
    entry.number(attribute::TENSOR);
    entry.ty(elements.ty().into()).map(|()| entry.dense(elements))
}

impl Encoding for Writer {
    fn write_type<'c>(&self, value: Type<'c>, entry: &mut Encoder<'_, '_, 'c>) -> Result<bool> {
        match *value.data() {
            TypeData::Complex(element) => {
                entry.number(ty::COMPLEX);
                entry.ty(element)?;
            }
            TypeData::Function { inputs, results } => {
                entry.number(ty::FUNCTION);
                entry.list(inputs, Encoder::ty).and_then(|()| entry.list(results, Encoder::ty))?;
            }
            TypeData::RankedTensor { shape, element, encoding } => {
                entry.number(if encoding.is_some() { ty::ENCODED_TENSOR } else { ty::TENSOR });
                encoding.map_or(Ok(()), |encoding| entry.attribute(encoding))?;
                shaped(entry, shape, element)?;
            }
            TypeData::Tuple(types) => {
                entry.number(ty::TUPLE);
                entry.list(types, Encoder::ty)?;
            }
            TypeData::UnrankedTensor(element) => {
                entry.number(ty::UNRANKED_TENSOR);
                entry.ty(element)?;
            }
            TypeData::MemRef { shape, element, layout: None, memory_space: None } => {
                self.0.require(codes::BUFFERS, format_args!("'{value}'"))?;
                entry.number(ty::BUFFER);
                shaped(entry, shape, element)?;
            }
            TypeData::Opaque { .. } if value.to_string() == "!shape.witness" => entry.number(ty::WITNESS),
            TypeData::Dialect { .. } | TypeData::Opaque { .. } => return self.dialect_type(value),
            data => {
                let found = SCALARS.iter().find(|scalar| scalar.1 == data);
                let &(code, _, since) =
                    found.ok_or_else(|| self.0.refusal(format_args!("'{value}' has no portable form")))?;
                self.0.require(since, format_args!("'{value}'"))?;
                entry.number(code);
            }
        }
        Ok(true)
    }

    fn write_attribute<'c>(&self, value: Attribute<'c>, entry: &mut Encoder<'_, '_, 'c>) -> Result<bool> {
        if let Some(flag) = value.dyn_cast::<BoolAttr>() {
            entry.number(attribute::BOOL);
            entry.number(flag.value().into());
            return Ok(true);
        }
        let mut string = |bytes| {
            entry.number(attribute::STRING);
            entry.string(bytes);
        };
        match *value.data() {
            AttributeData::String { bytes, ty: None } => string(bytes),
            AttributeData::SymbolRef { root, nested: [] } => string(root.bytes()),
            AttributeData::Array(items) => {
                entry.number(attribute::ARRAY);
                entry.list(items, |entry, item| entry.attribute(item))?;
            }
            AttributeData::Dictionary(entries) => {
                entry.number(attribute::DICTIONARY);
                entry.list(entries, |entry, named| {
                    entry.attribute(StringAttr::new(value.context(), named.name.as_str()))?;
                    entry.attribute(named.value)
                })?;
            }
            AttributeData::Integer { ty, .. } | AttributeData::Float { ty, .. } => {
                entry.number(if value.isa::<IntegerAttr>() { attribute::INTEGER } else { attribute::FLOAT });
                entry.ty(ty).and_then(|()| entry.scalar(value))?;
            }
            AttributeData::Type(ty) => {
                entry.number(attribute::TYPE);
                entry.ty(ty)?;
            }
            _ => match (as_elements(value)?.dyn_cast(), value.definition()) {
                (Some(elements), _) => tensor(entry, elements)?,
                (_, Some(kind)) if value.dialect_name() == "stablehlo" => {
                    return self.own_attribute(kind, value, entry);
                }
                _ => return self.foreign(value),
            },
        }
        Ok(true)
    }
}

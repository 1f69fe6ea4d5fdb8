//! Decodes stored types and attributes straight to those that they stand for.

use ferrule_ir::bytecode::{Decoder, Encoding};
use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, ComplexType, DictionaryAttr, FloatType, FunctionType, IndexType, IntegerAttr,
    IntegerType, MemRefType, NamedAttribute, NoneType, RankedTensorType, Result, StringAttr, SymbolRefAttr, TupleType,
    Type, TypeAttr, TypeData, UnitAttr, UnrankedTensorType,
};

use super::codes::{SCALARS, attribute, ty};

pub(super) struct Values;

impl Encoding for Values {
    fn read_type<'c>(&self, code: u64, entry: &mut Decoder<'_, '_, 'c>) -> Result<Option<Type<'c>>> {
        let context = entry.context();
        Ok(Some(match code {
            ty::COMPLEX => ComplexType::new(entry.ty()?)?.into(),
            ty::FUNCTION => FunctionType::new(context, &entry.list(Decoder::ty)?, &entry.list(Decoder::ty)?)?.into(),
            ty::TENSOR | ty::ENCODED_TENSOR => {
                let encoding = (code == ty::ENCODED_TENSOR).then(|| entry.attribute()).transpose()?;
                RankedTensorType::new(&entry.list(Decoder::signed)?, entry.ty()?, encoding)?.into()
            }
            ty::TUPLE => TupleType::new(context, &entry.list(Decoder::ty)?)?.into(),
            ty::UNRANKED_TENSOR => UnrankedTensorType::new(entry.ty()?)?.into(),
            ty::WITNESS => Type::parse(context, "!shape.witness")?,
            ty::BUFFER => MemRefType::new(&entry.list(Decoder::signed)?, entry.ty()?, None, None)?.into(),
            _ => match SCALARS.iter().find(|scalar| scalar.0 == code).map(|scalar| scalar.1) {
                Some(TypeData::Integer { width, signedness }) => IntegerType::new(context, width, signedness)?.into(),
                Some(TypeData::Float(kind)) => FloatType::new(context, kind).into(),
                Some(TypeData::Index) => IndexType::new(context).into(),
                Some(_) => NoneType::new(context).into(),
                None => return Ok(None),
            },
        }))
    }

    fn read_attribute<'c>(&self, code: u64, entry: &mut Decoder<'_, '_, 'c>) -> Result<Option<Attribute<'c>>> {
        let context = entry.context();
        Ok(Some(match code {
            attribute::ARRAY => ArrayAttr::new(context, &entry.list(Decoder::attribute)?)?.into(),
            attribute::BOOL => BoolAttr::new(context, entry.number()? != 0).into(),
            attribute::API_VERSION => {
                IntegerAttr::new(IntegerType::i32(context).into(), entry.number()? as i64)?.into()
            }
            attribute::DICTIONARY => {
                let entries =
                    entry.list(|entry| Ok(NamedAttribute { name: entry.key()?, value: entry.attribute()? }))?;
                DictionaryAttr::new(context, &entries)?.into()
            }
            attribute::FLOAT | attribute::INTEGER => entry.ty().and_then(|ty| entry.scalar(ty))?,
            attribute::STRING => StringAttr::new(context, entry.string()?).into(),
            attribute::TENSOR => entry.ty().and_then(|ty| entry.dense(ty))?.into(),
            attribute::TYPE => TypeAttr::new(entry.ty()?)?.into(),
            attribute::AXIS_REF => {
                let name = entry.attribute()?;
                let part = if entry.number()? == 0 { UnitAttr::new(context).into() } else { entry.attribute()? };
                context.attribute_definition("stablehlo.axis_ref")?.new_attribute(&[name, part])?
            }
            attribute::MESH_AXES => {
                let mesh = entry.attribute()?;
                let mesh = mesh.dyn_cast().map_or(Ok(mesh), |name| SymbolRefAttr::new(name, &[]).map(Into::into))?;
                let kind = context.attribute_definition("stablehlo.replica_group_mesh_axes")?;
                kind.new_attribute(&[mesh, entry.attribute()?])?
            }
            _ => return Ok(None),
        }))
    }
}

//! Decodes builtin types.

use super::cursor::Cursor;
use super::elements::{Elements, List};
use crate::bytecode::format::{FLOATS, LATER_FLOATS, SIGNEDNESSES, ty};
use crate::{
    ComplexType, FloatType, FunctionType, IndexType, IntegerType, MemRefType, NoneType, RankedTensorType, Result,
    TupleType, Type, UnrankedMemRefType, UnrankedTensorType, VectorType,
};

impl<'b, 'c> Elements<'b, 'c> {
    pub fn builtin_type(&mut self, data: &mut Cursor<'b>) -> Result<Type<'c>> {
        let (context, code) = (self.context, data.number()?);
        let starts_with_attribute = [ty::MEMREF_IN_SPACE, ty::ENCODED_TENSOR, ty::UNRANKED_MEMREF_IN_SPACE];
        let extra = starts_with_attribute.contains(&code).then(|| self.attribute(data)).transpose()?;
        Ok(match code {
            ty::INTEGER => {
                let packed = data.small()?;
                let signedness = *data.entry(&SIGNEDNESSES, (packed & 3).into(), "signedness")?;
                IntegerType::new(context, packed >> 2, signedness)?.into()
            }
            ty::INDEX => IndexType::new(context).into(),
            ty::FUNCTION => {
                FunctionType::new(context, &self.list(data, Self::ty)?, &self.list(data, Self::ty)?)?.into()
            }
            ty::FIRST_FLOAT..ty::COMPLEX => FloatType::new(context, FLOATS[(code - ty::FIRST_FLOAT) as usize]).into(),
            ty::COMPLEX => ComplexType::new(self.ty(data)?)?.into(),
            ty::MEMREF | ty::MEMREF_IN_SPACE => {
                MemRefType::new(&self.shape(data)?, self.ty(data)?, Some(self.attribute(data)?), extra)?.into()
            }
            ty::NONE => NoneType::new(context).into(),
            ty::TENSOR | ty::ENCODED_TENSOR => RankedTensorType::new(&self.shape(data)?, self.ty(data)?, extra)?.into(),
            ty::TUPLE => TupleType::new(context, &self.list(data, Self::ty)?)?.into(),
            ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_IN_SPACE => {
                UnrankedMemRefType::new(self.ty(data)?, extra)?.into()
            }
            ty::UNRANKED_TENSOR => UnrankedTensorType::new(self.ty(data)?)?.into(),
            ty::VECTOR => VectorType::new(&self.shape(data)?, self.ty(data)?)?.into(),
            ty::SCALABLE_VECTOR => {
                let scalable = self.list(data, |_, data| Ok(data.byte()? != 0))?;
                VectorType::new_scalable(&self.shape(data)?, &scalable, self.ty(data)?)?.into()
            }
            ty::FIRST_LATER_FLOAT..ty::TOKEN => {
                FloatType::new(context, LATER_FLOATS[(code - ty::FIRST_LATER_FLOAT) as usize]).into()
            }
            ty::TOKEN => return Err(self.not_known(data, "the builtin type 'token'")),
            _ => return Err(self.not_known(data, format_args!("the code {code} for a builtin type"))),
        })
    }

    fn shape(&mut self, data: &mut Cursor<'b>) -> Result<List<i64>> {
        self.list(data, |_, data| data.signed())
    }
}

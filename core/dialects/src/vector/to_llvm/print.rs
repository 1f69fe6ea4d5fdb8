//! `vector.print` of a scalar or a string, as calls to MLIR's runtime functions.

use ferrule_ir::{FloatKind, FloatType, IndexType, IntegerType, Result, Signedness, StringAttr, Type, VectorType};

use crate::llvm::lower::{Builder, Lowered, none};
use crate::ops::llvm;
use crate::ops::vector::{PrintOp, PrintPunctuation};

pub(super) fn print(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = PrintOp::cast(builder.source()?)?;
    let (ty, punctuation) = (source.operands().types().next(), source.punctuation()?);
    if let Ok(text) = source.inherent_as::<StringAttr>("stringLiteral") {
        let text = builder.c_string(text.bytes())?;
        return none(builder.call_library("printString", &[text], None));
    }
    match ty {
        Some(ty) if ty.isa::<VectorType>() => return Ok(None),
        Some(ty) => print_scalar(builder, ty)?,
        None => {}
    }
    let function = match punctuation {
        PrintPunctuation::NoPunctuation => return none(Ok(())),
        PrintPunctuation::Newline => "printNewline",
        PrintPunctuation::Comma => "printComma",
        PrintPunctuation::Open => "printOpen",
        PrintPunctuation::Close => "printClose",
    };
    none(builder.call_library(function, &[], None))
}

fn print_scalar<'c>(builder: &mut Builder<'_, 'c>, ty: Type<'c>) -> Result<()> {
    let (value, half, long) = (builder.operand(0)?, builder.integer_type(16)?, builder.integer_type(64)?);
    let (function, value) = match (ty.dyn_cast().and_then(FloatType::builtin_kind), ty.dyn_cast::<IntegerType>()) {
        (Some(FloatKind::F64), _) => ("printF64", value),
        (Some(FloatKind::F32), _) => ("printF32", value),
        (Some(FloatKind::F16), _) => ("printF16", builder.cast(llvm::BitcastOp::NAME, value, half)?),
        (Some(FloatKind::BF16), _) => ("printBF16", builder.cast(llvm::BitcastOp::NAME, value, half)?),
        (_, Some(integer)) if integer.width() <= 64 => {
            let is_unsigned = integer.signedness() == Signedness::Unsigned;
            let value = builder.resize(value, long, !is_unsigned && integer.width() > 1)?;
            (if is_unsigned { "printU64" } else { "printI64" }, value)
        }
        _ if ty.isa::<IndexType>() => ("printU64", builder.resize(value, long, false)?),
        _ => return Err(builder.refusal(format_args!("no runtime function prints '{ty}'"))),
    };
    builder.call_library(function, &[value], None).map(drop)
}

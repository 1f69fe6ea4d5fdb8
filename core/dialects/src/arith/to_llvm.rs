//! Lowers `arith` to the `llvm` dialect.

use ferrule_ir::{
    Attribute, DenseElementsAttr, FloatAttr, FloatType, IntegerAttr, IntegerType, Result, Type, ValueId, VectorType,
};

use crate::llvm::lower::{Builder, Lowered, Patterns, one};
use crate::llvm::types::integer_width;
use crate::ops::arith::{self, RoundingMode};
use crate::ops::llvm::{self, FCmpPredicate, ICmpPredicate};
use crate::shared::Few;
use crate::shared::shapes::element_width;

const FLAGS: &[&str] = &["fastmath", "overflowFlags", "isExact"];

macro_rules! renamed {
    ($($from:ident => $to:ident),* $(,)?) => { &[$((arith::$from::NAME, llvm::$to::NAME)),*] };
}

/// Ops that LLVM has under another name.
const RENAMED: &[(&str, &str)] = renamed! {
    AddIOp => AddOp, SubIOp => SubOp, MulIOp => MulOp, DivUIOp => UDivOp, DivSIOp => SDivOp, RemUIOp => URemOp,
    RemSIOp => SRemOp, AndIOp => AndOp, OrIOp => OrOp, XOrIOp => XOrOp, ShLIOp => ShlOp, ShRUIOp => LShrOp,
    ShRSIOp => AShrOp, MaxSIOp => SMaxOp, MinSIOp => SMinOp, MaxUIOp => UMaxOp, MinUIOp => UMinOp,
    NegFOp => FNegOp, AddFOp => FAddOp, SubFOp => FSubOp, MulFOp => FMulOp, DivFOp => FDivOp,
    MaximumFOp => MaximumOp, MinimumFOp => MinimumOp, ExtUIOp => ZExtOp, ExtSIOp => SExtOp, TruncIOp => TruncOp,
    ExtFOp => FPExtOp, UIToFPOp => UIToFPOp, SIToFPOp => SIToFPOp, FPToUIOp => FPToUIOp, FPToSIOp => FPToSIOp,
};

/// Those for which LLVM may call the C library.
const CALLING: [(&str, &str, &str); 3] = [
    (arith::RemFOp::NAME, llvm::FRemOp::NAME, "fmod"),
    (arith::MaxNumFOp::NAME, llvm::MaxNumOp::NAME, "fmax"),
    (arith::MinNumFOp::NAME, llvm::MinNumOp::NAME, "fmin"),
];

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    for &(root, name) in RENAMED {
        patterns.add_arithmetic(root, FLAGS, move |builder| one(builder.flagged(name, builder.operands)));
    }
    for (root, name, function) in CALLING {
        patterns.add_arithmetic(root, FLAGS, move |builder| {
            builder.reserve_math(function, builder.result_type()?)?;
            one(builder.flagged(name, builder.operands))
        });
    }
    for (root, name) in [(arith::CmpIOp::NAME, llvm::ICmpOp::NAME), (arith::CmpFOp::NAME, llvm::FCmpOp::NAME)] {
        patterns.add_arithmetic(root, &["predicate", "fastmath"], move |builder| {
            let mut attributes = builder.flags_for(name)?;
            attributes.extend(builder.carried(&["predicate"])?);
            one(builder.value(name, builder.operands, builder.result_type()?, &attributes))
        });
    }
    patterns.add(arith::ConstantOp::NAME, &["value"], constant);
    patterns.add_elementwise(arith::SelectOp::NAME, &[], |builder| {
        one(builder.flagged(llvm::SelectOp::NAME, builder.operands))
    });
    // A descriptor says nothing of the elements, so that of a memref stays as it is.
    patterns.add_elementwise(arith::BitcastOp::NAME, &[], |builder| {
        one(builder.cast(llvm::BitcastOp::NAME, builder.operand(0)?, builder.result_type()?))
    });
    patterns.add_arithmetic(arith::TruncFOp::NAME, &["roundingmode", "fastmath"], narrow_float);
    for (cast, product, is_signed) in [
        (arith::IndexCastOp::NAME, arith::MulSIExtendedOp::NAME, true),
        (arith::IndexCastUIOp::NAME, arith::MulUIExtendedOp::NAME, false),
    ] {
        patterns.add_arithmetic(cast, &[], move |it| one(it.resize(it.operand(0)?, it.result_type()?, is_signed)));
        patterns.add_arithmetic(product, &[], move |builder| wide_product(builder, is_signed));
    }
    patterns.add_arithmetic(arith::AddUIExtendedOp::NAME, &[], |builder| {
        let sum = builder.binary(llvm::AddOp::NAME, builder.operand(0)?, builder.operand(1)?)?;
        Ok(Some(Few::from_slice(&[sum, builder.compare(ICmpPredicate::Ult, sum, builder.operand(0)?)?])))
    });
    for (root, step, signs) in [
        (arith::CeilDivUIOp::NAME, 1, None),
        (arith::CeilDivSIOp::NAME, 1, Some(ICmpPredicate::Sge)),
        (arith::FloorDivSIOp::NAME, -1, Some(ICmpPredicate::Slt)),
    ] {
        patterns.add_arithmetic(root, &[], move |builder| one(rounded_quotient(builder, step, signs)));
    }
}

fn constant<'c>(builder: &mut Builder<'_, 'c>) -> Lowered {
    let (value, ty) = (arith::ConstantOp::cast(builder.source()?)?.value()?, builder.result_type()?);
    let Some(vector) = value.value_type().and_then(Type::dyn_cast::<VectorType>) else {
        let scalar = scalar(value, ty)?;
        return scalar.map_or(Ok(None), |scalar| one(builder.constant(scalar, ty)));
    };
    let Some(elements) = value.dyn_cast::<DenseElementsAttr>() else { return one(builder.constant(value, ty)) };
    let element = builder.convert(vector.element_type())?;
    let stored = if vector.shape().is_empty() { ty } else { vector.with_element_type(element)?.into() };
    let elements = if element_width(element) == element_width(vector.element_type()).or(Some(64)) {
        DenseElementsAttr::from_bytes(stored, &elements.shared_bytes())?
    } else {
        let width = element.cast::<IntegerType>()?.width();
        let all =
            elements.stored_bits().map(|it| IntegerAttr::from_bits(element, &it.resize_signed(width)).map(Into::into));
        DenseElementsAttr::from_attributes(stored, &all.collect::<Result<Vec<_>>>()?)?
    };
    one(builder.constant(elements, ty))
}

fn scalar<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<Option<Attribute<'c>>> {
    Ok(match (value.dyn_cast::<IntegerAttr>(), value.dyn_cast::<FloatAttr>(), integer_width(ty)) {
        (Some(integer), _, Some(width)) => {
            Some(IntegerAttr::from_bits(ty, &integer.value().resize_signed(width))?.into())
        }
        (_, Some(float), Some(_)) => Some(IntegerAttr::from_bits(ty, float.value().bits())?.into()),
        (_, Some(float), None) => Some(FloatAttr::new(ty, &float.value())?.into()),
        _ => None,
    })
}

/// LLVM rounds to the nearest. Where that went the wrong way, the next float is the result.
fn narrow_float(builder: &mut Builder<'_, '_>) -> Lowered {
    let mode = arith::TruncFOp::cast(builder.source()?)?.roundingmode()?.unwrap_or(RoundingMode::ToNearestEven);
    let (exact, ty) = (builder.operand(0)?, builder.result_type()?);
    let width = ty.element_or_self().cast::<FloatType>()?.width();
    if mode != RoundingMode::ToNearestEven && width > 64 {
        return Err(builder.refusal("the attribute 'roundingmode' is not supported for floats of over 64 bits"));
    }
    let nearest = builder.flagged(llvm::FPTruncOp::NAME, &[exact])?;
    if mode == RoundingMode::ToNearestEven {
        return one(Ok(nearest));
    }
    let (wide, integer, here) = (builder.ty(exact)?, builder.with_width(ty, width)?, builder.location);
    let (bits, unit) = (builder.cast(llvm::BitcastOp::NAME, nearest, integer)?, builder.number(1, integer)?);
    let mut neighbour =
        |name| builder.binary(name, bits, unit).and_then(|it| builder.cast(llvm::BitcastOp::NAME, it, ty));
    let (larger, smaller) = (neighbour(llvm::AddOp::NAME)?, neighbour(llvm::SubOp::NAME)?);
    let mut magnitude = |value| {
        let value = builder.cast(llvm::FPExtOp::NAME, value, wide)?;
        builder.make(llvm::FAbsOp::build(here, value))
    };
    let (wanted, got, next) = (magnitude(exact)?, magnitude(nearest)?, magnitude(larger)?);
    if mode == RoundingMode::ToNearestAway {
        let (below, above) =
            (builder.binary(llvm::FSubOp::NAME, wanted, got)?, builder.binary(llvm::FSubOp::NAME, next, wanted)?);
        let is_tie = builder.make(llvm::FCmpOp::build(here, FCmpPredicate::Oeq, below, above))?;
        return one(builder.select(is_tie, larger, nearest));
    }
    let mut corrected = |predicate, other| {
        let is_wrong = builder.make(llvm::FCmpOp::build(here, predicate, got, wanted))?;
        builder.select(is_wrong, other, nearest)
    };
    let (inward, outward) = (corrected(FCmpPredicate::Ogt, smaller)?, corrected(FCmpPredicate::Olt, larger)?);
    let zero = builder.number(0, integer)?;
    let is_negative = builder.compare(ICmpPredicate::Slt, bits, zero)?;
    one(match mode {
        RoundingMode::Downward => builder.select(is_negative, outward, inward),
        RoundingMode::Upward => builder.select(is_negative, inward, outward),
        _ => Ok(inward),
    })
}

fn wide_product(builder: &mut Builder<'_, '_>, is_signed: bool) -> Lowered {
    let ty = builder.result_type()?;
    let Some(bits) = integer_width(ty) else { return Ok(None) };
    let wide = builder.with_width(ty, 2 * bits)?;
    let left = builder.resize(builder.operand(0)?, wide, is_signed)?;
    let right = builder.resize(builder.operand(1)?, wide, is_signed)?;
    let (product, shift) = (builder.binary(llvm::MulOp::NAME, left, right)?, builder.number(bits.into(), wide)?);
    let halves = [product, builder.binary(llvm::LShrOp::NAME, product, shift)?];
    halves.into_iter().map(|half| builder.resize(half, ty, false).map(Some)).collect()
}

/// The quotient, moved by `step` where it is inexact and the operands' signs, if they have any, compare as `signs` says.
pub(crate) fn rounded_quotient(
    builder: &mut Builder<'_, '_>,
    step: i64,
    signs: Option<ICmpPredicate>,
) -> Result<ValueId> {
    let (left, right, ty) = (builder.operand(0)?, builder.operand(1)?, builder.result_type()?);
    let (divide, remain) = if signs.is_some() {
        (llvm::SDivOp::NAME, llvm::SRemOp::NAME)
    } else {
        (llvm::UDivOp::NAME, llvm::URemOp::NAME)
    };
    let quotient = builder.binary(divide, left, right)?;
    let (remainder, zero) = (builder.binary(remain, left, right)?, builder.number(0, ty)?);
    let mut moves = builder.compare(ICmpPredicate::Ne, remainder, zero)?;
    if let Some(predicate) = signs {
        let differing = builder.binary(llvm::XOrOp::NAME, left, right)?;
        let is_wanted = builder.compare(predicate, differing, zero)?;
        moves = builder.binary(llvm::AndOp::NAME, moves, is_wanted)?;
    }
    let step = builder.number(step, ty)?;
    let moved = builder.binary(llvm::AddOp::NAME, quotient, step)?;
    builder.select(moves, moved, quotient)
}

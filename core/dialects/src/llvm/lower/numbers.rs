//! Lowers `arith`, `math` and `ub`.

use std::cmp::Ordering;

use ferrule_ir::{
    Attribute, BoolAttr, DenseElementsAttr, FloatAttr, FloatKind, FloatType, IntegerAttr, IntegerType, Result, ValueId,
};

use super::Patterns;
use super::builder::{Builder, Lowered, one};
use crate::llvm::number_of;
use crate::llvm::types::integer_width;
use crate::shared::Few;

/// Ops that LLVM has under another name.
const RENAMED: &str = "
    arith.addi=add arith.subi=sub arith.muli=mul arith.divui=udiv arith.divsi=sdiv arith.remui=urem arith.remsi=srem
    arith.andi=and arith.ori=or arith.xori=xor arith.shli=shl arith.shrui=lshr arith.shrsi=ashr arith.select=select
    arith.maxsi=intr.smax arith.minsi=intr.smin arith.maxui=intr.umax arith.minui=intr.umin
    arith.negf=fneg arith.addf=fadd arith.subf=fsub arith.mulf=fmul arith.divf=fdiv arith.remf=frem
    arith.maximumf=intr.maximum arith.minimumf=intr.minimum arith.maxnumf=intr.maxnum arith.minnumf=intr.minnum
    arith.extui=zext arith.extsi=sext arith.trunci=trunc arith.extf=fpext arith.bitcast=bitcast
    arith.uitofp=uitofp arith.sitofp=sitofp arith.fptoui=fptoui arith.fptosi=fptosi
    math.absf=intr.fabs math.powf=intr.pow ub.poison=mlir.poison ub.unreachable=unreachable";

/// The `math` ops that are intrinsics of the same name.
const INTRINSICS: &str = "acos asin atan atan2 ceil copysign cos cosh ctpop exp exp2 floor fma log log10 log2 round
    roundeven sin sinh sqrt tan tanh trunc";

/// The `math` ops that only the C library has.
const LIBRARY: [&str; 6] = ["acosh", "asinh", "atanh", "cbrt", "erf", "erfc"];

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    for (root, name) in RENAMED.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        patterns.add(root, move |builder| renamed(builder, name, None));
    }
    for name in INTRINSICS.split_whitespace() {
        patterns.add(&format!("math.{name}"), move |builder| renamed(builder, &format!("intr.{name}"), None));
    }
    for name in LIBRARY {
        patterns.add(&format!("math.{name}"), move |builder| library_call(builder, name));
    }
    for (root, name) in [("arith.cmpi", "icmp"), ("arith.cmpf", "fcmp")] {
        patterns.add(root, move |builder| {
            renamed(builder, name, Some(("predicate", builder.source()?.inherent_as("predicate")?)))
        });
    }
    for (root, name, flag) in [
        ("math.absi", "intr.abs", "is_int_min_poison"),
        ("math.ctlz", "intr.ctlz", "is_zero_poison"),
        ("math.cttz", "intr.cttz", "is_zero_poison"),
    ] {
        patterns.add(root, move |builder| {
            renamed(builder, name, Some((flag, BoolAttr::new(builder.context, false).into())))
        });
    }
    // One bit each: two NaNs, then from minus infinity up to plus infinity.
    for (root, classes) in
        [("math.isnan", 0x3), ("math.isinf", 0x204), ("math.isfinite", 0x1F8), ("math.isnormal", 0x108)]
    {
        patterns.add(root, move |builder| {
            let classes = IntegerAttr::new(IntegerType::i32(builder.context).into(), classes)?;
            renamed(builder, "intr.is.fpclass", Some(("bit", classes.into())))
        });
    }
    patterns.add("arith.constant", constant);
    patterns.add("arith.truncf", |builder| match number_of(builder.source()?, "roundingmode") {
        0 => renamed(builder, "fptrunc", None),
        _ => Ok(None),
    });
    patterns.add("math.fpowi", |builder| match builder.ty(builder.operand(1)?)?.is_signless_integer(32) {
        true => renamed(builder, "intr.powi", None),
        false => Ok(None),
    });
    for (sign, extend) in [("s", "sext"), ("u", "zext")] {
        let cast = if sign == "s" { "arith.index_cast" } else { "arith.index_castui" };
        patterns.add(cast, move |builder| index_cast(builder, extend));
        patterns.add(&format!("arith.mul{sign}i_extended"), move |builder| wide_product(builder, extend));
    }
    patterns.add("arith.addui_extended", |builder| {
        let sum = builder.binary("add", builder.operand(0)?, builder.operand(1)?)?;
        Ok(Some(Few::from_slice(&[sum, builder.compare("ult", sum, builder.operand(0)?)?])))
    });
    patterns.add("arith.ceildivui", |builder| one(rounded_quotient(builder, "u", "add", None)));
    patterns.add("arith.ceildivsi", |builder| one(rounded_quotient(builder, "s", "add", Some("sge"))));
    patterns.add("arith.floordivsi", |builder| one(rounded_quotient(builder, "s", "sub", Some("slt"))));
    add_composites(patterns);
}

fn add_composites(patterns: &mut Patterns<'_>) {
    fn step(builder: &mut Builder<'_, '_>, name: &str, operands: &[ValueId]) -> Result<ValueId> {
        builder.value(name, operands, builder.result_type()?, &builder.flags_for(name)?)
    }
    fn with_one(
        patterns: &mut Patterns<'_>,
        root: &str,
        build: fn(&mut Builder<'_, '_>, ValueId, ValueId) -> Result<ValueId>,
    ) {
        patterns.add(root, move |builder| {
            let unit = builder.number(1, builder.result_type()?)?;
            one(build(builder, builder.operand(0)?, unit))
        });
    }
    with_one(patterns, "math.rsqrt", |it, x, one| {
        step(it, "intr.sqrt", &[x]).and_then(|root| step(it, "fdiv", &[one, root]))
    });
    with_one(patterns, "math.expm1", |it, x, one| {
        step(it, "intr.exp", &[x]).and_then(|power| step(it, "fsub", &[power, one]))
    });
    with_one(patterns, "math.log1p", |it, x, one| {
        step(it, "fadd", &[one, x]).and_then(|sum| step(it, "intr.log", &[sum]))
    });
    patterns.add("math.sincos", |builder| {
        let operand = [builder.operand(0)?];
        ["intr.sin", "intr.cos"].into_iter().map(|name| step(builder, name, &operand).map(Some)).collect()
    });
    patterns.add("math.clampf", |builder| {
        let capped = step(builder, "intr.minimum", &[builder.operand(0)?, builder.operand(2)?])?;
        one(step(builder, "intr.maximum", &[capped, builder.operand(1)?]))
    });
}

fn renamed<'c>(builder: &mut Builder<'_, 'c>, name: &str, extra: Option<(&'static str, Attribute<'c>)>) -> Lowered {
    // The ops also take memrefs, which LLVM's do not, apart from `select` and `poison`.
    let has_memref = builder.source()?.operands().types().any(|ty| ty.isa::<ferrule_ir::MemRefType>());
    if has_memref && name != "select" {
        return Ok(None);
    }
    let mut attributes = builder.flags_for(name)?;
    attributes.extend(extra);
    let op = builder.op(name, builder.operands, &builder.types.clone(), &attributes)?;
    Ok(Some(builder.ir.op(op)?.results().ids().collect()))
}

fn library_call(builder: &mut Builder<'_, '_>, name: &str) -> Lowered {
    let ty = builder.result_type()?;
    let name = match ty.dyn_cast().and_then(FloatType::builtin_kind) {
        Some(FloatKind::F32) => format!("{name}f"),
        Some(FloatKind::F64) => name.to_owned(),
        _ => return Ok(None),
    };
    Ok(Some(builder.call_library(&name, builder.operands, Some(ty))?.into_iter().collect()))
}

fn constant(builder: &mut Builder<'_, '_>) -> Lowered {
    let (value, ty) = (builder.source()?.inherent_as::<Attribute>("value")?, builder.result_type()?);
    if let Some(integer) = value.dyn_cast::<IntegerAttr>() {
        return one(builder.constant(IntegerAttr::from_bits(ty, &integer.value())?, ty));
    }
    if let Some(float) = value.dyn_cast::<FloatAttr>() {
        return one(builder.constant(FloatAttr::new(ty, &float.value())?, ty));
    }
    match value.dyn_cast::<DenseElementsAttr>().filter(|_| ty.isa::<ferrule_ir::VectorType>()) {
        Some(elements) => one(builder.constant(DenseElementsAttr::from_bytes(ty, elements.bytes())?, ty)),
        None => Ok(None),
    }
}

fn index_cast(builder: &mut Builder<'_, '_>, extend: &str) -> Lowered {
    let (value, ty) = (builder.operand(0)?, builder.result_type()?);
    let Some((from, to)) = integer_width(builder.ty(value)?).zip(integer_width(ty)) else { return Ok(None) };
    one(match from.cmp(&to) {
        Ordering::Less => builder.value(extend, &[value], ty, &[]),
        Ordering::Equal => Ok(value),
        Ordering::Greater => builder.value("trunc", &[value], ty, &[]),
    })
}

fn wide_product(builder: &mut Builder<'_, '_>, extend: &str) -> Lowered {
    let ty = builder.result_type()?;
    let Some(bits) = integer_width(ty) else { return Ok(None) };
    let wide = builder.with_width(ty, 2 * bits)?;
    let left = builder.value(extend, &[builder.operand(0)?], wide, &[])?;
    let right = builder.value(extend, &[builder.operand(1)?], wide, &[])?;
    let (product, shift) = (builder.binary("mul", left, right)?, builder.number(bits.into(), wide)?);
    let halves = [product, builder.binary("lshr", product, shift)?];
    halves.into_iter().map(|half| builder.value("trunc", &[half], ty, &[]).map(Some)).collect()
}

/// The quotient, moved by one where it is inexact and the operands' signs compare as `signs` says.
fn rounded_quotient(builder: &mut Builder<'_, '_>, sign: &str, step: &str, signs: Option<&str>) -> Result<ValueId> {
    let (left, right, ty) = (builder.operand(0)?, builder.operand(1)?, builder.result_type()?);
    let quotient = builder.binary(&format!("{sign}div"), left, right)?;
    let (remainder, zero) = (builder.binary(&format!("{sign}rem"), left, right)?, builder.number(0, ty)?);
    let mut moves = builder.compare("ne", remainder, zero)?;
    if let Some(predicate) = signs {
        let differing = builder.binary("xor", left, right)?;
        let is_wanted = builder.compare(predicate, differing, zero)?;
        moves = builder.binary("and", moves, is_wanted)?;
    }
    let unit = builder.number(1, ty)?;
    let moved = builder.binary(step, quotient, unit)?;
    builder.value("select", &[moves, moved, quotient], ty, &[])
}

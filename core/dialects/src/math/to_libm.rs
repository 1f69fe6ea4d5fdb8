//! `convert-math-to-libm`: `math` ops on floats of up to 64 bits become calls of the C library.

use std::collections::HashMap;

use ferrule_ir::dialect::Trait;
use ferrule_ir::{
    ErrorKind, FloatKind, FloatType, FunctionType, Ir, Op, OpId, Position, Result, StringAttr, SymbolRefAttr, Type,
    UnitAttr, ValueId, VectorType,
};

use crate::ops::{arith, func};
use crate::shared::Few;
use crate::shared::emitter::Emitter;

/// The ops that C has under the same name.
const SAME: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor fma log
    log10 log1p log2 round roundeven sin sinh sqrt tan tanh trunc";

fn c_name<'c>(op: Op<'_, 'c>) -> Option<&'c str> {
    match op.name().as_str().strip_prefix("math.")? {
        "absf" => Some("fabs"),
        "powf" => Some("pow"),
        name => SAME.split_whitespace().any(|same| same == name).then_some(name),
    }
}

/// The symbols of each table that has been met.
type Tables<'c> = HashMap<OpId, HashMap<StringAttr<'c>, OpId>>;

pub(crate) fn convert_math_to_libm(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let ops: Vec<_> = ir.op(root)?.descendants().skip(1).filter_map(|op| Some((op.id(), c_name(op)?))).collect();
    let mut tables = Tables::new();
    ops.into_iter().try_for_each(|(op, name)| convert(ir, op, name, &mut tables))
}

fn convert<'c>(ir: &mut Ir<'c>, id: OpId, name: &str, tables: &mut Tables<'c>) -> Result<()> {
    let (context, op) = (ir.context(), ir.op(id)?);
    let (whole, operands) = (op.result(0)?.ty(), op.operands().ids().collect::<Few<_>>());
    let ty = whole.element_or_self();
    let has_lanes = cfg!(feature = "vector") && whole.dyn_cast().is_some_and(|it: VectorType| !it.is_scalable());
    let (kind, suffix) = match ty.dyn_cast().and_then(FloatType::builtin_kind).filter(|_| whole == ty || has_lanes) {
        Some(FloatKind::F16 | FloatKind::BF16 | FloatKind::F32) => (FloatKind::F32, "f"),
        Some(FloatKind::F64) => (FloatKind::F64, ""),
        _ => return Ok(()),
    };
    let (wide, name) = (Type::from(FloatType::new(context, kind)), format!("{name}{suffix}"));
    declare(ir, id, &name, FunctionType::new(context, &vec![wide; operands.len()], &[wide])?.into(), tables)?;
    let attributes = ir.op(id)?.discardable_attributes();
    let call = |emitter: &mut Emitter<'_, 'c>, scalars: &[ValueId]| {
        let here = emitter.location;
        let widen =
            |&scalar| if wide == ty { Ok(scalar) } else { emitter.value(arith::ExtFOp::build(here, wide, scalar)) };
        let arguments = scalars.iter().map(widen).collect::<Result<Few<_>>>()?;
        let mut call = func::CallOp::build(here, &[wide], SymbolRefAttr::flat(context, &name), &arguments).untyped()?;
        let result =
            call.attributes(attributes).insert(emitter.ir, emitter.position).and_then(|it| emitter.result(it))?;
        if wide == ty { Ok(result) } else { emitter.value(arith::TruncFOp::build(here, ty, result)) }
    };
    let mut emitter = Emitter::before(ir, id)?;
    #[cfg(feature = "vector")]
    if has_lanes {
        use crate::ops::vector::{FromElementsOp, ToElementsOp};
        let split =
            |&vector| emitter.op(ToElementsOp::build(emitter.location, vector)).and_then(|op| emitter.results(op));
        let lanes = operands.iter().map(split).collect::<Result<Vec<_>>>()?;
        let at = |lane: usize| lanes.iter().map(|all| all[lane]).collect::<Few<_>>();
        let results = (0..lanes[0].len()).map(|lane| call(&mut emitter, &at(lane))).collect::<Result<Vec<_>>>()?;
        let result = emitter.value(FromElementsOp::build(emitter.location, whole, &results))?;
        return ir.replace_op(id, &[result]);
    }
    let result = call(&mut emitter, &operands)?;
    ir.replace_op(id, &[result])
}

/// Declares the function that `user` needs, unless its module has.
fn declare<'c>(ir: &mut Ir<'c>, user: OpId, name: &str, ty: Type<'c>, tables: &mut Tables<'c>) -> Result<()> {
    let (context, op) = (ir.context(), ir.op(user)?);
    let table =
        op.ancestors().find(|it| it.has_trait(Trait::SymbolTable)).ok_or_else(|| op.error("is not in a module"))?;
    let all =
        || table.regions().flat_map(|body| body.ops()).filter_map(|it| Some((it.symbol_name()?, it.id()))).collect();
    let (symbols, symbol) = (tables.entry(table.id()).or_insert_with(all), StringAttr::new(context, name));
    if let Some(known) = symbols.get(&symbol).map(|&id| ir.op(id)).transpose()? {
        let declared = func::FuncOp::dyn_cast(known).filter(|_| known.regions().all(|body| body.is_empty()));
        if declared.and_then(|it| it.function_type().ok()) == Some(ty) {
            return Ok(());
        }
        let clash = op.error(format_args!("needs the name '{name}', which the module gives to something else"));
        return Err(clash.with_kind(ErrorKind::Transform).with_note(known.location(), "rename this"));
    }
    let start = Position::Start(crate::shared::regions::entry(table, 0)?.id());
    let mut function = func::FuncOp::build(table.lazy_location(), name, ty).sym_visibility("private").untyped()?;
    symbols.insert(symbol, function.attribute("llvm.readnone", UnitAttr::new(context)).insert(ir, start)?);
    Ok(())
}

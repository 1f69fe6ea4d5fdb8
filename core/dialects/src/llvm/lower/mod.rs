//! `convert-to-llvm`: `func`, `arith`, `math`, `cf`, `ub` and basic `memref` to the `llvm` dialect.

mod builder;
mod control;
mod memory;
mod numbers;

use std::collections::HashSet;

use ferrule_ir::dialect::{Lookup, SymbolTables, Trait};
use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Folding, Legality, Pattern, PatternSet, TypeConverter, apply_partial_conversion,
};
use ferrule_ir::{
    FloatType, FunctionType, IndexType, IntegerType, Ir, MemRefType, OpId, Position, Result, SymbolRefAttr, Type,
    TypeAttr, VectorType, limits,
};

use super::types::{self, Signature, float_type};
use builder::{Builder, Lowered};

/// The types that `convert-to-llvm` gives values. A conversion may add to it.
///
/// A float-like type of any dialect becomes LLVM's type of the same format, if there is one.
pub fn type_converter() -> TypeConverter {
    let mut converter = TypeConverter::new();
    converter.add_conversion(convert_type);
    converter
}

fn convert_type(ty: Type<'_>) -> Result<Option<Type<'_>>> {
    let context = ty.context();
    if let Some(integer) = ty.dyn_cast::<IntegerType>() {
        return (integer.width() > 0)
            .then(|| IntegerType::signless(context, integer.width()).map(Into::into))
            .transpose();
    }
    if let Some(vector) = ty.dyn_cast::<VectorType>().filter(|vector| vector.shape().len() == 1) {
        return convert_type(vector.element_type())?
            .map(|element| vector.with_element_type(element).map(Into::into))
            .transpose();
    }
    if let Some(memref) = ty.dyn_cast::<MemRefType>() {
        return limits::with_stack(|| memory::descriptor_type(memref));
    }
    Ok(match ty.dyn_cast::<FloatType>() {
        Some(float) => float_type(float).ok(),
        None if ty.isa::<IndexType>() => Some(IntegerType::i64(context).into()),
        None if ty.isa::<FunctionType>() => Some(types::pointer(context, 0)?),
        None => (ty.dialect_name() == "llvm").then_some(ty),
    })
}

/// The patterns of `convert-to-llvm`, for a conversion that adds its own.
///
/// Some call the C library, and only the pass itself declares those functions.
pub fn conversion_patterns(converter: &TypeConverter) -> PatternSet {
    let mut patterns = Patterns { set: PatternSet::new(), converter };
    numbers::add_patterns(&mut patterns);
    control::add_patterns(&mut patterns);
    memory::add_patterns(&mut patterns);
    patterns.set
}

struct Patterns<'t> {
    set: PatternSet,
    converter: &'t TypeConverter,
}

impl Patterns<'_> {
    fn add(&mut self, root: &str, lower: impl Fn(&mut Builder<'_, '_>) -> Lowered + Send + Sync + 'static) {
        let pattern = Pattern::conversion(root, self.converter, move |ir, op, operands, converter| {
            Builder::run(ir, op, operands, converter, &lower)
        });
        self.set.add(pattern);
    }
}

pub(crate) fn convert_to_llvm(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let mut target = ConversionTarget::new();
    target.set_dialect("llvm", Legality::Legal);
    let mut config = ConversionConfig::default();
    (config.folding, config.build_materializations) = (Folding::Never, false);
    apply_partial_conversion(ir, root, &target, &conversion_patterns(&type_converter()).freeze(), &config)?;
    declare_callees(ir, root)
}

/// Declares each function that is called and missing, with the type of its first call.
fn declare_callees(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let (context, mut tables, mut seen, mut missing) = (ir.context(), SymbolTables::new(), HashSet::new(), Vec::new());
    for call in ir.op(root)?.descendants().filter(|op| op.name().as_str() == "llvm.call") {
        let Some(callee) = call.attribute("callee").and_then(|callee| callee.dyn_cast::<SymbolRefAttr>()) else {
            continue;
        };
        let table = call.ancestors().find(|op| op.has_trait(Trait::SymbolTable));
        let Some(table) = table.filter(|&table| matches!(tables.lookup_in(table, callee), Lookup::Missing)) else {
            continue;
        };
        if let Some(body) = table.region(0)?.entry_block().filter(|body| seen.insert((body.id(), callee))) {
            let (result, inputs) = (call.results().types().next(), call.operands().types().collect());
            missing.push((body.id(), callee.root(), Signature { result, inputs, is_variadic: false }, call.location()));
        }
    }
    missing.into_iter().try_for_each(|(body, name, signature, location)| {
        let mut declaration = context.op_definition("llvm.func")?.builder(location);
        declaration.attribute("sym_name", name).attribute("function_type", TypeAttr::new(signature.to_type(context)?)?);
        declaration.insert(ir, Position::Start(body)).map(drop)
    })
}

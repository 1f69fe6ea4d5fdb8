//! Type converters, targets, and the drivers of conversions.

use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Folding, Legality, TypeConverter, apply_full_conversion,
    apply_partial_conversion, convert_signature,
};
use ferrule_ir::{Ir, Location, Position, Type, ValueId};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::patterns::{Entry, freeze};
use super::{case, drive, op_callback};
use crate::Object;
use crate::args::collect;
use crate::callback::Callback;
use crate::dialects::{attached, values};
use crate::error::Res;
use crate::invoke::Invoke;
use crate::ir::{BlockObject, InsertionPoint, OperationBase, RegionObject};
use crate::types::TypeArg;

/// The core's converter for each Python one. The driver tells them apart by identity.
#[derive(Default)]
pub struct Converters(Vec<(Object, TypeConverter)>);

impl Converters {
    pub fn get(&mut self, object: &Bound<'_, PyAny>) -> Res<TypeConverter> {
        if let Some((_, converter)) = self.0.iter().find(|(known, _)| known.is(object)) {
            return Ok(converter.clone());
        }
        let converter = converter_of(object)?;
        self.0.push((object.clone().unbind(), converter.clone()));
        Ok(converter)
    }
}

fn converter_of(object: &Bound<'_, PyAny>) -> Res<TypeConverter> {
    let is_llvm = object.getattr("_is_llvm")?.is_truthy()?;
    let mut converter = if is_llvm { ferrule_dialects::llvm::type_converter() } else { TypeConverter::new() };
    let callbacks = |name: &str| collect(&object.getattr(name)?, |it| Ok(Callback::new(it.clone().unbind())));
    for callback in callbacks("_conversions")? {
        converter.add_expansion(move |ty| {
            attached(&callback, ty.context(), |cx, function, own| {
                let converted = function.invoke_on(cx.wrap(ty)?)?;
                let is_list = converted.is_instance_of::<PyList>() || converted.is_instance_of::<PyTuple>();
                let types = || {
                    if is_list {
                        collect(&converted, |it| own.ty(it)).map(|all| all.into_vec())
                    } else {
                        Ok(vec![own.ty(&converted)?])
                    }
                };
                (!converted.is_none()).then(types).transpose()
            })
        });
    }
    for callback in callbacks("_source_materializations")? {
        converter
            .add_source_materialization(move |ir, at, ty, from, loc| materialize(&callback, ir, at, ty, from, loc));
    }
    for callback in callbacks("_target_materializations")? {
        converter
            .add_target_materialization(move |ir, at, ty, from, loc| materialize(&callback, ir, at, ty, from, loc));
    }
    Ok(converter)
}

fn materialize<'c>(
    callback: &Callback,
    ir: &mut Ir<'c>,
    position: Position,
    ty: Type<'c>,
    inputs: &[ValueId],
    location: Location<'c>,
) -> ferrule_ir::Result<Option<ValueId>> {
    callback.call_lending(ir, |cx, function| {
        let point = cx.read(|ir| InsertionPoint::at(cx, ir, position))?;
        let value = function.invoke((point, cx.wrap(location)?, cx.wrap(ty)?, values(cx, inputs)?))?;
        (!value.is_none()).then(|| cx.take(&value)).transpose()
    })
}

/// Converts an op. Each rule is for an `"op"`, a `"dialect"` or all `"others"`, and is a bool,
/// `"recursive"` or a function of an op.
#[pyfunction]
pub fn _apply_conversion(
    operation: &Bound<'_, OperationBase>,
    rules: Vec<(String, String, Bound<'_, PyAny>)>,
    entries: Vec<Entry<'_>>,
    config: &Bound<'_, PyAny>,
    is_full: bool,
) -> Res<()> {
    let ((patterns, mut is_native), mut target) = (freeze(entries)?, ConversionTarget::new());
    for (scope, name, rule) in rules {
        is_native &= !rule.is_callable();
        let legality = match rule.extract::<bool>() {
            Ok(true) => Legality::Legal,
            Ok(false) => Legality::Illegal,
            Err(_) if rule.is_callable() => Legality::dynamic(op_callback(rule)),
            Err(_) => Legality::RecursivelyLegal,
        };
        match scope.as_str() {
            "op" => target.set_op(&name, legality),
            "dialect" => target.set_dialect(&name, legality),
            _ => target.set_others(legality),
        };
    }
    let foldings = [Folding::Never, Folding::BeforePatterns, Folding::AfterPatterns];
    let mut settings = ConversionConfig::default();
    settings.folding = case(&config.getattr("folding_mode")?, &foldings)?;
    settings.build_materializations = config.getattr("build_materializations")?.is_truthy()?;
    let title = if is_full { "full conversion failed" } else { "partial conversion failed" };
    let apply = if is_full { apply_full_conversion } else { apply_partial_conversion };
    drive(operation, is_native, title, &|ir, op| apply(ir, op, &target, &patterns, &settings))
}

/// What a converter makes of a type, or None.
#[pyfunction]
pub fn _convert_type(converter: &Bound<'_, PyAny>, ty: TypeArg) -> Res<Object> {
    ty.cx.wrap(converter_of(converter)?.convert(ty.value)?)
}

/// Whether a converter leaves all the types of an op as they are.
#[pyfunction]
pub fn _has_legal_types(converter: &Bound<'_, PyAny>, operation: &Bound<'_, OperationBase>) -> Res<bool> {
    let converter = converter_of(converter)?;
    operation.get().handle()?.read(operation.py(), |_, op| Ok(converter.is_legal(op)?))
}

/// Converts the arguments of each block of a region.
#[pyfunction]
pub fn _convert_region_types(converter: &Bound<'_, PyAny>, region: &Bound<'_, RegionObject>) -> Res<()> {
    let converter = converter_of(converter)?;
    region.get().0.edit(region.py(), |ir, region| converter.convert_region_types(ir, region))
}

/// Turns each argument of a block into as many as its list has types.
#[pyfunction]
pub fn _convert_signature(block: &Bound<'_, BlockObject>, types: &Bound<'_, PyAny>) -> Res<()> {
    let cx = block.get().0.cx(block.py());
    let types = collect(types, |types| Ok(cx.take_all::<Type>(types)?.into_vec()))?;
    let id = block.get().0.id;
    cx.write(|ir| Ok(convert_signature(ir, id, &types)?))
}

//! Conversions

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Folding, Legality, Pattern, TypeConverter, apply_full_conversion,
    apply_partial_conversion, convert_signature, replace_converted,
};

use crate::building::FrlPosition;
use crate::patterns::{FrlPattern, FrlPatternSet};
use crate::raw::*;

/// Says what types become. It belongs to no context.
pub struct FrlTypeConverter(pub(crate) TypeConverter);

/// Builds a value of type `ty` from `inputs` at a position, or returns null to leave that to the next.
pub type FrlMaterialization = Option<
    extern "C" fn(
        data: *mut c_void,
        position: FrlPosition,
        ty: FrlType,
        inputs: List<FrlValue>,
        location: FrlLocation,
        error: *mut FrlError,
    ) -> FrlValue,
>;

/// What a type converter is made of. Any callback may be null, and the newest is asked first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlTypeConversion {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// What a type becomes, or null to ask the next. A type that none converts is a failure.
    pub convert: Option<extern "C" fn(data: *mut c_void, ty: FrlType, error: *mut FrlError) -> FrlType>,
    /// Turns converted values back into an original type.
    pub materialize_source: FrlMaterialization,
    /// Turns values into a converted type.
    pub materialize_target: FrlMaterialization,
}

callback_tables!(FrlTypeConversion "type conversion";);

/// Adds one of a table's materializations, if it is set, with this method of the converter.
macro_rules! add_materialization {
    ($converter:ident.$add:ident($host:ident.$field:ident)) => {
        if let Some(build) = $host.table.$field {
            let host = $host.clone();
            $converter.$add(move |ir, at, ty, inputs, location| {
                let (context, value) = invoke_editing(ir, |context, error| {
                    let (at, inputs) = (FrlPosition::new(context, at), context.handles(inputs));
                    (context, build(host.data(), at, ty.into(), inputs[..].into(), location.into(), error))
                })?;
                (value.id != 0).then(|| Ok(value.view_in(context, ir)?.id())).transpose()
            });
        }
    };
}

/// Makes one that converts nothing.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_create() -> Box<FrlTypeConverter> {
    Box::new(FrlTypeConverter(TypeConverter::new()))
}

/// Ends the caller's ownership. Patterns keep the converter as it was when they were added.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_destroy(converter: Option<Box<FrlTypeConverter>>) {
    drop(converter);
}

/// Adds callbacks.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_add(
    converter: Option<&mut FrlTypeConverter>,
    conversion: *const FrlTypeConversion,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = Arc::new(FrlTypeConversion::adopt(conversion)?);
        let FrlTypeConverter(converter) = required(converter, "type converter")?;
        add_materialization!(converter.add_source_materialization(host.materialize_source));
        add_materialization!(converter.add_target_materialization(host.materialize_target));
        if let Some(convert) = host.table.convert {
            converter.add_conversion(move |ty| {
                let ask = || invoke(|error| convert(host.data(), ty.into(), error));
                ferrule_host::step_aside(ty.context(), ask)?.optional_in(ty.context())
            });
        }
        Ok(())
    })
}

pub(crate) fn snapshot(converter: *const FrlTypeConverter) -> Result<TypeConverter> {
    required(shared_object(converter), "type converter").map(|it| it.0.clone())
}

/// What a type becomes, or null if nothing converts it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_convert(
    converter: *const FrlTypeConverter,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlType {
    call(error, || snapshot(converter)?.convert(ty.get()?))
}

/// Whether the types of an op's operands and results all stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_is_legal(
    converter: *const FrlTypeConverter,
    op: FrlOp,
    error: *mut FrlError,
) -> bool {
    call(error, || snapshot(converter).and_then(|converter| op.view(|it| converter.is_legal(it))))
}

/// Converts the types of the arguments of all blocks of a region.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_converter_convert_region(
    converter: *const FrlTypeConverter,
    region: FrlRegion,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        snapshot(converter).and_then(|converter| region.change(|ir, id| converter.convert_region_types(ir, id)))
    })
}

/// Puts the arguments in `types[i]`, which may be none, in place of a block's argument `i`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_convert_signature(
    block: FrlBlock,
    types: List<List<FrlType>>,
    error: *mut FrlError,
) -> FrlStatus {
    block.edit(error, |ir, id| convert_signature(ir, id, &types.map(|list| Ok(list.map(FrlType::get)?.into_vec()))?))
}

/// As `frl_op_replace`, but the values may have other types: casts bridge to the uses that remain.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_replace_converted(op: FrlOp, values: List<FrlValue>, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| replace_converted(ir, id, &values.map(|value| value.id_in(op.context, ir))?))
}

/// Adds a pattern whose `convert` gets operands of converted types. It must have a root.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_add_conversion(
    set: Option<&mut FrlPatternSet>,
    converter: *const FrlTypeConverter,
    pattern: *const FrlPattern,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = FrlPattern::adopt(pattern)?;
        let (table, convert) = (host.table, required(host.table.convert, "convert callback")?);
        let root = required(Some(table.root.text()?).filter(|root| !root.is_empty()), "conversion pattern's root")?;
        let pattern =
            table.label(Pattern::conversion(root, &snapshot(converter)?, move |ir, op, operands, converter| {
                let converter = FrlTypeConverter(converter.clone());
                invoke_editing(ir, |context, error| {
                    convert(host.data(), context.handle(op), context.handles(operands)[..].into(), &converter, error)
                })
            }))?;
        FrlPatternSet::change(set, |set| set.add(pattern))
    })
}

/// Adds the pattern that converts the type and the blocks of functions named `root`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_add_function_signature(
    set: Option<&mut FrlPatternSet>,
    converter: *const FrlTypeConverter,
    root: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let pattern = Pattern::function_signature(root.text()?, &snapshot(converter)?);
        FrlPatternSet::change(set, |set| set.add(pattern))
    })
}

/// Adds the pattern that keeps ops named `root`, such as calls and returns, and converts their types.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_add_retype(
    set: Option<&mut FrlPatternSet>,
    converter: *const FrlTypeConverter,
    root: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let pattern = Pattern::retype(root.text()?, &snapshot(converter)?);
        FrlPatternSet::change(set, |set| set.add(pattern))
    })
}

/// Says which ops may remain after a conversion. It belongs to no context.
pub struct FrlConversionTarget(ConversionTarget);

/// What a rule of a target covers: one of `FRL_TARGET_*`. The narrowest rule for an op holds.
pub type FrlTargetScope = i32;
/// The ops with this name.
pub const FRL_TARGET_OP: FrlTargetScope = 0;
/// The ops of the dialect with this name.
pub const FRL_TARGET_DIALECT: FrlTargetScope = 1;
/// All other ops. The name is not looked at.
pub const FRL_TARGET_OTHERS: FrlTargetScope = 2;

/// One of `FRL_LEGAL`, `FRL_ILLEGAL` and `FRL_RECURSIVELY_LEGAL`.
pub type FrlLegality = i32;
pub const FRL_LEGAL: FrlLegality = 0;
pub const FRL_ILLEGAL: FrlLegality = 1;
/// Legal, with all inside it.
pub const FRL_RECURSIVELY_LEGAL: FrlLegality = 2;

/// Decides for each op.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlLegalityCallbacks {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    pub is_legal: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> bool>,
}

callback_tables!(FrlLegalityCallbacks "legality callbacks";);

fn set_rule(
    target: Option<&mut FrlConversionTarget>,
    scope: FrlTargetScope,
    name: FrlString,
    legality: Legality,
) -> Result<()> {
    let FrlConversionTarget(target) = required(target, "conversion target")?;
    match scope {
        FRL_TARGET_OP => target.set_op(name.text()?, legality),
        FRL_TARGET_DIALECT => target.set_dialect(name.text()?, legality),
        FRL_TARGET_OTHERS => target.set_others(legality),
        _ => return Err(invalid(format!("{scope} is not a valid scope"))),
    };
    Ok(())
}

/// Makes a target with no rule.
#[unsafe(no_mangle)]
pub extern "C" fn frl_conversion_target_create() -> Box<FrlConversionTarget> {
    Box::new(FrlConversionTarget(ConversionTarget::new()))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_conversion_target_destroy(target: Option<Box<FrlConversionTarget>>) {
    drop(target);
}

/// Sets a rule.
#[unsafe(no_mangle)]
pub extern "C" fn frl_conversion_target_set(
    target: Option<&mut FrlConversionTarget>,
    scope: FrlTargetScope,
    name: FrlString,
    legality: FrlLegality,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || match legality {
        FRL_LEGAL => set_rule(target, scope, name, Legality::Legal),
        FRL_ILLEGAL => set_rule(target, scope, name, Legality::Illegal),
        FRL_RECURSIVELY_LEGAL => set_rule(target, scope, name, Legality::RecursivelyLegal),
        _ => Err(invalid(format!("{legality} is not a valid legality"))),
    })
}

/// Sets a rule that asks a callback.
#[unsafe(no_mangle)]
pub extern "C" fn frl_conversion_target_set_dynamic(
    target: Option<&mut FrlConversionTarget>,
    scope: FrlTargetScope,
    name: FrlString,
    callbacks: *const FrlLegalityCallbacks,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = FrlLegalityCallbacks::adopt(callbacks)?;
        let is_legal = required(host.table.is_legal, "is_legal callback")?;
        let legality = Legality::dynamic(move |ir, op| {
            invoke_editing(ir, |context, error| is_legal(host.data(), context.handle(op), error))
        });
        set_rule(target, scope, name, legality)
    })
}

/// Every op must end up legal. Without this, those with no rule may stay.
pub const FRL_CONVERT_FULL: u64 = 1;
/// Do not fold.
pub const FRL_CONVERT_NO_FOLD: u64 = 2;
/// Fold an op only if no pattern converts it.
pub const FRL_CONVERT_FOLD_LAST: u64 = 4;
/// Leave casts where types differ, and do not ask for materializations.
pub const FRL_CONVERT_KEEP_CASTS: u64 = 8;

/// Converts `root` and the ops in it until none is illegal. `flags` is zero or `FRL_CONVERT_*`.
/// A failure names the op, and leaves what was converted before it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_apply_conversion(
    root: FrlOp,
    target: *const FrlConversionTarget,
    patterns: *const FrlPatternSet,
    flags: u64,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let (target, patterns) =
            (required(shared_object(target), "conversion target")?.0.clone(), FrlPatternSet::freeze(patterns)?);
        let (has, mut config) = (known_flags(flags, FRL_CONVERT_KEEP_CASTS)?, ConversionConfig::default());
        config.build_materializations = !has(FRL_CONVERT_KEEP_CASTS);
        config.folding = match (has(FRL_CONVERT_NO_FOLD), has(FRL_CONVERT_FOLD_LAST)) {
            (true, _) => Folding::Never,
            (false, true) => Folding::AfterPatterns,
            (false, false) => Folding::BeforePatterns,
        };
        let apply = if has(FRL_CONVERT_FULL) { apply_full_conversion } else { apply_partial_conversion };
        root.change(|ir, id| apply(ir, id, &target, &patterns, &config))
    })
}

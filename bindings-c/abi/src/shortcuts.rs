//! Several steps in one call, for a binding's hot paths

use std::ffi::c_void;

use ferrule_host::Pin;
use ferrule_ir::{Identifier, Ir, NamedAttribute, NewOp, Type, ValueId};

use crate::building::FrlPosition;
use crate::definitions::definition;
use crate::raw::*;
use crate::side_table::{FrlSideTable, Object};
use crate::walks::FrlWalker;

/// `frl_walker_next`, `frl_op_retain` and `frl_side_table_op_class`: the caller owns the next op,
/// and its class goes to `host_class`. After the last op, both are null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_walker_next_retained(
    walker: Option<&mut FrlWalker>,
    table: Option<&FrlSideTable>,
    host_class: Option<&mut *mut c_void>,
    error: *mut FrlError,
) -> FrlOp {
    call(error, || {
        let host_class = required(host_class, "place for the class")?;
        *host_class = std::ptr::null_mut();
        let FrlWalker { context, walker } = required(walker, "walker")?;
        let shared = context.shared()?;
        let table = FrlSideTable::of(table, shared.context())?;
        let next = shared.read(|ir| {
            let Some(op) = walker.next(ir) else { return Ok::<_, Error>(None) };
            shared.pin(Pin::from_bits(op.id().to_bits()));
            Ok(Some((op.id(), op.name())))
        })?;
        let Some((op, name)) = next else { return Ok(FrlOp::default()) };
        *host_class = Object::address(table.class_of_op(name));
        Ok(context.handle(op))
    })
}

/// As `frl_side_table_wrap_value_type`, but it never calls back: it gives null if the wrapper has
/// not been made yet. A host can skip whatever it does to be ready for a callback.
#[unsafe(no_mangle)]
pub extern "C" fn frl_side_table_cached_value_type(
    table: Option<&FrlSideTable>,
    value: FrlValue,
    error: *mut FrlError,
) -> *mut c_void {
    call(error, || {
        let ty = value.view(|it| Ok(it.ty()))?;
        Ok(Object::address(FrlSideTable::of(table, ty.context())?.cached_type(ty)))
    })
}

fn infer_type<'c>(
    ir: &Ir<'c>,
    name: Identifier<'c>,
    operands: &[ValueId],
    attributes: &[NamedAttribute<'c>],
) -> Result<Type<'c>> {
    let mut types = Few::new();
    for &operand in operands {
        types.push(ir.value(operand)?.ty());
    }
    let definition = definition(name)?;
    match definition.infer_with_constants(&types, &definition.constants_for_inference(ir, operands), attributes)?[..] {
        [only] => Ok(only),
        ref results => Err(invalid(format!("'{name}' has {} results, not one", results.len()))),
    }
}

/// `frl_op_insert_new`, `frl_op_result` and `frl_value_pin`, for an op that has only operands,
/// attributes and one result. A null `ty` is inferred. The location may be null, and so may `pin`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_insert_value(
    position: FrlPosition,
    name: FrlIdentifier,
    location: FrlLocation,
    operands: List<FrlValue>,
    attributes: List<FrlNamedAttribute>,
    ty: FrlType,
    pin: Option<&mut FrlPin>,
    error: *mut FrlError,
) -> FrlValue {
    call(error, || {
        let context = position.context;
        context.holding("position")?.write(|ir| {
            let (name, attributes, mut buffer) = (name.get()?, attributes.values()?, Few::new());
            let operands = operands.map_into(&mut buffer, |value| value.id_in(context, ir))?;
            let results = [ty.optional()?.map_or_else(|| infer_type(ir, name, operands, attributes), Ok)?];
            let new = NewOp::new(name, location.or_unknown(ir.context())?).operands(operands).results(&results);
            let op = ir.insert_op(position.get(context, ir)?, new.attribute_list(attributes))?;
            let op = ir.op(op)?;
            if let Some(pin) = pin {
                *pin = FrlPin::add(context, op)?;
            }
            Ok(context.handle(op.result(0)?))
        })
    })
}

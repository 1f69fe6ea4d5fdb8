//! How a C extension reaches the IR: the C API's table of functions, and handles in capsules.
//!
//! The capsule of an object is named `ferrule.ir.<Class>._CAPIPtr` and points to its handle: an
//! `FrlContext`, `FrlType`, `FrlAttribute`, `FrlLocation`, `FrlAffineExpr`, `FrlOp`, `FrlBlock`,
//! `FrlRegion` or `FrlValue`. It keeps the object alive.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};
use std::ptr;

use ferrule_host::{AffineExprHandle, AttributeHandle, SharedContext, TypeHandle};
use ferrule_ir::{AffineExpr, AffineMap, Attribute, Context, IntegerSet, Location, Type};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::Object;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::ir::{BlockObject, Handle, ModuleObject, OperationBase, RegionObject, ValueObject};
use crate::scope::{Cx, Of};

const CONTEXT: &CStr = c"ferrule.ir.Context._CAPIPtr";
const TYPE: &CStr = c"ferrule.ir.Type._CAPIPtr";
const ATTRIBUTE: &CStr = c"ferrule.ir.Attribute._CAPIPtr";
const LOCATION: &CStr = c"ferrule.ir.Location._CAPIPtr";
const AFFINE_EXPR: &CStr = c"ferrule.ir.AffineExpr._CAPIPtr";
const AFFINE_MAP: &CStr = c"ferrule.ir.AffineMap._CAPIPtr";
const INTEGER_SET: &CStr = c"ferrule.ir.IntegerSet._CAPIPtr";
const MODULE: &CStr = c"ferrule.ir.Module._CAPIPtr";
const OPERATION: &CStr = c"ferrule.ir.Operation._CAPIPtr";
const BLOCK: &CStr = c"ferrule.ir.Block._CAPIPtr";
const REGION: &CStr = c"ferrule.ir.Region._CAPIPtr";
const VALUE: &CStr = c"ferrule.ir.Value._CAPIPtr";

/// The layout of `FrlOp` and its like. The other handles are its first field alone.
#[repr(C)]
#[derive(Clone, Copy)]
struct CHandle {
    address: usize,
    id: u64,
}

#[repr(C)]
struct Contents(CHandle, Option<Object>);

impl Drop for Contents {
    // pyo3 does not know that a capsule is freed while attached, and would keep the object until its next call.
    fn drop(&mut self) {
        Python::try_attach(|_| drop(self.1.take()));
    }
}

fn interned(cx: Cx<'_>, address: *const c_void) -> CHandle {
    cx.note_uncounted_handles();
    CHandle { address: address.expose_provenance(), id: 0 }
}

fn entity<Id>(py: Python<'_>, handle: &Handle<Id>, id: u64) -> CHandle {
    handle.cx(py).note_uncounted_handles();
    CHandle { address: ptr::from_ref(handle.cx(py).shared()).expose_provenance(), id }
}

fn describe(object: &Bound<'_, PyAny>) -> Res<(&'static CStr, CHandle)> {
    let (py, attribute) = (object.py(), |cx, it| interned(cx, AttributeHandle::new(it).address()));
    Ok(if let Ok(context) = object.cast::<ContextObject>() {
        (CONTEXT, interned(Cx(context), ptr::from_ref(Cx(context).shared()).cast()))
    } else if let Ok(it) = object.extract::<Of<Type>>() {
        (TYPE, interned(it.cx, TypeHandle::new(it.value).address()))
    } else if let Ok(it) = object.extract::<Of<Attribute>>() {
        (ATTRIBUTE, attribute(it.cx, it.value))
    } else if let Ok(it) = object.extract::<Of<Location>>() {
        (LOCATION, attribute(it.cx, it.value.into()))
    } else if let Ok(it) = object.extract::<Of<AffineMap>>() {
        (AFFINE_MAP, attribute(it.cx, it.value.into()))
    } else if let Ok(it) = object.extract::<Of<IntegerSet>>() {
        (INTEGER_SET, attribute(it.cx, it.value.into()))
    } else if let Ok(it) = object.extract::<Of<AffineExpr>>() {
        (AFFINE_EXPR, interned(it.cx, AffineExprHandle::new(it.value).address()))
    } else if let Ok(module) = object.cast::<ModuleObject>() {
        module.get().handle(py).map(|it| (MODULE, entity(py, it, it.id.to_bits())))?
    } else if let Ok(op) = object.cast::<OperationBase>() {
        op.get().handle().map(|it| (OPERATION, entity(py, it, it.id.to_bits())))?
    } else if let Ok(BlockObject(it)) = object.cast().map(Bound::get) {
        (BLOCK, entity(py, it, it.id.to_bits()))
    } else if let Ok(RegionObject(it)) = object.cast().map(Bound::get) {
        (REGION, entity(py, it, it.id.to_bits()))
    } else {
        object.cast::<ValueObject>()?.get().handle().map(|it| (VALUE, entity(py, it, it.id.to_bits())))?
    })
}

/// A module that comes back from C is the object that went there, while that lives.
fn exported_modules(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static MODULES: pyo3::sync::PyOnceLock<Object> = pyo3::sync::PyOnceLock::new();
    let make = || py.import("weakref")?.call_method0("WeakValueDictionary").map(Bound::unbind);
    Ok(MODULES.get_or_try_init(py, make)?.bind(py))
}

/// `_CAPIPtr`.
pub fn export(object: &Bound<'_, PyAny>) -> Res<Object> {
    let (name, handle) = describe(object)?;
    if name == MODULE {
        exported_modules(object.py())?.set_item((handle.address, handle.id), object)?;
    }
    let contents = Contents(handle, Some(object.clone().unbind()));
    Ok(PyCapsule::new_with_value(object.py(), contents, name)?.into_any().unbind())
}

fn within(py: Python<'_>, context: &Context, make: impl FnOnce(Cx<'_>) -> Res<Object>) -> Res<Object> {
    make(Cx(&ContextObject::of(py, context)?))
}

/// `_CAPICreate`. A handle from another copy of Ferrule is refused.
pub fn import(capsule: &Bound<'_, PyAny>) -> Res<Object> {
    let (py, capsule) = (capsule.py(), capsule.cast::<PyCapsule>()?);
    let named = |names: &[&'static CStr]| {
        names.iter().find_map(|&name| Some((name, capsule.pointer_checked(Some(name)).ok()?)))
    };
    if let Some((name, pointer)) = named(&[MODULE, OPERATION, BLOCK, REGION, VALUE]) {
        // SAFETY: a capsule with such a name points to such a handle, whose context is alive.
        let (shared, id) = unsafe {
            let CHandle { address, id } = pointer.cast().read();
            (SharedContext::from_address(ptr::with_exposed_provenance(address))?, id)
        };
        return within(py, shared.context(), |cx| entity_object(cx, name, id));
    }
    let all = [CONTEXT, TYPE, ATTRIBUTE, LOCATION, AFFINE_EXPR, AFFINE_MAP, INTEGER_SET];
    let (name, pointer) = named(&all).ok_or_else(|| Fault::argument("the capsule holds no handle of Ferrule"))?;
    // SAFETY: a capsule with such a name points to a handle of one word, whose context is alive.
    // `from_address` checks its sort and which copy of the core made it.
    unsafe {
        let address = pointer.cast::<*const c_void>().read();
        if name == CONTEXT {
            within(py, SharedContext::from_address(address)?.context(), |cx| Ok(cx.share().into_any()))
        } else if name == TYPE {
            let ty = TypeHandle::from_address(address)?;
            within(py, ty.context(), |cx| cx.wrap(ty))
        } else if name == AFFINE_EXPR {
            let expr = AffineExprHandle::from_address(address)?;
            within(py, expr.context(), |cx| cx.wrap(expr))
        } else {
            let attribute = AttributeHandle::from_address(address)?;
            within(py, attribute.context(), |cx| attribute_object(cx, name, attribute))
        }
    }
}

fn attribute_object(cx: Cx<'_>, name: &CStr, attribute: Attribute<'_>) -> Res<Object> {
    if name == LOCATION {
        cx.wrap(Location::from_attribute(attribute)?)
    } else if name == AFFINE_MAP {
        cx.wrap(attribute.cast::<AffineMap>()?)
    } else if name == INTEGER_SET {
        cx.wrap(attribute.cast::<IntegerSet>()?)
    } else {
        cx.wrap(attribute)
    }
}

fn entity_object(cx: Cx<'_>, name: &CStr, id: u64) -> Res<Object> {
    if name == BLOCK {
        return cx.wrap(cx.read(|ir| Ok(cx.block(ir.block(ir.block_id(id))?)))?);
    } else if name == REGION {
        return cx.wrap(cx.read(|ir| Ok(cx.region(ir.region(ir.region_id(id))?)))?);
    } else if name == VALUE {
        return cx.wrap(cx.read(|ir| Ok(cx.value(ir.value(ir.value_id(id))?)))?);
    }
    let (op, op_name) = cx.read(|ir| Ok(ir.op(ir.op_id(id)).map(|op| (cx.operation(op), op.name()))?))?;
    match op_name.as_str() {
        _ if name == OPERATION => cx.wrap(op),
        "builtin.module" => match exported_modules(cx.py())?.get_item((ptr::from_ref(cx.shared()).addr(), id)) {
            Ok(known) => Ok(known.unbind()),
            Err(_) => Ok(ModuleObject::new(cx.py(), op)?.into_py_any(cx.py())?),
        },
        other => Err(Fault::value(format!("'{other}' is not a module"))),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // SAFETY: the table lasts for ever, and is what `ferrule_capsule.h` expects under this name.
    let table = unsafe { PyCapsule::new_with_pointer(module.py(), ferrule_c::function_table(), c"ferrule._C_API") }?;
    module.add("_C_API", table)
}

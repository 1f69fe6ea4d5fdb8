//! Walks

use std::ffi::c_void;

use ferrule_ir::{WalkOrder, Walker};

use crate::raw::*;

/// `FRL_PRE_ORDER` or `FRL_POST_ORDER`: whether an op comes before or after the ops inside it.
pub type FrlWalkOrder = i32;
pub const FRL_PRE_ORDER: FrlWalkOrder = 0;
pub const FRL_POST_ORDER: FrlWalkOrder = 1;
const ORDERS: &[(i32, WalkOrder)] = &[(FRL_PRE_ORDER, WalkOrder::Pre), (FRL_POST_ORDER, WalkOrder::Post)];

/// How a walk goes on: one of `FRL_WALK_*`.
pub type FrlWalkResult = i32;
pub const FRL_WALK_ADVANCE: FrlWalkResult = 0;
pub const FRL_WALK_INTERRUPT: FrlWalkResult = 1;
/// In pre-order, leaves out the ops inside this one.
pub const FRL_WALK_SKIP: FrlWalkResult = 2;

fn walker(root: FrlOp, order: FrlWalkOrder) -> Result<Walker> {
    root.view(|it| Ok(Walker::new(it.id(), choose(ORDERS, order, "walk order")?)))
}

/// Calls `visit` for `root` and each op inside it. It may erase, move or add
/// any op, and the walk sees the edit. It needs no stack, however deep the regions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_walk(
    root: FrlOp,
    order: FrlWalkOrder,
    visit: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> FrlWalkResult>,
    data: *mut c_void,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let (visit, mut walker) = (required(visit, "callback")?, walker(root, order)?);
        let shared = root.shared()?;
        while let Some(op) = shared.read(|ir| Ok::<_, Error>(walker.next(ir).map(|op| root.context.handle(op))))? {
            match invoke(|error| visit(data, op, error))? {
                FRL_WALK_ADVANCE => {}
                FRL_WALK_INTERRUPT => break,
                FRL_WALK_SKIP => walker.skip_regions(),
                other => return Err(invalid(format!("{other} is not a valid walk result"))),
            }
        }
        Ok(())
    })
}

/// A walk that its caller drives, for hosts whose callbacks are slow. It owns no op, and the IR
/// may be edited between steps. One thread uses it at a time.
pub struct FrlWalker {
    pub(crate) context: FrlContext,
    pub(crate) walker: Walker,
}

/// Starts a walk over `root` and each op inside it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_walker_create(root: FrlOp, order: FrlWalkOrder, error: *mut FrlError) -> Option<Box<FrlWalker>> {
    create(error, || Ok(FrlWalker { context: root.context, walker: walker(root, order)? }))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_walker_destroy(walker: Option<Box<FrlWalker>>) {
    drop(walker);
}

/// The next op, or null after the last.
#[unsafe(no_mangle)]
pub extern "C" fn frl_walker_next(walker: Option<&mut FrlWalker>, error: *mut FrlError) -> FrlOp {
    call(error, || {
        let FrlWalker { context, walker } = required(walker, "walker")?;
        context.shared()?.read(|ir| Ok(context.handle(walker.next(ir))))
    })
}

/// In pre-order, leaves out the ops inside the one just returned.
#[unsafe(no_mangle)]
pub extern "C" fn frl_walker_skip(walker: Option<&mut FrlWalker>, error: *mut FrlError) -> FrlStatus {
    status(error, || required(walker, "walker").map(|it| it.walker.skip_regions()))
}

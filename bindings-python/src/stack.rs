//! Each thread's `with` stack of contexts, locations and insertion points.

use std::cell::RefCell;

use pyo3::prelude::*;

use crate::Object;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::ir::InsertionPoint;
use crate::location::LocationObject;
use crate::scope::Cx;

/// All that is in force inside one `with`, so that only the top frame is ever read.
struct Frame {
    entered: Object,
    context: Py<ContextObject>,
    location: Option<Py<LocationObject>>,
    point: Option<Py<InsertionPoint>>,
}

thread_local! {
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

#[inline]
fn top<R>(read: impl FnOnce(&Frame) -> Option<R>) -> Option<R> {
    FRAMES.try_with(|frames| frames.borrow().last().and_then(read)).ok().flatten()
}

/// Enters a context, a location or an insertion point. What it does not set is inherited from the
/// frame around it, if that has the same context.
pub(crate) fn push(
    cx: Cx<'_>,
    entered: &Bound<'_, PyAny>,
    location: Option<Py<LocationObject>>,
    point: Option<Py<InsertionPoint>>,
) {
    let py = cx.py();
    let mut frame = Frame { entered: entered.clone().unbind(), context: cx.share(), location, point };
    let _ = FRAMES.try_with(|frames| {
        let mut frames = frames.borrow_mut();
        if let Some(outer) = frames.last().filter(|outer| outer.context.is(&frame.context)) {
            frame.location = frame.location.or_else(|| Some(outer.location.as_ref()?.clone_ref(py)));
            frame.point = frame.point.or_else(|| Some(outer.point.as_ref()?.clone_ref(py)));
        }
        frames.push(frame);
    });
}

/// Leaves what was entered. It need not be on top: a generator may be closed late.
pub(crate) fn pop(entered: &Bound<'_, PyAny>) -> Res<()> {
    let frame = FRAMES.try_with(|frames| {
        let mut frames = frames.borrow_mut();
        frames.iter().rposition(|frame| frame.entered.is(entered)).map(|position| frames.remove(position))
    });
    let frame =
        frame.ok().flatten().ok_or_else(|| Fault::runtime("unbalanced exit: this thread has not entered it"))?;
    // With the interpreter in hand, a reference is released without a thread-local access.
    let py = entered.py();
    frame.entered.drop_ref(py);
    frame.context.drop_ref(py);
    frame.location.into_iter().for_each(|location| location.drop_ref(py));
    frame.point.into_iter().for_each(|point| point.drop_ref(py));
    Ok(())
}

/// The innermost context.
#[inline]
pub fn current_context(py: Python<'_>) -> Option<Bound<'_, ContextObject>> {
    top(|frame| Some(frame.context.bind(py).clone()))
}

/// The innermost location of the innermost context.
#[inline]
pub fn current_location(py: Python<'_>) -> Option<Bound<'_, LocationObject>> {
    top(|frame| Some(frame.location.as_ref()?.bind(py).clone()))
}

/// The innermost insertion point of the innermost context.
#[inline]
pub fn current_insertion_point(py: Python<'_>) -> Option<Bound<'_, InsertionPoint>> {
    top(|frame| Some(frame.point.as_ref()?.bind(py).clone()))
}

/// The `context=` argument of a call.
pub type ContextArg<'a, 'py> = Option<&'a Bound<'py, ContextObject>>;

/// Runs `work` in the context that was given, or else in the current one.
#[inline]
pub fn in_context<R>(py: Python<'_>, given: ContextArg<'_, '_>, work: impl FnOnce(Cx<'_>) -> Res<R>) -> Res<R> {
    let current;
    let context = match given {
        Some(context) => context.as_unbound().bind(py),
        None => {
            current = current_context(py).ok_or_else(|| missing("Context", "context"))?;
            &current
        }
    };
    work(Cx(context))
}

#[cold]
pub(crate) fn missing(class: &str, keyword: &str) -> Fault {
    Fault::runtime(format!("this call needs a {class}: pass '{keyword}=', or call it inside 'with {class}...:'"))
}

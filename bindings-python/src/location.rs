//! Locations, and the one that a new op gets by default.

use std::sync::atomic::{AtomicBool, Ordering};

use ferrule_ir::{self as model, Diagnostic, Location, Severity, StringAttr, TypeId};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::args::{Ignored, Int, Text};
use crate::attributes::{AttributeArg, AttributeObject};
use crate::casting::KindObject;
use crate::error::{Fault, Res};
use crate::interned::{class_repr, root_class, subclasses};
use crate::invoke::Invoke;
use crate::python::{ClassProperty, imported};
use crate::scope::{Cx, Of, Wrap};
use crate::stack::{self, ContextArg, in_context};
use crate::{Object, add_classes, add_functions, diagnostics};

/// A location as an argument.
pub type LocationArg<'a> = Of<'a, Location<'a>>;

type Sequence<'a, 'py> = &'a Bound<'py, PyAny>;

static TRACEBACKS: AtomicBool = AtomicBool::new(false);

/// The location for a new op: the one given, the current one, or the Python stack if that is switched on.
#[inline]
pub fn locate<'py>(py: Python<'py>, given: Option<&Bound<'py, LocationObject>>) -> Res<Bound<'py, LocationObject>> {
    if TRACEBACKS.load(Ordering::Relaxed) {
        return Ok(imported!(py, "ferrule.ir._tracebacks", "locate")?.invoke((given,))?.cast_into()?);
    }
    given.cloned().or_else(|| stack::current_location(py)).ok_or_else(|| stack::missing("Location", "loc"))
}

/// Has `locate` of `ferrule.ir._tracebacks` choose the location of each new op, or stops that.
#[pyfunction]
fn _trace_locations(enable: bool) {
    TRACEBACKS.store(enable, Ordering::Relaxed);
}

impl Wrap for Location<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        match self.type_id() {
            TypeId::UNKNOWN_LOCATION => UnknownLoc::make(cx, self),
            TypeId::FILE_LOCATION => FileLineColLoc::make(cx, self),
            TypeId::NAME_LOCATION => NameLoc::make(cx, self),
            TypeId::CALL_SITE_LOCATION => CallSiteLoc::make(cx, self),
            TypeId::FUSED_LOCATION => FusedLoc::make(cx, self),
            _ => LocationObject::plain(cx, self),
        }
    }
}

fn fuse<'a>(cx: Cx<'a>, locations: Sequence, metadata: Option<AttributeArg<'a>>) -> Res<Location<'a>> {
    Ok(Location::fused(cx.core(), &cx.take_all(locations)?, metadata.map(|it| it.value))?)
}

root_class! {
    /// Where something came from. Inside `with location:` it is the default for new ops.
    class LocationObject("Location") holds Location in AttributeHandle by Location::from_attribute,
    cast from cast_from_loc;

    /// The innermost location of this thread's `with` statements, or None.
    #[classattr]
    fn current() -> ClassProperty {
        ClassProperty(|py| Ok(stack::current_location(py).into_py_any(py)?))
    }

    fn __enter__<'py>(this: &Bound<'py, Self>) -> Res<Bound<'py, Self>> {
        stack::push(Self::view(this)?.cx, this, Some(this.clone().unbind()), None);
        Ok(this.clone())
    }

    #[allow(unused_variables)]
    fn __exit__(this: &Bound<'_, Self>, exc_type: Ignored, exc_value: Ignored, traceback: Ignored) -> Res<()> {
        stack::pop(this)
    }

    /// `loc(unknown)`.
    #[staticmethod]
    #[pyo3(signature = (context=None))]
    fn unknown(py: Python<'_>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(Location::unknown(cx.core())))
    }

    /// A point in a file, `(filename, line, col)`, or a range, `(filename, start_line, start_col, end_line, end_col)`.
    #[staticmethod]
    #[pyo3(signature = (
        filename, line=None, col=None, end_line=None, end_col=None, context=None, *, start_line=None, start_col=None
    ))]
    #[allow(clippy::too_many_arguments)]
    fn file(
        py: Python<'_>,
        filename: Text,
        line: Option<Int<u32>>,
        col: Option<Int<u32>>,
        end_line: Option<&Bound<'_, PyAny>>,
        end_col: Option<Int<u32>>,
        context: ContextArg,
        start_line: Option<Int<u32>>,
        start_col: Option<Int<u32>>,
    ) -> Res<Object> {
        let incomplete = || Fault::argument("a file location needs a line and a column, for its end too if it has one");
        let start = line.or(start_line).zip(col.or(start_col)).map(|(line, col)| (line.0, col.0));
        let start = start.ok_or_else(incomplete)?;
        let (end, context) = match (end_line, end_col) {
            (Some(line), Some(column)) => ((line.extract::<Int<u32>>()?.0, column.0), context),
            // After a point, the fourth argument is the context.
            (Some(fourth), None) => (start, Some(fourth.cast().map_err(|_| incomplete())?)),
            (None, Some(_)) => return Err(incomplete()),
            (None, None) => (start, context),
        };
        in_context(py, context, |cx| cx.wrap(Location::file_range(StringAttr::new(cx.core(), filename.0), start, end)))
    }

    /// A name for another location, or for an unknown one.
    #[staticmethod]
    #[pyo3(signature = (name, childLoc=None, context=None))]
    #[allow(non_snake_case)]
    fn name(py: Python<'_>, name: Text, childLoc: Option<LocationArg>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| {
            cx.wrap(Location::named(StringAttr::new(cx.core(), name.0), childLoc.map(|it| it.value))?)
        })
    }

    /// `callee`, as called through `frames`, the innermost caller first.
    #[staticmethod]
    #[pyo3(signature = (callee, frames, context=None))]
    fn callsite(callee: LocationArg, frames: Sequence, context: ContextArg) -> Res<Object> {
        let cx = context.map_or(callee.cx, Cx);
        let mut frames = cx.take_all::<Location>(frames)?;
        let outermost = frames.pop().ok_or_else(|| Fault::value("a call site needs at least one caller"))?;
        let caller = frames.into_iter().rev().try_fold(outermost, |caller, frame| Location::call_site(frame, caller))?;
        cx.wrap(Location::call_site(callee.value, caller)?)
    }

    /// Several locations as one. Unknown and repeated ones are dropped.
    #[staticmethod]
    #[pyo3(signature = (locations, metadata=None, context=None))]
    fn fused(locations: Sequence, metadata: Option<AttributeArg>, context: ContextArg) -> Res<Object> {
        in_context(locations.py(), context, |cx| cx.wrap(fuse(cx, locations, metadata)?))
    }

    /// The location that an attribute stands for.
    #[staticmethod]
    #[pyo3(signature = (attribute, context=None))]
    fn from_attr(attribute: AttributeArg, context: ContextArg) -> Res<Object> {
        context.map_or(Ok(()), |context| Cx(context).check_same(attribute.cx, "attribute"))?;
        attribute.cx.wrap(Location::from_attribute(attribute.value)?)
    }

    /// It as an attribute.
    #[getter]
    fn attr(&self, py: Python<'_>) -> Res<Object> {
        let location = self.get(py)?;
        AttributeObject::plain(location.cx, location.value.into())
    }

    /// Its kind.
    #[getter]
    fn typeid(&self, py: Python<'_>) -> Res<KindObject> {
        Ok(KindObject(self.get(py)?.type_id()))
    }

    /// Sends an error at this location to the diagnostic handlers, or else to standard error.
    fn emit_error(&self, py: Python<'_>, message: &str) -> Res<()> {
        let location = self.get(py)?;
        diagnostics::emit(location.cx, &Diagnostic::new(Severity::Error, message).at(location.value))
    }

    /// Reports a remark at this location, and tells whether the context's remark filters took it.
    #[pyo3(signature = (kind, remark_name, **details))]
    fn emit_remark(
        this: &Bound<'_, Self>,
        kind: Object,
        remark_name: &str,
        details: Option<&Bound<'_, pyo3::types::PyDict>>,
    ) -> Res<bool> {
        let emit = imported!(this.py(), "ferrule.ir._remarks", "emit")?;
        Ok(emit.invoke_with((this, kind, remark_name), details)?.extract()?)
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        Ok(self.get(py)?.to_text()?)
    }

    fn __repr__(this: &Bound<'_, Self>) -> Res<String> {
        let text = Self::view(this)?.to_text()?;
        if this.is_exact_instance_of::<Self>() { Ok(text) } else { class_repr(this, &text) }
    }
}

subclasses! {
    LocationObject holds Location, cast from cast_from_loc;

    /// `loc(unknown)`.
    class UnknownLoc(LocationObject) views UnknownLocation by |it| it.dyn_cast(), kind UNKNOWN_LOCATION;
    {
        /// The location.
        #[staticmethod]
        #[pyo3(signature = (context=None))]
        fn get(py: Python<'_>, context: ContextArg) -> Res<Object> {
            LocationObject::unknown(py, context)
        }
    }

    /// A point or a range in a file.
    class FileLineColLoc(LocationObject) views FileLocation by |it| it.dyn_cast(), kind FILE_LOCATION;
    {
        /// As `Location.file`.
        #[staticmethod]
        #[pyo3(signature = (*args, **kwargs))]
        fn get(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, pyo3::types::PyDict>>) -> Res<Object> {
            Ok(args.py().get_type::<LocationObject>().call_method("file", args, kwargs)?.unbind())
        }

        /// The name of the file.
        #[getter]
        fn filename(this: &Bound<'_, Self>) -> Res<String> {
            Ok(Self::view(this)?.file().to_string_lossy().into_owned())
        }

        /// The line where it starts.
        #[getter]
        fn start_line(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.start().0)
        }

        /// The column where it starts.
        #[getter]
        fn start_col(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.start().1)
        }

        /// The line where it ends.
        #[getter]
        fn end_line(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.end().0)
        }

        /// The column where it ends.
        #[getter]
        fn end_col(this: &Bound<'_, Self>) -> Res<u32> {
            Ok(Self::view(this)?.end().1)
        }
    }

    /// A name for another location.
    class NameLoc(LocationObject) views NameLocation by |it| it.dyn_cast(), kind NAME_LOCATION;
    {
        /// As `Location.name`.
        #[staticmethod]
        #[pyo3(signature = (name, child_loc=None, context=None))]
        fn get(py: Python<'_>, name: Text, child_loc: Option<LocationArg>, context: ContextArg) -> Res<Object> {
            LocationObject::name(py, name, child_loc, context)
        }

        /// The name.
        #[getter]
        fn name_str(this: &Bound<'_, Self>) -> Res<String> {
            Ok(Self::view(this)?.name().to_string_lossy().into_owned())
        }

        /// The location that is named.
        #[getter]
        fn child_loc(this: &Bound<'_, Self>) -> Res<Object> {
            let location = Self::view(this)?;
            location.cx.wrap(location.child())
        }
    }

    /// A place in a callee, with the place of the call.
    class CallSiteLoc(LocationObject) views CallSiteLocation by |it| it.dyn_cast(), kind CALL_SITE_LOCATION;
    {
        /// As `Location.callsite`.
        #[staticmethod]
        #[pyo3(signature = (callee, frames, context=None))]
        fn get(callee: LocationArg, frames: Sequence, context: ContextArg) -> Res<Object> {
            LocationObject::callsite(callee, frames, context)
        }

        /// The place in the callee.
        #[getter]
        fn callee(this: &Bound<'_, Self>) -> Res<Object> {
            let location = Self::view(this)?;
            location.cx.wrap(location.callee())
        }

        /// The place of the call.
        #[getter]
        fn caller(this: &Bound<'_, Self>) -> Res<Object> {
            let location = Self::view(this)?;
            location.cx.wrap(location.caller())
        }
    }

    /// Several locations as one.
    class FusedLoc(LocationObject) views FusedLocation by |it| it.dyn_cast(), kind FUSED_LOCATION;
    {
        /// As `Location.fused`, but the locations must not collapse to a single one.
        #[staticmethod]
        #[pyo3(signature = (locations, metadata=None, context=None))]
        fn get(locations: Sequence, metadata: Option<AttributeArg>, context: ContextArg) -> Res<Object> {
            in_context(locations.py(), context, |cx| match fuse(cx, locations, metadata)? {
                fused if fused.isa::<model::FusedLocation>() => Self::make(cx, fused),
                single => Err(Fault::value(format!("the locations collapse to {single}: use Location.fused"))),
            })
        }

        /// The locations that were fused.
        #[getter]
        fn locations(this: &Bound<'_, Self>) -> Res<Object> {
            let location = Self::view(this)?;
            location.cx.list(location.locations().iter().copied())
        }

        /// Its metadata, or None.
        #[getter]
        fn metadata(this: &Bound<'_, Self>) -> Res<Object> {
            let location = Self::view(this)?;
            location.cx.wrap(location.metadata())
        }
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, LocationObject, UnknownLoc, FileLineColLoc, NameLoc, CallSiteLoc, FusedLoc);
    add_functions!(module, _trace_locations);
    Ok(())
}

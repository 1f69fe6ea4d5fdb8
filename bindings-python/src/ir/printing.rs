//! Printing ops, to strings and to Python's files.

use std::io;

use ferrule_ir::text::{PrintOptions, PrintState, highlight_html};
use ferrule_ir::{Ir, Op, OpId};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{Handle, OperationBase, ValueObject};
use crate::Object;
use crate::args::Int;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::python::large_bytes;
use crate::scope::Cx;

/// Fewer ops are printed or verified in less time than it takes to hand the interpreter over and get it back.
const MANY_OPS: usize = 64;

/// Upstream's printing flags.
#[derive(Default)]
pub struct Flags {
    pub large_elements_limit: Option<Int<u64>>,
    pub large_resource_limit: Option<Int<u64>>,
    pub enable_debug_info: bool,
    pub pretty_debug_info: bool,
    pub print_generic_op_form: bool,
    pub use_local_scope: bool,
    pub use_name_loc_as_prefix: bool,
    pub assume_verified: bool,
    pub skip_regions: bool,
}

impl Flags {
    pub fn options(&self) -> PrintOptions {
        let mut options = PrintOptions::default();
        options.elide_elements_above = self.large_elements_limit.map(|limit| limit.0);
        options.elide_resources_above = self.large_resource_limit.or(self.large_elements_limit).map(|limit| limit.0);
        options.debug_info = self.enable_debug_info;
        options.pretty_debug_info = self.pretty_debug_info;
        options.generic = self.print_generic_op_form;
        options.local_scope = self.use_local_scope;
        options.name_locations = self.use_name_loc_as_prefix;
        options.assume_verified = self.assume_verified;
        options.skip_regions = self.skip_regions;
        options
    }
}

type Work<'w> = dyn FnMut(Op<'_, '_>) -> ferrule_ir::Result<()> + Send + 'w;

/// Runs `work` on an op. Other threads run meanwhile, unless the op is small.
pub fn read_op(py: Python<'_>, handle: &Handle<OpId>, work: &mut Work<'_>) -> Res<()> {
    let is_large = |op: Op<'_, '_>| op.has_regions() && op.ir().op_count() > MANY_OPS || holds_elements(op);
    let (is_long, id) = (handle.read(py, |_, op| Ok(op.descendants().take(MANY_OPS).any(is_large)))?, handle.id);
    Ok(handle.cx(py).detached(is_long, |shared| shared.read(|ir| work(ir.op(id)?)))?)
}

/// Describes a block or a region. Other threads run meanwhile, unless all the IR is small.
pub fn describe(cx: Cx<'_>, work: &(dyn Fn(&Ir<'_>) -> ferrule_ir::Result<String> + Sync)) -> Res<String> {
    let is_long = cx.read(|ir| Ok(ir.op_count() > MANY_OPS))?;
    Ok(cx.detached(is_long, |shared| shared.read(|ir| work(ir)))?)
}

fn holds_elements(op: Op<'_, '_>) -> bool {
    let count =
        |it: ferrule_ir::NamedAttribute<'_>| Some(it.value.dyn_cast::<ferrule_ir::ElementsAttr>()?.element_count());
    op.attributes().filter_map(count).any(|count| count > 4096)
}

fn to_text(py: Python<'_>, handle: &Handle<OpId>, options: &PrintOptions) -> Res<String> {
    let mut text = String::new();
    read_op(py, handle, &mut |op| op.to_text(options).map(|printed| text = printed))?;
    Ok(text)
}

/// The text of an op, as `str` or `bytes`.
pub fn text(py: Python<'_>, handle: &Handle<OpId>, options: &PrintOptions, binary: bool) -> Res<Object> {
    let text = to_text(py, handle, options)?;
    Ok(if binary {
        large_bytes(py, text.as_bytes())?.into_any()
    } else {
        PyString::from_bytes(py, text.as_bytes())?.into_any()
    }
    .unbind())
}

/// The text of an op in colour, for a notebook, without its large constants.
pub fn html(py: Python<'_>, handle: &Handle<OpId>) -> Res<String> {
    let flags =
        Flags { large_elements_limit: Some(Int(256)), large_resource_limit: Some(Int(256)), ..Flags::default() };
    Ok(excerpt_html(&to_text(py, handle, &flags.options())?))
}

/// The start of `text` in colour, with a line that says how much is left out.
pub fn excerpt_html(text: &str) -> String {
    const MOST_LINES: usize = 200;
    const MOST_BYTES: usize = 40_000;
    let end = text.match_indices('\n').nth(MOST_LINES).map_or(text.len(), |(end, _)| end).min(MOST_BYTES);
    let (shown, rest) = text.split_at((0..=end).rfind(|&it| text.is_char_boundary(it)).unwrap_or(0));
    match rest.trim().lines().count() {
        0 => highlight_html(text),
        more => highlight_html(&format!("{shown}\n// ... and {more} more lines, which print() shows")),
    }
}

/// A Python file.
struct File<'a> {
    shared: &'a ferrule_host::SharedContext,
    write: Object,
    binary: bool,
    /// The start of a character whose end is still to come.
    pending: Vec<u8>,
}

impl File<'_> {
    fn send(&mut self, py: Python<'_>, bytes: &[u8]) -> PyResult<usize> {
        if self.binary {
            // A raw file may take only a part.
            let taken = self.write.bind(py).invoke((large_bytes(py, bytes)?,))?.extract::<usize>();
            return Ok(taken.ok().filter(|&taken| taken > 0).map_or(bytes.len(), |taken| taken.min(bytes.len())));
        }
        self.pending.extend_from_slice(bytes);
        let cut = std::str::from_utf8(&self.pending).err().filter(|error| error.error_len().is_none());
        let whole = cut.map_or(self.pending.len(), |error| error.valid_up_to());
        self.write.bind(py).invoke((String::from_utf8_lossy(&self.pending[..whole]),))?;
        self.pending.drain(..whole);
        Ok(bytes.len())
    }
}

impl io::Write for File<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Large data goes in pieces, so that it is never copied whole.
        let (shared, piece) = (self.shared, &bytes[..bytes.len().min(1 << 22)]);
        shared.step_aside(|| Python::attach(|py| self.send(py, piece))).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

type Writer<'w> = dyn Fn(Op<'_, '_>, &mut dyn io::Write) -> ferrule_ir::Result<()> + Sync + 'w;

/// Has `writer` write an op to `file`, by default standard output.
pub fn write(
    py: Python<'_>,
    handle: &Handle<OpId>,
    file: Option<Object>,
    binary: bool,
    writer: &Writer<'_>,
) -> Res<()> {
    let file = file.map_or_else(|| py.import("sys")?.getattr("stdout"), |file| Ok(file.into_bound(py)))?;
    let mut file =
        File { shared: handle.cx(py).shared(), write: file.getattr("write")?.unbind(), binary, pending: Vec::new() };
    read_op(py, handle, &mut |op| writer(op, &mut file))
}

/// The names of the values inside an op, worked out once for many calls of `print` and `get_name`.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct AsmState {
    pub state: PrintState,
}

#[pymethods]
impl AsmState {
    /// The names inside an op, or those around a value.
    #[new]
    #[pyo3(signature = (op=None, use_local_scope=false, *, value=None))]
    fn new(op: Option<&Bound<'_, PyAny>>, use_local_scope: bool, value: Option<&Bound<'_, PyAny>>) -> Res<Self> {
        let subject = op.or(value).ok_or_else(|| Fault::argument("expected an operation or a Value"))?;
        let (py, options) = (subject.py(), Flags { use_local_scope, ..Flags::default() }.options());
        let state = match subject.cast::<ValueObject>() {
            Ok(value) => value.get().handle()?.read(py, |_, value| Ok(PrintState::for_value(value, &options)?)),
            Err(_) => {
                subject.cast::<OperationBase>()?.get().handle()?.read(py, |_, op| Ok(PrintState::new(op, &options)?))
            }
        }?;
        Ok(Self { state })
    }
}

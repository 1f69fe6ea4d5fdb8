//! Python's numbers and arrays as compiled code takes them, and back.

use ferrule_engine::{Array, Element, Function, Value};
use ferrule_ir::{Error, ErrorKind};
use parking_lot::Mutex;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyComplex, PyFloat, PyInt, PyTuple};
use smallvec::SmallVec;

use crate::Object;
use crate::callback::Callback;
use crate::error::{Fault, Res};

type Few<T> = SmallVec<[T; 4]>;

/// Keeps the memory of a NumPy array alive.
#[pyclass(frozen, module = "ferrule._native")]
struct Memory {
    array: Mutex<Array<'static>>,
}

/// `ferrule._host_arrays`.
fn helpers(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static MODULE: PyOnceLock<Object> = PyOnceLock::new();
    Ok(MODULE.get_or_try_init(py, || py.import("ferrule._host_arrays").map(|it| it.into_any().unbind()))?.bind(py))
}

/// A value of the wrong sort is a `TypeError`.
pub(super) fn refusal(error: Error) -> Fault {
    match error.kind() {
        ErrorKind::WrongKind => Fault::argument(error.message()),
        ErrorKind::InvalidArgument => Fault::value(error.message()),
        _ => error.into(),
    }
}

fn element_of(buffer: &PyUntypedBuffer) -> Option<Element> {
    use Element::*;
    let by_size = |cases: [Element; 4]| cases.into_iter().find(|it| it.size() == buffer.item_size());
    match buffer
        .format()
        .to_bytes()
        .strip_prefix(b"<")
        .or(buffer.format().to_bytes().strip_prefix(b"="))
        .unwrap_or(buffer.format().to_bytes())
    {
        b"b" | b"h" | b"i" | b"l" | b"q" | b"n" => by_size([I8, I16, I32, I64]),
        b"B" | b"H" | b"I" | b"L" | b"Q" | b"N" => by_size([U8, U16, U32, U64]),
        b"e" | b"f" | b"d" => by_size([F16, F32, F64, F64]),
        b"Zf" => Some(ComplexF32),
        b"Zd" => Some(ComplexF64),
        b"?" => Some(Bool),
        _ => None,
    }
}

/// A value, which lives as long as the buffer beside it. Errors call it `what`.
fn import(
    object: &Bound<'_, PyAny>,
    wants_array: bool,
    what: std::fmt::Arguments<'_>,
) -> Res<(Value<'static>, Option<PyUntypedBuffer>)> {
    let plain = |it: &PyUntypedBuffer| it.suboffsets().is_none() && (wants_array || it.dimensions() > 0);
    let number = if let Ok(truth) = object.cast::<PyBool>() {
        Value::Bool(truth.is_true())
    } else if object.is_instance_of::<PyInt>() {
        Value::Integer(object.extract().map_err(|_| Fault::value(format!("{what} is an integer that is too large")))?)
    } else if let Some(float) =
        object.cast::<PyFloat>().ok().filter(|_| !wants_array || object.is_exact_instance_of::<PyFloat>())
    {
        Value::Float(float.value())
    } else if let Some(complex) = object.cast::<PyComplex>().ok().filter(|_| !wants_array) {
        Value::Complex(complex.real(), complex.imag())
    } else if let Some((element, buffer)) =
        PyUntypedBuffer::get(object).ok().filter(plain).and_then(|it| Some((element_of(&it)?, it)))
    {
        return Ok(borrow(buffer, element, None));
    } else {
        let (plainer, is_brain, rank): (Bound<'_, PyAny>, bool, Option<usize>) =
            helpers(object.py())?.call_method1("plainer", (object, wants_array, what.to_string()))?.extract()?;
        let Some(rank) = rank else { return import(&plainer, false, what) };
        let buffer = PyUntypedBuffer::get(&plainer)?;
        let element = if is_brain { Some(Element::BF16) } else { element_of(&buffer) };
        return Ok(borrow(
            buffer,
            element.ok_or_else(|| Fault::argument(format!("{what} has elements of an unknown type")))?,
            Some(rank),
        ));
    };
    Ok((number, None))
}

fn borrow(buffer: PyUntypedBuffer, element: Element, rank: Option<usize>) -> (Value<'static>, Option<PyUntypedBuffer>) {
    let shape: Few<_> = buffer.shape().iter().take(rank.unwrap_or(usize::MAX)).map(|&size| size as i64).collect();
    let strides: Few<_> = buffer.strides().iter().take(shape.len()).map(|&stride| stride as i64).collect();
    // SAFETY: the exporter keeps the elements in place until the buffer is released, which callers do last.
    let array =
        unsafe { Array::from_raw(buffer.buf_ptr().cast(), element, &shape, Some(&strides), !buffer.readonly()) };
    (Value::Array(array), Some(buffer))
}

fn to_numpy<'py>(memory: &Bound<'py, Memory>) -> PyResult<Bound<'py, PyAny>> {
    let parts = {
        let array = memory.get().array.lock();
        (
            memory,
            array.data() as usize,
            array.element().name(),
            array.shape().to_vec(),
            array.strides().to_vec(),
            array.is_writable(),
        )
    };
    helpers(memory.py())?.call_method1("to_numpy", parts)
}

fn export_number<'py>(py: Python<'py>, value: &Value<'_>) -> PyResult<Bound<'py, PyAny>> {
    Ok(match *value {
        Value::Bool(truth) => PyBool::new(py, truth).to_owned().into_any(),
        Value::Integer(integer) => integer.into_pyobject(py)?.into_any(),
        Value::Float(real) => PyFloat::new(py, real).into_any(),
        Value::Complex(real, imaginary) => PyComplex::from_doubles(py, real, imaginary).into_any(),
        Value::Array(_) => py.None().into_bound(py),
    })
}

pub(super) fn call<'py>(function: &Function, arguments: &Bound<'py, PyTuple>) -> Res<Bound<'py, PyAny>> {
    let (py, inputs, mut values, mut buffers) = (arguments.py(), &function.signature().inputs, Few::new(), Few::new());
    for (position, argument) in arguments.iter().enumerate() {
        let wants_array = inputs.get(position).is_none_or(|it| it.is_array());
        let (value, buffer) =
            import(&argument, wants_array, format_args!("argument {position} of '{}'", function.name()))?;
        values.push(value);
        buffers.push(buffer);
    }
    let results = py.detach(move || function.call(&values)).map_err(refusal)?;
    let export = |value: Value<'static>| match value {
        Value::Array(array) => to_numpy(&Bound::new(py, Memory { array: Mutex::new(array) })?),
        number => export_number(py, &number),
    };
    let mut results = results.into_iter().map(export).collect::<PyResult<Few<_>>>()?;
    Ok(match results.len() {
        0 => py.None().into_bound(py),
        1 => results.remove(0),
        _ => PyTuple::new(py, results)?.into_any(),
    })
}

/// Python may keep what it is given, so arrays are copied in, and what it changes is copied back.
pub(super) fn call_host(
    name: &str,
    callback: &Callback,
    arguments: &[Value<'_>],
) -> ferrule_ir::Result<Vec<Value<'static>>> {
    let serve = |py: Python<'_>| -> Res<_> {
        let (mut given, mut copies) = (Vec::new(), Vec::new());
        for argument in arguments {
            let Value::Array(array) = argument else {
                given.push(export_number(py, argument)?);
                continue;
            };
            let memory = Bound::new(py, Memory { array: Mutex::new(array.copy()?) })?;
            given.push(to_numpy(&memory)?);
            copies.extend(array.is_writable().then_some((array, memory)));
        }
        let answer = callback.object().bind(py).call1(PyTuple::new(py, given)?)?;
        copies.into_iter().try_for_each(|(array, memory)| array.update(&memory.get().array.lock()))?;
        let answers = match answer.cast::<PyTuple>() {
            Ok(several) => several.iter().collect(),
            Err(_) => Vec::from_iter(Some(answer).filter(|it| !it.is_none())),
        };
        let own = |(position, answer): (usize, &Bound<'_, PyAny>)| match import(
            answer,
            false,
            format_args!("result {position} of '{name}'"),
        )? {
            (Value::Array(array), _buffer) => Ok(Value::Array(array.copy()?)),
            (number, _) => Res::Ok(number),
        };
        answers.iter().enumerate().map(own).collect()
    };
    Ok(Python::try_attach(serve).unwrap_or_else(|| Err(Fault::runtime("Python has shut down")))?)
}

//! Running code

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_engine::{Engine, Function, Options, Program, SystemLlvm, Value};

use crate::raw::*;
use crate::text::FrlSink;

/// How to compile a module. It belongs to no context.
pub struct FrlEngineOptions(Options);

/// A compiled module. It needs nothing of its context, and any thread may use it.
pub struct FrlEngine(Engine);

/// A function of an engine, which keeps the code alive. Any thread may call it.
pub struct FrlCompiledFunction(Function);

/// What a call gave. It owns the memory of its arrays.
#[derive(Default)]
pub struct FrlResults {
    values: Vec<Value<'static>>,
}

/// The body of a function that a module only declares.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlHostFunction {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    pub name: FrlString,
    /// Gives each result to `frl_results_add`. An error ends the compiled call, which then fails with it.
    pub run: Option<
        extern "C" fn(data: *mut c_void, arguments: List<FrlDatum>, results: *mut FrlResults, error: *mut FrlError),
    >,
}

callback_tables!(FrlHostFunction "host function";);

/// What a compiled function takes or gives at one position.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlDatumType {
    /// Its type, or that of its elements.
    pub element: FrlScalar,
    /// Whether it is a memref or a tensor.
    pub is_array: bool,
    /// That of an array, or -1 if it has none or any.
    pub rank: i64,
}

/// Makes the default options: optimisation level 2, with checks.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_options_create() -> Box<FrlEngineOptions> {
    Box::new(FrlEngineOptions(Options::default()))
}

/// Frees them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_options_destroy(options: Option<Box<FrlEngineOptions>>) {
    drop(options);
}

/// Sets how much LLVM optimises, from 0 to 3, and whether accesses and integer divisions are checked.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_options_set(
    options: Option<&mut FrlEngineOptions>,
    optimization: u32,
    checked: bool,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || required(options, "options").map(|it| (it.0.optimization, it.0.checked) = (optimization, checked)))
}

/// Adds a shared library in which to look for symbols.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_options_add_library(
    options: Option<&mut FrlEngineOptions>,
    path: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        required(options, "options")?.0.libraries.push(path.path()?.into());
        Ok(())
    })
}

/// Adds a host function. Its data lives as long as the options, or any code that was compiled with them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_options_add_function(
    options: Option<&mut FrlEngineOptions>,
    function: *const FrlHostFunction,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = FrlHostFunction::adopt(function)?;
        let (name, run) = (host.table.name.text()?.to_owned(), required(host.table.run, "run callback")?);
        let body = move |arguments: &[Value<'_>]| {
            let (arguments, mut results): (Few<FrlDatum>, _) =
                (arguments.iter().map(Into::into).collect(), FrlResults::default());
            invoke(|error| run(host.data(), arguments[..].into(), &mut results, error)).map(|()| results.values)
        };
        required(options, "options")?.0.functions.insert(name, Arc::new(body));
        Ok(())
    })
}

/// Lowers a copy of a module, and compiles it with the system's LLVM. The options may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_create(
    module: FrlOp,
    options: *const FrlEngineOptions,
    error: *mut FrlError,
) -> Option<Box<FrlEngine>> {
    create(error, || {
        let options = shared_object(options).map(|it| it.0.clone()).unwrap_or_default();
        let (program, llvm) = (module.change(|ir, id| Program::new(ir, id, &options))?, SystemLlvm::get()?);
        program.compile(llvm)?.link(llvm).map(FrlEngine)
    })
}

/// Frees it. Its functions go on working.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_destroy(engine: Option<Box<FrlEngine>>) {
    drop(engine);
}

/// Writes its object file.
#[unsafe(no_mangle)]
pub extern "C" fn frl_engine_write_object(
    engine: Option<&FrlEngine>,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(required(engine, "engine")?.0.object()))
}

/// Makes a handle to the function with this name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_compiled_function_create(
    engine: Option<&FrlEngine>,
    name: FrlString,
    error: *mut FrlError,
) -> Option<Box<FrlCompiledFunction>> {
    create(error, || required(engine, "engine")?.0.function(name.text()?).map(FrlCompiledFunction))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_compiled_function_destroy(function: Option<Box<FrlCompiledFunction>>) {
    drop(function);
}

/// Copies out the types of its arguments, or with `of_results` those of its results.
#[unsafe(no_mangle)]
pub extern "C" fn frl_compiled_function_types(
    function: Option<&FrlCompiledFunction>,
    of_results: bool,
    types: *mut FrlDatumType,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || {
        let signature = required(function, "function")?.0.signature();
        let parameters = if of_results { &signature.results } else { &signature.inputs };
        let describe = |it: &ferrule_engine::Parameter| FrlDatumType {
            element: constant_of(&SCALARS, it.element()),
            is_array: it.is_array(),
            rank: it.rank().map_or(-1, |rank| rank as i64),
        };
        copy_out(types, capacity, parameters.iter().map(describe))
    })
}

/// Calls it. An argument that does not fit its signature is an error, and a failed check is `FRL_ERROR_EXECUTION`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_compiled_function_call(
    function: Option<&FrlCompiledFunction>,
    arguments: List<FrlDatum>,
    error: *mut FrlError,
) -> Option<Box<FrlResults>> {
    create(error, || {
        Ok(FrlResults { values: required(function, "function")?.0.call(&arguments.map(FrlDatum::value)?)? })
    })
}

/// Copies them out. What they point to lasts as long as the results.
#[unsafe(no_mangle)]
pub extern "C" fn frl_results_get(
    results: Option<&FrlResults>,
    data: *mut FrlDatum,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || copy_out(data, capacity, required(results, "results")?.values.iter().map(Into::into)))
}

/// Adds one, in a host function. An array is copied.
#[unsafe(no_mangle)]
pub extern "C" fn frl_results_add(
    results: Option<&mut FrlResults>,
    datum: FrlDatum,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let value = match datum.value()? {
            Value::Array(array) => Value::Array(array.copy()?),
            number => number,
        };
        required(results, "results")?.values.push(value);
        Ok(())
    })
}

/// Frees those of a call, and the arrays that they own.
#[unsafe(no_mangle)]
pub extern "C" fn frl_results_destroy(results: Option<Box<FrlResults>>) {
    drop(results);
}

//! Passes

use std::ffi::c_void;
use std::sync::Arc;

use ferrule_ir::pass::{Pass, PassDefinition, PassManager, PassRegistry, Pipeline};

use crate::raw::*;
use crate::text::{FrlPrintOptions, FrlSink, print_options};

/// An option of a pass.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlPassOption {
    pub name: FrlString,
    /// Where the pass is declared, the default.
    pub value: FrlString,
    pub summary: FrlString,
}

/// A pass written in C.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlPass {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// What pipelines call it.
    pub name: FrlString,
    pub summary: FrlString,
    /// The name of the ops that it runs on, or empty for any.
    pub anchor: FrlString,
    pub options: List<FrlPassOption>,
    /// Edits inside `op`. It gets the value of each option, in the order declared. With
    /// `FRL_ERROR_TRANSFORM` it fails as any pass does.
    pub run: Option<extern "C" fn(data: *mut c_void, op: FrlOp, options: List<FrlString>, error: *mut FrlError)>,
}

callback_tables!(FrlPass "pass";);

fn define(host: Callbacks<FrlPass>) -> Result<PassDefinition> {
    let table = host.table;
    let (name, anchor, run) =
        (table.name.text()?, table.anchor.text()?.to_owned(), required(table.run, "run callback")?);
    let options = table.options.map(|it| Ok((it.name.text()?, it.value.text()?, it.summary.text()?)))?;
    let (host, own_name) = (Arc::new(host), name.to_owned());
    let option_names: Vec<String> = options.iter().map(|option| option.0.to_owned()).collect();
    let definition = PassDefinition::new(name, table.summary.text()?, move |given| {
        let (host, values) =
            (host.clone(), option_names.iter().map(|name| given.get(name)).collect::<Result<Vec<String>>>()?);
        let pass = Pass::new(&own_name, move |ir, op| {
            let values: Few<FrlString> = values.iter().map(Into::into).collect();
            invoke_editing(ir, |context, error| run(host.data(), context.handle(op), values[..].into(), error))
        });
        Ok(if anchor.is_empty() { pass } else { pass.on(&anchor) })
    });
    Ok(options
        .iter()
        .fold(definition, |definition, (name, default, summary)| definition.option(name, default, summary)))
}

/// A pipeline of passes, and the passes that its text may name. It belongs to no context.
pub struct FrlPassManager {
    pipeline: Pipeline,
    registry: PassRegistry,
}

/// Makes an empty pipeline for ops of one name, such as `builtin.module`, or for `any`. It knows
/// every standard pass.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_create(anchor: FrlString, error: *mut FrlError) -> Option<Box<FrlPassManager>> {
    create(error, || {
        Ok(FrlPassManager { pipeline: Pipeline::new(anchor.text()?), registry: ferrule_dialects::passes() })
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_destroy(manager: Option<Box<FrlPassManager>>) {
    drop(manager);
}

/// Lets its text name a pass.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_register(
    manager: Option<&mut FrlPassManager>,
    pass: *const FrlPass,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let definition = define(FrlPass::adopt(pass)?)?;
        required(manager, "pass manager")?.registry.insert(definition);
        Ok(())
    })
}

/// Adds a pass at the end, with its options at their defaults.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_add(
    manager: Option<&mut FrlPassManager>,
    pass: *const FrlPass,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let pass = define(FrlPass::adopt(pass)?)?.create("")?;
        required(manager, "pass manager")?.pipeline.add(pass);
        Ok(())
    })
}

/// Adds passes at the end, written as in `func.func(cse),symbol-dce`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_add_text(
    manager: Option<&mut FrlPassManager>,
    text: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        required(manager, "pass manager").and_then(|it| it.pipeline.add_text(text.text()?, &it.registry).map(drop))
    })
}

/// Adds a copy of another manager's pipeline at the end, to run on the ops of its anchor.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_add_nested(
    manager: *mut FrlPassManager,
    nested: *const FrlPassManager,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let nested = required(shared_object(nested), "nested pass manager")?.pipeline.clone();
        required(object(manager), "pass manager")?.pipeline.add_nested(nested).map(drop)
    })
}

/// Replaces the pipeline with one that is written with its anchor, as in `builtin.module(cse)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_set_pipeline(
    manager: Option<&mut FrlPassManager>,
    text: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let manager = required(manager, "pass manager")?;
        manager.pipeline = Pipeline::parse(text.text()?, &manager.registry)?;
        Ok(())
    })
}

/// Writes the pipeline in that form.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_print(
    manager: Option<&FrlPassManager>,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(required(manager, "pass manager")?.pipeline.to_string()))
}

/// Copies out the names of the passes that its text may name. They last until it is next changed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_known_passes(
    manager: Option<&FrlPassManager>,
    names: *mut FrlString,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || {
        copy_out(names, capacity, required(manager, "pass manager")?.registry.iter().map(|it| it.name().into()))
    })
}

/// Do not verify the op after each pass.
pub const FRL_RUN_NO_VERIFY: u64 = 1;
/// Report the IR before each pass.
pub const FRL_RUN_PRINT_BEFORE: u64 = 2;
/// Report the IR after each pass.
pub const FRL_RUN_PRINT_AFTER: u64 = 4;
/// Report the whole module, and not only the op that the pass ran on.
pub const FRL_RUN_PRINT_MODULE: u64 = 8;
/// Report the IR after a pass only if that changed it.
pub const FRL_RUN_PRINT_ONLY_CHANGED: u64 = 16;
/// Report the IR after a pass only if that failed.
pub const FRL_RUN_PRINT_ONLY_FAILED: u64 = 32;
/// Report how long each pass took.
pub const FRL_RUN_TIMING: u64 = 64;
/// Report what each pass did.
pub const FRL_RUN_STATISTICS: u64 = 128;

/// How to run a pipeline. A null pointer to it means the defaults.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlRunOptions {
    pub size: usize,
    /// Zero or `FRL_RUN_*`.
    pub flags: u64,
    /// Where reports go. Without a `write` they go to standard error.
    pub report: FrlSink,
    /// How to print the IR in them, or null.
    pub print_options: *const FrlPrintOptions,
    /// If it is not empty, each report of the IR is a file under this directory.
    pub directory: FrlString,
}

growing!(FrlRunOptions "run options";);

fn configure(pipeline: Pipeline, options: FrlRunOptions) -> Result<PassManager> {
    let (has, mut manager) = (known_flags(options.flags, FRL_RUN_STATISTICS)?, PassManager::new(pipeline));
    manager.verify_each = !has(FRL_RUN_NO_VERIFY);
    manager.timing = has(FRL_RUN_TIMING);
    manager.statistics = has(FRL_RUN_STATISTICS);
    manager.printing.before_all = has(FRL_RUN_PRINT_BEFORE);
    manager.printing.after_all = has(FRL_RUN_PRINT_AFTER);
    manager.printing.module_scope = has(FRL_RUN_PRINT_MODULE);
    manager.printing.only_changed = has(FRL_RUN_PRINT_ONLY_CHANGED);
    manager.printing.only_failed = has(FRL_RUN_PRINT_ONLY_FAILED);
    manager.printing.options = print_options(options.print_options)?;
    manager.printing.directory =
        Some(options.directory.path()?).filter(|it| !it.as_os_str().is_empty()).map(Into::into);
    if options.report.write.is_some() {
        let (write, data) = (options.report.write, UserData::new(options.report.data, None));
        manager.report_to(move |text| FrlSink { data: data.get(), write }.send(text));
    }
    Ok(manager)
}

/// Runs the pipeline on an op. A failure leaves what the passes before it did.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pass_manager_run(
    manager: *const FrlPassManager,
    op: FrlOp,
    options: *const FrlRunOptions,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        // A pass may change or free the manager that runs it.
        let pipeline = required(shared_object(manager), "pass manager")?.pipeline.clone();
        let manager = configure(pipeline, FrlRunOptions::read(options)?)?;
        op.change(|ir, id| manager.run(ir, id))
    })
}

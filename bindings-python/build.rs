//! Sets up the linking of the extension, and generates the files of `ferrule.dialects` that maturin adds to the package.

use std::path::{Path, PathBuf};

use ferrule_generate::{python, write_if_changed};
use ferrule_ir::{Context, Result};

/// As upstream, `import *` from these brings the names of `ir` too.
const WITH_NAMES_OF_IR: [&str; 8] = ["affine", "arith", "builtin", "func", "linalg", "memref", "scf", "tensor"];

fn main() {
    // The interpreter supplies its own symbols.
    pyo3_build_config::use_pyo3_cfgs();
    pyo3_build_config::add_extension_module_link_args();
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        // Without it, a `libferrule` in the same process could stand in for a function of the C API.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic");
    }
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = write_modules(&PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default()).join("dialects"))
    {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

/// Each dialect has a public module and one of generated classes. Both fill themselves, so their stubs say what they have.
fn write_modules(folder: &Path) -> Result<()> {
    // An earlier run may have had other dialects.
    let _ = std::fs::remove_dir_all(folder);
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    for name in std::iter::once("builtin").chain(ferrule_dialects::names()) {
        let Some(dialect) = context.load_available_dialect(name)? else { continue };
        let module = python::Module::new(dialect.signature())?;
        let (generated, extension) = (format!("_{name}_ops_gen"), format!("_{name}_ops_ext"));
        let text = read_extension(&extension);
        let replaced = text.as_deref().map(exported_names).unwrap_or_default();
        let extended = if text.is_some() { format!("from .{extension} import *\n") } else { String::new() };
        let borrows = WITH_NAMES_OF_IR.contains(&name);
        let borrowed = if borrows { "from ..ir import *\n" } else { "" };
        let start = |function| format!("from ._shipped import {function} as _start\n\n_start(globals(), {name:?})\n");
        let files = [
            (format!("{generated}.py"), start("generate")),
            (format!("{generated}.pyi"), module.stub(&replaced)),
            (format!("{name}.py"), start(if borrows { "publish_with_ir" } else { "publish" })),
            (format!("_{name}_enum_gen.py"), start("fill_enum_module").replace("._shipped", ".._upstream")),
            (
                format!("{name}.pyi"),
                format!(
                    "{borrowed}{extended}from .{generated} import *\nfrom .{generated} import _Dialect as _Dialect\n"
                ),
            ),
        ];
        files.iter().try_for_each(|(file, text)| write_if_changed(&folder.join(file), text))?;
    }
    Ok(())
}

/// Cargo cannot watch for a file that is not there, so after adding such a module, touch this script.
fn read_extension(module: &str) -> Option<String> {
    let path = format!("python/ferrule/dialects/{module}.py");
    std::fs::read_to_string(&path).ok().inspect(|_| println!("cargo::rerun-if-changed={path}"))
}

/// The names in a module's `__all__`, which is a list of strings.
fn exported_names(text: &str) -> Vec<&str> {
    let list = text.split_once("\n__all__ = [").and_then(|(_, rest)| rest.split(']').next()).unwrap_or_default();
    list.split('"').skip(1).step_by(2).collect()
}

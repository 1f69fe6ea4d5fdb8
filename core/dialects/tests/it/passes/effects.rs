//! Ops whose effects an `affect` hook works out.

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{Context, Ir, Result};

use super::{find, manager, names, parse};

fn context_with(keys: &str) -> Result<Context> {
    let text = format!(
        "version = 1\nname = 'port'\n[ops.get]\nresults = ['r: i8']\nregions = ['body']\naffect = 'mode'\n{keys}"
    );
    let mut hooks = Hooks::new();
    hooks.affect("mode", |op| match op.attributes().next().map(|it| it.name.as_str()) {
        None => Ok(MemoryEffects::empty()),
        Some("reads") => Ok(MemoryEffects::READ),
        Some("writes") => Ok(MemoryEffects::WRITE),
        Some(other) => Err(op.error(format!("has no mode '{other}'"))),
    });
    let context = super::context();
    context.load_dialect(&DialectDefinition::from_toml(&text, "port.toml")?.with_hooks(hooks))?;
    Ok(context)
}

/// A function with one op for each mode, which returns the first and the last.
fn function(modes: &[&str]) -> String {
    let op = |(index, mode)| format!("%{index} = \"port.get\"() ({{}}) {{{mode}}} : () -> i8\n");
    let ops: String = modes.iter().enumerate().map(op).collect();
    format!("func.func @f() -> (i8, i8) {{\n{ops}return %0, %{} : i8, i8 }}", modes.len() - 1)
}

#[test]
fn passes_ask_about_each_op() {
    let context = context_with("").unwrap();
    for (pass, modes, left) in [
        ("canonicalize", ["", "", ""], 2),
        ("canonicalize", ["", "reads", ""], 2),
        ("canonicalize", ["", "writes", ""], 3),
        ("cse", ["reads", "", "reads"], 1),
        ("cse", ["reads", "writes", "reads"], 3),
        ("cse", ["", "writes", ""], 2),
    ] {
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, &function(&modes));
        manager(pass).run(&mut ir, module).unwrap();
        assert_eq!(names(&ir, module).matches("port.get").count(), left, "{pass} {modes:?}");
    }
}

#[test]
fn a_failure_of_the_hook_ends_the_pass_and_erases_nothing() {
    let context = context_with("").unwrap();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, &function(&["reads", "spins", "writes"]));
    for pass in ["canonicalize", "cse"] {
        let error = manager(pass).run(&mut ir, module).unwrap_err().to_string();
        assert!(error.contains("test.mlir:3:6: error: 'port.get' op has no mode 'spins'"), "{error}");
        assert_eq!(names(&ir, module).matches("port.get").count(), 3);
    }
}

#[test]
fn recursive_effects_add_to_the_hooks() {
    let context = context_with("traits = ['recursive_effects', 'no_terminator']").unwrap();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, r#"%0 = "port.get"() ({ %1 = memref.alloc() : memref<i8> }) {reads} : () -> i8"#);
    assert_eq!(find(&ir, module, "port.get").memory_effects().unwrap(), MemoryEffects::READ | MemoryEffects::ALLOCATE);
}

#[test]
fn the_hook_excludes_stated_effects() {
    for keys in ["traits = ['pure']", "traits = ['no_effects']", "effects = ['read']"] {
        let error = context_with(keys).map(drop).unwrap_err().to_string();
        assert!(error.contains("port.toml:6:") && error.contains("an op with this hook cannot"), "{error}");
    }
}

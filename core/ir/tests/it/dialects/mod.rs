//! Dialects that are defined by data and hooks.

mod building;
mod encodings;
mod formats;
mod hooks;
mod interfaces;
mod kinds;
mod loading;
mod manual;
mod mistakes;
mod numbers;
mod verification;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, Ir, OpId, Result};

/// The dialect `t`, of which `body` is all but the first two lines.
fn define(body: &str) -> Result<DialectDefinition> {
    DialectDefinition::from_toml(&format!("version = 1\nname = \"t\"\n{body}"), "t.toml")
}

fn context_with_hooks(body: &str, hooks: Hooks) -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context.load_dialect(&define(body).unwrap().with_hooks(hooks)).unwrap();
    context
}

fn context_with(body: &str) -> Context {
    context_with_hooks(body, Hooks::new())
}

fn parse(ir: &mut Ir<'_>, text: &str) -> Result<OpId> {
    ir.parse(Source::new("in.mlir", text), ParseOptions::default())
}

fn reprint(context: &Context, text: &str, generic: bool) -> Result<String> {
    let mut ir = Ir::new(context);
    let module = parse(&mut ir, text)?;
    let mut options = PrintOptions::default();
    options.generic = generic;
    ir.op(module)?.to_text(&options)
}

#[track_caller]
fn assert_contains(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected:\n{part}\nin:\n{text}");
}

/// Values for an op under test, named as the printer names them.
const VALUES: &str = r#"%0:5 = "x.values"() : () -> (i32, f32, index, tensor<2xi32>, i1)"#;

/// Checks that `op` prints as it was written, also by way of the generic form, which it returns.
#[track_caller]
fn round_trip(context: &Context, op: &str) -> String {
    let text = format!("{VALUES}\n{op}");
    let custom = reprint(context, &text, false).unwrap();
    assert_contains(&custom, &format!("  {}\n", op.replace('\n', "\n  ")));
    let generic = reprint(context, &text, true).unwrap();
    assert_eq!(reprint(context, &generic, false).unwrap(), custom);
    generic
}

#[track_caller]
fn assert_refused(context: &Context, op: &str, cause: &str) {
    let error = reprint(context, &format!("{VALUES}\n{op}"), true).expect_err(op);
    assert!(error.diagnostics()[0].place().is_some(), "no place: {error}");
    assert_contains(error.message(), cause);
}

#[track_caller]
fn assert_accepted(context: &Context, op: &str) {
    reprint(context, &format!("{VALUES}\n{op}"), true).unwrap();
}

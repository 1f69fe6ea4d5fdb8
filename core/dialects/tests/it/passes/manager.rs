//! Pipelines as text, and what a pass manager checks and reports.

use std::sync::{Arc, Mutex};

use ferrule_ir::pass::{Pass, PassDefinition, PassManager, PassRegistry, Pipeline};
use ferrule_ir::{Error, ErrorKind, Ir, Op, UnknownLocation};

use super::{context, find, manager, names, parse};

const MODULE: &str = r#"func.func @a() { %0 = arith.constant 1 : i8 return }
func.func @"../b"() { call @a() : () -> () return }
module @inner { func.func @c() { return } }"#;

type Log = Arc<Mutex<String>>;

fn logging(name: &'static str, log: &Log) -> Pass {
    let log = log.clone();
    Pass::new(name, move |ir, op| {
        let symbol = ir.op(op)?.symbol_name().map(|it| it.to_string_lossy()).unwrap_or_default();
        log.lock().unwrap().push_str(&format!("{name}({symbol}) "));
        Ok(())
    })
}

fn run(manager: &PassManager) -> ferrule_ir::Result<String> {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, MODULE);
    manager.run(&mut ir, module).map(|()| names(&ir, module))
}

fn reports(manager: &mut PassManager) -> String {
    let log = Log::default();
    let sink = log.clone();
    let _ = run(manager.report_to(move |text| {
        sink.lock().unwrap().push_str(text);
        Ok(())
    }));
    log.lock().unwrap().clone()
}

#[test]
fn text_reads_back() {
    let mut registry = PassRegistry::new();
    let echo = PassDefinition::new("echo", "", |_| Ok(Pass::new("", |_, _| Ok(()))));
    registry.insert(echo.option("text", "", "").option("loud", "false", ""));
    for (text, shown) in [
        ("any()", "any()"),
        (" builtin.module ( func.func( cse ) ,\n symbol-dce ) ", "builtin.module(func.func(cse),symbol-dce)"),
        ("any(echo{loud})", "any(echo{loud=true})"),
        ("any(echo{text='a, (b)'})", "any(echo{loud=false text={a, (b)}})"),
        ("any(echo{text=\"} é\"})", "any(echo{loud=false text=\"} é\"})"),
        ("any(echo{text={x{y=1 z=2}}})", "any(echo{loud=false text=x{y=1 z=2}})"),
    ] {
        assert_eq!(Pipeline::parse(text, &registry).unwrap().to_string(), shown);
        assert_eq!(Pipeline::parse(shown, &registry).unwrap().to_string(), shown);
    }
}

#[test]
fn mistakes_in_text_name_their_cause() {
    let nested = format!("{}{}", "a(".repeat(100_000), ")".repeat(100_000));
    let inlines = format!("any({}cse{})", "inline{default-pipeline=".repeat(10_000), "}".repeat(10_000));
    for (text, cause) in [
        ("cse", "wrapped with the anchor operation type"),
        ("any(cse", "expected ',' or ')', at character 8"),
        ("any(cse))", "expected ',' or the end, at character 9"),
        ("any(cse,)", "expected the name of a pass or an op, at character 9"),
        ("any(é, cse)", "'é' does not refer to a registered pass; the nearest is 'cse', at character 5"),
        ("any(cse{a=1})", "pass 'cse': no such option 'a'; it has none"),
        ("any(canonicalize{top-down=3})", "pass 'canonicalize': option 'top-down' cannot be '3'"),
        ("any(canonicalize{top-down='})", "the options have no closing '}'"),
        (&nested, "the nesting of pipelines exceeds the limit of 64"),
        (&inlines, "pass 'inline': 'inline' does not refer to a registered pass"),
    ] {
        let error = Pipeline::parse(text, &PassRegistry::new()).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    let mut pipeline = Pipeline::default();
    assert!(pipeline.add_text("cse,nothing", &PassRegistry::new()).is_err() && pipeline.is_empty());
}

#[test]
fn nested_pipelines_run_on_the_ops_directly_inside() {
    let log = Log::default();
    let (mut outer, mut any) = (Pipeline::new("builtin.module"), Pipeline::default());
    any.add(logging("x", &log)).add(logging("y", &log));
    outer.add(logging("f", &log).on("func.func")).add_nested(any).unwrap().add(logging("m", &log));
    assert_eq!(outer.to_string(), "builtin.module(func.func(f),any(x,y),m)");
    run(&PassManager::new(outer)).unwrap();
    assert_eq!(*log.lock().unwrap(), "f(a) f(../b) x(a) y(a) x(../b) y(../b) x(inner) y(inner) m() ");

    let error = run(&PassManager::new(Pipeline::new("func.func"))).unwrap_err();
    assert_eq!(error.message(), "can't run 'func.func' pass manager on 'builtin.module' op");
    let error = run(&manager("func.func(arith.constant(cse))")).unwrap_err();
    assert!(error.message().ends_with("'arith.constant': it is not isolated from above"), "{error}");
}

#[test]
fn a_failing_pass_is_named_and_ends_the_run() {
    let log = Log::default();
    let with = |pass: Pass| {
        let mut manager = manager("");
        manager.pipeline.add(pass.on("func.func")).add(logging("later", &log));
        manager
    };
    let error = run(&with(Pass::new("refuse", |_, _| Err(Error::new(ErrorKind::Transform, "no"))))).unwrap_err();
    assert_eq!(
        error.to_string(),
        "test.mlir:1:1: error: no\ntest.mlir:1:1: note: pass 'refuse' failed in this 'func.func'"
    );

    let mut error = run(&with(Pass::new("throw", |_, _| Err(Error::from_callback(std::fmt::Error))))).unwrap_err();
    assert!(error.diagnostics()[0].notes().is_empty() && error.take_payload().unwrap().is::<std::fmt::Error>());

    let error = run(&with(Pass::new("vanish", |ir, op| ir.erase_op(op)))).unwrap_err();
    assert_eq!(error.message(), "pass 'vanish' erased the operation that it ran on");

    let error =
        run(&with(Pass::new("rename", |ir, op| ir.set_symbol_name(op, format!("f{}", op.index()))))).unwrap_err();
    assert!(error.to_string().contains("pipeline 'func.func(rename)' left invalid IR"), "{error}");

    let mut careless = with(Pass::new("careless", |ir, op| ir.erase_op(find(ir, op, "func.return").id())));
    assert!(run(&careless).unwrap_err().to_string().contains("pass 'careless' left invalid IR"));
    assert_eq!(*log.lock().unwrap(), "");
    careless.verify_each = false;
    assert!(run(&careless).is_ok());
}

#[test]
fn the_ir_is_printed_around_passes() {
    let mut manager = manager("func.func(cse)");
    (manager.printing.after_all, manager.printing.only_changed) = (true, true);
    assert_eq!(reports(&mut manager), "// -----// IR Dump After cse //----- //\nfunc.func @a() {\n  return\n}\n\n");

    (manager.printing.before_all, manager.printing.module_scope) = (true, true);
    let text = reports(&mut manager);
    assert!(
        text.starts_with("// -----// IR Dump Before cse ('func.func' operation: @a) //----- //\nmodule {"),
        "{text}"
    );
    assert_eq!(text.matches("IR Dump").count(), 3);

    let directory = tempfile::tempdir().unwrap();
    manager.printing.directory = Some(directory.path().to_owned());
    assert_eq!(reports(&mut manager), "");
    for file in ["func_func_a/0_cse.mlir", "func_func_a/1_cse.mlir", "func_func____b/0_cse.mlir"] {
        assert!(directory.path().join("builtin_module_no-symbol-name").join(file).is_file(), "{file}");
    }
}

#[test]
fn times_and_counts_are_reported() {
    let mut manager = manager("func.func(cse),symbol-dce");
    (manager.timing, manager.statistics) = (true, true);
    let text = reports(&mut manager);
    assert!(text.contains("%)  'func.func' Pipeline\n") && text.contains("%)    cse\n"), "{text}");
    assert!(text.ends_with("   2           -1    cse\n             1           +0  symbol-dce\n"), "{text}");
}

#[test]
fn inlined_ops_remember_their_call_until_locations_are_stripped() {
    let context = context();
    let mut ir = Ir::new(&context);
    let text = "func.func private @f(%c: i1) { cf.assert %c, \"\" return }\nfunc.func @g(%c: i1) { call @f(%c) : (i1) -> () return }";
    let module = parse(&mut ir, text);
    manager("inline").run(&mut ir, module).unwrap();
    let location = find(&ir, module, "cf.assert").location();
    assert_eq!(location.to_string(), r#"loc(callsite("test.mlir":1:32 at "test.mlir":2:24))"#);
    manager("strip-debuginfo").run(&mut ir, module).unwrap();
    let ops = ir.op(module).unwrap().descendants();
    let mut locations = ops.clone().map(Op::location).chain(ops.flat_map(Op::operands).map(|value| value.location()));
    assert!(locations.all(|location| location.isa::<UnknownLocation>()));
}

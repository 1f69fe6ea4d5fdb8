//! The flags that test suites and build scripts pass to `mlir-opt`.

use super::{output, run};

const CALL: &str = "func.func private @g(%a: i32) -> i32 {
  %x = arith.addi %a, %a : i32
  %y = arith.addi %a, %a : i32
  %z = arith.muli %x, %y : i32
  return %z : i32
}
func.func @f(%a: i32, %b: i1) -> i32 {
  scf.if %b { func.call @f(%a, %b) : (i32, i1) -> i32 } else { }
  %r = call @g(%a) : (i32) -> i32
  return %r : i32
}";

fn report(flags: &[&str]) -> String {
    let outcome = run(flags, CALL);
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    outcome.stderr
}

#[test]
fn some_change_nothing_that_is_printed() {
    assert_eq!(output(&["--mlir-disable-threading", "--verify-roundtrip"], CALL), output(&[], CALL));
}

#[test]
fn the_ir_is_printed_around_the_named_passes() {
    let dumps = report(&["--cse", "--inline", "--mlir-print-ir-before=inline", "--mlir-print-ir-after=cse,symbol-dce"]);
    let headings: Vec<_> = dumps.lines().filter_map(|line| line.split("Dump ").nth(1)?.split(" //").next()).collect();
    assert_eq!(headings, ["After cse", "Before inline"]);
    assert!(run(&["--mlir-print-ir-after=cze"], CALL).stderr.contains("the nearest is 'cse'"));
}

#[test]
fn reports_describe_the_ops() {
    assert!(
        report(&["--print-op-stats"]).contains("\n    arith.addi   , 2\n    arith.muli   , 1\n  builtin.module , 1\n")
    );
    assert!(report(&["--print-op-stats=json=1"]).starts_with("{\n  \"arith.addi\" : 2,\n"));
    assert!(report(&["--view-op-graph"]).starts_with("digraph"));
    let invalid = run(&["--mlir-print-op-on-diagnostic"], "func.func @f() -> i1 { return }");
    assert!(invalid.stderr.contains("note: see current operation: \"func.return\"() : () -> ()"), "{}", invalid.stderr);
}

#[test]
fn options_choose_patterns_and_pipelines() {
    let has_else = |option: &str| output(&[&format!("--canonicalize={option}")], CALL).contains("else");
    assert!(!has_else("enable-patterns=drop_empty_else") && has_else("enable-patterns=decide_if"));
    assert!(!has_else("disable-patterns=decide_if") && has_else("disable-patterns=decide_if,drop_empty_else"));
    assert_eq!(output(&["--inline=op-pipelines=func.func(cse)"], CALL).matches("addi").count(), 1);
    assert_eq!(output(&["--inline"], CALL).matches("addi").count(), 2);
}

#[test]
fn a_pass_that_only_mlir_has_is_named_as_such() {
    for flag in ["--affine-loop-tile=tile-size=4", "--pass-pipeline=any(affine-loop-tile)"] {
        let outcome = run(&[flag], CALL);
        assert!(
            outcome.code == 1 && outcome.stderr.contains("through 'mlir-opt --affine-loop-tile'"),
            "{}",
            outcome.stderr
        );
    }
}

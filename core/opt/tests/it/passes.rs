//! The flags that run passes.

use crate::{output, run};

const INPUT: &str = "func.func @f() -> i8 { %0 = arith.constant 2 : i8 %1 = arith.addi %0, %0 : i8 return %1 : i8 }";

#[test]
fn flags_run_in_order_with_their_options() {
    let arguments = ["--cse", "-canonicalize=top-down=false max-iterations=3", "--cse", "--dump-pass-pipeline", "-"];
    let outcome = run(&arguments, INPUT);
    assert!(outcome.stdout.contains("arith.constant 4 : i8"));
    let options = "max-iterations=3 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down=false";
    assert_eq!(outcome.stderr, format!("builtin.module(cse,canonicalize{{{options}}},cse)\n"));
    for flags in [
        &["--pass-pipeline=builtin.module(func.func(canonicalize))"][..],
        &["-p", "any(canonicalize)", "--verify-each=0"],
    ] {
        assert_eq!(output(flags, INPUT), outcome.stdout);
    }
}

#[test]
fn reports_go_to_the_error_stream() {
    let flags = ["--canonicalize", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-timing"];
    let outcome = run(&flags, INPUT);
    assert_eq!(outcome.stdout, output(&flags[..1], INPUT));
    let parts = ["Before canonicalize", "arith.addi", "After canonicalize", "constant 4", "Execution time report"];
    assert!(parts.map(|part| outcome.stderr.find(part).unwrap()).is_sorted());
}

#[test]
fn mistakes_and_failures_exit_with_their_cause() {
    for (flags, cause) in [
        (&["--pass-pipeline=builtin.module(nothing)"][..], "'nothing' does not refer to a registered pass"),
        (&["--pass-pipeline=any(cse)", "--cse"], "cannot be used together"),
        (&["--cse=fast"], "pass 'cse': no such option 'fast'"),
        (&["--pass-pipeline=any(func.func(symbol-dce))"], "<stdin>:1:1: note: pass 'symbol-dce' failed"),
    ] {
        let outcome = run(flags, INPUT);
        assert!(outcome.code == 1 && outcome.stdout.is_empty() && outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

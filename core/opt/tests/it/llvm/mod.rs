//! Lowering to LLVM IR, checked by running it under `lli`.

mod programs;
mod vectors;

use programs::Program;

use crate::{output, run, through};

const LOWER: [&str; 3] = ["--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts"];
const OPTIMISE: [&str; 6] = [
    "--inline",
    "--canonicalize",
    "--cse",
    "--loop-invariant-code-motion",
    "--symbol-dce",
    "--expand-strided-metadata",
];

fn tool(name: &str, arguments: &[&str], input: &str) -> String {
    String::from_utf8(through(name, arguments, input.as_bytes())).unwrap()
}

fn llvm_ir(source: &str, first: &[&str]) -> String {
    output(&["--mlir-to-llvmir"], &output(&[first, &LOWER].concat(), source))
}

/// What `source` prints when Ferrule lowers it, when Ferrule optimises it first, and when MLIR lowers it.
fn three_routes(source: &str) -> [String; 3] {
    let source = format!("{}\n{source}", include_str!("runtime.mlir"));
    let upstream = tool(
        "mlir-opt-22",
        &[&["--memref-expand", "--expand-strided-metadata", "--lower-affine"][..], &LOWER].concat(),
        &source,
    );
    let upstream = tool("mlir-translate-22", &["--mlir-to-llvmir"], &upstream);
    [llvm_ir(&source, &[]), llvm_ir(&source, &OPTIMISE), upstream].map(|text| tool("lli-22", &["-O0"], &text))
}

/// `FERRULE_PROGRAMS=2000` runs more than the sample.
#[test]
fn random_programs_give_one_result_by_three_routes() {
    let count: u64 = std::env::var("FERRULE_PROGRAMS").map_or(20, |count| count.parse().unwrap());
    for batch in (0..count).collect::<Vec<_>>().chunks(20) {
        let call = |seed| {
            format!(
                "%in{seed} = arith.constant {} : i64\n%out{seed} = call @p{seed}_2(%in{seed}) : (i64) -> i64\n\
                 call @show(%out{seed}) : (i64) -> ()\n",
                seed * 0x1234_5679
            )
        };
        let (programs, calls): (String, String) = batch.iter().map(|&seed| (Program::text(seed), call(seed))).unzip();
        let main = format!("func.func @main() -> i32 {{\n{calls}%ok = arith.constant 0 : i32\nreturn %ok : i32\n}}");
        let [lowered, optimised, upstream] = three_routes(&(programs + &main));
        assert_eq!(upstream.lines().count(), batch.len());
        assert_eq!((&lowered, &optimised), (&upstream, &upstream), "seeds {batch:?}");
    }
}

#[test]
fn the_other_ops_give_one_result_by_three_routes() {
    let [lowered, optimised, upstream] = three_routes(include_str!("rest.mlir"));
    assert_eq!(upstream.lines().count(), 4);
    assert_eq!((&lowered, &optimised), (&upstream, &upstream));
}

#[test]
fn the_dialect_reads_and_prints_as_mlir_does() {
    let lowered = output(&LOWER, &format!("{}{}", include_str!("runtime.mlir"), include_str!("rest.mlir")));
    let lines = |text: String| text.lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>();
    for source in [include_str!("syntax.mlir"), include_str!("instructions.mlir"), &lowered] {
        for form in [&[][..], &["--mlir-print-op-generic"]] {
            assert_eq!(lines(output(form, source)), lines(tool("mlir-opt-22", form, source)));
        }
        check_with_llvm(&output(&["--mlir-to-llvmir"], source));
    }
}

/// Has LLVM read and verify some LLVM IR. Of debug information that is wrong, it only warns.
fn check_with_llvm(text: &str) {
    let script = "mlir-translate-22 --import-llvm 2>&1 >/dev/null";
    let complaints = tool("sh", &["-c", script], text);
    assert!(!complaints.contains("invalid debug info"), "{complaints}\n{text}");
}

#[test]
fn programs_that_check_themselves_pass() {
    let source = format!("{}{}", include_str!("runtime.mlir"), include_str!("memory.mlir"));
    for first in ["--cse", "--expand-strided-metadata"] {
        let lowered = output(&[first, "--lower-to-llvm", "--mlir-to-llvmir"], &source);
        let linked =
            lowered.replace("declare i32 @at_end_from_c(ptr)", "").replace("at_end_from_c", "_mlir_ciface_at_end");
        assert_eq!(tool("lli-22", &["-O0"], &linked), "");
    }
}

#[test]
fn each_case_gives_what_it_says() {
    for case in include_str!("cases.mlir").split("// -----\n") {
        let said = |word| case.lines().filter_map(move |line| line.strip_prefix("// ")?.strip_prefix(word));
        let flags: Vec<_> = said("RUN: ").next().unwrap_or("--lower-to-llvm --mlir-to-llvmir").split(' ').collect();
        let outcome = run(&flags, case);
        let shown = format!("{case}\n{}{}", outcome.stdout, outcome.stderr);
        assert_eq!(outcome.code as usize, said("FAILS: ").count(), "{shown}");
        said("FAILS: ").for_each(|text| assert!(outcome.stderr.lines().next().unwrap().contains(text), "{shown}"));
        said("HAS: ").for_each(|text| assert!(outcome.stdout.contains(text), "no {text} in\n{shown}"));
        said("LACKS: ").for_each(|text| assert!(!outcome.stdout.contains(text), "{text} in\n{shown}"));
        if outcome.code == 0 && flags.contains(&"--mlir-to-llvmir") {
            check_with_llvm(&outcome.stdout);
        }
    }
}

/// The file is from a release whose dialect had no `fence`, `target` or `alias_scope`.
#[test]
fn what_was_written_as_unknown_opens_as_known() {
    let text =
        String::from_utf8(through(env!("CARGO_BIN_EXE_ferrule-opt"), &[], include_bytes!("unloaded.mlirbc"))).unwrap();
    assert!(text.contains("llvm.fence acquire") && text.contains(r#"!llvm.target<"t", i8, 1>"#), "{text}");
    assert_eq!(text.matches("#llvm.alias_scope_domain<").count(), 1, "{text}");
    assert_eq!(text.matches("#llvm.alias_scope<").count(), 2, "{text}");
}

#[test]
fn floats_keep_every_bit() {
    for (literal, ty, expected) in [
        ("1.986440e-25", "f80", "x86_fp80 0xK3FACF5E8CBE4AACB99BD"),
        ("0.1", "f128", "fp128 0xL999999999999999A3FFB999999999999"),
        ("0x7F800001", "f32", "float 0x7FF0000020000000"),
        ("-2.0", "f16", "half 0xHC000"),
        ("1.0", "bf16", "bfloat 0xR3F80"),
    ] {
        let text = llvm_ir(
            &format!("func.func @f() -> {ty} {{ %x = arith.constant {literal} : {ty} return %x : {ty} }}"),
            &[],
        );
        assert!(text.contains(&format!("ret {expected}")), "{text}");
    }
}

#[test]
fn names_and_strings_stay_text() {
    let text = llvm_ir(r#"llvm.mlir.global constant @"a b\22\0A"("\22;\5C\00é") func.func private @"0"()"#, &[]);
    assert!(
        text.contains(r#"@"a b\22\0A" = constant [6 x i8] c"\22;\5C\00\C3\A9""#) && text.contains(r#"@"0"()"#),
        "{text}"
    );
}

#[test]
fn what_cannot_be_lowered_is_left_and_cannot_be_written() {
    let source = "func.func @f(%x: i32) -> i32 {\n  %t = tensor.splat %x : tensor<i32>\n  \
                  %y = tensor.extract %t[] : tensor<i32>\n  return %y : i32\n}";
    assert!(output(&LOWER, source).contains("tensor.splat"));
    let outcome = run(&["--convert-to-llvm", "--mlir-to-llvmir"], source);
    assert_eq!(outcome.code, 1);
    assert!(
        outcome.stderr.starts_with("<stdin>:2:8: error: cannot write 'tensor.splat' as LLVM IR"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn the_rest_of_the_dialect_passes_through() {
    let source = r#"%0 = "llvm.intr.other"() <{a = #llvm.thing<1>}> : () -> !llvm.array<2 x target<"t", i8, 1>>"#;
    assert!(output(&["--allow-unregistered-dialect"], source).contains(source));
}

//! Runs the samples of the pages about the command line, and checks the figures of `limits.md`.

use std::path::Path;
use std::process::Command;

use ferrule_ir::limits::*;

use crate::output;

const PROGRAM: &str = "
func.func private @unused() { return }
func.func private @twice(%x: i32) -> i32 { %y = arith.addi %x, %x : i32  return %y : i32 }
func.func private @putchar(i32) -> i32
func.func @main() -> i32 {
  %half = arith.constant 33 : i32
  %letter = call @twice(%half) : (i32) -> i32
  %0 = call @putchar(%letter) : (i32) -> i32
  %ok = arith.subi %0, %0 : i32
  return %ok : i32
}";

fn page(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/{name}.md"))).unwrap()
}

/// The language and the text of each sample.
fn samples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// What each `ferrule-opt` command of a page prints, followed by what it leaves in `out.mlir`.
fn outputs_of_commands(name: &str) -> Vec<String> {
    let programs = Path::new(env!("CARGO_BIN_EXE_ferrule-opt")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let run = |line: &str| {
        let folder = tempfile::tempdir().unwrap();
        for input in ["in.mlir", "program.mlir"] {
            std::fs::write(folder.path().join(input), PROGRAM).unwrap();
        }
        let mut shell = Command::new("bash");
        let done = shell.args(["-o", "pipefail", "-c", line]).env("PATH", &path).current_dir(&folder).output().unwrap();
        assert!(done.status.success(), "{line}: {}", String::from_utf8_lossy(&done.stderr));
        let written = std::fs::read_to_string(folder.path().join("out.mlir")).unwrap_or_default();
        String::from_utf8(done.stdout).unwrap() + &written
    };
    let page = page(name);
    let lines = samples(&page).filter(|sample| sample.0 == "sh").flat_map(|sample| sample.1.lines());
    // The example program tests its own command.
    lines.filter(|line| !line.starts_with("cargo run -p real-to-llvm")).map(run).collect()
}

#[test]
fn the_commands_do_what_the_pages_say() {
    let generic = output(&["--mlir-print-op-generic"], PROGRAM);
    assert_eq!(outputs_of_commands("ferrule-opt"), [output(&[], PROGRAM), generic]);
    assert_eq!(outputs_of_commands("llvm"), ["B", "B"]);
    let [inlined, pruned] = &outputs_of_commands("passes")[..] else { panic!("the page has two commands") };
    assert!(inlined.contains("arith.constant 66") && !inlined.contains("@twice"), "{inlined}");
    assert!(pruned.contains("@twice") && !pruned.contains("@unused"), "{pruned}");
}

#[test]
fn the_expectations_are_met() {
    let page = page("ferrule-opt");
    let inputs: Vec<_> = samples(&page).filter(|sample| sample.0 == "mlir").collect();
    let [(_, input)] = inputs[..] else { panic!("the page has one input") };
    output(&["--split-input-file", "--verify-diagnostics"], input);
}

#[test]
fn every_flag_that_a_page_names_exists() {
    let help = output(&["--help"], "");
    let pages = ["ferrule-opt", "bytecode", "dialects", "llvm", "passes"].map(page).concat();
    let words = pages.split(['`', '=', '[', ' ', '\n']);
    for flag in words.filter(|word| word.starts_with("--") && word.ends_with(char::is_alphabetic)) {
        assert!(help.contains(flag), "{flag} does not exist");
    }
}

/// Rust runs as doctests, and the rest of `dialects.md` and `bytecode.md` in the tests of `ferrule-ir`.
#[test]
fn no_page_has_a_sort_of_sample_that_nothing_runs() {
    for (name, tested) in [
        ("architecture", &["text"][..]),
        ("bytecode", &["toml"]),
        ("dialects", &["mlir", "rust", "text", "toml"]),
        ("ferrule-opt", &["mlir", "sh"]),
        ("limits", &[]),
        ("llvm", &["sh"]),
        ("passes", &["rust", "sh"]),
    ] {
        for (language, sample) in samples(&page(name)) {
            assert!(tested.contains(&language), "nothing runs this sample of {name}.md:\n{sample}");
        }
    }
}

#[test]
fn the_limits_are_those_of_the_code() {
    macro_rules! named {
        ($($name:ident)*) => { [$((stringify!($name), $name as u64)),*] };
    }
    let page = page("limits").replace(',', "");
    for (name, value) in named!(
        MAX_AFFINE_INPUTS MAX_BLOB_ALIGNMENT MAX_CONSTRAINT_SIZE MAX_CONVERSION_DEPTH MAX_DENSE_PADDING
        MAX_DESCRIPTION_NESTING MAX_ENTITIES MAX_EXPANSION MAX_INLINED_OPS MAX_INLINED_OPS_PER_OP MAX_INTEGER_WIDTH
        MAX_LIST_LENGTH MAX_LITERAL_LENGTH MAX_NESTING_DEPTH MAX_OP_PARTS MAX_PIPELINE_DEPTH MAX_REGION_DEPTH
        MAX_REWRITES MAX_REWRITES_PER_OP MAX_STRING_REUSE
    ) {
        let row = page.lines().find(|row| row.contains(&format!("`{name}`"))).expect(name);
        let limit = row.split('|').nth(2).unwrap();
        assert!(limit.contains(&format!(" {value} ")) || limit.contains(&format!(" {} MiB", value >> 20)), "{row}");
    }
}

//! What the flags do, and how they may be spelled.

use crate::{output, run};

const UNREGISTERED: &str = "--allow-unregistered-dialect";
const OP: &str = "\"a.b\"() : () -> ()\n";
const IN_MODULE: &str = "module {\n  \"a.b\"() : () -> ()\n}\n\n";

#[test]
fn flags_may_be_spelled_as_for_llvm_tools() {
    for arguments in [
        &[UNREGISTERED][..],
        &["-allow-unregistered-dialect", "-", "-o", "-"],
        &["-allow-unregistered-dialect=true", "--mlir-print-op-generic=0", "-o=-", UNREGISTERED],
    ] {
        assert_eq!(output(arguments, OP), IN_MODULE);
    }
}

#[test]
fn mistakes_end_with_status_one_and_their_cause() {
    for (arguments, cause) in [
        (&["-no-such-flag"][..], "--no-such-flag"),
        (&["no/such.mlir"], "cannot open input file 'no/such.mlir'"),
        (&["--load-dialect", "no/such.toml"], "no/such.toml"),
        (&[], "<stdin>:1:1: error: operation 'a.b' is being parsed with an unregistered dialect"),
    ] {
        let outcome = run(arguments, OP);
        assert_eq!((outcome.code, &*outcome.stdout), (1, ""));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn printing_flags_reach_the_printer() {
    let input = "\"a.b\"() {c = dense<[1, 2, 3]> : tensor<3xi8>, d = affine_map<() -> ()>} : () -> ()";
    for (flag, part) in [
        ("--mlir-print-op-generic", "\"builtin.module\"() ({"),
        ("--mlir-print-debuginfo", "loc(\"<stdin>\":1:1)"),
        ("--mlir-print-local-scope", "d = affine_map<"),
        ("--mlir-print-skip-regions", "module {...}"),
        ("--mlir-elide-elementsattrs-if-larger=2", "dense_resource<__elided__>"),
        ("--mlir-print-elementsattrs-with-hex-if-larger=2", "dense<\"0x010203\">"),
        ("--no-implicit-module", "\n\"a.b\""),
    ] {
        assert!(output(&[UNREGISTERED, flag], input).contains(part), "{flag}");
        assert!(!output(&[UNREGISTERED], input).contains(part), "{flag}");
    }
}

#[test]
fn each_part_of_a_split_file_stands_alone() {
    let input = format!("%a = {OP}// -----\r\n// ----------\n{OP}// -----\n\n~\n");
    let outcome = run(&[UNREGISTERED, "--split-input-file"], &input);
    assert_eq!((outcome.code, outcome.stdout), (1, format!("// -----\n{IN_MODULE}// -----\n")));
    assert!(outcome.stderr.starts_with("<stdin>:1:1: error: "), "{}", outcome.stderr);
    assert!(outcome.stderr.ends_with("<stdin>:7:1: error: unexpected character '~'\n~\n^\n"), "{}", outcome.stderr);
}

#[test]
fn a_dialect_is_loaded_from_its_description() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("toy.toml");
    let description = r#"
        version = 1
        name = "toy"
        [ops.one]
        results = ["result: i32"]
        format = "attr-dict"
    "#;
    std::fs::write(&path, description).unwrap();
    let load = format!("--load-dialect={}", path.display());
    assert_eq!(output(&[&load], "%a = toy.one"), "module {\n  %0 = toy.one\n}\n\n");
    let dialects = output(&[&load, "--show-dialects"], "");
    assert!(dialects.starts_with("Available Dialects: affine,arith,") && dialects.contains(",toy,"), "{dialects}");
}

#[test]
fn passes_run_before_bytecode_is_written() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    output(&["--canonicalize", "--emit-bytecode", "-o", path], "%unused = arith.constant 1");
    assert_eq!(output(&[path], ""), "module {\n}\n\n");
}

//! The tests of `ferrule-dialect`. Each language's own tests compile and run what it generates for them.

#[rustfmt::skip]
mod awkward;
mod import;
mod rust;

use std::fs;
use std::path::Path;
use std::process::Command;

const AWKWARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/awkward.toml");

/// Runs the program in `folder`, and gives its output or else its errors.
fn run_in(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ferrule-dialect")).args(arguments).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        code => {
            assert_eq!(code, Some(1));
            Err(text(output.stderr))
        }
    }
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, body) in files {
        fs::write(folder.path().join(format!("{name}.toml")), format!("version = 1\nname = '{name}'\n{body}")).unwrap();
    }
    folder
}

#[test]
fn show_prints_a_dialect_or_a_member() {
    let show = |arguments: &[&str]| run_in(Path::new("."), &[&["show"], arguments].concat());
    let addi = show(&["arith", "addi"]).unwrap();
    assert!(addi.starts_with("`arith.addi`: ") && addi.contains("  Syntax      $lhs `,` $rhs"), "{addi}");
    assert_eq!(show(&["arith.addi"]).unwrap(), addi);
    assert!(show(&["arith"]).unwrap().contains(&addi));
    assert!(show(&[]).unwrap().lines().any(|line| line.starts_with("builtin ")));
    assert!(show(&["!llvm.ptr"]).unwrap().starts_with("`!llvm.ptr`"));
    assert!(show(&[AWKWARD, "#mode"]).unwrap().ends_with("  Parameters  value: Type\n"));
    assert!(show(&["arith", "add"]).unwrap_err().contains("has no 'add'; its ops are: addf, addi"));
    assert!(show(&["arit"]).unwrap_err().contains("'arit' is neither a file nor one of "));
}

#[test]
fn check_reports_each_file_and_trusts_hooks() {
    let folder = folder_with(&[
        ("base", "[types.t]\nsyntax = 'own'\n[ops.a]\nverify = 'own'\noperands = ['x: hook(own)']"),
        ("user", "depends = ['base']\n[ops.a]\noperands = ['x: !base.t']"),
        ("typo", "[ops.a]\noperands = ['x: tensr']"),
        ("twice", "[ops.a_b]\n[ops.'a.b']"),
        ("torn", "[ops"),
        ("cases", "[enums.E]\ncases = ['a']\n[python]\ncases.E = []"),
    ]);
    let check = |arguments: &[&str]| run_in(folder.path(), &[&["check"], arguments].concat());
    assert_eq!(check(&["user.toml", "base.toml", AWKWARD]), Ok(String::new()));
    assert_eq!(check(&["user.toml", "--load-dialect", "base.toml"]), Ok(String::new()));
    let errors = check(&["user.toml", "typo.toml", "twice.toml", "torn.toml", "cases.toml", "none.toml"]).unwrap_err();
    for expected in ["user.toml:3:", "typo.toml:4:", "class ABOp", "torn.toml:3:", "0 names for 1", "'none.toml'"] {
        assert_eq!(errors.matches(expected).count(), 1, "{expected} in {errors}");
    }
}

#[test]
fn generate_writes_where_it_is_told_and_spares_its_input() {
    let folder = folder_with(&[("toy", "[ops.mul]"), ("bad", "[ops.a]\noperands = ['x: tensr']")]);
    let generate = |arguments: &[&str]| run_in(folder.path(), &[&["generate"], arguments].concat());
    let read = |file: &str| fs::read_to_string(folder.path().join(file)).unwrap();
    for (flag, file) in [("--swift", "Toy.swift"), ("--cpp", "toy.hpp"), ("--rust", "toy.rs"), ("--python", "toy.pyi")]
    {
        generate(&[flag, "toy.toml", "-o", "new/folder/"]).unwrap();
        let path = format!("new/folder/{file}");
        assert!(generate(&[flag, "bad.toml", "-o", &path]).unwrap_err().contains("bad.toml:4:"));
        assert!(read(&path).contains("MulOp"));
        assert_eq!(generate(&[flag, "./toy.toml"]).unwrap(), read(&path));
    }
    assert!(generate(&["--cpp", "toy.toml", "-o", "./toy.toml"]).unwrap_err().contains("name another file"));
    assert!(read("toy.toml").ends_with("[ops.mul]"));
    assert!(generate(&["toy.toml"]).unwrap_err().contains("--swift"));
}

#[test]
fn a_file_may_take_the_name_of_a_dialect_that_ships() {
    let folder = folder_with(&[("math", "[ops.mine]")]);
    let text = run_in(folder.path(), &["generate", "--swift", "math.toml"]).unwrap();
    assert!(text.contains("import Ferrule") && text.contains("operations: [MineOp.self], toml: "), "{text}");
}

//! Tensor programs are lowered, and run under valgrind.

use std::process::Command;

fn run_programs(arguments: &[&str]) {
    let mut command = Command::new("python3");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/tensors"));
    let done = command
        .args(["programs.py", "--valgrind", "--opt", env!("CARGO_BIN_EXE_ferrule-opt")])
        .args(arguments)
        .output()
        .unwrap();
    assert!(!String::from_utf8_lossy(&done.stdout).contains("not compared"), "mlir-opt refuses a sample");
    assert!(
        done.status.success(),
        "{}{}",
        String::from_utf8_lossy(&done.stdout),
        String::from_utf8_lossy(&done.stderr)
    );
}

#[test]
fn random_programs_agree_with_mlir_opt() {
    run_programs(&["--count", "12", "--pipelines", "passes", "fused"]);
}

#[test]
fn written_programs_print_what_they_say() {
    run_programs(&["--file", "rare.mlir"]);
}

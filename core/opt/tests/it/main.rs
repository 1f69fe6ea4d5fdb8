//! The tests of `ferrule-opt`, which run the program.

mod artifacts;
mod bytecode;
mod dialects;
mod expectations;
mod flags;
mod llvm;
mod manual;
mod output;
mod passes;
mod running;
mod tensors;
mod upstream_flags;

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ferrule-opt"))
}

/// Runs the program with `input` as its standard input.
pub fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut command = program();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The program may fail before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The output of a run that must succeed.
pub fn output(arguments: &[&str], input: &str) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    outcome.stdout
}

/// The output of another program, which must succeed.
pub fn through(name: &str, arguments: &[&str], input: &[u8]) -> Vec<u8> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input).unwrap();
    let output = Command::new(name).args(arguments).stdin(file.reopen().unwrap()).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {name}: {error}"));
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

//! The tests of `ferrule-opt`, which run the program.

mod bytecode;
mod expectations;
mod flags;
mod output;
mod passes;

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

//! Lowering vectors. In `vectors.mlir`, the comment after each `vector.print` is what it prints.

use crate::{output, run};

const PROGRAM: &str = include_str!("vectors.mlir");

#[test]
fn every_route_prints_what_the_comments_say() {
    let expected: String =
        PROGRAM.lines().filter_map(|line| Some(format!("{}\n", line.split_once(" // ")?.1))).collect();
    for first in [
        "",
        "--inline --canonicalize --cse",
        "--convert-vector-to-scf=target-rank=0 --lower-vector-multi-reduction",
        "--lower-vector-mask --lower-vector-multi-reduction=lowering-strategy=inner-reduction --convert-vector-to-llvm",
    ] {
        let flags: Vec<_> = first.split_whitespace().chain(["--lower-to-llvm", "--run=main"]).collect();
        assert_eq!(output(&flags, PROGRAM), expected, "after {first}");
    }
}

#[test]
fn transfers_on_tensors_are_lowered_on_request() {
    let source = "func.func @f(%t: tensor<?x4xf32>, %v: vector<2x4xf32>, %i: index) -> tensor<?x4xf32> {
        %u = vector.transfer_write %v, %t[%i, %i] : vector<2x4xf32>, tensor<?x4xf32>
        return %u : tensor<?x4xf32>
    }";
    for (pass, branches) in [("--convert-vector-to-scf", 0), ("--convert-vector-to-scf=lower-tensors", 2)] {
        assert_eq!(output(&[pass], source).matches("scf.if").count(), branches);
    }
}

#[test]
fn what_cannot_be_lowered_is_named() {
    for (arguments, op, message) in [
        (
            "%x: f32",
            "vector.broadcast %x : f32 to vector<99999x99999xf32>",
            "'vector<99999x99999xf32>' exceeds the limit",
        ),
        ("%m: memref<2x3xf32>", "vector.type_cast %m : memref<2x3xf32> to memref<vector<2x3xf32>>", "a row of 3 'f32'"),
        ("%x: i128", "vector.print %x : i128", "no runtime function prints 'i128'"),
        ("%x: f32", "vector.broadcast %x : f32 to vector<[2]x4xf32>", "cannot lower 'vector.broadcast'"),
    ] {
        let outcome = run(&["--lower-to-llvm"], &format!("func.func @f({arguments}) {{ {op} return }}"));
        assert!(outcome.code == 1 && outcome.stderr.contains(message), "{op}: {}", outcome.stderr);
    }
}

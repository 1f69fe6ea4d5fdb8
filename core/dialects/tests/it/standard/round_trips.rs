//! Every op is read and written as MLIR does it.

use super::{SAMPLES, context, expand, oracle, reprint};

#[test]
fn the_samples_use_every_op() {
    let context = context();
    let generic = SAMPLES.map(|samples| reprint(&context, samples.valid, true).unwrap()).concat();
    for samples in &SAMPLES {
        for op in context.loaded_dialect(samples.dialect).unwrap().ops() {
            // `named_ops.rs` has these.
            if !op.description().structured.body.is_empty() {
                continue;
            }
            assert!(generic.contains(&format!("\"{}\"(", op.name())), "no sample of {}", op.name());
        }
    }
}

#[test]
fn custom_syntax_survives_the_generic_form() {
    let context = context();
    for samples in &SAMPLES {
        let generic = reprint(&context, samples.valid, true).unwrap();
        assert_eq!(reprint(&context, &generic, false).unwrap(), samples.valid.trim_end());
    }
}

#[test]
fn both_forms_are_those_of_mlir_opt() {
    let context = context();
    let other_spellings = [
        "@ func.func private @a(%named: i32 {my.hint} loc(unknown)) -> ()",
        "@ func.func @a(i32) -> (i32) { ^entry(%a: i32): func.return %a : i32 }",
        "arith.cmpi \"slt\", %n, %n : i32 arith.constant 255 : i8 arith.constant 1 : i1",
        "arith.addi %n, %n overflow<none> : i32 arith.select %b, %n, %n : i1, i32",
        "ub.poison <#ub.poison> : i32",
        "%u: si8 | cf.switch %u : si8, [default: ^a, -1: ^a, 128: ^a] ^a:",
        "scf.for %k = %i to %i step %i iter_args(%z = %x) -> f32 : index { scf.yield %z : f32 }",
        "%c = arith.constant 0 : index scf.forall (%k) = (%c) to (4) step (1) { scf.forall.in_parallel {} }",
        "%m: memref<f32> | memref.load %m[] {nontemporal = false} : memref<f32>",
    ];
    let texts: Vec<_> = SAMPLES.iter().map(|it| it.valid.to_owned()).chain(other_spellings.map(expand)).collect();
    for (generic, flags) in [(false, &[][..]), (true, &["--mlir-print-op-generic"][..])] {
        for (text, expected) in texts.iter().zip(oracle(&texts, flags)) {
            assert_eq!(reprint(&context, text, generic).unwrap(), expected);
        }
    }
}

#[test]
fn what_mlir_opt_loses_in_custom_syntax_is_kept() {
    let context = context();
    for row in [
        "scf.if %b { scf.yield {kept} }",
        "%m: memref<f32> | \"linalg.copy\"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({ ^a(%p: f32, %q: f32): linalg.yield %x : f32 }) : (memref<f32>, memref<f32>) -> ()",
        "%m: memref<4xf32> | %p:2 = affine.delinearize_index %i into (2) : index, index affine.load %m[%p#0 + %p#1] : memref<4xf32>",
        "\"scf.parallel\"(%i, %i) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({ ^a(%k: index): scf.reduce }) : (index, index) -> ()",
        "scf.for %k = %i to %i step %i { scf.yield {kept} }",
        "scf.parallel (%k) = (%i) to (%i) step (%i) { scf.reduce {kept} }",
        "scf.index_switch %i case 0 { ^a(%z: i1): scf.yield } default { scf.yield {kept} }",
        "scf.forall (%k) in (2) { scf.forall.in_parallel { \"my.combine\"() : () -> () } }",
        "%m: memref<f32> | memref.prefetch %m[], read, locality<0>, data {kept} : memref<f32>",
        "%w: i128 | cf.switch %w : i128, [default: ^a, -1: ^a, 18446744073709551615: ^a] ^a:",
        "@ \"memref.global\"() <{sym_name = \"g\", type = memref<1xi8>, initial_value = dense<1> : vector<1xi8>}> : () -> ()",
    ] {
        let text = expand(row);
        let custom = reprint(&context, &text, false).unwrap();
        assert_eq!(reprint(&context, &custom, true).unwrap(), reprint(&context, &text, true).unwrap());
    }
}

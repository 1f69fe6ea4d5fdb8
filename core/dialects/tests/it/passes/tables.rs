//! Runs the tables in `cases/`.
//!
//! A case is a paragraph, `before => after`, or just IR that must stay as it is. A line
//! `# passes` sets the pipeline for those that follow. IR that starts with `@ ` is a module's body;
//! any other is the body of a function with the arguments below, in which `use %a : i32` stands for
//! an op with unknown effects.

use ferrule_ir::dialect::Trait;
use ferrule_ir::{Ir, OpId, Position};

use super::{context, manager, parse};

const ARGUMENTS: &str = "%a: i32, %b: i32, %c: i1, %d: i1, %i: index, %j: index, %x: f32, %y: f32, %s: i8, %r: i8, \
                         %m: memref<4xf32>, %t: tensor<4xf32>, %u: tensor<?xf32>";

/// Expands each `use`, and defines each constant that is named like `%i32_m1`, `%index_4` or `%i1_1`.
fn expand(case: &str) -> String {
    if let Some(module) = case.strip_prefix("@ ") {
        return module.to_owned();
    }
    let words = case.split(|c: char| !c.is_alphanumeric() && !"%_".contains(c));
    let mut constants: Vec<_> = words.filter_map(|word| word.strip_prefix('%')?.split_once('_')).collect();
    constants.sort_unstable();
    constants.dedup();
    let define = |(ty, value): (&str, &str)| {
        let point = if ty.starts_with('f') { ".0" } else { "" };
        format!("%{ty}_{value} = arith.constant {}{point} : {ty}\n", value.replace('m', "-"))
    };
    let statement =
        |text: &str| match text.trim().strip_prefix("use").map(|rest| rest.split_once(':').unwrap_or_default()) {
            Some((values, types)) => format!("\"test.use\"({values}) : ({types}) -> ()\n"),
            None => format!("{text}\n"),
        };
    let (constants, body): (String, String) =
        (constants.into_iter().map(define).collect(), case.split([';', '\n']).map(statement).collect());
    format!("func.func @f({ARGUMENTS}) {{\n{constants}{body}return\n}}")
}

/// The text of a module, with the constants that start each function in a fixed order.
fn normalized(ir: &mut Ir<'_>, module: OpId) -> String {
    let constants = ir.op(module).unwrap().descendants().filter(|op| op.has_trait(Trait::Constant));
    let mut constants: Vec<_> = constants
        .filter(|op| op.parent_block().unwrap().is_entry() && op.parent_op().unwrap().has_trait(Trait::Isolated))
        .map(|op| {
            (format!("{:?} {}", op.properties(), op.result(0).unwrap().ty()), op.id(), op.parent_block().unwrap().id())
        })
        .collect();
    constants.sort();
    for (_, op, block) in constants {
        ir.move_op(op, Position::Start(block)).unwrap();
    }
    ir.op(module).unwrap().to_string()
}

fn check(table: &str) {
    let (context, mut passes, mut failures) = (context(), "canonicalize{test-convergence}", Vec::new());
    for case in table.split("\n\n").map(str::trim) {
        if let Some(pipeline) = case.strip_prefix("# ") {
            passes = pipeline;
            continue;
        }
        let (before, after) = case.split_once("=>").unwrap_or((case, case));
        let mut ir = Ir::new(&context);
        let (module, expected) = (parse(&mut ir, &expand(before.trim())), parse(&mut ir, &expand(after.trim())));
        let outcome = manager(passes).run(&mut ir, module);
        let found = normalized(&mut ir, module);
        if outcome.is_err() || found != normalized(&mut ir, expected) {
            failures.push(format!("{case}\n{outcome:?}\n{found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn arithmetic() {
    check(include_str!("cases/arithmetic.txt"));
}

#[test]
fn control_flow() {
    check(include_str!("cases/control_flow.txt"));
}

#[test]
fn tensors_and_buffers() {
    check(include_str!("cases/shaped.txt"));
}

#[test]
fn indices_and_complex_numbers() {
    check(include_str!("cases/indices.txt"));
}

#[test]
fn generic_passes() {
    check(include_str!("cases/generic.txt"));
}

#[test]
fn vectors() {
    check(include_str!("cases/vector.txt"));
}

#[test]
fn structured_ops_and_bufferization() {
    check(include_str!("cases/structured.txt"));
}

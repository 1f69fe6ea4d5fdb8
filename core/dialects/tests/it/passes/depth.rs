//! Deep nests and long chains, on a small stack.

use ferrule_ir::Ir;

use super::{context, manager, parse};

const DEPTH: usize = 10_000;

/// How many ops are left.
fn run(passes: &'static str, text: String) -> usize {
    let work = move || {
        let context = context();
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, &text);
        manager(passes).run(&mut ir, module).unwrap();
        ir.op_count()
    };
    std::thread::Builder::new().stack_size(512 * 1024).spawn(work).unwrap().join().unwrap()
}

#[test]
fn a_long_else_if_chain() {
    let level = |n| {
        format!(
            "%k{n} = arith.constant {n} : i32 %c{n} = arith.cmpi eq, %a, %k{n} : i32 %s{n} = arith.addi %a, %a : i32
             scf.if %c{n} {{ memref.store %s{n}, %m[] : memref<i32> }} else {{\n"
        )
    };
    let text = format!(
        "func.func @f(%a: i32, %m: memref<i32>) {{ {} {} return }}",
        (0..DEPTH).map(level).collect::<String>(),
        "}".repeat(DEPTH)
    );
    // Each level keeps its constant, test, branch, store and two yields; the last has no `else`.
    assert_eq!(
        run("canonicalize,cse,loop-invariant-code-motion,inline,symbol-dce,strip-debuginfo", text),
        6 * DEPTH + 3
    );
}

#[test]
fn a_nest_that_folds_away() {
    let nest = format!("{} cf.assert %c, \"\" {}", "scf.if %true { ".repeat(DEPTH), "}".repeat(DEPTH));
    assert_eq!(run("canonicalize", format!("func.func @f(%c: i1) {{ %true = arith.constant true {nest} return }}")), 4);
}

#[test]
fn a_long_chain_of_calls() {
    let link = |n| format!("func.func private @f{n}() {{ call @f{}() : () -> () return }}\n", n + 1);
    let links: String = (0..DEPTH).map(link).collect();
    let text = format!("func.func @main() {{ call @f0() : () -> () return }} {links} func.func private @f{DEPTH}()");
    assert_eq!(run("inline", text), 5);
}

#[test]
fn cse_tells_apart_and_merges_many_users_of_one_value() {
    let users = |prefix: &str| -> String {
        let user = |width| {
            format!(
                "%{prefix}{width} = arith.extui %x : i1 to i{width}\n\"t.use\"(%{prefix}{width}) : (i{width}) -> ()\n"
            )
        };
        (2..202).map(user).collect()
    };
    let (inner, first, second) = (users("a"), users("b"), users("c"));
    let text = format!("func.func @f(%x: i1) {{\nscf.if %x {{\n{inner}}}\n{first}{second}return\n}}");
    // Those in the `scf.if` dominate nothing after it, so only the last 200 go.
    assert_eq!(run("cse", text), 5 + 3 * 200 + 2 * 200);
}

#[test]
fn thousands_of_constants_are_merged_within_each_function() {
    let constant = |step| format!("%{step} = arith.constant {} : i32\n\"t.use\"(%{step}) : (i32) -> ()\n", step % 5000);
    let body: String = (0..10_000).map(constant).collect();
    let text = format!("func.func @f() {{\n{body}return\n}}\nfunc.func @g() {{\n{body}return\n}}");
    assert_eq!(run("canonicalize", text), 1 + 2 * (2 + 5000 + 10_000));
}

//! Long rows of ops, on which the edits and the looks that canonicalizing takes must stay linear.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ferrule_ir::Ir;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

use super::{context, manager, parse};

const LENGTH: usize = 500;

/// Canonicalizes a row in both directions, and returns the text. `%v0` starts it, and `{k}` and
/// `{n}` in `step` are the numbers of each value and the next.
fn canonical(ty: &str, step: &str) -> String {
    let row: String =
        (0..LENGTH).map(|k| step.replace("{k}", &k.to_string()).replace("{n}", &(k + 1).to_string()) + "\n").collect();
    let text = format!(
        "func.func @f(%v0: {ty}, %c: i1, %x: i32) -> {ty} {{
           %zero = arith.constant 0 : index %true = arith.constant true
           {row} return %v{LENGTH} : {ty}
         }}"
    );
    let [_, top_down] = ["false", "true"].map(|top_down| {
        let (context, looks) = (context(), Arc::new(AtomicUsize::new(0)));
        let (mut hooks, counted) = (Hooks::new(), looks.clone());
        hooks.affect("count", move |_| {
            counted.fetch_add(1, Ordering::Relaxed);
            Ok(ferrule_ir::analysis::MemoryEffects::WRITE)
        });
        let description = "version = 1\nname = 'probe'\n[ops.write]\naffect = 'count'\nformat = 'attr-dict'";
        context.load_dialect(&DialectDefinition::from_toml(description, "").unwrap().with_hooks(hooks)).unwrap();
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, &text);
        let before = ir.revision();
        manager(&format!("canonicalize{{top-down={top_down} test-convergence}}")).run(&mut ir, module).unwrap();
        let (edits, looks) = ((ir.revision() - before) as usize, looks.load(Ordering::Relaxed));
        assert!(edits < 200 * LENGTH && looks < 30 * LENGTH, "{edits} edits, {looks} looks, top-down={top_down}");
        ir.op(module).unwrap().to_string()
    });
    top_down
}

#[test]
fn sizes_of_updated_tensors() {
    let text = canonical(
        "tensor<?xi32>",
        "%d{k} = tensor.dim %v{k}, %zero : tensor<?xi32> %v{n} = tensor.insert %x into %v{k}[%d{k}] : tensor<?xi32>",
    );
    assert_eq!(text.matches("tensor.dim %arg0").count(), LENGTH);
}

#[test]
fn branches_on_one_condition() {
    let arms =
        "-> i32 { probe.write %y = arith.muli %v{k}, %x : i32 scf.yield %y : i32 } else { scf.yield %v{k} : i32 }";
    for step in [
        format!("%v{{n}} = scf.if %c {arms}"),
        format!("%unused{{k}} = scf.if %c {arms} %v{{n}} = arith.select %true, %v{{k}}, %x : i32"),
    ] {
        assert_eq!(canonical("i32", &step).matches("scf.if").count(), 1);
    }
}

#[test]
fn regions_with_several_blocks() {
    let region = |test| {
        format!(
            "scf.execute_region -> i32 {{ cf.cond_br {test}, ^a, ^b
             ^a: probe.write scf.yield %x : i32
             ^b: scf.yield %v{{k}} : i32 }}"
        )
    };
    let exposed = |test| {
        format!("scf.if %true -> i32 {{ %y = {} scf.yield %y : i32 }} else {{ scf.yield %x : i32 }}", region(test))
    };
    for step in [region("%c"), region("%true"), exposed("%c"), exposed("%true")] {
        assert!(!canonical("i32", &format!("%v{{n}} = {step}")).contains("scf."));
    }
}

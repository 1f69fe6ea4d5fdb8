//! The greedy and the one-walk driver.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ferrule_ir::rewrite::{
    FrozenPatterns, GreedyConfig, Pattern, PatternSet, Strictness, TypeConverter, apply_greedily, apply_once,
};
use ferrule_ir::{Error, ErrorKind, Ir, Op, Result};

use super::{context, find, names, parse, rename};

const OPS: &str = r#""t.a"() : () -> () "t.other"() ({ "t.a"() : () -> () }) : () -> ()"#;

fn renaming(from: &str, to: &'static str) -> Pattern {
    Pattern::new(from, move |ir, op| rename(ir, op, to))
}

fn frozen<const N: usize>(patterns: [Pattern; N]) -> FrozenPatterns {
    PatternSet::from_iter(patterns).freeze()
}

fn greedy(text: &str, patterns: &FrozenPatterns, config: &GreedyConfig) -> Result<String> {
    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, text);
    apply_greedily(&mut ir, module, patterns, config).map(|_| names(&ir, module))
}

fn configured(change: impl FnOnce(&mut GreedyConfig)) -> GreedyConfig {
    let mut config = GreedyConfig::default();
    change(&mut config);
    config
}

#[test]
fn benefit_decides_and_only_candidates_are_called() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    let declines = Pattern::new("t.a", move |_, _| Ok(counter.fetch_add(1, Ordering::Relaxed) == usize::MAX));
    let patterns = frozen([
        renaming("t.a", "t.low"),
        renaming("t.a", "t.b").benefit(2),
        declines.benefit(3),
        renaming("t.b", "t.c"),
    ]);
    assert_eq!(greedy(OPS, &patterns, &GreedyConfig::default()).unwrap(), "t.c t.other t.c");
    assert_eq!(calls.load(Ordering::Relaxed), 2);
}

#[test]
fn new_ops_are_left_alone_on_request() {
    let patterns = frozen([renaming("t.a", "t.b"), renaming("t.b", "t.c")]);
    let config = configured(|it| it.strictness = Strictness::ExistingOps);
    assert_eq!(greedy(OPS, &patterns, &config).unwrap(), "t.b t.other t.b");

    let context = context();
    let mut ir = Ir::new(&context);
    let module = parse(&mut ir, OPS);
    assert!(apply_once(&mut ir, module, &patterns).unwrap());
    assert_eq!(names(&ir, module), "t.b t.other t.b");
}

#[test]
fn folding_can_be_turned_off() {
    let text =
        r#"%0 = arith.constant 1 : i8 %1 = arith.constant 1 : i8 %2 = arith.addi %0, %1 : i8 "t.use"(%2) : (i8) -> ()"#;
    let run = |fold, merge_constants| {
        greedy(text, &frozen([]), &configured(|it| (it.fold, it.merge_constants) = (fold, merge_constants)))
    };
    assert_eq!(run(true, true).unwrap(), "arith.constant t.use");
    assert_eq!(run(false, true).unwrap(), "arith.constant arith.addi t.use");
    assert_eq!(run(false, false).unwrap(), "arith.constant arith.constant arith.addi t.use");
}

#[test]
fn patterns_that_never_converge_are_named() {
    let patterns = frozen([renaming("t.a", "t.b").named("there"), renaming("t.b", "t.a").named("back")]);
    let culprits = "last applied: pattern 'back' on 't.b', pattern 'there' on 't.a'";
    let error = greedy(OPS, &patterns, &configured(|it| it.max_rewrites = Some(5))).unwrap_err();
    assert_eq!(error.message(), format!("rewriting failed to converge within 10 iterations; {culprits}"));
    let error = greedy(OPS, &patterns, &GreedyConfig::default()).unwrap_err();
    assert_eq!(error.message(), format!("rewriting failed to converge within 100300 rewrites; {culprits}"));

    let error = greedy(OPS, &frozen([Pattern::new("t.a", |_, _| Ok(true))]), &GreedyConfig::default()).unwrap_err();
    assert!(error.message().ends_with("last applied: a pattern on 't.a'"), "{error}");
}

#[test]
fn a_callbacks_error_comes_back_as_it_is() {
    let patterns = frozen([Pattern::any(|_, _| Err(Error::from_callback(std::fmt::Error)))]);
    let mut error = greedy(OPS, &patterns, &GreedyConfig::default()).unwrap_err();
    assert!(error.kind() == ErrorKind::Callback && error.take_payload().unwrap().is::<std::fmt::Error>());

    let patterns = frozen([Pattern::conversion("t.a", &TypeConverter::new(), |_, _, _, _| Ok(false))]);
    let error = greedy(OPS, &patterns, &GreedyConfig::default()).unwrap_err();
    assert_eq!(error.message(), "a pattern on 't.a' is for a conversion, which this driver is not");
}

#[test]
fn drivers_survive_a_pattern_that_erases_what_is_around_it() {
    for (level, says) in [(0, false), (1, false), (1, true), (usize::MAX, true)] {
        let erase = Pattern::new("t.a", move |ir, op| {
            let victim = ir.op(op)?.ancestors().take(level.saturating_add(1)).last().map(Op::id);
            ir.erase(victim.as_slice(), &[]).map(|()| says)
        });
        let patterns = frozen([erase, renaming("t.a", "t.wrong")]);
        for is_greedy in [false, true] {
            let context = context();
            let mut ir = Ir::new(&context);
            let module = parse(&mut ir, OPS);
            match is_greedy {
                true => apply_greedily(&mut ir, module, &patterns, &GreedyConfig::default()).unwrap(),
                false => apply_once(&mut ir, module, &patterns).unwrap(),
            };
            assert_eq!(ir.find_op(module).map(|_| names(&ir, module)), (level == 0).then(|| "t.other".to_owned()));
        }
    }
}

#[test]
fn nothing_outside_the_root_is_touched() {
    let context = context();
    let mut ir = Ir::new(&context);
    let text = r#"%0 = arith.constant 1 : i8 "t.a"() : () -> ()
                  "t.root"() ({ %1 = arith.addi %0, %0 : i8 "t.a"(%1) : (i8) -> () }) : () -> ()"#;
    let module = parse(&mut ir, text);
    let root = find(&ir, module, "t.root").id();
    assert!(apply_greedily(&mut ir, root, &frozen([renaming("t.a", "t.b")]), &GreedyConfig::default()).unwrap());
    assert_eq!(names(&ir, module), "arith.constant t.a t.root arith.constant t.b");
    assert!(!apply_greedily(&mut ir, root, &frozen([]), &GreedyConfig::default()).unwrap());
}

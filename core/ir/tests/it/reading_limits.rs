//! Text that is deep, or that stands for far more than its size.

use ferrule_ir::limits::{MAX_LITERAL_LENGTH, MAX_NESTING_DEPTH, MAX_REGION_DEPTH};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, ErrorKind, Ir, Result};

/// The number of ops in `text`, which is read, verified and freed on a small stack.
fn count_ops(text: String) -> Result<usize> {
    let read = move || {
        let context = Context::new();
        context.set_allow_unregistered_dialects(true);
        let mut ir = Ir::new(&context);
        ir.parse(Source::new("in.mlir", &text), ParseOptions::default()).map(|_| ir.op_count())
    };
    std::thread::Builder::new().stack_size(512 * 1024).spawn(read).unwrap().join().unwrap()
}

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn assert_past_limit(text: String) {
    let error = count_ops(text).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.message().contains("limit of") && error.diagnostics()[0].place().is_some(), "{error}");
}

#[test]
fn regions_nest_up_to_their_limit() {
    let regions = |depth| nest("\"a.b\"() ({\n", "", "}) : () -> ()\n", depth);
    assert_eq!(count_ops(regions(10_000)).unwrap(), 10_001);
    assert_eq!(count_ops(regions(MAX_REGION_DEPTH - 1)).unwrap(), MAX_REGION_DEPTH);
    assert_past_limit(regions(MAX_REGION_DEPTH + 1));
}

#[test]
fn types_attributes_locations_and_expressions_nest_up_to_their_limit() {
    for (prefix, open, inner, close, suffix) in [
        ("", "tuple<", "i1", ">", ""),
        ("", "(", "i1", ") -> ()", ""),
        ("", "tensor<i1, ", "1", ">", ""),
        ("", "[", "", "]", ""),
        ("", "{a = ", "1", "}", ""),
        ("loc(", "\"a\"(", "unknown", ")", ")"),
        ("affine_map<(i)[n] -> (", "(", "i", " floordiv n)", ")>"),
    ] {
        let text = |depth| format!("#a = {prefix}{}{suffix}", nest(open, inner, close, depth));
        assert_eq!(count_ops(text(MAX_NESTING_DEPTH / 2 - 8)).unwrap(), 1, "{open}");
        assert_past_limit(text(MAX_NESTING_DEPTH + 1));
        assert_past_limit(text(20 * MAX_NESTING_DEPTH));
    }
    assert_past_limit(format!("#a = affine_map<(i) -> ({}i)>", "- ".repeat(100_000)));
    assert!(count_ops(format!("#a = dense<{}> : tensor<1xi8>", nest("[", "1", "]", 100_000))).is_err());
}

#[test]
fn cost_follows_the_text_and_not_what_it_stands_for() {
    for attribute in [
        "dense<1.0> : tensor<1000000000x1000000000xf64>",
        "dense<\"0xFF\"> : tensor<1000000000000xi1>",
        "sparse<0, 1> : tensor<1000000000x1000000000xi8>",
        "1.0e999999999999 : f128",
        "1.0e-999999999999 : f80",
        "-1 : i16777215",
    ] {
        assert_eq!(count_ops(format!("#a = {attribute}")).unwrap(), 1, "{attribute}");
    }
    assert!(count_ops("%a:4000000000 = \"a.b\"() : () -> i1".to_owned()).is_err());
}

#[test]
fn small_text_may_not_expand_without_bound() {
    let doubled: String = (1..100).map(|n| format!("#a{n} = [#a{0}, #a{0}]\n", n - 1)).collect();
    assert_past_limit(format!("#a0 = 1\n{doubled}"));
    assert_past_limit(format!("#a = dense<[{}0]> : tensor<1001xi16777215>", "0, ".repeat(1000)));
    assert_past_limit("!a = i16777216".to_owned());
    assert_past_limit(format!("#a = 0.{}", "1".repeat(MAX_LITERAL_LENGTH)));
}

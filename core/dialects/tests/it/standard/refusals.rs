//! Each row of a table is `ops => part of the error`. After `!`, it is one that MLIR lets through.

use super::{SAMPLES, context, expand, oracle, reprint};

/// The module, the error, and whether MLIR refuses it too.
fn rows() -> impl Iterator<Item = (String, &'static str, bool)> {
    SAMPLES.iter().flat_map(|samples| samples.invalid.lines()).map(|line| {
        let (ops, message) = line.rsplit_once(" => ").unwrap();
        (expand(ops.trim_start_matches("! ")), message, !line.starts_with('!'))
    })
}

#[test]
fn each_broken_rule_is_named_and_placed() {
    let context = context();
    let mut wrong = Vec::new();
    for (text, message, _) in rows() {
        match reprint(&context, &text, false) {
            Err(error) if error.message().contains(message) && error.to_string().starts_with("test.mlir:1:") => {}
            other => wrong.push(format!("{text}\n  should give: {message}\n  but gives: {other:?}")),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn mlir_opt_refuses_the_same() {
    let texts: Vec<_> = rows().filter(|row| row.2).map(|row| row.0).collect();
    let accepted: Vec<_> = oracle(&texts, &[]).into_iter().filter(|text| !text.is_empty()).collect();
    assert!(accepted.is_empty(), "{}", accepted.join("\n"));
}

//! Runs the examples of `docs/dialects.md`.

use ferrule_ir::Context;
use ferrule_ir::dialect::DialectDefinition;

use super::{assert_contains, reprint};

const MANUAL: &str = include_str!("../../../../../docs/dialects.md");

fn blocks(text: &'static str, language: &str) -> Vec<&'static str> {
    text.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_tutorial_does_what_it_says() {
    let (tutorial, _) = MANUAL.split_once("## Hooks").unwrap();
    let context = Context::new();
    context
        .load_dialect(&DialectDefinition::from_toml(&blocks(tutorial, "toml").concat(), "units.toml").unwrap())
        .unwrap();
    let ([good, bad], [printed, error]) = (&blocks(tutorial, "mlir")[..], &blocks(tutorial, "text")[..]) else {
        panic!("the tutorial has two inputs and two outputs");
    };
    assert_eq!(reprint(&context, good, false).unwrap(), *printed);
    assert_contains(reprint(&context, bad, false).unwrap_err(), error.trim_end());
}

#[test]
fn the_examples_of_the_reference_load() {
    let (_, reference) = MANUAL.split_once("## The file").unwrap();
    let text = format!("version = 1\nname = 'my'\n{}", blocks(reference, "toml").concat());
    let context = Context::new();
    context.load_dialect(&DialectDefinition::from_toml(&text, "my.toml").unwrap()).unwrap();
    let sum = "%0 = my.addi %0, %0 overflow<nsw, nuw> : i8";
    assert_contains(reprint(&context, sum, false).unwrap(), sum);
}

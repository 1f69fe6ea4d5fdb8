//! `sdy` and `quant`. jaxlib printed `sdy.mlir`, and wrote it as `sdy.jaxlib.mlirbc`.

use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Context, Ir, Result};

const SAMPLE: &str = include_str!("sdy.mlir");

fn reprint(bytes: &[u8], options: &PrintOptions) -> Result<String> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    let mut ir = Ir::new(&context);
    let top = ir.read("in", bytes.to_vec(), ParseOptions::default())?;
    ir.op(top)?.to_text(options)
}

#[test]
fn text_and_bytecode_are_read_as_jaxlib_reads_them() {
    let generic = reprint(SAMPLE.as_bytes(), &PrintOptions::generic()).unwrap();
    for bytes in [SAMPLE.as_bytes(), generic.as_bytes(), include_bytes!("sdy.jaxlib.mlirbc")] {
        assert_eq!(reprint(bytes, &PrintOptions::default()).unwrap().trim_end(), SAMPLE.trim_end());
    }
}

#[test]
fn each_broken_rule_is_named() {
    for (op, message) in include_str!("invalid.txt").lines().map(|line| line.rsplit_once(" => ").unwrap()) {
        let text = format!("sdy.mesh @m = <[\"x\"=4]>\n%a = builtin.unrealized_conversion_cast to tensor<8xf32>\n{op}");
        let error = reprint(text.as_bytes(), &PrintOptions::default()).expect_err(op).to_string();
        assert!(error.starts_with("in:3:") && error.contains(message), "{op}\n{error}");
    }
}

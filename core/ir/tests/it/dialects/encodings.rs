//! A dialect's own encoding of its types and attributes in bytecode.

use ferrule_ir::bytecode::{Decoder, Encoder, Encoding, VERSION};
use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Attribute, Context, IntegerAttr, Ir, Result};

use super::{context_with, context_with_hooks, define, parse};

const KINDS: &str = r#"
[enums.Unit]
cases = ["metre", "second"]
[types.grid]
parameters = ["unit: Unit", "element: type(any)", "sizes: dense_array(i64)", "label?: string", "step?: int(i32)"]
format = "`<` struct(params) `>`"
[attributes.tag]
parameters = ["weight: real(f64)", "parts: array(attribute)"]
[attributes.hundreds]
parameters = ["value: int(i64)"]
"#;

/// The sample of the manual.
fn forms() -> &'static str {
    include_str!("../../../../../docs/bytecode.md").split("```").find_map(|part| part.strip_prefix("toml")).unwrap()
}

const SOURCE: &str = r#""u.op"() {a = #t.tag<0.5, [unit, #t.hundreds<700>]>} : () -> (
    !t.grid<unit = metre, element = f32, sizes = [-1, 2]>,
    !t.grid<unit = second, element = i1, sizes = [], label = "x", step = 3>,
    !t.grid<unit = second, element = i1, sizes = [], step = -3>)"#;

struct Hundreds;

impl Encoding for Hundreds {
    fn read_attribute<'c>(&self, code: u64, entry: &mut Decoder<'_, '_, 'c>) -> Result<Option<Attribute<'c>>> {
        let (context, kind) = (entry.context(), entry.context().attribute_definition("t.hundreds")?);
        (code == 9).then(|| kind.new_attribute(&[IntegerAttr::i64(context, entry.signed()? * 100).into()])).transpose()
    }

    fn write_attribute<'c>(&self, attribute: Attribute<'c>, entry: &mut Encoder<'_, '_, 'c>) -> Result<bool> {
        let Some(value) = attribute.parameters()[0].dyn_cast().and_then(IntegerAttr::to_i64) else { return Ok(false) };
        entry.number(9);
        entry.signed(value / 100);
        Ok(true)
    }
}

fn read(context: &Context, bytes: &[u8]) -> Result<String> {
    let mut ir = Ir::new(context);
    let top = ir.read("in", bytes.to_vec(), ParseOptions::default())?;
    ir.op(top)?.to_text(&PrintOptions::default())
}

#[test]
fn forms_and_code_store_values_and_the_rest_are_text() {
    let mut hooks = Hooks::new();
    hooks.encoding(Hundreds);
    let context = context_with_hooks(&[KINDS, forms()].concat(), hooks);
    let mut ir = Ir::new(&context);
    let top = parse(&mut ir, SOURCE).unwrap();
    let bytes = ir.op(top).unwrap().to_bytecode(VERSION).unwrap();
    assert_eq!(read(&context, &bytes).unwrap(), read(&context, SOURCE.as_bytes()).unwrap());
    let text = String::from_utf8_lossy(&bytes);
    assert_eq!((text.matches("t.grid").count(), text.matches("#t.").count()), (1, 0));

    let refusal = |body: &str| read(&context_with(body), &bytes).unwrap_err().to_string();
    assert!(refusal(KINDS).contains("private encoding of dialect 't'"));
    assert!(refusal(&[KINDS, forms()].concat()).contains("does not know the code 9 for an attribute of dialect 't'"));
}

#[test]
fn a_wrong_form_is_refused_when_the_dialect_loads() {
    for (form, message) in [
        ("grid", "expected a number and a colon"),
        ("1: mesh", "there is no type 'mesh'"),
        ("1: grid(unit, element)", "'sizes' must be listed once"),
        ("1: grid(unit, signed element, sizes)", "'signed' does not apply"),
        ("1: grid(unit, element, sizes, optional label)", "make 'label' 'guarded'"),
    ] {
        let definition = define(&format!("{KINDS}[bytecode]\ntypes = [{form:?}]")).unwrap();
        let error = Context::new().load_dialect(&definition).map(drop).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

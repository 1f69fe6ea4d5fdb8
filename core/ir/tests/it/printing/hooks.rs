//! The toolkits, as a dialect's hooks use them, and hooks that fail.

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::text::{OpPrinter, PrintOptions, RegionStyle};
use ferrule_ir::{Context, DYNAMIC, Error, ErrorKind, Op, Result, Type};

use super::{context, options, parse};

const DIALECT: &str = r#"
version = 1
name = "t"

[types.moody]
parameters = ["mood: string"]
syntax = "mood"

[attributes.tag]
parameters = ["value: attribute"]
alias = "tag2"

[ops.a]
operands = ["inputs*"]
results = ["outputs*"]
regions = ["bodies*"]
traits = ["no_terminator"]
default_dialect = "t"
syntax = "a"
names = "a"
"#;

fn host_error() -> Error {
    Error::from_callback("the host raised")
}

/// A context in which `print` writes `t.a`, whose values take the names in its `names` attribute.
fn context_with(
    print: impl for<'c> Fn(&mut OpPrinter<'_, 'c>, Op<'_, 'c>) -> Result<()> + Send + Sync + 'static,
) -> Context {
    let mut hooks = Hooks::new();
    hooks.syntax("a", |_| Ok(()), print);
    hooks.names("a", |op, suggest| {
        let names = op.attribute("names").map(|names| names.to_string()).unwrap_or_default();
        let arguments = op.regions().flat_map(|region| region.blocks()).flat_map(|block| block.arguments());
        for (value, name) in op.results().chain(arguments).zip(names.trim_matches('"').split(',')) {
            if !name.is_empty() {
                suggest(value.id(), name);
            }
        }
        Ok(())
    });
    hooks.parameter_syntax(
        "mood",
        |parser, values| parser.attribute().map(|mood| values[0] = Some(mood)),
        |_, _| Err(host_error()),
    );
    let context = context();
    context.load_dialect(&DialectDefinition::from_toml(DIALECT, "t.toml").unwrap().with_hooks(hooks)).unwrap();
    context
}

fn print(context: &Context, text: &str) -> Result<String> {
    let (ir, top) = parse(context, text);
    ir.op(top)?.to_text(&PrintOptions::default())
}

fn plain<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write("(");
    printer.operands(op.operands());
    printer.write(")");
    printer.attribute_dictionary(op, &["names", "hidden"]);
    op.regions().for_each(|region| printer.region(region, RegionStyle::default()));
    Ok(())
}

#[test]
fn suggested_names_are_grouped_and_made_unique() {
    let text = r#"
        %a:4 = "t.a"() {names = ",lo,,1 hi"} : () -> (i1, i1, i1, i1)
        %b = "t.a"(%a#0, %a#2, %a#3) {names = "lo_0"} : (i1, i1, i1) -> i1
        %c = "t.a"() ({
        ^bb0(%d: i1, %e: i1):
          %f = "t.a"(%d) {names = "arg0"} : (i1) -> i1
        }) {names = "lo,lo"} : () -> i1"#;
    let expected = "module {
  %0, %lo:2, %_1_hi = t.a()
  %lo_0 = t.a(%0, %lo#1, %_1_hi)
  %lo_1 = t.a(){
  ^bb0(%lo_2: i1, %arg0: i1):
    %arg0_3 = a(%lo_2)
  }
}
";
    assert_eq!(print(&context_with(plain), text).unwrap(), expected);
}

#[test]
fn only_what_is_printed_gets_an_alias() {
    let text =
        r#""t.a"() {hidden = affine_map<() -> (0)>, x = #t.tag<affine_map<() -> (1)>>, y = #t.tag<2>} : () -> ()"#;
    let expected = "#map = affine_map<() -> (1)>
#tag2 = #t.tag<2 : i64>
#tag2_1 = #t.tag<#map>
module {
  t.a() {x = #tag2_1, y = #tag2}
}
";
    assert_eq!(print(&context_with(plain), text).unwrap(), expected);
}

#[test]
fn the_toolkit_writes_upstreams_idioms() {
    let context = context_with(|printer, op| {
        printer.write(" ");
        printer.symbol_name("a b");
        printer.optional_arrow_types(op.results().types());
        printer.arrow_types(op.operands().types());
        printer.indent();
        printer.newline();
        printer.dimensions(&[2, DYNAMIC]);
        printer.attribute_dictionary_with_keyword(op, &[]);
        printer.dedent();
        printer.newline();
        printer.shadow_region_arguments(op.region(0)?, op.operands());
        printer.region(op.region(0)?, RegionStyle::new(false, true));
        Ok(())
    });
    let text = r#"%0 = "x.a"() : () -> i1
        "t.a"(%0) ({ ^bb0(%1: i1): "x.b"(%1) : (i1) -> () }) {flag} : (i1) -> ()"#;
    let expected = r#"module {
  %0 = "x.a"() : () -> i1
  t.a @"a b" -> i1
    2x? attributes {flag}
  {
    "x.b"(%0) : (i1) -> ()
  }
}
"#;
    assert_eq!(print(&context, text).unwrap(), expected);
}

#[test]
fn a_failed_hook_gives_the_generic_form() {
    let context = context_with(|printer, op| plain(printer, op).and(op.operand(7).map(drop)));
    let text = format!("{}{}", "\"t.a\"() ({ ^bb0: ".repeat(40), "}) : () -> ()".repeat(40));
    assert_eq!(print(&context, &text).unwrap().matches("\"t.a\"() ({").count(), 40);
    // The text is taken back wherever the pieces that go to a sink happen to end.
    let (ir, top) = parse(&context, &format!("\"t.a\"() {{a = [{}0]}} : () -> ()\n", "1, ".repeat(500)).repeat(200));
    ir.op(top).unwrap().print(&PrintOptions::default(), &mut std::io::sink()).unwrap();
}

#[test]
fn a_hosts_exception_reaches_the_caller() {
    let context = context_with(|_, _| Err(host_error()));
    let text = r#""t.a"() : () -> ()"#;
    assert_eq!(print(&context, text).unwrap_err().kind(), ErrorKind::Callback);
    let (ir, top) = parse(&context, text);
    assert_eq!(ir.op(top).unwrap().to_string(), ir.op(top).unwrap().to_text(&options(|it| it.generic = true)).unwrap());
    let moody = Type::parse(&context, r#"tuple<!t.moody "sour">"#).unwrap();
    assert_eq!(moody.to_text().unwrap_err().kind(), ErrorKind::Callback);
    assert!(moody.to_string().starts_with("<<cannot be printed: "));
}

#[test]
fn a_hook_that_prints_itself_ends_in_an_error() {
    let context = context_with(|printer, op| {
        printer.op(op);
        Ok(())
    });
    assert_eq!(print(&context, r#""t.a"() : () -> ()"#).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_hook_that_displays_its_op_sees_the_generic_form() {
    let context = context_with(|printer, op| {
        printer.write(" ");
        printer.string(op.to_string());
        Ok(())
    });
    assert_eq!(print(&context, r#""t.a"() : () -> ()"#).unwrap(), "module {\n  t.a \"\\22t.a\\22() : () -> ()\"\n}\n");
}

//! Aliases that the types and attributes of unloaded dialects use.

use ferrule_ir::Position;
use ferrule_ir::text::{ParseOptions, PrintOptions, Source};

use super::{context, find, options, parse, reprint, upstream};

/// Prints `text`, and checks that the result reads back to itself here and is valid upstream.
fn stable(text: &str, options: &PrintOptions) -> String {
    let printed = reprint(text, options);
    assert_eq!(reprint(&printed, options), printed);
    upstream(&printed, &[]);
    printed
}

#[test]
fn kept_aliases_keep_their_names_and_definitions() {
    let text = r##"
        !word = i32
        #inner = #y.inner<!word>
        "x.a"() {a = #y.outer<#inner, "#inner">, b = #inner, c = i32} : () -> ()"##;
    let expected = r##"!word = i32
#inner = #y.inner<!word>
module {
  "x.a"() {a = #y.outer<#inner, "#inner">, b = #inner, c = i32} : () -> ()
}
"##;
    assert_eq!(stable(text, &PrintOptions::default()), expected);
}

#[test]
fn generated_names_avoid_kept_ones() {
    let text = r#"
        #map = affine_map<(i) -> (i + 1)>
        #loc = 5 : i8
        "x.a"() {a = affine_map<(i) -> (i + 2)>, b = #y.b<#map, #loc>, c = #map} : () -> () loc("a.py":1:1)"#;
    let printed = stable(text, &options(|it| it.debug_info = true));
    for line in [
        "#loc = 5 : i8",
        "#map1 = affine_map<(d0) -> (d0 + 2)>",
        "#map = affine_map<(d0) -> (d0 + 1)>",
        r#"  "x.a"() {a = #map1, b = #y.b<#map, #loc>, c = #map} : () -> () loc(#loc2)"#,
    ] {
        assert!(printed.lines().any(|it| it == line), "{line} is not in {printed}");
    }
}

#[test]
fn two_files_may_use_one_name() {
    let context = context();
    let (mut ir, top) = parse(&context, "#n = 1\n\"x.a\"() {a = #y.a<#n>} : () -> ()");
    let second = Source::new("second", "#n = 2\n\"x.b\"() {a = #y.a<#n>} : () -> ()");
    let second = ir.parse(second, ParseOptions::default()).unwrap();
    let (first_op, second_op) = (find(&ir, top, "x.a").id(), find(&ir, second, "x.b").id());
    ir.move_op(second_op, Position::After(first_op)).unwrap();
    let printed = ir.op(top).unwrap().to_string();
    assert!(printed.starts_with("#n = 1 : i64\n#n1 = 2 : i64\n"), "{printed}");
    assert!(printed.contains("\"x.a\"() {a = #y.a<#n>}") && printed.contains("\"x.b\"() {a = #y.a<#n1>}"));
}

#[test]
fn text_without_definitions_spells_kept_aliases_out() {
    let context = context();
    let (ir, top) = parse(&context, "!t = i7\n#n = [!t]\n\"x.a\"() {a = #y.a<#n, !t>} : () -> ()");
    let attribute = find(&ir, top, "x.a").attribute("a").unwrap();
    assert_eq!(attribute.to_string(), "#y.a<[i7], i7>");
}

#[test]
fn properties_and_attributes_are_numbered_together() {
    let map = |number| format!("affine_map<() -> ({number})>");
    let text = format!("\"x.a\"() <{{b = {}}}> {{a = {}, c = {}}} : () -> ()", map(1), map(0), map(2));
    assert!(reprint(&text, &PrintOptions::default()).contains("<{b = #map1}> {a = #map, c = #map2}"));
}

#[test]
fn distinct_numbers_avoid_those_in_opaque_bodies() {
    let text = r#""x.a"() {a = #y.a<distinct[0]<>, distinct[2]<>>, b = distinct[8]<>, c = distinct[9]<>} : () -> ()"#;
    assert!(stable(text, &PrintOptions::default()).contains("b = distinct[1]<>, c = distinct[3]<>"));
}

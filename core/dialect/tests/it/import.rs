//! `ferrule-dialect import`. These tests need `llvm-tblgen` and MLIR's `.td` files.

use std::fs;
use std::process::Command;

use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{DialectDefinition, Trait};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Ir};

use super::run_in;

const GARDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/tablegen/Garden.td");
const MLIR: &str = "/usr/lib/llvm-22/include";

/// Imports with `files` beside it, and gives the description or the errors.
fn import(arguments: &[&str], files: &[(&str, &str)]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    run_in(folder.path(), &[&["import", "-I", MLIR], arguments].concat())
}

fn overlaid(overlay: &str) -> Result<String, String> {
    import(&[GARDEN, "--overlay", "more.toml"], &[("more.toml", &format!("version = 1\nname = 'garden'\n{overlay}"))])
}

/// The last op of a function with these arguments and this body, as it prints.
fn last_op(description: &str, arguments: &str, body: &str) -> Result<String, String> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.load_dialect(&DialectDefinition::from_toml(description, "imported.toml").unwrap()).unwrap();
    let (mut ir, text) = (Ir::new(&context), format!("func.func @f({arguments}) {{\n{body}\nreturn }}"));
    let module =
        ir.parse(Source::new("in.mlir", &text), ParseOptions::default()).map_err(|it| it.message().to_owned())?;
    let printed = ir.op(module).unwrap().to_string();
    Ok(printed.lines().rev().skip_while(|line| line.trim() != "return").nth(1).unwrap().trim().to_owned())
}

#[test]
fn valid_text_reads_back_as_written() {
    let garden = import(&[GARDEN], &[]).unwrap();
    assert_eq!(garden, import(&[GARDEN], &[]).unwrap());
    for (arguments, op) in [
        ("%arg0: vector<4xf32>", "%0 = garden.mix %arg0, %arg0 : vector<4xf32>"),
        ("", "%0 = garden.dig 3 : <f32, [2, 3]>"),
        ("", "%0 = garden.dig 3 in <autumn> : <i8, [] deep 4000000000>"),
        ("%arg0: !garden.bed<f32, [2]>, %arg1: index", "%0 = garden.pick %arg0[1, %arg1] : <f32, [2]>"),
        (
            "%arg0: !garden.can, %arg1: i8, %arg2: tensor<2xf32>",
            "garden.water with %arg0(%arg1) %arg2, %arg2 : (i8) tensor<2xf32>, tensor<2xf32>",
        ),
        ("%arg0: !garden.hedge<3 m>", r#"%0 = "garden.trim"(%arg0) : (!garden.hedge<3 m>) -> i1"#),
    ] {
        assert_eq!(last_op(&garden, arguments, op).as_deref(), Ok(op));
    }
    let trim = |hedge| last_op(&garden, "%a: !garden.hedge<3,4>", &format!(r#""garden.trim"(%a) : ({hedge}) -> i1"#));
    assert!(trim("!garden.hedge< 3, 4>").is_ok() && trim("!garden.hedge<3,5>").is_err());
}

#[test]
fn what_tablegen_refuses_is_refused_and_missing_hooks_are_named() {
    let garden = import(&[GARDEN], &[]).unwrap();
    for (arguments, op, cause) in [
        ("%a: vector<3xf32>", "%0 = garden.mix %a, %a : vector<3xf32>", "must be an amount"),
        ("", "%0 = garden.dig 0 : <f32, [2]>", "minimum value is 1"),
        ("%a: f32, %b: tensor<f32>", "garden.water(%a) %b, %b : (f32) tensor<f32>, tensor<f32>", "that is no weed"),
        ("%a: tensor<1xi1>, %b: tensor<2xi1>", "garden.water() %a, %b : () tensor<1xi1>, tensor<2xi1>", "same shape"),
        (
            "%a: !garden.bed<f32, [2]>",
            r#"%0 = "garden.pick"(%a) {places = array<i64>} : (!garden.bed<f32, [2]>) -> i8"#,
            "parameter 'crop' of 'bed'",
        ),
        ("%a: !garden.can", r#"%0 = "garden.trim"(%a) : (!garden.can) -> i1"#, "must be !garden.hedge"),
        ("%a: !garden.shed", "", "unknown type `shed`"),
        ("%a: !garden.hedge<1>", "%0 = garden.trim %a", "its 'syntax' hook is missing"),
        ("", "garden.label ROSES", "no hook named 'Lettering'"),
    ] {
        let error = last_op(&garden, arguments, op).unwrap_err();
        assert!(error.contains(cause), "{op}: {error}");
    }
}

#[test]
fn the_description_keeps_names_and_records_what_it_lacks() {
    let text = import(&[GARDEN], &[]).unwrap();
    for line in ["[constraints.Garden_Amount]", "[templates.Garden_Sum]", "# garden: whole: 4 of 7 ops, 2 of 3 types"] {
        assert!(text.contains(line), "{line}: {text}");
    }
    let ops = DialectDescription::from_toml(&text, "garden.toml").unwrap().ops;
    assert_eq!((&*ops["dig"].summary, &*ops["dig"].doc), ("Makes a bed", "The bed is empty."));
    assert_eq!(ops["mix"].traits, [Trait::Pure]);
    assert_eq!(ops["trim"].missing, ["syntax", "affect", "verify"]);
    assert_eq!((&ops["trim"].traits[..], ops["trim"].effects.len()), (&[Trait::Speculatable][..], 0));
    assert_eq!(ops["water"].unchecked, ["the type of 'litres'"]);

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("garden.toml"), text).unwrap();
    let shown = run_in(folder.path(), &["show", "garden.toml"]).unwrap();
    assert!(
        shown.contains("  Missing     syntax, affect, verify") && shown.contains("the directives Lettering"),
        "{shown}"
    );
}

#[test]
fn an_overlay_fills_in_what_is_missing() {
    let overlay = "[ops.'*']\nformat = 'operands attr-dict `:` functional-type(operands, results)'\n\
                   [ops.label]\nformat = '$text attr-dict'\n\
                   [types.hedge]\nformat = '`<` $height `m` `>`'\nalias = 'hedge{height}'";
    let garden = overlaid(overlay).unwrap();
    let trim = last_op(&garden, "%a: !garden.hedge<3   m>", "%0 = garden.trim %a : (!garden.hedge<3 m>) -> i1");
    assert_eq!(trim.unwrap(), "%0 = garden.trim %arg0 : (!hedge3) -> i1");
    for op in ["garden.label \"roses\"", "%0 = garden.dig 3 : <f32, [2]>"] {
        assert_eq!(last_op(&garden, "", op).unwrap(), op);
    }
    assert!(
        overlaid("[ops.'prune*']\nverify = 'x'").unwrap_err().contains("more.toml: no op has a name like 'prune*'")
    );
    assert!(overlaid("[ops.label]\nformat = '$txet attr-dict'").unwrap_err().contains("'txet'"));
}

#[test]
fn a_description_loads_without_its_hooks_and_is_no_safer() {
    let hooked =
        overlaid("[ops.mix]\nspeculate = 'a'\nverify = 'b'\n[ops.label]\nattributes = ['text: hook(c)']").unwrap();
    let mut description = DialectDescription::from_toml(&hooked, "garden.toml").unwrap();
    ferrule_import::drop_hooks(&mut description);
    assert_eq!(description.ops["mix"].traits, [Trait::NoEffects]);
    assert!(ferrule_import::report(&description).contains("2 lack 'verify': mix, trim"));
    let label = r#""garden.label"() <{text = 1 : i8}> : () -> ()"#;
    assert_eq!(last_op(&description.to_toml().unwrap(), "", label).unwrap(), label);
}

#[test]
fn a_dump_imports_as_its_source_does_and_a_bad_one_names_the_cause() {
    let dump = Command::new("llvm-tblgen-22").args(["--dump-json", GARDEN, "-I", MLIR]).output().unwrap().stdout;
    let dump = String::from_utf8(dump).unwrap();
    let from = |text: &str| import(&["dump.json"], &[("dump.json", text)]);
    assert_eq!(from(&format!("\u{feff}{dump}")), import(&[GARDEN], &[]));
    for (text, cause) in [
        (&dump[..dump.len() / 2], "dump.json: the dump is cut short"),
        ("", "the dump is cut short"),
        ("[1, 2]", "not what 'llvm-tblgen --dump-json' writes"),
        ("def X;", "it is not JSON"),
        (r#"{"!tablegen_json_version": 1}"#, "it defines no dialect"),
        (r#"{"!tablegen_json_version": 2}"#, "has version 2"),
    ] {
        assert!(from(text).unwrap_err().contains(cause), "{cause}");
    }
    assert!(import(&[GARDEN, "--dialect", "yard"], &[]).unwrap_err().contains("no dialect 'yard', only: garden"));
    assert!(import(&["bad.td"], &[("bad.td", "def X : Y;")]).unwrap_err().contains("bad.td:1:9"));
    let mut without_tool = Command::new(env!("CARGO_BIN_EXE_ferrule-dialect"));
    let said = without_tool.args(["import", GARDEN]).env("PATH", "").output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().contains("It comes with LLVM"));
}

#[test]
fn irdl_keeps_what_its_constraints_share() {
    let source = "irdl.dialect @pairs {
        irdl.type @pair {
          %0 = irdl.is f32
          %1 = irdl.base \"!builtin.integer\"
          %2 = irdl.any_of(%0, %1)
          irdl.parameters(half: %2)
        }
        irdl.operation @first {
          %0 = irdl.any
          %1 = irdl.parametric @pairs::@pair<%0>
          irdl.operands(pairs: %1, more: variadic %1)
          irdl.results(half: %0)
        }
      }";
    let pairs = import(&["pairs.mlir"], &[("pairs.mlir", source)]).unwrap();
    let first = |other: &str, result: &str| {
        let op = format!(r#"%0 = "pairs.first"(%a, %b) : (!pairs.pair<i8>, !pairs.pair<{other}>) -> {result}"#);
        last_op(&pairs, &format!("%a: !pairs.pair<i8>, %b: !pairs.pair<{other}>"), &op)
    };
    assert!(first("i8", "i8").unwrap().contains("pairs.first"));
    assert!(first("f32", "i8").unwrap_err().contains("same type"));
    assert!(first("i8", "f32").unwrap_err().contains("parameter 'half'"));
    assert!(first("f64", "i8").unwrap_err().contains("parameter 'half' of '!pairs.pair' must be"));
}

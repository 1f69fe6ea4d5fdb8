//! Mistakes in a TOML file name the file, the line and the cause.

use ferrule_ir::dialect::DialectDefinition;
use ferrule_ir::{Context, Result};

use super::{assert_contains, define};

fn load(definition: Result<DialectDefinition>) -> Result<()> {
    Context::new().load_dialect(&definition?).map(drop)
}

#[test]
fn each_mistake_has_its_line() {
    for (body, line, cause) in [
        ("[ops.a]\noperand = ['x']", 4, "unknown field `operand`"),
        ("[ops.a]\ntraits = ['purest']", 4, "unknown variant `purest`"),
        ("[ops.a\n", 3, "]"),
        ("[ops.a]\noperands = [\n'x',\n'y: intger']", 6, "ops.a.operands.y: there is no constraint or type 'intger'"),
        ("[ops.a]\noperands = ['x: tensor(float']", 4, "expected ',' or ')'"),
        ("[ops.a]\noperands = ['x: string']", 4, "'string' constrains attributes, not types"),
        ("[ops.a]\nattributes = ['x: i32']", 4, "write int(i32)"),
        ("[ops.a]\nattributes = ['x: int(i8) & min(1) = 0']", 4, "the value must be"),
        ("[ops.a]\noperands = ['x']\nresults = ['x']", 5, "the name 'x' is already used in 'operands'"),
        ("[ops.a]\nresults = ['r: element_of($y)']", 4, "no operand, result or attribute 'y'"),
        ("[ops.a]\n\nfold = 'f'", 5, "no hook named 'f'"),
        ("[ops.a]\nextends = 'b'", 4, "'b'"),
        ("[templates.b]\nresults = ['r: nothing']\n[ops.a]\nextends = 'b'", 4, "no constraint or type 'nothing'"),
        ("[constraints]\nA = 'B'\nB = 'A'", 4, "refers to itself"),
        ("[types.a]\nparent = 'b'\n[types.b]\nparent = 'a'", 4, "form a circle"),
        ("[types.a]\nfloat = { format = 'f33' }", 4, "'f33' is neither a builtin float type"),
        ("[types.a]\nfloat = { format = 'f32' }\ninteger = { width = 3 }", 5, "at most one"),
        ("[types.a]\nparameters = ['n: int(i8)']\nformat = '`<` `>`'", 5, "parameter 'n' has no place"),
        ("[enums.E]\ncases = ['a', 'b = 0']", 4, "a value of its own"),
        ("depends = ['other']", 3, "dialect 'other' is neither loaded nor available"),
        ("[ops.a]\nattributes = ['x: #other.thing']", 4, "not listed in 'depends'"),
    ] {
        let error = load(define(body)).expect_err(body);
        assert_contains(&error, &format!("t.toml:{line}:"));
        assert_contains(&error, cause);
    }
}

#[test]
fn the_version_is_checked_before_the_keys() {
    let read = |text| DialectDefinition::from_toml(text, "t.toml").err().unwrap();
    assert_contains(read("name = 't'"), "must start with 'version = 1'");
    assert_contains(read("version = 2\nname = 't'\nnew_key = 1"), "has version 2, but this library reads version 1");
}

#[test]
fn huge_descriptions_are_refused_quickly() {
    let deep = format!("[ops.a]\noperands = ['x: {}i1']", "(".repeat(100_000));
    assert_contains(load(define(&deep)).unwrap_err().message(), "nests deeper than the limit");
    let doubling: String = (0..20).map(|level| format!("C{level} = 'C{0} | C{0}'\n", level + 1)).collect();
    assert_contains(load(define(&format!("[constraints]\n{doubling}C20 = 'i1'"))).unwrap_err(), "exceeds the limit");
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let clean = "version = 1\nname = 't'\n[ops.a]\nsummary = 'café'\nformat = \"\"\"\n`a`\nattr-dict\"\"\"\n";
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        DialectDefinition::from_file(&file)
    };
    let expected = read(clean.as_bytes()).unwrap();
    let windows = read(format!("\u{feff}{}", clean.replace('\n', "\r\n")).as_bytes()).unwrap();
    assert_eq!(windows.description(), expected.description());
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_contains(read(&utf16).err().unwrap(), "UTF-8");
    assert_contains(
        DialectDefinition::from_file("missing.toml").err().unwrap(),
        "cannot read the dialect 'missing.toml'",
    );
}

#[test]
fn what_cannot_be_seen_is_named() {
    for (text, cause) in [
        ("version =\u{a0} 1\nname = 't'", "t.toml:1:10: error: U+00A0 looks like a space"),
        ("version = 1", "name: the name is missing or empty"),
    ] {
        let definition = ferrule_ir::dialect::DialectDefinition::from_toml(text, "t.toml");
        let error = definition.and_then(|it| ferrule_ir::Context::new().load_dialect(&it).map(drop)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

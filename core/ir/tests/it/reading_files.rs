//! Reading whole files: ops, names, aliases, resources, and text that is odd or broken.

use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, ErrorKind, Ir, Result};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

const SAMPLE: &str = r#"#inner = #a.inner<"é">
!outer = !a.outer<#inner,
  i32>
// Grüße
%x:2, %y = "a.make"() <{p = dense<[[1.5, 2.0]]> : tensor<1x2xf32>}> : () -> (i32, !outer, f32) loc(#late)
"a.func"(%x#1) ({
^entry(%a: i32 loc(#late)):
  "a.br"(%x, %a)[^last] {map = affine_map<(i)[n] -> (i + n)>} : (i32, i32) -> ()
^use:
  "a.return"(%later) {data = dense_resource<blob> : tensor<2xi8>} : (memref<?xf32, 1>) -> ()
^last:
  %later = "a.value"(%y) : (f32) -> memref<?xf32, 1> loc(callsite("f" at "b.py":1:2))
  "a.br"()[^use] : () -> ()
}, {}) : (!outer) -> ()
#late = loc("name"("a.py":3:4))
{-# dialect_resources: {builtin: {blob: "0x020000000102"}, a: {flag: true}}, external_resources: {tool: {note: "n"}} #-}
"#;

/// Reads and prints `bytes`, and checks that a failure leaves nothing behind.
fn reprint(bytes: &[u8], debug_info: bool) -> Result<String> {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let top = ir.read("in.mlir", bytes.to_vec(), ParseOptions::default());
    assert_eq!(ir.detached_ops().count(), usize::from(top.is_ok()));
    assert_eq!(ir.detached_blocks().count() + ir.detached_regions().count(), 0);
    let mut options = PrintOptions::generic();
    options.debug_info = debug_info;
    ir.op(top?)?.to_text(&options)
}

fn printed(text: &str) -> String {
    reprint(text.as_bytes(), false).unwrap_or_else(|error| panic!("{error}"))
}

fn located(text: &str) -> String {
    reprint(text.as_bytes(), true).unwrap_or_else(|error| panic!("{error}"))
}

fn fault(text: &str) -> String {
    reprint(text.as_bytes(), false).expect_err(text).to_string()
}

#[test]
fn values_and_blocks_may_be_used_before_they_are_defined() {
    let text = printed(SAMPLE);
    for line in [r#""a.br"(%0#0, %arg0)[^bb2]"#, r#""a.return"(%1)"#, r#"%1 = "a.value"(%0#2)"#, r#""a.br"()[^bb1]"#] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    assert_eq!(printed(&text), text);
}

#[test]
fn a_name_ends_with_its_region() {
    let text = printed(
        r#""a.b"() ({ %0 = "a.c"() : () -> i1 }, { %0 = "a.c"() : () -> i2  "a.d"(%0) : (i2) -> () }) : () -> ()"#,
    );
    assert_eq!(text.matches("a.c").count(), 2);
    let text =
        printed(r#"%1 = "a.b"() : () -> i1  %01 = "a.b"() : () -> i2  %99999999999 = "a.b"(%1, %01) : (i1, i2) -> i3"#);
    assert!(text.contains(r#"%2 = "a.b"(%0, %1)"#), "{text}");
}

#[test]
fn aliases_and_resources_of_unloaded_dialects_are_kept() {
    let text = printed(SAMPLE);
    for part in ["#inner = #a.inner<\"é\">", "blob: \"0x020000000102\"", "flag: true", "note: \"n\""] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    let text = printed(
        r#""a.b"() {c = #a.c<dense_resource<used> : tensor<1xi8>>} : () -> ()
        {-# dialect_resources: {builtin: {used: "0x0100000007", unused: "0x0100000008"}} #-}"#,
    );
    assert!(text.contains("used: \"0x0100000007\"") && !text.contains("unused"), "{text}");
}

#[test]
fn a_resource_that_only_opaque_text_names_goes_wherever_that_text_goes() {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let text = |data: u8| {
        format!(
            r#"%0 = "a.b"() {{c = #a.c<"dense_resource<x>", dense_resource<x>>}} : () -> !a.t<dense_resource<"y y">>
            {{-# dialect_resources: {{builtin: {{x: "0x010000000{data}", "y y": "0x010000001{data}"}}}} #-}}"#
        )
    };
    let assert_whole = |text: String, suffix: &str, data: u8| {
        for part in [
            format!(r#"#a.c<"dense_resource<x>", dense_resource<x{suffix}>>"#),
            format!(r#"!a.t<dense_resource<"y y{suffix}">>"#),
            format!(r#"x{suffix}: "0x010000000{data}""#),
            format!(r#""y y{suffix}": "0x010000001{data}""#),
        ] {
            assert!(text.contains(&part), "{part} is not in {text}");
        }
    };
    // The second file's names are taken by the first.
    for (suffix, data) in [("", 1), ("_1", 2)] {
        let module = ir.read("in.mlir", text(data), ParseOptions::default()).unwrap();
        let op = ir.op(module).unwrap().descendants().last().unwrap().id();
        ir.detach_op(op).unwrap();
        let op = ir.op(op).unwrap();
        assert_whole(op.to_string(), suffix, data);
        assert_whole(reprint(&op.to_bytecode(ferrule_ir::bytecode::VERSION).unwrap(), false).unwrap(), suffix, data);
    }
}

#[test]
fn locations_come_from_the_text_or_from_later_aliases() {
    let text = located(SAMPLE);
    assert!(text.contains(r#"loc("in.mlir":8:3)"#) && text.contains(r#"loc("a.py":3:4)"#), "{text}");
    assert!(!text.contains(r#""in.mlir":5:"#) && !text.contains(r#""in.mlir":7:"#), "{text}");
    assert_eq!(located(&text), text);
}

#[test]
fn a_repeated_spelling_means_the_same_each_time() {
    let op = |n| format!("\"a.b\"() {{a = \"}}\", b = {{c = {n}}}}} : () -> tensor<2xf32, \">{n}\">\n");
    let text = printed(&(0..200).map(|n| op(n % 7)).collect::<String>());
    for (line, n) in text.lines().skip(1).zip(0..200) {
        assert!(line.contains(&format!("c = {} :", n % 7)) && line.ends_with(&format!("\">{}\">", n % 7)), "{line}");
    }
}

#[test]
fn comments_may_run_on_for_any_length() {
    assert_eq!(printed(&"// a\n".repeat(100_000)), printed(""));
}

#[test]
fn the_implicit_module_is_optional() {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let alone = ParseOptions::default().implicit_module(false);
    let op = ir.parse(Source::new("-", r#""a.b"() : () -> ()"#), alone).unwrap();
    assert_eq!((ir.op(op).unwrap().name().as_str(), ir.op_count()), ("a.b", 1));
    assert!(ir.parse(Source::new("-", ""), alone).unwrap_err().message().contains("found: 0"));
    assert_eq!(printed(&printed("")).matches("builtin.module").count(), 1);
}

#[test]
fn verification_is_optional() {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    let mut ir = Ir::new(&context);
    let source = Source::new("in.mlir", r#""a.b"() ({ ^a: "a.c"()[^a] : () -> () }) : () -> ()"#);
    let error = ir.parse(source, ParseOptions::default()).unwrap_err();
    assert_eq!((error.kind(), ir.op_count()), (ErrorKind::Verify, 0));
    assert!(error.to_string().contains(source.text()), "{error}");
    assert!(ir.parse(source, ParseOptions::default().verify(false)).is_ok());
}

#[test]
fn faults_name_their_place_and_cause() {
    for (text, start) in [
        (r#""a.b"(%x) : (i1) -> ()"#, "1:7: error: use of undeclared SSA value name '%x'"),
        (r#"%x = "a.b"() : () -> ()"#, "1:1: error: cannot name an operation with no results"),
        (r#"%x:3 = "a.b"() : () -> i1"#, "1:1: error: operation defines 1 results but was provided 3"),
        (r#"%x, %x = "a.b"() : () -> (i1, i1)"#, "1:5: error: redefinition of SSA value '%x'"),
        ("%x = \"a.b\"() : () -> i1\n\"a.b\"(%x#1) : (i1) -> ()", "2:7: error: reference to invalid result number"),
        ("%x = \"a.b\"() : () -> i1\n\"a.b\"(%x) : (i2) -> ()", "2:7: error: use of value '%x' expects different type"),
        (r#"%x = "a.b"(%x) : (i2) -> i1"#, "1:1: error: definition of SSA value '%x#0' has type 'i1'"),
        (r#""a.b"() : (i1) -> ()"#, "1:11: error: expected 0 operand types but had 1"),
        (r#""a.b"() : i1"#, "1:11: error: expected function type"),
        (r#""a.b"() ({ "a.c"()[^x] : () -> () }) : () -> ()"#, "1:20: error: reference to an undefined block '^x'"),
        (r#""a.b"() ({ ^x: ^x: }) : () -> ()"#, "1:16: error: redefinition of block '^x'"),
        (r#""a.b"() ({"#, "1:11: error: expected '}'"),
        (r#""a.b"() : () -> () loc(#x)"#, "1:24: error: operation location alias was never defined"),
        (r#""a.b"() : () -> () loc(#x) #x = 1"#, "1:24: error: expected location"),
        (r#"""() : () -> ()"#, "1:1: error: an identifier cannot be empty"),
        ("#x = 1\n#x = 2", "2:1: error: redefinition of attribute alias id 'x'"),
        ("!x.y = i1", "1:1: error: type names with a '.' are reserved"),
        ("{-# other: {} #-}", "1:5: error: unknown key 'other'"),
        (r#"{-# dialect_resources: {builtin: {a: "0x03000000"}} #-}"#, "1:38: error: alignment 3"),
        ("%0 = foo.add %a", "1:6: error: dialect 'foo' is not loaded, so custom op 'foo.add' cannot be read"),
    ] {
        let message = fault(text);
        assert!(message.starts_with(&format!("in.mlir:{start}")), "{message}");
    }
    assert!(fault("foo.add").contains("--mlir-print-op-generic"));
}

#[test]
fn an_error_shows_its_line_with_a_caret() {
    let expected = "in.mlir:2:13: error: unknown escape in string literal\n\t\"a.é\"() {\"\\q\"}\n\t          ^";
    assert_eq!(fault("\r\n\t\"a.é\"() {\"\\q\"}\r\n"), expected);

    let message = fault(&format!("#a = [{0}~{0}]", "\"é\", ".repeat(10_000)));
    let [_, line, caret] = message.lines().collect::<Vec<_>>()[..] else { panic!("{message}") };
    assert!(line.len() < 200 && line.starts_with("...") && line.ends_with("..."), "{line}");
    assert_eq!(line.chars().nth(caret.len() - 1), Some('~'));
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let clean = located(SAMPLE);
    assert_eq!(located(&SAMPLE.replace('\n', "\r\n")), clean);
    assert_eq!(located(&format!("\u{FEFF}{SAMPLE}")), clean);
    assert_eq!(located(SAMPLE.trim_end()), clean);
    assert_eq!(printed(&SAMPLE.replace("\n  \"", "\n\t\"")), printed(SAMPLE));
    assert_eq!(printed("\u{FEFF}// nothing"), printed(""));
    assert_eq!(fault("\u{FEFF}~"), fault("~"));
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let op = r#""a.b"() : () -> ()"#;
    for bytes in [utf16(&format!("\u{FEFF}{op}")), utf16(op), utf16("module {}"), b"\n// Gr\xFC\xDFe".to_vec()] {
        let error = reprint(&bytes, false).unwrap_err();
        assert!(error.message().contains("another encoding"), "{error}");
    }
    assert!(reprint(b"\n// Gr\xFC", false).unwrap_err().to_string().starts_with("in.mlir:2:6: "));
}

#[test]
fn damaged_text_is_refused_with_a_place_or_reads_back_the_same() {
    let mut random = StdRng::seed_from_u64(2);
    let cut = (0..SAMPLE.len()).map(|length| SAMPLE.as_bytes()[..length].to_vec());
    let edited = std::iter::repeat_with(|| {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        let (at, other) = (random.random_range(0..bytes.len()), bytes[random.random_range(0..bytes.len())]);
        match random.random_range(0..3) {
            0 => bytes[at] = other,
            1 => bytes.insert(at, other),
            _ => _ = bytes.remove(at),
        }
        bytes
    });
    for bytes in cut.step_by(3).chain(edited.take(1000)) {
        match reprint(&bytes, true) {
            Ok(text) => assert_eq!(located(&text), text),
            Err(error) => assert!(error.diagnostics()[0].place().is_some(), "{error}"),
        }
    }
}

#[test]
fn names_that_differ_in_their_digits_stay_apart() {
    let names = ["a", "a0", "a00", "a01", "a1", "a10", "a11", "b1", "01", "1"];
    let definitions = names.iter().zip(1..).map(|(name, width)| format!("%{name} = \"t.d\"() : () -> i{width}\n"));
    let uses = names.iter().zip(1..).map(|(name, width)| format!("\"t.u\"(%{name}) : (i{width}) -> ()\n"));
    assert!(printed(&definitions.chain(uses).collect::<String>()).contains("\"t.u\"(%9) : (i10)"));
}

#[test]
fn a_label_holds_in_its_own_region_alone() {
    let around = |inner| {
        format!(
            r#""t.f"() ({{ "t.br"()[^b1] : () -> () ^b2: "t.g"() ({{ {inner} }}) : () -> () ^b1: "t.br"()[^b2] : () -> () }}) : () -> ()"#
        )
    };
    let text = printed(&around(r#""t.br"()[^b2] : () -> () ^b1: "t.end"() : () -> () ^b2: "t.br"()[^b1] : () -> ()"#));
    let targets: Vec<_> = text.split("[^").skip(1).map(|rest| &rest[..3]).collect();
    assert_eq!(targets, ["bb2", "bb2", "bb1", "bb1"]);
    assert!(fault(&around(r#""t.br"()[^b2] : () -> ()"#)).contains("reference to an undefined block '^b2'"));
}

#[test]
fn an_unloaded_body_takes_the_short_form_only_if_that_reads_back() {
    let blob = r#"{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}"#;
    for (body, expected) in [
        ("b<c> : d<e>", "#a<b<c> : d<e>>"),
        ("dense_resource<r>", "#a<dense_resource<r>>"),
        (r#"b<c<d>, "x>", (e) -> f>"#, r#"#a.b<c<d>, "x>", (e) -> f>"#),
    ] {
        let once = printed(&format!("\"t.a\"() {{k = #a<{body}>}} : () -> ()\n{blob}"));
        assert!(once.contains(expected), "{once}");
        assert_eq!(printed(&once), once);
    }
}

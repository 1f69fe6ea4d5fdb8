//! Reading types, attributes and locations.

use ferrule_ir::{Attribute, Context, DenseElementsAttr, ErrorKind, FloatAttr, Location, MemRefType, Type};

fn context() -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context
}

fn printed(text: &str) -> String {
    Attribute::parse(&context(), text).unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

#[test]
fn canonical_text_prints_as_it_was_written() {
    let all = r#"
        i0 | i1 | si7 | ui64 | i16777215 | index | none | bf16 | tf32 | f80 | f8E5M3FNU | complex<f32>
        tuple<> | tuple<i32, tuple<f32>> | () -> () | (i32, f32) -> i1 | () -> (i1, i2) | (() -> ()) -> (() -> i1)
        vector<f32> | vector<2x[4]xi8> | tensor<f32> | tensor<0x0xf32> | tensor<?x4xbf16, "encoding"> | tensor<*xindex>
        memref<*xf32, 3> | memref<?x4xf32, strided<[?, 1], offset: -2>, "space"> | memref<4xf32, affine_map<(d0) -> (d0 * 2)>>
        !a.b | !a.b<c, "d>", (e) -> [f]> | !a<"b"> | tensor<2x!a.b, #a.c> | memref<2xf32, #a.layout, #a.space>
        unit | true | -1 : i64 | 255 : ui8 | 340282366920938463463374607431768211455 : ui128 | 7 : index
        1.500000e+00 : f16 | -0.000000e+00 : f32 | 0x7FC00001 : f32 | "a\0A\22" | "a" : i32 | #a.b<c> : i32
        [] | [1, 2.500000e+00, [unit]] | {} | {a, b = 1 : i8, "c d" = {}} | @a | @"a b"::@c
        array<i1: true, false> | array<i32> | array<i8: -1, 2> | array<f64: 1.000000e+00> | distinct[0]<i32>
        dense<> : tensor<0x3xi32> | dense<1> : vector<4xi7> | dense<[[1, 2], [3, -4]]> : tensor<2x2xi128>
        dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>> | dense<["a", "b>"]> : tensor<2x!a.string>
        sparse<> : tensor<2x2xi32> | sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32> | dense_resource<a> : tensor<2xi8>
        affine_map<() -> ()> | affine_map<(d0, d1)[s0] -> (d0 - d1 * 2, (d0 + s0) floordiv 4, d1 mod s0)>
        affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
        loc(unknown) | loc("a":1:2) | loc("a":1:2 to :5) | loc("a":1:2 to 3:4) | loc("n") | loc("n"("a":1:2))
        loc(callsite("a" at "b")) | loc(fused<#a.b>["a", "b"])
    "#;
    for text in all.split(['|', '\n']).map(str::trim).filter(|text| !text.is_empty()) {
        assert_eq!(printed(text), text);
    }
}

#[test]
fn other_spellings_mean_the_same() {
    for (text, canonical) in [
        ("tensor< 4 x ? x f32 >", "tensor<4x?xf32>"),
        ("vector<[ 2 ] x // comment\n f32>", "vector<[2]xf32>"),
        ("memref<2xf32, affine_map<(i) -> (i)>, 0>", "memref<2xf32>"),
        ("!a<b<c>>", "!a.b<c>"),
        ("0x10", "16 : i64"),
        ("255 : i8", "-1 : i8"),
        ("- 1.5 : bf16", "-1.500000e+00 : bf16"),
        ("1.e3", "1.000000e+03 : f64"),
        ("1.0e99999999999999999999 : f16", "0x7C00 : f16"),
        (r#""\t\41""#, r#""\09A""#),
        ("{b, \"a\" = unit}", "{a, b}"),
        ("dense<[1, // >\n 1]> : tensor<2xi8>", "dense<1> : tensor<2xi8>"),
        ("dense<[[]]> : tensor<1x0xi8>", "dense<> : tensor<1x0xi8>"),
        ("dense<\"0x01000200\"> : tensor<2xi16>", "dense<[1, 2]> : tensor<2xi16>"),
        ("affine_map<(i)[n] -> (2 * (i + 0), -n, 7 ceildiv 2)>", "affine_map<(d0)[s0] -> (d0 * 2, -s0, 4)>"),
        ("affine_set<(i) : (i <= 3)>", "affine_set<(d0) : (-d0 + 3 >= 0)>"),
        ("affine_set<(i) : ()>", "affine_set<(d0) : (0 == 0)>"),
        ("loc(\"a\":1)", "loc(\"a\":1:0)"),
        ("loc(fused[\"a\", unknown, \"a\"])", "loc(\"a\")"),
    ] {
        assert_eq!(printed(text), canonical);
    }
}

#[test]
fn booleans_in_hexadecimal_are_read_in_both_layouts() {
    let context = context();
    let bytes = |text| Attribute::parse(&context, text).unwrap().cast::<DenseElementsAttr>().unwrap().bytes();
    let expected = [1, 0, 1, 0, 0, 0, 0, 0, 0, 1];
    assert_eq!(bytes(r#"dense<"0x0502"> : tensor<10xi1>"#), expected);
    assert_eq!(bytes(r#"dense<"0x01000100000000000001"> : tensor<10xi1>"#), expected);
    assert_eq!(bytes(r#"dense<"0xFF"> : tensor<100xi1>"#), [1]);
    assert_eq!(bytes(r#"dense<"0x01"> : tensor<100xi1>"#), [1]);
}

#[test]
fn floats_never_pass_through_a_double() {
    let context = context();
    let bits = |text| {
        let mut hex = String::new();
        Attribute::parse(&context, text).unwrap().cast::<FloatAttr>().unwrap().value().bits().write_hex(&mut hex);
        hex
    };
    assert_eq!(bits("0.1 : f128"), "0x3FFB999999999999999999999999999A");
    assert_eq!(bits("1.986440e-25 : f80"), "0x3FACF5E8CBE4AACB99BD");
    // Just above a tie of `f32`, by less than a double can tell.
    assert_eq!(bits("1.00000005960464477539062500000001 : f32"), "0x3F800001");
}

#[test]
fn a_lone_unloaded_attribute_of_a_memref_is_its_memory_space() {
    let context = context();
    let memref: MemRefType = Type::parse(&context, "memref<2xf32, #a.b>").unwrap().cast().unwrap();
    assert!(memref.layout().is_none() && memref.memory_space().is_some());
}

#[test]
fn a_given_type_is_not_written() {
    let context = context();
    let ty = Type::parse(&context, "tensor<2xi8>").unwrap();
    assert_eq!(Attribute::parse_as(ty, "dense<[1, 2]>").unwrap().to_string(), "dense<[1, 2]> : tensor<2xi8>");
    assert_eq!(Location::parse(&context, "loc(\"a\":3:4)").unwrap(), Location::file(&context, "a", 3, 4));
}

#[test]
fn faults_name_their_column_and_cause() {
    let context = context();
    for (text, column, cause) in [
        ("", 1, "expected attribute value"),
        ("i32 i32", 5, "trailing characters"),
        ("tensor<4f32>", 9, "expected 'x'"),
        ("tensor<4xf32", 13, "expected '>' in tensor type"),
        ("tensor<99999999999999999999xf32>", 8, "invalid dimension"),
        ("tensor<*xf32, 1>", 15, "unranked"),
        ("vector<0xf32>", 1, "positive constant sizes"),
        ("memref<2xf32, 1, 2>", 18, "multiple memory spaces"),
        ("complex<none>", 1, "invalid element type"),
        ("!a", 1, "undefined symbol alias id 'a'"),
        ("!a.b<(c>", 8, "unbalanced '>'"),
        ("#a.b<c", 5, "unbalanced '<'"),
        ("256 : i8", 1, "out of range"),
        ("128 : si8", 1, "out of range"),
        ("-129 : i8", 1, "out of range"),
        ("-1 : ui8", 1, "negative integer literal"),
        ("1 : f32", 1, "add a trailing dot"),
        ("1.0 : i32", 1, "float-like"),
        ("0x10000 : f16", 1, "out of range"),
        ("\"a", 3, "expected '\"'"),
        ("\"a\\q\"", 3, "unknown escape"),
        ("[1, \u{201C}a\u{201D}]", 5, "unexpected character U+201C"),
        ("{a, b, a}", 8, "duplicate key 'a'"),
        ("[distinct[0]<1>, distinct[0]<2>]", 27, "does not match previous definition"),
        ("dense<[1, 2]> : tensor<3xi8>", 1, "inferred shape"),
        ("dense<[[1], 2]> : tensor<2x1xi8>", 13, "ranks are not consistent"),
        ("dense<[[1], [2, 3]]> : tensor<2x1xi8>", 18, "ranks are not consistent"),
        ("dense<[1,]> : tensor<1xi8>", 10, "expected integer or floating point literal"),
        ("dense<1.0> : tensor<2xi8>", 7, "expected integer elements"),
        ("dense<true> : tensor<2xi8>", 7, "expected i1 type"),
        ("dense<1> : tensor<?xi8>", 1, "static shape"),
        ("dense<1> : i8", 10, "shaped type"),
        ("dense<\"0x010\"> : tensor<2xi8>", 7, "hex digits"),
        ("dense<\"0x010203\"> : tensor<2xi8>", 1, "do not fit"),
        ("sparse<[[2]], [1]> : tensor<2xi8>", 1, "not contained"),
        ("affine_map<(i, i) -> ()>", 16, "redefinition"),
        ("affine_map<(i) -> (j)>", 20, "undeclared identifier 'j'"),
        ("affine_map<(i) -> (i * i)>", 22, "non-affine"),
        ("loc(\"a\":4294967296:1)", 9, "line number"),
    ] {
        let error = Attribute::parse(&context, text).expect_err(text);
        assert_eq!(error.kind(), ErrorKind::Parse, "{text}");
        assert!(error.message().contains(cause), "{text}: {error}");
        assert_eq!(error.diagnostics()[0].place().unwrap().column, column, "{text}: {error}");
    }
}

#[test]
fn unloaded_dialects_need_permission() {
    let error = Type::parse(&Context::new(), "tensor<2x!a.b>").unwrap_err();
    assert!(error.message().contains("unregistered dialect 'a'"), "{error}");
}

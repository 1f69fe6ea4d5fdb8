//! Bytecode: the fixtures, MLIR as a peer, and damaged files.

use std::path::{Path, PathBuf};

use ferrule_ir::bytecode::VERSION;
use ferrule_ir::dialect::DialectDefinition;
use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Context, ErrorKind, Ir, Op, Result};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(name)
}

fn contents(name: &str) -> Vec<u8> {
    std::fs::read(fixture(name)).unwrap()
}

fn with_op<R>(bytes: &[u8], look: impl FnOnce(Op<'_, '_>) -> Result<R>) -> Result<R> {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context.append_registry(ferrule_dialects::registry());
    context.load_dialect(&DialectDefinition::from_file(fixture("kept.toml"))?)?;
    let mut ir = Ir::new(&context);
    let top = ir.read("in", bytes.to_vec(), ParseOptions::default())?;
    look(ir.op(top)?)
}

fn text(bytes: &[u8]) -> String {
    let mut options = PrintOptions::default();
    options.debug_info = true;
    with_op(bytes, |op| op.to_text(&options)).unwrap()
}

fn rewritten(bytes: &[u8], version: u32) -> Vec<u8> {
    with_op(bytes, |op| op.to_bytecode(version)).unwrap()
}

/// Before version 5 the properties of an unregistered op are among its attributes.
fn expected(source: &[u8], version: u32) -> String {
    let whole = text(source);
    if version >= 5 {
        return whole;
    }
    whole.replace("<{inherent = 1 : i32}> ", "").replace("{discardable}", "{discardable, inherent = 1 : i32}")
}

fn peer(input: &[u8], arguments: &[&str]) -> Vec<u8> {
    crate::through("mlir-opt-22", &[arguments, &["--allow-unregistered-dialect"]].concat(), input)
}

/// The sample without what MLIR drops, and with an alignment that its input buffer has.
fn portable_sample() -> Vec<u8> {
    let sample = String::from_utf8(contents("standard.mlir")).unwrap();
    let end = sample.find(",\n  external_resources").unwrap();
    format!("{}\n#-}}", &sample[..end]).replace("0x40000000", "0x08000000").into_bytes()
}

#[test]
fn the_fixtures_keep_opening() {
    for (name, versions) in [("standard", 0..=6), ("kept", 6..=6)] {
        let source = contents(&format!("{name}.mlir"));
        assert_eq!(text(&source).trim_end(), String::from_utf8_lossy(&source).trim_end());
        for version in versions {
            assert_eq!(text(&contents(&format!("{name}.v{version}.mlirbc"))), expected(&source, version));
        }
    }
}

#[test]
fn every_version_reads_back() {
    for source in [contents("standard.mlir"), contents("kept.mlir")] {
        for version in 0..=VERSION {
            assert_eq!(text(&rewritten(&source, version)), expected(&source, version), "version {version}");
        }
    }
}

#[test]
fn every_version_crosses_both_ways_with_mlir() {
    let sample = portable_sample();
    for version in 0..=VERSION {
        let ours = peer(&rewritten(&sample, version), &["--mlir-print-debuginfo"]);
        assert_eq!(text(&ours), expected(&sample, version), "written as version {version}");
        let start = expected(&sample, version);
        let theirs = peer(start.as_bytes(), &["--emit-bytecode", &format!("--emit-bytecode-version={version}")]);
        assert_eq!(text(&theirs), start, "read as version {version}");
    }
}

#[test]
fn the_order_of_uses_survives_both_programs() {
    let users = |op: Op<'_, '_>| -> Result<Vec<Vec<String>>> {
        let place = |it: ferrule_ir::Use<'_, '_>| format!("{} #{}", it.owner().location(), it.number());
        Ok(op.descendants().flat_map(Op::results).map(|value| value.uses().map(place).collect()).collect())
    };
    let sample = portable_sample();
    let (before, ours) = (with_op(&sample, users).unwrap(), rewritten(&sample, VERSION));
    assert_eq!(with_op(&ours, users).unwrap(), before);
    assert_eq!(with_op(&peer(&ours, &["--emit-bytecode"]), users).unwrap(), before);
    assert_ne!(with_op(&rewritten(&sample, 2), users).unwrap(), before);
}

#[test]
fn a_cut_or_damaged_file_is_an_error_with_an_offset_and_leaves_nothing() {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context.append_registry(ferrule_dialects::registry());
    let (mut ir, whole) = (Ir::new(&context), contents("standard.v6.mlirbc"));
    for length in 4..whole.len() {
        let error = ir.read("in", whole[..length].to_vec(), ParseOptions::default()).unwrap_err();
        assert!(error.to_string().starts_with("in:0:0: error: bytecode at offset "), "{error}");
    }
    for position in 4..whole.len() {
        let mut damaged = whole.clone();
        damaged[position] ^= 1 << (position % 8);
        if let Ok(top) = ir.read("in", damaged, ParseOptions::default()) {
            ir.erase_op(top).unwrap();
        }
        assert_eq!((ir.op_count(), ir.detached_blocks().count()), (0, 0), "byte {position}");
    }
}

#[test]
fn a_newer_version_is_named() {
    let mut bytes = contents("standard.v6.mlirbc");
    bytes[4] = 7 << 1 | 1;
    assert!(with_op(&bytes, |_| Ok(())).unwrap_err().message().contains("offset 4: version 7"));
    assert_eq!(with_op(b"", |op| op.to_bytecode(7)).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_private_encoding_names_its_dialect_and_the_way_out() {
    let error = with_op(&peer(br#"%0 = emitc.literal "a" : i32"#, &["--emit-bytecode"]), |_| Ok(())).unwrap_err();
    assert!(error.message().contains("'emitc'") && error.message().contains("--mlir-print-op-generic"), "{error}");
}

#[test]
fn mlir_gets_the_properties_of_ops_that_it_has_whether_or_not_we_do() {
    let source = br#"llvm.func @f(%a: i32, %p: !llvm.ptr) {
        %0 = llvm.add %a, %a overflow<nsw> : i32
        %1 = llvm.mul %a, %0 : i32
        %2 = llvm.getelementptr inbounds %p[%1] : (!llvm.ptr, i32) -> !llvm.ptr, i32
        %3 = llvm.trunc %a overflow<nuw> : i32 to i8
        %4 = llvm.udiv exact %a, %a : i32
        %5 = "llvm.atomicrmw"(%2, %a) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
        %6 = "emitc.literal"() <{value = "a"}> : () -> i32
        llvm.return
    }"#;
    let ours = rewritten(source, VERSION);
    assert_eq!(String::from_utf8(peer(&ours, &[])), String::from_utf8(peer(source, &[])));
    assert_eq!(text(&ours), text(source));
}

#[test]
fn a_reader_that_has_an_op_after_all_refuses_properties_that_it_would_misread() {
    // Its one property is optional, so MLIR would take an even index for "none" and say nothing.
    for others in ["", "{a}", "{a, b = 1}"] {
        let source = format!(
            r#"%0 = "t.f"() {others} : () -> f32 "Math.sin"(%0) <{{fastmath = #arith.fastmath<nnan>}}> : (f32) -> f32"#
        );
        let mut bytes = rewritten(source.as_bytes(), VERSION);
        let name = bytes.windows(5).position(|window| window == b"Math\0").unwrap();
        bytes[name] = b'm';
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let run =
            std::process::Command::new("mlir-opt-22").arg("--allow-unregistered-dialect").arg(file.path()).output();
        assert_eq!(run.unwrap().status.code(), Some(1));
    }
}

#[test]
fn a_flag_that_mlir_holds_as_a_plain_value_crosses_both_ways() {
    let source = b"func.func @f(%i: index) {
        %0 = affine.linearize_index [%i, %i] by (2, 3) : index
        %1 = affine.linearize_index disjoint [%i, %i] by (2, 3) : index
        return }";
    let (expected, ours) = (peer(source, &[]), rewritten(source, VERSION));
    assert_eq!(peer(&ours, &[]), expected);
    assert_eq!(text(&ours), text(source));
    assert_eq!(peer(text(&peer(source, &["--emit-bytecode"])).as_bytes(), &[]), expected);
}

#[test]
fn a_distinct_attribute_that_was_kept_as_text_is_still_one_once_its_dialect_is_loaded() {
    let source = br#""t.a"() {a = #late.a<distinct[0]<>, 1>, b = #late.a<distinct[0]<>, 2>} : () -> ()"#;
    let description = "version = 1\nname = 'late'\nattributes.a.parameters = ['id: attribute', 'n: int(i64)']";
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context.load_dialect(&DialectDefinition::from_toml(description, "late.toml").unwrap()).unwrap();
    let mut ir = Ir::new(&context);
    let top = ir.read("in", rewritten(source, VERSION), ParseOptions::default()).unwrap();
    assert_eq!(ir.op(top).unwrap().to_string().matches("distinct[0]").count(), 2);
}

#[test]
fn quantized_types_cross_as_text_and_in_their_own_encoding() {
    let source = br#"func.func private @f(
        !quant.uniform<i8:f32, 0.123456789012:-3>, !quant.uniform<u4<1:14>:bf16:1, {0.5:3,2.0}>,
        tensor<2x4x!quant.uniform<u8:f32:{0:1, 1:2}, {{0.5:3, 2.0}, {1.0, 4.0:100}}>>,
        !quant.any<i8>, !quant.any<u16<0:9>:f32>, !quant.calibrated<f32<-1.0:2.5>>)"#;
    let plain = |bytes: &[u8]| with_op(bytes, |op| op.to_text(&PrintOptions::default())).unwrap();
    let expected = String::from_utf8(peer(source, &[])).unwrap();
    for bytes in [source.to_vec(), peer(source, &["--emit-bytecode"]), peer(&rewritten(source, VERSION), &[])] {
        assert_eq!(plain(&bytes).trim_end(), expected.trim_end());
    }
}

#[test]
fn the_version_of_a_dialect_that_is_not_loaded_is_kept() {
    let mut bytes = rewritten(br#""t.x"() : () -> ()"#, VERSION);
    // After the header: the dialect section's id and length, two dialects, and each one's name.
    let section = bytes.iter().position(|&byte| byte == 0).unwrap() + 1;
    let entry = b"\x07\x09v4.2";
    bytes[section + 1] += 2 * entry.len() as u8;
    bytes[section + 4] |= 2;
    bytes.splice(section + 5..section + 5, *entry);
    assert!(rewritten(&bytes, VERSION).windows(entry.len()).any(|window| window == entry));
    assert!(with_op(&bytes, |op| op.to_bytecode(0)).unwrap_err().message().contains("dialect 't'"));
}

#[test]
fn an_op_that_uses_an_outer_value_is_refused() {
    let source = br#"%0 = "t.def"() : () -> i1 "t.use"(%0) : (i1) -> ()"#;
    let error = with_op(source, |top| top.descendants().last().unwrap().to_bytecode(VERSION)).unwrap_err();
    assert!(error.message().contains("defined outside"), "{error}");
}

#[test]
fn deep_regions_cross_on_a_small_stack() {
    let source = format!("{}{}", "\"t.if\"() ({".repeat(10_000), "}) : () -> ()".repeat(10_000));
    let cross = move || with_op(&rewritten(source.as_bytes(), VERSION), |op| Ok(op.descendants().count())).unwrap();
    assert_eq!(std::thread::Builder::new().stack_size(512 * 1024).spawn(cross).unwrap().join().unwrap(), 10_001);
}

#[test]
fn the_program_writes_the_version_asked_for_and_reads_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.mlirbc").display().to_string();
    crate::output(&["--emit-bytecode", "--emit-bytecode-version=3", "-o", &path], "func.func private @f()");
    assert_eq!(std::fs::read(&path).unwrap()[..5], *b"ML\xEFR\x07");
    assert_eq!(crate::output(&[&path], ""), crate::output(&[], "func.func private @f()"));
}

#[test]
fn an_attribute_named_as_a_property_of_an_llvm_op_crosses_beside_it() {
    let source = br#"%0 = "t.make"() : () -> f32
        %1 = "llvm.fneg"(%0) <{fastmathFlags = #llvm.fastmath<nnan>}> {fastmathFlags = "other"} : (f32) -> f32"#;
    let generic = |bytes: &[u8]| with_op(bytes, |op| op.to_text(&PrintOptions::generic())).unwrap();
    assert!(generic(source).contains(r#"<nnan>}> {fastmathFlags = "other"}"#));
    assert_eq!(generic(&rewritten(source, VERSION)), generic(source));
    let refusal = with_op(source, |op| op.to_bytecode(4)).unwrap_err().to_string();
    assert!(refusal.contains("has properties that bytecode version 4 cannot hold"), "{refusal}");
}

#[test]
fn ops_that_share_a_position_share_its_entry_however_they_were_read() {
    let ops =
        ["#late", "\"f\":9:9", "#late", "\"f\":1:1", "\"f\":2:2", "\"f\":1:1", "callsite(\"f\":9:9 at \"f\":2:2)"];
    let source = ops.map(|at| format!("\"t.a\"() : () -> () loc({at})\n")).concat() + "#late = loc(\"f\":2:2)";
    let once = rewritten(source.as_bytes(), VERSION);
    assert_eq!(text(&once), text(source.as_bytes()));
    assert_eq!(rewritten(&once, VERSION), once);
}

#[test]
fn files_from_before_a_dialect_was_shipped_open_with_its_ops_registered() {
    let printed = ["unregistered.mlir", "unregistered.v6.mlirbc", "unregistered.v4.mlirbc"].map(|name| {
        with_op(&contents(name), |top| {
            for op in top.descendants() {
                assert_eq!(op.definition().is_none(), op.name().as_str().ends_with(".newer"), "{}", op.name());
            }
            top.to_text(&PrintOptions::default())
        })
        .unwrap()
    });
    assert_eq!(printed[1], printed[0]);
    assert_eq!(printed[2], printed[0].replace("<{mode = #stablehlo.newer<1>}>", "{mode = #stablehlo.newer<1>}"));
}

#[test]
fn a_dialect_that_needs_the_one_that_a_user_replaced_passes_through() {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    let own = DialectDefinition::from_toml("version = 1\nname = \"stablehlo\"\npartial = true", "own.toml").unwrap();
    context.load_dialect(&own).unwrap();
    let mut ir = Ir::new(&context);
    let top = ir.read("in", contents("unregistered.v6.mlirbc"), ParseOptions::default()).unwrap();
    assert!(ir.op(top).unwrap().to_string().contains("\"chlo.erf\"("));
}

#[test]
fn a_users_description_takes_a_name_that_was_shipped_later() {
    let older = ["arith", "cf", "func", "llvm", "math", "memref", "scf", "tensor", "ub"];
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    older.iter().for_each(|name| _ = context.load_available_dialect(name).unwrap());
    let mut ir = Ir::new(&context);
    ir.read("in", contents("standard.mlir"), ParseOptions::default()).unwrap();
    for name in ferrule_dialects::names().filter(|name| !older.contains(name)) {
        let description = format!("version = 1\nname = {name:?}\n[ops.add]\nformat = \"`mine` attr-dict\"");
        context.load_dialect(&DialectDefinition::from_toml(&description, "own.toml").unwrap()).unwrap();
        ir.read("in", format!("{name}.add mine"), ParseOptions::default()).unwrap();
    }
}

//! Portable artifacts. jaxlib printed `sample.mlir`, and wrote the other files from it.

use ferrule_dialects::vhlo::{Artifact, Version};
use ferrule_ir::text::ParseOptions;
use ferrule_ir::{Context, Ir, Op, Result};

const SAMPLE: &str = include_str!("sample.mlir");
const NEWEST: &[u8] = include_bytes!("sample.1.25.0.artifact");

fn context() -> Context {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context
}

fn with_op<R>(context: &Context, bytes: &[u8], look: impl FnOnce(Op<'_, '_>) -> Result<R>) -> Result<R> {
    let mut ir = Ir::new(context);
    let top = ir.read("in", bytes.to_vec(), ParseOptions::default());
    assert!(top.is_ok() || ir.op_count() == 0);
    look(ir.op(top?)?)
}

fn text(context: &Context, bytes: &[u8]) -> Result<String> {
    with_op(context, bytes, |op| Ok(op.to_string().trim_end().to_owned()))
}

fn versions() -> impl Iterator<Item = Version> {
    (9..=20).map(|minor| Version::new(0, minor, 0)).chain((0..=25).map(|minor| Version::new(1, minor, 0)))
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let start = bytes.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
    [&bytes[..start], new.as_bytes(), &bytes[start + old.len()..]].concat()
}

#[test]
fn what_jaxlib_wrote_is_read() {
    for bytes in [include_bytes!("sample.0.9.0.artifact"), NEWEST, include_bytes!("sample.jaxlib.mlirbc")] {
        assert_eq!(text(&context(), bytes).unwrap(), SAMPLE.trim_end());
    }
}

#[test]
fn every_version_reads_back() {
    let context = context();
    for version in versions() {
        let bytes = with_op(&context, SAMPLE.as_bytes(), |op| Artifact::new(version)?.to_bytes(op)).unwrap();
        assert_eq!(Version::of_artifact(&bytes), Some(version));
        assert_eq!(text(&context, &bytes).unwrap(), SAMPLE.trim_end(), "{version}");
    }
}

#[test]
fn what_a_target_lacks_is_refused_with_op_and_version() {
    let context = context();
    for row in include_str!("later.txt").lines() {
        let [since, what, op] = row.splitn(3, " | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let source = format!("func.func @f(%a: tensor<2xf32>) {{\n{op}\nreturn }}");
        let write = |version| with_op(&context, source.as_bytes(), |op| Artifact::new(version)?.to_bytes(op));
        let since: Version = since.parse().unwrap();
        assert_eq!(text(&context, &write(since).unwrap()).unwrap(), text(&context, source.as_bytes()).unwrap());
        let (before, name) =
            (versions().take_while(|&it| it < since).last().unwrap(), op.split([' ', '(']).next().unwrap());
        let expected =
            format!("'{}' op cannot be written for StableHLO {before}: {what} needs {since}", name.trim_matches('"'));
        assert_eq!(
            write(before).unwrap_err().to_string().lines().next().unwrap(),
            format!("in:2:1: error: {expected}")
        );
    }
}

#[test]
fn other_dialects_mix_only_if_allowed() {
    let source = br#"sdy.mesh @m = <["x"=2]>
        func.func @f(%a: tensor<2xf32>) -> tensor<2xf32> {
          %0 = sdy.manual_computation(%a) in_shardings=[<@m, [{"x"}]>] out_shardings=[<@m, [{"x"}]>]
              manual_axes={"x"} (%b: tensor<1xf32>) {
            %1 = stablehlo.add %b, %b {note} : tensor<1xf32>
            sdy.return %1 : tensor<1xf32>
          } : (tensor<2xf32>) -> tensor<2xf32>
          return %0 : tensor<2xf32>
        }"#;
    let (context, writer) = (context(), Artifact::new(Version::CURRENT).unwrap());
    let refusal = with_op(&context, source, |op| writer.to_bytes(op)).unwrap_err();
    assert!(refusal.message().contains("other dialects are allowed, for 'sdy.manual_computation'"), "{refusal}");
    let bytes = with_op(&context, source, |op| writer.allow_other_dialects(true).to_bytes(op)).unwrap();
    assert_eq!(text(&context, &bytes).unwrap(), text(&context, source).unwrap());
}

#[test]
fn a_file_from_the_future_is_named_so() {
    let future = replaced(NEWEST, "v1.25.0", "v1.99.0");
    let refusal = |bytes: &[u8]| text(&context(), bytes).unwrap_err().to_string();
    assert!(refusal(&future).contains("is for StableHLO 1.99.0, and the newest known is 1.25.3"));
    let unknown = refusal(&replaced(&future, "add_v1", "add_v7"));
    assert!(unknown.contains("the op 'vhlo.add_v7'") && unknown.contains("StableHLO_v1.99.0"), "{unknown}");
    for target in ["0.8.9", "1.26.0", "1.0", "1.0.+0", ""] {
        assert!(target.parse().and_then(Artifact::new).unwrap_err().message().contains(target));
    }
}

#[test]
fn an_op_with_a_name_of_the_format_is_not_written() {
    let context = context();
    context.set_allow_unregistered_dialects(true);
    for name in ["vhlo.end", "vhlo.add", "vhlo.add_v1", "vhlo.return"] {
        let writer = Artifact::new(Version::MINIMUM).unwrap().allow_other_dialects(true);
        let source = format!("\"{name}\"() : () -> ()");
        let error = with_op(&context, source.as_bytes(), |op| writer.to_bytes(op)).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("it has no portable form"), "{error}");
    }
}

#[test]
fn damage_leaves_nothing_behind() {
    let context = context();
    for position in (4..NEWEST.len()).step_by(2) {
        let mut damaged = NEWEST.to_vec();
        damaged[position] ^= 1 << (position / 2 % 8);
        _ = with_op(&context, &damaged, |op| Artifact::new(Version::MINIMUM)?.to_bytes(op));
    }
}

#[test]
fn the_program_writes_an_artifact_and_reads_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out").display().to_string();
    crate::output(&["--emit-portable-artifact=minimum", "-o", &path], SAMPLE);
    assert_eq!(Version::of_artifact(&std::fs::read(&path).unwrap()), Some(Version::MINIMUM));
    assert_eq!(crate::output(&[&path], "").trim_end(), SAMPLE.trim_end());
}

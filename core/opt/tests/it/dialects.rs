//! Dialects that a command line brings with no code.

use crate::run;

fn with_file(flags: &[&str], text: &str, input: &str) -> crate::Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    run(&[flags, &[file.path().to_str().unwrap()]].concat(), input)
}

#[test]
fn missing_hooks_are_an_error_unless_they_are_allowed() {
    let description = "version = 1\nname = 'dice'\n[ops.roll]\nresults = ['score: i32']\naffect = 'a'\nverify = 'even'";
    let roll = r#"%0 = "dice.roll"() : () -> i32"#;
    assert!(with_file(&["--load-dialect"], description, roll).stderr.contains("no hook named 'even'"));
    let allowed = with_file(&["--canonicalize", "--allow-missing-hooks", "--load-dialect"], description, roll);
    assert!(allowed.stdout.contains(roll) && allowed.stderr.contains("1 lack 'verify': roll"), "{}", allowed.stderr);
}

#[test]
fn a_file_of_irdl_loads() {
    let irdl = "irdl.dialect @dice { irdl.operation @roll { %0 = irdl.is i32 irdl.results(score: %0) } }";
    let roll = |ty: &str| with_file(&["--irdl-file"], irdl, &format!(r#"%0 = "dice.roll"() : () -> {ty}"#));
    assert_eq!(roll("i32").code, 0);
    assert!(roll("f32").stderr.contains("result #0 must be i32"));
}

//! `--verify-diagnostics`.

use crate::{output, run};

const FLAGS: &[&str] = &["--allow-unregistered-dialect", "--split-input-file", "--verify-diagnostics"];

#[test]
fn every_way_to_expect_a_diagnostic_works() {
    let input = r#"
        ~ // expected-error {{unexpected character}}
        // -----
        // expected-note @+1 {{previously defined}}
        %a = "a.b"() : () -> i1
        %a = "a.b"() : () -> i1
        // expected-error @-1 {{redefinition}}
        // -----
        // expected-error @below {{redefinition}}
        // expected-note@below {{previously defined}}
        %a, %a = "a.b"() : () -> (i1, i1)
        // -----
        #a = 300 : i8
        // expected-error-re @above {{range for attribute: '{{[su]?i[0-9]+}}'}}
    "#;
    assert_eq!(output(FLAGS, input), "// -----\n".repeat(3));
    assert_eq!(output(FLAGS, &input.replace('\n', "\r\n")), "// -----\n".repeat(3));
}

#[test]
fn differences_are_reported() {
    let outcome = run(FLAGS, "// expected-error {{unexpected character}}\n~\n");
    assert_eq!(outcome.code, 1);
    assert!(outcome.stderr.contains("<stdin>:2:1: error: unexpected error: unexpected character '~'"));
    assert!(outcome.stderr.contains("<stdin>:1:4: error: expected error \"unexpected character\" was not produced"));
    assert_eq!(run(FLAGS, "~ // expected-warning {{unexpected character}}").code, 1);
    assert!(run(FLAGS, "// expected-error-re {{{{(}}}}").stderr.contains("invalid regex"));
    assert_eq!(output(&["--verify-diagnostics=only-expected"], "~"), "");
}

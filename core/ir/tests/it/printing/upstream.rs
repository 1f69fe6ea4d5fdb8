//! The same text as `mlir-opt-22`, under each of its flags.

use std::fmt::Write;

use ferrule_ir::text::PrintOptions;

use super::{assert_same_lines, options, reprint, upstream};

fn options_for(flags: &[&str]) -> PrintOptions {
    options(|options| {
        for flag in flags {
            let (name, number) = flag.split_once('=').map_or((*flag, None), |(name, it)| (name, it.parse().ok()));
            match name.trim_start_matches("--mlir-") {
                "print-op-generic" => options.generic = true,
                "print-debuginfo" => options.debug_info = true,
                "pretty-debuginfo" => options.pretty_debug_info = true,
                "print-local-scope" => options.local_scope = true,
                "print-skip-regions" => options.skip_regions = true,
                "print-unique-ssa-ids" => options.unique_names = true,
                "use-nameloc-as-prefix" => options.name_locations = true,
                "elide-elementsattrs-if-larger" => options.elide_elements_above = number,
                "elide-resource-strings-if-larger" => options.elide_resources_above = number,
                "print-elementsattrs-with-hex-if-larger" => options.hex_elements_above = number,
                other => panic!("unknown flag {other}"),
            }
        }
    })
}

#[track_caller]
fn check(text: &str, flags: &str) {
    let list: Vec<_> = flags.split_whitespace().collect();
    // Later versions of MLIR refuse packed booleans, so Ferrule lists them.
    let booleans = "[true, false, true, true, false, false, false, true, true]";
    let expected = upstream(text, &list).replace("\"0x8D01\"", booleans);
    assert_same_lines(&reprint(text, &options_for(&list)), &expected, flags);
}

#[test]
fn every_builtin_under_every_flag() {
    for flags in [
        "",
        "--mlir-print-op-generic",
        "--mlir-print-debuginfo",
        "--mlir-print-debuginfo --mlir-print-op-generic",
        "--mlir-print-debuginfo --mlir-print-local-scope",
        "--mlir-print-debuginfo --mlir-pretty-debuginfo",
        "--mlir-print-debuginfo --mlir-pretty-debuginfo --mlir-print-local-scope",
        "--mlir-print-skip-regions",
        "--mlir-print-unique-ssa-ids",
        "--mlir-use-nameloc-as-prefix",
        "--mlir-use-nameloc-as-prefix --mlir-print-op-generic",
        "--mlir-elide-elementsattrs-if-larger=2",
        "--mlir-elide-resource-strings-if-larger=14",
        "--mlir-elide-resource-strings-if-larger=13",
        "--mlir-print-elementsattrs-with-hex-if-larger=1",
    ] {
        check(include_str!("sample.mlir"), flags);
    }
}

#[test]
fn more_than_a_hundred_elements_are_hexadecimal() {
    for count in [100, 101] {
        let numbers = (0..count).map(|number| number.to_string()).collect::<Vec<_>>().join(", ");
        check(&format!("\"x.a\"() {{a = dense<[{numbers}]> : tensor<{count}xi16>}} : () -> ()"), "");
    }
}

#[test]
fn resources_of_other_tools_are_kept() {
    let section = r#"{-#
  dialect_resources: {
    y: {
      weights: "0x0800000001"
    }
  },
  external_resources: {
    tool: {
      on: true,
      "odd key": "line\0A"
    }
  }
#-}
"#;
    let text = format!("module {{\n}}\n\n{section}");
    assert_eq!(reprint(&text, &PrintOptions::default()), text);
}

#[test]
fn large_modules_are_the_same_on_several_threads() {
    let (mut functions, mut one_block) = (String::new(), String::from("\"x.main\"() ({\n"));
    for number in 0..2800 {
        let attribute = format!("{{map = affine_map<(i) -> (i + {})>}}", number % 50);
        let body = format!("%a{number} = \"x.a\"() {attribute} : () -> i32\n\"x.b\"(%a{number}) : (i32) -> ()\n");
        writeln!(functions, "\"x.function\"() ({{ {body} }}) : () -> ()").unwrap();
        writeln!(one_block, "{body} \"x.c\"() : () -> ()").unwrap();
    }
    check(&functions, "--mlir-print-debuginfo");
    check(&(one_block + "}) : () -> ()"), "--mlir-print-op-generic");
}

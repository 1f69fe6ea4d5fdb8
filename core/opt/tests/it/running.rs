//! `--run`.

use super::{output, run, through};

const PRINTS: &str = r#"
func.func private @printMemrefF32(tensor<*xf32>)
func.func private @printMemrefI32(memref<*xi32>) attributes {llvm.emit_c_interface}
memref.global @cube : memref<2x1x2xi32> = dense<[[[1, -2]], [[3, 4]]]>
func.func @main() -> f32 {
  %t = arith.constant dense<[[1.0, 2.5], [1.0e9, -0.0]]> : tensor<2x2xf32>
  %any = tensor.cast %t : tensor<2x2xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  %v = arith.constant dense<[0.1, 3.0]> : vector<2xf32>
  %narrow = arith.truncf %v : vector<2xf32> to vector<2xbf16>
  vector.print %narrow : vector<2xbf16>
  vector.print str "text\n"
  %cube = memref.get_global @cube : memref<2x1x2xi32>
  %unranked = memref.cast %cube : memref<2x1x2xi32> to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  %x = arith.constant 1234.5 : f32
  return %x : f32
}"#;

#[test]
fn it_prints_what_mlir_runner_prints() {
    let libraries = ["runner_utils", "c_runner_utils"].map(|it| format!("/usr/lib/llvm-22/lib/libmlir_{it}.so"));
    let libraries = format!("--shared-libs={}", libraries.join(","));
    let addresses = regex_lite::Regex::new("0x[0-9a-f]+").unwrap();
    let expected = through("mlir-runner-22", &[&libraries], output(&["--lower-to-llvm"], PRINTS).as_bytes());
    let expected = addresses.replace_all(std::str::from_utf8(&expected).unwrap(), "");
    assert!(expected.ends_with("1.234500e+03\n"), "{expected}");
    for flags in [&["--run=main"][..], &["--lower-to-llvm", "-run=main", "-O3", &libraries]] {
        assert_eq!(addresses.replace_all(&output(flags, PRINTS), ""), expected);
    }
}

#[test]
fn a_failure_names_its_place() {
    let text = "func.func @main() {\n%no = arith.constant false\ncf.assert %no, \"not so\"\nreturn\n}";
    for (entry, message) in [("--run=main", "<stdin>:3:1: error: not so"), ("--run=mane", "no function 'mane'")] {
        let outcome = run(&[entry], text);
        assert!(outcome.code == 1 && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

// A value of every builtin type, and of one whose dialect is not loaded.
func.func @every_type(%flag: i1, %count: index, %image: tensor<?x28x28xf32>) -> i1 {
  %integers:6 = "sample.integers"() : () -> (i8, i32, i42, si16, ui64, i128)
  %floats:7 = "sample.floats"() : () -> (bf16, f16, tf32, f32, f64, f80, f128)
  %narrow:3 = "sample.narrow_floats"() : () -> (f4E2M1FN, f6E2M3FN, f6E3M2FN)
  %bytes:9 = "sample.byte_floats"() : () -> (
    f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E5M3FNU, f8E8M0FNU)
  %complex = "sample.complex"() : () -> complex<f32>
  %vectors:2 = "sample.vectors"() : () -> (vector<4xi32>, vector<2x[8]xf16>)
  %tensors:4 = "sample.tensors"() : () -> (
    tensor<f64>, tensor<2x?xi8, "encoded">, tensor<4xcomplex<f32>>, tensor<*xbf16>)
  %memrefs:3 = "sample.memrefs"() : () -> (
    memref<16xindex>, memref<4x4xf32, strided<[8, 1], offset: ?>, 1>, memref<*xi8>)
  %others:3 = "sample.others"() : () -> ((i32) -> f32, tuple<i32, f32>, none)
  "sample.scope"() ({
  ^bb0(%token: !sample.token, %tokens: tensor<2x!sample.token>):
    "sample.done"(%token) : (!sample.token) -> ()
  }) : () -> ()
  return %flag : i1
}

#outer = loc("outer"("a.py":1:2))
"x.types"() {
  scalars = [i0, i1, si7, ui128, index, none, bf16, tf32, f80, f128, f8E4M3FN, complex<f16>],
  shaped = [vector<f32>, vector<2x[4]xi8>, tensor<f32>, tensor<*xi1>, tensor<?x0xf32, "coded">, tensor<2xi8, 7>],
  memrefs = [memref<*xf32, 3>, memref<2x?xf32, strided<[?, -1], offset: ?>, 1 : i32>, memref<f32, strided<[]>>,
             memref<2x2xf32, affine_map<(i, j) -> (j, i)>, "shared">],
  functions = [() -> (), (i1) -> (() -> i1), (i1, i2) -> (i3, i4), tuple<>, tuple<tuple<i1>, i2>],
  long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, memref<1xi1, affine_map<(i) -> (i + 1)>>>,
  foreign = [!y.plain, !y.with<1, "two">, !y<"quoted">, !y<a b>, !y.a.b, !y<a$b>]
} : () -> ()
"x.attributes"() {
  flag, "needs quotes" = unit, "1st" = 1, _$.ok = [unit, 1, 1 : i32, 2.0, 2.0 : f32, 0x7FF0000000000000 : f64, {}],
  integers = [true, 1 : si2, -1 : si1, 1 : ui1, 255 : i8, 255 : ui8, 0 : i0, 18446744073709551616 : i128, 3 : index],
  floats = [0.1 : f16, 1.0e300, 0.30000000000000004, 123456789.0 : f32, 0x7FC00000 : f32, -0.0 : bf16],
  strings = ["", "tab\t \"quote\" \\ é", "typed" : i32],
  symbols = [@a, @"a b"::@c::@"9"],
  arrays = [array<i1>, array<i1: true, false>, array<i8: -1>, array<ui8: 255>, array<f32: 1.5, 0x7F800000>],
  set = affine_set<(i)[n] : (n - i - 1 >= 0, i mod 2 == 0)>,
  distinct = [distinct[7]<>, distinct[3]<[affine_map<() -> (4)>]>, distinct[7]<>, distinct[5]<1>],
  foreign = [#y.plain, #y.typed<1> : i32, #y<"quoted">],
  where = loc(fused<"why">["a.py":1:2 to :9, "a.py":1:2 to 3:4, #outer])
} : () -> ()
"x.elements"() {
  a = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi4>,
  b = dense<7> : tensor<1000xui8>,
  c = dense<> : tensor<2x0xf32>,
  d = dense<[true, false, true, true, false, false, false, true, true]> : vector<9xi1>,
  e = dense<[(1.0, 2.0), (3.0, -4.5)]> : tensor<2xcomplex<f32>>,
  f = dense<[["a", "b"], ["c", "\n"]]> : tensor<2x2x!y.string>,
  g = sparse<[[0, 1], [1, 0], [1, 1]], [1.5, 2.5, 3.5]> : tensor<2x2xf16>,
  h = sparse<> : tensor<4xi32>,
  i = dense_resource<long> : tensor<4xi32>,
  j = dense_resource<short> : tensor<1xi8>,
  k = dense_resource<absent> : tensor<1xi8>,
  l = dense<[[[1]], [[2]], [[3]]]> : tensor<3x1x1xindex>,
  m = dense<(1, 2)> : tensor<3xcomplex<i8>>,
  n = dense<[1.0, 2.0, 3.0]> : tensor<3xf80>
} : () -> ()
%pair:2 = "x.flow"() <{mode = "fast"}> ({
^entry(%a: i32 loc("first arg"), %b: f32 loc("arg0")):
  %c = "x.one"(%a) : (i32) -> i1 loc("1 näme"(#outer))
  "x.branch"(%c)[^left, ^right, ^right] : (i1) -> () loc(callsite("f" at "a.py":5:6))
^left:
  %d:2 = "x.two"() ({
  ^inner(%e: i8):
    %f = "x.one"() : () -> i1 loc("same")
    %g = "x.one"() : () -> i1 loc(fused["b.py":1:1, "same"])
  }, {
    %f = "x.one"() : () -> i1 loc("same_0")
  }) : () -> (i1, i1) loc("same")
  "x.jump"(%d#1)[^right] : (i1) -> () loc(callsite(#outer at callsite("b.py":1:1 at unknown)))
^right(%h: i1 loc(#outer)):
  "x.end"() : () -> () loc(unknown)
^dead:
  "x.jump"()[^dead2] : () -> ()
^dead2:
  "x.end"() : () -> ()
}, {}, {
^empty:
}) : () -> (i1, () -> ())
%function = "x.use"(%pair#1) <[1, 2]> : (() -> ()) -> (() -> ())
module @named attributes {x.note} {
  %0 = "x.one"() : () -> i1
}
{-#
  dialect_resources: {
    builtin: { short: "0x0100000007", long: "0x0400000001000000020000000300000004000000" }
  }
#-}

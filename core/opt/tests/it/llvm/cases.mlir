// Each case is lowered by the flags after RUN, and else by `--lower-to-llvm --mlir-to-llvmir`. The output has each
// HAS and no LACKS, or else the run fails with the FAILS. LLVM must accept all LLVM IR.
// HAS: declare i32 @printf(ptr, ...)
// HAS: call i32 (ptr, ...) @printf(ptr %v0)
func.func private @printf(!llvm.ptr) -> i32 attributes {func.varargs = true}
func.func @f(%text: !llvm.ptr) -> i32 {
  %count = call @printf(%text) : (!llvm.ptr) -> i32
  return %count : i32
}
// -----
// HAS: define internal cc 8 void @g(ptr byval(i64) %v0) noinline memory(none) returns_twice "a"="b" {
// HAS: call cc 8 void @g(ptr byval(i64) %v1) noinline
// HAS: call zeroext i8 %v0(i8 signext %v2)
func.func @g(%p: !llvm.ptr {llvm.byval = index}) attributes {
  llvm.linkage = #llvm.linkage<internal>, CConv = #llvm.cconv<fastcc>, no_inline, llvm.readnone,
  passthrough = ["returns_twice", ["a", "b"]]
} { return }
func.func @f(%h: (i8) -> i8, %p: !llvm.ptr, %x: i8) {
  call @g(%p) {no_inline, arg_attrs = [{llvm.byval = index}]} : (!llvm.ptr) -> ()
  %y = call_indirect %h(%x) {arg_attrs = [{llvm.signext}], res_attrs = [{llvm.zeroext}]} : (i8) -> i8
  return
}
// -----
// HAS: define void @_mlir_ciface_pair(ptr %v0, ptr %v1, i8 signext %v2)
// HAS: define private { ptr, ptr, i64 } @outside(i64 %v0, ptr %v1)
// HAS: declare void @_mlir_ciface_outside(ptr, ptr)
func.func @pair(%m: memref<?xf32>, %x: i8 {llvm.signext}) -> (memref<?xf32>, i8) attributes {llvm.emit_c_interface} {
  return %m, %x : memref<?xf32>, i8
}
func.func private @outside(memref<*xf32>) -> memref<f32> attributes {llvm.emit_c_interface}
// -----
// FAILS: needs the name '_mlir_ciface_f'
func.func @f() attributes {llvm.emit_c_interface} { return }
func.func @_mlir_ciface_f() { return }
// -----
// RUN: --convert-func-to-llvm=use-bare-ptr-memref-call-conv
// HAS: llvm.func @f(!llvm.ptr {llvm.noalias}) -> !llvm.ptr
func.func private @f(memref<2x3xf32> {llvm.noalias}) -> memref<4xi8>
// -----
// FAILS: a bare pointer cannot stand for 'memref<?xf32>'
func.func private @f(memref<?xf32>) attributes {llvm.bareptr}
// -----
// FAILS: the attribute 'llvm.signext' is not supported
func.func private @f() -> (i8 {llvm.signext}, i8)
// -----
// FAILS: the attribute 'llvm.unheard_of' is not supported
func.func private @f() attributes {llvm.unheard_of}
// -----
// RUN: --allow-unregistered-dialect --convert-to-llvm
// HAS: llvm.func @narrow(i32)
// HAS: llvm.func @narrower(i16)
// HAS: llvm.func @wide(i64)
func.func private @wide(index)
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func private @narrow(index)
  module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 16>>} { func.func private @narrower(index) }
}
// -----
// RUN: --convert-arith-to-llvm=index-bitwidth=32
// HAS: llvm.mlir.constant(dense<[1, -2]> : vector<2xi32>) {my.tag} : vector<2xi32>
// HAS: func.func
func.func @f() -> vector<2xindex> {
  %c = arith.constant {my.tag} dense<[1, -2]> : vector<2xindex>
  return %c : vector<2xindex>
}
// -----
// RUN: --finalize-memref-to-llvm=use-aligned-alloc=true --convert-to-llvm --reconcile-unrealized-casts --mlir-to-llvmir
// HAS: @aligned_alloc(i64 128,
func.func @f() -> memref<3xf32> {
  %m = memref.alloc() {alignment = 128} : memref<3xf32>
  return %m : memref<3xf32>
}
// -----
// RUN: --finalize-memref-to-llvm=use-generic-functions
// HAS: llvm.call @_mlir_memref_to_llvm_alloc
// HAS: llvm.call @_mlir_memref_to_llvm_free
// LACKS: malloc
func.func @f() {
  %m = memref.alloc() : memref<3xf32>
  memref.dealloc %m : memref<3xf32>
  return
}
// -----
// FAILS: cannot lower 'math.cbrt': it needs the name 'cbrt'
func.func @cbrt(%x: f64) -> f64 {
  %root = math.cbrt %x : f64
  return %root : f64
}
// -----
// LLVM would turn the intrinsic into a call of the function that it is in.
// FAILS: it needs the name 'sinf'
func.func @sinf(%x: f32) -> f32 {
  %y = math.sin %x : f32
  return %y : f32
}
// -----
// FAILS: it needs the name 'malloc'
memref.global @malloc : memref<i32> = dense<0>
func.func @f() -> memref<i32> {
  %m = memref.alloc() : memref<i32>
  return %m : memref<i32>
}
// -----
// A declaration is the library's function, whatever type it gives it.
// HAS: call i32 @puts(ptr @__lowered_text_
llvm.func @puts(!llvm.ptr)
func.func @f(%c: i1) {
  cf.assert %c, "no"
  return
}
// -----
// FAILS: it needs the name 'llvm.fabs.f32'
llvm.func @llvm.fabs.f32(i8)
func.func @f(%x: f32) -> f32 {
  %y = math.absf %x : f32
  return %y : f32
}
// -----
// RUN: --convert-math-to-libm
// HAS: func.func private @tanhf(f32) -> f32
// HAS: arith.truncf
// HAS: vector.from_elements
// LACKS: math.
func.func @f(%x: f16, %v: vector<2x2xf64>) -> (f16, vector<2x2xf64>) {
  %y = math.tanh %x : f16
  %w = math.powf %v, %v : vector<2x2xf64>
  return %y, %w : f16, vector<2x2xf64>
}
// -----
// RUN: --convert-math-to-libm
// FAILS: needs the name 'tanh'
func.func @tanh(%x: f64) -> f64 {
  %y = math.tanh %x : f64
  return %y : f64
}
// -----
// HAS: freeze i64 poison
func.func @f() -> index {
  %zero = arith.constant 0 : index
  return %zero : index
^dead(%i: index):
  return %i : index
}
// -----
// HAS: ret i8 56
func.func @f() -> f8E4M3FN {
  %one = arith.constant 1.0 : f8E4M3FN
  return %one : f8E4M3FN
}
// -----
// FAILS: cannot lower 'arith.addf' on 'f8E4M3FN'
func.func @f(%x: f8E4M3FN) -> f8E4M3FN {
  %y = arith.addf %x, %x : f8E4M3FN
  return %y : f8E4M3FN
}
// -----
// The cast of the argument comes first, but is not the cause.
// RUN: --allow-unregistered-dialect --convert-to-llvm --mlir-to-llvmir
// FAILS: cannot write 'my.op' as LLVM IR
func.func @f(%m: memref<2xf32>) {
  "my.op"(%m) : (memref<2xf32>) -> ()
  return
}
// -----
// RUN: --convert-scf-to-cf --convert-to-llvm
// HAS: llvm.br ^bb1(%2 : i32) {loop_annotation = #loop_annotation}
func.func @f(%n: i32) {
  scf.for %i = %n to %n step %n : i32 {} {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return
}
// -----
// HAS: @one = global i32 1
// HAS: @byte = global i32 200
// HAS: @signed = global i32 -56
// HAS: @narrow = global [2 x i32] [i32 1, i32 255]
// HAS: @pairs = global [1 x { float, float }] [{ float, float } { float 0x3FF0000000000000, float 0x4000000000000000 }]
// HAS: @sparse = global [2 x [2 x i8]] [[2 x i8] [i8 zeroinitializer, i8 7], [2 x i8] [i8 9, i8 zeroinitializer]]
// HAS: @mixed = global { ptr, i8, [1 x i8] } { ptr @one, i8 undef, [1 x i8] c"a" }
// HAS: @rows = global [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>]
llvm.mlir.global @one(true) : i32
llvm.mlir.global @byte(200 : ui8) : i32
llvm.mlir.global @signed(200 : i8) : i32
llvm.mlir.global @narrow(dense<[1, 255]> : tensor<2xui8>) : !llvm.array<2 x i32>
memref.global @pairs : memref<1xcomplex<f32>> = dense<(1.0, 2.0)>
memref.global @sparse : memref<2x2xi8> = sparse<[[0, 1], [1, 0]], [7, 9]>
llvm.mlir.global @mixed([@one, #llvm.undef, "a"]) : !llvm.struct<(ptr, i8, array<1 x i8>)>
llvm.mlir.global @rows(dense<[[1, 2], [3, 4]]> : vector<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
// -----
// HAS: @table = constant { [2 x ptr], i64, i32 } { [2 x ptr] [ptr zeroinitializer, ptr getelementptr inbounds nusw (i8, ptr @table, i32 4)], i64 ptrtoint (ptr @table to i64), i32 49 }
// HAS: @again = alias i8, ptr @table
// HAS: @inside = alias i8, getelementptr (i8, ptr @table, i32 1)
// HAS: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr zeroinitializer }]
!table = !llvm.struct<(array<2 x ptr>, i64, i32)>
llvm.mlir.global constant @table() : !table {
  %self = llvm.mlir.addressof @table : !llvm.ptr
  %inside = llvm.getelementptr inbounds %self[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %number = llvm.ptrtoint %self : !llvm.ptr to i64
  %seven = llvm.mlir.constant(7 : i32) : i32
  %square = llvm.mul %seven, %seven : i32
  %0 = llvm.mlir.zero : !table
  %1 = llvm.insertvalue %inside, %0[0, 1] : !table
  %2 = llvm.insertvalue %number, %1[1] : !table
  %3 = llvm.insertvalue %square, %2[2] : !table
  llvm.return %3 : !table
}
llvm.mlir.alias external @again : i8 {
  %0 = llvm.mlir.addressof @table : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias external @inside : i8 {
  %0 = llvm.mlir.addressof @table : !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
llvm.func @start() { llvm.return }
llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
// -----
// FAILS: cannot write 'llvm.load' as LLVM IR: LLVM has no constant that it could stand for
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}
// -----
// HAS: module asm "a: \22b\22"
// HAS: "target-features"="+avx,-sse4a"
module attributes {llvm.module_asm = ["a: \"b\""]} {
  llvm.func @f() attributes {target_features = #llvm.target_features<["+avx", "-sse4a"]>}
}
// -----
// RUN: --lower-to-llvm --ensure-debug-info-scope-on-llvm-func --mlir-to-llvmir
// HAS: !DIFile(filename: "model.py", directory: "/src")
// HAS: !DILocation(line: 12, column: 4, scope:
// HAS: !DIFile(filename: "layers.py", directory: "")
// HAS: !DILocation(line: 3, column: 1, scope:
// HAS: emissionKind: LineTablesOnly
// HAS: "Debug Info Version"
func.func @f(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32 loc("sum"("/src/model.py":12:4))
  %z = call @f(%y) : (i32) -> i32 loc(callsite("layers.py":3:1 at "/src/model.py":13:4))
  return %z : i32 loc(unknown)
} loc("/src/model.py":11:0)
// -----
// LACKS: !dbg
func.func @f() { return loc("a.py":1:1) }
// -----
// HAS: #dbg_value(i32 %v0,
// HAS: !DIExpression(DW_OP_LLVM_fragment, 0, 32)
// HAS: distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", size: 64, elements:
// HAS: inlinedAt:
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>
#member = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #next, sizeInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", sizeInBits = 64, elements = #member>
#type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #node>
#f = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = "Definition|Optimized", type = #type>
#g = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "g", file = #file, subprogramFlags = Definition, type = #type>
#variable = #llvm.di_local_variable<scope = #f, name = "n", file = #file, line = 1, arg = 1, type = #node, flags = Artificial>
#global = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 1, type = #node, isDefined = true>
llvm.mlir.global @head(0 : i64) {dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = <>>]} : i64
llvm.func @f(%n: i32) {
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_fragment(0, 32)]> = %n : i32 loc("a.c":1:1)
  llvm.return loc(callsite(fused<#g>["a.c":9:1] at "a.c":2:1))
} loc(fused<#f>["a.c":1:1])
// -----
// A buffer that the next iteration reads stays in the loop.
// RUN: --convert-scf-to-cf
// HAS: %alloca = memref.alloca() : memref<i8>
// HAS: %alloca_0 = memref.alloca() : memref<i32>
func.func @f(%n: index, %first: memref<i32>, %x: i8) {
  scf.for %i = %n to %n step %n iter_args(%last = %first) -> memref<i32> {
    %next = memref.alloca() : memref<i32>
    %own = memref.alloca() : memref<i8>
    memref.store %x, %own[] : memref<i8>
    scf.yield %next : memref<i32>
  }
  return
}
// -----
// HAS: @g = internal global i8 1
llvm.mlir.global internal hidden @g(1 : i8) : i8

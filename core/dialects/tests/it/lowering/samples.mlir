// For each op that needs attributes or special types, the first here is the one whose attributes are changed.
func.func @f(%x: f32) -> f32 { return %x : f32 }
// -----
func.func private @callee(f32) -> f32
func.func private @other(f32) -> f32
func.func @f(%x: f32) -> f32 {
  %y = call @callee(%x) : (f32) -> f32
  %g = constant @callee : (f32) -> f32
  %z = call_indirect %g(%y) : (f32) -> f32
  return %z : f32
}
// -----
func.func @f(%x: f32, %i: i32, %c: i1) -> (i64, i1, i1, i8) {
  %0 = arith.constant 0 : i64
  %1 = arith.cmpf oeq, %x, %x : f32
  %2 = arith.cmpi eq, %i, %i : i32
  %3 = ub.poison : i8
  cf.assert %c, "no"
  cf.cond_br %c, ^a, ^b
^a:
  cf.switch %i : i32, [default: ^a, 1: ^b]
^b:
  return %0, %1, %2, %3 : i64, i1, i1, i8
}
// -----
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {}
  scf.execute_region { scf.yield }
  scf.index_switch %n case 0 { scf.yield } default { scf.yield }
  scf.forall (%i) = (0) to (4) step (2) {}
  return
}
// -----
memref.global @cell : memref<i32> = dense<5>
// -----
memref.global @first : memref<2xi32>
memref.global @other : memref<2xi32>
func.func @f(%i: index, %x: i32) {
  %0 = memref.get_global @first : memref<2xi32>
  %1 = memref.load %0[%i] : memref<2xi32>
  memref.store %1, %0[%i] : memref<2xi32>
  memref.prefetch %0[%i], read, locality<0>, data : memref<2xi32>
  %2 = memref.atomic_rmw addi %x, %0[%i] : (i32, memref<2xi32>) -> i32
  %3 = memref.assume_alignment %0, 8 : memref<2xi32>
  return
}
// -----
func.func @f() {
  %0 = memref.alloc() : memref<2xi32>
  %1 = memref.alloca() : memref<2xi32>
  %2 = memref.realloc %0 : memref<2xi32> to memref<3xi32>
  return
}
// -----
!any = memref<?xi32, strided<[?], offset: ?>>
func.func @f(%m: !any, %square: memref<2x2xi32>) {
  %0 = memref.subview %m[2] [2] [2] : !any to memref<2xi32, strided<[?], offset: ?>>
  %1 = memref.reinterpret_cast %m to offset: [2], sizes: [2], strides: [2] : !any to !any
  %2 = memref.transpose %square (i, j) -> (j, i) : memref<2x2xi32> to memref<2x2xi32, strided<[1, 2]>>
  %3 = memref.collapse_shape %square [[0, 1]] : memref<2x2xi32> into memref<4xi32>
  %4 = memref.expand_shape %3 [[0, 1]] output_shape [4, 1] : memref<4xi32> into memref<4x1xi32>
  return
}
// -----
llvm.func @f(%x: f32) -> f32 { llvm.return %x : f32 }
llvm.func @other(f32) -> f32
// -----
llvm.mlir.global @g(5 : i32) : i32
llvm.comdat @groups { llvm.comdat_selector @first any }
// -----
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.addressof @first : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @first
llvm.func @first() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @first : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @other() -> !llvm.ptr
llvm.mlir.global_ctors ctors = [@first], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@first], priorities = [1 : i32], data = [#llvm.zero]
llvm.module_flags [#llvm.mlir.module_flag<error, "a", 4 : i32>]
llvm.linker_options ["-lm"]
// -----
llvm.func @first(f32) -> f32
llvm.func @other(f32) -> f32
llvm.func @f(%x: f32) {
  %0 = llvm.call @first(%x) ["first"()] : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.sin"(%x) ["first"()] : (f32) -> f32
  %2 = llvm.inline_asm "", "=r,r" %x : (f32) -> f32
  %3 = llvm.invoke @first(%x) to ^a unwind ^b ["first"()] : (f32) -> f32
^a:
  llvm.return
^b:
  %4 = llvm.landingpad : i32
  llvm.return
}
// -----
llvm.func @f(%c: i1, %i: i32) -> i64 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  llvm.intr.assume %c ["first"()] : i1
  llvm.br ^a
^a:
  llvm.blocktag <id = 1>
  llvm.cond_br %c, ^b, ^c
^b:
  llvm.switch %i : i32, ^a [1: ^c]
^c:
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %0 : !llvm.ptr, [^a, ^end]
^end:
  llvm.return %zero : i64
}
// -----
llvm.func @f(%x: f32, %i: i32, %a: !llvm.array<2 x i32>, %v: vector<4xf32>) {
  %0 = llvm.icmp "eq" %i, %i : i32
  %1 = llvm.fcmp "oeq" %x, %x : f32
  %2 = llvm.extractvalue %a[0] : !llvm.array<2 x i32>
  %3 = llvm.insertvalue %i, %a[0] : !llvm.array<2 x i32>
  %4 = llvm.shufflevector %v, %v [0, 0] : vector<4xf32>
  %5 = "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  %6 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %7 = "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %8 = "llvm.intr.is.fpclass"(%x) <{bit = 0 : i32}> : (f32) -> i1
  %9 = llvm.intr.frexp(%x) : (f32) -> !llvm.struct<(f32, i32)>
  %10 = llvm.intr.vector.extract %v[0] : vector<2xf32> from vector<4xf32>
  %11 = llvm.intr.vector.insert %10, %v[0] : vector<2xf32> into vector<4xf32>
  %12 = llvm.intr.matrix.multiply %v, %v {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %13 = llvm.intr.matrix.transpose %v {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %i: i32) {
  %0 = llvm.alloca %i x i32 : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %2 = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> i32
  llvm.store %i, %p atomic monotonic {alignment = 4} : i32, !llvm.ptr
  %3 = llvm.atomicrmw xchg %p, %i monotonic : !llvm.ptr, i32
  %4 = llvm.cmpxchg %p, %i, %i monotonic monotonic : !llvm.ptr, i32
  llvm.fence acquire
  %5 = llvm.intr.invariant.start 8, %p : !llvm.ptr
  llvm.intr.invariant.end %5, 8, %p : !llvm.ptr
  "llvm.intr.prefetch"(%p) <{cache = 0 : i32, hint = 0 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.intr.experimental.noalias.scope.decl #llvm.alias_scope<id = "a">
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %n: i64, %byte: i8) {
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%p, %byte, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset.inline"(%p, %byte) <{isVolatile = false, len = 8}> : (!llvm.ptr, i8) -> ()
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %all: vector<4x!llvm.ptr>, %m: vector<4xi1>, %v: vector<4xf32>, %n: i32) {
  %0 = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %1 = llvm.intr.masked.gather %all, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %v, %all, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %2 = "llvm.intr.masked.expandload"(%p, %m, %v) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%v, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %3 = llvm.intr.matrix.column.major.load %p, <stride = %n> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %v, %p, <stride = %n> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.dbg.value #llvm.di_local_variable<name = "a"> = %p : !llvm.ptr
  llvm.intr.dbg.declare #llvm.di_local_variable<name = "a"> = %p : !llvm.ptr
  llvm.intr.dbg.label #llvm.di_label<line = 1>
  llvm.return
} loc(fused<#llvm.di_subprogram<name = "f">>["a":1:1])
// -----
func.func @f(%i: index) -> (index, i1, i1, complex<f32>) {
  %0 = index.constant 0
  %1 = index.bool.constant false
  %2 = index.cmp eq(%i, %i)
  %3 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  return %0, %1, %2, %3 : index, i1, i1, complex<f32>
}
// -----
func.func @f(%i: index, %m: memref<8xf32>) -> (index, index, index, index, index) {
  %0 = affine.apply affine_map<(d0) -> (d0)>(%i)
  %1 = affine.min affine_map<(d0) -> (d0)>(%i)
  %2 = affine.max affine_map<(d0) -> (d0)>(%i)
  %3 = affine.linearize_index [%i, %i] by (2, 4) : index
  %4:2 = affine.delinearize_index %i into (2, 4) : index, index
  %x = affine.load %m[%i] : memref<8xf32>
  affine.store %x, %m[%i] : memref<8xf32>
  %v = affine.vector_load %m[%i] : memref<8xf32>, vector<2xf32>
  affine.vector_store %v, %m[%i] : memref<8xf32>, vector<2xf32>
  affine.prefetch %m[%i], read, locality<0>, data : memref<8xf32>
  affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<(d0) -> (d0)>(%i) {}
  affine.if affine_set<(d0) : (d0 == 0)>(%i) {}
  affine.parallel (%j) = (0) to (4) {}
  return %0, %1, %2, %3, %4#0 : index, index, index, index, index
}
// -----
!v = vector<4xf32>
func.func @f(%m: memref<?xf32>, %i: index, %v: !v, %k: vector<4xi1>, %at: vector<4xi32>, %x: f32) -> (!v, !v, !v, !v, !v) {
  %0 = vector.load %m[%i] : memref<?xf32>, !v
  vector.store %v, %m[%i] : memref<?xf32>, !v
  %1 = vector.maskedload %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, !v into !v
  vector.maskedstore %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, !v
  %2 = vector.gather %m[%i][%at], %k, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, !v into !v
  vector.scatter %m[%i][%at], %k, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, !v
  %3 = vector.expandload %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, !v into !v
  vector.compressstore %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, !v
  %4 = vector.transfer_read %m[%i], %x : memref<?xf32>, !v
  vector.transfer_write %v, %m[%i] : !v, memref<?xf32>
  return %0, %1, %2, %3, %4 : !v, !v, !v, !v, !v
}
// -----
!v = vector<2xf32>
!square = vector<2x2xf32>
#lane = affine_map<(i) -> (i)>
func.func @f(%v: !v, %s: !square, %x: f32, %one: vector<1xf32>) -> (f32, !v, vector<1xf32>, !v, !v, !square, f32, !v, !square, !square, f32, vector<2xi1>) {
  %0 = vector.extract %v[0] : f32 from !v
  %1 = vector.insert %x, %v[0] : f32 into !v
  %2 = vector.extract_strided_slice %v {offsets = [0], sizes = [1], strides = [1]} : !v to vector<1xf32>
  %3 = vector.insert_strided_slice %one, %v {offsets = [0], strides = [1]} : vector<1xf32> into !v
  %4 = vector.shuffle %v, %v [0, 0] : !v, !v
  %5 = vector.transpose %s, [1, 0] : !square to !square
  %6 = vector.reduction <add>, %v : !v into f32
  %7 = vector.multi_reduction <add>, %s, %v [0] : !square to !v
  %8:2 = vector.scan <add>, %s, %v {reduction_dim = 0, inclusive = false} : !square, !v
  %9 = vector.outerproduct %v, %v, %s : !v, !v
  %10 = vector.contract {indexing_maps = [#lane, #lane, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : !v, !v into f32
  %11 = vector.constant_mask [2] : vector<2xi1>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8#0, %9, %10, %11 : f32, !v, vector<1xf32>, !v, !v, !square, f32, !v, !square, !square, f32, vector<2xi1>
}
// -----
func.func @f() {
  vector.print
  return
}
// -----
!t = tensor<4xf32>
func.func @f(%t: !t, %m: memref<4xf32>, %x: f32) -> (!t, tensor<8xf32>, tensor<6xf32>, !t, !t, memref<4xf32>) {
  %0 = tensor.extract_slice %t[0] [2] [1] : !t to tensor<2xf32>
  %1 = tensor.insert_slice %0 into %t[2] [2] [1] : tensor<2xf32> into !t
  %2 = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : !t into tensor<2x2xf32>
  %3 = tensor.collapse_shape %2 [[0, 1]] : tensor<2x2xf32> into !t
  %4 = tensor.concat dim(0) %3, %t : (!t, !t) -> tensor<8xf32>
  %5 = tensor.pad %t low[1] high[1] { ^bb0(%i: index): tensor.yield %x : f32 } : !t to tensor<6xf32>
  %6 = bufferization.alloc_tensor() : !t
  %7 = bufferization.to_tensor %m restrict : memref<4xf32> to !t
  %8 = bufferization.materialize_in_destination %7 in %6 : (!t, !t) -> !t
  %9 = bufferization.to_buffer %t : !t to memref<4xf32>
  %10 = scf.forall (%i) in (2) shared_outs(%o = %t) -> !t {
    scf.forall.in_parallel { tensor.parallel_insert_slice %0 into %o[0] [2] [1] : tensor<2xf32> into !t }
  }
  return %1, %4, %5, %8, %10, %9 : !t, tensor<8xf32>, tensor<6xf32>, !t, !t, memref<4xf32>
}

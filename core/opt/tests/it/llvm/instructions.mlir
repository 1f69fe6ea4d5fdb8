// The llvm ops that no lowering of the other samples makes, in their own syntax.
llvm.comdat @groups {
  llvm.comdat_selector @shared any
}
llvm.mlir.global linkonce @counter(1 : i32) comdat(@groups::@shared) : i32
llvm.mlir.ifunc external @picked : !llvm.func<void ()>, !llvm.ptr @pick
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
llvm.linker_options ["-lm"]
llvm.func @personality(...) -> i32
llvm.func @takes(!llvm.target<"spirv.Image", i32, 0>, i32 {llvm.range = #llvm.constant_range<i32, -1, 5>})
llvm.func @pick() -> !llvm.ptr vscale_range(1, 2) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">} {
  %0 = llvm.dso_local_equivalent @personality : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @control(%p: !llvm.ptr, %x: i32) attributes {personality = @personality} {
  %0 = llvm.invoke @personality(%x) to ^jump(%x : i32) unwind ^caught vararg(!llvm.func<i32 (...)>) ["deopt"(%x : i32)] : (i32 {llvm.noundef}) -> i32
^jump(%y: i32):
  %1 = llvm.blockaddress <function = @control, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %1 : !llvm.ptr, [^jump(%y : i32), ^end]
^caught:
  %2 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
^end:
  llvm.blocktag <id = 1>
  %3 = llvm.inline_asm has_side_effects asm_dialect = intel "mov $0, $1", "=r,r" %x : (i32) -> i32
  %4 = llvm.call_intrinsic "llvm.smax"(%3, %x) : (i32, i32) -> i32
  %5 = llvm.intr.expect %4, %x : i32
  llvm.intr.trap
  llvm.return
}
llvm.func @memory(%p: !llvm.ptr, %n: i64, %byte: i8, ...) {
  %true = llvm.mlir.constant(true) : i1
  %0 = llvm.atomicrmw volatile _xor %p, %n syncscope("singlethread") acq_rel {alignment = 8} : !llvm.ptr, i64
  %1 = llvm.cmpxchg weak %p, %n, %0 seq_cst monotonic : !llvm.ptr, i64
  llvm.fence release
  %2 = llvm.load %p dereferenceable<bytes = 4, mayBeNull = true> {nontemporal} : !llvm.ptr -> !llvm.ptr
  "llvm.intr.memcpy"(%p, %2, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset.inline"(%p, %byte) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  %3 = llvm.intr.invariant.start 4, %p : !llvm.ptr
  llvm.intr.invariant.end %3, 4, %p : !llvm.ptr
  %4 = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %4 : !llvm.ptr
  llvm.intr.vastart %4 : !llvm.ptr
  llvm.intr.vacopy %4 to %p : !llvm.ptr, !llvm.ptr
  %5 = llvm.va_arg %4 : (!llvm.ptr) -> i32
  llvm.intr.vaend %4 : !llvm.ptr
  llvm.intr.assume %true ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.return
}
llvm.func @vectors(%p: !llvm.ptr, %all: vector<4x!llvm.ptr>, %m: vector<4xi1>, %v: vector<4xf32>, %x: f32, %n: i32) {
  %0 = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.store %0, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %1 = llvm.intr.masked.gather %all, %m, %v {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.scatter %1, %all, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %2 = "llvm.intr.masked.expandload"(%p, %m, %v) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%2, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %3 = llvm.shufflevector %v, %2 [7, -1] : vector<4xf32>
  %4 = "llvm.intr.vector.reduce.fadd"(%x, %3) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<2xf32>) -> f32
  %5 = llvm.intr.stepvector : vector<4xi32>
  %6 = "llvm.intr.vector.reduce.umax"(%5) : (vector<4xi32>) -> i32
  %7 = llvm.intr.matrix.multiply %v, %3 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 1 : i32} : (vector<4xf32>, vector<2xf32>) -> vector<2xf32>
  %8 = llvm.intr.matrix.transpose %v {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
  %9 = llvm.intr.matrix.column.major.load %p, <stride = %n> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %9, %p, <stride = %n> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
  %10 = llvm.intr.vector.extract %v[2] : vector<2xf32> from vector<4xf32>
  %11 = llvm.intr.vector.insert %10, %v[0] : vector<2xf32> into vector<4xf32>
  %12 = "llvm.intr.vector.interleave2"(%10, %7) : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
  %13 = "llvm.intr.vector.deinterleave2"(%12) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
  %14 = llvm.intr.get.active.lane.mask %n, %6 : i32, i32 to vector<4xi1>
  %15 = "llvm.intr.vp.fadd"(%v, %8, %14, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %16 = "llvm.intr.vp.reduce.fmax"(%x, %15, %m, %n) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %17 = llvm.intr.fmuladd(%x, %4, %16) : (f32, f32, f32) -> f32
  %18 = llvm.intr.frexp(%17) : (f32) -> !llvm.struct<(f32, i32)>
  %19 = llvm.intr.lround(%17) : (f32) -> i64
  llvm.return
}

llvm.mlir.global internal thread_local unnamed_addr constant @s("hi") {alignment = 4 : i64}
llvm.func internal local_unnamed_addr @v(%p: !llvm.ptr<1> {llvm.noalias}, %a: i32, %v: vector<2xi32>, ...) -> (i32 {llvm.noundef}) attributes {no_inline} {
  %0 = llvm.load volatile %p atomic syncscope("a") monotonic {alignment = 4 : i64} : !llvm.ptr<1> -> i32
  %l = llvm.load %p invariant invariant_group {nontemporal} : !llvm.ptr<1> -> i32
  llvm.store volatile %a, %p atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr<1>
  %1 = llvm.alloca inalloca %a x !llvm.struct<packed (i8, vector<2xi8>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
  %2 = llvm.call tail @v(%p, %a, %v, %a) vararg(!llvm.func<i32 (ptr<1>, i32, vector<2xi32>, ...)>) {fastmathFlags = #llvm.fastmath<nnan,ninf>} : (!llvm.ptr<1>, i32, vector<2xi32>, i32) -> i32
  %3 = llvm.or disjoint %a, %a : i32
  %4 = llvm.zext nneg %a : i32 to i64
  %5 = llvm.icmp "slt" %v, %v : vector<2xi32>
  %6 = llvm.select %5, %v, %v : vector<2xi1>, vector<2xi32>
  %7 = llvm.intr.smax(%a, %a) : (i32, i32) -> i32
  %8 = llvm.mlir.constant(1 : index) : i64
  %9 = llvm.getelementptr nusw|nuw %1[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"named", (i32, array<2 x ptr>)>
  %g = llvm.getelementptr inbounds %1[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %10 = llvm.mlir.undef : !llvm.array<2 x i32>
  %11 = llvm.insertvalue %a, %10[1] : !llvm.array<2 x i32>
  %12 = llvm.extractelement %v[%a : i32] : vector<2xi32>
  %13 = llvm.insertelement %a, %v[%a : i32] : vector<2xi32>
  %14 = llvm.freeze %a : i32
  %c = llvm.mlir.constant(true) : i1
  llvm.cond_br %c weights([1, 2]), ^a, ^b
^b:
  llvm.switch %a : i32, ^a [ 1: ^a, -2: ^c ]
^c:
  llvm.switch %a : i32, ^a []
^a:
  llvm.return %a : i32
}

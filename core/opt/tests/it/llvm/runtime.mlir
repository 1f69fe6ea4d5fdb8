// What the random programs and the samples call.
memref.global "private" @table : memref<3x2xi32> = dense<[[1, 2], [3, 4], [5, 6]]>
func.func private @putchar(i32) -> i32

llvm.func @as_i64(%lanes: vector<4xi16>) -> i64 {
  %bits = llvm.bitcast %lanes : vector<4xi16> to i64
  llvm.return %bits : i64
}
func.func @bits_of_integers(%lanes: vector<4xi16>) -> i64 {
  %bits = llvm.call @as_i64(%lanes) : (vector<4xi16>) -> i64
  return %bits : i64
}
func.func @bits_of_floats(%lanes: vector<2xf32>) -> i64 {
  %bits = llvm.bitcast %lanes : vector<2xf32> to i64
  return %bits : i64
}

// Inlining must not leave this buffer's room to a loop around the call.
func.func private @on_the_stack(%x: i32) -> i32 {
  %room = memref.alloca() : memref<256xi32>
  %last = arith.constant 255 : index
  memref.store %x, %room[%last] : memref<256xi32>
  %same = memref.load %room[%last] : memref<256xi32>
  %twice = arith.addi %x, %same : i32
  return %twice : i32
}

// Prints sixteen letters from `a` to `p`, one for each four bits, and a newline.
func.func @show(%number: i64) {
  %first = arith.constant 0 : i64
  %end = arith.constant 64 : i64
  %step = arith.constant 4 : i64
  scf.for %shift = %first to %end step %step : i64 {
    %shifted = arith.shrui %number, %shift : i64
    %digit = arith.trunci %shifted : i64 to i4
    %offset = arith.extui %digit : i4 to i32
    %a = arith.constant 97 : i32
    %letter = arith.addi %a, %offset : i32
    func.call @putchar(%letter) : (i32) -> i32
  }
  %newline = arith.constant 10 : i32
  func.call @putchar(%newline) : (i32) -> i32
  return
}

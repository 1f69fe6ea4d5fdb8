// What the random programs leave out. Each line that is printed is stated in a comment.
func.func private @printI64(i64)
func.func private @printComma()
func.func private @printNewline()

func.func private @show(%any: tensor<*xi32>, %count: index) {
  %shape = tensor.from_elements %count : tensor<1xindex>
  %t = tensor.reshape %any(%shape) : (tensor<*xi32>, tensor<1xindex>) -> tensor<?xi32>
  affine.for %i = 0 to %count {
    %x = tensor.extract %t[%i] : tensor<?xi32>
    %wide = arith.extsi %x : i32 to i64
    func.call @printI64(%wide) : (i64) -> ()
    func.call @printComma() : () -> ()
  }
  call @printNewline() : () -> ()
  return
}

func.func private @show4(%t: tensor<2x2xi32>) {
  %four = arith.constant 4 : index
  %any = tensor.cast %t : tensor<2x2xi32> to tensor<*xi32>
  call @show(%any, %four) : (tensor<*xi32>, index) -> ()
  return
}

func.func private @rearrange() {
  %c0 = arith.constant 0 : index
  %three = arith.constant 3 : index
  %nine = arith.constant 9 : i32
  %square = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %row = arith.constant dense<[5, 6, 7]> : tensor<3xi32>
  %order = arith.constant dense<[[1], [0]]> : tensor<2x1xi32>
  // prints 3, 4, 1, 2,
  %gathered = tensor.gather %square[%order] gather_dims([0]) : (tensor<2x2xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  call @show4(%gathered) : (tensor<2x2xi32>) -> ()
  // prints 3, 1, 4, 2,
  %scattered = tensor.scatter %square into %gathered[%order] scatter_dims([1]) unique
      : (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  call @show4(%scattered) : (tensor<2x2xi32>) -> ()
  // prints 5, 6, 7, 9,
  %packed = linalg.pack %row padding_value(%nine : i32) inner_dims_pos = [0] inner_tiles = [2] into %square
      : tensor<3xi32> -> tensor<2x2xi32>
  call @show4(%packed) : (tensor<2x2xi32>) -> ()
  // prints 1, 2, 3,
  %unpacked = linalg.unpack %square inner_dims_pos = [0] inner_tiles = [2] into %row : tensor<2x2xi32> -> tensor<3xi32>
  %any = tensor.cast %unpacked : tensor<3xi32> to tensor<*xi32>
  call @show(%any, %three) : (tensor<*xi32>, index) -> ()
  // prints 50, 50, 100, 0,
  %scores = arith.constant dense<[[500.0, 500.0], [0.0, -500.0]]> : tensor<2x2xf32>
  %hundred = arith.constant dense<100.0> : tensor<2x2xf32>
  %shares = linalg.softmax dimension(1) ins(%scores : tensor<2x2xf32>) outs(%scores : tensor<2x2xf32>) -> tensor<2x2xf32>
  %percent = arith.mulf %shares, %hundred : tensor<2x2xf32>
  %whole = arith.fptosi %percent : tensor<2x2xf32> to tensor<2x2xi32>
  call @show4(%whole) : (tensor<2x2xi32>) -> ()
  return
}

func.func @double(%t: tensor<2x2xi32>, %times: index) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %done = arith.cmpi eq, %times, %c0 : index
  cf.cond_br %done, ^end, ^again
^end:
  return %t : tensor<2x2xi32>
^again:
  %left = arith.subi %times, %c1 : index
  %twice = arith.addi %t, %t : tensor<2x2xi32>
  %result = call @double(%twice, %left) : (tensor<2x2xi32>, index) -> tensor<2x2xi32>
  return %result : tensor<2x2xi32>
}

func.func private @calls() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %start = tensor.generate {
  ^bb0(%i: index, %j: index):
    %sum = arith.addi %i, %j : index
    %x = arith.index_cast %sum : index to i32
    tensor.yield %x : i32
  } : tensor<2x2xi32>
  %function = func.constant @double : (tensor<2x2xi32>, index) -> tensor<2x2xi32>
  %fourfold = call_indirect %function(%start, %c2) : (tensor<2x2xi32>, index) -> tensor<2x2xi32>
  %same = call_indirect %function(%start, %c0) : (tensor<2x2xi32>, index) -> tensor<2x2xi32>
  // prints 0, 4, 4, 8,
  call @show4(%fourfold) : (tensor<2x2xi32>) -> ()
  // prints 0, 1, 1, 2,
  call @show4(%same) : (tensor<2x2xi32>) -> ()
  return
}

func.func @column(%m: memref<2x2xi32>) -> memref<2xi32, strided<[2], offset: 1>> {
  %view = memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x2xi32> to memref<2xi32, strided<[2], offset: 1>>
  return %view : memref<2xi32, strided<[2], offset: 1>>
}

func.func private @consume(%m: memref<2x2xi32>) {
  memref.dealloc %m : memref<2x2xi32>
  return
}

func.func private @buffers() {
  %true = arith.constant true
  %one = arith.constant 1 : i32
  %seven = arith.constant 7 : i32
  %m = memref.alloc() : memref<2x2xi32>
  linalg.fill ins(%one : i32) outs(%m : memref<2x2xi32>)
  %before = bufferization.to_tensor %m : memref<2x2xi32> to tensor<2x2xi32>
  %view = call @column(%m) : (memref<2x2xi32>) -> memref<2xi32, strided<[2], offset: 1>>
  linalg.fill ins(%seven : i32) outs(%view : memref<2xi32, strided<[2], offset: 1>>)
  %clone = bufferization.clone %view : memref<2xi32, strided<[2], offset: 1>> to memref<2xi32, strided<[2], offset: 1>>
  linalg.add ins(%clone, %clone : memref<2xi32, strided<[2], offset: 1>>, memref<2xi32, strided<[2], offset: 1>>)
      outs(%view : memref<2xi32, strided<[2], offset: 1>>)
  %after = bufferization.to_tensor %m restrict : memref<2x2xi32> to tensor<2x2xi32>
  // prints 1, 1, 1, 1,
  call @show4(%before) : (tensor<2x2xi32>) -> ()
  // prints 1, 14, 1, 14,
  call @show4(%after) : (tensor<2x2xi32>) -> ()

  %freed = memref.alloc() : memref<2x2xi32>
  call @consume(%freed) : (memref<2x2xi32>) -> ()
  %first = memref.alloc() : memref<2x2xi32>
  %second = memref.alloc() : memref<2x2xi32>
  %either = arith.select %true, %first, %second : memref<2x2xi32>
  %kept = bufferization.dealloc (%first, %either, %second : memref<2x2xi32>, memref<2x2xi32>, memref<2x2xi32>)
      if (%true, %true, %true) retain (%second : memref<2x2xi32>)
  bufferization.dealloc (%second : memref<2x2xi32>) if (%kept)
  return
}

func.func @main() -> i32 {
  call @rearrange() : () -> ()
  call @calls() : () -> ()
  call @buffers() : () -> ()
  %0 = arith.constant 0 : i32
  return %0 : i32
}

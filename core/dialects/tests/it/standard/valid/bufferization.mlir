module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: memref<?xf32>, %arg2: index, %arg3: i1) {
    %0 = bufferization.alloc_tensor(%arg2) size_hint=%arg2 {memory_space = 1 : i64} : tensor<?xf32>
    %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xf32>
    bufferization.dealloc_tensor %1 : tensor<?xf32>
    %2 = bufferization.clone %arg1 : memref<?xf32> to memref<?xf32>
    %3 = bufferization.dealloc (%2 : memref<?xf32>) if (%arg3) retain (%arg1 : memref<?xf32>)
    bufferization.dealloc
    %4 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<?xf32>, memref<?xf32>) -> ()
    %5 = bufferization.to_buffer %arg0 read_only : tensor<?xf32> to memref<?xf32>
    %6 = bufferization.to_tensor %arg1 restrict writable : memref<?xf32> to tensor<?xf32>
    return
  }
}

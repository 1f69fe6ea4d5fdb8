module {
  memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]> {alignment = 4 : i64}
  memref.global @scratch : memref<f32, 1> = uninitialized
  memref.global @outside : memref<4xf32>
  func.func @lifetimes(%arg0: index) {
    %alloc = memref.alloc(%arg0)[%arg0] {alignment = 64 : i64} : memref<?x4xf32, strided<[?, 1]>>
    memref.dealloc %alloc : memref<?x4xf32, strided<[?, 1]>>
    %alloc_0 = memref.alloc() : memref<4xf32, strided<[1]>>
    %0 = memref.realloc %alloc_0(%arg0) : memref<4xf32, strided<[1]>> to memref<?xf32>
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<f32>
    }
    %1 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    %2 = memref.get_global @table : memref<2xi8>
    return
  }
  func.func @accesses(%arg0: memref<4x?xf32>, %arg1: memref<i32>, %arg2: index, %arg3: f32) {
    %0 = memref.load %arg0[%arg2, %arg2] {nontemporal = true} : memref<4x?xf32>
    memref.store %arg3, %arg0[%arg2, %arg2] {alignment = 8 : i64} : memref<4x?xf32>
    memref.copy %arg0, %arg0 : memref<4x?xf32> to memref<4x?xf32>
    memref.prefetch %arg0[%arg2, %arg2], read, locality<3>, data : memref<4x?xf32>
    memref.prefetch %arg1[], write, locality<0>, instr : memref<i32>
    %1 = memref.atomic_rmw maximumf %arg3, %arg0[%arg2, %arg2] : (f32, memref<4x?xf32>) -> f32
    %2 = memref.generic_atomic_rmw %arg0[%arg2, %arg2] : memref<4x?xf32> {
    ^bb0(%arg4: f32):
      %5 = arith.addf %arg4, %arg3 : f32
      memref.atomic_yield %5 : f32
    }
    memref.dma_start %arg0[%arg2, %arg2], %arg0[%arg2, %arg2], %arg2, %arg1[] : memref<4x?xf32>, memref<4x?xf32>, memref<i32>
    memref.dma_start %arg0[%arg2, %arg2], %arg0[%arg2, %arg2], %arg2, %arg1[], %arg2, %arg2 : memref<4x?xf32>, memref<4x?xf32>, memref<i32>
    memref.dma_wait %arg1[], %arg2 : memref<i32>
    %dim = memref.dim %arg0, %arg2 : memref<4x?xf32>
    %3 = memref.rank %arg0 : memref<4x?xf32>
    %assume_align = memref.assume_alignment %arg0, 16 : memref<4x?xf32>
    %4:2 = memref.distinct_objects %arg0, %arg1 : memref<4x?xf32>, memref<i32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4x?xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<i32> -> memref<i32>, index
    return
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<64xi8>, %arg2: memref<1xi32>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<4x6xf32> to memref<?x6xf32, strided<[?, 1], offset: ?>>
    %cast_0 = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %arg0 : memref<4x6xf32> to memref<4x6xf32, 3>
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg3], sizes: [2, %arg3], strides: [8, 1] : memref<4x6xf32> to memref<2x?xf32, strided<[8, 1], offset: ?>>
    %subview = memref.subview %arg0[1, 2] [2, 2] [1, 2] : memref<4x6xf32> to memref<2x2xf32, strided<[6, 2], offset: 8>>
    %subview_1 = memref.subview %arg0[%arg3, 0] [1, %arg3] [1, 1] : memref<4x6xf32> to memref<?xf32, strided<[1], offset: ?>>
    %view = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?x2xf32>
    %reshape = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<1xi32>) -> memref<24xf32>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x6xf32> into memref<24xf32>
    %expand_shape = memref.expand_shape %subview [[0], [1, 2]] output_shape [2, 2, 1] : memref<2x2xf32, strided<[6, 2], offset: 8>> into memref<2x2x1xf32, strided<[6, 2, 2], offset: 8>>
    %collapse_shape_2 = memref.collapse_shape %expand_shape [[0], [1, 2]] : memref<2x2x1xf32, strided<[6, 2, 2], offset: 8>> into memref<2x2xf32, strided<[6, 2], offset: 8>>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    return
  }
}

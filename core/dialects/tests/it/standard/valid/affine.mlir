module {
  func.func @f(%arg0: memref<8x8xf32>, %arg1: index, %arg2: memref<1xi32>, %arg3: memref<8xf32, 1>, %arg4: memref<f32>) {
    %c4 = arith.constant 4 : index
    affine.dma_start %arg0[%arg1 + 1, %arg1], %arg3[%c4], %arg2[0], %c4, %c4, %c4 : memref<8x8xf32>, memref<8xf32, 1>, memref<1xi32>
    affine.dma_wait %arg2[%arg1], %c4 : memref<1xi32>
    affine.prefetch %arg0[%arg1, 2], read, locality<3>, data {a} : memref<8x8xf32>
    %0 = affine.parallel (%arg5, %arg6) = (max(0, %arg1), symbol(%arg1)) to (min(%arg1, 3), 7) step (2, 1) reduce ("addf") -> (f32) {
      %9 = affine.load %arg0[%arg5, %arg6] {b} : memref<8x8xf32>
      affine.yield %9 : f32
    } {c}
    %1 = affine.vector_load %arg0[1, 2] : memref<8x8xf32>, vector<2xf32>
    affine.vector_store %1, %arg0[1, 2] : memref<8x8xf32>, vector<2xf32>
    %2 = affine.linearize_index disjoint [%arg1, %c4] by (4, %arg1) : index
    %3 = affine.linearize_index [%arg1, %c4] by (%arg1) : index
    %4:3 = affine.delinearize_index %2 into (4, %arg1) : index, index, index
    %5 = affine.min affine_map<(d0)[s0] -> (d0, s0, 3)>(%arg1)[%c4]
    %6 = affine.load %arg4[] : memref<f32>
    affine.if affine_set<(d0) : (d0 - 1 >= 0, d0 == 0)>(%arg1) {
    } else {
      affine.store %6, %arg4[] : memref<f32>
    }
    %7 = affine.max affine_map<(d0) -> (d0, 3)>(%arg1)
    %8 = affine.for %arg5 = max affine_map<(d0) -> (d0, 1)>(%arg1) to %arg1 step 2 iter_args(%arg6 = %6) -> (f32) {
      %9 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 2 - s0)>(%arg5)[%arg1]
      %10 = affine.if affine_set<(d0) : (d0 >= 0)>(%9) -> f32 {
        affine.yield %arg6 : f32
      } else {
        %11 = affine.load %arg0[%4#1 * 2, %arg5 mod 3 - symbol(%c4)] : memref<8x8xf32>
        affine.yield %11 : f32
      }
      affine.for %arg7 = -1 to affine_map<(d0) -> (d0)>(%arg5) {
      } {my.hint}
      affine.yield %10 : f32
    }
    return
  }
}

module {
  func.func @structured(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: memref<4x?xf32>, %arg3: f32) {
    %0 = linalg.generic {doc = "rows", indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) attrs =  {kept} {
    ^bb0(%in: f32, %out: f32):
      %5 = linalg.index 1 : index
      linalg.yield %in : f32
    } -> tensor<4xf32>
    linalg.fill ins(%arg3 : f32) outs(%arg2 : memref<4x?xf32>)
    %1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg0 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>] ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %3 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%arg1 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %mapped = linalg.map { arith.negf {fastmath = #arith.fastmath<fast>} } ins(%arg1 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>)
    linalg.map outs(%arg2 : memref<4x?xf32>)
      (%init: f32) {
        linalg.yield %arg3 : f32
      }
    %reduced = linalg.reduce { arith.subf } ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [0]  {kept}
    %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]  {kept}
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) dimensions = [1]  {kept}
    %4 = linalg.softmax dimension(0) ins(%arg1 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
  func.func @tiles(%arg0: tensor<5x4xf32>, %arg1: tensor<?x2x?x2xf32>, %arg2: f32, %arg3: index, %arg4: tensor<2x3x3x5xf32>, %arg5: tensor<6x6x5x2xf32>, %arg6: tensor<2x6x6x5xf32>, %arg7: tensor<6x6x1x1x2x5xf32>, %arg8: tensor<2x4x4x5xf32>) {
    %pack = linalg.pack %arg0 padding_value(%arg2 : f32) inner_dims_pos = [0, 1] inner_tiles = [%arg3, 2] into %arg1 : tensor<5x4xf32> -> tensor<?x2x?x2xf32>
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [%arg3, 2] into %arg0 : tensor<?x2x?x2xf32> -> tensor<5x4xf32>
    %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg4 : tensor<2x3x3x5xf32>) outs(%arg5 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
    %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg6 : tensor<2x6x6x5xf32>) outs(%arg7 : tensor<6x6x1x1x2x5xf32>) -> tensor<6x6x1x1x2x5xf32>
    %2 = linalg.winograd_output_transform fmr(F_4_3) ins(%arg7 : tensor<6x6x1x1x2x5xf32>) outs(%arg8 : tensor<2x4x4x5xf32>) -> tensor<2x4x4x5xf32>
    return
  }
}

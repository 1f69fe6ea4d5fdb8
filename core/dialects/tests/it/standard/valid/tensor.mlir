module {
  func.func @making(%arg0: index, %arg1: f32) {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
    %from_elements_0 = tensor.from_elements  : tensor<0xf32>
    %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<?x2xf32>
    return
  }
  func.func @parts(%arg0: tensor<4x?xf32>, %arg1: tensor<3x1xi32>, %arg2: index, %arg3: f32) {
    %dim = tensor.dim %arg0, %arg2 : tensor<4x?xf32>
    %rank = tensor.rank %arg0 : tensor<4x?xf32>
    %extracted = tensor.extract %arg0[%arg2, %arg2] : tensor<4x?xf32>
    %inserted = tensor.insert %arg3 into %arg0[%arg2, %arg2] : tensor<4x?xf32>
    %extracted_slice = tensor.extract_slice %arg0[3, %arg2] [1, 2] [1, %arg2] : tensor<4x?xf32> to tensor<2xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0] [2, 1] [3, 1] : tensor<2xf32> into tensor<4x?xf32>
    %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x4x1xf32>
    %gather_0 = tensor.gather %arg0[%arg1] gather_dims([0]) unique : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
    %scatter = tensor.scatter %gather_0 into %arg0[%arg1] scatter_dims([0]) unique : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<4x?xf32>
    return
  }
  func.func @shapes(%arg0: tensor<4x?xf32>, %arg1: tensor<1xindex>, %arg2: index, %arg3: f32) {
    %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<8x5xf32>
    %padded = tensor.pad %arg0 nofold low[1, %arg2] high[2, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg3 : f32
    } : tensor<4x?xf32> to tensor<7x?xf32>
    %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x?xui32>
    %reshape = tensor.reshape %arg0(%arg1) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
    %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 2, %arg2] : tensor<4x?xf32> into tensor<2x2x?xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
    return
  }
}

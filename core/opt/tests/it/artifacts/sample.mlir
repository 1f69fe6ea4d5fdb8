module @sample attributes {mhlo.num_partitions = 1 : i32} {
  func.func private @twice(%arg0: tensor<2x2xf32> {my.note = "x"}) -> tensor<2x2xf32> {
    %0 = stablehlo.add %arg0, %arg0 {my.config = {on = true, scale = 5.000000e-01 : f32, sizes = [1 : ui8]}} : tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<1x4x4x1xf32>, %arg2: tensor<1x1xi32>, %arg3: !stablehlo.token, %arg4: tensor<?xf32, #stablehlo.bounds<4>>, %arg5: tensor<2x!quant.uniform<i8:f32, 5.000000e-01:3>>) {
    %c = stablehlo.constant dense<[true, false, true]> : tensor<3xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = call @twice(%arg0) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0], precision = [HIGH, DEFAULT] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = stablehlo.exponential %1 : tensor<2x2xf32>
    %3 = stablehlo.compare LT, %1, %2 : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xi1>
    %4 = stablehlo.slice %arg0 [0:1, 0:2] : (tensor<2x2xf32>) -> tensor<1x2xf32>
    %5 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    %6 = stablehlo.convolution(%arg1, %arg1) dim_numbers = [b, 0, 1, f]x[o, 0, 1, i]->[b, 0, 1, f], window = {stride = [2, 1]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>) -> tensor<1x1x1x1xf32>
    %7 = "stablehlo.gather"(%arg0, %arg2) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> : (tensor<2x2xf32>, tensor<1x1xi32>) -> tensor<1x2xf32>
    %8 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> : (tensor<2x2xf32>) -> tensor<4x2xf32>
    %9 = "stablehlo.send"(%arg0, %arg3) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 2>, is_host_transfer = true}> : (tensor<2x2xf32>, !stablehlo.token) -> !stablehlo.token
    stablehlo.custom_call @log(%arg0) {api_version = 2 : i32, called_computations = [@twice], has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = []} : (tensor<2x2xf32>) -> ()
    return
  }
}

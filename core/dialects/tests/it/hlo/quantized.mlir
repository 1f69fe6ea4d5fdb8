!q = !quant.uniform<i8:f32, 0.5:3>
!rows = !quant.uniform<i8:f32:0, {0.5, 0.25}>
!columns = !quant.uniform<i8:f32:1, {0.5, 0.25}>
!m = tensor<2x4xf32>
func.func @main(%m: !m, %q: tensor<2x4x!q>, %w: tensor<2x4x!rows>) {
  %0 = stablehlo.uniform_quantize %m : (!m) -> tensor<2x4x!q>
  %1 = stablehlo.uniform_dequantize %q : (tensor<2x4x!q>) -> !m
  %2 = stablehlo.tanh %q : (tensor<2x4x!q>) -> tensor<2x4x!quant.uniform<i8:f32, 0.125>>
  %3 = stablehlo.add %q, %w : (tensor<2x4x!q>, tensor<2x4x!rows>) -> tensor<2x4x!rows>
  %4 = stablehlo.transpose %w, dims = [1, 0] : (tensor<2x4x!rows>) -> tensor<4x2x!columns>
  %5 = stablehlo.reshape %w : (tensor<2x4x!rows>) -> tensor<1x2x4x!columns>
  %6 = stablehlo.dot_general %m, %w, contracting_dims = [1] x [1] : (!m, tensor<2x4x!rows>) -> tensor<2x2xf32>
  %7 = stablehlo.constant() <{value = dense<7> : tensor<2xi8>}> : () -> tensor<2x!q>
  return
}

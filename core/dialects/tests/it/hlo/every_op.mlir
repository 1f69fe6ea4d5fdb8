!p = tensor<i1>
!i = tensor<i32>
!s = tensor<f32>
!n = tensor<4xi32>
!v = tensor<4xf32>
!z = tensor<4xcomplex<f32>>
!d = tensor<?xf32>
!m = tensor<2x4xf32>
!square = tensor<4x4xf32>
!wide = tensor<2x?xf32, #stablehlo.bounds<?, 6>>
!signal = tensor<1x8x4xf32>
!kernel = tensor<3x2x6xf32>
!two = tensor<2xi32>
!t = !stablehlo.token
func.func private @same(!v) -> !v
func.func @main(%p: !p, %i: !i, %s: !s, %n: !n, %v: !v, %z: !z, %d: !d, %m: !m, %square: !square, %wide: !wide, %signal: !signal, %kernel: !kernel,
    %t: !t, %sizes: !two, %state: tensor<2xui64>, %pair: tuple<!v, !n>, %later: !stablehlo.future<!v>) {
  %two = stablehlo.constant dense<2> : !two
  %padding = stablehlo.constant dense<1> : tensor<1x2xi32>
  %0 = stablehlo.abs %v : !v
  %1 = stablehlo.cbrt %v : !v
  %2 = stablehlo.ceil %v : !v
  %3 = stablehlo.cosine %v : !v
  %4 = stablehlo.exp2 %v : !v
  %5 = stablehlo.exponential %v : !v
  %6 = stablehlo.exponential_minus_one %v : !v
  %7 = stablehlo.floor %v : !v
  %8 = stablehlo.log %v : !v
  %9 = stablehlo.log2 %v : !v
  %10 = stablehlo.log_plus_one %v : !v
  %11 = stablehlo.logistic %v : !v
  %12 = stablehlo.negate %v : !v
  %13 = stablehlo.round_nearest_afz %v : !v
  %14 = stablehlo.round_nearest_even %v : !v
  %15 = stablehlo.rsqrt %v : !v
  %16 = stablehlo.sign %v : !v
  %17 = stablehlo.sine %v : !v
  %18 = stablehlo.sqrt %v : !v
  %19 = stablehlo.tan %v : !v
  %20 = stablehlo.tanh %v {result_accuracy = #stablehlo.result_accuracy<atol = 1.0e-3, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : !v
  %21 = stablehlo.count_leading_zeros %n : !n
  %22 = stablehlo.not %n : !n
  %23 = stablehlo.popcnt %n : !n
  %24 = stablehlo.atan2 %v, %v : !v
  %25 = stablehlo.divide %v, %v : !v
  %26 = stablehlo.maximum %v, %v : !v
  %27 = stablehlo.minimum %v, %v : !v
  %28 = stablehlo.multiply %v, %v : !v
  %29 = stablehlo.power %v, %v : !v
  %30 = stablehlo.remainder %v, %v : !v
  %31 = stablehlo.subtract %v, %v : !v
  %32 = stablehlo.and %n, %n : !n
  %33 = stablehlo.or %n, %n : !n
  %34 = stablehlo.xor %n, %n : !n
  %35 = stablehlo.shift_left %n, %n : !n
  %36 = stablehlo.shift_right_arithmetic %n, %n : !n
  %37 = stablehlo.shift_right_logical %n, %n : !n
  %38 = stablehlo.add %d, %v : (!d, !v) -> !v
  %39 = stablehlo.fma %v, %v, %v : !v
  %40 = stablehlo.real %z : (!z) -> !v
  %41 = stablehlo.imag %z : (!z) -> !v
  %42 = stablehlo.complex %v, %v : !z
  %43 = stablehlo.is_finite %v : (!v) -> tensor<4xi1>
  %44 = stablehlo.compare GE, %v, %v, TOTALORDER : (!v, !v) -> tensor<4xi1>
  %45 = stablehlo.select %p, %v, %v : !p, !v
  %46 = stablehlo.clamp %s, %v, %s : (!s, !v, !s) -> !v
  %47 = stablehlo.convert %v : (!v) -> !n
  %48 = stablehlo.bitcast_convert %v : (!v) -> tensor<4x2xi16>
  %49 = stablehlo.reduce_precision %v, format = e5m10 : !v
  %50 = stablehlo.constant {my.note} dense<1.0> : !v
  %51 = stablehlo.iota dim = 1 : !m
  %52 = stablehlo.dynamic_iota %two, dim = 0 : (!two) -> tensor<?x2xf32>
  %53 = stablehlo.broadcast %d, sizes = [3] : (!d) -> tensor<3x?xf32>
  %54 = stablehlo.broadcast_in_dim %v, dims = [1] : (!v) -> !m
  %55 = stablehlo.dynamic_broadcast_in_dim %v, %sizes, dims = [1] {known_nonexpanding_dimensions = array<i64: 0>} : (!v, !two) -> tensor<?x4xf32>
  %56 = stablehlo.reshape %m : (!m) -> tensor<8xf32>
  %57 = stablehlo.dynamic_reshape %v, %two : (!v, !two) -> tensor<2x2xf32>
  %58 = stablehlo.transpose %wide, dims = [1, 0] : (!wide) -> tensor<?x2xf32, #stablehlo.type_extensions<bounds = [6, ?]>>
  %59 = stablehlo.reverse %m, dims = [0] : !m
  %60 = stablehlo.concatenate %wide, %m, dim = 1 : (!wide, !m) -> tensor<2x?xf32, #stablehlo.bounds<?, 10>>
  %61 = stablehlo.pad %v, %s, low = [1], high = [-2], interior = [1] : (!v, !s) -> tensor<6xf32>
  %62 = stablehlo.dynamic_pad %m, %s, %two, %two, %two : (!m, !s, !two, !two, !two) -> tensor<8x14xf32>
  %63 = stablehlo.get_dimension_size %d, dim = 0 : (!d) -> !i
  %64 = stablehlo.set_dimension_size %m, %i, dim = 1 : (!m, !i) -> tensor<2x?xf32, #stablehlo.bounds<?, 4>>
  %65 = stablehlo.slice %m [0:1, 1:4:2] : (!m) -> tensor<1x2xf32>
  %66 = stablehlo.dynamic_slice %v, %i, sizes = [3] : (!v, !i) -> tensor<3xf32>
  %67 = stablehlo.real_dynamic_slice %m, %two, %sizes, %two : (!m, !two, !two, !two) -> tensor<?x?xf32>
  %68 = stablehlo.dynamic_update_slice %square, %m, %i, %i : (!square, !m, !i, !i) -> !square
  %69 = "stablehlo.gather"(%m, %n) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1,>, slice_sizes = array<i64: 1, 4>} : (!m, !n) -> !square
  %70 = "stablehlo.dynamic_gather"(%m, %n, %two) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [1], index_vector_dim = 1>} : (!m, !n, !two) -> tensor<4x2x2xf32>
  %71 = "stablehlo.scatter"(%m, %n, %square) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (!m, !n, !square) -> !m
  %72 = "stablehlo.torch_index_select"(%m, %n) {dim = 0, batch_dims = 0} : (!m, !n) -> !square
  %73 = stablehlo.dot %m, %v, precision = [HIGH, HIGHEST] : (!m, !v) -> tensor<2xf32>
  %74 = stablehlo.dot_general %m, %m, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (!m, !m) -> tensor<2xf32>
  %75 = stablehlo.einsum %m, %v, config = "ij,j->i" : (!m, !v) -> tensor<2xf32>
  %76 = stablehlo.unary_einsum %m, config = "ij->j" : (!m) -> !v
  %77 = stablehlo.convolution(%signal, %kernel) dim_numbers = [b, 0, f]x[0, i, o]->[f, 0, b], window = {stride = [2], pad = [[1, 2]], lhs_dilate = [1], rhs_dilate = [2], reverse = [true]} {batch_group_count = 1, feature_group_count = 2} : (!signal, !kernel) -> tensor<6x4x1xf32>
  %78 = "stablehlo.dynamic_conv"(%signal, %kernel, %padding) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, batch_group_count = 1, feature_group_count = 2} : (!signal, !kernel, tensor<1x2xi32>) -> tensor<1x8x6xf32>
  %79 = stablehlo.cholesky %square, lower = true : !square
  %80 = "stablehlo.triangular_solve"(%square, %m) {left_side = false, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (!square, !m) -> !m
  %81 = stablehlo.fft %m, type = RFFT, length = [4] : (!m) -> tensor<2x3xcomplex<f32>>
  %82 = "stablehlo.batch_norm_inference"(%m, %v, %v, %v, %v) {epsilon = 0.5 : f32, feature_index = 1} : (!m, !v, !v, !v, !v) -> !m
  %83:3 = "stablehlo.batch_norm_training"(%m, %v, %v) {epsilon = 0.5 : f32, feature_index = 1} : (!m, !v, !v) -> (!m, !v, !v)
  %84:3 = "stablehlo.batch_norm_grad"(%m, %v, %v, %v, %m) {epsilon = 0.5 : f32, feature_index = 1} : (!m, !v, !v, !v, !m) -> (!m, !v, !v)
  %85 = stablehlo.rng %s, %s, %two, distribution = NORMAL : (!s, !s, !two) -> tensor<2x2xf32>
  %86:2 = stablehlo.rng_bit_generator %state, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, !n)
  %87 = "stablehlo.map"(%v, %v) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {dimensions = array<i64: 0>} : (!v, !v) -> !v
  %88 = stablehlo.reduce(%m init: %s) applies stablehlo.maximum across dimensions = [0] : (!m, !s) -> !v
  %89:2 = stablehlo.reduce(%v init: %s), (%n init: %i) across dimensions = [0] : (!v, !n, !s, !i) -> (!s, !i) reducer(%x: !s, %y: !s) (%j: !i, %k: !i) { stablehlo.return %y, %j : !s, !i }
  %90 = "stablehlo.reduce_window"(%v, %s) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {window_dimensions = array<i64: 2>, base_dilations = array<i64: 2>, padding = dense<1> : tensor<1x2xi64>} : (!v, !s) -> tensor<8xf32>
  %91 = "stablehlo.select_and_scatter"(%square, %m, %s) ({ ^a(%x: !s, %y: !s): %r = stablehlo.compare LT, %x, %y : (!s, !s) -> !p stablehlo.return %r : !p }, { ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {window_dimensions = array<i64: 2, 1>, window_strides = array<i64: 2, 1>} : (!square, !m, !s) -> !square
  %92 = "stablehlo.sort"(%m) ({ ^a(%x: !s, %y: !s): %r = stablehlo.compare LT, %x, %y : (!s, !s) -> !p stablehlo.return %r : !p }) {dimension = -2} : (!m) -> !m
  %93 = "stablehlo.if"(%p) ({ stablehlo.return %v : !v }, { stablehlo.return %d : !d }) : (!p) -> !d
  %94 = "stablehlo.case"(%i) ({ stablehlo.return %v : !v }) : (!i) -> !v
  %95:2 = stablehlo.while(%x = %v, %y = %t) : !v, !t attributes {my.note} cond { stablehlo.return %p : !p } do { stablehlo.return %x, %y : !v, !t }
  %96:2 = stablehlo.optimization_barrier %v, %t : !v, !t
  %97 = stablehlo.tuple %v, %t : tuple<!v, !t>
  %98 = stablehlo.get_tuple_element %pair[1] : (tuple<!v, !n>) -> !n
  %99 = stablehlo.composite "my.same" %v {decomposition = @same, version = 2 : i32} : (!v) -> !v
  %100 = stablehlo.custom_call @"my call"(%m) {api_version = 4 : i32, backend_config = {}, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (!m) -> !m
  %101 = stablehlo.custom_call @Pin(%v) : (!v) -> memref<4xf32>
  %102 = stablehlo.create_token : !t
  %103 = stablehlo.after_all %t, %t : !t
  %104 = stablehlo.partition_id : tensor<ui32>
  %105 = stablehlo.replica_id : tensor<ui32>
  %106:2 = "stablehlo.infeed"(%t) {layout = [[0]]} : (!t) -> (!v, !t)
  %107 = "stablehlo.outfeed"(%v, %t) : (!v, !t) -> !t
  %108 = "stablehlo.send"(%v, %t) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (!v, !t) -> !t
  %109:2 = "stablehlo.recv"(%t) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<> : tensor<0xi64>} : (!t) -> (!v, !t)
  %110 = "stablehlo.all_gather"(%m) {all_gather_dim = 0, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, use_global_device_ids} : (!m) -> !square
  %111 = "stablehlo.all_reduce"(%v) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [<name = "x", size = 4>]>, axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>]>} : (!v) -> !v
  %112 = "stablehlo.all_to_all"(%m) {split_dimension = 1, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (!m) -> tensor<4x2xf32>
  %113 = "stablehlo.reduce_scatter"(%square) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {scatter_dimension = 0, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (!square) -> !m
  %114:2 = "stablehlo.collective_broadcast"(%v, %v, %two) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, has_dynamic_root} : (!v, !v, !two) -> (!v, !v)
  %115 = "stablehlo.collective_reduce"(%v) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y : !s stablehlo.return %r : !s }) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (!v) -> !v
  %116 = "stablehlo.collective_permute"(%v) {source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>} : (!v) -> !v
  %117 = "stablehlo.cross-replica-sum"(%v) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (!v) -> !v
  %118 = "stablehlo.async_start"(%v) ({ ^a(%x: !v): %r = stablehlo.slice %x [0:4] : (!v) -> !v stablehlo.return %r : !v }) : (!v) -> !stablehlo.future<!v>
  %119 = "stablehlo.async_done"(%later) : (!stablehlo.future<!v>) -> !v
  %120 = chlo.acos %v : !v -> !v
  %121 = chlo.acosh %v : !v -> !v
  %122 = chlo.asin %v : !v -> !v
  %123 = chlo.asinh %v : !v -> !v
  %124 = chlo.atan %v : !v -> !v
  %125 = chlo.atanh %v : !v -> !v
  %126 = chlo.bessel_i1e %v : !v -> !v
  %127 = chlo.conj %v : !v -> !v
  %128 = chlo.cosh %v : !v -> !v
  %129 = chlo.digamma %v : !v -> !v
  %130 = chlo.erf %v : !v -> !v
  %131 = chlo.erf_inv %v : !v -> !v
  %132 = chlo.erfc %v : !v -> !v
  %133 = chlo.lgamma %v : !v -> !v
  %134 = chlo.sinh %v : !v -> !v
  %135 = chlo.square %v : !v -> !v
  %136 = chlo.tan %v : !v -> !v
  %137 = chlo._asin_acos_kernel %z : !z -> !z
  %138 = chlo.is_inf %v : !v -> tensor<4xi1>
  %139 = chlo.is_neg_inf %v : !v -> tensor<4xi1>
  %140 = chlo.is_pos_inf %v : !v -> tensor<4xi1>
  %141 = chlo.next_after %v, %v : !v, !v -> !v
  %142 = chlo.polygamma %v, %v : !v, !v -> !v
  %143 = chlo.zeta %v, %v : !v, !v -> !v
  %144 = chlo.mulhi %n, %n : !n, !n -> !n
  %145 = chlo.broadcast_add %m, %v {broadcast_dimensions = array<i64: 1>} : (!m, !v) -> !m
  %146 = chlo.broadcast_atan2 %v, %m : (!v, !m) -> !m
  %147 = chlo.broadcast_divide %v, %m : (!v, !m) -> !m
  %148 = chlo.broadcast_maximum %v, %m : (!v, !m) -> !m
  %149 = chlo.broadcast_minimum %v, %m : (!v, !m) -> !m
  %150 = chlo.broadcast_multiply %v, %m : (!v, !m) -> !m
  %151 = chlo.broadcast_next_after %v, %m : (!v, !m) -> !m
  %152 = chlo.broadcast_polygamma %v, %m : (!v, !m) -> !m
  %153 = chlo.broadcast_power %v, %m : (!v, !m) -> !m
  %154 = chlo.broadcast_remainder %v, %m : (!v, !m) -> !m
  %155 = chlo.broadcast_subtract %v, %m : (!v, !m) -> !m
  %156 = chlo.broadcast_zeta %v, %m : (!v, !m) -> !m
  %157 = chlo.broadcast_and %n, %i : (!n, !i) -> !n
  %158 = chlo.broadcast_or %n, %i : (!n, !i) -> !n
  %159 = chlo.broadcast_shift_left %n, %i : (!n, !i) -> !n
  %160 = chlo.broadcast_shift_right_arithmetic %n, %i : (!n, !i) -> !n
  %161 = chlo.broadcast_shift_right_logical %n, %i : (!n, !i) -> !n
  %162 = chlo.broadcast_xor %n, %i : (!n, !i) -> !n
  %163 = chlo.broadcast_compare %v, %s {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction NE>, compare_type = #chlo<comparison_type FLOAT>} : (!v, !s) -> tensor<4xi1>
  %164 = chlo.broadcast_complex %v, %s : (!v, !s) -> !z
  %165 = chlo.broadcast_select %p, %v, %m : (!p, !v, !m) -> !m
  %166 = chlo.constant dense<7> : !i
  %167 = "chlo.constant_like"(%v) {value = 7 : i32} : (!v) -> !n
  %168:2 = chlo.top_k(%m, k = 2, is_stable = false) : !m -> (tensor<2x2xf32>, tensor<2x2xi32>)
  %169 = "chlo.ragged_dot"(%m, %square, %two) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]>, precision_config = [#chlo<precision HIGH>]} : (!m, !square, !two) -> tensor<2x2x4xf32>
  %170:2 = chlo.scan(%v) inits (%s) dimension=0 attributes {is_reverse = true} { ^a(%x: !s, %y: !s): stablehlo.return %x, %y : !s, !s } : (!v, !s) -> (!v, !s)
  return
}

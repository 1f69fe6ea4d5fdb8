module {
  func.func @rearranging(%arg0: f32, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<2x4xf32>, %arg4: vector<[4]xf32>, %arg5: vector<f32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %1 = vector.from_elements %arg0, %arg0 : vector<2x1xf32>
    %2:4 = vector.to_elements %arg2 : vector<4xf32>
    %3 = vector.step : vector<[4]xindex>
    %vscale = vector.vscale
    %c4 = arith.constant 4 : index
    %c4_vscale = arith.muli %c4, %vscale : index
    %4 = vector.extract %arg3[%arg1, -1] : f32 from vector<2x4xf32>
    %5 = vector.extract %arg5[] : f32 from vector<f32>
    %6 = vector.insert %arg2, %arg3 [1] : vector<4xf32> into vector<2x4xf32>
    %7 = vector.extract_strided_slice %arg3 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    %8 = vector.insert_strided_slice %arg2, %arg3 {offsets = [1, 0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
    %9 = vector.scalable.extract %arg4[4] : vector<4xf32> from vector<[4]xf32>
    %10 = vector.scalable.insert %arg2, %arg4[0] : vector<4xf32> into vector<[4]xf32>
    %11 = vector.shuffle %arg3, %arg3 [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
    %12 = vector.interleave %arg5, %arg5 : vector<f32> -> vector<2xf32>
    %res1, %res2 = vector.deinterleave %arg4 : vector<[4]xf32> -> vector<[2]xf32>
    %13 = vector.shape_cast %arg3 : vector<2x4xf32> to vector<8xf32>
    %14 = vector.transpose %arg3, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    %15 = vector.bitcast %arg3 : vector<2x4xf32> to vector<2x2xi64>
    return
  }
  func.func @computing(%arg0: f32, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<2x4xf32>, %arg4: vector<2xf32>) {
    %0 = vector.fma %arg2, %arg2, %arg2 : vector<4xf32>
    %1 = vector.reduction <maxnumf>, %arg2, %arg0 fastmath<nnan> : vector<4xf32> into f32
    %2 = vector.multi_reduction <mul>, %arg3, %arg2 [0] : vector<2x4xf32> to vector<4xf32>
    %dest, %accumulated_value = vector.scan <add>, %arg3, %arg4 {inclusive = false, reduction_dim = 1 : i64} : vector<2x4xf32>, vector<2xf32>
    %3 = vector.outerproduct %arg4, %arg2 : vector<2xf32>, vector<4xf32>
    %4 = vector.outerproduct %arg2, %arg0, %arg2 {kind = #vector.kind<mul>} : vector<4xf32>, f32
    %5 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg3, %arg2, %arg4 : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
    %6 = vector.constant_mask [3] : vector<4xi1>
    %7 = vector.create_mask %arg1, %arg1 : vector<2x[4]xi1>
    %8 = vector.mask %6 { vector.reduction <add>, %arg2 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    %9 = vector.mask %6, %arg2 { vector.yield %arg2 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    vector.print %arg2 : vector<4xf32> punctuation <comma>
    vector.print str "done"
    return
  }
  func.func @accessing(%arg0: f32, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: vector<4xi32>, %arg5: memref<8xf32>, %arg6: tensor<?x?xf32>) {
    %0 = vector.load %arg5[%arg1] {alignment = 8 : i64, nontemporal = true} : memref<8xf32>, vector<4xf32>
    vector.store %arg2, %arg5[%arg1] : memref<8xf32>, vector<4xf32>
    %1 = vector.maskedload %arg5[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg5[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    %2 = vector.expandload %arg5[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.compressstore %arg5[%arg1], %arg3, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    %3 = vector.gather %arg5[%arg1] [%arg4], %arg3, %arg2 : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %4 = vector.scatter %arg6[%arg1, %arg1] [%arg4], %arg3, %arg2 : tensor<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?x?xf32>
    %5 = vector.transfer_read %arg6[%arg1, %arg1], %arg0, %arg3 {in_bounds = [false, true], permutation_map = affine_map<(d0, d1) -> (d0, 0)>} : tensor<?x?xf32>, vector<4x2xf32>
    %6 = vector.transfer_write %arg2, %arg6[%arg1, %arg1], %arg3 : vector<4xf32>, tensor<?x?xf32>
    vector.mask %arg3 { vector.transfer_write %arg2, %arg5[%arg1] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
    %7 = vector.type_cast %arg5 : memref<8xf32> to memref<vector<8xf32>>
    return
  }
}

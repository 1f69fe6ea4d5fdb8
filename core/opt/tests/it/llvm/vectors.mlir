memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func @rearranging(%m: vector<2x3xi32>, %one: index) {
  %t = vector.transpose %m, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %t : vector<3x2xi32> // ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %flat = vector.shape_cast %t : vector<3x2xi32> to vector<6xi32>
  vector.print %flat : vector<6xi32> // ( 1, 4, 2, 5, 3, 6 )
  %even, %odd = vector.deinterleave %flat : vector<6xi32> -> vector<3xi32>
  %woven = vector.interleave %odd, %even : vector<3xi32> -> vector<6xi32>
  %picked = vector.shuffle %woven, %odd [8, 0, 1] : vector<6xi32>, vector<3xi32>
  vector.print %picked : vector<3xi32> // ( 6, 4, 1 )
  %column = vector.extract_strided_slice %m {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  %wide = vector.broadcast %column : vector<2x1xi32> to vector<1x2x2xi32>
  vector.print %wide : vector<1x2x2xi32> // ( ( ( 3, 3 ), ( 6, 6 ) ) )
  %patched = vector.insert_strided_slice %column, %t {offsets = [1, 0], strides = [1, 1]} : vector<2x1xi32> into vector<3x2xi32>
  vector.print %patched : vector<3x2xi32> // ( ( 1, 4 ), ( 3, 5 ), ( 6, 6 ) )
  %five = vector.extract %m[%one, %one] : i32 from vector<2x3xi32>
  %placed = vector.insert %five, %m[%one, 0] : i32 into vector<2x3xi32>
  %e:6 = vector.to_elements %placed : vector<2x3xi32>
  %some = vector.from_elements %e#3, %e#0 : vector<2x1xi32>
  %halves = vector.bitcast %some : vector<2x1xi32> to vector<2x2xi16>
  vector.print %halves : vector<2x2xi16> // ( ( 5, 0 ), ( 1, 0 ) )
  %single = vector.broadcast %five : i32 to vector<i32>
  vector.print %single : vector<i32> // ( 5 )
  return
}

func.func @combining(%m: vector<2x3xi32>, %one: index) {
  %two = arith.constant 2 : index
  %acc = arith.constant dense<[100, -100]> : vector<2xi32>
  %mask = vector.create_mask %one, %two : vector<2x3xi1>
  vector.print %mask : vector<2x3xi1> // ( ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %sums = vector.multi_reduction <add>, %m, %acc [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %sums : vector<2xi32> // ( 106, -85 )
  %same = vector.multi_reduction <add>, %sums, %acc [] : vector<2xi32> to vector<2xi32>
  vector.print %same : vector<2xi32> // ( 106, -85 )
  %most = vector.mask %mask { vector.multi_reduction <maxsi>, %m, %acc [1] : vector<2x3xi32> to vector<2xi32> } : vector<2x3xi1> -> vector<2xi32>
  vector.print %most : vector<2xi32> // ( 100, -100 )
  %scan:2 = vector.scan <add>, %m, %acc {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %scan#0 : vector<2x3xi32> // ( ( 100, 101, 103 ), ( -100, -96, -91 ) )
  %f = arith.sitofp %m : vector<2x3xi32> to vector<2x3xf16>
  %zero = arith.constant dense<0.5> : vector<2x2xf32>
  %gram = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %f, %f, %zero : vector<2x3xf16>, vector<2x3xf16> into vector<2x2xf32>
  vector.print %gram : vector<2x2xf32> // ( ( 14.5, 32.5 ), ( 32.5, 77.5 ) )
  %row = vector.extract %gram[1] : vector<2xf32> from vector<2x2xf32>
  %first = vector.constant_mask [1] : vector<2xi1>
  %top = vector.mask %first { vector.reduction <maxnumf>, %row : vector<2xf32> into f32 } : vector<2xi1> -> f32
  vector.print %top : f32 // 32.5
  %outer = vector.outerproduct %sums, %acc : vector<2xi32>, vector<2xi32>
  vector.print %outer : vector<2x2xi32> // ( ( 10600, -10600 ), ( -8500, 8500 ) )
  return
}

func.func @accessing(%m: vector<2x3xi32>, %one: index) {
  %grid = memref.get_global @grid : memref<3x4xi32>
  %zero = arith.constant 0 : index
  %two = arith.addi %one, %one : index
  %pad = arith.constant -1 : i32
  %corner = vector.transfer_read %grid[%two, %two], %pad : memref<3x4xi32>, vector<2x3xi32>
  vector.print %corner : vector<2x3xi32> // ( ( 22, 23, -1 ), ( -1, -1, -1 ) )
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %down = vector.transfer_read %grid[%zero, %one], %pad, %mask {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (i, 0)>} : memref<3x4xi32>, vector<3x2xi32>
  vector.print %down : vector<3x2xi32> // ( ( 1, 1 ), ( -1, -1 ), ( 21, 21 ) )
  vector.transfer_write %m, %grid[%one, %two] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xi32>, memref<3x4xi32>
  %block = vector.load %grid[%one, %one] : memref<3x4xi32>, vector<2x3xi32>
  vector.print %block : vector<2x3xi32> // ( ( 11, 1, 4 ), ( 21, 2, 5 ) )
  %others = vector.extract %m[1] : vector<3xi32> from vector<2x3xi32>
  %steps = vector.step : vector<3xindex>
  %gathered = vector.gather %grid[%one, %zero] [%steps], %mask, %others : memref<3x4xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %gathered : vector<3xi32> // ( 10, 5, 1 )
  vector.compressstore %grid[%zero, %zero], %mask, %others : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  %packed = vector.maskedload %grid[%zero, %one], %mask, %others : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %packed : vector<3xi32> // ( 6, 5, 3 )

  %flags = memref.alloca() : memref<3xi1>
  vector.store %mask, %flags[%zero] : memref<3xi1>, vector<3xi1>
  %last = memref.load %flags[%two] : memref<3xi1>
  vector.print %last : i1 // 1

  %rows = memref.alloca() : memref<1xvector<3xi32>>
  vector.transfer_write %m, %rows[%zero] : vector<2x3xi32>, memref<1xvector<3xi32>>
  %back = vector.transfer_read %rows[%zero], %others {in_bounds = [true]} : memref<1xvector<3xi32>>, vector<1x3xi32>
  vector.print %back : vector<1x3xi32> // ( ( 1, 2, 3 ) )
  return
}

func.func @main() {
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %one = arith.constant 1 : index
  call @rearranging(%m, %one) : (vector<2x3xi32>, index) -> ()
  call @combining(%m, %one) : (vector<2x3xi32>, index) -> ()
  call @accessing(%m, %one) : (vector<2x3xi32>, index) -> ()
  vector.print str "done\n" // done
  return
}

module {
  func.func @constants() {
    %true = arith.constant true
    %false = arith.constant false
    %c-1_i8 = arith.constant -1 : i8
    %c7 = arith.constant 7 : index
    %c-7 = arith.constant -7 : index
    %c340282366920938463463374607431768211_i128 = arith.constant 340282366920938463463374607431768211 : i128
    %cst = arith.constant 1.500000e+00 : f32
    %cst_0 = arith.constant dense<[1, 2]> : tensor<2xsi8>
    %cst_1 = arith.constant dense<1.000000e+00> : vector<[2]xf16>
    return
  }
  func.func @integers(%arg0: i32, %arg1: vector<4xindex>, %arg2: tensor<?xi8>) {
    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = arith.subi %arg0, %arg0 : i32
    %2 = arith.muli %arg0, %arg0 : i32
    %3 = arith.shli %arg0, %arg0 overflow<nuw> : i32
    %4 = arith.divui %arg0, %arg0 : i32
    %5 = arith.divsi %arg0, %arg0 exact : i32
    %6 = arith.ceildivui %arg0, %arg0 : i32
    %7 = arith.ceildivsi %arg0, %arg0 : i32
    %8 = arith.floordivsi %arg0, %arg0 : i32
    %9 = arith.remui %arg0, %arg0 : i32
    %10 = arith.remsi %arg0, %arg0 : i32
    %11 = arith.andi %arg0, %arg0 : i32
    %12 = arith.ori %arg0, %arg0 : i32
    %13 = arith.xori %arg0, %arg0 : i32
    %14 = arith.shrui %arg0, %arg0 exact : i32
    %15 = arith.shrsi %arg0, %arg0 : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addi %arg1, %arg1 {note} : vector<4xindex>
    %sum, %overflow = arith.addui_extended %arg2, %arg2 : tensor<?xi8>, tensor<?xi1>
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
    %21 = arith.cmpi ule, %arg0, %arg0 : i32
    %22 = arith.cmpi ne, %arg2, %arg2 : tensor<?xi8>
    %23 = arith.select %21, %arg2, %arg2 : tensor<?xi8>
    %24 = arith.select %22, %arg2, %arg2 {note} : tensor<?xi1>, tensor<?xi8>
    return
  }
  func.func @floats(%arg0: f32) {
    %0 = arith.addf %arg0, %arg0 fastmath<fast> : f32
    %1 = arith.subf %arg0, %arg0 : f32
    %2 = arith.mulf %arg0, %arg0 : f32
    %3 = arith.divf %arg0, %arg0 fastmath<nnan,arcp> : f32
    %4 = arith.remf %arg0, %arg0 : f32
    %5 = arith.maximumf %arg0, %arg0 : f32
    %6 = arith.minimumf %arg0, %arg0 : f32
    %7 = arith.maxnumf %arg0, %arg0 : f32
    %8 = arith.minnumf %arg0, %arg0 : f32
    %9 = arith.negf %arg0 : f32
    %10 = arith.cmpf true, %arg0, %arg0 fastmath<ninf> : f32
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: f8E8M0FNU, %arg3: memref<4xi8>, %arg4: tensor<?xi8>) {
    %0 = arith.extui %arg0 : i32 to i64
    %1 = arith.extsi %arg4 : tensor<?xi8> to tensor<?xi16>
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i1
    %3 = arith.extf %arg1 fastmath<none> : f32 to f64
    %4 = arith.truncf %arg1 upward fastmath<contract> : f32 to bf16
    %5 = arith.scaling_extf %arg1, %arg2 : f32, f8E8M0FNU to f64
    %6 = arith.scaling_truncf %arg1, %arg2 toward_zero : f32, f8E8M0FNU to f4E2M1FN
    %7 = arith.uitofp %arg0 : i32 to f16
    %8 = arith.sitofp %arg0 : i32 to f64
    %9 = arith.fptoui %arg1 : f32 to i8
    %10 = arith.fptosi %arg1 : f32 to i64
    %11 = arith.index_cast %arg3 : memref<4xi8> to memref<4xindex>
    %12 = arith.index_castui %arg0 : i32 to index
    %13 = arith.bitcast %arg0 : i32 to f32
    return
  }
}

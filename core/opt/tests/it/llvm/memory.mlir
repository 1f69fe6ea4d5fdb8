// Programs that check their own results. Upstream's lowering needs its runtime for some, and gets others wrong.

func.func @expect(%found: i32, %wanted: i32) {
  %same = arith.cmpi eq, %found, %wanted : i32
  %wide = arith.extsi %wanted : i32 to i64
  cf.cond_br %same, ^done, ^wrong
^wrong:
  call @show(%wide) : (i64) -> ()
  cf.br ^done
^done:
  cf.assert %same, "expected the number above"
  return
}

memref.global "private" constant @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

// The elements in order, as the digits of a number in base 31.
func.func @digest(%any: memref<*xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = memref.rank %any : memref<*xi32>
  %shape = memref.alloca(%rank) : memref<?xindex>
  %count = scf.for %axis = %c0 to %rank step %c1 iter_args(%product = %c1) -> index {
    %size = memref.dim %any, %axis : memref<*xi32>
    memref.store %size, %shape[%axis] : memref<?xindex>
    %next = arith.muli %product, %size : index
    scf.yield %next : index
  }
  %flat = memref.alloc(%count) : memref<?xi32>
  %shaped = memref.reshape %flat(%shape) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
  memref.copy %any, %shaped : memref<*xi32> to memref<*xi32>
  %zero = arith.constant 0 : i32
  %base = arith.constant 31 : i32
  %digest = scf.for %i = %c0 to %count step %c1 iter_args(%sum = %zero) -> i32 {
    %item = memref.load %flat[%i] : memref<?xi32>
    %shifted = arith.muli %sum, %base : i32
    %next = arith.addi %shifted, %item : i32
    scf.yield %next : i32
  }
  memref.dealloc %shaped : memref<*xi32>
  return %digest : i32
}

func.func @column(%at: index) -> (i1, memref<*xi32>) {
  %grid = memref.get_global @grid : memref<3x4xi32>
  %column = memref.subview %grid[0, %at] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: ?>>
  %any = memref.cast %column : memref<3xi32, strided<[4], offset: ?>> to memref<*xi32>
  %true = arith.constant true
  return %true, %any : i1, memref<*xi32>
}

func.func @views(%one: index, %two: index) {
  %grid = memref.get_global @grid : memref<3x4xi32>
  // Two unranked results, each of which outlives the frame that made it.
  %_, %second = call @column(%one) : (index) -> (i1, memref<*xi32>)
  %__, %third = call @column(%two) : (index) -> (i1, memref<*xi32>)
  %a = call @digest(%second) : (memref<*xi32>) -> i32
  %a_wanted = arith.constant 1323 : i32
  call @expect(%a, %a_wanted) : (i32, i32) -> ()

  %corner = memref.subview %grid[1, 1] [%two, 2] [1, %two] : memref<3x4xi32> to memref<?x2xi32, strided<[4, ?], offset: 5>>
  %turned = memref.transpose %corner (i, j) -> (j, i) : memref<?x2xi32, strided<[4, ?], offset: 5>> to memref<2x?xi32, strided<[?, 4], offset: 5>>
  %dense = memref.alloca() : memref<2x2xi32>
  memref.copy %turned, %dense : memref<2x?xi32, strided<[?, 4], offset: 5>> to memref<2x2xi32>
  %any = memref.cast %dense : memref<2x2xi32> to memref<*xi32>
  %b = call @digest(%any) : (memref<*xi32>) -> i32
  %b_wanted = arith.constant 348308 : i32
  call @expect(%b, %b_wanted) : (i32, i32) -> ()

  // The inner dimension has size 1, so its stride says nothing of the merged one's.
  %thin = memref.subview %grid[0, 1] [3, %one] [1, %one] : memref<3x4xi32> to memref<3x?xi32, strided<[4, ?], offset: 1>>
  %merged = memref.collapse_shape %thin [[0, 1]] : memref<3x?xi32, strided<[4, ?], offset: 1>> into memref<?xi32, strided<[?], offset: 1>>
  %c = memref.load %merged[%two] : memref<?xi32, strided<[?], offset: 1>>
  %c21 = arith.constant 21 : i32
  call @expect(%c, %c21) : (i32, i32) -> ()

  %split = memref.expand_shape %corner [[0, 1], [2]] output_shape [%two, 1, 2] : memref<?x2xi32, strided<[4, ?], offset: 5>> into memref<?x1x2xi32, strided<[4, 4, ?], offset: 5>>
  %c0 = arith.constant 0 : index
  %d = memref.load %split[%one, %c0, %c0] : memref<?x1x2xi32, strided<[4, 4, ?], offset: 5>>
  call @expect(%d, %c21) : (i32, i32) -> ()

  %bytes = memref.alloc() {alignment = 64} : memref<64xi8>
  %aligned = memref.assume_alignment %bytes, 64 : memref<64xi8>
  %c8 = arith.constant 8 : index
  %words = memref.view %aligned[%c8][%two] : memref<64xi8> to memref<?x2xi32>
  memref.store %c21, %words[%one, %c0] : memref<?x2xi32>
  %longer = memref.realloc %bytes : memref<64xi8> to memref<4096xi8>
  %c16 = arith.constant 16 : index
  %word = memref.view %longer[%c16][] : memref<4096xi8> to memref<i32>
  %e = memref.load %word[] : memref<i32>
  call @expect(%e, %c21) : (i32, i32) -> ()
  memref.dealloc %longer : memref<4096xi8>
  return
}

func.func @atomics() {
  %cell = memref.alloca() : memref<f32>
  %three = arith.constant 3.0 : f32
  memref.store %three, %cell[] : memref<f32>
  %was3 = memref.atomic_rmw addf %three, %cell[] : (f32, memref<f32>) -> f32
  %was6 = memref.atomic_rmw mulf %three, %cell[] : (f32, memref<f32>) -> f32
  %was18 = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.subf %old, %was6 : f32
    memref.atomic_yield %new : f32
  }
  %is12 = memref.load %cell[] : memref<f32>
  %sum = arith.addf %was18, %is12 : f32
  %found = arith.fptosi %sum : f32 to i32
  %wanted = arith.constant 30 : i32
  call @expect(%found, %wanted) : (i32, i32) -> ()
  return
}

// Each of the three would use up the stack, if it took new room in each iteration.
func.func @stack(%one: index) {
  %c0 = arith.constant 0 : index
  %often = arith.constant 1000000 : index
  %grid = memref.get_global @grid : memref<3x4xi32>
  scf.for %i = %c0 to %often step %one {
    memref.alloca_scope {
      %room = memref.alloca() : memref<1024xi8>
      %byte = arith.constant 1 : i8
      scf.for %j = %c0 to %one step %one {
        memref.store %byte, %room[%j] : memref<1024xi8>
      }
    }
    %unscoped = memref.alloca() : memref<3x4xi32>
    memref.copy %grid, %unscoped : memref<3x4xi32> to memref<3x4xi32>
    %any = memref.cast %grid : memref<3x4xi32> to memref<*xi32>
    %rank = memref.rank %any : memref<*xi32>
  }
  return
}

// The wrapper of `at_end` is not there before the lowering, so the test gives this its name afterwards.
llvm.func @at_end_from_c(!llvm.ptr) -> i32
func.func private @_mlir_ciface_last(%address: !llvm.ptr) -> i32 {
  %last = llvm.call @at_end_from_c(%address) : (!llvm.ptr) -> i32
  return %last : i32
}
func.func private @last(memref<3x4xi32>) -> i32 attributes {llvm.emit_c_interface}
func.func @at_end(%all: memref<3x4xi32>) -> i32 attributes {llvm.emit_c_interface} {
  %last = call @bare_last(%all) : (memref<3x4xi32>) -> i32
  return %last : i32
}
func.func @bare_last(%all: memref<3x4xi32>) -> i32 attributes {llvm.bareptr} {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %last = memref.load %all[%c2, %c3] : memref<3x4xi32>
  return %last : i32
}

func.func @numbers(%tiny: f64, %two: i32) {
  %rows = arith.constant dense<[[1.0, 8.0], [27.0, 64.0]]> : vector<2x2xf32>
  %roots = math.cbrt %rows : vector<2x2xf32>
  %rounded = math.round %roots : vector<2x2xf32>
  %whole = arith.fptosi %rounded : vector<2x2xf32> to vector<2x2xi32>
  %powers = arith.constant dense<[[-5, 3], [2, -1]]> : vector<2x2xi32>
  %raised = math.ipowi %whole, %powers : vector<2x2xi32>
  %room = memref.alloca() : memref<16xi8>
  %c0 = arith.constant 0 : index
  %as_rows = memref.view %room[%c0][] : memref<16xi8> to memref<vector<2x2xi32>>
  memref.store %raised, %as_rows[] : memref<vector<2x2xi32>>
  %as_words = memref.view %room[%c0][] : memref<16xi8> to memref<4xi32>
  %any = memref.cast %as_words : memref<4xi32> to memref<*xi32>
  %digest = call @digest(%any) : (memref<*xi32>) -> i32
  %of_1_8_9_0 = arith.constant 37758 : i32
  call @expect(%digest, %of_1_8_9_0) : (i32, i32) -> ()

  %log = math.log1p %tiny : f64
  %exp = math.expm1 %tiny : f64
  %sum = arith.addf %log, %exp : f64
  %ratio = arith.divf %sum, %tiny : f64
  %found = arith.fptosi %ratio : f64 to i32
  call @expect(%found, %two) : (i32, i32) -> ()

  %minus = arith.constant -1 : i64
  %half = arith.constant 0.5 : f64
  %inverse = math.fpowi %half, %minus : f64, i64
  %doubled = arith.fptosi %inverse : f64 to i32
  call @expect(%doubled, %two) : (i32, i32) -> ()
  return
}

// The bits of `%x` as an `f16` that is rounded down, up, toward zero and to the nearest.
func.func @narrowed(%x: f32, %down: i32, %up: i32, %inward: i32, %away: i32) {
  %a = arith.truncf %x downward : f32 to f16
  %b = arith.truncf %x upward : f32 to f16
  %c = arith.truncf %x toward_zero : f32 to f16
  %d = arith.truncf %x to_nearest_away : f32 to f16
  call @expect_half(%a, %down) : (f16, i32) -> ()
  call @expect_half(%b, %up) : (f16, i32) -> ()
  call @expect_half(%c, %inward) : (f16, i32) -> ()
  call @expect_half(%d, %away) : (f16, i32) -> ()
  return
}
func.func @expect_half(%found: f16, %wanted: i32) {
  %bits = arith.bitcast %found : f16 to i16
  %wide = arith.extui %bits : i16 to i32
  call @expect(%wide, %wanted) : (i32, i32) -> ()
  return
}

func.func @main() -> i32 {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  call @views(%one, %two) : (index, index) -> ()
  call @atomics() : () -> ()
  call @stack(%one) : (index) -> ()

  %grid = memref.get_global @grid : memref<3x4xi32>
  %last = call @last(%grid) : (memref<3x4xi32>) -> i32
  %c23 = arith.constant 23 : i32
  call @expect(%last, %c23) : (i32, i32) -> ()

  %tiny = arith.constant 1.0e-30 : f64
  %c2 = arith.constant 2 : i32
  call @numbers(%tiny, %c2) : (f64, i32) -> ()

  %tie = arith.constant -2049.0 : f32
  %nearer = arith.constant 0xE800 : i32
  %farther = arith.constant 0xE801 : i32
  call @narrowed(%tie, %farther, %nearer, %nearer, %farther) : (f32, i32, i32, i32, i32) -> ()
  %huge = arith.constant 1.0e9 : f32
  %largest = arith.constant 0x7BFF : i32
  %infinite = arith.constant 0x7C00 : i32
  call @narrowed(%huge, %largest, %infinite, %largest, %infinite) : (f32, i32, i32, i32, i32) -> ()

  %ok = arith.constant 0 : i32
  return %ok : i32
}

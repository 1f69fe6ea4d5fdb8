// What the random programs leave out.
memref.global "private" constant @halves : memref<2xf32> = dense<[0.5, 1.5]> {alignment = 64}
memref.global @cell : memref<i64> = uninitialized
memref.global "private" @five : memref<i64> = dense<5>

func.func @both(%values: memref<?xf32, strided<[?], offset: ?>>, %at: index) -> (f32, index) {
  %first = arith.constant 0 : index
  %value = memref.load %values[%at] : memref<?xf32, strided<[?], offset: ?>>
  %size = memref.dim %values, %first : memref<?xf32, strided<[?], offset: ?>>
  return %value, %size : f32, index
}

func.func @show_float(%value: f32) {
  %bits = arith.bitcast %value : f32 to i32
  %wide = arith.extui %bits : i32 to i64
  call @show(%wide) : (i64) -> ()
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %halves = memref.get_global @halves : memref<2xf32>
  %any = memref.cast %halves : memref<2xf32> to memref<?xf32, strided<[?], offset: ?>>
  %callee = constant @both : (memref<?xf32, strided<[?], offset: ?>>, index) -> (f32, index)
  %x, %size = call_indirect %callee(%any, %c1) : (memref<?xf32, strided<[?], offset: ?>>, index) -> (f32, index)
  %fits = arith.cmpi ult, %size, %c3 : index
  cf.assert %fits, "too \22long\22"

  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%size, %c3) step (%c1, %c1) init (%x) -> f32 {
    %item = memref.load %halves[%i] : memref<2xf32>
    scf.reduce(%item : f32) {
    ^combine(%left: f32, %right: f32):
      %total = arith.addf %left, %right fastmath<nnan, reassoc> : f32
      scf.reduce.return %total : f32
    }
  }
  call @show_float(%sum) : (f32) -> ()

  %five = memref.get_global @five : memref<i64>
  %cell = memref.get_global @cell : memref<i64>
  scf.forall (%i) in (1) {
    %number = memref.load %five[] : memref<i64>
    %doubled, %carry = arith.addui_extended %number, %number : i64, i1
    %marked = arith.select %carry, %number, %doubled : i64
    memref.store %marked, %cell[] : memref<i64>
  }
  %stored = memref.load %cell[] : memref<i64>
  %chosen = scf.execute_region -> i64 {
    %unknown = ub.poison : i64
    cf.switch %stored : i64, [default: ^done(%unknown : i64), 10: ^done(%stored : i64)]
  ^done(%value: i64):
    scf.yield %value : i64
  }
  call @show(%chosen) : (i64) -> ()

  %three = arith.constant 3 : i32
  %0 = math.fpowi %x, %three : f32, i32
  %1 = math.rsqrt %0 : f32
  %2 = math.fma %1, %x, %0 : f32
  %3 = math.log %2 : f32
  %4 = math.exp %3 : f32
  %5 = math.powf %4, %x : f32
  %6 = math.tanh %1 : f32
  %7 = math.copysign %5, %6 : f32
  %finite = math.isfinite %7 : f32
  %8 = arith.select %finite, %7, %x : f32
  call @show_float(%8) : (f32) -> ()
  %whole = arith.fptosi %8 : f32 to i64
  call @show(%whole) : (i64) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}

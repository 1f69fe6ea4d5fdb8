module {
  func.func @branches(%arg0: i1, %arg1: index, %arg2: i32) {
    scf.if %arg0 {
    }
    scf.if %arg0 {
    } else {
    } {note}
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      scf.yield %arg2 : i32
    }
    %1:2 = scf.execute_region -> (i32, i1) no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %arg2, %arg0 : i32, i1
    }
    scf.index_switch %arg1 {note} 
    case -2 {
      scf.yield
    }
    case 5 {
      scf.yield
    }
    default {
    }
    %2:2 = scf.index_switch %arg1 -> i32, i1 
    default {
      scf.yield %arg2, %arg0 : i32, i1
    }
    return
  }
  func.func @loops(%arg0: i1, %arg1: index, %arg2: i32, %arg3: f32) {
    scf.for %arg4 = %arg1 to %arg1 step %arg1 {
    }
    %0:2 = scf.for unsigned %arg4 = %arg2 to %arg2 step %arg2 iter_args(%arg5 = %arg3, %arg6 = %arg0) -> (f32, i1)  : i32 {
      scf.yield %arg5, %arg6 : f32, i1
    } {note}
    %1 = scf.while (%arg4 = %arg2) : (i32) -> f32 {
      scf.condition(%arg0) %arg3 : f32
    } do {
    ^bb0(%arg4: f32):
      scf.yield %arg2 : i32
    } attributes {note}
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
  func.func @parallel(%arg0: index, %arg1: i32, %arg2: f32, %arg3: tensor<4xf32>) {
    scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
      scf.reduce 
    }
    %0:2 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg2, %arg1) -> (f32, i32) {
      scf.reduce(%arg2, %arg1 : f32, i32) {
      ^bb0(%arg5: f32, %arg6: f32):
        scf.reduce.return %arg5 : f32
      }, {
      ^bb0(%arg5: i32, %arg6: i32):
        scf.reduce.return %arg6 : i32
      }
    }
    scf.forall (%arg4, %arg5) in (4, %arg0) {
    }
    %1 = scf.forall (%arg4, %arg5) = (1, %arg0) to (%arg0, 8) step (2, %arg0) shared_outs(%arg6 = %arg3) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg3 into %arg6[%arg4] [4] [1] : tensor<4xf32> into tensor<4xf32>
      }
    } {note}
    return
  }
}

module {
  func.func @branches(%arg0: i1, %arg1: i32, %arg2: ui8) {
    cf.assert %arg0, "must \22hold\22"
    cf.br ^bb1(%arg1 : i32)
  ^bb1(%0: i32):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
    cf.cond_br %arg0 weights([1, 9]), ^bb1(%0 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    cf.switch %arg1 : i32, [
      default: ^bb1(%arg1 : i32),
      4294967295: ^bb3,
      4: ^bb1(%0 : i32)
    ] {note}
  ^bb3:  // 2 preds: ^bb2, ^bb3
    cf.switch %arg2 : ui8, [
      default: ^bb4,
      200: ^bb3
    ]
  ^bb4:  // pred: ^bb3
    cf.switch %arg1 : i32, [
      default: ^bb5]
  ^bb5:  // pred: ^bb4
    return
  }
}

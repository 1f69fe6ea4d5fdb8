module {
  func.func @never() {
    %0 = ub.poison : i32
    %1 = ub.poison {note} : tensor<?xf32>
    ub.unreachable
  }
}

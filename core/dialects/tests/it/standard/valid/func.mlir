module {
  func.func private @declared(i32 {my.hint}, f32) -> (i32 {my.kept = 1 : i64}) attributes {no_inline, note = "x"}
  func.func nested @maker() -> ((i32) -> i32)
  func.func private @"two words"() -> (i1, i1)
  func.func public @twice(%arg0: i32 {my.hint}) -> i32 {
    %f = constant @twice : (i32) -> i32
    %0 = call_indirect %f(%arg0) : (i32) -> i32
    %1 = call @twice(%0) {no_inline} : (i32) -> i32
    %2:2 = call @"two words"() : () -> (i1, i1)
    scf.execute_region {
      %3 = func.call @maker() : () -> ((i32) -> i32)
      scf.yield
    }
    return {last} %1 : i32
  }
  func.func @nothing() {
    return
  }
}

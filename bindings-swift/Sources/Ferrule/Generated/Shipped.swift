// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

let shippedOperationClasses: [[IROperation.Type]] = [
    Arith.classes,
    Builtin.classes,
    CF.classes,
    Func.classes,
    LLVM.classes,
    Math.classes,
    MemRef.classes,
    SCF.classes,
    Tensor.classes,
    UB.classes,
]

// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Undefined behaviour, made explicit.

use crate::ops::declare::*;

op! {
    /// A value whose use in anything observable is undefined.
    PoisonOp = "ub.poison";
    build { result: Type<'c> = result(0) }
    with { value: Attribute<'c> = attribute(0) }
    read { result: Value<'i, 'c> = result(0), value: Attribute<'c> = attribute(0) }
}

op! {
    /// Ends a block that control never reaches.
    UnreachableOp = "ub.unreachable";
    build { }
    with { }
    read { }
}

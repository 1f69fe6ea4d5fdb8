// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! The ops that every context has.

use crate::ops::declare::*;

op! {
    /// Holds ops, and is the table of the symbols among them.
    ModuleOp = "builtin.module";
    build { }
    with { sym_name: &str = attribute(0), sym_visibility: &str = attribute(1) }
    read { sym_name: Option<&'c str> = optional_attribute(0),
        sym_visibility: Option<&'c str> = optional_attribute(1), body_region: Region<'i, 'c> = region(0) }
}

op! {
    /// Stands for a conversion between types that is yet to be carried out.
    UnrealizedConversionCastOp = "builtin.unrealized_conversion_cast";
    build { outputs: &[Type<'c>] = results(0), inputs: &[ValueId] = operands(0) }
    with { }
    read { outputs: Values<'i, 'c> = results(0), inputs: Values<'i, 'c> = operands(0) }
}

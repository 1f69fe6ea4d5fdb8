// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Functions, calls and returns.

use crate::ops::declare::*;

op! {
    /// Calls a function by name.
    CallOp = "func.call";
    build { result: &[Type<'c>] = results(0), callee: SymbolRefAttr<'c> = attribute(0),
        operands: &[ValueId] = operands(0) }
    with { arg_attrs: ArrayAttr<'c> = attribute(1), res_attrs: ArrayAttr<'c> = attribute(2),
        no_inline: bool = flag(3) }
    read { result: Values<'i, 'c> = results(0), callee: SymbolRefAttr<'c> = attribute(0),
        operands: Values<'i, 'c> = operands(0), arg_attrs: Option<ArrayAttr<'c>> = optional_attribute(1),
        res_attrs: Option<ArrayAttr<'c>> = optional_attribute(2), no_inline: bool = flag(3) }
}

op! {
    /// Calls a value of function type.
    CallIndirectOp = "func.call_indirect";
    build { callee: ValueId = operand(0), callee_operands: &[ValueId] = operands(1) }
    with { arg_attrs: ArrayAttr<'c> = attribute(0), res_attrs: ArrayAttr<'c> = attribute(1) }
    read { results: Values<'i, 'c> = results(0), callee: Value<'i, 'c> = operand(0),
        callee_operands: Values<'i, 'c> = operands(1), arg_attrs: Option<ArrayAttr<'c>> = optional_attribute(0),
        res_attrs: Option<ArrayAttr<'c>> = optional_attribute(1) }
}

op! {
    /// A function as a value.
    ConstantOp = "func.constant";
    build { result: Type<'c> = result(0), value: SymbolRefAttr<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), value: SymbolRefAttr<'c> = attribute(0) }
}

op! {
    /// A named function: a definition if it has a body, otherwise a declaration.
    FuncOp = "func.func";
    build { sym_name: &str = attribute(0), function_type: Type<'c> = attribute(1) }
    with { sym_visibility: &str = attribute(2), arg_attrs: ArrayAttr<'c> = attribute(3),
        res_attrs: ArrayAttr<'c> = attribute(4), no_inline: bool = flag(5) }
    read { sym_name: &'c str = attribute(0), function_type: Type<'c> = attribute(1),
        sym_visibility: Option<&'c str> = optional_attribute(2),
        arg_attrs: Option<ArrayAttr<'c>> = optional_attribute(3),
        res_attrs: Option<ArrayAttr<'c>> = optional_attribute(4), no_inline: bool = flag(5),
        body: Region<'i, 'c> = region(0) }
}

op! {
    /// Leaves the function with its results.
    ReturnOp = "func.return";
    build { operands: &[ValueId] = operands(0) }
    with { }
    read { operands: Values<'i, 'c> = operands(0) }
}

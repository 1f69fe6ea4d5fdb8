// Generated from the description of the dialect `awkward`. Do not edit.

use ::ferrule_dialects::ops::declare as __rt;

__rt::builder! {}

/// The dialect, for `Context::load_dialect`. `with_hooks` gives it the hooks that it names.
#[rustfmt::skip]
pub fn definition() -> __rt::Result<__rt::DialectDefinition> {
    __rt::DialectDefinition::from_toml("# Names and text that mean something in the languages that classes are generated for.\nversion = 1\nname = \"awkward\"\nsummary = \"Quotes \\\" ''' \\\"\\\"\\\"# )\\\" )toml\\\", ends of comments */ /* \\n and é, a trigraph ??/, \\\\(1) {0} and a last backslash \\\\\"\ndepends = [\"arith\"]\n\n[enums.Type]\nsummary = \"*/ \\\"\\\"\\\" \\\\\"\ncases = [\"class\", \"self\", \"None\", \"default\", \"name\", \"a_b\", \"aB\", \"rawValue\", \"NULL\", \"init\"]\n\n[enums.Protocol]\nflags = true\ncases = [\"none = 0\", \"in\", \"int\", \"type\", \"all = 7\"]\n\n[types.struct]\nsummary = \"\\u202e*/ \\r print(1)\"\nparameters = [\"class: array(type(any))\", \"context: string\", \"get?: int(i32)\", \"type: Type = self\"]\n\n[types.number]\nparameters = [\"modulus: int(integer)\", \"scale: real(float)\"]\n\n[types.small]\nparent = \"number\"\nparameters = [\"exact: bool\"]\n\n[types.tiny]\nfloat = { format = \"f16\" }\n\n[attributes.dims]\nparameters = [\"in: dense_array(i64)\", \"names: array(string)\", \"ratio: real(f32)\", \"flags: Protocol\", \"of: type(any)\"]\n\n[attributes.mode]\nparameters = [\"value: Type\"]\n\n[ops.int]\nsummary = \"Ends \\\"\\\"\\\" here */ \\\\\"\ndoc = \"Two lines,\\n\\\"\\\"\\\" and */ \\\\\"\noperands = [\"self: any\", \"lambda?: any\", \"_p*: any\"]\nattributes = [\"loc: int(i64)\", \"class?: string\", \"name: unit\", \"aB?: bool\", \"a_b?: bool\", \"__x?: real(f64)\"]\nresults = [\"type: any\"]\n\n[ops.return]\noperands = [\"operands*: any\"]\nattributes = [\"dims: #awkward.dims\", \"mode: #awkward.mode\", \"kind: Type = class\", \"fast?: #arith.fastmath\"]\nresults = [\"results*: any\"]\nregions = [\"body\", \"default*\"]\n\n[ops.\"a.b\"]\nclass = \"Value\"\nattributes = [\"callee: flat_symbol_ref\", \"sizes: dense_array(i32)\", \"of: type(any)\", \"list: array(int(i64))\"]\nresults = [\"first: i1\", \"line?: any\"]\n\n[ops.a_b]\nclass = \"String\"\noperands = [{ name = \"lists\", arity = \"variadic\", segments = \"lengths\" }]\nattributes = [\"lengths: dense_array(i32)\"]\nsuccessors = [\"next\", \"file*\"]\ntraits = [\"terminator\"]\n", "awkward.toml")
}

__rt::flags! {
    #[doc = "`Protocol`."]
    Protocol { NONE = 0, IN = 1, INT = 2, TYPE = 4, ALL = 7 }
}

__rt::choice! {
    #[doc = "`Type`: */ \"\"\" \\."]
    Type { Class = 0, Self_ = 1, None = 2, Default = 3, Name = 4, AB = 5, AB_ = 6, RawValue = 7, Null = 8, Init = 9 }
}

__rt::kind! {
    #[doc = "`!awkward.number`."]
    NumberType: Type = "awkward.number";
    new { modulus: __rt::IntegerAttr<'c>, scale: __rt::FloatAttr<'c> }
    read { modulus: __rt::IntegerAttr<'c> = parameter(0), scale: __rt::FloatAttr<'c> = parameter(1) }
}

__rt::kind! {
    #[doc = "`!awkward.struct`: */ print(1)."]
    StructType: Type = "awkward.struct";
    new { class: __rt::ArrayAttr<'c>, context_: &str, get: Option<i64>, r#type: Option<Type> }
    read { class: __rt::ArrayAttr<'c> = parameter(0), context_: &'c str = parameter(1), get: Option<i64> = optional_parameter(2), r#type: Type = parameter(3) }
}

__rt::kind! {
    #[doc = "`!awkward.tiny`."]
    TinyType: Type = "awkward.tiny";
    new {  }
    read {  }
}

__rt::kind! {
    #[doc = "`!awkward.small`."]
    SmallType: Type = "awkward.small";
    new { modulus: __rt::IntegerAttr<'c>, scale: __rt::FloatAttr<'c>, exact: bool }
    read { modulus: __rt::IntegerAttr<'c> = parameter(0), scale: __rt::FloatAttr<'c> = parameter(1), exact: bool = parameter(2) }
}

__rt::kind! {
    #[doc = "`#awkward.dims`."]
    DimsAttr: Attribute = "awkward.dims";
    new { r#in: &[i64], names: __rt::ArrayAttr<'c>, ratio: __rt::FloatAttr<'c>, flags: Protocol, of: __rt::Type<'c> }
    read { r#in: &'c [i64] = parameter(0), names: __rt::ArrayAttr<'c> = parameter(1), ratio: __rt::FloatAttr<'c> = parameter(2), flags: Protocol = parameter(3), of: __rt::Type<'c> = parameter(4) }
}

__rt::kind! {
    #[doc = "`#awkward.mode`."]
    ModeAttr: Attribute = "awkward.mode";
    new { value: Type }
    read { value: Type = parameter(0) }
}

__rt::op! {
    #[doc = "`awkward.a.b`."]
    Value = "awkward.a.b";
    build { callee: __rt::SymbolRefAttr<'c> = attribute(0), sizes: &[i32] = attribute(1), of: __rt::Type<'c> = attribute(2), list: __rt::ArrayAttr<'c> = attribute(3) }
    with { line: __rt::Type<'c> = result(1) }
    read { first: __rt::Value<'i, 'c> = result(0), line: Option<__rt::Value<'i, 'c>> = optional_result(1), callee: __rt::SymbolRefAttr<'c> = attribute(0), sizes: &'c [i32] = attribute(1), of: __rt::Type<'c> = attribute(2), list: __rt::ArrayAttr<'c> = attribute(3) }
}

__rt::op! {
    #[doc = "`awkward.a_b`."]
    String = "awkward.a_b";
    build { lists: &[&[__rt::ValueId]] = operand_lists(0), next: __rt::BlockId = successor(0), file: &[__rt::BlockId] = successors(1) }
    with {  }
    read { lists: __rt::Vec<__rt::Values<'i, 'c>> = operand_lists(0), next: __rt::Block<'i, 'c> = successor(0), file: __rt::Vec<__rt::Block<'i, 'c>> = successors(1) }
}

__rt::op! {
    #[doc = "`awkward.int`: Ends \"\"\" here */ \\."]
    IntOp = "awkward.int";
    build { r#type: __rt::Type<'c> = result(0), self_: __rt::ValueId = operand(0), p: &[__rt::ValueId] = operands(2), loc: i64 = attribute(0) }
    with { lambda: __rt::ValueId = operand(1), class: &str = attribute(1), name: bool = flag(2), a_b: bool = attribute(3), a_b_: bool = attribute(4), x: __rt::FloatAttr<'c> = attribute(5) }
    read { r#type: __rt::Value<'i, 'c> = result(0), self_: __rt::Value<'i, 'c> = operand(0), lambda: Option<__rt::Value<'i, 'c>> = optional_operand(1), p: __rt::Values<'i, 'c> = operands(2), loc: i64 = attribute(0), class: Option<&'c str> = optional_attribute(1), name: bool = flag(2), a_b: Option<bool> = optional_attribute(3), a_b_: Option<bool> = optional_attribute(4), x: Option<__rt::FloatAttr<'c>> = optional_attribute(5) }
}

__rt::op! {
    #[doc = "`awkward.return`."]
    ReturnOp = "awkward.return";
    build { results: &[__rt::Type<'c>] = results(0), operands: &[__rt::ValueId] = operands(0), dims: DimsAttr<'c> = attribute(0), mode: Type = attribute(1), default_count: usize = region_count(1) }
    with { kind: Type = attribute(2), fast: ::ferrule_dialects::ops::arith::FastMathFlags = attribute(3) }
    read { results: __rt::Values<'i, 'c> = results(0), operands: __rt::Values<'i, 'c> = operands(0), dims: DimsAttr<'c> = attribute(0), mode: Type = attribute(1), kind: Type = attribute(2), fast: Option<::ferrule_dialects::ops::arith::FastMathFlags> = optional_attribute(3), body: __rt::Region<'i, 'c> = region(0), default: __rt::Vec<__rt::Region<'i, 'c>> = regions(1) }
}

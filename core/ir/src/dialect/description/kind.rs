//! Descriptions of a dialect's own types and attributes.

use std::collections::BTreeMap;

use super::table;
use crate::number::NonFinite;

table! {
    /// A kind of type or attribute.
    KindDescription {
        /// One line about the kind.
        summary: String,
        /// The name of its class in generated bindings.
        class: Option<String>,
        /// The kind that this one refines: `name` in this dialect, or `dialect.name`.
        parent: Option<String>,
        /// What tells its values apart. Those of the parent come first and are not repeated.
        parameters: Vec<ParameterDescription>,
        /// What follows the name; the parameters between `<` and `>` if absent.
        format: Option<String>,
        /// Makes a type float-like.
        float: Option<FloatLikeDescription>,
        /// Makes a type integer-like.
        integer: Option<IntegerLikeDescription>,
        /// Makes a type shaped-like.
        shaped: Option<ShapedLikeDescription>,
        /// For an attribute, the `type` parameter that is its type, written after a colon.
        typed: Option<String>,
        /// Names of further interfaces that it implements.
        interfaces: Vec<String>,
        /// Further names by which text may call it.
        other_names: Vec<String>,
        /// The name under which the printer defines an alias for each value. `{name}` stands for a parameter.
        alias: Option<String>,
        /// The name of the Python attribute builder.
        builder: Option<String>,
        /// A hook that checks the parameters together.
        verify: Option<String>,
        /// A hook that reads and writes what follows the name, in place of `format`.
        syntax: Option<String>,
        /// The hooks that would complete it, such as `verify` or `syntax`.
        missing: Vec<String>,
    }
}

impl KindDescription {
    /// Whether its values are kept as text, as a hook that reads them is missing.
    pub fn is_verbatim(&self) -> bool {
        self.missing.iter().any(|hook| hook == "syntax" || hook.starts_with("custom<"))
    }
}

table! {
    /// A parameter of a kind, or an attribute of an op.
    ///
    /// In TOML: `"name: constraint"`, with `name?` if optional and `= value` after it for a default.
    #[serde(remote = "Self")]
    ParameterDescription {
        /// The name.
        name: String,
        /// An attribute constraint; any attribute if empty.
        constraint: String,
        /// Whether it may be absent. An op stores the default only of one that is not optional.
        optional: bool,
        /// The default: an attribute in MLIR's syntax, or as an assembly format would write it.
        default: Option<String>,
        /// Whether formats write it as C++ does: a list with no brackets, and a dialect's kind as all that follows its name.
        bare: bool,
        /// The name of the Python attribute builder, if the constraint's is not right.
        builder: Option<String>,
        /// One line about it.
        summary: String,
    }
}

table! {
    /// How a float-like type states its format: `format`, or `parameter` with `formats`.
    FloatLikeDescription {
        /// The format of every type of the kind.
        format: Option<FloatFormatDescription>,
        /// The integer, enum or string parameter that picks among `formats`.
        parameter: Option<String>,
        /// The format for each value of `parameter`. Other values are refused.
        formats: BTreeMap<String, FloatFormatDescription>,
    }
}

table! {
    /// A float format. In TOML a string stands for `name`.
    #[serde(remote = "Self")]
    FloatFormatDescription {
        /// A builtin float type (`f80`, `bf16`) or `double_double`; excludes the other keys.
        name: Option<String>,
        /// The width of the exponent field.
        exponent_bits: u32,
        /// The width of the significand, without its integer bit.
        significand_bits: u32,
        /// The exponent's bias; `2^(exponent_bits - 1) - 1` if absent.
        bias: Option<i32>,
        /// How infinities and NaNs are encoded.
        non_finite: NonFinite,
        /// Whether there is no sign bit.
        unsigned: bool,
        /// Whether the significand field holds the integer bit, as x87's does.
        explicit_integer_bit: bool,
    }
}

table! {
    /// How an integer-like type states its width: `width` or `parameter`.
    IntegerLikeDescription {
        /// The width of every type of the kind.
        width: Option<u32>,
        /// The integer parameter that is the width.
        parameter: Option<String>,
        /// `true` for signed, `false` for unsigned; signless if absent.
        signed: Option<bool>,
    }
}

table! {
    /// How a shaped-like type states its shape and element type.
    ShapedLikeDescription {
        /// The `type` parameter that is the element type.
        element: String,
        /// The parameter that is the shape: one integer, or a dense array of `i64`.
        shape: String,
        /// Whether an element of the same kind adds its dimensions, as in an array of arrays.
        nested: bool,
    }
}

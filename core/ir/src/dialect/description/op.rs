//! Descriptions of ops.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ParameterDescription, table};

table! {
    /// An op, or a template for ops.
    OpDescription {
        /// Templates to start from, in order.
        #[serde(deserialize_with = "super::shorthand::one_or_many")]
        extends: Vec<String>,
        /// One line about the op.
        summary: String,
        /// More about the op, in Markdown.
        doc: String,
        /// The name of its class in generated bindings, such as `AddIOp`.
        class: Option<String>,
        /// Type variables with their constraints. All uses of one are the same type.
        #[serde(rename = "where")]
        variables: BTreeMap<String, String>,
        /// The groups of operands.
        operands: Vec<ValueDescription>,
        /// The groups of results.
        results: Vec<ValueDescription>,
        /// The inherent attributes, which are stored as properties.
        attributes: Vec<ParameterDescription>,
        /// Operands and attributes in the order that constructors take them; see
        /// [`Self::argument_order`].
        arguments: Vec<String>,
        /// What some operands and results have in common, such as `shape(lhs, mask)`.
        same: Vec<String>,
        /// The regions.
        regions: Vec<RegionDescription>,
        /// The successors.
        successors: Vec<SuccessorDescription>,
        /// What holds of every such op.
        traits: Vec<Trait>,
        /// Free-form names that passes can ask for.
        interfaces: Vec<String>,
        /// Full names of the ops that may directly hold this one; any if empty.
        #[serde(deserialize_with = "super::shorthand::one_or_many")]
        parent: Vec<String>,
        /// All that the op does to memory. Unknown if empty, unless a trait says otherwise.
        effects: Vec<EffectDescription>,
        /// Makes the op a call.
        call: Option<CallDescription>,
        /// Makes the op a function.
        function: Option<FunctionDescription>,
        /// Makes the op a nest of loops over its operands.
        structured: StructuredDescription,
        /// The assembly format.
        format: Option<String>,
        /// The dialect whose prefix may be left out of ops directly in the regions.
        default_dialect: Option<String>,
        /// The printed name of each group of results; an empty one is numbered.
        #[serde(deserialize_with = "super::shorthand::one_or_many")]
        result_names: Vec<String>,
        /// A hook that checks the op, after its description and before the ops in its regions.
        verify: Option<String>,
        /// A hook that checks the op after the ops in its regions.
        verify_regions: Option<String>,
        /// A hook that checks the symbols that the op refers to.
        verify_symbols: Option<String>,
        /// A hook that folds the op.
        fold: Option<String>,
        /// A hook that computes the result types.
        infer: Option<String>,
        /// A hook that reads and writes the op, in place of `format`.
        syntax: Option<String>,
        /// A hook that names results and the arguments of the op's blocks for printing.
        names: Option<String>,
        /// A hook that tells whether this op may run where it otherwise would not.
        speculate: Option<String>,
        /// A hook that tells what this op does to memory, in place of `effects`.
        affect: Option<String>,
        /// Hooks that rewrite the op towards its canonical form.
        #[serde(deserialize_with = "super::shorthand::one_or_many")]
        canonicalize: Vec<String>,
        /// The hooks that would complete it, such as `verify` or `custom<Name>`.
        missing: Vec<String>,
        /// Rules of the original that nothing here checks, for people to read.
        unchecked: Vec<String>,
    }
}

/// How many values, regions or successors a group has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arity {
    /// Exactly one.
    #[default]
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
}

table! {
    /// A group of operands or results.
    ///
    /// In TOML: `"name: constraint"`, with `name?` if optional and `name*` if variadic.
    #[serde(remote = "Self")]
    ValueDescription {
        /// The name.
        name: String,
        /// A type constraint on each value; any type if empty.
        constraint: String,
        /// How many values there are.
        arity: Arity,
        /// For a variadic operand that is a list of lists, the attribute with their lengths.
        segments: Option<String>,
        /// One line about it.
        summary: String,
    }
}

table! {
    /// A region. In TOML: `"name"`, or `"name*"` for a last, variadic one.
    #[serde(remote = "Self")]
    RegionDescription {
        /// The name.
        name: String,
        /// Whether it stands for any number of regions.
        variadic: bool,
        /// How many blocks it has.
        blocks: BlockCount,
        /// The full name of the op that ends its block, which custom syntax may leave out.
        terminator: Option<String>,
        /// Whether its entry block has no arguments.
        no_arguments: bool,
    }
}

/// How many blocks a region has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockCount {
    /// Any number.
    #[default]
    Any,
    /// Exactly one.
    One,
    /// None or one.
    AtMostOne,
    /// One or more.
    AtLeastOne,
}

table! {
    /// A successor. In TOML: `"name"` or `"name(operands)"`, with `name*` for a last, variadic one.
    #[serde(remote = "Self")]
    SuccessorDescription {
        /// The name.
        name: String,
        /// Whether it stands for any number of successors.
        variadic: bool,
        /// The operands passed to the block; for a variadic successor, a list of lists.
        operands: Option<String>,
    }
}

/// Something that holds of every op of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trait {
    /// It ends a block.
    Terminator,
    /// It is a terminator that hands its operands to the op around it.
    ReturnLike,
    /// It has `NoEffects` and is `Speculatable`.
    Pure,
    /// It neither reads nor changes memory.
    NoEffects,
    /// It has the effects of the ops in its regions, and those it lists.
    RecursiveEffects,
    /// It may run where it otherwise would not.
    Speculatable,
    /// It is speculatable if the ops in its regions are.
    RecursivelySpeculatable,
    /// The order of its operands does not matter.
    Commutative,
    /// `f(f(x))` is `f(x)`, or `f(x, x)` is `x`.
    Idempotent,
    /// `f(f(x))` is `x`.
    Involution,
    /// Its one result is its `value` attribute, or else its first.
    Constant,
    /// It converts its operands, and does nothing when the types already agree.
    CastLike,
    /// Its regions repeat, and code that does not vary may move out of them.
    LoopLike,
    /// The inliner may move it into another function.
    Inlinable,
    /// Its regions use no value from outside.
    Isolated,
    /// Its regions are graphs, in which a use need not follow its definition.
    GraphRegions,
    /// The blocks of its regions need no terminator.
    NoTerminator,
    /// Stack allocations in its regions end with it.
    AllocationScope,
    /// It defines the symbol named by its `sym_name` attribute.
    Symbol,
    /// It is a `Symbol` if it has a `sym_name`.
    OptionalSymbol,
    /// The symbols directly in its region have distinct names, and are looked up there.
    SymbolTable,
    /// It applies to vectors and tensors element by element, so their shapes agree.
    Elementwise,
    /// Its operands have compatible shapes.
    SameOperandsShape,
    /// Its operands and results have compatible shapes.
    SameShape,
    /// Its operands and results have one element type.
    SameElementType,
    /// Its operands and results have one element type and encoding, and compatible shapes.
    CompatibleTypes,
    /// It has `operandSegmentSizes`, even with fewer than two groups of varying size.
    OperandSegments,
    /// It has `resultSegmentSizes`, even with fewer than two groups of varying size.
    ResultSegments,
    /// Its operand groups of varying size are equally long, so it has no `operandSegmentSizes`.
    EqualOperandGroups,
    /// Its result groups of varying size are equally long, so it has no `resultSegmentSizes`.
    EqualResultGroups,
}

/// What an op does to memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EffectKind {
    /// It reads.
    #[default]
    Read,
    /// It writes.
    Write,
    /// It allocates.
    Allocate,
    /// It frees.
    Free,
}

table! {
    /// One memory effect. In TOML: `"write"` or `"write(name)"`.
    #[serde(remote = "Self")]
    EffectDescription {
        /// What happens.
        kind: EffectKind,
        /// The operand or result that it happens to; any memory if absent.
        on: Option<String>,
    }
}

table! {
    /// Where a call keeps its parts.
    CallDescription {
        /// The symbol attribute or the operand that is called.
        callee: String,
        /// The operands that are passed.
        arguments: String,
    }
}

table! {
    /// Where a function keeps its parts. Its body is its first region.
    FunctionDescription {
        /// The attribute that holds its type.
        #[serde(rename = "type")]
        signature: String,
        /// The attribute with a dictionary for each argument.
        argument_attributes: Option<String>,
        /// The attribute with a dictionary for each result.
        result_attributes: Option<String>,
        /// Whether the op is written as `func.func` is.
        syntax: bool,
    }
}

table! {
    /// What an op computes, as loops around a scalar body. The passes of `linalg` read it.
    StructuredDescription {
        /// The names of the loops, outermost first: `"m, n, k"`.
        loops: String,
        /// For each operand, its indices: `"m, k"`. With none, the op works element by element.
        maps: Vec<String>,
        /// An element of each operand, and the new one of each output: `"a, b, c -> c + a * b"`.
        body: String,
    }
}

impl OpDescription {
    /// Whether its format may depend on something that is missing, so that it need not be usable.
    pub(crate) fn may_lack_syntax(&self) -> bool {
        let needed = |hook: &String| ["syntax", "custom<", "infer", "derive"].iter().any(|it| hook.starts_with(it));
        self.missing.iter().any(needed)
    }

    /// Whether the op lists `wanted`.
    fn lists(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Whether the op has an `operandSegmentSizes` property.
    pub fn has_operand_segments(&self) -> bool {
        self.lists(Trait::OperandSegments) || (several_vary(&self.operands) && !self.lists(Trait::EqualOperandGroups))
    }

    /// Whether the op has a `resultSegmentSizes` property.
    pub fn has_result_segments(&self) -> bool {
        self.lists(Trait::ResultSegments) || (several_vary(&self.results) && !self.lists(Trait::EqualResultGroups))
    }

    /// The names of all operands and attributes as constructors take them: those in `arguments`,
    /// then the other operands, then the other attributes.
    pub fn argument_order(&self) -> Vec<&str> {
        let operands = self.operands.iter().map(|operand| &operand.name);
        let attributes = self.attributes.iter().map(|attribute| &attribute.name);
        let rest = operands.chain(attributes).filter(|name| !self.arguments.contains(name));
        self.arguments.iter().chain(rest).map(String::as_str).collect()
    }
}

fn several_vary(groups: &[ValueDescription]) -> bool {
    groups.iter().filter(|group| group.arity != Arity::Single).count() > 1
}

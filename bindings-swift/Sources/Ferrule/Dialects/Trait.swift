/// Something that holds of every op of a name.
public struct Trait: Hashable, Sendable {
    /// As dialect files spell it.
    let name: String

    /// It ends a block.
    public static let terminator = Trait(name: "terminator")
    /// It is a terminator that hands its operands to the op around it.
    public static let returnLike = Trait(name: "return_like")
    /// It has `noEffects` and is `speculatable`.
    public static let pure = Trait(name: "pure")
    /// It neither reads nor changes memory.
    public static let noEffects = Trait(name: "no_effects")
    /// It has the effects of the ops in its regions, and those it lists.
    public static let recursiveEffects = Trait(name: "recursive_effects")
    /// It may run where it otherwise would not.
    public static let speculatable = Trait(name: "speculatable")
    /// It is speculatable if the ops in its regions are.
    public static let recursivelySpeculatable = Trait(name: "recursively_speculatable")
    /// The order of its operands does not matter.
    public static let commutative = Trait(name: "commutative")
    /// `f(f(x))` is `f(x)`, or `f(x, x)` is `x`.
    public static let idempotent = Trait(name: "idempotent")
    /// `f(f(x))` is `x`.
    public static let involution = Trait(name: "involution")
    /// Its one result is its `value` attribute, or else its first.
    public static let constant = Trait(name: "constant")
    /// It converts its operands, and does nothing when the types already agree.
    public static let castLike = Trait(name: "cast_like")
    /// Its regions repeat, and code that does not vary may move out of them.
    public static let loopLike = Trait(name: "loop_like")
    /// The inliner may move it into another function.
    public static let inlinable = Trait(name: "inlinable")
    /// Its regions use no value from outside.
    public static let isolated = Trait(name: "isolated")
    /// Its regions are graphs, in which a use need not follow its definition.
    public static let graphRegions = Trait(name: "graph_regions")
    /// The blocks of its regions need no terminator.
    public static let noTerminator = Trait(name: "no_terminator")
    /// Stack allocations in its regions end with it.
    public static let allocationScope = Trait(name: "allocation_scope")
    /// It defines the symbol named by its `sym_name` attribute.
    public static let symbol = Trait(name: "symbol")
    /// It is a `symbol` if it has a `sym_name`.
    public static let optionalSymbol = Trait(name: "optional_symbol")
    /// The symbols directly in its region have distinct names, and are looked up there.
    public static let symbolTable = Trait(name: "symbol_table")
    /// It applies to vectors and tensors element by element, so their shapes agree.
    public static let elementwise = Trait(name: "elementwise")
    /// Its operands have compatible shapes.
    public static let sameOperandsShape = Trait(name: "same_operands_shape")
    /// Its operands and results have compatible shapes.
    public static let sameShape = Trait(name: "same_shape")
    /// Its operands and results have one element type.
    public static let sameElementType = Trait(name: "same_element_type")
    /// Its operands and results have one element type and encoding, and compatible shapes.
    public static let compatibleTypes = Trait(name: "compatible_types")
    /// It has `operandSegmentSizes`, even with fewer than two groups of varying size.
    public static let operandSegments = Trait(name: "operand_segments")
    /// It has `resultSegmentSizes`, even with fewer than two groups of varying size.
    public static let resultSegments = Trait(name: "result_segments")
    /// Its operand groups of varying size are equally long, so it has no `operandSegmentSizes`.
    public static let equalOperandGroups = Trait(name: "equal_operand_groups")
    /// Its result groups of varying size are equally long, so it has no `resultSegmentSizes`.
    public static let equalResultGroups = Trait(name: "equal_result_groups")
}

/// Something that holds of every op of a name.
public enum Trait: String, CaseIterable, Sendable {
    /// It ends a block.
    case terminator
    /// It is a terminator that hands its operands to the op around it.
    case returnLike = "return_like"
    /// It has `noEffects` and is `speculatable`.
    case pure
    /// It neither reads nor changes memory.
    case noEffects = "no_effects"
    /// It has the effects of the ops in its regions, and those it lists.
    case recursiveEffects = "recursive_effects"
    /// It may run where it otherwise would not.
    case speculatable
    /// It is speculatable if the ops in its regions are.
    case recursivelySpeculatable = "recursively_speculatable"
    /// The order of its operands does not matter.
    case commutative
    /// `f(f(x))` is `f(x)`, or `f(x, x)` is `x`.
    case idempotent
    /// `f(f(x))` is `x`.
    case involution
    /// Its one result is its `value` attribute, or else its first.
    case constant
    /// It converts its operands, and does nothing when the types already agree.
    case castLike = "cast_like"
    /// Its regions repeat, and code that does not vary may move out of them.
    case loopLike = "loop_like"
    /// The inliner may move it into another function.
    case inlinable
    /// Its regions use no value from outside.
    case isolated
    /// Its regions are graphs, in which a use need not follow its definition.
    case graphRegions = "graph_regions"
    /// The blocks of its regions need no terminator.
    case noTerminator = "no_terminator"
    /// Stack allocations in its regions end with it.
    case allocationScope = "allocation_scope"
    /// It defines the symbol named by its `sym_name` attribute.
    case symbol
    /// It is a `symbol` if it has a `sym_name`.
    case optionalSymbol = "optional_symbol"
    /// The symbols directly in its region have distinct names, and are looked up there.
    case symbolTable = "symbol_table"
    /// It applies to vectors and tensors element by element, so their shapes agree.
    case elementwise
    /// Its operands have compatible shapes.
    case sameOperandsShape = "same_operands_shape"
    /// Its operands and results have compatible shapes.
    case sameShape = "same_shape"
    /// Its operands and results have one element type.
    case sameElementType = "same_element_type"
    /// Its operands and results have one element type and encoding, and compatible shapes.
    case compatibleTypes = "compatible_types"
    /// It has `operandSegmentSizes`, even with fewer than two groups of varying size.
    case operandSegments = "operand_segments"
    /// It has `resultSegmentSizes`, even with fewer than two groups of varying size.
    case resultSegments = "result_segments"
    /// Its operand groups of varying size are equally long, so it has no `operandSegmentSizes`.
    case equalOperandGroups = "equal_operand_groups"
    /// Its result groups of varying size are equally long, so it has no `resultSegmentSizes`.
    case equalResultGroups = "equal_result_groups"
}

// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Making, slicing and reshaping tensors, which are values.

use crate::ops::declare::*;

op! {
    /// Reads the bits of each element as another type of that width.
    BitcastOp = "tensor.bitcast";
    build { dest: Type<'c> = result(0), source: ValueId = operand(0) }
    with { }
    read { dest: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// The same tensor, under a type that says more or less about its shape.
    CastOp = "tensor.cast";
    build { dest: Type<'c> = result(0), source: ValueId = operand(0) }
    with { }
    read { dest: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// The same elements, with runs of dimensions merged.
    CollapseShapeOp = "tensor.collapse_shape";
    build { result: Type<'c> = result(0), src: ValueId = operand(0), reassociation: ArrayAttr<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), src: Value<'i, 'c> = operand(0),
        reassociation: ArrayAttr<'c> = attribute(0) }
}

op! {
    /// Joins tensors along one dimension.
    ConcatOp = "tensor.concat";
    build { result: Type<'c> = result(0), dim: i64 = attribute(0), inputs: &[ValueId] = operands(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), dim: i64 = attribute(0), inputs: Values<'i, 'c> = operands(0) }
}

op! {
    /// The size of one dimension.
    DimOp = "tensor.dim";
    build { source: ValueId = operand(0), index: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), index: Value<'i, 'c> = operand(1) }
}

op! {
    /// A tensor of a given shape, whose elements are unspecified.
    EmptyOp = "tensor.empty";
    build { result: Type<'c> = result(0), dynamic_sizes: &[ValueId] = operands(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), dynamic_sizes: Values<'i, 'c> = operands(0) }
}

op! {
    /// The same elements, with each dimension split into several.
    ExpandShapeOp = "tensor.expand_shape";
    build { result: Type<'c> = result(0), src: ValueId = operand(0), reassociation: ArrayAttr<'c> = attribute(0),
        output_shape: &[ValueId] = operands(1), static_output_shape: &[i64] = attribute(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), src: Value<'i, 'c> = operand(0),
        reassociation: ArrayAttr<'c> = attribute(0), output_shape: Values<'i, 'c> = operands(1),
        static_output_shape: &'c [i64] = attribute(1) }
}

op! {
    /// One element.
    ExtractOp = "tensor.extract";
    build { tensor: ValueId = operand(0), indices: &[ValueId] = operands(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), tensor: Value<'i, 'c> = operand(0),
        indices: Values<'i, 'c> = operands(1) }
}

op! {
    /// A rectangular part of a tensor, perhaps without some dimensions of size 1.
    ExtractSliceOp = "tensor.extract_slice";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), offsets: &[ValueId] = operands(1),
        sizes: &[ValueId] = operands(2), strides: &[ValueId] = operands(3), static_offsets: &[i64] = attribute(0),
        static_sizes: &[i64] = attribute(1), static_strides: &[i64] = attribute(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0),
        offsets: Values<'i, 'c> = operands(1), sizes: Values<'i, 'c> = operands(2),
        strides: Values<'i, 'c> = operands(3), static_offsets: &'c [i64] = attribute(0),
        static_sizes: &'c [i64] = attribute(1), static_strides: &'c [i64] = attribute(2) }
}

op! {
    /// A tensor of the given elements, in row-major order.
    FromElementsOp = "tensor.from_elements";
    build { result: Type<'c> = result(0), elements: &[ValueId] = operands(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), elements: Values<'i, 'c> = operands(0) }
}

op! {
    /// The slices of a tensor at a list of coordinates.
    GatherOp = "tensor.gather";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), indices: ValueId = operand(1),
        gather_dims: &[i64] = attribute(0) }
    with { unique: bool = flag(1) }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0),
        indices: Value<'i, 'c> = operand(1), gather_dims: &'c [i64] = attribute(0), unique: bool = flag(1) }
}

op! {
    /// A tensor whose elements a region computes from their indices.
    GenerateOp = "tensor.generate";
    build { result: Type<'c> = result(0), dynamic_extents: &[ValueId] = operands(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), dynamic_extents: Values<'i, 'c> = operands(0),
        body: Region<'i, 'c> = region(0) }
}

op! {
    /// A copy of a tensor with one element replaced.
    InsertOp = "tensor.insert";
    build { scalar: ValueId = operand(0), dest: ValueId = operand(1), indices: &[ValueId] = operands(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), scalar: Value<'i, 'c> = operand(0), dest: Value<'i, 'c> = operand(1),
        indices: Values<'i, 'c> = operands(2) }
}

op! {
    /// A copy of a tensor with a rectangular part replaced.
    InsertSliceOp = "tensor.insert_slice";
    build { source: ValueId = operand(0), dest: ValueId = operand(1), offsets: &[ValueId] = operands(2),
        sizes: &[ValueId] = operands(3), strides: &[ValueId] = operands(4), static_offsets: &[i64] = attribute(0),
        static_sizes: &[i64] = attribute(1), static_strides: &[i64] = attribute(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), dest: Value<'i, 'c> = operand(1),
        offsets: Values<'i, 'c> = operands(2), sizes: Values<'i, 'c> = operands(3),
        strides: Values<'i, 'c> = operands(4), static_offsets: &'c [i64] = attribute(0),
        static_sizes: &'c [i64] = attribute(1), static_strides: &'c [i64] = attribute(2) }
}

op! {
    /// Surrounds a tensor with elements that a region computes.
    PadOp = "tensor.pad";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), low: &[ValueId] = operands(1),
        high: &[ValueId] = operands(2), static_low: &[i64] = attribute(0), static_high: &[i64] = attribute(1) }
    with { nofold: bool = flag(2) }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), low: Values<'i, 'c> = operands(1),
        high: Values<'i, 'c> = operands(2), static_low: &'c [i64] = attribute(0),
        static_high: &'c [i64] = attribute(1), nofold: bool = flag(2), region: Region<'i, 'c> = region(0) }
}

op! {
    /// Writes one round's part of a tensor that a parallel loop shares.
    ParallelInsertSliceOp = "tensor.parallel_insert_slice";
    build { source: ValueId = operand(0), dest: ValueId = operand(1), offsets: &[ValueId] = operands(2),
        sizes: &[ValueId] = operands(3), strides: &[ValueId] = operands(4), static_offsets: &[i64] = attribute(0),
        static_sizes: &[i64] = attribute(1), static_strides: &[i64] = attribute(2) }
    with { }
    read { source: Value<'i, 'c> = operand(0), dest: Value<'i, 'c> = operand(1),
        offsets: Values<'i, 'c> = operands(2), sizes: Values<'i, 'c> = operands(3),
        strides: Values<'i, 'c> = operands(4), static_offsets: &'c [i64] = attribute(0),
        static_sizes: &'c [i64] = attribute(1), static_strides: &'c [i64] = attribute(2) }
}

op! {
    /// The number of dimensions.
    RankOp = "tensor.rank";
    build { tensor: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), tensor: Value<'i, 'c> = operand(0) }
}

op! {
    /// The same elements under a shape that is read from another tensor.
    ReshapeOp = "tensor.reshape";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), shape: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), shape: Value<'i, 'c> = operand(1) }
}

op! {
    /// A copy of a tensor with the slices at a list of coordinates replaced.
    ScatterOp = "tensor.scatter";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), dest: ValueId = operand(1),
        indices: ValueId = operand(2), scatter_dims: &[i64] = attribute(0) }
    with { unique: bool = flag(1) }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), dest: Value<'i, 'c> = operand(1),
        indices: Value<'i, 'c> = operand(2), scatter_dims: &'c [i64] = attribute(0), unique: bool = flag(1) }
}

op! {
    /// A tensor whose elements are all one value.
    SplatOp = "tensor.splat";
    build { aggregate: Type<'c> = result(0), input: ValueId = operand(0), dynamic_sizes: &[ValueId] = operands(1) }
    with { }
    read { aggregate: Value<'i, 'c> = result(0), input: Value<'i, 'c> = operand(0),
        dynamic_sizes: Values<'i, 'c> = operands(1) }
}

op! {
    /// Gives one element to the op around it.
    YieldOp = "tensor.yield";
    build { value: ValueId = operand(0) }
    with { }
    read { value: Value<'i, 'c> = operand(0) }
}

// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Buffers in memory: allocating, viewing, reading and writing them.

use crate::ops::declare::*;

op! {
    /// Allocates a buffer on the heap.
    AllocOp = "memref.alloc";
    build { memref: Type<'c> = result(0), dynamic_sizes: &[ValueId] = operands(0),
        symbol_operands: &[ValueId] = operands(1) }
    with { alignment: i64 = attribute(0) }
    read { memref: Value<'i, 'c> = result(0), dynamic_sizes: Values<'i, 'c> = operands(0),
        symbol_operands: Values<'i, 'c> = operands(1), alignment: Option<i64> = optional_attribute(0) }
}

op! {
    /// Allocates a buffer that lasts until the allocation scope around it ends.
    AllocaOp = "memref.alloca";
    build { memref: Type<'c> = result(0), dynamic_sizes: &[ValueId] = operands(0),
        symbol_operands: &[ValueId] = operands(1) }
    with { alignment: i64 = attribute(0) }
    read { memref: Value<'i, 'c> = result(0), dynamic_sizes: Values<'i, 'c> = operands(0),
        symbol_operands: Values<'i, 'c> = operands(1), alignment: Option<i64> = optional_attribute(0) }
}

op! {
    /// Runs a region, and then frees what `memref.alloca` made in it.
    AllocaScopeOp = "memref.alloca_scope";
    build { results: &[Type<'c>] = results(0) }
    with { }
    read { results: Values<'i, 'c> = results(0), body_region: Region<'i, 'c> = region(0) }
}

op! {
    /// Gives the results of an allocation scope.
    AllocaScopeReturnOp = "memref.alloca_scope.return";
    build { results: &[ValueId] = operands(0) }
    with { }
    read { results: Values<'i, 'c> = operands(0) }
}

op! {
    /// The same buffer, promised to start at a multiple of a number of bytes.
    AssumeAlignmentOp = "memref.assume_alignment";
    build { memref: ValueId = operand(0), alignment: i64 = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), memref: Value<'i, 'c> = operand(0), alignment: i64 = attribute(0) }
}

op! {
    /// Combines an element with a value in one indivisible step, and gives the old element.
    AtomicRMWOp = "memref.atomic_rmw";
    build { kind: super::arith::AtomicRMWKind = attribute(0), value: ValueId = operand(0),
        memref: ValueId = operand(1), indices: &[ValueId] = operands(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), kind: super::arith::AtomicRMWKind = attribute(0),
        value: Value<'i, 'c> = operand(0), memref: Value<'i, 'c> = operand(1), indices: Values<'i, 'c> = operands(2) }
}

op! {
    /// Gives the new element of an atomic update.
    AtomicYieldOp = "memref.atomic_yield";
    build { result: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = operand(0) }
}

op! {
    /// The same buffer, under a type that says more or less about its shape and layout.
    CastOp = "memref.cast";
    build { dest: Type<'c> = result(0), source: ValueId = operand(0) }
    with { }
    read { dest: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// The same elements, with runs of dimensions merged.
    CollapseShapeOp = "memref.collapse_shape";
    build { result: Type<'c> = result(0), src: ValueId = operand(0), reassociation: ArrayAttr<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), src: Value<'i, 'c> = operand(0),
        reassociation: ArrayAttr<'c> = attribute(0) }
}

op! {
    /// Copies every element to a buffer of the same shape.
    CopyOp = "memref.copy";
    build { source: ValueId = operand(0), target: ValueId = operand(1) }
    with { }
    read { source: Value<'i, 'c> = operand(0), target: Value<'i, 'c> = operand(1) }
}

op! {
    /// Frees a buffer made by `memref.alloc`.
    DeallocOp = "memref.dealloc";
    build { memref: ValueId = operand(0) }
    with { }
    read { memref: Value<'i, 'c> = operand(0) }
}

op! {
    /// The size of one dimension.
    DimOp = "memref.dim";
    build { source: ValueId = operand(0), index: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), index: Value<'i, 'c> = operand(1) }
}

op! {
    /// The same buffers, promised not to overlap.
    DistinctObjectsOp = "memref.distinct_objects";
    build { operands: &[ValueId] = operands(0) }
    with { }
    read { results: Values<'i, 'c> = results(0), operands: Values<'i, 'c> = operands(0) }
}

op! {
    /// Starts a transfer between buffers that goes on in the background.
    DmaStartOp = "memref.dma_start";
    build { operands: &[ValueId] = operands(0) }
    with { }
    read { operands: Values<'i, 'c> = operands(0) }
}

op! {
    /// Waits for the transfer with a tag to finish.
    DmaWaitOp = "memref.dma_wait";
    build { tag_mem_ref: ValueId = operand(0), tag_indices: &[ValueId] = operands(1),
        num_elements: ValueId = operand(2) }
    with { }
    read { tag_mem_ref: Value<'i, 'c> = operand(0), tag_indices: Values<'i, 'c> = operands(1),
        num_elements: Value<'i, 'c> = operand(2) }
}

op! {
    /// The same elements, with each dimension split into several.
    ExpandShapeOp = "memref.expand_shape";
    build { result: Type<'c> = result(0), src: ValueId = operand(0), reassociation: ArrayAttr<'c> = attribute(0),
        output_shape: &[ValueId] = operands(1), static_output_shape: &[i64] = attribute(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), src: Value<'i, 'c> = operand(0),
        reassociation: ArrayAttr<'c> = attribute(0), output_shape: Values<'i, 'c> = operands(1),
        static_output_shape: &'c [i64] = attribute(1) }
}

op! {
    /// The address at which a buffer's data starts, before its offset.
    ExtractAlignedPointerAsIndexOp = "memref.extract_aligned_pointer_as_index";
    build { source: ValueId = operand(0) }
    with { }
    read { aligned_pointer: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// Takes a strided buffer apart into its base, offset, sizes and strides.
    ExtractStridedMetadataOp = "memref.extract_strided_metadata";
    build { source: ValueId = operand(0) }
    with { }
    read { base_buffer: Value<'i, 'c> = result(0), offset: Value<'i, 'c> = result(1),
        sizes: Values<'i, 'c> = results(2), strides: Values<'i, 'c> = results(3), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// Replaces an element, in one indivisible step, with what a region makes of it.
    GenericAtomicRMWOp = "memref.generic_atomic_rmw";
    build { memref: ValueId = operand(0), indices: &[ValueId] = operands(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), memref: Value<'i, 'c> = operand(0),
        indices: Values<'i, 'c> = operands(1), atomic_body: Region<'i, 'c> = region(0) }
}

op! {
    /// The buffer of a `memref.global`.
    GetGlobalOp = "memref.get_global";
    build { result: Type<'c> = result(0), name: SymbolRefAttr<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), name: SymbolRefAttr<'c> = attribute(0) }
}

op! {
    /// Declares or defines a buffer that lasts as long as the program.
    GlobalOp = "memref.global";
    build { sym_name: &str = attribute(0), r#type: Type<'c> = attribute(2) }
    with { sym_visibility: &str = attribute(1), initial_value: Attribute<'c> = attribute(3),
        constant: bool = flag(4), alignment: i64 = attribute(5) }
    read { sym_name: &'c str = attribute(0), sym_visibility: Option<&'c str> = optional_attribute(1),
        r#type: Type<'c> = attribute(2), initial_value: Option<Attribute<'c>> = optional_attribute(3),
        constant: bool = flag(4), alignment: Option<i64> = optional_attribute(5) }
}

op! {
    /// Reads one element.
    LoadOp = "memref.load";
    build { memref: ValueId = operand(0), indices: &[ValueId] = operands(1) }
    with { nontemporal: bool = attribute(0), alignment: i64 = attribute(1) }
    read { result: Value<'i, 'c> = result(0), memref: Value<'i, 'c> = operand(0),
        indices: Values<'i, 'c> = operands(1), nontemporal: bool = attribute(0),
        alignment: Option<i64> = optional_attribute(1) }
}

op! {
    /// The same buffer, seen from another memory space.
    MemorySpaceCastOp = "memref.memory_space_cast";
    build { dest: Type<'c> = result(0), source: ValueId = operand(0) }
    with { }
    read { dest: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0) }
}

op! {
    /// Asks for an element to be brought into a cache.
    PrefetchOp = "memref.prefetch";
    build { memref: ValueId = operand(0), indices: &[ValueId] = operands(1), is_write: bool = attribute(0),
        locality_hint: i64 = attribute(1), is_data_cache: bool = attribute(2) }
    with { }
    read { memref: Value<'i, 'c> = operand(0), indices: Values<'i, 'c> = operands(1), is_write: bool = attribute(0),
        locality_hint: i64 = attribute(1), is_data_cache: bool = attribute(2) }
}

op! {
    /// The number of dimensions.
    RankOp = "memref.rank";
    build { memref: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), memref: Value<'i, 'c> = operand(0) }
}

op! {
    /// Resizes a one-dimensional buffer, keeping its contents.
    ReallocOp = "memref.realloc";
    build { result: Type<'c> = result(0), source: ValueId = operand(0) }
    with { dynamic_result_size: ValueId = operand(1), alignment: i64 = attribute(0) }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0),
        dynamic_result_size: Option<Value<'i, 'c>> = optional_operand(1),
        alignment: Option<i64> = optional_attribute(0) }
}

op! {
    /// The same memory with a new offset, sizes and strides.
    ReinterpretCastOp = "memref.reinterpret_cast";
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
    /// The same elements under a shape that is read from another buffer.
    ReshapeOp = "memref.reshape";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), shape: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0), shape: Value<'i, 'c> = operand(1) }
}

op! {
    /// Writes one element.
    StoreOp = "memref.store";
    build { value: ValueId = operand(0), memref: ValueId = operand(1), indices: &[ValueId] = operands(2) }
    with { nontemporal: bool = attribute(0), alignment: i64 = attribute(1) }
    read { value: Value<'i, 'c> = operand(0), memref: Value<'i, 'c> = operand(1),
        indices: Values<'i, 'c> = operands(2), nontemporal: bool = attribute(0),
        alignment: Option<i64> = optional_attribute(1) }
}

op! {
    /// A rectangular part of a buffer, perhaps without some dimensions of size 1.
    SubViewOp = "memref.subview";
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
    /// The same elements, with the dimensions in another order.
    TransposeOp = "memref.transpose";
    build { result: Type<'c> = result(0), r#in: ValueId = operand(0), permutation: AffineMap<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        permutation: AffineMap<'c> = attribute(0) }
}

op! {
    /// Bytes of a flat buffer, seen as a buffer of any shape and element type.
    ViewOp = "memref.view";
    build { result: Type<'c> = result(0), source: ValueId = operand(0), byte_shift: ValueId = operand(1),
        sizes: &[ValueId] = operands(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), source: Value<'i, 'c> = operand(0),
        byte_shift: Value<'i, 'c> = operand(1), sizes: Values<'i, 'c> = operands(2) }
}

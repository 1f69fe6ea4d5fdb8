// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Loops and conditionals whose bodies are regions.

use crate::ops::declare::*;

op! {
    /// Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.
    ConditionOp = "scf.condition";
    build { condition: ValueId = operand(0), args: &[ValueId] = operands(1) }
    with { }
    read { condition: Value<'i, 'c> = operand(0), args: Values<'i, 'c> = operands(1) }
}

op! {
    /// Runs a region once; the region may have several blocks.
    ExecuteRegionOp = "scf.execute_region";
    build { result: &[Type<'c>] = results(0) }
    with { no_inline: bool = flag(0) }
    read { result: Values<'i, 'c> = results(0), no_inline: bool = flag(0), region: Region<'i, 'c> = region(0) }
}

op! {
    /// Counts from a lower bound up to an upper one, carrying values from each round to the next.
    ForOp = "scf.for";
    build { results: &[Type<'c>] = results(0), lower_bound: ValueId = operand(0), upper_bound: ValueId = operand(1),
        step: ValueId = operand(2), init_args: &[ValueId] = operands(3) }
    with { unsigned_cmp: bool = flag(0) }
    read { results: Values<'i, 'c> = results(0), lower_bound: Value<'i, 'c> = operand(0),
        upper_bound: Value<'i, 'c> = operand(1), step: Value<'i, 'c> = operand(2),
        init_args: Values<'i, 'c> = operands(3), unsigned_cmp: bool = flag(0), region: Region<'i, 'c> = region(0) }
}

op! {
    /// Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.
    ForallOp = "scf.forall";
    build { results: &[Type<'c>] = results(0), dynamic_lower_bound: &[ValueId] = operands(0),
        dynamic_upper_bound: &[ValueId] = operands(1), dynamic_step: &[ValueId] = operands(2),
        static_lower_bound: &[i64] = attribute(0), static_upper_bound: &[i64] = attribute(1),
        static_step: &[i64] = attribute(2), outputs: &[ValueId] = operands(3) }
    with { mapping: ArrayAttr<'c> = attribute(3) }
    read { results: Values<'i, 'c> = results(0), dynamic_lower_bound: Values<'i, 'c> = operands(0),
        dynamic_upper_bound: Values<'i, 'c> = operands(1), dynamic_step: Values<'i, 'c> = operands(2),
        static_lower_bound: &'c [i64] = attribute(0), static_upper_bound: &'c [i64] = attribute(1),
        static_step: &'c [i64] = attribute(2), outputs: Values<'i, 'c> = operands(3),
        mapping: Option<ArrayAttr<'c>> = optional_attribute(3), region: Region<'i, 'c> = region(0) }
}

op! {
    /// Ends a forall, with the ops that write its shared tensors.
    InParallelOp = "scf.forall.in_parallel";
    build { }
    with { }
    read { region: Region<'i, 'c> = region(0) }
}

op! {
    /// Runs one of two regions.
    IfOp = "scf.if";
    build { results: &[Type<'c>] = results(0), condition: ValueId = operand(0) }
    with { }
    read { results: Values<'i, 'c> = results(0), condition: Value<'i, 'c> = operand(0),
        then_region: Region<'i, 'c> = region(0), else_region: Region<'i, 'c> = region(1) }
}

op! {
    /// Runs the region whose case equals an index, or else the default.
    IndexSwitchOp = "scf.index_switch";
    build { results: &[Type<'c>] = results(0), arg: ValueId = operand(0), cases: &[i64] = attribute(0),
        case_regions_count: usize = region_count(1) }
    with { }
    read { results: Values<'i, 'c> = results(0), arg: Value<'i, 'c> = operand(0), cases: &'c [i64] = attribute(0),
        default_region: Region<'i, 'c> = region(0), case_regions: Vec<Region<'i, 'c>> = regions(1) }
}

op! {
    /// A nest of loops whose rounds may run in any order, with reductions.
    ParallelOp = "scf.parallel";
    build { results: &[Type<'c>] = results(0), lower_bound: &[ValueId] = operands(0),
        upper_bound: &[ValueId] = operands(1), step: &[ValueId] = operands(2), init_vals: &[ValueId] = operands(3) }
    with { }
    read { results: Values<'i, 'c> = results(0), lower_bound: Values<'i, 'c> = operands(0),
        upper_bound: Values<'i, 'c> = operands(1), step: Values<'i, 'c> = operands(2),
        init_vals: Values<'i, 'c> = operands(3), region: Region<'i, 'c> = region(0) }
}

op! {
    /// Ends a round of a parallel loop, with a region that combines each operand into a result.
    ReduceOp = "scf.reduce";
    build { operands: &[ValueId] = operands(0), reductions_count: usize = region_count(0) }
    with { }
    read { operands: Values<'i, 'c> = operands(0), reductions: Vec<Region<'i, 'c>> = regions(0) }
}

op! {
    /// Gives the combined value of a reduction.
    ReduceReturnOp = "scf.reduce.return";
    build { result: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = operand(0) }
}

op! {
    /// Runs `before`, and while its condition holds, `after` and then `before` again.
    WhileOp = "scf.while";
    build { results: &[Type<'c>] = results(0), inits: &[ValueId] = operands(0) }
    with { }
    read { results: Values<'i, 'c> = results(0), inits: Values<'i, 'c> = operands(0),
        before: Region<'i, 'c> = region(0), after: Region<'i, 'c> = region(1) }
}

op! {
    /// Hands values to the op around it.
    YieldOp = "scf.yield";
    build { results: &[ValueId] = operands(0) }
    with { }
    read { results: Values<'i, 'c> = operands(0) }
}

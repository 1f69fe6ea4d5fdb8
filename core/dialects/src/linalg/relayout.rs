//! The rules of the ops that cut tensors into tiles.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{DYNAMIC, IntegerAttr, Op, Result};

use super::nest::shape;
use super::verify::are_distinct_below;
use crate::shared::lists::MixedList;
use crate::shared::shapes::{Shown, add, all_may_equal, may_equal, multiply, verify_same_elements};
use crate::shared::{Few, constant_index, integers, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_pack", verify_pack)
        .verify("verify_unpack", |op| verify_tiling(op, 1, 0))
        .verify("verify_winograd_filter_transform", verify_filter_transform)
        .verify("verify_winograd_input_transform", verify_input_transform)
        .verify("verify_winograd_output_transform", verify_output_transform);
}

/// For each outer dimension of the packed tensor, which dimension of the plain one it counts.
pub(super) fn outer_order(op: Op<'_, '_>, rank: usize) -> Few<usize> {
    match integers(op, "outer_dims_perm") {
        Ok(order @ [_, ..]) => order.iter().map(|&it| it as usize).collect(),
        _ => (0..rank).collect(),
    }
}

/// `plain` and `packed` are positions of operands.
fn verify_tiling(op: Op<'_, '_>, plain: usize, packed: usize) -> Result<()> {
    verify_same_elements(op)?;
    let (plain, packed) = (shape(op.operand(plain)?.ty()), shape(op.operand(packed)?.ty()));
    let (axes, rank) = (integers(op, "inner_dims_pos")?, plain.len());
    let tiles = MixedList::of_length(op, "inner_tiles", "static_inner_tiles", "tile", axes.len())?.numbers;
    let has_zero = op.operands_named("inner_tiles")?.any(|it| constant_index(it) == Some(0));
    require!(
        op,
        !has_zero && tiles.iter().all(|&it| it > 0 || it == DYNAMIC),
        "invalid tile factor: it must be positive"
    );
    require!(op, are_distinct_below(axes, rank), "invalid inner_dims_pos vector");
    let order = outer_order(op, rank);
    let is_permutation = order.len() == rank && (0..rank).all(|axis| order.contains(&axis));
    require!(op, is_permutation, "outer_dims_perm must be a permutation or empty");
    let wanted = rank + tiles.len();
    require!(
        op,
        packed.len() == wanted,
        "packed rank != (unpacked rank + num tiling factors), got {} != {wanted}",
        packed.len()
    );
    for (index, (&axis, &found)) in order.iter().zip(packed).enumerate() {
        let tile = axes.iter().position(|&it| it as usize == axis).map_or(1, |it| tiles[it]);
        let wanted = tile_count(plain[axis], tile);
        require!(
            op,
            may_equal(wanted, found),
            "expected {wanted} for dimension {index} of the packed value, got {found}"
        );
    }
    let mut dynamic = op.operands_named("inner_tiles")?;
    for (&tile, &found) in tiles.iter().zip(&packed[rank..]) {
        let known = if tile == DYNAMIC { dynamic.next().and_then(constant_index) } else { Some(tile) };
        let agrees = found == DYNAMIC || known == Some(found);
        require!(op, agrees, "has the inner tile size {}, but the packed type has {found}", Shown(tile));
    }
    Ok(())
}

fn tile_count(size: i64, tile: i64) -> i64 {
    if size == DYNAMIC || tile == DYNAMIC { DYNAMIC } else { size / tile + i64::from(size % tile != 0) }
}

fn verify_pack(op: Op<'_, '_>) -> Result<()> {
    verify_tiling(op, 0, 1)?;
    let (source, packed) = (op.operand(0)?.ty(), shape(op.operand(1)?.ty()));
    if let Some(padding) = op.operands_named("padding_value")?.types().next() {
        let wanted = source.element_or_self();
        require!(op, padding == wanted, "expected padding_value has '{wanted}' but got: '{padding}'");
        return Ok(());
    }
    let (plain, order) = (shape(source), outer_order(op, shape(source).len()));
    for (&axis, &tile) in integers(op, "inner_dims_pos")?.iter().zip(integers(op, "static_inner_tiles")?) {
        let count = order.iter().position(|&it| it == axis as usize).map_or(DYNAMIC, |it| packed[it]);
        let (size, divisor) = (plain[axis as usize], if tile == DYNAMIC { count } else { tile });
        let is_whole = size == DYNAMIC || divisor <= 0 || size % divisor == 0;
        require!(
            op,
            is_whole,
            "invalid tile factor or output size provided: without a padding_value, tiles must be full"
        );
    }
    Ok(())
}

/// The sizes of a tile of the output, of the filter and of a tile of the input.
fn tile_sizes(op: Op<'_, '_>) -> Result<[i64; 3]> {
    Ok(match op.inherent_as::<IntegerAttr>("fmr")?.to_i64() {
        Some(0) => [2, 3, 4],
        Some(1) => [4, 3, 6],
        _ => [2, 5, 6],
    })
}

/// The shapes of the input and the output, once the result is seen to be like the output.
fn shapes<'c>(op: Op<'_, 'c>) -> Result<(&'c [i64], &'c [i64])> {
    verify_same_elements(op)?;
    let output = op.operand(1)?.ty();
    require!(op, op.result(0)?.ty() == output, "expected the result to have the type of the output");
    Ok((shape(op.operand(0)?.ty()), shape(output)))
}

fn verify_output(op: Op<'_, '_>, wanted: &[i64], found: &[i64]) -> Result<()> {
    require!(op, all_may_equal(wanted, found), "the output shape is not expected");
    Ok(())
}

fn verify_filter_transform(op: Op<'_, '_>) -> Result<()> {
    let ((filter, output), [_, taps, tile]) = (shapes(op)?, tile_sizes(op)?);
    let sizes = [filter[1], filter[2]];
    require!(op, sizes.iter().all(|&it| it == taps || it == 1), "expect filter height and width to equal r or 1");
    require!(op, sizes != [1, 1], "expect either filter height or width equals to r");
    let [height, width] = sizes.map(|it| if it == 1 { 1 } else { tile });
    verify_output(op, &[height, width, filter[3], filter[0]], output)
}

fn verify_input_transform(op: Op<'_, '_>) -> Result<()> {
    let ((input, output), [step, taps, tile]) = (shapes(op)?, tile_sizes(op)?);
    let along = |axis: usize| match (input[axis + 1], output[axis] != 1) {
        (DYNAMIC, _) => (tile, DYNAMIC),
        (size, true) => (tile, add(size, 1 - taps) / step),
        (size, false) => (1, size),
    };
    let (rows, columns) = (along(0), along(1));
    verify_output(op, &[rows.0, columns.0, rows.1, columns.1, input[0], input[3]], output)
}

fn verify_output_transform(op: Op<'_, '_>) -> Result<()> {
    let ((value, output), [step, _, tile]) = (shapes(op)?, tile_sizes(op)?);
    let mut wanted = [value[4], 0, 0, value[5]];
    for axis in 0..2 {
        let (size, count) = (value[axis], value[axis + 2]);
        require!(op, size == 1 || may_equal(size, tile), "expect input height and width to equal the input tile size");
        wanted[axis + 1] = if size == DYNAMIC { DYNAMIC } else { multiply(if size == 1 { 1 } else { step }, count) };
    }
    verify_output(op, &wanted, output)
}

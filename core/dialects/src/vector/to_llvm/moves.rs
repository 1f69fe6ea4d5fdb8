//! The ops that move elements, as shuffles of rows.

use std::collections::{BTreeMap, HashMap};

use ferrule_ir::{DYNAMIC, Result, Type, ValueId, VectorType};

use super::{join_rows, row_type, shuffle, splat};
use crate::llvm::lower::{Builder, Index, Lowered, Patterns, one};
use crate::llvm::types::Shape;
use crate::ops::{llvm, vector};
use crate::shared::{Few, integers};
use crate::vector::layout::{POISON, Rearrangement};
use crate::vector::lower::check_size;
use crate::vector::shape::{count, sizes, unflatten};

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    let plain = [
        vector::DeinterleaveOp::NAME,
        vector::FromElementsOp::NAME,
        vector::InterleaveOp::NAME,
        vector::ShapeCastOp::NAME,
    ];
    plain.into_iter().for_each(|name| patterns.add(name, &[], rearrange));
    patterns.add(vector::ExtractStridedSliceOp::NAME, &["offsets", "sizes", "strides"], rearrange);
    patterns.add(vector::InsertStridedSliceOp::NAME, &["offsets", "strides"], rearrange);
    patterns.add(vector::ShuffleOp::NAME, &["mask"], rearrange);
    patterns.add(vector::TransposeOp::NAME, &["permutation"], rearrange);
    patterns.add(vector::BroadcastOp::NAME, &[], broadcast);
    patterns.add(vector::ExtractOp::NAME, &["static_position"], extract);
    patterns.add(vector::InsertOp::NAME, &["static_position"], insert);
    patterns.add(vector::ToElementsOp::NAME, &[], to_elements);
    patterns.add_elementwise(vector::BitCastOp::NAME, &[], |builder| {
        one(builder.cast(llvm::BitcastOp::NAME, builder.operand(0)?, builder.result_type()?))
    });
}

/// A row that has some lanes of the one that is being made.
struct Source {
    row: ValueId,
    length: usize,
    /// Each is a lane of the new row, and the lane of this one that it takes.
    lanes: Vec<(usize, usize)>,
}

/// A row of `length` lanes from one or two sources. `place` numbers the lanes that they give, in order.
fn merge(
    builder: &mut Builder<'_, '_>,
    sources: &[Source],
    length: usize,
    mut place: impl FnMut(usize) -> usize,
) -> Result<ValueId> {
    let (width, mut picks, mut rows) =
        (sources.iter().fold(0, |most, it| it.length.max(most)), vec![-1; length], Few::new());
    for (side, source) in sources.iter().enumerate() {
        source.lanes.iter().for_each(|&(to, from)| picks[place(to)] = (side * width + from) as i32);
        let padded = || Vec::from_iter((0..width).map(|lane| if lane < source.length { lane as i32 } else { -1 }));
        rows.push(if source.length == width {
            source.row
        } else {
            shuffle(builder, source.row, source.row, &padded())?
        });
    }
    if width == length && picks.iter().zip(0..).all(|(&pick, lane)| pick == lane || pick < 0) {
        return Ok(rows[0]);
    }
    shuffle(builder, rows[0], rows[rows.len() - 1], &picks)
}

/// Merges sources two by two, so that long rows take little more than their length.
fn gather<'c>(builder: &mut Builder<'_, 'c>, mut sources: Vec<Source>, ty: Type<'c>) -> Result<ValueId> {
    while sources.len() > 2 {
        let pack = |pair: &[Source]| {
            let lanes: Vec<_> = pair.iter().flat_map(|it| &it.lanes).map(|it| it.0).zip(0..).collect();
            let mut next = 0..;
            let row = merge(builder, pair, lanes.len(), |_| next.next().unwrap_or_default())?;
            Ok(Source { row, length: lanes.len(), lanes })
        };
        sources = sources.chunks(2).map(pack).collect::<Result<_>>()?;
    }
    if sources.is_empty() { builder.poison(ty) } else { merge(builder, &sources, count(sizes(ty)) as usize, |to| to) }
}

/// Makes rows from the elements of an op's operands.
struct Picker<'c> {
    /// The shape of each operand. A scalar has none.
    shapes: Vec<Option<&'c [i64]>>,
    /// The rows that were taken from operands, by operand and number.
    rows: HashMap<(usize, i64), ValueId>,
}

impl<'c> Picker<'c> {
    fn new(builder: &Builder<'_, 'c>) -> Result<Self> {
        check_size(builder.source()?)?;
        let shapes = builder.source()?.operands().types().map(|ty| ty.dyn_cast().map(VectorType::shape)).collect();
        Ok(Self { shapes, rows: HashMap::new() })
    }

    /// The number of rows in each leading dimension of an operand, and their length.
    fn layout(&self, operand: usize) -> Option<(&'c [i64], i64)> {
        Some((*self.shapes.get(operand)?)?.split_last().map_or((&[], 1), |(&length, leading)| (leading, length)))
    }

    fn row(&mut self, builder: &mut Builder<'_, 'c>, operand: usize, number: i64) -> Result<ValueId> {
        if let Some(&row) = self.rows.get(&(operand, number)) {
            return Ok(row);
        }
        let position = unflatten(number, self.layout(operand).map_or(&[], |it| it.0));
        let row = builder.extract(builder.operand(operand)?, &position)?;
        self.rows.insert((operand, number), row);
        Ok(row)
    }

    /// A row of type `ty` with these elements of operands. A lane without one is poison.
    fn pick(
        &mut self,
        builder: &mut Builder<'_, 'c>,
        origins: &[Option<(usize, i64)>],
        ty: Type<'c>,
    ) -> Result<ValueId> {
        let (mut by_row, mut scalars) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (lane, (operand, element)) in origins.iter().enumerate().filter_map(|(lane, &it)| Some((lane, it?))) {
            match self.layout(operand) {
                Some((_, length)) => by_row
                    .entry((operand, element / length, length))
                    .or_default()
                    .push((lane, (element % length) as usize)),
                None => scalars.push((lane as i64, builder.operand(operand)?)),
            }
        }
        let mut sources = Vec::new();
        for ((operand, number, length), lanes) in by_row {
            sources.push(Source { row: self.row(builder, operand, number)?, length: length as usize, lanes });
        }
        let row = gather(builder, sources, ty)?;
        scalars.into_iter().try_fold(row, |row, (lane, value)| builder.replace_lane(row, lane, value))
    }
}

fn rearrange(builder: &mut Builder<'_, '_>) -> Lowered {
    let Some(moves) = Rearrangement::of(builder.source()?)? else { return Ok(None) };
    let is_update = builder.source()?.name().as_str() == vector::InsertStridedSliceOp::NAME;
    let (mut picker, mut made, mut results) = (Picker::new(builder)?, HashMap::new(), Few::new());
    for (result, ty) in builder.types.clone().into_iter().enumerate() {
        let (row_type, mut whole) = (row_type(ty), if is_update { Some(builder.operand(1)?) } else { None });
        let length = count(sizes(row_type));
        for (position, number) in builder.row_positions(ty)?.into_iter().zip(0..) {
            let origins: Vec<_> = (0..length).map(|lane| moves.origin(result, number * length + lane)).collect();
            if is_update && origins.iter().flatten().all(|origin| origin.0 == 1) {
                continue;
            }
            let row = made.get(&origins).copied().map_or_else(|| picker.pick(builder, &origins, row_type), Ok)?;
            made.insert(origins, row);
            let start = whole.or(position.is_empty().then_some(row)).map_or_else(|| builder.poison(ty), Ok)?;
            whole = Some(builder.replace_member(start, &position, row)?);
        }
        results.extend(whole);
    }
    Ok(Some(results))
}

fn broadcast(builder: &mut Builder<'_, '_>) -> Lowered {
    if builder.source()?.operand(0)?.ty().isa::<VectorType>() {
        return rearrange(builder);
    }
    check_size(builder.source()?)?;
    let ty = builder.result_type()?;
    let row = splat(builder, builder.operand(0)?, row_type(ty))?;
    one(join_rows(builder, ty, |_, _| Ok(row)))
}

fn to_elements(builder: &mut Builder<'_, '_>) -> Lowered {
    let mut picker = Picker::new(builder)?;
    let (length, count) = (picker.layout(0).map_or(1, |it| it.1), builder.types.len() as i64);
    let element = |number: i64| {
        picker.row(builder, 0, number / length).and_then(|row| builder.extract_lane(row, number % length))
    };
    (0..count).map(element).collect::<Result<_>>().map(Some)
}

/// The coordinates of an extraction or insertion, unless one says poison.
fn position(builder: &Builder<'_, '_>) -> Result<Option<Few<Index>>> {
    let mut dynamic = builder.group("dynamic_position")?.iter();
    let coordinate = |&at: &i64| match at {
        POISON => None,
        DYNAMIC => dynamic.next().copied().map(Index::Value),
        _ => Some(Index::Known(at)),
    };
    Ok(integers(builder.source()?, "static_position")?.iter().map(coordinate).collect())
}

/// How many members a converted vector has. A row has none.
fn member_count(builder: &Builder<'_, '_>, whole: ValueId) -> Result<Option<i64>> {
    Ok(if let Shape::Array { length, .. } = Shape::of(builder.ty(whole)?) { Some(length as i64) } else { None })
}

/// `chosen` if `index` is `number`. An array cannot be indexed at run time, so each member is tried.
fn select_at(
    builder: &mut Builder<'_, '_>,
    (index, number): (ValueId, i64),
    chosen: ValueId,
    other: ValueId,
) -> Result<ValueId> {
    let number = builder.index(number)?;
    let is_it = builder.compare(llvm::ICmpPredicate::Eq, index, number)?;
    builder.select(is_it, chosen, other)
}

/// The leading coordinates that are known and pick members of arrays, and the others.
fn split_known<'p>(mut ty: Type<'_>, mut position: &'p [Index]) -> (Few<i64>, &'p [Index]) {
    let mut known = Few::new();
    while let (Shape::Array { element, .. }, [Index::Known(at), rest @ ..]) = (Shape::of(ty), position) {
        known.push(*at);
        (ty, position) = (element, rest);
    }
    (known, position)
}

fn read_at(builder: &mut Builder<'_, '_>, whole: ValueId, position: &[Index]) -> Result<ValueId> {
    let (known, position) = split_known(builder.ty(whole)?, position);
    let whole = builder.extract(whole, &known)?;
    let Some((&first, rest)) = position.split_first() else { return Ok(whole) };
    let index = builder.index_value(first)?;
    let Some(members) = member_count(builder, whole)? else {
        return builder.make(llvm::ExtractElementOp::build(builder.location, whole, index));
    };
    let at = |number| Few::from_iter([Index::Known(number)].into_iter().chain(rest.iter().copied()));
    (1..members).try_fold(read_at(builder, whole, &at(0))?, |found, number| {
        let candidate = read_at(builder, whole, &at(number))?;
        select_at(builder, (index, number), candidate, found)
    })
}

fn write_at(builder: &mut Builder<'_, '_>, whole: ValueId, position: &[Index], value: ValueId) -> Result<ValueId> {
    let (known, position) = split_known(builder.ty(whole)?, position);
    let Some((&first, rest)) = position.split_first() else { return builder.replace_member(whole, &known, value) };
    let (part, index) = (builder.extract(whole, &known)?, builder.index_value(first)?);
    let part = match member_count(builder, part)? {
        None => builder.make(llvm::InsertElementOp::build(builder.location, part, value, index))?,
        Some(members) => (0..members).try_fold(part, |updated, number| {
            let old = builder.extract(part, &[number])?;
            let new = write_at(builder, old, rest, value)?;
            let member = select_at(builder, (index, number), new, old)?;
            builder.replace_member(updated, &[number], member)
        })?,
    };
    builder.replace_member(whole, &known, part)
}

fn extract(builder: &mut Builder<'_, '_>) -> Lowered {
    let ty = builder.result_type()?;
    let Some(position) = position(builder)? else { return one(builder.poison(ty)) };
    let part = read_at(builder, builder.operand(0)?, &position)?;
    // One element may be asked for as a scalar or as a vector.
    one(match (builder.ty(part)?.isa::<VectorType>(), ty.isa::<VectorType>()) {
        (true, false) => builder.extract_lane(part, 0),
        (false, true) => splat(builder, part, ty),
        _ => Ok(part),
    })
}

fn insert(builder: &mut Builder<'_, '_>) -> Lowered {
    let ty = builder.result_type()?;
    let Some(mut position) = position(builder)? else { return one(builder.poison(ty)) };
    if sizes(builder.source()?.result(0)?.ty()).is_empty() {
        position.push(Index::Known(0));
    }
    one(write_at(builder, builder.operand(1)?, &position, builder.operand(0)?))
}

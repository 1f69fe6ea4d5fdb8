//! Decodes the affine maps and integer sets of MLIR 23 and later.

use super::cursor::Cursor;
use super::elements::List;
use crate::bytecode::format::affine;
use crate::{AffineConstraint, AffineExpr, AffineMap, AffineOperator, Context, IntegerSet, Result};

pub(super) fn map<'c>(context: &'c Context, data: &mut Cursor<'_>) -> Result<AffineMap<'c>> {
    let header = data.small()?;
    let dimensions = header >> 2;
    let (symbols, results) = match header & 3 {
        affine::IDENTITY => return AffineMap::identity(context, dimensions),
        affine::GENERAL => (data.small()?, expressions(context, data)?),
        form => {
            let count = if form == affine::PERMUTATION { dimensions.into() } else { data.number()? };
            let results = (0..data.check_count(count)?).map(|_| AffineExpr::dimension(context, data.small()?));
            (0, results.collect::<Result<_>>()?)
        }
    };
    AffineMap::new(context, dimensions, symbols, &results)
}

pub(super) fn set<'c>(context: &'c Context, data: &mut Cursor<'_>) -> Result<IntegerSet<'c>> {
    let (dimensions, symbols, expressions) = (data.small()?, data.small()?, expressions(context, data)?);
    let constraints = expressions.into_iter().map(|expr| Ok(AffineConstraint { expr, is_equality: data.byte()? != 0 }));
    IntegerSet::new(context, dimensions, symbols, &constraints.collect::<Result<List<_>>>()?)
}

fn expressions<'c>(context: &'c Context, data: &mut Cursor<'_>) -> Result<List<AffineExpr<'c>>> {
    (0..data.count()?).map(|_| expression(context, data)).collect()
}

/// An operator comes before its operands.
fn expression<'c>(context: &'c Context, data: &mut Cursor<'_>) -> Result<AffineExpr<'c>> {
    let mut open = List::<(AffineOperator, Option<AffineExpr<'c>>)>::new();
    loop {
        let mut finished = match data.number()? {
            affine::DIMENSION => AffineExpr::dimension(context, data.small()?)?,
            affine::SYMBOL => AffineExpr::symbol(context, data.small()?)?,
            affine::CONSTANT => AffineExpr::constant(context, data.signed()?),
            code => {
                open.push((*data.entry(&affine::OPERATORS, code - affine::FIRST_OPERATOR, "affine operator")?, None));
                continue;
            }
        };
        loop {
            match open.pop() {
                None => return Ok(finished),
                Some((operator, Some(lhs))) => finished = AffineExpr::binary(operator, lhs, finished)?,
                Some((operator, None)) => break open.push((operator, Some(finished))),
            }
        }
    }
}

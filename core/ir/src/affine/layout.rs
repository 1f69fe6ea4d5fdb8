//! A memref's layout, as strides and as an affine map.

use super::AffineExprData::{Binary, Dimension};
use super::AffineOperator::{Add, Mul};
use super::{AffineExpr, AffineMap};
use crate::limits::with_stack;
use crate::{DYNAMIC, Error, MemRefType, Result, StridedLayoutAttr};

impl<'c> StridedLayoutAttr<'c> {
    /// The map from indices to a position. Each dynamic number is a symbol, the offset first.
    pub fn to_affine_map(self) -> Result<AffineMap<'c>> {
        let context = self.context();
        let mut symbols = 0;
        let mut number = |value| {
            if value != DYNAMIC {
                return Ok(AffineExpr::constant(context, value));
            }
            symbols += 1;
            AffineExpr::symbol(context, symbols - 1)
        };
        let mut position = number(self.offset())?;
        for (&stride, at) in self.strides().iter().zip(0..) {
            position = position.add(AffineExpr::dimension(context, at)?.mul(number(stride)?)?)?;
        }
        AffineMap::new(context, self.strides().len() as u32, symbols, &[position])
    }
}

impl<'c> MemRefType<'c> {
    /// Its layout as an affine map.
    pub fn layout_map(self) -> Result<AffineMap<'c>> {
        match self.layout() {
            None => AffineMap::identity(self.context(), self.shape().len() as u32),
            Some(layout) => layout.dyn_cast().map_or_else(|| layout.cast(), StridedLayoutAttr::to_affine_map),
        }
    }

    /// The stride of each dimension and the offset, in elements. [`DYNAMIC`] stands for one that
    /// is not known. It is an error if the layout is not strided.
    pub fn strides_and_offset(self) -> Result<(Vec<i64>, i64)> {
        let Some(layout) = self.layout() else { return Ok((row_major_strides(self.shape()), 0)) };
        if let Some(strided) = layout.dyn_cast::<StridedLayoutAttr>() {
            return Ok((strided.strides().to_vec(), strided.offset()));
        }
        let not_strided = || Error::invalid(format!("the layout of '{self}' is not strided"));
        let map = layout.dyn_cast::<AffineMap>().ok_or_else(not_strided)?;
        let [position] = map.results() else { return Err(not_strided()) };
        let simplify = |expr: AffineExpr<'c>| expr.simplify(map.dimension_count(), map.symbol_count());
        // The offset follows the strides.
        let mut sums = vec![position.number(0); map.dimension_count() as usize + 1];
        if !collect_strides(simplify(*position)?, position.number(1), &mut sums)? {
            return Err(not_strided());
        }
        let number = |sum| Ok(simplify(sum)?.as_constant().unwrap_or(DYNAMIC));
        let mut strides = sums.into_iter().map(number).collect::<Result<Vec<_>>>()?;
        let offset = strides.pop().unwrap_or(0);
        Ok((strides, offset))
    }
}

fn row_major_strides(shape: &[i64]) -> Vec<i64> {
    let mut strides = vec![DYNAMIC; shape.len()];
    let mut elements = Some(1i64);
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = elements.unwrap_or(DYNAMIC);
        elements = elements.filter(|_| size > 0).and_then(|elements| elements.checked_mul(size));
    }
    strides
}

/// Adds `expr * factor` to the strides and the offset. Returns whether it is linear.
fn collect_strides<'c>(expr: AffineExpr<'c>, factor: AffineExpr<'c>, sums: &mut [AffineExpr<'c>]) -> Result<bool> {
    let (index, term) = match expr.data() {
        Binary(Add, lhs, rhs) => {
            return with_stack(|| Ok(collect_strides(lhs, factor, sums)? && collect_strides(rhs, factor, sums)?));
        }
        Binary(Mul, lhs, rhs) => {
            let (scale, rest) = if lhs.is_symbolic_or_constant() { (lhs, rhs) } else { (rhs, lhs) };
            return with_stack(|| collect_strides(rest, factor.mul(scale)?, sums));
        }
        Binary(..) => return Ok(false),
        Dimension(at) => (at as usize, factor),
        _ => (sums.len() - 1, expr.mul(factor)?),
    };
    sums[index] = sums[index].add(term)?;
    Ok(true)
}

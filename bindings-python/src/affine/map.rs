//! Affine maps and integer sets.

use ferrule_ir::{AffineConstraint, AffineExpr, AffineMap, Attribute, IntegerSet};
use pyo3::prelude::*;

use super::ExprArg;
use crate::Object;
use crate::args::{Few, Int, collect, integers};
use crate::error::{Fault, Res};
use crate::interned::root_class;
use crate::invoke::Invoke;
use crate::python::imported;
use crate::scope::{Cx, Of, Wrap};
use crate::stack::{ContextArg, in_context};

type Sequence<'a, 'py> = &'a Bound<'py, PyAny>;

fn expressions<'a>(cx: Cx<'a>, sequence: Sequence) -> Res<Few<AffineExpr<'a>>> {
    collect(sequence, |item| cx.take(item).map_err(|fault| fault.for_list_item(cx.py())))
}

impl Wrap for AffineMap<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        AffineMapObject::plain(cx, self)
    }
}

impl Wrap for IntegerSet<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        IntegerSetObject::plain(cx, self)
    }
}

impl Wrap for AffineConstraint<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let class = imported!(cx.py(), "ferrule.ir", "IntegerSetConstraint")?;
        Ok(class.invoke((cx.wrap(self.expr)?, self.is_equality))?.unbind())
    }
}

/// `count`, if it leaves out at least one result of `map`.
fn fewer_results(map: AffineMap<'_>, count: Int<usize>) -> Res<usize> {
    let all = map.results().len();
    if count.0 < all { Ok(count.0) } else { Err(Fault::value(format!("a submap needs fewer than {all} results"))) }
}

root_class! {
    /// A map from dimensions and symbols to affine expressions: `(d0)[s0] -> (d0 + s0)`.
    class AffineMapObject("AffineMap") holds AffineMap in AttributeHandle by Attribute::cast::<AffineMap>,
    cast from affine_map;

    /// The map from this many dimensions and symbols to `exprs`.
    #[staticmethod]
    #[pyo3(name = "get", signature = (dim_count, symbol_count, exprs, context=None))]
    fn build(dim_count: Int<u32>, symbol_count: Int<u32>, exprs: Sequence, context: ContextArg) -> Res<Object> {
        in_context(exprs.py(), context, |cx| {
            cx.wrap(AffineMap::new(cx.core(), dim_count.0, symbol_count.0, &expressions(cx, exprs)?)?)
        })
    }

    /// `() -> (value)`.
    #[staticmethod]
    #[pyo3(signature = (value, context=None))]
    fn get_constant(py: Python<'_>, value: Int<i64>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineMap::constant(cx.core(), value.0)))
    }

    /// `() -> ()`.
    #[staticmethod]
    #[pyo3(signature = (context=None))]
    fn get_empty(py: Python<'_>, context: ContextArg) -> Res<Object> {
        Self::get_identity(py, Int(0), context)
    }

    /// The map that returns its dimensions unchanged.
    #[staticmethod]
    #[pyo3(signature = (n_dims, context=None))]
    fn get_identity(py: Python<'_>, n_dims: Int<u32>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineMap::identity(cx.core(), n_dims.0)?))
    }

    /// The map that returns the last `n_results` of its dimensions.
    #[staticmethod]
    #[pyo3(signature = (n_dims, n_results, context=None))]
    fn get_minor_identity(py: Python<'_>, n_dims: Int<u32>, n_results: Int<u32>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineMap::minor_identity(cx.core(), n_dims.0, n_results.0)?))
    }

    /// The map whose result `i` is dimension `permutation[i]`.
    #[staticmethod]
    #[pyo3(signature = (permutation, context=None))]
    fn get_permutation(permutation: Sequence, context: ContextArg) -> Res<Object> {
        in_context(permutation.py(), context, |cx| {
            let map = AffineMap::permutation(cx.core(), &integers(permutation)?);
            cx.wrap(map.map_err(|error| Fault::runtime(error.to_string()))?)
        })
    }

    /// The maps without the symbols that none of them uses.
    #[staticmethod]
    #[pyo3(signature = (maps, context=None))]
    fn compress_unused_symbols(maps: Sequence, context: ContextArg) -> Res<Object> {
        in_context(maps.py(), context, |cx| cx.list(AffineMap::compress_unused_symbols(&cx.take_all(maps)?)?))
    }

    /// The map with only the results at these positions.
    fn get_submap(&self, result_positions: Sequence) -> Res<Object> {
        let map = self.get(result_positions.py())?;
        let outside = || Fault::value(format!("a position is not among the map's {} results", map.results().len()));
        let position = |&it: &i64| usize::try_from(it).ok().filter(|&it| it < map.results().len()).ok_or_else(outside);
        map.cx.wrap(map.submap(&integers(result_positions)?.iter().map(position).collect::<Res<Few<_>>>()?)?)
    }

    /// The map with only its first `n_results` results.
    fn get_major_submap(&self, py: Python<'_>, n_results: Int<usize>) -> Res<Object> {
        let map = self.get(py)?;
        map.cx.wrap(map.major_submap(fewer_results(map.value, n_results)?)?)
    }

    /// The map with only its last `n_results` results.
    fn get_minor_submap(&self, py: Python<'_>, n_results: Int<usize>) -> Res<Object> {
        let map = self.get(py)?;
        map.cx.wrap(map.minor_submap(fewer_results(map.value, n_results)?)?)
    }

    /// The map from this many dimensions and symbols to its results with each `expr` replaced.
    fn replace(
        &self,
        expr: ExprArg,
        replacement: ExprArg,
        n_result_dims: Int<u32>,
        n_result_syms: Int<u32>,
    ) -> Res<Object> {
        let map = self.get(expr.cx.py())?;
        map.cx.wrap(map.value.replace(expr.value, replacement.value, n_result_dims.0, n_result_syms.0)?)
    }

    /// Whether it has no symbols and returns each dimension exactly once.
    #[getter]
    fn is_permutation(&self, py: Python<'_>) -> Res<bool> {
        Ok(self.get(py)?.is_permutation())
    }

    /// Whether it has no symbols and returns only dimensions, each at most once.
    #[getter]
    fn is_projected_permutation(&self, py: Python<'_>) -> Res<bool> {
        Ok(self.get(py)?.is_projected_permutation())
    }

    /// The number of dimensions.
    #[getter]
    fn n_dims(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.get(py)?.dimension_count())
    }

    /// The number of symbols.
    #[getter]
    fn n_symbols(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.get(py)?.symbol_count())
    }

    /// The number of dimensions and symbols.
    #[getter]
    fn n_inputs(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.n_dims(py)? + self.n_symbols(py)?)
    }

    /// The result expressions.
    #[getter]
    fn results(&self, py: Python<'_>) -> Res<Object> {
        let map = self.get(py)?;
        let results = map.cx.list(map.results().iter().copied())?;
        Ok(imported!(py, "ferrule.ir", "AffineExprList")?.invoke((results,))?.unbind())
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        Ok(self.get(py)?.bare_text())
    }

    fn __repr__(&self, py: Python<'_>) -> Res<String> {
        Ok(format!("AffineMap({})", self.get(py)?.bare_text()))
    }
}

root_class! {
    /// The points that meet some affine equalities and inequalities: `(d0) : (d0 - 1 >= 0)`.
    class IntegerSetObject("IntegerSet") holds IntegerSet in AttributeHandle by Attribute::cast::<IntegerSet>,
    cast from integer_set;

    /// The points where each of `exprs` is zero if its flag is set, and else is not negative.
    #[staticmethod]
    #[pyo3(name = "get", signature = (num_dims, num_symbols, exprs, eq_flags, context=None))]
    fn build(
        num_dims: Int<u32>,
        num_symbols: Int<u32>,
        exprs: Sequence,
        eq_flags: Sequence,
        context: ContextArg,
    ) -> Res<Object> {
        in_context(exprs.py(), context, |cx| {
            let (exprs, flags) = (expressions(cx, exprs)?, collect(eq_flags, |flag| Ok(flag.extract()?))?);
            if exprs.is_empty() || exprs.len() != flags.len() {
                return Err(Fault::value("a set needs at least one constraint, and one flag for each"));
            }
            let constraint = |(expr, is_equality)| AffineConstraint { expr, is_equality };
            let constraints: Few<_> = exprs.into_iter().zip(flags).map(constraint).collect();
            cx.wrap(IntegerSet::new(cx.core(), num_dims.0, num_symbols.0, &constraints)?)
        })
    }

    /// The set with no points.
    #[staticmethod]
    #[pyo3(signature = (num_dims, num_symbols, context=None))]
    fn get_empty(py: Python<'_>, num_dims: Int<u32>, num_symbols: Int<u32>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(IntegerSet::empty(cx.core(), num_dims.0, num_symbols.0)?))
    }

    /// The set with an expression in place of each dimension and symbol.
    fn get_replaced(
        &self,
        dim_exprs: Sequence,
        symbol_exprs: Sequence,
        num_result_dims: Int<u32>,
        num_result_symbols: Int<u32>,
    ) -> Res<Object> {
        let Of { cx, value: set } = self.get(dim_exprs.py())?;
        let counts = (num_result_dims.0, num_result_symbols.0);
        cx.wrap(set.replace_inputs(&expressions(cx, dim_exprs)?, &expressions(cx, symbol_exprs)?, counts)?)
    }

    /// Whether it is written as `get_empty` writes it.
    #[getter]
    fn is_canonical_empty(&self, py: Python<'_>) -> Res<bool> {
        Ok(self.get(py)?.is_canonical_empty())
    }

    /// The number of dimensions.
    #[getter]
    fn n_dims(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.get(py)?.dimension_count())
    }

    /// The number of symbols.
    #[getter]
    fn n_symbols(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.get(py)?.symbol_count())
    }

    /// The number of dimensions and symbols.
    #[getter]
    fn n_inputs(&self, py: Python<'_>) -> Res<u32> {
        Ok(self.n_dims(py)? + self.n_symbols(py)?)
    }

    /// The number of equalities.
    #[getter]
    fn n_equalities(&self, py: Python<'_>) -> Res<usize> {
        Ok(self.get(py)?.constraints().iter().filter(|it| it.is_equality).count())
    }

    /// The number of inequalities.
    #[getter]
    fn n_inequalities(&self, py: Python<'_>) -> Res<usize> {
        Ok(self.get(py)?.constraints().iter().filter(|it| !it.is_equality).count())
    }

    /// The constraints.
    #[getter]
    fn constraints(&self, py: Python<'_>) -> Res<Object> {
        let set = self.get(py)?;
        let constraints = set.cx.list(set.constraints().iter().copied())?;
        Ok(imported!(py, "ferrule.ir", "IntegerSetConstraintList")?.invoke((constraints,))?.unbind())
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        Ok(self.get(py)?.bare_text())
    }

    fn __repr__(&self, py: Python<'_>) -> Res<String> {
        Ok(format!("IntegerSet({})", self.get(py)?.bare_text()))
    }
}

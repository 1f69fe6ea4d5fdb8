//! Affine expressions.

use ferrule_ir::{self as model, AffineExpr, AffineExprData, AffineOperator};
use pyo3::prelude::*;

use crate::Object;
use crate::args::Int;
use crate::error::{Fault, Res};
use crate::interned::{root_class, subclasses};
use crate::scope::{Cx, Of, Wrap};
use crate::stack::{ContextArg, in_context};

/// An affine expression as an argument.
pub type ExprArg<'a> = Of<'a, AffineExpr<'a>>;

/// An expression or an integer.
type Term<'a, 'py> = &'a Bound<'py, PyAny>;

impl Wrap for AffineExpr<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        match self.data() {
            AffineExprData::Constant(_) => AffineConstantExpr::make(cx, self),
            AffineExprData::Dimension(_) => AffineDimExpr::make(cx, self),
            AffineExprData::Symbol(_) => AffineSymbolExpr::make(cx, self),
            AffineExprData::Binary(AffineOperator::Add, ..) => AffineAddExpr::make(cx, self),
            AffineExprData::Binary(AffineOperator::Mul, ..) => AffineMulExpr::make(cx, self),
            AffineExprData::Binary(AffineOperator::Mod, ..) => AffineModExpr::make(cx, self),
            AffineExprData::Binary(AffineOperator::FloorDiv, ..) => AffineFloorDivExpr::make(cx, self),
            AffineExprData::Binary(AffineOperator::CeilDiv, ..) => AffineCeilDivExpr::make(cx, self),
        }
    }
}

type Operation = for<'c> fn(AffineExpr<'c>, AffineExpr<'c>) -> model::Result<AffineExpr<'c>>;

/// Applies `operation` to two terms, of which at least one is an expression.
fn combine(lhs: Term, rhs: Term, operation: Operation) -> Res<Object> {
    let cx = lhs.extract::<ExprArg>().or_else(|_| rhs.extract::<ExprArg>())?.cx;
    let term = |term: Term| match term.is_instance_of::<AffineExprObject>() {
        true => cx.take(term),
        false => Ok(AffineExpr::constant(cx.core(), term.extract::<Int<i64>>()?.0)),
    };
    cx.wrap(operation(term(lhs)?, term(rhs)?)?)
}

/// What an expression is made of, if that is a position, a constant or two operands.
fn parts(expr: AffineExpr<'_>) -> (i64, Option<(AffineOperator, AffineExpr<'_>, AffineExpr<'_>)>) {
    match expr.data() {
        AffineExprData::Constant(value) => (value, None),
        AffineExprData::Dimension(position) | AffineExprData::Symbol(position) => (position.into(), None),
        AffineExprData::Binary(operator, lhs, rhs) => (0, Some((operator, lhs, rhs))),
    }
}

root_class! {
    /// A sum, product, quotient or remainder of dimensions, symbols and constants. It is simplified as it is made.
    class AffineExprObject("AffineExpr") holds AffineExpr in AffineExprHandle by model::Result::<_>::Ok,
    cast from expr;

    /// A constant.
    #[staticmethod]
    #[pyo3(signature = (value, context=None))]
    fn get_constant(py: Python<'_>, value: Int<i64>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineExpr::constant(cx.core(), value.0)))
    }

    /// `d<position>`.
    #[staticmethod]
    #[pyo3(signature = (position, context=None))]
    fn get_dim(py: Python<'_>, position: Int<u32>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineExpr::dimension(cx.core(), position.0)?))
    }

    /// `s<position>`.
    #[staticmethod]
    #[pyo3(signature = (position, context=None))]
    fn get_symbol(py: Python<'_>, position: Int<u32>, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| cx.wrap(AffineExpr::symbol(cx.core(), position.0)?))
    }

    /// `lhs + rhs`. One of them may be an integer.
    #[staticmethod]
    fn get_add(lhs: Term, rhs: Term) -> Res<Object> {
        combine(lhs, rhs, |lhs, rhs| lhs.add(rhs))
    }

    /// `lhs * rhs`. One of them may be an integer.
    #[staticmethod]
    fn get_mul(lhs: Term, rhs: Term) -> Res<Object> {
        combine(lhs, rhs, |lhs, rhs| lhs.mul(rhs))
    }

    /// `lhs mod rhs`. One of them may be an integer.
    #[staticmethod]
    fn get_mod(lhs: Term, rhs: Term) -> Res<Object> {
        combine(lhs, rhs, |lhs, rhs| lhs.modulo(rhs))
    }

    /// `lhs floordiv rhs`. One of them may be an integer.
    #[staticmethod]
    fn get_floor_div(lhs: Term, rhs: Term) -> Res<Object> {
        combine(lhs, rhs, |lhs, rhs| lhs.floor_div(rhs))
    }

    /// `lhs ceildiv rhs`. One of them may be an integer.
    #[staticmethod]
    fn get_ceil_div(lhs: Term, rhs: Term) -> Res<Object> {
        combine(lhs, rhs, |lhs, rhs| lhs.ceil_div(rhs))
    }

    fn __add__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_add(this, other)
    }

    fn __radd__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_add(other, this)
    }

    fn __sub__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        combine(this, other, |lhs, rhs| lhs.sub(rhs))
    }

    fn __rsub__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        combine(other, this, |lhs, rhs| lhs.sub(rhs))
    }

    fn __mul__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_mul(this, other)
    }

    fn __rmul__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_mul(other, this)
    }

    fn __mod__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_mod(this, other)
    }

    fn __rmod__(this: &Bound<'_, Self>, other: Term) -> Res<Object> {
        Self::get_mod(other, this)
    }

    /// It with the results of `map` for its dimensions.
    fn compose(&self, map: Of<'_, model::AffineMap<'_>>) -> Res<Object> {
        map.cx.wrap(self.get(map.cx.py())?.value.compose(map.value)?)
    }

    /// It with `shift` added to the position of each dimension from `offset` up to `num_dims`.
    #[pyo3(signature = (num_dims, shift, offset=Int(0)))]
    fn shift_dims(&self, py: Python<'_>, num_dims: Int<u32>, shift: Int<u32>, offset: Int<u32>) -> Res<Object> {
        let expr = self.get(py)?;
        expr.cx.wrap(expr.shift_dimensions(offset.0..num_dims.0, shift.0)?)
    }

    /// It with `shift` added to the position of each symbol from `offset` up to `num_symbols`.
    #[pyo3(signature = (num_symbols, shift, offset=Int(0)))]
    fn shift_symbols(&self, py: Python<'_>, num_symbols: Int<u32>, shift: Int<u32>, offset: Int<u32>) -> Res<Object> {
        let expr = self.get(py)?;
        expr.cx.wrap(expr.shift_symbols(offset.0..num_symbols.0, shift.0)?)
    }

    /// An equal expression with like terms collected.
    #[staticmethod]
    fn simplify_affine_expr(expr: ExprArg, num_dims: Int<u32>, num_symbols: Int<u32>) -> Res<Object> {
        expr.cx.wrap(expr.simplify(num_dims.0, num_symbols.0)?)
    }

    /// The same expression as its most specific class.
    fn maybe_downcast(&self, py: Python<'_>) -> Res<Object> {
        let expr = self.get(py)?;
        expr.cx.wrap(expr.value)
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        Ok(self.get(py)?.to_string())
    }

    fn __repr__(&self, py: Python<'_>) -> Res<String> {
        Ok(format!("AffineExpr({})", self.get(py)?.value))
    }
}

subclasses! {
    AffineExprObject holds AffineExpr, cast from expr;

    /// A constant.
    class AffineConstantExpr(AffineExprObject) views AffineExpr by |it| it.as_constant().map(|_| it);
    {
        /// The constant `value`.
        #[staticmethod]
        #[pyo3(signature = (value, context=None))]
        fn get(py: Python<'_>, value: Int<i64>, context: ContextArg) -> Res<Object> {
            AffineExprObject::get_constant(py, value, context)
        }

        /// Its value.
        #[getter]
        fn value(this: &Bound<'_, Self>) -> Res<i64> {
            Ok(parts(Self::view(this)?.value).0)
        }
    }

    /// A dimension: `d0`.
    class AffineDimExpr(AffineExprObject) views AffineExpr
    by |it| matches!(it.data(), AffineExprData::Dimension(_)).then_some(it);
    {
        /// The dimension at `position`.
        #[staticmethod]
        #[pyo3(signature = (position, context=None))]
        fn get(py: Python<'_>, position: Int<u32>, context: ContextArg) -> Res<Object> {
            AffineExprObject::get_dim(py, position, context)
        }

        /// Its position.
        #[getter]
        fn position(this: &Bound<'_, Self>) -> Res<i64> {
            Ok(parts(Self::view(this)?.value).0)
        }
    }

    /// A symbol: `s0`.
    class AffineSymbolExpr(AffineExprObject) views AffineExpr
    by |it| matches!(it.data(), AffineExprData::Symbol(_)).then_some(it);
    {
        /// The symbol at `position`.
        #[staticmethod]
        #[pyo3(signature = (position, context=None))]
        fn get(py: Python<'_>, position: Int<u32>, context: ContextArg) -> Res<Object> {
            AffineExprObject::get_symbol(py, position, context)
        }

        /// Its position.
        #[getter]
        fn position(this: &Bound<'_, Self>) -> Res<i64> {
            Ok(parts(Self::view(this)?.value).0)
        }
    }

    /// An expression with two operands.
    class AffineBinaryExpr(AffineExprObject) views AffineExpr by |it| parts(it).1.map(|_| it);
    {
        /// The left operand.
        #[getter]
        fn lhs(this: &Bound<'_, Self>) -> Res<Object> {
            let expr = Self::view(this)?;
            expr.cx.wrap(parts(expr.value).1.map(|(_, lhs, _)| lhs))
        }

        /// The right operand.
        #[getter]
        fn rhs(this: &Bound<'_, Self>) -> Res<Object> {
            let expr = Self::view(this)?;
            expr.cx.wrap(parts(expr.value).1.map(|(_, _, rhs)| rhs))
        }
    }
}

macro_rules! binary_classes {
    ($($class:ident $operator:ident $get:ident $doc:literal;)*) => {
        subclasses! {
            AffineExprObject holds AffineExpr, cast from expr;
            $(
                #[doc = $doc]
                class $class(AffineBinaryExpr) views AffineExpr
                by |it| parts(it).1.filter(|(operator, ..)| *operator == AffineOperator::$operator).map(|_| it);
                {
                    /// The expression, which may simplify to one of another class.
                    #[staticmethod]
                    fn get(lhs: Term, rhs: Term) -> Res<Object> {
                        AffineExprObject::$get(lhs, rhs)
                    }
                }
            )*
        }
    };
}

binary_classes! {
    AffineAddExpr Add get_add "`lhs + rhs`.";
    AffineMulExpr Mul get_mul "`lhs * rhs`.";
    AffineModExpr Mod get_mod "`lhs mod rhs`.";
    AffineFloorDivExpr FloorDiv get_floor_div "`lhs floordiv rhs`.";
    AffineCeilDivExpr CeilDiv get_ceil_div "`lhs ceildiv rhs`.";
}

//! The text of affine expressions, maps and sets.

use super::Printer;
use crate::limits::with_stack;
use crate::{AffineConstraint, AffineExpr, AffineExprData, AffineOperator};

impl<'c> Printer<'_, 'c> {
    /// Writes an affine expression, such as `d0 * 4 + s0`.
    pub fn affine_expr(&mut self, expr: AffineExpr<'c>) {
        match expr.data() {
            AffineExprData::Dimension(position) => self.affine_input("d", position),
            AffineExprData::Symbol(position) => self.affine_input("s", position),
            AffineExprData::Constant(value) => self.integer(value),
            AffineExprData::Binary(operator, lhs, rhs) => with_stack(|| self.affine_binary(operator, lhs, rhs)),
        }
    }

    pub(crate) fn affine_map(&mut self, dimensions: u32, symbols: u32, results: &[AffineExpr<'c>]) {
        self.affine_inputs(dimensions, symbols);
        self.write(" -> (");
        self.list(results.iter().copied(), Self::affine_expr);
        self.write(")");
    }

    pub(crate) fn integer_set(&mut self, dimensions: u32, symbols: u32, constraints: &[AffineConstraint<'c>]) {
        self.affine_inputs(dimensions, symbols);
        self.write(" : (");
        self.list(constraints, |printer, constraint| {
            printer.affine_expr(constraint.expr);
            printer.write(if constraint.is_equality { " == 0" } else { " >= 0" });
        });
        self.write(")");
    }

    fn affine_inputs(&mut self, dimensions: u32, symbols: u32) {
        self.write("(");
        self.list(0..dimensions, |printer, position| printer.affine_input("d", position));
        self.write(")");
        if symbols != 0 {
            self.write("[");
            self.list(0..symbols, |printer, position| printer.affine_input("s", position));
            self.write("]");
        }
    }

    fn affine_input(&mut self, letter: &str, position: u32) {
        self.write(letter);
        self.out.number(position);
    }

    fn affine_binary(&mut self, operator: AffineOperator, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) {
        let spelling = match operator {
            AffineOperator::Add => return self.affine_sum(lhs, rhs),
            AffineOperator::Mul if rhs.as_constant() == Some(-1) => {
                self.write("-");
                return self.affine_operand(lhs);
            }
            AffineOperator::Mul => " * ",
            AffineOperator::Mod => " mod ",
            AffineOperator::FloorDiv => " floordiv ",
            AffineOperator::CeilDiv => " ceildiv ",
        };
        self.affine_operand(lhs);
        self.write(spelling);
        self.affine_operand(rhs);
    }

    /// A negative term is written as a subtraction.
    fn affine_sum(&mut self, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) {
        self.affine_expr(lhs);
        // The least integer has no opposite.
        let is_negative = |value: i64| value < 0 && value != i64::MIN;
        match (rhs.split_constant(AffineOperator::Mul), rhs.as_constant()) {
            (Some((term, -1)), _) => {
                self.write(" - ");
                let is_sum = term.operands_of(AffineOperator::Add).is_some();
                if is_sum { self.affine_operand(term) } else { self.affine_expr(term) }
            }
            (Some((term, factor)), _) if is_negative(factor) => {
                self.write(" - ");
                self.affine_operand(term);
                self.write(" * ");
                self.integer(-factor);
            }
            (_, Some(value)) if is_negative(value) => {
                self.write(" - ");
                self.integer(-value);
            }
            _ => {
                self.write(" + ");
                self.affine_expr(rhs);
            }
        }
    }

    fn affine_operand(&mut self, expr: AffineExpr<'c>) {
        let is_binary = matches!(expr.data(), AffineExprData::Binary(..));
        self.write(if is_binary { "(" } else { "" });
        self.affine_expr(expr);
        self.write(if is_binary { ")" } else { "" });
    }
}

//! The text of affine expressions, maps and sets.

use super::{OpPrinter, Printer};
use crate::limits::with_stack;
use crate::{AffineConstraint, AffineExpr, AffineExprData, AffineOperator, Values};

impl<'c> Printer<'_, 'c> {
    /// Writes an affine expression, such as `d0 * 4 + s0`.
    pub fn affine_expr(&mut self, expr: AffineExpr<'c>) {
        Speller(&mut |piece| match piece {
            Piece::Text(text) => self.write(text),
            Piece::Integer(value) => self.integer(value),
            Piece::Dimension(position) => self.affine_input("d", position),
            Piece::Symbol(position) => self.affine_input("s", position),
        })
        .expr(expr);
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
}

impl<'c> OpPrinter<'_, 'c> {
    /// Writes an affine expression over values, such as `%i * 4 + symbol(%n)`. The first `dimensions`
    /// of `operands` are its dimensions, and the rest its symbols.
    pub fn affine_expr_of_values(&mut self, expr: AffineExpr<'c>, dimensions: u32, operands: &Values<'_, 'c>) {
        let value = |printer: &mut Self, position: usize| match operands.get(position) {
            Some(value) => printer.operand(value),
            None => printer.write("<<MISSING VALUE>>"),
        };
        Speller(&mut |piece| match piece {
            Piece::Text(text) => self.write(text),
            Piece::Integer(number) => self.integer(number),
            Piece::Dimension(position) => value(self, position as usize),
            Piece::Symbol(position) => {
                self.write("symbol(");
                value(self, dimensions as usize + position as usize);
                self.write(")");
            }
        })
        .expr(expr);
    }
}

enum Piece {
    Text(&'static str),
    Integer(i64),
    Dimension(u32),
    Symbol(u32),
}

/// Breaks an expression into the pieces of its text.
struct Speller<'a>(&'a mut dyn FnMut(Piece));

impl<'c> Speller<'_> {
    fn write(&mut self, text: &'static str) {
        self.0(Piece::Text(text));
    }

    fn integer(&mut self, value: i64) {
        self.0(Piece::Integer(value));
    }

    fn expr(&mut self, expr: AffineExpr<'c>) {
        match expr.data() {
            AffineExprData::Dimension(position) => self.0(Piece::Dimension(position)),
            AffineExprData::Symbol(position) => self.0(Piece::Symbol(position)),
            AffineExprData::Constant(value) => self.integer(value),
            AffineExprData::Binary(operator, lhs, rhs) => with_stack(|| self.binary(operator, lhs, rhs)),
        }
    }

    fn binary(&mut self, operator: AffineOperator, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) {
        let spelling = match operator {
            AffineOperator::Add => return self.sum(lhs, rhs),
            AffineOperator::Mul if rhs.as_constant() == Some(-1) => {
                self.write("-");
                return self.operand(lhs);
            }
            AffineOperator::Mul => " * ",
            AffineOperator::Mod => " mod ",
            AffineOperator::FloorDiv => " floordiv ",
            AffineOperator::CeilDiv => " ceildiv ",
        };
        self.operand(lhs);
        self.write(spelling);
        self.operand(rhs);
    }

    /// A negative term is written as a subtraction.
    fn sum(&mut self, lhs: AffineExpr<'c>, rhs: AffineExpr<'c>) {
        self.expr(lhs);
        // The least integer has no opposite.
        let is_negative = |value: i64| value < 0 && value != i64::MIN;
        match (rhs.split_constant(AffineOperator::Mul), rhs.as_constant()) {
            (Some((term, -1)), _) => {
                self.write(" - ");
                let is_sum = term.operands_of(AffineOperator::Add).is_some();
                if is_sum { self.operand(term) } else { self.expr(term) }
            }
            (Some((term, factor)), _) if is_negative(factor) => {
                self.write(" - ");
                self.operand(term);
                self.write(" * ");
                self.integer(-factor);
            }
            (_, Some(value)) if is_negative(value) => {
                self.write(" - ");
                self.integer(-value);
            }
            _ => {
                self.write(" + ");
                self.expr(rhs);
            }
        }
    }

    fn operand(&mut self, expr: AffineExpr<'c>) {
        let is_binary = matches!(expr.data(), AffineExprData::Binary(..));
        self.write(if is_binary { "(" } else { "" });
        self.expr(expr);
        self.write(if is_binary { ")" } else { "" });
    }
}

//! `Display`, and the same text with the failure of a dialect's hook as an error.

use std::fmt;

use super::{PrintOptions, Printer};
use crate::{AffineExpr, AffineMap, Attribute, Block, IntegerSet, Op, Region, Result, Type, Value};

impl Type<'_> {
    /// Its text, as `Display` writes it. Only a dialect's hook can fail.
    pub fn to_text(self) -> Result<String> {
        Printer::text_of(self.context(), |printer| printer.ty(self))
    }
}

impl Attribute<'_> {
    /// Its text, as `Display` writes it. Only a dialect's hook can fail.
    pub fn to_text(self) -> Result<String> {
        Printer::text_of(self.context(), |printer| printer.attribute(self))
    }
}

impl AffineMap<'_> {
    /// Its text without the `affine_map<>` of the attribute: `(d0) -> (d0 + 1)`.
    pub fn bare_text(self) -> String {
        let (dimensions, symbols) = (self.dimension_count(), self.symbol_count());
        Printer::text_of(self.context(), |it| it.affine_map(dimensions, symbols, self.results())).unwrap_or_default()
    }
}

impl IntegerSet<'_> {
    /// Its text without the `affine_set<>` of the attribute: `(d0) : (d0 >= 0)`.
    pub fn bare_text(self) -> String {
        let (dimensions, symbols) = (self.dimension_count(), self.symbol_count());
        Printer::text_of(self.context(), |it| it.integer_set(dimensions, symbols, self.constraints()))
            .unwrap_or_default()
    }
}

/// `Display` may fail only when its sink does, so a hook's failure becomes the text.
fn show(text: Result<String>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match text {
        Ok(text) => f.pad(&text),
        Err(error) => write!(f, "<<cannot be printed: {}>>", error.message()),
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(self.to_text(), f)
    }
}

impl fmt::Display for Attribute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(self.to_text(), f)
    }
}

impl fmt::Display for AffineExpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(Printer::text_of(self.context(), |printer| printer.affine_expr(*self)), f)
    }
}

macro_rules! display_ir {
    ($($view:ident)*) => {$(
        impl fmt::Display for $view<'_, '_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                show(self.to_text(&PrintOptions::default()).or_else(|_| self.to_text(&PrintOptions::generic())), f)
            }
        }
    )*};
}

display_ir!(Op Block Region Value);

//! Writes the types and attributes that bytecode stores as text, one at a time.

use foldhash::HashMap;

use super::Printer;
use crate::text::SHARED_DISTINCT;
use crate::{Context, Element, Result};

/// What the fragments of one file share: the numbers of its distinct attributes.
#[derive(Default)]
pub(crate) struct FragmentPrinter {
    distinct: HashMap<u64, usize>,
}

impl FragmentPrinter {
    pub fn text<'c>(&mut self, context: &'c Context, element: Element<'c>) -> Result<String> {
        Printer::text_of(context, |printer| {
            (printer.distinct, printer.first_distinct) = (std::mem::take(&mut self.distinct), SHARED_DISTINCT);
            printer.element(element);
            self.distinct = std::mem::take(&mut printer.distinct);
        })
    }
}

//! Reads the types and attributes that bytecode stores as text, one at a time.

use std::mem::swap;

use foldhash::HashMap;

use super::Resources;
use super::entry::parse_all;
use crate::text::SHARED_DISTINCT;
use crate::{Context, DistinctAttr, Element, Result};

/// What the fragments of one file share.
#[derive(Default)]
pub(crate) struct Fragments<'c> {
    pub resources: Resources<'c>,
    distinct: HashMap<u64, DistinctAttr<'c>>,
    /// Those with small numbers, if these are the file's too. Ferrule writes such numbers only where it
    /// copies the text of a dialect that is not loaded.
    pub copied_distinct: Option<HashMap<u64, DistinctAttr<'c>>>,
}

impl<'c> Fragments<'c> {
    pub fn parse(&mut self, context: &'c Context, text: &str, is_type: bool) -> Result<Element<'c>> {
        parse_all(context, text, |parser| {
            swap(&mut parser.resources, &mut self.resources);
            swap(&mut parser.shared_distinct, &mut self.distinct);
            self.copied_distinct.iter_mut().for_each(|kept| swap(&mut parser.distinct, kept));
            let element =
                if is_type { parser.ty().map(Element::Type) } else { parser.attribute().map(Element::Attribute) };
            swap(&mut parser.resources, &mut self.resources);
            swap(&mut parser.shared_distinct, &mut self.distinct);
            self.copied_distinct.iter_mut().for_each(|kept| swap(&mut parser.distinct, kept));
            element
        })
    }
}

impl<'c> crate::text::Parser<'_, 'c> {
    /// The distinct attributes among which `number` is looked up.
    pub(super) fn distinct_table(&mut self, number: u64) -> &mut HashMap<u64, DistinctAttr<'c>> {
        if number >= SHARED_DISTINCT { &mut self.shared_distinct } else { &mut self.distinct }
    }
}

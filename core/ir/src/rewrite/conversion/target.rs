//! What a conversion must reach.

use std::fmt;
use std::sync::Arc;

use foldhash::HashMap;

use crate::{Identifier, Ir, OpId, Result};

type Predicate = dyn for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync;

/// Whether ops may stay.
#[derive(Clone)]
#[non_exhaustive]
pub enum Legality {
    /// They may.
    Legal,
    /// They may, and so may everything inside them.
    RecursivelyLegal,
    /// They must be converted.
    Illegal,
    /// A function decides for each: see [`Legality::dynamic`].
    Dynamic(Arc<Predicate>),
}

impl Legality {
    /// Legal where `is_legal` says so, and otherwise illegal.
    pub fn dynamic(is_legal: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync + 'static) -> Self {
        Self::Dynamic(Arc::new(is_legal))
    }
}

impl fmt::Debug for Legality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Legal => "Legal",
            Self::RecursivelyLegal => "RecursivelyLegal",
            Self::Illegal => "Illegal",
            Self::Dynamic(_) => "Dynamic",
        })
    }
}

/// Says which ops are legal. The rule for an op overrides that for its dialect.
///
/// An op with no rule is offered to the patterns. If none applies, it stays in a partial
/// conversion and fails a full one.
#[derive(Clone, Debug, Default)]
pub struct ConversionTarget {
    ops: HashMap<String, Legality>,
    dialects: HashMap<String, Legality>,
    others: Option<Legality>,
}

impl ConversionTarget {
    /// A target with no rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the rule for the ops with this full name.
    pub fn set_op(&mut self, name: &str, legality: Legality) -> &mut Self {
        self.ops.insert(name.to_owned(), legality);
        self
    }

    /// Sets the rule for a dialect's ops, whether or not it is loaded.
    pub fn set_dialect(&mut self, name: &str, legality: Legality) -> &mut Self {
        self.dialects.insert(name.to_owned(), legality);
        self
    }

    /// Sets the rule for the ops that have no other.
    pub fn set_others(&mut self, legality: Legality) -> &mut Self {
        self.others = Some(legality);
        self
    }

    pub(super) fn check_names(&self, context: &crate::Context) -> Result<()> {
        self.ops.keys().try_for_each(|name| context.check_op_name(name))
    }

    pub(super) fn rule(&self, op: Identifier<'_>) -> Option<&Legality> {
        self.ops.get(op.as_str()).or_else(|| self.dialects.get(op.prefix()?)).or(self.others.as_ref())
    }
}

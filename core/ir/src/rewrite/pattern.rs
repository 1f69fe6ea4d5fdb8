//! Patterns, sets of them, and finding those that may apply to an op.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::{ConversionStep, TypeConverter};
use crate::analysis::PagedTable;
use crate::dialect::Hooks;
use crate::{Error, ErrorKind, Identifier, Ir, OpId, Result, ValueId};

type Rewrite = dyn for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync;
type Convert = dyn for<'c> Fn(&mut Ir<'c>, OpId, &mut ConversionStep<'_, 'c>) -> Result<bool> + Send + Sync;

/// A rewrite of ops with one name, its root. It returns whether it applied; if not, it should
/// have changed nothing.
#[derive(Clone)]
pub struct Pattern {
    name: Option<Arc<str>>,
    root: Option<Arc<str>>,
    benefit: u32,
    pub(super) body: Body,
}

#[derive(Clone)]
pub(super) enum Body {
    Rewrite(Arc<Rewrite>),
    Convert(Arc<Convert>, TypeConverter),
}

impl Pattern {
    /// A pattern for the ops named `root`.
    pub fn new(
        root: &str,
        rewrite: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self { root: Some(root.into()), ..Self::any(rewrite) }
    }

    /// A pattern that is tried on every op.
    pub fn any(rewrite: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync + 'static) -> Self {
        Self { name: None, root: None, benefit: 1, body: Body::Rewrite(Arc::new(rewrite)) }
    }

    /// A pattern for a conversion. Beside the op, whose operands keep their old types, it gets
    /// those operands in the types that `converter` gives them.
    ///
    /// It is not tried unless `converter` gives each operand one type, and only the conversion drivers take it.
    pub fn conversion(
        root: &str,
        converter: &TypeConverter,
        convert: impl for<'c> Fn(&mut Ir<'c>, OpId, &[ValueId], &TypeConverter) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self::expansion(root, converter, move |ir, op, step| {
            Ok(step.is_one_to_one() && convert(ir, op, step.operands(), step.converter())?)
        })
    }

    /// A pattern for a conversion in which an operand may become any number of values.
    pub fn expansion(
        root: &str,
        converter: &TypeConverter,
        convert: impl for<'c> Fn(&mut Ir<'c>, OpId, &mut ConversionStep<'_, 'c>) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: None,
            root: Some(root.into()),
            benefit: 1,
            body: Body::Convert(Arc::new(convert), converter.clone()),
        }
    }

    /// Sets its benefit, which is 1 at first. Higher ones are tried first, and equal ones in order.
    #[must_use]
    pub fn benefit(self, benefit: u32) -> Self {
        Self { benefit, ..self }
    }

    /// Sets the name by which messages call it.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Runs a pattern that is not for a conversion.
    #[inline]
    pub(super) fn apply(&self, ir: &mut Ir<'_>, op: OpId) -> Result<bool> {
        match &self.body {
            Body::Rewrite(rewrite) => rewrite(ir, op),
            Body::Convert(..) => Err(Error::invalid(format!("{self} is for a conversion, which this driver is not"))),
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "pattern '{name}'")?,
            None => f.write_str("a pattern")?,
        }
        match &self.root {
            Some(root) => write!(f, " on '{root}'"),
            None => f.write_str(" on any op"),
        }
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What an op's `canonicalize` names.
struct CanonicalizeHook(Pattern);

impl Hooks {
    /// For an op's `canonicalize`: a pattern that `canonicalize` tries on each such op.
    pub fn canonicalize(
        &mut self,
        name: &str,
        hook: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<bool> + Send + Sync + 'static,
    ) -> &mut Self {
        self.named(name, CanonicalizeHook(Pattern::any(hook).named(name)))
    }
}

/// Patterns that are being collected.
#[derive(Clone, Debug, Default)]
pub struct PatternSet {
    patterns: Vec<Pattern>,
    canonicalizes: bool,
    /// The names of the only such patterns to use, unless it is empty, and of those to leave out.
    filter: [Vec<String>; 2],
}

impl PatternSet {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern.
    pub fn add(&mut self, pattern: Pattern) -> &mut Self {
        self.patterns.push(pattern);
        self
    }

    /// Adds all the patterns of another set.
    pub fn append(&mut self, other: Self) -> &mut Self {
        self.patterns.extend(other.patterns);
        self.canonicalizes |= other.canonicalizes;
        self
    }

    /// Adds the patterns that each op names under `canonicalize`, whenever its dialect is loaded.
    pub fn add_canonicalization(&mut self) -> &mut Self {
        self.canonicalizes = true;
        self
    }

    /// Leaves out the canonicalization patterns that are `disabled`, or that are not `enabled` if any is.
    pub(crate) fn filter_canonicalization(&mut self, enabled: Vec<String>, disabled: Vec<String>) -> &mut Self {
        self.filter = [enabled, disabled];
        self
    }

    /// The patterns so far, indexed for a driver.
    pub fn freeze(&self) -> FrozenPatterns {
        let mut by_root = HashMap::<_, Vec<usize>>::default();
        let mut rootless = Vec::new();
        for (index, pattern) in self.patterns.iter().enumerate() {
            match &pattern.root {
                Some(root) => by_root.entry(root.clone()).or_default().push(index),
                None => rootless.push(index),
            }
        }
        FrozenPatterns(Arc::new(Frozen { set: self.clone(), by_root, rootless }))
    }
}

impl Extend<Pattern> for PatternSet {
    fn extend<I: IntoIterator<Item = Pattern>>(&mut self, patterns: I) {
        self.patterns.extend(patterns);
    }
}

impl FromIterator<Pattern> for PatternSet {
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        Self { patterns: patterns.into_iter().collect(), ..Self::default() }
    }
}

/// Patterns indexed by root. They belong to no context, and a clone shares them.
#[derive(Clone, Debug, Default)]
pub struct FrozenPatterns(Arc<Frozen>);

#[derive(Debug, Default)]
struct Frozen {
    set: PatternSet,
    by_root: HashMap<Arc<str>, Vec<usize>>,
    rootless: Vec<usize>,
}

/// The patterns for each op name that one run of a driver has met, best first.
pub(super) struct Candidates<'p> {
    frozen: &'p Frozen,
    /// By the name's serial number, one more than the ends of its run in `patterns`.
    runs: PagedTable<(u32, u32)>,
    patterns: Vec<&'p Pattern>,
}

impl<'p> Candidates<'p> {
    /// A root that no op of `context` can have is an error.
    pub fn new(frozen: &'p FrozenPatterns, context: &crate::Context) -> Result<Self> {
        let mut roots = frozen.0.set.patterns.iter().filter_map(|pattern| pattern.root.as_deref());
        roots.try_for_each(|root| context.check_op_name(root))?;
        Ok(Self { frozen: &frozen.0, runs: PagedTable::default(), patterns: Vec::new() })
    }

    /// The positions of the patterns for `name`, for [`Self::get`].
    #[inline]
    pub fn of(&mut self, name: Identifier<'p>) -> Result<Range<usize>> {
        match self.runs.get(name.serial() as usize) {
            (0, _) => self.collect(name),
            (start, end) => Ok(start as usize - 1..end as usize - 1),
        }
    }

    #[inline]
    pub fn get(&self, position: usize) -> &'p Pattern {
        self.patterns[position]
    }

    fn collect(&mut self, name: Identifier<'p>) -> Result<Range<usize>> {
        let (frozen, start) = (self.frozen, self.patterns.len());
        let rooted = frozen.by_root.get(name.as_str()).into_iter().flatten();
        self.patterns.extend(rooted.chain(&frozen.rootless).map(|&index| &frozen.set.patterns[index]));
        if let Some(definition) = name.op_definition().filter(|_| frozen.set.canonicalizes) {
            let [enabled, disabled] = &frozen.set.filter;
            let is_wanted = |hook: &&String| (enabled.is_empty() || enabled.contains(hook)) && !disabled.contains(hook);
            for hook in definition.description().canonicalize.iter().filter(is_wanted) {
                let wrong =
                    || Error::new(ErrorKind::Dialect, format!("the hook '{hook}' of '{name}' is not a pattern"));
                self.patterns.push(&definition.dialect().hook::<CanonicalizeHook>(hook).ok_or_else(wrong)?.0);
            }
        }
        self.patterns[start..].sort_by_key(|pattern| Reverse(pattern.benefit));
        self.runs.set(name.serial() as usize, (start as u32 + 1, self.patterns.len() as u32 + 1));
        Ok(start..self.patterns.len())
    }
}

/// A pattern as a message about an op calls it.
pub(super) fn describe(pattern: &Pattern, op: Identifier<'_>) -> String {
    Pattern { root: Some(op.as_str().into()), ..pattern.clone() }.to_string()
}

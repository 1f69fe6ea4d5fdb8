//! What the lowerings to the `llvm` dialect share. Each lives beside the dialect that it leaves.

mod attributes;
mod builder;
mod control;
mod converter;
mod memref;
pub(crate) mod passes;
mod symbols;
mod vectors;

pub(crate) use crate::shared::indices::Index;
pub(crate) use builder::{Attributes, Builder, Lowered, none, one};
pub use converter::type_converter;
use ferrule_ir::rewrite::{Pattern, PatternSet, TypeConverter};
pub(crate) use memref::{View, address_space, member_positions};
pub use passes::conversion_patterns;
pub(crate) use passes::{Options, register};

/// How one dialect is lowered: by its own pass, and as a part of `convert-to-llvm`.
struct Conversion {
    dialect: &'static str,
    /// The name of its pass, unless the dialect registers that itself and calls [`passes::convert`].
    pass: Option<&'static str>,
    /// The options of that pass, from [`passes::OPTIONS`].
    options: &'static [&'static str],
    add_patterns: fn(&mut Patterns<'_>),
}

const INDEX_WIDTH: &str = "index-bitwidth";

const CONVERSIONS: &[Conversion] = &[
    Conversion {
        dialect: "arith",
        pass: Some("convert-arith-to-llvm"),
        options: &[INDEX_WIDTH],
        add_patterns: crate::arith::to_llvm::add_patterns,
    },
    Conversion {
        dialect: "cf",
        pass: Some("convert-cf-to-llvm"),
        options: &[INDEX_WIDTH],
        add_patterns: crate::cf::to_llvm::add_patterns,
    },
    #[cfg(feature = "complex")]
    Conversion {
        dialect: "complex",
        pass: Some("convert-complex-to-llvm"),
        options: &["complex-range"],
        add_patterns: crate::complex::to_llvm::add_patterns,
    },
    #[cfg(feature = "func")]
    Conversion {
        dialect: "func",
        pass: Some("convert-func-to-llvm"),
        options: &[INDEX_WIDTH, "use-bare-ptr-memref-call-conv"],
        add_patterns: crate::func::to_llvm::add_patterns,
    },
    #[cfg(feature = "index")]
    Conversion {
        dialect: "index",
        pass: Some("convert-index-to-llvm"),
        options: &[INDEX_WIDTH],
        add_patterns: crate::index::to_llvm::add_patterns,
    },
    #[cfg(feature = "math")]
    Conversion {
        dialect: "math",
        pass: Some("convert-math-to-llvm"),
        options: &["approximate-log1p"],
        add_patterns: crate::math::to_llvm::add_patterns,
    },
    #[cfg(feature = "memref")]
    Conversion {
        dialect: "memref",
        pass: Some("finalize-memref-to-llvm"),
        options: &[INDEX_WIDTH, "use-aligned-alloc", "use-generic-functions"],
        add_patterns: crate::memref::to_llvm::add_patterns,
    },
    Conversion {
        dialect: "ub",
        pass: Some("convert-ub-to-llvm"),
        options: &[INDEX_WIDTH],
        add_patterns: crate::ub::to_llvm::add_patterns,
    },
    #[cfg(feature = "vector")]
    Conversion { dialect: "vector", pass: None, options: &[], add_patterns: crate::vector::to_llvm::add_patterns },
];

/// The patterns that are being collected.
pub(crate) struct Patterns<'t> {
    /// For patterns that rewrite an op into others that are not yet of the `llvm` dialect.
    pub set: PatternSet,
    pub converter: &'t TypeConverter,
    pub options: Options,
}

impl Patterns<'_> {
    /// Lowers the ops named `root`, where their operands and results have LLVM types.
    ///
    /// `known` names each inherent attribute that `lower` carries, or that is only a hint. An op
    /// that has another is refused. Discardable attributes go to the op that takes its place.
    pub fn add(
        &mut self,
        root: &str,
        known: &'static [&'static str],
        lower: impl Fn(&mut Builder<'_, '_>) -> Lowered + Send + Sync + 'static,
    ) {
        self.add_boxed(root, known, Box::new(lower), Scope::Whole);
    }

    /// As [`Self::add`], for an op that works on each element alone. `lower` sees only scalars and
    /// vectors of one dimension: it runs once for each row of others.
    pub fn add_elementwise(
        &mut self,
        root: &str,
        known: &'static [&'static str],
        lower: impl Fn(&mut Builder<'_, '_>) -> Lowered + Send + Sync + 'static,
    ) {
        self.add_boxed(root, known, Box::new(lower), Scope::Rows);
    }

    /// As [`Self::add_elementwise`], for an op that computes. It stays if it is on memrefs, or on floats that LLVM lacks.
    pub fn add_arithmetic(
        &mut self,
        root: &str,
        known: &'static [&'static str],
        lower: impl Fn(&mut Builder<'_, '_>) -> Lowered + Send + Sync + 'static,
    ) {
        self.add_boxed(root, known, Box::new(lower), Scope::Arithmetic);
    }

    fn add_boxed(&mut self, root: &str, known: &'static [&'static str], lower: Box<Lower>, scope: Scope) {
        let options = self.options;
        self.set.add(Pattern::expansion(root, self.converter, move |ir, op, step| {
            let Some(mut builder) = Builder::new(ir, op, step.reborrow(), options)? else { return Ok(false) };
            builder.refuse_unknown(known)?;
            let before = builder.source()?.previous().map(|op| op.id());
            let lowered = match scope {
                Scope::Whole => lower(&mut builder),
                Scope::Arithmetic if builder.has_memref()? || !builder.is_arithmetic()? => Ok(None),
                Scope::Rows | Scope::Arithmetic => builder.by_rows(&*lower),
            };
            lowered?.map_or(Ok(false), |values| builder.finish(&values, before).map(|()| true))
        }));
    }
}

type Lower = dyn Fn(&mut Builder<'_, '_>) -> Lowered + Send + Sync;

#[derive(Clone, Copy)]
enum Scope {
    Whole,
    Rows,
    Arithmetic,
}

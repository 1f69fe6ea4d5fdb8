//! Patterns and folding

use std::ffi::c_void;
use std::sync::OnceLock;

use ferrule_ir::rewrite::{
    FrozenPatterns, GreedyConfig, Pattern, PatternSet, RegionSimplification, Strictness, apply_greedily, apply_once,
    fold_op,
};

use crate::conversion::FrlTypeConverter;
use crate::raw::*;

/// A pattern written in C. It edits with the ordinary functions, and the driver sees each edit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlPattern {
    pub size: usize,
    pub data: *mut c_void,
    pub destroy: FrlDestructor,
    /// The name of the ops that it is tried on, or empty for all.
    pub root: FrlString,
    /// What errors call it, or empty.
    pub name: FrlString,
    /// Patterns with more are tried first. The dialects' own have 1.
    pub benefit: u64,
    /// For `frl_pattern_set_add`. It returns whether it applied, and changes nothing if it did not.
    pub rewrite: Option<extern "C" fn(data: *mut c_void, op: FrlOp, error: *mut FrlError) -> bool>,
    /// The same for `frl_pattern_set_add_conversion`, with the op's operands as converted.
    pub convert: Option<
        extern "C" fn(
            data: *mut c_void,
            op: FrlOp,
            operands: List<FrlValue>,
            converter: &FrlTypeConverter,
            error: *mut FrlError,
        ) -> bool,
    >,
}

callback_tables!(FrlPattern "pattern";);

impl FrlPattern {
    /// Gives `pattern` the name and the benefit of this table.
    pub(crate) fn label(self, pattern: Pattern) -> Result<Pattern> {
        let pattern = pattern.benefit(self.benefit.try_into().unwrap_or(u32::MAX));
        Ok(if self.name.text()?.is_empty() { pattern } else { pattern.named(self.name.text()?) })
    }
}

/// Patterns to apply together. It belongs to no context.
#[derive(Default)]
pub struct FrlPatternSet {
    patterns: PatternSet,
    frozen: OnceLock<FrozenPatterns>,
}

impl FrlPatternSet {
    pub(crate) fn new(patterns: PatternSet) -> Self {
        Self { patterns, frozen: OnceLock::new() }
    }

    pub(crate) fn change(
        set: Option<&mut Self>,
        change: impl FnOnce(&mut PatternSet) -> &mut PatternSet,
    ) -> Result<()> {
        let set = required(set, "pattern set")?;
        change(&mut set.patterns);
        set.frozen.take();
        Ok(())
    }

    /// The patterns as they are now: one of them may change or free the set while it runs.
    pub(crate) fn freeze(set: *const Self) -> Result<FrozenPatterns> {
        required(shared_object(set), "pattern set").map(|set| set.frozen.get_or_init(|| set.patterns.freeze()).clone())
    }
}

/// Makes an empty set.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_create() -> Box<FrlPatternSet> {
    Box::default()
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_destroy(set: Option<Box<FrlPatternSet>>) {
    drop(set);
}

/// Adds a pattern.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_add(
    set: Option<&mut FrlPatternSet>,
    pattern: *const FrlPattern,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let host = FrlPattern::adopt(pattern)?;
        let (table, rewrite) = (host.table, required(host.table.rewrite, "rewrite callback")?);
        let apply = move |ir: &mut ferrule_ir::Ir<'_>, op: ferrule_ir::OpId| {
            invoke_editing(ir, |context, error| rewrite(host.data(), context.handle(op), error))
        };
        let pattern = table.label(match table.root.text()? {
            "" => Pattern::any(apply),
            root => Pattern::new(root, apply),
        })?;
        FrlPatternSet::change(set, |set| set.add(pattern))
    })
}

/// Adds the patterns that dialects have for their own ops.
#[unsafe(no_mangle)]
pub extern "C" fn frl_pattern_set_add_canonicalization(
    set: Option<&mut FrlPatternSet>,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || FrlPatternSet::change(set, PatternSet::add_canonicalization))
}

/// Visit ops from the first to the last.
pub const FRL_GREEDY_TOP_DOWN: u64 = 1;
/// Do not fold.
pub const FRL_GREEDY_NO_FOLD: u64 = 2;
/// Do not merge equal constants.
pub const FRL_GREEDY_KEEP_CONSTANTS: u64 = 4;
/// Leave blocks as they are.
pub const FRL_GREEDY_KEEP_REGIONS: u64 = 8;
/// Remove dead blocks and arguments, but do not merge blocks.
pub const FRL_GREEDY_NO_BLOCK_MERGING: u64 = 16;
/// Rewrite only the ops that were there at the start.
pub const FRL_GREEDY_EXISTING_OPS: u64 = 32;
/// Rewrite only those, and the ops that patterns make.
pub const FRL_GREEDY_EXISTING_AND_NEW_OPS: u64 = 64;

/// How to apply patterns greedily. A null pointer to it means the defaults.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlGreedyOptions {
    pub size: usize,
    /// Zero or `FRL_GREEDY_*`.
    pub flags: u64,
    /// How often to go over all ops. Zero is the default of 10, and `SIZE_MAX` is no limit.
    pub max_iterations: usize,
    /// How many rewrites one round may make. Zero is no limit.
    pub max_rewrites: usize,
}

growing!(FrlGreedyOptions "greedy options";);

fn configure(options: FrlGreedyOptions) -> Result<GreedyConfig> {
    let (has, mut config) = (known_flags(options.flags, FRL_GREEDY_EXISTING_AND_NEW_OPS)?, GreedyConfig::default());
    config.top_down = has(FRL_GREEDY_TOP_DOWN);
    config.fold = !has(FRL_GREEDY_NO_FOLD);
    config.merge_constants = !has(FRL_GREEDY_KEEP_CONSTANTS);
    config.regions = match (has(FRL_GREEDY_KEEP_REGIONS), has(FRL_GREEDY_NO_BLOCK_MERGING)) {
        (true, _) => RegionSimplification::Disabled,
        (false, true) => RegionSimplification::Normal,
        (false, false) => RegionSimplification::Aggressive,
    };
    config.strictness = match (has(FRL_GREEDY_EXISTING_OPS), has(FRL_GREEDY_EXISTING_AND_NEW_OPS)) {
        (_, true) => Strictness::ExistingAndNewOps,
        (true, false) => Strictness::ExistingOps,
        (false, false) => Strictness::AnyOp,
    };
    config.max_iterations = match options.max_iterations {
        0 => config.max_iterations,
        usize::MAX => None,
        count => Some(count),
    };
    config.max_rewrites = Some(options.max_rewrites).filter(|&count| count != 0);
    Ok(config)
}

/// Applies patterns and folds inside `root` until none applies, and tells whether anything
/// changed. It fails with `FRL_ERROR_TRANSFORM` if they do not settle.
#[unsafe(no_mangle)]
pub extern "C" fn frl_apply_greedily(
    root: FrlOp,
    patterns: *const FrlPatternSet,
    options: *const FrlGreedyOptions,
    error: *mut FrlError,
) -> bool {
    call(error, || {
        let (patterns, config) = (FrlPatternSet::freeze(patterns)?, configure(FrlGreedyOptions::read(options)?)?);
        root.change(|ir, id| apply_greedily(ir, id, &patterns, &config))
    })
}

/// Tries the patterns once on each op inside `root`, without folding, and tells whether any applied.
#[unsafe(no_mangle)]
pub extern "C" fn frl_apply_once(root: FrlOp, patterns: *const FrlPatternSet, error: *mut FrlError) -> bool {
    call(error, || {
        FrlPatternSet::freeze(patterns).and_then(|patterns| root.change(|ir, id| apply_once(ir, id, &patterns)))
    })
}

/// Folds one op, which may erase it, and tells whether it folded.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_fold(op: FrlOp, error: *mut FrlError) -> bool {
    call(error, || op.change(fold_op))
}

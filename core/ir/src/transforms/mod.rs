//! The passes that work on ops of any dialect, through their traits and interfaces.

mod available;
mod casts;
mod cse;
pub(crate) mod equivalence;
mod inline;
mod inline_call;
mod inline_casts;
mod licm;
mod reports;
mod symbol_dce;

pub use casts::reconcile_casts;
pub use cse::cse;
pub use inline::inline;
pub use licm::hoist_loop_invariants;
pub use symbol_dce::symbol_dce;

use crate::pass::{Pass, PassDefinition, PassOptions, PassRegistry};
use crate::rewrite::{FrozenPatterns, GreedyConfig, PatternSet, RegionSimplification, rewrite_greedily};
use crate::{Error, Ir, Location, Op, OpId, Result, WalkOrder};

type Transform = fn(&mut Ir<'_>, OpId) -> Result<()>;

/// Folds ops, applies their `canonicalize` patterns, merges constants and removes dead code
/// inside `root`.
pub fn canonicalize(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let config = GreedyConfig { top_down: true, regions: RegionSimplification::Normal, ..GreedyConfig::default() };
    rewrite_greedily(ir, root, &canonicalization_patterns(), &config).map(drop)
}

fn canonicalization_patterns() -> FrozenPatterns {
    PatternSet::new().add_canonicalization().freeze()
}

/// Makes the location of `root`, and of each op and block argument in it, unknown.
pub fn strip_debug_info(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let (unknown, mut arguments) = (Location::unknown(ir.context()), Vec::new());
    ir.walk(root, WalkOrder::Pre, |ir, op| {
        let blocks = Op::regions(ir.op(op)?).flat_map(|region| region.blocks());
        arguments.extend(blocks.flat_map(|block| block.arguments().ids()));
        arguments.drain(..).try_for_each(|argument| ir.set_argument_location(argument, unknown))?;
        ir.set_location(op, unknown)
    })
}

pub(crate) fn register(registry: &mut PassRegistry) {
    let canonicalize = PassDefinition::new("canonicalize", "Fold and simplify ops", canonicalize_pass)
        .option("disable-patterns", "", "Patterns to leave out, as the descriptions name them, with commas")
        .option("enable-patterns", "", "The only patterns to use, if there are any")
        .option("max-iterations", "10", "The most sweeps over the ops, or -1 for any number")
        .option("max-num-rewrites", "-1", "The most rewrites in one sweep, or -1 for any number")
        .option("region-simplify", "normal", "How far regions are simplified: disabled, normal or aggressive")
        .option("test-convergence", "false", "Fail if the last sweep still changes something")
        .option("top-down", "true", "Start each sweep at the first op");
    let inline = PassDefinition::new("inline", "Replace calls with the bodies of their callees", inline::pass)
        .option("default-pipeline", "canonicalize", "The passes that simplify each function before and after")
        .option("inlining-threshold", "4294967295", "The largest callee, in percent of the ops of its caller")
        .option("max-iterations", "4", "How often simplifying a function may expose more calls")
        .option("op-pipelines", "", "Passes for functions of one name in place of the default, as func.func(cse)");
    let simple = PassDefinition::simple;
    let plain: [(_, _, Transform); 5] = [
        ("cse", "Merge ops that compute the same values", cse),
        ("loop-invariant-code-motion", "Move what does not vary out of loops", hoist_loop_invariants),
        ("reconcile-unrealized-casts", "Remove conversion casts that cancel out", reconcile_casts),
        ("strip-debuginfo", "Make every location unknown", strip_debug_info),
        ("symbol-dce", "Erase private symbols that nothing refers to", symbol_dce),
    ];
    registry.insert(canonicalize).insert(inline);
    reports::register(registry);
    for (name, summary, run) in plain {
        registry.insert(simple(name, summary, run));
    }
}

fn canonicalize_pass(options: &PassOptions) -> Result<Pass> {
    let limit = |name| options.get::<i64>(name).map(|value| usize::try_from(value).ok());
    let regions = match options.get::<String>("region-simplify")?.as_str() {
        "disabled" => RegionSimplification::Disabled,
        "normal" => RegionSimplification::Normal,
        "aggressive" => RegionSimplification::Aggressive,
        other => {
            let message = format!("option 'region-simplify' is disabled, normal or aggressive, not '{other}'");
            return Err(Error::invalid(message));
        }
    };
    let config = GreedyConfig {
        max_iterations: limit("max-iterations")?,
        max_rewrites: limit("max-num-rewrites")?,
        top_down: options.get("top-down")?,
        regions,
        ..GreedyConfig::default()
    };
    let names = |option| {
        options.get::<String>(option).map(|it| it.split_terminator(',').map(|it| it.trim().to_owned()).collect())
    };
    let (enabled, disabled) = (names("enable-patterns")?, names("disable-patterns")?);
    let patterns = PatternSet::new().add_canonicalization().filter_canonicalization(enabled, disabled).freeze();
    let must_converge = options.get::<bool>("test-convergence")?;
    Ok(Pass::new("canonicalize", move |ir, op| {
        rewrite_greedily(ir, op, &patterns, &config)?.filter(|_| must_converge).map_or(Ok(()), Err)
    }))
}

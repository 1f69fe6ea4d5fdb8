// Patterns and folding.

#pragma once

#include "kinds.hpp"

namespace ferrule {

/// Patterns to apply together. It belongs to no context.
///
/// A pattern is `bool(Op)`. It edits with the ordinary functions and returns true, or changes
/// nothing and returns false. Those with more benefit are tried first.
class PatternSet {
public:
    PatternSet() = default;
    /// Takes over a set of the C API.
    explicit PatternSet(FrlPatternSet *owned) : raw_(owned) {}

    /// Adds a pattern for the ops of the class that it takes.
    template <class Rewrite> PatternSet &add(Rewrite rewrite, uint64_t benefit = 1) {
        return addFor(detail::opNameOf<detail::Parameter<Rewrite, Op>>, std::move(rewrite), benefit);
    }

    /// Adds a pattern for the ops named `root`.
    template <class Rewrite> PatternSet &addFor(std::string_view root, Rewrite rewrite, uint64_t benefit = 1) {
        auto table = detail::owning<FrlPattern>(std::move(rewrite));
        table.root = detail::toC(root);
        table.benefit = benefit;
        table.rewrite = [](void *data, FrlOp op, FrlError *error) {
            return detail::guard(error, [&]() -> bool {
                auto wanted = dyn_cast<detail::Parameter<Rewrite, Op>>(Op(op));
                return wanted && detail::stored<Rewrite>(data)(wanted);
            });
        };
        detail::call(frl_pattern_set_add, raw(), &table);
        return *this;
    }

    /// Adds the patterns that dialects have for their own ops.
    PatternSet &addCanonicalization() {
        detail::call(frl_pattern_set_add_canonicalization, raw());
        return *this;
    }

    FrlPatternSet *raw() const { return raw_.get(); }

private:
    detail::Unique<FrlPatternSet, frl_pattern_set_destroy> raw_{frl_pattern_set_create()};
};

/// How far regions are simplified. `Normal` removes dead blocks and arguments, and `Aggressive` merges blocks too.
enum class RegionSimplification : uint64_t {
    Disabled = FRL_GREEDY_KEEP_REGIONS,
    Normal = FRL_GREEDY_NO_BLOCK_MERGING,
    Aggressive = 0
};

/// Which ops may be rewritten.
enum class Strictness : uint64_t {
    AnyOp = 0,
    ExistingAndNewOps = FRL_GREEDY_EXISTING_AND_NEW_OPS,
    ExistingOps = FRL_GREEDY_EXISTING_OPS
};

struct GreedyOptions {
    bool topDown = false;
    bool fold = true;
    bool mergeConstants = true;
    RegionSimplification regions = RegionSimplification::Aggressive;
    Strictness strictness = Strictness::AnyOp;
    /// How often to go over all ops. Zero is the default of 10, and `SIZE_MAX` is no limit.
    size_t maxIterations = 0;
    /// How many rewrites one round may make. Zero is no limit.
    size_t maxRewrites = 0;
};

/// Applies patterns and folds inside `root` until none applies, and tells whether anything changed.
/// It throws `Status::Transform` if they do not settle.
inline bool applyGreedily(Op root, const PatternSet &patterns, const GreedyOptions &options = {}) {
    using detail::flagIf;
    uint64_t flags = flagIf(options.topDown, FRL_GREEDY_TOP_DOWN) | flagIf(!options.fold, FRL_GREEDY_NO_FOLD) |
                     flagIf(!options.mergeConstants, FRL_GREEDY_KEEP_CONSTANTS) | detail::toC(options.regions) |
                     detail::toC(options.strictness);
    FrlGreedyOptions raw{sizeof raw, flags, options.maxIterations, options.maxRewrites};
    return detail::call<bool>(frl_apply_greedily, root, patterns.raw(), &raw);
}

/// Tries the patterns once on each op inside `root`, without folding, and tells whether any applied.
inline bool applyOnce(Op root, const PatternSet &patterns) {
    return detail::call<bool>(frl_apply_once, root, patterns.raw());
}

/// Folds one op, which may erase it, and tells whether it folded.
inline bool fold(Op op) { return detail::call<bool>(frl_op_fold, op); }

} // namespace ferrule

// Pipelines of standard passes and lambdas.

#pragma once

#include <map>

#include "kinds.hpp"
#include "text.hpp"

namespace ferrule {

/// An option of a pass, which a pipeline's text sets as in `name{option=value}`.
struct PassOption {
    std::string name, defaultValue, summary;
};

/// The value of each option of a pass.
using PassOptions = std::map<std::string, std::string, std::less<>>;

struct RunOptions {
    /// Verify the op after each pass.
    bool verifyEach = true;
    // What to report. Each is as its `FRL_RUN_*` in ferrule.h.
    bool printBefore = false;
    bool printAfter = false;
    bool printModule = false;
    bool printOnlyChanged = false;
    bool printOnlyFailed = false;
    bool timing = false;
    bool statistics = false;
    PrintOptions printing;
    /// Where reports go, in place of standard error.
    std::ostream *report = nullptr;
    /// If it is not empty, each report of the IR is a file under this directory.
    std::string directory;
};

/// A pipeline. It belongs to no context.
///
/// A pass is `void(Op)` or `void(Op, const PassOptions &)`, and fails by throwing. If it takes a
/// `DialectOp` class, it runs on the ops of that name.
class PassManager {
public:
    /// An empty pipeline for ops of one name, or for `any`.
    explicit PassManager(std::string_view anchor = "builtin.module")
        : raw_(detail::call<FrlPassManager *>(frl_pass_manager_create, anchor)) {}

    /// Adds passes at the end, written as in `func.func(cse),symbol-dce`.
    PassManager &add(std::string_view text) {
        detail::call(frl_pass_manager_add_text, raw(), text);
        return *this;
    }

    /// Adds a pass at the end.
    template <class Run> PassManager &add(std::string_view name, Run pass) {
        return give(frl_pass_manager_add, name, std::move(pass), {});
    }

    /// Adds a copy of another pipeline at the end, to run on the ops of its anchor.
    PassManager &addNested(const PassManager &nested) {
        detail::call(frl_pass_manager_add_nested, raw(), nested.raw());
        return *this;
    }

    /// Lets its text name a pass.
    template <class Run>
    PassManager &registerPass(std::string_view name, Run pass, std::vector<PassOption> options = {}) {
        return give(frl_pass_manager_register, name, std::move(pass), std::move(options));
    }

    /// Replaces the pipeline with one that is written with its anchor, as in `builtin.module(cse)`.
    PassManager &setPipeline(std::string_view text) {
        detail::call(frl_pass_manager_set_pipeline, raw(), text);
        return *this;
    }

    /// The pipeline in that form.
    std::string str() const { return detail::written(frl_pass_manager_print, raw()); }
    /// The passes that its text may name.
    std::vector<std::string> knownPasses() const {
        return detail::collect<std::string, FrlString>(frl_pass_manager_known_passes, raw());
    }

    /// A failure leaves what the passes before it did.
    void run(Op op, const RunOptions &options = {}) const {
        using detail::flagIf;
        auto settings = detail::sized<FrlRunOptions>();
        settings.flags =
            flagIf(!options.verifyEach, FRL_RUN_NO_VERIFY) | flagIf(options.printBefore, FRL_RUN_PRINT_BEFORE) |
            flagIf(options.printAfter, FRL_RUN_PRINT_AFTER) | flagIf(options.printModule, FRL_RUN_PRINT_MODULE) |
            flagIf(options.printOnlyChanged, FRL_RUN_PRINT_ONLY_CHANGED) |
            flagIf(options.printOnlyFailed, FRL_RUN_PRINT_ONLY_FAILED) | flagIf(options.timing, FRL_RUN_TIMING) |
            flagIf(options.statistics, FRL_RUN_STATISTICS);
        FrlPrintOptions printing(options.printing);
        settings.print_options = &printing;
        settings.directory = detail::toC(std::string_view(options.directory));
        auto report = [&](std::string_view piece) { *options.report << piece; };
        if (options.report)
            settings.report = detail::sink(report);
        detail::call(frl_pass_manager_run, raw(), op, &settings);
    }

    /// For the C API, which can add passes of its own.
    FrlPassManager *raw() const { return raw_.get(); }

private:
    template <class Run> struct Pass {
        using Anchor = detail::Parameter<Run, Op>;

        Run run;
        std::vector<PassOption> options;

        void operator()(Op op, [[maybe_unused]] FrlStringList values) {
            if constexpr (std::is_invocable_v<Run &, Anchor>) {
                run(cast<Anchor>(op));
            } else {
                PassOptions given;
                for (size_t index = 0; index < values.count; index++)
                    given.emplace(options[index].name, detail::view(values.items[index]));
                run(cast<Anchor>(op), given);
            }
        }
    };

    template <class Give, class Run>
    PassManager &give(Give to, std::string_view name, Run pass, std::vector<PassOption> options) {
        std::vector<FrlPassOption> declared;
        auto text = [](std::string_view string) { return detail::toC(string); };
        for (const PassOption &option : options)
            declared.push_back({text(option.name), text(option.defaultValue), text(option.summary)});
        auto table = detail::owning<FrlPass>(Pass<Run>{std::move(pass), options});
        table.name = text(name);
        table.anchor = text(detail::opNameOf<typename Pass<Run>::Anchor>);
        table.options = detail::toC(declared);
        table.run = [](void *data, FrlOp op, FrlStringList values, FrlError *failure) {
            detail::guard(failure, [&] { detail::stored<Pass<Run>>(data)(Op(op), values); });
        };
        detail::call(to, raw(), &table);
        return *this;
    }

    detail::Unique<FrlPassManager, frl_pass_manager_destroy> raw_;
};

} // namespace ferrule

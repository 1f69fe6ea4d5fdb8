// Warnings and remarks. Failures do not come this way: calls throw them.

#pragma once

#include "locations.hpp"

namespace ferrule {

/// Offers a diagnostic to the handlers of the location's context, and tells whether one dealt with it.
inline bool emit(Severity severity, Location location, std::string_view message) {
    return detail::call<bool>(frl_emit, severity, location, message);
}

/// Receives what is emitted in a context, until it is destroyed. It keeps the context alive.
class [[nodiscard]] DiagnosticHandler {
public:
    /// `handle` takes a `const Diagnostic &`. If it returns false, the next older handler is asked.
    template <class Handle> DiagnosticHandler(ContextRef context, Handle handle) : context_(Context::share(context)) {
        auto table = detail::owning<FrlDiagnosticCallbacks>(std::move(handle));
        table.handle = [](void *data, FrlContext, const FrlDiagnostic *raw) {
            return detail::guard(&detail::deferred,
                                 [&]() -> bool { return detail::stored<Handle>(data)(Diagnostic(raw)); });
        };
        number_ = detail::call<uint64_t>(frl_context_attach_handler, context, &table);
    }

    DiagnosticHandler(DiagnosticHandler &&) noexcept = default;
    DiagnosticHandler &operator=(DiagnosticHandler &&other) noexcept {
        DiagnosticHandler taken(std::move(other));
        std::swap(context_, taken.context_);
        std::swap(number_, taken.number_);
        return *this;
    }
    ~DiagnosticHandler() {
        if (context_)
            frl_context_detach_handler(context_, number_, nullptr);
    }

private:
    Context context_;
    uint64_t number_ = 0;
};

} // namespace ferrule

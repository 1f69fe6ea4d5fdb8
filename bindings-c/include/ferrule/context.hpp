// Contexts.

#pragma once

#include "casting.hpp"
#include "detail/calls.hpp"

namespace ferrule {

class Dialect;

/// A context that something else owns.
class ContextRef : public detail::Word<ContextRef, FrlContext> {
public:
    using Word::Word;

    /// Whether ops, types and attributes of dialects that are not loaded are accepted. At first they are not.
    bool allowsUnregistered() const { return detail::call<bool>(frl_context_allows_unregistered, raw_); }
    void allowUnregistered(bool allow = true) const { detail::call(frl_context_allow_unregistered, raw_, allow); }

    /// Loads a dialect, with the hooks that it has now.
    inline void load(const Dialect &dialect) const;
    /// Has it load when it is first named.
    inline void offer(const Dialect &dialect) const;
    /// Loads a standard or an offered dialect now.
    void load(std::string_view name) const { detail::call(frl_context_load_dialect_named, raw_, name); }
    bool hasLoaded(std::string_view name) const { return detail::call<bool>(frl_context_has_loaded, raw_, name); }
    bool definesOp(std::string_view name) const { return detail::call<bool>(frl_context_defines_op, raw_, name); }
    /// The dialects that are loaded or would load.
    std::vector<std::string> dialectNames() const {
        return detail::collect<std::string, FrlString>(frl_context_dialect_names, raw_);
    }
    /// A dialect's description, as TOML.
    std::string describe(std::string_view name) const { return detail::written(frl_context_print_dialect, raw_, name); }

    /// How many ops it holds, once it has freed the trees that nothing keeps alive.
    size_t liveOpCount() const { return detail::call<size_t>(frl_context_live_op_count, raw_); }

    /// Runs `body` with the lock held, so that other threads see all of its edits or none.
    template <class Body> void withLock(Body body) const {
        auto run = +[](void *data, FrlError *error) { detail::guard(error, [&] { detail::stored<Body>(data)(); }); };
        detail::call(frl_context_with_lock, raw_, run, &body);
    }
};

/// One ownership of a context. Types, attributes and other handles are valid while it has an owner.
class Context : public ContextRef {
public:
    /// A context in which each standard dialect loads when it is first named.
    Context() : Context(create(frl_context_create)) {}
    /// A context that knows the builtin dialect alone.
    static Context bare() { return Context(create(frl_context_create_bare)); }
    /// Another owner of a context, which C or another language may have made.
    static Context share(FrlContext context) {
        // This names the cause if the context is null or of another copy of the library.
        detail::call(frl_context_number, context);
        return Context(frl_context_retain(context));
    }

    Context(Context &&other) noexcept : ContextRef(std::exchange(other.raw_, {})) {}
    Context &operator=(Context &&other) noexcept {
        Context taken(std::move(other));
        std::swap(raw_, taken.raw_);
        return *this;
    }
    ~Context() { frl_context_destroy(raw_); }

private:
    explicit Context(FrlContext owned) : ContextRef(owned) {}

    static FrlContext create(FrlContext (*make)(FrlError *)) {
        // The loader would miss a newer function only at its first call, and then end the program.
        if (frl_abi_version() < FRL_ABI_VERSION)
            throw Error(Status::Foreign, "this program needs version " + std::to_string(FRL_ABI_VERSION) +
                                             " of Ferrule's ABI or a later one, but the library that was loaded has " +
                                             std::to_string(frl_abi_version()));
        return detail::call<FrlContext>(make);
    }
};

} // namespace ferrule

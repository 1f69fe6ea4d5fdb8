// Contexts.

#pragma once

#include "casting.hpp"
#include "detail/owner.hpp"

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

namespace detail {

inline Boxed<bridge::Session> shareSession(ContextRef context) {
    return Boxed<bridge::Session>::from([&](FrlError &error) {
        // This names the cause if the context is null or of another copy of the library.
        frl_context_number(context, &error);
        return bridge::share_session(context);
    });
}

} // namespace detail

/// One ownership of a context. Types, attributes and other handles are valid while it has an owner.
class Context : public ContextRef {
public:
    /// A context in which each standard dialect loads when it is first named.
    Context() : Context(create(false)) {}
    /// A context that knows the builtin dialect alone.
    static Context bare() { return Context(create(true)); }
    /// Another owner of a context, which C or another language may have made.
    static Context share(FrlContext context) { return Context(detail::shareSession(ContextRef(context))); }

    Context(Context &&other) noexcept
        : ContextRef(std::exchange(other.raw_, {})), session_(std::move(other.session_)) {}
    Context &operator=(Context &&other) noexcept {
        raw_ = std::exchange(other.raw_, {});
        session_ = std::move(other.session_);
        return *this;
    }

private:
    using Session = detail::Boxed<bridge::Session>;

    explicit Context(Session session) : ContextRef((*session).handle()), session_(std::move(session)) {}

    static Session create(bool isBare) {
        return Session::from([&](FrlError &error) { return bridge::new_session(isBare, error); });
    }

    Session session_;
};

} // namespace ferrule

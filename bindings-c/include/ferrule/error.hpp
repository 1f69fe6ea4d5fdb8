// Errors, and how exceptions get past the library.

#pragma once

#include <ferrule.h>

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ferrule {

namespace detail {

inline FrlString toC(std::string_view text) { return {text.data(), text.size()}; }
inline std::string_view view(FrlString text) { return {text.data, text.length}; }

} // namespace detail

/// What sort of failure an error is. ferrule.h describes each.
enum class Status : FrlStatus {
    InvalidArgument = FRL_ERROR_INVALID_ARGUMENT,
    Index = FRL_ERROR_INDEX,
    WrongKind = FRL_ERROR_WRONG_KIND,
    Stale = FRL_ERROR_STALE,
    Foreign = FRL_ERROR_FOREIGN,
    InvalidEdit = FRL_ERROR_INVALID_EDIT,
    Overflow = FRL_ERROR_OVERFLOW,
    Limit = FRL_ERROR_LIMIT,
    Parse = FRL_ERROR_PARSE,
    Verify = FRL_ERROR_VERIFY,
    Dialect = FRL_ERROR_DIALECT,
    Transform = FRL_ERROR_TRANSFORM,
    Io = FRL_ERROR_IO,
    Callback = FRL_ERROR_CALLBACK,
    Internal = FRL_ERROR_INTERNAL,
    Execution = FRL_ERROR_EXECUTION,
    OutOfMemory = FRL_ERROR_OUT_OF_MEMORY,
};

enum class Severity : FrlSeverity {
    Error = FRL_SEVERITY_ERROR,
    Warning = FRL_SEVERITY_WARNING,
    Note = FRL_SEVERITY_NOTE,
    Remark = FRL_SEVERITY_REMARK,
};

/// A message with its place and its notes. It needs no context. Without a place, the line is zero.
struct Diagnostic {
    Severity severity;
    std::string message;
    std::string file;
    uint32_t line, column;
    std::vector<Diagnostic> notes;

    explicit Diagnostic(const FrlDiagnostic *raw)
        : severity(static_cast<Severity>(frl_diagnostic_severity(raw))),
          message(detail::view(frl_diagnostic_message(raw))), file(detail::view(frl_diagnostic_place(raw).file)),
          line(frl_diagnostic_place(raw).line), column(frl_diagnostic_place(raw).column) {
        for (size_t index = 0; index < frl_diagnostic_note_count(raw); index++)
            notes.emplace_back(frl_diagnostic_note(raw, index));
    }
};

/// What every function throws when it fails. It may outlive its context.
///
/// Thrown from a callback it is one of the library's own errors: a verifier refuses an op with
/// `Status::Verify`, and the library adds the op's name and place.
class Error final : public std::exception {
public:
    Error(Status status, std::string_view message, FrlLocation location = {})
        : Error(make(status, message, location)) {}

    /// Takes over an error of the C API, which must be set.
    explicit Error(FrlError &&error) : state_(std::make_shared<State>()) {
        state_->raw = std::exchange(error, {});
        state_->status = state_->raw.status;
        state_->report = detail::view(frl_error_message(&state_->raw));
        for (size_t index = 0; index < frl_error_diagnostic_count(&state_->raw); index++)
            state_->diagnostics.emplace_back(frl_error_diagnostic(&state_->raw, index));
    }

    Error(const Error &) = default;
    Error &operator=(const Error &) = default;

    /// The whole report: each diagnostic with its place, its source line and its notes.
    const char *what() const noexcept override { return state_->report.c_str(); }
    Status status() const noexcept { return static_cast<Status>(state_->status); }
    const std::vector<Diagnostic> &diagnostics() const noexcept { return state_->diagnostics; }

    /// Fails a C callback with this error. The first time, that keeps even another language's exception.
    void storeIn(FrlError *error) const noexcept {
        if (error && error->status == FRL_OK && !state_->isGiven.exchange(true))
            *error = std::exchange(state_->raw, {});
        else
            frl_error_set(error, state_->status, detail::toC(state_->report));
    }

private:
    struct State {
        FrlError raw{};
        std::atomic<bool> isGiven{false};
        FrlStatus status = FRL_OK;
        std::string report;
        std::vector<Diagnostic> diagnostics;

        ~State() { frl_error_clear(&raw); }
    };

    static FrlError make(Status status, std::string_view message, FrlLocation location) {
        FrlError error{};
        if (location.ptr)
            frl_error_set_at(&error, static_cast<FrlStatus>(status), location, detail::toC(message));
        else
            frl_error_set(&error, static_cast<FrlStatus>(status), detail::toC(message));
        return error;
    }

    std::shared_ptr<State> state_;
};

namespace detail {

template <class T> void destroy(void *object) noexcept { delete static_cast<T *>(object); }

/// Stores the exception being handled, which then travels through the library as data.
inline void storeCurrentException(FrlError *error) noexcept {
    auto carry = [&](const char *message) {
        auto *exception = new std::exception_ptr(std::current_exception());
        frl_error_set_payload(error, frl_string(message), exception, destroy<std::exception_ptr>);
    };
    try {
        throw;
    } catch (const Error &own) {
        own.storeIn(error);
    } catch (const std::exception &other) {
        // The library takes only UTF-8, and would report that in place of the exception.
        FrlError probe{};
        frl_error_set(&probe, FRL_ERROR_CALLBACK, frl_string(other.what()));
        carry(probe.status == FRL_ERROR_CALLBACK ? other.what() : "a C++ callback threw an exception");
        frl_error_clear(&probe);
    } catch (...) {
        carry("a C++ callback threw an exception");
    }
}

/// Runs the body of a callback. If that throws, the callback fails and returns all zeros.
template <class Body> auto guard(FrlError *error, Body &&body) noexcept -> decltype(body()) {
    try {
        return body();
    } catch (...) {
        storeCurrentException(error);
        return decltype(body())();
    }
}

/// The failure of a callback that has no error of its own, until the call that ran it returns.
inline thread_local FrlError deferred{};

[[noreturn]] inline void raise(FrlError &error) {
    if (deferred.status != FRL_OK) {
        frl_error_clear(&error);
        error = std::exchange(deferred, {});
    }
    if (void *payload = frl_error_payload(&error, destroy<std::exception_ptr>)) {
        std::exception_ptr exception = *static_cast<std::exception_ptr *>(payload);
        frl_error_clear(&error);
        std::rethrow_exception(exception);
    }
    throw Error(std::move(error));
}

} // namespace detail

/// Throws what a call of the C API has left in `error`, if anything, and clears it.
inline void check(FrlError &error) {
    if (error.status != FRL_OK || detail::deferred.status != FRL_OK)
        detail::raise(error);
}

} // namespace ferrule

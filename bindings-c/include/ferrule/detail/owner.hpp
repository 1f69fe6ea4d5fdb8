// Holds the objects that cross the cxx bridge.

#pragma once

#include <optional>

#include "bridge.hpp"
#include "calls.hpp"

namespace ferrule {

/// Throws unless the library that was loaded is of these headers' version. Only the C API is stable,
/// so whatever makes a context, a dialect or a pass manager calls this first.
inline void checkVersion() {
    std::string_view library = detail::view(frl_version());
    if (library != FERRULE_CPP_VERSION)
        throw Error(Status::Foreign, "this program was built with the C++ headers of Ferrule " FERRULE_CPP_VERSION
                                     ", but the library that was loaded is " +
                                         std::string(library) + ": build it again");
}

namespace detail {

/// A box that is safe to use after a move.
template <class T> class Boxed {
public:
    /// `make` gets an error, and gives the box.
    template <class Make> static Boxed from(Make make) {
        checkVersion();
        FrlError error{};
        Boxed boxed;
        boxed.box_.emplace(make(error));
        check(error);
        return boxed;
    }

    Boxed(Boxed &&other) noexcept : box_(std::exchange(other.box_, std::nullopt)) {}
    Boxed &operator=(Boxed &&other) noexcept {
        box_ = std::exchange(other.box_, std::nullopt);
        return *this;
    }

    T &operator*() const {
        if (!box_)
            throw Error(Status::InvalidArgument, "the object has been moved from");
        return **box_;
    }

    /// Runs `use` with the object and an error, and throws if that is set.
    template <class Use> void with(Use use) const {
        FrlError error{};
        use(**this, error);
        check(error);
    }

private:
    Boxed() = default;

    mutable std::optional<rust::Box<T>> box_;
};

} // namespace detail
} // namespace ferrule

// Portable StableHLO artifacts. `parse` and `parseFile` read them. A version is text, such as "1.0.0".

#pragma once

#include "text.hpp"

#include <optional>

namespace ferrule {

/// How old a reader of an artifact may be. `None` gives the newest version, and `Max` the oldest.
enum class Compatibility : FrlCompatibility {
    None = FRL_COMPATIBILITY_NONE,
    Week4 = FRL_COMPATIBILITY_WEEK_4,
    Week12 = FRL_COMPATIBILITY_WEEK_12,
    Max = FRL_COMPATIBILITY_MAX,
};

/// The newest version of StableHLO that such a reader has.
inline std::string stablehloVersion(Compatibility compatibility = Compatibility::None) {
    return detail::written(frl_stablehlo_print_version, compatibility);
}

inline bool isOlderStablehloVersion(std::string_view a, std::string_view b) {
    return detail::call<bool>(frl_stablehlo_version_is_older, a, b);
}

/// The version that `bytes` were written for, if they are an artifact.
inline std::optional<std::string> portableArtifactVersion(std::string_view bytes) {
    std::string version = detail::written(frl_portable_artifact_print_version, bytes);
    return version.empty() ? std::nullopt : std::optional(version);
}

/// It throws if `target` cannot express some op. The module does not change.
inline std::string toPortableArtifact(Op module, std::string_view target, bool allowOtherDialects = false) {
    uint64_t flags = allowOtherDialects ? FRL_ARTIFACT_ALLOW_OTHER_DIALECTS : 0;
    return detail::written(frl_op_write_portable_artifact, module, target, flags);
}

} // namespace ferrule

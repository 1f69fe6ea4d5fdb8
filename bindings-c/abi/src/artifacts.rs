//! Portable StableHLO artifacts. `frl_op_parse` reads them. A version is text, such as "1.0.0".

use ferrule_dialects::vhlo::{Artifact, Compatibility, Version};

use crate::raw::*;
use crate::text::FrlSink;

/// How old a reader of an artifact may be: one of `FRL_COMPATIBILITY_*`.
pub type FrlCompatibility = i32;
/// No older than this library, which gives the newest version.
pub const FRL_COMPATIBILITY_NONE: FrlCompatibility = 0;
pub const FRL_COMPATIBILITY_WEEK_4: FrlCompatibility = 1;
pub const FRL_COMPATIBILITY_WEEK_12: FrlCompatibility = 2;
/// Of any age, which gives the oldest version.
pub const FRL_COMPATIBILITY_MAX: FrlCompatibility = 3;
const COMPATIBILITIES: &[(i32, Compatibility)] = &[
    (FRL_COMPATIBILITY_NONE, Compatibility::None),
    (FRL_COMPATIBILITY_WEEK_4, Compatibility::Week4),
    (FRL_COMPATIBILITY_WEEK_12, Compatibility::Week12),
    (FRL_COMPATIBILITY_MAX, Compatibility::Max),
];

/// Lets other dialects, such as `sdy`, mix with StableHLO in an artifact.
pub const FRL_ARTIFACT_ALLOW_OTHER_DIALECTS: u64 = 1;

/// Writes the newest version of StableHLO that such a reader has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_stablehlo_print_version(
    compatibility: FrlCompatibility,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(choose(COMPATIBILITIES, compatibility, "compatibility")?.version().to_string()))
}

/// Whether version `a` is older than `b`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_stablehlo_version_is_older(a: FrlString, b: FrlString, error: *mut FrlError) -> bool {
    call(error, || Ok(a.text()?.parse::<Version>()? < b.text()?.parse()?))
}

/// Writes the version that `artifact` was written for, or nothing if it is no artifact.
#[unsafe(no_mangle)]
pub extern "C" fn frl_portable_artifact_print_version(
    artifact: FrlString,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || sink.send(Version::of_artifact(artifact.bytes()?).map(|it| it.to_string()).unwrap_or_default()))
}

/// Writes a module as an artifact for the version `target`. `flags` is zero or `FRL_ARTIFACT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_write_portable_artifact(
    module: FrlOp,
    target: FrlString,
    flags: u64,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let has = known_flags(flags, FRL_ARTIFACT_ALLOW_OTHER_DIALECTS)?;
        let artifact =
            Artifact::new(target.text()?.parse()?)?.allow_other_dialects(has(FRL_ARTIFACT_ALLOW_OTHER_DIALECTS));
        module.view(|it| sink.stream(|stream| artifact.write(it, stream)))
    })
}

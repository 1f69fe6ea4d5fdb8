//! `libferrule`: one copy of the core, under the C ABI and the glue of each language asked for.

use ferrule_c as _;
#[cfg(feature = "python")]
use ferrule_python as _;
#[cfg(feature = "swift")]
use ferrule_swift as _;

//! Conversion: rewriting until every op is legal, while the types of values change.
//!
//! Every edit takes effect at once. Where a value of a new type meets a user of the old one, or
//! the reverse, a `builtin.unrealized_conversion_cast` joins them until the end.

mod casts;
mod driver;
mod patterns;
mod step;
mod target;
mod types;

pub use casts::{convert_signature, replace_converted, replace_expanded};
pub use driver::{ConversionConfig, Folding, apply_full_conversion, apply_partial_conversion};
pub use step::ConversionStep;
pub use target::{ConversionTarget, Legality};
pub use types::TypeConverter;

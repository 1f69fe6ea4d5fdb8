//! The tests of `ferrule-ir`, as one binary so that it links once.

mod dialects;
mod editing;
mod floats;
mod integers;
mod interning;
mod looping;
mod printing;
mod reading_elements;
mod reading_files;
mod reading_limits;
mod support;
mod verifying;

//! The tests of `ferrule-ir`, as one binary so that it links once.

mod floats;
mod integers;

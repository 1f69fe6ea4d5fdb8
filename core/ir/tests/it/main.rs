//! The tests of `ferrule-ir`, as one binary so that it links once.

mod dialects;
mod floats;
mod integers;
mod printing;
mod reading_elements;
mod reading_files;
mod reading_limits;

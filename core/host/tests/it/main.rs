//! The tests of `ferrule-host`, as one binary so that it links once.

mod hosting;
mod support;
mod turns;
mod weights;

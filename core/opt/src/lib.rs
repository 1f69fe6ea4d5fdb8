//! The `ferrule-opt` command line. A program with dialects or passes of its own calls [`main`] with them.
#![warn(missing_docs)]

mod driver;
mod expectations;
mod options;
mod output;
mod passes;
mod report;
mod split;

use std::process::ExitCode;

use ferrule_ir::dialect::DialectRegistry;
use ferrule_ir::pass::PassRegistry;

use driver::Driver;
use options::Options;

/// Does what the process's arguments ask, with the dialects of `registry` and `passes` available.
///
/// The process is expected to end next, so the last IR is not freed.
pub fn main(registry: &DialectRegistry, passes: &PassRegistry) -> ExitCode {
    let options = match Options::from_arguments(std::env::args_os(), passes) {
        Ok(options) => options,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(u8::from(error.use_stderr()));
        }
    };
    match Driver::new(&options, registry, passes).and_then(|driver| driver.run()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report::failure(&error);
            ExitCode::FAILURE
        }
    }
}

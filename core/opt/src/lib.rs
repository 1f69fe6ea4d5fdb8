//! The `ferrule-opt` command line. A program with dialects or passes of its own calls [`main`] with them.
#![warn(missing_docs)]

mod dialects;
mod driver;
mod expectations;
mod options;
mod output;
mod passes;
mod report;
mod round_trip;
mod run;
mod split;

use std::ffi::OsString;
use std::process::ExitCode;

use ferrule_ir::dialect::DialectRegistry;
use ferrule_ir::pass::PassRegistry;

use driver::Driver;
use options::Options;

/// Does what the process's arguments ask, with the dialects of `registry` and `passes` available.
///
/// The process is expected to end next, so the last IR is not freed.
pub fn main(registry: &DialectRegistry, passes: &PassRegistry) -> ExitCode {
    main_with(std::env::args_os(), registry, passes)
}

/// The same for other `arguments`, of which the first is the program's name.
pub fn main_with(
    arguments: impl IntoIterator<Item = OsString>,
    registry: &DialectRegistry,
    passes: &PassRegistry,
) -> ExitCode {
    let options = match Options::from_arguments(arguments, passes) {
        Ok(options) => options,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(u8::from(error.use_stderr()));
        }
    };
    if options.passes.list_passes {
        let lines: String = passes.iter().map(|pass| format!("  --{:40} {}\n", pass.name(), pass.summary())).collect();
        return ExitCode::from(u8::from(std::io::Write::write_all(&mut std::io::stdout(), lines.as_bytes()).is_err()));
    }
    match Driver::new(&options, registry, passes).and_then(|driver| driver.run()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            report::failure(&error);
            ExitCode::FAILURE
        }
    }
}

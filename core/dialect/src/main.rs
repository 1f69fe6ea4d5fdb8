//! The `ferrule-dialect` program.

fn main() -> std::process::ExitCode {
    ferrule_dialect::main(std::env::args_os(), ferrule_dialects::registry())
}

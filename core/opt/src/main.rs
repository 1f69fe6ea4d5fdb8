//! The `ferrule-opt` program.

fn main() -> std::process::ExitCode {
    ferrule_opt::main(ferrule_dialects::registry(), &ferrule_dialects::passes())
}

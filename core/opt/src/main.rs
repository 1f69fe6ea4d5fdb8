//! The `ferrule-opt` program.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ferrule_opt::main(ferrule_dialects::registry(), &ferrule_dialects::passes())
}

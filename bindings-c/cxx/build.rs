//! Tells the build scripts of dependent crates where the C++ headers are: `DEP_FERRULE_CXX_INCLUDE`.

fn main() {
    println!("cargo::metadata=include={}/../include", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
}

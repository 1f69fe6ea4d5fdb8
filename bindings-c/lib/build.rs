//! Names the shared library, and keeps its calls to its own functions inside it.

fn main() {
    let arguments: &[&str] = match std::env::var("CARGO_CFG_TARGET_VENDOR").as_deref() {
        Ok("apple") => &["-install_name,@rpath/libferrule.1.dylib"],
        // Without `-Bsymbolic`, another copy of Ferrule in the process could stand in for a function.
        _ => &["-soname,libferrule.so.1", "-Bsymbolic"],
    };
    for argument in arguments {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

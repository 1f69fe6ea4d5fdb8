//! Names the shared library, and keeps its calls to its own functions inside it.

fn main() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let arguments: &[&str] = match (&*target("VENDOR"), &*target("FAMILY")) {
        ("apple", _) => &["-install_name,@rpath/libferrule.1.dylib"],
        // Without `-Bsymbolic`, another copy of Ferrule in the process could stand in for a function.
        (_, "unix") => &["-soname,libferrule.so.1", "-Bsymbolic"],
        // A DLL goes by the name of its file, and always calls its own functions.
        _ => &[],
    };
    for argument in arguments {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}

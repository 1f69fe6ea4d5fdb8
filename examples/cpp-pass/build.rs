fn main() {
    let headers = std::env::var("DEP_FERRULE_CXX_INCLUDE").expect("ferrule-cxx names its headers");
    cxx_build::bridge("main.rs").file("shifts.cpp").include(&headers).std("c++17").compile("shifts");
    for input in ["main.rs", "shifts.cpp", "shifts.hpp", &headers] {
        println!("cargo::rerun-if-changed={input}");
    }
}

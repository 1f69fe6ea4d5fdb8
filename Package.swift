// swift-tools-version: 6.0

import PackageDescription

// The dialects that are products of their own, with those that each imports. `make generate-dialects` writes them.
let dialects: [(String, [String])] = [
    ("Affine", []),
    ("Bufferization", []),
    ("CHLO", []),
    ("Complex", []),
    ("Index", []),
    ("IRDL", []),
    ("Linalg", []),
    ("Quant", []),
    ("Sdy", []),
    ("StableHLO", []),
    ("Vector", []),
]

// SwiftPM cannot build Rust: `make install` provides libferrule, and pkg-config finds it. See docs/swift.md.
let package = Package(
    name: "Ferrule",
    platforms: [.macOS(.v15)],
    products: [.library(name: "Ferrule", targets: ["Ferrule"])],
    targets: [
        .systemLibrary(name: "CFerrule", path: "bindings-swift/Sources/CFerrule", pkgConfig: "ferrule"),
        .systemLibrary(name: "FerruleGlueFFI", path: "bindings-swift/Sources/FerruleGlueFFI"),
        .target(
            name: "FerruleGlue", dependencies: ["CFerrule", "FerruleGlueFFI"],
            path: "bindings-swift/Sources/FerruleGlue"),
        .target(name: "Ferrule", dependencies: ["CFerrule", "FerruleGlue"], path: "bindings-swift/Sources/Ferrule"),
        .testTarget(
            name: "FerruleTests", dependencies: ["Ferrule", "StableHLO"], path: "bindings-swift/Tests/FerruleTests"),
        .executableTarget(name: "census", dependencies: ["Ferrule"], path: "examples/census/swift"),
        .executableTarget(
            name: "dsl", dependencies: ["Ferrule"], path: "examples/dsl", exclude: ["arrays.py", "polynomial.py"]),
        .executableTarget(
            name: "toy", dependencies: ["Ferrule"], path: "examples/toy", exclude: ["toy.toml", "layers.toy"]),
        .executableTarget(
            name: "flops", dependencies: ["Ferrule", "StableHLO"], path: "examples/jax-bf16",
            exclude: ["bf16.py", "model.mlir"]),
        .target(name: "BenchmarkC", dependencies: ["CFerrule"], path: "benches/swift/C"),
        .executableTarget(name: "benchmark", dependencies: ["Ferrule", "BenchmarkC"], path: "benches/swift/Swift"),
    ]
)

for (name, imports) in dialects {
    let dependencies = (["Ferrule"] + imports).map { Target.Dependency.target(name: $0) }
    package.targets.append(
        .target(name: name, dependencies: dependencies, path: "bindings-swift/Sources/Dialects/\(name)"))
    package.products.append(.library(name: name, targets: [name]))
}

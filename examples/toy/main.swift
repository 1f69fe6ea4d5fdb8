// A compiler for Toy, a small language of matrices and structs:
//
//     swift run toy examples/toy/layers.toy           compiles the program and runs it in this process
//     swift run toy examples/toy/layers.toy STAGE     prints it after a stage: read, inlined, shaped or loops
//
// A file that ends in .mlir is read as IR. Toy.swift is what `ferrule-dialect generate --swift toy.toml` writes.

import Ferrule
import Foundation

let stages: [(name: String, pass: Pass)] = [
    ("read", .pipeline {}),
    ("inlined", "inline"),
    (
        "shaped",
        .pipeline {
            inferShapes
            "canonicalize,cse"
        }
    ),
    ("loops", lowerToLoops),
]

func compile(_ path: String, until last: String?) throws -> Module {
    let context = Context()
    try context.load(Toy.self, hooks: toyHooks)
    try attachShapeRules(in: context)
    let module =
        try path.hasSuffix(".mlir")
        ? context.parseModule(path: path)
        : Frontend(String(contentsOfFile: path, encoding: .utf8), file: path, in: context).program()
    for stage in stages {
        try module.run(stage.pass)
        if stage.name == last { break }
    }
    return module
}

do {
    let arguments = CommandLine.arguments.dropFirst()
    let stage = arguments.dropFirst().first
    guard let path = arguments.first, stage == nil || stages.contains(where: { $0.name == stage }) else {
        throw SourceError(description: "usage: toy FILE [\(stages.map(\.name).joined(separator: "|"))]")
    }
    let module = try compile(path, until: stage)
    if stage == nil {
        try Engine(module).function("main", as: (() -> Void).self)()
    } else {
        print(module, terminator: "")
    }
} catch {
    FileHandle.standardError.write(Data("\(error)\n".utf8))
    exit(1)
}

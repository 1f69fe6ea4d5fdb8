"""Installs Ferrule as a user would, outside the checkout, and takes the census of a program that JAX printed."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CENSUS = ROOT / "examples/census"
PROGRAM = "jax.mlir"
WHEEL_LIMIT = 10_000_000

CMAKE_PROJECT = """\
cmake_minimum_required(VERSION 3.16)
project(census C)
find_package(Ferrule REQUIRED)
add_executable(census census.c)
target_link_libraries(census PRIVATE Ferrule::ferrule)
"""
SWIFT_PACKAGE = """\
// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "user",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "Ferrule", path: "ferrule")],
    targets: [.executableTarget(name: "user", dependencies: [.product(name: "Ferrule", package: "Ferrule")])]
)
"""


def run(*command, **variables):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=os.environ | variables).stdout


def install(requirement):
    """Gives the folder of the commands of an environment that has only what was installed so."""
    folder = Path("environment").resolve()
    commands = folder / ("Scripts" if os.name == "nt" else "bin")
    if not folder.exists():
        venv.create(folder, with_pip=True)
    run(commands / "python", "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement)
    return commands


def python_census(commands):
    assert run(commands / "ferrule-dialect", "show", "arith.addi").startswith("`arith.addi`")
    assert "stablehlo.dot_general" in run(commands / "ferrule-opt", PROGRAM)
    return run(commands / "python", "-I", shutil.copy(CENSUS / "census.py", "."), PROGRAM)


def wheel(folder):
    (file,) = folder.glob("*.whl")
    assert file.stat().st_size < WHEEL_LIMIT, f"{file.name} has {file.stat().st_size} bytes"
    table = python_census(install(file))
    if os.name != "nt":
        # With the loader's report, Linux shows that the system's LLVM plays no part.
        python, example = install(f"{file}[jit]") / "python", shutil.copy(ROOT / "examples/dsl/arrays.py", ".")
        printed = run(python, "-I", example, FERRULE_LLVM="", LD_DEBUG="files", LD_DEBUG_OUTPUT="loaded")
        assert "agrees with NumPy: True" in printed, printed
        assert not any("libLLVM" in report.read_text() for report in Path().glob("loaded.*"))
    return table


def pip(repository):
    return python_census(install(f"git+{repository.as_uri()}"))


def cargo(repository):
    """The commands have no census of their own, so jaxlib's bindings count in what `ferrule-opt` has written."""
    run("cargo", "install", "--locked", "--root", ".", "--git", repository.as_uri(), "ferrule-opt", "ferrule-dialect")
    assert run("bin/ferrule-dialect", "show", "arith.addi").startswith("`arith.addi`")
    run("bin/ferrule-opt", PROGRAM, "--mlir-print-op-generic", "-o", "generic.mlir")
    return run(sys.executable, CENSUS / "census.py", "--module", "jaxlib.mlir.ir", "generic.mlir")


def cmake(prefix):
    shutil.copy(CENSUS / "census.c", ".")
    Path("CMakeLists.txt").write_text(CMAKE_PROJECT)
    run("cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "build")
    return run("build/census", PROGRAM)


def swift(prefix):
    run("git", "clone", "--quiet", ROOT, "ferrule")
    shutil.copytree(CENSUS / "swift", "Sources/user")
    Path("Package.swift").write_text(SWIFT_PACKAGE)
    found = {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "SWIFT_MOUNTS": str(prefix)}
    with_swift = ROOT / "scripts/with-swift"
    run(with_swift, "swift", "build", "-Xlinker", "-rpath", "-Xlinker", prefix / "lib", **found)
    return run(with_swift, ".build/debug/user", PROGRAM, **found)


def main():
    routes = {route.__name__: route for route in [wheel, pip, cargo, cmake, swift]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("route", choices=routes)
    parser.add_argument("source", type=Path, help="the wheel's folder, the repository, or the prefix of `make install`")
    arguments = parser.parse_args()
    source = arguments.source.resolve()
    with tempfile.TemporaryDirectory() as work:
        os.chdir(work)
        try:
            shutil.copy(HERE / PROGRAM, ".")
            table = routes[arguments.route](source)
        finally:
            os.chdir(ROOT)
    assert table == (HERE / "jax.txt").read_text(), table
    print(f"{arguments.route}: the census is right")


if __name__ == "__main__":
    main()

"""Builds twice: once to count what the training runs, and once optimised for those counts.

    build.py ferrule-opt                       writes target/guided/ferrule-opt
    build.py wheel [OPTIONS OF maturin build]

`maturin --pgo` would do, but zig, which links the manylinux wheel, cannot link an instrumented one.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK = HERE.parents[1] / "target/guided"


def run(*command: str | Path, **variables: str) -> None:
    subprocess.run(command, check=True, cwd=HERE.parents[1], env=os.environ | variables)


def ask_rustc(what: str) -> str:
    return subprocess.check_output(["rustc", "--print", what], text=True).strip()


def build_and_train(product: str, options: list[str]) -> None:
    folder, host = WORK / f"for-{product}", ask_rustc("host-tuple")
    counts, profile, package = folder / "counts", folder / "merged.profdata", folder / "package"
    # rustup's llvm-tools has the tool of Rust's own LLVM, whose counts no other version need read.
    search = [str(Path(ask_rustc("target-libdir")).with_name("bin")), os.environ["PATH"]]
    merge = shutil.which("llvm-profdata", path=os.pathsep.join(search))
    if merge is None:
        sys.exit("llvm-profdata is missing: run `rustup component add llvm-tools`")
    shutil.rmtree(folder, ignore_errors=True)

    # Symbols depend on these options, and the profile names functions by their symbols.
    common = ["--locked", "--release", "--target", host, "--target-dir", str(WORK)]
    counting = {"CARGO_ENCODED_RUSTFLAGS": f"-Cprofile-generate={counts}"}
    if product == "wheel":
        build = [sys.executable, "-m", "maturin", "build", *common, "--interpreter", sys.executable]
        run(*build, "--auditwheel", "skip", "--out", folder, **counting)
        run(sys.executable, "-m", "pip", "install", "--quiet", "--target", package, *folder.glob("*.whl"))
        run(sys.executable, HERE / "api.py", PYTHONPATH=str(package))
        program = package / "bin/ferrule-opt"
    else:
        build = ["cargo", "build", *common, "-p", product]
        run(*build, **counting)
        program = WORK / host / "release" / product
    run(sys.executable, HERE / "command.py", program, PYTHONPATH=str(package))
    run(merge, "merge", "-o", profile, counts)
    run(*build, *options, CARGO_ENCODED_RUSTFLAGS=f"-Cprofile-use={profile}")
    if product != "wheel":
        shutil.copy(program, WORK)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["wheel"], ["ferrule-opt"]):
        sys.exit(__doc__)
    build_and_train(sys.argv[1], sys.argv[2:])

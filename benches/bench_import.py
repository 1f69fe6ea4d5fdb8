#!/usr/bin/env python3
"""Time importing the IR module and making a context, for Ferrule and for jaxlib, in fresh interpreters."""

import compileall
import os
import subprocess
import sys

import ferrule

ROUNDS = 7
PROGRAM = (
    "import time; start = time.perf_counter(); from {} import ir; ir.Context(); print(time.perf_counter() - start)"
)


def seconds(package: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", PROGRAM.format(package)]))


def main() -> None:
    # pip compiled jaxlib when it installed it. An editable install has had no such step.
    compileall.compile_dir(ferrule.__path__[0], quiet=1)
    rounds = [(seconds("ferrule"), seconds("jaxlib.mlir")) for _ in range(ROUNDS)]
    ours, peer = map(min, zip(*rounds, strict=True))
    print(f"import and context: {ours * 1e3:.1f} ms, jaxlib {peer * 1e3:.1f} ms, {peer / ours:.2f}x")
    if path := os.environ.get("FERRULE_BENCH_ROWS"):
        with open(path, "a") as rows:
            print(f"Python: import and context\t{peer / ours:.2f}", file=rows)


if __name__ == "__main__":
    main()

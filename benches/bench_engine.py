"""The engine beside `mlir-opt | mlir-runner -O3`, and a Python call beside one by ctypes: bench_engine.py FERRULE_OPT.

Each figure is Ferrule's time over the peer's, from the best of several rounds, so less is better.
"""

import ctypes
import subprocess
import sys
import time
import timeit
from collections.abc import Callable

import numpy as np

from ferrule import ir, runtime
from ferrule.execution_engine import ExecutionEngine

ROUNDS = 5
PASSES = """--one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops --expand-strided-metadata
    --lower-affine --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts""".split()
LIBRARY = "--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"
MATRIX = "memref<?x?xf32>"

#: Each has a size, a count of runs, and ops on the matrices %a, %b and %c, whose size %n the compiler does not know.
KERNELS = {
    "matrix product": (256, 4, f"linalg.matmul ins(%a, %b : {MATRIX}, {MATRIX}) outs(%c : {MATRIX})"),
    "elementwise sum": (128, 20_000, f"linalg.add ins(%a, %b : {MATRIX}, {MATRIX}) outs(%c : {MATRIX})"),
    "stencil": (
        128,
        5_000,
        f"""affine.for %i = 1 to %n {{ affine.for %j = 1 to %n {{
          %up = affine.load %a[%i - 1, %j] : {MATRIX}
          %left = affine.load %b[%i, %j - 1] : {MATRIX}
          %sum = arith.addf %up, %left : f32
          affine.store %sum, %c[%i, %j] : {MATRIX}
        }} }}""",
    ),
}


def program(size: int, runs: int, ops: str) -> str:
    """It prints the seconds that the runs take, and then an element of the result."""
    allocate = f"%M = memref.alloc(%n, %n) : {MATRIX}\nlinalg.fill ins(%one : f32) outs(%M : {MATRIX})\n"
    return f"""
    func.func private @rtclock() -> f64
    memref.global @size : memref<index> = dense<{size}>
    func.func @kernel(%a: {MATRIX}, %b: {MATRIX}, %c: {MATRIX}, %n: index) attributes {{no_inline}} {{
      {ops}
      return
    }}
    func.func @main() {{
      %one = arith.constant 1.0 : f32
      %place = memref.get_global @size : memref<index>
      %n = memref.load %place[] : memref<index>
      {"".join(allocate.replace("%M", name) for name in ("%a", "%b", "%c"))}
      %start = call @rtclock() : () -> f64
      affine.for %run = 0 to {runs} {{ func.call @kernel(%a, %b, %c, %n) : ({MATRIX}, {MATRIX}, {MATRIX}, index) -> () }}
      %end = call @rtclock() : () -> f64
      %seconds = arith.subf %end, %start : f64
      vector.print %seconds : f64
      %x = affine.load %c[1, 1] : {MATRIX}
      vector.print %x : f32
      return
    }}"""


def run(command: list[str], text: str) -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def upstream(text: str) -> str:
    pipeline = f"mlir-opt-22 {' '.join(PASSES)} | mlir-runner-22 -O3 --entry-point-result=void {LIBRARY}"
    return run(["bash", "-o", "pipefail", "-c", pipeline], text)


def best(runners: list[Callable[[str], str]], text: str, is_whole: bool) -> list[float]:
    """The least time of each: that which the program reports, or that from its text to its end."""
    times: list[list[float]] = [[] for _ in runners]
    results = set()
    for _ in range(ROUNDS):
        for runner, own in zip(runners, times):
            start = time.perf_counter()
            seconds, result = runner(text).split()
            own.append(time.perf_counter() - start if is_whole else float(seconds))
            results.add(result)
    assert len(results) == 1, results
    return [min(own) for own in times]


def call_ratio() -> float:
    text = """func.func @copy(%a: memref<?xf32>, %b: memref<?xf32>) attributes {llvm.emit_c_interface} {
      memref.copy %a, %b : memref<?xf32> to memref<?xf32>
      return
    }"""
    engine = ExecutionEngine(ir.Module.parse(text, ir.Context()))
    arrays = np.ones(8, np.float32), np.zeros(8, np.float32)

    def by_ctypes() -> None:
        engine.invoke(
            "copy", *(ctypes.pointer(ctypes.pointer(runtime.get_ranked_memref_descriptor(it))) for it in arrays)
        )

    direct, peer = (
        min(timeit.repeat(it, number=5_000, repeat=ROUNDS)) for it in (lambda: engine["copy"](*arrays), by_ctypes)
    )
    return direct / peer


def main() -> None:
    def ferrule(*flags: str) -> Callable[[str], str]:
        return lambda text: run([sys.argv[1], *flags, "--run=main", "-O3"], text)

    runners = [upstream, ferrule(*PASSES), ferrule()]
    for name, (size, runs, ops) in KERNELS.items():
        peer, unchecked, checked = best(runners, program(size, runs, ops), is_whole=False)
        whole_peer, whole, whole_checked = best(runners, program(8, 1, ops), is_whole=True)
        print(f"{name:18} runs in {unchecked / peer:.2f}x, checked {checked / peer:.2f}x;", end=" ")
        print(f"from text to result in {whole / whole_peer:.2f}x, checked {whole_checked / whole_peer:.2f}x")
    print(f"a call from Python takes {call_ratio():.2f}x the time of one by ctypes")


if __name__ == "__main__":
    main()

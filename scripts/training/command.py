"""Runs `ferrule-opt` on the project's samples, so that a profile-guided build learns what runs most: command.py PROGRAM

Training uses none of the benchmarks' code or inputs. Code that it never reaches is compiled for size.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLEANING = ["--canonicalize", "--cse", "--loop-invariant-code-motion", "--inline"]
LOWERING = """
    --convert-elementwise-to-linalg --convert-tensor-to-linalg --one-shot-bufferize=bufferize-function-boundaries
    --convert-bufferization-to-memref --convert-linalg-to-loops --lower-vector-multi-reduction --convert-vector-to-scf
    --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm
    --reconcile-unrealized-casts
""".split()
# Which samples, and what is done with them beside reading and writing.
SAMPLES = {
    "core/dialects/tests/it/standard/valid/*.mlir": [CLEANING],
    "core/opt/tests/it/tensors/rare.mlir": [CLEANING, *[LOWERING] * 40],
    "examples/jax-bf16/model.mlir": [CLEANING, *[["--emit-portable-artifact=current"]] * 20],
    "tests/platforms/jax.mlir": [CLEANING],
}
FORMS = [[], ["--mlir-print-op-generic"], ["--mlir-print-debuginfo"], ["--emit-bytecode"]]
INPUT_BYTES = 300_000


def train(program: str, folder: Path) -> None:
    def run(source: Path, flags: list[str], name: str) -> Path:
        subprocess.run([program, "--allow-unregistered-dialect", source, *flags, "-o", folder / name], check=True)
        return folder / name

    for pattern, pipelines in SAMPLES.items():
        for sample in sorted(ROOT.glob(pattern)):
            module = run(sample, ["--mlir-print-local-scope"], "one").read_text()
            large = folder / "large"
            large.write_text(f"module {{ {module} }}\n" * (INPUT_BYTES // len(module)))
            for form in FORMS:
                run(run(large, form, "written"), form, "again")
            for pipeline in pipelines:
                run(run(large if pipeline is CLEANING else sample, pipeline, "changed"), [], "again")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        train(sys.argv[1], Path(work))

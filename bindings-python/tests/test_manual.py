"""The manual's samples, and the example compiler."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize("page", ["python.md", "weights.md"])
def test_samples_run_and_print_what_the_manual_shows(tmp_path, page):
    manual = (ROOT / "docs" / page).read_text()
    samples = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", manual, re.DOTALL)
    (tmp_path / "manual.py").write_text("\n".join(code for code, _ in samples))
    printed = run(sys.executable, "manual.py", cwd=tmp_path).stdout
    assert printed.replace("\n\n", "\n") == "".join(shown for _, shown in samples)


def test_the_example_compiler_optimises_and_runs():
    compiled = run(sys.executable, ROOT / "examples/dsl/polynomial.py")
    assert compiled.stderr.count("poly.mul") == 1
    assert run("lli-22", input=compiled.stdout).stdout == "37.5\n"

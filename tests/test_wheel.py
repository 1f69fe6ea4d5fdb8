"""The installed wheel, whose folder is in FERRULE_PACKAGE: its commands, and what type checkers see of it."""

import importlib
import inspect
import os
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ferrule import dialects, ir

PACKAGE = Path(os.environ["FERRULE_PACKAGE"])
AWKWARD = Path(__file__).parent / "fixtures/awkward.toml"
RIGHT = """\
import awkward
from ferrule import ir
from ferrule.dialects import arith, llvm, scf
one = arith.constant(ir.IndexType.get(), 1)
add = arith.AddIOp(one, one, overflowFlags="nsw")
flags: arith.IntegerOverflowFlags = add.overflowFlags.value
body: ir.Block = scf.ForOp(add.lhs, add.rhs, one).body
space: int = llvm.PointerType.get(1).address_space
dims: list[int] = awkward.ReturnOp([], [], ir.UnitAttr.get(), "self", 0).dims.in_
"""


def command(name, *arguments, **options):
    return subprocess.run(
        [sys.executable, PACKAGE / "bin" / name, *arguments], capture_output=True, text=True, **options
    )


def test_the_commands_run():
    assert command("ferrule-opt", input='"builtin.module"() ({^a:}) : () -> ()').stdout.split() == ["module", "{", "}"]
    assert command("ferrule-dialect", "show", "arith.addi").stdout.startswith("`arith.addi`")
    assert command("ferrule-opt", input="?").returncode == command("ferrule-dialect", "show", "?").returncode == 1


def wrong_calls():
    """For each op class and each builder function, a call that only its signature shows to be wrong."""
    for found in pkgutil.iter_modules(dialects.__path__):
        if not found.ispkg and not found.name.startswith("_"):
            module = importlib.import_module(f"ferrule.dialects.{found.name}")
            yield f"import {module.__name__} as d_{found.name}"
            for name in module.__all__:
                member = getattr(module, name)
                is_op = isinstance(member, type) and issubclass(member, ir.OpView) and member is not ir.OpView
                if is_op or inspect.isfunction(member) and member.__globals__["__name__"].endswith("_gen"):
                    yield f"d_{found.name}.{name}(no_such_part=1)"


@pytest.mark.parametrize("checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]])
def test_type_checkers_see_every_signature(checker, tmp_path):
    assert Path(ir.__file__).is_relative_to(PACKAGE)
    lines = RIGHT.splitlines() + list(wrong_calls())
    (tmp_path / "program.py").write_text("\n".join(lines))
    (tmp_path / "awkward.py").touch()
    command("ferrule-dialect", "generate", "--python", AWKWARD, "-o", tmp_path, check=True)
    run = [sys.executable, "-m", *checker, "program.py", "awkward.pyi"]
    report = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True).stdout
    problems = re.findall(r"(\w+\.pyi?):(\d+)\S* (?:- )?(?:error|warning): (.*)", report)
    wrong = {number for number, line in enumerate(lines, 1) if "no_such_part" in line}
    assert len(wrong) > 1000
    assert [it for it in problems if it[0] != "program.py" or int(it[1]) not in wrong] == []
    assert [lines[it - 1] for it in wrong - {int(at) for _, at, text in problems if "no_such_part" in text}] == []

"""Real compiler output, whose dialects Ferrule does not have."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from ferrule import ir

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jax")
    subprocess.run([sys.executable, ROOT / "benches" / "jax_programs.py", "--layers=1", folder], check=True)
    return folder


def reprinted(text, located):
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        return ir.Module.parse(text).operation.get_asm(print_generic_op_form=True, enable_debug_info=located)


@pytest.mark.parametrize("name", ["transformer", "control_flow", "constants"])
@pytest.mark.parametrize("located", [False, True])
def test_a_program_keeps_every_op_and_prints_to_a_fixed_point(programs, name, located):
    text = (programs / f"{name}{'.located' * located}.mlir").read_text()
    printed = reprinted(text, located)
    op_names = re.compile(r'^\s*(?:%.*? = )?"(\w+\.[\w.]+)"\(', re.MULTILINE)
    assert op_names.findall(printed) == op_names.findall(text) != []
    assert reprinted(printed, located) == printed

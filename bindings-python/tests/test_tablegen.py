"""Modules that `mlir-tblgen` generates for a user's dialect, set up as the manual says."""

import importlib
import re
import subprocess
from pathlib import Path

import pytest

from ferrule import ir


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    root = tmp_path_factory.mktemp("tablegen")
    folder = root / "mine/dialects"
    folder.mkdir(parents=True)
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text()
    for name, text in re.findall(r"^(mine/\S+) +((?:from .*\n *)+)", manual, re.MULTILINE):
        (root / name).write_text("\n".join(map(str.strip, text.splitlines())))
    (folder / "toy.py").write_text("from ._toy_ops_gen import *\nfrom ._toy_enum_gen import *")
    command = ["mlir-tblgen-22", "-I/usr/lib/llvm-22/include", "-bind-dialect=toy", Path(__file__).with_name("toy.td")]
    subprocess.run([*command, "-gen-python-op-bindings", "-o", folder / "_toy_ops_gen.py"], check=True)
    subprocess.run([*command, "-gen-python-enum-bindings", "-o", folder / "_toy_enum_gen.py"], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(root)
        return importlib.import_module("mine.dialects.toy")


@pytest.fixture
def values(context):
    return list(ir.Operation.create("t.source", [ir.IndexType.get()] * 5).results)


def test_segments_attributes_and_regions(toy, values):
    op = toy.PaintOp(ir.F32Type.get(), values[0], values[1:3], toy.Colour.green, 2, strokes=[4, 5], wet=True)
    assert (op.canvas, op.brush, list(op.layers)) == (values[0], None, values[1:3])
    assert (str(op.colour), str(op.strokes), op.wet, len(op.sketches)) == ("1 : i32", "[4, 5]", True, 2)
    assert list(op.attributes["operandSegmentSizes"]) == [1, 0, 2]
    assert isinstance(op.picture.owner, toy.PaintOp)


def test_equal_groups_and_builder_functions(toy, values):
    op = toy.zip([ir.F32Type.get()], values[:2], values[2], values[3:]).owner
    assert (list(op.left), op.middle, list(op.right)) == (values[:2], values[2], values[3:])

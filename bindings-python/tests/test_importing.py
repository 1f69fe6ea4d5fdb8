"""Dialects from TableGen and IRDL."""

import subprocess
import sys
from pathlib import Path

import pytest

from ferrule import ir
from ferrule.dialects import ext, irdl

GARDEN = Path(__file__).parents[2] / "tests/fixtures/tablegen/Garden.td"
MLIR = "/usr/lib/llvm-22/include"

PROGRAM = """\
from typing import TYPE_CHECKING

from ferrule import ir
from ferrule.dialects import ext

with ir.Context(), ir.Location.unknown():
    if TYPE_CHECKING:
        import garden
    else:
        garden = ext.load_dialect("garden.toml")
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        bed = garden.DigOp(garden.BedType.get(ir.F32Type.get(), [2, 3]), 7).bed
        crop = garden.pick(bed, [], [0, 1])
        print(garden.MixOp(crop, crop).sum.type, module.operation.verify())
        if TYPE_CHECKING:
            garden.MixOp(crop)  # wrong
"""


def test_an_imported_dialect_has_classes_that_mypy_checks(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    tool = Path(sys.executable).with_name("ferrule-dialect")
    assert "4 of 7 ops" in run(tool, "import", GARDEN, "-I", MLIR, "-o", "garden.toml").stderr
    assert run(tool, "generate", "--python", "garden.toml", "-o", "garden.pyi").returncode == 0
    (tmp_path / "program.py").write_text(PROGRAM)
    done = run(sys.executable, "program.py")
    assert done.stdout == "f32 True\n", done.stderr
    said = run(sys.executable, "-m", "mypy", "--strict", "program.py").stdout
    assert [line.split(":")[1] for line in said.splitlines() if ": error" in line] == ["17"], said


def test_one_call_imports_and_loads_with_an_overlay_and_hooks(tmp_path):
    def parse(parser, text):
        text.attribute = ir.StringAttr.get(parser.keyword().lower())

    overlay = tmp_path / "more.toml"
    overlay.write_text("version = 1\nname = 'garden'\n[ops.label]\nverify = 'short'")
    hooks = {
        "Lettering": ext.Syntax(parse, lambda printer, op, text: printer.write(text.attribute.value.upper())),
        "short": lambda op: "is too long" if len(op.attributes["text"].value) > 5 else None,
    }
    with ir.Context():
        garden = ext.import_dialect(GARDEN, [MLIR], overlays=[overlay], hooks=hooks)
        label = ir.Module.parse("garden.label ROSES").body.operations[0]
        assert isinstance(label, garden.LabelOp)
        assert (label.attributes["text"].value, str(label).strip()) == ("roses", "garden.label ROSES")
        with pytest.raises(ir.MLIRError, match="is too long"):
            ir.Module.parse("garden.label TULIPS")
        with pytest.raises(TypeError, match="list of paths"):
            ext.import_dialect(GARDEN, MLIR)


def test_irdl_that_is_built_loads():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.parse("""
            irdl.dialect @flags {
              irdl.operation @raise {
                %0 = irdl.is i1
                irdl.results(flag: %0)
              }
            }""")
        irdl.load_dialects(module)
        assert ir.Module.parse('%0 = "flags.raise"() : () -> i1').operation.verify()
        with pytest.raises(ir.MLIRError, match="must be i1"):
            ir.Module.parse('%0 = "flags.raise"() : () -> i8')

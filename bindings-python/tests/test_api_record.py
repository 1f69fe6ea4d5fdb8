"""The public API is the one in api.record, and a break of it is noticed."""

import importlib
import re
import runpy
import shutil
import types
from pathlib import Path

import pytest

tool = types.SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "api_record.py")))
RECORDED = tool.RECORD.read_text()


def test_the_package_has_the_recorded_api():
    current = tool.describe()
    if current != RECORDED:
        assert tool.breaks(RECORDED, current) == []
        pytest.fail("the API has compatible changes that are not recorded: run `make generate-python`")


def test_each_module_shows_the_recorded_names_and_no_other():
    recorded = tool.read(RECORDED)
    for path, described in recorded.items():
        module = importlib.import_module(path)
        shown = module.__all__ if path.endswith("._ods_common") else vars(module)
        names = [
            {name for name in side if not name.startswith("_") and f"{path}.{name}" not in recorded}
            for side in (shown, described.members)
        ]
        assert names[0] == names[1], path
        assert set(getattr(module, "__all__", names[0])) == names[0], path


def edited(tmp_path, edits):
    """The record of a copy of the package, with a replacement in each of some files."""
    shutil.copytree(tool.SOURCES, tmp_path / "copy", ignore=shutil.ignore_patterns("*.so", "__pycache__"))
    for file, old, new in edits:
        path = tmp_path / "copy/ferrule" / file
        assert old in path.read_text(encoding="utf-8")
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    return tool.describe(tmp_path / "copy")


BREAKS = {
    "ferrule.ir.Module.parseFile: public object was removed": ("_native.pyi", "def parseFile(", "def parse_file("),
    "ferrule.ir._globals.append_dialect_search_prefix: public object was removed": (
        "ir/_registration.py",
        "def append_dialect_search_prefix",
        "def _append_prefix",
    ),
    "ferrule.ir.OpView.__init____2: parameter was removed (opRegionSpec)": ("_native.pyi", "opRegionSpec", "spec"),
    "ferrule.ir.MLIRError: no longer derives from Exception": ("ir/_diagnostics.py", "(Exception)", "(BaseException)"),
    "ferrule.ir.WalkResult.SKIP: was 2, and is 3": ("ir/_enums.py", "SKIP = 2", "SKIP = 3"),
    "ferrule.dialects.arith.addi: public object was removed": ("dialects/_arith_ops_gen.py", " 'addi',", ""),
    "ferrule.dialects.ub.PoisonOp.__init__: parameter was added as required (kind)": (
        "dialects/_ub_ops_gen.py",
        "__init__(self, result: _ir.Type,",
        "__init__(self, result: _ir.Type, kind: int,",
    ),
    "ferrule.dialects.func.FuncOp.result_attrs: was settable, and is ...": (
        "dialects/_func_ops_ext.py",
        "@result_attrs.setter\n    def result_attrs",
        "def _set_result_attrs",
    ),
    "ferrule.rewrite.RewritePatternSet.add: parameter default was changed (benefit)": (
        "rewrite/_patterns.py",
        "object], benefit: int = 1",
        "object], benefit: int = 0",
    ),
}


def test_each_deliberate_break_is_refused(tmp_path):
    found = tool.breaks(RECORDED, edited(tmp_path, BREAKS.values()))
    assert [expected for expected in BREAKS if expected not in found] == []
    # A renamed parameter counts twice, but nothing else is blamed.
    assert {line.partition(":")[0] for line in found} == {line.partition(":")[0] for line in BREAKS}


def test_an_addition_shows_in_the_record_and_is_no_break(tmp_path):
    additions = [
        ("_native.pyi", "def create(loc: Location | None = None", "def create(loc: Location | None = None, name=''"),
        ("ir/_enums.py", "SKIP = 2", "SKIP = 2\n    REPEAT = 3"),
    ]
    current = edited(tmp_path, additions)
    assert "create(loc=None, name='')" in current and re.search(r"\bREPEAT = 3", current)
    assert tool.breaks(RECORDED, current) == []

"""What the package keeps for the whole process."""

import gc
import subprocess
import sys
import weakref

import pytest

from ferrule import ir


def test_a_second_interpreter_is_refused():
    pytest.importorskip("_xxsubinterpreters")
    program = """
import _xxsubinterpreters as interpreters
from ferrule import ir
try:
    interpreters.run_string(interpreters.create(isolated=False), "import ferrule.ir")
except interpreters.RunFailedError as error:
    print(error)
print(ir.Type.parse("i7", ir.Context()).width)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)
    assert "ImportError" in output and "another interpreter" in output and output.endswith("7\n")


@pytest.mark.parametrize("is_own", [False, True])
def test_replaced_casters_go_with_their_wrappers(context, is_own):
    references = []
    for index in range(20):

        class Wrapper:
            def __init__(self, held):
                references.append(weakref.ref(self))

        for name in ("!replaced.it", "#replaced.it"):
            ir.register_type_caster(name, replace=True, context=context if is_own else None)(Wrapper)
        assert isinstance(ir.Type.parse(f"!replaced.it<{index}>"), Wrapper)
        assert isinstance(ir.Attribute.parse(f"#replaced.it<{index}>"), Wrapper)
        references.append(weakref.ref(Wrapper))
    gc.collect()
    assert sum(reference() is not None for reference in references) == 3


def test_a_replaced_op_class_is_freed(context):
    references = []
    for _ in range(5):
        view = type("View", (ir.OpView,), {"OPERATION_NAME": "replaced.op"})
        ir.register_operation(ir.Dialect, replace=True, context=context)(view)
        assert type(ir.Operation.create("replaced.op").opview) is view
        references.append(weakref.ref(view))
    gc.collect()
    assert [reference() is not None for reference in references] == [False] * 4 + [True]

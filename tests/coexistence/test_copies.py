"""The installed wheel beside a C extension, another copy of Ferrule, and MLIR. `run` sets this up."""

import subprocess
import sys

import linked
import pytest
import through_capsule

from ferrule import ir


def test_an_extension_reaches_the_wheels_context():
    with ir.Context() as context:
        i42 = ir.Type._CAPICreate(through_capsule.integer_type(context._CAPIPtr))
        assert i42 is ir.IntegerType.get_signless(42)
        assert through_capsule.width(ir.IntegerType.get_signless(7)._CAPIPtr) == 7
        module = ir.Module.parse("")
        through_capsule.mark(module.operation._CAPIPtr)
        assert "attributes {c.mark}" in str(module)
        with pytest.raises(RuntimeError, match="f32"):
            through_capsule.width(ir.F32Type.get()._CAPIPtr)


def test_the_wheel_adopts_an_extensions_context():
    context, op = through_capsule.own()
    assert ir.Operation._CAPICreate(op).context is ir.Context._CAPICreate(context)


def test_libferrule_refuses_the_wheels_handles():
    with ir.Context() as context:
        for function, value in [
            (linked.integer_type, context),
            (linked.width, ir.IntegerType.get_signless(42)),
            (linked.mark, ir.Module.parse("").operation),
        ]:
            with pytest.raises(RuntimeError, match="True.*another copy"):
                function(value._CAPIPtr)


def test_the_wheel_refuses_libferrules_handles():
    context, op = linked.own()
    i42 = linked.integer_type(context)
    assert linked.width(i42) == 42
    for cls, capsule in [(ir.Context, context), (ir.Type, i42), (ir.Operation, op)]:
        with pytest.raises(ValueError, match="another copy"):
            cls._CAPICreate(capsule)
    with pytest.raises(RuntimeError, match="True.*another copy"):
        through_capsule.width(i42)


BOTH = """
import {}.ir, {}.ir
import ferrule.ir as ours, jaxlib.mlir.ir as theirs

with ours.Context() as our_context, theirs.Context() as their_context:
    assert ours.Context.current is our_context and theirs.Context.current is their_context
    assert type(ours.Type.parse("i42")) is ours.IntegerType
    assert type(theirs.Type.parse("i42")) is theirs.IntegerType
    text = str(ours.Module.parse("module attributes {{a.b = dense<[1, 2]> : tensor<2xi42>}} {{}}"))
    assert str(ours.Module.parse(str(theirs.Module.parse(text)))) == text
    for one, other in (ours, theirs), (theirs, ours):
        try:
            one.TypeAttr.get(other.IndexType.get())
        except TypeError:
            continue
        raise AssertionError("a type of the other package was accepted")
"""


@pytest.mark.parametrize("order", [("ferrule", "jaxlib.mlir"), ("jaxlib.mlir", "ferrule")])
def test_ferrule_and_jaxlib_share_an_interpreter(order):
    subprocess.run([sys.executable, "-c", BOTH.format(*order)], check=True)

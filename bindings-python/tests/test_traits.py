"""Traits and interface models, on ops that are defined in Python."""

import pytest

from ferrule import ir
from ferrule.dialects import arith, ext
from ferrule.passmanager import PassManager


class Marked(ir.DynamicOpTrait):
    @staticmethod
    def verify_invariants(op):
        return "marked" in op.attributes


class HoldsNothing(ir.DynamicOpTrait):
    @staticmethod
    def verify_region_invariants(op):
        return len(op.body.blocks) == 0


class SafeIfMarked(ir.ConditionallySpeculatable):
    @staticmethod
    def get_speculatability(op):
        return ir.Speculatability.Speculatable if "marked" in op.attributes else ir.Speculatability.NotSpeculatable


class SafeIfInsideIs(ir.ConditionallySpeculatable):
    @staticmethod
    def get_speculatability(op):
        return ir.Speculatability.RecursivelySpeculatable


class WritesIfMarked(ir.MemoryEffectsOpInterface):
    @staticmethod
    def get_effects(op):
        return [ir.MemoryEffectInstance(ir.MemoryEffect.Write, op.result, stage=2)] if "marked" in op.attributes else []


def box(*traits, **methods):
    """The class of an op with a region and a result, in a dialect of its own."""

    class Boxes(ext.Dialect, name="boxes"):
        pass

    fields = {"__annotations__": {"body": ext.Region, "result": ext.Result[ir.F32Type]}, **methods}
    return type("BoxOp", (Boxes.Operation,), fields, name="box", traits=[ir.NoTerminatorTrait, *traits])


def marked(op):
    op.attributes["marked"] = ir.UnitAttr.get()
    return op


def is_speculatable(op):
    return ir.ConditionallySpeculatable(op).getSpeculatability() is not ir.Speculatability.NotSpeculatable


def test_traits_verify_before_the_ops_own_hook(context):
    Box = box(Marked, HoldsNothing, on_verify=lambda op: "is late" if "late" in op.attributes else None)
    op = Box()
    op.attributes["late"] = ir.UnitAttr.get()
    with pytest.raises(ir.MLIRError, match="'boxes.box' op is refused by its trait Marked"):
        op.verify()
    with pytest.raises(ir.MLIRError, match="is late"):
        marked(op).verify()
    del op.attributes["late"]
    assert op.verify()
    op.body.blocks.append()
    with pytest.raises(ir.MLIRError, match="HoldsNothing"):
        op.verify()


@pytest.mark.parametrize(
    "traits, stays, speculates",
    [
        ([ext.Pure], False, True),
        ([ext.NoMemoryEffect, ext.RecursivelySpeculatable], False, True),
        ([ext.AlwaysSpeculatable], True, True),
        ([ext.NoMemoryEffect, SafeIfMarked], False, False),
    ],
)
def test_effects_and_speculation(context, traits, stays, speculates):
    module = ir.Module.create()
    assert is_speculatable(box(*traits)(ip=ir.InsertionPoint(module.body))) == speculates
    PassManager.parse("any(canonicalize)").run(module)
    assert len(module.body.operations) == stays


def test_a_model_answers_for_each_op(context):
    Box = box()
    SafeIfMarked.attach("boxes.box")
    assert [is_speculatable(op) for op in (Box(), marked(Box()))] == [False, True]


def test_a_model_gives_the_effects_of_each_op(context):
    Box, module = box(), ir.Module.create()
    WritesIfMarked.attach(Box)
    with ir.InsertionPoint(module.body):
        idle, busy = Box(), marked(Box())
    assert ir.MemoryEffectsOpInterface(idle).get_effects() == []
    [effect] = ir.MemoryEffectsOpInterface(busy.operation).get_effects()
    assert (effect.effect, effect.value, effect.stage) == (ir.MemoryEffect.Write, busy.result, 2)
    PassManager.parse("any(cse)").run(module)
    assert list(module.body.operations) == [busy]


@pytest.mark.parametrize(
    "effects, stays",
    [
        (lambda op: [ir.MemoryEffect.Read], False),
        (lambda op: [ir.MemoryEffectInstance(ir.MemoryEffect.Allocate, op.result)], False),
        (lambda op: [ir.MemoryEffect.Allocate], True),
        (lambda op: iter([ir.MemoryEffect.Read, ir.MemoryEffect.Free]), True),
    ],
)
def test_the_affect_hook_decides_what_is_dead(context, effects, stays):
    module = ir.Module.create()
    box(on_affect=effects)(ip=ir.InsertionPoint(module.body))
    PassManager.parse("any(canonicalize)").run(module)
    assert len(module.body.operations) == stays


@pytest.mark.parametrize(
    "effects, error, cause",
    [
        (lambda op: 1 / 0, ZeroDivisionError, "division"),
        (lambda op: None, TypeError, "list of MemoryEffectInstance"),
        (lambda op: ["read"], TypeError, "list of MemoryEffectInstance"),
        (lambda op: op.erase(), ValueError, "being read"),
    ],
)
def test_a_mistake_in_the_affect_hook_reaches_the_caller(context, effects, error, cause):
    module = ir.Module.create()
    box(on_affect=effects)(ip=ir.InsertionPoint(module.body))
    with pytest.raises(error, match=cause):
        PassManager.parse("any(canonicalize)").run(module)
    assert len(module.body.operations) == 1


def test_an_op_tells_which_traits_it_has(context):
    Box, constant = box(Marked, ext.Pure), arith.ConstantOp(ir.F32Type.get(), 1.0)
    traits = Marked, HoldsNothing, ext.NoMemoryEffect, ext.RecursivelySpeculatable
    for subject in (Box().operation, Box):
        assert [subject.has_trait(it) for it in traits] == [True, False, True, False]
    for subject in (constant.operation, arith.ConstantOp):
        assert [subject.has_trait(it) for it in traits] == [False, False, True, False]
    with pytest.raises(TypeError, match="int is not the class of a trait"):
        Box.has_trait(int)


def test_a_model_may_defer_to_the_ops_inside(context):
    op = box(SafeIfInsideIs)()
    with ir.InsertionPoint(op.body.blocks.append()):
        arith.constant(ir.F32Type.get(), 1.0)
        assert is_speculatable(op)
        ir.Operation.create("t.anything")
        assert not is_speculatable(op)


def test_attaching_before_the_dialect_loads(context):
    Box = box()
    assert ir.IsIsolatedFromAboveTrait.attach(Box) and not ir.IsIsolatedFromAboveTrait.attach("boxes.box", context)
    assert ir.DynamicOpTrait.attach(Box, target=Marked)
    op = Box()
    assert op.operation.has_trait(ir.IsIsolatedFromAboveTrait) and not op.operation.has_trait(ir.IsTerminatorTrait)
    with pytest.raises(ir.MLIRError, match="Marked"):
        op.verify()


def test_attaching_after_it_loads_changes_hooks_but_no_description(context):
    Box = box(on_verify=lambda op: None)
    op = Box()
    with pytest.raises(ValueError, match="keyword 'traits' of BoxOp"):
        ir.IsTerminatorTrait.attach(Box)
    assert op.verify() and not Box().operation.has_trait(ir.IsTerminatorTrait)
    assert Marked.attach(Box)
    with pytest.raises(ir.MLIRError, match="Marked"):
        op.verify()


def test_mistakes_name_their_cause(context):
    class Reads(ir.MemoryEffectsOpInterface):
        pass

    for op in (arith.AddIOp, "no.such"):
        with pytest.raises(ValueError, match="not an op of ferrule.dialects.ext"):
            ir.IsTerminatorTrait.attach(op)
    with pytest.raises(TypeError, match="name or the class"):
        Marked.attach(3)
    with pytest.raises(TypeError, match="verify_invariants"):
        ir.DynamicOpTrait.attach(box())
    with pytest.raises(TypeError, match="get_effects"):
        box(Reads)()

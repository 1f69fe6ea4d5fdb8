"""The calls that have a faster way in behave as all others do."""

import gc
import inspect
import sys
import weakref

import pytest

from ferrule import ir


@pytest.fixture
def i32():
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield ir.IntegerType.get_signless(32)


def test_every_way_to_pass_arguments_gives_the_same(i32):
    class Width(int):
        pass

    get = ir.IntegerType.get_signless
    assert get(width=32) is get(Width(32)) is get(32, None) is get(32, context=i32.context) is i32
    assert get(**{"".join(["wi", "dth"]): 32}) is i32
    assert ir.IntegerAttr.get(value=7, type=i32) == ir.IntegerAttr.get(i32, Width(7))
    assert ir.IntegerAttr.get(ir.IntegerType.get_signless(128), 1 << 100).value == 1 << 100
    assert ir.RankedTensorType.get(element_type=i32, shape=(2,)) is ir.RankedTensorType.get([2], i32, None)
    ops = [
        ir.Operation.create("t.a", [i32], None, None, None, 1),
        ir.Operation.create(regions=1, results=[i32], name="t.a", loc=None),
        ir.Operation.create("t.a", [i32], regions=1, infer_type=False),
    ]
    assert len({str(op) for op in ops}) == 1
    assert list(inspect.signature(get).parameters) == ["width", "context"]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda _: ir.IntegerType.get_signless(), "missing"),
        (lambda _: ir.IntegerType.get_signless(1, width=1), "multiple values"),
        (lambda _: ir.IntegerType.get_signless(-1), "out of range"),
        (lambda _: ir.IntegerType.get_signless(1, bits=1), "unexpected keyword"),
        (lambda i32: ir.IntegerAttr.get(i32, 1, 2), "positional"),
        (lambda _: ir.Operation.create("t.a", regions=None), "integer"),
        (lambda _: ir.Operation.create("t.a", attributes=[]), "dict"),
    ],
)
def test_wrong_arguments_are_named(i32, call, message):
    with pytest.raises(TypeError, match=message):
        call(i32)


def test_a_patched_property_is_seen_and_so_is_its_return(i32, monkeypatch):
    value = ir.Operation.create("t.a", [i32]).result
    assert value.type is value.type is i32
    with monkeypatch.context() as patch:
        patch.setattr(ir.Value, "type", property(lambda _: "patched"))
        assert [value.type, value.type] == ["patched", "patched"]
    assert value.type is value.type is i32
    assert i32.__class__ is ir.IntegerType


def test_remembered_lookups_tell_names_and_classes_apart(i32, monkeypatch):
    f64, tensor = ir.F64Type.get(), ir.RankedTensorType.get([2, 3], i32)
    for number in range(2000):
        assert not hasattr(i32, f"absent{number}")
        assert [i32.width, f64.width, tensor.rank, getattr(i32, "".join(["wi", "dth"]))] == [32, 64, 2, 32]
    monkeypatch.setattr(ir.IntegerType, "width", ir.ShapedType.rank)
    for _ in range(3):
        with pytest.raises(TypeError, match="doesn't apply"):
            print(i32.width)


def test_wrappers_give_back_their_references(i32):
    class Roomy(ir.OpResult):
        pass

    class Bare(ir.OpResult):
        __slots__ = ()

    op = ir.Operation.create("t.a", [i32])
    watched = [i32.context, Roomy, Bare, ir.OpResultList]
    gc.collect()
    before = [sys.getrefcount(it) for it in watched]
    for _ in range(50):
        made = [cls(result) for cls in (Roomy, Bare, ir.OpResult) * 10 for result in op.results]
        made[0].note = ir.IntegerAttr.get(i32, 1)
        gone = weakref.ref(made[0])
        assert all(value == op.result for value in made)
        del made
        assert gone() is None
    # Without a GIL, each thread counts references to a class apart until a collection.
    gc.collect()
    assert [sys.getrefcount(it) for it in watched] == before


def test_insertion_points_are_made_in_every_way(i32):
    class Own(ir.InsertionPoint):
        pass

    block = ir.Module.create().body
    op = ir.Operation.create("t.a", ip=ir.InsertionPoint(block=block))
    points = [ir.InsertionPoint(op), ir.InsertionPoint(beforeOperation=op), Own(op)]
    assert [(type(it), it.ref_operation) for it in points] == [(ir.InsertionPoint, op)] * 2 + [(Own, op)]
    with pytest.raises(TypeError, match="a Block or an operation"):
        ir.InsertionPoint(i32)


def test_a_subclass_of_insertion_point_takes_its_own_arguments(i32):
    class Inside(ir.InsertionPoint):
        def __init__(self, op, region):
            super().__init__(op.regions[region].blocks[0])

    module = ir.Module.create()
    with Inside(module.operation, region=0) as point:
        assert ir.Operation.create("t.a").block == module.body
    with pytest.raises(RuntimeError, match="initialised already"):
        point.__init__(module.operation, 0)
    with pytest.raises(RuntimeError, match="not initialised"):
        ir.Operation.create("t.a", ip=Inside.__new__(Inside))


def test_methods_take_keywords_and_name_wrong_arguments(i32):
    old, new = ir.Operation.create("t.a", [i32, i32]).results
    user = ir.Operation.create("t.b", operands=[old])
    old.replace_all_uses_with(with_=new)
    assert user.operands[0] == new
    ir.Value.replace_all_uses_with(new, old)
    assert user.operands[0] == old
    assert list(inspect.signature(old.replace_all_uses_with).parameters) == ["with_"]
    for arguments, message in [((), "missing"), ((new, new), "positional"), ((i32,), "Value")]:
        with pytest.raises(TypeError, match=message):
            old.replace_all_uses_with(*arguments)
    with pytest.raises(TypeError, match="doesn't apply"):
        ir.Value.replace_all_uses_with(i32, new)


def test_leaving_an_insertion_point_gives_back_its_references(i32):
    point = ir.InsertionPoint(ir.Module.create().body)
    before = sys.getrefcount(point)
    with pytest.raises(KeyError), point:
        raise KeyError
    point.__enter__()
    point.__exit__(exc_type=None, exc_value=None, traceback=None)
    assert sys.getrefcount(point) == before
    with pytest.raises(RuntimeError, match="unbalanced"):
        point.__exit__(None, None, None)


def test_operators_do_what_their_special_methods_do(i32):
    array = ir.ArrayAttr.get([ir.UnitAttr.get(), ir.IntegerAttr.get(i32, 1)])
    op = ir.Operation.create("t.a", [i32, i32], attributes={"list": array})
    for container, key, absent in [(op.results, -1, 2), (array, True, -3), (op.attributes, "list", "other")]:
        assert container[key] == container.__getitem__(key)
        with pytest.raises(LookupError):
            container[absent]
        with pytest.raises(TypeError):
            container[1.0]
    results = iter(op.results[::-1])
    assert [next(results), results.__next__(), next(results, None)] == [op.results[1], op.results[0], None]
    results = iter(op.results)
    op.erase()
    with pytest.raises(RuntimeError, match="erased"):
        next(results)

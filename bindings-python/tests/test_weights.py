"""The data of large constants goes when nothing reaches it, and no sooner."""

import gc
import pickle
import threading
import weakref

import numpy as np
import pytest

from ferrule import ir
from ferrule.dialects import arith
from ferrule.passmanager import PassManager

COUNT = 2048
SIZE = 4 * COUNT


@pytest.fixture(autouse=True)
def only_explicit_collections():
    gc.disable()
    yield
    gc.enable()


def numbers(seed=0, count=COUNT):
    return np.arange(count, dtype=np.float32) + seed


def dense(seed=0):
    return ir.DenseElementsAttr.get(numbers(seed))


def lend(array):
    type_ = ir.RankedTensorType.get(array.shape, ir.F32Type.get())
    return ir.DenseResourceElementsAttr.get_from_buffer(array, "w", type_)


def resource(seed=0):
    return lend(numbers(seed))


def holder(attribute):
    return ir.Operation.create("test.op", attributes={"w": attribute})


def module_of(attribute):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        arith.constant(attribute.type, attribute)
    return module


def constant_of(module):
    return module.body.operations[0].attributes["value"]


both = pytest.mark.parametrize("make", [dense, resource])

HOLDERS = {
    "a handle": (lambda it: it, lambda it: it),
    "a cast": (ir.Attribute, lambda it: it.maybe_downcast()),
    "a view": (np.asarray, lambda it: it),
    "a name": (lambda it: it.get_named("w"), lambda it: it.attr),
    "an array": (lambda it: ir.ArrayAttr.get([ir.DictAttr.get({"w": it})]), lambda it: it[0]["w"]),
    "a detached op": (holder, lambda it: it.attributes["w"]),
    "a module": (module_of, constant_of),
    "a clone": (lambda it: holder(it).clone(), lambda it: it.attributes["w"]),
    "a use": (
        lambda it: ir.Operation.create("test.use", operands=[arith.constant(it.type, it)]),
        lambda it: it.operands[0].owner.attributes["value"],
    ),
}


@both
@pytest.mark.parametrize("name", HOLDERS)
def test_data_lives_just_as_long_as_what_reaches_it(context, make, name):
    hold, read = HOLDERS[name]
    held = hold(make())
    assert context.free_weights() == 0
    assert np.array_equal(read(held), numbers())
    del held
    assert context.free_weights() == SIZE
    assert np.array_equal(make(), numbers())


def test_a_buffer_keeps_its_data(context):
    view = memoryview(dense())
    assert context.free_weights() == 0
    assert view.tobytes() == numbers().tobytes()
    view.release()
    assert context.free_weights() == SIZE


@both
def test_types_and_locations_keep_their_data(context, make):
    type_ = ir.RankedTensorType.get([1], ir.F32Type.get(), ir.ArrayAttr.get([make(1)]))
    op = ir.Operation.create("test.op", loc=ir.Location.fused([ir.Location.file("a", 1, 1)], make(2)))
    assert context.free_weights() == 0
    assert np.array_equal(type_.encoding[0], numbers(1))
    assert np.array_equal(op.location.metadata, numbers(2))


@both
def test_erasing_replacing_and_removing_free_data(context, make):
    module, op = module_of(make(1)), holder(make(2))
    module.body.operations[0].erase()
    assert context.free_weights() == SIZE
    op.attributes["w"] = make(3)
    assert context.free_weights() == SIZE
    assert np.array_equal(op.attributes["w"], numbers(3))
    del op.attributes["w"]
    assert context.free_weights() == SIZE


def test_modules_share_equal_data(context):
    first, second = module_of(dense()), module_of(dense())
    del first
    assert context.free_weights() == 0
    assert constant_of(second) == dense()
    del second
    assert context.free_weights() == SIZE


def test_an_equal_attribute_is_made_again(context):
    text = str(ir.ArrayAttr.get([dense()]))
    assert context.free_weights() == SIZE
    again = ir.ArrayAttr.get([dense()])
    assert str(again) == text
    assert again == ir.Attribute.parse(text)


@both
@pytest.mark.parametrize("write, read", [(str, ir.Module.parse), (pickle.dumps, pickle.loads)])
def test_data_that_was_written_or_read_goes(context, make, write, read):
    stored = write(module_of(make()))
    assert context.free_weights() == SIZE
    module = read(stored)
    assert context.free_weights() == 0
    assert np.array_equal(constant_of(module), numbers())
    del module
    assert context.free_weights() == SIZE


def test_a_resource_that_unknown_text_names_stays(context):
    text = '"t.op"() {a = #t.a<dense_resource<r>>} : () -> ()'
    module = ir.Module.parse(text + ' {-# dialect_resources: {builtin: {r: "0x0400000001020304"}} #-}')
    assert context.free_weights() == 0
    assert "0x0400000001020304" in str(module)


def test_what_folding_leaves_behind_goes(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        terms = [arith.constant(it.type, it) for it in (dense(1), dense(2))]
        ir.Operation.create("test.use", operands=[arith.addf(*terms)])
    del terms
    PassManager.parse("builtin.module(canonicalize)").run(module.operation)
    assert context.free_weights() == 2 * SIZE
    assert np.array_equal(constant_of(module), numbers(1) + numbers(2))


def test_a_collection_frees_data(context):
    array = numbers()
    module_of(lend(array))
    array = weakref.ref(array)
    dense()
    gc.collect()
    assert array() is None
    assert context.free_weights() == 0


def test_making_data_frees_older_data(context):
    arrays = []
    for seed in range(20):
        array = numbers(seed, 1 << 20)
        arrays.append(weakref.ref(array))
        module_of(lend(array))
    assert sum(array() is not None for array in arrays) <= 6


def test_what_a_call_has_gathered_stays(context):
    class Items:
        def __len__(self):
            return 3

        def __getitem__(self, index):
            gc.collect()
            return dense(range(3)[index])

    for seed, item in enumerate(ir.ArrayAttr.get(Items())):
        assert np.array_equal(item, numbers(seed))


def test_nothing_goes_during_a_pass(context):
    module, freed = ir.Module.create(), []
    dense()
    passes = PassManager()
    passes.add(lambda op, pass_: freed.append(context.free_weights()), "free")
    passes.run(module.operation)
    assert freed == [0]
    assert context.free_weights() == SIZE


def test_a_context_that_c_has_seen_frees_only_on_request(context):
    capsule = context._CAPIPtr
    dense()
    gc.collect()
    assert capsule and context.free_weights() == SIZE


def test_threads_make_and_free_the_same_data(context):
    text, wrong = str(dense()), []

    def work():
        with context, ir.Location.unknown():
            for _ in range(40):
                module = ir.Module.parse(str(module_of(ir.Attribute.parse(text))))
                context.free_weights()
                wrong.append(not np.array_equal(constant_of(module), numbers()))
                del module
                context.free_weights()

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert wrong == [False] * 120

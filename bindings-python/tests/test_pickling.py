import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

from ferrule import ir

pytestmark = pytest.mark.usefixtures("context")

MODULE = """
func.func @f() -> tensor<2xi8> {
  %0 = "t.weights"() {w = dense_resource<w> : tensor<2xi8>} : () -> tensor<2xi8> loc("model.py":3:4)
  return %0 : tensor<2xi8>
}
{-# dialect_resources: {builtin: {w: "0x010000000102"}} #-}
"""


def samples():
    set_ = ir.IntegerSet.get_empty(1, 0)
    expression = ir.AffineExpr.get_dim(2) + ir.AffineExpr.get_symbol(1)
    types = map(ir.Type.parse, ["tensor<?xf80>", "!t.x<1>"])
    attributes = map(ir.Attribute.parse, ["0.1 : f128", "#arith.fastmath<fast>", "{a = [unit]}"])
    return [*types, *attributes, ir.Location.file("a", 1, 2), ir.AffineMap.get_identity(2), set_, expression]


def test_values_come_back_in_the_current_context():
    assert pickle.loads(pickle.dumps(samples())) == samples()
    data = pickle.dumps(samples())
    with ir.Context() as other:
        other.allow_unregistered_dialects = True
        assert pickle.loads(data) == samples()


def test_copies_stay_in_their_context(context):
    module = ir.Module.parse(MODULE)
    with ir.Context():
        twin = copy.deepcopy(module)
    assert twin.context is context and twin != module and str(twin) == str(module)
    assert all(copy.deepcopy(value) is value for value in samples())


def test_an_invalid_module_comes_back_as_it_was():
    module = ir.Module.create()
    ir.Operation.create("func.return", ip=ir.InsertionPoint(module.body))
    assert str(pickle.loads(pickle.dumps(module))) == str(module)


def test_a_process_pool_gets_modules_with_their_resources_and_locations():
    module = ir.Module.parse(MODULE)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(str, module).result() == str(module)
        assert list(pool.map(str, samples())) == list(map(str, samples()))
        (back,) = pool.submit(list, [module]).result()
    assert '"model.py":3:4' in back.operation.get_asm(enable_debug_info=True) and "0x010000000102" in str(back)


def test_a_context_says_why_it_cannot_be_pickled(context):
    with pytest.raises(TypeError, match="pickle its modules"):
        pickle.dumps(context)

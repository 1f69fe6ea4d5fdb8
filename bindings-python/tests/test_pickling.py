import copy
import gc
import multiprocessing
import pickle
import subprocess
import sys
import weakref
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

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


def foreign_pickle(index):
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        module.operation.attributes["t.data"] = ir.StringAttr.get(str(index).ljust(1 << 20))
        return pickle.dumps([module, ir.IndexType.get()])


def test_the_spare_context_is_kept_only_while_its_modules_are():
    def load(count):
        for index in range(count):
            data = foreign_pickle(index)
            gc.collect()
            module, index_type = pickle.loads(data)
            assert index_type.context is module.context
            yield module

    def outside_any_context():
        gathered = list(load(20))
        assert len({id(module.context) for module in gathered}) == 1
        first = weakref.ref(gathered[0].context)
        del gathered
        assert all(load(12))
        gc.collect()
        assert first() is None

    with ThreadPoolExecutor(1) as pool:
        pool.submit(outside_any_context).result()


def test_a_forking_pool_returns_modules():
    program = """
import multiprocessing
from ferrule import ir
def job(module):
    return module
module = ir.Module.parse("module {}" * 2000, ir.Context())
with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
    assert {str(it) for it in pool.map(job, [module] * 24, chunksize=1)} == {str(module)}
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)

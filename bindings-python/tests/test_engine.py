"""Running code: calls, their checks, lifetimes, and upstream's ctypes interface."""

import ctypes
import gc
import os
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from ferrule import ir, runtime
from ferrule.execution_engine import ExecutionEngine

ROOT = Path(__file__).parents[2]


def compiled(text, **options):
    with ir.Context():
        return ExecutionEngine(ir.Module.parse(text), **options)


KERNELS = """
memref.global "private" constant @table : memref<2xi32> = dense<[7, 8]>
func.func @scale(%m: memref<?x3xf32>, %k: f32) {
  %zero = arith.constant 0 : index
  %rows = memref.dim %m, %zero : memref<?x3xf32>
  affine.parallel (%i, %j) = (0, 0) to (symbol(%rows), 3) {
    %x = affine.load %m[%i, %j] : memref<?x3xf32>
    %y = arith.mulf %x, %k : f32
    affine.store %y, %m[%i, %j] : memref<?x3xf32>
  }
  return
}
func.func @at(%m: memref<?xf64, strided<[?], offset: ?>>, %i: index) -> f64 {
  %x = memref.load %m[%i] : memref<?xf64, strided<[?], offset: ?>>
  return %x : f64
}
func.func @set(%t: tensor<?xi32>, %i: index, %x: i32) -> tensor<?xi32> {
  %u = tensor.insert %x into %t[%i] : tensor<?xi32>
  return %u : tensor<?xi32>
}
func.func @same(%t: tensor<2x2xbf16>) -> tensor<2x2xbf16> { return %t : tensor<2x2xbf16> }
func.func @scalar(%t: tensor<f32>) -> tensor<f32> { return %t : tensor<f32> }
func.func @rank(%m: memref<*xf32>) -> index {
  %rank = memref.rank %m : memref<*xf32>
  return %rank : index
}
func.func @table_of() -> memref<2xi32> {
  %m = memref.get_global @table : memref<2xi32>
  return %m : memref<2xi32>
}
func.func @numbers(%b: i1, %i: i8, %h: f16, %z: complex<f64>, %n: index) -> (index, complex<f64>, f16, i8, i1) {
  return %n, %z, %h, %i, %b : index, complex<f64>, f16, i8, i1
}
func.func @divide(%a: i32, %b: i32) -> i32 {
  %q = arith.divsi %a, %b : i32
  return %q : i32
}
func.func @insist(%holds: i1, %n: index) -> memref<?xf32> {
  %m = memref.alloc(%n) : memref<?xf32>
  cf.assert %holds, "it must hold" loc("model.py":12:3)
  return %m : memref<?xf32>
}
func.func @deep(%n: i64) -> i64 {
  %r = func.call @deep(%n) : (i64) -> i64
  %s = arith.divui %r, %n : i64
  return %s : i64
}
func.func @wait(%flag: memref<i32>) {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  memref.atomic_rmw addi %one, %flag[] : (i32, memref<i32>) -> i32
  scf.while : () -> () {
    %seen = memref.atomic_rmw ori %zero, %flag[] : (i32, memref<i32>) -> i32
    %again = arith.cmpi eq, %seen, %one : i32
    scf.condition(%again)
  } do { scf.yield }
  return
}
"""


@pytest.fixture(scope="module", params=["llvmlite", "system"])
def engine(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FERRULE_LLVM", "libLLVM.so.22.1" if request.param == "system" else "")
        return compiled(KERNELS)


def test_a_memref_is_changed_in_place(engine):
    array = np.ones((2, 3), np.float32)
    assert engine["scale"](array, 2) is None
    assert array.tolist() == [[2] * 3] * 2
    engine["scale"](np.ones((0, 3), np.float32), np.float32(2))


def test_a_strided_memref_takes_any_view(engine):
    array = np.arange(6.0)
    array.flags.writeable = False
    assert [engine["at"](view, 1) for view in (array, array[1::2], array[::-1])] == [1, 3, 4]


def test_a_tensor_is_never_written_to(engine):
    array = np.arange(6, dtype=np.int32)
    assert engine["set"](array, 1, -5).tolist() == [0, -5, 2, 3, 4, 5]
    assert engine["set"](array[::-2], 0, 9).tolist() == [9, 3, 1]
    assert array.tolist() == [0, 1, 2, 3, 4, 5]


def test_other_arrays_cross(engine):
    class Foreign:
        def __init__(self, array):
            self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    array = np.ones((1, 3), np.float32)
    engine["scale"](Foreign(array), 3.0)
    assert array.tolist() == [[3, 3, 3]]
    brain = np.array([[1, 2], [3, 4]], ml_dtypes.bfloat16)
    result = engine["same"](brain)
    assert result.dtype == brain.dtype and (result == brain).all() and not np.shares_memory(result, brain)
    assert engine["scalar"](np.array(4, np.float32))[()] == 4
    assert engine["rank"](np.ones((1, 2, 3), np.float32)) == 3


def test_numbers_keep_their_values(engine):
    assert engine["numbers"](True, 255, 0.1, 1 - 2j, np.int64(-7)) == (-7, 1 - 2j, float(np.float16(0.1)), -1, True)


def test_a_global_comes_back_as_a_copy(engine):
    engine["table_of"]()[0] = 1
    assert engine["table_of"]().tolist() == [7, 8]


def read_only(array):
    array.flags.writeable = False
    return array


MATRIX = np.ones((2, 3), np.float32)
MISMATCHES = [
    ((MATRIX,), TypeError, "takes 2 arguments, but was given 1"),
    (
        (MATRIX.astype(np.float64), 1),
        TypeError,
        "argument 0 of 'scale' must be memref<.x3xf32>, but has elements of type f64",
    ),
    ((MATRIX.astype(">f4"), 1), TypeError, "argument 0 .* elements of type >f4"),
    ((MATRIX[0], 1), ValueError, "argument 0 .* has rank 1"),
    ((np.ones((2, 4), np.float32), 1), ValueError, r"argument 0 .* has shape \[2, 4\]"),
    ((np.ones((3, 3), np.float32).T, 1), ValueError, "argument 0 .* has strides"),
    ((np.ones((4, 3), np.float32)[::2], 1), ValueError, "argument 0 .* has strides"),
    ((np.zeros(13, np.uint8)[1:].view(np.float32).reshape(1, 3), 1), ValueError, "argument 0 .* not aligned to 4"),
    ((read_only(MATRIX.copy()), 1), ValueError, "argument 0 .* is read-only"),
    (([[1, 2, 3]], 1), TypeError, "argument 0 of 'scale' must be an array, not list"),
    ((1.0, 1), TypeError, "argument 0 .* is the float 1.0"),
    ((MATRIX, MATRIX), TypeError, "argument 1 of 'scale' must be f32, but is an array"),
    ((MATRIX, "1"), TypeError, "argument 1 of 'scale' must be a number, not str"),
]


@pytest.mark.parametrize(("arguments", "kind", "message"), MISMATCHES)
def test_a_mismatch_names_the_argument(engine, arguments, kind, message):
    with pytest.raises(kind, match=message):
        engine["scale"](*arguments)


FAILURES = [
    ("divide", (1 << 32, 1), ValueError, "argument 0 .* does not fit"),
    ("divide", (1.5, 1), TypeError, "argument 0 .* is the float 1.5"),
    ("divide", (1, 0), RuntimeError, r":\d+:\d+: error: 'arith.divsi' divides by zero"),
    ("divide", (-(1 << 31), -1), RuntimeError, "overflows"),
    ("at", (np.ones(2), 2), RuntimeError, "'memref.load' is out of bounds in dimension 0"),
    ("at", (np.ones(2), -1), RuntimeError, "out of bounds"),
    ("set", (np.ones(2, np.int32), 5, 0), RuntimeError, "out of bounds"),
    ("insist", (False, 1), RuntimeError, "model.py:12:3: error: it must hold"),
    ("insist", (True, -1), RuntimeError, "negative or too large"),
    ("insist", (True, 1 << 47), RuntimeError, "no memory"),
    ("deep", (3,), RuntimeError, "would overflow the stack"),
    ("absent", (), KeyError, "no function 'absent'; it has 'at'"),
]


@pytest.mark.parametrize(("name", "arguments", "kind", "message"), FAILURES)
def test_a_failure_is_an_exception_and_the_engine_goes_on(engine, name, arguments, kind, message):
    with pytest.raises(kind, match=message):
        engine[name](*arguments)
    assert engine["divide"](-7, 2) == -3


def test_other_threads_run_meanwhile(engine):
    flag = np.zeros((), np.int32)
    waiter = threading.Thread(target=engine["wait"], args=(flag,))
    waiter.start()
    while flag == 0:
        pass
    flag[...] = 2
    waiter.join()
    assert flag == 2


def test_checks_can_be_turned_off():
    text = "func.func @f(%m: memref<?xi8>, %i: index) -> i8 { %x = memref.load %m[%i] : memref<?xi8> return %x : i8 }"
    assert compiled(text, checked=False)["f"](np.arange(4, dtype=np.int8)[:2], 3) == 3


def test_a_missing_symbol_is_an_error_when_compiling():
    with pytest.raises(RuntimeError, match=":1:1: error: the symbol 'nowhere' is defined nowhere"):
        compiled("func.func private @nowhere() func.func @f() { call @nowhere() : () -> () return }")


def test_the_module_stays_as_it_is_and_the_code_outlives_everything():
    with ir.Context():
        module = ir.Module.parse(KERNELS)
        before, function = str(module), ExecutionEngine(module, 0)["set"]
        assert str(module) == before
    del module
    gc.collect()
    result = function(np.zeros(2, np.int32), 0, 1)
    del function
    gc.collect()
    assert result.tolist() == [1, 0]


HOSTED = """
func.func private @visit(memref<2xf32>, i32) -> (f64, memref<?xi8>)
func.func @f(%m: memref<2xf32>, %n: i32) -> (f64, memref<?xi8>) {
  %x, %bytes = call @visit(%m, %n) : (memref<2xf32>, i32) -> (f64, memref<?xi8>)
  return %x, %bytes : f64, memref<?xi8>
}
"""


def test_a_host_function_takes_and_gives_values_and_its_exception_passes_through():
    def visit(array, count):
        array[0] = 12 // count
        return array[1], np.arange(count, dtype=np.int8)

    function, array = compiled(HOSTED, functions={"visit": visit})["f"], np.array([0, 2.5], np.float32)
    number, numbers = function(array, 3)
    assert (number, numbers.tolist(), array[0]) == (2.5, [0, 1, 2], 4)
    with pytest.raises(ZeroDivisionError):
        function(array, 0)


def test_a_cycle_through_a_host_function_is_collected():
    class Owner:
        def visit(self):
            pass

    owner = Owner()
    owner.function = compiled(HOSTED, functions={"visit": owner.visit})["f"]
    alive = weakref.ref(owner)
    del owner
    gc.collect()
    assert alive() is None


def test_upstreams_ctypes_interface():
    engine = compiled("""
    func.func private @peek(memref<*xf32>) -> f32 attributes {llvm.emit_c_interface}
    func.func @f(%m: memref<2x2xf32>) -> f32 attributes {llvm.emit_c_interface} {
      %any = memref.cast %m : memref<2x2xf32> to memref<*xf32>
      %x = call @peek(%any) : (memref<*xf32>) -> f32
      return %x : f32
    }""")
    array, result = np.array([[1, 2], [3, 4]], np.float32), (ctypes.c_float * 1)()
    arguments = ctypes.pointer(ctypes.pointer(runtime.get_ranked_memref_descriptor(array))), result
    with pytest.raises(RuntimeError, match="'_mlir_ciface_peek' is defined nowhere"):
        engine.invoke("f", *arguments)
    signature = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.POINTER(runtime.UnrankedMemRefDescriptor))
    engine.register_runtime("peek", signature(lambda it: runtime.unranked_memref_to_numpy(it, np.float32)[1, 0]))
    engine.invoke("f", *arguments)
    assert result[0] == 3
    with pytest.raises(RuntimeError, match="Unknown function g"):
        engine.lookup("g")


@pytest.mark.parametrize("dtype", [np.int8, np.float16, ml_dtypes.bfloat16, np.complex64])
def test_descriptors_give_back_their_arrays(dtype):
    array = np.arange(6).astype(dtype).reshape(2, 3).T
    view = runtime.ranked_memref_to_numpy(ctypes.pointer(runtime.get_ranked_memref_descriptor(array)))
    assert view.dtype == array.dtype and (view == array).all() and np.shares_memory(view, array)


def test_an_object_file_links_into_a_library_that_another_engine_loads(tmp_path):
    half = "func.func @half(%a: i32, %b: i32) -> i32 { %q = arith.divsi %a, %b : i32 return %q : i32 }"
    compiled(half).dump_to_object_file(tmp_path / "half.o")
    subprocess.run(["cc", "-shared", "-o", "libhalf.so", "half.o"], cwd=tmp_path, check=True)
    user = """func.func private @half(i32, i32) -> i32
    func.func @f(%a: i32, %b: i32) -> i32 { %q = call @half(%a, %b) : (i32, i32) -> i32 return %q : i32 }"""
    assert compiled(user, shared_libs=[tmp_path / "libhalf.so"])["f"](9, 2) == 4
    with pytest.raises(RuntimeError, match="cannot load the library '.*absent.so'"):
        compiled(user, shared_libs=[tmp_path / "absent.so"])


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def test_results_and_failed_calls_leave_nothing_behind(engine):
    array = np.ones(10_000, np.int32)
    before = resident_megabytes()
    for _ in range(10_000):
        engine["set"](array, 0, 1)
        with pytest.raises(RuntimeError):
            engine["set"](array, -1, 1)
    assert resident_megabytes() - before < 20


def test_dropped_engines_leave_nothing_behind():
    with ir.Context():
        module = ir.Module.parse("func.func @f(%a: i32) -> i32 { return %a : i32 }")
        sizes = [
            [ExecutionEngine(module, 0)["f"](1) for _ in range(count)] and resident_megabytes() for count in (20, 300)
        ]
    assert sizes[1] - sizes[0] < 8


def test_without_llvm_the_error_says_what_to_install():
    program = "from ferrule import ir, execution_engine as e\nwith ir.Context(): e.ExecutionEngine(ir.Module.parse(''))"
    for library, cause in [("/absent/libLLVM.so", "cannot be loaded"), ("libm.so.6", "is not LLVM 20 or later")]:
        done = subprocess.run(
            [sys.executable, "-c", program], env=os.environ | {"FERRULE_LLVM": library}, capture_output=True, text=True
        )
        assert cause in done.stderr and "pip install 'ferrule[jit]'" in done.stderr


FUNCTIONS = {
    **{name: getattr(np, name) for name in "exp expm1 log log1p sqrt sin cos tan tanh conj sign".split()},
    "rsqrt": lambda z: 1 / np.sqrt(z),
    "neg": np.negative,
}
OPERATORS = {"add": np.add, "sub": np.subtract, "mul": np.multiply, "div": np.divide, "pow": np.power}


def test_complex_functions_agree_with_numpy():
    ty = "complex<f64>"
    operands = {name: "%z" for name in FUNCTIONS} | {name: "%z, %w" for name in OPERATORS}
    body = "func.func @my_{0}(%z: {2}, %w: {2}) -> {2} {{ %r = complex.{0} {1} : {2} return %r : {2} }}"
    engine = compiled("\n".join(body.format(*row, ty) for row in operands.items()), opt_level=0)
    for z in [0.5 - 2j, -3 + 0.25j, 1e-12 + 2e-12j, -4 + 0j, 30 + 1j]:
        for name, function in FUNCTIONS.items():
            expected = z - z * z / 2 if name == "log1p" and abs(z) < 1e-9 else function(z)
            assert engine[f"my_{name}"](z, 0) == pytest.approx(expected, rel=1e-12, abs=0), (name, z)
        for name, function in OPERATORS.items():
            assert engine[f"my_{name}"](z, 1.5 + 2j) == pytest.approx(function(z, 1.5 + 2j), rel=1e-12, abs=0), (
                name,
                z,
            )
    assert engine["my_div"](1e300 + 1e300j, 1e300 + 1e300j) == 1
    assert engine["my_sqrt"](1e308 + 1e308j, 0) == pytest.approx(np.sqrt(1e308 + 1e308j))
    assert (engine["my_pow"](0, 0), engine["my_pow"](0, 2), engine["my_sqrt"](0, 0), engine["my_tanh"](800, 0)) == (
        1,
        0,
        0,
        1,
    )


def test_the_array_dsl_agrees_with_numpy():
    assert "agrees with NumPy: True" in subprocess.check_output(
        [sys.executable, ROOT / "examples/dsl/arrays.py"], text=True
    )

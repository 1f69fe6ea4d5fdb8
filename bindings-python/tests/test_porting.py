"""What programs and libraries for MLIR's bindings rely on, and what makes Ferrule's objects easy to look at."""

import subprocess
import sys

import numpy as np
import pytest
from jaxlib.mlir import ir as upstream

from ferrule import ir
from ferrule.dialects import arith, func, linalg
from ferrule.execution_engine import ExecutionEngine
from ferrule.passmanager import PassManager

FUNCTION = """func.func @f(%a: i32, %b: i32) -> i32 {
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}"""


def test_the_spellings_of_mlir_22(context):
    i32, place = ir.IntegerType.get_signless(32), ir.Location.file("a.py", 1, 2)
    assert ir.IntegerType.isinstance(i32) and not ir.F32Type.isinstance(i32)
    assert ir.AffineDimExpr.isinstance(ir.AffineExpr.get_dim(0)) and not ir.StringAttr.isinstance(ir.UnitAttr.get())
    assert [place.is_a_file(), place.is_a_name(), ir.Location.name("n").is_a_name()] == [True, False, True]
    assert ir.IntegerType[32].__origin__ is ir.IntegerType
    assert str(ir.OpaqueType.get("scf", "placeholder")) == "!scf.placeholder"
    with pytest.raises(ir.MLIRError, match="unknown type"):
        ir.Type.parse("!scf.placeholder")


def test_a_limit_on_elements_also_leaves_out_resources(context):
    blob = '{-# dialect_resources: {builtin: {b: "0x0400000001000000"}} #-}'
    module = ir.Module.parse(f"module attributes {{t.a = dense_resource<b> : tensor<1xi32>}} {{}} {blob}")
    assert "0x04" in str(module) and "0x04" not in module.operation.get_asm(large_elements_limit=2)


def test_bytecode_goes_to_a_path_and_a_module_comes_back_from_c_as_itself(context, tmp_path):
    module = ir.Module.parse(FUNCTION)
    module.operation.write_bytecode(tmp_path / "f.mlirbc")
    assert str(ir.Module.parseFile(str(tmp_path / "f.mlirbc"))) == str(module)
    assert ir.Module._CAPICreate(module._CAPIPtr) is module


def test_an_error_of_the_verifier_shows_the_op(context):
    with pytest.raises(ir.MLIRError) as caught:
        ir.Module.parse("func.func @f(%a: i32) { return %a : i32 }")
    [note] = caught.value.error_diagnostics[0].notes
    assert note.message == 'see current operation: "func.return"(%arg0) : (i32) -> ()'


LIBRARY = """
import sys, ferrule
ferrule.install_as("mlir")
from mlir.extras.mine import width
from mlir.extras import types
from mlir._mlir_libs._mlir.ir import Context
from mlir.dialects._arith_enum_gen import _arith_cmpipredicateattr
from mlir.dialects.arith import *
from mlir.dialects.linalg.opdsl.lang import TensorDef
with Context():
    print(width(types.i(7)), Value is ferrule.ir.Value, _arith_cmpipredicateattr(CmpIPredicate.slt, None))
try:
    import mlir.dialects.gpu
except ModuleNotFoundError as error:
    print(error.name)
"""


def test_a_library_that_imports_mlir_runs_on_ferrule(tmp_path):
    (tmp_path / "mlir/extras").mkdir(parents=True)
    (tmp_path / "mlir/extras/mine.py").write_text(
        "from ..ir import IntegerType\nwidth = lambda t: IntegerType(t).width"
    )
    run = lambda code: subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)  # noqa: E731
    done = run(LIBRARY)
    assert done.stdout == "7 True 2 : i64\nmlir.dialects.gpu\n", done.stderr
    assert "'mlir' is imported already" in run("import mlir, ferrule; ferrule.install_as('mlir')").stderr


def test_a_mapping_redirects_a_copy_and_learns_from_it(context):
    function = ir.Module.parse(FUNCTION).body.operations[0]
    (a, b), (add, end), mapping = function.arguments, function.entry_block.operations, ir.IRMapping()
    mapping.map(b, a)
    copy = add.clone(ir.InsertionPoint(end), mapping=mapping)
    assert list(copy.operands) == [a, a] and mapping.lookup(add.result) == copy.result and mapping[add] == copy
    assert end.clone(False, mapping=mapping).operands[0] == copy.result
    assert mapping.lookup_or_default(a) == a and mapping.lookup_or_null(a) is None
    with pytest.raises(TypeError, match="cannot be mapped to a Block"):
        mapping.map(a, function.entry_block)


def test_repr_says_what_it_is(context):
    module = ir.Module.parse(FUNCTION)
    function = module.body.operations[0]
    add = function.entry_block.operations[0]
    assert [repr(it) for it in (module, function, function.entry_block, add.operation, add.result, add.lhs)] == [
        "<Module with 1 op>",
        "<FuncOp 'func.func' @f at -:1:1>",
        "<Block (i32, i32) with 2 ops>",
        "<Operation 'arith.addi' at -:2:10>",
        "<OpResult result 0 of 'arith.addi': i32>",
        "<BlockArgument argument 0: i32>",
    ]
    function.erase()
    assert repr(add) == "<AddIOp, erased or not initialised>"


def test_a_notebook_shows_the_start_of_a_large_module(context):
    html = ir.Module.parse('"t.op"() : () -> ()\n' * 5000)._repr_html_()
    assert len(html) < 100_000 and "4801 more lines" in html


def test_mistakes_name_what_was_meant(context):
    with pytest.raises(ValueError, match="the nearest is 'cse'"):
        PassManager.parse("any(cze)")
    with pytest.raises(ValueError, match="MLIR has it and Ferrule does not.*mlir-opt --sccp"):
        PassManager.parse("any(sccp)")
    with pytest.raises(ir.MLIRError, match="the nearest is 'arith.addi'"):
        ir.Module.parse("arith.adi")
    with pytest.raises(TypeError, match="not IndexType of jaxlib.mlir"):
        ir.TypeAttr.get(upstream.IndexType.get(upstream.Context()))


def test_opdsl_defines_an_op_that_runs(context):
    D, S, U = linalg.D, linalg.S, linalg.U

    @linalg.linalg_structured_op
    def pool(
        image=linalg.TensorDef(linalg.T1, S.W),  # noqa: B008
        window=linalg.TensorDef(linalg.T2, S.K, index_dims=[D.k]),  # noqa: B008
        out=linalg.TensorDef(U, S.N, output=True),  # noqa: B008
        strides=linalg.IndexAttrDef(S.STEP, default=[1]),  # noqa: B008
        combine=linalg.BinaryFnAttrDef(default=linalg.BinaryFn.add),  # noqa: B008
    ):
        linalg.domain(D.n, D.k)
        cast = linalg.TypeFn.cast_signed
        out[D.n] = combine[D.k](
            cast(U, image[D.n * S.STEP + D.k]) + cast(U, linalg.index(D.n)) * cast(U, linalg.const(10))
        )

    module, types = ir.Module.create(), [ir.Type.parse(f"tensor<{it}>") for it in ("4xi8", "2xi8", "2xi32")]
    with ir.InsertionPoint(module.body):
        build = func.FuncOp.from_py_func(*types, name="f")
        build(lambda a, b, c: pool(a, b, outs=[c], strides=[2], combine=linalg.BinaryFn.max_signed))
    image = np.array([-1, 5, 3, 2], np.int8)
    assert ExecutionEngine(module)["f"](image, image[:2], np.zeros(2, np.int32)).tolist() == [5, 13]


def test_affine_loops_are_built_as_upstream_builds_them(context):
    from ferrule.dialects import affine

    module, index = ir.Module.create(), ir.IndexType.get()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func(index)
        def triangle(n):
            for i, total in affine.for_(1, n, iter_args=[arith.constant(index, 0)]):
                affine.yield_([arith.addi(total, i)])
            return i.owner.owner.result

    assert ExecutionEngine(module)["triangle"](5) == 10


TYPED = """
from typing import Annotated, Generic, TypeVar
from ferrule import ir
from ferrule.dialects import ext

class Units(ext.Dialect, name="units"): ...
class Quantity(ext.Type, dialect=Units, name="quantity"): ...
T = TypeVar("T", bound=Quantity)

class ScaleOp(ext.Operation, Generic[T], dialect=Units, name="scale"):
    input: ext.Operand[T]
    factor: Annotated[int, "int(i32)"]
    output: ext.Result[T] = ext.inferred()

def build(value: ir.Value[Quantity]) -> ir.Value[Quantity]:
    ScaleOp(value, "2")  # wrong
    ScaleOp(value)  # wrong
    op: ScaleOp[Quantity] = ScaleOp(ScaleOp(value, 2), factor=3, loc=value.location)
    return op.output
"""


def test_mypy_checks_the_constructors_of_a_dialects_ops(tmp_path):
    (tmp_path / "typed.py").write_text(TYPED)
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "typed.py"], cwd=tmp_path, capture_output=True, text=True
    )
    lines = {int(line.split(":")[1]) for line in done.stdout.splitlines() if ": error" in line}
    assert lines == {number for number, line in enumerate(TYPED.splitlines(), 1) if "# wrong" in line}, done.stdout

"""The helpers of the shipped dialects. Those that jaxlib has must build the same IR as there."""

import importlib
import types

import pytest
from jaxlib.mlir._mlir_libs import _jax_mlir_ext

from ferrule import ir
from ferrule.dialects import arith, builtin, cf, func, llvm, scf, tensor, ub
from ferrule.extras import types as T


def forall(m, n, buffer):
    loop = m.scf.ForallOp([0, n], [4, 8], [1, 2])
    with m.ir.InsertionPoint(loop.body):
        m.arith.addi(*loop.induction_variables)
    assert loop.terminator() == loop.terminator()


def switch(m, n, buffer):
    def case(op, position, value):
        m.scf.yield_([m.arith.constant(n.type, value + position)])

    m.scf.index_switch([n.type], n, [3, 5], case, lambda op: m.scf.yield_([n]))


def carried(m, n, buffer):
    for i, (a, b), _ in m.scf.for_(1, n, 2, [n, n]):
        m.scf.yield_([b, m.arith.addi(a, i)])


def subviews(m, n, buffer):
    one = m.arith.constant(n.type, 1)
    for offsets, sizes, strides in [
        ([1, one], [2, 2], [1, 2]),
        ([0, 0], [2, 8], [1, 1]),
        ([2, 0], [2, 8], [1, 1]),
        ([n, 0], [2, 4], [1, 1]),
    ]:
        m.memref.subview(buffer, offsets, sizes, strides)


def flags(m, n, buffer):
    x = m.arith.constant(m.T.f32(), 1.5)
    m.math.sqrt(x, fastmath=m.arith.FastMathFlags.fast)
    m.arith.truncf(m.T.f16(), x, roundingmode=m.arith.RoundingMode.upward)
    m.arith.mului_extended(*[m.arith.constant(m.T.i32(), 3)] * 2)
    m.memref.atomic_rmw(m.arith.AtomicRMWKind.addf, x, buffer, [n, n])
    m.memref.assume_alignment(m.memref.alloca(m.T.memref(2, m.T.i8(), memory_space=1), [], []), 16)


def modules(m, n, buffer):
    @m.builtin.module(attrs={"t.tag": m.ir.UnitAttr.get()})
    def inner():
        m.memref.global_("table", m.T.memref(2, m.T.i8()), sym_visibility="private", constant=True)


def built(package, build):
    names = {name: f"dialects.{name}" for name in ("arith", "builtin", "func", "math", "memref", "scf")}
    names |= {"ir": "ir", "T": "extras.types"}
    m = types.SimpleNamespace(**{key: importlib.import_module(f"{package}.{it}") for key, it in names.items()})
    with m.ir.Context() as context, m.ir.Location.unknown():
        if package != "ferrule":
            _jax_mlir_ext.register_dialects(registry := m.ir.DialectRegistry())
            context.append_dialect_registry(registry)
            context.load_all_available_dialects()
        context.allow_unregistered_dialects = True
        module = m.ir.Module.create()
        with m.ir.InsertionPoint(module.body):
            m.func.func(m.T.index(), m.T.memref(8, 8, m.T.f32()), name="f")(lambda *values: build(m, *values))
        assert module.operation.verify()
        return str(module)


@pytest.mark.parametrize("build", [forall, switch, carried, subviews, flags, modules])
def test_builds_what_jaxlib_builds(build):
    assert built("ferrule", build) == built("jaxlib.mlir", build)


@pytest.fixture
def module(context):
    module = builtin.ModuleOp()
    with ir.InsertionPoint(module.body):
        yield module


def test_tensor_and_ub(module):
    n = ub.poison(T.index())
    assert str(tensor.empty([2, n], T.f32()).type) == "tensor<2x?xf32>"

    @tensor.generate(T.tensor(4, T.index()), [])
    def squares(i: T.index()):
        return arith.muli(i, i)

    assert tensor.extract(squares, [n]).type == T.index()
    assert module.verify()


def test_attribute_accessors(module):
    one = arith.constant(T.i32(), 1)
    op = arith.DivSIOp(one, one, isExact=True)
    assert op.isExact
    op.isExact = False
    assert "isExact" not in op.attributes
    with pytest.raises(ValueError, match="mandatory"):
        one.owner.value = None
    with pytest.raises(ValueError, match="nearly is not a case"):
        arith.cmpi("nearly", one, one)
    assert arith.FastMathFlagsAttr.get("nnan").value is arith.FastMathFlags.nnan
    assert arith.constant(T.f32(), 1).owner.literal_value == 1.0


def test_successors(module):
    function = func.FuncOp("f", ([T.bool()], []))
    entry = function.add_entry_block()
    yes, no = entry.create_after(), entry.create_after()
    branch = cf.CondBranchOp(function.arguments[0], [], [], yes, no, ip=ir.InsertionPoint(entry))
    assert (branch.trueDest, branch.falseDest) == (yes, no)


def test_a_loop_counts_in_the_type_of_its_bounds(module):
    for i in scf.for_(arith.constant(T.i32(), 9)):
        assert i.type == T.i32()
        scf.yield_([])
    assert module.verify()


def test_llvm_types(context):
    pointer = llvm.PointerType.get(3)
    pair = llvm.StructType.get_literal([pointer, llvm.ArrayType.get(T.i8(), 4)], packed=True)
    assert pair == ir.Type.parse("!llvm.struct<packed (ptr<3>, array<4 x i8>)>")
    assert (pair.name, pair.packed, pair.body[0].address_space, pair.body[1].num_elements) == (None, True, 3, 4)
    assert llvm.StructType.get_opaque("file").body is None
    assert llvm.FunctionType.get(llvm.VoidType.get(), [pair], is_var_arg=True).num_inputs == 1
    assert isinstance(llvm.PPCFP128Type.get(), ir.FloatType)
    with pytest.raises(ValueError, match="cannot cast"):
        llvm.PointerType(pair)
    with pytest.raises(ValueError, match="new_identified"):
        llvm.StructType.get_identified("node").set_body([pointer])


def test_llvm_ops_translate(module):
    function = llvm.LLVMFuncOp("f", llvm.FunctionType.get(T.i32(), []), linkage=llvm.Linkage.Internal)
    with ir.InsertionPoint(function.body.blocks.append()):
        two = llvm.mlir_constant(ir.IntegerAttr.get(T.i32(), 2))
        llvm.return_(arg=llvm.add(two, two, llvm.IntegerOverflowFlags.nsw))
    text = llvm.translate_module_to_llvmir(module)
    assert "define internal" in text and "add nsw i32 2, 2" in text
    func.FuncOp("g", ([], []), visibility="private")
    with pytest.raises(ir.MLIRError, match="func.func"):
        llvm.translate_module_to_llvmir(module)

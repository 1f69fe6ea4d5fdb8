"""The helpers of the shipped dialects build the same IR as jaxlib's."""

import importlib
import types

import pytest
from jaxlib.mlir._mlir_libs import _jax_mlir_ext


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
    m.math.sqrt(x, fastmath="nnan,ninf")
    m.arith.truncf(m.T.f16(), x, roundingmode=m.arith.RoundingMode.upward)
    m.arith.mului_extended(*[m.arith.constant(m.T.i32(), 3)] * 2)
    m.memref.atomic_rmw(m.arith.AtomicRMWKind.addf, x, buffer, [n, n])
    m.memref.cast(m.T.memref(8, 8, m.T.f32(), layout=m.ir.StridedLayoutAttr.get_fully_dynamic(2)), buffer)
    for space in ('"gpu"', m.ir.StringAttr.get("gpu")):
        m.memref.alloca(m.T.memref(2, m.T.i8(), memory_space=space), [], [])
    m.memref.assume_alignment(m.memref.alloca(m.T.memref(2, m.T.i8(), memory_space=1), [], []), 16)


def modules(m, n, buffer):
    @m.builtin.module(attrs={"t.tag": m.ir.UnitAttr.get()})
    def inner():
        m.memref.global_("table", m.T.memref(2, m.T.i8()), sym_visibility="private", constant=True)


def symbols(m, n, buffer):
    @m.builtin.module()
    def inner():
        op = m.func.FuncOp(7, ([], []), visibility="private", body_builder=lambda _: m.func.return_([]))
        m.ir.SymbolTable.set_visibility(op, "public")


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


@pytest.mark.parametrize("build", [forall, switch, carried, subviews, flags, modules, symbols])
def test_builds_what_jaxlib_builds(build):
    assert built("ferrule", build) == built("jaxlib.mlir", build)

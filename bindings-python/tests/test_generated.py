"""The classes that are made from signatures."""

import copy
import importlib
import inspect
import pickle
import pkgutil
import pydoc
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

from ferrule import dialects, ir
from ferrule.dialects import arith, cf, ext, func, llvm, memref

AWKWARD = Path(__file__).parents[2] / "tests/fixtures/awkward.toml"
SHIPPED = [it.name for it in pkgutil.iter_modules(dialects.__path__) if not it.ispkg and it.name[0] != "_"]


def run(program):
    return subprocess.check_output([sys.executable, "-c", inspect.cleandoc(program)], text=True).split()


@pytest.mark.parametrize("name", SHIPPED)
def test_every_member_is_made_and_shows_public_names(name):
    module = importlib.import_module(f"ferrule.dialects.{name}")
    assert set(module.__all__) <= set(dir(module))
    for key in set(module.__all__) - set(dir(ir)):
        member = getattr(module, key)
        if inspect.isfunction(member) or isinstance(member, type) and issubclass(member, ir.OpView):
            assert not re.search(r"\b_[a-z]+\.", str(inspect.signature(member))), f"import the alias by name for {key}"


def test_a_class_is_made_when_asked_for_or_met():
    assert run("""
        from ferrule import ir
        from ferrule.dialects import math
        made = ir._registration.shipped_classes["math"]._made
        print(len(made), math.SinOp.__name__, len(made))
        with ir.Context() as context:
            module = ir.Module.parse("%0 = ub.poison : f32 %1 = math.cos %0 : f32")
            poison, cos = module.body.operations
            print(type(poison.value).__name__, len(made), type(cos) is math.CosOp, context.dialects.math.TanOp is math.TanOp)
    """) == ["0", "SinOp", "1", "PoisonAttr", "2", "True", "True"]


def test_a_class_that_is_made_late_leaves_the_programs_own():
    assert run("""
        from ferrule import ir
        @ir.register_operation(ir.Dialect)
        class Mine(ir.OpView):
            OPERATION_NAME = "ub.poison"
        @ir.register_type_caster("!llvm.ptr")
        class Pointer(ir.Type): pass
        from ferrule.dialects import llvm, ub
        ub.PoisonOp, llvm.PointerType
        with ir.Context():
            op = ir.Operation.parse("ub.poison : !llvm.ptr")
            print(type(op).__name__, type(op.result.type).__name__)
    """) == ["Mine", "Pointer"]


@pytest.mark.parametrize("member", [arith.AddIOp, arith.addi, arith.ConstantOp])
def test_help_shows_summary_parts_and_syntax(member):
    text = pydoc.render_doc(member, renderer=pydoc.plaintext)
    assert re.search(r"`arith\.\w+`: \w.*Results +result.*Syntax +\S", text, re.DOTALL)
    assert typing.get_type_hints(arith.addi)["loc"] == ir.Location | None


def test_shipped_ops_use_replaced_builders(context, monkeypatch):
    monkeypatch.setattr(ir._builders, "_builders", dict(ir._builders._builders))
    for kind in ("StrAttr", "SymbolNameAttr"):
        ir.register_attribute_builder(kind, replace=True)(lambda x, context, kind=kind: ir.StringAttr.get(kind + x))
    ir.register_attribute_builder("I64Attr", replace=True)(lambda x, context: ir.Attribute.parse(str(2 * x)))
    assert cf.AssertOp(arith.constant(ir.IntegerType.get_signless(1), 1), "!").msg.value == "StrAttr!"
    assert func.FuncOp("f", ([], [])).sym_name.value == "SymbolNameAttrf"
    assert memref.AllocOp(ir.Type.parse("memref<f32>"), [], [], alignment=8).alignment.value == 16


def test_a_number_that_is_read_keeps_its_type(context):
    awkward = ext.load_dialect(AWKWARD)
    first = ir.Type.parse("!awkward.number<17 : i10, 0x3FFF0000000000000000000000000001 : f128>")
    assert (first.modulus, first.scale) == (17, 1.0)
    assert awkward.NumberType.get(first.modulus, first.scale) == first
    assert awkward.NumberType.get(copy.deepcopy(first.modulus), pickle.loads(pickle.dumps(first.scale))) == first
    assert str(awkward.NumberType.get(first.modulus + 1, 2.0)) == "!awkward.number<18 : i64, 2.000000e+00 : f64>"
    with ir.Context():
        assert str(ext.load_dialect(AWKWARD).NumberType.get(first.modulus, first.scale)) == str(first)


def test_names_and_text_stay_what_they_are(context):
    awkward, one = ext.load_dialect(AWKWARD), arith.constant(ir.IndexType.get(), 1)
    assert awkward.__doc__.endswith("\\(1) {0} and a last backslash \\.")
    op = awkward.IntOp(one.type, one, [one, one], 7, class_="c", aB=True, a_b=False, x__x=0.5)
    assert op.verify()
    assert (op.self_, op.lambda_, len(op.x_p), op.loc_.value, op.aB.value, op.a_b.value) == (
        one,
        None,
        2,
        7,
        True,
        False,
    )
    assert awkward.int(one.type, one, [], 7, a_b=True).owner.aB.value
    struct = awkward.StructType.get([one.type], "text")
    assert (struct.class_, struct.context_, struct.get_, struct.type) == ([one.type], "text", None, awkward.Type.self)
    assert isinstance(awkward.SmallType.get(1, 1.0, True), awkward.NumberType)
    assert (awkward.a_b.__doc__[:13], awkward.a_b_.__doc__[:13]) == ("`awkward.a.b`", "`awkward.a_b`")


def test_enums_pickle():
    assert pickle.loads(pickle.dumps(llvm.Linkage.Internal)) is llvm.Linkage.Internal

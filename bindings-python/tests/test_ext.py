"""Dialects that are defined in Python."""

import contextlib
import enum
import gc
import pickle
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import pytest

from ferrule import ir
from ferrule.dialects import arith, ext
from ferrule.dialects.ext import Operand, Region, Result
from ferrule.ir._context import registered_dialects
from ferrule.passmanager import PassManager


class Mine(Exception):
    pass


def parse_twice(parser, operands):
    operands.operands += [parser.operand()] * 2


class Demo(
    ext.Dialect,
    name="demo",
    depends=[arith],
    hooks={
        "Twice": ext.Syntax(parse_twice, lambda printer, op, operands: printer.write(operands.operands[0])),
        "narrow": lambda ty: ty.width < 32,
        "wider": lambda ty: ir.IntegerType.get_signless(2 * ty.width),
    },
):
    """A "dialect" \\ with awkward text."""

    @staticmethod
    def on_materialize(value, ty):
        return arith.ConstantOp, {"value": value}

    @staticmethod
    def on_verify_attribute(op, name, value):
        return None if name == "demo.good" else f"has the unknown {name}"


class Access(enum.Flag):
    read = 1
    write = 2


class Real(Demo.FloatType, name="real", float=("kind", {10: "f80", 17: ext.FloatFormat(6, 10)})):
    kind: int


class Handle(Demo.Type, name="handle"):
    element: ir.IntegerType | Real
    access: Access


class File(Handle, name="file"):
    label: str = 'a "ü"'

    @staticmethod
    def on_verify(element, access, label):
        return None if label else "a file needs a label"


class Row(Demo.ShapedType, name="row", shaped={"element": "element", "shape": "size"}):
    size: int
    element: ir.Type

    @staticmethod
    def on_parse(parser):
        parser.expect("<")
        size = parser.integer()
        parser.expect("of")
        element = parser.type()
        parser.expect(">")
        return size, element

    @staticmethod
    def on_print(printer, size, element):
        printer.write("<", size, " of ", element, ">")


class Tags(Demo.Attribute, name="tags"):
    names: list[str]
    weight: float | None


class OpenOp(Demo.Operation, name="open"):
    handle: Operand[Handle]
    size: Operand[ir.IndexType] | None
    rest: Sequence[Operand]
    tags: Tags | None
    retries: int = 3
    result: Result[ir.F32Type]

    def on_names(self):
        return {self.result: "opened"}


class PackOp(Demo.Operation, name="pack", traits=["pure"], format="custom<Twice>($inputs) attr-dict `:` type($inputs)"):
    inputs: Sequence[Operand]
    result: Annotated[Result, "tuple"]

    @staticmethod
    def on_infer(parts):
        return ir.TupleType.get_tuple(parts.inputs)


class WidenOp(Demo.Operation, name="widen", traits=["pure"]):
    input: Annotated[Operand, "integer & hook(narrow)"]
    result: Annotated[Result, "derive(wider, $input)"]

    def on_fold(self, constants):
        return None if constants[0] is None else ir.IntegerAttr.get(self.result.type, constants[0].value)

    def on_canonicalize(self, rewriter):
        with rewriter.ip:
            rewriter.replace_op(self, arith.ExtSIOp(self.result.type, self.input))


class WithOp(Demo.Operation, name="with", traits=[ir.NoTerminatorTrait]):
    input: Operand
    callee: ir.FlatSymbolRefAttr
    body: Annotated[Region, {"blocks": "one"}]
    parsers = []

    @classmethod
    def on_parse(cls, parser):
        cls.parsers[:] = [parser]
        inner = parser.operand()
        parser.expect("=")
        outer = parser.operand()
        parser.expect(":")
        parser.add_operand(outer, ty := parser.type())
        parser.add_attribute("callee", ir.FlatSymbolRefAttr.get(parser.symbol_name()))
        parser.add_region(parser.region([(inner, ty)]))
        parser.attribute_dict()

    def on_print(self, printer):
        printer.write(" ", self.body.blocks[0].arguments[0], " = ", self.input, " : ", self.input.type, " ")
        printer.write(self.callee, " ")
        printer.region(self.body, entry_arguments=False)
        printer.attribute_dict(["callee"])

    def on_verify_symbols(self, lookup):
        return None if lookup(self.callee) else "names nothing"


@pytest.fixture
def demo(context):
    Demo.load()


def value(ty):
    return ir.Operation.create("t.source", [ir.Type.parse(ty) if isinstance(ty, str) else ty]).result


def test_types_and_attributes(context):
    file = File.get(Real.get(17), Access.read | Access.write)
    assert (file.element.width, file.access, file.label) == (17, Access(3), 'a "ü"')
    assert type(ir.Type.parse(str(file))) is File and Handle(file).element.kind == 17
    assert str(ir.FloatAttr.get(Real.get(kind=10), 0.5)) == "5.000000e-01 : !demo.real<10>"
    assert (Tags.get(["a"]).names, Tags.get(["a"]).weight, Tags.get([], 2.0).weight) == (["a"], None, 2.0)
    with pytest.raises(ir.MLIRError, match="needs a label"):
        File.get(Real.get(10), Access.read, "")
    with pytest.raises(ir.MLIRError, match="'element'"):
        Handle.get(ir.F32Type.get(), Access.read)
    with pytest.raises(ValueError, match="cannot cast"):
        File(Handle.get(Real.get(10), Access.read))


def test_a_kind_has_its_id_before_any_context(context):
    class Early(ext.Dialect, name="early"):
        pass

    class Token(Early.Type, name="token"):
        context: Access = Access.read | Access.write

    @ir.register_value_caster(Token.static_typeid, context=context)
    class TokenValue(ir.Value):
        pass

    token = value(Token.get())
    assert isinstance(token, TokenValue) and token.type.context_ == Access(3) and token.type.context is context


def test_a_type_with_its_own_syntax(demo):
    row = ir.Type.parse("!demo.row<3 of i8>")
    assert (str(row), row.shape, row.size) == ("!demo.row<3 of i8>", [3], 3)
    with pytest.raises(ir.MLIRError, match="1:12.*'of'"):
        ir.Type.parse("!demo.row<3 by i8>")


def test_ops_are_built_read_and_verified(context):
    handle, index = value(File.get(Real.get(10), Access.read)), value("index")
    op = OpenOp(handle, [index, index], tags=Tags.get(["x"]))
    assert (op.handle, op.size, len(op.rest), op.retries, op.tags.names) == (handle, None, 2, 3, ["x"])
    op.retries = 5
    assert str(op.attributes["retries"]) == "5 : i64" and "%opened" in str(op)
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        OpenOp(value("index"), [])
    with pytest.raises(ir.MLIRError, match="operand #0 must be"):
        module.operation.verify()


TEXT = """\
module {
  func.func @f(%arg0: i8) {
    demo.with %arg1 = %arg0 : i8 @f {
      %0 = demo.pack %arg1 : i8, i8
    } {demo.good}
    return
  }
}
"""


def test_custom_syntax_round_trips(demo):
    assert str(ir.Module.parse(TEXT)) == TEXT
    with pytest.raises(RuntimeError, match="only in the call"):
        WithOp.parsers[0].type()


@pytest.mark.parametrize(
    "old, new, message",
    [("i8 @f", "i8 @g", "names nothing"), ("good", "bad", "unknown demo.bad"), ("1 = %", "1 %", "3:20.*'='")],
)
def test_hooks_refuse(demo, old, new, message):
    with pytest.raises(ir.MLIRError, match=message):
        ir.Module.parse(TEXT.replace(old, new))


def test_a_mistake_in_the_text_stands_even_if_the_hook_catches_it(context):
    class Lax(ext.Dialect, name="lax"):
        pass

    class SkipOp(Lax.Operation, name="skip"):
        @staticmethod
        def on_parse(parser):
            with contextlib.suppress(Exception):
                parser.type()

        def on_print(self, printer):
            printer.write(" i1")

    Lax.load()
    assert "lax.skip i1" in str(ir.Module.parse("lax.skip i1"))
    with pytest.raises(ir.MLIRError, match="expected .*type"):
        ir.Module.parse("lax.skip")


def test_folding_and_canonicalization(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        inputs = arith.constant(ir.Type.parse("i8"), 7), value("i16")
        sink = ir.Operation.create("t.sink", operands=[WidenOp(it).result for it in inputs])
        PassManager.parse("any(canonicalize)").run(module)
        assert [it.owner.name for it in sink.operands] == ["arith.constant", "arith.extsi"]
        with pytest.raises(ir.MLIRError, match="operand #0"):
            WidenOp(value("i64")).verify()


def cell(verify, width=8):
    """What a notebook cell would define."""

    class Notes(ext.Dialect, name="notes"):
        pass

    class Mark(Notes.Type, name="mark"):
        size: int

    class NoteOp(Notes.Operation, name="note"):
        size: Annotated[int, f"int(i{width})"]
        on_verify = verify

    return Notes, Mark, NoteOp


def test_running_a_cell_again_rebinds_classes_and_hooks(context):
    _, _, Old = cell(lambda op: None)
    op = Old(1)
    _, Mark, New = cell(lambda op: "is out of date")
    Mark.get(1)
    assert type(op.operation.opview) is New and Old(2).size == 2
    with pytest.raises(ir.MLIRError, match="out of date"):
        op.verify()


def test_a_changed_cell_needs_a_new_context(context):
    op = cell(lambda op: None)[2](1)
    _, _, Wide = cell(lambda op: None, 16)
    with pytest.raises(ValueError, match="needs a new context"):
        Wide(1)
    with ir.Context(), ir.Location.unknown():
        assert Wide(300).size == 300
    assert op.verify() and type(op.operation.opview) is type(op)


def test_a_registered_dialect_is_in_new_contexts():
    try:
        cell(lambda op: None)[0].register()
        first = ir.Context()
        Notes, Mark, _ = cell(lambda op: None)
        Notes.register()
        pickled = pickle.dumps(ir.Type.parse("!notes.mark<4>", first))
        assert type(ir.Type.parse("!notes.mark<4>", first)) is Mark
        with ir.Context():
            assert pickle.loads(pickled).size == 4
    finally:
        del registered_dialects["notes"]


def test_a_hook_may_raise_but_not_edit(context):
    def fail(op):
        raise Mine

    with pytest.raises(Mine):
        cell(fail)[2](1).verify()
    with pytest.raises(ValueError, match="cannot be edited"):
        cell(lambda op: op.erase())[2](1).verify()


def test_a_verifier_may_print_its_op(context):
    with pytest.raises(ir.MLIRError, match='dislikes "notes.note"'):
        cell(lambda op: f"dislikes {op}")[2](1).verify()


def test_a_cycle_through_a_hook_is_collected():
    def tangle():
        with ir.Context() as context, ir.Location.unknown():
            op = cell(lambda _: None if op else "")[2](1)
            op.verify()
        return weakref.ref(context)

    context = tangle()
    gc.collect()
    assert context() is None


def test_mistakes_name_their_cause(context):
    class Broken(ext.Dialect, name="broken"):
        pass

    class AnOp(Broken.Operation, name="op", format="attr-dict"):
        input: Operand

    with pytest.raises(ValueError, match="input"):
        Broken.load()

    class AnOp(Broken.Operation, name="op"):  # noqa: F811
        size: complex

    with pytest.raises(TypeError, match="AnOp.size"):
        Broken.load()


def test_classes_write_toml_that_loads(context, tmp_path):
    Notes, _, _ = cell(lambda op: None)
    (file := tmp_path / "notes.toml").write_text(Notes.to_toml())
    with pytest.raises(ValueError, match=r"notes.toml:\d+.*ops.note.verify"):
        ext.load_dialect(file)
    notes = ext.load_dialect(file, {"ops.note.verify": lambda op: op.size.value > 0})
    assert notes.Mark.get(2).size == 2 and notes.note(1).verify()
    with pytest.raises(ir.MLIRError):
        notes.note(0).verify()


@pytest.mark.parametrize("start, newline", [("", "\n"), ("\ufeff", "\r\n")])
def test_a_toml_dialect_gets_classes(context, tmp_path, start, newline):
    text = (Path(__file__).parents[2] / "examples/dialects/ex.toml").read_text()
    (file := tmp_path / "ex.toml").write_text(start + text, encoding="utf-8", newline=newline)
    ex = ext.load_dialect(file)
    real = ex.RealType.get(17)
    one = ex.constant(ir.FloatAttr.get(real, 1.0))
    assert isinstance(ex.add(one, one, rounding=ex.Rounding.up).owner, ex.AddOp)
    assert ex.ArrayType.get(2, ex.ArrayType.get(3, real)).shape == [2, 3] and one.type.kind == 17


def test_inference_sees_only_operands_that_meet_their_constraints(context):
    class Flip(ext.Dialect, name="flip"):
        pass

    class FlipOp(ext.Operation, dialect=Flip, name="flip"):
        x: ext.Operand[ir.RankedTensorType]
        y: ext.Result[ir.RankedTensorType]

        @staticmethod
        def on_infer(parts):
            return [ir.RankedTensorType.get(parts.x.shape[::-1], parts.x.element_type)]

    scalar, matrix = ir.Operation.create("t.source", [ir.F32Type.get(), ir.Type.parse("tensor<2x3xf32>")]).results
    assert str(FlipOp(matrix).y.type) == "tensor<3x2xf32>"
    with pytest.raises(ir.MLIRError, match="operand #0 must be .*tensor.*, but got 'f32'"):
        FlipOp(scalar)

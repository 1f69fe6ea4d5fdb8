"""The side table: which class each type, attribute, value and op gets."""

import sys

import pytest

from ferrule import ir

pytestmark = pytest.mark.usefixtures("context")

TYPES = {
    "i42": ir.IntegerType,
    "index": ir.IndexType,
    "f80": ir.F80Type,
    "f128": ir.F128Type,
    "f8E5M3FNU": ir.Float8E5M3FNUType,
    "complex<i8>": ir.ComplexType,
    "none": ir.NoneType,
    "() -> ()": ir.FunctionType,
    "tuple<>": ir.TupleType,
    "vector<[2]xi8>": ir.VectorType,
    "tensor<i8>": ir.RankedTensorType,
    "tensor<*xi8>": ir.UnrankedTensorType,
    "memref<i8>": ir.MemRefType,
    "memref<*xi8>": ir.UnrankedMemRefType,
    "!t.x<1>": ir.OpaqueType,
}
ATTRIBUTES = {
    "unit": ir.UnitAttr,
    "1": ir.IntegerAttr,
    "true": ir.BoolAttr,
    "1.0": ir.FloatAttr,
    '"a"': ir.StringAttr,
    "i8": ir.TypeAttr,
    "[]": ir.ArrayAttr,
    "{}": ir.DictAttr,
    "@a": ir.FlatSymbolRefAttr,
    "@a::@b": ir.SymbolRefAttr,
    "array<i16>": ir.DenseI16ArrayAttr,
    "array<f16: 1.0>": ir.DenseArrayAttr,
    "dense<1> : tensor<2xindex>": ir.DenseIntElementsAttr,
    "dense<1.0> : tensor<2xbf16>": ir.DenseFPElementsAttr,
    "dense<(1, 2)> : tensor<2xcomplex<i8>>": ir.DenseElementsAttr,
    'dense<"a"> : tensor<2x!t.s>': ir.DenseStringElementsAttr,
    "sparse<[[1]], [5]> : tensor<2xi8>": ir.SparseElementsAttr,
    "dense_resource<a> : tensor<2xi8>": ir.DenseResourceElementsAttr,
    "strided<[1]>": ir.StridedLayoutAttr,
    "distinct[0]<1>": ir.DistinctAttr,
    "affine_map<() -> ()>": ir.AffineMapAttr,
    "affine_set<(d0) : (d0 == 0)>": ir.IntegerSetAttr,
    "#t.x": ir.OpaqueAttr,
    "#arith.fastmath<fast>": ir.Attribute,
}


@pytest.mark.parametrize("text", TYPES)
def test_a_type_has_one_wrapper_of_its_class(text):
    value = ir.Operation.create("t.op", [ir.Type.parse(text)]).result
    assert type(value.type) is TYPES[text]
    assert value.type is value.type is ir.Type.parse(text)
    assert TYPES[text](ir.Type(value.type)) == value.type


@pytest.mark.parametrize("text", ATTRIBUTES)
def test_an_attribute_has_its_class(text):
    attribute = ir.Attribute.parse(text)
    assert isinstance(attribute, ATTRIBUTES[text])
    assert ATTRIBUTES[text](ir.Attribute(attribute)) == attribute
    assert ATTRIBUTES[text] is ir.Attribute or type(attribute) is ATTRIBUTES[text]


def test_accessors_beyond_upstream():
    sparse = ir.Attribute.parse("sparse<[[1], [3]], [5, 6]> : tensor<4xi8>")
    assert (list(sparse.indices), list(sparse.values)) == ([1, 3], [5, 6])
    assert ir.SparseElementsAttr.get(sparse.type, sparse.indices, sparse.values) == sparse
    strings = ir.DenseStringElementsAttr.get(ir.Type.parse("tensor<2x!t.s>"), ["a", b"\xff"])
    assert list(strings) == [b"a", b"\xff"]
    one = ir.Attribute.parse("1")
    assert ir.DistinctAttr.create(one).referenced == one != ir.DistinctAttr.create(one)
    assert list(ir.DenseArrayAttr.get_typed(ir.F16Type.get(), [0.5]) + [2]) == [0.5, 2.0]
    assert list(ir.Attribute.parse("array<ui8: 255>")) == [255]
    assert ir.Attribute.parse("dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>")[1] == 1 + 2j


def test_a_class_for_one_context(context):
    class Bits(ir.IntegerType):
        pass

    before = ir.Type.parse("i8")
    ir.register_type_caster(ir.IntegerType.static_typeid, context=context)(Bits)
    assert type(ir.Type.parse("i8")) is Bits and ir.Type.parse("i8") == before
    assert type(ir.IntegerType.get_signless(8)) is ir.IntegerType
    assert type(ir.Type.parse("i8", ir.Context())) is ir.IntegerType
    with pytest.raises(RuntimeError, match="already registered"):
        ir.register_type_caster(ir.IntegerType.static_typeid, context=context)(Bits)


def test_classes_by_name_for_an_unloaded_dialect(context):
    class Token(ir.OpaqueType):
        pass

    class Mesh(ir.OpaqueAttr):
        pass

    class Ordering(ir.Value):
        pass

    ir.register_type_caster("!hlo.token", context=context)(Token)
    ir.register_type_caster("#hlo.mesh", context=context)(Mesh)
    ir.register_value_caster("!hlo.token", context=context)(Ordering)
    op = ir.Operation.parse('"t.op"() {m = #hlo.mesh<2>} : () -> (!hlo.token, !hlo.other)')
    assert [type(it) for it in op.results] == [Ordering, ir.OpResult]
    assert [type(it) for it in op.results.types] == [Token, ir.OpaqueType]
    assert type(op.attributes["m"]) is Mesh
    with pytest.raises(ValueError, match="not a name"):
        ir.register_type_caster("hlo.token")(Token)


def test_a_caster_that_raises_is_asked_again(context):
    answers = [KeyError("first"), "second"]

    @ir.register_type_caster(ir.IndexType.static_typeid, context=context)
    def cast(ty):
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer

    with pytest.raises(KeyError, match="first"):
        ir.Type.parse("index")
    assert ir.Type.parse("index") == ir.Type.parse("index") == "second"


def test_a_subclass_takes_its_own_arguments():
    class Bytes(ir.IntegerType):
        def __init__(self, count, *, unit=8):
            super().__init__(ir.IntegerType.get_signless(count * unit))

    assert Bytes(2).width == 16 and Bytes(2, unit=4) == ir.Type.parse("i8")


@pytest.mark.parametrize("base", [ir.IntegerType, ir.StringAttr, ir.NameLoc, ir.OpResult, ir.OpView])
def test_a_subclass_that_forgets_its_base_gets_an_error(base):
    forgetful = type("Forgetful", (base,), {"__init__": lambda self: None})()
    with pytest.raises(RuntimeError, match="not initialised"):
        str(forgetful)


def test_a_wrapper_cannot_be_pointed_at_another_type():
    with pytest.raises(RuntimeError, match="initialised already"):
        ir.Type.parse("i8").__init__(ir.Type.parse("i16"))


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package in which the modules of dialects are looked for."""
    (tmp_path / "my_dialects").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(ir._globals, "dialect_search_modules", ["my_dialects"])
    yield tmp_path / "my_dialects"
    for name in [name for name in sys.modules if name.startswith("my_dialects")]:
        del sys.modules[name]


def test_a_dialect_module_is_imported_on_first_sight(package):
    (package / "lazy.py").write_text(
        "from ferrule import ir\n"
        "@ir.register_operation(ir.Dialect, context=ir.Context.current)\n"
        "class Op(ir.OpView):\n"
        "    OPERATION_NAME = 'lazy.op'\n"
    )
    op = ir.Operation.create("lazy.op")
    assert "my_dialects.lazy" not in sys.modules
    assert type(op.opview).__name__ == "Op"


def test_a_missing_module_is_looked_for_once(package, monkeypatch):
    asked = []

    class Spy:
        @staticmethod
        def find_spec(name, path, target=None):
            asked.append(name)

    monkeypatch.setattr(sys, "meta_path", [Spy, *sys.meta_path])
    for name in ["absent.a", "absent.b", "absent.a", "__init__.a"]:
        assert type(ir.Operation.create(name).opview) is ir.OpView
    assert [name for name in asked if "." in name] == ["my_dialects.absent"]


def test_a_broken_dialect_module_is_not_taken_for_a_missing_one(package):
    (package / "broken.py").write_text("import no_such_module\n")
    with pytest.raises(ModuleNotFoundError, match="no_such_module"):
        ir.Operation.parse('"broken.op"() : () -> ()')

"""The classes of the shipped dialects."""

import pytest

from ferrule import ir
from ferrule.dialects import arith, builtin, cf, func, llvm, scf, tensor, ub
from ferrule.extras import types as T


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


@pytest.mark.parametrize(
    "insert",
    [
        lambda point, op: arith.constant(T.i32(), 1, ip=point),
        lambda point, op: ir.Operation.create("t.a", ip=point),
        lambda point, op: op.clone(point),
        lambda point, op: point.insert(op),
    ],
)
def test_nothing_is_inserted_after_a_terminator(module, insert):
    block = func.FuncOp("f", ([], []), body_builder=lambda _: func.return_([])).entry_block
    op = ir.Operation.create("t.a", ip=False)
    with pytest.raises(IndexError, match="terminator 'func.return'"):
        insert(ir.InsertionPoint(block), op)
    assert len(block.operations) == 1
    insert(ir.InsertionPoint.at_block_terminator(block), op)
    assert len(block.operations) == 2


def test_only_flags_may_be_listed_in_text(module):
    one = arith.constant(T.i32(), 1)
    assert "overflow<nsw, nuw>" in str(arith.AddIOp(one, one, overflowFlags="nsw, nuw"))
    with pytest.raises(ValueError, match="not a case"):
        arith.cmpi("ne,slt", one, one)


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


def test_llvm_struct_gets_one_body_that_may_mention_it(context):
    node = llvm.StructType.get_identified("node")
    assert node.opaque
    members = [T.i32(), llvm.FunctionType.get(node, [])]
    node.set_body(members, packed=True)
    node.set_body(members, packed=True)
    assert (node.opaque, node.packed, list(node.body)) == (False, True, members)
    assert str(node) == '!llvm.struct<"node", packed (i32, func<struct<"node"> ()>)>'
    assert ir.Type.parse(str(node)) == node == llvm.StructType.get_identified("node")
    with pytest.raises(ValueError, match="another body"):
        node.set_body([T.i32()])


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

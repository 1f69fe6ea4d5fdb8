"""The helpers of `ferrule.dialects.linalg`."""

import pytest

from ferrule import ir
from ferrule.dialects import arith, ext, func, linalg, memref, tensor
from ferrule.passmanager import PassManager


@pytest.fixture
def module():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            yield module


def types(*texts):
    return [ir.Type.parse(text) for text in texts]


def lines(module):
    assert module.operation.verify()
    return [line.split(" = ", 1)[-1].strip() for line in module.operation.get_asm(use_local_scope=True).splitlines()]


def test_a_layer_goes_down_to_llvm(module):
    f32 = ir.F32Type.get()

    @func.FuncOp.from_py_func(*types("tensor<2x3xf32>", "tensor<3x4xf32>"))
    def layer(a, b):
        zero = arith.constant(f32, 0.0)
        product = linalg.matmul(a, b, outs=[linalg.fill(zero, outs=[tensor.empty([2, 4], f32)])])

        @linalg.generic([], [product], [ir.AffineMap.get_identity(2)], ["parallel", linalg.IteratorType.parallel])
        def relu(element):
            return arith.maximumf(element, zero)

        return relu

    assert "linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3x4xf32>) outs(%1" in str(module)
    PassManager.parse("builtin.module(lower-to-llvm)").run(module.operation)
    assert "llvm.fmul" in str(module) and "linalg" not in str(module)


def test_named_ops_take_their_attributes(module):
    @func.FuncOp.from_py_func(*types("memref<?x?x?xi8>", "memref<?x?x?xi32>", "memref<2x2xi32>"))
    def f(narrow, wide, square):
        linalg.conv_1d_nwc_wcf(narrow, narrow, outs=[wide], strides=[2], dilations=[3])
        assert linalg.copy(narrow, outs=[wide], cast=linalg.TypeFn.cast_unsigned).name == "linalg.copy"
        linalg.elementwise(wide, wide, outs=[wide], kind=linalg.ElementwiseKind.max_signed)
        m, n, k = (ir.AffineDimExpr.get(position) for position in range(3))
        maps = [ir.AffineMap.get(3, 0, list(indices)) for indices in [(k, m), (k, n), (m, n)]]
        linalg.contract(square, square, outs=[square], indexing_maps=maps)
        linalg.transpose(square, outs=[square], permutation=[1, 0])
        linalg.broadcast(square, outs=[square], dimensions=[])
        linalg.fill_builtin_region(linalg.AddOp([], [wide, wide], [wide]))

    assert module.operation.verify()
    assert "{dilations = dense<3> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>}" in str(module)
    generic = module.operation.get_asm(print_generic_op_form=True)
    assert all(name in generic for name in ["arith.extsi", "arith.extui", "arith.maxsi"])


def test_bodies_and_tiles(module):
    f32 = ir.F32Type.get()

    @func.FuncOp.from_py_func(*types("tensor<4xf32>", "tensor<f32>", "tensor<2x2xf32>"))
    def f(row, total, tiles):
        @linalg.map([row.type], [row], row)
        def negated(element: f32, old: f32):
            return arith.negf(element)

        @linalg.reduce([total.type], [negated], [total], [0])
        def summed(element: f32, so_far: f32):
            return arith.addf(so_far, element)

        return summed, linalg.unpack(linalg.pack(row, tiles, [0], [2]), row, [0], [2])

    assert [line.split(" ins")[0].split(" %")[0] for line in lines(module)[2:6]] == [
        "linalg.map { arith.negf }",
        "linalg.reduce { arith.addf }",
        "linalg.pack",
        "linalg.unpack",
    ]


def test_mistakes_are_named(module):
    @func.FuncOp.from_py_func(*types("tensor<4xi32>"))
    def f(row):
        with pytest.raises(ValueError, match="cannot apply 'exp' to elements of type 'i32'"):
            linalg.exp(row, outs=[row])
        with pytest.raises(ValueError, match="not 'serial'"):
            linalg.generic([], [row], [ir.AffineMap.get_identity(1)], ["serial"])

    assert "linalg" not in str(module) and module.operation.verify()


def test_an_op_from_python_is_bufferized_and_lowered(tmp_path):
    description = tmp_path / "own.toml"
    description.write_text("""
        version = 1
        name = "own"
        ops.negate = { operands = ["a", "b"], results = ["result"] }
        ops.put = { operands = ["value", "target"], results = ["result"] }
    """)

    def put(op, at):
        memref.store(*op.operands, [], ip=at)
        return [op.operands[1]]

    with ir.Context():
        ext.load_dialect(description)
        ir.Interface("linalg.structured").attach(
            "own.negate",
            input_count=lambda op: 1,
            indexing_maps=lambda op: [ir.AffineMapAttr.get(ir.AffineMap.get_identity(0))] * 2,
            body=lambda op, at, elements: [arith.negf(elements[0], ip=at)],
        )
        bufferizable = ir.Interface("bufferization.bufferizable")
        bufferizable.attach("own.put", operand_use=lambda op, operand: "overwrite", bufferize=put)
        module = ir.Module.parse("""
            func.func @f(%x: f32, %t: tensor<f32>) -> tensor<f32> {
              %0 = "own.put"(%x, %t) : (f32, tensor<f32>) -> tensor<f32>
              %1 = "own.negate"(%0, %0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
              return %1 : tensor<f32>
            }""")
        passes = "one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops"
        PassManager.parse(f"builtin.module({passes})").run(module.operation)
        names = [op.operation.name for op in module.body.operations[0].entry_block]
        assert names == ["memref.store", "memref.load", "arith.negf", "memref.store", "func.return"]

"""`ferrule.dialects.vector` takes the Python values that upstream's takes."""

from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir as their_ir
from jaxlib.mlir.dialects import arith as their_arith, vector as their_vector

from ferrule import ir
from ferrule.dialects import arith, vector


def build(ir, arith, vector):
    with ir.Location.unknown():
        module, f32 = ir.Module.create(), ir.F32Type.get()
        with ir.InsertionPoint(module.body):
            one = arith.constant(f32, 1.0)
            square = vector.broadcast(ir.VectorType.get([2, 2], f32), one)
            flipped = vector.transpose(square.type, square, [1, 0])
            row = vector.extract(flipped, [], [0])
            sums = vector.multi_reduction(vector.CombiningKind.ADD, square, row, [0])
            most = vector.reduction(f32, vector.CombiningKind.MAXNUMF, sums, acc=one)
            vector.print_(source=most, punctuation=vector.PrintPunctuation.Comma)
        assert module.operation.verify()
        return str(module)


def test_ops_are_built_as_jaxlib_builds_them():
    with make_ir_context():
        expected = build(their_ir, their_arith, their_vector)
    with ir.Context():
        assert build(ir, arith, vector) == expected

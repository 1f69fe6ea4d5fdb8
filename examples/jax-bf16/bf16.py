#!/usr/bin/env python3
"""Counts the FLOPs of the matrix products and convolutions that JAX exported, and has JAX run them in bf16.

bf16.py                      a small model, which runs before and after
bf16.py --save model.bc      also writes that model's portable artifact
bf16.py IN.jax OUT.jax       rewrites what `jax.export.Exported.serialize` wrote
"""

import argparse
import dataclasses
import math
from pathlib import Path

import jax
import numpy as np

from ferrule import ir
from ferrule.dialects import stablehlo
from ferrule.passmanager import PassManager

Product = stablehlo.DotGeneralOp | stablehlo.ConvolutionOp


def load(artifact: bytes) -> ir.Module:
    """The program in a portable artifact. Calls are inlined, so a function counts once for each call."""
    module = stablehlo.deserialize_portable_artifact(ir.Context(), artifact)
    PassManager.parse("builtin.module(inline)", module.context).run(module.operation)
    return module


def products(module: ir.Module) -> list[Product]:
    """Its matrix products and convolutions."""
    found: list[Product] = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if isinstance(op.opview, Product):
            found.append(op.opview)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    return found


def shape(value: ir.Value[ir.Type]) -> list[int]:
    """The sizes of a tensor, which must all be known."""
    tensor = ir.RankedTensorType(value.type)
    if not tensor.has_static_shape:
        raise ValueError(f"cannot count the FLOPs for the dynamic shape of {tensor}")
    return tensor.shape


def flops(op: Product) -> int:
    """A multiplication and an addition for each term of each element. A loop's body counts as one round."""
    if isinstance(op, stablehlo.DotGeneralOp):
        summed = op.dot_dimension_numbers.rhs_contracting_dimensions
    else:
        numbers = op.dimension_numbers
        summed = [*numbers.kernel_spatial_dimensions, numbers.kernel_input_feature_dimension]
    return 2 * math.prod(shape(op.result)) * math.prod(shape(op.rhs)[axis] for axis in summed)


def narrow(op: Product) -> None:
    """Rounds the operands to bf16. The sums keep the type that they had."""
    for index, operand in enumerate(list(op.operands)):
        tensor = ir.RankedTensorType(operand.type)
        if isinstance(tensor.element_type, ir.F32Type | ir.F64Type):
            with op.location, ir.InsertionPoint(op):
                narrowed = ir.RankedTensorType.get(tensor.shape, ir.BF16Type.get(), tensor.encoding)
                op.operands[index] = stablehlo.convert(narrowed, operand)
    if isinstance(op, stablehlo.DotGeneralOp):
        # An algorithm names the formats of the operands.
        op.algorithm = None


def rewrite(exported: jax.export.Exported) -> tuple[int, jax.export.Exported]:
    """The FLOPs of a function, and the function in bf16."""
    module = load(exported.mlir_module_serialized)
    count = sum(map(flops, products(module)))
    for op in products(module):
        narrow(op)
    artifact = stablehlo.serialize_portable_artifact(module, stablehlo.get_current_version(), True)
    return count, dataclasses.replace(exported, mlir_module_serialized=artifact)


def model(images: jax.Array, kernel: jax.Array, weights: jax.Array) -> jax.Array:
    """A convolution, and one dense layer twice."""
    dense = jax.jit(lambda x: jax.numpy.tanh(x @ weights))
    features = jax.nn.relu(jax.lax.conv(images, kernel, (2, 2), "SAME"))
    result: jax.Array = dense(dense(features.reshape(len(images), -1)))
    return result


def sample() -> tuple[jax.export.Exported, list[np.ndarray]]:
    """The exported model, and arguments for it."""
    random = np.random.default_rng(0)
    arguments = [random.normal(0, 0.2, size).astype(np.float32) for size in [(2, 3, 8, 8), (4, 3, 3, 3), (64, 64)]]
    return jax.export.export(jax.jit(model))(*arguments), arguments


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input", nargs="?", type=Path)
    parser.add_argument("output", nargs="?", type=Path)
    parser.add_argument("--save", type=Path, help="where to write the portable artifact as it was")
    options = parser.parse_args()
    if options.input:
        exported, arguments = jax.export.deserialize(bytearray(options.input.read_bytes())), None
    else:
        exported, arguments = sample()
    count, narrowed = rewrite(exported)
    print(f"{count} FLOPs")
    if options.save:
        options.save.write_bytes(exported.mlir_module_serialized)
    if options.output:
        options.output.write_bytes(narrowed.serialize())
    if arguments:
        before, after = (jax.jit(function.call)(*arguments) for function in (exported, narrowed))
        error = abs(after - before).max()
        print(f"bf16 changes the results by at most {error:.4f}")


if __name__ == "__main__":
    main()

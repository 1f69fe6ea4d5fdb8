#!/usr/bin/env python3
"""An array DSL: `@jit` traces a Python function into `linalg` on tensors, and runs it on NumPy arrays."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ferrule import ir
from ferrule.dialects import arith, func, linalg, math, tensor
from ferrule.execution_engine import CompiledFunction, ExecutionEngine

Value = ir.Value[Any]


class Matrix:
    """A matrix of `f32` that is being traced. One with a single column is repeated along each row."""

    def __init__(self, value: Value) -> None:
        self.value = value
        self.shape: list[int] = ir.RankedTensorType(value.type).shape

    def __matmul__(self, other: Matrix) -> Matrix:
        zeros = full([self.shape[0], other.shape[1]], 0.0)
        return Matrix(linalg.matmul(self.value, other.value, outs=[zeros.value]))

    def __add__(self, other: Matrix) -> Matrix:
        return each(arith.addf, self, other)

    def __sub__(self, other: Matrix) -> Matrix:
        return each(arith.subf, self, other)

    def __truediv__(self, other: Matrix) -> Matrix:
        return each(arith.divf, self, other)


def full(shape: Sequence[int], number: float) -> Matrix:
    f32 = ir.F32Type.get()
    return Matrix(linalg.fill(arith.constant(f32, number), outs=[tensor.empty(shape, f32)]))


def loops(inputs: Sequence[Matrix], output: Matrix, body: Callable[..., Value]) -> Matrix:
    """Runs `body` for each row and column, on an element of each input and that of the output."""
    row, column, zero = ir.AffineDimExpr.get(0), ir.AffineDimExpr.get(1), ir.AffineConstantExpr.get(0)
    maps = [ir.AffineMap.get(2, 0, [row, zero if it.shape[1] == 1 else column]) for it in (*inputs, output)]
    kinds = [linalg.IteratorType.parallel, linalg.IteratorType.reduction]
    build = linalg.generic([it.value for it in inputs], [output.value], maps, [kinds[0], kinds[output.shape[1] == 1]])
    return Matrix(build(body))


def each(operation: Callable[..., Value], *inputs: Matrix) -> Matrix:
    output = Matrix(tensor.empty(max(it.shape for it in inputs), ir.F32Type.get()))
    return loops(inputs, output, lambda *elements: operation(*elements[:-1]))


def reduce_rows(operation: Callable[[Value, Value], Value], matrix: Matrix, start: float) -> Matrix:
    return loops([matrix], full([matrix.shape[0], 1], start), lambda element, total: operation(total, element))


def softmax(matrix: Matrix) -> Matrix:
    powers = each(math.exp, matrix - reduce_rows(arith.maximumf, matrix, -np.inf))
    return powers / reduce_rows(arith.addf, powers, 0.0)


def jit(function: Callable[..., Matrix]) -> Callable[..., Any]:
    """Compiles `function` once for each set of shapes that it is called with."""

    @functools.cache
    def compiled(*shapes: tuple[int, ...]) -> CompiledFunction:
        with ir.Context(), ir.Location.name(function.__name__):
            module = ir.Module.create()
            types = [ir.RankedTensorType.get(shape, ir.F32Type.get()) for shape in shapes]
            with ir.InsertionPoint(module.body):
                define = func.FuncOp.from_py_func(*types, name="traced")
                define(lambda *values: function(*map(Matrix, values)).value)
            return ExecutionEngine(module, opt_level=3)["traced"]

    return lambda *arrays: compiled(*(array.shape for array in arrays))(*arrays)


@jit
def classify(samples: Matrix, weights: Matrix, bias: Matrix) -> Matrix:
    return softmax(samples @ weights + bias)


def main() -> None:
    random = np.random.default_rng(0)
    samples, weights, bias = (random.normal(size=shape).astype(np.float32) for shape in [(2, 64), (64, 4), (2, 4)])
    chances = classify(samples, weights, bias)
    powers = np.exp(samples @ weights + bias)
    print(chances.round(3))
    print("agrees with NumPy:", np.allclose(chances, powers / powers.sum(axis=1, keepdims=True), atol=1e-5))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""A small compiler: traces a Python function into a dialect of its own, optimises it, and writes LLVM IR.

python polynomial.py | lli
"""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from ferrule import ir, rewrite
from ferrule.dialects import arith, ext, func, llvm
from ferrule.passmanager import PassManager


class Poly(ext.Dialect, name="poly", constants=["poly.constant"]):
    """Polynomials over the reals."""


class Real(ext.FloatType, dialect=Poly, name="real", float="f64"):
    """A real number."""


class ConstantOp(ext.Operation, dialect=Poly, name="constant", traits=["pure", "constant"], format="$value attr-dict"):
    """A number."""

    value: ir.FloatAttr
    result: ext.Result[Real] = ext.inferred()


class Binary(ext.Operation, dialect=Poly, traits=["pure", "commutative"], format="$lhs `,` $rhs attr-dict"):
    """What a sum and a product share."""

    lhs: ext.Operand[Real]
    rhs: ext.Operand[Real]
    result: ext.Result[Real] = ext.inferred()


class AddOp(Binary, name="add"):
    """A sum."""

    def on_fold(self, constants: Sequence[ir.FloatAttr | None]) -> ir.FloatAttr | None:
        lhs, rhs = constants
        return None if lhs is None or rhs is None else ir.FloatAttr.get(Real.get(), lhs.value + rhs.value)


class MulOp(Binary, name="mul"):
    """A product."""


class Term(ir.Value[Real]):
    """A value whose arithmetic builds ops."""

    def __add__(self, other: "Term | float") -> "Term":
        return Term(AddOp(self, term(other)).result)

    def __mul__(self, other: "Term | float") -> "Term":
        return Term(MulOp(self, term(other)).result)

    __radd__, __rmul__ = __add__, __mul__


def term(number: Term | float) -> Term:
    """A term as it is, or a constant for a number."""
    return number if isinstance(number, Term) else Term(ConstantOp(ir.FloatAttr.get(Real.get(), number)).result)


def trace(function: Callable[[Term], Term]) -> ir.Module:
    """A module with `function` as `@polynomial`."""
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        func.FuncOp.from_py_func(Real.get(), name="polynomial")(lambda x: function(Term(x)))
    return module


def factor(op: AddOp, rewriter: rewrite.PatternRewriter) -> bool | None:
    """`x * a + x * b` becomes `x * (a + b)`."""
    left, right = op.lhs.owner, op.rhs.owner
    if not (isinstance(left, MulOp) and isinstance(right, MulOp) and left.lhs == right.lhs):
        return True
    with rewriter.ip, op.location:
        rewriter.replace_op(op, MulOp(left.lhs, AddOp(left.rhs, right.rhs)))
    return None


def optimise(module: ir.Module) -> None:
    """Factors and folds until nothing changes."""
    patterns = rewrite.RewritePatternSet()
    patterns.add(AddOp, factor)
    rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze())


def lower(module: ir.Module) -> None:
    """Turns the dialect into `arith`, and all that into `llvm`."""
    types, patterns, target = rewrite.TypeConverter(), rewrite.RewritePatternSet(), rewrite.ConversionTarget()
    types.add_conversion(lambda ty: llvm.float_type(ty) if isinstance(ty, Real) else ty)

    def replace(root: type[ir.OpView], build: Callable[[Any], ir.OpView]) -> None:
        def convert(op: ir.OpView, adaptor: Any, _: object, rewriter: rewrite.PatternRewriter) -> None:
            with rewriter.ip, op.location:
                rewriter.replace_op(op, build(adaptor))

        patterns.add_conversion(root, convert, types)

    replace(ConstantOp, lambda it: arith.ConstantOp(ir.F64Type.get(), it.value.value))
    replace(AddOp, lambda it: arith.AddFOp(it.lhs, it.rhs))
    replace(MulOp, lambda it: arith.MulFOp(it.lhs, it.rhs))
    patterns.add_function_signature(func.FuncOp, types)
    patterns.add_retype(func.ReturnOp, types)
    target.add_illegal_dialect(Poly)
    target.add_legal_others(when=types.is_legal)
    rewrite.apply_full_conversion(module, target, patterns.freeze())
    PassManager.parse("builtin.module(convert-to-llvm,reconcile-unrealized-casts)").run(module)


MAIN = r"""
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @polynomial(f64) -> f64
llvm.mlir.global internal constant @format("%g\0A\00")
llvm.func @main() -> i32 {
  %x = llvm.mlir.constant(4.0 : f64) : f64
  %y = llvm.call @polynomial(%x) : (f64) -> f64
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %written = llvm.call @printf(%format, %y) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  %success = llvm.mlir.constant(0 : i32) : i32
  llvm.return %success : i32
}
"""


def add_main(module: ir.Module) -> None:
    """Adds a `main` that prints the polynomial's value at 4."""
    for op in list(ir.Module.parse(MAIN).body):
        if ir.SymbolTable.get_symbol_name(op).value != "polynomial":
            module.body.append(op)


def main() -> None:
    with ir.Context(), ir.Location.unknown():
        module = trace(lambda x: x * x + (x * 2 + x * 3) + 1.5)
        optimise(module)
        print(module, file=sys.stderr)
        lower(module)
        add_main(module)
        print(llvm.translate_module_to_llvmir(module))


if __name__ == "__main__":
    main()

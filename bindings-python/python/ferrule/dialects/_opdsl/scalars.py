"""The `arith`, `math` and `complex` ops for the functions of a structured op's body."""

from __future__ import annotations

from typing import Any

from ... import ir
from .. import arith, complex, math

Value = ir.Value[Any]

_UNARY = {"abs": math.absf, "negf": arith.negf}
#: For floats, integers, `i1` and complex numbers.
_BINARY: dict[str, tuple[Any, Any, Any, Any]] = {
    "add": (arith.addf, arith.addi, arith.ori, complex.add),
    "sub": (arith.subf, arith.subi, None, complex.sub),
    "mul": (arith.mulf, arith.muli, arith.andi, complex.mul),
    "div": (arith.divf, arith.divsi, None, complex.div),
    "div_unsigned": (None, arith.divui, None, None),
    "max_signed": (arith.maximumf, arith.maxsi, arith.maxsi, None),
    "min_signed": (arith.minimumf, arith.minsi, arith.minsi, None),
    "max_unsigned": (arith.maximumf, arith.maxui, arith.maxui, None),
    "min_unsigned": (arith.minimumf, arith.minui, arith.minui, None),
    "powf": (math.powf, None, None, None),
}


def compute(function: str, arguments: list[Value]) -> Value:
    ty = arguments[-1].type
    if function == "select":
        return arith.select(*arguments)
    if function == "square":
        return compute("mul", arguments * 2)
    if function == "reciprocal":
        return compute("div", [arith.constant(ty, 1), *arguments])
    if function in _BINARY:
        column = 0 if isinstance(ty, ir.FloatType) else 3 if isinstance(ty, ir.ComplexType) else 1 + (str(ty) == "i1")
        build = _BINARY[function][column]
    else:
        build = (_UNARY.get(function) or getattr(math, function)) if isinstance(ty, ir.FloatType) else None
    if build is None:
        raise NotImplementedError(f"'{function}' is not defined on {ty}")
    result: Value = build(*arguments)
    return result


def cast(value: Value, target: ir.Type, is_unsigned: bool) -> Value:
    source: Any = value.type
    goal: Any = target.maybe_downcast()
    if source == goal:
        return value
    from_float, to_float = isinstance(source, ir.FloatType), isinstance(goal, ir.FloatType)
    if isinstance(source, ir.IndexType) and isinstance(goal, ir.IntegerType):
        return arith.index_cast(goal, value)
    if not all(isinstance(ty, ir.IntegerType | ir.FloatType) for ty in (source, goal)) or (
        from_float and to_float and source.width == goal.width
    ):
        raise ValueError(f"cannot cast {source} to {goal}")
    choices: tuple[Any, Any] = arith.extsi, arith.extui
    if from_float != to_float:
        choices = (arith.fptosi, arith.fptoui) if from_float else (arith.sitofp, arith.uitofp)
    elif goal.width < source.width:
        choices = (arith.truncf,) * 2 if from_float else (arith.trunci,) * 2
    elif from_float:
        choices = (arith.extf,) * 2
    result: Value = choices[is_unsigned](goal, value)
    return result

# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['AbsFOp', 'AbsIOp', 'AcosOp', 'AcoshOp', 'AsinOp', 'AsinhOp', 'AtanOp', 'Atan2Op', 'AtanhOp', 'CbrtOp', 'CeilOp', 'ClampFOp', 'CopySignOp', 'CosOp', 'CoshOp', 'CountLeadingZerosOp', 'CtPopOp', 'CountTrailingZerosOp', 'ErfOp', 'ErfcOp', 'ExpOp', 'Exp2Op', 'ExpM1Op', 'FloorOp', 'FmaOp', 'FPowIOp', 'IPowIOp', 'IsFiniteOp', 'IsInfOp', 'IsNaNOp', 'IsNormalOp', 'LogOp', 'Log10Op', 'Log1pOp', 'Log2Op', 'PowFOp', 'RoundOp', 'RoundEvenOp', 'RsqrtOp', 'SinOp', 'SincosOp', 'SinhOp', 'SqrtOp', 'TanOp', 'TanhOp', 'TruncOp', 'AbsFOpAdaptor', 'absf', 'AbsIOpAdaptor', 'absi', 'AcosOpAdaptor', 'acos', 'AcoshOpAdaptor', 'acosh', 'AsinOpAdaptor', 'asin', 'AsinhOpAdaptor', 'asinh', 'AtanOpAdaptor', 'atan', 'Atan2OpAdaptor', 'atan2', 'AtanhOpAdaptor', 'atanh', 'CbrtOpAdaptor', 'cbrt', 'CeilOpAdaptor', 'ceil', 'ClampFOpAdaptor', 'clampf', 'CopySignOpAdaptor', 'copysign', 'CosOpAdaptor', 'cos', 'CoshOpAdaptor', 'cosh', 'CountLeadingZerosOpAdaptor', 'ctlz', 'CtPopOpAdaptor', 'ctpop', 'CountTrailingZerosOpAdaptor', 'cttz', 'ErfOpAdaptor', 'erf', 'ErfcOpAdaptor', 'erfc', 'ExpOpAdaptor', 'exp', 'Exp2OpAdaptor', 'exp2', 'ExpM1OpAdaptor', 'expm1', 'FloorOpAdaptor', 'floor', 'FmaOpAdaptor', 'fma', 'FPowIOpAdaptor', 'fpowi', 'IPowIOpAdaptor', 'ipowi', 'IsFiniteOpAdaptor', 'isfinite', 'IsInfOpAdaptor', 'isinf', 'IsNaNOpAdaptor', 'isnan', 'IsNormalOpAdaptor', 'isnormal', 'LogOpAdaptor', 'log', 'Log10OpAdaptor', 'log10', 'Log1pOpAdaptor', 'log1p', 'Log2OpAdaptor', 'log2', 'PowFOpAdaptor', 'powf', 'RoundOpAdaptor', 'round', 'RoundEvenOpAdaptor', 'roundeven', 'RsqrtOpAdaptor', 'rsqrt', 'SinOpAdaptor', 'sin', 'SincosOpAdaptor', 'sincos', 'SinhOpAdaptor', 'sinh', 'SqrtOpAdaptor', 'sqrt', 'TanOpAdaptor', 'tan', 'TanhOpAdaptor', 'tanh', 'TruncOpAdaptor', 'trunc']

class _Dialect(_ir.Dialect):
    '`math`: Mathematical functions on scalars, vectors and tensors.'
    DIALECT_NAMESPACE = 'math'

class AbsFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.absf`.'
    OPERATION_NAME = 'math.absf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AbsFOp(_ir.OpView):
    '`math.absf`: The absolute value of a float.'
    OPERATION_NAME = 'math.absf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AbsFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.absf', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def absf(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.absf`: The absolute value of a float.'
    return AbsFOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AbsIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.absi`.'
    OPERATION_NAME = 'math.absi'
    operand = _p.operands(1).one(0)

class AbsIOp(_ir.OpView):
    '`math.absi`: The absolute value of a signed integer.'
    OPERATION_NAME = 'math.absi'
    operand = _p.operands(1).one(0)
    Adaptor = AbsIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'math.absi', (0, True), None, None, results, [operand], None, None, None, loc, ip)

def absi(operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.absi`: The absolute value of a signed integer.'
    return AbsIOp(operand=operand, results=results, loc=loc, ip=ip).result

class AcosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.acos`.'
    OPERATION_NAME = 'math.acos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AcosOp(_ir.OpView):
    '`math.acos`: The inverse cosine.'
    OPERATION_NAME = 'math.acos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AcosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.acos', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def acos(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.acos`: The inverse cosine.'
    return AcosOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AcoshOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.acosh`.'
    OPERATION_NAME = 'math.acosh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AcoshOp(_ir.OpView):
    '`math.acosh`: The inverse hyperbolic cosine.'
    OPERATION_NAME = 'math.acosh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AcoshOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.acosh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def acosh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.acosh`: The inverse hyperbolic cosine.'
    return AcoshOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AsinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.asin`.'
    OPERATION_NAME = 'math.asin'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AsinOp(_ir.OpView):
    '`math.asin`: The inverse sine.'
    OPERATION_NAME = 'math.asin'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AsinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.asin', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def asin(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.asin`: The inverse sine.'
    return AsinOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AsinhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.asinh`.'
    OPERATION_NAME = 'math.asinh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AsinhOp(_ir.OpView):
    '`math.asinh`: The inverse hyperbolic sine.'
    OPERATION_NAME = 'math.asinh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AsinhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.asinh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def asinh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.asinh`: The inverse hyperbolic sine.'
    return AsinhOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AtanOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.atan`.'
    OPERATION_NAME = 'math.atan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AtanOp(_ir.OpView):
    '`math.atan`: The inverse tangent.'
    OPERATION_NAME = 'math.atan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AtanOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.atan', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def atan(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.atan`: The inverse tangent.'
    return AtanOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class Atan2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.atan2`.'
    OPERATION_NAME = 'math.atan2'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class Atan2Op(_ir.OpView):
    '`math.atan2`: The angle of the point (`rhs`, `lhs`).'
    OPERATION_NAME = 'math.atan2'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = Atan2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.atan2', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def atan2(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.atan2`: The angle of the point (`rhs`, `lhs`).'
    return Atan2Op(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AtanhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.atanh`.'
    OPERATION_NAME = 'math.atanh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AtanhOp(_ir.OpView):
    '`math.atanh`: The inverse hyperbolic tangent.'
    OPERATION_NAME = 'math.atanh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AtanhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.atanh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def atanh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.atanh`: The inverse hyperbolic tangent.'
    return AtanhOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CbrtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.cbrt`.'
    OPERATION_NAME = 'math.cbrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CbrtOp(_ir.OpView):
    '`math.cbrt`: The cube root.'
    OPERATION_NAME = 'math.cbrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CbrtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.cbrt', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def cbrt(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.cbrt`: The cube root.'
    return CbrtOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CeilOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.ceil`.'
    OPERATION_NAME = 'math.ceil'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CeilOp(_ir.OpView):
    '`math.ceil`: Rounds up to a whole number.'
    OPERATION_NAME = 'math.ceil'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CeilOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.ceil', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def ceil(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.ceil`: Rounds up to a whole number.'
    return CeilOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class ClampFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.clampf`.'
    OPERATION_NAME = 'math.clampf'
    value = _p.operands(1, 1, 1).one(0)
    min = _p.operands(1, 1, 1).one(1)
    max = _p.operands(1, 1, 1).one(2)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class ClampFOp(_ir.OpView):
    '`math.clampf`: Limits a float to a range.'
    OPERATION_NAME = 'math.clampf'
    value = _p.operands(1, 1, 1).one(0)
    min = _p.operands(1, 1, 1).one(1)
    max = _p.operands(1, 1, 1).one(2)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = ClampFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, value: _p.Operand, min: _p.Operand, max: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.clampf', (0, True), None, None, results, [value, min, max], attributes, None, None, loc, ip)

def clampf(value: _p.Operand, min: _p.Operand, max: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.clampf`: Limits a float to a range.'
    return ClampFOp(value=value, min=min, max=max, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CopySignOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.copysign`.'
    OPERATION_NAME = 'math.copysign'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CopySignOp(_ir.OpView):
    '`math.copysign`: The magnitude of `lhs` with the sign of `rhs`.'
    OPERATION_NAME = 'math.copysign'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CopySignOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.copysign', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def copysign(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.copysign`: The magnitude of `lhs` with the sign of `rhs`.'
    return CopySignOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.cos`.'
    OPERATION_NAME = 'math.cos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CosOp(_ir.OpView):
    '`math.cos`: The cosine.'
    OPERATION_NAME = 'math.cos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.cos', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def cos(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.cos`: The cosine.'
    return CosOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CoshOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.cosh`.'
    OPERATION_NAME = 'math.cosh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CoshOp(_ir.OpView):
    '`math.cosh`: The hyperbolic cosine.'
    OPERATION_NAME = 'math.cosh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CoshOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.cosh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def cosh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.cosh`: The hyperbolic cosine.'
    return CoshOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CountLeadingZerosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.ctlz`.'
    OPERATION_NAME = 'math.ctlz'
    operand = _p.operands(1).one(0)

class CountLeadingZerosOp(_ir.OpView):
    '`math.ctlz`: Counts the zero bits above the highest one bit.'
    OPERATION_NAME = 'math.ctlz'
    operand = _p.operands(1).one(0)
    Adaptor = CountLeadingZerosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'math.ctlz', (0, True), None, None, results, [operand], None, None, None, loc, ip)

def ctlz(operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.ctlz`: Counts the zero bits above the highest one bit.'
    return CountLeadingZerosOp(operand=operand, results=results, loc=loc, ip=ip).result

class CtPopOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.ctpop`.'
    OPERATION_NAME = 'math.ctpop'
    operand = _p.operands(1).one(0)

class CtPopOp(_ir.OpView):
    '`math.ctpop`: Counts the one bits.'
    OPERATION_NAME = 'math.ctpop'
    operand = _p.operands(1).one(0)
    Adaptor = CtPopOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'math.ctpop', (0, True), None, None, results, [operand], None, None, None, loc, ip)

def ctpop(operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.ctpop`: Counts the one bits.'
    return CtPopOp(operand=operand, results=results, loc=loc, ip=ip).result

class CountTrailingZerosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.cttz`.'
    OPERATION_NAME = 'math.cttz'
    operand = _p.operands(1).one(0)

class CountTrailingZerosOp(_ir.OpView):
    '`math.cttz`: Counts the zero bits below the lowest one bit.'
    OPERATION_NAME = 'math.cttz'
    operand = _p.operands(1).one(0)
    Adaptor = CountTrailingZerosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'math.cttz', (0, True), None, None, results, [operand], None, None, None, loc, ip)

def cttz(operand: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.cttz`: Counts the zero bits below the lowest one bit.'
    return CountTrailingZerosOp(operand=operand, results=results, loc=loc, ip=ip).result

class ErfOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.erf`.'
    OPERATION_NAME = 'math.erf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class ErfOp(_ir.OpView):
    '`math.erf`: The error function.'
    OPERATION_NAME = 'math.erf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = ErfOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.erf', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def erf(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.erf`: The error function.'
    return ErfOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class ErfcOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.erfc`.'
    OPERATION_NAME = 'math.erfc'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class ErfcOp(_ir.OpView):
    '`math.erfc`: One minus the error function.'
    OPERATION_NAME = 'math.erfc'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = ErfcOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.erfc', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def erfc(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.erfc`: One minus the error function.'
    return ErfcOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class ExpOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.exp`.'
    OPERATION_NAME = 'math.exp'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class ExpOp(_ir.OpView):
    '`math.exp`: Raises e to a power.'
    OPERATION_NAME = 'math.exp'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = ExpOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.exp', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def exp(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.exp`: Raises e to a power.'
    return ExpOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class Exp2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.exp2`.'
    OPERATION_NAME = 'math.exp2'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class Exp2Op(_ir.OpView):
    '`math.exp2`: Raises 2 to a power.'
    OPERATION_NAME = 'math.exp2'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = Exp2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.exp2', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def exp2(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.exp2`: Raises 2 to a power.'
    return Exp2Op(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class ExpM1OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.expm1`.'
    OPERATION_NAME = 'math.expm1'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class ExpM1Op(_ir.OpView):
    '`math.expm1`: Raises e to a power and subtracts 1, accurately near zero.'
    OPERATION_NAME = 'math.expm1'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = ExpM1OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.expm1', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def expm1(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.expm1`: Raises e to a power and subtracts 1, accurately near zero.'
    return ExpM1Op(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class FloorOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.floor`.'
    OPERATION_NAME = 'math.floor'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class FloorOp(_ir.OpView):
    '`math.floor`: Rounds down to a whole number.'
    OPERATION_NAME = 'math.floor'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = FloorOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.floor', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def floor(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.floor`: Rounds down to a whole number.'
    return FloorOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class FmaOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.fma`.'
    OPERATION_NAME = 'math.fma'
    a = _p.operands(1, 1, 1).one(0)
    b = _p.operands(1, 1, 1).one(1)
    c = _p.operands(1, 1, 1).one(2)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class FmaOp(_ir.OpView):
    '`math.fma`: Computes `a * b + c` with one rounding.'
    OPERATION_NAME = 'math.fma'
    a = _p.operands(1, 1, 1).one(0)
    b = _p.operands(1, 1, 1).one(1)
    c = _p.operands(1, 1, 1).one(2)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = FmaOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, a: _p.Operand, b: _p.Operand, c: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.fma', (0, True), None, None, results, [a, b, c], attributes, None, None, loc, ip)

def fma(a: _p.Operand, b: _p.Operand, c: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.fma`: Computes `a * b + c` with one rounding.'
    return FmaOp(a=a, b=b, c=c, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class FPowIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.fpowi`.'
    OPERATION_NAME = 'math.fpowi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class FPowIOp(_ir.OpView):
    '`math.fpowi`: Raises a float to a signed integer power.'
    OPERATION_NAME = 'math.fpowi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = FPowIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.fpowi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def fpowi(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.fpowi`: Raises a float to a signed integer power.'
    return FPowIOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class IPowIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.ipowi`.'
    OPERATION_NAME = 'math.ipowi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class IPowIOp(_ir.OpView):
    '`math.ipowi`: Raises a signed integer to a signed integer power.'
    OPERATION_NAME = 'math.ipowi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = IPowIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'math.ipowi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def ipowi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.ipowi`: Raises a signed integer to a signed integer power.'
    return IPowIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class IsFiniteOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.isfinite`.'
    OPERATION_NAME = 'math.isfinite'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class IsFiniteOp(_ir.OpView):
    '`math.isfinite`: Whether a float is neither infinite nor NaN.'
    OPERATION_NAME = 'math.isfinite'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = IsFiniteOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.isfinite', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def isfinite(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.isfinite`: Whether a float is neither infinite nor NaN.'
    return IsFiniteOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class IsInfOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.isinf`.'
    OPERATION_NAME = 'math.isinf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class IsInfOp(_ir.OpView):
    '`math.isinf`: Whether a float is infinite.'
    OPERATION_NAME = 'math.isinf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = IsInfOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.isinf', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def isinf(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.isinf`: Whether a float is infinite.'
    return IsInfOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class IsNaNOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.isnan`.'
    OPERATION_NAME = 'math.isnan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class IsNaNOp(_ir.OpView):
    '`math.isnan`: Whether a float is NaN.'
    OPERATION_NAME = 'math.isnan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = IsNaNOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.isnan', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def isnan(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.isnan`: Whether a float is NaN.'
    return IsNaNOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class IsNormalOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.isnormal`.'
    OPERATION_NAME = 'math.isnormal'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class IsNormalOp(_ir.OpView):
    '`math.isnormal`: Whether a float is finite and neither zero nor subnormal.'
    OPERATION_NAME = 'math.isnormal'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = IsNormalOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.isnormal', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def isnormal(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.isnormal`: Whether a float is finite and neither zero nor subnormal.'
    return IsNormalOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class LogOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.log`.'
    OPERATION_NAME = 'math.log'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class LogOp(_ir.OpView):
    '`math.log`: The natural logarithm.'
    OPERATION_NAME = 'math.log'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = LogOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.log', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def log(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.log`: The natural logarithm.'
    return LogOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class Log10OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.log10`.'
    OPERATION_NAME = 'math.log10'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class Log10Op(_ir.OpView):
    '`math.log10`: The logarithm to base 10.'
    OPERATION_NAME = 'math.log10'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = Log10OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.log10', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def log10(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.log10`: The logarithm to base 10.'
    return Log10Op(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class Log1pOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.log1p`.'
    OPERATION_NAME = 'math.log1p'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class Log1pOp(_ir.OpView):
    '`math.log1p`: The natural logarithm of 1 plus a value, accurately near zero.'
    OPERATION_NAME = 'math.log1p'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = Log1pOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.log1p', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def log1p(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.log1p`: The natural logarithm of 1 plus a value, accurately near zero.'
    return Log1pOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class Log2OpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.log2`.'
    OPERATION_NAME = 'math.log2'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class Log2Op(_ir.OpView):
    '`math.log2`: The logarithm to base 2.'
    OPERATION_NAME = 'math.log2'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = Log2OpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.log2', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def log2(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.log2`: The logarithm to base 2.'
    return Log2Op(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class PowFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.powf`.'
    OPERATION_NAME = 'math.powf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class PowFOp(_ir.OpView):
    '`math.powf`: Raises a float to a float power.'
    OPERATION_NAME = 'math.powf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = PowFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.powf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def powf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.powf`: Raises a float to a float power.'
    return PowFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class RoundOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.round`.'
    OPERATION_NAME = 'math.round'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class RoundOp(_ir.OpView):
    '`math.round`: Rounds to the nearest whole number, ties away from zero.'
    OPERATION_NAME = 'math.round'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = RoundOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.round', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def round(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.round`: Rounds to the nearest whole number, ties away from zero.'
    return RoundOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class RoundEvenOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.roundeven`.'
    OPERATION_NAME = 'math.roundeven'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class RoundEvenOp(_ir.OpView):
    '`math.roundeven`: Rounds to the nearest whole number, ties to even.'
    OPERATION_NAME = 'math.roundeven'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = RoundEvenOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.roundeven', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def roundeven(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.roundeven`: Rounds to the nearest whole number, ties to even.'
    return RoundEvenOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class RsqrtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.rsqrt`.'
    OPERATION_NAME = 'math.rsqrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class RsqrtOp(_ir.OpView):
    '`math.rsqrt`: One over the square root.'
    OPERATION_NAME = 'math.rsqrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = RsqrtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.rsqrt', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def rsqrt(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.rsqrt`: One over the square root.'
    return RsqrtOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class SinOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.sin`.'
    OPERATION_NAME = 'math.sin'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class SinOp(_ir.OpView):
    '`math.sin`: The sine.'
    OPERATION_NAME = 'math.sin'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = SinOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.sin', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def sin(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.sin`: The sine.'
    return SinOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class SincosOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.sincos`.'
    OPERATION_NAME = 'math.sincos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class SincosOp(_ir.OpView):
    '`math.sincos`: The sine and the cosine of one angle.'
    OPERATION_NAME = 'math.sincos'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    sin = _p.results(1, 1).one(0)
    cos = _p.results(1, 1).one(1)
    Adaptor = SincosOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.sincos', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def sincos(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResultList:
    '`math.sincos`: The sine and the cosine of one angle.'
    return SincosOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).results

class SinhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.sinh`.'
    OPERATION_NAME = 'math.sinh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class SinhOp(_ir.OpView):
    '`math.sinh`: The hyperbolic sine.'
    OPERATION_NAME = 'math.sinh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = SinhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.sinh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def sinh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.sinh`: The hyperbolic sine.'
    return SinhOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class SqrtOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.sqrt`.'
    OPERATION_NAME = 'math.sqrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class SqrtOp(_ir.OpView):
    '`math.sqrt`: The square root.'
    OPERATION_NAME = 'math.sqrt'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = SqrtOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.sqrt', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def sqrt(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.sqrt`: The square root.'
    return SqrtOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class TanOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.tan`.'
    OPERATION_NAME = 'math.tan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class TanOp(_ir.OpView):
    '`math.tan`: The tangent.'
    OPERATION_NAME = 'math.tan'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = TanOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.tan', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def tan(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.tan`: The tangent.'
    return TanOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class TanhOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.tanh`.'
    OPERATION_NAME = 'math.tanh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class TanhOp(_ir.OpView):
    '`math.tanh`: The hyperbolic tangent.'
    OPERATION_NAME = 'math.tanh'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = TanhOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.tanh', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def tanh(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.tanh`: The hyperbolic tangent.'
    return TanhOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class TruncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `math.trunc`.'
    OPERATION_NAME = 'math.trunc'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class TruncOp(_ir.OpView):
    '`math.trunc`: Rounds towards zero to a whole number.'
    OPERATION_NAME = 'math.trunc'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = TruncOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'math.trunc', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def trunc(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`math.trunc`: Rounds towards zero to a whole number.'
    return TruncOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

_CLASSES = [AbsFOp, AbsIOp, AcosOp, AcoshOp, AsinOp, AsinhOp, AtanOp, Atan2Op, AtanhOp, CbrtOp, CeilOp, ClampFOp, CopySignOp, CosOp, CoshOp, CountLeadingZerosOp, CtPopOp, CountTrailingZerosOp, ErfOp, ErfcOp, ExpOp, Exp2Op, ExpM1Op, FloorOp, FmaOp, FPowIOp, IPowIOp, IsFiniteOp, IsInfOp, IsNaNOp, IsNormalOp, LogOp, Log10Op, Log1pOp, Log2Op, PowFOp, RoundOp, RoundEvenOp, RsqrtOp, SinOp, SincosOp, SinhOp, SqrtOp, TanOp, TanhOp, TruncOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

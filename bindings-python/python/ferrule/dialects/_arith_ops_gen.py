# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['AtomicRMWKind', 'CmpFPredicate', 'CmpIPredicate', 'FastMathFlags', 'IntegerOverflowFlags', 'RoundingMode', 'FastMathFlagsAttr', 'IntegerOverflowFlagsAttr', 'AddFOp', 'AddIOp', 'AddUIExtendedOp', 'AndIOp', 'BitcastOp', 'CeilDivSIOp', 'CeilDivUIOp', 'CmpFOp', 'CmpIOp', 'DivFOp', 'DivSIOp', 'DivUIOp', 'ExtFOp', 'ExtSIOp', 'ExtUIOp', 'FloorDivSIOp', 'FPToSIOp', 'FPToUIOp', 'IndexCastOp', 'IndexCastUIOp', 'MaximumFOp', 'MaxNumFOp', 'MaxSIOp', 'MaxUIOp', 'MinimumFOp', 'MinNumFOp', 'MinSIOp', 'MinUIOp', 'MulFOp', 'MulIOp', 'MulSIExtendedOp', 'MulUIExtendedOp', 'NegFOp', 'OrIOp', 'RemFOp', 'RemSIOp', 'RemUIOp', 'ScalingExtFOp', 'ScalingTruncFOp', 'SelectOp', 'ShLIOp', 'ShRSIOp', 'ShRUIOp', 'SIToFPOp', 'SubFOp', 'SubIOp', 'TruncFOp', 'TruncIOp', 'UIToFPOp', 'XOrIOp', 'AddFOpAdaptor', 'addf', 'AddIOpAdaptor', 'addi', 'AddUIExtendedOpAdaptor', 'addui_extended', 'AndIOpAdaptor', 'andi', 'BitcastOpAdaptor', 'bitcast', 'CeilDivSIOpAdaptor', 'ceildivsi', 'CeilDivUIOpAdaptor', 'ceildivui', 'CmpFOpAdaptor', 'cmpf', 'CmpIOpAdaptor', 'cmpi', 'ConstantOpAdaptor', 'DivFOpAdaptor', 'divf', 'DivSIOpAdaptor', 'divsi', 'DivUIOpAdaptor', 'divui', 'ExtFOpAdaptor', 'extf', 'ExtSIOpAdaptor', 'extsi', 'ExtUIOpAdaptor', 'extui', 'FloorDivSIOpAdaptor', 'floordivsi', 'FPToSIOpAdaptor', 'fptosi', 'FPToUIOpAdaptor', 'fptoui', 'IndexCastOpAdaptor', 'index_cast', 'IndexCastUIOpAdaptor', 'index_castui', 'MaximumFOpAdaptor', 'maximumf', 'MaxNumFOpAdaptor', 'maxnumf', 'MaxSIOpAdaptor', 'maxsi', 'MaxUIOpAdaptor', 'maxui', 'MinimumFOpAdaptor', 'minimumf', 'MinNumFOpAdaptor', 'minnumf', 'MinSIOpAdaptor', 'minsi', 'MinUIOpAdaptor', 'minui', 'MulFOpAdaptor', 'mulf', 'MulIOpAdaptor', 'muli', 'MulSIExtendedOpAdaptor', 'mulsi_extended', 'MulUIExtendedOpAdaptor', 'mului_extended', 'NegFOpAdaptor', 'negf', 'OrIOpAdaptor', 'ori', 'RemFOpAdaptor', 'remf', 'RemSIOpAdaptor', 'remsi', 'RemUIOpAdaptor', 'remui', 'ScalingExtFOpAdaptor', 'scaling_extf', 'ScalingTruncFOpAdaptor', 'scaling_truncf', 'SelectOpAdaptor', 'select', 'ShLIOpAdaptor', 'shli', 'ShRSIOpAdaptor', 'shrsi', 'ShRUIOpAdaptor', 'shrui', 'SIToFPOpAdaptor', 'sitofp', 'SubFOpAdaptor', 'subf', 'SubIOpAdaptor', 'subi', 'TruncFOpAdaptor', 'truncf', 'TruncIOpAdaptor', 'trunci', 'UIToFPOpAdaptor', 'uitofp', 'XOrIOpAdaptor', 'xori']

class _Dialect(_ir.Dialect):
    '`arith`: Integer and floating-point arithmetic on scalars, vectors and tensors.'
    DIALECT_NAMESPACE = 'arith'

@_p.keywords('addf', 'addi', 'andi', 'assign', 'maximumf', 'maxnumf', 'maxs', 'maxu', 'minimumf', 'minnumf', 'mins', 'minu', 'mulf', 'muli', 'ori', 'xori')
class AtomicRMWKind(_p.Enum):
    '`AtomicRMWKind`: How an atomic update combines the stored value with a new one.'
    addf = 0
    addi = 1
    andi = 2
    assign = 3
    maximumf = 4
    maxnumf = 5
    maxs = 6
    maxu = 7
    minimumf = 8
    minnumf = 9
    mins = 10
    minu = 11
    mulf = 12
    muli = 13
    ori = 14
    xori = 15

@_p.keywords('false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'uno', 'true')
class CmpFPredicate(_p.Enum):
    '`CmpFPredicate`: How two floats are compared: with a NaN, the `o` forms are false and the `u` forms true.'
    AlwaysFalse = 0
    OEQ = 1
    OGT = 2
    OGE = 3
    OLT = 4
    OLE = 5
    ONE = 6
    ORD = 7
    UEQ = 8
    UGT = 9
    UGE = 10
    ULT = 11
    ULE = 12
    UNE = 13
    UNO = 14
    AlwaysTrue = 15

@_p.keywords('eq', 'ne', 'slt', 'sle', 'sgt', 'sge', 'ult', 'ule', 'ugt', 'uge')
class CmpIPredicate(_p.Enum):
    '`CmpIPredicate`: How two integers are compared.'
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9

@_p.keywords('none', 'reassoc', 'nnan', 'ninf', 'nsz', 'arcp', 'contract', 'afn', 'fast', separator=',')
class FastMathFlags(_p.Flags):
    '`FastMathFlags`: What an optimiser may assume about floats.'
    none = 0
    reassoc = 1
    nnan = 2
    ninf = 4
    nsz = 8
    arcp = 16
    contract = 32
    afn = 64
    fast = 127

@_p.keywords('none', 'nsw', 'nuw')
class IntegerOverflowFlags(_p.Flags):
    '`IntegerOverflowFlags`: Which kinds of wrap-around give poison.'
    none = 0
    nsw = 1
    nuw = 2

@_p.keywords('to_nearest_even', 'downward', 'upward', 'toward_zero', 'to_nearest_away')
class RoundingMode(_p.Enum):
    '`RoundingMode`: Where a value between two floats goes.'
    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4

class FastMathFlagsAttr(_p.Kind, _ir.DynamicAttr):
    '`#arith.fastmath`: Fast-math flags.'
    attr_name = _kind_name = 'arith.fastmath'
    value: _p.Getter[FastMathFlags] = _p.parameter(0, ('enum', 'arith.FastMathFlags'), FastMathFlags)
    @_b.classmethod
    def get(cls, value: FastMathFlags | _ir.Attribute, *, context: _ir.Context | None = None) -> FastMathFlagsAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'arith.FastMathFlags')))

class IntegerOverflowFlagsAttr(_p.Kind, _ir.DynamicAttr):
    '`#arith.overflow`: Integer overflow flags.'
    attr_name = _kind_name = 'arith.overflow'
    value: _p.Getter[IntegerOverflowFlags] = _p.parameter(0, ('enum', 'arith.IntegerOverflowFlags'), IntegerOverflowFlags)
    @_b.classmethod
    def get(cls, value: IntegerOverflowFlags | _ir.Attribute, *, context: _ir.Context | None = None) -> IntegerOverflowFlagsAttr:
        'The one with these parameters.'
        return cls._from(context, (value, ('enum', 'arith.IntegerOverflowFlags')))

class AddFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.addf`.'
    OPERATION_NAME = 'arith.addf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class AddFOp(_ir.OpView):
    '`arith.addf`: Adds floats.'
    OPERATION_NAME = 'arith.addf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = AddFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.addf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def addf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.addf`: Adds floats.'
    return AddFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class AddIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.addi`.'
    OPERATION_NAME = 'arith.addi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')

class AddIOp(_ir.OpView):
    '`arith.addi`: Adds integers, wrapping around.'
    OPERATION_NAME = 'arith.addi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')
    Adaptor = AddIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'Arith_IntegerOverflowAttr')
        _p.build(self, 'arith.addi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def addi(lhs: _p.Operand, rhs: _p.Operand, *, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.addi`: Adds integers, wrapping around.'
    return AddIOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class AddUIExtendedOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.addui_extended`.'
    OPERATION_NAME = 'arith.addui_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class AddUIExtendedOp(_ir.OpView):
    '`arith.addui_extended`: Adds unsigned integers, and gives the carry too.'
    OPERATION_NAME = 'arith.addui_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    sum = _p.results(1, 1).one(0)
    overflow = _p.results(1, 1).one(1)
    Adaptor = AddUIExtendedOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, sum: _ir.Type, overflow: _ir.Type, lhs: _p.Operand, rhs: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.addui_extended', (0, True), None, None, [sum, overflow], [lhs, rhs], None, None, None, loc, ip)

def addui_extended(sum: _ir.Type, overflow: _ir.Type, lhs: _p.Operand, rhs: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResultList:
    '`arith.addui_extended`: Adds unsigned integers, and gives the carry too.'
    return AddUIExtendedOp(sum=sum, overflow=overflow, lhs=lhs, rhs=rhs, loc=loc, ip=ip).results

class AndIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.andi`.'
    OPERATION_NAME = 'arith.andi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class AndIOp(_ir.OpView):
    '`arith.andi`: Bitwise and.'
    OPERATION_NAME = 'arith.andi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = AndIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.andi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def andi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.andi`: Bitwise and.'
    return AndIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class BitcastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.bitcast`.'
    OPERATION_NAME = 'arith.bitcast'
    in_ = _p.operands(1).one(0)

class BitcastOp(_ir.OpView):
    '`arith.bitcast`: Reads the same bits as another type of that width.'
    OPERATION_NAME = 'arith.bitcast'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = BitcastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.bitcast', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def bitcast(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.bitcast`: Reads the same bits as another type of that width.'
    return BitcastOp(out=out, in_=in_, loc=loc, ip=ip).result

class CeilDivSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.ceildivsi`.'
    OPERATION_NAME = 'arith.ceildivsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class CeilDivSIOp(_ir.OpView):
    '`arith.ceildivsi`: Divides signed integers, rounding up.'
    OPERATION_NAME = 'arith.ceildivsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = CeilDivSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.ceildivsi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def ceildivsi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.ceildivsi`: Divides signed integers, rounding up.'
    return CeilDivSIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class CeilDivUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.ceildivui`.'
    OPERATION_NAME = 'arith.ceildivui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class CeilDivUIOp(_ir.OpView):
    '`arith.ceildivui`: Divides unsigned integers, rounding up.'
    OPERATION_NAME = 'arith.ceildivui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = CeilDivUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.ceildivui', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def ceildivui(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.ceildivui`: Divides unsigned integers, rounding up.'
    return CeilDivUIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class CmpFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.cmpf`.'
    OPERATION_NAME = 'arith.cmpf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class CmpFOp(_ir.OpView):
    '`arith.cmpf`: Compares floats.'
    OPERATION_NAME = 'arith.cmpf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = CmpFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['predicate'] = _p.encode(predicate, loc, ('enum', 'arith.CmpFPredicate'), 'Arith_CmpFPredicateAttr')
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.cmpf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def cmpf(predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.cmpf`: Compares floats.'
    return CmpFOp(predicate=predicate, lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class CmpIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.cmpi`.'
    OPERATION_NAME = 'arith.cmpi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')

class CmpIOp(_ir.OpView):
    '`arith.cmpi`: Compares integers.'
    OPERATION_NAME = 'arith.cmpi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    predicate: _p.Field[_ir.IntegerAttr] = _p.attribute('predicate')
    Adaptor = CmpIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['predicate'] = _p.encode(predicate, loc, ('enum', 'arith.CmpIPredicate'), 'Arith_CmpIPredicateAttr')
        _p.build(self, 'arith.cmpi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def cmpi(predicate: _b.int | _b.str | _ir.Attribute, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.cmpi`: Compares integers.'
    return CmpIOp(predicate=predicate, lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class ConstantOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.constant`.'
    OPERATION_NAME = 'arith.constant'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')

class ConstantOp(_ir.OpView):
    '`arith.constant`: An integer, a float, or a vector or tensor of them.'
    OPERATION_NAME = 'arith.constant'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')
    Adaptor = ConstantOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, value: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['value'] = _p.encode(value, loc, ('attribute',), 'TypedAttrInterface')
        _p.build(self, 'arith.constant', (0, True), None, None, results, [], attributes, None, None, loc, ip)

def constant(value: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.constant`: An integer, a float, or a vector or tensor of them.'
    return ConstantOp(value=value, results=results, loc=loc, ip=ip).result

class DivFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.divf`.'
    OPERATION_NAME = 'arith.divf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class DivFOp(_ir.OpView):
    '`arith.divf`: Divides floats.'
    OPERATION_NAME = 'arith.divf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = DivFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.divf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def divf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.divf`: Divides floats.'
    return DivFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class DivSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.divsi`.'
    OPERATION_NAME = 'arith.divsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class DivSIOp(_ir.OpView):
    '`arith.divsi`: Divides signed integers, rounding towards zero.'
    OPERATION_NAME = 'arith.divsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    Adaptor = DivSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'arith.divsi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def divsi(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.divsi`: Divides signed integers, rounding towards zero.'
    return DivSIOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class DivUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.divui`.'
    OPERATION_NAME = 'arith.divui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class DivUIOp(_ir.OpView):
    '`arith.divui`: Divides unsigned integers, rounding down.'
    OPERATION_NAME = 'arith.divui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    Adaptor = DivUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'arith.divui', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def divui(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.divui`: Divides unsigned integers, rounding down.'
    return DivUIOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class ExtFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.extf`.'
    OPERATION_NAME = 'arith.extf'
    in_ = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')

class ExtFOp(_ir.OpView):
    '`arith.extf`: Converts a float to a wider one.'
    OPERATION_NAME = 'arith.extf'
    in_ = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')
    out = _p.results(1).one(0)
    Adaptor = ExtFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.extf', (0, True), None, None, [out], [in_], attributes, None, None, loc, ip)

def extf(out: _ir.Type, in_: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.extf`: Converts a float to a wider one.'
    return ExtFOp(out=out, in_=in_, fastmath=fastmath, loc=loc, ip=ip).result

class ExtSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.extsi`.'
    OPERATION_NAME = 'arith.extsi'
    in_ = _p.operands(1).one(0)

class ExtSIOp(_ir.OpView):
    '`arith.extsi`: Widens an integer with its sign bit.'
    OPERATION_NAME = 'arith.extsi'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = ExtSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.extsi', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def extsi(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.extsi`: Widens an integer with its sign bit.'
    return ExtSIOp(out=out, in_=in_, loc=loc, ip=ip).result

class ExtUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.extui`.'
    OPERATION_NAME = 'arith.extui'
    in_ = _p.operands(1).one(0)

class ExtUIOp(_ir.OpView):
    '`arith.extui`: Widens an integer with zeros.'
    OPERATION_NAME = 'arith.extui'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = ExtUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.extui', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def extui(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.extui`: Widens an integer with zeros.'
    return ExtUIOp(out=out, in_=in_, loc=loc, ip=ip).result

class FloorDivSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.floordivsi`.'
    OPERATION_NAME = 'arith.floordivsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class FloorDivSIOp(_ir.OpView):
    '`arith.floordivsi`: Divides signed integers, rounding down.'
    OPERATION_NAME = 'arith.floordivsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = FloorDivSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.floordivsi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def floordivsi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.floordivsi`: Divides signed integers, rounding down.'
    return FloorDivSIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class FPToSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.fptosi`.'
    OPERATION_NAME = 'arith.fptosi'
    in_ = _p.operands(1).one(0)

class FPToSIOp(_ir.OpView):
    '`arith.fptosi`: Converts a float to a signed integer, rounding towards zero.'
    OPERATION_NAME = 'arith.fptosi'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = FPToSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.fptosi', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def fptosi(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.fptosi`: Converts a float to a signed integer, rounding towards zero.'
    return FPToSIOp(out=out, in_=in_, loc=loc, ip=ip).result

class FPToUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.fptoui`.'
    OPERATION_NAME = 'arith.fptoui'
    in_ = _p.operands(1).one(0)

class FPToUIOp(_ir.OpView):
    '`arith.fptoui`: Converts a float to an unsigned integer, rounding towards zero.'
    OPERATION_NAME = 'arith.fptoui'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = FPToUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.fptoui', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def fptoui(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.fptoui`: Converts a float to an unsigned integer, rounding towards zero.'
    return FPToUIOp(out=out, in_=in_, loc=loc, ip=ip).result

class IndexCastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.index_cast`.'
    OPERATION_NAME = 'arith.index_cast'
    in_ = _p.operands(1).one(0)

class IndexCastOp(_ir.OpView):
    '`arith.index_cast`: Converts between `index` and a signed integer.'
    OPERATION_NAME = 'arith.index_cast'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = IndexCastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.index_cast', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def index_cast(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.index_cast`: Converts between `index` and a signed integer.'
    return IndexCastOp(out=out, in_=in_, loc=loc, ip=ip).result

class IndexCastUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.index_castui`.'
    OPERATION_NAME = 'arith.index_castui'
    in_ = _p.operands(1).one(0)

class IndexCastUIOp(_ir.OpView):
    '`arith.index_castui`: Converts between `index` and an unsigned integer.'
    OPERATION_NAME = 'arith.index_castui'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = IndexCastUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.index_castui', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def index_castui(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.index_castui`: Converts between `index` and an unsigned integer.'
    return IndexCastUIOp(out=out, in_=in_, loc=loc, ip=ip).result

class MaximumFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.maximumf`.'
    OPERATION_NAME = 'arith.maximumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class MaximumFOp(_ir.OpView):
    '`arith.maximumf`: The larger of two floats; NaN if either is.'
    OPERATION_NAME = 'arith.maximumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = MaximumFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.maximumf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def maximumf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.maximumf`: The larger of two floats; NaN if either is.'
    return MaximumFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class MaxNumFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.maxnumf`.'
    OPERATION_NAME = 'arith.maxnumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class MaxNumFOp(_ir.OpView):
    '`arith.maxnumf`: The larger of two floats; the other if one is NaN.'
    OPERATION_NAME = 'arith.maxnumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = MaxNumFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.maxnumf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def maxnumf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.maxnumf`: The larger of two floats; the other if one is NaN.'
    return MaxNumFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class MaxSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.maxsi`.'
    OPERATION_NAME = 'arith.maxsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MaxSIOp(_ir.OpView):
    '`arith.maxsi`: The larger of two signed integers.'
    OPERATION_NAME = 'arith.maxsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = MaxSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.maxsi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def maxsi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.maxsi`: The larger of two signed integers.'
    return MaxSIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class MaxUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.maxui`.'
    OPERATION_NAME = 'arith.maxui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MaxUIOp(_ir.OpView):
    '`arith.maxui`: The larger of two unsigned integers.'
    OPERATION_NAME = 'arith.maxui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = MaxUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.maxui', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def maxui(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.maxui`: The larger of two unsigned integers.'
    return MaxUIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class MinimumFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.minimumf`.'
    OPERATION_NAME = 'arith.minimumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class MinimumFOp(_ir.OpView):
    '`arith.minimumf`: The smaller of two floats; NaN if either is.'
    OPERATION_NAME = 'arith.minimumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = MinimumFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.minimumf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def minimumf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.minimumf`: The smaller of two floats; NaN if either is.'
    return MinimumFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class MinNumFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.minnumf`.'
    OPERATION_NAME = 'arith.minnumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class MinNumFOp(_ir.OpView):
    '`arith.minnumf`: The smaller of two floats; the other if one is NaN.'
    OPERATION_NAME = 'arith.minnumf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = MinNumFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.minnumf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def minnumf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.minnumf`: The smaller of two floats; the other if one is NaN.'
    return MinNumFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class MinSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.minsi`.'
    OPERATION_NAME = 'arith.minsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MinSIOp(_ir.OpView):
    '`arith.minsi`: The smaller of two signed integers.'
    OPERATION_NAME = 'arith.minsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = MinSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.minsi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def minsi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.minsi`: The smaller of two signed integers.'
    return MinSIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class MinUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.minui`.'
    OPERATION_NAME = 'arith.minui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MinUIOp(_ir.OpView):
    '`arith.minui`: The smaller of two unsigned integers.'
    OPERATION_NAME = 'arith.minui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = MinUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.minui', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def minui(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.minui`: The smaller of two unsigned integers.'
    return MinUIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class MulFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.mulf`.'
    OPERATION_NAME = 'arith.mulf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class MulFOp(_ir.OpView):
    '`arith.mulf`: Multiplies floats.'
    OPERATION_NAME = 'arith.mulf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = MulFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.mulf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def mulf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.mulf`: Multiplies floats.'
    return MulFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class MulIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.muli`.'
    OPERATION_NAME = 'arith.muli'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')

class MulIOp(_ir.OpView):
    '`arith.muli`: Multiplies integers, wrapping around.'
    OPERATION_NAME = 'arith.muli'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')
    Adaptor = MulIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'Arith_IntegerOverflowAttr')
        _p.build(self, 'arith.muli', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def muli(lhs: _p.Operand, rhs: _p.Operand, *, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.muli`: Multiplies integers, wrapping around.'
    return MulIOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class MulSIExtendedOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.mulsi_extended`.'
    OPERATION_NAME = 'arith.mulsi_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MulSIExtendedOp(_ir.OpView):
    '`arith.mulsi_extended`: Both halves of the full product of signed integers.'
    OPERATION_NAME = 'arith.mulsi_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    low = _p.results(1, 1).one(0)
    high = _p.results(1, 1).one(1)
    Adaptor = MulSIExtendedOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.mulsi_extended', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def mulsi_extended(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResultList:
    '`arith.mulsi_extended`: Both halves of the full product of signed integers.'
    return MulSIExtendedOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).results

class MulUIExtendedOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.mului_extended`.'
    OPERATION_NAME = 'arith.mului_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class MulUIExtendedOp(_ir.OpView):
    '`arith.mului_extended`: Both halves of the full product of unsigned integers.'
    OPERATION_NAME = 'arith.mului_extended'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    low = _p.results(1, 1).one(0)
    high = _p.results(1, 1).one(1)
    Adaptor = MulUIExtendedOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.mului_extended', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def mului_extended(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResultList:
    '`arith.mului_extended`: Both halves of the full product of unsigned integers.'
    return MulUIExtendedOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).results

class NegFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.negf`.'
    OPERATION_NAME = 'arith.negf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class NegFOp(_ir.OpView):
    '`arith.negf`: Flips the sign of a float.'
    OPERATION_NAME = 'arith.negf'
    operand = _p.operands(1).one(0)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = NegFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.negf', (0, True), None, None, results, [operand], attributes, None, None, loc, ip)

def negf(operand: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.negf`: Flips the sign of a float.'
    return NegFOp(operand=operand, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class OrIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.ori`.'
    OPERATION_NAME = 'arith.ori'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class OrIOp(_ir.OpView):
    '`arith.ori`: Bitwise or.'
    OPERATION_NAME = 'arith.ori'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = OrIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.ori', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def ori(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.ori`: Bitwise or.'
    return OrIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class RemFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.remf`.'
    OPERATION_NAME = 'arith.remf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class RemFOp(_ir.OpView):
    '`arith.remf`: The remainder of a float division, with the sign of the dividend.'
    OPERATION_NAME = 'arith.remf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = RemFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.remf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def remf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.remf`: The remainder of a float division, with the sign of the dividend.'
    return RemFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class RemSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.remsi`.'
    OPERATION_NAME = 'arith.remsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class RemSIOp(_ir.OpView):
    '`arith.remsi`: The remainder of a signed division, with the sign of the dividend.'
    OPERATION_NAME = 'arith.remsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = RemSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.remsi', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def remsi(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.remsi`: The remainder of a signed division, with the sign of the dividend.'
    return RemSIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class RemUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.remui`.'
    OPERATION_NAME = 'arith.remui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class RemUIOp(_ir.OpView):
    '`arith.remui`: The remainder of an unsigned division.'
    OPERATION_NAME = 'arith.remui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = RemUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.remui', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def remui(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.remui`: The remainder of an unsigned division.'
    return RemUIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

class ScalingExtFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.scaling_extf`.'
    OPERATION_NAME = 'arith.scaling_extf'
    in_ = _p.operands(1, 1).one(0)
    scale = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')

class ScalingExtFOp(_ir.OpView):
    '`arith.scaling_extf`: Widens a float and multiplies it by a scale.'
    OPERATION_NAME = 'arith.scaling_extf'
    in_ = _p.operands(1, 1).one(0)
    scale = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')
    out = _p.results(1).one(0)
    Adaptor = ScalingExtFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, scale: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.scaling_extf', (0, True), None, None, [out], [in_, scale], attributes, None, None, loc, ip)

def scaling_extf(out: _ir.Type, in_: _p.Operand, scale: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.scaling_extf`: Widens a float and multiplies it by a scale.'
    return ScalingExtFOp(out=out, in_=in_, scale=scale, fastmath=fastmath, loc=loc, ip=ip).result

class ScalingTruncFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.scaling_truncf`.'
    OPERATION_NAME = 'arith.scaling_truncf'
    in_ = _p.operands(1, 1).one(0)
    scale = _p.operands(1, 1).one(1)
    roundingmode: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('roundingmode')
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')

class ScalingTruncFOp(_ir.OpView):
    '`arith.scaling_truncf`: Divides a float by a scale and narrows it.'
    OPERATION_NAME = 'arith.scaling_truncf'
    in_ = _p.operands(1, 1).one(0)
    scale = _p.operands(1, 1).one(1)
    roundingmode: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('roundingmode')
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')
    out = _p.results(1).one(0)
    Adaptor = ScalingTruncFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, scale: _p.Operand, *, roundingmode: _b.int | _b.str | _ir.Attribute | None = None, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if roundingmode is not None: attributes['roundingmode'] = _p.encode(roundingmode, loc, ('enum', 'arith.RoundingMode'), 'Arith_RoundingModeAttr')
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.scaling_truncf', (0, True), None, None, [out], [in_, scale], attributes, None, None, loc, ip)

def scaling_truncf(out: _ir.Type, in_: _p.Operand, scale: _p.Operand, *, roundingmode: _b.int | _b.str | _ir.Attribute | None = None, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.scaling_truncf`: Divides a float by a scale and narrows it.'
    return ScalingTruncFOp(out=out, in_=in_, scale=scale, roundingmode=roundingmode, fastmath=fastmath, loc=loc, ip=ip).result

class SelectOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.select`.'
    OPERATION_NAME = 'arith.select'
    condition = _p.operands(1, 1, 1).one(0)
    true_value = _p.operands(1, 1, 1).one(1)
    false_value = _p.operands(1, 1, 1).one(2)

class SelectOp(_ir.OpView):
    '`arith.select`: Picks one of two values, as a whole or element by element.'
    OPERATION_NAME = 'arith.select'
    condition = _p.operands(1, 1, 1).one(0)
    true_value = _p.operands(1, 1, 1).one(1)
    false_value = _p.operands(1, 1, 1).one(2)
    Adaptor = SelectOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, condition: _p.Operand, true_value: _p.Operand, false_value: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.select', (0, True), None, None, results, [condition, true_value, false_value], None, None, None, loc, ip)

def select(condition: _p.Operand, true_value: _p.Operand, false_value: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.select`: Picks one of two values, as a whole or element by element.'
    return SelectOp(condition=condition, true_value=true_value, false_value=false_value, results=results, loc=loc, ip=ip).result

class ShLIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.shli`.'
    OPERATION_NAME = 'arith.shli'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')

class ShLIOp(_ir.OpView):
    '`arith.shli`: Shifts left.'
    OPERATION_NAME = 'arith.shli'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')
    Adaptor = ShLIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'Arith_IntegerOverflowAttr')
        _p.build(self, 'arith.shli', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def shli(lhs: _p.Operand, rhs: _p.Operand, *, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.shli`: Shifts left.'
    return ShLIOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class ShRSIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.shrsi`.'
    OPERATION_NAME = 'arith.shrsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class ShRSIOp(_ir.OpView):
    '`arith.shrsi`: Shifts right, filling with the sign bit.'
    OPERATION_NAME = 'arith.shrsi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    Adaptor = ShRSIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'arith.shrsi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def shrsi(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.shrsi`: Shifts right, filling with the sign bit.'
    return ShRSIOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class ShRUIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.shrui`.'
    OPERATION_NAME = 'arith.shrui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')

class ShRUIOp(_ir.OpView):
    '`arith.shrui`: Shifts right, filling with zeros.'
    OPERATION_NAME = 'arith.shrui'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    isExact: _p.Field[_b.bool] = _p.unit_attribute('isExact')
    Adaptor = ShRUIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, isExact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if isExact: attributes['isExact'] = _p.encode(isExact, loc, ('unit',))
        _p.build(self, 'arith.shrui', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def shrui(lhs: _p.Operand, rhs: _p.Operand, *, is_exact: _b.bool | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.shrui`: Shifts right, filling with zeros.'
    return ShRUIOp(lhs=lhs, rhs=rhs, isExact=is_exact, results=results, loc=loc, ip=ip).result

class SIToFPOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.sitofp`.'
    OPERATION_NAME = 'arith.sitofp'
    in_ = _p.operands(1).one(0)

class SIToFPOp(_ir.OpView):
    '`arith.sitofp`: Converts a signed integer to a float.'
    OPERATION_NAME = 'arith.sitofp'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = SIToFPOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.sitofp', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def sitofp(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.sitofp`: Converts a signed integer to a float.'
    return SIToFPOp(out=out, in_=in_, loc=loc, ip=ip).result

class SubFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.subf`.'
    OPERATION_NAME = 'arith.subf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')

class SubFOp(_ir.OpView):
    '`arith.subf`: Subtracts floats.'
    OPERATION_NAME = 'arith.subf'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    fastmath: _p.Field[_ir.Attribute] = _p.attribute('fastmath')
    Adaptor = SubFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.subf', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def subf(lhs: _p.Operand, rhs: _p.Operand, *, fastmath: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.subf`: Subtracts floats.'
    return SubFOp(lhs=lhs, rhs=rhs, fastmath=fastmath, results=results, loc=loc, ip=ip).result

class SubIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.subi`.'
    OPERATION_NAME = 'arith.subi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')

class SubIOp(_ir.OpView):
    '`arith.subi`: Subtracts integers, wrapping around.'
    OPERATION_NAME = 'arith.subi'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')
    Adaptor = SubIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'Arith_IntegerOverflowAttr')
        _p.build(self, 'arith.subi', (0, True), None, None, results, [lhs, rhs], attributes, None, None, loc, ip)

def subi(lhs: _p.Operand, rhs: _p.Operand, *, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.subi`: Subtracts integers, wrapping around.'
    return SubIOp(lhs=lhs, rhs=rhs, overflowFlags=overflow_flags, results=results, loc=loc, ip=ip).result

class TruncFOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.truncf`.'
    OPERATION_NAME = 'arith.truncf'
    in_ = _p.operands(1).one(0)
    roundingmode: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('roundingmode')
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')

class TruncFOp(_ir.OpView):
    '`arith.truncf`: Rounds a float to a narrower one.'
    OPERATION_NAME = 'arith.truncf'
    in_ = _p.operands(1).one(0)
    roundingmode: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('roundingmode')
    fastmath: _p.Field[_ir.Attribute | None] = _p.optional_attribute('fastmath')
    out = _p.results(1).one(0)
    Adaptor = TruncFOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, roundingmode: _b.int | _b.str | _ir.Attribute | None = None, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if roundingmode is not None: attributes['roundingmode'] = _p.encode(roundingmode, loc, ('enum', 'arith.RoundingMode'), 'Arith_RoundingModeAttr')
        if fastmath is not None: attributes['fastmath'] = _p.encode(fastmath, loc, ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_FastMathAttr')
        _p.build(self, 'arith.truncf', (0, True), None, None, [out], [in_], attributes, None, None, loc, ip)

def truncf(out: _ir.Type, in_: _p.Operand, *, roundingmode: _b.int | _b.str | _ir.Attribute | None = None, fastmath: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.truncf`: Rounds a float to a narrower one.'
    return TruncFOp(out=out, in_=in_, roundingmode=roundingmode, fastmath=fastmath, loc=loc, ip=ip).result

class TruncIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.trunci`.'
    OPERATION_NAME = 'arith.trunci'
    in_ = _p.operands(1).one(0)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')

class TruncIOp(_ir.OpView):
    '`arith.trunci`: Keeps the low bits of an integer.'
    OPERATION_NAME = 'arith.trunci'
    in_ = _p.operands(1).one(0)
    overflowFlags: _p.Field[_ir.Attribute] = _p.attribute('overflowFlags')
    out = _p.results(1).one(0)
    Adaptor = TruncIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, overflowFlags: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if overflowFlags is not None: attributes['overflowFlags'] = _p.encode(overflowFlags, loc, ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'Arith_IntegerOverflowAttr')
        _p.build(self, 'arith.trunci', (0, True), None, None, [out], [in_], attributes, None, None, loc, ip)

def trunci(out: _ir.Type, in_: _p.Operand, *, overflow_flags: _b.int | _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.trunci`: Keeps the low bits of an integer.'
    return TruncIOp(out=out, in_=in_, overflowFlags=overflow_flags, loc=loc, ip=ip).result

class UIToFPOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.uitofp`.'
    OPERATION_NAME = 'arith.uitofp'
    in_ = _p.operands(1).one(0)

class UIToFPOp(_ir.OpView):
    '`arith.uitofp`: Converts an unsigned integer to a float.'
    OPERATION_NAME = 'arith.uitofp'
    in_ = _p.operands(1).one(0)
    out = _p.results(1).one(0)
    Adaptor = UIToFPOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.uitofp', (0, True), None, None, [out], [in_], None, None, None, loc, ip)

def uitofp(out: _ir.Type, in_: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.uitofp`: Converts an unsigned integer to a float.'
    return UIToFPOp(out=out, in_=in_, loc=loc, ip=ip).result

class XOrIOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `arith.xori`.'
    OPERATION_NAME = 'arith.xori'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)

class XOrIOp(_ir.OpView):
    '`arith.xori`: Bitwise exclusive or.'
    OPERATION_NAME = 'arith.xori'
    lhs = _p.operands(1, 1).one(0)
    rhs = _p.operands(1, 1).one(1)
    Adaptor = XOrIOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'arith.xori', (0, True), None, None, results, [lhs, rhs], None, None, None, loc, ip)

def xori(lhs: _p.Operand, rhs: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`arith.xori`: Bitwise exclusive or.'
    return XOrIOp(lhs=lhs, rhs=rhs, results=results, loc=loc, ip=ip).result

_CLASSES = [FastMathFlagsAttr, IntegerOverflowFlagsAttr, AddFOp, AddIOp, AddUIExtendedOp, AndIOp, BitcastOp, CeilDivSIOp, CeilDivUIOp, CmpFOp, CmpIOp, ConstantOp, DivFOp, DivSIOp, DivUIOp, ExtFOp, ExtSIOp, ExtUIOp, FloorDivSIOp, FPToSIOp, FPToUIOp, IndexCastOp, IndexCastUIOp, MaximumFOp, MaxNumFOp, MaxSIOp, MaxUIOp, MinimumFOp, MinNumFOp, MinSIOp, MinUIOp, MulFOp, MulIOp, MulSIExtendedOp, MulUIExtendedOp, NegFOp, OrIOp, RemFOp, RemSIOp, RemUIOp, ScalingExtFOp, ScalingTruncFOp, SelectOp, ShLIOp, ShRSIOp, ShRUIOp, SIToFPOp, SubFOp, SubIOp, TruncFOp, TruncIOp, UIToFPOp, XOrIOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)
_p.install_builders({'AtomicRMWKindAttr': ('enum', 'arith.AtomicRMWKind'), 'Arith_CmpFPredicateAttr': ('enum', 'arith.CmpFPredicate'), 'Arith_CmpIPredicateAttr': ('enum', 'arith.CmpIPredicate'), 'FastMathFlags': ('enum', 'arith.FastMathFlags'), 'IntegerOverflowFlags': ('enum', 'arith.IntegerOverflowFlags'), 'Arith_RoundingModeAttr': ('enum', 'arith.RoundingMode'), 'Arith_FastMathAttr': ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'arith.Arith_FastMathAttr': ('wrapper', 'arith.fastmath', 'enum', 'arith.FastMathFlags'), 'Arith_IntegerOverflowAttr': ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags'), 'arith.Arith_IntegerOverflowAttr': ('wrapper', 'arith.overflow', 'enum', 'arith.IntegerOverflowFlags')})

# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['AssertOp', 'BranchOp', 'CondBranchOp', 'SwitchOp', 'AssertOpAdaptor', 'assert_', 'BranchOpAdaptor', 'br', 'CondBranchOpAdaptor', 'cond_br', 'SwitchOpAdaptor', 'switch']

class _Dialect(_ir.Dialect):
    '`cf`: Branches between the blocks of a region.'
    DIALECT_NAMESPACE = 'cf'

class AssertOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `cf.assert`.'
    OPERATION_NAME = 'cf.assert'
    arg = _p.operands(1).one(0)
    msg: _p.Field[_ir.StringAttr] = _p.attribute('msg')

class AssertOp(_ir.OpView):
    '`cf.assert`: Stops the program with a message unless a condition holds.'
    OPERATION_NAME = 'cf.assert'
    arg = _p.operands(1).one(0)
    msg: _p.Field[_ir.StringAttr] = _p.attribute('msg')
    Adaptor = AssertOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, arg: _p.Operand, msg: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['msg'] = _p.encode(msg, loc, ('string',))
        _p.build(self, 'cf.assert', (0, True), None, None, [], [arg], attributes, None, None, loc, ip)

def assert_(arg: _p.Operand, msg: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> AssertOp:
    '`cf.assert`: Stops the program with a message unless a condition holds.'
    return AssertOp(arg=arg, msg=msg, loc=loc, ip=ip)

class BranchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `cf.br`.'
    OPERATION_NAME = 'cf.br'
    destOperands = _p.operands(-1).many(0)

class BranchOp(_ir.OpView):
    '`cf.br`: Jumps to a block.'
    OPERATION_NAME = 'cf.br'
    destOperands = _p.operands(-1).many(0)
    dest: _p.Getter[_ir.Block] = _p.part('successors', 0)
    Adaptor = BranchOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, destOperands: _p.Operands, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'cf.br', (0, True), None, None, [], [*_p.values(destOperands)], None, [dest], None, loc, ip)

def br(dest_operands: _p.Operands, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> BranchOp:
    '`cf.br`: Jumps to a block.'
    return BranchOp(destOperands=dest_operands, dest=dest, loc=loc, ip=ip)

class CondBranchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `cf.cond_br`.'
    OPERATION_NAME = 'cf.cond_br'
    condition = _p.operands(1, -1, -1, sized=True).one(0)
    trueDestOperands = _p.operands(1, -1, -1, sized=True).many(1)
    falseDestOperands = _p.operands(1, -1, -1, sized=True).many(2)
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')

class CondBranchOp(_ir.OpView):
    '`cf.cond_br`: Jumps to one of two blocks.'
    OPERATION_NAME = 'cf.cond_br'
    condition = _p.operands(1, -1, -1, sized=True).one(0)
    trueDestOperands = _p.operands(1, -1, -1, sized=True).many(1)
    falseDestOperands = _p.operands(1, -1, -1, sized=True).many(2)
    branch_weights: _p.Field[_ir.DenseI32ArrayAttr | None] = _p.optional_attribute('branch_weights')
    trueDest: _p.Getter[_ir.Block] = _p.part('successors', 0)
    falseDest: _p.Getter[_ir.Block] = _p.part('successors', 1)
    Adaptor = CondBranchOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1]
    def __init__(self, condition: _p.Operand, trueDestOperands: _p.Operands, falseDestOperands: _p.Operands, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if branch_weights is not None: attributes['branch_weights'] = _p.encode(branch_weights, loc, ('dense_array', 'i32'))
        _p.build(self, 'cf.cond_br', (0, True), [1, -1, -1], None, [], [condition, trueDestOperands, falseDestOperands], attributes, [trueDest, falseDest], None, loc, ip)

def cond_br(condition: _p.Operand, true_dest_operands: _p.Operands, false_dest_operands: _p.Operands, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> CondBranchOp:
    '`cf.cond_br`: Jumps to one of two blocks.'
    return CondBranchOp(condition=condition, trueDestOperands=true_dest_operands, falseDestOperands=false_dest_operands, branch_weights=branch_weights, trueDest=true_dest, falseDest=false_dest, loc=loc, ip=ip)

class SwitchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `cf.switch`.'
    OPERATION_NAME = 'cf.switch'
    flag = _p.operands(1, -1, -1, sized=True).one(0)
    defaultOperands = _p.operands(1, -1, -1, sized=True).many(1)
    caseOperands = _p.operands(1, -1, -1, sized=True).many(2)
    case_values: _p.Field[_ir.Attribute | None] = _p.optional_attribute('case_values')
    case_operand_segments: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('case_operand_segments')

class SwitchOp(_ir.OpView):
    '`cf.switch`: Jumps to the block whose case equals an integer, or else to the default.'
    OPERATION_NAME = 'cf.switch'
    flag = _p.operands(1, -1, -1, sized=True).one(0)
    defaultOperands = _p.operands(1, -1, -1, sized=True).many(1)
    caseOperands = _p.operands(1, -1, -1, sized=True).many(2)
    case_values: _p.Field[_ir.Attribute | None] = _p.optional_attribute('case_values')
    case_operand_segments: _p.Field[_ir.DenseI32ArrayAttr] = _p.attribute('case_operand_segments')
    defaultDestination: _p.Getter[_ir.Block] = _p.part('successors', 0)
    caseDestinations: _p.Getter[_p.Blocks] = _p.part('successors', _b.slice(1, None))
    Adaptor = SwitchOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1]
    def __init__(self, flag: _p.Operand, defaultOperands: _p.Operands, caseOperands: _p.Operands, case_operand_segments: _Any | _ir.Attribute, defaultDestination: _ir.Block, caseDestinations: _p.Blocks, *, case_values: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if case_values is not None: attributes['case_values'] = _p.encode(case_values, loc, ('attribute',), 'AnyIntElementsAttr')
        attributes['case_operand_segments'] = _p.encode(case_operand_segments, loc, ('dense_array', 'i32'))
        _p.build(self, 'cf.switch', (0, True), [1, -1, -1], None, [], [flag, defaultOperands, caseOperands], attributes, [defaultDestination, *caseDestinations], None, loc, ip)

def switch(flag: _p.Operand, default_operands: _p.Operands, case_operands: _p.Operands, case_operand_segments: _Any | _ir.Attribute, default_destination: _ir.Block, case_destinations: _p.Blocks, *, case_values: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> SwitchOp:
    '`cf.switch`: Jumps to the block whose case equals an integer, or else to the default.'
    return SwitchOp(flag=flag, defaultOperands=default_operands, caseOperands=case_operands, case_values=case_values, case_operand_segments=case_operand_segments, defaultDestination=default_destination, caseDestinations=case_destinations, loc=loc, ip=ip)

_CLASSES = [AssertOp, BranchOp, CondBranchOp, SwitchOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

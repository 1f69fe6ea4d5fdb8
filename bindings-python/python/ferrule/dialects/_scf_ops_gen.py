# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['ConditionOp', 'ExecuteRegionOp', 'ParallelOp', 'ReduceOp', 'ReduceReturnOp', 'WhileOp', 'YieldOp', 'ConditionOpAdaptor', 'condition', 'ExecuteRegionOpAdaptor', 'execute_region', 'ForOpAdaptor', 'ForallOpAdaptor', 'forall', 'InParallelOpAdaptor', 'forall_in_parallel', 'IfOpAdaptor', 'if_', 'IndexSwitchOpAdaptor', 'ParallelOpAdaptor', 'parallel', 'ReduceOpAdaptor', 'reduce', 'ReduceReturnOpAdaptor', 'reduce_return', 'WhileOpAdaptor', 'while_', 'YieldOpAdaptor', 'yield_']

class _Dialect(_ir.Dialect):
    '`scf`: Loops and conditionals whose bodies are regions.'
    DIALECT_NAMESPACE = 'scf'

class ConditionOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.condition`.'
    OPERATION_NAME = 'scf.condition'
    condition = _p.operands(1, -1).one(0)
    args = _p.operands(1, -1).many(1)

class ConditionOp(_ir.OpView):
    '`scf.condition`: Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.'
    OPERATION_NAME = 'scf.condition'
    condition = _p.operands(1, -1).one(0)
    args = _p.operands(1, -1).many(1)
    Adaptor = ConditionOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, condition: _p.Operand, args: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.condition', (0, True), None, None, [], [condition, *_p.values(args)], None, None, None, loc, ip)

def condition(condition: _p.Operand, args: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ConditionOp:
    '`scf.condition`: Passes values to the `after` region of a while loop if a condition holds, or else out of the loop.'
    return ConditionOp(condition=condition, args=args, loc=loc, ip=ip)

class ExecuteRegionOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.execute_region`.'
    OPERATION_NAME = 'scf.execute_region'
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')

class ExecuteRegionOp(_ir.OpView):
    '`scf.execute_region`: Runs a region once; the region may have several blocks.'
    OPERATION_NAME = 'scf.execute_region'
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = ExecuteRegionOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, result: _p.Types, *, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if no_inline: attributes['no_inline'] = _p.encode(no_inline, loc, ('unit',))
        _p.build(self, 'scf.execute_region', (1, True), None, None, [*result], [], attributes, None, None, loc, ip)

def execute_region(result: _p.Types, *, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.execute_region`: Runs a region once; the region may have several blocks.'
    return _p.outcome(ExecuteRegionOp(result=result, no_inline=no_inline, loc=loc, ip=ip))

class ForOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.for`.'
    OPERATION_NAME = 'scf.for'
    lowerBound = _p.operands(1, 1, 1, -1).one(0)
    upperBound = _p.operands(1, 1, 1, -1).one(1)
    step = _p.operands(1, 1, 1, -1).one(2)
    initArgs = _p.operands(1, 1, 1, -1).many(3)
    unsignedCmp: _p.Field[_b.bool] = _p.unit_attribute('unsignedCmp')

class ForOp(_ir.OpView):
    '`scf.for`: Counts from a lower bound up to an upper one, carrying values from each round to the next.'
    OPERATION_NAME = 'scf.for'
    lowerBound = _p.operands(1, 1, 1, -1).one(0)
    upperBound = _p.operands(1, 1, 1, -1).one(1)
    step = _p.operands(1, 1, 1, -1).one(2)
    initArgs = _p.operands(1, 1, 1, -1).many(3)
    unsignedCmp: _p.Field[_b.bool] = _p.unit_attribute('unsignedCmp')
    results_ = _p.results(-1).many(0)
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = ForOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, results_: _p.Types, lowerBound: _p.Operand, upperBound: _p.Operand, step: _p.Operand, initArgs: _p.Operands, *, unsignedCmp: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if unsignedCmp: attributes['unsignedCmp'] = _p.encode(unsignedCmp, loc, ('unit',))
        _p.build(self, 'scf.for', (1, True), None, None, [*results_], [lowerBound, upperBound, step, *_p.values(initArgs)], attributes, None, None, loc, ip)

def for_(results_: _p.Types, lower_bound: _p.Operand, upper_bound: _p.Operand, step: _p.Operand, init_args: _p.Operands, *, unsigned_cmp: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.for`: Counts from a lower bound up to an upper one, carrying values from each round to the next.'
    return _p.outcome(ForOp(results_=results_, lowerBound=lower_bound, upperBound=upper_bound, step=step, initArgs=init_args, unsignedCmp=unsigned_cmp, loc=loc, ip=ip))

class ForallOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.forall`.'
    OPERATION_NAME = 'scf.forall'
    dynamicLowerBound = _p.operands(-1, -1, -1, -1, sized=True).many(0)
    dynamicUpperBound = _p.operands(-1, -1, -1, -1, sized=True).many(1)
    dynamicStep = _p.operands(-1, -1, -1, -1, sized=True).many(2)
    outputs = _p.operands(-1, -1, -1, -1, sized=True).many(3)
    staticLowerBound: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticLowerBound')
    staticUpperBound: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticUpperBound')
    staticStep: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticStep')
    mapping: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('mapping')

class ForallOp(_ir.OpView):
    '`scf.forall`: Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.'
    OPERATION_NAME = 'scf.forall'
    dynamicLowerBound = _p.operands(-1, -1, -1, -1, sized=True).many(0)
    dynamicUpperBound = _p.operands(-1, -1, -1, -1, sized=True).many(1)
    dynamicStep = _p.operands(-1, -1, -1, -1, sized=True).many(2)
    outputs = _p.operands(-1, -1, -1, -1, sized=True).many(3)
    staticLowerBound: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticLowerBound')
    staticUpperBound: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticUpperBound')
    staticStep: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('staticStep')
    mapping: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('mapping')
    results_ = _p.results(-1).many(0)
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = ForallOpAdaptor
    _ODS_REGIONS = (1, True)
    _ODS_OPERAND_SEGMENTS = [-1, -1, -1, -1]
    def __init__(self, results_: _p.Types, dynamicLowerBound: _p.Operands, dynamicUpperBound: _p.Operands, dynamicStep: _p.Operands, staticLowerBound: _Any | _ir.Attribute, staticUpperBound: _Any | _ir.Attribute, staticStep: _Any | _ir.Attribute, outputs: _p.Operands, *, mapping: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['staticLowerBound'] = _p.encode(staticLowerBound, loc, ('dense_array', 'i64'))
        attributes['staticUpperBound'] = _p.encode(staticUpperBound, loc, ('dense_array', 'i64'))
        attributes['staticStep'] = _p.encode(staticStep, loc, ('dense_array', 'i64'))
        if mapping is not None: attributes['mapping'] = _p.encode(mapping, loc, ('array', 'attribute'), 'DeviceMappingArrayAttr')
        _p.build(self, 'scf.forall', (1, True), [-1, -1, -1, -1], None, [*results_], [dynamicLowerBound, dynamicUpperBound, dynamicStep, outputs], attributes, None, None, loc, ip)

def forall(results_: _p.Types, dynamic_lower_bound: _p.Operands, dynamic_upper_bound: _p.Operands, dynamic_step: _p.Operands, static_lower_bound: _Any | _ir.Attribute, static_upper_bound: _Any | _ir.Attribute, static_step: _Any | _ir.Attribute, outputs: _p.Operands, *, mapping: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.forall`: Runs a region once for each point of a grid, in parallel, writing slices of shared tensors.'
    return _p.outcome(ForallOp(results_=results_, dynamicLowerBound=dynamic_lower_bound, dynamicUpperBound=dynamic_upper_bound, dynamicStep=dynamic_step, staticLowerBound=static_lower_bound, staticUpperBound=static_upper_bound, staticStep=static_step, outputs=outputs, mapping=mapping, loc=loc, ip=ip))

class InParallelOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.forall.in_parallel`.'
    OPERATION_NAME = 'scf.forall.in_parallel'

class InParallelOp(_ir.OpView):
    '`scf.forall.in_parallel`: Ends a forall, with the ops that write its shared tensors.'
    OPERATION_NAME = 'scf.forall.in_parallel'
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = InParallelOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.forall.in_parallel', (1, True), None, None, [], [], None, None, None, loc, ip)

def forall_in_parallel(*, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> InParallelOp:
    '`scf.forall.in_parallel`: Ends a forall, with the ops that write its shared tensors.'
    return InParallelOp(loc=loc, ip=ip)

class IfOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.if`.'
    OPERATION_NAME = 'scf.if'
    condition = _p.operands(1).one(0)

class IfOp(_ir.OpView):
    '`scf.if`: Runs one of two regions.'
    OPERATION_NAME = 'scf.if'
    condition = _p.operands(1).one(0)
    results_ = _p.results(-1).many(0)
    thenRegion: _p.Getter[_ir.Region] = _p.part('regions', 0)
    elseRegion: _p.Getter[_ir.Region] = _p.part('regions', 1)
    Adaptor = IfOpAdaptor
    _ODS_REGIONS = (2, True)
    def __init__(self, results_: _p.Types, condition: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.if', (2, True), None, None, [*results_], [condition], None, None, None, loc, ip)

def if_(results_: _p.Types, condition: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.if`: Runs one of two regions.'
    return _p.outcome(IfOp(results_=results_, condition=condition, loc=loc, ip=ip))

class IndexSwitchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.index_switch`.'
    OPERATION_NAME = 'scf.index_switch'
    arg = _p.operands(1).one(0)
    cases: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('cases')

class IndexSwitchOp(_ir.OpView):
    '`scf.index_switch`: Runs the region whose case equals an index, or else the default.'
    OPERATION_NAME = 'scf.index_switch'
    arg = _p.operands(1).one(0)
    cases: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('cases')
    results_ = _p.results(-1).many(0)
    defaultRegion: _p.Getter[_ir.Region] = _p.part('regions', 0)
    caseRegions: _p.Getter[_ir.RegionSequence] = _p.part('regions', _b.slice(1, None))
    Adaptor = IndexSwitchOpAdaptor
    _ODS_REGIONS = (1, False)
    def __init__(self, results_: _p.Types, arg: _p.Operand, cases: _Any | _ir.Attribute, num_caseRegions: _b.int, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['cases'] = _p.encode(cases, loc, ('dense_array', 'i64'))
        _p.build(self, 'scf.index_switch', (1, False), None, None, [*results_], [arg], attributes, None, 1 + num_caseRegions, loc, ip)

def index_switch(results_: _p.Types, arg: _p.Operand, cases: _Any | _ir.Attribute, num_case_regions: _b.int, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.index_switch`: Runs the region whose case equals an index, or else the default.'
    return _p.outcome(IndexSwitchOp(results_=results_, arg=arg, cases=cases, num_caseRegions=num_case_regions, loc=loc, ip=ip))

class ParallelOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.parallel`.'
    OPERATION_NAME = 'scf.parallel'
    lowerBound = _p.operands(-1, -1, -1, -1, sized=True).many(0)
    upperBound = _p.operands(-1, -1, -1, -1, sized=True).many(1)
    step = _p.operands(-1, -1, -1, -1, sized=True).many(2)
    initVals = _p.operands(-1, -1, -1, -1, sized=True).many(3)

class ParallelOp(_ir.OpView):
    '`scf.parallel`: A nest of loops whose rounds may run in any order, with reductions.'
    OPERATION_NAME = 'scf.parallel'
    lowerBound = _p.operands(-1, -1, -1, -1, sized=True).many(0)
    upperBound = _p.operands(-1, -1, -1, -1, sized=True).many(1)
    step = _p.operands(-1, -1, -1, -1, sized=True).many(2)
    initVals = _p.operands(-1, -1, -1, -1, sized=True).many(3)
    results_ = _p.results(-1).many(0)
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = ParallelOpAdaptor
    _ODS_REGIONS = (1, True)
    _ODS_OPERAND_SEGMENTS = [-1, -1, -1, -1]
    def __init__(self, results_: _p.Types, lowerBound: _p.Operands, upperBound: _p.Operands, step: _p.Operands, initVals: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.parallel', (1, True), [-1, -1, -1, -1], None, [*results_], [lowerBound, upperBound, step, initVals], None, None, None, loc, ip)

def parallel(results_: _p.Types, lower_bound: _p.Operands, upper_bound: _p.Operands, step: _p.Operands, init_vals: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.parallel`: A nest of loops whose rounds may run in any order, with reductions.'
    return _p.outcome(ParallelOp(results_=results_, lowerBound=lower_bound, upperBound=upper_bound, step=step, initVals=init_vals, loc=loc, ip=ip))

class ReduceOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.reduce`.'
    OPERATION_NAME = 'scf.reduce'
    operands_ = _p.operands(-1).many(0)

class ReduceOp(_ir.OpView):
    '`scf.reduce`: Ends a round of a parallel loop, with a region that combines each operand into a result.'
    OPERATION_NAME = 'scf.reduce'
    operands_ = _p.operands(-1).many(0)
    reductions: _p.Getter[_ir.RegionSequence] = _p.part('regions', _b.slice(0, None))
    Adaptor = ReduceOpAdaptor
    _ODS_REGIONS = (0, False)
    def __init__(self, operands_: _p.Operands, num_reductions: _b.int, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.reduce', (0, False), None, None, [], [*_p.values(operands_)], None, None, 0 + num_reductions, loc, ip)

def reduce(operands_: _p.Operands, num_reductions: _b.int, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ReduceOp:
    '`scf.reduce`: Ends a round of a parallel loop, with a region that combines each operand into a result.'
    return ReduceOp(operands_=operands_, num_reductions=num_reductions, loc=loc, ip=ip)

class ReduceReturnOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.reduce.return`.'
    OPERATION_NAME = 'scf.reduce.return'
    result = _p.operands(1).one(0)

class ReduceReturnOp(_ir.OpView):
    '`scf.reduce.return`: Gives the combined value of a reduction.'
    OPERATION_NAME = 'scf.reduce.return'
    result = _p.operands(1).one(0)
    Adaptor = ReduceReturnOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.reduce.return', (0, True), None, None, [], [result], None, None, None, loc, ip)

def reduce_return(result: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ReduceReturnOp:
    '`scf.reduce.return`: Gives the combined value of a reduction.'
    return ReduceReturnOp(result=result, loc=loc, ip=ip)

class WhileOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.while`.'
    OPERATION_NAME = 'scf.while'
    inits = _p.operands(-1).many(0)

class WhileOp(_ir.OpView):
    '`scf.while`: Runs `before`, and while its condition holds, `after` and then `before` again.'
    OPERATION_NAME = 'scf.while'
    inits = _p.operands(-1).many(0)
    results_ = _p.results(-1).many(0)
    before: _p.Getter[_ir.Region] = _p.part('regions', 0)
    after: _p.Getter[_ir.Region] = _p.part('regions', 1)
    Adaptor = WhileOpAdaptor
    _ODS_REGIONS = (2, True)
    def __init__(self, results_: _p.Types, inits: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.while', (2, True), None, None, [*results_], [*_p.values(inits)], None, None, None, loc, ip)

def while_(results_: _p.Types, inits: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`scf.while`: Runs `before`, and while its condition holds, `after` and then `before` again.'
    return _p.outcome(WhileOp(results_=results_, inits=inits, loc=loc, ip=ip))

class YieldOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `scf.yield`.'
    OPERATION_NAME = 'scf.yield'
    results_ = _p.operands(-1).many(0)

class YieldOp(_ir.OpView):
    '`scf.yield`: Hands values to the op around it.'
    OPERATION_NAME = 'scf.yield'
    results_ = _p.operands(-1).many(0)
    Adaptor = YieldOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, results_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'scf.yield', (0, True), None, None, [], [*_p.values(results_)], None, None, None, loc, ip)

def yield_(results_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> YieldOp:
    '`scf.yield`: Hands values to the op around it.'
    return YieldOp(results_=results_, loc=loc, ip=ip)

_CLASSES = [ConditionOp, ExecuteRegionOp, ForOp, ForallOp, InParallelOp, IfOp, IndexSwitchOp, ParallelOp, ReduceOp, ReduceReturnOp, WhileOp, YieldOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

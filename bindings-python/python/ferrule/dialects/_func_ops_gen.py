# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['CallIndirectOp', 'ReturnOp', 'CallOpAdaptor', 'call', 'CallIndirectOpAdaptor', 'call_indirect', 'ConstantOpAdaptor', 'constant', 'FuncOpAdaptor', 'ReturnOpAdaptor', 'return_']

class _Dialect(_ir.Dialect):
    '`func`: Functions, calls and returns.'
    DIALECT_NAMESPACE = 'func'

class CallOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `func.call`.'
    OPERATION_NAME = 'func.call'
    operands_ = _p.operands(-1).many(0)
    callee: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('callee')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')

class CallOp(_ir.OpView):
    '`func.call`: Calls a function by name.'
    OPERATION_NAME = 'func.call'
    operands_ = _p.operands(-1).many(0)
    callee: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('callee')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    Adaptor = CallOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _p.Types, callee: _b.str | _ir.Attribute, operands_: _p.Operands, *, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['callee'] = _p.encode(callee, loc, ('flat_symbol_ref',))
        if arg_attrs is not None: attributes['arg_attrs'] = _p.encode(arg_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        if res_attrs is not None: attributes['res_attrs'] = _p.encode(res_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        if no_inline: attributes['no_inline'] = _p.encode(no_inline, loc, ('unit',))
        _p.build(self, 'func.call', (0, True), None, None, [*result], [*_p.values(operands_)], attributes, None, None, loc, ip)

def call(result: _p.Types, callee: _b.str | _ir.Attribute, operands_: _p.Operands, *, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`func.call`: Calls a function by name.'
    return _p.outcome(CallOp(result=result, callee=callee, operands_=operands_, arg_attrs=arg_attrs, res_attrs=res_attrs, no_inline=no_inline, loc=loc, ip=ip))

class CallIndirectOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `func.call_indirect`.'
    OPERATION_NAME = 'func.call_indirect'
    callee = _p.operands(1, -1).one(0)
    callee_operands = _p.operands(1, -1).many(1)
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')

class CallIndirectOp(_ir.OpView):
    '`func.call_indirect`: Calls a value of function type.'
    OPERATION_NAME = 'func.call_indirect'
    callee = _p.operands(1, -1).one(0)
    callee_operands = _p.operands(1, -1).many(1)
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    results_ = _p.results(-1).many(0)
    Adaptor = CallIndirectOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, results_: _p.Types, callee: _p.Operand, callee_operands: _p.Operands, *, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if arg_attrs is not None: attributes['arg_attrs'] = _p.encode(arg_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        if res_attrs is not None: attributes['res_attrs'] = _p.encode(res_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        _p.build(self, 'func.call_indirect', (0, True), None, None, [*results_], [callee, *_p.values(callee_operands)], attributes, None, None, loc, ip)

def call_indirect(results_: _p.Types, callee: _p.Operand, callee_operands: _p.Operands, *, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`func.call_indirect`: Calls a value of function type.'
    return _p.outcome(CallIndirectOp(results_=results_, callee=callee, callee_operands=callee_operands, arg_attrs=arg_attrs, res_attrs=res_attrs, loc=loc, ip=ip))

class ConstantOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `func.constant`.'
    OPERATION_NAME = 'func.constant'
    value: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('value')

class ConstantOp(_ir.OpView):
    '`func.constant`: A function as a value.'
    OPERATION_NAME = 'func.constant'
    value: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('value')
    Adaptor = ConstantOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, value: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['value'] = _p.encode(value, loc, ('flat_symbol_ref',))
        _p.build(self, 'func.constant', (0, True), None, None, [result], [], attributes, None, None, loc, ip)

def constant(result: _ir.Type, value: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`func.constant`: A function as a value.'
    return ConstantOp(result=result, value=value, loc=loc, ip=ip).result

class FuncOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `func.func`.'
    OPERATION_NAME = 'func.func'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    function_type: _p.Field[_ir.TypeAttr] = _p.attribute('function_type')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')

class FuncOp(_ir.OpView):
    '`func.func`: A named function: a definition if it has a body, otherwise a declaration.'
    OPERATION_NAME = 'func.func'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    function_type: _p.Field[_ir.TypeAttr] = _p.attribute('function_type')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    arg_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('arg_attrs')
    res_attrs: _p.Field[_ir.ArrayAttr | None] = _p.optional_attribute('res_attrs')
    no_inline: _p.Field[_b.bool] = _p.unit_attribute('no_inline')
    body: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = FuncOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, sym_name: _b.str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['sym_name'] = _p.encode(sym_name, loc, ('symbol_name',))
        attributes['function_type'] = _p.encode(function_type, loc, ('type',))
        if sym_visibility is not None: attributes['sym_visibility'] = _p.encode(sym_visibility, loc, ('string',))
        if arg_attrs is not None: attributes['arg_attrs'] = _p.encode(arg_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        if res_attrs is not None: attributes['res_attrs'] = _p.encode(res_attrs, loc, ('array', 'dictionary'), 'DictArrayAttr')
        if no_inline: attributes['no_inline'] = _p.encode(no_inline, loc, ('unit',))
        _p.build(self, 'func.func', (1, True), None, None, [], [], attributes, None, None, loc, ip)

def func(sym_name: _b.str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, arg_attrs: _Any | _ir.Attribute | None = None, res_attrs: _Any | _ir.Attribute | None = None, no_inline: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> FuncOp:
    '`func.func`: A named function: a definition if it has a body, otherwise a declaration.'
    return FuncOp(sym_name=sym_name, function_type=function_type, sym_visibility=sym_visibility, arg_attrs=arg_attrs, res_attrs=res_attrs, no_inline=no_inline, loc=loc, ip=ip)

class ReturnOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `func.return`.'
    OPERATION_NAME = 'func.return'
    operands_ = _p.operands(-1).many(0)

class ReturnOp(_ir.OpView):
    '`func.return`: Leaves the function with its results.'
    OPERATION_NAME = 'func.return'
    operands_ = _p.operands(-1).many(0)
    Adaptor = ReturnOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operands_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'func.return', (0, True), None, None, [], [*_p.values(operands_)], None, None, None, loc, ip)

def return_(operands_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ReturnOp:
    '`func.return`: Leaves the function with its results.'
    return ReturnOp(operands_=operands_, loc=loc, ip=ip)

_CLASSES = [CallOp, CallIndirectOp, ConstantOp, FuncOp, ReturnOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

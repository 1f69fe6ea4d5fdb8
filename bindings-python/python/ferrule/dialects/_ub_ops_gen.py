# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['PoisonAttr', 'PoisonOp', 'UnreachableOp', 'PoisonOpAdaptor', 'poison', 'UnreachableOpAdaptor', 'unreachable']

class _Dialect(_ir.Dialect):
    '`ub`: Undefined behaviour, made explicit.'
    DIALECT_NAMESPACE = 'ub'

class PoisonAttr(_p.Kind, _ir.DynamicAttr):
    '`#ub.poison`: A value that is poison as a whole.'
    attr_name = _kind_name = 'ub.poison'
    @_b.classmethod
    def get(cls, *, context: _ir.Context | None = None) -> PoisonAttr:
        'The one with these parameters.'
        return cls._from(context)

class PoisonOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `ub.poison`.'
    OPERATION_NAME = 'ub.poison'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')

class PoisonOp(_ir.OpView):
    '`ub.poison`: A value whose use in anything observable is undefined.'
    OPERATION_NAME = 'ub.poison'
    value: _p.Field[_ir.Attribute] = _p.attribute('value')
    Adaptor = PoisonOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, *, value: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if value is not None: attributes['value'] = _p.encode(value, loc, ('attribute',))
        _p.build(self, 'ub.poison', (0, True), None, None, [result], [], attributes, None, None, loc, ip)

def poison(result: _ir.Type, *, value: _Any | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`ub.poison`: A value whose use in anything observable is undefined.'
    return PoisonOp(result=result, value=value, loc=loc, ip=ip).result

class UnreachableOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `ub.unreachable`.'
    OPERATION_NAME = 'ub.unreachable'

class UnreachableOp(_ir.OpView):
    '`ub.unreachable`: Ends a block that control never reaches.'
    OPERATION_NAME = 'ub.unreachable'
    Adaptor = UnreachableOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'ub.unreachable', (0, True), None, None, [], [], None, None, None, loc, ip)

def unreachable(*, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> UnreachableOp:
    '`ub.unreachable`: Ends a block that control never reaches.'
    return UnreachableOp(loc=loc, ip=ip)

_CLASSES = [PoisonAttr, PoisonOp, UnreachableOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

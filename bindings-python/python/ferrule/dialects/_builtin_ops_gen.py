# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['UnrealizedConversionCastOp', 'ModuleOpAdaptor', 'UnrealizedConversionCastOpAdaptor', 'unrealized_conversion_cast']

class _Dialect(_ir.Dialect):
    '`builtin`: The ops that every context has.'
    DIALECT_NAMESPACE = 'builtin'

class ModuleOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `builtin.module`.'
    OPERATION_NAME = 'builtin.module'
    sym_name: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')

class ModuleOp(_ir.OpView):
    '`builtin.module`: Holds ops, and is the table of the symbols among them.'
    OPERATION_NAME = 'builtin.module'
    sym_name: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    bodyRegion: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = ModuleOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, *, sym_name: _b.str | _ir.Attribute | None = None, sym_visibility: _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if sym_name is not None: attributes['sym_name'] = _p.encode(sym_name, loc, ('symbol_name',))
        if sym_visibility is not None: attributes['sym_visibility'] = _p.encode(sym_visibility, loc, ('string',))
        _p.build(self, 'builtin.module', (1, True), None, None, [], [], attributes, None, None, loc, ip)

def module(*, sym_name: _b.str | _ir.Attribute | None = None, sym_visibility: _b.str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ModuleOp:
    '`builtin.module`: Holds ops, and is the table of the symbols among them.'
    return ModuleOp(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)

class UnrealizedConversionCastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `builtin.unrealized_conversion_cast`.'
    OPERATION_NAME = 'builtin.unrealized_conversion_cast'
    inputs = _p.operands(-1).many(0)

class UnrealizedConversionCastOp(_ir.OpView):
    '`builtin.unrealized_conversion_cast`: Stands for a conversion between types that is yet to be carried out.'
    OPERATION_NAME = 'builtin.unrealized_conversion_cast'
    inputs = _p.operands(-1).many(0)
    outputs = _p.results(-1).many(0)
    Adaptor = UnrealizedConversionCastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, outputs: _p.Types, inputs: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'builtin.unrealized_conversion_cast', (0, True), None, None, [*outputs], [*_p.values(inputs)], None, None, None, loc, ip)

def unrealized_conversion_cast(outputs: _p.Types, inputs: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`builtin.unrealized_conversion_cast`: Stands for a conversion between types that is yet to be carried out.'
    return _p.outcome(UnrealizedConversionCastOp(outputs=outputs, inputs=inputs, loc=loc, ip=ip))

_CLASSES = [ModuleOp, UnrealizedConversionCastOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

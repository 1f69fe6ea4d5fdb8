# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['BitcastOp', 'CastOp', 'CollapseShapeOp', 'ConcatOp', 'DimOp', 'ExpandShapeOp', 'ExtractOp', 'ExtractSliceOp', 'FromElementsOp', 'GatherOp', 'GenerateOp', 'InsertOp', 'InsertSliceOp', 'PadOp', 'ParallelInsertSliceOp', 'RankOp', 'ReshapeOp', 'ScatterOp', 'SplatOp', 'YieldOp', 'BitcastOpAdaptor', 'bitcast', 'CastOpAdaptor', 'cast', 'CollapseShapeOpAdaptor', 'collapse_shape', 'ConcatOpAdaptor', 'concat', 'DimOpAdaptor', 'dim', 'EmptyOpAdaptor', 'ExpandShapeOpAdaptor', 'expand_shape', 'ExtractOpAdaptor', 'extract', 'ExtractSliceOpAdaptor', 'extract_slice', 'FromElementsOpAdaptor', 'from_elements', 'GatherOpAdaptor', 'gather', 'GenerateOpAdaptor', 'InsertOpAdaptor', 'insert', 'InsertSliceOpAdaptor', 'insert_slice', 'PadOpAdaptor', 'pad', 'ParallelInsertSliceOpAdaptor', 'parallel_insert_slice', 'RankOpAdaptor', 'rank', 'ReshapeOpAdaptor', 'reshape', 'ScatterOpAdaptor', 'scatter', 'SplatOpAdaptor', 'splat', 'YieldOpAdaptor', 'yield_']

class _Dialect(_ir.Dialect):
    '`tensor`: Making, slicing and reshaping tensors, which are values.'
    DIALECT_NAMESPACE = 'tensor'

class BitcastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.bitcast`.'
    OPERATION_NAME = 'tensor.bitcast'
    source = _p.operands(1).one(0)

class BitcastOp(_ir.OpView):
    '`tensor.bitcast`: Reads the bits of each element as another type of that width.'
    OPERATION_NAME = 'tensor.bitcast'
    source = _p.operands(1).one(0)
    dest = _p.results(1).one(0)
    Adaptor = BitcastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.bitcast', (0, True), None, None, [dest], [source], None, None, None, loc, ip)

def bitcast(dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.bitcast`: Reads the bits of each element as another type of that width.'
    return BitcastOp(dest=dest, source=source, loc=loc, ip=ip).result

class CastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.cast`.'
    OPERATION_NAME = 'tensor.cast'
    source = _p.operands(1).one(0)

class CastOp(_ir.OpView):
    '`tensor.cast`: The same tensor, under a type that says more or less about its shape.'
    OPERATION_NAME = 'tensor.cast'
    source = _p.operands(1).one(0)
    dest = _p.results(1).one(0)
    Adaptor = CastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.cast', (0, True), None, None, [dest], [source], None, None, None, loc, ip)

def cast(dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.cast`: The same tensor, under a type that says more or less about its shape.'
    return CastOp(dest=dest, source=source, loc=loc, ip=ip).result

class CollapseShapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.collapse_shape`.'
    OPERATION_NAME = 'tensor.collapse_shape'
    src = _p.operands(1).one(0)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')

class CollapseShapeOp(_ir.OpView):
    '`tensor.collapse_shape`: The same elements, with runs of dimensions merged.'
    OPERATION_NAME = 'tensor.collapse_shape'
    src = _p.operands(1).one(0)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')
    Adaptor = CollapseShapeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['reassociation'] = _p.encode(reassociation, loc, ('array', 'array', 'int', 'i64'), 'IndexListArrayAttr')
        _p.build(self, 'tensor.collapse_shape', (0, True), None, None, [result], [src], attributes, None, None, loc, ip)

def collapse_shape(result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.collapse_shape`: The same elements, with runs of dimensions merged.'
    return CollapseShapeOp(result=result, src=src, reassociation=reassociation, loc=loc, ip=ip).result

class ConcatOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.concat`.'
    OPERATION_NAME = 'tensor.concat'
    inputs = _p.operands(-1).many(0)
    dim: _p.Field[_ir.IntegerAttr] = _p.attribute('dim')

class ConcatOp(_ir.OpView):
    '`tensor.concat`: Joins tensors along one dimension.'
    OPERATION_NAME = 'tensor.concat'
    inputs = _p.operands(-1).many(0)
    dim: _p.Field[_ir.IntegerAttr] = _p.attribute('dim')
    Adaptor = ConcatOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, dim: _b.int | _ir.Attribute, inputs: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['dim'] = _p.encode(dim, loc, ('int', 'i64'))
        _p.build(self, 'tensor.concat', (0, True), None, None, [result], [*_p.values(inputs)], attributes, None, None, loc, ip)

def concat(result: _ir.Type, dim: _b.int | _ir.Attribute, inputs: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.concat`: Joins tensors along one dimension.'
    return ConcatOp(result=result, dim=dim, inputs=inputs, loc=loc, ip=ip).result

class DimOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.dim`.'
    OPERATION_NAME = 'tensor.dim'
    source = _p.operands(1, 1).one(0)
    index = _p.operands(1, 1).one(1)

class DimOp(_ir.OpView):
    '`tensor.dim`: The size of one dimension.'
    OPERATION_NAME = 'tensor.dim'
    source = _p.operands(1, 1).one(0)
    index = _p.operands(1, 1).one(1)
    Adaptor = DimOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, source: _p.Operand, index: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.dim', (0, True), None, None, results, [source, index], None, None, None, loc, ip)

def dim(source: _p.Operand, index: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.dim`: The size of one dimension.'
    return DimOp(source=source, index=index, results=results, loc=loc, ip=ip).result

class EmptyOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.empty`.'
    OPERATION_NAME = 'tensor.empty'
    dynamicSizes = _p.operands(-1).many(0)

class EmptyOp(_ir.OpView):
    '`tensor.empty`: A tensor of a given shape, whose elements are unspecified.'
    OPERATION_NAME = 'tensor.empty'
    dynamicSizes = _p.operands(-1).many(0)
    Adaptor = EmptyOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, dynamicSizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.empty', (0, True), None, None, [result], [*_p.values(dynamicSizes)], None, None, None, loc, ip)

def empty(result: _ir.Type, dynamic_sizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.empty`: A tensor of a given shape, whose elements are unspecified.'
    return EmptyOp(result=result, dynamicSizes=dynamic_sizes, loc=loc, ip=ip).result

class ExpandShapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.expand_shape`.'
    OPERATION_NAME = 'tensor.expand_shape'
    src = _p.operands(1, -1).one(0)
    output_shape = _p.operands(1, -1).many(1)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')
    static_output_shape: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_output_shape')

class ExpandShapeOp(_ir.OpView):
    '`tensor.expand_shape`: The same elements, with each dimension split into several.'
    OPERATION_NAME = 'tensor.expand_shape'
    src = _p.operands(1, -1).one(0)
    output_shape = _p.operands(1, -1).many(1)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')
    static_output_shape: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_output_shape')
    Adaptor = ExpandShapeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, output_shape: _p.Operands, static_output_shape: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['reassociation'] = _p.encode(reassociation, loc, ('array', 'array', 'int', 'i64'), 'IndexListArrayAttr')
        attributes['static_output_shape'] = _p.encode(static_output_shape, loc, ('dense_array', 'i64'))
        _p.build(self, 'tensor.expand_shape', (0, True), None, None, [result], [src, *_p.values(output_shape)], attributes, None, None, loc, ip)

def expand_shape(result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, output_shape: _p.Operands, static_output_shape: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.expand_shape`: The same elements, with each dimension split into several.'
    return ExpandShapeOp(result=result, src=src, reassociation=reassociation, output_shape=output_shape, static_output_shape=static_output_shape, loc=loc, ip=ip).result

class ExtractOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.extract`.'
    OPERATION_NAME = 'tensor.extract'
    tensor = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)

class ExtractOp(_ir.OpView):
    '`tensor.extract`: One element.'
    OPERATION_NAME = 'tensor.extract'
    tensor = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    Adaptor = ExtractOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, tensor: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.extract', (0, True), None, None, results, [tensor, *_p.values(indices)], None, None, None, loc, ip)

def extract(tensor: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.extract`: One element.'
    return ExtractOp(tensor=tensor, indices=indices, results=results, loc=loc, ip=ip).result

class ExtractSliceOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.extract_slice`.'
    OPERATION_NAME = 'tensor.extract_slice'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')

class ExtractSliceOp(_ir.OpView):
    '`tensor.extract_slice`: A rectangular part of a tensor, perhaps without some dimensions of size 1.'
    OPERATION_NAME = 'tensor.extract_slice'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')
    Adaptor = ExtractSliceOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1, -1]
    def __init__(self, result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_offsets'] = _p.encode(static_offsets, loc, ('dense_array', 'i64'))
        attributes['static_sizes'] = _p.encode(static_sizes, loc, ('dense_array', 'i64'))
        attributes['static_strides'] = _p.encode(static_strides, loc, ('dense_array', 'i64'))
        _p.build(self, 'tensor.extract_slice', (0, True), [1, -1, -1, -1], None, [result], [source, offsets, sizes, strides], attributes, None, None, loc, ip)

def extract_slice(result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.extract_slice`: A rectangular part of a tensor, perhaps without some dimensions of size 1.'
    return ExtractSliceOp(result=result, source=source, offsets=offsets, sizes=sizes, strides=strides, static_offsets=static_offsets, static_sizes=static_sizes, static_strides=static_strides, loc=loc, ip=ip).result

class FromElementsOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.from_elements`.'
    OPERATION_NAME = 'tensor.from_elements'
    elements = _p.operands(-1).many(0)

class FromElementsOp(_ir.OpView):
    '`tensor.from_elements`: A tensor of the given elements, in row-major order.'
    OPERATION_NAME = 'tensor.from_elements'
    elements = _p.operands(-1).many(0)
    Adaptor = FromElementsOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, elements: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.from_elements', (0, True), None, None, [result], [*_p.values(elements)], None, None, None, loc, ip)

def from_elements(result: _ir.Type, elements: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.from_elements`: A tensor of the given elements, in row-major order.'
    return FromElementsOp(result=result, elements=elements, loc=loc, ip=ip).result

class GatherOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.gather`.'
    OPERATION_NAME = 'tensor.gather'
    source = _p.operands(1, 1).one(0)
    indices = _p.operands(1, 1).one(1)
    gather_dims: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('gather_dims')
    unique: _p.Field[_b.bool] = _p.unit_attribute('unique')

class GatherOp(_ir.OpView):
    '`tensor.gather`: The slices of a tensor at a list of coordinates.'
    OPERATION_NAME = 'tensor.gather'
    source = _p.operands(1, 1).one(0)
    indices = _p.operands(1, 1).one(1)
    gather_dims: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('gather_dims')
    unique: _p.Field[_b.bool] = _p.unit_attribute('unique')
    Adaptor = GatherOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, indices: _p.Operand, gather_dims: _Any | _ir.Attribute, *, unique: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['gather_dims'] = _p.encode(gather_dims, loc, ('dense_array', 'i64'))
        if unique: attributes['unique'] = _p.encode(unique, loc, ('unit',))
        _p.build(self, 'tensor.gather', (0, True), None, None, [result], [source, indices], attributes, None, None, loc, ip)

def gather(result: _ir.Type, source: _p.Operand, indices: _p.Operand, gather_dims: _Any | _ir.Attribute, *, unique: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.gather`: The slices of a tensor at a list of coordinates.'
    return GatherOp(result=result, source=source, indices=indices, gather_dims=gather_dims, unique=unique, loc=loc, ip=ip).result

class GenerateOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.generate`.'
    OPERATION_NAME = 'tensor.generate'
    dynamicExtents = _p.operands(-1).many(0)

class GenerateOp(_ir.OpView):
    '`tensor.generate`: A tensor whose elements a region computes from their indices.'
    OPERATION_NAME = 'tensor.generate'
    dynamicExtents = _p.operands(-1).many(0)
    body: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = GenerateOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, result: _ir.Type, dynamicExtents: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.generate', (1, True), None, None, [result], [*_p.values(dynamicExtents)], None, None, None, loc, ip)

def generate(result: _ir.Type, dynamic_extents: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.generate`: A tensor whose elements a region computes from their indices.'
    return GenerateOp(result=result, dynamicExtents=dynamic_extents, loc=loc, ip=ip).result

class InsertOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.insert`.'
    OPERATION_NAME = 'tensor.insert'
    scalar = _p.operands(1, 1, -1).one(0)
    dest = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)

class InsertOp(_ir.OpView):
    '`tensor.insert`: A copy of a tensor with one element replaced.'
    OPERATION_NAME = 'tensor.insert'
    scalar = _p.operands(1, 1, -1).one(0)
    dest = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)
    Adaptor = InsertOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, scalar: _p.Operand, dest: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.insert', (0, True), None, None, results, [scalar, dest, *_p.values(indices)], None, None, None, loc, ip)

def insert(scalar: _p.Operand, dest: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.insert`: A copy of a tensor with one element replaced.'
    return InsertOp(scalar=scalar, dest=dest, indices=indices, results=results, loc=loc, ip=ip).result

class InsertSliceOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.insert_slice`.'
    OPERATION_NAME = 'tensor.insert_slice'
    source = _p.operands(1, 1, -1, -1, -1, sized=True).one(0)
    dest = _p.operands(1, 1, -1, -1, -1, sized=True).one(1)
    offsets = _p.operands(1, 1, -1, -1, -1, sized=True).many(2)
    sizes = _p.operands(1, 1, -1, -1, -1, sized=True).many(3)
    strides = _p.operands(1, 1, -1, -1, -1, sized=True).many(4)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')

class InsertSliceOp(_ir.OpView):
    '`tensor.insert_slice`: A copy of a tensor with a rectangular part replaced.'
    OPERATION_NAME = 'tensor.insert_slice'
    source = _p.operands(1, 1, -1, -1, -1, sized=True).one(0)
    dest = _p.operands(1, 1, -1, -1, -1, sized=True).one(1)
    offsets = _p.operands(1, 1, -1, -1, -1, sized=True).many(2)
    sizes = _p.operands(1, 1, -1, -1, -1, sized=True).many(3)
    strides = _p.operands(1, 1, -1, -1, -1, sized=True).many(4)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')
    Adaptor = InsertSliceOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, 1, -1, -1, -1]
    def __init__(self, source: _p.Operand, dest: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_offsets'] = _p.encode(static_offsets, loc, ('dense_array', 'i64'))
        attributes['static_sizes'] = _p.encode(static_sizes, loc, ('dense_array', 'i64'))
        attributes['static_strides'] = _p.encode(static_strides, loc, ('dense_array', 'i64'))
        _p.build(self, 'tensor.insert_slice', (0, True), [1, 1, -1, -1, -1], None, results, [source, dest, offsets, sizes, strides], attributes, None, None, loc, ip)

def insert_slice(source: _p.Operand, dest: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.insert_slice`: A copy of a tensor with a rectangular part replaced.'
    return InsertSliceOp(source=source, dest=dest, offsets=offsets, sizes=sizes, strides=strides, static_offsets=static_offsets, static_sizes=static_sizes, static_strides=static_strides, results=results, loc=loc, ip=ip).result

class PadOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.pad`.'
    OPERATION_NAME = 'tensor.pad'
    source = _p.operands(1, -1, -1, sized=True).one(0)
    low = _p.operands(1, -1, -1, sized=True).many(1)
    high = _p.operands(1, -1, -1, sized=True).many(2)
    static_low: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_low')
    static_high: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_high')
    nofold: _p.Field[_b.bool] = _p.unit_attribute('nofold')

class PadOp(_ir.OpView):
    '`tensor.pad`: Surrounds a tensor with elements that a region computes.'
    OPERATION_NAME = 'tensor.pad'
    source = _p.operands(1, -1, -1, sized=True).one(0)
    low = _p.operands(1, -1, -1, sized=True).many(1)
    high = _p.operands(1, -1, -1, sized=True).many(2)
    static_low: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_low')
    static_high: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_high')
    nofold: _p.Field[_b.bool] = _p.unit_attribute('nofold')
    region: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = PadOpAdaptor
    _ODS_REGIONS = (1, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1]
    def __init__(self, result: _ir.Type, source: _p.Operand, low: _p.Operands, high: _p.Operands, static_low: _Any | _ir.Attribute, static_high: _Any | _ir.Attribute, *, nofold: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_low'] = _p.encode(static_low, loc, ('dense_array', 'i64'))
        attributes['static_high'] = _p.encode(static_high, loc, ('dense_array', 'i64'))
        if nofold: attributes['nofold'] = _p.encode(nofold, loc, ('unit',))
        _p.build(self, 'tensor.pad', (1, True), [1, -1, -1], None, [result], [source, low, high], attributes, None, None, loc, ip)

def pad(result: _ir.Type, source: _p.Operand, low: _p.Operands, high: _p.Operands, static_low: _Any | _ir.Attribute, static_high: _Any | _ir.Attribute, *, nofold: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.pad`: Surrounds a tensor with elements that a region computes.'
    return PadOp(result=result, source=source, low=low, high=high, static_low=static_low, static_high=static_high, nofold=nofold, loc=loc, ip=ip).result

class ParallelInsertSliceOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.parallel_insert_slice`.'
    OPERATION_NAME = 'tensor.parallel_insert_slice'
    source = _p.operands(1, 1, -1, -1, -1, sized=True).one(0)
    dest = _p.operands(1, 1, -1, -1, -1, sized=True).one(1)
    offsets = _p.operands(1, 1, -1, -1, -1, sized=True).many(2)
    sizes = _p.operands(1, 1, -1, -1, -1, sized=True).many(3)
    strides = _p.operands(1, 1, -1, -1, -1, sized=True).many(4)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')

class ParallelInsertSliceOp(_ir.OpView):
    "`tensor.parallel_insert_slice`: Writes one round's part of a tensor that a parallel loop shares."
    OPERATION_NAME = 'tensor.parallel_insert_slice'
    source = _p.operands(1, 1, -1, -1, -1, sized=True).one(0)
    dest = _p.operands(1, 1, -1, -1, -1, sized=True).one(1)
    offsets = _p.operands(1, 1, -1, -1, -1, sized=True).many(2)
    sizes = _p.operands(1, 1, -1, -1, -1, sized=True).many(3)
    strides = _p.operands(1, 1, -1, -1, -1, sized=True).many(4)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')
    Adaptor = ParallelInsertSliceOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, 1, -1, -1, -1]
    def __init__(self, source: _p.Operand, dest: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_offsets'] = _p.encode(static_offsets, loc, ('dense_array', 'i64'))
        attributes['static_sizes'] = _p.encode(static_sizes, loc, ('dense_array', 'i64'))
        attributes['static_strides'] = _p.encode(static_strides, loc, ('dense_array', 'i64'))
        _p.build(self, 'tensor.parallel_insert_slice', (0, True), [1, 1, -1, -1, -1], None, [], [source, dest, offsets, sizes, strides], attributes, None, None, loc, ip)

def parallel_insert_slice(source: _p.Operand, dest: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> ParallelInsertSliceOp:
    "`tensor.parallel_insert_slice`: Writes one round's part of a tensor that a parallel loop shares."
    return ParallelInsertSliceOp(source=source, dest=dest, offsets=offsets, sizes=sizes, strides=strides, static_offsets=static_offsets, static_sizes=static_sizes, static_strides=static_strides, loc=loc, ip=ip)

class RankOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.rank`.'
    OPERATION_NAME = 'tensor.rank'
    tensor = _p.operands(1).one(0)

class RankOp(_ir.OpView):
    '`tensor.rank`: The number of dimensions.'
    OPERATION_NAME = 'tensor.rank'
    tensor = _p.operands(1).one(0)
    Adaptor = RankOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, tensor: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.rank', (0, True), None, None, results, [tensor], None, None, None, loc, ip)

def rank(tensor: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.rank`: The number of dimensions.'
    return RankOp(tensor=tensor, results=results, loc=loc, ip=ip).result

class ReshapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.reshape`.'
    OPERATION_NAME = 'tensor.reshape'
    source = _p.operands(1, 1).one(0)
    shape = _p.operands(1, 1).one(1)

class ReshapeOp(_ir.OpView):
    '`tensor.reshape`: The same elements under a shape that is read from another tensor.'
    OPERATION_NAME = 'tensor.reshape'
    source = _p.operands(1, 1).one(0)
    shape = _p.operands(1, 1).one(1)
    Adaptor = ReshapeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, shape: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.reshape', (0, True), None, None, [result], [source, shape], None, None, None, loc, ip)

def reshape(result: _ir.Type, source: _p.Operand, shape: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.reshape`: The same elements under a shape that is read from another tensor.'
    return ReshapeOp(result=result, source=source, shape=shape, loc=loc, ip=ip).result

class ScatterOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.scatter`.'
    OPERATION_NAME = 'tensor.scatter'
    source = _p.operands(1, 1, 1).one(0)
    dest = _p.operands(1, 1, 1).one(1)
    indices = _p.operands(1, 1, 1).one(2)
    scatter_dims: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('scatter_dims')
    unique: _p.Field[_b.bool] = _p.unit_attribute('unique')

class ScatterOp(_ir.OpView):
    '`tensor.scatter`: A copy of a tensor with the slices at a list of coordinates replaced.'
    OPERATION_NAME = 'tensor.scatter'
    source = _p.operands(1, 1, 1).one(0)
    dest = _p.operands(1, 1, 1).one(1)
    indices = _p.operands(1, 1, 1).one(2)
    scatter_dims: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('scatter_dims')
    unique: _p.Field[_b.bool] = _p.unit_attribute('unique')
    Adaptor = ScatterOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, dest: _p.Operand, indices: _p.Operand, scatter_dims: _Any | _ir.Attribute, *, unique: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['scatter_dims'] = _p.encode(scatter_dims, loc, ('dense_array', 'i64'))
        if unique: attributes['unique'] = _p.encode(unique, loc, ('unit',))
        _p.build(self, 'tensor.scatter', (0, True), None, None, [result], [source, dest, indices], attributes, None, None, loc, ip)

def scatter(result: _ir.Type, source: _p.Operand, dest: _p.Operand, indices: _p.Operand, scatter_dims: _Any | _ir.Attribute, *, unique: _b.bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.scatter`: A copy of a tensor with the slices at a list of coordinates replaced.'
    return ScatterOp(result=result, source=source, dest=dest, indices=indices, scatter_dims=scatter_dims, unique=unique, loc=loc, ip=ip).result

class SplatOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.splat`.'
    OPERATION_NAME = 'tensor.splat'
    input = _p.operands(1, -1).one(0)
    dynamicSizes = _p.operands(1, -1).many(1)

class SplatOp(_ir.OpView):
    '`tensor.splat`: A tensor whose elements are all one value.'
    OPERATION_NAME = 'tensor.splat'
    input = _p.operands(1, -1).one(0)
    dynamicSizes = _p.operands(1, -1).many(1)
    aggregate = _p.results(1).one(0)
    Adaptor = SplatOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, aggregate: _ir.Type, input: _p.Operand, dynamicSizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.splat', (0, True), None, None, [aggregate], [input, *_p.values(dynamicSizes)], None, None, None, loc, ip)

def splat(aggregate: _ir.Type, input: _p.Operand, dynamic_sizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`tensor.splat`: A tensor whose elements are all one value.'
    return SplatOp(aggregate=aggregate, input=input, dynamicSizes=dynamic_sizes, loc=loc, ip=ip).result

class YieldOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `tensor.yield`.'
    OPERATION_NAME = 'tensor.yield'
    value = _p.operands(1).one(0)

class YieldOp(_ir.OpView):
    '`tensor.yield`: Gives one element to the op around it.'
    OPERATION_NAME = 'tensor.yield'
    value = _p.operands(1).one(0)
    Adaptor = YieldOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, value: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'tensor.yield', (0, True), None, None, [], [value], None, None, None, loc, ip)

def yield_(value: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> YieldOp:
    '`tensor.yield`: Gives one element to the op around it.'
    return YieldOp(value=value, loc=loc, ip=ip)

_CLASSES = [BitcastOp, CastOp, CollapseShapeOp, ConcatOp, DimOp, EmptyOp, ExpandShapeOp, ExtractOp, ExtractSliceOp, FromElementsOp, GatherOp, GenerateOp, InsertOp, InsertSliceOp, PadOp, ParallelInsertSliceOp, RankOp, ReshapeOp, ScatterOp, SplatOp, YieldOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

# Generated from the dialect's description by bindings-python/generate.py. Do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="assignment, misc, override"
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p

__all__ = ['AllocOp', 'AllocaOp', 'AllocaScopeOp', 'AllocaScopeReturnOp', 'AssumeAlignmentOp', 'AtomicRMWOp', 'AtomicYieldOp', 'CastOp', 'CollapseShapeOp', 'CopyOp', 'DeallocOp', 'DimOp', 'DistinctObjectsOp', 'DmaStartOp', 'DmaWaitOp', 'ExpandShapeOp', 'ExtractAlignedPointerAsIndexOp', 'ExtractStridedMetadataOp', 'GenericAtomicRMWOp', 'GetGlobalOp', 'GlobalOp', 'LoadOp', 'MemorySpaceCastOp', 'PrefetchOp', 'RankOp', 'ReallocOp', 'ReinterpretCastOp', 'ReshapeOp', 'StoreOp', 'SubViewOp', 'TransposeOp', 'ViewOp', 'AllocOpAdaptor', 'alloc', 'AllocaOpAdaptor', 'alloca', 'AllocaScopeOpAdaptor', 'alloca_scope', 'AllocaScopeReturnOpAdaptor', 'alloca_scope_return', 'AssumeAlignmentOpAdaptor', 'assume_alignment', 'AtomicRMWOpAdaptor', 'atomic_rmw', 'AtomicYieldOpAdaptor', 'atomic_yield', 'CastOpAdaptor', 'cast', 'CollapseShapeOpAdaptor', 'collapse_shape', 'CopyOpAdaptor', 'copy', 'DeallocOpAdaptor', 'dealloc', 'DimOpAdaptor', 'dim', 'DistinctObjectsOpAdaptor', 'distinct_objects', 'DmaStartOpAdaptor', 'dma_start', 'DmaWaitOpAdaptor', 'dma_wait', 'ExpandShapeOpAdaptor', 'expand_shape', 'ExtractAlignedPointerAsIndexOpAdaptor', 'extract_aligned_pointer_as_index', 'ExtractStridedMetadataOpAdaptor', 'extract_strided_metadata', 'GenericAtomicRMWOpAdaptor', 'generic_atomic_rmw', 'GetGlobalOpAdaptor', 'get_global', 'GlobalOpAdaptor', 'global_', 'LoadOpAdaptor', 'load', 'MemorySpaceCastOpAdaptor', 'memory_space_cast', 'PrefetchOpAdaptor', 'prefetch', 'RankOpAdaptor', 'rank', 'ReallocOpAdaptor', 'realloc', 'ReinterpretCastOpAdaptor', 'reinterpret_cast', 'ReshapeOpAdaptor', 'reshape', 'StoreOpAdaptor', 'store', 'SubViewOpAdaptor', 'TransposeOpAdaptor', 'transpose', 'ViewOpAdaptor', 'view']

class _Dialect(_ir.Dialect):
    '`memref`: Buffers in memory: allocating, viewing, reading and writing them.'
    DIALECT_NAMESPACE = 'memref'

class AllocOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.alloc`.'
    OPERATION_NAME = 'memref.alloc'
    dynamicSizes = _p.operands(-1, -1, sized=True).many(0)
    symbolOperands = _p.operands(-1, -1, sized=True).many(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class AllocOp(_ir.OpView):
    '`memref.alloc`: Allocates a buffer on the heap.'
    OPERATION_NAME = 'memref.alloc'
    dynamicSizes = _p.operands(-1, -1, sized=True).many(0)
    symbolOperands = _p.operands(-1, -1, sized=True).many(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    memref = _p.results(1).one(0)
    Adaptor = AllocOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [-1, -1]
    def __init__(self, memref: _ir.Type, dynamicSizes: _p.Operands, symbolOperands: _p.Operands, *, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.alloc', (0, True), [-1, -1], None, [memref], [dynamicSizes, symbolOperands], attributes, None, None, loc, ip)

def alloc(memref: _ir.Type, dynamic_sizes: _p.Operands, symbol_operands: _p.Operands, *, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.alloc`: Allocates a buffer on the heap.'
    return AllocOp(memref=memref, dynamicSizes=dynamic_sizes, symbolOperands=symbol_operands, alignment=alignment, loc=loc, ip=ip).result

class AllocaOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.alloca`.'
    OPERATION_NAME = 'memref.alloca'
    dynamicSizes = _p.operands(-1, -1, sized=True).many(0)
    symbolOperands = _p.operands(-1, -1, sized=True).many(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class AllocaOp(_ir.OpView):
    '`memref.alloca`: Allocates a buffer that lasts until the allocation scope around it ends.'
    OPERATION_NAME = 'memref.alloca'
    dynamicSizes = _p.operands(-1, -1, sized=True).many(0)
    symbolOperands = _p.operands(-1, -1, sized=True).many(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    memref = _p.results(1).one(0)
    Adaptor = AllocaOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [-1, -1]
    def __init__(self, memref: _ir.Type, dynamicSizes: _p.Operands, symbolOperands: _p.Operands, *, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.alloca', (0, True), [-1, -1], None, [memref], [dynamicSizes, symbolOperands], attributes, None, None, loc, ip)

def alloca(memref: _ir.Type, dynamic_sizes: _p.Operands, symbol_operands: _p.Operands, *, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.alloca`: Allocates a buffer that lasts until the allocation scope around it ends.'
    return AllocaOp(memref=memref, dynamicSizes=dynamic_sizes, symbolOperands=symbol_operands, alignment=alignment, loc=loc, ip=ip).result

class AllocaScopeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.alloca_scope`.'
    OPERATION_NAME = 'memref.alloca_scope'

class AllocaScopeOp(_ir.OpView):
    '`memref.alloca_scope`: Runs a region, and then frees what `memref.alloca` made in it.'
    OPERATION_NAME = 'memref.alloca_scope'
    results_ = _p.results(-1).many(0)
    bodyRegion: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = AllocaScopeOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, results_: _p.Types, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.alloca_scope', (1, True), None, None, [*results_], [], None, None, None, loc, ip)

def alloca_scope(results_: _p.Types, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`memref.alloca_scope`: Runs a region, and then frees what `memref.alloca` made in it.'
    return _p.outcome(AllocaScopeOp(results_=results_, loc=loc, ip=ip))

class AllocaScopeReturnOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.alloca_scope.return`.'
    OPERATION_NAME = 'memref.alloca_scope.return'
    results_ = _p.operands(-1).many(0)

class AllocaScopeReturnOp(_ir.OpView):
    '`memref.alloca_scope.return`: Gives the results of an allocation scope.'
    OPERATION_NAME = 'memref.alloca_scope.return'
    results_ = _p.operands(-1).many(0)
    Adaptor = AllocaScopeReturnOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, results_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.alloca_scope.return', (0, True), None, None, [], [*_p.values(results_)], None, None, None, loc, ip)

def alloca_scope_return(results_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> AllocaScopeReturnOp:
    '`memref.alloca_scope.return`: Gives the results of an allocation scope.'
    return AllocaScopeReturnOp(results_=results_, loc=loc, ip=ip)

class AssumeAlignmentOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.assume_alignment`.'
    OPERATION_NAME = 'memref.assume_alignment'
    memref = _p.operands(1).one(0)
    alignment: _p.Field[_ir.IntegerAttr] = _p.attribute('alignment')

class AssumeAlignmentOp(_ir.OpView):
    '`memref.assume_alignment`: The same buffer, promised to start at a multiple of a number of bytes.'
    OPERATION_NAME = 'memref.assume_alignment'
    memref = _p.operands(1).one(0)
    alignment: _p.Field[_ir.IntegerAttr] = _p.attribute('alignment')
    Adaptor = AssumeAlignmentOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, memref: _p.Operand, alignment: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i32'))
        _p.build(self, 'memref.assume_alignment', (0, True), None, None, results, [memref], attributes, None, None, loc, ip)

def assume_alignment(memref: _p.Operand, alignment: _b.int | _ir.Attribute, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.assume_alignment`: The same buffer, promised to start at a multiple of a number of bytes.'
    return AssumeAlignmentOp(memref=memref, alignment=alignment, results=results, loc=loc, ip=ip).result

class AtomicRMWOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.atomic_rmw`.'
    OPERATION_NAME = 'memref.atomic_rmw'
    value = _p.operands(1, 1, -1).one(0)
    memref = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)
    kind: _p.Field[_ir.IntegerAttr] = _p.attribute('kind')

class AtomicRMWOp(_ir.OpView):
    '`memref.atomic_rmw`: Combines an element with a value in one indivisible step, and gives the old element.'
    OPERATION_NAME = 'memref.atomic_rmw'
    value = _p.operands(1, 1, -1).one(0)
    memref = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)
    kind: _p.Field[_ir.IntegerAttr] = _p.attribute('kind')
    Adaptor = AtomicRMWOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, kind: _b.int | _b.str | _ir.Attribute, value: _p.Operand, memref: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['kind'] = _p.encode(kind, loc, ('enum', 'arith.AtomicRMWKind'), 'AtomicRMWKindAttr')
        _p.build(self, 'memref.atomic_rmw', (0, True), None, None, results, [value, memref, *_p.values(indices)], attributes, None, None, loc, ip)

def atomic_rmw(kind: _b.int | _b.str | _ir.Attribute, value: _p.Operand, memref: _p.Operand, indices: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.atomic_rmw`: Combines an element with a value in one indivisible step, and gives the old element.'
    return AtomicRMWOp(kind=kind, value=value, memref=memref, indices=indices, results=results, loc=loc, ip=ip).result

class AtomicYieldOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.atomic_yield`.'
    OPERATION_NAME = 'memref.atomic_yield'
    result = _p.operands(1).one(0)

class AtomicYieldOp(_ir.OpView):
    '`memref.atomic_yield`: Gives the new element of an atomic update.'
    OPERATION_NAME = 'memref.atomic_yield'
    result = _p.operands(1).one(0)
    Adaptor = AtomicYieldOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.atomic_yield', (0, True), None, None, [], [result], None, None, None, loc, ip)

def atomic_yield(result: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> AtomicYieldOp:
    '`memref.atomic_yield`: Gives the new element of an atomic update.'
    return AtomicYieldOp(result=result, loc=loc, ip=ip)

class CastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.cast`.'
    OPERATION_NAME = 'memref.cast'
    source = _p.operands(1).one(0)

class CastOp(_ir.OpView):
    '`memref.cast`: The same buffer, under a type that says more or less about its shape and layout.'
    OPERATION_NAME = 'memref.cast'
    source = _p.operands(1).one(0)
    dest = _p.results(1).one(0)
    Adaptor = CastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.cast', (0, True), None, None, [dest], [source], None, None, None, loc, ip)

def cast(dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.cast`: The same buffer, under a type that says more or less about its shape and layout.'
    return CastOp(dest=dest, source=source, loc=loc, ip=ip).result

class CollapseShapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.collapse_shape`.'
    OPERATION_NAME = 'memref.collapse_shape'
    src = _p.operands(1).one(0)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')

class CollapseShapeOp(_ir.OpView):
    '`memref.collapse_shape`: The same elements, with runs of dimensions merged.'
    OPERATION_NAME = 'memref.collapse_shape'
    src = _p.operands(1).one(0)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')
    Adaptor = CollapseShapeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['reassociation'] = _p.encode(reassociation, loc, ('array', 'array', 'int', 'i64'), 'IndexListArrayAttr')
        _p.build(self, 'memref.collapse_shape', (0, True), None, None, [result], [src], attributes, None, None, loc, ip)

def collapse_shape(result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.collapse_shape`: The same elements, with runs of dimensions merged.'
    return CollapseShapeOp(result=result, src=src, reassociation=reassociation, loc=loc, ip=ip).result

class CopyOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.copy`.'
    OPERATION_NAME = 'memref.copy'
    source = _p.operands(1, 1).one(0)
    target = _p.operands(1, 1).one(1)

class CopyOp(_ir.OpView):
    '`memref.copy`: Copies every element to a buffer of the same shape.'
    OPERATION_NAME = 'memref.copy'
    source = _p.operands(1, 1).one(0)
    target = _p.operands(1, 1).one(1)
    Adaptor = CopyOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, source: _p.Operand, target: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.copy', (0, True), None, None, [], [source, target], None, None, None, loc, ip)

def copy(source: _p.Operand, target: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> CopyOp:
    '`memref.copy`: Copies every element to a buffer of the same shape.'
    return CopyOp(source=source, target=target, loc=loc, ip=ip)

class DeallocOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.dealloc`.'
    OPERATION_NAME = 'memref.dealloc'
    memref = _p.operands(1).one(0)

class DeallocOp(_ir.OpView):
    '`memref.dealloc`: Frees a buffer made by `memref.alloc`.'
    OPERATION_NAME = 'memref.dealloc'
    memref = _p.operands(1).one(0)
    Adaptor = DeallocOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, memref: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.dealloc', (0, True), None, None, [], [memref], None, None, None, loc, ip)

def dealloc(memref: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> DeallocOp:
    '`memref.dealloc`: Frees a buffer made by `memref.alloc`.'
    return DeallocOp(memref=memref, loc=loc, ip=ip)

class DimOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.dim`.'
    OPERATION_NAME = 'memref.dim'
    source = _p.operands(1, 1).one(0)
    index = _p.operands(1, 1).one(1)

class DimOp(_ir.OpView):
    '`memref.dim`: The size of one dimension.'
    OPERATION_NAME = 'memref.dim'
    source = _p.operands(1, 1).one(0)
    index = _p.operands(1, 1).one(1)
    Adaptor = DimOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, source: _p.Operand, index: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.dim', (0, True), None, None, results, [source, index], None, None, None, loc, ip)

def dim(source: _p.Operand, index: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.dim`: The size of one dimension.'
    return DimOp(source=source, index=index, results=results, loc=loc, ip=ip).result

class DistinctObjectsOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.distinct_objects`.'
    OPERATION_NAME = 'memref.distinct_objects'
    operands_ = _p.operands(-1).many(0)

class DistinctObjectsOp(_ir.OpView):
    '`memref.distinct_objects`: The same buffers, promised not to overlap.'
    OPERATION_NAME = 'memref.distinct_objects'
    operands_ = _p.operands(-1).many(0)
    results_ = _p.results(-1).many(0)
    Adaptor = DistinctObjectsOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operands_: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.distinct_objects', (0, True), None, None, results, [*_p.values(operands_)], None, None, None, loc, ip)

def distinct_objects(operands_: _p.Operands, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`memref.distinct_objects`: The same buffers, promised not to overlap.'
    return _p.outcome(DistinctObjectsOp(operands_=operands_, results=results, loc=loc, ip=ip))

class DmaStartOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.dma_start`.'
    OPERATION_NAME = 'memref.dma_start'
    operands_ = _p.operands(-1).many(0)

class DmaStartOp(_ir.OpView):
    '`memref.dma_start`: Starts a transfer between buffers that goes on in the background.'
    OPERATION_NAME = 'memref.dma_start'
    operands_ = _p.operands(-1).many(0)
    Adaptor = DmaStartOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, operands_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.dma_start', (0, True), None, None, [], [*_p.values(operands_)], None, None, None, loc, ip)

def dma_start(operands_: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> DmaStartOp:
    '`memref.dma_start`: Starts a transfer between buffers that goes on in the background.'
    return DmaStartOp(operands_=operands_, loc=loc, ip=ip)

class DmaWaitOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.dma_wait`.'
    OPERATION_NAME = 'memref.dma_wait'
    tagMemRef = _p.operands(1, -1, 1).one(0)
    tagIndices = _p.operands(1, -1, 1).many(1)
    numElements = _p.operands(1, -1, 1).one(2)

class DmaWaitOp(_ir.OpView):
    '`memref.dma_wait`: Waits for the transfer with a tag to finish.'
    OPERATION_NAME = 'memref.dma_wait'
    tagMemRef = _p.operands(1, -1, 1).one(0)
    tagIndices = _p.operands(1, -1, 1).many(1)
    numElements = _p.operands(1, -1, 1).one(2)
    Adaptor = DmaWaitOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, tagMemRef: _p.Operand, tagIndices: _p.Operands, numElements: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.dma_wait', (0, True), None, None, [], [tagMemRef, *_p.values(tagIndices), numElements], None, None, None, loc, ip)

def dma_wait(tag_mem_ref: _p.Operand, tag_indices: _p.Operands, num_elements: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> DmaWaitOp:
    '`memref.dma_wait`: Waits for the transfer with a tag to finish.'
    return DmaWaitOp(tagMemRef=tag_mem_ref, tagIndices=tag_indices, numElements=num_elements, loc=loc, ip=ip)

class ExpandShapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.expand_shape`.'
    OPERATION_NAME = 'memref.expand_shape'
    src = _p.operands(1, -1).one(0)
    output_shape = _p.operands(1, -1).many(1)
    reassociation: _p.Field[_ir.ArrayAttr] = _p.attribute('reassociation')
    static_output_shape: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_output_shape')

class ExpandShapeOp(_ir.OpView):
    '`memref.expand_shape`: The same elements, with each dimension split into several.'
    OPERATION_NAME = 'memref.expand_shape'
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
        _p.build(self, 'memref.expand_shape', (0, True), None, None, [result], [src, *_p.values(output_shape)], attributes, None, None, loc, ip)

def expand_shape(result: _ir.Type, src: _p.Operand, reassociation: _Any | _ir.Attribute, output_shape: _p.Operands, static_output_shape: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.expand_shape`: The same elements, with each dimension split into several.'
    return ExpandShapeOp(result=result, src=src, reassociation=reassociation, output_shape=output_shape, static_output_shape=static_output_shape, loc=loc, ip=ip).result

class ExtractAlignedPointerAsIndexOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.extract_aligned_pointer_as_index`.'
    OPERATION_NAME = 'memref.extract_aligned_pointer_as_index'
    source = _p.operands(1).one(0)

class ExtractAlignedPointerAsIndexOp(_ir.OpView):
    "`memref.extract_aligned_pointer_as_index`: The address at which a buffer's data starts, before its offset."
    OPERATION_NAME = 'memref.extract_aligned_pointer_as_index'
    source = _p.operands(1).one(0)
    aligned_pointer = _p.results(1).one(0)
    Adaptor = ExtractAlignedPointerAsIndexOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, source: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.extract_aligned_pointer_as_index', (0, True), None, None, results, [source], None, None, None, loc, ip)

def extract_aligned_pointer_as_index(source: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    "`memref.extract_aligned_pointer_as_index`: The address at which a buffer's data starts, before its offset."
    return ExtractAlignedPointerAsIndexOp(source=source, results=results, loc=loc, ip=ip).result

class ExtractStridedMetadataOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.extract_strided_metadata`.'
    OPERATION_NAME = 'memref.extract_strided_metadata'
    source = _p.operands(1).one(0)

class ExtractStridedMetadataOp(_ir.OpView):
    '`memref.extract_strided_metadata`: Takes a strided buffer apart into its base, offset, sizes and strides.'
    OPERATION_NAME = 'memref.extract_strided_metadata'
    source = _p.operands(1).one(0)
    base_buffer = _p.results(1, 1, -1, -1).one(0)
    offset = _p.results(1, 1, -1, -1).one(1)
    sizes = _p.results(1, 1, -1, -1).many(2)
    strides = _p.results(1, 1, -1, -1).many(3)
    Adaptor = ExtractStridedMetadataOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, source: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.extract_strided_metadata', (0, True), None, None, results, [source], None, None, None, loc, ip)

def extract_strided_metadata(source: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _Any:
    '`memref.extract_strided_metadata`: Takes a strided buffer apart into its base, offset, sizes and strides.'
    return _p.outcome(ExtractStridedMetadataOp(source=source, results=results, loc=loc, ip=ip))

class GenericAtomicRMWOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.generic_atomic_rmw`.'
    OPERATION_NAME = 'memref.generic_atomic_rmw'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)

class GenericAtomicRMWOp(_ir.OpView):
    '`memref.generic_atomic_rmw`: Replaces an element, in one indivisible step, with what a region makes of it.'
    OPERATION_NAME = 'memref.generic_atomic_rmw'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    atomic_body: _p.Getter[_ir.Region] = _p.part('regions', 0)
    Adaptor = GenericAtomicRMWOpAdaptor
    _ODS_REGIONS = (1, True)
    def __init__(self, result: _ir.Type, memref: _p.Operand, indices: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.generic_atomic_rmw', (1, True), None, None, [result], [memref, *_p.values(indices)], None, None, None, loc, ip)

def generic_atomic_rmw(result: _ir.Type, memref: _p.Operand, indices: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.generic_atomic_rmw`: Replaces an element, in one indivisible step, with what a region makes of it.'
    return GenericAtomicRMWOp(result=result, memref=memref, indices=indices, loc=loc, ip=ip).result

class GetGlobalOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.get_global`.'
    OPERATION_NAME = 'memref.get_global'
    name: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('name')

class GetGlobalOp(_ir.OpView):
    '`memref.get_global`: The buffer of a `memref.global`.'
    OPERATION_NAME = 'memref.get_global'
    name: _p.Field[_ir.FlatSymbolRefAttr] = _p.attribute('name')
    Adaptor = GetGlobalOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, name: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['name'] = _p.encode(name, loc, ('flat_symbol_ref',))
        _p.build(self, 'memref.get_global', (0, True), None, None, [result], [], attributes, None, None, loc, ip)

def get_global(result: _ir.Type, name: _b.str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.get_global`: The buffer of a `memref.global`.'
    return GetGlobalOp(result=result, name=name, loc=loc, ip=ip).result

class GlobalOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.global`.'
    OPERATION_NAME = 'memref.global'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    type_: _p.Field[_ir.TypeAttr] = _p.attribute('type')
    initial_value: _p.Field[_ir.Attribute | None] = _p.optional_attribute('initial_value')
    constant: _p.Field[_b.bool] = _p.unit_attribute('constant')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class GlobalOp(_ir.OpView):
    '`memref.global`: Declares or defines a buffer that lasts as long as the program.'
    OPERATION_NAME = 'memref.global'
    sym_name: _p.Field[_ir.StringAttr] = _p.attribute('sym_name')
    sym_visibility: _p.Field[_ir.StringAttr | None] = _p.optional_attribute('sym_visibility')
    type_: _p.Field[_ir.TypeAttr] = _p.attribute('type')
    initial_value: _p.Field[_ir.Attribute | None] = _p.optional_attribute('initial_value')
    constant: _p.Field[_b.bool] = _p.unit_attribute('constant')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    Adaptor = GlobalOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, sym_name: _b.str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, initial_value: _Any | _ir.Attribute | None = None, constant: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['sym_name'] = _p.encode(sym_name, loc, ('symbol_name',))
        if sym_visibility is not None: attributes['sym_visibility'] = _p.encode(sym_visibility, loc, ('string',))
        attributes['type'] = _p.encode(type_, loc, ('type',), 'MemRefTypeAttr')
        if initial_value is not None: attributes['initial_value'] = _p.encode(initial_value, loc, ('attribute',))
        if constant: attributes['constant'] = _p.encode(constant, loc, ('unit',))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.global', (0, True), None, None, [], [], attributes, None, None, loc, ip)

def global_(sym_name: _b.str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *, sym_visibility: _b.str | _ir.Attribute | None = None, initial_value: _Any | _ir.Attribute | None = None, constant: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> GlobalOp:
    '`memref.global`: Declares or defines a buffer that lasts as long as the program.'
    return GlobalOp(sym_name=sym_name, sym_visibility=sym_visibility, type_=type_, initial_value=initial_value, constant=constant, alignment=alignment, loc=loc, ip=ip)

class LoadOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.load`.'
    OPERATION_NAME = 'memref.load'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    nontemporal: _p.Field[_ir.BoolAttr | None] = _p.optional_attribute('nontemporal')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class LoadOp(_ir.OpView):
    '`memref.load`: Reads one element.'
    OPERATION_NAME = 'memref.load'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    nontemporal: _p.Field[_ir.BoolAttr | None] = _p.optional_attribute('nontemporal')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    Adaptor = LoadOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, memref: _p.Operand, indices: _p.Operands, *, nontemporal: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if nontemporal is not None: attributes['nontemporal'] = _p.encode(nontemporal, loc, ('bool',))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.load', (0, True), None, None, results, [memref, *_p.values(indices)], attributes, None, None, loc, ip)

def load(memref: _p.Operand, indices: _p.Operands, *, nontemporal: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.load`: Reads one element.'
    return LoadOp(memref=memref, indices=indices, nontemporal=nontemporal, alignment=alignment, results=results, loc=loc, ip=ip).result

class MemorySpaceCastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.memory_space_cast`.'
    OPERATION_NAME = 'memref.memory_space_cast'
    source = _p.operands(1).one(0)

class MemorySpaceCastOp(_ir.OpView):
    '`memref.memory_space_cast`: The same buffer, seen from another memory space.'
    OPERATION_NAME = 'memref.memory_space_cast'
    source = _p.operands(1).one(0)
    dest = _p.results(1).one(0)
    Adaptor = MemorySpaceCastOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.memory_space_cast', (0, True), None, None, [dest], [source], None, None, None, loc, ip)

def memory_space_cast(dest: _ir.Type, source: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.memory_space_cast`: The same buffer, seen from another memory space.'
    return MemorySpaceCastOp(dest=dest, source=source, loc=loc, ip=ip).result

class PrefetchOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.prefetch`.'
    OPERATION_NAME = 'memref.prefetch'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    isWrite: _p.Field[_ir.BoolAttr] = _p.attribute('isWrite')
    localityHint: _p.Field[_ir.IntegerAttr] = _p.attribute('localityHint')
    isDataCache: _p.Field[_ir.BoolAttr] = _p.attribute('isDataCache')

class PrefetchOp(_ir.OpView):
    '`memref.prefetch`: Asks for an element to be brought into a cache.'
    OPERATION_NAME = 'memref.prefetch'
    memref = _p.operands(1, -1).one(0)
    indices = _p.operands(1, -1).many(1)
    isWrite: _p.Field[_ir.BoolAttr] = _p.attribute('isWrite')
    localityHint: _p.Field[_ir.IntegerAttr] = _p.attribute('localityHint')
    isDataCache: _p.Field[_ir.BoolAttr] = _p.attribute('isDataCache')
    Adaptor = PrefetchOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, memref: _p.Operand, indices: _p.Operands, isWrite: _b.bool | _ir.Attribute, localityHint: _b.int | _ir.Attribute, isDataCache: _b.bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['isWrite'] = _p.encode(isWrite, loc, ('bool',))
        attributes['localityHint'] = _p.encode(localityHint, loc, ('int', 'i32'))
        attributes['isDataCache'] = _p.encode(isDataCache, loc, ('bool',))
        _p.build(self, 'memref.prefetch', (0, True), None, None, [], [memref, *_p.values(indices)], attributes, None, None, loc, ip)

def prefetch(memref: _p.Operand, indices: _p.Operands, is_write: _b.bool | _ir.Attribute, locality_hint: _b.int | _ir.Attribute, is_data_cache: _b.bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> PrefetchOp:
    '`memref.prefetch`: Asks for an element to be brought into a cache.'
    return PrefetchOp(memref=memref, indices=indices, isWrite=is_write, localityHint=locality_hint, isDataCache=is_data_cache, loc=loc, ip=ip)

class RankOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.rank`.'
    OPERATION_NAME = 'memref.rank'
    memref = _p.operands(1).one(0)

class RankOp(_ir.OpView):
    '`memref.rank`: The number of dimensions.'
    OPERATION_NAME = 'memref.rank'
    memref = _p.operands(1).one(0)
    Adaptor = RankOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, memref: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.rank', (0, True), None, None, results, [memref], None, None, None, loc, ip)

def rank(memref: _p.Operand, *, results: _p.Types | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.rank`: The number of dimensions.'
    return RankOp(memref=memref, results=results, loc=loc, ip=ip).result

class ReallocOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.realloc`.'
    OPERATION_NAME = 'memref.realloc'
    source = _p.operands(1, 0).one(0)
    dynamicResultSize = _p.operands(1, 0).optional(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class ReallocOp(_ir.OpView):
    '`memref.realloc`: Resizes a one-dimensional buffer, keeping its contents.'
    OPERATION_NAME = 'memref.realloc'
    source = _p.operands(1, 0).one(0)
    dynamicResultSize = _p.operands(1, 0).optional(1)
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    Adaptor = ReallocOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, *, dynamicResultSize: _p.Operand | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.realloc', (0, True), None, None, [result], [source, *_p.present(dynamicResultSize)], attributes, None, None, loc, ip)

def realloc(result: _ir.Type, source: _p.Operand, *, dynamic_result_size: _p.Operand | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.realloc`: Resizes a one-dimensional buffer, keeping its contents.'
    return ReallocOp(result=result, source=source, dynamicResultSize=dynamic_result_size, alignment=alignment, loc=loc, ip=ip).result

class ReinterpretCastOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.reinterpret_cast`.'
    OPERATION_NAME = 'memref.reinterpret_cast'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')

class ReinterpretCastOp(_ir.OpView):
    '`memref.reinterpret_cast`: The same memory with a new offset, sizes and strides.'
    OPERATION_NAME = 'memref.reinterpret_cast'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')
    Adaptor = ReinterpretCastOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1, -1]
    def __init__(self, result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_offsets'] = _p.encode(static_offsets, loc, ('dense_array', 'i64'))
        attributes['static_sizes'] = _p.encode(static_sizes, loc, ('dense_array', 'i64'))
        attributes['static_strides'] = _p.encode(static_strides, loc, ('dense_array', 'i64'))
        _p.build(self, 'memref.reinterpret_cast', (0, True), [1, -1, -1, -1], None, [result], [source, offsets, sizes, strides], attributes, None, None, loc, ip)

def reinterpret_cast(result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.reinterpret_cast`: The same memory with a new offset, sizes and strides.'
    return ReinterpretCastOp(result=result, source=source, offsets=offsets, sizes=sizes, strides=strides, static_offsets=static_offsets, static_sizes=static_sizes, static_strides=static_strides, loc=loc, ip=ip).result

class ReshapeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.reshape`.'
    OPERATION_NAME = 'memref.reshape'
    source = _p.operands(1, 1).one(0)
    shape = _p.operands(1, 1).one(1)

class ReshapeOp(_ir.OpView):
    '`memref.reshape`: The same elements under a shape that is read from another buffer.'
    OPERATION_NAME = 'memref.reshape'
    source = _p.operands(1, 1).one(0)
    shape = _p.operands(1, 1).one(1)
    Adaptor = ReshapeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, shape: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.reshape', (0, True), None, None, [result], [source, shape], None, None, None, loc, ip)

def reshape(result: _ir.Type, source: _p.Operand, shape: _p.Operand, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.reshape`: The same elements under a shape that is read from another buffer.'
    return ReshapeOp(result=result, source=source, shape=shape, loc=loc, ip=ip).result

class StoreOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.store`.'
    OPERATION_NAME = 'memref.store'
    value = _p.operands(1, 1, -1).one(0)
    memref = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)
    nontemporal: _p.Field[_ir.BoolAttr | None] = _p.optional_attribute('nontemporal')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')

class StoreOp(_ir.OpView):
    '`memref.store`: Writes one element.'
    OPERATION_NAME = 'memref.store'
    value = _p.operands(1, 1, -1).one(0)
    memref = _p.operands(1, 1, -1).one(1)
    indices = _p.operands(1, 1, -1).many(2)
    nontemporal: _p.Field[_ir.BoolAttr | None] = _p.optional_attribute('nontemporal')
    alignment: _p.Field[_ir.IntegerAttr | None] = _p.optional_attribute('alignment')
    Adaptor = StoreOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, value: _p.Operand, memref: _p.Operand, indices: _p.Operands, *, nontemporal: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        if nontemporal is not None: attributes['nontemporal'] = _p.encode(nontemporal, loc, ('bool',))
        if alignment is not None: attributes['alignment'] = _p.encode(alignment, loc, ('int', 'i64'), 'I64Attr')
        _p.build(self, 'memref.store', (0, True), None, None, [], [value, memref, *_p.values(indices)], attributes, None, None, loc, ip)

def store(value: _p.Operand, memref: _p.Operand, indices: _p.Operands, *, nontemporal: _b.bool | _ir.Attribute | None = None, alignment: _b.int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> StoreOp:
    '`memref.store`: Writes one element.'
    return StoreOp(value=value, memref=memref, indices=indices, nontemporal=nontemporal, alignment=alignment, loc=loc, ip=ip)

class SubViewOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.subview`.'
    OPERATION_NAME = 'memref.subview'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')

class SubViewOp(_ir.OpView):
    '`memref.subview`: A rectangular part of a buffer, perhaps without some dimensions of size 1.'
    OPERATION_NAME = 'memref.subview'
    source = _p.operands(1, -1, -1, -1, sized=True).one(0)
    offsets = _p.operands(1, -1, -1, -1, sized=True).many(1)
    sizes = _p.operands(1, -1, -1, -1, sized=True).many(2)
    strides = _p.operands(1, -1, -1, -1, sized=True).many(3)
    static_offsets: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_offsets')
    static_sizes: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_sizes')
    static_strides: _p.Field[_ir.DenseI64ArrayAttr] = _p.attribute('static_strides')
    Adaptor = SubViewOpAdaptor
    _ODS_REGIONS = (0, True)
    _ODS_OPERAND_SEGMENTS = [1, -1, -1, -1]
    def __init__(self, result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['static_offsets'] = _p.encode(static_offsets, loc, ('dense_array', 'i64'))
        attributes['static_sizes'] = _p.encode(static_sizes, loc, ('dense_array', 'i64'))
        attributes['static_strides'] = _p.encode(static_strides, loc, ('dense_array', 'i64'))
        _p.build(self, 'memref.subview', (0, True), [1, -1, -1, -1], None, [result], [source, offsets, sizes, strides], attributes, None, None, loc, ip)

def subview(result: _ir.Type, source: _p.Operand, offsets: _p.Operands, sizes: _p.Operands, strides: _p.Operands, static_offsets: _Any | _ir.Attribute, static_sizes: _Any | _ir.Attribute, static_strides: _Any | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.subview`: A rectangular part of a buffer, perhaps without some dimensions of size 1.'
    return SubViewOp(result=result, source=source, offsets=offsets, sizes=sizes, strides=strides, static_offsets=static_offsets, static_sizes=static_sizes, static_strides=static_strides, loc=loc, ip=ip).result

class TransposeOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.transpose`.'
    OPERATION_NAME = 'memref.transpose'
    in_ = _p.operands(1).one(0)
    permutation: _p.Field[_ir.AffineMapAttr] = _p.attribute('permutation')

class TransposeOp(_ir.OpView):
    '`memref.transpose`: The same elements, with the dimensions in another order.'
    OPERATION_NAME = 'memref.transpose'
    in_ = _p.operands(1).one(0)
    permutation: _p.Field[_ir.AffineMapAttr] = _p.attribute('permutation')
    Adaptor = TransposeOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, in_: _p.Operand, permutation: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        attributes = {}
        attributes['permutation'] = _p.encode(permutation, loc, ('affine_map',))
        _p.build(self, 'memref.transpose', (0, True), None, None, [result], [in_], attributes, None, None, loc, ip)

def transpose(result: _ir.Type, in_: _p.Operand, permutation: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.transpose`: The same elements, with the dimensions in another order.'
    return TransposeOp(result=result, in_=in_, permutation=permutation, loc=loc, ip=ip).result

class ViewOpAdaptor(_ir.OpAdaptor):
    'The converted operands and the attributes of `memref.view`.'
    OPERATION_NAME = 'memref.view'
    source = _p.operands(1, 1, -1).one(0)
    byte_shift = _p.operands(1, 1, -1).one(1)
    sizes = _p.operands(1, 1, -1).many(2)

class ViewOp(_ir.OpView):
    '`memref.view`: Bytes of a flat buffer, seen as a buffer of any shape and element type.'
    OPERATION_NAME = 'memref.view'
    source = _p.operands(1, 1, -1).one(0)
    byte_shift = _p.operands(1, 1, -1).one(1)
    sizes = _p.operands(1, 1, -1).many(2)
    Adaptor = ViewOpAdaptor
    _ODS_REGIONS = (0, True)
    def __init__(self, result: _ir.Type, source: _p.Operand, byte_shift: _p.Operand, sizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> None:
        _p.build(self, 'memref.view', (0, True), None, None, [result], [source, byte_shift, *_p.values(sizes)], None, None, None, loc, ip)

def view(result: _ir.Type, source: _p.Operand, byte_shift: _p.Operand, sizes: _p.Operands, *, loc: _ir.Location | None = None, ip: _p.Where | None = None) -> _ir.OpResult[_Any]:
    '`memref.view`: Bytes of a flat buffer, seen as a buffer of any shape and element type.'
    return ViewOp(result=result, source=source, byte_shift=byte_shift, sizes=sizes, loc=loc, ip=ip).result

_CLASSES = [AllocOp, AllocaOp, AllocaScopeOp, AllocaScopeReturnOp, AssumeAlignmentOp, AtomicRMWOp, AtomicYieldOp, CastOp, CollapseShapeOp, CopyOp, DeallocOp, DimOp, DistinctObjectsOp, DmaStartOp, DmaWaitOp, ExpandShapeOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp, GenericAtomicRMWOp, GetGlobalOp, GlobalOp, LoadOp, MemorySpaceCastOp, PrefetchOp, RankOp, ReallocOp, ReinterpretCastOp, ReshapeOp, StoreOp, SubViewOp, TransposeOp, ViewOp]
_ir.register_dialect(_Dialect)
_p.install(_CLASSES, _Dialect)

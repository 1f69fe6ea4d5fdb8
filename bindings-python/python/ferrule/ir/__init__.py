"""The IR: contexts, types, attributes, locations and ops, with the API of upstream's `mlir.ir`."""

from .. import _upstream
from .._native import *  # noqa: F403
from .._native import _OperationBase as _OperationBase
from . import _builders, _spellings
from ._builders import AttrBuilder as AttrBuilder, register_attribute_builder as register_attribute_builder
from ._context import (
    Context as Context,
    Dialect as Dialect,
    DialectDescriptor as DialectDescriptor,
    Dialects as Dialects,
    ThreadPool as ThreadPool,
    append_load_on_create_dialect as append_load_on_create_dialect,
    get_dialect_registry as get_dialect_registry,
    get_load_on_create_dialects as get_load_on_create_dialects,
)
from ._declared import Interface as Interface
from ._diagnostics import (
    Diagnostic as Diagnostic,
    DiagnosticHandler as DiagnosticHandler,
    DiagnosticInfo as DiagnosticInfo,
    DiagnosticSeverity as DiagnosticSeverity,
    MLIRError as MLIRError,
)
from ._enums import (
    OperationEquivalenceFlags as OperationEquivalenceFlags,
    WalkOrder as WalkOrder,
    WalkResult as WalkResult,
)
from ._interfaces import (
    ConditionallySpeculatable as ConditionallySpeculatable,
    DynamicOpTrait as DynamicOpTrait,
    InferShapedTypeOpInterface as InferShapedTypeOpInterface,
    InferTypeOpInterface as InferTypeOpInterface,
    IsIsolatedFromAboveTrait as IsIsolatedFromAboveTrait,
    IsTerminatorTrait as IsTerminatorTrait,
    MemoryEffect as MemoryEffect,
    MemoryEffectInstance as MemoryEffectInstance,
    MemoryEffectsOpInterface as MemoryEffectsOpInterface,
    NoTerminatorTrait as NoTerminatorTrait,
    RecursiveMemoryEffectsTrait as RecursiveMemoryEffectsTrait,
    ShapedTypeComponents as ShapedTypeComponents,
    SideEffectResource as SideEffectResource,
    Speculatability as Speculatability,
)
from ._mapping import IRMapping as IRMapping
from ._records import (
    AffineExprList as AffineExprList,
    BlockPredecessors as BlockPredecessors,
    BlockSuccessors as BlockSuccessors,
    IntegerSetConstraint as IntegerSetConstraint,
    IntegerSetConstraintList as IntegerSetConstraintList,
    NamedAttribute as NamedAttribute,
    OpAdaptor as OpAdaptor,
)
from ._registration import (
    _globals as _globals,
    register_dialect as register_dialect,
    register_op_adaptor as register_op_adaptor,
    register_operation as register_operation,
    register_type_caster as register_type_caster,
    register_value_caster as register_value_caster,
)
from ._remarks import (
    Remark as Remark,
    RemarkFormat as RemarkFormat,
    RemarkKind as RemarkKind,
    RemarkPolicy as RemarkPolicy,
)
from ._search import get_ops_of_type as get_ops_of_type, get_parent_of_type as get_parent_of_type
from ._tracebacks import (
    CurrentLocAction as CurrentLocAction,
    OnExplicitAction as OnExplicitAction,
    loc_tracebacks as loc_tracebacks,
)

# Upstream has a class for the iterator of each kind of array. Here they are all a list's.
_ListIterator: type = type(iter([]))
ArrayAttributeIterator = DenseBoolArrayIterator = DenseF32ArrayIterator = DenseF64ArrayIterator = _ListIterator
DenseI8ArrayIterator = DenseI16ArrayIterator = DenseI32ArrayIterator = DenseI64ArrayIterator = _ListIterator

_spellings.install()
globals().update(_upstream.names_of_ir(_builders._builders))

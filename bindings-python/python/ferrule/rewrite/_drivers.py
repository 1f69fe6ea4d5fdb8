"""The drivers that apply patterns, and their settings."""

from __future__ import annotations

import dataclasses

from .. import _native, ir
from ..ir._enums import _Enum
from ._arguments import AnyOp, operation_of
from ._legality import ConversionTarget
from ._patterns import FrozenRewritePatternSet, entries_of


class GreedyRewriteStrictness(_Enum):
    """Which ops the greedy driver may rewrite."""

    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2


class GreedySimplifyRegionLevel(_Enum):
    """How far regions are simplified after each sweep."""

    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2


class DialectConversionFoldingMode(_Enum):
    """When a conversion tries to fold an op that is not legal."""

    NEVER = 0
    BEFORE_PATTERNS = 1
    AFTER_PATTERNS = 2


@dataclasses.dataclass(slots=True)
class GreedyRewriteConfig:
    """The settings of `apply_patterns_and_fold_greedily`. A limit of -1 is none."""

    max_iterations: int = 10
    max_num_rewrites: int = -1
    use_top_down_traversal: bool = False
    enable_folding: bool = True
    enable_constant_cse: bool = True
    strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
    region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE


@dataclasses.dataclass(slots=True)
class ConversionConfig:
    """The settings of a conversion. Without `build_materializations`, casts that are still needed stay."""

    folding_mode: DialectConversionFoldingMode = DialectConversionFoldingMode.BEFORE_PATTERNS
    build_materializations: bool = True


def apply_patterns_and_fold_greedily(
    op: AnyOp | ir.Module | None = None,
    set: FrozenRewritePatternSet | None = None,
    config: GreedyRewriteConfig | None = None,
    *,
    module: ir.Module | None = None,
) -> None:
    """Erases dead ops, folds and applies patterns inside `op` until nothing changes.

    If that takes too long it raises `RuntimeError`, which names the patterns still at work.
    """
    root = operation_of(module if op is None else op)
    try:
        with root.context:
            _native._apply_patterns(root, entries_of(set), config or GreedyRewriteConfig())
    except ir.MLIRError as error:
        # One that a pattern raised has that pattern's frame in its traceback.
        if error.__traceback__ is not None and error.__traceback__.tb_next is not None:
            raise
        raise RuntimeError(str(error)) from error


def walk_and_apply_patterns(op: AnyOp | ir.Module, set: FrozenRewritePatternSet) -> None:
    """Offers each op inside `op` to the patterns once, inner ops first. Nothing is folded or erased besides."""
    with operation_of(op).context:
        _native._apply_patterns(op.operation, entries_of(set), None)


def _convert(op: object, target: object, patterns: object, config: ConversionConfig | None, is_full: bool) -> None:
    if not isinstance(target, ConversionTarget):
        raise TypeError(f"expected a ConversionTarget, not {type(target).__name__}")
    root = operation_of(op)
    with root.context:
        _native._apply_conversion(root, target._rules, entries_of(patterns), config or ConversionConfig(), is_full)


def apply_partial_conversion(
    op: AnyOp | ir.Module,
    target: ConversionTarget,
    set: FrozenRewritePatternSet,
    config: ConversionConfig | None = None,
) -> None:
    """Rewrites until no op is illegal. A failure raises `MLIRError`, and leaves what was converted."""
    _convert(op, target, set, config, False)


def apply_full_conversion(
    op: AnyOp | ir.Module,
    target: ConversionTarget,
    set: FrozenRewritePatternSet,
    config: ConversionConfig | None = None,
) -> None:
    """Rewrites until every op is legal. A failure raises `MLIRError`, and leaves what was converted."""
    _convert(op, target, set, config, True)

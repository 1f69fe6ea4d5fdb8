"""Patterns and conversions written in Python, and the drivers that apply them.

A pattern returns None if it has applied, and True if it has not, in which case it should have
changed nothing. It may edit through its rewriter or by any other call: the driver sees every edit.
"""

from ._drivers import (
    ConversionConfig,
    DialectConversionFoldingMode,
    GreedyRewriteConfig,
    GreedyRewriteStrictness,
    GreedySimplifyRegionLevel,
    apply_full_conversion,
    apply_partial_conversion,
    apply_patterns_and_fold_greedily,
    walk_and_apply_patterns,
)
from ._legality import ConversionTarget, TypeConverter
from ._patterns import ConversionPatternRewriter, FrozenRewritePatternSet, PatternRewriter, RewritePatternSet

__all__ = [
    "ConversionConfig",
    "ConversionPatternRewriter",
    "ConversionTarget",
    "DialectConversionFoldingMode",
    "FrozenRewritePatternSet",
    "GreedyRewriteConfig",
    "GreedyRewriteStrictness",
    "GreedySimplifyRegionLevel",
    "PatternRewriter",
    "RewritePatternSet",
    "TypeConverter",
    "apply_full_conversion",
    "apply_partial_conversion",
    "apply_patterns_and_fold_greedily",
    "walk_and_apply_patterns",
]

# mypy: disable-error-code="override, misc"
"""What `ferrule.dialects.chlo` has beyond its description: jaxlib's constructors and names."""

from __future__ import annotations

from .. import ir
from . import _chlo_ops_gen as _gen, _parts
from ._chlo_ops_gen import _Dialect
from ._hlo_kinds import Axes, Context, Keyword, Testable

__all__ = [
    "ComparisonDirectionAttr",
    "ComparisonTypeAttr",
    "PrecisionAttr",
    "RaggedDotDimensionNumbers",
    "_asin_acos_kernel",
    "register_chlo_dialect",
    "register_dialect",
]


class ComparisonDirectionAttr(Keyword, _gen.ComparisonDirectionAttr):
    """`#chlo.comparison_direction`."""


class ComparisonTypeAttr(Keyword, _gen.ComparisonTypeAttr):
    """`#chlo.comparison_type`."""


class PrecisionAttr(Keyword, _gen.PrecisionAttr):
    """`#chlo.precision`."""


class RaggedDotDimensionNumbers(Testable, _gen.RaggedDotDimensionNumbers):
    """`#chlo.ragged_dot`."""

    @classmethod
    def get(
        cls,
        lhs_batching_dimensions: Axes,
        rhs_batching_dimensions: Axes,
        lhs_contracting_dimensions: Axes,
        rhs_contracting_dimensions: Axes,
        lhs_ragged_dimensions: Axes,
        rhs_group_dimensions: Axes,
        context: Context = None,
    ) -> RaggedDotDimensionNumbers:
        """These dimension numbers."""
        return cls(
            super().get(
                lhs_batching_dimensions,
                rhs_batching_dimensions,
                lhs_contracting_dimensions,
                rhs_contracting_dimensions,
                lhs_ragged_dimensions,
                rhs_group_dimensions,
                context=context,
            )
        )


_parts.install([ComparisonDirectionAttr, ComparisonTypeAttr, PrecisionAttr, RaggedDotDimensionNumbers], _Dialect)


def register_dialect(context: ir.Context, load: bool = True) -> None:
    """Every context knows the dialect, so this at most loads it early."""
    if load:
        context.dialects["chlo"]


register_chlo_dialect = register_dialect
_asin_acos_kernel = _gen.x_asin_acos_kernel

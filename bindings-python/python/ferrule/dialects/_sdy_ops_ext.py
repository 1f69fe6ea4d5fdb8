# mypy: disable-error-code="override, misc"
"""What `ferrule.dialects.sdy` has beyond its description: jaxlib's constructors and names."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir
from . import _parts, _sdy_ops_gen as _gen
from ._hlo_kinds import Context, Testable
from ._sdy_ops_gen import _Dialect

__all__ = [
    "AxisRefAttr",
    "DimMappingAttr",
    "DimensionShardingAttr",
    "ManualAxesAttr",
    "MeshAttr",
    "MeshAxisAttr",
    "OpShardingRuleAttr",
    "SubAxisInfoAttr",
    "TensorMappingAttr",
    "TensorShardingAttr",
    "TensorShardingPerValueAttr",
    "register_dialect",
]


class MeshAxisAttr(Testable, _gen.MeshAxisAttr):
    """`#sdy.mesh_axis`."""


class MeshAttr(Testable, _gen.MeshAttr):
    """`#sdy.mesh`."""

    @classmethod
    def get(
        cls, mesh_axes: Sequence[ir.Attribute], device_ids: Sequence[int] = (), context: Context = None
    ) -> MeshAttr:
        """The mesh with these axes."""
        return cls(super().get(mesh_axes, device_ids, context=context))


class SubAxisInfoAttr(Testable, _gen.SubAxisInfoAttr):
    """`#sdy.sub_axis_info`."""


class AxisRefAttr(Testable, _gen.AxisRefAttr):
    """`#sdy.axis_ref`."""


class DimensionShardingAttr(Testable, _gen.DimensionShardingAttr):
    """`#sdy.dimension_sharding`."""


class TensorShardingAttr(Testable, _gen.TensorShardingAttr):
    """`#sdy.sharding`."""

    @classmethod
    def get(
        cls,
        mesh_or_ref: str | ir.Attribute,
        dimension_shardings: Sequence[ir.Attribute],
        replicated_axes: Sequence[ir.Attribute] = (),
        unreduced_axes: Sequence[ir.Attribute] = (),
        reduction_op: _gen.ReductionOp | None = None,
        context: Context = None,
    ) -> TensorShardingAttr:
        """The sharding over a mesh, or over the one of this name."""
        if isinstance(mesh_or_ref, str):
            mesh_or_ref = ir.FlatSymbolRefAttr.get(mesh_or_ref, _parts.context_among(context, dimension_shardings))
        axes = dimension_shardings, replicated_axes, unreduced_axes
        return cls(super().get(mesh_or_ref, *axes, reduction_op, context=context))


class TensorShardingPerValueAttr(Testable, _gen.TensorShardingPerValueAttr):
    """`#sdy.sharding_per_value`."""


class DimMappingAttr(Testable, _gen.DimMappingAttr):
    """`#sdy.dim_mapping`."""


class TensorMappingAttr(Testable, _gen.TensorMappingAttr):
    """`#sdy.tensor_mapping`."""

    @property
    def rank(self) -> int:
        """The number of dimensions."""
        return len(self.dim_mappings)


class OpShardingRuleAttr(Testable, _gen.OpShardingRuleAttr):
    """`#sdy.op_sharding_rule`."""


class ManualAxesAttr(Testable, _gen.ManualAxesAttr):
    """`#sdy.manual_axes`, which is a sequence of names."""

    def __len__(self) -> int:
        return len(self.manual_axes)

    def __getitem__(self, index: int) -> str:
        return self.manual_axes[index]


_parts.install([globals()[name] for name in __all__ if name.endswith("Attr")], _Dialect)


def register_dialect(context: ir.Context, load: bool = True) -> None:
    """Every context knows the dialect, so this at most loads it early."""
    if load:
        context.dialects["sdy"]

# mypy: disable-error-code="override, misc"
"""What `ferrule.dialects.stablehlo` has beyond its description: jaxlib's constructors and names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .. import ir
from . import _parts, _stablehlo_ops_gen as _gen
from ._hlo_kinds import Axes, Context, Keyword, Testable
from ._parts import Operands, Where
from ._portable import (
    StablehloCompatibilityRequirement,
    deserialize_portable_artifact,
    deserialize_portable_artifact_str,
    get_api_version,
    get_current_version,
    get_minimum_version,
    get_smaller_version,
    get_version_from_compatibility_requirement,
    serialize_portable_artifact,
    serialize_portable_artifact_str,
)
from ._stablehlo_ops_gen import _Dialect

__all__ = [
    "AxisRefAttr",
    "ChannelHandle",
    "ComparisonDirectionAttr",
    "ComparisonTypeAttr",
    "CompositeOp",
    "ConvDimensionNumbers",
    "DotAlgorithm",
    "DotDimensionNumbers",
    "FftTypeAttr",
    "FutureType",
    "GatherDimensionNumbers",
    "MeshAttr",
    "MeshAxisAttr",
    "OutputOperandAlias",
    "PrecisionAttr",
    "ReplicaGroupMeshAxesAttr",
    "ResultAccuracyAttr",
    "ResultAccuracyModeAttr",
    "RngAlgorithmAttr",
    "RngDistributionAttr",
    "ScatterDimensionNumbers",
    "StablehloCompatibilityRequirement",
    "SubAxisInfoAttr",
    "TokenType",
    "TransposeAttr",
    "TypeExtensions",
    "deserialize_portable_artifact",
    "deserialize_portable_artifact_str",
    "get_api_version",
    "get_current_version",
    "get_minimum_version",
    "get_smaller_version",
    "get_version_from_compatibility_requirement",
    "register_dialect",
    "serialize_portable_artifact",
    "serialize_portable_artifact_str",
]


class TokenType(Testable, _gen.TokenType):
    """`!stablehlo.token`."""

    @classmethod
    def get(cls, context: Context = None) -> TokenType:
        """The token type."""
        return cls(super().get(context=context))


class FutureType(Testable, _gen.FutureType):
    """`!stablehlo.future`."""

    @classmethod
    def get(cls, types: Sequence[ir.Type], context: Context = None) -> FutureType:
        """A future of tensors of these types."""
        return cls(super().get(types, context=context))


class ComparisonDirectionAttr(Keyword, _gen.ComparisonDirectionAttr):
    """`#stablehlo.comparison_direction`."""


class ComparisonTypeAttr(Keyword, _gen.ComparisonTypeAttr):
    """`#stablehlo.comparison_type`."""


class FftTypeAttr(Keyword, _gen.FftTypeAttr):
    """`#stablehlo.fft_type`."""


class PrecisionAttr(Keyword, _gen.PrecisionAttr):
    """`#stablehlo.precision`."""


class ResultAccuracyModeAttr(Keyword, _gen.ResultAccuracyModeAttr):
    """`#stablehlo.result_accuracy_mode`."""


class RngAlgorithmAttr(Keyword, _gen.RngAlgorithmAttr):
    """`#stablehlo.rng_algorithm`."""


class RngDistributionAttr(Keyword, _gen.RngDistributionAttr):
    """`#stablehlo.rng_distribution`."""


class TransposeAttr(Keyword, _gen.TransposeAttr):
    """`#stablehlo.transpose`."""


class DotDimensionNumbers(Testable, _gen.DotDimensionNumbers):
    """`#stablehlo.dot`."""

    @classmethod
    def get(
        cls,
        lhs_batching_dimensions: Axes,
        rhs_batching_dimensions: Axes,
        lhs_contracting_dimensions: Axes,
        rhs_contracting_dimensions: Axes,
        context: Context = None,
    ) -> DotDimensionNumbers:
        """These dimension numbers."""
        return cls(
            super().get(
                lhs_batching_dimensions,
                rhs_batching_dimensions,
                lhs_contracting_dimensions,
                rhs_contracting_dimensions,
                context=context,
            )
        )


class DotAlgorithm(Testable, _gen.DotAlgorithm):
    """`#stablehlo.dot_algorithm`."""

    @classmethod
    def get(
        cls,
        lhs_precision_type: ir.Type,
        rhs_precision_type: ir.Type,
        accumulation_type: ir.Type,
        lhs_component_count: int,
        rhs_component_count: int,
        num_primitive_operations: int,
        allow_imprecise_accumulation: bool,
        ctx: Context = None,
    ) -> DotAlgorithm:
        """This algorithm, if some device is known to offer it."""
        return cls(
            super().get(
                lhs_precision_type,
                rhs_precision_type,
                accumulation_type,
                lhs_component_count,
                rhs_component_count,
                num_primitive_operations,
                allow_imprecise_accumulation,
                context=ctx,
            )
        )


class ConvDimensionNumbers(Testable, _gen.ConvDimensionNumbers):
    """`#stablehlo.conv`."""

    @classmethod
    def get(
        cls,
        input_batch_dimension: int,
        input_feature_dimension: int,
        input_spatial_dimensions: Axes,
        kernel_input_feature_dimension: int,
        kernel_output_feature_dimension: int,
        kernel_spatial_dimensions: Axes,
        output_batch_dimension: int,
        output_feature_dimension: int,
        output_spatial_dimensions: Axes,
        ctx: Context = None,
    ) -> ConvDimensionNumbers:
        """These dimension numbers."""
        return cls(
            super().get(
                input_batch_dimension,
                input_feature_dimension,
                input_spatial_dimensions,
                kernel_input_feature_dimension,
                kernel_output_feature_dimension,
                kernel_spatial_dimensions,
                output_batch_dimension,
                output_feature_dimension,
                output_spatial_dimensions,
                context=ctx,
            )
        )


class GatherDimensionNumbers(Testable, _gen.GatherDimensionNumbers):
    """`#stablehlo.gather`."""

    @classmethod
    def get(
        cls,
        offset_dims: Axes,
        collapsed_slice_dims: Axes,
        operand_batching_dims: Axes,
        start_indices_batching_dims: Axes,
        start_index_map: Axes,
        index_vector_dim: int,
        context: Context = None,
    ) -> GatherDimensionNumbers:
        """These dimension numbers."""
        return cls(
            super().get(
                offset_dims,
                collapsed_slice_dims,
                operand_batching_dims,
                start_indices_batching_dims,
                start_index_map,
                index_vector_dim,
                context=context,
            )
        )


class ScatterDimensionNumbers(Testable, _gen.ScatterDimensionNumbers):
    """`#stablehlo.scatter`."""

    @classmethod
    def get(
        cls,
        update_window_dims: Axes,
        inserted_window_dims: Axes,
        input_batching_dims: Axes,
        scatter_indices_batching_dims: Axes,
        scattered_dims_to_operand_dims: Axes,
        index_vector_dim: int,
        context: Context = None,
    ) -> ScatterDimensionNumbers:
        """These dimension numbers."""
        return cls(
            super().get(
                update_window_dims,
                inserted_window_dims,
                input_batching_dims,
                scatter_indices_batching_dims,
                scattered_dims_to_operand_dims,
                index_vector_dim,
                context=context,
            )
        )

    @property
    def scattered_dims_to_operand_dims(self) -> list[int]:
        """The same as `scatter_dims_to_operand_dims`."""
        return self.scatter_dims_to_operand_dims


class OutputOperandAlias(Testable, _gen.OutputOperandAlias):
    """`#stablehlo.output_operand_alias`."""

    @classmethod
    def get(
        cls, output_tuple_indices: Axes, operand_index: int, operand_tuple_indices: Axes, ctx: Context = None
    ) -> OutputOperandAlias:
        """The alias between these parts."""
        return cls(super().get(output_tuple_indices, operand_index, operand_tuple_indices, context=ctx))


class ChannelHandle(Testable, _gen.ChannelHandle):
    """`#stablehlo.channel_handle`."""

    @classmethod
    def get(cls, handle: int, type: int, context: Context = None) -> ChannelHandle:
        """This channel."""
        return cls(super().get(handle, type, context=context))

    @property
    def channel_type(self) -> int:
        """1 between devices, 2 to the host and 3 from it."""
        return ir.IntegerAttr(self.params[1]).value


class TypeExtensions(Testable, _gen.TypeExtensions):
    """`#stablehlo.bounds`."""

    @classmethod
    def get(cls, bounds: Axes, context: Context = None) -> TypeExtensions:
        """These bounds; the dynamic size stands for none."""
        return cls(super().get(bounds, context=context))


class ResultAccuracyAttr(Testable, _gen.ResultAccuracyAttr):
    """`#stablehlo.result_accuracy`."""

    @classmethod
    def get(cls, atol: float, rtol: float, ulps: int, mode: str, context: Context = None) -> ResultAccuracyAttr:
        """This accuracy."""
        return cls(super().get(atol, rtol, ulps, ResultAccuracyModeAttr.get(mode, context), context=context))

    @property
    def mode(self) -> str:
        """The keyword of its mode."""
        return ResultAccuracyModeAttr(self.params[3]).value


class SubAxisInfoAttr(Testable, _gen.SubAxisInfoAttr):
    """`#stablehlo.sub_axis_info`."""

    @classmethod
    def get(cls, pre_size: int, size: int, context: Context = None) -> SubAxisInfoAttr:
        """This factor of an axis."""
        return cls(super().get(pre_size, size, context=context))


class AxisRefAttr(Testable, _gen.AxisRefAttr):
    """`#stablehlo.axis_ref`."""

    @classmethod
    def get(cls, name: str, sub_axis_info: ir.Attribute | None = None, context: Context = None) -> AxisRefAttr:
        """This axis, or a factor of it."""
        return cls(super().get(name, sub_axis_info, context=context))


class MeshAxisAttr(Testable, _gen.MeshAxisAttr):
    """`#stablehlo.mesh_axis`."""

    @classmethod
    def get(cls, name: str, size: int, context: Context = None) -> MeshAxisAttr:
        """This axis."""
        return cls(super().get(name, size, context=context))


class MeshAttr(Testable, _gen.MeshAttr):
    """`#stablehlo.mesh`."""

    @classmethod
    def get(cls, axes: ir.Attribute, device_ids: ir.Attribute | None = None, context: Context = None) -> MeshAttr:
        """The mesh with this array of axes."""
        return cls(super().get(axes, device_ids, context=context))

    @property
    def axes(self) -> ir.ArrayAttr:
        """Its axes."""
        return ir.ArrayAttr(self.params[0])


class ReplicaGroupMeshAxesAttr(Testable, _gen.ReplicaGroupMeshAxesAttr):
    """`#stablehlo.replica_group_mesh_axes`."""

    @classmethod
    def get(cls, mesh: ir.Attribute, axes: ir.Attribute, context: Context = None) -> ReplicaGroupMeshAxesAttr:
        """The groups along this array of axes."""
        return cls(super().get(mesh, axes, context=context))

    @property
    def axes(self) -> ir.ArrayAttr:
        """The axes along which the members of a group differ."""
        return ir.ArrayAttr(self.params[1])


@ir.register_operation(_Dialect, replace=True)
class CompositeOp(_gen.CompositeOp):
    """`stablehlo.composite`, which has no regions unless it is asked for some."""

    def __init__(
        self,
        result: Sequence[ir.Type],
        inputs: Operands,
        name: str | ir.StringAttr,
        decomposition: str | ir.FlatSymbolRefAttr,
        num_composite_regions: int = 0,
        *,
        composite_attributes: Mapping[str, ir.Attribute] | ir.DictAttr | None = None,
        version: int | ir.IntegerAttr | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        super().__init__(
            result,
            inputs,
            name,
            decomposition,
            num_composite_regions,
            composite_attributes=composite_attributes,
            version=version,
            loc=loc,
            ip=ip,
        )


_parts.install(
    [
        AxisRefAttr,
        ChannelHandle,
        ComparisonDirectionAttr,
        ComparisonTypeAttr,
        ConvDimensionNumbers,
        DotAlgorithm,
        DotDimensionNumbers,
        FftTypeAttr,
        FutureType,
        GatherDimensionNumbers,
        MeshAttr,
        MeshAxisAttr,
        OutputOperandAlias,
        PrecisionAttr,
        ReplicaGroupMeshAxesAttr,
        ResultAccuracyAttr,
        ResultAccuracyModeAttr,
        RngAlgorithmAttr,
        RngDistributionAttr,
        ScatterDimensionNumbers,
        SubAxisInfoAttr,
        TokenType,
        TransposeAttr,
        TypeExtensions,
    ],
    _Dialect,
)


def register_dialect(context: ir.Context, load: bool = True) -> None:
    """Every context knows the dialect, so this at most loads it early."""
    if load:
        context.dialects["stablehlo"]

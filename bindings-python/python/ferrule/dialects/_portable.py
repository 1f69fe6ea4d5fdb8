"""Portable artifacts and their versions, as `ferrule.dialects.stablehlo` offers them."""

from __future__ import annotations

import enum
import io

from .. import _native, ir


class StablehloCompatibilityRequirement(enum.Enum):
    """How old a reader of an artifact may be."""

    NONE = 0
    WEEK_4 = 1
    WEEK_12 = 2
    MAX = 3


def get_api_version() -> int:
    """The version of StableHLO's Python API that these functions follow."""
    return 9


def get_version_from_compatibility_requirement(requirement: StablehloCompatibilityRequirement) -> str:
    """The newest version that such a reader has."""
    return _native._stablehlo_versions()[StablehloCompatibilityRequirement(requirement).value]


def get_current_version() -> str:
    """The newest version that is read and written."""
    return get_version_from_compatibility_requirement(StablehloCompatibilityRequirement.NONE)


def get_minimum_version() -> str:
    """The oldest version that is read and written."""
    return get_version_from_compatibility_requirement(StablehloCompatibilityRequirement.MAX)


def get_smaller_version(version1: str, version2: str) -> str:
    """The older of two versions."""
    return _native._older_stablehlo_version(version1, version2)


def serialize_portable_artifact(module: ir.Module, target: str, allow_other_dialects: bool = False) -> bytes:
    """The module as an artifact for the version `target`. The module does not change.

    It raises `ValueError` for an op that the target cannot express. `allow_other_dialects` lets dialects such as
    `sdy` mix with StableHLO, as `jax.export` does.
    """
    return _native._to_portable_artifact(module.operation, target, allow_other_dialects)


def deserialize_portable_artifact(context: ir.Context, artifact: bytes | str) -> ir.Module:
    """The module in an artifact. As in jaxlib, one that cannot be read raises `ValueError`."""
    try:
        return ir.Module.parse(artifact, context)
    except ir.MLIRError as error:
        raise ValueError(str(error)) from error


def serialize_portable_artifact_str(module_str: bytes | str, target_version: str) -> bytes:
    """As `serialize_portable_artifact`, for the text or the bytecode of a module."""
    return serialize_portable_artifact(deserialize_portable_artifact(ir.Context(), module_str), target_version)


def deserialize_portable_artifact_str(artifact_str: bytes | str) -> bytes:
    """The module in an artifact, as bytecode of today's StableHLO."""
    deserialize_portable_artifact(ir.Context(), artifact_str).operation.write_bytecode(bytecode := io.BytesIO())
    return bytecode.getvalue()

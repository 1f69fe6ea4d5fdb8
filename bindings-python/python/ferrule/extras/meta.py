"""Filling an op's region by running a Python function."""

from ._meta import op_region_builder, region_op

__all__ = ["op_region_builder", "region_op"]

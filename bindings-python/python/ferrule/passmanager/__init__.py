"""Pipelines of passes, built in or written in Python."""

from ._pipelines import ExternalPass, PassDisplayMode, PassManager, available_passes, register_pass

__all__ = ["ExternalPass", "PassDisplayMode", "PassManager", "available_passes", "register_pass"]

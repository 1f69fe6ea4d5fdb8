"""Ferrule: an MLIR-compatible IR. Start with `ferrule.ir`."""

import os

from ._native import _C_API as _C_API, __version__ as __version__


def get_include() -> str:
    """The folder with `ferrule_capsule.h`, for building a C extension against this package."""
    return os.path.join(os.path.dirname(__file__), "include")

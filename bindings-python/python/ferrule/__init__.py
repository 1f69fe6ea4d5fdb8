"""Ferrule: an MLIR-compatible IR. Start with `ferrule.ir`."""

import os as _os

from ._native import _C_API as _C_API, __version__ as __version__


def get_include() -> str:
    """The folder with `ferrule_capsule.h`, for building a C extension against this package."""
    return _os.path.join(_os.path.dirname(__file__), "include")


def install_as(name: str = "mlir") -> None:
    """Has `import mlir.ir` and its like give Ferrule's modules, so that a library for MLIR's bindings runs on them.

    Raises `ImportError` if the real package is imported already.
    """
    from ._alias import install

    install(name)

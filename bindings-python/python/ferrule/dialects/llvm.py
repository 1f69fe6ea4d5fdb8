"""The `llvm` dialect. What the standard dialects lower to, and LLVM IR text from it."""

from ._llvm_ops_ext import *  # noqa: F403
from ._llvm_ops_gen import *  # noqa: F403
from ._llvm_ops_gen import _Dialect as _Dialect

"""The `memref` dialect. Buffers in memory."""

from ._memref_ops_ext import *  # noqa: F403
from ._memref_ops_gen import *  # noqa: F403
from ._memref_ops_gen import _Dialect as _Dialect

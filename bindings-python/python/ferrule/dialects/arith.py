"""The `arith` dialect. Integer and floating-point arithmetic."""

from ._arith_ops_ext import *  # noqa: F403
from ._arith_ops_gen import *  # noqa: F403
from ._arith_ops_gen import _Dialect as _Dialect

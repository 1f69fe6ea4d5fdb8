"""The `func` dialect. Functions, calls and returns."""

from ._func_ops_ext import *  # noqa: F403
from ._func_ops_gen import *  # noqa: F403
from ._func_ops_gen import _Dialect as _Dialect

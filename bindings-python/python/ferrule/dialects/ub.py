"""The `ub` dialect. Undefined behaviour, made explicit."""

from ._ub_ops_gen import *  # noqa: F403
from ._ub_ops_gen import _Dialect as _Dialect

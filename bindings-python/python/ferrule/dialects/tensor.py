"""The `tensor` dialect. Tensors as values."""

from ._tensor_ops_ext import *  # noqa: F403
from ._tensor_ops_gen import *  # noqa: F403
from ._tensor_ops_gen import _Dialect as _Dialect

"""The `builtin` dialect. Modules, and casts that are yet to be carried out."""

from ._builtin_ops_ext import *  # noqa: F403
from ._builtin_ops_gen import *  # noqa: F403
from ._builtin_ops_gen import _Dialect as _Dialect

"""The `cf` dialect. Branches between the blocks of a region."""

from ._cf_ops_gen import *  # noqa: F403
from ._cf_ops_gen import _Dialect as _Dialect

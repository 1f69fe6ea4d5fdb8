"""The `scf` dialect. Loops and conditionals whose bodies are regions."""

from ._scf_ops_ext import *  # noqa: F403
from ._scf_ops_gen import *  # noqa: F403
from ._scf_ops_gen import _Dialect as _Dialect

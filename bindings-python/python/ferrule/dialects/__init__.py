"""A module for each dialect. `ferrule.ir` imports one when it first meets the dialect's ops, types or attributes.

Their signatures say `Operand` for a value or an op with one result, `Operands` for a sequence of those or an op, and
`Where` for an `InsertionPoint`, or `False` to leave the op detached.
"""

from ._parts import Operand, Operands, Where

__all__ = ["Operand", "Operands", "Where"]

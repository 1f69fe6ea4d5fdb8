"""Your own dialect, as annotated classes or from a TOML file. Both fill the core's description."""

from ... import ir as _ir
from ._classes import Attribute, Dialect, FloatType, Operation, ShapedType, Type
from ._fields import FloatFormat
from ._loading import load_dialect
from ._syntax import DirectiveArgument, Parser, Printer, Syntax

Operand = _ir.Value
Result = _ir.OpResult
Region = _ir.Region
Successor = _ir.Block

__all__ = [
    "Attribute",
    "Dialect",
    "DirectiveArgument",
    "FloatFormat",
    "FloatType",
    "Operand",
    "Operation",
    "Parser",
    "Printer",
    "Region",
    "Result",
    "ShapedType",
    "Successor",
    "Syntax",
    "Type",
    "load_dialect",
]

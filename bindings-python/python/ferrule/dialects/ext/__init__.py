"""Your own dialect, as annotated classes or from a TOML file. Both fill the core's description."""

from ... import ir as _ir
from ._classes import Attribute, Dialect, FloatType, Operation, ShapedType, Type
from ._fields import FloatFormat
from ._loading import import_dialect, load_dialect
from ._syntax import DirectiveArgument, OperandName, ParsedRegion, ParsedSuccessor, Parser, Printer, Syntax
from ._traits import AlwaysSpeculatable, NoMemoryEffect, Pure, RecursivelySpeculatable
from ._typing import Operand, Result, inferred

Region = _ir.Region
Successor = _ir.Block

__all__ = [
    "AlwaysSpeculatable",
    "Attribute",
    "Dialect",
    "DirectiveArgument",
    "FloatFormat",
    "FloatType",
    "NoMemoryEffect",
    "Operand",
    "OperandName",
    "Operation",
    "ParsedRegion",
    "ParsedSuccessor",
    "Parser",
    "Printer",
    "Pure",
    "RecursivelySpeculatable",
    "Region",
    "Result",
    "ShapedType",
    "Successor",
    "Syntax",
    "Type",
    "import_dialect",
    "inferred",
    "load_dialect",
]

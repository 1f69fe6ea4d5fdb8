"""What `ferrule.dialects.func` has beyond its description."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from . import _func_ops_gen as _gen, _parts
from ._func_ops_gen import _Dialect
from ._ods_common import get_default_loc_context, get_op_result_or_value
from ._parts import Operand, Operands, Where

__all__ = ["ARGUMENT_ATTRIBUTE_NAME", "RESULT_ATTRIBUTE_NAME", "CallOp", "ConstantOp", "FuncOp", "func"]

ARGUMENT_ATTRIBUTE_NAME = "arg_attrs"
RESULT_ATTRIBUTE_NAME = "res_attrs"


@ir.register_operation(_Dialect, replace=True)
class ConstantOp(_gen.ConstantOp):
    """`func.constant`: a function as a value."""

    @property
    def type(self) -> Any:
        """The type of its result."""
        return self.result.type


@ir.register_operation(_Dialect, replace=True)
class FuncOp(_gen.FuncOp):
    """`func.func`. Its `type` is a `FunctionType`, or a pair of input and result types.

    It is a declaration until it has an entry block. With a `body_builder` it gets one at once, and
    that is called with the op to fill it.
    """

    def __init__(
        self,
        name: str | ir.StringAttr,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | None = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(*type, context=get_default_loc_context(loc))
        name = name if isinstance(name, ir.StringAttr) else str(name)
        super().__init__(name, type, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder is not None:
            with ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def is_external(self) -> bool:
        """Whether it has no body."""
        return len(self.body.blocks) == 0

    @property
    def type(self) -> ir.FunctionType:
        """Its signature."""
        return ir.FunctionType(self.function_type.value)

    @property
    def visibility(self) -> ir.Attribute:
        """Its `sym_visibility`. Raises `KeyError` if it has none."""
        return self.attributes["sym_visibility"]

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        """The function's name. The op's is `operation.name`."""
        return self.sym_name

    @property
    def entry_block(self) -> ir.Block:
        """The first block of its body."""
        if self.is_external:
            raise IndexError("an external function has no body")
        return self.body.blocks[0]

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        """Gives it a first block, with an argument for each input."""
        if not self.is_external:
            raise IndexError("the function has an entry block already")
        inputs = self.type.inputs
        return self.body.blocks.append(*inputs, arg_locs=arg_locs or _parts.argument_locations(self, len(inputs)))

    @property
    def arguments(self) -> ir.BlockArgumentList:
        """The arguments of its entry block."""
        return self.entry_block.arguments

    @property
    def arg_attrs(self) -> ir.ArrayAttr:
        """A dictionary of attributes for each argument."""
        if ARGUMENT_ATTRIBUTE_NAME in self.attributes:
            return ir.ArrayAttr(self.attributes[ARGUMENT_ATTRIBUTE_NAME])
        return ir.ArrayAttr.get([ir.DictAttr.get({}, self.context)] * len(self.type.inputs), self.context)

    @arg_attrs.setter
    def arg_attrs(self, value: ir.Attribute | Sequence[ir.DictAttr] | None) -> None:
        array = None if value is None else _parts.encode(value, self.location, ("array", "dictionary"))
        _parts.optional_attribute(ARGUMENT_ATTRIBUTE_NAME).fset(self, array)

    @property
    def result_attrs(self) -> ir.ArrayAttr:
        """A dictionary of attributes for each result. Raises `KeyError` if there are none."""
        return ir.ArrayAttr(self.attributes[RESULT_ATTRIBUTE_NAME])

    @result_attrs.setter
    def result_attrs(self, value: ir.ArrayAttr | Sequence[ir.DictAttr]) -> None:
        self.attributes[RESULT_ATTRIBUTE_NAME] = _parts.encode(value, self.location, ("array", "dictionary"))

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """A decorator that builds a function by running a Python one on its arguments.

        What that returns is returned, and gives the result types. With `results` it must end the
        body itself. It gets the op as `func_op` if it takes that keyword. In its place comes a
        function that builds a call, and has the op as `func_op`.
        """

        def define(body: Callable[..., Any]) -> Any:
            op = cls(name or body.__name__, (inputs, results or []))
            with ir.InsertionPoint(op.add_entry_block()):
                returned = body(*op.arguments, **({"func_op": op} if _takes_func_op(body) else {}))
                if results is None:
                    values = _returned_values(returned)
                    _gen.ReturnOp(values)
                    op.function_type = ir.TypeAttr.get(ir.FunctionType.get(inputs, [it.type for it in values]))
                elif returned is not None:
                    raise ValueError("a function with explicit 'results' builds its own return, and returns None")

            @functools.wraps(body)
            def call(*arguments: Operand) -> Any:
                outputs = CallOp(op, list(arguments)).results
                return outputs[0] if len(outputs) == 1 else outputs

            call.func_op = op  # type: ignore[attr-defined]
            return call

        return define


func = FuncOp.from_py_func


def _takes_func_op(body: Callable[..., Any]) -> bool:
    return any(it.name == "func_op" or it.kind is it.VAR_KEYWORD for it in inspect.signature(body).parameters.values())


def _returned_values(returned: Any) -> list[ir.Value[Any]]:
    if isinstance(returned, ir.Value):
        return [returned]
    return [get_op_result_or_value(it) for it in _parts.values(() if returned is None else returned)]


@ir.register_operation(_Dialect, replace=True)
class CallOp(_gen.CallOp):
    """`func.call`, as `CallOp(function, arguments)` or `CallOp(result_types, name, arguments)`."""

    def __init__(
        self,
        calleeOrResults: FuncOp | Sequence[ir.Type],
        argumentsOrCallee: Operands | ir.FlatSymbolRefAttr | str,
        arguments: Operands | None = None,
        *,
        loc: ir.Location | None = None,
        ip: Where = None,
    ) -> None:
        if isinstance(calleeOrResults, FuncOp):
            if arguments is not None or isinstance(argumentsOrCallee, (str, ir.Attribute)):
                raise ValueError("a call to a FuncOp takes a list of arguments after it, and nothing more")
            results, name = calleeOrResults.type.results, calleeOrResults.name.value
            super().__init__(results, name, argumentsOrCallee, loc=loc, ip=ip)
        elif isinstance(argumentsOrCallee, (str, ir.FlatSymbolRefAttr)):
            super().__init__(calleeOrResults, argumentsOrCallee, [] if arguments is None else arguments, loc=loc, ip=ip)
        else:
            raise ValueError("a call by name takes result types, then a str or a FlatSymbolRefAttr, then arguments")

"""The object through which the core calls a dialect's Python hooks."""

from __future__ import annotations

import threading
import types
from collections.abc import Callable, Mapping
from typing import Any

from ... import ir
from ...rewrite import PatternRewriter
from ._syntax import Parser, Printer
from ._traits import effect_instances

#: The core's flag for each effect.
_EFFECTS = {"Read": 1, "Write": 2, "Allocate": 4, "Free": 8}


def _complaint(answer: object) -> str | None:
    if answer is None or answer is True or isinstance(answer, str):
        return None if answer is True else answer
    if answer is False:
        return "is refused by its verifier"
    raise TypeError(f"a verifier returns None or a message, not {type(answer).__name__}")


def _listed(answer: Any) -> Any:
    return [answer] if isinstance(answer, (ir.Type, ir.Attribute, ir.Value)) else answer


class Hooks:
    """One context's hooks for one dialect. Each method is a sort of hook, and takes the hook's name first."""

    def __init__(self, context: ir.Context, functions: Mapping[str, Any]) -> None:
        for name, function in functions.items():
            halves = function if isinstance(function, tuple) and len(function) == 2 else [function]
            if not all(map(callable, halves)):
                raise TypeError(f"the hook '{name}' must be a function, or a pair to parse and to print")
        self._context, self._functions = context, dict(functions)
        self._verifying: set[tuple[object, ...]] = set()

    def _run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        # Another language, or a thread with another context, may be the caller.
        with self._context:
            return function(*arguments)

    def _syntax(self, name: str, half: int, *arguments: Any) -> Any:
        if callable(pair := self._functions[name]):
            raise TypeError(f"the hook '{name}' is for syntax, so it must be a pair of functions to parse and to print")
        return self._run(pair[half], *arguments)

    def call(self, name: str, *arguments: Any) -> Any:
        return self._run(self._functions[name], *arguments)

    def verify(self, name: str, *arguments: Any) -> str | None:
        # Printing verifies, so a hook that puts its op in a message would otherwise call itself for ever.
        key = threading.get_ident(), name, *(it for it in arguments if not callable(it))
        if key in self._verifying:
            return "is being verified"
        self._verifying.add(key)
        try:
            return _complaint(self.call(name, *arguments))
        finally:
            self._verifying.remove(key)

    def verify_parameters(self, name: str, parameters: list[ir.Attribute]) -> str | None:
        return self.verify(name, *(None if isinstance(it, ir.UnitAttr) else it for it in parameters))

    verify_symbols = verify_attribute = verify
    derive = call

    def speculate(self, name: str, subject: Any) -> bool:
        return bool(self.call(name, subject))

    predicate = speculate

    def fold(self, name: str, op: ir.OpView, constants: list[ir.Attribute | None]) -> Any:
        return _listed(self.call(name, op, constants))

    def infer(self, name: str, _op: str, _operands: object, _attributes: object, parts: list[Any]) -> Any:
        return _listed(self.call(name, types.SimpleNamespace(**dict(parts))))

    def names(self, name: str, op: ir.OpView) -> list[tuple[ir.Value[Any], str]]:
        return list(dict(self.call(name, op) or ()).items())

    def affect(self, name: str, op: ir.OpView) -> list[tuple[int, ir.Value[Any] | None]]:
        return [(_EFFECTS[it.effect.name], it.value) for it in effect_instances(self.call(name, op))]

    def canonicalize(self, name: str, op: ir.OpView) -> bool:
        with op.location:
            return not self._functions[name](op, PatternRewriter(op))

    def materialize(self, name: str, value: ir.Attribute, ty: ir.Type) -> tuple[str, ir.DictAttr] | None:
        answer = self.call(name, value, ty)
        if answer is None:
            return None
        op, attributes = answer
        return getattr(op, "OPERATION_NAME", op), ir.DictAttr.get(attributes, self._context)

    def parse_op(self, name: str, parser: Parser) -> None:
        self._syntax(name, 0, parser, *parser._arguments)

    def print_op(self, name: str, printer: Printer, op: ir.OpView) -> None:
        self._syntax(name, 1, printer, op, *printer._arguments)

    def parse_parameters(self, name: str, parser: Parser, given: list[Any]) -> list[Any]:
        parameters = self._syntax(name, 0, parser, *given)
        parser._check()
        parameters = list(_listed(parameters) or ())
        if len(parameters) != len(given):
            raise ValueError(f"the hook '{name}' must return {len(given)} parameters, not {len(parameters)}")
        return parameters

    def print_parameters(self, name: str, printer: Printer, parameters: list[Any]) -> None:
        self._syntax(name, 1, printer, *parameters)

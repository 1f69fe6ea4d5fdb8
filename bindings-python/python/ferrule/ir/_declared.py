"""Interfaces that any language declares, attaches and calls."""

from __future__ import annotations

from .. import _native as ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, Literal

    Subject = ir.Operation | ir.OpView | ir.Type | ir.Attribute


class Interface:
    """Methods that ops, types or attributes implement, in any language. Raises `ValueError` if none has this name.

    `interface(op).method(...)` calls one, and `op in interface` tells whether that can be done.
    """

    def __init__(self, name: str, context: ir._ContextBase | None = None) -> None:
        self.name = name
        self.context = ir.Location.unknown(context).context
        #: `"op"`, `"type"` or `"attribute"`.
        self.on, methods = ir._describe_interface(self.context, name)
        #: The signature of each method, by its name.
        self.methods = dict(methods)

    @classmethod
    def declare(
        cls,
        name: str,
        methods: Iterable[str] | str = (),
        *,
        on: Literal["op", "type", "attribute"] = "op",
        context: ir._ContextBase | None = None,
    ) -> Interface:
        """Declares one with methods such as `"cost(lanes: integer) -> integer"`. Doing so again changes nothing."""
        context = ir.Location.unknown(context).context
        ir._declare_interface(context, name, on, [methods] if isinstance(methods, str) else list(methods))
        return cls(name, context)

    def attach(self, target: str | type, model: object = None, /, **functions: Callable[..., Any]) -> None:
        """Makes the op or the kind `target`, a full name or a class, implement it from now on.

        Each method is a keyword argument or an attribute of `model`, and takes its subject first.
        """
        functions = {name: getattr(model, name) for name in self.methods if hasattr(model, name)} | functions
        for name, function in functions.items():
            if not callable(function):
                raise TypeError(f"the method '{name}' must be a function, not {type(function).__name__}")
        context, is_on_ops = self.context, self.on == "op"

        def run(method: str, subject: Any, *arguments: Any) -> Any:
            # Another language, or a thread with another context, may be the caller.
            with context, subject.location if is_on_ops else ir.Location.unknown(context):
                return functions[method](subject, *arguments)

        ir._attach_interface(context, self.name, _full_name(target), list(functions), run)

    def call(self, method: str, subject: Subject, /, *arguments: Any) -> Any:
        """Calls a method of `subject`."""
        return ir._call_method(self.context, self.name, method, (subject, *arguments))

    def __contains__(self, subject: Subject) -> bool:
        return ir._implements(self.context, self.name, subject)

    def __call__(self, subject: Subject) -> Any:
        """An object with the methods of `subject`. Raises `ValueError` if that does not implement it."""
        from functools import partial
        from types import SimpleNamespace

        if subject not in self:
            what = subject if isinstance(subject, (ir.Type, ir.Attribute)) else subject.operation.name
            raise ValueError(f"'{what}' does not implement '{self.name}'")
        return SimpleNamespace(**{name: partial(self.call, name, subject) for name in self.methods})

    def __repr__(self) -> str:
        return f"Interface({self.name!r})"


def _full_name(target: str | type) -> str:
    for name in (target, *(getattr(target, key, None) for key in ("OPERATION_NAME", "type_name", "attr_name"))):
        if isinstance(name, str):
            return name
    raise TypeError(f"expected the full name of an op, a type or an attribute, or its class, not {target!r}")

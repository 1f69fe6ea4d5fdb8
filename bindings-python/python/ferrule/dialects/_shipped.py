"""Fills the modules of the dialects that ship.

`_NAME_ops_gen` has what follows from the description. `NAME` has that too, and the names in the `__all__` of
`_NAME_ops_ext`, if there is such a module, which take the place of generated ones.
"""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
from collections.abc import Callable, Collection
from typing import Any

from .. import _native, _upstream, ir
from ..ir import _registration
from . import _parts
from ._making import Maker


class _Classes(Maker):
    """Registers each class that it makes for all contexts, unless the program has registered its own."""

    def __init__(self, name: str, module: str) -> None:
        super().__init__(_native._DialectCode(name), module)
        self._registered: set[str] = set()

    def get(self, name: str) -> Any:
        made = super().get(name)
        if name not in self._registered and isinstance(made, type):
            with contextlib.suppress(RuntimeError):
                if issubclass(made, ir.OpView):
                    _native._register_operation(vars(made)["OPERATION_NAME"], made, False, None)
                elif issubclass(made, _parts.Kind):
                    _native._register_type_caster(made.static_typeid, made, False, None)
            self._registered.add(name)
        return made

    def register_op(self, key: str) -> None:
        if ("ops", key) in self.keys:
            self.class_at(self.keys["ops", key])

    def register_kinds(self) -> None:
        self.classes("types", "attributes")


def _dialect_class(classes: _Classes, module: str) -> type:
    """A subclass of `Dialect` whose attributes are its op classes."""

    def op_class(owner: object, name: str) -> Any:
        found = classes.get(name) if name in classes.names else None
        if isinstance(found, type) and issubclass(found, ir.OpView):
            return found
        raise AttributeError(f"the dialect '{classes.code.name}' has no op class '{name}'")

    members = {"__doc__": classes.code.doc, "__module__": module, "DIALECT_NAMESPACE": classes.code.name}
    metaclass = type("_DialectType", (type,), {"__getattr__": op_class})
    made: type = metaclass("_Dialect", (ir.Dialect,), {**members, "__getattr__": op_class})
    return made


def _fill_on_demand(module: dict[str, Any], names: Collection[str], get: Callable[[str], Any]) -> None:
    def attribute(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module '{module['__name__']}' has no attribute '{name}'", name=name)
        return module.setdefault(name, get(name))

    module.update(__all__=list(names), __getattr__=attribute, __dir__=lambda: sorted({*module, *names}))
    del module["_start"]


def generate(module: dict[str, Any], name: str) -> None:
    """Makes these the globals of a dialect's generated module."""
    classes = _Classes(name, module["__name__"])
    module.update(__doc__=classes.code.doc, _Dialect=_dialect_class(classes, module["__name__"]))
    _fill_on_demand(module, classes.names, classes.get)
    _parts.install_builders(classes.code.builders())
    _registration.dialect_classes.setdefault(name, module["_Dialect"])
    _registration.shipped_classes[name] = classes
    _native._forget_searched_dialects()


def publish(module: dict[str, Any], name: str) -> None:
    """Makes these the globals of a dialect's public module."""
    generated, path = importlib.import_module(f"{__package__}._{name}_ops_gen"), f"{__package__}._{name}_ops_ext"
    extension = importlib.import_module(path) if importlib.util.find_spec(path) else None
    own = {key: getattr(extension, key) for key in getattr(extension, "__all__", ())}
    for key in own.keys() & vars(generated).keys():
        _add_reference(own[key], vars(generated)[key])
    module.update(_upstream.names_of_dialect(name, generated))
    module.update(own, __doc__=generated.__doc__, _Dialect=generated._Dialect)
    _fill_on_demand(module, dict.fromkeys([*generated.__all__, *own]), lambda key: getattr(generated, key))


def publish_with_ir(module: dict[str, Any], name: str) -> None:
    """The same, with the public names of `ir` that the dialect does not have itself."""
    publish(module, name)
    borrowed = {key: value for key, value in vars(ir).items() if key[0] != "_" and key not in module["__all__"]}
    module.update(borrowed)
    module["__all__"] += borrowed


def _add_reference(own: Any, generated: Any) -> None:
    """Has `help` show the parts and the syntax also of a class that extends a generated one."""
    if isinstance(own, type) and own is not generated:
        first, _, rest = (own.__doc__ or "").partition("\n")
        lines = [first, *(line.removeprefix("    ") for line in rest.splitlines())]
        own.__doc__ = "\n".join(lines).rstrip() + f"\n\n{generated.__doc__}"

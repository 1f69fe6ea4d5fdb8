"""Registering classes for dialects, ops, types and values, and finding the modules that do so."""

from __future__ import annotations

from .. import _native
from ._tracebacks import TracebackSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from ._context import Context

    Class = TypeVar("Class", bound=type)
    Caster = TypeVar("Caster", bound=Callable[[Any], Any])

dialect_classes: dict[str, Any] = {}
adaptor_classes: dict[str, type] = {}
#: For each shipped dialect whose module has been imported, what makes its classes.
shipped_classes: dict[str, Any] = {}


# A program's own classes for any other dialect take the place of the shipped ones without being told to.
_STANDARD_DIALECTS = ("builtin", "arith", "cf", "func", "llvm", "math", "memref", "scf", "tensor", "ub")
_claimed_by_program: set[str] = set()


def _displaces_shipped(name: str, new: type) -> bool:
    """Whether `new` is the first class that the program brings for this dialect or op."""
    if name.partition(".")[0] in _STANDARD_DIALECTS or new.__module__.startswith("ferrule.dialects."):
        return False
    is_first = name not in _claimed_by_program
    _claimed_by_program.add(name)
    return is_first


def _claim(classes: dict[str, Any], name: str, new: type, replace: bool, what: str) -> None:
    if name in classes and not replace:
        raise RuntimeError(f"{what} '{name}' is already registered: pass replace=True to replace it")
    classes[name] = new


class _Globals(TracebackSettings):
    """The settings that hold for the whole process."""

    def __init__(self) -> None:
        super().__init__()
        self._search_modules = ["ferrule.dialects"]

    @property
    def dialect_search_modules(self) -> list[str]:
        """The packages in which a module named after a dialect is looked for."""
        return list(self._search_modules)

    @dialect_search_modules.setter
    def dialect_search_modules(self, packages: Sequence[str]) -> None:
        self._search_modules = list(packages)
        _native._forget_searched_dialects()

    def append_dialect_search_prefix(self, module_name: str) -> None:
        """Adds a package in which to look for the modules of dialects."""
        self.dialect_search_modules = [*self._search_modules, module_name]

    def _check_dialect_module_loaded(self, dialect_namespace: str) -> bool:
        return import_dialect(dialect_namespace)

    def _register_dialect_impl(self, dialect_namespace: str, dialect_class: type, *, replace: bool = False) -> None:
        replace |= _displaces_shipped(dialect_namespace, dialect_class)
        _claim(dialect_classes, dialect_namespace, dialect_class, replace, "dialect")

    def _register_operation_impl(self, operation_name: str, operation_class: type, *, replace: bool = False) -> None:
        register_shipped_op(operation_name)
        replace |= _displaces_shipped(operation_name, operation_class)
        _native._register_operation(operation_name, operation_class, replace, None)


_globals = _Globals()


def import_dialect(name: str) -> bool:
    """Imports the module of a dialect, and tells whether there is one."""
    # The name comes from the IR, which must not pick any other module.
    if not name.isidentifier() or name.startswith("_"):
        return False
    for package in _globals.dialect_search_modules:
        module = f"{package}.{name}"
        try:
            __import__(module)
        except ModuleNotFoundError as error:
            if not f"{module}.".startswith(f"{error.name}."):
                raise
        else:
            if name in shipped_classes:
                shipped_classes[name].register_kinds()
            return True
    return False


def register_shipped_op(name: str) -> None:
    """Makes the class of an op, if the imported module of a shipped dialect has one for it."""
    dialect, _, key = name.partition(".")
    if dialect in shipped_classes:
        shipped_classes[dialect].register_op(key)


def register_dialect(dialect_class: Class) -> Class:
    """A class decorator that makes a subclass of `Dialect` the class for its `DIALECT_NAMESPACE`."""
    described: Any = dialect_class
    _globals._register_dialect_impl(described.DIALECT_NAMESPACE, dialect_class)
    return dialect_class


def register_operation(
    dialect_class: type, *, replace: bool = False, context: Context | None = None
) -> Callable[[Class], Class]:
    """A class decorator that makes a subclass of `OpView` the class for ops named `OPERATION_NAME`.

    It holds for every context, or for `context` alone. The class becomes an attribute of `dialect_class`.
    """

    def register(op_class: Class) -> Class:
        described: Any = op_class
        if context is None:
            _globals._register_operation_impl(described.OPERATION_NAME, op_class, replace=replace)
            setattr(dialect_class, op_class.__name__, op_class)
        else:
            _native._register_operation(described.OPERATION_NAME, op_class, replace, context)
        return op_class

    return register


def register_op_adaptor(op_class: type, *, replace: bool = False) -> Callable[[Class], Class]:
    """A class decorator that makes a subclass of `OpAdaptor` the `Adaptor` of `op_class`."""

    def register(adaptor_class: Class) -> Class:
        described: Any = op_class
        _claim(adaptor_classes, described.OPERATION_NAME, adaptor_class, replace, "the adaptor of")
        described.Adaptor = adaptor_class
        return adaptor_class

    return register


def register_type_caster(
    typeid: _native.TypeID | str, *, replace: bool = False, context: Context | None = None
) -> Callable[[Caster], Caster]:
    """A decorator for the class or function that wraps the types or attributes of one kind.

    The kind is a `TypeID`, or a name such as `"!stablehlo.token"` or `"#sdy.mesh"`, whose dialect
    need not be loaded. It holds for every context, or for `context` alone. What the caster returns
    is cached, so it runs once for each type.
    """

    def register(caster: Caster) -> Caster:
        _native._register_type_caster(typeid, _callable(caster), replace, context)
        return caster

    return register


def register_value_caster(
    typeid: _native.TypeID | str, *, replace: bool = False, context: Context | None = None
) -> Callable[[Caster], Caster]:
    """A decorator for the class or function that wraps the values whose type is of one kind.

    `typeid` and `context` are as for `register_type_caster`.
    """

    def register(caster: Caster) -> Caster:
        _native._register_value_caster(typeid, _callable(caster), replace, context)
        return caster

    return register


def _callable(caster: object) -> object:
    if not callable(caster):
        raise TypeError(f"a caster must be callable, unlike {type(caster).__name__}")
    return caster

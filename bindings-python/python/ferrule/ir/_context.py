"""Contexts, and the dialects in them."""

from __future__ import annotations

import os

from .. import _native
from ._diagnostics import DiagnosticHandler
from ._registration import dialect_classes, import_dialect
from ._remarks import RemarkEngine, RemarkFormat, RemarkKind, RemarkPolicy
from ._scopes import contextmanager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from typing_extensions import Self

    from ._diagnostics import Diagnostic
    from ._remarks import Remark

_registry = _native.DialectRegistry()
_load_on_create: list[str] = []
#: By name, what loads each dialect that `ferrule.dialects.ext` has registered for all contexts.
registered_dialects: dict[str, Callable[[Context], object]] = {}


def get_dialect_registry() -> _native.DialectRegistry:
    """The registry whose dialects every new context gets, besides the standard ones."""
    return _registry


def append_load_on_create_dialect(dialect: str) -> None:
    """Has every new context load a dialect at once."""
    _load_on_create.append(dialect)


def get_load_on_create_dialects() -> list[str]:
    """The dialects that every new context loads at once."""
    return list(_load_on_create)


class DialectDescriptor:
    """Names a loaded dialect."""

    def __init__(self, namespace: str) -> None:
        self._namespace = namespace

    @property
    def namespace(self) -> str:
        """The dialect's name."""
        return self._namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self.namespace}>"


class Dialect:
    """A loaded dialect. Its module may register a subclass, whose attributes are its op classes."""

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self._descriptor = descriptor

    @property
    def descriptor(self) -> DialectDescriptor:
        """What names it."""
        return self._descriptor

    def __repr__(self) -> str:
        return f"<Dialect {self.descriptor.namespace} (class {type(self).__module__}.{type(self).__name__})>"


class Dialects:
    """The dialects of a context, by index or by attribute. Asking for one loads it."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _find(self, name: str, error: type[Exception]) -> Any:
        if not self._context._load_dialect(name):
            raise error(f"Dialect '{name}' not found")
        import_dialect(name)
        return dialect_classes.get(name, Dialect)(DialectDescriptor(name))

    def __getitem__(self, name: str, /) -> Any:
        return self._find(name, IndexError)

    def __getattr__(self, name: str, /) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._find(name, AttributeError)


class ThreadPool:
    """Stands for the threads that contexts use. Ferrule starts them for each large job, and keeps none."""

    def get_max_concurrency(self) -> int:
        """How many threads can run at once."""
        return os.cpu_count() or 1


class Context(_native._ContextBase):
    """Owns types, attributes, locations and ops. Inside `with context:` it is the default.

    The standard dialects are available in each, and load when they are first needed.
    """

    _remarks: RemarkEngine | None = None
    _in_transient_scope = False

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        return cls._adopt(None)

    @classmethod
    def _adopt(cls, number: int | None) -> Self:
        """A new context, or the Python side of one that another language made."""
        context = super().__new__(cls, number)
        context._register()
        return context

    def __init__(self, load_on_create_dialects: list[str] | None = None, thread_pool: ThreadPool | None = None) -> None:
        self.append_dialect_registry(_registry)
        for load in list(registered_dialects.values()):
            load(self)
        for name in _load_on_create if load_on_create_dialects is None else load_on_create_dialects:
            if not self._load_dialect(name):
                raise IndexError(f"Dialect '{name}' not found")
        if thread_pool is not None:
            self.set_thread_pool(thread_pool)

    @property
    def dialects(self) -> Dialects:
        """Its dialects, by name."""
        return Dialects(self)

    d = dialects

    def get_dialect_descriptor(self, dialect_name: str) -> DialectDescriptor:
        """Loads a dialect, and returns what names it."""
        if not self._load_dialect(dialect_name):
            raise ValueError(f"Dialect '{dialect_name}' not found")
        return DialectDescriptor(dialect_name)

    def attach_diagnostic_handler(self, callback: Callable[[Diagnostic], Any]) -> DiagnosticHandler:
        """Sends diagnostics to `callback`, which returns True to keep one from older handlers."""
        return DiagnosticHandler(self, callback)

    def set_thread_pool(self, pool: ThreadPool, /) -> None:
        """Allows the use of several threads, as `enable_multithreading(True)` does."""
        if not isinstance(pool, ThreadPool):
            raise TypeError(f"expected a ThreadPool, not {type(pool).__name__}")
        self.enable_multithreading(True)

    def enable_remarks(
        self,
        *,
        policy: RemarkPolicy = RemarkPolicy.ALL,
        output_file: str | None = None,
        format: RemarkFormat = RemarkFormat.YAML,
        all_filter: str = "",
        passed_filter: str = "",
        missed_filter: str = "",
        analysis_filter: str = "",
        failed_filter: str = "",
        callback: Callable[[Remark], object] | None = None,
        print_as_emit_remarks: bool | None = None,
    ) -> None:
        """Starts to report the remarks whose category matches a filter, which is a regular expression.

        They go to `callback` or to `output_file`, or else to the diagnostic handlers.
        """
        if self.remarks_enabled:
            raise ValueError("remarks are enabled already: call finalize_remarks() first")
        if callback is not None and output_file:
            raise ValueError("remarks go to a callback or to a file, not to both")
        if output_file and format is not RemarkFormat.YAML:
            raise ValueError("Ferrule writes remarks as YAML only")
        filters = {
            RemarkKind.PASSED: [all_filter, passed_filter],
            RemarkKind.MISSED: [all_filter, missed_filter],
            RemarkKind.ANALYSIS: [all_filter, analysis_filter],
            RemarkKind.FAILURE: [all_filter, failed_filter],
        }
        if print_as_emit_remarks is None:
            print_as_emit_remarks = callback is None and not output_file
        self._remarks = RemarkEngine(filters, policy, output_file, callback, print_as_emit_remarks)

    def finalize_remarks(self) -> None:
        """Reports the remarks that were kept for the end, and stops."""
        engine, self._remarks = self._remarks, None
        if engine is not None:
            engine.finish()

    @property
    def remarks_enabled(self) -> bool:
        """Whether remarks are being reported."""
        return self._remarks is not None

    def begin_transient_scope(self) -> None:
        """Starts a scope for short-lived IR. Unlike upstream's, its types and attributes stay valid after it."""
        if self._in_transient_scope:
            raise ValueError("the context is in a transient scope already")
        self._in_transient_scope = True

    def end_transient_scope(self) -> None:
        """Ends the scope, and frees the ops that nothing reaches."""
        self._in_transient_scope = False
        self._get_live_operation_count()

    @property
    def is_in_transient_scope(self) -> bool:
        """Whether a transient scope has begun and not ended."""
        return self._in_transient_scope

    @contextmanager
    def transient_scope(self) -> Iterator[Self]:
        """A transient scope for a `with` statement."""
        self.begin_transient_scope()
        try:
            yield self
        finally:
            self.end_transient_scope()

    def __reduce__(self) -> Any:
        raise TypeError("a Context cannot be pickled: pickle its modules, types or attributes")

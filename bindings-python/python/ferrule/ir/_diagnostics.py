"""Diagnostics, their handlers, and the exception that carries them."""

from __future__ import annotations

from .. import _native
from ._enums import _Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from typing_extensions import Self


class DiagnosticSeverity(_Enum):
    """How serious a diagnostic is."""

    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class Diagnostic:
    """A message about the IR, as a handler gets it. It stays valid after the handler returns."""

    __slots__ = ("location", "message", "notes", "severity")

    def __init__(self, severity: int, location: _native.Location, message: str, notes: Iterable[Diagnostic]) -> None:
        self.severity = DiagnosticSeverity(severity)
        self.location = location
        self.message = message
        self.notes = tuple(notes)

    def __str__(self) -> str:
        return self.message


class DiagnosticInfo:
    """A copy of a diagnostic, as an `MLIRError` holds it."""

    def __init__(self, diag: Diagnostic) -> None:
        self.severity = diag.severity
        self.location = diag.location
        self.message = diag.message
        self.notes: list[DiagnosticInfo] = [DiagnosticInfo(note) for note in diag.notes]

    def __str__(self) -> str:
        return self.message


class MLIRError(Exception):
    """Reading, verifying or transforming IR failed."""

    #: What was being done, without the diagnostics.
    message = ""
    #: Each error, with its location and notes.
    error_diagnostics: Sequence[DiagnosticInfo] = ()

    @classmethod
    def _from_diagnostics(cls, message: str, text: str, diagnostics: Iterable[Diagnostic]) -> Self:
        error = cls(f"{message}:\n{text}")
        error.message = message
        error.error_diagnostics = [DiagnosticInfo(diagnostic) for diagnostic in diagnostics]
        return error


class DiagnosticHandler:
    """A callback that is attached to a context. Leaving `with handler:` detaches it."""

    def __init__(self, context: _native._ContextBase, callback: Callable[[Diagnostic], Any]) -> None:
        self._callback = callback
        self._had_error = False
        self._context: _native._ContextBase | None = context
        self._attachment = _native._Attachment(context, self._handle)

    def _handle(self, diagnostic: Diagnostic) -> Any:
        try:
            return self._callback(diagnostic)
        except BaseException:
            self._had_error = True
            raise

    @property
    def attached(self) -> bool:
        """Whether it still gets diagnostics."""
        return self._context is not None

    @property
    def had_error(self) -> bool:
        """Whether the callback has raised. Its exception goes to `sys.unraisablehook`."""
        return self._had_error

    def detach(self) -> None:
        """Stops it from getting diagnostics."""
        context, self._context = self._context, None
        if context is not None:
            self._attachment.detach(context)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.detach()

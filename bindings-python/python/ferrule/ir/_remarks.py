"""Remarks: notes from an optimisation on what it did or could not do."""

from __future__ import annotations

from .. import _native
from ._diagnostics import DiagnosticSeverity
from ._enums import _Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_NO_FUNCTION = "<unknown function>"


class RemarkKind(_Enum):
    """What a remark reports."""

    UNKNOWN = 0
    PASSED = 1
    MISSED = 2
    FAILURE = 3
    ANALYSIS = 4


class RemarkPolicy(_Enum):
    """Whether each remark is reported at once, or only the last of each place and name, at the end."""

    ALL = 0
    FINAL = 1


class RemarkFormat(_Enum):
    """The format of a file of remarks. Ferrule writes YAML."""

    YAML = 0
    BITSTREAM = 1


class Remark:
    """One remark, as a callback gets it."""

    def __init__(
        self,
        kind: RemarkKind,
        remark_name: str,
        location: _native.Location,
        categories: tuple[str, str],
        function_name: str,
        remark_id: int,
        args: Iterable[tuple[str, str]],
    ) -> None:
        self.kind = kind
        self.remark_name = remark_name
        self.location = location
        self.category_name = categories[0]
        self.full_category_name = ":".join(filter(None, categories))
        self.function_name = function_name or _NO_FUNCTION
        self.remark_id = remark_id
        self.related_ids: list[int] = []
        self.args = [("RemarkId", str(remark_id)), *args]

    @property
    def message(self) -> str:
        """All of it on one line."""
        parts = [f"[{self.kind.name.title()}] {self.remark_name}"]
        if self.full_category_name:
            parts.append(f"Category:{self.full_category_name}")
        if self.function_name != _NO_FUNCTION:
            parts.append(f"Function={self.function_name}")
        return " | ".join([*parts, ", ".join(f"{key}={value}" for key, value in sorted(self.args))])

    def __str__(self) -> str:
        return self.message

    def _yaml(self) -> str:
        from json import dumps as quoted  # A JSON string is a YAML scalar.

        lines = [f"--- !{self.kind.name.title()}", f"Pass: {quoted(self.full_category_name)}"]
        lines.append(f"Name: {quoted(self.remark_name)}")
        if isinstance(place := self.location, _native.FileLineColLoc):
            file = quoted(place.filename)
            lines.append(f"DebugLoc: {{ File: {file}, Line: {place.start_line}, Column: {place.start_col} }}")
        lines += [f"Function: {quoted(self.function_name)}", "Args:"]
        lines += [f"  - {quoted(key)}: {quoted(value)}" for key, value in self.args]
        return "\n".join([*lines, "...\n"])


class RemarkEngine:
    """Filters a context's remarks, and sends them to a callback, a file or the diagnostic handlers."""

    def __init__(
        self,
        filters: dict[RemarkKind, list[str]],
        policy: RemarkPolicy,
        path: str | None,
        callback: Callable[[Remark], object] | None,
        as_diagnostics: bool,
    ) -> None:
        import re

        try:
            self._filters = {kind: [re.compile(text) for text in texts if text] for kind, texts in filters.items()}
        except re.error as error:
            raise ValueError(f"a remark filter is not a regular expression: {error}") from error
        self._policy, self._path, self._callback, self._as_diagnostics = policy, path, callback, as_diagnostics
        self._count = 0
        self._postponed: dict[object, Remark] = {}
        if path:
            open(path, "w").close()

    def number(self, kind: RemarkKind, category: str) -> int | None:
        """The id for a new remark, if the filters take it."""
        if not any(pattern.fullmatch(category) for pattern in self._filters.get(kind, ())):
            return None
        self._count += 1
        return self._count

    def add(self, remark: Remark) -> None:
        """Reports a remark now, or keeps it for `finish`."""
        if self._policy is RemarkPolicy.FINAL:
            self._postponed[remark.kind, remark.location, remark.remark_name, remark.full_category_name] = remark
        else:
            self._report(remark)

    def finish(self) -> None:
        """Reports the remarks that were kept."""
        for remark in sorted(self._postponed.values(), key=lambda remark: remark.remark_id):
            self._report(remark)

    def _report(self, remark: Remark) -> None:
        if self._path:
            with open(self._path, "a", encoding="utf-8") as file:
                file.write(remark._yaml())
        if self._callback is not None:
            self._callback(remark)
        if self._as_diagnostics:
            _native._emit_diagnostic(remark.location, DiagnosticSeverity.REMARK.value, remark.message)


def emit(
    location: _native.Location,
    kind: RemarkKind,
    remark_name: str,
    *,
    category: str = "",
    sub_category: str = "",
    function_name: str = "",
    message: str = "",
    args: Iterable[tuple[str, str]] = (),
) -> bool:
    """Does the work of `Location.emit_remark`."""
    engine = location.context._remarks
    number = None if engine is None else engine.number(RemarkKind(kind), category)
    if engine is None or number is None:
        return False
    details = [("Remark", message), *args] if message else args
    engine.add(Remark(kind, remark_name, location, (category, sub_category), function_name, number, details))
    return True

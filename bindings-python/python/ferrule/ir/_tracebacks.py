"""Locations that are taken from the Python stack."""

from __future__ import annotations

import itertools
import os
import sys

from .. import _native
from .._native import Location, NameLoc
from ._enums import _Enum
from ._scopes import contextmanager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType

_MOST_FRAMES = 512
_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class OnExplicitAction(_Enum):
    """Whether a `loc=` argument or the Python stack gives an op's location."""

    USE_EXPLICIT = 0
    USE_TRACEBACK = 1


class CurrentLocAction(_Enum):
    """Whether `Location.current` is ignored, or its names are put around each op's location."""

    FALLBACK = 0
    NAMELOC_WRAP = 1


class TracebackSettings:
    """Whether and how new ops get their locations from the Python stack."""

    #: The one instance, which `_globals` is.
    _active: TracebackSettings

    def __init__(self) -> None:
        TracebackSettings._active = self
        self._enabled = False
        self._frame_limit = 10
        self._on_explicit = OnExplicitAction.USE_EXPLICIT
        self._on_current = CurrentLocAction.FALLBACK
        #: By the start of a file's path: whether its frames count.
        self._prefixes = {_PACKAGE: False}

    def loc_tracebacks_enabled(self) -> bool:
        """Whether new ops get their locations from the Python stack."""
        return self._enabled

    def set_loc_tracebacks_enabled(self, enable: bool, /) -> None:
        """Switches locations from the Python stack on or off."""
        _native._trace_locations(enable)
        self._enabled = enable

    def loc_tracebacks_frame_limit(self) -> int:
        """The most frames in one location."""
        return self._frame_limit

    def set_loc_tracebacks_frame_limit(self, limit: int | None, /) -> None:
        """Sets the most frames in one location. None is the largest limit."""
        self._frame_limit = _MOST_FRAMES if limit is None or limit < 0 else min(limit, _MOST_FRAMES)

    def register_traceback_file_inclusion(self, path: str, /) -> None:
        """Keeps the frames of files whose path starts with `path`, whatever is excluded."""
        self._prefixes[path] = True

    def register_traceback_file_exclusion(self, path: str, /) -> None:
        """Leaves out the frames of files whose path starts with `path`."""
        self._prefixes[path] = False

    def traceback_action_on_explicit_loc(self) -> OnExplicitAction:
        """What happens to a `loc=` argument."""
        return self._on_explicit

    def set_traceback_action_on_explicit_loc(self, action: OnExplicitAction, /) -> None:
        """Sets what happens to a `loc=` argument."""
        self._on_explicit = OnExplicitAction(action)

    def traceback_action_on_current_loc(self) -> CurrentLocAction:
        """What happens to `Location.current`."""
        return self._on_current

    def set_traceback_action_on_current_loc(self, action: CurrentLocAction, /) -> None:
        """Sets what happens to `Location.current`."""
        self._on_current = CurrentLocAction(action)

    def _user_frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            path = frame.f_code.co_filename
            verdicts = [counts for prefix, counts in self._prefixes.items() if path.startswith(prefix)]
            if not verdicts or any(verdicts):
                yield frame
            frame = frame.f_back


def _frame_location(frame: FrameType, context: _native._ContextBase | None) -> Location:
    code, line = frame.f_code, frame.f_lineno or 0
    if sys.version_info >= (3, 11):
        start, end, column, end_column = next(itertools.islice(code.co_positions(), frame.f_lasti // 2, None))
        place = Location.file(code.co_filename, start or line, column or 0, end or line, end_column or 0, context)
        return Location.name(code.co_qualname, place, context)
    return Location.name(code.co_name, Location.file(code.co_filename, line, 0, context=context), context)


def locate(given: Location | None) -> Location:
    """The location of a new op, while tracebacks are on."""
    settings = TracebackSettings._active
    context = None if given is None else given.context
    if given is not None and settings._on_explicit is OnExplicitAction.USE_EXPLICIT:
        location = given
    else:
        frames = itertools.islice(settings._user_frames(), settings._frame_limit)
        location, *callers = [_frame_location(frame, context) for frame in frames] or [Location.unknown(context)]
        if callers:
            location = Location.callsite(location, callers)
    if settings._on_current is CurrentLocAction.NAMELOC_WRAP:
        names, scope = [], Location.current
        while isinstance(scope, NameLoc):
            names.append(scope.name_str)
            scope = scope.child_loc
        for name in reversed(names):
            location = Location.name(name, location, location.context)
    return location


@contextmanager
def loc_tracebacks(
    *,
    max_depth: int | None = None,
    on_explicit_actn: OnExplicitAction = OnExplicitAction.USE_EXPLICIT,
    current_loc_actn: CurrentLocAction = CurrentLocAction.FALLBACK,
) -> Iterator[None]:
    """Inside `with loc_tracebacks():` new ops get their locations from the Python stack."""
    settings = TracebackSettings._active
    outer = (settings._enabled, settings._frame_limit, settings._on_explicit, settings._on_current)
    try:
        settings.set_traceback_action_on_explicit_loc(on_explicit_actn)
        settings.set_traceback_action_on_current_loc(current_loc_actn)
        settings.set_loc_tracebacks_frame_limit(max_depth)
        settings.set_loc_tracebacks_enabled(True)
        yield
    finally:
        settings.set_loc_tracebacks_enabled(outer[0])
        settings._frame_limit, settings._on_explicit, settings._on_current = outer[1:]

"""The commands that the package installs. They share its compiled part, so the wheel has one copy of the core."""

import signal
import sys
from collections.abc import Callable

from . import _native


def _run(command: Callable[[list[str]], bool]) -> int:
    # Python's own handler would wait until the command has finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return 0 if command(sys.argv) else 1


def opt() -> int:
    """`ferrule-opt`."""
    return _run(_native._ferrule_opt)


def dialect() -> int:
    """`ferrule-dialect`."""
    return _run(_native._ferrule_dialect)

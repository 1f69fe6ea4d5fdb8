"""The pass manager, and the passes that its text may name."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from .. import _native, ir
from ..dialects._values import context_of
from ..ir._enums import _Enum

_Run = Callable[[ir.Operation, "ExternalPass"], object]
_SomeRun = TypeVar("_SomeRun", bound=_Run)
_Definition = tuple[str, str, list[tuple[str, str]], Callable[..., bool]]

_registered: dict[str, _Definition] = {}
_summaries: dict[str, str] = {}


class PassDisplayMode(_Enum):
    """How statistics are laid out. Ferrule always follows the pipeline."""

    LIST = 0
    PIPELINE = 1


class ExternalPass:
    """One run of a pass that is written in Python."""

    def __init__(self, options: Mapping[str, str]) -> None:
        #: The value of each option that `register_pass` declared.
        self.options = options
        self._failed = False

    def signal_pass_failure(self) -> None:
        """Has the pipeline stop with an `MLIRError` once this pass returns."""
        self._failed = True


def _define(name: str, run: _Run, op_name: str | None, options: Mapping[str, str]) -> _Definition:
    if not callable(run):
        raise TypeError(f"a pass is a pipeline's text or a function, not {type(run).__name__}")

    def succeeds(op: ir.Operation, values: list[tuple[str, str]]) -> bool:
        state = ExternalPass(dict(values))
        run(op, state)
        return not state._failed

    return name, op_name or "", list(options.items()), succeeds


def register_pass(
    name: str, *, op_name: str | None = None, options: Mapping[str, str] | None = None
) -> Callable[[_SomeRun], _SomeRun]:
    """A decorator that lets the text of any pipeline name a function, in place of any pass of that name.

    It runs on ops called `op_name`, or on any. `options` has the default of each option.
    """

    def register(run: _SomeRun) -> _SomeRun:
        definition = _define(name, run, op_name, options or {})
        _native._pipeline_text(f"any({name})", [], [definition])
        _registered[name], _summaries[name] = definition, (run.__doc__ or "").strip().partition("\n")[0]
        return run

    return register


def available_passes() -> dict[str, str]:
    """The summary of each pass that a pipeline can name."""
    return dict(_native._shipped_passes()) | _summaries


@dataclasses.dataclass
class _Settings:
    before_all: bool = False
    after_all: bool = False
    module_scope: bool = False
    only_changed: bool = False
    only_failed: bool = False
    elements_limit: int | None = None
    resource_limit: int | None = None
    debug_info: bool = False
    generic: bool = False
    directory: str | os.PathLike[str] | None = None
    verify: bool = True
    timing: bool = False
    statistics: bool = False


class PassManager:
    """A pipeline for the ops called `anchor_op`. Reports and printed IR go to `sys.stderr`."""

    def __init__(self, anchor_op: str = "any", context: ir.Context | None = None) -> None:
        self._context, self._start, self._settings = context_of(context), f"{anchor_op}()", _Settings()
        self._steps: list[str | _Definition] = []
        str(self)

    @staticmethod
    def parse(pipeline: str, context: ir.Context | None = None) -> PassManager:
        """Reads a pipeline such as `builtin.module(func.func(cse))`. Raises `ValueError` at a mistake."""
        manager = PassManager(context=context)
        manager._start = _native._pipeline_text(pipeline, [], list(_registered.values()))
        return manager

    def add(
        self,
        run: str | _Run | None = None,
        name: str | None = None,
        argument: str | None = "",
        description: str | None = "",
        op_name: str | None = "",
        *,
        pipeline: str | None = None,
    ) -> None:
        """Appends passes written as text, or a function `run(op, pass_)` for the ops called `op_name`."""
        step: Any = run if pipeline is None else pipeline
        if not isinstance(step, str):
            shown = argument or f"unknown<{name or getattr(run, '__name__', type(run).__name__)}>"
            step = _define(shown, step, op_name, {})
        _native._pipeline_text(self._start, [step], list(_registered.values()))
        self._steps.append(step)

    def run(self, operation: ir.Operation | ir.OpView | ir.Module) -> None:
        """Runs the pipeline, while other threads run. Raises `MLIRError` if a pass fails or leaves invalid IR."""
        if not isinstance(operation, (ir.Operation, ir.OpView, ir.Module)):
            raise TypeError(f"expected an operation, not {type(operation).__name__}")
        if operation.context is not self._context:
            raise ValueError("the operation belongs to another context than the pass manager")
        with self._context:
            named = list(_registered.values())
            _native._run_pipeline(operation.operation, self._start, self._steps, named, self._settings)

    def enable_verifier(self, enable: bool) -> None:
        """Sets whether the IR is verified after each pass. It is at first."""
        self._settings.verify = enable

    def enable_timing(self) -> None:
        """Ends each run with a report of the time that each pass took."""
        self._settings.timing = True

    def enable_statistics(self, displayMode: PassDisplayMode = PassDisplayMode.PIPELINE) -> None:
        """Ends each run with a report of how each pass changed the number of ops."""
        self._settings.statistics = True

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        tree_printing_dir_path: str | os.PathLike[str] | None = None,
    ) -> None:
        """Prints the IR around each pass, or writes it to files under `tree_printing_dir_path`."""
        self._settings = dataclasses.replace(
            self._settings,
            before_all=print_before_all,
            after_all=print_after_all,
            module_scope=print_module_scope,
            only_changed=print_after_change,
            only_failed=print_after_failure,
            elements_limit=large_elements_limit,
            resource_limit=large_resource_limit,
            debug_info=enable_debug_info,
            generic=print_generic_op_form,
            directory=tree_printing_dir_path,
        )

    def __str__(self) -> str:
        return _native._pipeline_text(self._start, self._steps, list(_registered.values()))

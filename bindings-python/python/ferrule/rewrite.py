"""Patterns and conversions written in Python, and the drivers that apply them.

A pattern returns None if it has applied, and True if it has not, in which case it should have
changed nothing. It may edit through its rewriter or by any other call: the driver sees every edit.
"""

from __future__ import annotations

import dataclasses
import enum
import functools
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _native, ir
from .dialects._ods_common import get_op_result_or_value, get_op_results_or_values
from .dialects._values import context_of

_Op: TypeAlias = ir.Operation | ir.OpView
_Root: TypeAlias = str | type[ir.OpView]
_Test: TypeAlias = Callable[[Any], object]
_Materialization: TypeAlias = Callable[[ir.Type, list[ir.Value[Any]]], ir.Value[Any] | None]


class GreedyRewriteStrictness(enum.Enum):
    """Which ops the greedy driver may rewrite."""

    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2


class GreedySimplifyRegionLevel(enum.Enum):
    """How far regions are simplified after each sweep."""

    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2


class DialectConversionFoldingMode(enum.Enum):
    """When a conversion tries to fold an op that is not legal."""

    NEVER = 0
    BEFORE_PATTERNS = 1
    AFTER_PATTERNS = 2


@dataclasses.dataclass(slots=True)
class GreedyRewriteConfig:
    """The settings of `apply_patterns_and_fold_greedily`. A limit of -1 is none."""

    max_iterations: int = 10
    max_num_rewrites: int = -1
    use_top_down_traversal: bool = False
    enable_folding: bool = True
    enable_constant_cse: bool = True
    strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
    region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE


@dataclasses.dataclass(slots=True)
class ConversionConfig:
    """The settings of a conversion. Without `build_materializations`, casts that are still needed stay."""

    folding_mode: DialectConversionFoldingMode = DialectConversionFoldingMode.BEFORE_PATTERNS
    build_materializations: bool = True


class PatternRewriter:
    """What a pattern edits through."""

    __slots__ = ("_anchor", "_after")

    def __init__(self, root: _Op) -> None:
        self._anchor = root
        self._after: ir.InsertionPoint | None = None

    @property
    def ip(self) -> ir.InsertionPoint:
        """The point before the matched op, or where that was."""
        return self._after or ir.InsertionPoint(self._anchor)

    def replace_op(
        self, op: _Op, new_op: _Op | Sequence[Any] | None = None, *, values: Sequence[Any] | None = None
    ) -> None:
        """Gives the users of `op` another op's results, or a list of values, and erases it."""
        replacement = values if new_op is None else new_op
        if replacement is None:
            raise TypeError("expected an operation or a list of values to replace the op with")
        results = [get_op_result_or_value(it) for it in get_op_results_or_values(replacement)]
        self._remove(op, lambda: _native._replace_op(op, results, isinstance(self, ConversionPatternRewriter)))

    def erase_op(self, op: _Op) -> None:
        """Erases an op whose results have no uses."""
        self._remove(op, _operation(op).erase)

    def _remove(self, op: _Op, remove: Callable[[], None]) -> None:
        is_anchor = op == (self._after.ref_operation if self._after else self._anchor)
        after = ir.InsertionPoint.after(op) if is_anchor else self._after
        remove()
        self._after = after


class ConversionPatternRewriter(PatternRewriter):
    """What a conversion pattern edits through. It may replace an op with values of other types."""

    __slots__ = ()

    def convert_region_types(self, region: ir.Region, type_converter: TypeConverter, /) -> None:
        """Converts the arguments of each block of a region."""
        _native._convert_region_types(_converter(type_converter), region)

    def convert_signature(self, block: ir.Block, types: Sequence[Sequence[ir.Type]], /) -> None:
        """Turns each argument of a block into as many as its list has types."""
        _native._convert_signature(block, types)


class TypeConverter:
    """Says what each type becomes. Each sort of function is asked from the newest on, until one answers."""

    def __init__(self) -> None:
        self._is_llvm = False
        self._conversions: list[Callable[[Any], ir.Type | None]] = []
        self._source_materializations: list[Callable[..., Any]] = []
        self._target_materializations: list[Callable[..., Any]] = []

    @staticmethod
    def for_llvm() -> TypeConverter:
        """The converter of `convert-to-llvm`, to which more can be added."""
        converter = TypeConverter()
        converter._is_llvm = True
        return converter

    def add_conversion(self, convert: Callable[[Any], ir.Type | None]) -> None:
        """Adds a function that gives a type's new type, the type itself if it is legal, or None to pass."""
        self._conversions.append(_callable(convert))

    def add_source_materialization(self, build: _Materialization) -> None:
        """Adds `build(type, values)`, which makes a value of an old type from converted ones, or gives None."""
        self._source_materializations.append(functools.partial(_materialize, _callable(build)))

    def add_target_materialization(self, build: _Materialization) -> None:
        """Adds `build(type, values)`, which makes a value of a new type from an old one, or gives None."""
        self._target_materializations.append(functools.partial(_materialize, _callable(build)))

    def convert_type(self, type: ir.Type) -> ir.Type | None:
        """What a type becomes, or None if no function knows."""
        return _native._convert_type(self, type)

    def is_legal(self, op: _Op) -> bool:
        """Whether the types of an op's operands, results, block arguments and signature all stay."""
        return _native._has_legal_types(self, op)


def _materialize(build: _Materialization, ip: ir.InsertionPoint, loc: ir.Location, ty: ir.Type, values: Any) -> Any:
    with ip, loc:
        return build(ty, values)


def _callable(function: Any) -> Any:
    if not callable(function):
        raise TypeError(f"expected a function, not {type(function).__name__}")
    return function


def _converter(converter: object) -> TypeConverter:
    if not isinstance(converter, TypeConverter):
        raise TypeError(f"expected a TypeConverter, not {type(converter).__name__}")
    return converter


def _name(named: object, key: str = "OPERATION_NAME") -> str:
    name = named if isinstance(named, str) else getattr(getattr(named, "_Dialect", named), key, None)
    if not isinstance(name, str):
        raise TypeError(f"expected a name, or a class with {key}, not {named!r}")
    return name


class _Entry(NamedTuple):
    sort: str
    root: str | None = None
    name: str = ""
    benefit: int = 1
    function: Callable[..., bool] | None = None
    converter: TypeConverter | None = None


class FrozenRewritePatternSet:
    """Patterns that are ready for a driver. They work in any context."""

    def __init__(self, entries: Sequence[_Entry]) -> None:
        self._entries = tuple(entries)


class RewritePatternSet:
    """Patterns that are being collected. A root is a subclass of `OpView` or the name of an op."""

    def __init__(self, context: ir.Context | None = None) -> None:
        context_of(context)
        self._entries: list[_Entry] = []

    def _add(self, sort: str, root: str | None, fn: object, benefit: int, *rest: Any) -> None:
        if not isinstance(benefit, int) or not 0 <= benefit < 1 << 32:
            raise TypeError(f"a benefit is an integer from 0 up, not {benefit!r}")
        self._entries.append(_Entry(sort, root, getattr(_callable(fn), "__name__", repr(fn)), benefit, *rest))

    def add(self, root: _Root | None, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Adds `fn(op, rewriter)`, for every op if `root` is None. Higher benefits are tried first."""
        name = None if root is None else _name(root)
        self._add("rewrite", name, fn, benefit, lambda op: not fn(op, PatternRewriter(op)))

    def add_conversion(
        self,
        root: _Root,
        fn: Callable[[Any, Any, TypeConverter, ConversionPatternRewriter], object],
        type_converter: TypeConverter,
        benefit: int = 1,
    ) -> None:
        """Adds `fn(op, adaptor, type_converter, rewriter)`. The adaptor has the operands in their new types."""

        def applies(op: ir.OpView, operands: list[ir.Value[Any]]) -> bool:
            adaptor = getattr(op, "Adaptor", ir.OpAdaptor)(operands, op)
            return not fn(op, adaptor, type_converter, ConversionPatternRewriter(op))

        self._add("conversion", _name(root), fn, benefit, applies, _converter(type_converter))

    def add_signature_conversion(self, root: _Root, type_converter: TypeConverter) -> None:
        """Adds a pattern that converts the type of a function, and the arguments of its blocks."""
        self._entries.append(_Entry("signature", _name(root), "signature", converter=_converter(type_converter)))

    def add_retyping(self, root: _Root, type_converter: TypeConverter) -> None:
        """Adds a pattern that keeps an op, such as a call, a return or a loop, but converts its types."""
        self._entries.append(_Entry("retype", _name(root), "retype", converter=_converter(type_converter)))

    def add_llvm_conversions(self, type_converter: TypeConverter) -> None:
        """Adds the patterns of `convert-to-llvm`. At an equal benefit they are tried before the others."""
        self._entries.append(_Entry("llvm", converter=_converter(type_converter)))

    def add_canonicalization(self) -> None:
        """Adds the patterns of `canonicalize`."""
        self._entries.append(_Entry("canonicalize"))

    def freeze(self) -> FrozenRewritePatternSet:
        """The patterns so far."""
        return FrozenRewritePatternSet(self._entries)


class ConversionTarget:
    """Says which ops may stay. The rule for an op overrides that for its dialect.

    A dialect is its name, its class or its module. With `when`, each op is legal only if that
    function says so. `recursive` makes all inside the op legal too.
    """

    def __init__(self, context: ir.Context | None = None) -> None:
        context_of(context)
        self._rules: list[tuple[str, str, object]] = []

    def add_legal_op(self, *ops: _Root, when: _Test | None = None, recursive: bool = False) -> None:
        """Lets ops stay."""
        self._rules += [("op", _name(op), _legal(when, recursive)) for op in ops]

    def add_illegal_op(self, *ops: _Root) -> None:
        """Has ops converted."""
        self._rules += [("op", _name(op), False) for op in ops]

    def add_legal_dialect(self, *dialects: object, when: _Test | None = None) -> None:
        """Lets the ops of dialects stay."""
        self._rules += [("dialect", _name(it, "DIALECT_NAMESPACE"), _legal(when)) for it in dialects]

    def add_illegal_dialect(self, *dialects: object) -> None:
        """Has the ops of dialects converted."""
        self._rules += [("dialect", _name(it, "DIALECT_NAMESPACE"), False) for it in dialects]

    def add_legal_others(self, when: _Test | None = None) -> None:
        """Lets the ops stay that have no other rule."""
        self._rules.append(("others", "", _legal(when)))


def _legal(when: _Test | None, recursive: bool = False) -> _Test | Literal["recursive", True]:
    if when is not None and recursive:
        raise ValueError("a rule is either recursive or has a condition")
    return "recursive" if recursive else True if when is None else _callable(when)


def _operation(op: object) -> ir.Operation:
    if not isinstance(op, (ir.Operation, ir.OpView, ir.Module)):
        raise TypeError(f"expected an operation or a module, not {type(op).__name__}")
    return op.operation


def _entries(patterns: object) -> Sequence[_Entry]:
    if not isinstance(patterns, FrozenRewritePatternSet):
        raise TypeError(f"expected the FrozenRewritePatternSet from freeze(), not {type(patterns).__name__}")
    return patterns._entries


def apply_patterns_and_fold_greedily(
    op: _Op | ir.Module | None = None,
    set: FrozenRewritePatternSet | None = None,
    config: GreedyRewriteConfig | None = None,
    *,
    module: ir.Module | None = None,
) -> None:
    """Erases dead ops, folds and applies patterns inside `op` until nothing changes.

    If that takes too long it raises `RuntimeError`, which names the patterns still at work.
    """
    root = _operation(module if op is None else op)
    try:
        with root.context:
            _native._apply_patterns(root, _entries(set), config or GreedyRewriteConfig())
    except ir.MLIRError as error:
        # One that a pattern raised has that pattern's frame in its traceback.
        if error.__traceback__ is not None and error.__traceback__.tb_next is not None:
            raise
        raise RuntimeError(str(error)) from error


def walk_and_apply_patterns(op: _Op | ir.Module, set: FrozenRewritePatternSet) -> None:
    """Offers each op inside `op` to the patterns once, inner ops first. Nothing is folded or erased besides."""
    with _operation(op).context:
        _native._apply_patterns(op.operation, _entries(set), None)


def _convert(op: object, target: object, patterns: object, config: ConversionConfig | None, is_full: bool) -> None:
    if not isinstance(target, ConversionTarget):
        raise TypeError(f"expected a ConversionTarget, not {type(target).__name__}")
    root = _operation(op)
    with root.context:
        _native._apply_conversion(root, target._rules, _entries(patterns), config or ConversionConfig(), is_full)


def apply_partial_conversion(
    op: _Op | ir.Module, target: ConversionTarget, set: FrozenRewritePatternSet, config: ConversionConfig | None = None
) -> None:
    """Rewrites until no op is illegal. A failure raises `MLIRError`, and leaves what was converted."""
    _convert(op, target, set, config, False)


def apply_full_conversion(
    op: _Op | ir.Module, target: ConversionTarget, set: FrozenRewritePatternSet, config: ConversionConfig | None = None
) -> None:
    """Rewrites until every op is legal. A failure raises `MLIRError`, and leaves what was converted."""
    _convert(op, target, set, config, True)

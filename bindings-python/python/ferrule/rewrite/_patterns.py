"""Sets of patterns, and the rewriters that patterns edit through."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .. import _native, ir
from ..dialects._ods_common import get_op_result_or_value, get_op_results_or_values
from ..dialects._values import context_of
from ._arguments import AnyOp, Root, function_of, name_of, operation_of
from ._legality import TypeConverter, converter_of


class PatternRewriter:
    """What a pattern edits through."""

    __slots__ = ("_anchor", "_after")

    def __init__(self, root: AnyOp) -> None:
        self._anchor = root
        self._after: ir.InsertionPoint | None = None

    @property
    def ip(self) -> ir.InsertionPoint:
        """The point before the matched op, or where that was."""
        return self._after or ir.InsertionPoint(self._anchor)

    def replace_op(
        self, op: AnyOp, new_op: AnyOp | Sequence[Any] | None = None, *, values: Sequence[Any] | None = None
    ) -> None:
        """Gives the users of `op` another op's results, or a list of values, and erases it."""
        replacement = values if new_op is None else new_op
        if replacement is None:
            raise TypeError("expected an operation or a list of values to replace the op with")
        results = [get_op_result_or_value(it) for it in get_op_results_or_values(replacement)]
        self._remove(op, lambda: _native._replace_op(op, results, isinstance(self, ConversionPatternRewriter)))

    def erase_op(self, op: AnyOp) -> None:
        """Erases an op whose results have no uses."""
        self._remove(op, operation_of(op).erase)

    def _remove(self, op: AnyOp, remove: Callable[[], None]) -> None:
        is_anchor = op == (self._after.ref_operation if self._after else self._anchor)
        after = ir.InsertionPoint.after(op) if is_anchor else self._after
        remove()
        self._after = after


class ConversionPatternRewriter(PatternRewriter):
    """What a conversion pattern edits through. It may replace an op with values of other types."""

    __slots__ = ()

    def replace_op_with_multiple(self, op: AnyOp, values: Sequence[Sequence[ir.Value[Any]]], /) -> None:
        """Replaces each result of `op` with the values in its list, and erases it."""
        self._remove(op, lambda: _native._replace_op_with_lists(op, values))

    def convert_region_types(self, region: ir.Region, type_converter: TypeConverter, /) -> None:
        """Converts the arguments of each block of a region."""
        _native._convert_region_types(converter_of(type_converter), region)

    def convert_signature(self, block: ir.Block, types: Sequence[Sequence[ir.Type]], /) -> None:
        """Turns each argument of a block into as many as its list has types."""
        _native._convert_signature(block, types)


class Entry(NamedTuple):
    sort: str
    root: str | None = None
    name: str = ""
    benefit: int = 1
    function: Callable[..., bool] | None = None
    converter: TypeConverter | None = None


class FrozenRewritePatternSet:
    """Patterns that are ready for a driver. They work in any context."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = tuple(entries)


class RewritePatternSet:
    """Patterns that are being collected. A root is a subclass of `OpView` or the name of an op."""

    def __init__(self, context: ir.Context | None = None) -> None:
        context_of(context)
        self._entries: list[Entry] = []

    def _add(self, sort: str, root: str | None, fn: object, benefit: int, *rest: Any) -> None:
        if not isinstance(benefit, int) or not 0 <= benefit < 1 << 32:
            raise TypeError(f"a benefit is an integer from 0 up, not {benefit!r}")
        self._entries.append(Entry(sort, root, getattr(function_of(fn), "__name__", repr(fn)), benefit, *rest))

    def add(self, root: Root | None, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Adds `fn(op, rewriter)`, for every op if `root` is None. Higher benefits are tried first."""
        name = None if root is None else name_of(root)
        self._add("rewrite", name, fn, benefit, lambda op: not fn(op, PatternRewriter(op)))

    def add_conversion(
        self,
        root: Root,
        fn: Callable[[Any, Any, TypeConverter, ConversionPatternRewriter], object],
        type_converter: TypeConverter,
        benefit: int = 1,
    ) -> None:
        """Adds `fn(op, adaptor, type_converter, rewriter)`. The adaptor has the operands in their new types."""

        def applies(op: ir.OpView, operands: list[ir.Value[Any]]) -> bool:
            adaptor = getattr(op, "Adaptor", ir.OpAdaptor)(operands, op)
            return not fn(op, adaptor, type_converter, ConversionPatternRewriter(op))

        self._add("conversion", name_of(root), fn, benefit, applies, converter_of(type_converter))

    def add_expansion(
        self,
        root: Root,
        fn: Callable[[Any, list[list[ir.Value[Any]]], TypeConverter, ConversionPatternRewriter], object],
        type_converter: TypeConverter,
        benefit: int = 1,
    ) -> None:
        """Adds `fn(op, operands, type_converter, rewriter)`, where each operand has become a list of values."""

        def applies(op: ir.OpView, operands: list[ir.Value[Any]], counts: list[int]) -> bool:
            rest = iter(operands)
            lists = [[next(rest) for _ in range(count)] for count in counts]
            return not fn(op, lists, type_converter, ConversionPatternRewriter(op))

        self._add("expansion", name_of(root), fn, benefit, applies, converter_of(type_converter))

    def add_function_signature(self, root: Root, type_converter: TypeConverter) -> None:
        """Adds a pattern that converts the type of a function, and the arguments of its blocks."""
        self._entries.append(Entry("signature", name_of(root), "signature", converter=converter_of(type_converter)))

    def add_retype(self, root: Root, type_converter: TypeConverter) -> None:
        """Adds a pattern that keeps an op, such as a call, a return or a loop, but converts its types."""
        self._entries.append(Entry("retype", name_of(root), "retype", converter=converter_of(type_converter)))

    def add_llvm_conversions(self, type_converter: TypeConverter) -> None:
        """Adds the patterns of `convert-to-llvm`. At an equal benefit they are tried before the others."""
        self._entries.append(Entry("llvm", converter=converter_of(type_converter)))

    def add_canonicalization(self) -> None:
        """Adds the patterns of `canonicalize`."""
        self._entries.append(Entry("canonicalize"))

    def freeze(self) -> FrozenRewritePatternSet:
        """The patterns so far."""
        return FrozenRewritePatternSet(self._entries)


def entries_of(patterns: object) -> Sequence[Entry]:
    if not isinstance(patterns, FrozenRewritePatternSet):
        raise TypeError(f"expected the FrozenRewritePatternSet from freeze(), not {type(patterns).__name__}")
    return patterns._entries

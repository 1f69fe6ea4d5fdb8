"""What hooks for custom syntax read from and write to."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, NewType, NoReturn

from ... import ir

#: Parts of an op that is still being read. They mean something only to the parser that gave them.
OperandName = NewType("OperandName", int)
ParsedRegion = NewType("ParsedRegion", int)
ParsedSuccessor = NewType("ParsedSuccessor", int)


class Syntax(NamedTuple):
    """The hook for a `syntax` key or a `custom<Name>` directive: a function to read, and one to write."""

    parse: Callable[..., Any]
    print: Callable[..., Any]


@dataclasses.dataclass
class DirectiveArgument:
    """One argument of a `custom<Name>(...)` in an op's format. A hook that reads fills the field of its sort."""

    attribute: ir.Attribute | None
    operands: list[Any]
    #: For operands that are a list of lists, the length of each.
    lengths: list[int]
    types: list[ir.Type]
    regions: list[Any]
    successors: list[Any]


def lookup(ask: Callable[[str, Any], Any]) -> Callable[[ir.Attribute | str], Any]:
    """The function through which a hook finds symbols."""
    return lambda it: ask("", ir.FlatSymbolRefAttr.get(it) if isinstance(it, str) else it)


class Parser:
    """Reads the text at hand, during one call of a hook. A mistake ends the hook, and is reported with its place."""

    def __init__(self, ask: Callable[[str, Any], Any], arguments: Iterable[Any]) -> None:
        self._serve = ask
        self._arguments = [DirectiveArgument(*fields) for fields in arguments]
        self._mistake: Exception | None = None

    def _ask(self, verb: str, argument: Any) -> Any:
        self._check()
        try:
            return self._serve(verb, argument)
        except Exception as error:
            self._mistake = error
            raise

    def _check(self) -> None:
        """Raises the first mistake again: the core cannot go on after one, even if the hook caught it."""
        if self._mistake is not None:
            raise self._mistake

    def sees(self, what: str) -> bool:
        """Whether the method of this name, such as `"type"` or `"operand"`, would find the start of what it reads."""
        return bool(self._ask("sees", what))

    def eat(self, token: str) -> bool:
        """Skips this punctuation or keyword if it is next, and tells whether it was."""
        return bool(self._ask("eat", token))

    def expect(self, token: str) -> None:
        """Skips this punctuation or keyword, which must be next."""
        if not self.eat(token):
            self._ask("expected", f"'{token}'")

    def fail(self, message: str) -> NoReturn:
        """Reports a mistake at the next token."""
        raise self._ask("error", message)

    def keyword(self) -> str:
        """Reads a bare word."""
        return str(self._ask("keyword", None))

    def integer(self) -> int:
        """Reads an integer."""
        return int(self._ask("integer", None))

    def string(self) -> str:
        """Reads a string in quotes."""
        return str(self._ask("string", None))

    def symbol_name(self) -> str:
        """Reads `@name`."""
        return str(self._ask("symbol_name", None))

    def dimensions(self, allow_dynamic: bool = True) -> list[int]:
        """Reads `4x?x`, up to the element type."""
        return list(self._ask("dimensions", allow_dynamic))

    def type(self) -> Any:
        """Reads a type."""
        return self._ask("type", None)

    def attribute(self, type: ir.Type | None = None) -> Any:
        """Reads an attribute. If its `type` is known, the text leaves that out."""
        return self._ask("attribute", type)

    def operand(self) -> OperandName:
        """Reads `%name`, for `add_operand` or for an argument of `region`."""
        return OperandName(self._ask("operand", None))

    def successor(self) -> ParsedSuccessor:
        """Reads `^name`, for `add_successor`."""
        return ParsedSuccessor(self._ask("successor", None))

    def region(
        self,
        arguments: Sequence[tuple[OperandName, ir.Type]] = (),
        *,
        isolated: bool = False,
        terminator: str | None = None,
    ) -> ParsedRegion:
        """Reads a region, for `add_region`. An op called `terminator` is added if it ends with none."""
        region = ParsedRegion(self._ask("region", (arguments, isolated)))
        if terminator is not None:
            self._ask("terminator", (region, terminator))
        return region

    def empty_region(self) -> ParsedRegion:
        """A region with no blocks, for one that the text leaves out."""
        return ParsedRegion(self._ask("empty_region", None))

    def attribute_dict(self, *, with_keyword: bool = False) -> None:
        """Reads the op's `{...}` or `attributes {...}`, if that is next."""
        self._ask("attribute_dict", with_keyword)

    def add_operand(self, operand: OperandName, type: ir.Type) -> None:
        """Gives the op its next operand."""
        self._ask("add_operand", (operand, type))

    def add_result(self, type: ir.Type) -> None:
        """Gives the op its next result."""
        self._ask("add_result", type)

    def add_attribute(self, name: str, value: ir.Attribute) -> None:
        """Gives the op an attribute."""
        self._ask("add_attribute", (name, value))

    def add_region(self, region: ParsedRegion) -> None:
        """Gives the op its next region."""
        self._ask("add_region", region)

    def add_successor(self, successor: ParsedSuccessor) -> None:
        """Gives the op its next successor."""
        self._ask("add_successor", successor)


class Printer:
    """Collects what one call of a hook writes. Nothing adds a space unless it says so."""

    _VERBS = (
        (str, "text"),
        (ir.Type, "type"),
        (ir.Attribute, "attribute"),
        (ir.Value, "operand"),
        (ir.Block, "successor"),
    )

    def __init__(self, arguments: Iterable[Any]) -> None:
        self._arguments = [DirectiveArgument(*fields) for fields in arguments]
        self._pieces: list[tuple[str, Any]] = []

    def write(self, *pieces: str | int | ir.Type | ir.Attribute | ir.Value[Any] | ir.Block) -> None:
        """Writes text as it is, numbers, types, attributes, and the names of values and blocks."""
        for piece in pieces:
            shown = str(piece) if isinstance(piece, int) else piece
            verb = next((verb for cls, verb in self._VERBS if isinstance(shown, cls)), None)
            if verb is None:
                raise TypeError(f"a printer cannot write {type(piece).__name__}")
            self._pieces.append((verb, shown))

    def string(self, text: str) -> None:
        """Writes a string in quotes."""
        self._pieces.append(("string", text))

    def symbol_name(self, name: str) -> None:
        """Writes `@name`."""
        self._pieces.append(("symbol_name", name))

    def dimensions(self, shape: Sequence[int]) -> None:
        """Writes `4x?x2`."""
        self._pieces.append(("dimensions", list(shape)))

    def attribute_without_type(self, attribute: ir.Attribute) -> None:
        """Writes an attribute whose type the parser will know."""
        self._pieces.append(("attribute_without_type", attribute))

    def region(self, region: ir.Region, *, entry_arguments: bool = True, terminators: bool = True) -> None:
        """Writes one of the op's regions."""
        self._pieces.append(("region", (region, entry_arguments, terminators)))

    def attribute_dict(self, elided: Iterable[str] = (), *, with_keyword: bool = False) -> None:
        """Writes a space and the op's `{...}` or `attributes {...}`, if it has any that are not `elided`."""
        self._pieces.append(("attribute_dict", (list(elided), with_keyword)))

    def newline(self) -> None:
        """Starts an indented line."""
        self._pieces.append(("newline", None))

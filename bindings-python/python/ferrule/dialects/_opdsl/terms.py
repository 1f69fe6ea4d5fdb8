"""What the definition of a structured op is written with: indices, operands and scalar expressions."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar as _TypeVar

from .. import _linalg_ops_gen as _gen

Made = _TypeVar("Made")


@dataclasses.dataclass(frozen=True)
class AffineExprDef:
    """A dimension (`D.i`), a symbol (`S.N`), a number, or an operator on two of those."""

    kind: str
    parts: tuple[Any, ...]

    def _with(self, kind: str, other: AffineExprDef | int) -> AffineExprDef:
        return AffineExprDef(kind, (self, as_index(other)))

    def __add__(self, other: AffineExprDef | int) -> AffineExprDef:
        return self._with("add", other)

    def __mul__(self, other: AffineExprDef | int) -> AffineExprDef:
        return self._with("mul", other)

    def __mod__(self, other: AffineExprDef | int) -> AffineExprDef:
        return self._with("mod", other)

    def __floordiv__(self, other: AffineExprDef | int) -> AffineExprDef:
        return self._with("floor_div", other)

    def __truediv__(self, other: AffineExprDef | int) -> AffineExprDef:
        return self._with("ceil_div", other)

    def dimensions(self) -> Iterator[AffineExprDef]:
        if self.kind == "dimension":
            yield self
        for part in self.parts:
            yield from part.dimensions() if isinstance(part, AffineExprDef) else ()


def as_index(index: AffineExprDef | int) -> AffineExprDef:
    return AffineExprDef("constant", (index,)) if isinstance(index, int) else index


@dataclasses.dataclass(frozen=True)
class TypeVar:
    """Stands for the element type of an operand, or with `is_fixed` for the type that it names."""

    name: str
    is_fixed: bool = False


class Names(Generic[Made]):
    """Makes something of any attribute that it is asked for."""

    def __init__(self, make: Callable[[str], Made]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> Made:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._make(name)


class Term:
    """A scalar that each round of the loops computes."""

    arguments: Sequence[Term] = ()

    def __add__(self, other: Term) -> Term:
        return Apply(_gen.BinaryFn.add, (self, other))

    def __sub__(self, other: Term) -> Term:
        return Apply(_gen.BinaryFn.sub, (self, other))

    def __mul__(self, other: Term) -> Term:
        return Apply(_gen.BinaryFn.mul, (self, other))

    def __truediv__(self, other: Term) -> Term:
        return Apply(_gen.BinaryFn.div, (self, other))

    def walk(self) -> Iterator[Term]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()


@dataclasses.dataclass(eq=False)
class Apply(Term):
    """A function, or an attribute that names one, on its arguments. A cast also has a `target`."""

    function: Any
    arguments: Sequence[Term] = ()
    target: TypeVar | None = None


def apply(function: Any, *arguments: Any) -> Apply:
    is_cast = isinstance(arguments[0], TypeVar)
    return Apply(function, arguments[is_cast:], arguments[0] if is_cast else None)


@dataclasses.dataclass(eq=False)
class const(Term):
    """A number, as an `i64` or an `f64`."""

    value: int | float


@dataclasses.dataclass(eq=False)
class Position(Term):
    """The counter of a loop."""

    dimension: AffineExprDef


@dataclasses.dataclass(eq=False)
class Reduce(Term):
    """Combines its one argument into the output, along `dimensions`."""

    function: Any
    dimensions: Sequence[AffineExprDef] | None = None
    arguments: Sequence[Term] = ()

    def __getitem__(self, dimensions: AffineExprDef | tuple[AffineExprDef, ...]) -> Reduce:
        return Reduce(self.function, dimensions if isinstance(dimensions, tuple) else (dimensions,))

    def __call__(self, argument: Term) -> Reduce:
        return Reduce(self.function, self.dimensions, (argument,))


@dataclasses.dataclass(eq=False)
class Element(Term):
    """An element of an operand. With no indices, it is the one at the loops' own position, for any rank."""

    operand: TensorDef
    indices: Sequence[AffineExprDef] | None

    def __iadd__(self, other: Term) -> Term:
        return Reduce(_gen.BinaryFn.add, None, (other,))


class ScalarDef(Term):
    """An input that is one number."""

    def __init__(self, type_var: TypeVar) -> None:
        self.type_var = type_var


class TensorDef:
    """An input, or with `output` an output. One with `index_dims` only gives those loops their sizes."""

    def __init__(
        self,
        type_var: TypeVar,
        *shape: AffineExprDef | int,
        index_dims: Sequence[AffineExprDef] | None = None,
        output: bool = False,
    ) -> None:
        self.type_var, self.shape, self.index_dims, self.is_output = type_var, shape, index_dims, output
        self.assigned: tuple[Element, Term] | None = None

    def __getitem__(self, indices: Any) -> Element:
        listed = indices if isinstance(indices, tuple) else (indices,)
        return Element(self, None if indices is None else [as_index(index) for index in listed])

    def __setitem__(self, indices: Any, value: Term) -> None:
        if not self.is_output:
            raise ValueError("only a TensorDef with output=True can be assigned to")
        self.assigned = self[indices], value


class IndexAttrDef:
    """An attribute that gives these symbols their numbers."""

    def __init__(self, *sizes: AffineExprDef, default: Sequence[int]) -> None:
        if len(sizes) != len(default):
            raise ValueError(f"{len(sizes)} symbols cannot have the default {default}")
        self.symbols, self.default = sizes, default


class FnAttrDef:
    """An attribute that names a function."""

    def __init__(self, default: Any) -> None:
        self.default = default

    def __call__(self, *arguments: Any) -> Apply:
        return apply(self, *arguments)

    def __getitem__(self, dimensions: Any) -> Reduce:
        return Reduce(self)[dimensions]

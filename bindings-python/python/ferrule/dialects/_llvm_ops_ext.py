"""What `ferrule.dialects.llvm` has beyond its description."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import _native, ir
from . import _llvm_ops_gen as _gen, _parts
from ._llvm_ops_gen import _Dialect
from ._parts import Where

__all__ = ["ArrayType", "FunctionType", "StructType", "float_type", "mlir_constant", "translate_module_to_llvmir"]


class ArrayType(_gen.ArrayType):
    """`!llvm.array`."""

    @classmethod
    def get(cls, element_type: ir.Type, num_elements: int) -> ArrayType:  # type: ignore[override]
        """An array of `num_elements` elements."""
        return cls(super().get(num_elements, element_type))


class FunctionType(_gen.FunctionType):
    """`!llvm.func`."""

    @classmethod
    def get(  # type: ignore[override]
        cls, result_type: ir.Type, argument_types: Sequence[ir.Type], *, is_var_arg: bool = False
    ) -> FunctionType:
        """A signature, whose result is `VoidType` for none."""
        return cls(super().get(result_type, argument_types, is_var_arg))

    @property
    def num_inputs(self) -> int:
        """How many arguments it declares."""
        return len(self.inputs)


class StructType(_gen.StructType):
    """`!llvm.struct`. A named one gets its body when it is made, or once from `set_body`."""

    @classmethod
    def get_literal(
        cls,
        elements: Sequence[ir.Type],
        *,
        packed: bool = False,
        loc: ir.Location | None = None,
        context: ir.Context | None = None,
    ) -> StructType:
        """A struct with no name."""
        return cls.new_identified("", elements, packed=packed, context=context or (loc.context if loc else None))

    @classmethod
    def get_literal_unchecked(
        cls, elements: Sequence[ir.Type], *, packed: bool = False, context: ir.Context | None = None
    ) -> StructType:
        """The same as `get_literal`."""
        return cls.get_literal(elements, packed=packed, context=context)

    @classmethod
    def new_identified(
        cls, name: str, elements: Sequence[ir.Type], *, packed: bool = False, context: ir.Context | None = None
    ) -> StructType:
        """A struct with a name and a body."""
        form = _gen.StructForm.packed if packed else _gen.StructForm.plain
        return cls(cls.get(name, form, elements, context=_parts.context_among(context, elements)))

    @classmethod
    def get_identified(cls, name: str, *, context: ir.Context | None = None) -> StructType:
        """A struct that is only a name, until `set_body` gives it members."""
        return cls(cls.get(name, _gen.StructForm.reference, [], context=context))

    @classmethod
    def get_opaque(cls, name: str, context: ir.Context | None = None) -> StructType:
        """A struct whose body is not known."""
        return cls(cls.get(name, _gen.StructForm.opaque, [], context=context))

    def set_body(self, elements: Sequence[ir.Type], *, packed: bool = False) -> None:
        """Gives a struct from `get_identified` its members, which may mention it. Another body is a `ValueError`."""
        _native._llvm_set_struct_body(self, list(elements), packed)

    @property
    def _whole(self) -> StructType:
        return StructType(_native._type_completion(self))

    @property
    def name(self) -> str | None:  # type: ignore[override]
        """Its name, or None."""
        return super().name or None

    @property
    def body(self) -> Any:
        """The types of its members, or None if it is opaque."""
        return None if self.opaque else super(StructType, self._whole).body

    @property
    def packed(self) -> bool:
        """Whether its members have no padding."""
        return self._whole.form is _gen.StructForm.packed

    @property
    def opaque(self) -> bool:
        """Whether it has no body."""
        return self._whole.form in (_gen.StructForm.opaque, _gen.StructForm.reference)


_parts.install([ArrayType, FunctionType, StructType], _Dialect)


def mlir_constant(value: ir.Attribute, *, loc: ir.Location | None = None, ip: Where = None) -> ir.OpResult[Any]:
    """`llvm.mlir.constant`, of the attribute's own type."""
    return _gen.mlir_constant(value.type, value, loc=loc, ip=ip)


def float_type(type: ir.Type) -> ir.Type:
    """LLVM's type for the format of a float type of any dialect. Raises `ValueError` if it has none."""
    return _native._llvm_float_type(type)


def translate_module_to_llvmir(module: ir.Module | ir.Operation | ir.OpView) -> str:
    """A module whose ops are all of this dialect, as LLVM IR. Raises `MLIRError` at any other op."""
    return _native._to_llvm_ir(module.operation)

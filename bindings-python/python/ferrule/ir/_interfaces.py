"""Traits and interfaces: what an op's definition says about it."""

from __future__ import annotations

from .. import _native as ir
from ._enums import _Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, ClassVar

    Operands = Sequence[ir.Value[Any] | Sequence[ir.Value[Any]] | None] | None


def _attach(op_name: type | str, trait: object, context: ir._ContextBase | None) -> bool:
    from ..dialects.ext._traits import attach

    return attach(op_name, trait, context)


class DynamicOpTrait:
    """The base of traits. One of your own has a static `verify_invariants(op)`, `verify_region_invariants(op)`
    or both, which return whether the op is valid.
    """

    _trait_name: ClassVar[str | None] = None

    @classmethod
    def attach(cls, op_name: type | str, target: object | None = None, context: ir._ContextBase | None = None) -> bool:
        """Adds it, or `target` in its place, to the `traits` of an op of `ferrule.dialects.ext`.

        It tells whether that is new. It raises `ValueError` if the context has the dialect already, and
        its description would change.
        """
        return _attach(op_name, cls if target is None else target, context)


class _NamedTrait(DynamicOpTrait):
    """A trait that the core has under `_trait_name`."""

    @classmethod
    def attach(cls, op_name: type | str, context: ir._ContextBase | None = None) -> bool:  # type: ignore[override]
        """As `DynamicOpTrait.attach`."""
        return _attach(op_name, cls, context)


class IsTerminatorTrait(_NamedTrait):
    """The op ends a block."""

    _trait_name = "terminator"


class NoTerminatorTrait(_NamedTrait):
    """The op's blocks need no terminator."""

    _trait_name = "no_terminator"


class IsIsolatedFromAboveTrait(_NamedTrait):
    """Nothing inside the op uses a value from outside it."""

    _trait_name = "isolated"


class RecursiveMemoryEffectsTrait(_NamedTrait):
    """The op has the effects of the ops inside it."""

    _trait_name = "recursive_effects"


class Speculatability(_Enum):
    """Whether an op may run where it otherwise would not."""

    NotSpeculatable = 0
    Speculatable = 1
    RecursivelySpeculatable = 2


class MemoryEffect(_Enum):
    """What an op does to memory."""

    Allocate = 0
    Free = 1
    Read = 2
    Write = 3


class SideEffectResource(_Enum):
    """What an effect is on. All memory is one resource."""

    Default = 0


class MemoryEffectInstance:
    """One effect of an op, on a value, on a symbol, or on any memory."""

    def __init__(
        self,
        effect: MemoryEffect,
        target: ir.OpOperand | ir.Value[Any] | ir.SymbolRefAttr | ir.FlatSymbolRefAttr | None = None,
        *,
        parameters: ir.Attribute | None = None,
        stage: int = 0,
        effect_on_full_region: bool = False,
        resource: SideEffectResource = SideEffectResource.Default,
    ) -> None:
        if isinstance(target, ir.OpOperand):
            target = target.owner.operands[target.operand_number]
        if not isinstance(target, (ir.Value, ir.SymbolRefAttr, ir.FlatSymbolRefAttr, type(None))):
            raise TypeError(f"an effect is on an operand, a value or a symbol, not on {type(target).__name__}")
        self.effect = MemoryEffect(effect)
        self.value = target if isinstance(target, ir.Value) else None
        self.symbol_ref = target if isinstance(target, ir.Attribute) else None
        self.parameters = parameters
        self.stage = stage
        self.effect_on_full_region = effect_on_full_region
        self.resource = resource


class ShapedTypeComponents:
    """The element type of a shaped type, and its shape if that is known."""

    def __init__(self, element_type: ir.Type, shape: Sequence[int] | None, attribute: ir.Attribute | None) -> None:
        self.element_type = element_type
        self.shape = None if shape is None else list(shape)
        self.has_rank = shape is not None
        self.rank = None if shape is None else len(shape)
        self.attribute = attribute

    @staticmethod
    def get(
        shape: Sequence[int] | ir.Type | None = None,
        element_type: ir.Type | None = None,
        attribute: ir.Attribute | None = None,
    ) -> ShapedTypeComponents:
        """`get(element_type)` has no rank; `get(shape, element_type, attribute=None)` has one."""
        if isinstance(shape, ir.Type):
            return ShapedTypeComponents(shape, None, None)
        if element_type is None:
            raise TypeError("expected an element type")
        return ShapedTypeComponents(element_type, shape, attribute)


class _OpInterface:
    """An op, or a class of ops, seen through one interface. Raises `ValueError` if it has not got that."""

    _question: ClassVar[str]

    def __init__(self, object: Any, context: ir._ContextBase | None = None) -> None:
        self._operation: ir.Operation | None = None
        if isinstance(object, (ir.Operation, ir.OpView)):
            self._operation, self._name, context = object.operation, object.operation.name, object.context
        elif isinstance(name := getattr(object, "OPERATION_NAME", None), str):
            self._name = name
        else:
            raise TypeError("an interface needs an operation, or a subclass of OpView")
        self._context = ir.Location.unknown(context).context
        if not ir._op_answers(self._context, self._name, self._question):
            raise ValueError(f"'{self._name}' does not implement {type(self).__name__}")

    @property
    def operation(self) -> ir.Operation:
        """The op. Raises `TypeError` if it was made from a class."""
        if self._operation is None:
            raise TypeError("the interface was made from a class, so it has no operation")
        return self._operation

    @property
    def opview(self) -> ir.OpView:
        """The op, as an instance of its class."""
        return self.operation.opview

    def _infer(
        self, operands: Operands, attributes: ir.Attribute | None, context: ir._ContextBase | None
    ) -> list[ir.Type]:
        groups = [[group] if isinstance(group, ir.Value) else group or () for group in operands or ()]
        flat = [value for group in groups for value in group]
        return ir._infer_result_types(context or self._context, self._name, flat, attributes)


class InferTypeOpInterface(_OpInterface):
    """An op whose result types follow from its operands and attributes."""

    _question = "inference"

    def inferReturnTypes(
        self,
        operands: Operands = None,
        attributes: ir.Attribute | None = None,
        properties: object = None,
        regions: Sequence[ir.Region] | None = None,
        context: ir._ContextBase | None = None,
        loc: ir.Location | None = None,
    ) -> list[ir.Type]:
        """The result types of such an op. `attributes` is a `DictAttr`, and `operands` may be in groups."""
        return self._infer(operands, attributes, context)


class InferShapedTypeOpInterface(_OpInterface):
    """An op whose result shapes follow from its operands and attributes."""

    _question = "inference"

    def inferReturnTypeComponents(
        self,
        operands: Operands = None,
        attributes: ir.Attribute | None = None,
        regions: object = None,
        properties: object = None,
        context: ir._ContextBase | None = None,
        loc: ir.Location | None = None,
    ) -> list[ShapedTypeComponents]:
        """The shape and element type of each result of such an op. Each must be shaped."""
        types = map(ir.ShapedType, self._infer(operands, attributes, context))
        return [ShapedTypeComponents(it.element_type, it.shape if it.has_rank else None, None) for it in types]


class _ModelledInterface(_OpInterface):
    """An interface whose subclasses can answer for ops."""

    @classmethod
    def attach(
        cls, op_name: type | str, *, target: object | None = None, context: ir._ContextBase | None = None
    ) -> None:
        """As `DynamicOpTrait.attach`, for a model."""
        _attach(op_name, cls if target is None else target, context)


class MemoryEffectsOpInterface(_ModelledInterface):
    """An op whose own effects on memory are known.

    A subclass with a static `get_effects(op)` is a model, which answers for the ops that it is attached to.
    """

    _question = "effects"

    def get_effects(self) -> list[MemoryEffectInstance]:
        """Its effects."""
        # The core knows only the kinds of those that a hook gives.
        if (hook := getattr(type(self.opview), "_affect", None)) is not None:
            with self.operation.context:
                return list(hook(self.opview))
        return [MemoryEffectInstance(MemoryEffect[name], value) for name, value in ir._effects(self.operation)]


class ConditionallySpeculatable(_ModelledInterface):
    """An op that can tell whether it may run where it otherwise would not.

    A subclass with a static `get_speculatability(op)` is a model, which answers for the ops that it is attached to.
    """

    _question = "speculation"

    def getSpeculatability(self) -> Speculatability:
        """Whether it may."""
        return Speculatability(ir._speculatability(self.operation))

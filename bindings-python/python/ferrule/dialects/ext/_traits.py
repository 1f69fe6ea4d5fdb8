"""Traits and interface models as classes: each becomes a trait of the description, or a hook."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ... import _native, ir
from ...ir._interfaces import _NamedTrait

#: By full name, the newest class for each op that is defined in Python.
op_classes: weakref.WeakValueDictionary[str, Any] = weakref.WeakValueDictionary()

#: By a hook's key in the description, the method of a trait or a model that joins it.
_METHODS = {
    "verify": "verify_invariants",
    "verify_regions": "verify_region_invariants",
    "speculate": "get_speculatability",
    "affect": "get_effects",
}


class NoMemoryEffect(_NamedTrait):
    """The op touches no memory."""

    _trait_name = "no_effects"


class AlwaysSpeculatable(_NamedTrait):
    """The op may run where it otherwise would not."""

    _trait_name = "speculatable"


class RecursivelySpeculatable(_NamedTrait):
    """The op may run where it otherwise would not, if the ops inside it may."""

    _trait_name = "recursively_speculatable"


class Pure(_NamedTrait):
    """`NoMemoryEffect` and `AlwaysSpeculatable`."""

    _trait_name = "pure"


def name_of(trait: object) -> str | None:
    """What a description calls a trait, or None for one that is written in Python."""
    name = getattr(trait, "_trait_name", trait)
    if isinstance(name, str):
        return name
    if not any(_has(trait, method) for method in _METHODS.values()):
        raise TypeError(f"{trait!r} is no trait: it needs one of {', '.join(_METHODS.values())}")
    return None


def _has(trait: object, method: str) -> bool:
    # A model inherits the `get_effects` by which the interface asks an op.
    return getattr(trait, method, None) not in (None, ir.MemoryEffectsOpInterface.get_effects)


def hook_for(key: str, own: Callable[..., Any] | None, traits: Sequence[Any]) -> Callable[..., Any] | None:
    """An op's hook for `key`, which asks its traits and then `own`, its method."""
    method = _METHODS.get(key, "")
    asked = [trait for trait in traits if _has(trait, method)]
    if key == "affect" and (sources := [*(it.get_effects for it in asked), *filter(None, [own])]):
        return lambda op: [effect for source in sources for effect in effect_instances(source(op))]
    if not asked:
        return own
    if key == "speculate":
        return lambda op: all(_allows(it.get_speculatability(op), op) for it in asked) and (own is None or own(op))

    def verify(op: ir.OpView) -> Any:
        for trait in asked:
            if not getattr(trait, method)(op):
                return f"is refused by its trait {getattr(trait, '__name__', type(trait).__name__)}"
        return None if own is None else own(op)

    return verify


def effect_instances(answer: object) -> list[ir.MemoryEffectInstance]:
    """What an `affect` hook returned, in which a `MemoryEffect` alone is on any memory."""
    if isinstance(answer, Iterable):
        effects = [ir.MemoryEffectInstance(it) if isinstance(it, ir.MemoryEffect) else it for it in answer]
        if all(isinstance(it, ir.MemoryEffectInstance) for it in effects):
            return effects
    raise TypeError(f"expected a list of MemoryEffectInstance as an op's effects, not {answer!r}")


def _allows(answer: object, op: ir.OpView) -> bool:
    if not isinstance(answer, ir.Speculatability):
        raise TypeError(f"get_speculatability returns a Speculatability, not {type(answer).__name__}")
    if answer is not ir.Speculatability.RecursivelySpeculatable:
        return answer is ir.Speculatability.Speculatable
    inside = (inner for region in op.regions for block in region for inner in block)
    return all(_allows(ir.Speculatability(_native._speculatability(inner)), inner) for inner in inside)


def attach(op: Any, trait: object, context: Any) -> bool:
    """Does the work of the `attach` of traits and models."""
    name = getattr(op, "OPERATION_NAME", op)
    if not isinstance(name, str):
        raise TypeError(f"expected the name or the class of an op, not {op!r}")
    if isinstance(op, str):
        op = op_classes.get(name)
    if not hasattr(op, "_attach"):
        raise ValueError(f"'{name}' is not an op of ferrule.dialects.ext, so its traits are fixed")
    return bool(op._attach(trait, context or ir.Context.current))

"""The private names of MLIR's bindings that libraries import. `_mlir_libs` has the rest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any


class _GlobalDebug:
    """Ferrule has no debug output, so the flag only keeps its value."""

    flag = False

    @staticmethod
    def set_types(types: str | list[str]) -> None:
        """Does nothing."""


_BUILDER_NAMES = {"DictionaryAttr": "_dictAttr", "MemRefTypeAttr": "_memref_type_attr", "StrAttr": "_stringAttr"}


def names_of_ir(builders: Mapping[str, Any]) -> dict[str, Any]:
    """`_GlobalDebug`, and each attribute builder as `_i64Attr` or its like."""
    names: dict[str, Any] = {"_GlobalDebug": _GlobalDebug}
    for kind, builder in builders.items():
        initials = 2 if kind.startswith(("SI", "UI")) else 1
        names[_BUILDER_NAMES.get(kind) or f"_{kind[:initials].lower()}{kind[initials:]}"] = builder
    return names


def names_of_dialect(name: str, generated: Any) -> dict[str, Any]:
    """What the public module of a dialect has with an underscore."""
    from . import ir
    from .dialects import _ods_common

    helpers = "get_op_result_or_value get_op_results_or_values get_op_result_or_op_results get_default_loc_context"
    names = {f"_{helper}": getattr(_ods_common, helper) for helper in helpers.split()}
    if name == "linalg":
        return names | _opdsl_modules()
    if name != "memref":
        return names

    def is_constant(item: object) -> bool:
        is_integer = isinstance(item, ir.Value) and isinstance(item.type, ir.IntegerType | ir.IndexType)
        return is_integer and getattr(item.owner, "name", None) == "arith.constant"  # type: ignore[attr-defined]

    def is_static(item: object) -> bool:
        return not ir.ShapedType.is_dynamic_size(item) if isinstance(item, int) else is_constant(item)

    return names | {
        "_generated_subview": generated.subview,
        "_is_constant_int_like": is_constant,
        "_is_static_int_like": is_static,
    }


def _opdsl_modules() -> dict[str, Any]:
    """There `linalg` is a package, with OpDSL in `linalg.opdsl.lang`."""
    import sys
    from types import ModuleType

    from .dialects import _opdsl

    package = ModuleType(f"{__package__}.dialects.linalg.opdsl")
    vars(package).update(__path__=[], lang=_opdsl)
    modules = {"": package, ".lang": _opdsl, ".lang.emitter": _opdsl.emitter}
    sys.modules.update((package.__name__ + name, module) for name, module in modules.items())
    return {"__path__": [], "opdsl": package}


def fill_enum_module(module: dict[str, Any], name: str) -> None:
    """Makes these the globals of `dialects._NAME_enum_gen`: the enums, and their builders in lower case."""
    import importlib

    from . import ir
    from .dialects import _parts
    from .ir._registration import shipped_classes

    importlib.import_module(f"{__package__}.dialects.{name}")
    classes = shipped_classes[name]
    module.update((enum.__name__, enum) for enum in classes.classes("enums"))
    module.update((f"_{kind.lower()}", _parts.attribute_builder(shape)) for kind, shape in classes.code.builders())
    module.update(register_attribute_builder=ir.register_attribute_builder)

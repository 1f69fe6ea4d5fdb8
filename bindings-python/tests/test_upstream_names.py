"""Each public name of jaxlib's modules, and of their classes, is ours too. The exceptions are in the manual."""

import importlib
import types

import pytest
from jaxlib.mlir._mlir_libs import _mlir

LEFT_OUT = {
    "ir": set(),
    "passmanager": set(),
    "rewrite": {"PDLModule", "PDLResultList"},
    "extras.meta": set(),
    "extras.types": set(),
    "dialects._ods_common": set(),
}
#: What upstream's modules import from outside MLIR, or from each other.
IMPORTED = set("Generator List Optional annotations contextmanager partial wraps".split())


def public(namespace):
    return {name for name in dir(namespace) if not name.startswith("_")}


def members(cls):
    """With the attributes that its constructor sets."""
    return {
        *dir(cls),
        *getattr(cls, "__members__", ()),
        *getattr(getattr(cls.__init__, "__code__", None), "co_names", ()),
    }


@pytest.mark.parametrize("name", LEFT_OUT)
def test_every_public_name_is_there(name):
    theirs = _mlir.rewrite if name == "rewrite" else importlib.import_module(f"jaxlib.mlir.{name}")
    ours = importlib.import_module(f"ferrule.{name}")
    missing = set()
    for key in public(theirs) - IMPORTED:
        their, our = getattr(theirs, key), getattr(ours, key, None)
        if our is None and not isinstance(their, types.ModuleType):
            is_own = name in ("ir", "rewrite") or getattr(their, "__module__", theirs.__name__) == theirs.__name__
            missing |= {key} if is_own else set()
        elif isinstance(their, type) and not key.endswith("Iterator"):
            # Upstream's abstract classes list a `static_typeid` that raises.
            wanted = {it for it in public(their) if it != "static_typeid" or hasattr(their, it)}
            missing |= {f"{key}.{it}" for it in wanted - members(our)}
    assert missing == LEFT_OUT[name]

"""Loading a description with its hooks, and making its classes."""

from __future__ import annotations

import json
import os
import pathlib
import types
from collections.abc import Iterable, Mapping
from typing import Any

from ... import _native, ir
from .. import _parts
from .._making import Maker
from .._values import context_of
from ._hooks import Hooks

Path = str | os.PathLike[str]


def to_toml(value: Any) -> str:
    """A value as TOML writes it on one line."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(entries(value))} }}"
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(to_toml, value))}]"
    if not isinstance(value, (str, int)):
        raise TypeError(f"a description holds strings, integers, lists and dictionaries, not {value!r}")
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def entries(table: Mapping[Any, Any]) -> list[str]:
    """The `key = value` of each entry that is not None."""
    return [f"{to_toml(str(key))} = {to_toml(value)}" for key, value in table.items() if value is not None]


def load(context: ir.Context, toml: str | bytes, file: str | None, hooks: Mapping[str, Any]) -> str:
    """Loads a dialect, or only its hooks if the context has it already, and returns its name."""
    return _native._load_description(context, toml, file, Hooks(context, hooks), list(hooks))


def maker(context: ir.Context, name: str) -> Maker:
    """What makes the classes and builder functions of a loaded dialect."""
    return Maker(_native._DialectCode(name, context), name)


def load_dialect(
    path: str | os.PathLike[str], hooks: Mapping[str, Any] | None = None, *, context: ir.Context | None = None
) -> Any:
    """Loads a TOML description into a context, and returns a module like those of `ferrule.dialects`.

    `hooks` has a function, or for syntax a pair of them, under each name that the description uses.
    Loading an equal description again rebinds hooks and classes. A mistake raises `ValueError`.
    """
    context = context_of(context)
    return module_of(context, load(context, pathlib.Path(path).read_bytes(), os.fspath(path), hooks or {}))


def import_dialect(
    path: Path,
    includes: Iterable[Path] = (),
    *,
    dialect: str | None = None,
    overlays: Iterable[Path] = (),
    others: Iterable[Path] = (),
    hooks: Mapping[str, Any] | None = None,
    context: ir.Context | None = None,
) -> Any:
    """Imports a dialect from TableGen or IRDL as `ferrule-dialect import` does, and loads it as `load_dialect` does.

    `others` are the descriptions of dialects whose types it may use. The context must have those already.
    """
    if any(isinstance(paths, (str, os.PathLike)) for paths in (includes, overlays, others)):
        raise TypeError("includes, overlays and others are each a list of paths")
    context = context_of(context)
    folders, additions, known = ([os.fspath(it) for it in paths] for paths in (includes, overlays, others))
    toml = _native._import_description(os.fspath(path), folders, dialect, additions, known)
    return module_of(context, load(context, toml, None, hooks or {}))


def module_of(context: ir.Context, name: str) -> Any:
    """The classes of a loaded dialect, which its ops, types and attributes have from now on."""
    made = maker(context, name)
    dialect = type("_Dialect", (ir.Dialect,), {"DIALECT_NAMESPACE": name, "__doc__": made.code.doc})
    module = types.ModuleType(name, made.code.doc)
    vars(module).update({key: made.get(key) for key in made.names}, __all__=list(made.names), _Dialect=dialect)
    _parts.install(made.classes("types", "attributes", "ops"), dialect, context)
    return module

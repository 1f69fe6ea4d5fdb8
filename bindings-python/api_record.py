#!/usr/bin/env python3
"""Rewrites api.record, the record of the package's public API, but refuses to record a break.

griffe reads the sources and the stubs, so nothing need be built. The record is Python, so that griffe
can read it too, and say which differences would break a program.
"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

SOURCES = Path(__file__).parent / "python"
RECORD = Path(__file__).with_name("api.record")

PREAMBLE = """\
# The public API of the `ferrule` package. Written by `make generate-python`: do not edit.
# A class lists the members that it has from no public base. `f__2` is the second overload of `f`.
"""

#: What upstream's programs and generated code use in spite of the underscore.
UNDERSCORED = {"_C_API", "_CAPICreate", "_CAPIPtr", "_OperationBase", "_cext", "_globals", "_ods_common"}
#: The classes whose instances only the package makes, so that their constructors may change.
HANDED_OUT = set(
    """ConversionPatternRewriter Diagnostic DiagnosticHandler DialectDescriptor Dialects DirectiveArgument ExternalPass
    FrozenRewritePatternSet IntegerSetConstraint NamedAttribute Parser PatternRewriter Printer Remark
    ShapedTypeComponents _globals""".split()
)
#: Objects that are recorded as their classes.
SINGLETONS = {"ferrule.ir._globals": "ir._registration._Globals"}

STARS = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}
LITERAL = re.compile(r"-?\d+|'[^']+'")


def load(folder: Path) -> Any:
    return griffe.load("ferrule", search_paths=[folder], allow_inspection=False, resolve_aliases=True)


def is_public(name: str) -> bool:
    is_special = name.startswith("__") and name not in ("__all__", "__slots__")
    return is_special or name in UNDERSCORED or not name.startswith("_")


def public_modules(module: Any) -> Iterator[Any]:
    yield module
    for name, member in sorted(module.members.items()):
        if not member.is_alias and member.is_module and is_public(name):
            yield from public_modules(member)


def exports(module: Any) -> Iterator[tuple[str, Any]]:
    """Each name of a module, with its definition."""
    for name, member in sorted(module.members.items()):
        if is_public(name) and (module.exports is None or name in module.exports or name in UNDERSCORED):
            try:
                target = member.final_target if member.is_alias else member
            except griffe.AliasResolutionError:
                continue  # What a stub imports from other packages is not there at run time.
            if singleton := SINGLETONS.get(f"{module.path}.{name}"):
                yield name, module.package[singleton]
            elif not target.is_module:
                yield name, target


def signature(name: str, function: Any) -> str:
    parameters, kinds = [], [parameter.kind for parameter in function.parameters]
    for it in function.parameters:
        parameters.append(
            STARS[it.kind] + it.name if it.kind in STARS else it.name + f"={it.default}" * (not it.required)
        )
    if griffe.ParameterKind.keyword_only in kinds and griffe.ParameterKind.var_positional not in kinds:
        parameters.insert(kinds.index(griffe.ParameterKind.keyword_only), "*")
    if count := kinds.count(griffe.ParameterKind.positional_only):
        parameters.insert(count, "/")
    # A caller cannot tell a class method from a static one.
    if parameters[:1] == ["cls"] and name not in ("__new__", "__init_subclass__"):
        parameters = parameters[2:] if parameters[1:2] == ["/"] else parameters[1:]
    text = f"def {name}({', '.join(parameters)}){f' -> {function.returns}' * (str(function.returns) != 'None')}: ..."
    return re.sub(r"\b(_?ir|_native|_p|_b)\.|\b_(?=Any\b)", "", text)


def value_of(attribute: Any) -> str:
    """The number of an enum's case or the text of a constant, or else whether it is a property with a setter."""
    if LITERAL.fullmatch(str(attribute.value)):
        return str(attribute.value)
    return "settable" if "writable" in attribute.labels or str(attribute.annotation).startswith("_p.Field") else "..."


def attribute_lines(attributes: dict[str, Any]) -> list[str]:
    names: dict[str, list[str]] = {}
    for name, attribute in attributes.items():
        names.setdefault(value_of(attribute), []).append(name)
    return ["; ".join(" = ".join([*alike, value]) for value, alike in names.items())] if names else []


def class_lines(name: str, cls: Any, paths: dict[str, str]) -> Iterator[str]:
    """`paths` has the public path of each class that has one."""
    public = [base for base in cls.mro() if base.path in paths]
    inherited = {it.path for base in public for it in (base, *base.mro())}
    owners = [owner for owner in (cls, *cls.mro()) if owner.path not in inherited]
    bases = [paths[base.path] for base in public if not any(base in other.mro() for other in public)]
    foreign = [getattr(base, "left", base).canonical_path for owner in owners for base in owner.bases]
    bases += [path for path in foreign if not path.startswith(("ferrule.", "typing.Generic"))]

    members: dict[str, Any] = {}
    for owner in reversed(owners):
        members |= owner.members
        for key, overloads in owner.overloads.items():
            members |= {f"{key}__{index + 1}" if index else key: it for index, it in enumerate(overloads)}
    if name in HANDED_OUT:
        members.pop("__init__", None)
    members = {key: member for key, member in sorted(members.items()) if is_public(key)}
    body = attribute_lines({key: member for key, member in members.items() if member.is_attribute})
    body += [signature(key, member) for key, member in members.items() if member.is_function]
    yield f"class {name}({', '.join(bases)}):".replace("()", "") + " ..." * (not body)
    yield from (f"  {line}" for line in body)


def describe(folder: Path = SOURCES) -> str:
    """The record of the package in `folder`."""
    modules = {module.path: dict(exports(module)) for module in public_modules(load(folder))}
    paths = {it.path: f"{path}.{name}" for path, names in modules.items() for name, it in names.items()}
    lines = []
    for path, names in modules.items():
        lines += [f"\n# module {path}"]
        for name, member in names.items():
            if member.is_class:
                lines += class_lines(name, member, paths)
            else:
                lines += [signature(name, member)] if member.is_function else attribute_lines({name: member})
    return PREAMBLE + "\n".join(lines) + "\n"


def read(record: str) -> dict[str, Any]:
    """The modules of a record, by their paths."""
    _, *sections = re.split(r"^# module (.*)\n", record, flags=re.MULTILINE)
    sources = dict(zip(sections[::2], sections[1::2]))
    with tempfile.TemporaryDirectory() as folder:
        for path, source in sources.items():
            Path(folder, *path.split(".")).mkdir(parents=True)
            Path(folder, *path.split("."), "__init__.py").write_text(source)
        collection = load(Path(folder)).modules_collection
    return {path: collection[path] for path in sources}


def ancestors(cls: Any) -> set[str]:
    return {str(base) for owner in (cls, *cls.mro()) for base in owner.bases}


def unseen_breaks(old: Any, new: Any) -> Iterator[str]:
    """The breaks that griffe does not look for: a changed value, setter or base."""
    if old.is_attribute and new.is_attribute and str(old.value) not in ("...", str(new.value)):
        yield f"{old.path}: was {old.value}, and is {new.value}"
    if old.is_class and new.is_class:
        yield from (f"{old.path}: no longer derives from {base}" for base in sorted(ancestors(old) - ancestors(new)))
    for name, member in old.members.items():
        if not member.is_module and name in new.all_members:
            yield from unseen_breaks(member, new.all_members[name])


def breaks(recorded: str, current: str) -> list[str]:
    """What a program may rely on in one record, and would miss in the other."""
    old, new, found = read(recorded), read(current), []
    for path, module in old.items():
        if path not in new:
            found.append(f"{path}: the module was removed")
            continue
        for member in (it for outer in module.members.values() for it in (outer, *outer.members.values())):
            member.public = not member.is_module
        for breakage in griffe.find_breaking_changes(module, new[path]):
            parameter = (
                f" ({it.name})" if isinstance(it := breakage.old_value or breakage.new_value, griffe.Parameter) else ""
            )
            found.append(f"{breakage.obj.path}: {breakage.kind.value.lower()}{parameter}")
        found += unseen_breaks(module, new[path])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--restart", action="store_true", help="start a new record, whatever that breaks")
    current = describe()
    if not parser.parse_args().restart and (found := breaks(RECORD.read_text(), current)):
        sys.exit("\n  ".join(["the API is broken:", *found]))
    RECORD.write_text(current)


if __name__ == "__main__":
    main()

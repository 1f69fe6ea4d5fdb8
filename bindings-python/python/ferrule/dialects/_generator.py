"""Writes the Python module for a dialect, with the names and signatures that `mlir-tblgen` would give.

The shipped dialects' modules are written ahead of time. Any other is written and run when it loads.
"""

from __future__ import annotations

import dataclasses
import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

Record = Mapping[str, Any]

_RESERVED = {
    *("attributes", "create", "context", "ip", "operands", "print", "get_asm", "loc", "verify", "regions"),
    *("results", "self", "operation", "DIALECT_NAMESPACE", "OPERATION_NAME", "callable", "issubclass", "type"),
}
RESERVED_IN_KINDS = "context", "cls", "get", "params", "typeid", "static_typeid", "maybe_downcast"

# By the first word of a shape: the class of the attribute, and the type of its Python value.
_TYPES = {
    "bool": ("BoolAttr", "_b.bool"),
    "int": ("IntegerAttr", "_b.int"),
    "real": ("FloatAttr", "_b.float"),
    "string": ("StringAttr", "_b.str"),
    "symbol_name": ("StringAttr", "_b.str"),
    "flat_symbol_ref": ("FlatSymbolRefAttr", "_b.str"),
    "type": ("TypeAttr", "_ir.Type"),
    "affine_map": ("AffineMapAttr", "_ir.AffineMap"),
    "enum": ("IntegerAttr", "_b.int"),
    "wrapper": ("Attribute", "_b.int"),
    "array": ("ArrayAttr", "_Any"),
    "dictionary": ("DictAttr", "_Any"),
}
_ACCESSORS = {1: "one", 0: "optional", -1: "many"}

_HEADER = """\
from __future__ import annotations

import builtins as _b
from typing import Any as _Any

from ferrule import ir as _ir
from ferrule.dialects import _parts as _p
"""


@dataclasses.dataclass(frozen=True)
class Conventions:
    """Where upstream's module differs from what the description alone would give."""

    #: By enum, the names of its cases, if they are not the keywords.
    cases: Mapping[str, Sequence[str]] = dataclasses.field(default_factory=dict)
    #: Ops whose constructors take result types although these could be inferred.
    explicit_results: Collection[str] = ()
    #: Ops whose results have no accessor, since upstream gives them no name.
    unnamed_results: Collection[str] = ()
    #: Attributes with a default that come by position, after all else that does.
    positional: Collection[str] = ()
    #: Names that the public module defines itself.
    extended: Collection[str] = ()


def identifier(name: str, reserved: Collection[str] = _RESERVED) -> str:
    """`name` as Python allows it."""
    name = re.sub(r"^(?=\d)|\W", "_", name, flags=re.ASCII)
    return f"{name}_" if keyword.iskeyword(name) or name in reserved else name


def _snake_case(name: str) -> str:
    return identifier(re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower(), ())


def _class_name(record: Record, suffix: str) -> str:
    derived = "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]", record["name"])) + suffix
    return identifier(record["class_name"] or derived)


def _docstring(record: Record, title: str) -> str:
    summary = record["summary"].rstrip(".")
    return repr(f"`{title}`: {summary}." if summary else f"`{title}`.")


def _types(attribute: Record) -> tuple[str, str]:
    word, *rest = attribute["shape"]
    if word == "dense_array" and rest[0] in ("i8", "i16", "i32", "i64", "f32", "f64"):
        return f"Dense{rest[0].upper()}ArrayAttr", "_Any"
    return _TYPES.get(word, ("Attribute", "_Any"))


def _signature(parameters: Sequence[tuple[str, str, bool]], positional: Collection[str]) -> str:
    """Each parameter is a name, a type, and whether it is optional, which makes it a keyword unless `positional`."""
    required = [f"{name}: {ty}" for name, ty, is_optional in parameters if not is_optional]
    optional = {name: f"{name}: {ty} | None = None" for name, ty, is_optional in parameters if is_optional}
    early = [optional.pop(name) for name in positional if name in optional]
    return ", ".join([*required, *early, "*", *optional.values()])


def _gathered(groups: Sequence[Record], sized: bool, spread: str) -> str:
    """The list of operands or results that `OpView` takes."""
    forms = {1: "{}", 0: "{}", -1: "{}"} if sized else {1: "{}", 0: "*_p.present({})", -1: spread}
    return f"[{', '.join(forms[group['arity']].format(identifier(group['name'])) for group in groups)}]"


class _Op:
    """Writes the class, the adaptor and the builder function of one op."""

    def __init__(self, dialect: str, op: Record, conventions: Conventions) -> None:
        self.op, self.full_name, self.name = op, f"{dialect}.{op['name']}", _class_name(op, "Op")
        self.function, self.positional = identifier(op["name"]), conventions.positional
        self.infers = bool(op["infers"] and op["results"]) and op["name"] not in conventions.explicit_results
        self.has_result_names = op["name"] not in conventions.unnamed_results
        self.variadic_region = next((identifier(it["name"]) for it in op["regions"] if it["arity"] < 0), None)
        self.regions = len(op["regions"]) - bool(self.variadic_region), not self.variadic_region

    def segments(self, side: str) -> list[int] | None:
        return [group["arity"] for group in self.op[f"{side}s"]] if self.op[f"{side}_segments"] else None

    def parameters(self) -> list[tuple[str, str, bool]]:
        op, arguments = self.op, {}
        for group in op["operands"]:
            arguments[group["name"]] = "_p.Operands" if group["arity"] < 0 else "_p.Operand", group["arity"] == 0
        for attribute in op["attributes"]:
            value = "_b.bool" if attribute["shape"] == ["unit"] else _types(attribute)[1]
            value += " | _b.str" if attribute["shape"][0] in ("enum", "wrapper") else ""
            arguments[attribute["name"]] = f"{value} | _ir.Attribute", attribute["omissible"]
        result_types = {1: "_ir.Type", 0: "_ir.Type | None", -1: "_p.Types"}
        found = [] if self.infers else [(it["name"], result_types[it["arity"]], False) for it in op["results"]]
        found += [(name, *arguments[name]) for name in op["arguments"]]
        found += [(it["name"], "_p.Blocks" if it["arity"] < 0 else "_ir.Block", False) for it in op["successors"]]
        found += [(f"num_{self.variadic_region}", "_b.int", False)] if self.variadic_region else []
        fixed = [("results", "_p.Types", True)] * self.infers + [
            ("loc", "_ir.Location", True),
            ("ip", "_p.Where", True),
        ]
        return [(identifier(name), ty, is_optional) for name, ty, is_optional in found] + fixed

    def groups(self, side: str) -> Iterator[str]:
        groups = self.op[f"{side}s"]
        layout = ", ".join([str(it["arity"]) for it in groups] + ["sized=True"] * self.op[f"{side}_segments"])
        for index, group in enumerate(groups):
            # `OpView.result` is that already, and faster.
            if (side, group["name"], group["arity"], len(groups)) != ("result", "result", 1, 1):
                yield f"    {identifier(group['name'])} = _p.{side}s({layout}).{_ACCESSORS[group['arity']]}({index})"

    def inputs(self) -> Iterator[str]:
        yield f"    OPERATION_NAME = {self.full_name!r}"
        yield from self.groups("operand")
        for attribute in self.op["attributes"]:
            ty, maker = f"_ir.{_types(attribute)[0]}", "attribute"
            if attribute["shape"] == ["unit"]:
                ty, maker = "_b.bool", "unit_attribute"
            elif attribute["optional"]:
                ty, maker = f"{ty} | None", "optional_attribute"
            yield f"    {identifier(attribute['name'])}: _p.Field[{ty}] = _p.{maker}({attribute['name']!r})"

    def constructor(self) -> Iterator[str]:
        op = self.op
        yield f"    def __init__(self, {_signature(self.parameters(), self.positional)}) -> None:"
        if op["attributes"]:
            yield "        attributes = {}"
        for attribute in op["attributes"]:
            name, builder = identifier(attribute["name"]), f", {attribute['builder']!r}" * bool(attribute["builder"])
            test = f"if {name}: " if attribute["shape"] == ["unit"] else f"if {name} is not None: "
            value = f"_p.encode({name}, loc, {tuple(attribute['shape'])}{builder})"
            yield f"        {test * attribute['omissible']}attributes[{attribute['name']!r}] = {value}"
        arguments = [
            *map(repr, (self.full_name, self.regions, self.segments("operand"), self.segments("result"))),
            "results" if self.infers else _gathered(op["results"], op["result_segments"], "*{}"),
            _gathered(op["operands"], op["operand_segments"], "*_p.values({})"),
            "attributes" if op["attributes"] else "None",
            _gathered(op["successors"], False, "*{}") if op["successors"] else "None",
            f"{self.regions[0]} + num_{self.variadic_region}" if self.variadic_region else "None",
        ]
        yield f"        _p.build(self, {', '.join(arguments)}, loc, ip)"

    def builder(self) -> Iterator[str]:
        parameters, arities = self.parameters(), [group["arity"] for group in self.op["results"]]
        call = f"{self.name}({', '.join(f'{name}={_snake_case(name)}' for name, _, _ in parameters)})"
        if not arities:
            ty, returned = self.name, call
        elif any(arity != 1 for arity in arities):
            ty, returned = "_Any", f"_p.outcome({call})"
        elif len(arities) == 1:
            ty, returned = "_ir.OpResult[_Any]", f"{call}.result"
        else:
            ty, returned = "_ir.OpResultList", f"{call}.results"
        renamed = [(_snake_case(name), annotation, is_optional) for name, annotation, is_optional in parameters]
        yield f"def {self.function}({_signature(renamed, [*map(_snake_case, self.positional)])}) -> {ty}:"
        yield f"    {_docstring(self.op, self.full_name)}"
        yield f"    return {returned}"

    def lines(self) -> Iterator[str]:
        yield f"class {self.name}Adaptor(_ir.OpAdaptor):"
        yield f"    {f'The converted operands and the attributes of `{self.full_name}`.'!r}"
        yield from self.inputs()
        yield f"\nclass {self.name}(_ir.OpView):"
        yield f"    {_docstring(self.op, self.full_name)}"
        yield from self.inputs()
        yield from self.groups("result") if self.has_result_names else ()
        for side, one, many in (("regions", "Region", "_ir.RegionSequence"), ("successors", "Block", "_p.Blocks")):
            for index, part in enumerate(self.op[side]):
                ty, where = (many, f"_b.slice({index}, None)") if part["arity"] < 0 else (f"_ir.{one}", index)
                yield f"    {identifier(part['name'])}: _p.Getter[{ty}] = _p.part({side!r}, {where})"
        yield f"    Adaptor = {self.name}Adaptor"
        yield f"    _ODS_REGIONS = {self.regions}"
        for side in filter(self.segments, ("operand", "result")):
            yield f"    _ODS_{side.upper()}_SEGMENTS = {self.segments(side)}"
        yield from self.constructor()
        yield ""
        yield from self.builder()


def _enum(record: Record, conventions: Conventions) -> Iterator[str]:
    words = [word for word, _ in record["cases"]]
    separator = [f"separator={record['separator']!r}"] if record["separator"] else []
    yield f"@_p.keywords({', '.join([*map(repr, words), *separator])})"
    yield f"class {identifier(record['name'])}(_p.{'Flags' if record['flags'] else 'Enum'}):"
    yield f"    {_docstring(record, record['name'])}"
    for name, (_, value) in zip(conventions.cases.get(record["name"], words), record["cases"], strict=True):
        yield f"    {identifier(name, ('mro', 'name', 'value'))} = {value}"


def _kind(dialect: str, kind: Record, sort: str, parent: str | None, enums: Collection[str]) -> Iterator[str]:
    name, full_name = _class_name(kind, sort), f"{dialect}.{kind['name']}"
    root = "FloatType" if kind["is_float"] else "ShapedType" if kind["is_shaped"] else f"Dynamic{sort}"
    yield f"class {name}({parent or '_p.Kind'}, _ir.{root}):"
    yield f"    {_docstring(kind, ('!' if sort == 'Type' else '#') + full_name)}"
    yield f"    {sort.lower()}_name = _kind_name = {full_name!r}"
    parameters, given = [], ["context"]
    for index, parameter in enumerate(kind["parameters"]):
        own, shape = identifier(parameter["name"], RESERVED_IN_KINDS), tuple(parameter["shape"])
        enum = identifier(shape[1].partition(".")[2]) if shape[0] == "enum" and shape[1] in enums else None
        ty = "_ir.Attribute" if shape[0] == "wrapper" else enum or _types(parameter)[1]
        getter = f"_p.parameter({index}, {shape}{f', {enum}' if enum else ''})"
        yield f"    {own}: _p.Getter[{ty}{' | None' * parameter['optional']}] = {getter}"
        # Only those at the end can be left out by position.
        can_default = all(later["omissible"] for later in kind["parameters"][index:])
        parameters.append(f"{own}: {ty} | _ir.Attribute{' | None' * parameter['omissible']}{' = None' * can_default}")
        given.append(f"({own}, {shape})")
    yield "    @_b.classmethod"
    yield f"    def get({', '.join(['cls', *parameters])}, *, context: _ir.Context | None = None) -> {name}:"
    yield "        'The one with these parameters.'"
    yield f"        return cls._from({', '.join(given)})"


def _kinds(dialect: Record, table: str, sort: str) -> Iterator[tuple[str, Iterator[str]]]:
    """The name and the text of each kind's class, parents first."""
    kinds = {kind["name"]: kind for kind in dialect[table]}
    enums = {f"{dialect['name']}.{enum['name']}" for enum in dialect["enums"]}

    def ancestors(kind: Record) -> list[Record]:
        parent = kinds.get((kind["parent"] or "").removeprefix(f"{dialect['name']}."))
        return [parent, *ancestors(parent)] if parent else []

    for kind in sorted(kinds.values(), key=lambda kind: len(ancestors(kind))):
        parent = next((_class_name(it, sort) for it in ancestors(kind)), None)
        yield _class_name(kind, sort), _kind(dialect["name"], kind, sort, parent, enums)


def builders(dialect: Record) -> dict[str, tuple[str, ...]]:
    """The attribute builders that the dialect names for its enums, and for attributes that wrap one."""
    name = dialect["name"]
    found: dict[str, tuple[str, ...]] = {
        enum["builder"]: ("enum", f"{name}.{enum['name']}") for enum in dialect["enums"] if enum["builder"]
    }
    for kind in dialect["attributes"]:
        if kind["builder"] and [it["shape"][0] for it in kind["parameters"]] == ["enum"]:
            shape = "wrapper", f"{name}.{kind['name']}", *kind["parameters"][0]["shape"]
            found[kind["builder"]] = found[f"{name}.{kind['builder']}"] = shape
    return found


def source(dialect: Record, conventions: Conventions | None = None) -> str:
    """The module's text. It defines `_Dialect`, and lists the classes to register in `_CLASSES`."""
    name, conventions = dialect["name"], conventions or Conventions()
    ops = [_Op(name, op, conventions) for op in dialect["ops"]]
    kinds = [*_kinds(dialect, "types", "Type"), *_kinds(dialect, "attributes", "Attr")]
    classes = [own for own, _ in kinds] + [op.name for op in ops]
    public = [identifier(enum["name"]) for enum in dialect["enums"]] + classes
    public += [own for op in ops for own in (f"{op.name}Adaptor", op.function)]
    if repeated := sorted({own for own in public if public.count(own) > 1}):
        raise ValueError(f"dialect '{name}' would define {', '.join(repeated)} twice in Python: give one a 'class'")
    blocks = [
        [_HEADER],
        [f"__all__ = {[own for own in public if own not in conventions.extended]}"],
        ["class _Dialect(_ir.Dialect):", f"    {_docstring(dialect, name)}", f"    DIALECT_NAMESPACE = {name!r}"],
        *(_enum(enum, conventions) for enum in dialect["enums"]),
        *(lines for _, lines in kinds),
        *(op.lines() for op in ops),
        [f"_CLASSES = [{', '.join(classes)}]"],
    ]
    return "\n\n".join("\n".join(block).rstrip() for block in blocks) + "\n"

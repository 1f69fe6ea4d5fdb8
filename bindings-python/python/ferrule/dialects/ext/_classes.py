"""The base classes of a dialect that is defined in Python."""

from __future__ import annotations

import inspect
import itertools
import types
import weakref
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from ... import ir
from ...ir._context import registered_dialects
from .. import _ods_common, _parts, _values
from . import _loading, _traits
from ._fields import Field, Reader, float_table
from ._typing import INFERRED, Checked

if TYPE_CHECKING:
    from typing_extensions import Self

_OP_HOOKS = "verify verify_regions verify_symbols fold canonicalize infer names speculate affect".split()
# The name, the Python name and the shape of each attribute or parameter.
_Parts = Sequence[tuple[str, str, list[str]]]
_NAME_KEYS = {
    "ops": ["OPERATION_NAME"],
    "types": ["type_name", "_kind_name"],
    "attributes": ["attr_name", "_kind_name"],
}

# Each definition of a class has a higher one, so the newer of two dialects of one name is known.
_versions = itertools.count()
_contexts: weakref.WeakSet[ir.Context] = weakref.WeakSet()


def _summary(cls: type) -> str:
    return inspect.cleandoc(vars(cls).get("__doc__") or "").partition("\n")[0]


def _loaded(context: ir.Context) -> dict[str, tuple[int, str]]:
    """By name, the version and the text of each Python dialect in a context."""
    found: dict[str, tuple[int, str]] = vars(context).setdefault("_python_dialects", {})
    return found


class Dialect(ir.Dialect):
    """The base of a dialect: `class Toy(Dialect, name="toy")`. Other keywords are keys of its description.

    `hooks` has the functions that its formats and constraints name.
    """

    DIALECT_NAMESPACE: ClassVar[str]
    #: Bases for its members, which then need no `dialect=`.
    Operation: ClassVar[Any]
    Type: ClassVar[Any]
    FloatType: ClassVar[Any]
    ShapedType: ClassVar[Any]
    Attribute: ClassVar[Any]
    _keys: ClassVar[dict[str, Any]]
    _hooks: ClassVar[Mapping[str, Any]]
    _members: ClassVar[dict[tuple[str, str], Any]]
    _version: ClassVar[int]
    #: The version and the text for which the members have their constructors and accessors.
    _adopted: ClassVar[tuple[int, str]] = -1, ""

    def __init_subclass__(cls, *, name: str, hooks: Mapping[str, Any] | None = None, **keys: Any) -> None:
        cls.DIALECT_NAMESPACE, cls._keys, cls._hooks = name, keys, hooks or {}
        cls._members, cls._version = {}, next(_versions)
        for base in (Operation, Type, FloatType, ShapedType, Attribute):
            setattr(cls, base.__name__, types.new_class(base.__name__, (base,), {"dialect": cls}))

    @classmethod
    def _describe(cls) -> tuple[str, dict[str, Any], list[Any]]:
        """Its description, its hooks, and the dialects that it needs."""
        reader, hooks = Reader(cls.DIALECT_NAMESPACE), dict(cls._hooks)
        head = {"version": 1, "name": cls.DIALECT_NAMESPACE, "summary": _summary(cls), **cls._keys}
        for key in ("materialize", "verify_attribute"):
            if hasattr(cls, f"on_{key}"):
                head[key], hooks[f"on_{key}"] = f"on_{key}", getattr(cls, f"on_{key}")
        members = []
        for (table, name), member in sorted(cls._members.items()):
            body = {"class": member.__name__, "summary": _summary(member), **member._describe(reader, hooks)}
            members += ["", f"[{table}.{_loading.to_toml(name)}]", *_loading.entries(body)]
        needs = [getattr(it, "_Dialect", it) for it in (*head.get("depends", ()), *reader.depends)]
        head["depends"] = sorted({getattr(it, "DIALECT_NAMESPACE", it) for it in needs})
        head["enums"] = reader.enum_tables() | head.get("enums", {})
        return "\n".join([*_loading.entries(head), *members, ""]), hooks, needs

    @classmethod
    def to_toml(cls) -> str:
        """Its description, as a file that `ferrule-opt` and the other languages load."""
        return cls._describe()[0]

    @classmethod
    def load(cls, context: ir.Context | None = None) -> None:
        """Loads it into a context, as building one of its members does.

        If that has an equal description already, it gets these classes and hooks. If it has
        another, or if the description has a mistake, this raises `ValueError`.
        """
        context, (toml, hooks, needs) = _values.context_of(context), cls._describe()
        for needed in needs:
            if isinstance(needed, type) and issubclass(needed, Dialect):
                needed._require(context)
        name = _loading.load(context, toml, None, hooks)
        if cls._adopted != (cls._version, toml):
            made = _loading.maker(context, name)
            for key, member in cls._members.items():
                member._adopt(made.class_at(made.keys[key]), made.code.parts(made.keys[key]))
            cls._adopted = cls._version, toml
        _parts.install(list(cls._members.values()), cls, context)
        _loaded(context)[cls.DIALECT_NAMESPACE] = cls._version, toml
        _contexts.add(context)

    @classmethod
    def register(cls) -> None:
        """Has every new context load it. Those with an equal description get these classes and hooks now."""
        cls.load(ir.Context._adopt(None))
        registered_dialects[cls.DIALECT_NAMESPACE], toml = cls.load, cls.to_toml()
        ir._globals._register_dialect_impl(cls.DIALECT_NAMESPACE, cls, replace=True)
        for context in list(_contexts):
            if _loaded(context).get(cls.DIALECT_NAMESPACE, (0, ""))[1] == toml:
                cls.load(context)

    @classmethod
    def _require(cls, context: ir.Context) -> None:
        """Loads it, unless the context has this or a newer definition with an equal description."""
        version, toml = _loaded(context).get(cls.DIALECT_NAMESPACE, (-1, ""))
        if version < cls._version or cls._adopted != (cls._version, toml):
            cls.load(context)


class _Member:
    """What ops, types and attributes share: a class with a `name` is one, and any other is a base for some."""

    _dialect: ClassVar[type[Dialect]]
    _table: ClassVar[str]
    _name: ClassVar[str]
    _keys: ClassVar[dict[str, Any]] = {}
    _defaults: ClassVar[dict[str, Any]]
    _fields: ClassVar[list[Field]]
    _generated: ClassVar[Any]

    def __init_subclass__(cls, *, name: str | None = None, dialect: type[Dialect] | None = None, **keys: Any) -> None:
        # Accessors take the place of these when the dialect loads, under names that hide no inherited member.
        cls._defaults, cls._keys = dict(vars(cls)), keys
        for key, value in cls._defaults.items():
            hides = key in ("context", "operands", "results", "regions", "attributes") and not hasattr(value, "__get__")
            if hides or value is INFERRED:
                delattr(cls, key)
        if dialect is not None:
            cls._dialect = dialect
        if name is None:
            return
        if not hasattr(cls, "_dialect"):
            raise TypeError(f"{cls.__name__} needs 'dialect=', or a base such as 'MyDialect.Operation'")
        cls._name, full_name = name, f"{cls._dialect.DIALECT_NAMESPACE}.{name}"
        for key in _NAME_KEYS[cls._table]:
            setattr(cls, key, full_name)
        cls._dialect._members[cls._table, name] = cls
        cls._dialect._version = next(_versions)

    @classmethod
    def _gather(cls, owners: Sequence[Any], reader: Reader) -> tuple[dict[str, Any], list[Field]]:
        """The keys and the fields of `owners`. Later ones replace earlier ones, but traits and effects add up."""
        keys: dict[str, Any] = {}
        fields: dict[str, Field] = {}
        for owner in owners:
            for key, value in owner._keys.items():
                keys[key] = [*keys.get(key, ()), *value] if key in ("traits", "effects", "interfaces") else value
            fields |= {field.entry["name"]: field for field in reader.fields(owner, owner._defaults)}
        return keys, list(fields.values())

    @classmethod
    def _owners(cls) -> list[Any]:
        return [it for it in reversed(cls.__mro__) if "_defaults" in vars(it) and it.__module__ != __name__]

    @classmethod
    def _hook(cls, key: str, function: Any, hooks: dict[str, Any]) -> str:
        name = f"{cls._table}.{cls._name}.{key}"
        hooks[name] = function
        return name


class Operation(_Member, ir.OpView, Checked):
    """The base of an op: `class AddOp(Operation, dialect=Toy, name="add")`.

    Its annotations are its operands, results, attributes, regions and successors. Other keywords are
    keys of its description, and methods such as `on_verify` and `on_fold` are its hooks.
    """

    _table = "ops"
    _affect: ClassVar[Callable[[ir.OpView], list[ir.MemoryEffectInstance]] | None]

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "_name" in vars(cls):
            _traits.op_classes[vars(cls)["OPERATION_NAME"]] = cls

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        """Takes the result types unless they are inferred, then the operands and attributes in their order."""
        self._dialect._require(_ods_common.get_default_loc_context(keywords.get("loc")))
        self._generated.__init__(self, *arguments, **keywords)

    @classmethod
    def _describe(cls, reader: Reader, hooks: dict[str, Any]) -> dict[str, Any]:
        reader.variables = {}
        keys, cls._fields = cls._gather(cls._owners(), reader)
        for role in ("operands", "results", "attributes", "regions", "successors"):
            keys[role] = [field.entry for field in cls._fields if field.role == role] or None
        keys.setdefault("arguments", [it.entry["name"] for it in cls._fields if it.role in ("operands", "attributes")])
        keys["where"] = reader.variables | keys.get("where", {}) or None
        traits = keys.get("traits", ())
        keys["traits"] = [name for name in map(_traits.name_of, traits) if name is not None] or None
        parents = keys.get("parent", ())
        parents = [parents] if isinstance(parents, (str, type)) else parents
        keys["parent"] = [getattr(it, "OPERATION_NAME", it) for it in parents] or None
        own: Any = cls
        functions = {key: _traits.hook_for(key, getattr(cls, f"on_{key}", None), traits) for key in _OP_HOOKS}
        keys |= {key: cls._hook(key, function, hooks) for key, function in functions.items() if function}
        cls._affect = functions["affect"]
        if hasattr(cls, "on_parse") or hasattr(cls, "on_print"):
            keys["syntax"] = cls._hook("syntax", (own.on_parse, lambda printer, op: own.on_print(op, printer)), hooks)
        return keys

    @classmethod
    def _has_trait(cls, trait: object) -> bool:
        listed = (it for owner in cls._owners() for it in owner._keys.get("traits", ()))
        return (_traits.name_of(trait) or trait) in (_traits.name_of(it) or it for it in listed)

    @classmethod
    def _attach(cls, trait: object, context: ir.Context | None) -> bool:
        """Adds to the keyword `traits`, and rebinds the hooks if `context` has the dialect."""
        dialect = cls._dialect
        member = dialect._members["ops", cls._name]
        if member._has_trait(trait):
            return False
        before = member._keys, dialect._version
        member._keys = member._keys | {"traits": [*member._keys.get("traits", ()), trait]}
        dialect._version = next(_versions)
        if context is not None and (loaded := _loaded(context).get(dialect.DIALECT_NAMESPACE)):
            if dialect.to_toml() != loaded[1]:
                member._keys, dialect._version = before
                raise ValueError(
                    f"the context has loaded '{dialect.DIALECT_NAMESPACE}', whose description cannot change: "
                    f"attach before that, or list the trait in the keyword 'traits' of {member.__name__}"
                )
            dialect.load(context)
        return True

    @classmethod
    def _adopt(cls, generated: Any, parts: _Parts) -> None:
        cls._generated = generated
        for name, value in vars(generated).items():
            if isinstance(value, property) or name.startswith("_ODS_") or name == "Adaptor":
                setattr(cls, name, value)
        converters = {field.entry["name"]: field.convert for field in cls._fields}
        for key, name, shape in parts:
            if (convert := converters[key]) is not None and shape != ["unit"]:
                setattr(cls, name, _plain_attribute(vars(generated)[name], shape, convert))


def _plain_attribute(raw: Any, shape: _values.Shape, convert: Callable[[Any], Any]) -> property:
    """The accessor of an attribute that is annotated with a Python type."""

    def get(op: ir.OpView) -> Any:
        held = raw.fget(op)
        return None if held is None else convert(_values.decode(held, shape))

    def put(op: ir.OpView, value: Any) -> None:
        raw.fset(op, None if value is None else _values.encode(value, shape, op.context))

    return property(get, put, raw.fdel)


class _PendingTypeID:
    """The `static_typeid` of a kind until its dialect loads, which reading this brings about."""

    def __get__(self, instance: object, owner: Any) -> Any:
        owner._dialect.load(ir.Context._adopt(None))
        return owner.static_typeid


class _Kind(_Member, _parts.Kind):
    _shapes: ClassVar[list[_values.Shape]]

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "_name" in vars(cls):
            cls.static_typeid = _PendingTypeID()  # type: ignore[assignment]

    @classmethod
    def get(cls, *parameters: Any, context: ir.Context | None = None, **named: Any) -> Self:
        """The one with these parameters, which are Python values or attributes."""
        context = _parts.context_among(context, [*parameters, *named.values()])
        cls._dialect._require(context)
        built: Self = cls._generated.get.__func__(cls, *parameters, **named, context=context)
        return built

    @classmethod
    def _describe(cls, reader: Reader, hooks: dict[str, Any]) -> dict[str, Any]:
        owners = cls._owners()
        parent = next((it for it in reversed(owners[:-1]) if "_name" in vars(it)), None)
        cls._fields = cls._gather(owners, reader)[1]
        owners = [it for it in owners if parent is None or not issubclass(parent, it)]
        keys, fields = cls._gather(owners, reader)
        if wrong := [field.entry["name"] for field in fields if field.role != "attributes"]:
            raise TypeError(f"{cls.__name__}.{wrong[0]}: only an op has operands, results, regions and successors")
        keys["parameters"] = [field.entry for field in fields]
        if parent is not None:
            keys["parent"] = parent._name if parent._dialect is cls._dialect else reader.kind_name(parent)
        if "float" in keys:
            keys["float"] = float_table(keys["float"])
        own: Any = cls
        if any("on_verify" in vars(owner) for owner in owners):
            keys["verify"] = cls._hook("verify", lambda *held: own.on_verify(*cls._decode(held)), hooks)
        if hasattr(cls, "on_parse") or hasattr(cls, "on_print"):
            pair = cls._parse, lambda printer, *held: own.on_print(printer, *cls._decode(held))
            keys["syntax"] = cls._hook("syntax", pair, hooks)
        return keys

    @classmethod
    def _decode(cls, parameters: Sequence[ir.Attribute | None]) -> list[Any]:
        return [
            field.convert(_values.decode(held, shape)) if field.convert and held is not None else held
            for held, field, shape in zip(parameters, cls._fields, cls._shapes)
        ]

    @classmethod
    def _parse(cls, parser: Any, *_: object) -> list[ir.Attribute | None]:
        values, context = cls.on_parse(parser), _values.context_of()  # type: ignore[attr-defined]
        values = values if isinstance(values, tuple) else (values,)
        if len(values) != len(cls._shapes):
            raise ValueError(f"{cls.__name__}.on_parse must return a tuple of {len(cls._shapes)} parameters")
        return [None if it is None else _values.encode(it, shape, context) for it, shape in zip(values, cls._shapes)]

    @classmethod
    def _adopt(cls, generated: Any, parts: _Parts) -> None:
        cls._generated, cls._shapes = generated, [shape for _, _, shape in parts]
        for index, (field, (_, name, shape)) in enumerate(zip(cls._fields, parts)):
            accessor = _parts.parameter(index, shape, field.convert) if field.convert else _parts.parameter(index, ())
            setattr(cls, name, accessor)


class Type(_Kind, ir.DynamicType):  # type: ignore[misc]
    """The base of a type: `class Pair(Type, dialect=Toy, name="pair")`. Its annotations are its parameters.

    Other keywords are keys of its description. A subclass with a name is a kind below it.
    """

    _table = "types"


class FloatType(_Kind, ir.FloatType):
    """The base of a float-like type, whose keyword `float` states its format.

    That is a builtin type's name, `"double_double"` or a `FloatFormat`; or a pair of a parameter's
    name and a dictionary with one of those for each of its values.
    """

    _table = "types"


class ShapedType(_Kind, ir.ShapedType):
    """The base of a shaped-like type, whose keyword `shaped` names the parameters for `element` and `shape`."""

    _table = "types"


class Attribute(_Kind, ir.DynamicAttr):  # type: ignore[misc]
    """The base of an attribute: `class Unit(Attribute, dialect=Toy, name="unit")`. It is declared as a `Type` is."""

    _table = "attributes"

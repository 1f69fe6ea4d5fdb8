//! The classes of enums, types and attributes.

use ferrule_ir::dialect::signature::*;

use super::class_name;
use super::words::*;
use crate::names::Scope;
use crate::reference;

const RESERVED: &str = "context cls self get params typeid static_typeid maybe_downcast type_name attr_name";

pub fn enumeration(dialect: &DialectSignature, it: &EnumSignature, mode: Mode) -> Vec<String> {
    let mut lines = Vec::new();
    if mode == Mode::Source {
        let keywords: String = it.cases.iter().map(|(keyword, _)| literal(keyword) + ", ").collect();
        lines.push(format!("@_p.keywords({keywords}separator={})", literal(&it.separator)));
    }
    lines.push(format!("class {}(_p.{}):", class_name(&it.name), if it.is_flags { "Flags" } else { "Enum" }));
    lines.push(format!("    {}", literal(&reference::enumeration(it))));
    let (names, mut scope) = (dialect.python.cases.get(&it.name.short), Scope::default());
    for (index, (keyword, value)) in it.cases.iter().enumerate() {
        let name = identifier(names.map_or(keyword, |names| &names[index]), "mro name value");
        lines.push(format!("    {} = {value}", scope.claim(name)));
    }
    lines
}

pub fn parameter_names(kind: &KindSignature) -> Vec<String> {
    let mut scope = Scope::default();
    kind.parameters.iter().map(|it| scope.claim(identifier(&it.name, RESERVED))).collect()
}

/// The type that a parameter reads as.
fn read_type(value: &HostValue, dialect: &str) -> String {
    match value {
        HostValue::Enum(name) if name.dialect == dialect => class_name(name),
        HostValue::Numbers(element) => format!("_b.list[{}]", number_type(element)),
        HostValue::List(item) => format!("_b.list[{}]", read_type(item, dialect)),
        _ => plain_type(value).map_or_else(|| attribute_class(value, dialect), str::to_owned),
    }
}

pub fn kind(kind: &KindSignature, mode: Mode) -> Vec<String> {
    let (class, dialect) = (class_name(&kind.name), &*kind.name.dialect);
    let (root, key) = match kind.root {
        Root::Attribute => ("DynamicAttr", "attr_name"),
        Root::Float => ("FloatType", "type_name"),
        Root::Shaped => ("ShapedType", "type_name"),
        Root::Type | Root::Integer => ("DynamicType", "type_name"),
    };
    let own = |name: &Name| match mode {
        Mode::Source => format!("_own({})", literal(&class_name(name))),
        Mode::Stub => class_name(name),
    };
    let parent = kind.parent.as_ref().filter(|parent| parent.dialect == dialect).map_or("_p.Kind".to_owned(), own);
    let mut lines = vec![format!("class {class}({parent}, _ir.{root}):")];
    lines.push(format!("    {}", literal(&reference::kind(kind))));
    lines.push(match mode {
        Mode::Source => format!("    {key} = _kind_name = {}", literal(&kind.name.to_string())),
        Mode::Stub => format!("    {key}: _t.ClassVar[_b.str]"),
    });
    let (mut parameters, mut given) = (String::new(), String::new());
    for (index, (it, name)) in kind.parameters.iter().zip(parameter_names(kind)).enumerate() {
        let (shape, or_none) = (shape_literal(&it.value), |is_so| if is_so { " | None" } else { "" });
        let enumeration = match &it.value {
            HostValue::Enum(name) if name.dialect == dialect => format!(", {}", own(name)),
            HostValue::List(item) => match &**item {
                HostValue::Enum(name) if name.dialect == dialect => format!(", _p.each({})", own(name)),
                _ => String::new(),
            },
            _ => String::new(),
        };
        let ty = read_type(&it.value, dialect) + or_none(it.is_optional && it.value != HostValue::Flag);
        lines.push(mode.property(&name, &ty, &format!("_p.parameter({index}, {shape}{enumeration})")));
        // Only those at the end can be left out by position.
        let default = if kind.parameters[index..].iter().all(|it| it.can_be_omitted()) { " = None" } else { "" };
        parameters +=
            &format!("{name}: {}{}{default}, ", mode.annotation(&given_type(it)), or_none(it.can_be_omitted()));
        given += &format!(", ({name}, {shape})");
    }
    let context = mode.annotation("_ir.Context | None");
    lines.push(format!("    @_b.classmethod\n    def get(cls, {parameters}*, context: {context} = None) -> {class}:"));
    lines.push("        \"The one with these parameters.\"".to_owned());
    if mode == Mode::Source {
        lines.push(format!("        return cls._from(context{given})"));
    }
    lines
}

//! Types and attributes.

use ferrule_ir::dialect::description::{KindDescription, ParameterDescription};

use super::classes::{Class, mnemonic};
use super::cpp::{self, Table, pattern};
use super::records::{Argument, Record};
use super::{Importer, format, one_line};
use crate::expression::Expression;

/// The attributes that hold C++'s own values.
pub static SCALARS: Table = Table::new(&[
    ("bool", "bool"),
    ("int|short", "int(i32)"),
    ("unsigned(?: int)?", "int(ui32)"),
    ("(?:std::)?size_t", "int(ui64)"),
    (r"(?:std::)?int(\d+)_t", "int(i$1)"),
    (r"(?:std::)?uint(\d+)_t", "int(ui$1)"),
    ("float", "real(f32)"),
    ("double", "real(f64)"),
    ("StringRef|std::string", "string"),
]);

/// Only code can say what shape or format such a type has. As text, it passes every check that asks.
const NATURES: [&str; 4] = ["ShapedType", "FloatType", "ElementsAttr", "MemRefLayoutAttrInterface"];

/// The names by which the dialects that ship ask for these interfaces.
const INTERFACES: [(&str, &str); 4] = [
    ("DeviceMappingAttrInterface", "device_mapping"),
    ("MemRefElementTypeInterface", "memref_element"),
    ("PoisonAttrInterface", "poison"),
    ("VectorElementTypeInterface", "vector_element"),
];

/// Whether a space parts what the kind's format writes from its name.
pub fn starts_with_space(kind: Record<'_>) -> bool {
    kind.is("AttrOrTypeDef") && kind.text("assemblyFormat").starts_with('$')
}

/// A parameter's C++ type, without what makes it optional or a list.
struct Storage {
    item: String,
    is_list: bool,
    is_optional: bool,
}

impl Storage {
    fn of(parameter: &Argument<'_>) -> Self {
        let written = cpp::normalize(parameter.record.map_or(parameter.text, |it| it.text("cppType")));
        let found = pattern!(r"^(?:const )?(std::optional<)?(ArrayRef<|SmallVector<)?(.*?)[>&]*$").captures(&written);
        let part = |index| found.as_ref().and_then(|found| found.get(index)).map(|it| it.as_str());
        Self {
            item: part(3).unwrap_or_default().to_owned(),
            is_list: part(2).is_some(),
            is_optional: part(1).is_some(),
        }
    }
}

impl<'d> Importer<'d> {
    /// Finds the kinds that cannot be read without code. One that embeds such a kind cannot be either.
    pub(super) fn find_verbatim(&mut self) {
        loop {
            let mut own =
                self.kinds.iter().filter(|it| it.dialect() == self.name && !self.verbatim.contains(it.name()));
            let Some(kind) = own.find(|&&kind| !self.is_readable(kind)) else { return };
            self.verbatim.insert(kind.name());
        }
    }

    fn is_readable(&self, kind: Record<'d>) -> bool {
        let syntax = kind.text("assemblyFormat");
        let is_readable = |parameter: Argument<'d>| {
            let (item, name) = (Storage::of(&parameter).item, parameter.name);
            let has_parser = parameter.record.is_some_and(|it| !it.text("parser").is_empty());
            match self.class(&item) {
                Class::Enum(_) => true,
                _ if has_parser => false,
                Class::Kind(inner) => self.is_usable(inner) || syntax.contains(&format!("qualified(${name})")),
                Class::Builtin(_) => true,
                Class::Unknown => {
                    SCALARS.translate(&item).is_some() || item.ends_with("Type") || item.ends_with("Attr")
                }
            }
        };
        let has_syntax = !syntax.is_empty() || kind.arguments("parameters").next().is_none();
        has_syntax
            && !kind.flag("hasCustomAssemblyFormat")
            && format::convert(syntax).missing.is_empty()
            && !super::traits::of(kind).any(|it| NATURES.contains(&it.text("cppInterfaceName")))
            && kind.arguments("parameters").all(is_readable)
    }

    /// Whether the parameter at `index` is one type.
    pub(super) fn holds_type(&self, kind: Record<'d>, index: usize) -> bool {
        kind.arguments("parameters")
            .nth(index)
            .map(|it| Storage::of(&it))
            .is_some_and(|it| !it.is_list && self.is_type(&it.item))
    }

    fn is_type(&self, class: &str) -> bool {
        match self.class(class) {
            Class::Kind(kind) => kind.is("TypeDef"),
            Class::Enum(_) => false,
            _ => class.ends_with("Type"),
        }
    }

    pub(super) fn add_kind(&mut self, record: Record<'d>) {
        let mut kind = KindDescription::default();
        kind.summary = one_line(record.text("summary"));
        kind.class = Some(record.text("cppClassName").to_owned());
        kind.alias = record.flag("genMnemonicAlias").then(|| mnemonic(record).to_owned());
        let interfaces = super::traits::of(record).map(|it| it.text("cppInterfaceName"));
        let interfaces = interfaces.filter(|name| !name.is_empty() && !NATURES.contains(name));
        let own_name = |name| INTERFACES.iter().find(|it| it.0 == name).map_or(name, |it| it.1).to_owned();
        kind.interfaces = interfaces.map(own_name).collect();
        for parameter in record.arguments("parameters") {
            if parameter.record.is_some_and(|it| it.is("AttributeSelfTypeParameter")) {
                kind.typed = Some(parameter.name.to_owned());
            }
            kind.parameters.push(self.kind_parameter(&parameter));
        }
        let syntax = format::convert(record.text("assemblyFormat"));
        (kind.format, kind.missing) = (Some(syntax.text).filter(|it| !it.is_empty()), syntax.missing);
        if !self.is_usable(record) && kind.missing.is_empty() {
            kind.missing.push("syntax".to_owned());
        }
        kind.missing.extend(record.flag("genVerifyDecl").then(|| "verify".to_owned()));
        let kinds = if record.is("TypeDef") { &mut self.description.types } else { &mut self.description.attributes };
        kinds.insert(mnemonic(record).to_owned(), kind);
    }

    fn kind_parameter(&mut self, source: &Argument<'d>) -> ParameterDescription {
        let Storage { item, is_list, is_optional } = Storage::of(source);
        let (scalar, class) = (SCALARS.translate(&item), self.class(&item));
        let one = match &scalar {
            Some(constraint) => Expression::parse(constraint),
            None if self.is_type(&item) => Expression::of("type", self.instance(&item)),
            // A parameter that is a unit attribute would read as an absent one.
            None if item.ends_with("UnitAttr") => Expression::Unknown,
            None => self.instance(&item),
        };
        let mut parameter = ParameterDescription::default();
        parameter.name = source.name.to_owned();
        parameter.bare = is_list || matches!(class, Class::Kind(kind) if kind.is("TypeDef") || starts_with_space(kind));
        parameter.constraint = match &one {
            Expression::Of(name, element) if is_list && name == "int" && scalar.is_some() && !item.starts_with('u') => {
                format!("dense_array({element})")
            }
            _ if is_list => Expression::of("array", one).to_string(),
            _ => one.to_string(),
        };
        let default =
            source.record.filter(|it| !it.is("AttributeSelfTypeParameter")).map_or("", |it| it.text("defaultValue"));
        let class = if let Class::Kind(record) | Class::Enum(record) = class { Some(record) } else { None };
        parameter.default = match &*parameter.constraint {
            _ if default.is_empty() || is_optional => None,
            _ if default.ends_with("()") && is_list => Some("[]".to_owned()),
            "string" if default.ends_with("()") && scalar.is_some() => Some("\"\"".to_owned()),
            constraint if default.ends_with("()") && scalar.is_some() => self.default("0", constraint, None),
            constraint => self.default(default, constraint, class.filter(|_| !is_list)),
        };
        parameter.optional = is_optional || (!default.is_empty() && parameter.default.is_none());
        parameter
    }
}

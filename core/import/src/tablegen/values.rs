//! Enums, and the values that C++ spells: types that are built, and defaults.

use ferrule_ir::dialect::description::{EnumCase, EnumDescription};

use super::Importer;
use super::classes::{Class, mnemonic};
use super::cpp::{self, Table, pattern};
use super::records::{MAX_DEPTH, Record};
use crate::expression::Expression;

static BUILDERS: Table = Table::new(&[
    (r"\$_builder\.get(?:I(\d+)Type\(\)|IntegerType\((\d+)\))", "i$1$2"),
    (r"\$_builder\.getIntegerType\((\d+),(?:/\*isSigned=\*/)?true\)", "si$1"),
    (r"\$_builder\.getIntegerType\((\d+),(?:/\*isSigned=\*/)?false\)", "ui$1"),
    (r"\$_builder\.getF(\d+)Type\(\)", "f$1"),
    (r"\$_builder\.getBF16Type\(\)", "bf16"),
    (r"\$_builder\.getIndexType\(\)", "index"),
    (r"\$_builder\.getNoneType\(\)", "none"),
    (r"(?:mlir::)?IntegerType::get\((?:\$_ctxt|@\.getContext\(\)),(\d+)\)", "i$1"),
]);

static DEFAULTS: Table = Table::new(&[
    (r"(true|false|-?\d+(?:\.\d+)?)[uUlLf]*", "$1"),
    (r#"("[^"\\]*")"#, "$1"),
    (r"(?:mlir::)?BoolAttr::get\(\$_ctxt,(true|false)\)", "$1"),
    (r"(?:mlir::)?IntegerAttr::get\((?:mlir::)?IntegerType::get\(\$_ctxt,(\d+)\),(-?\d+)\)", "$2 : i$1"),
    (r"\{([-\d,]*)\}", "[$1]"),
]);

impl<'d> Importer<'d> {
    /// The constraint that is an enum, which the description then has.
    pub(super) fn enumeration(&mut self, record: Record<'d>) -> Expression {
        if let Some(name) = self.enums.get(record.name()) {
            return Expression::Atom(name.clone());
        }
        let mut described = EnumDescription::default();
        described.summary = super::one_line(record.text("summary"));
        described.flags = record.is("BitEnumBase") || record.is("BitEnumAttr");
        let width = record.link("valueType").map_or(0, |it| it.number("bitwidth")).max(record.number("bitwidth"));
        described.width = u32::try_from(width).ok().filter(|width| (2..64).contains(width));
        described.separator = described.flags.then(|| record.raw("separator").to_owned()).filter(|it| it != ", ");
        for source in record.links("enumerants") {
            let mut case = EnumCase::default();
            case.name = keyword(source).to_owned();
            case.value = Some(source.number("value") as u64 & u64::MAX >> (64 - described.width.unwrap_or(64)));
            if !described.cases.iter().any(|earlier| earlier.value == case.value || earlier.name == case.name) {
                described.cases.push(case);
            }
        }
        let (taken, class) = (&self.description, record.text("className"));
        let is_free = |name: &String| !taken.enums.contains_key(name) && !taken.constraints.contains_key(name);
        let mut names = std::iter::once(class.to_owned()).chain((2..).map(|number| format!("{class}{number}")));
        let Some(name) = names.find(is_free).filter(|_| !described.cases.is_empty()) else {
            return Expression::Unknown;
        };
        self.description.enums.insert(name.clone(), described);
        self.enums.insert(record.name(), name.clone());
        Expression::Atom(name)
    }

    /// The type that an expression builds.
    pub(super) fn built_type(&mut self, code: &str, depth: usize) -> Option<String> {
        if let Some(text) = BUILDERS.translate(code) {
            return Some(text);
        }
        let (function, arguments) = cpp::call(code).filter(|_| depth < MAX_DEPTH)?;
        let found = pattern!(r"^(?:\$_builder\.getType<([\w:]+)>|([\w:]+)::get)$").captures(function)?;
        let arguments = arguments.strip_prefix(&["$_ctxt"]).unwrap_or(&arguments);
        match (self.class(found.get(1).or(found.get(2))?.as_str()), arguments) {
            (Class::Builtin(name), []) if pattern!(r"^(index|none|[bt]?f\d\w*)$").is_match(&name) => Some(name),
            (Class::Builtin(name), [space]) if name == "!llvm.ptr" => Some(format!("{name}<{}>", cpp::integer(space)?)),
            (Class::Builtin(name), [sizes, element]) => {
                let container = ["vector", "tensor", "memref"].into_iter().find(|it| name.starts_with(it))?;
                let size = |size: &str| match size.ends_with("kDynamic") {
                    true => Some("?x".to_owned()),
                    false => cpp::integer(size).map(|size| format!("{size}x")),
                };
                let sizes = sizes.strip_prefix('{')?.strip_suffix('}')?.split_terminator(',');
                let sizes = sizes.map(size).collect::<Option<String>>()?;
                Some(format!("{container}<{sizes}{}>", self.built_type(element, depth + 1)?))
            }
            (Class::Kind(kind), []) if self.is_usable(kind) && kind.arguments("parameters").next().is_none() => {
                Some(self.mention(kind))
            }
            (Class::Kind(kind), [number]) if self.is_usable(kind) && kind.arguments("parameters").count() == 1 => {
                let number = cpp::integer(number)?;
                let is_bracketed = kind.text("assemblyFormat").trim_start_matches(['(', ' ']).starts_with("`<` $");
                is_bracketed.then(|| format!("{}<{number}>", self.mention(kind)))
            }
            _ => None,
        }
    }

    /// A default as a description spells it. `class` is the attribute or the enum that it is a value of.
    pub(super) fn default(&self, code: &str, constraint: &str, class: Option<Record<'d>>) -> Option<String> {
        let code = cpp::normalize(code);
        let enumeration =
            class.and_then(|class| class.chain("enum").find(|it| it.links("enumerants").next().is_some()));
        if let Some((class, enumeration)) = class.zip(enumeration) {
            let symbol = code.trim_end_matches(')').rsplit("::").next()?;
            let case = keyword(enumeration.links("enumerants").find(|case| case.text("symbol") == symbol)?);
            let (dialect, name) = (class.dialect(), mnemonic(class));
            return Some(match &*super::one_line(class.text("assemblyFormat")) {
                _ if !class.is("AttrDef") => case.to_owned(),
                "`<` $value `>`" => format!("#{dialect}.{name}<{case}>"),
                format => format!("#{dialect}<{name} {}>", format.replace("$value", case).replace('`', "")),
            });
        }
        let text = cpp::integer(&code).map(|number| number.to_string()).or_else(|| DEFAULTS.translate(&code))?;
        Some(match (&*text, constraint) {
            ("[]", "dictionary") => "{}".to_owned(),
            ("0" | "1", "bool") => (text == "1").to_string(),
            (_, real) if real.starts_with("real") && !text.contains('.') => text + ".0",
            _ => text,
        })
    }
}

fn keyword(case: Record<'_>) -> &str {
    Some(case.text("str")).filter(|it| !it.is_empty()).unwrap_or(case.text("symbol"))
}

//! Rust: calls of the macros in `ferrule_dialects::ops::declare`.

use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::signature::*;
use ferrule_ir::{Error, ErrorKind, Result};
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::names::{Scope, is_among, notice, sentence, starting_with_letter, word};
use crate::{Request, Source, check_classes};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
    typeof unsafe unsized use virtual where while yield";
/// What cannot be a name even after `r#`, and the names that the generated code has for itself.
const TAKEN_IN_MODULES: &str = "Self self super crate Builder Result Option Some None Ok Err Default Into From \
    bool str i32 i64 u64 usize std definition __rt";
const TAKEN_IN_VIEWS: &str = "self super crate cast dyn_cast";

/// The module of a dialect that ships, for `ferrule_dialects::ops`.
pub fn shipped_module(dialect: &DialectSignature) -> Result<String> {
    let items = Module { dialect, shipped: &[] }.items()?;
    let (name, doc) = (module_name(&dialect.name), sentence(&dialect.name, &dialect.summary));
    Ok(format!(
        "#[doc = {doc:?}]\n#[allow(unused_imports)]\npub mod {name} {{\nuse super::{{Builder, declare as __rt}};\n{items}}}\n"
    ))
}

/// The contents of a module for a user's dialect. Those of the user's dialects that it depends on stand beside it.
pub fn module(request: Request<'_>) -> Result<String> {
    let Request { signature: dialect, source, shipped } = request;
    let Some(Source { file, text: description }) = source else {
        let message = format!("the dialect ships, and its types are in 'ferrule_dialects::ops::{}'", dialect.name);
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    };
    Ok(format!(
        "// {}\n\nuse ::ferrule_dialects::ops::declare as __rt;\n\n__rt::builder! {{}}\n\n\
         /// The dialect, for `Context::load_dialect`. `with_hooks` gives it the hooks that it names.\n\
         #[rustfmt::skip]\n\
         pub fn definition() -> __rt::Result<__rt::DialectDefinition> {{\n    \
         __rt::DialectDefinition::from_toml({description:?}, {file:?})\n}}\n{}",
        notice(dialect),
        Module { dialect, shipped }.items()?,
    ))
}

fn escaped(name: String) -> String {
    if is_among(&name, KEYWORDS) { format!("r#{name}") } else { name }
}

fn module_name(name: &str) -> String {
    class(&word(name))
}

fn class(name: &str) -> String {
    if is_among(name, TAKEN_IN_MODULES) { format!("{name}_") } else { escaped(name.to_owned()) }
}

fn member(scope: &mut Scope, name: &str) -> String {
    escaped(scope.claim(starting_with_letter(name.to_snake_case(), "part")))
}

/// One row of a macro's call: a part, its Rust type, and the function that moves it.
fn row(name: &str, ty: &str, function: &str, index: usize) -> String {
    format!("{name}: {ty} = {function}({index})")
}

struct Module<'a> {
    dialect: &'a DialectSignature,
    /// The dialects whose modules are in `ferrule_dialects::ops`, and not beside this one.
    shipped: &'a [&'a str],
}

impl Module<'_> {
    fn items(&self) -> Result<String> {
        check_classes(self.dialect)?;
        let mut text: String = self.dialect.enums.iter().map(enumeration).collect();
        text.extend(self.dialect.types.iter().chain(&self.dialect.attributes).map(|kind| self.kind(kind)));
        text.extend(self.dialect.ops.iter().map(|op| Rows::of(self, op).finish(op)));
        Ok(text)
    }

    fn path(&self, name: &Name) -> String {
        match &*name.dialect {
            own if own == self.dialect.name => class(&name.class),
            other if self.shipped.contains(&other) => {
                format!("::ferrule_dialects::ops::{other}::{}", class(&name.class))
            }
            other => format!("super::{}::{}", module_name(other), class(&name.class)),
        }
    }

    /// Lists and floats stay views, which are read with no copy.
    fn value_type(&self, value: &HostValue) -> String {
        let view = match value {
            HostValue::Flag | HostValue::Bool => return "bool".to_owned(),
            HostValue::Integer(_) => return "i64".to_owned(),
            HostValue::String => return "&'c str".to_owned(),
            HostValue::Numbers(element) if is_among(element, "i32 i64") => return format!("&'c [{element}]"),
            HostValue::Enum(name) | HostValue::WrappedEnum { enumeration: name, .. } => return self.path(name),
            HostValue::Kind(name) => return format!("{}<'c>", self.path(name)),
            HostValue::Numbers(_) => "DenseArrayAttr",
            HostValue::IntegerAttr(_) => "IntegerAttr",
            HostValue::Float(_) | HostValue::FloatAttr(_) => "FloatAttr",
            HostValue::Symbol | HostValue::SymbolRefAttr => "SymbolRefAttr",
            HostValue::Type => "Type",
            HostValue::AffineMap => "AffineMap",
            HostValue::List(_) => "ArrayAttr",
            HostValue::DictionaryAttr => "DictionaryAttr",
            HostValue::Attribute => "Attribute",
        };
        format!("__rt::{view}<'c>")
    }

    /// The type that an attribute is given as, and the row that reads it with `function`.
    fn attribute(&self, name: &str, it: &AttributeSignature, function: &str, index: usize) -> (String, String) {
        let ty = self.value_type(&it.value);
        let reader = match it.is_optional && !it.has_default {
            true => row(name, &format!("Option<{ty}>"), &format!("optional_{function}"), index),
            false => row(name, &ty, function, index),
        };
        (ty.replace("&'c ", "&"), reader)
    }

    fn kind(&self, kind: &KindSignature) -> String {
        let mut scope = Scope::with(&format!("{TAKEN_IN_VIEWS} new context"));
        let (mut given, mut readers) = (Vec::new(), Vec::new());
        for (index, parameter) in kind.parameters.iter().enumerate() {
            let name = member(&mut scope, &parameter.name);
            let (ty, reader) = self.attribute(&name, parameter, "parameter", index);
            given.push(if parameter.can_be_omitted() {
                format!("{name}: Option<{ty}>")
            } else {
                format!("{name}: {ty}")
            });
            readers.push(reader);
        }
        let (base, sigil) = if kind.root == Root::Attribute { ("Attribute", '#') } else { ("Type", '!') };
        format!(
            "\n__rt::kind! {{\n    #[doc = {:?}]\n    {}: {base} = \"{}\";\n    new {{ {} }}\n    read {{ {} }}\n}}\n",
            sentence(format_args!("{sigil}{}", kind.name), &kind.summary),
            class(&kind.name.class),
            kind.name,
            given.join(", "),
            readers.join(", "),
        )
    }
}

fn enumeration(it: &EnumSignature) -> String {
    let mut scope = Scope::with("Self");
    let cases = it.cases.iter().map(|(keyword, value)| {
        let name = match it.is_flags {
            true => starting_with_letter(word(keyword).to_shouty_snake_case(), "CASE_"),
            false => starting_with_letter(word(keyword).to_upper_camel_case(), "Case"),
        };
        format!("{} = {value}", scope.claim(name))
    });
    format!(
        "\n__rt::{}! {{\n    #[doc = {:?}]\n    {} {{ {} }}\n}}\n",
        if it.is_flags { "flags" } else { "choice" },
        sentence(&it.name.short, &it.summary),
        class(&it.name.class),
        cases.collect::<Vec<_>>().join(", "),
    )
}

/// The rows of one `op!`.
#[derive(Default)]
struct Rows {
    scope: Scope,
    required: Vec<String>,
    optional: Vec<String>,
    readers: Vec<String>,
}

impl Rows {
    fn of(module: &Module<'_>, op: &OpSignature) -> Self {
        let scope = Scope::with(&format!("{TAKEN_IN_VIEWS} build create insert location untyped"));
        let mut this = Self { scope, ..Self::default() };
        for (index, group) in op.results.iter().enumerate() {
            this.add_values(group, "result", "__rt::Type<'c>", index);
        }
        for &argument in &op.arguments {
            match argument {
                Argument::Operand(index) => this.add_values(&op.operands[index], "operand", "__rt::ValueId", index),
                Argument::Attribute(index) if op.attributes[index].is_lengths => {}
                Argument::Attribute(index) => this.add_attribute(module, &op.attributes[index], index),
            }
        }
        this.add_blocks(op);
        this
    }

    fn add_values(&mut self, group: &GroupSignature, role: &str, given: &str, index: usize) {
        let name = member(&mut self.scope, &group.name);
        if group.lengths.is_some() {
            self.readers.push(row(&name, "__rt::Vec<__rt::Values<'i, 'c>>", "operand_lists", index));
            return self.required.push(row(&name, "&[&[__rt::ValueId]]", "operand_lists", index));
        }
        self.readers.push(match group.arity {
            Arity::Single => row(&name, "__rt::Value<'i, 'c>", role, index),
            Arity::Optional => row(&name, "Option<__rt::Value<'i, 'c>>", &format!("optional_{role}"), index),
            Arity::Variadic => row(&name, "__rt::Values<'i, 'c>", &format!("{role}s"), index),
        });
        match group.arity {
            _ if group.is_inferred => {}
            Arity::Single => self.required.push(row(&name, given, role, index)),
            Arity::Optional => self.optional.push(row(&name, given, role, index)),
            Arity::Variadic => self.required.push(row(&name, &format!("&[{given}]"), &format!("{role}s"), index)),
        }
    }

    fn add_attribute(&mut self, module: &Module<'_>, attribute: &AttributeSignature, index: usize) {
        let name = member(&mut self.scope, &attribute.name);
        if attribute.value == HostValue::Flag {
            self.readers.push(row(&name, "bool", "flag", index));
            return self.optional.push(row(&name, "bool", "flag", index));
        }
        let (given, reader) = module.attribute(&name, attribute, "attribute", index);
        self.readers.push(reader);
        let rows = if attribute.can_be_omitted() { &mut self.optional } else { &mut self.required };
        rows.push(row(&name, &given, "attribute", index));
    }

    fn add_blocks(&mut self, op: &OpSignature) {
        for (index, successor) in op.successors.iter().enumerate() {
            let (given, read, function) = match successor.arity {
                Arity::Variadic => ("&[__rt::BlockId]", "__rt::Vec<__rt::Block<'i, 'c>>", "successors"),
                _ => ("__rt::BlockId", "__rt::Block<'i, 'c>", "successor"),
            };
            let name = member(&mut self.scope, &successor.name);
            self.required.push(row(&name, given, function, index));
            self.readers.push(row(&name, read, function, index));
        }
        for (index, region) in op.regions.iter().enumerate() {
            let name = member(&mut self.scope, &region.name);
            if region.arity == Arity::Variadic {
                let count = member(&mut self.scope, &format!("{}_count", region.name));
                self.required.push(row(&count, "usize", "region_count", index));
                self.readers.push(row(&name, "__rt::Vec<__rt::Region<'i, 'c>>", "regions", index));
            } else {
                self.readers.push(row(&name, "__rt::Region<'i, 'c>", "region", index));
            }
        }
    }

    fn finish(self, op: &OpSignature) -> String {
        format!(
            "\n__rt::op! {{\n    #[doc = {:?}]\n    {} = \"{}\";\n    build {{ {} }}\n    with {{ {} }}\n    read {{ {} }}\n}}\n",
            sentence(&op.name, &op.summary),
            class(&op.name.class),
            op.name,
            self.required.join(", "),
            self.optional.join(", "),
            self.readers.join(", "),
        )
    }
}

//! The typed Rust ops of `ferrule-dialects`, as calls of the macros in its `ops/declare.rs`.

use ferrule_ir::dialect::description::EnumDescription;
use ferrule_ir::dialect::{Arity, AttributeClass, Dialect, EnumDefinition, OpDefinition, ParameterDefinition};
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::names::{class, sentence};
use crate::{NOTICE, Output};

const DIRECTORY: &str = "core/dialects/src/ops/generated";

pub fn emit<'c>(dialects: &[&'c Dialect<'c>]) -> Vec<Output> {
    let mut modules = format!("// {NOTICE}\n\n");
    let mut outputs = Vec::new();
    for &dialect in dialects {
        let (name, description) = (dialect.name(), dialect.description());
        let summary = sentence(&description.summary, name);
        let mut text = format!("// {NOTICE}\n//! {summary}\n\nuse crate::ops::declare::*;\n");
        text.extend(description.enums.iter().map(|(name, it)| enumeration(name, it)));
        text.extend(dialect.ops().iter().map(|op| Declaration::new(op, dialects).finish()));
        modules += &format!("pub mod {name};\n");
        outputs.push(Output { path: format!("{DIRECTORY}/{name}.rs"), text });
    }
    outputs.push(Output { path: format!("{DIRECTORY}/mod.rs"), text: modules });
    outputs
}

fn enumeration(name: &str, description: &EnumDescription) -> String {
    let cases = description.values().map(|(case, value)| {
        let name = if description.flags { case.to_shouty_snake_case() } else { case.to_upper_camel_case() };
        let prefix = if name.starts_with(char::is_alphabetic) && name != "Self" { "" } else { "Case" };
        format!("{prefix}{name} = {value}")
    });
    let (summary, sort) = (sentence(&description.summary, name), if description.flags { "flags" } else { "choice" });
    format!("\n{sort}! {{\n    /// {summary}\n{}}}\n", list(name, cases.collect()))
}

/// `head { items }`, on as few lines as they fit.
fn list(head: &str, items: Vec<String>) -> String {
    let mut lines = vec![format!("    {head} {{")];
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < 116 => *line += &format!(" {item},"),
            _ => lines.push(format!("        {item},")),
        }
    }
    format!("{} }}\n", lines.join("\n").trim_end_matches(','))
}

fn identifier(name: &str) -> String {
    const KEYWORDS: &str = "as async await box break const continue do dyn else enum extern false final fn for gen if \
        impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
        unsafe use virtual where while yield";
    const TAKEN: &[&str] = &["self", "super", "crate", "build", "create", "insert", "location", "untyped"];
    match name.to_snake_case() {
        name if TAKEN.contains(&name.as_str()) => format!("{name}_"),
        name if KEYWORDS.split_whitespace().any(|keyword| keyword == name) => format!("r#{name}"),
        name => name,
    }
}

/// The rows of one `op!`. Each names a part, its Rust type, and the function that moves it.
struct Declaration<'a, 'c> {
    op: &'a OpDefinition<'c>,
    dialects: &'a [&'c Dialect<'c>],
    required: Vec<String>,
    optional: Vec<String>,
    readers: Vec<String>,
}

fn row(name: &str, ty: &str, function: &str, index: usize) -> String {
    format!("{}: {ty} = {function}({index})", identifier(name))
}

impl<'a, 'c> Declaration<'a, 'c> {
    fn new(op: &'a OpDefinition<'c>, dialects: &'a [&'c Dialect<'c>]) -> Self {
        let mut this = Self { op, dialects, required: Vec::new(), optional: Vec::new(), readers: Vec::new() };
        this.add_results();
        for name in op.description().argument_order() {
            match (op.operand_index(name), op.attribute_index(name)) {
                (Ok(index), _) => this.add_operand(index),
                (_, Ok(index)) => this.add_attribute(index),
                _ => {}
            }
        }
        this.add_blocks();
        this
    }

    fn add_results(&mut self) {
        for (index, group) in self.op.results().iter().enumerate() {
            let (name, arity) = (group.name(), group.arity());
            self.add_reader(name, arity, "result", index);
            let is_built = arity == Arity::Single && group.constraint().concrete_type().is_some();
            match arity {
                _ if self.op.infers_results() || is_built => {}
                Arity::Single => self.required.push(row(name, "Type<'c>", "result", index)),
                Arity::Optional => self.optional.push(row(name, "Type<'c>", "result", index)),
                Arity::Variadic => self.required.push(row(name, "&[Type<'c>]", "results", index)),
            }
        }
    }

    fn add_operand(&mut self, index: usize) {
        let group = &self.op.operands()[index];
        let name = group.name();
        if group.description().segments.is_some() {
            self.readers.push(row(name, "Vec<Values<'i, 'c>>", "operand_lists", index));
            return self.required.push(row(name, "&[&[ValueId]]", "operand_lists", index));
        }
        self.add_reader(name, group.arity(), "operand", index);
        match group.arity() {
            Arity::Single => self.required.push(row(name, "ValueId", "operand", index)),
            Arity::Optional => self.optional.push(row(name, "ValueId", "operand", index)),
            Arity::Variadic => self.required.push(row(name, "&[ValueId]", "operands", index)),
        }
    }

    fn add_reader(&mut self, name: &str, arity: Arity, role: &str, index: usize) {
        self.readers.push(match arity {
            Arity::Single => row(name, "Value<'i, 'c>", role, index),
            Arity::Optional => row(name, "Option<Value<'i, 'c>>", &format!("optional_{role}"), index),
            Arity::Variadic => row(name, "Values<'i, 'c>", &format!("{role}s"), index),
        });
    }

    fn add_attribute(&mut self, index: usize) {
        let attribute = &self.op.attributes()[index];
        let name = attribute.name();
        if self.op.operands().iter().any(|group| group.description().segments.as_deref() == Some(name)) {
            return;
        }
        if matches!(attribute.class(), AttributeClass::Unit) {
            self.readers.push(row(name, "bool", "flag", index));
            return self.optional.push(row(name, "bool", "flag", index));
        }
        let ty = self.attribute_type(attribute);
        self.readers.push(match attribute.is_optional() && attribute.default().is_none() {
            true => row(name, &format!("Option<{ty}>"), "optional_attribute", index),
            false => row(name, &ty, "attribute", index),
        });
        let rows = if attribute.can_be_omitted() { &mut self.optional } else { &mut self.required };
        rows.push(row(name, &ty.replace("&'c ", "&"), "attribute", index));
    }

    fn attribute_type(&self, attribute: &ParameterDefinition<'c>) -> String {
        use AttributeClass as Class;
        let ty = match attribute.class() {
            Class::Enum(definition) => return self.enum_path(definition),
            Class::Kind(kind) => match kind.parameters() {
                [only] if matches!(only.class(), Class::Enum(_)) && !only.is_optional() => {
                    return self.attribute_type(only);
                }
                _ => "Attribute<'c>",
            },
            Class::Bool => "bool",
            Class::Integer(Some(_)) => "i64",
            Class::Integer(None) => "IntegerAttr<'c>",
            Class::Float(_) => "FloatAttr<'c>",
            Class::String | Class::SymbolName => "&'c str",
            Class::SymbolRef | Class::FlatSymbolRef => "SymbolRefAttr<'c>",
            Class::Type(_) => "Type<'c>",
            Class::Array(_) => "ArrayAttr<'c>",
            Class::Dictionary => "DictionaryAttr<'c>",
            Class::AffineMap => "AffineMap<'c>",
            Class::DenseArray(element) if element.is_signless_integer(32) => "&'c [i32]",
            Class::DenseArray(element) if element.is_signless_integer(64) => "&'c [i64]",
            _ => "Attribute<'c>",
        };
        ty.to_owned()
    }

    fn enum_path(&self, definition: &EnumDefinition<'c>) -> String {
        let name = definition.name();
        let owns = |dialect: &Dialect<'c>| dialect.enumeration(name).is_some_and(|it| std::ptr::eq(it, definition));
        match self.dialects.iter().find(|dialect| owns(dialect)) {
            Some(owner) if !owns(self.op.dialect()) => format!("super::{}::{name}", owner.name()),
            _ => name.to_owned(),
        }
    }

    fn add_blocks(&mut self) {
        for (index, successor) in self.op.description().successors.iter().enumerate() {
            let (given, read, function) = match successor.variadic {
                true => ("&[BlockId]", "Vec<Block<'i, 'c>>", "successors"),
                false => ("BlockId", "Block<'i, 'c>", "successor"),
            };
            self.required.push(row(&successor.name, given, function, index));
            self.readers.push(row(&successor.name, read, function, index));
        }
        for (index, region) in self.op.description().regions.iter().enumerate() {
            if region.variadic {
                self.required.push(row(&format!("{}_count", region.name), "usize", "region_count", index));
                self.readers.push(row(&region.name, "Vec<Region<'i, 'c>>", "regions", index));
            } else {
                self.readers.push(row(&region.name, "Region<'i, 'c>", "region", index));
            }
        }
    }

    fn finish(self) -> String {
        let name = self.op.name().as_str();
        let summary = sentence(&self.op.description().summary, name);
        let lists = [("build", self.required), ("with", self.optional), ("read", self.readers)];
        let lists: String = lists.into_iter().map(|(head, rows)| list(head, rows)).collect();
        format!("\nop! {{\n    /// {summary}\n    {} = \"{name}\";\n{lists}}}\n", class(self.op))
    }
}

//! C++: a header on `<ferrule/typed.hpp>`, with the dialect's classes in the namespace `ferrule::NAME`.
//!
//! Accessors start with `get`, as MLIR's do, so that none is a keyword or hides a member of its base.

use std::collections::BTreeSet;

use ferrule_ir::Result;
use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::signature::*;
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::names::{Scope, is_among, notice, sentence, starting_with_letter, used_classes, word};
use crate::{Request, check_classes, reference};

/// Keywords, common macros, and what the generated code and the namespace `ferrule` have for themselves.
const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t \
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue \
    decltype default delete do double dynamic_cast else enum explicit export extern false float for friend goto if \
    inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public \
    register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch \
    template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void \
    volatile wchar_t while xor xor_eq \
    errno linux stderr stdin stdout unix EOF NULL \
    build cast context detail dyn_cast ferrule isa kindName location newOp std Class Root";

fn identifier(name: String) -> String {
    if is_among(&name, RESERVED) { name + "_" } else { name }
}

fn namespace(dialect: &str) -> String {
    identifier(starting_with_letter(word(dialect), "dialect"))
}

fn class(name: &Name) -> String {
    identifier(name.class.clone())
}

fn path(name: &Name) -> String {
    format!("::ferrule::{}::{}", namespace(&name.dialect), class(name))
}

fn literal(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b'\n' => "\\n".to_owned(),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

/// The text of a dialect's header. Those of a user's dialects that it uses stand beside it, as `NAME.hpp`.
pub fn header(request: Request<'_>) -> Result<String> {
    let dialect = request.signature;
    check_classes(dialect)?;
    let mut text =
        format!("// {}\n// clang-format off\n\n#pragma once\n\n#include <ferrule/typed.hpp>\n", notice(dialect));
    for other in used_classes(dialect).map(|it| &*it.dialect).collect::<BTreeSet<_>>() {
        text += &match request.shipped.contains(&other) {
            true => format!("#include <ferrule/dialects/{other}.hpp>\n"),
            false => format!("#include \"{other}.hpp\"\n"),
        };
    }
    text += &format!(
        "\n/// {}\nnamespace ferrule::{} {{\n",
        sentence(&dialect.name, &dialect.summary),
        namespace(&dialect.name)
    );
    if let Some(source) = request.source {
        let lines: String =
            source.text.split_inclusive('\n').map(|line| format!("\n        {}", literal(line))).collect();
        text += &format!(
            "\n/// The dialect, to add the hooks that it names to.\ninline ::ferrule::Dialect dialect() {{\n    \
             return ::ferrule::Dialect::fromToml({lines},\n        {});\n}}\n\n\
             /// Loads the dialect. One with hooks is given as `dialect().onVerify(...)`.\n\
             inline void load(::ferrule::ContextRef context, const ::ferrule::Dialect &hooked = dialect()) \
             {{ context.load(hooked); }}\n",
            literal(source.file),
        );
    }
    text.extend(dialect.enums.iter().map(enumeration));
    let kinds = || dialect.types.iter().chain(&dialect.attributes);
    text.extend(kinds().map(|it| format!("\nclass {};", class(&it.name))));
    // A kind's members may use kinds that come later, so their bodies follow all the classes.
    let (classes, bodies): (String, String) = kinds().map(kind).unzip();
    text += &format!("\n{classes}\n{bodies}");
    text.extend(dialect.ops.iter().map(op));
    Ok(text + "\n} // namespace\n")
}

fn enumeration(it: &EnumSignature) -> String {
    let (name, mut scope) = (class(&it.name), Scope::default());
    let case = |(keyword, value): &(String, u64)| {
        format!("{} = {value}u", scope.claim(starting_with_letter(word(keyword).to_upper_camel_case(), "Case")))
    };
    let (doc, cases) = (sentence(&it.name.short, &it.summary), it.cases.iter().map(case).collect::<Vec<_>>());
    let operator = |sign| {
        format!(
            "constexpr {name} operator{sign}({name} a, {name} b) {{ \
             return static_cast<{name}>(static_cast<uint64_t>(a) {sign} static_cast<uint64_t>(b)); }}\n"
        )
    };
    let operators = if it.is_flags { operator('|') + &operator('&') } else { String::new() };
    format!("\n/// {doc}\nenum class {name} : uint64_t {{ {} }};\n{operators}", cases.join(", "))
}

/// The type of a host value, and the object of `ferrule::detail` that makes its attribute.
fn crossing(value: &HostValue) -> (String, String) {
    let coder = |name: &str, text: &str| format!("detail::{name}{{{}}}", literal(text));
    let plain = |ty: &str| (ty.to_owned(), "detail::Plain{}".to_owned());
    match value {
        HostValue::Flag | HostValue::Bool => plain("bool"),
        HostValue::Integer(ty) if ty == "ui64" => ("uint64_t".to_owned(), coder("Number", ty)),
        HostValue::Integer(ty) => ("int64_t".to_owned(), coder("Number", ty)),
        HostValue::Float(ty) => ("double".to_owned(), coder("Number", ty)),
        HostValue::String => plain("std::string_view"),
        HostValue::Symbol => ("std::string_view".to_owned(), "detail::Symbol{}".to_owned()),
        HostValue::Enum(name) => (path(name), coder("Case", &name.to_string())),
        HostValue::WrappedEnum { kind, enumeration: name } => (
            path(name),
            format!("detail::WrappedCase{{{}, {}}}", literal(&kind.to_string()), literal(&name.to_string())),
        ),
        HostValue::Numbers(element) => {
            let ty = match &**element {
                "i1" => "bool".to_owned(),
                "i8" | "i16" | "i32" | "i64" => format!("int{}_t", &element[1..]),
                "f32" => "float".to_owned(),
                "f64" => "double".to_owned(),
                _ => return plain("::ferrule::DenseArrayAttr"),
            };
            (format!("std::vector<{ty}>"), coder("Numbers", element))
        }
        HostValue::List(item) => {
            let (ty, coder) = crossing(item);
            (format!("std::vector<{ty}>"), format!("detail::listOf({coder})"))
        }
        HostValue::Kind(name) => plain(&path(name)),
        HostValue::Type => plain("::ferrule::Type"),
        HostValue::AffineMap => plain("::ferrule::AffineMap"),
        HostValue::IntegerAttr(_) => plain("::ferrule::IntegerAttr"),
        HostValue::FloatAttr(_) => plain("::ferrule::FloatAttr"),
        HostValue::SymbolRefAttr => plain("::ferrule::SymbolRefAttr"),
        HostValue::DictionaryAttr => plain("::ferrule::DictionaryAttr"),
        HostValue::Attribute => plain("::ferrule::Attribute"),
    }
}

fn read_type(attribute: &AttributeSignature) -> String {
    let ty = crossing(&attribute.value).0;
    if attribute.is_optional && !attribute.has_default { format!("std::optional<{ty}>") } else { ty }
}

fn parameter(attribute: &AttributeSignature, name: &str) -> String {
    let ty = crossing(&attribute.value).0;
    if attribute.can_be_omitted() {
        format!("const std::optional<{ty}> &{name}")
    } else {
        format!("const {ty} &{name}")
    }
}

/// The names of one class's accessors and parameters.
struct Members(Scope);

impl Members {
    fn of(class: &str) -> Self {
        Self(Scope::with(&format!("getNamed {class}")))
    }

    fn claim(&mut self, part: &str) -> (String, String) {
        let stem = starting_with_letter(word(part).to_lower_camel_case(), "part");
        (self.0.claim(format!("get{}", stem.to_upper_camel_case())), self.0.claim(identifier(stem)))
    }
}

/// The class, and the bodies of its members.
fn kind(kind: &KindSignature) -> (String, String) {
    let (name, mut members) = (class(&kind.name), Members::of(&kind.name.class));
    let (sort, root) = match kind.root {
        Root::Attribute => ("Attr", "Attribute"),
        Root::Type => ("Type", "Type"),
        Root::Float => ("Type", "FloatType"),
        Root::Integer => ("Type", "IntegerLikeType"),
        Root::Shaped => ("Type", "ShapedType"),
    };
    let base = format!(
        "::ferrule::Dialect{sort}<{name}, {}>",
        kind.parent.as_ref().map_or(format!("::ferrule::{root}"), path)
    );
    let (mut declared, mut bodies, mut given, mut encoded) = <(String, String, String, String)>::default();
    for index in 0..=kind.parameters.len() {
        // Overloads stand for default arguments, which would need the classes that come later.
        if kind.parameters[index..].iter().all(|it| it.can_be_omitted()) {
            let parameters = format!("::ferrule::ContextRef context{given}");
            declared += &format!("    static inline {name} get({parameters});\n");
            bodies += &format!("{name} {name}::get({parameters}) {{ return {base}::get(context, {{{encoded}}}); }}\n");
        }
        let Some(it) = kind.parameters.get(index) else { break };
        let ((getter, own), ty) = (members.claim(&it.name), read_type(it));
        if index >= kind.inherited {
            declared += &format!("    inline {ty} {getter}() const;\n");
            bodies += &format!(
                "auto {name}::{getter}() const -> {ty} {{ return detail::read<{ty}>(parameters()[{index}]); }}\n"
            );
        }
        given += &format!(", {}", parameter(it, &own));
        encoded += &format!("detail::encode(context, {own}, {}), ", crossing(&it.value).1);
    }
    let text = format!(
        "\n/// {}\nclass {name} : public {base} {{\npublic:\n    static constexpr std::string_view kindName = {};\n{declared}}};\n",
        sentence(format_args!("{}{}", reference::sigil(kind), kind.name), &kind.summary),
        literal(&kind.name.to_string()),
    );
    (text, bodies)
}

/// An op's accessors, and the parameters and steps of its `build`.
struct Parts {
    members: Members,
    accessors: String,
    required: String,
    optional: String,
    steps: String,
}

impl Parts {
    /// Adds an accessor, and gives the name of the parameter.
    fn read(&mut self, part: &str, ty: &str, value: &str) -> String {
        let (getter, name) = self.members.claim(part);
        self.accessors += &format!("    {ty} {getter}() const {{ return {value}; }}\n");
        name
    }

    fn step(&mut self, step: String) {
        self.steps += &format!("        {step};\n");
    }

    fn add_values(&mut self, group: &GroupSignature, role: &str, given: &str) {
        let key = literal(&group.name);
        let (ty, value) = match group.arity {
            _ if group.lengths.is_some() => {
                ("std::vector<detail::Values>", format!("detail::operandLists(*this, {key})"))
            }
            Arity::Single => ("::ferrule::Value", format!("{role}({key})")),
            Arity::Optional => ("::ferrule::Value", format!("detail::first({role}s({key}))")),
            Arity::Variadic => ("detail::Values", format!("{role}s({key})")),
        };
        let name = self.read(&group.name, ty, &value);
        match group.arity {
            _ if group.is_inferred => {}
            _ if group.lengths.is_some() => {
                self.required += &format!(", const std::vector<std::vector<{given}>> &{name}");
                self.step(format!("detail::giveLists(newOp, {key}, {name})"));
            }
            Arity::Single => {
                self.required += &format!(", {given} {name}");
                self.step(format!("newOp.{role}({key}, {name})"));
            }
            Arity::Optional => {
                self.optional += &format!(", {given} {name} = {{}}");
                self.step(format!("if ({name}) newOp.{role}({key}, {name})"));
            }
            Arity::Variadic => {
                self.required += &format!(", const ::ferrule::Items<{given}> &{name}");
                self.step(format!("newOp.{role}s({key}, {name})"));
            }
        }
    }

    fn add_attribute(&mut self, it: &AttributeSignature) {
        let key = literal(&it.name);
        if it.value == HostValue::Flag {
            let name = self.read(&it.name, "bool", &format!("static_cast<bool>(inherent({key}))"));
            self.optional += &format!(", bool {name} = false");
            return self
                .step(format!("if ({name}) newOp.attribute({key}, ::ferrule::UnitAttr::get(location.context()))"));
        }
        let ty = read_type(it);
        let name = self.read(&it.name, &ty, &format!("detail::read<{ty}>(inherent({key}))"));
        let step =
            format!("newOp.attribute({key}, detail::encode(location.context(), {name}, {}))", crossing(&it.value).1);
        if it.can_be_omitted() {
            self.optional += &format!(", {} = std::nullopt", parameter(it, &name));
            self.step(format!("if ({name}) {step}"));
        } else {
            self.required += &format!(", {}", parameter(it, &name));
            self.step(step);
        }
    }

    fn add_blocks(&mut self, op: &OpSignature) {
        for (index, it) in op.successors.iter().enumerate() {
            let (ty, value, given, list) = match it.arity {
                Arity::Variadic => (
                    "std::vector<::ferrule::Block>",
                    format!("detail::from(successors(), {index})"),
                    "const ::ferrule::Items<::ferrule::Block> &",
                    ("", ""),
                ),
                _ => ("::ferrule::Block", format!("successor({index})"), "::ferrule::Block ", ("{", "}")),
            };
            let name = self.read(&it.name, ty, &value);
            self.required += &format!(", {given}{name}");
            self.step(format!("newOp.successors({}{name}{})", list.0, list.1));
        }
        for (index, it) in op.regions.iter().enumerate() {
            if it.arity == Arity::Variadic {
                self.read(&it.name, "std::vector<::ferrule::Region>", &format!("detail::from(regions(), {index})"));
                let count = self.members.claim(&format!("{}_count", it.name)).1;
                self.required += &format!(", size_t {count}");
                self.step(format!("newOp.emptyRegions({count})"));
            } else {
                self.read(&it.name, "::ferrule::Region", &format!("region({index})"));
            }
        }
    }
}

fn op(op: &OpSignature) -> String {
    let (accessors, required, optional, steps) = Default::default();
    let mut parts = Parts { members: Members::of(&op.name.class), accessors, required, optional, steps };
    op.results.iter().for_each(|group| parts.add_values(group, "result", "::ferrule::Type"));
    for &argument in &op.arguments {
        match argument {
            Argument::Operand(index) => parts.add_values(&op.operands[index], "operand", "::ferrule::Value"),
            Argument::Attribute(index) if op.attributes[index].is_lengths => {}
            Argument::Attribute(index) => parts.add_attribute(&op.attributes[index]),
        }
    }
    parts.add_blocks(op);
    let (Parts { accessors, required, optional, steps, .. }, name) = (parts, class(&op.name));
    format!(
        "\n/// {}\nclass {name} : public ::ferrule::DialectOp<{name}> {{\npublic:\n    \
         static constexpr std::string_view kindName = {};\n    \
         static ::ferrule::NewOpOf<{name}> build(::ferrule::Location location{required}{optional}) {{\n        \
         ::ferrule::NewOpOf<{name}> newOp(location, kindName);\n{steps}        return newOp;\n    }}\n{accessors}}};\n",
        sentence(&op.name, &op.summary),
        literal(&op.name.to_string()),
    )
}

//! Swift: a namespace with a class for each op, type and attribute, and a call on `Builder` for each op.

mod op;
mod words;

use std::collections::{BTreeSet, HashSet};

use ferrule_ir::Result;
use ferrule_ir::dialect::signature::*;

use crate::names::{Scope, is_among, notice, sentence, used_classes};
use crate::{Request, check_classes, reference};
use words::{Names, camel, literal, member, type_name};

/// The dialects whose classes are in the module `Ferrule`. Each other one that ships has a module of its own.
const IN_FERRULE: &str = "arith builtin cf func llvm math memref scf tensor ub";
const TAKEN_IN_BUILDER: &str = "addBlock build call choose constant context create cursor function insert inside keys location position value when";
const TAKEN_IN_KINDS: &str = "context core description dialectName hashValue parameters raw typeID unmapped";

/// The text of a dialect's file.
pub fn file(request: Request<'_>) -> Result<String> {
    let dialect = request.signature;
    check_classes(dialect)?;
    let (names, space) = (Names::new(dialect), type_name(&dialect.class));
    let mut text = format!("// {}\n// swift-format-ignore-file\n\n", notice(dialect));
    if request.source.is_some() || !is_among(&dialect.name, IN_FERRULE) {
        let is_module = |it: &&Name| request.shipped.contains(&&*it.dialect) && !is_among(&it.dialect, IN_FERRULE);
        let modules: BTreeSet<_> = used_classes(dialect).filter(is_module).map(|it| &it.namespace).collect();
        text += "@_spi(Generated) import Ferrule\n";
        text.extend(modules.into_iter().map(|module| format!("import {module}\n")));
        text += "\n";
    }
    let (doc, conformance) = (sentence(&dialect.name, &dialect.summary), names.library("DialectClasses"));
    text += &format!("/// {doc}\npublic enum {space}: {conformance} {{\n{}", contents(request, &names));
    text.extend(dialect.enums.iter().map(|it| enumeration(it, &names)));
    let mut functions = Scope::with("contents");
    text.extend(dialect.types.iter().chain(&dialect.attributes).map(|it| kind(it, dialect, &names, &mut functions)));
    let ops: Vec<_> = dialect.ops.iter().map(|it| op::Declaration::new(it, &names)).collect();
    text.extend(ops.iter().map(op::Declaration::class));
    let (name, builder, mut calls) = (&dialect.name, names.library("Builder"), Scope::default());
    text += &format!(
        "    /// A call for each op of `{name}`.\n    public struct Calls {{\n        let builder: {builder}\n"
    );
    text.extend(ops.iter().map(|it| it.call(&mut calls)));
    let property = member(&mut Scope::default(), name, TAKEN_IN_BUILDER, "Ops");
    Ok(text
        + &format!(
            "    }}\n}}\n\nextension {builder} {{\n    /// The ops of `{name}`.\n    \
             public var {property}: {space}.Calls {{ .init(builder: self) }}\n}}\n"
        ))
}

fn contents(request: Request<'_>, names: &Names<'_>) -> String {
    let dialect = request.signature;
    let kinds = |kinds: &[KindSignature]| {
        let pair = |it: &KindSignature| format!("({}, {}.self)", literal(&it.name.to_string()), names.path(&it.name));
        kinds.iter().map(pair).collect::<Vec<_>>().join(", ")
    };
    let ops: Vec<_> = dialect.ops.iter().map(|it| format!("{}.self", names.path(&it.name))).collect();
    let source = request.source.map(|it| format!(", toml: {}, file: {}", literal(it.text), literal(it.file)));
    format!(
        "    /// What `Context.load` needs.\n    public static var contents: {} {{ .init(name: {}, types: [{}], \
         attributes: [{}], operations: [{}]{}) }}\n",
        names.library("DialectContents"),
        literal(&dialect.name),
        kinds(&dialect.types),
        kinds(&dialect.attributes),
        ops.join(", "),
        source.unwrap_or_default(),
    )
}

/// The name and the value of each case. No flags are written `[]`, and a Swift enum has one case for each value.
fn cases(it: &EnumSignature) -> Vec<(String, u64)> {
    let (mut scope, mut seen) = (Scope::default(), HashSet::new());
    let kept = it.cases.iter().filter(|(_, value)| if it.is_flags { *value != 0 } else { seen.insert(*value) });
    let named = kept.map(|(keyword, value)| {
        // On an optional, these two would mean something else.
        let is_plain = keyword.starts_with(char::is_alphabetic) && !is_among(&keyword.to_lowercase(), "none some");
        let name = if is_plain { keyword.clone() } else { format!("case_{keyword}") };
        (member(&mut scope, &name, "rawValue hashValue enumName isEmpty", "Case"), *value)
    });
    named.collect()
}

fn enumeration(it: &EnumSignature, names: &Names<'_>) -> String {
    let (name, cases) = (names.path(&it.name), cases(it).into_iter());
    let declaration = match it.is_flags {
        true => {
            let flags = cases.map(|(case, value)| format!("; public static let {case} = Self(rawValue: {value})"));
            let head = "OptionSet, DialectEnum {\n        \
                public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }";
            format!("struct {name}: {}{}", names.library(head), flags.collect::<String>())
        }
        false => {
            let cases: Vec<_> = cases.map(|(case, value)| format!("{case} = {value}")).collect();
            format!("enum {name}: {} {{\n        case {}", names.library("UInt64, DialectEnum"), cases.join(", "))
        }
    };
    format!(
        "    /// {}\n    public {declaration}\n        public static var enumName: {} {{ {} }}\n    }}\n",
        sentence(&it.name.short, &it.summary),
        names.library("String"),
        literal(&it.name.to_string()),
    )
}

/// What a required parameter reads as if the class was registered for another description than its own.
fn fallback(value: &HostValue, read: &str, dialect: &DialectSignature) -> Option<String> {
    Some(match value {
        HostValue::Enum(name) | HostValue::WrappedEnum { enumeration: name, .. } => {
            let own = dialect.enums.iter().find(|it| it.name == *name)?;
            if own.is_flags { "[]".to_owned() } else { format!(".{}", cases(own).first()?.0) }
        }
        HostValue::Flag | HostValue::Bool | HostValue::Integer(_) | HostValue::Float(_) => ".init()".to_owned(),
        HostValue::String | HostValue::Symbol => "\"\"".to_owned(),
        HostValue::Type => "context.invalidType".to_owned(),
        _ if read.starts_with('[') => "[]".to_owned(),
        _ => "context.invalidAttribute()".to_owned(),
    })
}

fn kind(kind: &KindSignature, dialect: &DialectSignature, names: &Names<'_>, functions: &mut Scope) -> String {
    let (root, taken, description) = match kind.root {
        Root::Attribute => ("IRAttribute", "type", "AttributeDescription"),
        Root::Type => ("IRType", "", "TypeDescription"),
        Root::Float => ("FloatType", "width precision format", "TypeDescription"),
        Root::Integer => ("IntegerLikeType", "width signedness", "TypeDescription"),
        Root::Shaped => ("ShapedType", "elementType rank shape hasStaticShape elementCount", "TypeDescription"),
    };
    let (mut properties, mut parameters, mut passed, mut encoded) = (String::new(), vec![], vec![], vec![]);
    let (mut members, mut labels) = (Scope::default(), Scope::default());
    for (index, it) in kind.parameters.iter().enumerate() {
        let (crossing, label) = (names.crossing(&it.value), member(&mut labels, &it.name, "context in", "Parameter"));
        parameters.push(crossing.parameter(&label, it.can_be_omitted()));
        passed.push(format!("{}: {label}", label.trim_matches('`').replace("inout", "`inout`")));
        encoded.push(format!(".init({label}, {})", crossing.explicit_encoding()));
        let name = member(&mut members, &it.name, &format!("{TAKEN_IN_KINDS} {taken}"), "Parameter");
        let fallback = fallback(&it.value, &crossing.read, dialect).filter(|_| !it.is_optional || it.has_default);
        let (mark, otherwise) = fallback.map_or(("?", String::new()), |value| ("", format!(" ?? {value}")));
        if index >= kind.inherited {
            let read = crossing.read;
            properties +=
                &format!("        public final var {name}: {read}{mark} {{ self.read({index}){otherwise} }}\n");
        }
    }
    let (class, doc) =
        (names.path(&kind.name), sentence(format_args!("{}{}", reference::sigil(kind), kind.name), &kind.summary));
    // A subclass can have only one superclass, which must say what the type is.
    let has_same_root = |parent: &&Name| {
        dialect.types.iter().chain(&dialect.attributes).all(|it| it.name != **parent || it.root == kind.root)
    };
    let parent = kind.parent.as_ref().filter(has_same_root).map_or_else(|| names.library(root), |it| names.path(it));
    let function = member(functions, &camel(&kind.name.class), "", "Description");
    let (space, context) = (type_name(&dialect.class), names.library("in context: Context"));
    format!(
        "    /// {doc}\n    open class {class}: {parent}, @unchecked {} {{\n{properties}        \
         public convenience init({}) throws {{ try self.init({space}.{function}({}), in: context) }}\n    }}\n    \
         /// {doc}\n    public static func {function}({}) -> {} {{ .init(kind: {}, [{}]) }}\n",
        names.library("Sendable"),
        [&parameters[..], &[context]].concat().join(", "),
        passed.join(", "),
        parameters.join(", "),
        names.library(description),
        literal(&kind.name.to_string()),
        encoded.join(", "),
    )
}

//! The typed Swift ops: for each a class that reads it, and a builder call that makes it.

use ferrule_ir::dialect::description::EnumDescription;
use ferrule_ir::dialect::{Arity, AttributeClass, Dialect, EnumDefinition, OpDefinition, ParameterDefinition, Trait};
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::names::{class, sentence};
use crate::{NOTICE, Output};

const DIRECTORY: &str = "bindings-swift/Sources/Ferrule/Generated";
const SITE: &str = "file: StaticString = #filePath, line: UInt = #line, column: UInt = #column";

const KEYWORDS: &str = "as associatedtype break case catch class continue default defer deinit do else enum extension \
    fallthrough false fileprivate for func guard if import in init inout internal is let nil operator private protocol \
    public repeat rethrows return self static struct subscript super switch throw throws true try typealias var where while";

/// The properties of `IROperation`, and the parameters that every builder call has.
const TAKEN: &str = "attributes builder column context description entryBlock file hashValue id identifier isUnused \
    isValid line location name next operands parentBlock parentOperation previous properties raw regions results successors";

pub fn emit<'c>(dialects: &[&'c Dialect<'c>]) -> Vec<Output> {
    let file = |name: &str, body: String| Output {
        path: format!("{DIRECTORY}/{name}.swift"),
        text: format!("// {NOTICE}\n// swift-format-ignore-file\n{body}"),
    };
    let mut outputs: Vec<_> = dialects.iter().map(|it| file(&namespace(it), dialect_text(it, dialects))).collect();
    let lists: String = dialects.iter().map(|it| format!("    {}.classes,\n", namespace(it))).collect();
    let all = format!("\nlet shippedOperationClasses: [[IROperation.Type]] = [\n{lists}]\n");
    outputs.push(file("Shipped", all));
    outputs
}

fn namespace(dialect: &Dialect<'_>) -> String {
    match dialect.name() {
        "memref" => "MemRef".to_owned(),
        name @ ("cf" | "llvm" | "scf" | "ub") => name.to_uppercase(),
        name => name.to_upper_camel_case(),
    }
}

fn escaped(name: String) -> String {
    if KEYWORDS.split_whitespace().any(|keyword| keyword == name) { format!("`{name}`") } else { name }
}

/// A part's name as a property or a parameter. One that is taken gains `suffix`.
fn member(name: &str, suffix: &str) -> String {
    let name = name.to_lower_camel_case();
    if TAKEN.split_whitespace().any(|taken| taken == name) { name + suffix } else { escaped(name) }
}

fn dialect_text<'c>(dialect: &'c Dialect<'c>, dialects: &[&'c Dialect<'c>]) -> String {
    let (name, space, description) = (dialect.name(), namespace(dialect), dialect.description());
    let declarations: Vec<_> = dialect.ops().iter().map(|op| Declaration::new(op, dialects)).collect();
    let mut text = format!("\n/// {}\npublic enum {space} {{", sentence(&description.summary, name));
    text.extend(description.enums.iter().map(|(own, it)| enumeration(name, own, it)));
    text.extend(declarations.iter().map(Declaration::class));
    text += &format!(
        "\n    /// A call for each op of `{name}`.\n    public struct Calls {{\n        let builder: Builder\n"
    );
    text.extend(declarations.iter().map(Declaration::call));
    text += "    }\n\n    static let classes: [IROperation.Type] = [\n";
    for row in dialect.ops().chunks(6) {
        text += &format!("       {}\n", row.iter().map(|op| format!(" {}.self,", class(op))).collect::<String>());
    }
    let property = format!("public var {}: {space}.Calls {{ {space}.Calls(builder: self) }}", escaped(name.to_owned()));
    text + &format!("    ]\n}}\n\nextension Builder {{\n    /// The ops of `{name}`.\n    {property}\n}}\n")
}

fn enumeration(dialect: &str, name: &str, description: &EnumDescription) -> String {
    let (summary, mut seen) = (sentence(&description.summary, name), Vec::new());
    let mut text = match description.flags {
        true => format!(
            "\n    /// {summary}\n    public struct {name}: OptionSet, DialectEnum {{\n        /// The flags as bits.\n        \
             public let rawValue: UInt64\n        /// The flags with these bits.\n        \
             public init(rawValue: UInt64) {{ self.rawValue = rawValue }}\n"
        ),
        false => format!("\n    /// {summary}\n    public enum {name}: UInt64, DialectEnum {{\n"),
    };
    // No flags are written `[]`, and a Swift enum has one case for each value.
    for (keyword, value) in description.values().filter(|&(_, value)| value != 0 || !description.flags) {
        let is_plain =
            keyword.starts_with(char::is_alphabetic) && !["none", "some"].contains(&&*keyword.to_lowercase());
        let case = escaped(if is_plain { keyword.to_owned() } else { format!("case_{keyword}") }.to_lower_camel_case());
        text += &match (description.flags, seen.contains(&value)) {
            (true, _) => {
                format!("        /// `{keyword}`.\n        public static let {case} = Self(rawValue: {value})\n")
            }
            (false, false) => format!("        /// `{keyword}`.\n        case {case} = {value}\n"),
            (false, true) => continue,
        };
        seen.push(value);
    }
    text + &format!(
        "        /// Its full name.\n        public static var enumName: String {{ \"{dialect}.{name}\" }}\n    }}\n"
    )
}

/// How an attribute crosses: its Swift types in and out, and the `Draft` and `IROperation` methods that move it.
struct Crossing {
    given: String,
    read: String,
    setter: &'static str,
    /// What the setter takes after the value.
    extra: String,
    getter: &'static str,
}

impl Crossing {
    fn new(ty: &str, setter: &'static str, getter: &'static str) -> Self {
        Self { given: ty.to_owned(), read: ty.to_owned(), setter, extra: String::new(), getter }
    }
}

/// One op's properties, and the parameters and steps of its builder call.
struct Declaration<'a, 'c> {
    op: &'a OpDefinition<'c>,
    dialects: &'a [&'c Dialect<'c>],
    properties: String,
    parameters: Vec<String>,
    steps: String,
    /// For each attribute that can be left out, the condition under which the call does so.
    omissions: Vec<String>,
    /// For each other attribute, the expression that names it for a shortcut, if there is one.
    required: Vec<Option<String>>,
}

impl<'a, 'c> Declaration<'a, 'c> {
    fn new(op: &'a OpDefinition<'c>, dialects: &'a [&'c Dialect<'c>]) -> Self {
        let (properties, parameters, steps, omissions, required) = Default::default();
        let mut this = Self { op, dialects, properties, parameters, steps, omissions, required };
        for group in op.operands() {
            let method = match group.arity() {
                _ if group.description().segments.is_some() => "operandLists",
                Arity::Variadic => "operands",
                _ => "operand",
            };
            this.steps += &format!(".{method}({})", Self::operand_parameter(group.name()));
        }
        // Single operands at the start come first, so that they need no labels.
        let leading = op.operands().iter().take_while(|group| group.arity() == Arity::Single).count();
        (0..leading).for_each(|index| this.add_operand(index));
        for name in op.description().argument_order() {
            match (op.operand_index(name), op.attribute_index(name)) {
                (Ok(index), _) if index < leading => {}
                (Ok(index), _) => this.add_operand(index),
                (_, Ok(index)) => this.add_attribute(&op.attributes()[index]),
                _ => {}
            }
        }
        this.add_blocks();
        this.add_results();
        this
    }

    fn operand_parameter(name: &str) -> String {
        if name == "operands" || name == "results" { name.to_owned() } else { member(name, "Operand") }
    }

    fn add_property(&mut self, role: &str, name: &str, ty: &str, body: String) {
        let property = member(name, &role.to_upper_camel_case());
        self.properties +=
            &format!("        /// The {role} `{name}`.\n        public var {property}: {ty} {{ {body} }}\n");
    }

    fn add_values(&mut self, role: &str, name: &str, arity: Arity, group_count: usize) {
        match arity {
            // All the operands or results are a property already.
            Arity::Variadic if group_count == 1 && ["operands", "results"].contains(&name) => {}
            Arity::Variadic => {
                self.add_property(&format!("{role}s"), name, "Values", format!("{role}s(named: \"{name}\")"))
            }
            Arity::Optional => self.add_property(role, name, "Value?", format!("{role}s(named: \"{name}\").first")),
            Arity::Single => self.add_property(role, name, "Value", format!("{role}(named: \"{name}\")")),
        }
    }

    fn add_operand(&mut self, index: usize) {
        let group = &self.op.operands()[index];
        let (name, parameter) = (group.name(), Self::operand_parameter(group.name()));
        if group.description().segments.is_some() {
            self.add_property("operands", name, "[Values]", format!("operandLists(named: \"{name}\")"));
            return self.parameters.push(format!("{parameter}: [[Value]] = []"));
        }
        self.add_values("operand", name, group.arity(), self.op.operands().len());
        // Leading operands need no label, nor does the only group.
        let leads = self.parameters.iter().all(|earlier| earlier.starts_with("_ "));
        self.parameters.push(match group.arity() {
            Arity::Single if leads => format!("_ {parameter}: Value"),
            Arity::Single => format!("{parameter}: Value"),
            Arity::Optional => format!("{parameter}: Value? = nil"),
            Arity::Variadic if leads && self.op.operands().len() == 1 => format!("_ {parameter}: [Value] = []"),
            Arity::Variadic => format!("{parameter}: [Value] = []"),
        });
    }

    fn add_results(&mut self) {
        let groups = self.op.results();
        for group in groups {
            let (name, arity) = (group.name(), group.arity());
            self.add_values("result", name, arity, groups.len());
            if self.op.infers_results() || (arity == Arity::Single && group.constraint().concrete_type().is_some()) {
                continue;
            }
            let stem = if groups.len() == 1 { "result".to_owned() } else { name.to_lower_camel_case() };
            let (parameter, ty, method) = match arity {
                Arity::Single => (format!("{stem}Type"), "any TypeConvertible", "result"),
                Arity::Optional => (format!("{stem}Type"), "(any TypeConvertible)? = nil", "result"),
                Arity::Variadic => (format!("{stem}Types"), "[any TypeConvertible] = []", "results"),
            };
            self.parameters.push(format!("{parameter}: {ty}"));
            self.steps += &format!(".{method}(\"{name}\", {parameter})");
        }
    }

    fn add_attribute(&mut self, attribute: &ParameterDefinition<'c>) {
        let (name, parameter) = (attribute.name(), member(attribute.name(), "Attribute"));
        if self.op.operands().iter().any(|group| group.description().segments.as_deref() == Some(name)) {
            return;
        }
        if matches!(attribute.class(), AttributeClass::Unit) {
            self.add_property("attribute", name, "Bool", format!("hasFlag(\"{name}\")"));
            self.steps += &format!(".flag(\"{name}\", {parameter})");
            self.omissions.push(format!("!{parameter}"));
            return self.parameters.push(format!("{parameter}: Bool = false"));
        }
        let Crossing { given, read, setter, extra, getter } = self.crossing(attribute);
        let cast = if getter == "inherent" && read != "IRAttribute" { format!(" as? {read}") } else { String::new() };
        self.add_property("attribute", name, &format!("{read}?"), format!("self.{getter}(\"{name}\"){cast}"));
        self.steps += &format!(".{setter}(\"{name}\", {parameter}{extra})");
        if attribute.can_be_omitted() {
            self.omissions.push(format!("{parameter} == nil"));
        } else {
            let label = if getter == "choice" { "case: " } else { "" };
            self.required
                .push((setter == "attribute").then(|| format!("builder.named(\"{name}\", {label}{parameter})")));
        }
        self.parameters.push(match attribute.can_be_omitted() {
            true if given.starts_with("any ") => format!("{parameter}: ({given})? = nil"),
            true => format!("{parameter}: {given}? = nil"),
            false => format!("{parameter}: {given}"),
        });
    }

    fn crossing(&self, attribute: &ParameterDefinition<'c>) -> Crossing {
        use AttributeClass as Class;
        let any = |read: &str| Crossing {
            read: read.to_owned(),
            ..Crossing::new("any AttributeConvertible", "attribute", "inherent")
        };
        match attribute.class() {
            Class::Enum(definition) => Crossing::new(&self.enum_path(definition), "attribute", "choice"),
            Class::Kind(kind) => match kind.parameters() {
                [only] if matches!(only.class(), Class::Enum(_)) && !only.is_optional() => Crossing {
                    setter: "wrapped",
                    extra: format!(", \"{}\"", kind.type_id().name()),
                    ..self.crossing(only)
                },
                _ => any("IRAttribute"),
            },
            Class::Bool => Crossing::new("Bool", "attribute", "bool"),
            Class::Integer(Some(ty)) => {
                let is_common = [1, 8, 16, 32, 64].into_iter().any(|width| ty.is_signless_integer(width));
                let extra = if is_common { format!(", .{ty}") } else { format!(", .parsing(\"{ty}\")") };
                Crossing { extra, ..Crossing::new("Int", "integer", "integer") }
            }
            Class::String | Class::SymbolName => Crossing::new("String", "attribute", "string"),
            Class::FlatSymbolRef => Crossing::new("String", "symbol", "symbol"),
            Class::Type(_) => {
                Crossing { read: "IRType".to_owned(), ..Crossing::new("any TypeConvertible", "heldType", "heldType") }
            }
            Class::DenseArray(element) if element.is_signless_integer(32) => {
                Crossing::new("[Int32]", "numbers", "numbers")
            }
            Class::DenseArray(element) if element.is_signless_integer(64) => {
                Crossing::new("[Int]", "numbers", "numbers")
            }
            Class::Integer(None) => any("IntegerAttr"),
            Class::Float(_) => any("FloatAttr"),
            Class::SymbolRef => any("SymbolRefAttr"),
            Class::Array(_) => any("ArrayAttr"),
            Class::Dictionary => any("DictionaryAttr"),
            Class::AffineMap => any("AffineMap"),
            _ => any("IRAttribute"),
        }
    }

    fn enum_path(&self, definition: &EnumDefinition<'c>) -> String {
        let name = definition.name();
        let owns = |dialect: &Dialect<'c>| dialect.enumeration(name).is_some_and(|it| std::ptr::eq(it, definition));
        match self.dialects.iter().find(|dialect| owns(dialect)) {
            Some(owner) if !owns(self.op.dialect()) => format!("{}.{name}", namespace(owner)),
            _ => name.to_owned(),
        }
    }

    fn add_blocks(&mut self) {
        for (index, successor) in self.op.description().successors.iter().enumerate() {
            let (name, parameter) = (&successor.name, member(&successor.name, "Successor"));
            if successor.variadic {
                self.add_property("successors", name, "HandleList<Block>", format!("successors(from: {index})"));
                self.parameters.push(format!("{parameter}: [Block] = []"));
                self.steps += &format!(".successors({parameter})");
            } else {
                self.add_property("successor", name, "Block", format!("successor(at: {index})"));
                self.parameters.push(format!("{parameter}: Block"));
                self.steps += &format!(".successors([{parameter}])");
            }
        }
        for (index, region) in self.op.description().regions.iter().enumerate() {
            if region.variadic {
                let parameter = format!("{}Count", region.name.to_lower_camel_case());
                self.add_property("regions", &region.name, "HandleList<Region>", format!("regions(from: {index})"));
                self.parameters.push(format!("{parameter}: Int"));
                self.steps += &format!(".regions({parameter})");
            } else {
                self.add_property("region", &region.name, "Region", format!("region(at: {index})"));
            }
        }
    }

    fn summary(&self) -> String {
        sentence(&self.op.description().summary, self.op.name().as_str())
    }

    fn class(&self) -> String {
        format!(
            "\n    /// {}\n    public final class {}: IROperation, @unchecked Sendable {{\n        \
             override public class var operationName: String {{ \"{}\" }}\n{}    }}\n",
            self.summary(),
            class(self.op),
            self.op.name(),
            self.properties,
        )
    }

    fn is_value(&self) -> bool {
        matches!(self.op.results(), [only] if only.arity() == Arity::Single) && self.op.description().regions.is_empty()
    }

    /// For an op that can be made from a few operands and one attribute, the faster call that does so.
    fn shortcut(&self) -> Option<String> {
        let (op, operands) = (self.op, self.op.operands());
        let is_plain = self.is_value()
            && operands.len() <= 3
            && operands.iter().all(|group| group.arity() == Arity::Single)
            && op.description().successors.is_empty()
            && !op.has_trait(Trait::OperandSegments)
            && !op.has_trait(Trait::ResultSegments);
        let attribute = match &self.required[..] {
            [] if is_plain => String::new(),
            [Some(only)] if is_plain => format!(", attribute: {only}"),
            _ => return None,
        };
        // Looking up an operand's type takes a fraction of the time of inference.
        let (result, variables) = (&op.results()[0], &op.description().variables);
        let written = &result.description().constraint;
        let alike =
            operands.iter().find(|it| it.description().constraint == *written && variables.contains_key(written));
        let ty = match (alike, result.constraint().concrete_type()) {
            (Some(operand), _) => format!(", typeOf: {}", Self::operand_parameter(operand.name())),
            _ if op.infers_results() => String::new(),
            (_, None) => ", resultType: resultType".to_owned(),
            (_, Some(_)) => return None,
        };
        let operands: String = operands.iter().map(|it| format!(", {}", Self::operand_parameter(it.name()))).collect();
        Some(format!("try builder.value(\"{}\", Site(file, line, column){operands}{attribute}{ty})", op.name()))
    }

    /// An op that is just one value gives that, and any other gives itself.
    fn call(&self) -> String {
        let (gives, finish) =
            if self.is_value() { ("Value".to_owned(), "value") } else { (class(self.op), "operation") };
        let parameters: String = self.parameters.iter().map(|parameter| format!("{parameter}, ")).collect();
        let draft =
            format!("try builder.draft(\"{}\", Site(file, line, column)){}.{finish}()", self.op.name(), self.steps);
        let body = match self.shortcut() {
            None => draft,
            Some(shortcut) if self.omissions.is_empty() => shortcut,
            Some(shortcut) => {
                format!("if {} {{ return {shortcut} }}\n            return {draft}", self.omissions.join(", "))
            }
        };
        format!(
            "\n        /// {}\n        @discardableResult public func {}({parameters}{SITE}) throws -> {gives} {{\n            \
             {body}\n        }}\n",
            self.summary(),
            escaped(self.op.short_name().to_lower_camel_case()),
        )
    }
}

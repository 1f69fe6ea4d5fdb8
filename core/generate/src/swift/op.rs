//! For each op, a class that reads it and a builder call that makes it.

use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::signature::*;
use heck::ToUpperCamelCase;

use super::words::{Names, literal, member};
use crate::names::{Scope, is_among, sentence};

const SITE: &str = "file: StaticString = #filePath, line: UInt = #line, column: UInt = #column";
/// The members of `IROperation`, and the parameters that every builder call has.
const TAKEN: &str = "attributes builder bytecodeVersion clone column context description detach discardableAttributes \
    effects entryBlock erase file hashValue id identifier isPure isRegistered isTriviallyDead isUnused isValid line \
    location name next operands parentBlock parentOperation previous properties raw regions results successors verify";

/// One op's properties, and the parameters and steps of its builder call.
pub struct Declaration<'a> {
    op: &'a OpSignature,
    names: &'a Names<'a>,
    scope: Scope,
    properties: String,
    parameters: Vec<String>,
    /// The parameter for each group of operands.
    operands: Vec<String>,
    /// What gives the draft all but its operands.
    steps: String,
    /// For each attribute that can be left out, the condition under which the call does so.
    omissions: Vec<String>,
    /// For each other attribute, the expression that names it for a shortcut, if there is one.
    required: Vec<Option<String>>,
    result_type: String,
}

impl<'a> Declaration<'a> {
    pub fn new(op: &'a OpSignature, names: &'a Names<'a>) -> Self {
        let (scope, properties, parameters, steps, omissions, required, result_type) = Default::default();
        let operands = vec![String::new(); op.operands.len()];
        let mut this =
            Self { op, names, scope, properties, parameters, operands, steps, omissions, required, result_type };
        // Single operands at the start come first, so that they need no labels.
        let leading = op.operands.iter().take_while(|group| group.arity == Arity::Single).count();
        (0..leading).for_each(|index| this.add_operand(index));
        for &argument in &op.arguments {
            match argument {
                Argument::Operand(index) if index >= leading => this.add_operand(index),
                Argument::Attribute(index) if !op.attributes[index].is_lengths => {
                    this.add_attribute(&op.attributes[index]);
                }
                _ => {}
            }
        }
        this.add_blocks();
        op.results.iter().for_each(|group| this.add_result(group));
        this
    }

    fn claim(&mut self, name: &str, role: &str) -> String {
        member(&mut self.scope, name, TAKEN, &role.to_upper_camel_case())
    }

    fn add_property(&mut self, name: &str, ty: &str, getter: &str) {
        self.properties += &format!("        public var {name}: {ty} {{ self.{getter} }}\n");
    }

    /// Gives the name of the property.
    fn add_values(&mut self, role: &str, group: &GroupSignature, group_count: usize) -> String {
        let (key, plural) = (literal(&group.name), format!("{role}s"));
        let (ty, getter) = match group.arity {
            _ if group.lengths.is_some() => ("[Values]", format!("operandLists(named: {key})")),
            // All the operands or results are a property already.
            Arity::Variadic if group_count == 1 && group.name == plural => return plural,
            Arity::Variadic => ("Values", format!("{plural}(named: {key})")),
            Arity::Optional => ("Value?", format!("{plural}(named: {key}).first")),
            Arity::Single => ("Value", format!("{role}(named: {key})")),
        };
        let name = self.claim(&group.name, if group.arity == Arity::Variadic { &plural } else { role });
        self.add_property(&name, &self.names.library(ty), &getter);
        name
    }

    fn add_operand(&mut self, index: usize) {
        let (group, count) = (&self.op.operands[index], self.op.operands.len());
        let mut name = self.add_values("operand", group, count);
        if is_among(&group.name, "operands results") {
            name.clone_from(&group.name);
        }
        // Leading operands need no label, nor does the only group.
        let leads = self.parameters.iter().all(|earlier| earlier.starts_with("_ "));
        let (is_bare, ty) = match group.arity {
            _ if group.lengths.is_some() => (false, "[[Value]] = []"),
            Arity::Single => (leads, "Value"),
            Arity::Optional => (false, "Value? = nil"),
            Arity::Variadic => (leads && count == 1, "[Value] = []"),
        };
        self.parameters.push(format!("{}{name}: {}", if is_bare { "_ " } else { "" }, self.names.library(ty)));
        self.operands[index] = name;
    }

    fn add_result(&mut self, group: &GroupSignature) {
        self.add_values("result", group, self.op.results.len());
        if group.is_inferred {
            return;
        }
        let (suffix, ty, method) = match group.arity {
            Arity::Single => ("Type", "any TypeConvertible", "result"),
            Arity::Optional => ("Type", "(any TypeConvertible)? = nil", "result"),
            Arity::Variadic => ("Types", "[any TypeConvertible] = []", "results"),
        };
        let stem = if self.op.results.len() == 1 { "result" } else { &group.name };
        self.result_type = self.claim(&format!("{stem}_{suffix}"), "");
        self.parameters.push(format!("{}: {}", self.result_type, self.names.library(ty)));
        self.steps += &format!(".{method}({}, {})", literal(&group.name), self.result_type);
    }

    fn add_attribute(&mut self, attribute: &AttributeSignature) {
        let (key, name) = (literal(&attribute.name), self.claim(&attribute.name, "attribute"));
        let crossing = self.names.crossing(&attribute.value);
        if attribute.value == HostValue::Flag {
            self.add_property(&name, &crossing.read, &format!("inherent({key}) != nil"));
            self.steps += &format!(".flag({key}, {name})");
            self.omissions.push(format!("!{name}"));
            return self.parameters.push(format!("{name}: {} = false", crossing.given));
        }
        self.add_property(&name, &format!("{}?", crossing.read), &format!("read({key})"));
        self.parameters.push(crossing.parameter(&name, attribute.can_be_omitted()));
        self.steps += &match &crossing.encoding {
            Some(encoding) => format!(".attribute({key}, {name}, {encoding})"),
            None => format!(".attribute({key}, {name})"),
        };
        if attribute.can_be_omitted() {
            return self.omissions.push(format!("{name} == nil"));
        }
        let label = if matches!(attribute.value, HostValue::Enum(_)) { "case: " } else { "" };
        self.required.push(crossing.encoding.is_none().then(|| format!("builder.named({key}, {label}{name})")));
    }

    fn add_blocks(&mut self) {
        let (op, names) = (self.op, self.names);
        for (index, successor) in op.successors.iter().enumerate() {
            let name = self.claim(&successor.name, "successor");
            let (read, getter, given, list) = match successor.arity {
                Arity::Variadic => ("HandleList<Block>", "successors(from", "[Block] = []", name.clone()),
                _ => ("Block", "successor(at", "Block", format!("[{name}]")),
            };
            self.add_property(&name, &names.library(read), &format!("{getter}: {index})"));
            self.parameters.push(format!("{name}: {}", names.library(given)));
            self.steps += &format!(".successors({list})");
        }
        for (index, region) in op.regions.iter().enumerate() {
            let name = self.claim(&region.name, "region");
            if region.arity == Arity::Variadic {
                self.add_property(&name, &names.library("HandleList<Region>"), &format!("regions(from: {index})"));
                let count = self.claim(&format!("{}_count", region.name), "");
                self.parameters.push(format!("{count}: {}", names.library("Int")));
                self.steps += &format!(".regions({count})");
            } else {
                self.add_property(&name, &names.library("Region"), &format!("region(at: {index})"));
            }
        }
    }

    pub fn class(&self) -> String {
        format!(
            "    /// {}\n    public final class {}: {} {{ {} }}\n{}    }}\n",
            sentence(&self.op.name, &self.op.summary),
            self.names.path(&self.op.name),
            self.names.library("IROperation, @unchecked Sendable { override public class var operationName: String"),
            literal(&self.op.name.to_string()),
            self.properties,
        )
    }

    fn is_value(&self) -> bool {
        matches!(&self.op.results[..], [only] if only.arity == Arity::Single) && self.op.regions.is_empty()
    }

    /// For an op that can be made from a few operands and one attribute, the faster call that does so.
    fn shortcut(&self, start: &str) -> Option<String> {
        let op = self.op;
        let is_plain = self.is_value()
            && op.operands.len() <= 3
            && op.operands.iter().all(|group| group.arity == Arity::Single)
            && op.successors.is_empty()
            && !op.has_operand_segments
            && !op.has_result_segments;
        let attribute = match &self.required[..] {
            [] if is_plain => String::new(),
            [Some(only)] if is_plain => format!(", attribute: {only}"),
            _ => return None,
        };
        let ty = match (op.results[0].type_of_operand, op.results[0].is_inferred) {
            (_, false) => format!(", resultType: {}", self.result_type),
            // Looking up an operand's type takes a fraction of the time of inference.
            (Some(operand), _) => format!(", typeOf: {}", self.operands[operand]),
            _ if op.infers_results => String::new(),
            _ => return None,
        };
        let operands: String = self.operands.iter().map(|name| format!(", {name}")).collect();
        Some(format!("try builder.value({start}{operands}{attribute}{ty})"))
    }

    /// An op that is just one value gives that, and any other gives itself.
    pub fn call(&self, calls: &mut Scope) -> String {
        let op = self.op;
        let (gives, finish) = match self.is_value() {
            true => (self.names.library("Value"), "value"),
            false => (self.names.path(&op.name), "operation"),
        };
        let start = format!("{}, .init(file, line, column)", literal(&op.name.to_string()));
        let operands = op.operands.iter().zip(&self.operands).map(|(group, name)| match group.arity {
            _ if group.lengths.is_some() => format!(".operandLists({name})"),
            Arity::Variadic => format!(".operands({name})"),
            _ => format!(".operand({name})"),
        });
        let draft = format!("try builder.draft({start}){}{}.{finish}()", operands.collect::<String>(), self.steps);
        let body = match self.shortcut(&start) {
            None => draft,
            Some(shortcut) if self.omissions.is_empty() => shortcut,
            Some(shortcut) => format!("if {} {{ return {shortcut} }}; return {draft}", self.omissions.join(", ")),
        };
        format!(
            "        /// {}\n        @discardableResult public func {}({}{}) throws -> {gives} {{ {body} }}\n",
            sentence(&op.name, &op.summary),
            member(calls, &op.name.short, "builder", "Op"),
            self.parameters.iter().map(|parameter| format!("{parameter}, ")).collect::<String>(),
            self.names.library(SITE),
        )
    }
}

//! The parts of an op, and its syntax.

use ferrule_ir::dialect::description::{
    BlockCount, FunctionDescription, OpDescription, ParameterDescription, RegionDescription, SuccessorDescription,
    ValueDescription,
};
use ferrule_ir::dialect::{Arity, Trait};

use super::classes::op_class;
use super::cpp::{self, pattern};
use super::kinds::{SCALARS, starts_with_space};
use super::records::{Argument, Record};
use super::{Importer, format, one_line};
use crate::expression::Expression;

/// An op while its traits still add to the constraints of its values.
pub struct Draft<'d> {
    pub record: Record<'d>,
    pub op: OpDescription,
    /// The operands and then the results.
    pub values: Vec<(ValueDescription, Expression)>,
    pub operand_count: usize,
    /// The C++ that the op declares and defines.
    pub code: String,
    /// The parts of its format that are written in full, as C++ does not know their kind.
    pub qualified: Vec<String>,
}

impl Draft<'_> {
    pub fn lack(&mut self, hook: &str) {
        push_once(&mut self.op.missing, hook.to_owned());
    }

    pub fn leave_unchecked(&mut self, rule: &str) {
        push_once(&mut self.op.unchecked, one_line(rule));
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.op.traits.contains(&wanted)
    }
}

pub fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// What an argument accepts, without the `Arg<...>` that may be around it.
fn accepted<'d>(argument: &Argument<'d>) -> Option<Record<'d>> {
    argument.record.and_then(|it| if it.is("OpVariable") { it.link("constraint") } else { Some(it) })
}

impl<'d> Importer<'d> {
    pub(super) fn op(&mut self, record: Record<'d>) -> OpDescription {
        let inherited = super::traits::of(record).map(|it| it.text("extraConcreteClassDeclaration"));
        let code =
            [record.text("extraClassDeclaration"), record.text("extraClassDefinition")].into_iter().chain(inherited);
        let mut draft = Draft {
            record,
            op: OpDescription::default(),
            values: Vec::new(),
            operand_count: 0,
            code: code.collect(),
            qualified: Vec::new(),
        };
        draft.op.class = Some(op_class(record).to_owned()).filter(|_| !record.is_anonymous());
        (draft.op.summary, draft.op.doc) = (one_line(record.text("summary")), dedent(record.raw("description")));
        self.add_arguments(&mut draft);
        let is_alone = record.arguments("results").count() == 1;
        for (index, result) in record.arguments("results").enumerate() {
            let is_taken = record.arguments("arguments").any(|it| it.name == "result");
            let fallback = if is_alone && !is_taken { "result".to_owned() } else { format!("result_{index}") };
            self.add_value(&mut draft, &result, fallback);
        }
        add_regions_and_successors(&mut draft);
        add_syntax(&mut draft);
        self.add_traits(&mut draft);
        add_function(&mut draft);
        for (flag, hook) in [("hasVerifier", "verify"), ("hasRegionVerifier", "verify_regions")] {
            draft.op.missing.extend(record.flag(flag).then(|| hook.to_owned()));
        }
        let Draft { mut op, values, operand_count, .. } = draft;
        for (index, (mut value, constraint)) in values.into_iter().enumerate() {
            op.unchecked.extend(constraint.has_unknown().then(|| format!("the type of '{}'", value.name)));
            value.constraint = constraint.to_string();
            if index < operand_count { &mut op.operands } else { &mut op.results }.push(value);
        }
        op
    }

    fn add_arguments(&mut self, draft: &mut Draft<'d>) {
        let mut order = Vec::new();
        for (index, argument) in draft.record.arguments("arguments").enumerate() {
            match accepted(&argument) {
                Some(it) if it.is("AttrConstraint") || it.is("PropConstraint") || it.is("Property") => {
                    if !matches!(argument.name, "" | "operandSegmentSizes" | "resultSegmentSizes") {
                        order.push(argument.name.to_owned());
                        self.add_attribute(draft, argument.name, it);
                    }
                }
                _ => order.push(self.add_value(draft, &argument, format!("operand_{index}"))),
            }
        }
        draft.operand_count = draft.values.len();
        let usual = draft.values.iter().map(|it| &it.0.name).chain(draft.op.attributes.iter().map(|it| &it.name));
        if !usual.eq(&order) {
            draft.op.arguments = order;
        }
    }

    /// Returns its name, which is `fallback` if it has none.
    fn add_value(&mut self, draft: &mut Draft<'d>, source: &Argument<'d>, fallback: String) -> String {
        let mut value = ValueDescription::default();
        value.name = if source.name.is_empty() { fallback } else { source.name.to_owned() };
        let constraint = accepted(source).map_or(Expression::Unknown, |record| {
            value.segments = Some(record.text("segmentAttrName").to_owned()).filter(|it| !it.is_empty());
            value.arity = match record {
                _ if record.is("Variadic") => Arity::Variadic,
                _ if record.is("Optional") => Arity::Optional,
                _ => Arity::Single,
            };
            self.constraint(record)
        });
        let class = accepted(source).filter(|_| value.arity == Arity::Single).map(|it| self.class(it.text("cppType")));
        if constraint.names_a_kind() && value.arity != Arity::Variadic && !class.is_some_and(|it| it.is_kind()) {
            draft.qualified.push(format!("type(${})", value.name));
        }
        super::traits::add_effects(
            draft,
            source.record.iter().flat_map(|it| it.links("decorators")),
            Some(&value.name),
        );
        draft.values.push((value.clone(), constraint));
        value.name
    }

    fn add_attribute(&mut self, draft: &mut Draft<'d>, name: &str, record: Record<'d>) {
        let is_property = !record.is("AttrConstraint");
        let mut constraint = if is_property { self.property(record) } else { self.constraint(record) };
        if record.chain("baseAttr").any(|it| it.name() == "SymbolNameAttr") {
            constraint = Expression::parse("symbol_name");
        }
        let mut attribute = ParameterDescription::default();
        (attribute.name, attribute.constraint) = (name.to_owned(), constraint.to_string());
        attribute.bare = record.chain("baseAttr").any(starts_with_space);
        if constraint.names_a_kind() && !self.class(record.text("storageType")).is_kind() {
            draft.qualified.push(format!("${name}"));
        }
        let default = record.text("defaultValue");
        if attribute.constraint != "unit" {
            let class = record
                .chain("baseAttr")
                .chain(record.chain("baseProperty"))
                .find(|it| it.is("EnumInfo") || it.is("EnumAttrInfo") || it.link("enum").is_some());
            let is_spellable = class.is_none_or(|it| !it.is("AttrDef") || self.is_usable(it));
            attribute.default = self.default(default, &attribute.constraint, class).filter(|_| is_spellable);
            attribute.optional = record.flag("isOptional") || (!default.is_empty() && attribute.default.is_none());
        }
        if constraint.has_unknown() {
            draft.leave_unchecked(&format!("the value of '{name}'"));
            attribute.optional |= is_property;
        }
        let has_own_syntax = is_property && (constraint.has_unknown() || attribute.constraint.contains("array"));
        if has_own_syntax && draft.record.text("assemblyFormat").contains(&format!("${name}")) {
            draft.lack("syntax");
        }
        draft.op.attributes.push(attribute);
    }

    /// The attribute that stands for a property in the generic form.
    fn property(&mut self, record: Record<'d>) -> Expression {
        let base = record.chain("baseProperty").last().unwrap_or(record);
        let scalar = |code: &str| SCALARS.translate(&cpp::normalize(code)).map(|it| it.replace("(ui", "(i"));
        let item = pattern!(r"SmallVector<(int(?:32|64)_t)>$").captures(base.text("storageType"));
        let known = match base.text("storageType") {
            _ if record.chain("baseProperty").any(|it| it.is("OptionalProp")) => None,
            _ if base.is("_cls_UnitProp") || base.name() == "UnitProp" => Some("unit".to_owned()),
            _ if base.is("IntArrayProp") => {
                item.and_then(|item| scalar(&item[1])).map(|it| it.replace("int", "dense_array"))
            }
            storage => scalar(storage),
        };
        match base.link("enum").filter(|_| base.text("convertToAttribute").contains("IntegerAttr")) {
            Some(enumeration) if !base.text("convertToAttribute").contains("Attr::get($_ctxt") => {
                self.enumeration(enumeration)
            }
            _ => known.map_or(Expression::Unknown, |it| Expression::parse(&it)),
        }
    }
}

fn add_regions_and_successors(draft: &mut Draft<'_>) {
    for (index, source) in draft.record.arguments("regions").enumerate() {
        let mut region = RegionDescription::default();
        region.name = if source.name.is_empty() { format!("region_{index}") } else { source.name.to_owned() };
        region.variadic = source.record.is_some_and(|it| it.is("VariadicRegion"));
        let code = source.record.and_then(|it| it.link("predicate")).map_or("true", |it| it.text("predExpr"));
        region.blocks = match &*cpp::normalize(code) {
            "hasNItems(@,1)" => BlockCount::One,
            "hasNItemsOrLess(@,1)" => BlockCount::AtMostOne,
            "hasNItemsOrMore(@,1)" => BlockCount::AtLeastOne,
            "true" => BlockCount::Any,
            _ => {
                draft.leave_unchecked(&format!("region '{}'", region.name));
                BlockCount::Any
            }
        };
        draft.op.regions.push(region);
    }
    for (index, source) in draft.record.arguments("successors").enumerate() {
        let mut successor = SuccessorDescription::default();
        successor.name = if source.name.is_empty() { format!("successor_{index}") } else { source.name.to_owned() };
        successor.variadic = source.record.is_some_and(|it| it.is("VariadicSuccessor"));
        draft.op.successors.push(successor);
    }
}

fn add_syntax(draft: &mut Draft<'_>) {
    let syntax = format::convert(draft.record.text("assemblyFormat"));
    if syntax.text.is_empty() && draft.record.flag("hasCustomAssemblyFormat") {
        draft.lack("syntax");
    }
    draft.op.format = Some(format::qualify(&syntax.text, &draft.qualified))
        .filter(|it| !it.is_empty() && draft.op.missing.is_empty());
    draft.op.missing.extend(syntax.missing);
    let default = pattern!(r#"getDefaultDialect\(\)\s*\{\s*return\s*"(\w+)""#).captures(&draft.code);
    draft.op.default_dialect = default.map(|found| found[1].to_owned());
    let name = pattern!(r#"getAsmResultNames\([^{}]*\{\s*\w+\((?:getResult\(\)|\*this),\s*"(\w+)"\);\s*\}"#)
        .captures(&draft.code);
    if draft.values.len() == draft.operand_count + 1 {
        draft.op.result_names.extend(name.map(|found| found[1].to_owned()));
    }
}

/// A function that has no more parts than `func.func` is taken to be written as that is.
fn add_function(draft: &mut Draft<'_>) {
    let op = &draft.op;
    let find = |name: &str| op.attributes.iter().find(|it| it.name == name);
    let usual = ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];
    let is_plain = op.interfaces.iter().any(|it| it == "FunctionOpInterface")
        && op.attributes.iter().all(|it| usual.contains(&&*it.name))
        && find("function_type").is_some_and(|it| it.constraint == "type(function)")
        && (draft.values.len(), op.regions.len(), op.successors.len()) == (0, 1, 0);
    if is_plain && op.missing.iter().any(|it| it == "syntax") {
        let mut function = FunctionDescription::default();
        (function.signature, function.syntax) = ("function_type".to_owned(), true);
        function.argument_attributes = find("arg_attrs").map(|it| it.name.clone());
        function.result_attributes = find("res_attrs").map(|it| it.name.clone());
        draft.op.function = Some(function);
        draft.op.missing.retain(|it| it != "syntax");
    }
}

fn dedent(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let least = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let lines: Vec<_> = text.lines().map(|line| line[indent(line).min(least)..].trim_end()).collect();
    lines.join("\n").trim().to_owned()
}

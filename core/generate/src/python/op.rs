//! The class, the adaptor and the builder function of an op.

use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::signature::*;

use super::class_name;
use super::words::*;
use crate::names::Scope;
use crate::reference;

pub const RESERVED: &str = "attributes create context ip operands print get_asm loc verify regions results self \
    operation DIALECT_NAMESPACE OPERATION_NAME Adaptor callable issubclass type";

/// The Python names of an op's parts.
pub struct PartNames {
    operands: Vec<String>,
    pub attributes: Vec<String>,
    results: Vec<String>,
    regions: Vec<String>,
    successors: Vec<String>,
    /// The parameter for the number of variadic regions.
    region_count: Option<String>,
}

impl PartNames {
    pub fn of(op: &OpSignature) -> Self {
        let mut scope = Scope::default();
        let mut claim = |name: &str| scope.claim(identifier(name, RESERVED));
        let [operands, results, regions, successors] = [&op.operands, &op.results, &op.regions, &op.successors]
            .map(|groups| groups.iter().map(|it| claim(&it.name)).collect::<Vec<_>>());
        let attributes = op.attributes.iter().map(|it| claim(&it.name)).collect();
        let variadic = op.regions.iter().position(|it| it.arity == Arity::Variadic);
        let region_count = variadic.map(|index| claim(&format!("num_{}", regions[index])));
        Self { operands, attributes, results, regions, successors, region_count }
    }
}

struct Parameter {
    name: String,
    ty: String,
    is_optional: bool,
    /// Its place among the optional parameters that come by position.
    position: Option<usize>,
}

pub struct Writer<'a> {
    op: &'a OpSignature,
    dialect: &'a DialectSignature,
    mode: Mode,
    names: PartNames,
    infers: bool,
}

fn number(arity: Arity) -> &'static str {
    match arity {
        Arity::Single => "1",
        Arity::Optional => "0",
        Arity::Variadic => "-1",
    }
}

fn arities(groups: &[GroupSignature]) -> String {
    groups.iter().map(|it| number(it.arity)).collect::<Vec<_>>().join(", ")
}

fn segments(groups: &[GroupSignature], is_sized: bool) -> String {
    if is_sized { format!("[{}]", arities(groups)) } else { "None".to_owned() }
}

/// The list of operands, results or successors that `OpView` takes. `spread` is called on a variadic group.
fn gathered(groups: &[GroupSignature], names: &[String], is_sized: bool, spread: &str) -> String {
    let items = groups.iter().zip(names).map(|(group, name)| match group.arity {
        Arity::Optional if !is_sized => format!("*_p.present({name})"),
        Arity::Variadic if !is_sized => format!("*{spread}({name})"),
        _ => name.clone(),
    });
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

impl<'a> Writer<'a> {
    pub fn new(dialect: &'a DialectSignature, op: &'a OpSignature, mode: Mode) -> Self {
        let infers =
            op.infers_results && !op.results.is_empty() && !dialect.python.explicit_results.contains(&op.name.short);
        Self { op, dialect, mode, names: PartNames::of(op), infers }
    }

    pub fn lines(&self, (adaptor, function): &(String, String)) -> Vec<String> {
        let (op, class, doc) = (self.op, class_name(&self.op.name), literal(&reference::op(self.op)));
        let about = format!("The converted operands and the attributes of `{}`.", op.name);
        let mut lines = vec![format!("class {adaptor}(_ir.OpAdaptor):\n    {}", literal(&about))];
        lines.extend(self.inputs());
        lines.push(format!("\nclass {class}(_ir.OpView):\n    {doc}\n    Adaptor = {adaptor}"));
        lines.extend(self.inputs());
        if !self.dialect.python.unnamed_results.contains(&op.name.short) {
            lines.extend(self.values("results", &op.results, &self.names.results, op.has_result_segments));
        }
        lines.extend(self.blocks("regions", &op.regions, &self.names.regions, ["_ir.Region", "_ir.RegionSequence"]));
        let types = ["_ir.Block", "_abc.Sequence[_ir.Block]"];
        lines.extend(self.blocks("successors", &op.successors, &self.names.successors, types));
        let mut parameters = self.parameters();
        let header = format!("    def __init__(self, {}) -> None:", self.signature(&parameters));
        match self.mode {
            Mode::Source => lines.extend(self.constructor(header)),
            Mode::Stub => lines.push(header + " ..."),
        }

        let (mut scope, mut arguments) = (Scope::with(&class), Vec::new());
        for parameter in &mut parameters {
            let renamed = scope.claim(snake_case(&parameter.name));
            arguments.push(format!("{}={renamed}", parameter.name));
            parameter.name = renamed;
        }
        let call = format!("{class}({})", arguments.join(", "));
        let (ty, returned) = match op.results.len() {
            0 => (&*class, call),
            _ if op.results.iter().any(|it| it.arity != Arity::Single) => ("_t.Any", format!("_p.outcome({call})")),
            1 => ("_ir.OpResult[_t.Any]", call + ".result"),
            _ => ("_ir.OpResultList", call + ".results"),
        };
        let (signature, ty) = (self.signature(&parameters), self.mode.annotation(ty));
        lines.push(format!("\ndef {function}({signature}) -> {ty}:\n    {doc}"));
        lines.extend((self.mode == Mode::Source).then(|| format!("    return {returned}")));
        lines
    }

    /// What the op and its adaptor share.
    fn inputs(&self) -> Vec<String> {
        let op = self.op;
        let mut lines = vec![match self.mode {
            Mode::Source => format!("    OPERATION_NAME = {}", literal(&op.name.to_string())),
            Mode::Stub => "    OPERATION_NAME: _t.ClassVar[_b.str]".to_owned(),
        }];
        lines.extend(self.values("operands", &op.operands, &self.names.operands, op.has_operand_segments));
        for (it, name) in op.attributes.iter().zip(&self.names.attributes) {
            let class = attribute_class(&it.value, &self.dialect.name);
            let (read, written, maker) = match it.value {
                HostValue::Flag => ("_b.bool".to_owned(), "_b.bool", "unit_attribute"),
                _ if it.is_optional => (class + " | None", "_ir.Attribute | None", "optional_attribute"),
                _ => (class, "_ir.Attribute", "attribute"),
            };
            lines.push(self.mode.property(name, &read, &format!("_p.{maker}({})", literal(&it.name))));
            if self.mode == Mode::Stub {
                lines.push(format!("    @{name}.setter\n    def {name}(self, value: {written}) -> None: ..."));
            }
        }
        lines
    }

    fn values(&self, side: &str, groups: &[GroupSignature], names: &[String], is_sized: bool) -> Vec<String> {
        let (one, many) = match side {
            "operands" => ("_ir.Value[_t.Any]", "_ir.OpOperandList"),
            _ => ("_ir.OpResult[_t.Any]", "_ir.OpResultList"),
        };
        // `OpView.result` is that already, and faster.
        if side == "results" && names == ["result"] && groups[0].arity == Arity::Single {
            return Vec::new();
        }
        let layout =
            format!("_p.Groups({side:?}, ({},), {})", arities(groups), if is_sized { "True" } else { "False" });
        let property = |(index, (group, name)): (usize, (&GroupSignature, &String))| {
            let (ty, method) = match group.arity {
                Arity::Single => (one.to_owned(), "one"),
                Arity::Optional => (format!("{one} | None"), "optional"),
                Arity::Variadic => (many.to_owned(), "many"),
            };
            self.mode.property(name, &ty, &format!("{layout}.{method}({index})"))
        };
        groups.iter().zip(names).enumerate().map(property).collect()
    }

    fn blocks(&self, side: &str, groups: &[GroupSignature], names: &[String], [one, many]: [&str; 2]) -> Vec<String> {
        let property = |(index, (group, name)): (usize, (&GroupSignature, &String))| match group.arity {
            Arity::Variadic => self.mode.property(name, many, &format!("_p.part({side:?}, _b.slice({index}, None))")),
            _ => self.mode.property(name, one, &format!("_p.part({side:?}, {index})")),
        };
        // `OpView` has all of an op's successors under that name already.
        let is_new = |(_, (_, name)): &(usize, (&GroupSignature, &String))| *name != "successors";
        groups.iter().zip(names).enumerate().filter(is_new).map(property).collect()
    }

    fn parameters(&self) -> Vec<Parameter> {
        let (op, names, mut all) = (self.op, &self.names, Vec::new());
        let mut add = |name: &str, ty: &str, is_optional| {
            let position = self.dialect.python.positional.iter().position(|it| it == name);
            all.push(Parameter { name: name.to_owned(), ty: self.mode.annotation(ty), is_optional, position });
        };
        for (group, name) in op.results.iter().zip(&names.results).filter(|_| !self.infers) {
            match group.arity {
                Arity::Single => add(name, "_ir.Type", false),
                Arity::Optional => add(name, "_ir.Type | None", false),
                Arity::Variadic => add(name, "_abc.Sequence[_ir.Type]", false),
            }
        }
        for &argument in &op.arguments {
            match argument {
                Argument::Operand(index) => match op.operands[index].arity {
                    Arity::Variadic => add(&names.operands[index], "_p.Operands", false),
                    arity => add(&names.operands[index], "_p.Operand", arity == Arity::Optional),
                },
                Argument::Attribute(index) => {
                    let it = &op.attributes[index];
                    add(&names.attributes[index], &given_type(it), it.can_be_omitted());
                }
            }
        }
        for (group, name) in op.successors.iter().zip(&names.successors) {
            add(name, if group.arity == Arity::Variadic { "_abc.Sequence[_ir.Block]" } else { "_ir.Block" }, false);
        }
        if let Some(name) = &names.region_count {
            add(name, "_b.int", false);
        }
        if self.infers {
            add("results", "_abc.Sequence[_ir.Type]", true);
        }
        add("loc", "_ir.Location", true);
        add("ip", "_p.Where", true);
        all
    }

    fn signature(&self, parameters: &[Parameter]) -> String {
        let written = |it: &Parameter| match it.is_optional {
            true => format!("{}: {} | None = None", it.name, it.ty),
            false => format!("{}: {}", it.name, it.ty),
        };
        let (mut early, keywords): (Vec<_>, Vec<_>) =
            parameters.iter().filter(|it| it.is_optional).partition(|it| it.position.is_some());
        early.sort_by_key(|it| it.position);
        let by_position = parameters.iter().filter(|it| !it.is_optional).chain(early).map(written);
        by_position.chain(["*".to_owned()]).chain(keywords.into_iter().map(written)).collect::<Vec<_>>().join(", ")
    }

    fn constructor(&self, header: String) -> Vec<String> {
        let (op, names) = (self.op, &self.names);
        let fixed = op.regions.len() - usize::from(names.region_count.is_some());
        let regions = format!("({fixed}, {})", if names.region_count.is_some() { "False" } else { "True" });
        let operand_segments = segments(&op.operands, op.has_operand_segments);
        let result_segments = segments(&op.results, op.has_result_segments);
        let mut lines = vec![format!("    _ODS_REGIONS = {regions}")];
        lines.extend(op.has_operand_segments.then(|| format!("    _ODS_OPERAND_SEGMENTS = {operand_segments}")));
        lines.extend(op.has_result_segments.then(|| format!("    _ODS_RESULT_SEGMENTS = {result_segments}")));
        lines.push(header);
        lines.push(format!("        attributes = {}", if op.attributes.is_empty() { "None" } else { "{}" }));
        for (it, name) in op.attributes.iter().zip(&names.attributes) {
            let test = match it.value {
                HostValue::Flag => format!("if {name}: "),
                _ if it.can_be_omitted() => format!("if {name} is not None: "),
                _ => String::new(),
            };
            let (key, shape) = (literal(&it.name), shape_literal(&it.value));
            let builder = it.builder.as_deref().map_or("None".to_owned(), literal);
            lines.push(format!("        {test}attributes[{key}] = _p.encode({name}, loc, {shape}, {builder}, {key})"));
        }
        let results = match self.infers {
            true => "results".to_owned(),
            false => gathered(&op.results, &names.results, op.has_result_segments, ""),
        };
        let successors = match op.successors.is_empty() {
            true => "None".to_owned(),
            false => gathered(&op.successors, &names.successors, false, ""),
        };
        lines.push(format!(
            "        _p.build(self, {}, {regions}, {operand_segments}, {result_segments}, {results}, {}, attributes, \
             {successors}, {}, loc, ip)",
            literal(&op.name.to_string()),
            gathered(&op.operands, &names.operands, op.has_operand_segments, "_p.values"),
            names.region_count.as_ref().map_or("None".to_owned(), |count| format!("{fixed} + {count}")),
        ));
        lines
    }
}

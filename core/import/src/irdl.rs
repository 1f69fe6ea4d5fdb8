//! IRDL, in which MLIR describes dialects as IR.

use std::collections::BTreeSet;
use std::path::Path;

use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::description::{
    BlockCount, DialectDescription, KindDescription, OpDescription, ParameterDescription, RegionDescription,
    ValueDescription,
};
use ferrule_ir::limits::{MAX_CONSTRAINT_SIZE, MAX_DESCRIPTION_NESTING};
use ferrule_ir::text::ParseOptions;
use ferrule_ir::{ArrayAttr, Context, IntegerAttr, Ir, Op, Result, StringAttr, SymbolRefAttr, TypeAttr, Value};

use crate::expression::{ANY, Expression};
use crate::tablegen::cpp::Table;

static BUILTIN: Table = Table::new(&[
    ("!builtin.(integer|index|none|complex|tuple|function|vector|bf16|tf32|f[0-9]\\w*)", "$1"),
    ("!builtin.(tensor|memref)", "$1 & ranked"),
    ("!builtin.unranked_(tensor|memref)", "$1 & unranked"),
    ("#builtin.(unit|string|array|dictionary|type|affine_map|integer_set|dense_array|symbol_ref)", "$1"),
    ("#builtin.integer", "int"),
    ("#builtin.float", "real"),
    ("#builtin.dense_int_or_fp_elements", "dense_elements"),
    (".builtin\\..*", "unknown"),
    (r"[!#]\w+\.[\w.]+", "called($0)"),
]);

/// The dialects of a file of IRDL. `context` must have the dialect `irdl`.
pub fn read(file: &Path, context: &Context) -> Result<Vec<DialectDescription>> {
    let mut ir = Ir::new(context);
    let module = ir.read_file(file, ParseOptions::default())?;
    describe(ir.op(module)?)
}

/// The dialect that each `irdl.dialect` in or at `root` defines, each after those that it depends on. `root` must be valid.
pub fn describe(root: Op<'_, '_>) -> Result<Vec<DialectDescription>> {
    let dialects = root.descendants().filter(|op| op.name().as_str() == "irdl.dialect");
    let read = |op| Reader { root, dialect: name(op), depends: BTreeSet::new(), size: 0 }.dialect(op);
    let (mut waiting, mut ordered) = (dialects.map(read).collect::<Result<Vec<_>>>()?, Vec::new());
    while !waiting.is_empty() {
        let is_ready = |it: &DialectDescription| waiting.iter().all(|other| !it.depends.contains(&other.name));
        ordered.push(waiting.remove(waiting.iter().position(is_ready).unwrap_or(0)));
    }
    Ok(ordered)
}

fn name(op: Op<'_, '_>) -> String {
    let name = op.symbol_name().map(StringAttr::to_string_lossy).unwrap_or_default();
    name.trim_start_matches(['!', '#']).to_owned()
}

fn children<'i, 'c>(op: Op<'i, 'c>) -> impl Iterator<Item = Op<'i, 'c>> {
    op.regions().flat_map(|region| region.ops())
}

/// One entry of `irdl.operands` or its like.
struct Entry<'i, 'c> {
    name: String,
    arity: Arity,
    constraint: Value<'i, 'c>,
}

fn entries<'i, 'c>(owner: Op<'i, 'c>, list: &str) -> Result<Vec<Entry<'i, 'c>>> {
    let Some(op) = children(owner).find(|op| op.name().as_str() == list) else { return Ok(Vec::new()) };
    let names = op.inherent_as::<ArrayAttr>(if list == "irdl.attributes" { "attributeValueNames" } else { "names" })?;
    let arities = op.attribute("variadicity").and_then(|it| it.parameters().first()?.dyn_cast::<ArrayAttr>());
    let entry = |(index, (name, constraint)): (usize, (&ferrule_ir::Attribute<'c>, _))| {
        let arity = arities.and_then(|all| all.items().get(index)?.dyn_cast::<IntegerAttr>()?.to_i64());
        let arity = [Arity::Single, Arity::Optional, Arity::Variadic][arity.unwrap_or(0).clamp(0, 2) as usize];
        Ok(Entry { name: name.cast::<StringAttr>()?.to_string_lossy().into(), arity, constraint })
    };
    names.items().iter().zip(op.operands()).enumerate().map(entry).collect()
}

struct Reader<'i, 'c> {
    root: Op<'i, 'c>,
    dialect: String,
    depends: BTreeSet<String>,
    /// The parts of the constraint that is being read. A value that is used twice counts twice.
    size: usize,
}

impl<'i, 'c> Reader<'i, 'c> {
    fn dialect(mut self, source: Op<'i, 'c>) -> Result<DialectDescription> {
        let mut description = DialectDescription::new(&self.dialect);
        for op in children(source) {
            match op.name().as_str() {
                "irdl.type" => _ = description.types.insert(name(op), self.kind(op)?),
                "irdl.attribute" => _ = description.attributes.insert(name(op), self.kind(op)?),
                "irdl.operation" => _ = description.ops.insert(name(op), self.op(op)?),
                _ => return Err(op.error("has no meaning in a dialect")),
            }
        }
        description.depends =
            self.depends.into_iter().filter(|name| *name != self.dialect && name != "builtin").collect();
        Ok(description)
    }

    fn parameter(&mut self, entry: &Entry<'i, 'c>) -> Result<ParameterDescription> {
        let mut parameter = ParameterDescription::default();
        (parameter.name, parameter.constraint) = (entry.name.clone(), self.whole(entry.constraint, false)?.to_string());
        Ok(parameter)
    }

    fn kind(&mut self, source: Op<'i, 'c>) -> Result<KindDescription> {
        let (mut kind, entries) = (KindDescription::default(), entries(source, "irdl.parameters")?);
        kind.parameters = entries.iter().map(|entry| self.parameter(entry)).collect::<Result<_>>()?;
        let written: Vec<_> = entries.iter().map(|entry| format!("qualified(${})", entry.name)).collect();
        kind.format = (!written.is_empty()).then(|| format!("`<` {} `>`", written.join(" `,` ")));
        Ok(kind)
    }

    fn op(&mut self, source: Op<'i, 'c>) -> Result<OpDescription> {
        let mut op = OpDescription::default();
        let (operands, results) = (entries(source, "irdl.operands")?, entries(source, "irdl.results")?);
        let all: Vec<_> = operands.iter().chain(&results).collect();
        for (index, entry) in all.iter().enumerate() {
            // Every use of one constraint is the same type.
            let first = all.iter().position(|other| other.constraint == entry.constraint).unwrap_or(index);
            let uses = all.iter().filter(|other| other.constraint == entry.constraint).count();
            let mut constraint = self.whole(entry.constraint, true)?;
            if uses > 1 || entry.arity == Arity::Variadic {
                op.variables.insert(format!("T{first}"), constraint.to_string());
                constraint = Expression::Atom(format!("T{first}"));
            }
            let containers = all.iter().filter(|other| other.arity == Arity::Single);
            let relation = containers.filter_map(|other| self.as_parameter(entry.constraint, other)).next();
            let mut value = ValueDescription::default();
            value.constraint = Expression::all([constraint].into_iter().chain(relation)).to_string();
            (value.name, value.arity) = (entry.name.clone(), entry.arity);
            if index < operands.len() { &mut op.operands } else { &mut op.results }.push(value);
        }
        op.attributes =
            entries(source, "irdl.attributes")?.iter().map(|it| self.parameter(it)).collect::<Result<_>>()?;
        for entry in entries(source, "irdl.regions")? {
            let (mut region, rule) = (RegionDescription::default(), entry.constraint.defining_op());
            let blocks = rule.and_then(|rule| rule.attribute("numberOfBlocks")?.dyn_cast::<IntegerAttr>()?.to_i64());
            let has_arguments = rule.is_some_and(|rule| !rule.operands().is_empty());
            region.blocks =
                blocks.map_or(BlockCount::Any, |it| if it == 1 { BlockCount::One } else { BlockCount::AtLeastOne });
            region.no_arguments =
                !has_arguments && rule.is_some_and(|rule| rule.attribute("constrainedArguments").is_some());
            op.unchecked.extend((has_arguments || blocks > Some(1)).then(|| format!("region '{}'", entry.name)));
            region.name = entry.name;
            op.regions.push(region);
        }
        Ok(op)
    }

    /// `parameter_of(...)`, if the type of `container` has `constraint` for a parameter.
    fn as_parameter(&self, constraint: Value<'i, 'c>, container: &Entry<'i, 'c>) -> Option<Expression> {
        let op = container.constraint.defining_op().filter(|op| op.name().as_str() == "irdl.parametric")?;
        let index = op.operands().position(|it| it == constraint)?;
        let parameters = entries(self.definition(op, "base_type").ok()?, "irdl.parameters").ok()?;
        Some(Expression::Atom(format!("parameter_of(${}, {})", container.name, parameters.get(index)?.name)))
    }

    /// The `irdl.type` or `irdl.attribute` that an attribute of `user` names.
    fn definition(&self, user: Op<'i, 'c>, key: &str) -> Result<Op<'i, 'c>> {
        let path = user.inherent_as::<SymbolRefAttr>(key)?.to_string();
        let is_kind = |op: &Op<'i, 'c>| matches!(op.name().as_str(), "irdl.type" | "irdl.attribute");
        let is_named = |op: &Op<'i, 'c>| {
            let spelled = |op: Op<'i, 'c>| {
                op.symbol_name().map(|it| SymbolRefAttr::flat(op.context(), it.bytes()).to_string()).unwrap_or_default()
            };
            op.parent_op().is_some_and(|dialect| path == format!("{}::{}", spelled(dialect), spelled(*op)))
        };
        self.root
            .descendants()
            .filter(is_kind)
            .find(is_named)
            .ok_or_else(|| user.error(format_args!("symbol '{path}' not found")))
    }

    fn whole(&mut self, value: Value<'i, 'c>, of_type: bool) -> Result<Expression> {
        self.size = 0;
        self.constraint(value, of_type, 0)
    }

    /// IRDL constrains attributes, among which types are. With `of_type`, this gives the constraint on a type.
    fn constraint(&mut self, value: Value<'i, 'c>, of_type: bool, depth: usize) -> Result<Expression> {
        let Some(op) = value.defining_op() else { return Ok(Expression::Unknown) };
        self.size += 1;
        if self.size > MAX_CONSTRAINT_SIZE || depth > MAX_DESCRIPTION_NESTING {
            return Err(op.error(format_args!(
                "is past the limit of {MAX_CONSTRAINT_SIZE} parts, {MAX_DESCRIPTION_NESTING} deep, for a constraint"
            )));
        }
        let mut parts =
            |of_type| op.operands().map(|it| self.constraint(it, of_type, depth + 1)).collect::<Result<Vec<_>>>();
        let (is_type, found) = match op.name().as_str() {
            "irdl.any" => return Ok(ANY),
            "irdl.any_of" => return Ok(Expression::either(parts(of_type)?)),
            "irdl.all_of" => return Ok(Expression::all(parts(of_type)?)),
            "irdl.is" => {
                let expected = op.inherent_as::<ferrule_ir::Attribute<'c>>("expected")?;
                let ty = expected.dyn_cast().map(TypeAttr::value);
                let kind = ty.map_or(expected.definition(), |ty| ty.definition());
                self.depends.extend(kind.map(|kind| kind.dialect().name().to_owned()));
                let spelled = match expected.to_string() {
                    text if text.contains('`') => Expression::Unknown,
                    word if ty.is_some() && word.bytes().all(|it| it.is_ascii_alphanumeric()) => Expression::Atom(word),
                    text => Expression::Atom(format!("`{text}`")),
                };
                (ty.is_some(), spelled)
            }
            "irdl.base" if op.attribute("base_name").is_some() => {
                let name = op.inherent_as::<StringAttr>("base_name")?.to_string_lossy();
                (
                    name.starts_with('!'),
                    BUILTIN.translate(&name).map_or(Expression::Unknown, |it| Expression::parse(&it)),
                )
            }
            which @ ("irdl.base" | "irdl.parametric") => {
                let spell = |it: &Expression| if *it == ANY { "attribute".to_owned() } else { it.to_string() };
                let parameters: Vec<_> = parts(false)?.iter().map(spell).collect();
                let kind = self.definition(op, if which == "irdl.base" { "base_ref" } else { "base_type" })?;
                let (is_type, dialect) =
                    (kind.name().as_str() == "irdl.type", kind.parent_op().map(name).unwrap_or_default());
                let arguments =
                    if parameters.is_empty() { String::new() } else { format!("({})", parameters.join(", ")) };
                let text = format!("{}{dialect}.{}{arguments}", if is_type { '!' } else { '#' }, name(kind));
                self.depends.insert(dialect);
                (is_type, Expression::Atom(text))
            }
            _ => return Ok(Expression::Unknown),
        };
        Ok(match (is_type, of_type) {
            (true, false) => Expression::of("type", found),
            (false, true) => Expression::Either(Vec::new()),
            _ => found,
        })
    }
}

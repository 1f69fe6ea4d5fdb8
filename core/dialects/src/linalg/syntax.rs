//! The syntax of `linalg.generic` and the named ops.

use ferrule_ir::dialect::{Hooks, OpDefinition};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{
    ArrayAttr, Attribute, BlockPosition, Context, DictionaryAttr, Ir, LazyLocation, NamedAttribute, Op, Position,
    RegionId, Result, StringAttr, Type, ValueId, Values,
};

use super::body::{Body, keyword};
use super::formula::{Attributes, mistake};
use super::nest::{Nest, default_of, element, elementwise_maps, list_of, own_body, recipe, stated_body};
use crate::shared::regions::{parse_region, split};
use crate::shared::{Few, SEGMENTS, add_segments, require};

/// MLIR notes the indexing maps of most named ops here. It is written for MLIR's sake, and never read.
pub(super) const MEMO: &str = "linalg.memoized_indexing_maps";

/// The attributes that a generic op shows before its operands.
const LEADING: [&str; 4] = ["doc", "indexing_maps", "iterator_types", "library_call"];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("named_syntax", parse_named, print_named).syntax("generic_syntax", parse_generic, print_generic);
    hooks.names("name_in_out", |op, name| name_elements(op, name, "out"));
}

pub(super) fn name_elements(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str), output: &str) -> Result<()> {
    let inputs = op.operand_range("inputs")?.len();
    for (index, argument) in own_body(op).into_iter().flat_map(|body| body.arguments()).enumerate() {
        name(argument.id(), if index < inputs { "in" } else { output });
    }
    Ok(())
}

/// Reads `ins(%a : type) outs(%b : type)`, and gives the types and how many are those of inputs.
pub(super) fn parse_operands<'c>(parser: &mut OpParser<'_, 'c>) -> Result<(Few<Type<'c>>, usize)> {
    if parser.eat(Punct::Less) {
        parser.op.properties = Some(parser.attribute()?);
        parser.expect(Punct::Greater)?;
    }
    parser.attribute_dict()?;
    let mut types = Few::new();
    let mut group = |keyword| {
        if parser.eat_keyword(keyword) {
            parser.expect(Punct::LParen)?;
            let operands = parser.operands(Delimiter::None)?;
            parser.expect(Punct::Colon)?;
            let own = parser.types()?;
            parser.add_operands(&operands, &own)?;
            types.extend(own);
            parser.expect(Punct::RParen)?;
        }
        Ok::<_, ferrule_ir::Error>(types.len())
    };
    let inputs = group("ins")?;
    group("outs")?;
    Ok((types, inputs))
}

pub(super) fn print_operands<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, inputs: usize) {
    let mut group = |opening, values: Values<'_, 'c>| {
        if !values.is_empty() {
            printer.write(opening);
            printer.operands(values.clone());
            printer.write(" : ");
            printer.value_types(values);
            printer.write(")");
        }
    };
    let (inputs, outputs) = split(op.operands(), inputs);
    group(" ins(", inputs);
    group(" outs(", outputs);
}

/// Gives an empty region the body of its op's recipe, and returns the attribute that the op still lacks.
fn complete<'c>(
    ir: &mut Ir<'c>,
    definition: &'c OpDefinition<'c>,
    (region, location): (RegionId, LazyLocation<'c>),
    types: &[Type<'c>],
    attributes: Attributes<'_, 'c>,
) -> Result<Option<NamedAttribute<'c>>> {
    let context = ir.context();
    let recipe = recipe(definition, attributes)?.ok_or_else(|| mistake("has no body of its own"))?;
    let elements: Few<_> = types.iter().map(|&ty| element(ty)).collect();
    let body = Body::new(context, &recipe, &elements, attributes)?;
    let arguments: Few<_> = elements.iter().map(|&ty| (ty, location)).collect();
    let block = ir.insert_block(BlockPosition::End(region), &arguments)?;
    let values =
        body.write(ir, Position::End(block), location, &ir.block(block)?.arguments().ids().collect::<Few<_>>())?;
    crate::ops::linalg::YieldOp::build(location, &values).insert(ir, Position::End(block))?;
    let (name, maps) = match attributes("indexing_maps").map(|it| it.dyn_cast().map(ArrayAttr::items)) {
        Some(Some([])) => ("indexing_maps", elementwise_maps(context, types).map(|it| identities(&it))),
        None if !recipe.maps.is_empty() && attributes(MEMO).is_none() => {
            (MEMO, recipe.indexing_maps(context, attributes))
        }
        _ => return Ok(None),
    };
    // The verifier names an attribute that is wrong better than this could.
    maps.ok().map(|maps| NamedAttribute::new(name, list_of(context, &maps)?)).transpose()
}

/// Gives a named op that has just been built its body.
pub(super) fn complete_op(ir: &mut Ir<'_>, id: ferrule_ir::OpId) -> Result<()> {
    let op = ir.op(id)?;
    let is_named =
        |it: &&OpDefinition<'_>| !it.description().structured.body.is_empty() || op.inherent("kind").is_some();
    let Some(definition) = op.definition().filter(is_named).filter(|_| own_body(op).is_none()) else { return Ok(()) };
    let (given, types): (Few<_>, Few<_>) = (op.attributes().collect(), op.operands().types().collect());
    let attributes = |key: &str| {
        given.iter().find(|it| it.name.as_str() == key).map(|it| it.value).or_else(|| default_of(definition, key))
    };
    let place = (op.region(0)?.id(), op.lazy_location());
    let missing = complete(ir, definition, place, &types, &attributes);
    let missing = missing
        .map_err(|it| ferrule_ir::Error::invalid(format!("cannot build '{}': {}", definition.name(), it.message())))?;
    missing.filter(|it| it.name.as_str() != MEMO).map_or(Ok(()), |it| ir.set_attribute(id, it.name, it.value))
}

/// Each operand of `linalg.elementwise` is indexed like the last, unless it says otherwise.
fn identities<T: Copy>(maps: &[T]) -> Few<T> {
    maps.last().map_or_else(Few::new, |&last| Few::from_elem(last, maps.len()))
}

/// Gives the op that is being read the region that its text leaves out.
pub(super) fn add_stated_body<'c>(parser: &mut OpParser<'_, 'c>, types: &[Type<'c>]) -> Result<()> {
    let name = parser.op_name();
    let definition = parser.context().op_definition(name.as_str())?;
    let properties = parser.op.properties.and_then(|it| it.dyn_cast::<DictionaryAttr>());
    let given: Few<_> = parser.op.attributes.iter().copied().collect();
    let attributes = |key: &str| {
        let written = given.iter().find(|it| it.name.as_str() == key).map(|it| it.value);
        written.or_else(|| properties?.get(key)).or_else(|| default_of(definition, key))
    };
    let place = (parser.empty_region()?, parser.lazy_op_location());
    let missing = complete(parser.ir_mut(), definition, place, types, &attributes);
    let missing =
        missing.map_err(|error| parser.error_at(parser.op_position(), format!("'{name}' op {}", error.message())))?;
    parser.op.attributes.retain(|it| missing.is_none_or(|missing| missing.name != it.name));
    parser.op.attributes.extend(missing);
    parser.add_region(place.0);
    Ok(())
}

/// Fails unless the body is the one that reading the op's own syntax would give it.
pub(super) fn require_stated_body(op: Op<'_, '_>) -> Result<()> {
    let is_stated = stated_body(op)?.zip(own_body(op)).is_some_and(|(stated, own)| stated.is_all_of(own));
    require!(op, is_stated, "has a body that its syntax cannot show");
    Ok(())
}

fn parse_named(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let definition = parser.context().op_definition(parser.op_name().as_str())?;
    let is_declared = |name: &&str| definition.attributes().iter().any(|it| it.name() == *name);
    for name in ["kind", "indexing_maps"].into_iter().filter(is_declared) {
        if parser.eat_keyword(name) {
            parser.expect(Punct::Equal)?;
            let value = parser.attribute()?;
            parser.add_attribute(name, value)?;
        }
    }
    let (types, inputs) = parse_operands(parser)?;
    add_segments(parser, &[inputs, types.len() - inputs])?;
    parser.attribute_dict()?;
    let results = parser.optional_arrow_types()?;
    parser.add_results(&results);
    add_stated_body(parser, &types)
}

fn print_named<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    require_stated_body(op)?;
    let mut usual = op.definition().and_then(|it| default_of(it, "indexing_maps"));
    let kind = op.inherent("kind");
    if let Some(kind) = kind {
        printer.write(" kind=");
        printer.attribute(kind);
        let maps = elementwise_maps(op.context(), &op.operands().types().collect::<Few<_>>())?;
        usual = Some(list_of(op.context(), &identities(&maps))?);
    }
    let maps = op.inherent("indexing_maps").map(|_| list_of(op.context(), &Nest::of(op)?.maps)).transpose()?;
    if let Some(maps) = maps.filter(|&it| Some(it) != usual) {
        printer.write(" indexing_maps = ");
        printer.attribute(maps);
    }
    printer.filtered_attribute_dictionary(op, false, |entry| match entry.name.as_str() {
        SEGMENTS | MEMO => false,
        "kind" => kind.is_none(),
        "indexing_maps" => maps.is_none(),
        _ => true,
    });
    print_operands(printer, op, op.operand_range("inputs")?.len());
    printer.optional_arrow_types(op.results().types());
    Ok(())
}

/// The attribute for a loop of this kind.
pub(super) fn iterator_type<'c>(context: &'c Context, kind: &str) -> Result<Attribute<'c>> {
    let definition = context.attribute_definition("linalg.iterator_type")?;
    let kinds = definition.dialect().enumeration("IteratorType");
    let value = kinds.and_then(|kinds| kinds.attribute(kinds.case(kind)?).ok());
    definition.new_attribute(&[value.ok_or_else(|| mistake(format!("unexpected iterator_type ({kind})")))?])
}

fn parse_generic<'c>(parser: &mut OpParser<'_, 'c>) -> Result<()> {
    let (start, context) = (parser.position(), parser.context());
    let leading = parser.attribute()?.dyn_cast::<DictionaryAttr>();
    let leading = leading.ok_or_else(|| parser.error_at(start, "expected a dictionary with the indexing maps"))?;
    for &entry in leading.entries() {
        let (Some(kinds), "iterator_types") = (entry.value.dyn_cast::<ArrayAttr>(), entry.name.as_str()) else {
            parser.op.attributes.push(entry);
            continue;
        };
        let read = |&kind: &Attribute<'c>| {
            kind.dyn_cast::<StringAttr>().map_or(Ok(kind), |it| iterator_type(context, it.to_str()?))
        };
        let kinds: Few<_> =
            kinds.items().iter().map(read).collect::<Result<_>>().map_err(|it| parser.error_at(start, it.message()))?;
        parser.op.attributes.push(NamedAttribute { value: ArrayAttr::new(context, &kinds)?.into(), ..entry });
    }
    let (types, inputs) = parse_operands(parser)?;
    add_segments(parser, &[inputs, types.len() - inputs])?;
    if parser.eat_keyword("attrs") {
        parser.expect(Punct::Equal)?;
        parser.attribute_dict()?;
    }
    parse_region(parser, &[])?;
    let results = parser.optional_arrow_types()?;
    parser.add_results(&results);
    Ok(())
}

fn print_generic<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let context = op.context();
    let spell =
        |&kind: &Attribute<'c>| keyword(kind, "IteratorType").map_or(kind, |it| StringAttr::new(context, it).into());
    let kinds: Few<_> = op.inherent_as::<ArrayAttr>("iterator_types")?.items().iter().map(spell).collect();
    let kinds = ArrayAttr::new(context, &kinds)?.into();
    let leading = op.inherent_attributes().iter().filter(|it| LEADING.contains(&it.name.as_str()));
    let leading = leading
        .map(|&it| if it.name.as_str() == "iterator_types" { NamedAttribute { value: kinds, ..it } } else { it });
    printer.write(" ");
    printer.attribute(DictionaryAttr::new(context, &leading.collect::<Few<_>>())?);
    print_operands(printer, op, op.operand_range("inputs")?.len());
    if !op.discardable_attributes().is_empty() {
        printer.write(" attrs = ");
        printer.optional_dictionary(op.discardable_attributes(), &[]);
    }
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::default());
    printer.optional_arrow_types(op.results().types());
    Ok(())
}

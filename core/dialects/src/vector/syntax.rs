//! The syntax of the ops that no format describes.

use ferrule_ir::dialect::{Hooks, Trait};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Operand, Operands, Punct, RegionStyle};
use ferrule_ir::{
    AffineExpr, AffineMap, ArrayAttr, Attribute, DictionaryAttr, Error, Identifier, IndexType, NamedAttribute, NewOp,
    Op, Position, Result, ShapedType, StringAttr, TensorType, Type,
};

use super::access::{Transfer, flags, transfer_mask, transfer_rank};
use super::arithmetic::{is_reduction, outer_type};
use super::shape::{scalar, sizes};
use crate::ops::vector::{CombiningKind, OuterProductOp};
use crate::shared::rewriting::body;
use crate::shared::{Few, SEGMENTS, add_segments, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("from_elements_syntax", parse_from_elements, print_from_elements)
        .syntax("outerproduct_syntax", parse_outerproduct, print_outerproduct)
        .syntax("contract_syntax", parse_contract, print_contract)
        .syntax("mask_syntax", parse_mask, print_mask)
        .syntax("transfer_read_syntax", parse_transfer_read, print_transfer)
        .syntax("transfer_write_syntax", parse_transfer_write, print_transfer);
}

fn parse_from_elements(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let elements = parser.operands(Delimiter::None)?;
    parser.attribute_dict()?;
    let ty = parser.colon_type()?;
    parser.add_result(ty);
    parser.add_operands_of_type(&elements, scalar(ty))
}

fn print_from_elements<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operands(op.operands());
    printer.attribute_dictionary(op, &[]);
    printer.write(" : ");
    printer.value_types(op.results());
    Ok(())
}

/// Reads `: a, b`.
fn parse_two_types<'c>(parser: &mut OpParser<'_, 'c>) -> Result<[Type<'c>; 2]> {
    let first = parser.colon_type()?;
    parser.expect(Punct::Comma)?;
    Ok([first, parser.ty()?])
}

/// Writes the operands of a product, `attributes`, and the types of its factors.
fn print_product<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, attributes: &[NamedAttribute<'c>]) {
    printer.write(" ");
    printer.operands(op.operands());
    printer.optional_dictionary(attributes, &[]);
    printer.write(" : ");
    printer.value_types(op.operands().take(2));
}

/// An inherent attribute, or its default.
fn entry<'c>(op: Op<'_, 'c>, name: &str) -> Result<NamedAttribute<'c>> {
    NamedAttribute::new(name, op.inherent_as::<Attribute>(name)?)
}

fn parse_outerproduct(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (start, operands) = (parser.position(), parser.operands(Delimiter::None)?);
    if !(2..=3).contains(&operands.len()) {
        return Err(parser.error_at(start, "expected 2 or 3 operands"));
    }
    parser.attribute_dict()?;
    let [lhs, rhs] = parse_two_types(parser)?;
    let result = outer_type(lhs, rhs).map_err(|error| parser.locate(start, error))?;
    parser.add_result(result);
    parser.add_operands(&operands, &[lhs, rhs, result][..operands.len()])
}

fn print_outerproduct<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let is_implied = op.operands().len() == 2 && OuterProductOp::cast(op)?.kind()? == CombiningKind::Add;
    let mut shown = DictionaryAttr::new(op.context(), op.discardable_attributes())?;
    if !is_implied {
        shown = shown.with(entry(op, "kind")?)?;
    }
    print_product(printer, op, shown.entries());
    Ok(())
}

/// `iterator_types` from its spelling with strings.
fn iterators<'c>(spelled: Attribute<'c>) -> Result<Attribute<'c>> {
    let context = spelled.context();
    let convert = |item: &Attribute<'c>| match item.dyn_cast::<StringAttr>().map(StringAttr::bytes) {
        Some(b"parallel") => Attribute::parse(context, "#vector.iterator_type<parallel>"),
        Some(b"reduction") => Attribute::parse(context, "#vector.iterator_type<reduction>"),
        Some(_) => Err(Error::invalid(format!("unexpected iterator_type ({item})"))),
        None => Ok(*item),
    };
    let items = spelled.cast::<ArrayAttr>()?.items().iter().map(convert).collect::<Result<Few<_>>>()?;
    ArrayAttr::new(context, &items).map(Into::into)
}

fn parse_contract(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let start = parser.position();
    let Some(traits) = parser.attribute()?.dyn_cast::<DictionaryAttr>() else {
        return Err(parser.error_at(start, "expected a dictionary with 'indexing_maps' and 'iterator_types'"));
    };
    for entry in traits.entries() {
        let name = entry.name.as_str();
        let value = if name == "iterator_types" { iterators(entry.value) } else { Ok(entry.value) };
        let value = value.map_err(|error| parser.locate(start, error))?;
        parser.add_attribute(name, value)?;
    }
    let (start, operands) = (parser.position(), parser.operands(Delimiter::None)?);
    if operands.len() != 3 {
        return Err(parser.error_at(start, "expected 3 operands"));
    }
    parser.attribute_dict()?;
    let [lhs, rhs] = parse_two_types(parser)?;
    parser.expect_keyword("into")?;
    let result = parser.ty()?;
    parser.add_result(result);
    parser.add_operands(&operands, &[lhs, rhs, result])
}

fn print_contract<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let context = op.context();
    let spell =
        |&it: &Attribute<'c>| StringAttr::new(context, if is_reduction(it) { "reduction" } else { "parallel" }).into();
    let spelled: Few<_> = op.inherent_as::<ArrayAttr>("iterator_types")?.items().iter().map(spell).collect();
    let spelled = NamedAttribute::new("iterator_types", ArrayAttr::new(context, &spelled)?)?;
    printer.write(" ");
    printer.attribute(DictionaryAttr::new(context, &[entry(op, "indexing_maps")?, spelled, entry(op, "kind")?])?);
    print_product(printer, op, op.discardable_attributes());
    printer.write(" into ");
    printer.value_types(op.results());
    Ok(())
}

fn parse_mask(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let mask = parser.operand()?;
    let passthru = parser.eat(Punct::Comma).then(|| parser.operand()).transpose()?;
    let region = parser.region(&[])?;
    let block = parser.ensure_block(region)?;
    let last = parser.ir().block(block)?.last_op();
    if !last.is_some_and(|it| it.has_trait(Trait::Terminator)) {
        let yielded: Few<_> = last.iter().flat_map(|it| it.results().ids()).collect();
        let end = NewOp::new(Identifier::new(parser.context(), "vector.yield")?, parser.op_location());
        parser.ir_mut().insert_op(Position::End(block), end.operands(&yielded))?;
    }
    parser.add_region(region);
    parser.attribute_dict()?;
    let (ty, results) = (parser.colon_type()?, parser.optional_arrow_types()?);
    parser.add_results(&results);
    parser.add_operand(mask, ty)?;
    match (passthru, results.first()) {
        (Some(passthru), Some(&ty)) => parser.add_operand(passthru, ty),
        (Some(passthru), None) => Err(parser.error_at(passthru.position(), "expects a result if passthru is provided")),
        (None, _) => Ok(()),
    }
}

fn print_mask<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let passthru = op.operands().types().nth(1);
    require!(op, passthru.is_none() || passthru == op.results().types().next(), "has a passthru of its own type");
    printer.write(" ");
    printer.operands(op.operands());
    printer.write(" ");
    match body(op, 0).filter(|(block, end)| block.ops().len() <= 2 && end.discardable_attributes().is_empty()) {
        Some((_, end)) => {
            printer.write("{ ");
            printer.op(end.previous().unwrap_or(end));
            printer.write(" }");
        }
        None => printer.region(op.region(0)?, RegionStyle::default()),
    }
    printer.attribute_dictionary(op, &[]);
    printer.write(" : ");
    printer.ty(op.operand(0)?.ty());
    printer.optional_arrow_types(op.results().types());
    Ok(())
}

/// The map of a transfer that gives none: the vector lies in the last dimensions.
fn implied_map<'c>(base: ShapedType<'c>, vector: Type<'c>) -> Option<AffineMap<'c>> {
    let (context, dimensions) = (vector.context(), base.shape()?.len() as u32);
    if dimensions == 0 && sizes(vector) == [1] {
        return AffineMap::new(context, 0, 0, &[AffineExpr::constant(context, 0)]).ok();
    }
    let rank = Some(transfer_rank(base, vector)? as u32).filter(|&rank| rank <= dimensions)?;
    AffineMap::minor_identity(context, dimensions, rank).ok()
}

/// The operands that both transfers have, as they were read.
struct Place {
    base: Operand,
    indices: Operands,
}

impl Place {
    fn parse(parser: &mut OpParser<'_, '_>) -> Result<Self> {
        Ok(Self { base: parser.operand()?, indices: parser.operands(Delimiter::Square)? })
    }

    /// Reads the mask, the attributes and the types. `value` is the padding, or else what is written.
    fn finish(self, parser: &mut OpParser<'_, '_>, value: Operand, is_read: bool) -> Result<()> {
        let mask = parser.eat(Punct::Comma).then(|| parser.operand()).transpose()?;
        let given = parser.optional_dictionary()?.unwrap_or_else(|| DictionaryAttr::empty(parser.context()));
        let (start, [first, second]) = (parser.position(), parse_two_types(parser)?);
        let (base, vector) = if is_read { (first, second) } else { (second, first) };
        let Some(shaped) = base.dyn_cast::<ShapedType>().filter(|it| it.shape().is_some()) else {
            return Err(parser.error_at(start, "requires memref or ranked tensor type"));
        };
        let map = given.get("permutation_map").map_or_else(|| implied_map(shaped, vector), |it| it.dyn_cast());
        let map =
            map.ok_or_else(|| parser.error_at(start, "expected an affine map as permutation_map for these ranks"))?;
        let mut given = given.with(NamedAttribute::new("permutation_map", map)?)?;
        if given.get("in_bounds").is_none() {
            let unknown = flags(parser.context(), &Few::from_elem(false, map.results().len()))?;
            given = given.with(NamedAttribute::new("in_bounds", unknown)?)?;
        }
        given.entries().iter().try_for_each(|entry| parser.add_attribute(entry.name.as_str(), entry.value))?;
        if !is_read {
            parser.add_operand(value, vector)?;
        }
        parser.add_operand(self.base, base)?;
        parser.add_operands_of_type(&self.indices, IndexType::new(parser.context()).into())?;
        if is_read {
            parser.add_operand(value, shaped.element_type())?;
        }
        if let Some(mask) = mask {
            parser.add_operand(mask, transfer_mask(vector, map)?)?;
        }
        let (indices, masks) = (self.indices.len(), usize::from(mask.is_some()));
        parser.add_results(if is_read { Some(vector) } else { base.isa::<TensorType>().then_some(base) }.as_slice());
        add_segments(parser, &if is_read { [1, indices, 1, masks] } else { [1, 1, indices, masks] })
    }
}

fn parse_transfer_read(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let place = Place::parse(parser)?;
    parser.expect(Punct::Comma)?;
    let padding = parser.operand()?;
    place.finish(parser, padding, true)
}

fn parse_transfer_write(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let vector = parser.operand()?;
    parser.expect(Punct::Comma)?;
    Place::parse(parser)?.finish(parser, vector, false)
}

fn print_transfer<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let Transfer { base, indices, vector, mask, padding, map, in_bounds } = Transfer::of(op)?;
    printer.write(" ");
    printer.operands(padding.is_none().then_some(vector).into_iter().chain([base]));
    printer.write("[");
    printer.operands(indices);
    printer.write("]");
    for operand in padding.into_iter().chain(mask) {
        printer.write(", ");
        printer.operand(operand);
    }
    let is_implied = map.results().len() <= map.dimension_count() as usize
        && implied_map(base.ty().cast()?, vector.ty()) == Some(map);
    printer.filtered_attribute_dictionary(op, false, |entry| match entry.name.as_str() {
        "permutation_map" => !is_implied,
        "in_bounds" => in_bounds.contains(&true),
        name => name != SEGMENTS,
    });
    printer.write(" : ");
    printer.value_types(if padding.is_some() { [base, vector] } else { [vector, base] });
    Ok(())
}

//! The syntax and the checks of ops that reach into a memref through a map.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{AffineValues, Delimiter, OpParser, OpPrinter, Operand, Punct};
use ferrule_ir::{
    AffineMap, Attribute, BoolAttr, IndexType, IntegerAttr, IntegerType, MemRefType, Op, Result, Type, Value, Values,
};

use super::inputs::{Arity, Role};
use crate::ops::affine::{AffineLoadOp, AffinePrefetchOp, AffineStoreOp, AffineVectorLoadOp, AffineVectorStoreOp};
use crate::shared::regions::split;
use crate::shared::{Few, require};

/// The attributes with the maps of a transfer's source, target and tag.
pub(super) const START_MAPS: &[&str] = &["src_map", "dst_map", "tag_map"];
pub(super) const WAIT_MAPS: &[&str] = &["tag_map"];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("access_syntax", parse_access, print_access)
        .syntax("prefetch_syntax", parse_prefetch, print_prefetch)
        .syntax("dma_start_syntax", |it| parse_transfer(it, START_MAPS), |it, op| print_transfer(it, op, START_MAPS))
        .syntax("dma_wait_syntax", |it| parse_transfer(it, WAIT_MAPS), |it, op| print_transfer(it, op, WAIT_MAPS))
        .verify("verify_access", verify_access)
        .verify("verify_vector_access", verify_vector_access)
        .verify("verify_prefetch", |op| Access::of(op)?.verify_loosely(op))
        .verify("verify_dma_start", |op| verify_transfer(op, START_MAPS, &[1, 3]))
        .verify("verify_dma_wait", |op| verify_transfer(op, WAIT_MAPS, &[1]));
}

/// `%memref[%i + 1, 4]`
pub(super) struct Access<'i, 'c> {
    pub memref: Value<'i, 'c>,
    pub map: AffineMap<'c>,
    pub inputs: Values<'i, 'c>,
}

impl<'i, 'c> Access<'i, 'c> {
    /// That of a load, a store or a prefetch.
    pub fn of(op: Op<'i, 'c>) -> Result<Self> {
        let memref = op.operand(usize::from(is_store(op.name().as_str())))?;
        Ok(Self { memref, map: op.inherent_as("map")?, inputs: op.operands_named("indices")? })
    }

    /// Those of a transfer, and the operands that follow them.
    pub fn of_transfer(op: Op<'i, 'c>, maps: &[&str]) -> Result<(Vec<Self>, Values<'i, 'c>)> {
        let (mut accesses, mut rest) = (Vec::new(), op.operands());
        for &name in maps {
            let map = op.attribute(name).and_then(Attribute::dyn_cast::<AffineMap>);
            let map = map.ok_or_else(|| op.error(format_args!("requires the affine map '{name}'")))?;
            let memref = rest.next().ok_or_else(|| op.error("has too few operands"))?;
            let inputs;
            (inputs, rest) = split(rest, Arity::from(map).total());
            accesses.push(Self { memref, map, inputs });
        }
        Ok((accesses, rest))
    }

    fn print(&self, printer: &mut OpPrinter<'_, 'c>) {
        printer.operand(self.memref);
        printer.write("[");
        printer.list(self.map.results(), |printer, &expr| {
            printer.affine_expr_of_values(expr, self.map.dimension_count(), &self.inputs);
        });
        printer.write("]");
    }

    fn verify_rank(&self, op: Op<'_, 'c>) -> Result<()> {
        let ty = self.memref.ty();
        let rank = ty.dyn_cast::<MemRefType>().map(|ty| ty.shape().len());
        let count = self.map.results().len();
        require!(op, rank == Some(count), "has {count} subscripts for '{ty}'");
        Ok(())
    }

    /// As for a load, but any dimension may stand for a symbol.
    fn verify_loosely(&self, op: Op<'i, 'c>) -> Result<()> {
        self.verify_rank(op)?;
        Arity::from(self.map).verify_count(op, &self.inputs)?;
        let is_affine = self.inputs.clone().all(|input| Role::Dimension.admits(input));
        require!(op, is_affine, "index must be a valid dimension or symbol identifier");
        Ok(())
    }
}

fn is_store(name: &str) -> bool {
    name == AffineStoreOp::NAME || name == AffineVectorStoreOp::NAME
}

fn is_of_vector(name: &str) -> bool {
    name == AffineVectorLoadOp::NAME || name == AffineVectorStoreOp::NAME
}

/// An access whose memref has no type yet.
struct ParsedAccess<'c>(Operand, AffineValues<'c>);

impl<'c> ParsedAccess<'c> {
    fn parse(parser: &mut OpParser<'_, 'c>) -> Result<Self> {
        Ok(Self(parser.operand()?, parser.affine_values(Delimiter::Square, None)?))
    }

    fn add(self, parser: &mut OpParser<'_, 'c>, ty: Type<'c>, name: &str) -> Result<()> {
        parser.add_operand(self.0, ty)?;
        parser.op.operands.extend(self.1.operands);
        parser.add_attribute(name, self.1.map)
    }
}

fn parse_access(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let name = parser.op_name().as_str();
    let stored = is_store(name).then(|| parser.operand()).transpose()?;
    if stored.is_some() {
        parser.expect(Punct::Comma)?;
    }
    let access = ParsedAccess::parse(parser)?;
    parser.attribute_dict()?;
    let memref = parser.colon_type()?;
    let moved = match name {
        AffineLoadOp::NAME | AffineStoreOp::NAME => memref.element_or_self(),
        _ => parser.expect(Punct::Comma).and_then(|()| parser.ty())?,
    };
    match stored {
        Some(value) => parser.add_operand(value, moved)?,
        None => parser.add_result(moved),
    }
    access.add(parser, memref, "map")
}

/// The value that is loaded or stored.
fn moved<'i, 'c>(op: Op<'i, 'c>) -> Result<Value<'i, 'c>> {
    if is_store(op.name().as_str()) { op.operand(0) } else { op.result(0) }
}

fn print_access<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (access, name) = (Access::of(op)?, op.name().as_str());
    printer.write(" ");
    if is_store(name) {
        printer.operand(moved(op)?);
        printer.write(", ");
    }
    access.print(printer);
    printer.attribute_dictionary(op, &["map"]);
    printer.write(" : ");
    printer.value_types([access.memref].into_iter().chain(is_of_vector(name).then_some(moved(op)?)));
    Ok(())
}

fn verify_access(op: Op<'_, '_>) -> Result<()> {
    let access = Access::of(op)?;
    access.verify_rank(op)?;
    Arity::from(access.map).verify(op, access.inputs)
}

fn verify_vector_access(op: Op<'_, '_>) -> Result<()> {
    let element = Access::of(op)?.memref.ty().element_or_self();
    require!(
        op,
        moved(op)?.ty().element_or_self() == element,
        "requires memref and vector types of the same elemental type"
    );
    verify_access(op)
}

fn parse_prefetch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (context, access) = (parser.context(), ParsedAccess::parse(parser)?);
    let choice = |parser: &mut OpParser<'_, '_>, name: &str, yes: &str, no: &str| {
        parser.expect(Punct::Comma)?;
        let truth = parser.eat_keyword(yes);
        if !truth && !parser.eat_keyword(no) {
            return Err(parser.expected(&format!("'{yes}' or '{no}'")));
        }
        parser.add_attribute(name, BoolAttr::new(parser.context(), truth))
    };
    choice(parser, "isWrite", "write", "read")?;
    parser.expect(Punct::Comma)?;
    parser.expect_keyword("locality")?;
    parser.expect(Punct::Less)?;
    let locality = IntegerAttr::new(IntegerType::i32(context).into(), parser.integer::<i32>()?.into())?;
    parser.add_attribute("localityHint", locality)?;
    parser.expect(Punct::Greater)?;
    choice(parser, "isDataCache", "data", "instr")?;
    parser.attribute_dict()?;
    let ty = parser.colon_type()?;
    access.add(parser, ty, "map")
}

fn print_prefetch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (access, prefetch) = (Access::of(op)?, AffinePrefetchOp::cast(op)?);
    printer.write(" ");
    access.print(printer);
    printer.write(if prefetch.is_write()? { ", write, locality<" } else { ", read, locality<" });
    printer.integer(prefetch.locality_hint()?);
    printer.write(if prefetch.is_data_cache()? { ">, data" } else { ">, instr" });
    printer.attribute_dictionary(op, &["map", "isWrite", "localityHint", "isDataCache"]);
    printer.write(" : ");
    printer.ty(access.memref.ty());
    Ok(())
}

fn parse_transfer(parser: &mut OpParser<'_, '_>, maps: &[&str]) -> Result<()> {
    let mut accesses = Few::new();
    for _ in maps {
        accesses.push(ParsedAccess::parse(parser)?);
        parser.expect(Punct::Comma)?;
    }
    let numbers = parser.operands(Delimiter::None)?;
    parser.eat(Punct::Comma);
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    let (start, types) = (parser.position(), parser.types()?);
    if types.len() != maps.len() {
        return Err(parser.error_at(start, format!("expected {} types", maps.len())));
    }
    for ((access, &ty), name) in accesses.into_iter().zip(types.iter()).zip(maps) {
        access.add(parser, ty, name)?;
    }
    parser.add_operands_of_type(&numbers, IndexType::new(parser.context()).into())
}

fn print_transfer<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, maps: &[&str]) -> Result<()> {
    let (accesses, numbers) = Access::of_transfer(op, maps)?;
    printer.write(" ");
    for access in &accesses {
        access.print(printer);
        printer.write(", ");
    }
    printer.operands(numbers);
    printer.attribute_dictionary(op, maps);
    printer.write(" : ");
    printer.value_types(accesses.iter().map(|access| access.memref));
    Ok(())
}

fn verify_transfer(op: Op<'_, '_>, maps: &[&str], number_counts: &[usize]) -> Result<()> {
    let (accesses, numbers) = Access::of_transfer(op, maps)?;
    accesses.iter().try_for_each(|access| access.verify_loosely(op))?;
    require!(op, number_counts.contains(&numbers.len()), "has an incorrect number of operands");
    require!(op, numbers.types().all(Type::isa::<IndexType>), "expects its counts and strides to be indices");
    Ok(())
}

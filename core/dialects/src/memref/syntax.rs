//! The syntax of the ops that no format describes.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Operand, Operands, Punct, RegionStyle, TokenKind};
use ferrule_ir::{
    AffineMap, BoolAttr, ElementsAttr, IndexType, IntegerAttr, IntegerType, MemRefType, Op, RankedTensorType, Result,
    StringAttr, Type, TypeAttr, UnitAttr, Value, Values,
};

use super::verify::Transfer;
use crate::ops::memref::AllocaScopeReturnOp;
use crate::shared::regions::{parse_body, parse_region, print_body, split};
use crate::shared::{parse_flag, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("alloca_scope_syntax", parse_alloca_scope, print_alloca_scope)
        .syntax("global_syntax", parse_global, print_global)
        .syntax("prefetch_syntax", parse_prefetch, print_prefetch)
        .syntax("generic_atomic_rmw_syntax", parse_generic_atomic_rmw, print_generic_atomic_rmw)
        .syntax("dma_start_syntax", parse_dma_start, print_dma_start)
        .syntax("transpose_syntax", parse_transpose, print_transpose);
}

/// `%buffer[%i, %j]`, as it was read.
struct Access(Operand, Operands);

impl Access {
    fn parse(parser: &mut OpParser<'_, '_>) -> Result<Self> {
        Ok(Self(parser.operand()?, parser.operands(Delimiter::Square)?))
    }

    /// Reads the buffer's type, and adds the operands to the op.
    fn parse_type<'c>(&self, parser: &mut OpParser<'_, 'c>) -> Result<Type<'c>> {
        let ty = parser.ty()?;
        parser.add_operand(self.0, ty)?;
        add_indices(parser, &self.1)?;
        Ok(ty)
    }
}

fn add_indices(parser: &mut OpParser<'_, '_>, operands: &[Operand]) -> Result<()> {
    parser.add_operands_of_type(operands, IndexType::new(parser.context()).into())
}

fn print_access<'c>(printer: &mut OpPrinter<'_, 'c>, buffer: Value<'_, 'c>, indices: Values<'_, 'c>) {
    printer.write(" ");
    printer.operand(buffer);
    printer.write("[");
    printer.operands(indices);
    printer.write("]");
}

fn parse_alloca_scope(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parse_body(parser, &[], AllocaScopeReturnOp::NAME)?;
    parser.attribute_dict()
}

fn print_alloca_scope<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write("  ");
    if !op.results().is_empty() {
        printer.write("-> (");
        printer.value_types(op.results());
        printer.write(") ");
    }
    print_body(printer, op.region(0)?);
    printer.attribute_dictionary(op, &[]);
    Ok(())
}

/// The type that the initial value of a global has when its type is not written.
fn initial_type(buffer: MemRefType<'_>) -> Result<Type<'_>> {
    Ok(RankedTensorType::new(buffer.shape(), buffer.element_type(), None)?.into())
}

fn parse_global(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let context = parser.context();
    if parser.peek() == TokenKind::String {
        let visibility = StringAttr::new(context, parser.string()?);
        parser.add_attribute("sym_visibility", visibility)?;
    }
    parse_flag(parser, "constant", "constant")?;
    let name = parser.symbol_name()?;
    parser.add_attribute("sym_name", name)?;
    parser.expect(Punct::Colon)?;
    let start = parser.position();
    let ty = parser.ty()?;
    let Some(buffer) = ty.dyn_cast::<MemRefType>().filter(|buffer| buffer.has_static_shape()) else {
        return Err(parser.error_at(start, format!("type should be static shaped memref, but got '{ty}'")));
    };
    parser.add_attribute("type", TypeAttr::new(ty)?)?;
    if parser.eat(Punct::Equal) {
        let value = match parser.eat_keyword("uninitialized") {
            true => UnitAttr::new(context).into(),
            false => {
                let ty = initial_type(buffer).map_err(|error| parser.locate(start, error))?;
                parser.attribute_of(Some(ty))?
            }
        };
        parser.add_attribute("initial_value", value)?;
    }
    parser.attribute_dict()
}

fn print_global<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let ty = op.inherent_as::<TypeAttr>("type")?.value();
    if let Some(visibility) = op.inherent("sym_visibility") {
        printer.write(" ");
        printer.string(visibility.cast::<StringAttr>()?.bytes());
    }
    printer.write(if op.inherent("constant").is_some() { " constant " } else { " " });
    printer.symbol_name(op.inherent_as::<StringAttr>("sym_name")?.bytes());
    printer.write(" : ");
    printer.ty(ty);
    match op.inherent("initial_value") {
        None => {}
        Some(value) if value.isa::<UnitAttr>() => printer.write(" = uninitialized"),
        Some(value) => {
            let implied = initial_type(ty.cast()?)? == value.cast::<ElementsAttr>()?.ty();
            require!(op, implied, "has an initial value whose type must be written");
            printer.write(" = ");
            printer.attribute_without_type(value);
        }
    }
    printer.attribute_dictionary(op, &["sym_visibility", "constant", "sym_name", "type", "initial_value"]);
    Ok(())
}

/// Reads `, yes` or `, no` as the boolean attribute `name`.
fn parse_choice(parser: &mut OpParser<'_, '_>, name: &str, yes: &str, no: &str) -> Result<()> {
    parser.expect(Punct::Comma)?;
    let value = parser.eat_keyword(yes);
    if !value && !parser.eat_keyword(no) {
        return Err(parser.expected(&format!("'{yes}' or '{no}'")));
    }
    parser.add_attribute(name, BoolAttr::new(parser.context(), value))
}

fn parse_prefetch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let access = Access::parse(parser)?;
    parse_choice(parser, "isWrite", "write", "read")?;
    parser.expect(Punct::Comma)?;
    parser.expect_keyword("locality")?;
    parser.expect(Punct::Less)?;
    let ty = IntegerType::i32(parser.context());
    let locality = parser.attribute_of(Some(ty.into()))?;
    parser.add_attribute("localityHint", locality)?;
    parser.expect(Punct::Greater)?;
    parse_choice(parser, "isDataCache", "data", "instr")?;
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    access.parse_type(parser).map(drop)
}

fn print_prefetch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let buffer = op.operand(0)?;
    print_access(printer, buffer, split(op.operands(), 1).1);
    printer.write(if op.inherent_as::<BoolAttr>("isWrite")?.value() { ", write" } else { ", read" });
    printer.write(", locality<");
    printer.attribute_without_type(op.inherent_as::<IntegerAttr>("localityHint")?);
    printer.write(if op.inherent_as::<BoolAttr>("isDataCache")?.value() { ">, data" } else { ">, instr" });
    printer.attribute_dictionary(op, &["isWrite", "localityHint", "isDataCache"]);
    printer.write(" : ");
    printer.ty(buffer.ty());
    Ok(())
}

fn parse_generic_atomic_rmw(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let access = Access::parse(parser)?;
    parser.expect(Punct::Colon)?;
    let ty = access.parse_type(parser)?;
    parser.add_result(ty.element_or_self());
    parse_region(parser, &[])?;
    parser.attribute_dict()
}

fn print_generic_atomic_rmw<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let buffer = op.operand(0)?;
    print_access(printer, buffer, split(op.operands(), 1).1);
    printer.write(" : ");
    printer.ty(buffer.ty());
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::default());
    printer.attribute_dictionary(op, &[]);
    Ok(())
}

fn parse_dma_start(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let source = Access::parse(parser)?;
    parser.expect(Punct::Comma)?;
    let target = Access::parse(parser)?;
    parser.expect(Punct::Comma)?;
    let count = parser.operand()?;
    parser.expect(Punct::Comma)?;
    let tag = Access::parse(parser)?;
    let stride = if parser.eat(Punct::Comma) { parser.operands(Delimiter::None)? } else { Operands::new() };
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    source.parse_type(parser)?;
    parser.expect(Punct::Comma)?;
    target.parse_type(parser)?;
    parser.expect(Punct::Comma)?;
    add_indices(parser, &[count])?;
    tag.parse_type(parser)?;
    add_indices(parser, &stride)
}

fn print_dma_start<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let Transfer { source, target, count, tag, stride } = Transfer::of(op)?;
    print_access(printer, source.0, source.1);
    printer.write(",");
    print_access(printer, target.0, target.1);
    printer.write(", ");
    printer.operand(count);
    printer.write(",");
    print_access(printer, tag.0, tag.1);
    for operand in stride {
        printer.write(", ");
        printer.operand(operand);
    }
    printer.attribute_dictionary(op, &[]);
    printer.write(" : ");
    printer.value_types([source.0, target.0, tag.0]);
    Ok(())
}

fn parse_transpose(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let source = parser.operand()?;
    let permutation = parser.affine_map()?;
    parser.add_attribute("permutation", permutation)?;
    parser.attribute_dict()?;
    let from = parser.colon_type()?;
    parser.expect_keyword("to")?;
    let to = parser.ty()?;
    parser.add_result(to);
    parser.add_operand(source, from)
}

fn print_transpose<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let source = op.operand(0)?;
    printer.write(" ");
    printer.operand(source);
    printer.write(" ");
    printer.write(&op.inherent_as::<AffineMap>("permutation")?.bare_text());
    printer.attribute_dictionary(op, &["permutation"]);
    printer.write(" : ");
    printer.ty(source.ty());
    printer.write(" to ");
    printer.ty(op.result(0)?.ty());
    Ok(())
}

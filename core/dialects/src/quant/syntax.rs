//! The syntax of the types: `<i8<-8:7>:f32:1, {0.5:3,2.0}>`.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::text::{Delimiter, Parser, Printer, Punct};
use ferrule_ir::{
    Attribute, DenseArrayAttr, DenseElementsAttr, FloatAttr, FloatKind, FloatType, IntegerAttr, IntegerLikeType,
    IntegerType, RankedTensorType, Result, Signedness, Type, TypeAttr, UnitAttr,
};

use super::{at, full_range, integer, real};
use crate::shared::Few;
use crate::shared::quantized::Quantized;

/// The text spells out each block, even where bytecode has one value for all.
pub(super) const MAX_EQUAL_BLOCKS: u64 = 1 << 20;
pub(super) const MAX_BLOCK_RANK: usize = 64;

type Slots<'c> = [Option<Attribute<'c>>];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.parameter_syntax("uniform", parse_uniform, print_uniform);
    hooks.parameter_syntax(
        "any",
        |parser, slots| parse_storage(parser, slots).and_then(|_| parser.expect(Punct::Greater)),
        |printer, slots| print_storage(printer, &filled(printer, slots)).map(|()| printer.write(">")),
    );
    hooks.parameter_syntax("calibrated", parse_calibrated, print_calibrated);
}

fn filled<'c>(printer: &Printer<'_, 'c>, slots: &Slots<'c>) -> Vec<Attribute<'c>> {
    slots.iter().map(|slot| slot.unwrap_or_else(|| UnitAttr::new(printer.context()).into())).collect()
}

fn parse_real<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    let ty = FloatType::new(parser.context(), FloatKind::F64);
    Ok(FloatAttr::new(ty.into(), &parser.float(ty.format())?)?.into())
}

/// Reads `<i8<-8:7>:f32`, and gives the storage type.
fn parse_storage<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<Type<'c>> {
    let context = parser.context();
    parser.expect(Punct::Less)?;
    let (storage, is_signed) = match parser.peek_keyword().and_then(|word| word.strip_prefix('u')?.parse().ok()) {
        Some(width) => {
            parser.advance();
            (IntegerType::signless(context, width)?.into(), false)
        }
        None => {
            let ty = parser.ty()?;
            (ty, ty.dyn_cast().map(IntegerLikeType::signedness) != Some(Signedness::Unsigned))
        }
    };
    let (mut min, mut max) = full_range(storage, is_signed)?;
    if parser.eat(Punct::Less) {
        min = parser.integer()?;
        parser.expect(Punct::Colon)?;
        max = parser.integer()?;
        parser.expect(Punct::Greater)?;
    }
    slots[at::FLAGS] = Some(IntegerAttr::new(IntegerType::i32(context).into(), is_signed.into())?.into());
    slots[at::STORAGE] = Some(TypeAttr::new(storage)?.into());
    (slots[at::MIN], slots[at::MAX]) =
        (Some(IntegerAttr::i64(context, min).into()), Some(IntegerAttr::i64(context, max).into()));
    if parser.eat(Punct::Colon) {
        slots[at::EXPRESSED] = Some(TypeAttr::new(parser.ty()?)?.into());
    }
    Ok(storage)
}

fn print_storage<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Attribute<'c>]) -> Result<()> {
    let (storage, is_signed) =
        (parameters[at::STORAGE].cast::<TypeAttr>()?.value(), integer(parameters[at::FLAGS])? == 1);
    printer.write("<");
    match storage.dyn_cast::<IntegerLikeType>() {
        Some(storage) if !is_signed && storage.signedness() == Signedness::Signless => {
            printer.write("u");
            printer.unsigned(storage.width().into());
        }
        _ => printer.ty(storage),
    }
    let (min, max) = (integer(parameters[at::MIN])?, integer(parameters[at::MAX])?);
    if (min, max) != full_range(storage, is_signed)? {
        printer.write(&format!("<{min}:{max}>"));
    }
    if let Some(expressed) = parameters[at::EXPRESSED].dyn_cast::<TypeAttr>() {
        printer.write(":");
        printer.ty(expressed.value());
    }
    Ok(())
}

#[derive(Default)]
struct Pairs<'c> {
    scales: Vec<Attribute<'c>>,
    zero_points: Vec<i64>,
    /// The length of the lists at each depth, or zero before one has ended.
    shape: Few<i64>,
}

impl<'c> Pairs<'c> {
    /// Reads `0.5:3`, or nested lists of such.
    fn parse(&mut self, parser: &mut Parser<'_, 'c>, depth: usize) -> Result<()> {
        if self.scales.is_empty() && depth < MAX_BLOCK_RANK && parser.at(Punct::LBrace) {
            self.shape.push(0);
        }
        if depth == self.shape.len() {
            self.scales.push(parse_real(parser)?);
            self.zero_points.push(if parser.eat(Punct::Colon) { parser.integer()? } else { 0 });
            return Ok(());
        }
        let (start, mut length) = (parser.position(), 0);
        parser.list(Delimiter::Brace, |parser| self.parse(parser, depth + 1).map(|()| length += 1))?;
        match std::mem::replace(&mut self.shape[depth], length) {
            _ if length == 0 => Err(parser.error_at(start, "expected a scale")),
            before if before != 0 && before != length => {
                Err(parser.error_at(start, "the lists of scales differ in length"))
            }
            _ => Ok(()),
        }
    }

    fn of_blocks(&self, expressed: Type<'c>, storage: Type<'c>) -> Result<[Attribute<'c>; 2]> {
        let width = storage.cast::<IntegerLikeType>()?.width();
        let scales = self.scales.iter().map(|&scale| Ok(FloatAttr::from_f64(expressed, real(scale)?)?.into()));
        let points =
            self.zero_points.iter().map(|&it| Ok(IntegerAttr::from_bits(storage, &ApInt::from_i64(width, it))?.into()));
        let dense = |element, items: Result<Vec<Attribute<'c>>>| -> Result<Attribute<'c>> {
            Ok(DenseElementsAttr::from_attributes(RankedTensorType::new(&self.shape, element, None)?.into(), &items?)?
                .into())
        };
        Ok([dense(expressed, scales.collect())?, dense(storage, points.collect())?])
    }
}

fn parse_uniform<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<()> {
    let (context, storage) = (parser.context(), parse_storage(parser, slots)?);
    let expressed = slots[at::EXPRESSED].ok_or_else(|| parser.expected("':'"))?.cast::<TypeAttr>()?.value();
    let (mut axis, mut blocks) = (None, None);
    if parser.eat(Punct::Colon) {
        if parser.at(Punct::LBrace) {
            let (dimensions, sizes) = blocks.insert((Few::<i64>::new(), Few::<i64>::new()));
            parser.list(Delimiter::Brace, |parser| {
                dimensions.push(parser.integer()?);
                parser.expect(Punct::Colon)?;
                parser.integer().map(|size| sizes.push(size))
            })?;
        } else {
            axis = Some(parser.integer::<i32>()?);
        }
    }
    parser.expect(Punct::Comma)?;
    let (start, mut pairs) = (parser.position(), Pairs::default());
    pairs.parse(parser, 0)?;
    let integers = |values: &[i64]| Attribute::from(DenseArrayAttr::i64(context, values));
    let (range, values): (_, &[Attribute<'c>]) = match (axis, blocks, pairs.shape.len()) {
        (None, None, 0) => (at::PER_TENSOR, &[pairs.scales[0], IntegerAttr::i64(context, pairs.zero_points[0]).into()]),
        (Some(axis), _, 1) => {
            let scales =
                DenseArrayAttr::from_attributes(FloatType::new(context, FloatKind::F64).into(), &pairs.scales)?;
            let axis = IntegerAttr::new(IntegerType::i32(context).into(), axis.into())?;
            (at::PER_AXIS, &[scales.into(), integers(&pairs.zero_points), axis.into()])
        }
        (_, Some((dimensions, sizes)), 1..) => {
            let [scales, zero_points] = pairs.of_blocks(expressed, storage)?;
            (at::PER_BLOCK, &[integers(&dimensions), integers(&sizes), scales, zero_points])
        }
        (None, None, _) => return Err(parser.error_at(start, "expected one scale, since no axis is named")),
        _ => return Err(parser.error_at(start, "expected a list of scales")),
    };
    slots[range].iter_mut().zip(values).for_each(|(slot, &value)| *slot = Some(value));
    parser.expect(Punct::Greater)
}

fn print_pair(printer: &mut Printer<'_, '_>, scale: f64, zero_point: i64) {
    printer.float(&ApFloat::from(scale));
    if zero_point != 0 {
        printer.write(":");
        printer.integer(zero_point);
    }
}

fn print_uniform<'c>(printer: &mut Printer<'_, 'c>, slots: &Slots<'c>) -> Result<()> {
    let parameters = filled(printer, slots);
    print_storage(printer, &parameters)?;
    let Some(ty) = Quantized::of_parameters(&parameters) else { return Ok(()) };
    if ty.is_sub_channel {
        return print_blocks(printer, ty, &parameters[at::PER_BLOCK]);
    }
    printer.write(&ty.dimension.map_or_else(|| ", ".to_owned(), |axis| format!(":{axis}, {{")));
    for (index, (scale, zero_point)) in ty.scales().into_iter().zip(ty.zero_points()).enumerate() {
        printer.write(if index == 0 { "" } else { "," });
        print_pair(printer, scale, zero_point);
    }
    printer.write(if ty.dimension.is_some() { "}>" } else { ">" });
    Ok(())
}

fn print_blocks<'c>(printer: &mut Printer<'_, 'c>, ty: Quantized<'c>, blocks: &[Attribute<'c>]) -> Result<()> {
    let list = |index: usize| blocks[index].cast::<DenseArrayAttr>().map(|it| it.as_i64().unwrap_or_default());
    printer.write(":{");
    printer.list(list(0)?.iter().zip(list(1)?), |printer, (dimension, size)| {
        printer.write(&format!("{dimension}:{size}"))
    });
    printer.write("}, ");
    let (scales, zero_points) = (blocks[2].cast::<DenseElementsAttr>()?, blocks[3].cast::<DenseElementsAttr>()?);
    let shape = scales.ty().ranked_shape()?;
    let lists_that_start_at = |index: u64| {
        let sizes = shape
            .iter()
            .rev()
            .scan(1, |size, &length| Some(std::mem::replace(size, *size * length as u64) * length as u64));
        sizes.take_while(|&size| index.is_multiple_of(size)).count()
    };
    for index in 0..scales.element_count() {
        printer.write(if index == 0 { "" } else { ", " });
        printer.write(&"{".repeat(lists_that_start_at(index)));
        let bits = zero_points.element(index)?.cast::<IntegerAttr>()?.value();
        let zero_point = if ty.is_signed { bits.to_i64() } else { bits.to_u64().map(|it| it as i64) };
        print_pair(printer, real(scales.element(index)?)?, zero_point.unwrap_or(0));
        printer.write(&"}".repeat(lists_that_start_at(index + 1)));
    }
    printer.write(">");
    Ok(())
}

fn parse_calibrated<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<()> {
    parser.expect(Punct::Less)?;
    slots[0] = Some(TypeAttr::new(parser.ty()?)?.into());
    for (slot, before) in slots[1..].iter_mut().zip([Punct::Less, Punct::Colon]) {
        parser.expect(before)?;
        *slot = Some(parse_real(parser)?);
    }
    parser.expect(Punct::Greater).and_then(|()| parser.expect(Punct::Greater))
}

fn print_calibrated<'c>(printer: &mut Printer<'_, 'c>, slots: &Slots<'c>) -> Result<()> {
    let parameters = filled(printer, slots);
    printer.write("<");
    printer.ty(parameters[0].cast::<TypeAttr>()?.value());
    for (&bound, before) in parameters[1..].iter().zip(["<", ":"]) {
        printer.write(before);
        printer.float(&bound.cast::<FloatAttr>()?.value());
    }
    printer.write(">>");
    Ok(())
}

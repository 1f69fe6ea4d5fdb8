//! The `complex` dialect: arithmetic on complex numbers.

mod formulas;
mod reals;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;
mod to_standard;

pub(crate) use to_standard::{convert_complex_to_standard, pass};

use ferrule_ir::dialect::{DialectDefinition, Folded, Hooks};
use ferrule_ir::text::{Parser, Printer, Punct};
use ferrule_ir::{
    ArrayAttr, Attribute, ComplexType, Context, Error, ErrorKind, FloatAttr, FloatType, IntegerType, Op, Result, Type,
    TypeAttr,
};

use crate::ops::complex::{CreateOp, ImOp, ReOp};
use crate::shared::constants::{Constants, width_of};
use crate::shared::require;
use crate::shared::rewriting::{defined_by, input_of, matched};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    hooks
        .derive("part", |ty| ty.cast().map(ComplexType::element_type))
        .parameter_syntax("number_syntax", parse_number, print_number)
        .verify_parameters("verify_number", verify_number)
        .verify("verify_constant", verify_constant)
        .verify("verify_bitcast", verify_bitcast)
        .fold("fold_re", |op, constants| fold_part(op, constants, 0))
        .fold("fold_im", |op, constants| fold_part(op, constants, 1))
        .fold("fold_create", fold_create)
        .fold("fold_bitcast", |op, _| {
            Ok(Some(op.operand(0)?).filter(|it| op.results().types().eq([it.ty()])).map(|it| it.id()).into())
        });
    Ok(DialectDefinition::from_toml(include_str!("complex.toml"), "complex.toml")?.with_hooks(hooks))
}

/// `<:f32 1.0, 2.0>`
fn parse_number<'c>(parser: &mut Parser<'_, 'c>, parameters: &mut [Option<Attribute<'c>>]) -> Result<()> {
    parser.expect(Punct::Less)?;
    let (start, part) = (parser.position(), parser.colon_type()?);
    let format = part.cast::<FloatType>().map_err(|error| parser.locate(start, error))?.format();
    for (parameter, end) in parameters.iter_mut().zip([Punct::Comma, Punct::Greater]) {
        *parameter = Some(FloatAttr::new(part, &parser.float(format)?)?.into());
        parser.expect(end)?;
    }
    if let Some(ty) = parameters.get_mut(2) {
        ty.get_or_insert(TypeAttr::new(ComplexType::new(part)?.into())?.into());
    }
    Ok(())
}

fn print_number<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Option<Attribute<'c>>]) -> Result<()> {
    let parts = parameters.iter().flatten().filter_map(|part| part.dyn_cast::<FloatAttr>());
    printer.write("<:");
    printer.types(parts.clone().take(1).map(|part| part.ty().into()));
    printer.write(" ");
    printer.list(parts, |printer, part| printer.float(&part.value()));
    printer.write(">");
    Ok(())
}

fn verify_number<'c>(_: &'c Context, parameters: &[Attribute<'c>]) -> Result<()> {
    let [real, imaginary, ty] = parameters else { return Ok(()) };
    let part = ty.cast::<TypeAttr>()?.value().cast::<ComplexType>()?.element_type();
    match [real, imaginary].iter().all(|it| it.value_type() == Some(part)) {
        true => Ok(()),
        false => {
            Err(Error::new(ErrorKind::InvalidArgument, format!("both parts of the number must have type '{part}'")))
        }
    }
}

fn verify_constant(op: Op<'_, '_>) -> Result<()> {
    let part = op.result(0)?.ty().cast::<ComplexType>()?.element_type();
    let fit = op.inherent_as::<ArrayAttr>("value")?.items().iter().all(|it| it.value_type() == Some(part));
    require!(op, fit, "requires both parts of its value to have type '{part}'");
    Ok(())
}

fn verify_bitcast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand(0)?.ty(), op.result(0)?.ty());
    let part = |ty: Type<'_>| width_of(ty.dyn_cast::<ComplexType>()?.element_type());
    let whole = |ty: Type<'_>| width_of(ty).filter(|_| ty.isa::<IntegerType>() || ty.isa::<FloatType>());
    let fits = |complex, other| part(complex).is_some_and(|half| whole(other) == half.checked_mul(2));
    require!(op, from == to || fits(from, to) || fits(to, from), "cannot reinterpret '{from}' as '{to}'");
    Ok(())
}

fn fold_part<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>, part: usize) -> Result<Folded<'c>> {
    if let Some(parts) = constants.first().copied().flatten().and_then(Attribute::dyn_cast::<ArrayAttr>) {
        return Ok(parts.items().get(part).copied().into());
    }
    Ok(matched!(defined_by(op.operand(0)?, CreateOp::NAME)).operand(part)?.id().into())
}

fn fold_create<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (real, imaginary) = (input_of(op.operand(0)?, ReOp::NAME), input_of(op.operand(1)?, ImOp::NAME));
    Ok(real.filter(|_| real == imaginary).map(|whole| whole.id()).into())
}

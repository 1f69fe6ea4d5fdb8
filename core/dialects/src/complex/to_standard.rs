//! `convert-complex-to-standard`: all but `create`, `re`, `im` and `constant` become `arith` and `math`.
//!
//! `fastmath` is a hint here: the formulas rely on infinities and NaNs in between.

use ferrule_ir::number::ApFloat;
use ferrule_ir::pass::{Pass, PassDefinition};
use ferrule_ir::{
    ComplexType, Error, ErrorKind, FloatAttr, FloatType, IntegerAttr, IntegerType, Ir, Op, OpId, Result, Type, ValueId,
};

use super::formulas::{self, Complex};
use super::reals::{Instruction, Real, Steps};
use crate::ops::arith;
use crate::ops::complex::*;
use crate::shared::Few;
use crate::shared::constants::width_of;
use crate::shared::emitter::Emitter;

#[derive(Clone, Copy)]
pub(super) enum Formula {
    Unary(for<'s> fn(Complex<'s>) -> Complex<'s>),
    Binary(for<'s> fn(Complex<'s>, Complex<'s>) -> Complex<'s>),
    Measure(for<'s> fn(Complex<'s>) -> Real<'s>),
    Relation(for<'s> fn(Complex<'s>, Complex<'s>) -> Real<'s>),
}

impl Formula {
    pub fn apply<'s>(self, inputs: &[Complex<'s>]) -> Option<Few<Real<'s>>> {
        Some(match (self, inputs) {
            (Self::Unary(of), &[z]) => Few::from_iter(of(z)),
            (Self::Binary(of), &[z, w]) => Few::from_iter(of(z, w)),
            (Self::Measure(of), &[z]) => Few::from_iter([of(z)]),
            (Self::Relation(of), &[z, w]) => Few::from_iter([of(z, w)]),
            _ => return None,
        })
    }
}

pub(super) const FORMULAS: [(&str, Formula); 24] = [
    (AbsOp::NAME, Formula::Measure(formulas::abs)),
    (AngleOp::NAME, Formula::Measure(|[x, y]| y.atan2(x))),
    (EqualOp::NAME, Formula::Relation(|[a, b], [c, d]| a.equals(c) & b.equals(d))),
    (NotEqualOp::NAME, Formula::Relation(|[a, b], [c, d]| a.differs(c) | b.differs(d))),
    (AddOp::NAME, Formula::Binary(|[a, b], [c, d]| [a + c, b + d])),
    (SubOp::NAME, Formula::Binary(|[a, b], [c, d]| [a - c, b - d])),
    (MulOp::NAME, Formula::Binary(formulas::mul)),
    (DivOp::NAME, Formula::Binary(formulas::div)),
    (PowOp::NAME, Formula::Binary(formulas::pow)),
    (PowiOp::NAME, Formula::Binary(formulas::pow)),
    (Atan2Op::NAME, Formula::Binary(formulas::atan2)),
    (NegOp::NAME, Formula::Unary(|[x, y]| [-x, -y])),
    (ConjOp::NAME, Formula::Unary(|[x, y]| [x, -y])),
    (SignOp::NAME, Formula::Unary(formulas::sign)),
    (SqrtOp::NAME, Formula::Unary(formulas::sqrt)),
    (RsqrtOp::NAME, Formula::Unary(formulas::rsqrt)),
    (ExpOp::NAME, Formula::Unary(formulas::exp)),
    (Expm1Op::NAME, Formula::Unary(formulas::expm1)),
    (LogOp::NAME, Formula::Unary(formulas::log)),
    (Log1pOp::NAME, Formula::Unary(formulas::log1p)),
    (SinOp::NAME, Formula::Unary(formulas::sin)),
    (CosOp::NAME, Formula::Unary(formulas::cos)),
    (TanOp::NAME, Formula::Unary(formulas::tan)),
    (TanhOp::NAME, Formula::Unary(formulas::tanh)),
];

pub(crate) fn pass() -> PassDefinition {
    const NAME: &str = "convert-complex-to-standard";
    PassDefinition::new(NAME, "Compute complex functions with real ones", |options| {
        let divides_plainly = match &*options.get::<String>("complex-range")? {
            "improved" => false,
            "basic" | "none" => true,
            other => {
                let message = format!("'complex-range' must be improved, basic or none, not '{other}'");
                return Err(Error::new(ErrorKind::InvalidArgument, message));
            }
        };
        Ok(Pass::new(NAME, move |ir, root| convert(ir, root, divides_plainly)))
    })
    .option("complex-range", "improved", "With basic or none, a quotient may overflow in between")
}

pub(crate) fn convert_complex_to_standard(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    convert(ir, root, false)
}

fn convert(ir: &mut Ir<'_>, root: OpId, divides_plainly: bool) -> Result<()> {
    let is_complex = |op: &Op<'_, '_>| op.name().prefix() == Some("complex");
    let ops: Vec<_> =
        ir.op(root)?.descendants().skip(1).filter(is_complex).map(|op| (op.id(), op.name().as_str())).collect();
    for (op, name) in ops {
        let emitter = &mut Emitter::before(ir, op)?;
        let value = match FORMULAS.iter().find(|row| row.0 == name) {
            Some(_) if divides_plainly && name == DivOp::NAME => {
                expand(emitter, op, Formula::Binary(formulas::plain_div))
            }
            Some(&(_, formula)) => expand(emitter, op, formula),
            None if name == BitcastOp::NAME => reinterpret(emitter, op),
            None => continue,
        }?;
        ir.replace_op(op, &[value])?;
    }
    Ok(())
}

fn parts(emitter: &mut Emitter<'_, '_>, value: ValueId) -> Result<[ValueId; 2]> {
    Ok([emitter.value(ReOp::build(emitter.location, value))?, emitter.value(ImOp::build(emitter.location, value))?])
}

fn expand(emitter: &mut Emitter<'_, '_>, id: OpId, formula: Formula) -> Result<ValueId> {
    let (op, at, steps) = (emitter.ir.op(id)?, emitter.location, Steps::default());
    let (ty, operands) = (op.operand(0)?.ty(), op.operands().ids().collect::<Few<_>>());
    let (part, mut inputs) = (ty.cast::<ComplexType>()?.element_type().cast::<FloatType>()?, Few::new());
    for operand in operands {
        inputs.push(if emitter.ty(operand)?.isa::<ComplexType>() {
            parts(emitter, operand)?.map(|part| steps.given(part))
        } else {
            let real = steps.given(emitter.value(arith::SIToFPOp::build(at, part.into(), operand))?);
            [real, real.number(0.0)]
        });
    }
    let Some(results) = formula.apply(&inputs) else {
        return Err(emitter.ir.op(id)?.error("has the wrong number of operands"));
    };
    let mut write = |instruction: Instruction<'_>| match instruction {
        Instruction::Number(number) => {
            emitter.constant(FloatAttr::new(part.into(), &ApFloat::from_f64(part.format(), number)?)?)
        }
        Instruction::Op(name, operands) => emitter.named(name, operands),
        Instruction::Compare(predicate, lhs, rhs) => emitter.value(arith::CmpFOp::build(at, predicate, lhs, rhs)),
    };
    match steps.emit(&results, &mut write)?[..] {
        [real, imaginary] => emitter.value(CreateOp::build(at, ty, real, imaginary)),
        ref other => Ok(other[0]),
    }
}

fn reinterpret<'c>(emitter: &mut Emitter<'_, 'c>, id: OpId) -> Result<ValueId> {
    let (op, at) = (emitter.ir.op(id)?, emitter.location);
    let (value, from, to) = (op.operand(0)?.id(), op.operand(0)?.ty(), op.result(0)?.ty());
    if from == to {
        return Ok(value);
    }
    let part = from.dyn_cast().map_or_else(|| to.cast::<ComplexType>(), Ok)?.element_type();
    let width = width_of(part).ok_or_else(|| op.error("needs parts of a known width"))?;
    let signless = |width| IntegerType::signless(at.context(), width).map(Type::from);
    let (half, whole) = (signless(width)?, signless(2 * width)?);
    let shift = emitter.constant(IntegerAttr::new(whole, width.into())?)?;
    let retype = |emitter: &mut Emitter<'_, 'c>, value, ty| emitter.value(arith::BitcastOp::build(at, ty, value));
    if from.isa::<ComplexType>() {
        let mut halves = parts(emitter, value)?;
        for bits in &mut halves {
            let narrow = retype(emitter, *bits, half)?;
            *bits = emitter.value(arith::ExtUIOp::build(at, whole, narrow))?;
        }
        let high = emitter.value(arith::ShLIOp::build(at, halves[1], shift))?;
        let joined = emitter.value(arith::OrIOp::build(at, halves[0], high))?;
        return retype(emitter, joined, to);
    }
    let low = retype(emitter, value, whole)?;
    let mut halves = [low, emitter.value(arith::ShRUIOp::build(at, low, shift))?];
    for bits in &mut halves {
        let narrow = emitter.value(arith::TruncIOp::build(at, half, *bits))?;
        *bits = retype(emitter, narrow, part)?;
    }
    emitter.value(CreateOp::build(at, to, halves[0], halves[1]))
}

//! Lowers `complex` to the `llvm` dialect, where a number is a struct of its parts. Functions that need
//! more than arithmetic and a square root are left to `convert-complex-to-standard`.

use ferrule_ir::number::ApFloat;
use ferrule_ir::{ArrayAttr, ComplexType, FloatAttr, FloatType, Result, ValueId};

use super::reals::{Instruction, Steps};
use super::to_standard::FORMULAS;
use crate::llvm::lower::{Builder, Patterns, one};
use crate::ops::arith::{self, CmpFPredicate};
use crate::ops::complex::*;
use crate::ops::llvm::{self, FCmpPredicate};
use crate::ops::math;
use crate::shared::Few;

const HINTS: &[&str] = &["fastmath"];

const ALGEBRAIC: [&str; 9] = [
    AddOp::NAME,
    SubOp::NAME,
    MulOp::NAME,
    DivOp::NAME,
    AbsOp::NAME,
    NegOp::NAME,
    ConjOp::NAME,
    EqualOp::NAME,
    NotEqualOp::NAME,
];

/// The ops that their formulas use.
const RENAMED: [(&str, &str); 13] = [
    (arith::AddFOp::NAME, llvm::FAddOp::NAME),
    (arith::SubFOp::NAME, llvm::FSubOp::NAME),
    (arith::MulFOp::NAME, llvm::FMulOp::NAME),
    (arith::DivFOp::NAME, llvm::FDivOp::NAME),
    (arith::NegFOp::NAME, llvm::FNegOp::NAME),
    (arith::AndIOp::NAME, llvm::AndOp::NAME),
    (arith::OrIOp::NAME, llvm::OrOp::NAME),
    (arith::SelectOp::NAME, llvm::SelectOp::NAME),
    (arith::MaximumFOp::NAME, llvm::MaximumOp::NAME),
    (arith::MinimumFOp::NAME, llvm::MinimumOp::NAME),
    (math::AbsFOp::NAME, llvm::FAbsOp::NAME),
    (math::SqrtOp::NAME, llvm::SqrtOp::NAME),
    (math::CopySignOp::NAME, llvm::CopySignOp::NAME),
];

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(CreateOp::NAME, &[], |it| one(it.pack(it.operands)));
    patterns.add(ReOp::NAME, HINTS, |it| one(it.extract(it.operand(0)?, &[0])));
    patterns.add(ImOp::NAME, HINTS, |it| one(it.extract(it.operand(0)?, &[1])));
    patterns.add(ConstantOp::NAME, &["value"], |it| {
        let parts = it.source()?.inherent_as::<ArrayAttr>("value")?.items();
        let ty = it.source()?.result(0)?.ty().cast::<ComplexType>()?.element_type();
        let ty = it.convert(ty)?;
        let parts = parts.iter().map(|&part| it.constant(part, ty)).collect::<Result<Few<_>>>()?;
        one(it.pack(&parts))
    });
    for (root, formula) in FORMULAS.into_iter().filter(|row| ALGEBRAIC.contains(&row.0)) {
        patterns.add(root, HINTS, move |it| {
            let (steps, mut parts) = (Steps::default(), Few::new());
            for &operand in it.operands {
                parts.push([it.extract(operand, &[0])?, it.extract(operand, &[1])?]);
            }
            let inputs: Few<_> = parts.iter().map(|parts| parts.map(|part| steps.given(part))).collect();
            let results = formula.apply(&inputs).ok_or_else(|| it.refusal("it has the wrong number of operands"))?;
            let ty = it.ty(parts[0][0])?.cast()?;
            match steps.emit(&results, &mut |instruction| write(it, ty, instruction))?[..] {
                [only] => one(Ok(only)),
                ref both => one(it.pack(both)),
            }
        });
    }
}

fn write<'c>(builder: &mut Builder<'_, 'c>, ty: FloatType<'c>, instruction: Instruction<'_>) -> Result<ValueId> {
    match instruction {
        Instruction::Number(number) => {
            builder.constant(FloatAttr::new(ty.into(), &ApFloat::from_f64(ty.format(), number)?)?, ty.into())
        }
        Instruction::Op(name, operands) => {
            let name = RENAMED
                .iter()
                .find(|row| row.0 == name)
                .ok_or_else(|| builder.refusal(format_args!("it needs '{name}'")))?
                .1;
            builder.value(name, operands, builder.ty(operands[operands.len() - 1])?, &[])
        }
        Instruction::Compare(predicate, lhs, rhs) => {
            let predicate = match predicate {
                CmpFPredicate::Oeq => FCmpPredicate::Oeq,
                CmpFPredicate::Une => FCmpPredicate::Une,
                CmpFPredicate::Olt => FCmpPredicate::Olt,
                CmpFPredicate::Ogt => FCmpPredicate::Ogt,
                _ => FCmpPredicate::Ord,
            };
            builder.make(llvm::FCmpOp::build(builder.location, predicate, lhs, rhs))
        }
    }
}

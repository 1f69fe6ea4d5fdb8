//! Lowers `index` to the `llvm` dialect.

use ferrule_ir::{IntegerAttr, IntegerType};

use crate::arith::to_llvm::rounded_quotient;
use crate::llvm::lower::{Patterns, one};
use crate::ops::index::{self, IndexCmpPredicate};
use crate::ops::llvm::{self, ICmpPredicate};

macro_rules! renamed {
    ($($from:ident => $to:ident),* $(,)?) => { &[$((index::$from::NAME, llvm::$to::NAME)),*] };
}

const RENAMED: &[(&str, &str)] = renamed! {
    AddOp => AddOp, SubOp => SubOp, MulOp => MulOp, DivSOp => SDivOp, DivUOp => UDivOp, RemSOp => SRemOp,
    RemUOp => URemOp, MaxSOp => SMaxOp, MaxUOp => UMaxOp, MinSOp => SMinOp, MinUOp => UMinOp, ShlOp => ShlOp,
    ShrSOp => AShrOp, ShrUOp => LShrOp, AndOp => AndOp, OrOp => OrOp, XOrOp => XOrOp,
};

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    for &(root, name) in RENAMED {
        patterns.add(root, &[], move |it| one(it.binary(name, it.operand(0)?, it.operand(1)?)));
    }
    for (root, step, signs) in [
        (index::CeilDivUOp::NAME, 1, None),
        (index::CeilDivSOp::NAME, 1, Some(ICmpPredicate::Sge)),
        (index::FloorDivSOp::NAME, -1, Some(ICmpPredicate::Slt)),
    ] {
        patterns.add(root, &[], move |it| one(rounded_quotient(it, step, signs)));
    }
    for (root, is_signed) in [(index::CastSOp::NAME, true), (index::CastUOp::NAME, false)] {
        patterns.add(root, &[], move |it| one(it.resize(it.operand(0)?, it.result_type()?, is_signed)));
    }
    for root in [index::ConstantOp::NAME, index::BoolConstantOp::NAME] {
        patterns.add(root, &["value"], |it| {
            let (value, ty) = (it.source()?.inherent_as::<IntegerAttr>("value")?.value(), it.result_type()?);
            one(it.constant(IntegerAttr::from_bits(ty, &value.resize_signed(ty.cast::<IntegerType>()?.width()))?, ty))
        });
    }
    patterns.add(index::SizeOfOp::NAME, &[], |it| one(it.index(it.index_type.cast::<IntegerType>()?.width().into())));
    patterns.add(index::CmpOp::NAME, &["pred"], |it| {
        macro_rules! same_case {
            ($($case:ident)*) => {
                match index::CmpOp::cast(it.source()?)?.pred()? { $(IndexCmpPredicate::$case => ICmpPredicate::$case),* }
            };
        }
        one(it.compare(same_case!(Eq Ne Slt Sle Sgt Sge Ult Ule Ugt Uge), it.operand(0)?, it.operand(1)?))
    });
}

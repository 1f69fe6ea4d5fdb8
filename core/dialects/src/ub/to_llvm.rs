//! Lowers `ub` to the `llvm` dialect.

use crate::llvm::lower::{Patterns, none, one};
use crate::ops::{llvm, ub};

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(ub::PoisonOp::NAME, &[], |builder| one(builder.poison(builder.result_type()?)));
    patterns
        .add(ub::UnreachableOp::NAME, &[], |builder| none(builder.add(llvm::UnreachableOp::build(builder.location))));
}

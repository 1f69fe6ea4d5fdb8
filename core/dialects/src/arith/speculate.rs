//! When a division may run where it otherwise would not.

use ferrule_ir::dialect::Hooks;

use crate::shared::constant_bits;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.speculate("speculate_unsigned_division", |op| {
        Ok(constant_bits(op.operand(1)?).is_some_and(|divisor| !divisor.is_zero()))
    });
    // Dividing the least integer by -1 overflows.
    hooks.speculate("speculate_signed_division", |op| {
        Ok(constant_bits(op.operand(1)?).is_some_and(|divisor| !divisor.is_zero() && !divisor.is_all_ones()))
    });
}

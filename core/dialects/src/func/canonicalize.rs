//! Patterns of calls.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Ir, OpId, Result, SymbolRefAttr};

use crate::ops::func::CallOp;
use crate::shared::Few;
use crate::shared::rewriting::{matched, replace_with};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.canonicalize("call_directly", call_directly);
}

/// An indirect call of a constant function is a direct one.
fn call_directly(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let callee = matched!(op.operand(0)?.constant().filter(|callee| callee.isa::<SymbolRefAttr>()));
    let arguments: Few<_> = op.operands().ids().skip(1).collect();
    let attributes: Few<_> =
        op.attributes().map(|it| (it.name.as_str(), it.value)).chain([("callee", callee)]).collect();
    replace_with(ir, id, CallOp::NAME, &arguments, &attributes)
}

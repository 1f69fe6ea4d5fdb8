//! `buffer-deallocation-pipeline`: frees each allocation once, after its last use.

mod aliases;
mod blocks;

use ferrule_ir::analysis::{SymbolTable, Visibility};
use ferrule_ir::dialect::Callee;
use ferrule_ir::{BaseMemRefType, DictionaryAttr, IntegerType, Ir, Mapping, Op, OpId, Result, SymbolRefAttr};
use foldhash::HashMap;

use super::buffers::is_buffer;
use super::functions::{Calls, Function, edit_list, is_public, set_attribute, set_signature};
use super::interface::is_marked;
use super::timeline::erase_unreachable_blocks;
use crate::shared::Few;
use aliases::{Aliases, is_call};
use blocks::{Exit, Walk};

/// Who owns the buffers that a function returns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Convention {
    /// The caller.
    Owned,
    /// The function returns a flag for each, too.
    Flagged,
    /// Someone else.
    Borrowed,
}

struct Program {
    calls: Calls,
    aliases: Aliases,
    conventions: HashMap<OpId, Convention>,
}

impl Program {
    fn new(root: Op<'_, '_>, external: Convention) -> Result<Self> {
        let calls = Calls::new(root)?;
        let (aliases, mut conventions) = (Aliases::new(root, &calls)?, HashMap::default());
        for &id in &calls.functions {
            let function = Function::get(root.ir(), id)?;
            let is_fixed =
                id == root.id() || is_public(function.op) || calls.referenced.contains(&id) || aliases.is_fresh(id);
            let own = if is_fixed { Convention::Owned } else { Convention::Flagged };
            conventions.insert(id, if function.has_body() { own } else { external });
        }
        Ok(Self { calls, aliases, conventions })
    }

    fn convention(&self, call: Op<'_, '_>) -> Convention {
        let callee = self.calls.callees.get(&call.id());
        callee.and_then(|it| self.conventions.get(it)).copied().unwrap_or(Convention::Owned)
    }

    /// Whether the buffers that `op` gives may be its block's to free.
    fn may_own(&self, op: Op<'_, '_>) -> bool {
        is_marked(op, "heap_allocation") || is_call(op) && self.convention(op) != Convention::Borrowed
    }

    /// A function that others can call returns copies of what it does not own. Calls from here must
    /// still get the buffers themselves, so they go to a private twin.
    fn make_twins(&self, ir: &mut Ir<'_>, root: OpId) -> Result<bool> {
        let (mut twins, mut tables) = (HashMap::default(), HashMap::default());
        for &id in &self.calls.functions {
            let function = Function::get(ir, id)?;
            let copies =
                function.has_body() && self.conventions[&id] == Convention::Owned && !self.aliases.is_fresh(id);
            if let Some(table) = function.op.parent_op().filter(|_| copies && self.calls.callers.contains_key(&id)) {
                let table = match tables.entry(table.id()) {
                    std::collections::hash_map::Entry::Occupied(known) => known.into_mut(),
                    std::collections::hash_map::Entry::Vacant(slot) => slot.insert(SymbolTable::new(table)?),
                };
                let twin = ir.clone_op(id, &mut Mapping::new())?;
                ir.set_visibility(twin, Visibility::Private)?;
                twins.insert(id, table.insert(ir, twin)?);
            }
        }
        if twins.is_empty() {
            return Ok(false);
        }
        for (call, callee) in Calls::new(ir.op(root)?)?.callees {
            let op = ir.op(call)?;
            let parts = op.definition().and_then(|it| it.callee(op).zip(it.description().call.as_ref()));
            if let (Some(&twin), Some((Callee::Symbol(old), parts))) = (twins.get(&callee), parts) {
                let path: Few<_> =
                    [old.root()].iter().chain(old.nested()).take(old.nested().len()).copied().chain([twin]).collect();
                set_attribute(ir, call, &parts.callee, SymbolRefAttr::new(path[0], &path[1..])?)?;
            }
        }
        Ok(true)
    }

    fn function(&mut self, ir: &mut Ir<'_>, id: OpId) -> Result<()> {
        let function = Function::get(ir, id)?;
        let Some(body) = function.op.regions().next().filter(|it| !it.is_empty()).map(|it| it.id()) else {
            return Ok(());
        };
        let (ty, [_, list], is_flagged) =
            (function.ty, function.attribute_lists(), self.conventions[&id] == Convention::Flagged);
        Walk::new(ir, self, id)?.region(body, false, if is_flagged { Exit::AllFlags } else { Exit::Copies })?;
        if !is_flagged {
            return Ok(());
        }
        let flags =
            ty.results().iter().filter(|it| it.isa::<BaseMemRefType>()).map(|_| IntegerType::i1(ty.context()).into());
        let results: Few<_> = ty.results().iter().copied().chain(flags).collect();
        edit_list(ir, id, list, |items| items.resize(results.len(), DictionaryAttr::empty(ty.context()).into()))?;
        set_signature(ir, id, ty.inputs(), &results)
    }
}

/// `external` says who owns what functions without a body return.
pub(super) fn deallocate(ir: &mut Ir<'_>, root: OpId, external: Convention) -> Result<()> {
    if !ir.op(root)?.descendants().any(|op| op.operands().chain(op.results()).any(|it| is_buffer(&it))) {
        return Ok(());
    }
    erase_unreachable_blocks(ir, root)?;
    let mut program = Program::new(ir.op(root)?, external)?;
    if program.make_twins(ir, root)? {
        program = Program::new(ir.op(root)?, external)?;
    }
    program.calls.functions.clone().into_iter().try_for_each(|function| program.function(ir, function))
}

//! Turns assertions into calls that end in an error, and guards the stack in the same way.

use ferrule_dialects::ops::{arith, cf, func, llvm, memref};
use ferrule_ir::{
    DYNAMIC, Diagnostic, Error, ErrorKind, IntegerAttr, IntegerType, Ir, MemRefType, Op, OpId, Position, Result,
    SymbolRefAttr, ValueId, VectorType,
};
use foldhash::{HashMap, HashSet};

use crate::glue::{CHECK, CHECK_STACK};
use crate::signature::may_be_written;

/// No number has more bytes.
const LARGEST_NUMBER: u64 = 32;

/// The most stack that the allocations at the top of a module's functions may take together.
const MOST_FIXED_STACK: u64 = 1 << 30;

/// The places where compiled code can fail.
#[derive(Default)]
pub(crate) struct Guards {
    /// What to report, by the number that the code passes.
    pub sites: Vec<Diagnostic>,
    /// The stack that the module's functions take whatever they are given.
    pub fixed_stack: usize,
}

impl Guards {
    fn call(&mut self, ir: &mut Ir<'_>, before: OpId, callee: &str, argument: ValueId, error: Error) -> Result<()> {
        let (context, at, position) = (ir.context(), ir.op(before)?.lazy_location(), Position::Before(before));
        let site = IntegerAttr::new(IntegerType::i32(context).into(), self.sites.len() as i64)?;
        self.sites.extend(error.diagnostics().first().cloned());
        let site = arith::ConstantOp::build(at, site.into()).insert(ir, position)?;
        let arguments = [argument, ir.op(site)?.result(0)?.id()];
        let mut call = context.op_definition(llvm::CallOp::NAME)?.builder(at);
        call.operands(0, &arguments)
            .attribute("callee", SymbolRefAttr::flat(context, callee))
            .insert(ir, position)
            .map(drop)
    }

    pub fn replace_assertions(&mut self, ir: &mut Ir<'_>, module: OpId) -> Result<()> {
        let assertions: Vec<_> =
            ir.op(module)?.descendants().filter_map(cf::AssertOp::dyn_cast).map(|it| it.id()).collect();
        for id in assertions {
            let op = ir.op(id)?;
            let message = op.inherent_as::<ferrule_ir::StringAttr>("msg")?.to_string_lossy();
            let (holds, error) = (op.operand(0)?.id(), Error::at(ErrorKind::Execution, op.location(), message));
            self.call(ir, id, CHECK, holds, error)?;
            ir.erase_op(id)?;
        }
        Ok(())
    }

    /// Checks the stack before each call that may recurse, and each allocation that is not made once on entry.
    pub fn guard_stack(&mut self, ir: &mut Ir<'_>, module: OpId) -> Result<()> {
        let mut needs: Vec<_> =
            recursive_calls(ir.op(module)?)?.into_iter().map(|call| (call, 0, Vec::new())).collect();
        let mut fixed = 0u64;
        for op in ir.op(module)?.descendants().filter_map(memref::AllocaOp::dyn_cast) {
            let (ty, sizes): (MemRefType, Vec<_>) = (op.result(0)?.ty().cast()?, op.dynamic_sizes()?.ids().collect());
            let lanes = ty.element_type().dyn_cast::<VectorType>().map_or(&[][..], VectorType::shape);
            let item = ferrule_ir::element_size(ty.element_type().element_or_self())
                .map_or(4 * LARGEST_NUMBER, |it| it.next_power_of_two() as u64);
            let known = ty.shape().iter().filter(|&&size| size != DYNAMIC).map(|&size| size as u64);
            let bytes =
                known.chain(lanes.iter().map(|&it| (it as u64).next_power_of_two())).fold(item, u64::saturating_mul);
            // LLVM may give any allocation of a fixed size a place in the frame.
            fixed = fixed.saturating_add(if sizes.is_empty() { bytes } else { 0 });
            if fixed > MOST_FIXED_STACK {
                return Err(op.error(format_args!("takes the stack past the limit of {MOST_FIXED_STACK} bytes")));
            }
            let is_on_entry = op.parent_block().is_some_and(|it| it.is_entry())
                && op.parent_op().and_then(func::FuncOp::dyn_cast).is_some();
            needs.extend((!sizes.is_empty() || !is_on_entry).then_some((op.id(), bytes.min(MOST_FIXED_STACK), sizes)));
        }
        self.fixed_stack = fixed as usize;
        for (id, bytes, sizes) in needs {
            let (op, context, position) = (ir.op(id)?, ir.context(), Position::Before(id));
            let (at, error) = (op.lazy_location(), op.error("would overflow the stack"));
            let result = |ir: &Ir<'_>, op: OpId| ir.op(op)?.result(0).map(|it| it.id());
            let mut total =
                arith::ConstantOp::build(at, IntegerAttr::index(context, bytes as i64).into()).insert(ir, position)?;
            for size in sizes {
                total = arith::MulIOp::build(at, result(ir, total)?, size).insert(ir, position)?;
            }
            let total = arith::IndexCastOp::build(at, IntegerType::i64(context).into(), result(ir, total)?)
                .insert(ir, position)?;
            self.call(ir, id, CHECK_STACK, result(ir, total)?, error)?;
        }
        Ok(())
    }
}

/// Indirect calls, and enough direct ones that every cycle has one.
fn recursive_calls(module: Op<'_, '_>) -> Result<Vec<OpId>> {
    let (mut found, mut graph) = (Vec::new(), HashMap::default());
    for function in module.region(0)?.ops().filter_map(func::FuncOp::dyn_cast) {
        let mut calls = Vec::new();
        for op in function.descendants() {
            found.extend(func::CallIndirectOp::dyn_cast(op).map(|it| it.id()));
            calls.extend(func::CallOp::dyn_cast(op).and_then(|it| Some((it.id(), it.callee().ok()?.root()))));
        }
        graph.extend(function.symbol_name().map(|name| (name, calls)));
    }
    let mut open = HashSet::default();
    for root in module.region(0)?.ops().filter_map(Op::symbol_name) {
        let mut path = Vec::from_iter(graph.remove_entry(&root));
        while let Some((name, calls)) = path.last_mut() {
            open.insert(*name);
            match calls.pop() {
                Some((call, callee)) if open.contains(&callee) => found.push(call),
                Some((_, callee)) => path.extend(graph.remove_entry(&callee)),
                None => drop(path.pop().map(|(name, _)| open.remove(&name))),
            }
        }
    }
    Ok(found)
}

/// A constant lies in memory that cannot be written, so one that may be written is made a variable.
pub(crate) fn unprotect_written_constants(ir: &mut Ir<'_>, module: OpId) -> Result<()> {
    let reads = ir.op(module)?.descendants().filter_map(memref::GetGlobalOp::dyn_cast);
    let written = reads
        .filter(|op| op.results().any(may_be_written))
        .filter_map(|op| op.inherent_as::<SymbolRefAttr>("name").ok());
    let written: HashSet<_> = written.map(SymbolRefAttr::root).collect();
    let globals = ir.op(module)?.region(0)?.ops().filter_map(memref::GlobalOp::dyn_cast);
    let globals: Vec<_> =
        globals.filter(|op| op.symbol_name().is_some_and(|it| written.contains(&it))).map(|op| op.id()).collect();
    globals.into_iter().try_for_each(|global| ir.remove_attribute(global, "constant").map(drop))
}

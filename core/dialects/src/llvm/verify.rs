//! The checks that LLVM IR would otherwise fail with no location.

use ferrule_ir::dialect::{Hooks, Lookup, SymbolTables};
use ferrule_ir::{
    ArrayAttr, Attribute, DenseArrayAttr, IntegerType, Op, Result, StringAttr, SymbolRefAttr, Type, TypeAttr, Values,
    VectorType,
};

use super::types::{Shape, Signature, integer_width, member_at, structure, with_lanes};
use super::{DYNAMIC_INDEX, keyword_of};
use crate::ops::llvm;
use crate::shared::constants::format_of;
use crate::shared::{integers, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.verify("verify_cast", verify_cast).verify("verify_switch", crate::cf::verify_switch);
    hooks.verify("verify_func", verify_func).verify("verify_return", verify_return);
    hooks.verify("verify_indices", |op| raw_indices(op).map(drop));
    hooks.verify("verify_extract", |op| verify_member(op, op.result(0)?.ty()));
    hooks.verify("verify_insert", |op| verify_member(op, op.operand(1)?.ty()));
    hooks.verify("verify_shuffle", verify_shuffle).verify("verify_bundles", |op| bundles(op).map(drop));
    hooks.verify("verify_atomic_update", verify_atomic_update).verify("verify_exchange", verify_exchange);
    hooks.verify("verify_fence", |op| verify_ordering(op, "ordering", &["acquire", "release", "acq_rel", "seq_cst"]));
    hooks.verify("verify_intrinsic", |op| {
        let name = op.inherent_as::<StringAttr>("intrin")?;
        require!(op, name.bytes().starts_with(b"llvm."), "intrinsic name must start with 'llvm.'");
        bundles(op).map(drop)
    });
    hooks.derive("plain_pointer", |ty| super::types::pointer(ty.context(), 0));
    hooks.derive("with_flag", |ty| structure(ty.context(), &[ty, IntegerType::i1(ty.context()).into()]));
    hooks.verify_symbols("verify_call", verify_call);
    hooks.verify_symbols("verify_address", |op, tables| any_symbol(op, "global_name", tables).map(drop));
}

fn verify_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand(0)?.ty(), op.result(0)?.ty());
    let (integer, float) = (integer_width, format_of);
    let is_pointer = |ty: Type<'_>| matches!(Shape::of(ty.element_or_self()), Shape::Pointer { .. });
    let is_allowed = match &op.name().as_str()["llvm.".len()..] {
        "bitcast" => return Ok(()),
        "sext" | "zext" | "trunc" => integer(from).and(integer(to)).is_some(),
        "fpext" | "fptrunc" => float(from).and(float(to)).is_some(),
        "sitofp" | "uitofp" => integer(from).and(float(to)).is_some(),
        "fptosi" | "fptoui" => float(from).and(integer(to)).is_some(),
        "ptrtoint" => is_pointer(from) && integer(to).is_some(),
        "inttoptr" => integer(from).is_some() && is_pointer(to),
        _ => is_pointer(from) && is_pointer(to),
    };
    let is_same_shape = from.dyn_cast().map(VectorType::shape) == to.dyn_cast().map(VectorType::shape);
    require!(op, is_allowed && is_same_shape, "cannot cast '{from}' to '{to}'");
    Ok(())
}

fn verify_member<'c>(op: Op<'_, 'c>, found: Type<'c>) -> Result<()> {
    let member =
        member_at(op.operand(0)?.ty(), integers(op, "position")?).map_err(|error| op.error(error.message()))?;
    require!(op, member == found, "has the type '{found}' for a member of type '{member}'");
    Ok(())
}

pub(super) fn raw_indices<'c>(op: Op<'_, 'c>) -> Result<&'c [i32]> {
    let indices = op.inherent_as::<DenseArrayAttr>("rawConstantIndices")?.as_i32().unwrap_or_default();
    let dynamic = indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count();
    require!(op, dynamic + 1 == op.operands().len(), "expected as many dynamic indices as 'rawConstantIndices' has");
    Ok(indices)
}

fn verify_func(op: Op<'_, '_>) -> Result<()> {
    let inputs = Signature::of(op.attribute("function_type"))?.inputs;
    let fits = op.region(0)?.entry_block().is_none_or(|entry| entry.arguments().types().eq(inputs));
    require!(op, fits, "has an entry block whose arguments are not those of its type");
    Ok(())
}

fn verify_return(op: Op<'_, '_>) -> Result<()> {
    let Some(parent) = op.parent_op() else { return Ok(()) };
    let expected = match parent.name().as_str() {
        llvm::LLVMFuncOp::NAME => Signature::of(parent.attribute("function_type"))?.result,
        llvm::GlobalOp::NAME => Some(parent.inherent_as::<TypeAttr>("global_type")?.value()),
        _ => return Ok(()),
    };
    require!(op, op.operands().types().eq(expected), "does not return what the '{}' around it declares", parent.name());
    Ok(())
}

/// The op of any name that the attribute `name` refers to, if there is such an attribute.
fn any_symbol<'i, 'c>(op: Op<'i, 'c>, name: &str, tables: &mut SymbolTables<'c>) -> Result<Option<Op<'i, 'c>>> {
    let Some(reference) = op.attribute(name).and_then(|it| it.dyn_cast::<SymbolRefAttr>()) else { return Ok(None) };
    match tables.lookup(op, reference) {
        Lookup::Missing => {
            Err(op.error(format_args!("'{reference}' does not reference a symbol in the current scope")))
        }
        found => Ok(found.found()),
    }
}

fn verify_call<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let arguments = op.operands_named("callee_operands")?;
    let has_pointer = arguments.get(0).is_some_and(|first| matches!(Shape::of(first.ty()), Shape::Pointer { .. }));
    require!(
        op,
        op.attribute("callee").is_some() || has_pointer,
        "must have a 'callee', or a pointer as its first operand"
    );
    let Some(callee) = any_symbol(op, "callee", tables)?.filter(|callee| callee.definition().is_some()) else {
        return Ok(());
    };
    let ty = match callee.name().as_str() {
        llvm::LLVMFuncOp::NAME => "function_type",
        llvm::IFuncOp::NAME => "i_func_type",
        llvm::AliasOp::NAME => return Ok(()),
        _ => return Err(op.error("does not reference a valid LLVM function")),
    };
    let signature = Signature::of(callee.attribute(ty))?;
    let fixed = if signature.is_variadic { signature.inputs.len() } else { usize::MAX };
    let fits = arguments.types().take(fixed).eq(signature.inputs) && op.results().types().eq(signature.result);
    require!(op, fits, "has operands or a result that do not match its callee's type");
    Ok(())
}

/// The tag and the operands of each operand bundle.
pub(super) fn bundles<'i, 'c>(op: Op<'i, 'c>) -> Result<Vec<(StringAttr<'c>, Values<'i, 'c>)>> {
    let tags = op.attribute("op_bundle_tags").and_then(Attribute::dyn_cast).map_or(&[][..], ArrayAttr::items);
    let ranges = op.operand_list_ranges("op_bundle_operands")?;
    require!(op, tags.len() == ranges.len(), "expected {} operand bundle tags, but got {}", ranges.len(), tags.len());
    tags.iter().zip(ranges).map(|(tag, range)| Ok((tag.cast()?, op.operands().slice(range)))).collect()
}

fn verify_shuffle(op: Op<'_, '_>) -> Result<()> {
    let input = op.operand(0)?.ty().cast::<VectorType>()?;
    let mask = op.inherent_as::<DenseArrayAttr>("mask")?.as_i32().unwrap_or_default();
    let is_splat = mask.iter().all(|&lane| lane == 0);
    require!(op, is_splat || !input.is_scalable(), "expected a splat operation for scalable vectors");
    let fits = with_lanes(input.into(), mask.len()).ok() == Some(op.result(0)?.ty());
    require!(op, fits, "expected a result with one lane for each item of the mask");
    Ok(())
}

const ATOMIC: [&str; 5] = ["monotonic", "acquire", "release", "acq_rel", "seq_cst"];

fn verify_ordering(op: Op<'_, '_>, name: &str, allowed: &[&str]) -> Result<()> {
    let found = keyword_of(op, name, "AtomicOrdering")?.unwrap_or("not_atomic");
    require!(op, allowed.contains(&found), "cannot have '{found}' as its {name}");
    Ok(())
}

fn verify_atomic_update(op: Op<'_, '_>) -> Result<()> {
    let (kind, ty) = (keyword_of(op, "bin_op", "AtomicBinOp")?.unwrap_or("xchg"), op.operand(1)?.ty());
    let fits = match kind {
        "xchg" => !ty.isa::<VectorType>(),
        _ if kind.starts_with('f') => format_of(ty).is_some(),
        _ => [8, 16, 32, 64].into_iter().any(|width| ty.is_signless_integer(width)),
    };
    require!(op, fits, "cannot apply '{kind}' to '{ty}'");
    verify_ordering(op, "ordering", &ATOMIC)
}

fn verify_exchange(op: Op<'_, '_>) -> Result<()> {
    verify_ordering(op, "success_ordering", &ATOMIC)?;
    verify_ordering(op, "failure_ordering", &["monotonic", "acquire", "seq_cst"])
}

//! The small passes that follow bufferization.

use ferrule_ir::pass::{Pass, PassDefinition};
use ferrule_ir::{
    Attribute, BaseMemRefType, DictionaryAttr, Ir, NamedAttribute, Op, OpId, Result, ShapedType, UnitAttr, Value,
    ValueId,
};

use super::buffers::{is_buffer, uncast};
use super::flags::Flag;
use super::functions::{
    Calls, Function, edit_list, edit_operands, edit_results, is_public, set_attribute, set_signature,
};
use super::interface::exits;
use crate::ops::{bufferization, memref, tensor};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::{defined_by, select};
use crate::shared::{Few, require};

pub(super) fn allocate_empty_tensors(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let empty: Vec<_> = ir.op(root)?.descendants().filter_map(tensor::EmptyOp::dyn_cast).map(|it| it.id()).collect();
    empty.into_iter().try_for_each(|id| {
        let op = ir.op(id)?;
        let (ty, sizes) = (op.result(0)?.ty(), op.operands().ids().collect::<Few<_>>());
        let mut emitter = Emitter::before(ir, id)?;
        let allocated = emitter.value(bufferization::AllocTensorOp::build(emitter.location, ty, &sizes))?;
        ir.replace_op(id, &[allocated])
    })
}

pub(super) fn convert_to_memref(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let ops: Vec<_> =
        ir.op(root)?.descendants().filter(|it| it.name().prefix() == Some("bufferization")).map(Op::id).collect();
    for id in ops {
        let op = ir.op(id)?;
        let values = match op.name().as_str() {
            bufferization::CloneOp::NAME => {
                let (source, ty) = (op.operand(0)?.id(), op.result(0)?.ty());
                Few::from_elem(Emitter::before(ir, id)?.copy_as(source, ty)?, 1)
            }
            bufferization::DeallocOp::NAME => lower_dealloc(ir, id)?,
            _ => continue,
        };
        ir.replace_op(id, &values)?;
    }
    Ok(())
}

fn lower_dealloc(ir: &mut Ir<'_>, id: OpId) -> Result<Few<ValueId>> {
    let group = |index| Ok(ir.op(id)?.operands_named(index)?.ids().collect());
    let groups: Few<Few<_>> = (0..3).map(group).collect::<Result<_>>()?;
    let mut out = Emitter::before(ir, id)?;
    let (mut kept, mut freed) = (Few::from_elem(Flag::Never, groups[2].len()), Few::new());
    for (&buffer, &condition) in groups[0].iter().zip(&groups[1]) {
        let mut flag = Flag::When(condition);
        for (heir, &other) in kept.iter_mut().zip(&groups[2]) {
            let is_part = out.share_allocation(buffer, other)?;
            *heir = out.both(Flag::When(condition), is_part).and_then(|it| out.either(*heir, it))?;
            flag = out.unless(flag, is_part)?;
        }
        for &(earlier, other) in &freed {
            flag = out
                .share_allocation(buffer, other)
                .and_then(|it| out.both(it, earlier))
                .and_then(|it| out.unless(flag, it))?;
        }
        freed.push((flag, buffer));
    }
    freed.into_iter().try_for_each(|(flag, buffer)| out.free_if(flag, buffer))?;
    kept.into_iter().map(|flag| out.flag_value(flag)).collect()
}

#[derive(Clone, Copy)]
struct OutParameters {
    marks: bool,
    hoists: bool,
    changes_public: bool,
}

pub(super) fn out_parameters_pass() -> PassDefinition {
    PassDefinition::new(
        "buffer-results-to-out-params",
        "Have callers pass buffers for a function's results",
        |options| {
            let (marks, hoists) = (options.get("add-result-attr")?, options.get("hoist-static-allocs")?);
            let settings = OutParameters { marks, hoists, changes_public: options.get("modify-public-functions")? };
            Ok(Pass::new("buffer-results-to-out-params", move |ir, root| settings.run(ir, root)))
        },
    )
    .option("add-result-attr", "false", "Mark the new arguments with `bufferize.result`")
    .option("hoist-static-allocs", "false", "Compute a result that is a new buffer in the caller's")
    .option("modify-public-functions", "false", "Change public functions too")
}

impl OutParameters {
    fn run(self, ir: &mut Ir<'_>, root: OpId) -> Result<()> {
        let calls = Calls::new(ir.op(root)?)?;
        for &id in &calls.functions {
            let function = Function::get(ir, id)?;
            let is_fixed =
                id == root || calls.referenced.contains(&id) || is_public(function.op) && !self.changes_public;
            if !is_fixed && function.has_body() && function.ty.results().iter().any(|it| it.isa::<BaseMemRefType>()) {
                self.function(ir, id)?;
                calls.callers.get(&id).into_iter().flatten().try_for_each(|&call| pass_buffers(ir, call))?;
            }
        }
        Ok(())
    }

    fn function<'c>(self, ir: &mut Ir<'c>, id: OpId) -> Result<()> {
        let function = Function::get(ir, id)?;
        let (op, ty, [inputs, outputs], context) = (function.op, function.ty, function.attribute_lists(), ir.context());
        let stays: Few<_> = ty.results().iter().map(|it| !it.isa::<BaseMemRefType>()).collect();
        let moved: Few<_> = (0..stays.len()).filter(|&it| !stays[it]).collect();
        let (body, location, ends) =
            (crate::shared::regions::entry(op, 0)?.id(), op.lazy_location(), exits(op).map(Op::id).collect::<Few<_>>());
        let empty = DictionaryAttr::empty(context);
        let listed = |name: Option<&str>| {
            name.and_then(|it| op.attribute(it)?.dyn_cast::<ferrule_ir::ArrayAttr>()).map_or(&[][..], |it| it.items())
        };
        let mut attributes = listed(inputs).to_vec();
        attributes.resize(ty.inputs().len(), empty.into());
        for &index in &moved {
            let result = ty.results()[index];
            require!(
                op,
                result.cast::<ShapedType>()?.has_static_shape(),
                "returns a '{result}', whose sizes its callers cannot know"
            );
            let own = listed(outputs).get(index).and_then(|it| it.dyn_cast()).unwrap_or(empty);
            attributes.push(Attribute::from(if self.marks {
                own.with(NamedAttribute::new("bufferize.result", UnitAttr::new(context))?)?
            } else {
                own
            }));
        }
        for &index in &moved {
            let target = ir.add_argument(body, ty.results()[index], location)?;
            for &end in &ends {
                let given = ir.op(end)?.operand(index)?;
                let is_at_top =
                    |it: &Op<'_, 'c>| it.parent_block().is_some_and(|it| it.id() == body) && ends.len() == 1;
                let fits = uncast(given).ty() == ty.results()[index] && self.hoists;
                match defined_by(uncast(given), memref::AllocOp::NAME).filter(|it| fits && is_at_top(it)).map(Op::id) {
                    Some(allocation) => ir.replace_op(allocation, &[target])?,
                    None => {
                        let given = given.id();
                        Emitter::before(ir, end)?.copy_buffer(given, target)?;
                    }
                }
            }
        }
        ends.into_iter().try_for_each(|end| edit_operands(ir, end, &moved, &[]))?;
        inputs
            .into_iter()
            .try_for_each(|name| set_attribute(ir, id, name, ferrule_ir::ArrayAttr::new(context, &attributes)?))?;
        edit_list(ir, id, inputs, |_| {})?;
        edit_list(ir, id, outputs, |items| *items = select(items.iter().copied(), &stays).into_vec())?;
        let all: Few<_> = ir.block(body)?.arguments().types().collect();
        set_signature(ir, id, &all, &select(ty.results().iter().copied(), &stays))
    }
}

fn pass_buffers(ir: &mut Ir<'_>, call: OpId) -> Result<()> {
    let results: Few<_> =
        ir.op(call)?.results().filter(is_buffer).map(|it| (it.number(), Value::id(it), it.ty())).collect();
    let mut out = Emitter::before(ir, call)?;
    let buffers = results
        .into_iter()
        .map(|(index, result, ty)| Ok((index, out.new_buffer_as(result, ty)?)))
        .collect::<Result<Few<_>>>()?;
    ["arg_attrs", "res_attrs"].into_iter().try_for_each(|name| ir.remove_attribute(call, name).map(drop))?;
    edit_operands(ir, call, &[], &buffers.iter().map(|it| it.1).collect::<Few<_>>())?;
    edit_results(ir, call, &buffers, &[]).map(drop)
}

//! `one-shot-bufferize`: every tensor gets a buffer, which is updated in place wherever no later read can tell.

mod analysis;
mod flow;
mod plan;
mod rewrite;
mod sharing;

use ferrule_ir::analysis::SymbolTable;
use ferrule_ir::dialect::Trait;
use ferrule_ir::pass::{Pass, PassDefinition, PassOptions};
use ferrule_ir::{
    Attribute, DictionaryAttr, Error, FunctionType, Ir, MemRefType, Op, OpId, Result, StringAttr, TensorType, Type,
};
use foldhash::{HashMap, HashSet};

use super::buffers::{Layout, buffer_type, is_tensor};
use super::functions::{Calls, Function, edit_list, set_signature};
use super::timeline::erase_unreachable_blocks;
use crate::shared::{Few, require};
use analysis::Analysis;
use plan::Summary;
use rewrite::Rewriter;

#[derive(Clone, Copy)]
pub(super) struct Options {
    /// Whether the arguments and results of functions become buffers too.
    boundaries: bool,
    boundary_layout: Layout,
    /// Whether a result has the type of the buffer that is returned.
    infers_results: bool,
    allow_unknown_ops: bool,
    unknown_layout: Layout,
    /// Whether the arguments of public functions are read-only, whatever their attributes say.
    protects_arguments: bool,
    copies_before_write: bool,
}

impl Options {
    /// For code that a host calls with its own arrays.
    pub const FOR_HOSTS: Self = Self {
        boundaries: true,
        boundary_layout: Layout::Identity,
        infers_results: false,
        allow_unknown_ops: false,
        unknown_layout: Layout::Dynamic,
        protects_arguments: true,
        copies_before_write: false,
    };

    fn read(options: &PassOptions) -> Result<Self> {
        let layout = |name| match options.get::<String>(name)?.as_str() {
            "identity-layout-map" => Ok((Layout::Identity, false)),
            "fully-dynamic-layout-map" => Ok((Layout::Dynamic, false)),
            "infer-layout-map" => Ok((Layout::Dynamic, true)),
            other => Err(Error::invalid(format!(
                "option '{name}' cannot be '{other}': use identity-layout-map, fully-dynamic-layout-map or infer-layout-map"
            ))),
        };
        let (boundary_layout, infers_results) = layout("function-boundary-type-conversion")?;
        Ok(Self {
            boundaries: options.get("bufferize-function-boundaries")?,
            boundary_layout,
            infers_results,
            allow_unknown_ops: options.get("allow-unknown-ops")?,
            unknown_layout: layout("unknown-type-conversion")?.0,
            protects_arguments: false,
            copies_before_write: options.get("copy-before-write")?,
        })
    }
}

pub(super) fn pass() -> PassDefinition {
    PassDefinition::new(
        "one-shot-bufferize",
        "Give tensors buffers, updating in place where no read can tell",
        |options| {
            let options = Options::read(options)?;
            Ok(Pass::new("one-shot-bufferize", move |ir, root| bufferize(ir, root, options)))
        },
    )
    .option("allow-return-allocs-from-loops", "false", "Has no effect: a loop may always carry a new buffer")
    .option("allow-unknown-ops", "false", "Let ops that cannot be bufferized keep their tensors")
    .option("bufferize-function-boundaries", "false", "Make buffers of the arguments and results of functions too")
    .option("copy-before-write", "false", "Never update in place")
    .option("function-boundary-type-conversion", "infer-layout-map", "The layout of those arguments and results")
    .option("unknown-type-conversion", "fully-dynamic-layout-map", "The layout of buffers for tensors that stay")
}

/// What is known across functions.
struct Program<'c> {
    options: Options,
    calls: Calls,
    summaries: HashMap<OpId, Summary>,
    /// The functions whose results cannot be inferred, since a call has been given their types already.
    settled: HashSet<OpId>,
    tables: HashMap<OpId, SymbolTable>,
    /// The global that holds each constant in each table.
    globals: HashMap<(OpId, Attribute<'c>), StringAttr<'c>>,
}

impl<'c> Program<'c> {
    fn callee(&self, call: Op<'_, 'c>) -> Option<OpId> {
        self.calls.callees.get(&call.id()).copied()
    }

    /// What a type in a signature becomes.
    fn boundary_type(&self, ty: Type<'c>) -> Result<Type<'c>> {
        let all = |types: &[Type<'c>]| types.iter().map(|&it| self.boundary_type(it)).collect::<Result<Few<_>>>();
        match ty.dyn_cast::<FunctionType>() {
            Some(function) => {
                Ok(FunctionType::new(ty.context(), &all(function.inputs())?, &all(function.results())?)?.into())
            }
            None if ty.isa::<TensorType>() => buffer_type(ty, self.options.boundary_layout, None),
            None => Ok(ty),
        }
    }

    /// The types that the arguments of `function` get.
    fn argument_types(&self, function: Function<'_, 'c>) -> Result<Few<Type<'c>>> {
        let is_referenced = self.calls.referenced.contains(&function.op.id());
        let convert = |(index, &ty): (usize, &Type<'c>)| {
            let layout = function.argument_attribute(index, "bufferization.buffer_layout");
            match (self.boundary_type(ty)?, layout.filter(|_| ty.isa::<TensorType>() && !is_referenced)) {
                (buffer, Some(layout)) => {
                    let buffer = buffer.cast::<MemRefType>()?;
                    Ok(MemRefType::new(buffer.shape(), buffer.element_type(), Some(layout), None)?.into())
                }
                (converted, None) => Ok(converted),
            }
        };
        function.ty.inputs().iter().enumerate().map(convert).collect()
    }

    fn function(&mut self, ir: &mut Ir<'c>, id: OpId) -> Result<()> {
        let function = Function::get(ir, id)?;
        let (ty, inputs) = (function.ty, self.argument_types(function)?);
        let mut analysis = Analysis::new(self, function.op);
        let mut summary = analysis.function(function)?;
        let steps = analysis.steps;
        let arguments: Few<_> = function
            .op
            .regions()
            .take(1)
            .filter_map(|it| it.entry_block())
            .flat_map(|it| it.arguments().ids())
            .collect();
        arguments.iter().zip(&inputs).try_for_each(|(&argument, &ty)| ir.set_type(argument, ty))?;
        let tensors =
            arguments.iter().zip(ty.inputs()).filter(|it| it.1.isa::<TensorType>()).map(|it| *it.0).collect::<Few<_>>();
        let mut rewriter = Rewriter::new(self, ir);
        rewriter.run(steps)?;
        let results = rewriter.finish_returns(id, ty.results(), &tensors, &mut summary)?;
        self.summaries.insert(id, summary);
        set_signature(ir, id, &inputs, &results)?;
        edit_list(ir, id, Function::get(ir, id)?.attribute_lists()[0], |items| {
            for item in items {
                let own = ["bufferization.access", "bufferization.buffer_layout", "bufferization.writable"];
                let rest = item
                    .dyn_cast::<DictionaryAttr>()
                    .and_then(|all| own.iter().try_fold(all, |it, &name| it.without(name)).ok());
                *item = rest.map_or(*item, Into::into);
            }
        })
    }

    /// Bufferizes what is inside an op whose own arguments, if it has any, stay tensors.
    fn scope(&mut self, ir: &mut Ir<'c>, id: OpId) -> Result<()> {
        let op = ir.op(id)?;
        let mut analysis = Analysis::new(self, op);
        op.regions().try_for_each(|region| analysis.region(region, None))?;
        let steps = analysis.steps;
        Rewriter::new(self, ir).run(steps)
    }

    /// Gives each value that is a function the type that such functions now have.
    fn convert_function_values(&self, ir: &mut Ir<'c>, root: OpId) -> Result<()> {
        let values = values_in(ir.op(root)?).filter(|it| it.ty().isa::<FunctionType>()).map(|it| (it.id(), it.ty()));
        values.collect::<Vec<_>>().into_iter().try_for_each(|(value, ty)| ir.set_type(value, self.boundary_type(ty)?))
    }
}

fn values_in<'i, 'c>(root: Op<'i, 'c>) -> impl Iterator<Item = ferrule_ir::Value<'i, 'c>> {
    root.descendants()
        .flat_map(|op| op.results().chain(op.regions().flat_map(|it| it.blocks()).flat_map(|it| it.arguments())))
}

pub(super) fn bufferize(ir: &mut Ir<'_>, root: OpId, options: Options) -> Result<()> {
    let has_tensors =
        |it: Function<'_, '_>| it.ty.inputs().iter().chain(it.ty.results()).any(|it| it.isa::<TensorType>());
    if !values_in(ir.op(root)?).any(|it| is_tensor(&it))
        && !ir.op(root)?.descendants().filter_map(Function::of).any(has_tensors)
    {
        return Ok(());
    }
    let op = ir.op(root)?;
    require!(
        op,
        !options.boundaries || Function::of(op).is_none(),
        "cannot have its boundaries bufferized without its callers: run the pass on the module"
    );
    erase_unreachable_blocks(ir, root)?;
    let calls = if options.boundaries { Calls::new(ir.op(root)?)? } else { Calls::default() };
    let (functions, settled) = (calls.functions.clone(), calls.referenced.clone());
    let (summaries, tables, globals) = Default::default();
    let mut program = Program { options, calls, summaries, settled, tables, globals };
    let is_scope = |op: &Op<'_, '_>| {
        (op.id() == root || op.has_trait(Trait::Isolated)) && !(options.boundaries && Function::of(*op).is_some())
    };
    let scopes: Vec<_> = ir.op(root)?.descendants().filter(is_scope).map(Op::id).collect();
    for function in functions {
        program
            .function(ir, function)
            .map_err(|error| ir.find_op(function).into_iter().fold(error, |error, op| error.or_at(op.location())))?;
    }
    scopes.into_iter().try_for_each(|scope| program.scope(ir, scope))?;
    if options.boundaries { program.convert_function_values(ir, root) } else { Ok(()) }
}

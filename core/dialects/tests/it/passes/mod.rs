//! Patterns, conversions, analyses, the pass manager and the generic passes.

mod analyses;
mod conversion;
mod depth;
mod effects;
mod folds;
mod manager;
mod patterns;
mod rows;
mod structured;
mod tables;

use ferrule_ir::pass::{PassManager, Pipeline};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Identifier, Ir, NewOp, Op, OpId, Position, Result, Type, ValueId};

fn context() -> Context {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    context
}

fn parse(ir: &mut Ir<'_>, text: &str) -> OpId {
    ir.parse(Source::new("test.mlir", text), ParseOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub(crate) fn manager(passes: &str) -> PassManager {
    PassManager::new(Pipeline::parse(&format!("builtin.module({passes})"), &ferrule_dialects::passes()).unwrap())
}

/// The first op with this name.
fn find<'i, 'c>(ir: &'i Ir<'c>, root: OpId, name: &str) -> Op<'i, 'c> {
    ir.op(root).unwrap().descendants().find(|op| op.name().as_str() == name).unwrap()
}

/// The names of the ops inside `root`.
fn names(ir: &Ir<'_>, root: OpId) -> String {
    ir.op(root).unwrap().descendants().skip(1).map(|op| op.name().as_str()).collect::<Vec<_>>().join(" ")
}

/// Asserts that `root` is valid, and is what `text` reads as.
#[track_caller]
fn assert_is(ir: &mut Ir<'_>, root: OpId, text: &str) {
    ir.op(root).unwrap().verify().unwrap();
    let expected = parse(ir, text);
    assert_eq!(ir.op(root).unwrap().to_string(), ir.op(expected).unwrap().to_string());
}

/// Makes an op before `at`, and returns its results.
fn make<'c>(ir: &mut Ir<'c>, at: OpId, name: &str, operands: &[ValueId], types: &[Type<'c>]) -> Result<Vec<ValueId>> {
    let new = NewOp::new(Identifier::new(ir.context(), name)?, ir.op(at)?.location());
    let op = ir.insert_op(Position::Before(at), new.operands(operands).results(types))?;
    Ok(ir.op(op)?.results().ids().collect())
}

/// Replaces an op with one of another name.
fn rename(ir: &mut Ir<'_>, id: OpId, name: &str) -> Result<bool> {
    let op = ir.op(id)?;
    let (operands, types): (Vec<_>, Vec<_>) = (op.operands().ids().collect(), op.results().types().collect());
    let results = make(ir, id, name, &operands, &types)?;
    ir.replace_op(id, &results).map(|()| true)
}

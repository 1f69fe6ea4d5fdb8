//! Functions and calls, of any dialect, as the passes here see them.

use ferrule_ir::analysis::{Visibility, symbol_tables, symbol_uses};
use ferrule_ir::dialect::description::FunctionDescription;
use ferrule_ir::dialect::{Callee, SymbolTables};
use ferrule_ir::{
    ArrayAttr, Attribute, DenseArrayAttr, DictionaryAttr, FunctionType, Identifier, Ir, Op, OpId, Result, Type,
    TypeAttr, ValueId,
};
use foldhash::{HashMap, HashSet};

use crate::shared::rewriting::{forward, remake, results};
use crate::shared::{Few, SEGMENTS};

/// A function whose type is a builtin one.
#[derive(Clone, Copy)]
pub(super) struct Function<'i, 'c> {
    pub op: Op<'i, 'c>,
    pub ty: FunctionType<'c>,
    parts: &'c FunctionDescription,
}

impl<'i, 'c> Function<'i, 'c> {
    pub fn of(op: Op<'i, 'c>) -> Option<Self> {
        let definition = op.definition()?;
        Some(Self {
            op,
            parts: definition.description().function.as_ref()?,
            ty: definition.function_type(op)?.dyn_cast()?,
        })
    }

    pub fn get(ir: &'i Ir<'c>, id: OpId) -> Result<Self> {
        ir.op(id).and_then(|op| Self::of(op).ok_or_else(|| op.error("is not a function")))
    }

    pub fn has_body(self) -> bool {
        self.op.regions().any(|it| !it.is_empty())
    }

    pub fn argument_attribute(self, index: usize, name: &str) -> Option<Attribute<'c>> {
        let list = self.op.attribute(self.parts.argument_attributes.as_deref()?)?.dyn_cast::<ArrayAttr>()?;
        list.items().get(index)?.dyn_cast::<DictionaryAttr>()?.get(name)
    }

    /// The names of the lists of attributes for the arguments and for the results.
    pub fn attribute_lists(self) -> [Option<&'c str>; 2] {
        [self.parts.argument_attributes.as_deref(), self.parts.result_attributes.as_deref()]
    }
}

pub(super) fn is_public(function: Op<'_, '_>) -> bool {
    function.visibility() != Visibility::Private
}

pub(super) fn set_attribute<'c>(ir: &mut Ir<'c>, op: OpId, name: &str, value: impl Into<Attribute<'c>>) -> Result<()> {
    ir.set_attribute(op, Identifier::new(ir.context(), name)?, value)
}

pub(super) fn set_signature<'c>(
    ir: &mut Ir<'c>,
    function: OpId,
    inputs: &[Type<'c>],
    results: &[Type<'c>],
) -> Result<()> {
    let name = &Function::get(ir, function)?.parts.signature;
    set_attribute(ir, function, name, TypeAttr::new(FunctionType::new(ir.context(), inputs, results)?.into())?)
}

/// Edits the list of dictionaries that `op` has under this name, if it has one.
pub(super) fn edit_list<'c>(
    ir: &mut Ir<'c>,
    op: OpId,
    name: Option<&str>,
    edit: impl FnOnce(&mut Vec<Attribute<'c>>),
) -> Result<()> {
    let view = ir.op(op)?;
    let Some((name, list)) = name.and_then(|name| Some((name, view.attribute(name)?.dyn_cast::<ArrayAttr>()?))) else {
        return Ok(());
    };
    let mut items = list.items().to_vec();
    edit(&mut items);
    if items.iter().all(|it| it.dyn_cast::<DictionaryAttr>().is_some_and(|it| it.entries().is_empty())) {
        return ir.remove_attribute(op, name).map(drop);
    }
    set_attribute(ir, op, name, ArrayAttr::new(ir.context(), &items)?)
}

/// Drops the operands at some positions, and appends others to the last group.
pub(super) fn edit_operands(ir: &mut Ir<'_>, id: OpId, dropped: &[usize], added: &[ValueId]) -> Result<()> {
    let op = ir.op(id)?;
    let kept = op.operands().ids().enumerate().filter(|it| !dropped.contains(&it.0)).map(|it| it.1);
    let operands: Few<_> = kept.chain(added.iter().copied()).collect();
    if let Some(groups) = op.attribute(SEGMENTS).and_then(|it| it.dyn_cast::<DenseArrayAttr>()).map(DenseArrayAttr::len)
    {
        let size = |group| op.operand_range(group).map(|it| it.filter(|it| !dropped.contains(it)).count() as i32);
        let mut sizes = (0..groups).map(size).collect::<Result<Few<_>>>()?;
        sizes.last_mut().into_iter().for_each(|last| *last += added.len() as i32);
        set_attribute(ir, id, SEGMENTS, DenseArrayAttr::i32(ir.context(), &sizes))?;
    }
    ir.set_operands(id, &operands)
}

/// Replaces an op with one that lacks some results, whose uses go to the values given, and has more at the end.
pub(super) fn edit_results<'c>(
    ir: &mut Ir<'c>,
    id: OpId,
    dropped: &[(usize, ValueId)],
    added: &[Type<'c>],
) -> Result<OpId> {
    if dropped.is_empty() && added.is_empty() {
        return Ok(id);
    }
    let (op, old) = (ir.op(id)?, results(ir, id)?);
    let kept: Few<_> = op
        .results()
        .filter(|it| !dropped.iter().any(|gone| gone.0 == it.number()))
        .map(|it| (it.id(), it.ty()))
        .collect();
    let types: Few<_> = kept.iter().map(|it| it.1).chain(added.iter().copied()).collect();
    let new = remake(ir, id, &op.operands().ids().collect::<Few<_>>(), &types)?;
    forward(ir, kept.iter().map(|it| it.0).zip(results(ir, new)?).chain(dropped.iter().map(|it| (old[it.0], it.1))))?;
    ir.erase_op(id).map(|()| new)
}

/// Who calls whom.
#[derive(Default)]
pub(super) struct Calls {
    /// All functions, each after those that it calls, unless they call it too.
    pub functions: Vec<OpId>,
    pub callees: HashMap<OpId, OpId>,
    pub callers: HashMap<OpId, Vec<OpId>>,
    /// The functions that something other than a call refers to.
    pub referenced: HashSet<OpId>,
}

impl Calls {
    pub fn new(root: Op<'_, '_>) -> Result<Self> {
        let (mut this, mut tables) = (Self::default(), SymbolTables::new());
        let mut called = HashMap::<OpId, Vec<OpId>>::default();
        for (table, _) in symbol_tables(root, true) {
            for used in symbol_uses(root.ir().op(table)?) {
                let op = root.ir().op(used.op)?;
                let Some(function) = tables.lookup(op, used.reference).found().and_then(Function::of) else { continue };
                if op.definition().and_then(|it| it.callee(op)) != Some(Callee::Symbol(used.reference)) {
                    this.referenced.insert(function.op.id());
                } else if this.callees.insert(used.op, function.op.id()).is_none() {
                    this.callers.entry(function.op.id()).or_default().push(used.op);
                    op.ancestors()
                        .find_map(Function::of)
                        .into_iter()
                        .for_each(|it| called.entry(it.op.id()).or_default().push(function.op.id()));
                }
            }
        }
        let mut seen = HashSet::default();
        for function in root.descendants().filter_map(Function::of).map(|it| it.op.id()) {
            let mut path = Vec::from_iter(seen.insert(function).then_some(function));
            while let Some(last) = path.last() {
                match called.get_mut(last).and_then(Vec::pop) {
                    Some(next) => path.extend(seen.insert(next).then_some(next)),
                    None => this.functions.extend(path.pop()),
                }
            }
        }
        this.functions.retain(|&it| root.ir().op(it).is_ok_and(|it| root.contains(it)));
        Ok(this)
    }
}

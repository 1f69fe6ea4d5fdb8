//! Writes the blocks of a function, and names their values.

use std::collections::HashMap;
use std::fmt::Write;

use ferrule_ir::{Attribute, Block, Op, Region, Result, Value, Values};

use super::spelling::type_name;
use super::{Module, Reader, at, refusal, unknown_op};
use crate::ops::llvm;

pub(super) struct Body<'m, 'i, 'c> {
    pub module: &'m mut Module<'i, 'c>,
    region: Region<'i, 'c>,
    /// The function's `di_subprogram`, if its locations are to be written.
    scope: Option<Attribute<'c>>,
    values: HashMap<Value<'i, 'c>, String>,
    blocks: HashMap<Block<'i, 'c>, usize>,
    /// For each block, its sources and what each passes to it.
    incoming: Vec<Vec<(String, Values<'i, 'c>)>>,
}

impl<'m, 'i, 'c> Body<'m, 'i, 'c> {
    pub fn new(module: &'m mut Module<'i, 'c>, region: Region<'i, 'c>, scope: Option<Attribute<'c>>) -> Self {
        let (blocks, incoming) = (region.blocks().zip(0..).collect(), vec![Vec::new(); region.blocks().len()]);
        Self { module, region, scope, values: HashMap::new(), blocks, incoming }
    }

    pub fn write(&mut self) -> Result<String> {
        self.name_values()?;
        let mut text = String::new();
        for (block, number) in self.region.blocks().zip(0..) {
            let _ = writeln!(text, "b{number}:");
            for argument in block.arguments().filter(|_| number > 0) {
                let _ = writeln!(text, "  {} = {}", self.values[&argument], self.phi(argument, number)?);
            }
            for op in block.ops() {
                let result = op.results().next().map(|result| &self.values[&result]);
                // A constant is written where it is used.
                if result.is_none_or(|name| name.starts_with('%')) {
                    let start = result.map_or("  ".to_owned(), |name| format!("  {name} = "));
                    Reader::run(op, |op| self.line(op))?
                        .into_iter()
                        .for_each(|line| _ = writeln!(text, "{start}{line}"));
                }
            }
            for (index, successor) in block.successors().enumerate() {
                if let Some(edge) = block.last_op().and_then(|branch| self.edge(branch, index)) {
                    let _ = writeln!(text, "{edge}:\n  br label %b{}", self.blocks[&successor]);
                }
            }
        }
        Ok(text)
    }

    fn line(&mut self, op: &Reader<'i, 'c>) -> Result<Option<String>> {
        let place = self.scope.map(|scope| self.module.metadata.location(op.location(), scope)).transpose()?;
        let name = op.name().as_str();
        if let Some(record) = name.strip_prefix("llvm.intr.dbg.") {
            let described = ["label", "varInfo", "locationExpr"].map(|name| op.get(name));
            // With no scope, the function has no debug information to add to.
            let Some(place) = place else { return Ok(None) };
            let mut parts = op.operands().map(|value| self.typed(value)).collect::<Result<Vec<_>>>()?;
            for attribute in described.into_iter().flatten() {
                parts.push(self.module.metadata.debug(attribute)?);
            }
            return Ok(Some(format!("#dbg_{record}({}, {place})", parts.join(", "))));
        }
        // A tag is only a name, and the scopes that the other declares are hints.
        if [llvm::BlockTagOp::NAME, llvm::NoAliasScopeDeclOp::NAME].contains(&name) {
            op.skip(&["tag", "scope"]);
            return Ok(None);
        }
        Ok(Some(self.instruction(op)? + &place.map(|place| format!(", !dbg {place}")).unwrap_or_default()))
    }

    fn name_values(&mut self) -> Result<()> {
        let mut numbers = (0..).map(|number| format!("%v{number}"));
        for block in self.region.blocks() {
            self.values.extend(block.arguments().zip(&mut numbers));
            for op in block.ops() {
                let definition = op.definition().filter(|_| op.name().prefix() == Some("llvm") && !op.has_regions());
                let definition = definition.ok_or_else(|| at(op, unknown_op()))?;
                let inline = self.inline_text(op)?;
                self.values.extend(op.results().zip(inline.into_iter().chain(&mut numbers)));
                for (index, successor) in op.successors().enumerate() {
                    let source = self.edge(op, index).unwrap_or_else(|| format!("b{}", self.blocks[&block]));
                    let passed = op.operands().slice(definition.successor_operands(op, index).unwrap_or_default());
                    self.incoming[self.blocks[&successor]].push((source, passed));
                }
            }
        }
        Ok(())
    }

    fn inline_text(&self, op: Op<'i, 'c>) -> Result<Option<String>> {
        let name = op.name().as_str();
        if !name.starts_with("llvm.mlir.")
            && ![llvm::BlockAddressOp::NAME, llvm::DSOLocalEquivalentOp::NAME].contains(&name)
        {
            return Ok(None);
        }
        Reader::run(op, |op| self.module.constant_op(op)?.ok_or_else(unknown_op)?.write(op.result(0)?.ty())).map(Some)
    }

    /// The label of a block of its own for one branch of several, since a phi tells its values apart
    /// by their source blocks alone. Nothing may stand before a landing pad, or a block that is reached by its address.
    fn edge(&self, branch: Op<'i, 'c>, index: usize) -> Option<String> {
        let is_direct =
            matches!((branch.name().as_str(), index), (llvm::IndirectBrOp::NAME, _) | (llvm::InvokeOp::NAME, 1));
        let is_needed =
            !is_direct && branch.successors().len() > 1 && !branch.successor(index).ok()?.arguments().is_empty();
        Some(format!("b{}.{index}", self.blocks[&branch.parent_block().filter(|_| is_needed)?]))
    }

    pub fn label(&self, branch: Op<'i, 'c>, index: usize) -> Result<String> {
        let target = format!("b{}", self.blocks[&branch.successor(index)?]);
        Ok(format!("label %{}", self.edge(branch, index).unwrap_or(target)))
    }

    fn phi(&self, argument: Value<'i, 'c>, block: usize) -> Result<String> {
        let ty = type_name(argument.ty())?;
        let sources =
            self.incoming[block].iter().filter_map(|(source, passed)| Some((source, passed.get(argument.number())?)));
        let sources = sources.map(|(source, value)| Ok(format!("[ {}, %{source} ]", self.name(value)?)));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        Ok(if sources.is_empty() { format!("freeze {ty} poison") } else { format!("phi {ty} {}", sources.join(", ")) })
    }

    pub fn name(&self, value: Value<'i, 'c>) -> Result<&str> {
        self.values.get(&value).map(String::as_str).ok_or_else(|| refusal("it uses a value from outside its function"))
    }

    pub fn typed(&self, value: Value<'i, 'c>) -> Result<String> {
        Ok(format!("{} {}", type_name(value.ty())?, self.name(value)?))
    }
}

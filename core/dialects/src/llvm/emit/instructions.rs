//! Writes the body of a function.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use ferrule_ir::{
    Attribute, Block, DenseElementsAttr, FloatType, IntegerAttr, Op, Region, Result, StringAttr, SymbolRefAttr,
    TypeAttr, Value,
};

use super::constants::{self, constant};
use super::spelling::{convention, function_type, joined, parameter_attributes, quoted, suffix, symbol, type_name};
use super::{at, flag, placement, refusal, unknown_op, words};
use crate::llvm::types::Signature;
use crate::llvm::verify::raw_indices;
use crate::llvm::{DYNAMIC_INDEX, enumeration, keyword_of, number_of};
use crate::shared::integers;
use crate::shared::shapes::element_width;

pub(super) struct Body<'m, 'i, 'c> {
    region: Region<'i, 'c>,
    values: HashMap<Value<'i, 'c>, String>,
    blocks: HashMap<Block<'i, 'c>, usize>,
    /// For each block, its sources and what each passes to it.
    incoming: Vec<Vec<(String, ferrule_ir::Values<'i, 'c>)>>,
    /// The declarations that the module needs.
    intrinsics: &'m mut BTreeSet<String>,
}

/// The flags that stand between an instruction's name and its operands.
fn flags(op: Op<'_, '_>) -> String {
    // LLVM takes fast-math flags on a call or a select only if it gives floats.
    let is_about_floats =
        op.name().as_str() == "llvm.fcmp" || op.results().types().any(|ty| ty.element_or_self().isa::<FloatType>());
    let bits = |attribute, names: &'static [&'static str]| {
        let set = if attribute == "fastmathFlags" && !is_about_floats { 0 } else { number_of(op, attribute) };
        names.iter().enumerate().map(move |(bit, &name)| (set >> bit & 1 == 1).then_some(name))
    };
    let units = [
        ("isExact", "exact"),
        ("isDisjoint", "disjoint"),
        ("nonNeg", "nneg"),
        ("volatile_", "volatile"),
        ("inalloca", "inalloca"),
    ];
    let all = (bits("overflowFlags", &["nsw", "nuw"]).chain(bits("noWrapFlags", &["inbounds", "nusw", "nuw"])))
        .chain(bits("fastmathFlags", &["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"]));
    words(all.chain(units.map(|(attribute, word)| flag(op, attribute, word))))
}

impl<'m, 'i, 'c> Body<'m, 'i, 'c> {
    pub fn new(region: Region<'i, 'c>, intrinsics: &'m mut BTreeSet<String>) -> Self {
        let (blocks, incoming) = (region.blocks().zip(0..).collect(), vec![Vec::new(); region.blocks().len()]);
        Self { region, values: HashMap::new(), blocks, incoming, intrinsics }
    }

    pub fn write(&mut self) -> Result<String> {
        self.name_values()?;
        let mut text = String::new();
        for (block, number) in self.region.blocks().zip(0..) {
            let _ = writeln!(text, "b{number}:");
            for argument in block.arguments().filter(|_| number > 0) {
                let _ = writeln!(text, "  {} = {}", self.values[&argument], self.phi(argument, number)?);
            }
            for op in block.ops().filter(|op| !op.name().as_str().starts_with("llvm.mlir.")) {
                let result =
                    op.results().next().map(|result| format!("{} = ", self.values[&result])).unwrap_or_default();
                let _ = writeln!(text, "  {result}{}", self.instruction(op).map_err(|error| at(op, error))?);
            }
            for (index, successor) in block.successors().enumerate() {
                if let Some(edge) = block.last_op().and_then(|branch| self.edge(branch, index)) {
                    let _ = writeln!(text, "{edge}:\n  br label %b{}", self.blocks[&successor]);
                }
            }
        }
        Ok(text)
    }

    fn name_values(&mut self) -> Result<()> {
        let mut numbers = (0..).map(|number| format!("%v{number}"));
        for block in self.region.blocks() {
            self.values.extend(block.arguments().zip(&mut numbers));
            for op in block.ops() {
                let Some(definition) =
                    op.definition().filter(|_| op.name().prefix() == Some("llvm") && !op.has_regions())
                else {
                    return Err(at(op, unknown_op(op)));
                };
                let inline = constants::of_op(op).map_err(|error| at(op, error))?;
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

    /// The label of a block of its own for one branch of several. A phi tells its values apart by
    /// their source blocks alone.
    fn edge(&self, branch: Op<'i, 'c>, index: usize) -> Option<String> {
        let is_needed = branch.successors().len() > 1 && !branch.successor(index).ok()?.arguments().is_empty();
        Some(format!("b{}.{index}", self.blocks[&branch.parent_block().filter(|_| is_needed)?]))
    }

    fn label(&self, branch: Op<'i, 'c>, index: usize) -> Result<String> {
        let target = format!("b{}", self.blocks[&branch.successor(index)?]);
        Ok(format!("label %{}", self.edge(branch, index).unwrap_or(target)))
    }

    fn phi(&self, argument: Value<'i, 'c>, block: usize) -> Result<String> {
        let ty = type_name(argument.ty())?;
        let sources =
            self.incoming[block].iter().filter_map(|(source, passed)| Some((source, passed.get(argument.number())?)));
        let sources: Vec<_> =
            sources.map(|(source, value)| format!("[ {}, %{source} ]", self.values[&value])).collect();
        Ok(if sources.is_empty() { format!("freeze {ty} poison") } else { format!("phi {ty} {}", sources.join(", ")) })
    }

    fn typed(&self, value: Value<'i, 'c>) -> Result<String> {
        Ok(format!("{} {}", type_name(value.ty())?, self.values[&value]))
    }

    fn instruction(&mut self, op: Op<'i, 'c>) -> Result<String> {
        let (name, flags) = (&op.name().as_str()["llvm.".len()..], flags(op));
        if let Some(intrinsic) = name.strip_prefix("intr.") {
            return self.intrinsic(op, intrinsic, &flags);
        }
        check_widths(op, name)?;
        let operand = |index| self.typed(op.operand(index)?);
        let operands = || joined(op.operands().map(|value| self.typed(value)));
        let second = || op.operand(1).map(|value| &self.values[&value]);
        let result = || type_name(op.result(0)?.ty());
        let element = || type_name(op.inherent_as::<TypeAttr>("elem_type")?.value());
        Ok(match name {
            "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "and" | "or" | "xor" | "shl" | "lshr"
            | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => {
                format!("{name} {flags}{}, {}", operand(0)?, second()?)
            }
            "trunc" | "zext" | "sext" | "sitofp" | "uitofp" | "fptosi" | "fptoui" | "fpext" | "fptrunc" | "bitcast"
            | "ptrtoint" | "inttoptr" | "addrspacecast" => format!("{name} {flags}{} to {}", operand(0)?, result()?),
            "fneg" | "select" | "freeze" | "extractelement" | "insertelement" => {
                format!("{name} {flags}{}", operands()?)
            }
            "icmp" | "fcmp" => {
                let cases = enumeration(op.context(), if name == "icmp" { "ICmpPredicate" } else { "FCmpPredicate" })?;
                let predicate =
                    cases.keyword(number_of(op, "predicate") as u64).unwrap_or_default().trim_start_matches('_');
                format!("{name} {flags}{predicate} {}, {}", operand(0)?, second()?)
            }
            "extractvalue" | "insertvalue" => {
                let position = joined(integers(op, "position")?.iter().map(|index| Ok(index.to_string())))?;
                format!("{name} {}, {position}", operands()?)
            }
            "alloca" => {
                let space = result()?.strip_prefix("ptr ").map(|space| format!(", {space}")).unwrap_or_default();
                format!("alloca {flags}{}, {}{}{space}", element()?, operand(0)?, placement(op, ", "))
            }
            "getelementptr" => {
                let mut dynamic = op.operands().skip(1);
                let indices = raw_indices(op)?.iter().map(|&index| {
                    match (index == DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
                        Some(value) => self.typed(value),
                        None => Ok(format!("i32 {index}")),
                    }
                });
                format!("getelementptr {flags}{}", joined([element(), operand(0)].into_iter().chain(indices))?)
            }
            "load" => access(op, name, &format!("{flags}{}, {}", result()?, operand(0)?))?,
            "store" => access(op, name, &format!("{flags}{}", operands()?))?,
            "call" => self.call(op, &flags)?,
            "return" if op.operands().is_empty() => "ret void".into(),
            "return" => format!("ret {}", operand(0)?),
            "unreachable" => name.into(),
            "br" => format!("br {}", self.label(op, 0)?),
            "cond_br" => format!("br {}, {}, {}", operand(0)?, self.label(op, 0)?, self.label(op, 1)?),
            "switch" => self.switch(op)?,
            _ => return Err(unknown_op(op)),
        })
    }

    fn switch(&self, op: Op<'i, 'c>) -> Result<String> {
        let (value, mut seen) = (op.operand(0)?, BTreeSet::new());
        let mut text = format!("switch {}, {} [", self.typed(value)?, self.label(op, 0)?);
        for index in 1..op.successors().len() {
            let case =
                constant(op.inherent_as::<DenseElementsAttr>("case_values")?.element(index as u64 - 1)?, value.ty())?;
            let line = format!("\n    {} {case}, {}", type_name(value.ty())?, self.label(op, index)?);
            text += &if seen.insert(case) { line } else { return Err(refusal("two of its cases are equal")) };
        }
        Ok(text + "\n  ]")
    }

    fn call(&self, op: Op<'i, 'c>, flags: &str) -> Result<String> {
        if !op.operand_list_ranges("op_bundle_operands")?.is_empty() {
            return Err(refusal("operand bundles are not supported"));
        }
        let mut arguments = op.operands();
        let callee = match op.attribute("callee").and_then(Attribute::dyn_cast::<SymbolRefAttr>) {
            Some(callee) => symbol(callee.root())?,
            None => arguments.next().map(|pointer| self.values[&pointer].clone()).unwrap_or_default(),
        };
        let ty = match op.attribute("var_callee_type") {
            Some(variadic) => function_type(&Signature::of(Some(variadic))?)?,
            None => op.results().types().next().map_or(Ok("void".into()), type_name)?,
        };
        let arguments = joined(arguments.enumerate().map(|(index, value)| {
            Ok(format!(
                "{}{} {}",
                type_name(value.ty())?,
                parameter_attributes(op, "arg_attrs", index)?,
                self.values[&value]
            ))
        }))?;
        let tail = words([keyword_of(op, "TailCallKind", "TailCallKind")?]);
        let start = format!("{tail}call {flags}{}{}", convention(op), parameter_attributes(op, "res_attrs", 0)?);
        Ok(format!("{} {ty} {callee}({arguments})", start.trim_end()))
    }

    fn intrinsic(&mut self, op: Op<'i, 'c>, name: &str, flags: &str) -> Result<String> {
        let overloaded = op.operands().types().take(if name == "powi" { 2 } else { 1 });
        let name = format!("@llvm.{name}.{}", overloaded.map(suffix).collect::<Result<Vec<_>>>()?.join("."));
        let mut arguments: Vec<_> = op.operands().map(|value| (value.ty(), self.values[&value].clone())).collect();
        for attribute in
            ["is_int_min_poison", "is_zero_poison", "bit"].into_iter().filter_map(|name| op.attribute(name))
        {
            let ty = attribute.cast::<IntegerAttr>()?.ty().into();
            arguments.push((ty, constant(attribute, ty)?));
        }
        let (result, types) = (type_name(op.result(0)?.ty())?, joined(arguments.iter().map(|&(ty, _)| type_name(ty)))?);
        self.intrinsics.insert(format!("\ndeclare {result} {name}({types})\n"));
        let arguments = joined(arguments.iter().map(|(ty, value)| Ok(format!("{} {value}", type_name(*ty)?))))?;
        Ok(format!("call {flags}{result} {name}({arguments})"))
    }
}

/// A load or a store, which may be atomic.
fn access(op: Op<'_, '_>, name: &str, operands: &str) -> Result<String> {
    let alignment = placement(op, ", ");
    let Some(ordering) = keyword_of(op, "ordering", "AtomicOrdering")? else {
        return Ok(format!("{name} {operands}{alignment}"));
    };
    let scope = op.attribute("syncscope").and_then(Attribute::dyn_cast::<StringAttr>);
    let scope = scope.map(|scope| format!(" syncscope({})", quoted(scope.bytes()))).unwrap_or_default();
    Ok(format!("{name} atomic {operands}{scope} {ordering}{alignment}"))
}

/// MLIR lets a cast go the wrong way, and LLVM does not.
fn check_widths(op: Op<'_, '_>, name: &str) -> Result<()> {
    let (narrow, wide) = match name {
        "sext" | "zext" | "fpext" => (op.operand(0)?.ty(), op.result(0)?.ty()),
        "trunc" | "fptrunc" => (op.result(0)?.ty(), op.operand(0)?.ty()),
        _ => return Ok(()),
    };
    if element_width(narrow) < element_width(wide) {
        Ok(())
    } else {
        Err(refusal(format!("'{narrow}' is not narrower than '{wide}'")))
    }
}

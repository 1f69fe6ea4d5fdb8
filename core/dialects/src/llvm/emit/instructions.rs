//! Writes one instruction.

use std::collections::HashSet;

use ferrule_ir::{DenseArrayAttr, DenseElementsAttr, FloatType, Op, Result, VectorType};

use super::body::Body;
use super::constants::constant;
use super::spelling::{joined, type_name};
use super::{Reader, refusal, unknown_op, words};
use crate::llvm::DYNAMIC_INDEX;
use crate::llvm::call_syntax::clause_keyword;
use crate::llvm::verify::raw_indices;
use crate::ops::llvm;
use crate::shared::shapes::element_width;

/// The flags that stand between an instruction's name and its operands.
pub(super) fn flags(op: &Reader<'_, '_>) -> String {
    if op.inherent_attributes().is_empty() {
        return String::new();
    }
    // LLVM takes fast-math flags on a call or a select only if it gives floats.
    let is_about_floats = op.name().as_str() == llvm::FCmpOp::NAME
        || op.results().types().any(|ty| ty.element_or_self().isa::<FloatType>());
    let bits = |attribute, names: &'static [&'static str]| {
        let (set, counts) = (op.number(attribute), attribute != "fastmathFlags" || is_about_floats);
        names.iter().enumerate().map(move |(bit, &name)| (counts && set >> bit & 1 == 1).then_some(name))
    };
    let units = [
        ("isExact", "exact"),
        ("isDisjoint", "disjoint"),
        ("nonNeg", "nneg"),
        ("weak", "weak"),
        ("volatile_", "volatile"),
        ("inalloca", "inalloca"),
    ];
    let all = (bits("overflowFlags", &["nsw", "nuw"]).chain(bits("noWrapFlags", &["inbounds", "nusw", "nuw"])))
        .chain(bits("fastmathFlags", &["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"]));
    words(all.chain(units.map(|(attribute, word)| op.flag(attribute, word))))
}

/// What follows `getelementptr`, given its operands with their types.
pub(super) fn address_arithmetic(op: &Reader<'_, '_>, operands: Vec<String>) -> Result<String> {
    op.skip(&["rawConstantIndices"]);
    let mut operands = operands.into_iter();
    let mut parts = Vec::from_iter([type_name(op.ty("elem_type")?)?].into_iter().chain(operands.next()));
    for &index in raw_indices(**op)? {
        parts.push(
            (index == DYNAMIC_INDEX).then(|| operands.next()).flatten().unwrap_or_else(|| format!("i32 {index}")),
        );
    }
    Ok(parts.join(", "))
}

/// The scope and the orderings of an atomic instruction, each after a space.
fn synchronization(op: &Reader<'_, '_>, orderings: &[&'static str]) -> Result<String> {
    let scope = op.string("syncscope")?.map(|scope| Ok(format!(" syncscope({scope})")));
    scope.into_iter().chain(orderings.iter().map(|name| Ok(format!(" {}", op.case(name, "AtomicOrdering")?)))).collect()
}

impl<'i, 'c> Body<'_, 'i, 'c> {
    pub(super) fn instruction(&mut self, op: &Reader<'i, 'c>) -> Result<String> {
        let (name, flags) = (&op.name().as_str()["llvm.".len()..], flags(op));
        if let Some(intrinsic) = name.strip_prefix("intr.") {
            return self.intrinsic(op, intrinsic, &flags);
        }
        check_widths(**op, name)?;
        let operand = |index| self.typed(op.operand(index)?);
        let operands = || joined(op.operands().map(|value| self.typed(value)));
        let second = || self.name(op.operand(1)?);
        let result = || type_name(op.result(0)?.ty());
        Ok(match name {
            "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "and" | "or" | "xor" | "shl" | "lshr"
            | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => {
                format!("{name} {flags}{}, {}", operand(0)?, second()?)
            }
            "addrspacecast" if op.operand(0)?.ty() == op.result(0)?.ty() => {
                format!("bitcast {} to {}", operand(0)?, result()?)
            }
            "trunc" | "zext" | "sext" | "sitofp" | "uitofp" | "fptosi" | "fptoui" | "fpext" | "fptrunc" | "bitcast"
            | "ptrtoint" | "inttoptr" | "addrspacecast" => format!("{name} {flags}{} to {}", operand(0)?, result()?),
            "fneg" | "select" | "freeze" | "extractelement" | "insertelement" | "resume" | "unreachable" => {
                format!("{name} {flags}{}", operands()?).trim_end().to_owned()
            }
            "icmp" | "fcmp" => {
                let predicate = op.case("predicate", if name == "icmp" { "ICmpPredicate" } else { "FCmpPredicate" })?;
                format!("{name} {flags}{predicate} {}, {}", operand(0)?, second()?)
            }
            "extractvalue" | "insertvalue" => {
                let position = op.required::<DenseArrayAttr>("position")?.as_i64().unwrap_or_default();
                format!("{name} {}, {}", operands()?, joined(position.iter().map(|index| Ok(index.to_string())))?)
            }
            "shufflevector" => format!("{name} {}, {}", operands()?, shuffle_mask(op)?),
            "alloca" => {
                let space = result()?.strip_prefix("ptr ").map(|space| format!(", {space}")).unwrap_or_default();
                format!(
                    "alloca {flags}{}, {}{}{space}",
                    type_name(op.ty("elem_type")?)?,
                    operand(0)?,
                    op.alignment(", ")
                )
            }
            "getelementptr" => {
                let operands = op.operands().map(|value| self.typed(value)).collect::<Result<_>>()?;
                format!("{name} {flags}{}", address_arithmetic(op, operands)?)
            }
            "load" => self.access(op, name, format!("{flags}{}, {}", result()?, operand(0)?))?,
            "store" => self.access(op, name, format!("{flags}{}", operands()?))?,
            "atomicrmw" => {
                let (operation, order) = (op.case("bin_op", "AtomicBinOp")?, synchronization(op, &["ordering"])?);
                format!("{name} {flags}{operation} {}{order}{}", operands()?, op.alignment(", "))
            }
            "cmpxchg" => {
                let order = synchronization(op, &["success_ordering", "failure_ordering"])?;
                format!("{name} {flags}{}{order}{}", operands()?, op.alignment(", "))
            }
            "fence" => format!("{name}{}", synchronization(op, &["ordering"])?),
            "va_arg" => format!("{name} {}, {}", operand(0)?, result()?),
            "landingpad" => {
                let clauses = op.operands().map(|it| Ok(format!(" {} {}", clause_keyword(it.ty()), self.typed(it)?)));
                let cleanup = op.flag("cleanup", " cleanup").unwrap_or_default();
                format!("{name} {}{cleanup}{}", result()?, clauses.collect::<Result<String>>()?)
            }
            "return" if op.operands().is_empty() => "ret void".to_owned(),
            "return" => format!("ret {}", operand(0)?),
            "br" | "cond_br" | "switch" | "indirectbr" => self.branch(op, name)? + &self.weights(op)?,
            "call" | "call_intrinsic" | "inline_asm" => self.call(op, name, &flags)?,
            "invoke" => {
                let call = self.call(op, name, &flags)?;
                format!("{call} to {} unwind {}{}", self.label(**op, 0)?, self.label(**op, 1)?, self.weights(op)?)
            }
            _ => return Err(unknown_op()),
        })
    }

    /// A load or a store, which may be atomic.
    fn access(&mut self, op: &Reader<'i, 'c>, name: &str, operands: String) -> Result<String> {
        let mut end = op.alignment(", ");
        if op.get("nontemporal").is_some() {
            end += &format!(", !nontemporal {}", self.module.metadata.node("!{i32 1}".to_owned()));
        }
        Ok(match op.number("ordering") {
            0 => format!("{name} {operands}{end}"),
            _ if op.number("alignment") <= 0 => return Err(refusal("an atomic access needs an 'alignment'")),
            _ => format!("{name} atomic {operands}{}{end}", synchronization(op, &["ordering"])?),
        })
    }

    fn branch(&self, op: &Reader<'i, 'c>, name: &str) -> Result<String> {
        op.skip(&["case_operand_segments", "indbr_operand_segments"]);
        let labels = (0..op.successors().len()).map(|index| self.label(**op, index)).collect::<Result<Vec<_>>>()?;
        let chooser = || self.typed(op.operand(0)?);
        Ok(match name {
            "br" => format!("br {}", labels.join(", ")),
            "cond_br" => format!("br {}, {}", chooser()?, labels.join(", ")),
            "indirectbr" => format!("{name} {}, [{}]", chooser()?, labels.join(", ")),
            _ => {
                let (values, ty) = (op.optional::<DenseElementsAttr>("case_values")?, op.operand(0)?.ty());
                let (mut cases, mut seen) = (String::new(), HashSet::new());
                for ((label, index), values) in labels.iter().skip(1).zip(0..).zip(values.into_iter().cycle()) {
                    let case = constant(values.element(index)?, ty)?;
                    cases += &format!("\n    {} {case}, {label}", type_name(ty)?);
                    if !seen.insert(case) {
                        return Err(refusal("two of its cases are equal"));
                    }
                }
                format!("switch {}, {} [{cases}\n  ]", chooser()?, labels[0])
            }
        })
    }

    fn weights(&mut self, op: &Reader<'i, 'c>) -> Result<String> {
        let weights = op.optional("branch_weights")?.and_then(DenseArrayAttr::as_i32);
        let Some(weights) = weights.filter(|weights| weights.len() == op.successors().len()) else {
            return Ok(String::new());
        };
        let weights: String = weights.iter().map(|weight| format!(", i32 {weight}")).collect();
        Ok(format!(", !prof {}", self.module.metadata.node(format!("!{{!\"branch_weights\"{weights}}}"))))
    }
}

fn shuffle_mask(op: &Reader<'_, '_>) -> Result<String> {
    let (mask, input) = (
        op.required::<DenseArrayAttr>("mask")?.as_i32().unwrap_or_default(),
        op.operand(0)?.ty().cast::<VectorType>()?,
    );
    if input.is_scalable() {
        return Ok(format!("<vscale x {} x i32> zeroinitializer", mask.len()));
    }
    let lanes = mask.iter().map(|&lane| match u64::try_from(lane) {
        Ok(lane) if lane / 2 >= input.element_count().unwrap_or(0) => {
            Err(refusal(format!("its vectors have no lane {lane}")))
        }
        Ok(lane) => Ok(format!("i32 {lane}")),
        Err(_) => Ok("i32 poison".to_owned()),
    });
    Ok(format!("<{} x i32> <{}>", mask.len(), joined(lanes)?))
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

//! Writes calls: of functions, of inline assembly and of intrinsics.

use ferrule_ir::{Attribute, Result, StringAttr, SymbolRefAttr, Type, Values};

use super::attributes::{function_attributes, parameter_attributes};
use super::body::Body;
use super::constants::constant;
use super::spelling::{function_type, joined, quoted, suffix, symbol, type_name};
use super::{Reader, refusal, words};
use crate::llvm::types::{Signature, member_at};
use crate::llvm::verify::bundles;

/// Attributes that LLVM takes as arguments after the operands, in this order.
const TRAILING: [&str; 14] = [
    "len",
    "isVolatile",
    "rows",
    "columns",
    "lhs_rows",
    "lhs_columns",
    "rhs_columns",
    "rw",
    "hint",
    "cache",
    "pos",
    "bit",
    "is_int_min_poison",
    "is_zero_poison",
];

/// The types that the name of an intrinsic spells: a digit for an argument, `r` for the result and `a`
/// and `b` for its members.
fn overloads(name: &str) -> &'static str {
    match name {
        "assume" | "trap" | "debugtrap" => "",
        "frexp" => "ab",
        "powi" | "ldexp" | "vp.store" | "masked.store" | "masked.scatter" => "01",
        "memcpy" | "memmove" | "memcpy.inline" => "012",
        "memset" | "memset.inline" | "matrix.column.major.store" => "02",
        "invariant.start" | "vector.reduce.fadd" | "vector.reduce.fmul" | "vp.select" | "vp.merge" => "1",
        "invariant.end" => "2",
        "stacksave" | "stepvector" | "vscale" | "vector.interleave2" | "masked.expandload" | "matrix.transpose" => "r",
        "matrix.multiply" => "r01",
        "vector.insert" | "matrix.column.major.load" => "r1",
        "lrint"
        | "llrint"
        | "lround"
        | "llround"
        | "scmp"
        | "ucmp"
        | "get.active.lane.mask"
        | "vector.extract"
        | "masked.load"
        | "masked.gather"
        | "vp.load"
        | "vp.trunc"
        | "vp.zext"
        | "vp.sext"
        | "vp.fptrunc"
        | "vp.fpext"
        | "vp.fptoui"
        | "vp.fptosi"
        | "vp.uitofp"
        | "vp.sitofp"
        | "vp.ptrtoint"
        | "vp.inttoptr" => "r0",
        _ if name.starts_with("vp.reduce.") => "1",
        _ => "0",
    }
}

impl<'i, 'c> Body<'_, 'i, 'c> {
    pub(super) fn call(&mut self, op: &Reader<'i, 'c>, name: &str, flags: &str) -> Result<String> {
        let (mut arguments, result) = (op.operands_named(0)?, op.results().types().next());
        let mut variadic = op.get("var_callee_type");
        let callee = match (name, op.optional::<SymbolRefAttr>("callee")?) {
            ("inline_asm", _) => {
                let dialect = op.keyword("asm_dialect", "AsmDialect")?.and(Some("inteldialect"));
                let kind = words([
                    op.flag("has_side_effects", "sideeffect"),
                    op.flag("is_align_stack", "alignstack"),
                    dialect,
                ]);
                let parts = [op.string("asm_string")?, op.string("constraints")?].map(Option::unwrap_or_default);
                format!("asm {kind}{}", parts.join(", "))
            }
            // LLVM declares it, and adds to the name the types that it is called with.
            ("call_intrinsic", _) => symbol(op.required("intrin")?)?,
            (_, Some(callee)) => {
                let declared = self.module.symbols.get(&callee.root()).and_then(|it| it.attribute("function_type"));
                variadic = variadic.or(declared.filter(|&ty| Signature::of(Some(ty)).is_ok_and(|it| it.is_variadic)));
                symbol(callee.root())?
            }
            (_, None) => self.name(arguments.next().ok_or_else(|| refusal("it has no callee"))?)?.to_owned(),
        };
        let ty = match variadic {
            Some(ty) => function_type(&Signature::of(Some(ty))?)?,
            None => result.map_or(Ok("void".into()), type_name)?,
        };
        let list = if name == "inline_asm" { "operand_attrs" } else { "arg_attrs" };
        op.skip(&[list]);
        let arguments = joined(arguments.enumerate().map(|(index, value)| {
            Ok(format!("{}{} {}", type_name(value.ty())?, parameter_attributes(op, list, index)?, self.name(value)?))
        }))?;
        let tail = op.keyword(if name == "inline_asm" { "tail_call_kind" } else { "TailCallKind" }, "TailCallKind")?;
        let start =
            format!("{}{flags}{}", words([tail, Some(if name == "invoke" { name } else { "call" })]), op.convention());
        let (returned, traits) = (parameter_attributes(op, "res_attrs", 0)?, function_attributes(op)?);
        Ok(format!("{}{returned} {ty} {callee}({arguments}){traits}{}", start.trim_end(), self.bundles(op)?))
    }

    fn bundles(&self, op: &Reader<'i, 'c>) -> Result<String> {
        op.skip(&["op_bundle_tags"]);
        let all = op.get("op_bundle_sizes").map_or(Ok(Vec::new()), |_| bundles(**op))?;
        let write = |(tag, operands): (StringAttr<'c>, Values<'i, 'c>)| {
            Ok(format!("{}({})", quoted(tag.bytes()), joined(operands.map(|value| self.typed(value)))?))
        };
        if all.is_empty() { Ok(String::new()) } else { Ok(format!(" [ {} ]", joined(all.into_iter().map(write))?)) }
    }

    pub(super) fn intrinsic(&mut self, op: &Reader<'i, 'c>, name: &str, flags: &str) -> Result<String> {
        let (arguments, result) = (self.intrinsic_arguments(op, name)?, op.results().types().next());
        let mut full = format!("llvm.{}", name.strip_prefix("va").map_or(name.to_owned(), |rest| format!("va_{rest}")));
        for which in overloads(name).bytes() {
            let ty = match which {
                b'r' => result,
                b'a' | b'b' => result.and_then(|ty| member_at(ty, &[(which - b'a').into()]).ok()),
                digit => arguments.get(usize::from(digit - b'0')).map(|it| it.0),
            };
            full += &format!(".{}", suffix(ty.ok_or_else(|| refusal("it lacks an operand or a result"))?)?);
        }
        let signature = Signature { result, inputs: arguments.iter().map(|it| it.0).collect(), is_variadic: false };
        self.declare(op, &full, &signature)?;
        let arguments = joined(arguments.iter().enumerate().map(|(index, (ty, value))| {
            Ok(format!("{}{} {value}", type_name(*ty)?, parameter_attributes(op, "arg_attrs", index)?))
        }))?;
        // LLVM has nowhere to put this hint.
        op.skip(&["nontemporal"]);
        let (returned, result) =
            (parameter_attributes(op, "res_attrs", 0)?, result.map_or(Ok("void".into()), type_name)?);
        Ok(format!(
            "{}{returned} {result} @{full}({arguments}){}",
            format!("call {flags}").trim_end(),
            self.bundles(op)?
        ))
    }

    fn intrinsic_arguments(&self, op: &Reader<'i, 'c>, name: &str) -> Result<Vec<(Type<'c>, String)>> {
        let operands = if name == "assume" { op.operands_named(0)? } else { op.operands() };
        let mut all =
            operands.map(|value| Ok((value.ty(), self.name(value)?.to_owned()))).collect::<Result<Vec<_>>>()?;
        let immediate = |value: Attribute<'c>| {
            let ty = value.value_type().ok_or_else(|| refusal(format!("{value} is not a number")))?;
            constant(value, ty).map(|text| (ty, text))
        };
        if matches!(name, "masked.load" | "masked.gather") && all.len() == 2 {
            all.push((op.result(0)?.ty(), "poison".to_owned()));
        }
        // These two come before the mask, or the last pointer.
        if let Some(value) = op.get("alignment").or(op.get("size")) {
            let after = if matches!(name, "masked.load" | "masked.gather") { 2 } else { 1 };
            all.insert(all.len().saturating_sub(after), immediate(value)?);
        }
        for value in TRAILING.into_iter().filter_map(|name| op.get(name)) {
            all.push(immediate(value)?);
        }
        Ok(all)
    }

    /// Declares an intrinsic, unless the module does so itself.
    fn declare(&mut self, op: &Reader<'i, 'c>, name: &str, signature: &Signature<'c>) -> Result<()> {
        if let Some(own) = self.module.symbols.get(&StringAttr::new(op.context(), name)) {
            let declared = Signature::of(own.attribute("function_type")).and_then(|it| it.to_type(op.context()));
            let clash = || refusal(format!("it needs the name '{name}', which the module gives to something else"));
            return if declared.ok() == Some(signature.to_type(op.context())?) { Ok(()) } else { Err(clash()) };
        }
        if !self.module.intrinsics.contains_key(name) {
            let result = signature.result.map_or(Ok("void".into()), type_name)?;
            let inputs = joined(signature.inputs.iter().copied().map(type_name))?;
            self.module.intrinsics.insert(name.to_owned(), format!("\ndeclare {result} @{name}({inputs})\n"));
        }
        Ok(())
    }
}

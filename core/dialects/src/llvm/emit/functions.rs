//! Writes the head of a function.

use ferrule_ir::{Attribute, DenseArrayAttr, Result, StringAttr, SymbolRefAttr};

use super::attributes::{function_attributes, parameter_attributes};
use super::body::Body;
use super::globals::{linking, placement};
use super::spelling::{symbol, type_name};
use super::{Module, Reader, refusal, words};
use crate::llvm::debug_scopes::subprogram;
use crate::llvm::types::Signature;

impl<'i, 'c> Module<'i, 'c> {
    pub(super) fn function(&mut self, op: &Reader<'i, 'c>) -> Result<String> {
        let (signature, region) = (Signature::of(op.get("function_type"))?, op.region(0)?);
        let (name, is_defined) = (op.required::<StringAttr>("sym_name")?, !region.is_empty());
        if is_defined && name.bytes().starts_with(b"llvm.") {
            return Err(refusal("LLVM keeps the names that start with 'llvm.' for its intrinsics"));
        }
        let mut inputs = Vec::new();
        for (index, &ty) in signature.inputs.iter().enumerate() {
            let name = if is_defined { format!(" %v{index}") } else { String::new() };
            inputs.push(format!("{}{}{name}", type_name(ty)?, parameter_attributes(op, "arg_attrs", index)?));
        }
        inputs.extend(signature.is_variadic.then(|| "...".to_owned()));
        let result = parameter_attributes(op, "res_attrs", 0)?;
        let result = format!("{result} {}", signature.result.map_or(Ok("void".into()), type_name)?);
        let personality = op.optional::<SymbolRefAttr>("personality")?.map(|it| symbol(it.root())).transpose()?;
        let tail = [
            op.keyword("unnamed_addr", "UnnamedAddr")?.map(|word| format!(" {word}")),
            Some(function_attributes(op)? + &placement(op, " ")?),
            op.string("garbageCollector")?.map(|name| format!(" gc {name}")),
            personality.map(|name| format!(" personality ptr {name}")),
        ];
        let head = format!(
            "{}{}{} {}({}){}",
            linking(op, is_defined, None)?,
            op.convention(),
            result.trim_start(),
            symbol(name)?,
            inputs.join(", "),
            tail.into_iter().flatten().collect::<String>(),
        );
        let scope = subprogram(op.location()).filter(|_| is_defined);
        let attached = self.attachments(op, scope)?;
        if !is_defined {
            return Ok(format!("\ndeclare {attached}{head}\n"));
        }
        Ok(format!("\ndefine {head} {attached}{{\n{}}}\n", Body::new(self, region, scope).write()?))
    }

    fn attachments(&mut self, op: &Reader<'i, 'c>, scope: Option<Attribute<'c>>) -> Result<String> {
        let mut all =
            Vec::from_iter(scope.map(|scope| self.metadata.debug(scope)).transpose()?.map(|it| format!("!dbg {it}")));
        for name in ["reqd_work_group_size", "intel_reqd_sub_group_size"] {
            let Some(value) = op.get(name) else { continue };
            let numbers = match value.dyn_cast().and_then(DenseArrayAttr::as_i32) {
                Some(sizes) => sizes.iter().map(|size| format!("i32 {size}")).collect::<Vec<_>>().join(", "),
                None => self.metadata.value(value)?,
            };
            all.push(format!("!{name} {}", self.metadata.node(format!("!{{{numbers}}}"))));
        }
        Ok(words(all.iter().map(|it| Some(it.as_str()))))
    }
}

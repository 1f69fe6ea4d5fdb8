//! Writes LLVM IR text.

mod attributes;
mod body;
mod calls;
mod constants;
mod debug;
mod functions;
mod globals;
mod initializers;
mod instructions;
mod metadata;
mod reader;
mod spelling;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use ferrule_ir::{Error, ErrorKind, Op, Result, StringAttr};
use metadata::Metadata;
use reader::Reader;
use spelling::quoted;

use super::attribute_syntax::items;
use super::pipeline::first_not_lowered;
use crate::ops::builtin::ModuleOp;
use crate::ops::llvm;

/// Writes a module whose ops are all of the `llvm` dialect as LLVM IR. It is verified first.
///
/// An op that cannot be written is an error at its location, and so is one with an attribute that cannot.
pub fn to_llvm_ir(module: Op<'_, '_>) -> Result<String> {
    module.verify()?;
    if module.name().as_str() != ModuleOp::NAME {
        return Err(at(module, refusal("it is not a module")));
    }
    if let Some(op) = first_not_lowered(module) {
        return Err(at(op, refusal("it must first be lowered to the llvm dialect")));
    }
    let symbols = module.region(0)?.ops().filter_map(|op| Some((op.symbol_name()?, op))).collect();
    let mut writer = Module { symbols, ..Module::default() };
    Reader::run(module, |op| writer.header(op))?;
    for op in module.region(0)?.ops() {
        Reader::run(op, |op| writer.item(op))?;
    }
    writer.finish()
}

#[derive(Default)]
struct Module<'i, 'c> {
    text: String,
    symbols: HashMap<StringAttr<'c>, Op<'i, 'c>>,
    /// The declarations of the intrinsics that are called, by name.
    intrinsics: BTreeMap<String, String>,
    /// The entries of `llvm.global_ctors` and `llvm.global_dtors`.
    hooks: [Vec<String>; 2],
    metadata: Metadata<'c>,
}

impl<'i, 'c> Module<'i, 'c> {
    fn header(&mut self, module: &Reader<'i, 'c>) -> Result<()> {
        module.skip(&["sym_name"]);
        for (attribute, title) in [("llvm.data_layout", "datalayout"), ("llvm.target_triple", "triple")] {
            module.string(attribute)?.into_iter().for_each(|value| _ = writeln!(self.text, "target {title} = {value}"));
        }
        for line in module.list("llvm.module_asm")? {
            let _ = writeln!(self.text, "module asm {}", quoted(line.cast::<StringAttr>()?.bytes()));
        }
        for name in ["llvm.ident", "llvm.commandline"] {
            module.string(name)?.into_iter().for_each(|value| self.metadata.name(name, format!("!{{!{value}}}")));
        }
        if let Some(libraries) = module.get("llvm.dependent_libraries") {
            for &library in items(libraries.parameters().first().copied().or(Some(libraries))) {
                let node = format!("!{{{}}}", self.metadata.value(library)?);
                self.metadata.name("llvm.dependent-libraries", node);
            }
        }
        Ok(())
    }

    fn item(&mut self, op: &Reader<'i, 'c>) -> Result<()> {
        let text = match op.name().as_str() {
            llvm::LLVMFuncOp::NAME => self.function(op)?,
            llvm::GlobalOp::NAME => self.global(op)?,
            llvm::AliasOp::NAME | llvm::IFuncOp::NAME => self.alias(op)?,
            llvm::ComdatOp::NAME => globals::comdats(op)?,
            llvm::GlobalCtorsOp::NAME => return self.add_hooks(op, "ctors"),
            llvm::GlobalDtorsOp::NAME => return self.add_hooks(op, "dtors"),
            llvm::ModuleFlagsOp::NAME => {
                return op.list("flags")?.iter().try_for_each(|&flag| self.metadata.flag(flag));
            }
            llvm::LinkerOptionsOp::NAME => {
                let options = op.list("options")?.iter().map(|&option| self.metadata.value(option));
                let node = format!("!{{{}}}", spelling::joined(options)?);
                self.metadata.name("llvm.linker.options", node);
                return Ok(());
            }
            _ => return Err(unknown_op()),
        };
        self.text += &text;
        Ok(())
    }

    fn finish(mut self) -> Result<String> {
        for (name, entries) in ["ctors", "dtors"].into_iter().zip(&self.hooks).filter(|(_, all)| !all.is_empty()) {
            let ty = format!("[{} x {{ i32, ptr, ptr }}]", entries.len());
            let _ = writeln!(self.text, "@llvm.global_{name} = appending global {ty} [{}]", entries.join(", "));
        }
        self.text.extend(self.intrinsics.into_values());
        self.metadata.write(&mut self.text);
        Ok(self.text)
    }
}

fn refusal(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Transform, cause)
}

fn unknown_op() -> Error {
    refusal("Ferrule has no translation for it here")
}

/// Names the op in an error that has no place yet.
fn at(op: Op<'_, '_>, error: Error) -> Error {
    if error.diagnostics()[0].location(op.context()).is_some() {
        return error;
    }
    let message = format!("cannot write '{}' as LLVM IR: {}", op.name(), error.message());
    Error::at(ErrorKind::Transform, op.location(), message)
}

/// Each word that is there, followed by a space.
fn words<'w>(words: impl IntoIterator<Item = Option<&'w str>>) -> String {
    words.into_iter().flatten().flat_map(|word| [word, " "]).collect()
}

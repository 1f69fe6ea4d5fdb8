//! Reading types, attributes and IR, and translating it.

use ferrule_host::{AttributeHandle, TypeHandle};
use ferrule_ir::text::ParseOptions;
use ferrule_ir::{Attribute, Ir, OpId, Result, Type};

use crate::context::Session;
use crate::error::Outcome;

impl Session {
    /// The op that `read` makes, with a pin for its Swift handle to take over.
    fn pinned<'c>(&'c self, read: impl FnOnce(&mut Ir<'c>) -> Result<OpId>) -> Outcome<u64> {
        self.0.write(|ir| {
            let op = read(ir)?;
            Ok(self.0.pin(ir.op(op)?).to_bits())
        })
    }
}

#[uniffi::export]
impl Session {
    fn parse_type(&self, text: &str) -> Outcome<u64> {
        Ok(TypeHandle::pack(Type::parse(self.context(), text)?))
    }

    /// With `of`, the attribute's type is not written.
    fn parse_attribute(&self, text: &str, of: u64) -> Outcome<u64> {
        Ok(AttributeHandle::pack(match of {
            0 => Attribute::parse(self.context(), text)?,
            _ => Attribute::parse_as(TypeHandle::unpack(self.context(), of)?, text)?,
        }))
    }

    /// Reads text or bytecode.
    fn read_bytes(&self, bytes: &[u8], name: &str, verify: bool, implicit_module: bool) -> Outcome<u64> {
        let options = ParseOptions::default().verify(verify).implicit_module(implicit_module);
        self.pinned(|ir| ir.read(name, bytes.to_vec(), options))
    }

    fn read_file(&self, path: &str, verify: bool) -> Outcome<u64> {
        self.pinned(|ir| ir.read_file(path, ParseOptions::default().verify(verify)))
    }

    fn llvm_ir(&self, module: u64) -> Outcome<String> {
        self.read(module, ferrule_dialects::llvm::to_llvm_ir)
    }
}

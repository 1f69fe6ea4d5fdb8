//! `--verify-roundtrip`: what is written must read back as the same IR.

use bytes::Bytes;
use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Context, Ir, Op, Result, bytecode};

/// Each form is read into a context of its own, where resources keep their names.
pub fn verify(op: Op<'_, '_>, new_context: impl Fn() -> Result<Context>) -> Result<()> {
    let mut printing = PrintOptions::default();
    printing.debug_info = true;
    let (text, mut binary) = (op.to_text(&printing)?, Vec::new());
    op.write_bytecode(bytecode::VERSION, &mut binary)?;
    printing.generic = true;
    let expected = op.to_text(&printing)?;
    for (form, bytes) in [("text", text.into_bytes()), ("bytecode", binary)] {
        let context = new_context()?;
        let mut ir = Ir::new(&context);
        let read = ir.read("<round trip>", Bytes::from(bytes), ParseOptions::default().implicit_module(false));
        let copy = read.map_err(|error| op.error(format_args!("does not read back from {form}")).and(error))?;
        let found = ir.op(copy)?.to_text(&printing)?;
        if found != expected {
            let (before, after) = expected.lines().zip(found.lines()).find(|(old, new)| old != new).unwrap_or_default();
            return Err(op.error(format_args!("changes on its way through {form}, from\n{before}\nto\n{after}")));
        }
    }
    Ok(())
}

//! `--verify-roundtrip`: what is written must read back as the same IR.

use bytes::Bytes;
use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Context, Ir, Op, Result, bytecode};

/// Each form is read into a context of its own, where resources keep their names.
pub fn verify(op: Op<'_, '_>, new_context: impl Fn() -> Result<Context>) -> Result<()> {
    let options = |generic, debug_info| {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info) = (generic, debug_info);
        options
    };
    let mut binary = Vec::new();
    op.write_bytecode(bytecode::VERSION, &mut binary)?;
    // Custom syntax has no place for the location of a terminator that it leaves out.
    for (form, bytes, keeps_locations) in [
        ("its custom form", op.to_text(&options(false, false))?.into_bytes(), false),
        ("the generic form", op.to_text(&options(true, true))?.into_bytes(), true),
        ("bytecode", binary, true),
    ] {
        let (context, compared) = (new_context()?, options(true, keeps_locations));
        let mut ir = Ir::new(&context);
        let read = ir.read("<round trip>", Bytes::from(bytes), ParseOptions::default().implicit_module(false));
        let copy = read.map_err(|error| op.error(format_args!("does not read back from {form}")).and(error))?;
        let (expected, found) = (op.to_text(&compared)?, ir.op(copy)?.to_text(&compared)?);
        if found != expected {
            let (before, after) = expected.lines().zip(found.lines()).find(|(old, new)| old != new).unwrap_or_default();
            return Err(op.error(format_args!("changes on its way through {form}, from\n{before}\nto\n{after}")));
        }
    }
    Ok(())
}

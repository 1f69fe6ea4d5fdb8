//! How many copies of a large resource are in memory while bytecode is read and written.

use std::path::Path;

use ferrule_ir::text::ParseOptions;
use ferrule_ir::{Blob, Context, DenseResourceAttr, Identifier, Ir, Location, Resource, Type, bytecode};

use crate::{Outcome, in_child, peak_memory};

const SIZE: usize = 1 << 30;

pub fn report() -> Outcome {
    let (context, mut file) = (Context::new(), tempfile::NamedTempFile::new()?);
    let mut ir = Ir::new(&context);
    let resource = Resource::new(&context, "weights", Some(Blob::new(vec![7; SIZE], 64)?));
    let weights = DenseResourceAttr::new(Type::parse(&context, &format!("tensor<{SIZE}xi8>"))?, resource)?;
    let module = ir.create_module(Location::unknown(&context))?;
    ir.set_attribute(module, Identifier::new(&context, "model.weights")?, weights)?;
    ir.op(module)?.write_bytecode(bytecode::VERSION, &mut file)?;
    let peak = in_child(&["resource-run", &file.path().to_string_lossy()])?[0];
    println!("a 1 GB resource, read and written: peak memory is {:.3}x its size", peak / SIZE as f64);
    Ok(())
}

pub fn run(file: &Path) -> Outcome {
    let (context, mut copy) = (Context::new(), tempfile::tempfile()?);
    let mut ir = Ir::new(&context);
    let module = ir.read_file(file, ParseOptions::default())?;
    ir.op(module)?.write_bytecode(bytecode::VERSION, &mut copy)?;
    if copy.metadata()?.len() != file.metadata()?.len() {
        return Err("the copy has another size".into());
    }
    println!("{}", peak_memory()?);
    Ok(())
}

//! The dialects that a command line brings.

use std::io::{self, Write};

use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::{Context, Result};

use crate::options::Reading;

pub fn named_by(options: &Reading, shipped: &DialectRegistry) -> Result<Vec<DialectDefinition>> {
    let mut definitions = options.load_dialect.iter().map(DialectDefinition::from_file).collect::<Result<Vec<_>>>()?;
    for definition in definitions.iter_mut().filter(|_| options.allow_missing_hooks) {
        let mut description = definition.description().clone();
        ferrule_import::drop_hooks(&mut description);
        if description != *definition.description() {
            writeln!(io::stderr(), "warning: loaded without its hooks: {}", ferrule_import::report(&description))?;
            *definition = DialectDefinition::new(description)?;
        }
    }
    if let Some(file) = &options.irdl_file {
        let context = Context::new();
        context.append_registry(shipped);
        for description in ferrule_import::irdl::read(file, &context)? {
            definitions.push(DialectDefinition::new(description)?);
        }
    }
    Ok(definitions)
}

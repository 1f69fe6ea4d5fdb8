//! Converts the values whose types differ between a call and its callee.

use foldhash::HashMap;

use crate::dialect::OpDefinition;
use crate::{ErrorKind, Identifier, Ir, OpId, Position, Result, Type, ValueId};

/// For a call's name and two types, the first of its dialect's `casts` that verifies.
#[derive(Default)]
pub(super) struct Casts<'c>(HashMap<(Identifier<'c>, Type<'c>, Type<'c>), Option<&'c OpDefinition<'c>>>);

impl<'c> Casts<'c> {
    /// The op that converts a value for `call`, if there is one.
    pub fn find(
        &mut self,
        ir: &mut Ir<'c>,
        call: OpId,
        (from, to): (Type<'c>, Type<'c>),
    ) -> Result<Option<&'c OpDefinition<'c>>> {
        let (name, location) = (ir.op(call)?.name(), ir.op(call)?.lazy_location());
        if let Some(&known) = self.0.get(&(name, from, to)) {
            return Ok(known);
        }
        let mut found = None;
        for cast in name.dialect().into_iter().flat_map(|dialect| dialect.casts()) {
            let block = ir.create_block(&[(from, location)])?;
            let input: Vec<_> = ir.block(block)?.arguments().ids().collect();
            let trial = cast.builder(location).operands(0, &input).results(0, &[to]).insert(ir, Position::End(block));
            let verdict = trial.and_then(|trial| cast.verify_alone(ir.op(trial)?));
            ir.erase_block(block)?;
            match verdict {
                Ok(()) => {
                    found = Some(cast);
                    break;
                }
                Err(error) if error.kind() == ErrorKind::Verify => {}
                Err(error) => return Err(error),
            }
        }
        self.0.insert((name, from, to), found);
        Ok(found)
    }

    /// The values, each converted to its type just before the op `next`.
    pub fn convert(
        &mut self,
        ir: &mut Ir<'c>,
        call: OpId,
        next: OpId,
        values: &mut [ValueId],
        types: &[Type<'c>],
    ) -> Result<()> {
        for (value, &to) in values.iter_mut().zip(types) {
            let from = ir.value(*value)?.ty();
            if from != to
                && let Some(cast) = self.find(ir, call, (from, to))?
            {
                let mut builder = cast.builder(ir.op(call)?.lazy_location());
                let cast = builder.operands(0, &[*value]).results(0, &[to]).insert(ir, Position::Before(next))?;
                *value = ir.op(cast)?.result(0)?.id();
            }
        }
        Ok(())
    }
}

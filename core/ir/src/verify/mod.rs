//! The verifier: the rules that hold for all IR, and the calls to each op's own.

mod parallel;
mod scopes;

use scopes::Scopes;

use crate::dialect::{AcceptedTypes, Trait};
use crate::limits::with_stack;
use crate::{Block, Error, ErrorKind, Op, Region, Result};

impl Op<'_, '_> {
    /// Checks this op and all inside it. The error is the first one found in each of the isolated
    /// ops, such as functions, that it holds.
    pub fn verify(self) -> Result<()> {
        self.verify_quietly().map_err(|mut error| {
            for diagnostic in error.diagnostics_mut() {
                let subject = diagnostic.subject.take().filter(|_| self.context().prints_op_on_diagnostic());
                if let Some(note) = subject.and_then(|op| self.ir().find_op(op)?.as_note()) {
                    diagnostic.insert_note(note);
                }
            }
            error
        })
    }

    /// The same, for a caller that shows no error.
    pub(crate) fn verify_quietly(self) -> Result<()> {
        let _hooks = crate::text::RunningHooks::enter();
        let mut accepted = if self.has_regions() { AcceptedTypes::for_many_ops() } else { AcceptedTypes::for_one_op() };
        verify_op(self, &mut Scopes::around(self)?, &mut accepted)
    }

    fn as_note(self) -> Option<crate::Diagnostic> {
        const MOST_OPS: usize = 200;
        let skip_regions = self.descendants().nth(MOST_OPS).is_some();
        let (elide_elements_above, defaults) = (Some(16), crate::text::PrintOptions::default());
        let options = crate::text::PrintOptions {
            generic: true,
            local_scope: true,
            skip_regions,
            elide_elements_above,
            ..defaults
        };
        let text = self.to_text(&options).ok()?;
        let (text, gap) = (text.trim_end(), if text.trim_end().contains('\n') { "\n" } else { "" });
        Some(
            crate::Diagnostic::new(crate::Severity::Note, format!("see current operation: {gap}{text}"))
                .at(self.location()),
        )
    }
}

fn verify_op<'i, 'c>(op: Op<'i, 'c>, scopes: &mut Scopes<'i, 'c>, accepted: &mut AcceptedTypes<'c>) -> Result<()> {
    crate::interrupt::check()?;
    for &entry in op.discardable_attributes() {
        if let Some(dialect) = entry.name.dialect() {
            dialect.verify_attribute(op, entry)?;
        }
    }
    let definition = op.definition();
    match definition {
        Some(definition) => definition.verify(op, accepted)?,
        None => check_unregistered(op)?,
    }
    if op.has_regions() {
        with_stack(|| op.regions().try_for_each(|region| verify_region(op, region, scopes, accepted)))?;
        definition.map_or(Ok(()), |definition| definition.verify_regions(op))?;
    }
    Ok(())
}

#[inline]
fn check_unregistered(op: Op<'_, '_>) -> Result<()> {
    match op.name().dialect() {
        Some(dialect) if !dialect.is_partial() => {
            let (name, prefix) = (op.name(), op.name().prefix().unwrap_or_default());
            Err(failure(
                op,
                format!(
                    "unregistered operation '{name}' found in dialect ('{prefix}') that does not allow unknown operations{}",
                    name.nearest_op()
                ),
            ))
        }
        Some(dialect) if !op.context().allows_unregistered_dialects() => Err(op.error(format_args!(
            "is not defined by dialect '{}'. If it is newer than Ferrule, allow unregistered dialects on the \
             context, or pass --allow-unregistered-dialect",
            dialect.name()
        ))),
        None if !op.context().allows_unregistered_dialects() => Err(op.error(
            "created with unregistered dialect. If this is intended, allow unregistered dialects on the context, \
             or pass --allow-unregistered-dialect",
        )),
        _ => Ok(()),
    }
}

fn verify_region<'i, 'c>(
    owner: Op<'i, 'c>,
    region: Region<'i, 'c>,
    scopes: &mut Scopes<'i, 'c>,
    accepted: &mut AcceptedTypes<'c>,
) -> Result<()> {
    let Some(entry) = region.entry_block() else { return Ok(()) };
    let is_single = region.blocks().len() == 1;
    if !is_single && owner.has_trait(Trait::GraphRegions) {
        return Err(owner.error(format_args!("expects graph region #{} to have 0 or 1 blocks", region.number())));
    }
    if entry.uses().next().is_some() {
        return Err(failure(owner, "entry block of region may not have predecessors"));
    }
    let needs_terminator = !(is_single && owner.might_have_trait(Trait::NoTerminator));
    scopes.enter(region)?;
    let outcome = region.blocks().try_for_each(|block| {
        if needs_terminator && block.is_empty() {
            return Err(failure(owner, "empty block: expect at least a terminator"));
        }
        verify_block(block, scopes, accepted)?;
        match block.last_op() {
            Some(last) if needs_terminator && !last.might_have_trait(Trait::Terminator) => {
                Err(failure(last, format!("block with no terminator, has '{}'", last.name())))
            }
            _ => Ok(()),
        }
    });
    scopes.leave();
    outcome
}

fn verify_block<'i, 'c>(
    block: Block<'i, 'c>,
    scopes: &mut Scopes<'i, 'c>,
    accepted: &mut AcceptedTypes<'c>,
) -> Result<()> {
    let mut found: Option<Error> = None;
    let verdicts = if scopes.is_outermost() { parallel::verify_isolated(block) } else { Vec::new() };
    let mut verdicts = verdicts.into_iter().peekable();
    for op in block.ops() {
        let known = verdicts.next_if(|(verified, _)| *verified == op).map(|(_, verdict)| verdict);
        let outcome =
            check_placement(op, block).and_then(|()| known.unwrap_or_else(|| verify_op(op, scopes, accepted)));
        let Err(error) = outcome.and_then(|()| scopes.check_operands(op, block)) else { continue };
        // A fault in one function says nothing of the next, so both are reported.
        let goes_on = error.kind() == ErrorKind::Verify && op.has_trait(Trait::Isolated);
        found = Some(match found {
            Some(earlier) => earlier.and(error),
            None => error,
        });
        if !goes_on {
            break;
        }
    }
    found.map_or(Ok(()), Err)
}

#[inline]
fn check_placement(op: Op<'_, '_>, block: Block<'_, '_>) -> Result<()> {
    if op.successors().len() == 0 {
        return Ok(());
    }
    if op.next().is_some() {
        return Err(failure(op, "operation with block successors must terminate its parent block"));
    }
    let region = block.parent_region().map(Region::id);
    if op.successors().any(|successor| successor.parent_region().map(Region::id) != region) {
        return Err(op.error("branching to block of a different region"));
    }
    Ok(())
}

#[cold]
fn failure(op: Op<'_, '_>, message: impl Into<String>) -> Error {
    Error::at(ErrorKind::Verify, op.location(), message)
}

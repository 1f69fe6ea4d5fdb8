//! An attribute is carried, or known for a hint, or refused by name.

use ferrule_ir::{OpId, Result, ValueId};

use super::{Attributes, Builder};
use crate::llvm::{enumeration, number};
use crate::shared::SEGMENTS;

impl<'c> Builder<'_, 'c> {
    /// Refuses an inherent attribute that is neither `known` nor at its default.
    pub(super) fn refuse_unknown(&self, known: &[&str]) -> Result<()> {
        let source = self.source()?;
        let declared = source.definition().map_or(&[][..], |definition| definition.attributes());
        for entry in source.inherent_attributes() {
            let name = entry.name.as_str();
            let is_default = || declared.iter().any(|it| it.key() == entry.name && it.default() == Some(entry.value));
            if !known.contains(&name) && name != SEGMENTS && !is_default() {
                return Err(self.refusal(format_args!("the attribute '{name}' is not supported")));
            }
        }
        Ok(())
    }

    /// Gives the source's discardable attributes to the last op that was written in its place. One
    /// whose name that op declares would change its meaning, and is left to the pattern.
    pub(super) fn carry_discardable(&mut self, values: &[ValueId], before: Option<OpId>) -> Result<()> {
        let source = self.source()?;
        let is_last = |op: &ferrule_ir::Op<'_, 'c>| {
            Some(op.id()) != before && (values.is_empty() || op.results().ids().any(|it| values.contains(&it)))
        };
        let all = source.discardable_attributes();
        let Some(heir) = source.previous().filter(|_| !all.is_empty() && !source.has_regions()).filter(is_last) else {
            return Ok(());
        };
        let (id, definition) = (heir.id(), heir.definition());
        let mut free = all.iter().filter(|entry| definition.is_none_or(|it| !it.is_inherent(entry.name)));
        free.try_for_each(|entry| self.ir.set_attribute(id, entry.name, entry.value))
    }

    /// Those of the source's attributes with these names that it has.
    pub fn carried(&self, names: &[&'static str]) -> Result<Attributes<'c>> {
        let source = self.source()?;
        Ok(names.iter().filter_map(|&name| Some((name, source.attribute(name)?))).collect())
    }

    /// The source's `fastmath`, `overflowFlags` and `isExact` as the op `name` spells them, if it has
    /// them. They only allow more, so an op without them is right too.
    pub fn flags_for(&self, name: &str) -> Result<Attributes<'c>> {
        let source = self.source()?;
        let bits = |name| source.attribute(name).and_then(number).filter(|&bits| bits != 0).map(|bits| bits as u64);
        let mut flags = self.carried(&["isExact"])?;
        if let Some(bits) = bits("overflowFlags") {
            flags.push(("overflowFlags", enumeration(self.context, "IntegerOverflowFlags")?.attribute(bits)?));
        }
        if let Some(bits) = bits("fastmath") {
            // `arith` has `reassoc` first and LLVM has it last; the others are in the same order.
            let value = enumeration(self.context, "FastmathFlags")?.attribute(bits >> 1 | (bits & 1) << 6)?;
            flags.push(("fastmathFlags", self.context.attribute_definition("llvm.fastmath")?.new_attribute(&[value])?));
        }
        if !flags.is_empty() {
            let target = self.context.op_definition(name)?;
            flags.retain(|(name, _)| target.attributes().iter().any(|it| it.name() == *name));
        }
        Ok(flags)
    }

    /// The op `name` with the source's flags and the type of its first result.
    pub fn flagged(&mut self, name: &str, operands: &[ValueId]) -> Result<ValueId> {
        self.value(name, operands, self.result_type()?, &self.flags_for(name)?)
    }
}

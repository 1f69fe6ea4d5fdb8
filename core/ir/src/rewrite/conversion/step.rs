//! What a conversion tells a pattern about one op.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::TypeConverter;
use super::types::Types;
use crate::{Ir, Op, OpId, Result, StringAttr, Type, ValueId};

/// What one run of a conversion has looked up.
#[derive(Default)]
pub(super) struct Memo<'c> {
    types: HashMap<(usize, Type<'c>), Option<Types<'c>>>,
    symbols: HashMap<OpId, HashMap<StringAttr<'c>, OpId>>,
}

impl<'c> Memo<'c> {
    pub fn expand(&mut self, converter: &TypeConverter, ty: Type<'c>) -> Result<Option<&[Type<'c>]>> {
        use std::collections::hash_map::Entry;
        let known = match self.types.entry((converter.identity(), ty)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(converter.lookup(ty)?),
        };
        Ok(known.as_deref())
    }

    pub fn note_symbol(&mut self, op: Op<'_, 'c>) {
        if !self.symbols.is_empty()
            && let Some(symbols) = op.parent_op().and_then(|table| self.symbols.get_mut(&table.id()))
        {
            symbols.extend(op.symbol_name().map(|name| (name, op.id())));
        }
    }
}

/// The converted operands of an op, and where those of each original operand end.
#[derive(Default)]
pub(super) struct Operands {
    pub values: SmallVec<[ValueId; 8]>,
    pub ends: SmallVec<[usize; 8]>,
}

/// The converted operands of the op that a pattern is given, and look-ups that the conversion remembers.
pub struct ConversionStep<'s, 'c> {
    pub(super) converter: &'s TypeConverter,
    pub(super) operands: &'s Operands,
    pub(super) memo: &'s mut Memo<'c>,
}

impl<'s, 'c> ConversionStep<'s, 'c> {
    /// The same step, for a helper that keeps it.
    pub fn reborrow(&mut self) -> ConversionStep<'_, 'c> {
        ConversionStep { converter: self.converter, operands: self.operands, memo: self.memo }
    }

    /// The pattern's converter.
    pub fn converter(&self) -> &'s TypeConverter {
        self.converter
    }

    /// The values that stand for the operands, one after another.
    pub fn operands(&self) -> &'s [ValueId] {
        &self.operands.values
    }

    /// The values that stand for each operand.
    pub fn operand_lists(&self) -> impl ExactSizeIterator<Item = &'s [ValueId]> + use<'s> {
        let Operands { values, ends } = self.operands;
        (0..ends.len()).map(|index| &values[index.checked_sub(1).map_or(0, |last| ends[last])..ends[index]])
    }

    /// Whether one value stands for each operand.
    pub fn is_one_to_one(&self) -> bool {
        self.operands.ends.iter().zip(1..).all(|(&end, count)| end == count)
    }

    /// As [`TypeConverter::convert`], asked once for each type.
    pub fn convert(&mut self, ty: Type<'c>) -> Result<Option<Type<'c>>> {
        Ok(self.memo.expand(self.converter, ty)?.filter(|types| types.len() == 1).map(|types| types[0]))
    }

    /// The op of this name directly in `table`, in constant time.
    pub fn symbol(&mut self, ir: &Ir<'c>, table: OpId, name: StringAttr<'c>) -> Result<Option<OpId>> {
        let table = ir.op(table)?;
        let is_current = |id| ir.find_op(id).is_some_and(|op| op.parent_op() == Some(table));
        if let Some(found) = self.memo.symbols.get(&table.id()).map(|symbols| symbols.get(&name).copied())
            && found.is_none_or(is_current)
        {
            return Ok(found);
        }
        let symbols: HashMap<_, _> = table.children().filter_map(|op| Some((op.symbol_name()?, op.id()))).collect();
        let found = symbols.get(&name).copied();
        self.memo.symbols.insert(table.id(), symbols);
        Ok(found)
    }

    /// Lets [`Self::symbol`] find a new symbol before the pattern that made it has returned.
    pub fn note_symbol(&mut self, symbol: Op<'_, 'c>) {
        self.memo.note_symbol(symbol);
    }
}

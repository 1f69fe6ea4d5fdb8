//! Decodes the properties that MLIR stores by position.

use super::cursor::Cursor;
use super::elements::{Elements, List};
use crate::bytecode::layout::{Layout, Storage};
use crate::number::ApInt;
use crate::{
    Attribute, DenseArrayAttr, DictionaryAttr, IntegerAttr, IntegerLikeType, NamedAttribute, Result, UnitAttr,
};

/// Whether `data` has just the parts of `layout`. A file does not say which layout it has, but a
/// later one is longer.
pub(super) fn fits(layout: &Layout<'_>, mut data: Cursor<'_>) -> bool {
    let mut skip = |storage| match storage {
        Storage::Flag => data.byte().is_ok(),
        Storage::Segments(count) => segments(&mut data, count).is_ok(),
        _ => data.number().is_ok(),
    };
    layout.iter().all(|&(_, storage)| skip(storage)) && data.left() == 0
}

pub(super) fn read_native<'b, 'c>(
    layout: &Layout<'c>,
    data: &mut Cursor<'b>,
    elements: &mut Elements<'b, 'c>,
) -> Result<Option<Attribute<'c>>> {
    let mut entries = List::new();
    for &(name, storage) in layout {
        let value = match storage {
            Storage::Attribute => Some(elements.attribute(data)?),
            Storage::OptionalAttribute => elements.optional_attribute(data)?,
            Storage::Flag => (data.byte()? != 0).then(|| UnitAttr::new(elements.context).into()),
            Storage::Number(ty, _) => {
                let bits = ApInt::from_u64(ty.cast::<IntegerLikeType>()?.width(), data.number()?);
                Some(IntegerAttr::from_bits(ty, &bits)?.into())
            }
            Storage::Segments(count) => Some(DenseArrayAttr::i32(elements.context, &segments(data, count)?).into()),
        };
        entries.extend(value.map(|value| NamedAttribute { name, value }));
    }
    Ok(if entries.is_empty() { None } else { Some(DictionaryAttr::new(elements.context, &entries)?.into()) })
}

/// Either every size, or those that are not zero, each with its position in its low bits.
fn segments(data: &mut Cursor<'_>, count: usize) -> Result<List<i32>> {
    let mut sizes = List::from_elem(0, count);
    let (stored, is_sparse) = data.flagged()?;
    let position_bits = if is_sparse && stored > 0 { data.number()?.min(32) } else { 0 };
    for index in 0..data.check_count(stored)? {
        let number = data.number()?;
        let position = if is_sparse { number % (1 << position_bits) } else { index as u64 };
        data.entry(&sizes, position, "segment")?;
        sizes[position as usize] = (number >> position_bits) as i32;
    }
    Ok(sizes)
}

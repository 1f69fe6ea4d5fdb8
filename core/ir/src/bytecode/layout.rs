//! The order in which MLIR's generated code stores a registered op's properties.

use super::format::since;
use crate::Identifier;
use crate::dialect::OpDefinition;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Storage {
    Attribute,
    OptionalAttribute,
    /// The sizes of this many segments, as plain numbers.
    Segments(usize),
}

pub(super) type Layout<'c> = Vec<(Identifier<'c>, Storage)>;

/// The layout, if the op's dialect has opted in to it. Positions change whenever an op gains an
/// attribute, so other dialects store a dictionary, which any reader and any later version can open.
pub(super) fn native_layout<'c>(definition: &OpDefinition<'c>, version: u32) -> Option<Layout<'c>> {
    if !definition.dialect().description().native_properties {
        return None;
    }
    let names = definition.name().context().names();
    let storage = |name| match definition.attributes().iter().find(|attribute| attribute.key() == name) {
        Some(attribute) if attribute.can_be_omitted() => Storage::OptionalAttribute,
        None if version >= since::NATIVE_SEGMENTS => Storage::Segments(match name == names.operand_segment_sizes {
            true => definition.operands().len(),
            false => definition.results().len(),
        }),
        _ => Storage::Attribute,
    };
    let mut layout: Layout<'c> = definition.property_names().iter().map(|&name| (name, storage(name))).collect();
    layout.sort_by_key(|(_, storage)| matches!(storage, Storage::Segments(_)));
    Some(layout)
}

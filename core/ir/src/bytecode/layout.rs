//! The order in which MLIR's generated code stores a registered op's properties.

use super::format::since;
use crate::dialect::{AttributeClass, OpDefinition};
use crate::{Attribute, Identifier, Result, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage<'c> {
    Attribute,
    OptionalAttribute,
    /// A byte that says whether a unit attribute is there, rather than nothing or `false`.
    Flag,
    /// The value of an integer attribute of this type, which may have a default.
    Number(Type<'c>, Option<Attribute<'c>>),
    /// The sizes of this many segments, as plain numbers.
    Segments(usize),
}

pub(super) type Layout<'c> = Vec<(Identifier<'c>, Storage<'c>)>;

/// The layout in MLIR 22, if the op's dialect says that its description gives it.
pub(super) fn native_layout<'c>(definition: &OpDefinition<'c>, version: u32) -> Option<Layout<'c>> {
    let description = definition.dialect().description();
    if !description.native_properties {
        return None;
    }
    let names = definition.name().context().names();
    let plain = description.bytecode.plain_properties.get(definition.short_name()).map_or(&[][..], Vec::as_slice);
    let plain_position = |name: Identifier<'c>| plain.iter().position(|plain| plain == name.as_str());
    let storage = |name| match definition.attributes().iter().find(|attribute| attribute.key() == name) {
        Some(attribute) if plain_position(name).is_some() => match attribute.class() {
            AttributeClass::Enum(definition) => Storage::Number(definition.storage(), attribute.default()),
            AttributeClass::Integer(Some(ty)) => Storage::Number(ty, attribute.default()),
            _ => Storage::Flag,
        },
        Some(attribute) if attribute.can_be_omitted() => Storage::OptionalAttribute,
        None if version >= since::NATIVE_SEGMENTS => Storage::Segments(match name == names.operand_segment_sizes {
            true => definition.operands().len(),
            false => definition.results().len(),
        }),
        _ => Storage::Attribute,
    };
    let mut layout: Layout<'c> = definition.property_names().iter().map(|&name| (name, storage(name))).collect();
    layout.sort_by_key(|&(name, storage)| (matches!(storage, Storage::Segments(_)), plain_position(name)));
    Some(layout)
}

/// What later versions of MLIR have made of `layout`, if that is known to differ.
pub(super) fn later_layout<'c>(definition: &OpDefinition<'c>, layout: &Layout<'c>) -> Result<Option<Layout<'c>>> {
    let (bytecode, op) = (&definition.dialect().description().bytecode, definition.short_name());
    let optional =
        |name: &str| Identifier::new(definition.name().context(), name).map(|it| (it, Storage::OptionalAttribute));
    let mut later = layout.clone();
    for name in bytecode.later_properties.get(op).into_iter().flatten() {
        let comes_before = |(other, storage): &(Identifier<'c>, Storage<'c>)| {
            matches!(storage, Storage::Attribute | Storage::OptionalAttribute) && other.as_str() < name.as_str()
        };
        later.insert(later.partition_point(comes_before), optional(name)?);
    }
    for name in bytecode.appended_properties.get(op).into_iter().flatten() {
        later.push(optional(name)?);
    }
    Ok((later.len() > layout.len()).then_some(later))
}

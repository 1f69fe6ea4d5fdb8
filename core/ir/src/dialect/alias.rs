//! The names of aliases that depend on parameters, such as `ct_L{modulus.level}`.

use super::{AttributeClass, ParameterDefinition};
use crate::{Attribute, DenseArrayAttr, Element, IntegerAttr, StringAttr, Type, TypeAttr, UnitAttr};

/// `template` with each `{path}` replaced. A path that leads nowhere, as to an absent parameter, gives nothing.
pub(crate) fn fill(template: &str, value: Element<'_>) -> String {
    let mut pieces = template.split('{');
    let mut name = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (path, rest) = piece.split_once('}').unwrap_or(("", piece));
        name.extend(follow(value, path).map(|(parameter, value)| spell(parameter, value)));
        name.push_str(rest);
    }
    name
}

fn follow<'c>(mut owner: Element<'c>, path: &str) -> Option<(&'c ParameterDefinition<'c>, Attribute<'c>)> {
    let mut found = None;
    for name in path.split('.') {
        let kind = owner.definition()?;
        let index = kind.parameter_index(name).ok()?;
        let value = owner.parameters()[index];
        owner = value.dyn_cast().map_or(value.into(), |ty| TypeAttr::value(ty).into());
        found = Some((&kind.parameters()[index], value));
    }
    found.filter(|(_, value)| !value.isa::<UnitAttr>())
}

/// What is not a number, a word or a builtin scalar type has no place in a name.
fn spell<'c>(parameter: &ParameterDefinition<'c>, value: Attribute<'c>) -> String {
    if let AttributeClass::Enum(definition) = parameter.class() {
        return definition.value(value).and_then(|it| definition.keyword(it)).unwrap_or_default().to_owned();
    }
    let sizes =
        |array: DenseArrayAttr<'c>| Some(array.as_i64()?.iter().map(i64::to_string).collect::<Vec<_>>().join("x"));
    let word = |ty: Type<'c>| match ty.definition() {
        Some(kind) => Some(kind.name().to_owned()),
        None => (ty.isa::<(crate::IntegerLikeType, crate::FloatType)>()).then(|| ty.to_string()),
    };
    (value.dyn_cast::<IntegerAttr>().map(|integer| integer.to_bigint().to_string()))
        .or_else(|| value.dyn_cast::<StringAttr>().map(|text| text.to_string_lossy().into()))
        .or_else(|| value.dyn_cast().and_then(sizes))
        .or_else(|| value.dyn_cast().map(TypeAttr::value).and_then(word))
        .unwrap_or_default()
}

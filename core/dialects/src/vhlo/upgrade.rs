//! Turns a stored op of any revision into today's.

use ferrule_ir::bytecode::Upgrade;
use ferrule_ir::{Attribute, Context, Error, Identifier, IntegerAttr, NamedAttribute, Result};

use super::field::{Absent, Field, Group};
use super::history::Family;
use super::version::Version;
use crate::shared::Few;

pub(super) struct Ops;

/// The op, its family and its revision, from a name such as `add_v1`.
fn find(stored: &str) -> Option<(&str, &'static Family, usize)> {
    let (name, revision) = stored.rsplit_once("_v")?;
    let (family, revision) = (Family::find(name)?, revision.parse().ok()?);
    (1..=family.revisions.len()).contains(&revision).then_some((name, family, revision))
}

impl Upgrade for Ops {
    fn property_names(&self, stored: &str) -> Option<Vec<&'static str>> {
        let (_, family, revision) = find(stored)?;
        let mut names: Vec<_> =
            family.fields().filter(|it| it.revisions().contains(&revision)).map(|it| it.name).collect();
        names.sort_unstable();
        Some(names)
    }

    fn check_producer(&self, producer: &[u8]) -> Result<()> {
        match Version::of_producer(producer).filter(|version| version.without_patch() > Version::CURRENT) {
            None => Ok(()),
            Some(version) => Err(Error::invalid(format!(
                "the artifact is for StableHLO {version}, and the newest known is {}: have it written for that",
                Version::CURRENT
            ))),
        }
    }

    fn upgrade<'c>(
        &self,
        context: &'c Context,
        stored: &str,
        is_in_function: bool,
        attributes: &mut Vec<NamedAttribute<'c>>,
    ) -> Result<Identifier<'c>> {
        let (name, family, revision) =
            find(stored).ok_or_else(|| Error::invalid(format!("unknown op 'vhlo.{stored}'")))?;
        convert(context, family, revision, attributes)
            .map_err(|error| Error::invalid(format!("in 'vhlo.{stored}': {}", error.message())))?;
        let is_func = matches!(name, "func" | "call") || name == "return" && is_in_function;
        Identifier::new(context, &[if is_func { "func." } else { "stablehlo." }, name].concat())
    }
}

fn convert<'c>(
    context: &'c Context,
    family: &Family,
    revision: usize,
    attributes: &mut Vec<NamedAttribute<'c>>,
) -> Result<()> {
    let mut stored: Few<(&Field, Attribute<'c>, bool)> = Few::new();
    for field in family.fields().filter(|field| field.revisions().contains(&revision)) {
        let position = attributes.iter().position(|entry| entry.name.as_str() == field.name);
        let position = position.ok_or_else(|| Error::invalid(format!("'{}' is missing", field.name)))?;
        let value = attributes.swap_remove(position).value;
        stored.push((field, value, field.is_hint || field.is_absent(value)?));
    }
    let mut groups: Few<(Group, Few<(&str, Attribute<'c>)>)> = Few::new();
    for &(field, value, is_absent) in &stored {
        let is_needed =
            matches!(field.absent, Absent::EmptyWith(other) if stored.iter().any(|it| it.0.name == other && !it.2));
        if is_absent && !is_needed {
            continue;
        }
        let value =
            field.upgraded(value).map_err(|error| Error::invalid(format!("'{}': {}", field.name, error.message())))?;
        match (field.part_of, groups.last_mut()) {
            (None, _) => attributes.push(NamedAttribute::new(field.name, value)?),
            (Some((group, parameter)), Some((last, parts))) if *last == group => parts.push((parameter, value)),
            (Some((group, parameter)), _) => groups.push((group, smallvec::smallvec![(parameter, value)])),
        }
    }
    for (group @ (name, kind), mut parts) in groups {
        let hints = family.fields().filter_map(|field| field.part_of.filter(|part| field.is_hint && part.0 == group));
        parts.extend(hints.map(|(_, parameter)| (parameter, IntegerAttr::i64(context, 0).into())));
        let kind = context.attribute_definition(&["stablehlo.", kind].concat())?;
        attributes.push(NamedAttribute::new(name, kind.new_attribute(&kind.arrange_parameters(&parts)?)?)?);
    }
    Ok(())
}

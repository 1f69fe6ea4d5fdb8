//! Refuses the names that a loaded dialect lacks, and says which was probably meant.

use super::constraint::Sort;
use super::{Dialect, KindDefinition};
use crate::{Context, Error, ErrorKind, Result, TypeId};

/// The end of a message about `name`, with the nearest of `known` after `prefix`.
pub(crate) fn nearest<'n>(name: &str, prefix: &str, known: impl Iterator<Item = &'n str>) -> String {
    // The distance takes time in proportion to both lengths.
    let name: String = name.chars().take(100).collect();
    let nearest = known.min_by_key(|it| strsim::osa_distance(&name, it));
    nearest.map(|it| format!("; the nearest is '{prefix}{it}'")).unwrap_or_default()
}

impl Context {
    /// The error for a name that nothing defines: that of a kind, or with no `sort` of an op.
    #[cold]
    pub(super) fn undefined(&self, sort: Option<Sort>, name: &str) -> Error {
        let what = sort.map_or_else(|| "op".to_owned(), |sort| sort.to_string());
        let (prefix, own) = name.split_once('.').unwrap_or((name, ""));
        let hint = self.loaded_dialect(prefix).map(Dialect::description).map(|dialect| {
            let known = match sort {
                None => Vec::from_iter(dialect.ops.keys()),
                Some(Sort::Type) => dialect.types.keys().collect(),
                Some(Sort::Attribute) => dialect.attributes.keys().collect(),
            };
            nearest(own, &format!("{prefix}."), known.into_iter().map(String::as_str))
        });
        let hint = hint.unwrap_or_default();
        Error::new(ErrorKind::Dialect, format!("no loaded or available dialect defines the {what} '{name}'{hint}"))
    }

    /// Refuses a name that no op can have: its dialect is loaded, and neither defines it nor lets it pass.
    pub fn check_op_name(&self, name: &str) -> Result<()> {
        match self.owner_of(name) {
            Some((dialect, own)) if dialect.op(own).is_none() && !dialect.is_partial() => {
                Err(self.undefined(None, name))
            }
            _ => Ok(()),
        }
    }

    /// The same for a kind under `root`, which is that of all types or of all attributes. It gives the kind, if any.
    pub fn check_kind_name(&self, root: TypeId, name: &str) -> Result<Option<TypeId>> {
        let Some((dialect, own)) = self.owner_of(name) else { return Ok(None) };
        match dialect.kind(Sort::of(root), own) {
            None if dialect.description().is_verbatim(Sort::of(root) == Sort::Type, own) => Ok(None),
            None if !dialect.is_partial() => Err(self.undefined(Some(Sort::of(root)), name)),
            kind => Ok(kind.map(KindDefinition::type_id)),
        }
    }

    fn owner_of<'n>(&self, name: &'n str) -> Option<(&Dialect<'_>, &'n str)> {
        let (prefix, own) = name.split_once('.')?;
        Some((self.loaded_dialect(prefix)?, own))
    }
}

impl crate::Identifier<'_> {
    /// The end of a message about an op of this name, which its dialect lacks.
    pub(crate) fn nearest_op(self) -> String {
        let Some(((prefix, own), dialect)) = self.as_str().split_once('.').zip(self.dialect()) else {
            return String::new();
        };
        nearest(own, &format!("{prefix}."), dialect.description().ops.keys().map(String::as_str))
    }
}

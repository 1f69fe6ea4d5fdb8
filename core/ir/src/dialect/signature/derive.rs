//! Works out the signatures of what is loaded.

use super::*;
use crate::TypeId;
use crate::dialect::constraint::Sort;
use crate::dialect::{Dialect, EnumDefinition, KindDefinition, OpDefinition, ParameterDefinition, ValueDefinition};

/// The class that a description gives, or else `name` in camel case with `suffix`.
fn class_name(given: &Option<String>, name: &str, suffix: &str) -> String {
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let class = match given {
        Some(given) => given.replace(is_gap, "_"),
        None => {
            let words = name.split(is_gap).filter(|word| !word.is_empty());
            words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<String>() + suffix
        }
    };
    // Languages keep names that start with an underscore for themselves.
    if class.starts_with(|c: char| c.is_ascii_alphabetic()) { class } else { format!("X{class}") }
}

impl<'c> Dialect<'c> {
    fn namespace(&self) -> String {
        class_name(&self.description().class, self.name(), "")
    }

    fn name_of(&self, short: &str, class: String) -> Name {
        Name { dialect: self.name().to_owned(), namespace: self.namespace(), short: short.to_owned(), class }
    }

    /// The signatures of all that it defines.
    pub fn signature(&self) -> DialectSignature {
        fn parents_first<'c>(kinds: impl Iterator<Item = &'c KindDefinition<'c>>) -> Vec<KindSignature> {
            let mut kinds: Vec<_> = kinds.collect();
            kinds.sort_by_key(|kind| kind.type_id().lineage().count());
            kinds.into_iter().map(KindDefinition::signature).collect()
        }
        let description = self.description();
        let depends = description.depends.iter().filter_map(|name| self.context().loaded_dialect(name));
        let enums = description.enums.keys().filter_map(|name| self.enumeration(name));
        DialectSignature {
            name: description.name.clone(),
            class: self.namespace(),
            summary: description.summary.clone(),
            depends: depends.map(|it| (it.name().to_owned(), it.namespace())).collect(),
            python: description.python.clone(),
            constraints: description.constraints.iter().map(|(name, it)| (name.clone(), it.is.clone())).collect(),
            enums: enums.map(EnumDefinition::signature).collect(),
            types: parents_first(self.types()),
            attributes: parents_first(self.attributes()),
            ops: self.ops().iter().map(OpDefinition::signature).collect(),
        }
    }
}

impl EnumDefinition<'_> {
    pub(super) fn signature_name(&self) -> Name {
        self.dialect().name_of(self.name(), class_name(&Some(self.name().to_owned()), "", ""))
    }

    /// What a host needs to wrap it.
    pub fn signature(&self) -> EnumSignature {
        let description = self.description();
        EnumSignature {
            name: self.signature_name(),
            summary: description.summary.clone(),
            is_flags: description.flags,
            separator: self.separator().to_owned(),
            builder: description.builder.clone(),
            cases: description.values().map(|(keyword, value)| (keyword.to_owned(), value)).collect(),
        }
    }
}

impl KindDefinition<'_> {
    pub(super) fn signature_name(&self) -> Name {
        let suffix = if self.sort == Sort::Type { "Type" } else { "Attr" };
        self.dialect().name_of(self.name(), class_name(&self.description().class, self.name(), suffix))
    }

    /// What a host needs to wrap it.
    pub fn signature(&self) -> KindSignature {
        let roots = [
            (TypeId::FLOAT_LIKE, Root::Float),
            (TypeId::INTEGER_LIKE, Root::Integer),
            (TypeId::SHAPED_LIKE, Root::Shaped),
            (TypeId::TYPE, Root::Type),
        ];
        let description = self.description();
        KindSignature {
            name: self.signature_name(),
            summary: description.summary.clone(),
            root: roots.into_iter().find(|it| self.type_id().is_a(it.0)).map_or(Root::Attribute, |it| it.1),
            parent: self.parent.map(Self::signature_name),
            builder: description.builder.clone(),
            parameters: self.parameters().iter().map(attribute).collect(),
            inherited: self.parent.map_or(0, |parent| parent.parameters().len()),
            facts: reference::of_kind(self),
        }
    }
}

fn attribute(declared: &ParameterDefinition<'_>) -> AttributeSignature {
    let description = declared.description();
    AttributeSignature {
        name: description.name.clone(),
        value: HostValue::of(declared.constraint()),
        is_optional: declared.is_optional(),
        has_default: description.default.is_some(),
        is_lengths: false,
        builder: description.builder.as_deref().or(declared.constraint().builder()).map(str::to_owned),
    }
}

fn group(name: &str, arity: Arity) -> GroupSignature {
    GroupSignature { name: name.to_owned(), arity, ..GroupSignature::default() }
}

impl<'c> OpDefinition<'c> {
    /// What a host needs to wrap it.
    pub fn signature(&self) -> OpSignature {
        let description = self.description();
        let operand = |it: &ValueDefinition<'_>| GroupSignature {
            lengths: it.description().segments.as_deref().and_then(|name| self.attribute_index(name).ok()),
            ..group(it.name(), it.arity())
        };
        let operands: Vec<_> = self.operands().iter().map(operand).collect();
        let mut attributes: Vec<_> = self.attributes().iter().map(attribute).collect();
        for index in operands.iter().filter_map(|it| it.lengths) {
            attributes[index].is_lengths = true;
        }
        let argument = |name: &str| {
            let operand = self.operand_index(name).map(Argument::Operand);
            operand.or_else(|_| self.attribute_index(name).map(Argument::Attribute)).ok()
        };
        let arity = |is_variadic| if is_variadic { Arity::Variadic } else { Arity::Single };
        OpSignature {
            name: self.dialect().name_of(self.short_name(), class_name(&description.class, self.short_name(), "Op")),
            summary: description.summary.clone(),
            operands,
            results: self.results().iter().map(|it| self.result_signature(it)).collect(),
            attributes,
            arguments: description.argument_order().into_iter().filter_map(argument).collect(),
            regions: description.regions.iter().map(|it| group(&it.name, arity(it.variadic))).collect(),
            successors: description.successors.iter().map(|it| group(&it.name, arity(it.variadic))).collect(),
            infers_results: self.infers_results(),
            has_operand_segments: description.has_operand_segments(),
            has_result_segments: description.has_result_segments(),
            doc: description.doc.clone(),
            facts: reference::of_op(self),
        }
    }

    fn result_signature(&self, result: &ValueDefinition<'c>) -> GroupSignature {
        let (is_single, written) = (result.arity() == Arity::Single, &result.description().constraint);
        let is_alike =
            |it: &ValueDefinition<'_>| it.arity() == Arity::Single && it.description().constraint == *written;
        let is_variable = is_single && self.description().variables.contains_key(written);
        GroupSignature {
            is_inferred: self.infers_results() || (is_single && result.constraint().concrete_type().is_some()),
            type_of_operand: self.operands().iter().position(is_alike).filter(|_| is_variable),
            ..group(result.name(), result.arity())
        }
    }
}

//! Turns an op's description into its definition, and refuses one that makes no sense.

use super::relation::{Known, Relation, Slot, Transform, plan};
use super::slots::Slots;
use super::*;
use crate::DenseArrayAttr;
use crate::dialect::AttributeClass;
use crate::dialect::description::{ParameterDescription, ValueDescription};
use crate::dialect::mistake::{Checked, Under, check_name, refuse};

impl<'c> OpDefinition<'c> {
    pub(in crate::dialect) fn new(
        dialect: &'c Dialect<'c>,
        name: &'c str,
        description: &'c OpDescription,
        interfaces: Interfaces<'c>,
    ) -> Checked<Self> {
        // Only the generic form can spell a hyphen.
        check_name(name, if description.format.is_none() && description.syntax.is_none() { ".$-" } else { ".$" })?;
        let context = dialect.context();
        let slots = Slots::new(dialect, description)?;
        let mut relations = Vec::new();
        let mut groups = |key: &str, all: &'c [ValueDescription], first: Slot| {
            let group = |(value, slot): (&'c ValueDescription, Slot)| {
                slots.group(value, slot, &mut relations).under(&[key, &value.name])
            };
            all.iter().zip(first..).map(group).collect::<Checked<Vec<_>>>()
        };
        let operands = groups("operands", &description.operands, 0)?;
        let results = groups("results", &description.results, operands.len())?;
        let attribute = |(it, slot): (&'c ParameterDescription, Slot)| {
            slots.attribute(it, slot, &mut relations).under(&["attributes", &it.name])
        };
        let attributes = description.attributes.iter().zip(slots.first_attribute..).map(attribute);
        let attributes = attributes.collect::<Checked<Vec<_>>>()?;

        let op_name = |name: &String| match name.contains('.') {
            true => Identifier::new(context, name),
            false => Identifier::new(context, &format!("{}.{name}", dialect.name())),
        };
        let terminators = description
            .regions
            .iter()
            .map(|region| region.terminator.as_ref().map(op_name).transpose().under(&["regions", &region.name]));
        let mut this = Self {
            dialect,
            name: Identifier::new(context, &format!("{}.{name}", dialect.name()))?,
            short_name: name,
            description,
            traits: traits(dialect, description),
            operands: Groups::new(
                "operand",
                operands,
                description.has_operand_segments().then(|| context.names().operand_segment_sizes),
            ),
            results: Groups::new(
                "result",
                results,
                description.has_result_segments().then(|| context.names().result_segment_sizes),
            ),
            attributes,
            property_names: Vec::new(),
            stored_defaults: DictionaryAttr::empty(context),
            parents: description.parent.iter().map(op_name).collect::<Result<_>>().under(&["parent"])?,
            terminators: terminators.collect::<Checked<_>>()?,
            successor_operands: Vec::new(),
            effects: None,
            call: None,
            function: None,
            constant_attribute: None,
            interfaces,
            types: TypeRules::default(),
            hooks: OpHooks::new(dialect, description)?,
            format: None,
            format_fault: None,
            agreements: Vec::new(),
        };
        this.link_parts()?;
        this.link_interfaces()?;
        let agreements = description.same.iter().map(|rule| agreement::Agreement::new(&this, rule));
        this.agreements = agreements.collect::<Checked<_>>().under(&["same"])?;
        this.types = TypeRules::new(&this, relations, slots.arities, slots.first_variable);
        this.format = match (&description.format, &description.syntax) {
            (Some(_), Some(_)) => return refuse(&["syntax"], "an op has a 'format' or a 'syntax' hook, not both"),
            (Some(text), None) => match OpFormat::new(&this, text) {
                Err(mistake) if description.may_lack_syntax() => {
                    this.format_fault = Some(mistake.message().to_owned());
                    None
                }
                format => Some(format.under(&["format"])?),
            },
            (None, _) => None,
        };
        Ok(this)
    }

    /// Resolves the names by which one part of the op refers to another.
    fn link_parts(&mut self) -> Checked<()> {
        let description = self.description;
        let segment_names = self.operands.segments.into_iter().chain(self.results.segments);
        self.property_names = self.attributes.iter().map(ParameterDefinition::key).chain(segment_names).collect();
        self.property_names.sort_by_key(|name| name.as_str());
        if let Some(pair) = self.property_names.windows(2).find(|pair| pair[0] == pair[1]) {
            return refuse(&["attributes", pair[0].as_str()], "the op has this attribute without declaring it");
        }
        let stored = self.attributes.iter().filter(|attribute| !attribute.is_optional());
        let stored = stored.filter_map(|it| Some(NamedAttribute { name: it.key(), value: it.default()? }));
        let context = self.name.context();
        let empty_segments = [&self.operands, &self.results].into_iter().filter_map(|side| {
            let name = side.segments?;
            Some(NamedAttribute { name, value: DenseArrayAttr::i32(context, &vec![0; side.groups.len()]).into() })
        });
        self.stored_defaults = DictionaryAttr::new(context, &stored.chain(empty_segments).collect::<Vec<_>>())?;

        for (index, operand) in description.operands.iter().enumerate() {
            let Some(name) = &operand.segments else { continue };
            let holds_sizes = |&index: &usize| matches!(self.attributes[index].class(), AttributeClass::DenseArray(ty) if ty.is_signless_integer(32));
            let sizes = self.attribute_index(name.as_str()).ok().filter(holds_sizes);
            if sizes.is_none() || operand.arity != Arity::Variadic {
                let message = "'segments' needs a variadic operand, and the name of a dense_array(i32) attribute";
                return refuse(&["operands", &operand.name], message);
            }
            self.operands.groups[index].inner_sizes = sizes;
        }
        if let Some(result) = description.results.iter().find(|result| result.segments.is_some()) {
            return refuse(&["results", &result.name], "only an operand can be a list of lists");
        }
        if let Some(region) = description.regions.iter().rev().skip(1).find(|region| region.variadic) {
            return refuse(&["regions", &region.name], "only the last region can be variadic");
        }
        for (index, successor) in description.successors.iter().enumerate() {
            let keys = ["successors", &successor.name];
            let group =
                successor.operands.as_ref().map(|name| self.operand_index(name.as_str())).transpose().under(&keys)?;
            if successor.variadic && index + 1 != description.successors.len() {
                return refuse(&keys, "only the last successor can be variadic");
            }
            if group.is_some_and(|group| self.operands.groups[group].inner_sizes.is_some() != successor.variadic) {
                return refuse(&keys, "a variadic successor, and no other, takes operands that have 'segments'");
            }
            self.successor_operands.push(group);
        }
        for (index, name) in description.arguments.iter().enumerate() {
            let exists = self.operand_index(name.as_str()).is_ok() || self.attribute_index(name.as_str()).is_ok();
            if !exists || description.arguments[..index].contains(name) {
                return refuse(
                    &["arguments", name],
                    format!("'{name}' must be an operand or an attribute, listed once"),
                );
            }
        }
        if description.result_names.len() > description.results.len() {
            return refuse(&["result_names"], "there are more names than results");
        }
        Ok(())
    }

    /// Resolves what generic code asks of the op.
    fn link_interfaces(&mut self) -> Checked<()> {
        let description = self.description;
        let target = |name: &String| match (self.operand_index(name.as_str()), self.result_index(name.as_str())) {
            (Ok(index), _) => Ok(EffectTarget::Operands(index)),
            (_, Ok(index)) => Ok(EffectTarget::Results(index)),
            _ => refuse(&["effects"], format!("there is no operand or result '{name}'")),
        };
        let effects = description.effects.iter().map(|effect| {
            Ok(Effect { kind: effect.kind, on: effect.on.as_ref().map_or(Ok(EffectTarget::Anything), target)? })
        });
        let effects = effects.collect::<Checked<Vec<_>>>()?;
        if self.has_trait(Trait::NoEffects) && !effects.is_empty() {
            return refuse(&["effects"], "an op that is 'pure' or has 'no_effects' cannot list effects");
        }
        if description.affect.is_some() && (self.has_trait(Trait::NoEffects) || !effects.is_empty()) {
            return refuse(&["affect"], "an op with this hook cannot be 'pure', have 'no_effects' or list effects");
        }
        let stated = !effects.is_empty() || self.has_trait(Trait::NoEffects) || self.has_trait(Trait::RecursiveEffects);
        self.effects = (stated && description.affect.is_none()).then_some(effects);

        if let Some(call) = &description.call {
            let callee = self.attribute_index(call.callee.as_str()).map(CalleeSource::Attribute);
            let callee = callee.or_else(|_| self.operand_index(call.callee.as_str()).map(CalleeSource::Operand));
            self.call = Some((
                callee.under(&["call", "callee"])?,
                self.operand_index(call.arguments.as_str()).under(&["call", "arguments"])?,
            ));
        }
        if let Some(function) = &description.function {
            let optional =
                |name: &Option<String>| name.as_ref().map(|name| self.attribute_index(name.as_str())).transpose();
            if description.regions.first().is_none_or(|body| body.variadic) {
                return refuse(&["function"], "a function needs a region for its body");
            }
            if function.syntax {
                let is_plain = description.operands.is_empty() && description.results.is_empty();
                let is_plain = is_plain && description.successors.is_empty() && description.regions.len() == 1;
                if !is_plain || !self.has_trait(Trait::Symbol) {
                    let message =
                        "this syntax is for a 'symbol' with one region and no operands, results or successors";
                    return refuse(&["function", "syntax"], message);
                }
                if description.format.is_some() || description.syntax.is_some() {
                    return refuse(&["function", "syntax"], "the op has a 'format' or a 'syntax' hook already");
                }
            }
            self.function = Some(FunctionParts {
                signature: self.attribute_index(function.signature.as_str()).under(&["function", "type"])?,
                argument_attributes: optional(&function.argument_attributes)
                    .under(&["function", "argument_attributes"])?,
                result_attributes: optional(&function.result_attributes).under(&["function", "result_attributes"])?,
            });
        }
        let one_result = matches!(&description.results[..], [only] if only.arity == Arity::Single);
        if self.has_trait(Trait::Constant)
            && !(one_result && description.operands.is_empty() && !self.attributes.is_empty())
        {
            return refuse(&["traits", "constant"], "a constant has one result, an attribute and no operands");
        }
        self.constant_attribute = self.has_trait(Trait::Constant).then(|| self.attribute_index("value").unwrap_or(0));
        if self.has_trait(Trait::SymbolTable) && !matches!(&description.regions[..], [only] if !only.variadic) {
            return refuse(&["traits", "symbol_table"], "a symbol table has exactly one region");
        }
        Ok(())
    }
}

/// The listed traits and those that they imply.
fn traits(dialect: &Dialect<'_>, description: &OpDescription) -> u64 {
    let implied = |listed: Trait| match listed {
        Trait::Pure => Trait::NoEffects.bit() | Trait::Speculatable.bit(),
        Trait::ReturnLike => Trait::Terminator.bit(),
        Trait::OptionalSymbol => Trait::Symbol.bit(),
        _ => 0,
    };
    let inherited = if dialect.description().inlinable { Trait::Inlinable.bit() } else { 0 };
    let bits = description.traits.iter().fold(inherited, |bits, &listed| bits | listed.bit() | implied(listed));
    let pure = implied(Trait::Pure);
    if bits & pure == pure { bits | Trait::Pure.bit() } else { bits }
}

impl<'c> TypeRules<'c> {
    fn new(op: &OpDefinition<'c>, relations: Vec<Relation<'c>>, arities: Vec<Arity>, first_variable: Slot) -> Self {
        let (results, attributes) = (op.first_result_slot(), op.first_attribute_slot());
        let mut known = vec![Known::No; arities.len()];
        known[..results].fill(Known::List);
        known[attributes..first_variable].fill(Known::List);
        let steps = plan(&relations, &arities, &mut known);
        let inferred = (results..attributes).all(|slot| known[slot].suffices_for_result(arities[slot]));
        let is_check = |it: &&Relation<'c>| match it.transform {
            Transform::Concrete(_) => false,
            Transform::Same => it.source < first_variable || it.target >= attributes,
            _ => true,
        };
        let used = |slot: &Slot| relations.iter().any(|it| it.source == *slot || it.target == *slot);
        Self {
            checks: relations.iter().filter(is_check).copied().collect(),
            typed_attributes: (attributes..first_variable).filter(used).map(|slot| slot - attributes).collect(),
            inference: inferred.then_some(steps),
            relations,
            arities,
            first_variable,
        }
    }
}

//! Compiles the constraints of an op's parts, with the relations between their types.

use super::ValueDefinition;
use super::relation::{Relation, Slot, Transform};
use crate::dialect::constraint::{Expression, Scope, Sort};
use crate::dialect::description::{OpDescription, ParameterDescription, ValueDescription};
use crate::dialect::mistake::{Checked, Under, check_name, refuse};
use crate::dialect::{Arity, Constraint, Dialect, ParameterDefinition};
use crate::limits::{self, MAX_OP_PARTS};

/// The names that an op's constraints can refer to.
pub(super) struct Slots<'c> {
    dialect: &'c Dialect<'c>,
    names: Vec<&'c str>,
    pub arities: Vec<Arity>,
    pub first_attribute: Slot,
    pub first_variable: Slot,
    variables: Vec<Constraint<'c>>,
}

impl<'c> Slots<'c> {
    pub fn new(dialect: &'c Dialect<'c>, op: &'c OpDescription) -> Checked<Self> {
        let optional = |optional| if optional { Arity::Optional } else { Arity::Single };
        let parts: Vec<(&str, &'c str, Arity)> = (op.operands.iter().map(|it| ("operands", &*it.name, it.arity)))
            .chain(op.results.iter().map(|it| ("results", &*it.name, it.arity)))
            .chain(
                op.attributes.iter().map(|it| ("attributes", &*it.name, optional(it.optional && it.default.is_none()))),
            )
            .chain(op.variables.keys().map(|name| ("where", &**name, Arity::Single)))
            .chain(op.regions.iter().map(|it| ("regions", &*it.name, Arity::Single)))
            .chain(op.successors.iter().map(|it| ("successors", &*it.name, Arity::Single)))
            .collect();
        if parts.len() > MAX_OP_PARTS {
            return Err(limits::exceeded("the number of the op's named parts", MAX_OP_PARTS).into());
        }
        for (index, &(key, name, _)) in parts.iter().enumerate() {
            check_name(name, "").under(&[key, name])?;
            if let Some((other, ..)) = parts[..index].iter().find(|earlier| earlier.1 == name) {
                return refuse(&[key, name], format!("the name '{name}' is already used in '{other}'"));
            }
        }
        let variables = op
            .variables
            .iter()
            .map(|(name, text)| Scope::new(dialect).compile_text(text, Sort::Type).under(&["where", name]));
        let first_attribute = op.operands.len() + op.results.len();
        let first_variable = first_attribute + op.attributes.len();
        let typed = parts[..first_variable + op.variables.len()].iter();
        let (names, arities) = typed.map(|part| (part.1, part.2)).unzip();
        let variables = variables.collect::<Checked<_>>()?;
        Ok(Self { dialect, names, arities, first_attribute, first_variable, variables })
    }

    /// The slot that `T` or `$name` stands for.
    fn source(&self, expression: &Expression<'_>) -> Checked<Option<Slot>> {
        let position = |name: &str| self.names.iter().position(|other| *other == name);
        match expression {
            Expression::Reference(name) => match position(name) {
                Some(slot) if slot < self.first_variable => Ok(Some(slot)),
                _ => Err(format!("there is no operand, result or attribute '{name}'").into()),
            },
            Expression::Call(name, arguments) if arguments.is_empty() => {
                Ok(position(name).filter(|&slot| slot >= self.first_variable))
            }
            _ => Ok(None),
        }
    }

    fn relation(&self, scope: &Scope<'c>, target: Slot, expression: &Expression<'_>) -> Checked<Option<Relation<'c>>> {
        let (transform, source) = match expression {
            Expression::Call(name, arguments) => match (*name, &arguments[..]) {
                ("element_of", [source]) => (Transform::Element, source),
                ("inputs_of", [source]) => (Transform::Inputs, source),
                ("results_of", [source]) => (Transform::Results, source),
                ("with_element", [source, element]) => {
                    let element = scope.compile(element, Sort::Type)?.concrete_type();
                    (Transform::WithElement(element.ok_or("'with_element' needs a concrete element type")?), source)
                }
                ("derive", [Expression::Call(hook, _), source]) => {
                    (Transform::Derive(self.dialect.hooks.find(hook)?), source)
                }
                ("parameter_of", [source, Expression::Call(name, _)]) => {
                    (Transform::Parameter(crate::Identifier::new(self.dialect.context(), name)?), source)
                }
                ("wrapped", [source, kind]) => {
                    let kind = scope.compile(kind, Sort::Type)?.leaf_kind();
                    (Transform::Wrapped(kind.ok_or("'wrapped' needs a kind of type")?), source)
                }
                ("parameter_of" | "wrapped", [_, ..]) => return Err(format!("'{name}' takes two arguments").into()),
                ("element_of" | "inputs_of" | "results_of", _) => {
                    return Err(format!("'{name}' takes one argument").into());
                }
                ("with_element" | "derive", _) => return Err(format!("'{name}' takes two arguments").into()),
                _ => (Transform::Same, expression),
            },
            _ => (Transform::Same, expression),
        };
        let source = match (self.source(source)?, transform) {
            (Some(source), _) if source == target => return Err("a type cannot depend on itself".into()),
            (Some(source), _) => source,
            (None, Transform::Same) => return Ok(None),
            (None, _) => return Err("a type can be derived only from a variable or from $name".into()),
        };
        let varies = |slot: Slot| slot < self.first_attribute && self.arities[slot] != Arity::Single;
        let is_list = matches!(transform, Transform::Inputs | Transform::Results) || (varies(source) && varies(target));
        Ok(Some(Relation { target, source, transform, is_list }))
    }

    pub fn group(
        &self,
        description: &'c ValueDescription,
        slot: Slot,
        relations: &mut Vec<Relation<'c>>,
    ) -> Checked<ValueDefinition<'c>> {
        let scope = Scope::new(self.dialect);
        let text = description.constraint.trim();
        let expression = Expression::parse(if text.is_empty() { "any" } else { text })?;
        let (mut parts, mut variable) = (Vec::new(), None);
        for part in expression.conjuncts() {
            let Some(relation) = self.relation(&scope, slot, part)? else {
                parts.push(scope.compile(part, Sort::Type)?);
                continue;
            };
            if let (Transform::Same, Some(index)) =
                (relation.transform, relation.source.checked_sub(self.first_variable))
                && variable.replace(index).is_some()
            {
                return Err("a value can have only one type variable".into());
            }
            relations.push(relation);
        }
        let own = scope.all_of(parts, Sort::Type);
        let constraint = variable.map_or(own, |index| scope.all_of(vec![self.variables[index], own], Sort::Type));
        if let Some(ty) = constraint.concrete_type() {
            relations.push(Relation { target: slot, source: slot, transform: Transform::Concrete(ty), is_list: false });
        }
        Ok(ValueDefinition { description, arity: description.arity, constraint, own, variable, inner_sizes: None })
    }

    /// An attribute takes part through `typed(x)` or `type(x)`.
    pub fn attribute(
        &self,
        description: &'c ParameterDescription,
        slot: Slot,
        relations: &mut Vec<Relation<'c>>,
    ) -> Checked<ParameterDefinition<'c>> {
        let scope = Scope::new(self.dialect);
        let text = description.constraint.trim();
        let expression = Expression::parse(if text.is_empty() { "attribute" } else { text })?;
        let mut parts = Vec::new();
        for part in expression.conjuncts() {
            if let Expression::Call(
                name @ ("typed" | "type" | "int" | "real" | "elements" | "dense_elements"),
                arguments,
            ) = part
                && let [argument] = &arguments[..]
                && let Some(relation) = self.relation(&scope, slot, argument)?
            {
                relations.push(relation);
                parts.push(scope.compile(&Expression::Call(name, Vec::new()), Sort::Attribute)?);
            } else {
                parts.push(scope.compile(part, Sort::Attribute)?);
            }
        }
        ParameterDefinition::new(self.dialect, description, Some(scope.all_of(parts, Sort::Attribute)))
    }
}

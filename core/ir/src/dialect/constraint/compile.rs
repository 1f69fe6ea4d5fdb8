//! Gives the names in a constraint their meaning in one dialect and context.

use std::cell::Cell;

use super::primitive::{ON_ATTRIBUTES, ON_TYPES, Takes};
use super::{Constraint, Expression, Predicate, Sort};
use crate::dialect::Dialect;
use crate::dialect::mistake::Checked;
use crate::limits::{self, MAX_CONSTRAINT_SIZE, MAX_DESCRIPTION_NESTING};
use crate::{Attribute, Context, Element, StringAttr, Type, TypeId};

/// Compiles one constraint of a dialect.
pub(in crate::dialect) struct Scope<'c> {
    dialect: Cell<&'c Dialect<'c>>,
    /// Named constraints are expanded where they are used, so both are bounded.
    size: Cell<usize>,
    depth: Cell<usize>,
}

impl<'c> Scope<'c> {
    pub fn new(dialect: &'c Dialect<'c>) -> Self {
        Self { dialect: Cell::new(dialect), size: Cell::new(0), depth: Cell::new(0) }
    }

    fn context(&self) -> &'c Context {
        self.dialect.get().context()
    }

    fn keep(&self, predicate: Predicate<'c>) -> Constraint<'c> {
        Constraint(self.context().keep(predicate))
    }

    /// Compiles `text`; an empty one accepts everything.
    pub fn compile_text(&self, text: &str, sort: Sort) -> Checked<Constraint<'c>> {
        match text.trim() {
            "" => Ok(self.all_of(Vec::new(), sort)),
            text => self.compile(&Expression::parse(text)?, sort),
        }
    }

    pub fn all_of(&self, mut parts: Vec<Constraint<'c>>, sort: Sort) -> Constraint<'c> {
        parts.retain(|part| !matches!(part.0, Predicate::Any(_)));
        match parts[..] {
            [] => self.keep(Predicate::Any(sort)),
            [only] => only,
            _ => self.keep(Predicate::AllOf(parts)),
        }
    }

    pub fn compile(&self, expression: &Expression<'_>, sort: Sort) -> Checked<Constraint<'c>> {
        if self.size.replace(self.size.get() + 1) == MAX_CONSTRAINT_SIZE {
            return Err(limits::exceeded("the number of parts of the constraint", MAX_CONSTRAINT_SIZE).into());
        }
        // Testing a value recurses as deeply, with no guard.
        let depth = self.depth.get();
        if depth == MAX_DESCRIPTION_NESTING {
            return Err(format!("it refers to itself, or nests deeper than the limit of {depth}").into());
        }
        self.depth.set(depth + 1);
        let compiled = limits::with_stack(|| self.compile_part(expression, sort));
        self.depth.set(depth);
        compiled
    }

    fn compile_part(&self, expression: &Expression<'_>, sort: Sort) -> Checked<Constraint<'c>> {
        let each = |parts: &[Expression<'_>]| parts.iter().map(|part| self.compile(part, sort)).collect::<Checked<_>>();
        let predicate = match (expression, sort) {
            (Expression::AnyOf(choices), _) => Predicate::AnyOf(each(choices)?),
            (Expression::AllOf(parts), _) => return Ok(self.all_of(each(parts)?, sort)),
            (Expression::Call(name, arguments), _) => return self.call(name, arguments, sort),
            (Expression::Concrete(text), _) => Predicate::Is(self.concrete(text, sort)?),
            (Expression::String(text), Sort::Attribute) => {
                Predicate::Is(StringAttr::new(self.context(), text).as_attribute().into())
            }
            (Expression::String(text), Sort::Type) => return Err(format!("\"{text}\" is not a type constraint").into()),
            (Expression::Integer(number), _) => {
                return Err(format!("{number} is not a constraint: write `{number} : i64`, min(..) or max(..)").into());
            }
            (Expression::Reference(name), _) => {
                return Err(
                    format!("${name} can stand only in an op's operand or result, alone or joined by '&'").into()
                );
            }
        };
        Ok(self.keep(predicate))
    }

    fn concrete(&self, text: &str, sort: Sort) -> Checked<Element<'c>> {
        let parsed = match sort {
            Sort::Type => Type::parse(self.context(), text).map(Element::from),
            Sort::Attribute => {
                Attribute::parse(self.context(), text).map(Element::from).inspect(|it| it.keep_weights())
            }
        };
        match parsed.map_err(|error| format!("cannot read '{text}': {}", error.message()).into()) {
            // To a signature, one concrete value is as good as another.
            Err(mistake) if crate::dialect::signature::needs_hook(&mistake) => {
                self.concrete(if sort == Sort::Type { "none" } else { "unit" }, sort)
            }
            parsed => parsed,
        }
    }

    fn call(&self, name: &str, arguments: &[Expression<'_>], sort: Sort) -> Checked<Constraint<'c>> {
        let (own, other) = match sort {
            Sort::Type => (ON_TYPES, ON_ATTRIBUTES),
            Sort::Attribute => (ON_ATTRIBUTES, ON_TYPES),
        };
        let dialect = self.dialect.get();
        let predicate = match (name, arguments, sort) {
            ("any", [], Sort::Type) | ("attribute", [], Sort::Attribute) => Predicate::Any(sort),
            ("not", [inner], _) => Predicate::Not(self.compile(inner, sort)?),
            ("implements", [Expression::Call(interface, _)], _) => Predicate::Implements(TypeId::interface(interface)),
            ("hook", [Expression::Call(hook, _)], _) => {
                Predicate::Hook { name: (*hook).to_owned(), hook: dialect.hooks.find(hook)? }
            }
            ("called", [Expression::Call(kind, _)], _) if kind.starts_with(['!', '#']) => {
                Predicate::Called((*kind).to_owned())
            }
            ("unknown", [], _) if !dialect.description().constraints.contains_key(name) => Predicate::Unknown,
            ("not" | "implements" | "hook" | "called", [_, ..], _) | ("not" | "implements" | "hook", ..) => {
                return Err(format!("'{name}' takes one argument").into());
            }
            _ if name.starts_with(['!', '#']) => self.kind(name, arguments, sort)?,
            _ => {
                let is_own = arguments.is_empty() && dialect.description().constraints.contains_key(name);
                if let Some(primitive) = own.iter().find(|primitive| primitive.name == name && !is_own) {
                    let (numbers, inner) = self.arguments(name, primitive.takes, arguments)?;
                    return Ok(self.keep(Predicate::Primitive { primitive, numbers, inner }));
                }
                if let (Some(named), []) = (self.named(name, sort)?, arguments) {
                    return Ok(self.keep(named));
                }
                let as_type = Type::parse(self.context(), name).ok().filter(|_| arguments.is_empty());
                let of_other_sort = other.iter().any(|it| it.name == name) || matches!(name, "any" | "attribute");
                return match (as_type, sort) {
                    (Some(ty), Sort::Type) => Ok(self.keep(Predicate::Is(ty.into()))),
                    (_, Sort::Type) if of_other_sort => {
                        Err(format!("'{name}' constrains attributes, not types").into())
                    }
                    (_, Sort::Attribute) if of_other_sort || as_type.is_some() => Err(format!(
                        "'{name}' constrains types, not attributes: write int({name}), real({name}) or type({name})"
                    )
                    .into()),
                    _ => Err(format!("there is no constraint or type '{name}'").into()),
                };
            }
        };
        Ok(self.keep(predicate))
    }

    fn arguments(&self, name: &str, takes: Takes, given: &[Expression<'_>]) -> Checked<(Vec<i64>, Constraint<'c>)> {
        let number = |argument: &Expression<'_>| match argument {
            Expression::Integer(number) => Some(*number),
            _ => None,
        };
        let numbers: Option<Vec<i64>> = given.iter().map(number).collect();
        let any = |sort| self.keep(Predicate::Any(sort));
        let wanted = match (takes, given, numbers) {
            (Takes::Constraint(sort), [], _) => return Ok((Vec::new(), any(sort))),
            (Takes::Constraint(sort), [inner], _) => return Ok((Vec::new(), self.compile(inner, sort)?)),
            (Takes::Nothing, [], Some(numbers))
            | (Takes::Number, [_], Some(numbers))
            | (Takes::Numbers, [_, ..], Some(numbers)) => {
                return Ok((numbers, any(Sort::Type)));
            }
            (Takes::Nothing, ..) => "no arguments",
            (Takes::Number, ..) => "one number",
            (Takes::Numbers, ..) => "one or more numbers",
            (Takes::Constraint(_), ..) => "at most one constraint",
        };
        Err(format!("'{name}' takes {wanted}").into())
    }

    fn kind(&self, spelled: &str, arguments: &[Expression<'_>], sort: Sort) -> Checked<Predicate<'c>> {
        match (spelled.starts_with('!'), sort) {
            (true, Sort::Attribute) => return Err(format!("'{spelled}' is a type: write type({spelled})").into()),
            (false, Sort::Type) => return Err(format!("'{spelled}' is an attribute, not a type").into()),
            _ => {}
        }
        let Some((owner, name)) = spelled[1..].split_once('.') else {
            return Err(format!("'{spelled}' needs its dialect's prefix").into());
        };
        let owner = self.dialect.get().visible(owner)?;
        if owner.description().is_verbatim(sort == Sort::Type, name) {
            let called = Predicate::Called(spelled.to_owned());
            let both = |called| Predicate::AllOf(vec![self.keep(called), self.keep(Predicate::Unknown)]);
            return Ok(if arguments.is_empty() { called } else { both(called) });
        }
        let kind = owner.kind(sort, name);
        let kind = kind.ok_or_else(|| format!("there is no '{spelled}'"))?;
        if arguments.len() > kind.parameter_count() {
            return Err(format!("'{spelled}' has only {} parameters", kind.parameter_count()).into());
        }
        let parameters = arguments.iter().map(|argument| self.compile(argument, Sort::Attribute));
        Ok(Predicate::Kind { kind, parameters: parameters.collect::<Checked<_>>()? })
    }

    /// An enum or a named constraint, of this dialect or as `dialect.Name`.
    fn named(&self, spelled: &str, sort: Sort) -> Checked<Option<Predicate<'c>>> {
        let (owner, name) = match spelled.split_once('.') {
            Some((owner, name)) => (self.dialect.get().visible(owner)?, name),
            None => (self.dialect.get(), spelled),
        };
        if let Some(definition) = owner.enumeration(name) {
            return match sort {
                Sort::Attribute => Ok(Some(Predicate::Enum(definition))),
                Sort::Type => Err(format!("'{spelled}' is an enum, not a type").into()),
            };
        }
        let Some(named) = owner.description().constraints.get(name) else { return Ok(None) };
        let outer = self.dialect.replace(owner);
        let inner = self.compile_text(&named.is, sort);
        self.dialect.set(outer);
        Ok(Some(Predicate::Named { inner: inner?, summary: &named.summary, builder: named.builder.as_deref() }))
    }

    /// Checks a named constraint, whether or not anything uses it.
    pub fn check_named(dialect: &'c Dialect<'c>, name: &str) -> Checked<()> {
        let mut usable_alone =
            ON_TYPES.iter().chain(ON_ATTRIBUTES).filter(|it| !matches!(it.takes, Takes::Number | Takes::Numbers));
        if usable_alone.any(|it| it.name == name) || dialect.enumeration(name).is_some() {
            return Err(format!("the name '{name}' is taken").into());
        }
        let Err(as_type) = Self::new(dialect).named(name, Sort::Type) else { return Ok(()) };
        let Err(as_attribute) = Self::new(dialect).named(name, Sort::Attribute) else { return Ok(()) };
        // The reading that got past the question of sort has the real cause.
        let about_sort = ["not a type", "not types"].iter().any(|hint| as_type.message().contains(hint));
        Err(if about_sort { as_attribute } else { as_type })
    }
}

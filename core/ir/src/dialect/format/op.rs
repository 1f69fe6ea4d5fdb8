//! Compiles an op's assembly format, and refuses one that could not be read back.

use std::ops::Range;

use super::layout::{self, Element, Outline, Position, Spacing, Vocabulary};
use super::style::Style;
use super::syntax::Node;
use crate::dialect::description::Arity;
use crate::dialect::hooks::{Bound, DirectiveHook};
use crate::dialect::mistake::Checked;
use crate::dialect::op::relation::{Known, Relation, Slot, plan};
use crate::dialect::{AttributeClass, KindDefinition, OpDefinition};
use crate::{Identifier, NamedAttribute};

/// How an op is read and written.
pub(crate) struct OpFormat<'c> {
    pub(crate) elements: Vec<Element<Leaf<'c>>>,
    /// Works out the types that the format leaves out.
    pub(crate) steps: Vec<Relation<'c>>,
    /// How well each slot's types are known after those steps.
    pub(crate) known: Vec<Known>,
    /// Whether it has `type(operands)`, and `type(results)`.
    pub(crate) lists_operand_types: bool,
    pub(crate) lists_result_types: bool,
    /// Whether the result types come from the `infer` hook.
    pub infers_results: bool,
    /// The properties that have a place of their own, or that follow from the syntax.
    pub(crate) elided: Vec<Identifier<'c>>,
    /// The properties that go without saying.
    pub(crate) defaults: Vec<NamedAttribute<'c>>,
    /// The operands and attributes that may be absent at its end.
    pub(crate) trailing: Vec<Trailing>,
    pub(crate) has_property_dictionary: bool,
}

/// The types of one group, or of all operands or all results.
#[derive(Clone, Copy)]
pub(crate) enum Types<'c> {
    /// With the kind whose prefix is left out.
    Group(Slot, Option<&'c KindDefinition<'c>>),
    Operands,
    Results,
}

pub(crate) enum Leaf<'c> {
    Attribute(usize, Style<'c>),
    /// A unit attribute that is present if its place is reached.
    Flag(usize),
    Operand(usize),
    Operands,
    /// One declared region, or all.
    Regions(Option<usize>),
    /// One declared successor, or all.
    Successors(Option<usize>),
    Types(Types<'c>),
    FunctionalType(Types<'c>, Types<'c>),
    Dictionary {
        with_keyword: bool,
    },
    PropertyDictionary,
    /// Each argument says whether it is a `ref`.
    Custom(Bound<'c, DirectiveHook>, Vec<(Leaf<'c>, bool)>),
}

/// A leaf that could take the start of the next op for its own.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trailing {
    Attribute(usize),
    Operand(usize),
    Operands,
}

impl<'c> Leaf<'c> {
    #[inline]
    pub fn as_trailing(&self) -> Option<Trailing> {
        match *self {
            Self::Attribute(index, _) => Some(Trailing::Attribute(index)),
            Self::Operand(index) => Some(Trailing::Operand(index)),
            Self::Operands => Some(Trailing::Operands),
            _ => None,
        }
    }

    fn type_lists(&self) -> impl Iterator<Item = Types<'c>> {
        let lists = match *self {
            Self::Types(types) => [Some(types), None],
            Self::FunctionalType(inputs, results) => [Some(inputs), Some(results)],
            _ => [None, None],
        };
        lists.into_iter().flatten()
    }
}

/// What the format has a place for so far.
struct Binder<'d, 'c> {
    op: &'d OpDefinition<'c>,
    operands: Vec<bool>,
    types: Vec<bool>,
    attributes: Vec<bool>,
    regions: Vec<bool>,
    successors: Vec<bool>,
    dictionaries: [bool; 2],
    /// Inside `ref(...)`, which repeats what has a place already.
    is_reference: bool,
}

fn bind(places: &mut [bool], range: Range<usize>, is_reference: bool, what: &str) -> Checked<()> {
    for place in &mut places[range] {
        match (std::mem::replace(place, true), is_reference) {
            (true, false) => return Err(format!("{what} has two places in the format").into()),
            (false, true) => return Err(format!("{what} must have its place before a 'ref' to it").into()),
            _ => {}
        }
    }
    Ok(())
}

impl<'c> Binder<'_, 'c> {
    fn variable(&mut self, name: &str, position: Position, qualified: bool) -> Checked<Leaf<'c>> {
        let (op, again, what) = (self.op, self.is_reference, &format!("'{name}'"));
        let description = op.description();
        let mut arity = Arity::Variadic;
        let leaf = if let Ok(index) = op.attribute_index(name) {
            bind(&mut self.attributes, index..index + 1, again, what)?;
            let attribute = &op.attributes()[index];
            if !attribute.can_be_omitted() {
                arity = Arity::Single;
            }
            match (attribute.class(), position) {
                (AttributeClass::Unit, Position::Flag) => Leaf::Flag(index),
                _ => Leaf::Attribute(index, Style::new(attribute, qualified)),
            }
        } else if let Ok(index) = op.operand_index(name) {
            bind(&mut self.operands, index..index + 1, again, what)?;
            arity = op.operands()[index].arity();
            Leaf::Operand(index)
        } else if let Some(index) = description.regions.iter().position(|region| region.name == name) {
            bind(&mut self.regions, index..index + 1, again, what)?;
            Leaf::Regions(Some(index))
        } else if let Some(index) = description.successors.iter().position(|successor| successor.name == name) {
            bind(&mut self.successors, index..index + 1, again, what)?;
            if !description.successors[index].variadic {
                arity = Arity::Single;
            }
            Leaf::Successors(Some(index))
        } else if op.result_index(name).is_ok() {
            return Err(format!("result '{name}' can stand only in type(...)").into());
        } else {
            return Err(format!("the op has no operand, attribute, region or successor '{name}'").into());
        };
        if arity == Arity::Single && position != Position::Top && !again {
            return Err(format!("'{name}' is required, so it cannot stand in an optional group").into());
        }
        Ok(leaf)
    }

    fn types(&mut self, node: &Node<'_>, position: Position, qualified: bool) -> Checked<Types<'c>> {
        let (op, results) = (self.op, self.op.first_result_slot());
        let (types, range, what) = match node {
            Node::Directive("operands", _) => (Types::Operands, 0..results, "the type of an operand".to_owned()),
            Node::Directive("results", _) => {
                (Types::Results, results..self.types.len(), "the type of a result".to_owned())
            }
            Node::Variable(name) => {
                let slot = op.operand_index(*name).or_else(|_| op.result_index(*name).map(|index| results + index));
                let slot = slot.map_err(|_| format!("the op has no operand or result '{name}'"))?;
                let group = op.group(slot);
                let strips = !qualified && group.arity() != Arity::Variadic;
                let kind = group.constraint().leaf_kind().filter(|_| strips);
                (Types::Group(slot, kind), slot..slot + 1, format!("the type of '{name}'"))
            }
            _ => return Err("a type directive takes a variable, 'operands' or 'results'".into()),
        };
        if position != Position::Top
            && !self.is_reference
            && range.clone().any(|slot| op.group(slot).arity() == Arity::Single)
        {
            return Err(format!("{what} is required, so it cannot stand in an optional group").into());
        }
        bind(&mut self.types, range, self.is_reference, &what)?;
        Ok(types)
    }

    fn directive(&mut self, name: &str, arguments: &[Node<'_>], position: Position) -> Checked<Leaf<'c>> {
        let again = self.is_reference;
        let all = |places: &mut Vec<bool>, what| {
            let range = 0..places.len();
            bind(places, range, again, what)
        };
        Ok(match (name, arguments) {
            ("attr-dict" | "attr-dict-with-keyword" | "prop-dict", _) if position != Position::Top => {
                return Err(format!("'{name}' cannot stand in an optional group").into());
            }
            ("attr-dict" | "attr-dict-with-keyword", _) => {
                bind(&mut self.dictionaries, 0..1, again, "'attr-dict'")?;
                Leaf::Dictionary { with_keyword: name != "attr-dict" }
            }
            ("prop-dict", _) => {
                bind(&mut self.dictionaries, 1..2, again, "'prop-dict'").map(|()| Leaf::PropertyDictionary)?
            }
            ("operands", _) => all(&mut self.operands, "an operand").map(|()| Leaf::Operands)?,
            ("regions", _) if self.regions.is_empty() => return Err("the op has no regions".into()),
            ("regions", _) => all(&mut self.regions, "a region").map(|()| Leaf::Regions(None))?,
            ("successors", _) => all(&mut self.successors, "a successor").map(|()| Leaf::Successors(None))?,
            ("type", [of]) => Leaf::Types(self.types(of, position, false)?),
            ("functional-type", [inputs, results]) => {
                Leaf::FunctionalType(self.types(inputs, position, true)?, self.types(results, position, true)?)
            }
            ("qualified", [Node::Variable(name)]) => self.variable(name, position, true)?,
            ("qualified", [Node::Directive("type", of)]) if of.len() == 1 => {
                Leaf::Types(self.types(&of[0], position, true)?)
            }
            ("results", _) => return Err("'results' can stand only in type(...)".into()),
            ("ref", _) => return Err("'ref' takes one argument, and stands only in a custom directive".into()),
            ("params" | "struct", _) => return Err(format!("'{name}' is for types and attributes").into()),
            _ => return Err(format!("'{name}' has the wrong arguments").into()),
        })
    }

    fn argument(&mut self, node: &Node<'_>, position: Position) -> Checked<(Leaf<'c>, bool)> {
        let (node, is_reference) = match node {
            Node::Directive("ref", inner) if inner.len() == 1 => (&inner[0], true),
            other => (other, false),
        };
        self.is_reference = is_reference;
        let leaf = self.leaf(node, if position == Position::Top { position } else { Position::Conditional });
        self.is_reference = false;
        match leaf? {
            Leaf::Custom(..) | Leaf::FunctionalType(..) | Leaf::PropertyDictionary => {
                Err("a custom directive takes variables, type(...), ref(...) and 'attr-dict'".into())
            }
            leaf => Ok((leaf, is_reference)),
        }
    }

    fn types_vary(&self, types: Types<'c>) -> Arity {
        match types {
            Types::Group(slot, _) => self.op.group(slot).arity(),
            _ => Arity::Variadic,
        }
    }
}

impl<'c> Vocabulary for Binder<'_, 'c> {
    type Leaf = Leaf<'c>;

    fn leaf(&mut self, node: &Node<'_>, position: Position) -> Checked<Leaf<'c>> {
        match node {
            Node::Variable(name) => self.variable(name, position, false),
            Node::Directive(name, arguments) => self.directive(name, arguments, position),
            Node::Custom(name, arguments) => {
                let arguments = arguments.iter().map(|argument| self.argument(argument, position));
                let arguments = arguments.collect::<Checked<_>>()?;
                Ok(Leaf::Custom(self.op.dialect().directive(name)?, arguments))
            }
            _ => Err("expected a variable or a directive".into()),
        }
    }

    fn outline(&self, leaf: &Leaf<'c>) -> Outline<'_> {
        let (op, description) = (self.op, self.op.description());
        let list = |name: &'c str, starts, arity: Arity| Outline {
            name,
            starts,
            swallows: (arity == Arity::Variadic).then_some(","),
            may_be_empty: arity != Arity::Single,
            can_anchor: arity != Arity::Single,
            spacing: Spacing::Normal,
        };
        let arity = |variadic| if variadic { Arity::Variadic } else { Arity::Single };
        let dictionary = |name, starts| Outline {
            can_anchor: false,
            spacing: Spacing::Own,
            ..list(name, Some(starts), Arity::Optional)
        };
        match *leaf {
            Leaf::Attribute(index, style) => style.outline(&op.attributes()[index]),
            Leaf::Flag(_) => Outline { spacing: Spacing::Invisible, ..list("", None, Arity::Optional) },
            Leaf::Operand(index) => {
                let group = &op.operands()[index];
                list(group.name(), Some(if group.inner_sizes.is_some() { "(" } else { "%" }), group.arity())
            }
            Leaf::Operands => list("operands", Some("%"), Arity::Variadic),
            Leaf::Regions(Some(index)) => {
                let region = &description.regions[index];
                Outline { can_anchor: true, ..list(&region.name, Some("{"), arity(region.variadic)) }
            }
            Leaf::Regions(None) => list("regions", Some("{"), Arity::Variadic),
            Leaf::Successors(Some(index)) => {
                list(&description.successors[index].name, Some("^"), arity(description.successors[index].variadic))
            }
            Leaf::Successors(None) => list("successors", Some("^"), Arity::Variadic),
            Leaf::Types(types) => list("type(...)", Some("a type"), self.types_vary(types)),
            Leaf::FunctionalType(inputs, results) => Outline {
                can_anchor: self.types_vary(inputs) != Arity::Single || self.types_vary(results) != Arity::Single,
                ..list("functional-type(...)", Some("("), Arity::Single)
            },
            Leaf::Dictionary { with_keyword: false } => dictionary("attr-dict", "{"),
            Leaf::Dictionary { with_keyword: true } => dictionary("attr-dict-with-keyword", "attributes"),
            Leaf::PropertyDictionary => dictionary("prop-dict", "<"),
            Leaf::Custom(_, ref arguments) => Outline {
                can_anchor: arguments
                    .iter()
                    .any(|(argument, is_reference)| !is_reference && self.outline(argument).can_anchor),
                ..list("custom<...>", None, Arity::Single)
            },
        }
    }
}

impl<'c> OpFormat<'c> {
    pub(in crate::dialect) fn new(op: &OpDefinition<'c>, text: &str) -> Checked<Self> {
        let description = op.description();
        let mut binder = Binder {
            op,
            operands: vec![false; op.operands().len()],
            types: vec![false; op.first_attribute_slot()],
            attributes: vec![false; op.attributes().len()],
            regions: vec![false; description.regions.len()],
            successors: vec![false; description.successors.len()],
            dictionaries: [false; 2],
            is_reference: false,
        };
        let elements = layout::compile(text, &mut binder)?;
        let missing = |places: &[bool]| places.iter().position(|bound| !bound);
        let left_out = (missing(&binder.operands)
            .map(|index| format!("operand '{}'", description.operands[index].name)))
        .or(missing(&binder.regions).map(|index| format!("region '{}'", description.regions[index].name)))
        .or(missing(&binder.successors).map(|index| format!("successor '{}'", description.successors[index].name)))
        .or(missing(&binder.dictionaries[..1]).map(|_| "'attr-dict'".to_owned()));
        if let Some(what) = left_out {
            return Err(format!("{what} has no place in the format").into());
        }
        let (steps, known, infers_results) = plan_types(op, &binder.types)?;

        // Where all operands or result types are one list, only the property tells the groups apart.
        let uses = |test: fn(&Leaf<'c>) -> bool| {
            layout::any_leaf(&elements, &mut |leaf| match leaf {
                Leaf::Custom(_, arguments) => arguments.iter().any(|argument| !argument.1 && test(&argument.0)),
                other => test(other),
            })
        };
        let all_operands = uses(|leaf| matches!(leaf, Leaf::Operands));
        let lists_operand_types = uses(|leaf| leaf.type_lists().any(|it| matches!(it, Types::Operands)));
        let lists_result_types = uses(|leaf| leaf.type_lists().any(|it| matches!(it, Types::Results)));
        let all_results = infers_results || lists_result_types;
        let placed = op.attributes().iter().zip(&binder.attributes).filter(|entry| *entry.1).map(|entry| entry.0.key());
        let inner_sizes = op.operands().iter().filter_map(|group| Some(op.attributes()[group.inner_sizes?].key()));
        let elided = (placed.chain(inner_sizes.chain(op.operands.segments).filter(|_| !all_operands)))
            .chain(op.results.segments.filter(|_| !all_results))
            .collect();
        let defaults = op
            .attributes()
            .iter()
            .filter_map(|it| Some(NamedAttribute { name: it.key(), value: it.default()? }))
            .collect();
        let trailing = layout::trailing_leaves(&elements, &binder).into_iter().filter_map(Leaf::as_trailing).collect();
        Ok(Self {
            trailing,
            elements,
            steps,
            known,
            lists_operand_types,
            lists_result_types,
            infers_results,
            elided,
            defaults,
            has_property_dictionary: binder.dictionaries[1],
        })
    }
}

/// A format may leave out exactly the types that can be built or inferred.
fn plan_types<'c>(op: &OpDefinition<'c>, written: &[bool]) -> Checked<(Vec<Relation<'c>>, Vec<Known>, bool)> {
    let (rules, results) = (&op.types, op.first_result_slot());
    let mut known: Vec<_> = written.iter().map(|&written| if written { Known::List } else { Known::No }).collect();
    known.resize(rules.first_variable, Known::List);
    known.resize(rules.arities.len(), Known::No);
    let steps = plan(&rules.relations, &rules.arities, &mut known);
    let is_unknown = |&slot: &Slot| match rules.arities[slot] {
        arity if slot >= results => !known[slot].suffices_for_result(arity),
        Arity::Single => known[slot] < Known::Type,
        _ => known[slot] == Known::No,
    };
    match (0..written.len()).find(is_unknown) {
        None => Ok((steps, known, false)),
        Some(slot) if slot >= results && op.description().infer.is_some() && !written[results..].contains(&true) => {
            Ok((steps, known, true))
        }
        Some(slot) => {
            let (group, role) = (op.group(slot), if slot < results { "operand" } else { "result" });
            let reason = match known[slot] {
                Known::No => format!(
                    "'{}' is a constraint, which cannot be built, and the type follows from no other",
                    group.constraint()
                ),
                Known::Perhaps => "it follows only from something that may be absent".to_owned(),
                _ => "nothing tells how many such results there are".to_owned(),
            };
            let name = group.name();
            Err(format!("the format leaves out the type of {role} '{name}', but {reason}: add type(${name})").into())
        }
    }
}

//! Compiles the format of a dialect's types and attributes: what follows `!dialect.name`.

use super::layout::Token;
use super::layout::{self, Element as Step, Outline, Position, Spacing, Vocabulary};
use super::style::Style;
use super::syntax::Node;
use crate::dialect::description::KindDescription;
use crate::dialect::hooks::{Bound, ParameterSyntaxHook};
use crate::dialect::mistake::{Checked, Under, refuse};
use crate::dialect::{Dialect, ParameterDefinition};

pub(crate) struct KindSyntax<'c>(pub(crate) Vec<Step<Leaf<'c>>>);

pub(crate) type Variable<'c> = (usize, Style<'c>);

pub(crate) enum Leaf<'c> {
    Parameter(Variable<'c>),
    /// With commas between them; those at the end that can be left out, are.
    List(Vec<Variable<'c>>),
    /// `name = value` pairs in any order.
    Struct(Vec<Variable<'c>>),
    /// Each argument says whether it is a `ref`.
    Custom(Bound<'c, ParameterSyntaxHook>, Vec<(usize, bool)>),
}

struct Binder<'d, 'c> {
    dialect: &'c Dialect<'c>,
    parameters: &'d [ParameterDefinition<'c>],
    typed: Option<usize>,
    placed: Vec<bool>,
}

impl<'c> Binder<'_, 'c> {
    fn index(&self, name: &str) -> Checked<usize> {
        let found = self.parameters.iter().position(|parameter| parameter.name() == name);
        found.ok_or_else(|| format!("there is no parameter '{name}'").into())
    }

    fn place(&mut self, index: usize, position: Position, qualified: bool) -> Checked<Variable<'c>> {
        let parameter = &self.parameters[index];
        if std::mem::replace(&mut self.placed[index], true) {
            return Err(format!("parameter '{}' has two places in the format", parameter.name()).into());
        }
        if position != Position::Top && !parameter.can_be_omitted() {
            return Err(format!("'{}' is required, so it cannot stand in an optional group", parameter.name()).into());
        }
        Ok((index, Style::new(parameter, qualified)))
    }

    fn variables(&mut self, nodes: &[Node<'_>], position: Position) -> Checked<Vec<Variable<'c>>> {
        let mut variables = Vec::new();
        for node in nodes {
            match node {
                Node::Variable(name) => variables.push(self.place(self.index(name)?, position, false)?),
                Node::Directive("qualified", inner) => match inner[..] {
                    [Node::Variable(name)] => variables.push(self.place(self.index(name)?, position, true)?),
                    _ => return Err("'qualified' takes one variable".into()),
                },
                Node::Directive("params", _) => {
                    for index in 0..self.parameters.len() {
                        if Some(index) != self.typed {
                            variables.push(self.place(index, position, false)?);
                        }
                    }
                }
                _ => {
                    return Err(
                        "a type or attribute has only variables, 'params', 'struct', 'qualified' and 'custom'".into()
                    );
                }
            }
        }
        Ok(variables)
    }
}

impl<'c> Vocabulary for Binder<'_, 'c> {
    type Leaf = Leaf<'c>;

    fn leaf(&mut self, node: &Node<'_>, position: Position) -> Checked<Leaf<'c>> {
        let alone = std::slice::from_ref(node);
        match node {
            Node::Directive("struct", fields) => self.variables(fields, position).map(Leaf::Struct),
            Node::Directive("params", _) => self.variables(alone, position).map(Leaf::List),
            Node::Custom(name, nodes) => {
                let mut arguments = Vec::new();
                for node in nodes {
                    match node {
                        Node::Directive("ref", inner) => match inner[..] {
                            [Node::Variable(name)] if self.placed[self.index(name)?] => {
                                arguments.push((self.index(name)?, true))
                            }
                            _ => return Err("'ref' takes one variable that already has its place".into()),
                        },
                        _ => arguments.extend(
                            self.variables(std::slice::from_ref(node), position)?.iter().map(|it| (it.0, false)),
                        ),
                    }
                }
                Ok(Leaf::Custom(self.dialect.directive(name)?, arguments))
            }
            _ => self.variables(alone, position).map(|variables| Leaf::Parameter(variables[0])),
        }
    }

    fn outline(&self, leaf: &Leaf<'c>) -> Outline<'_> {
        let omissible = |index: usize| self.parameters[index].can_be_omitted();
        match leaf {
            Leaf::Parameter((index, style)) => style.outline(&self.parameters[*index]),
            Leaf::List(variables) | Leaf::Struct(variables) => Outline {
                name: "params",
                swallows: variables.iter().any(|it| omissible(it.0)).then_some(","),
                can_anchor: variables.iter().all(|it| omissible(it.0)),
                ..Outline::default()
            },
            Leaf::Custom(_, arguments) => Outline {
                name: "custom<...>",
                can_anchor: arguments.iter().any(|&(index, is_reference)| !is_reference && omissible(index)),
                spacing: Spacing::Normal,
                ..Outline::default()
            },
        }
    }
}

impl<'c> KindSyntax<'c> {
    pub(in crate::dialect) fn new(
        dialect: &'c Dialect<'c>,
        description: &KindDescription,
        parameters: &[ParameterDefinition<'c>],
        typed: Option<usize>,
    ) -> Checked<Self> {
        let written: Vec<usize> = (0..parameters.len()).filter(|&index| Some(index) != typed).collect();
        let text = match (&description.format, &description.syntax) {
            (Some(_), Some(_)) => return refuse(&["syntax"], "a kind has a 'format' or a 'syntax' hook, not both"),
            (None, Some(name)) => {
                let hook = dialect.hooks.find(name).under(&["syntax"])?;
                let all = (0..parameters.len()).map(|index| (index, Some(index) == typed)).collect();
                return Ok(Self(vec![Step::Leaf(Leaf::Custom(hook, all))]));
            }
            (Some(text), None) => text.as_str(),
            _ if written.is_empty() => "",
            // Position cannot tell which parameter is missing unless it is the last.
            _ => match (written.iter().filter(|&&index| parameters[index].can_be_omitted()).count(), written.len()) {
                (0, _) => "`<` params `>`",
                (1, 1) => "(`<` params^ `>`)?",
                (1, count) if parameters[written[count - 1]].can_be_omitted() => "`<` params `>`",
                (omissible, count) if omissible == count => "(`<` struct(params)^ `>`)?",
                _ => "`<` struct(params) `>`",
            },
        };
        let mut binder = Binder { dialect, parameters, typed, placed: vec![false; parameters.len()] };
        let steps = layout::compile(text, &mut binder).under(&["format"])?;
        match written.iter().find(|&&index| !binder.placed[index]) {
            Some(&index) => {
                refuse(&["format"], format!("parameter '{}' has no place in the format", parameters[index].name()))
            }
            None => Ok(Self(steps)),
        }
    }

    /// The literal that it starts with.
    pub(crate) fn first_token(&self) -> Option<&Token> {
        match self.0.first()? {
            Step::Literal { token, .. } => Some(token),
            Step::Group(group) => match group.first.first()? {
                Step::Literal { token, .. } => Some(token),
                _ => None,
            },
            _ => None,
        }
    }
}

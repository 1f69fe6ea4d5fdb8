//! The syntax of a dialect's types and attributes: what follows `!dialect.name`.

use super::layout::{self, Element as Step, Outline, Position, Spacing, Vocabulary};
use super::run::{Reader, Token, Writer};
use super::syntax::Node;
use super::value::Style;
use crate::dialect::description::KindDescription;
use crate::dialect::hooks::{Bound, ParameterSyntaxHook};
use crate::dialect::mistake::{Checked, Under, refuse};
use crate::dialect::{Dialect, Few, KindDefinition, ParameterDefinition};
use crate::text::{Parser, Printer, Punct};
use crate::{Attribute, Element, NoneType, Result, Type, TypeAttr, UnitAttr};

pub(in crate::dialect) struct KindSyntax<'c>(Vec<Step<Leaf<'c>>>);

type Variable<'c> = (usize, Style<'c>);

enum Leaf<'c> {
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
                Ok(Leaf::Custom(self.dialect.hooks.find(name)?, arguments))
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
    pub fn new(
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
    fn first_token(&self) -> Option<&Token> {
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

impl<'c> KindDefinition<'c> {
    /// Reads what follows `!dialect.name` or `#dialect.name`. An attribute that is `typed` has
    /// the type `ty` if that is given, and otherwise reads one after a colon.
    pub fn parse(&self, parser: &mut Parser<'_, 'c>, ty: Option<Type<'c>>) -> Result<Element<'c>> {
        let (context, position) = (parser.context(), parser.position());
        let mut values: Few<_> = smallvec::smallvec![None; self.parameters().len()];
        let typed = self.typed_parameter();
        if let (Some(index), Some(ty)) = (typed, ty) {
            values[index] = Some(TypeAttr::new(ty)?.into());
        }
        let syntax = self.syntax().map_err(|error| parser.locate(position, error))?;
        crate::limits::with_stack(|| KindReader { kind: self, parser, values: &mut values }.read(&syntax.0))?;
        if let Some(index) = typed.filter(|&index| values[index].is_none()) {
            let ty = if parser.eat(Punct::Colon) { parser.ty()? } else { NoneType::new(context).into() };
            values[index] = Some(TypeAttr::new(ty)?.into());
        }
        let values: Few<_> =
            values.iter().map(|value| value.unwrap_or_else(|| UnitAttr::new(context).into())).collect();
        self.new_element(&values).map_err(|error| parser.locate(position, error))
    }

    /// Writes what follows `!dialect.name` or `#dialect.name` for a value of this kind, without
    /// the type of a `typed` attribute.
    pub fn print(&self, value: Element<'c>, printer: &mut Printer<'_, 'c>) -> Result<()> {
        if value.definition().is_none_or(|own| own.type_id() != self.type_id()) {
            return Err(crate::Error::new(crate::ErrorKind::WrongKind, format!("the value is not a '{self}'")));
        }
        KindWriter { kind: self, printer, values: value.parameters() }.write(&self.syntax()?.0)
    }

    /// Writes `value` without its prefix, if it can be read back so.
    pub(crate) fn print_stripped(&self, value: Element<'c>, printer: &mut Printer<'_, 'c>) -> Result<()> {
        let is_own = value.definition().is_some_and(|own| own.type_id() == self.type_id());
        let steps = &self.syntax()?.0;
        let mut writer = KindWriter { kind: self, printer, values: value.parameters() };
        let is_visible = |step: &Step<Leaf<'c>>| match step {
            Step::Leaf(leaf) => writer.is_present(leaf),
            Step::Group(group) => !group.inverted && group.anchor().is_some_and(|anchor| writer.is_present(anchor)),
            other => matches!(other, Step::Literal { .. }),
        };
        if is_own && self.alias().is_none() && self.typed_parameter().is_none() && steps.iter().any(is_visible) {
            // The space that parts a leading variable from the name is not needed without the name.
            let steps = if let [Step::Space, rest @ ..] = &steps[..] { rest } else { steps };
            return writer.write(steps);
        }
        match value {
            Element::Type(ty) => printer.ty(ty),
            Element::Attribute(attribute) => printer.attribute(attribute),
        }
        Ok(())
    }

    /// Whether the next token starts a value without its prefix.
    pub(super) fn is_next(&self, parser: &mut Parser<'_, 'c>) -> bool {
        let Ok(syntax) = self.syntax() else { return false };
        match (syntax.first_token(), &syntax.0[..]) {
            (Some(Token::Punct(punct)), _) => parser.at(*punct),
            (Some(Token::Keyword(keyword)), _) => parser.peek_keyword() == Some(keyword),
            (
                None,
                [Step::Space, Step::Leaf(Leaf::Parameter((_, style))), ..]
                | [Step::Leaf(Leaf::Parameter((_, style))), ..],
            ) => !matches!(style, Style::Stripped(_)) && style.is_next(parser),
            _ => parser.at(Punct::Less),
        }
    }
}

struct KindReader<'r, 's, 'c> {
    kind: &'r KindDefinition<'c>,
    parser: &'r mut Parser<'s, 'c>,
    values: &'r mut [Option<Attribute<'c>>],
}

impl<'c> KindReader<'_, '_, 'c> {
    fn variable(&mut self, (index, style): Variable<'c>, may_be_absent: bool) -> Result<bool> {
        let present = !may_be_absent || style.is_next(self.parser);
        if present {
            self.values[index] = Some(style.read(self.parser)?);
        }
        Ok(present)
    }

    fn fields(&mut self, fields: &[Variable<'c>]) -> Result<bool> {
        let parameters = self.kind.parameters();
        if self.parser.peek_keyword().is_none() {
            return Ok(false);
        }
        for count in 1.. {
            let position = self.parser.position();
            let name = self.parser.keyword()?;
            let field =
                fields.iter().find(|field| parameters[field.0].name() == name && self.values[field.0].is_none());
            let field = field
                .ok_or_else(|| self.parser.error_at(position, format!("duplicate or unknown parameter '{name}'")))?;
            self.parser.expect(Punct::Equal)?;
            self.variable(*field, false)?;
            if count == fields.len() || !self.parser.eat(Punct::Comma) {
                break;
            }
        }
        Ok(true)
    }
}

impl<'s, 'c> Reader<'s, 'c, Leaf<'c>> for KindReader<'_, 's, 'c> {
    fn parser(&mut self) -> &mut Parser<'s, 'c> {
        self.parser
    }

    fn leaf(&mut self, leaf: &Leaf<'c>, may_be_absent: bool) -> Result<bool> {
        let parameters = self.kind.parameters();
        match leaf {
            Leaf::Parameter(variable) => {
                self.variable(*variable, may_be_absent || parameters[variable.0].can_be_omitted())
            }
            Leaf::Struct(fields) => self.fields(fields),
            Leaf::List(variables) => {
                let mut any = false;
                for &variable in variables {
                    let omissible = parameters[variable.0].can_be_omitted();
                    if any && !self.parser.at(Punct::Comma) && omissible {
                        continue;
                    }
                    if any {
                        self.parser.expect(Punct::Comma)?;
                    }
                    any |= self.variable(variable, omissible && !any)?;
                }
                Ok(any)
            }
            Leaf::Custom(hook, arguments) => {
                let mut values: Few<_> = arguments.iter().map(|&(index, _)| self.values[index]).collect();
                let position = self.parser.position();
                (hook.get().parse)(self.parser, &mut values).map_err(|error| self.parser.locate(position, error))?;
                let mut any = false;
                for (&(index, is_reference), value) in arguments.iter().zip(values) {
                    any |= !is_reference && value.is_some();
                    self.values[index] = value;
                }
                Ok(any)
            }
        }
    }
}

struct KindWriter<'w, 'p, 'c> {
    kind: &'w KindDefinition<'c>,
    printer: &'w mut Printer<'p, 'c>,
    values: &'c [Attribute<'c>],
}

impl<'c> KindWriter<'_, '_, 'c> {
    fn value(&self, index: usize) -> Option<Attribute<'c>> {
        let value = self.values[index];
        (!self.kind.parameters()[index].is_optional() || !value.isa::<UnitAttr>()).then_some(value)
    }

    fn needs_writing(&self, index: usize) -> bool {
        self.value(index).is_some_and(|value| Some(value) != self.kind.parameters()[index].default())
    }
}

impl<'p, 'c> Writer<'p, 'c, Leaf<'c>> for KindWriter<'_, 'p, 'c> {
    fn printer(&mut self) -> &mut Printer<'p, 'c> {
        self.printer
    }

    fn newline(&mut self) {
        self.printer.write(" ");
    }

    fn is_present(&self, leaf: &Leaf<'c>) -> bool {
        match leaf {
            Leaf::Parameter((index, _)) => self.needs_writing(*index),
            Leaf::List(all) | Leaf::Struct(all) => all.iter().any(|variable| self.needs_writing(variable.0)),
            Leaf::Custom(_, all) => all.iter().any(|&(index, is_reference)| !is_reference && self.needs_writing(index)),
        }
    }

    fn leaf(&mut self, leaf: &Leaf<'c>) -> Result<()> {
        let variables = match leaf {
            Leaf::Custom(hook, arguments) => {
                let values: Few<_> = arguments.iter().map(|argument| self.value(argument.0)).collect();
                return (hook.get().print)(self.printer, &values);
            }
            Leaf::Parameter(variable) => std::slice::from_ref(variable),
            Leaf::List(all) => &all[..all.iter().rposition(|it| self.needs_writing(it.0)).map_or(0, |last| last + 1)],
            Leaf::Struct(all) => all,
        };
        let mut separator = "";
        let is_struct = matches!(leaf, Leaf::Struct(_));
        for &(index, style) in variables {
            let Some(value) = self.value(index).filter(|_| !is_struct || self.needs_writing(index)) else { continue };
            self.printer.write(std::mem::replace(&mut separator, ", "));
            if is_struct {
                self.printer.write(self.kind.parameters()[index].name());
                self.printer.write(" = ");
            }
            style.write(value, self.printer)?;
        }
        Ok(())
    }
}

//! Reads a dialect's type or attribute by its format.

use super::run::Reader;
use crate::dialect::format::kind::{Leaf, Variable};
use crate::dialect::format::layout::Element as Step;
use crate::dialect::format::layout::Token;
use crate::dialect::format::style::Style;
use crate::dialect::{Few, KindDefinition};
use crate::text::{Parser, Punct};
use crate::{Attribute, Element, NoneType, Result, Type, TypeAttr, UnitAttr};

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
        if let Some(index) = typed.filter(|_| ty.is_none()) {
            // The syntax may have implied the type.
            if parser.eat(Punct::Colon) {
                values[index] = Some(TypeAttr::new(parser.ty()?)?.into());
            }
            values[index].get_or_insert(TypeAttr::new(NoneType::new(context).into())?.into());
        }
        let values: Few<_> =
            values.iter().map(|value| value.unwrap_or_else(|| UnitAttr::new(context).into())).collect();
        self.new_element(&values).map_err(|error| parser.locate(position, error))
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
            ) => !matches!(style, Style::Stripped(_) | Style::Spaced(_) | Style::List(..)) && style.is_next(parser),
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
            // A comma may follow the last field, if the brackets close there.
            let before = self.parser.checkpoint();
            if !self.parser.eat(Punct::Comma) || self.parser.at(Punct::Greater) {
                break;
            }
            if count == fields.len() {
                self.parser.rewind(before);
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

//! Reads affine maps and integer sets.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::text::{Checkpoint, Delimiter, OpParser, Parser, Punct, TokenKind};
use crate::{AffineConstraint, AffineExpr, AffineMap, Context, IndexType, IntegerSet, Result, ValueId};

/// The dimensions and symbols of a map or a set, by name.
#[derive(Default)]
struct Inputs<'s, 'c> {
    by_name: HashMap<&'s str, AffineExpr<'c>>,
    dimensions: u32,
    symbols: u32,
    /// Present where the inputs are values, which are declared by their use.
    values: Option<Mentions<'s, 'c>>,
}

#[derive(Default)]
struct Mentions<'s, 'c> {
    /// By name, result number and whether it is a symbol.
    known: HashMap<(&'s str, &'s str, bool), AffineExpr<'c>>,
    /// Where each dimension is first written, and then each symbol.
    places: [Vec<Checkpoint>; 2],
}

/// A list of affine expressions over values, such as `[%i + 1, symbol(%n)]`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AffineValues<'c> {
    /// The expressions.
    pub map: AffineMap<'c>,
    /// The value of each dimension, and then of each symbol.
    pub operands: Vec<ValueId>,
    /// How many of the expressions each item of the list has.
    pub groups: Vec<usize>,
}

impl<'s, 'c> OpParser<'s, 'c> {
    /// Reads a list of affine expressions over values. An item may be several of them, as `group(a, b)`.
    pub fn affine_values(&mut self, delimiter: Delimiter, group: Option<&str>) -> Result<AffineValues<'c>> {
        let (context, position) = (self.context(), self.position());
        let mut inputs = Inputs { values: Some(Mentions::default()), ..Inputs::default() };
        let (mut results, mut groups) = (SmallVec::<[AffineExpr; 6]>::new(), Vec::new());
        Parser::list(self, delimiter, |parser| {
            let before = results.len();
            let mut read = |parser: &mut Parser<'s, 'c>| parser.affine_sum(&mut inputs).map(|it| results.push(it));
            match group.is_some_and(|word| parser.eat_keyword(word)) {
                true => parser.list(Delimiter::Paren, read)?,
                false => read(parser)?,
            }
            groups.push(results.len() - before);
            Ok(())
        })?;
        let (end, mut operands) = (self.checkpoint(), Vec::new());
        for place in inputs.values.into_iter().flat_map(|it| it.places).flatten() {
            self.rewind(place);
            let operand = self.operand()?;
            operands.push(self.resolve(operand, IndexType::new(context).into())?);
        }
        self.rewind(end);
        let map = self.made(position, AffineMap::new(context, inputs.dimensions, inputs.symbols, &results))?;
        Ok(AffineValues { map, operands, groups })
    }
}

impl<'s, 'c> Parser<'s, 'c> {
    /// Reads `(d0)[s0] -> (d0 + s0)`, without `affine_map<>` around it.
    pub fn affine_map(&mut self) -> Result<AffineMap<'c>> {
        let (position, mut inputs) = (self.position(), self.affine_inputs()?);
        self.expect_for(Punct::Arrow, " in affine map")?;
        let mut results = SmallVec::<[AffineExpr; 6]>::new();
        self.list(Delimiter::Paren, |parser| parser.affine_sum(&mut inputs).map(|expr| results.push(expr)))?;
        self.made(position, AffineMap::new(self.context(), inputs.dimensions, inputs.symbols, &results))
    }

    /// Reads `(d0)[s0] : (d0 >= s0)`, without `affine_set<>` around it.
    pub fn integer_set(&mut self) -> Result<IntegerSet<'c>> {
        let (context, position, mut inputs) = (self.context(), self.position(), self.affine_inputs()?);
        self.expect_for(Punct::Colon, " in integer set")?;
        let mut constraints = Vec::new();
        self.list(Delimiter::Paren, |parser| parser.affine_constraint(&mut inputs).map(|it| constraints.push(it)))?;
        if constraints.is_empty() {
            constraints.push(AffineConstraint { expr: AffineExpr::constant(context, 0), is_equality: true });
        }
        self.made(position, IntegerSet::new(context, inputs.dimensions, inputs.symbols, &constraints))
    }

    fn affine_inputs(&mut self) -> Result<Inputs<'s, 'c>> {
        let mut by_name = HashMap::default();
        let mut declare = |parser: &mut Self, delimiter, make: fn(&'c Context, u32) -> Result<AffineExpr<'c>>| {
            let mut count = 0;
            let declared = parser.list(delimiter, |parser| {
                let position = parser.position();
                let name = parser.optional_keyword().ok_or_else(|| parser.expected("bare identifier"))?;
                if by_name.insert(name, parser.made(position, make(parser.context(), count))?).is_some() {
                    return Err(parser.error_at(position, format!("redefinition of identifier '{name}'")));
                }
                count += 1;
                Ok(())
            });
            declared.map(|()| count)
        };
        let dimensions = declare(self, Delimiter::Paren, AffineExpr::dimension)?;
        let symbols = declare(self, Delimiter::OptionalSquare, AffineExpr::symbol)?;
        Ok(Inputs { by_name, dimensions, symbols, values: None })
    }

    fn affine_constraint(&mut self, inputs: &mut Inputs<'s, 'c>) -> Result<AffineConstraint<'c>> {
        let left = self.affine_sum(inputs)?;
        let position = self.position();
        let relation = [Punct::Greater, Punct::Less, Punct::Equal].into_iter().find(|&punct| self.eat(punct));
        if relation.is_none() || !self.eat(Punct::Equal) {
            return Err(self.error_at(position, "expected '==', '<=' or '>=' in affine constraint"));
        }
        let right = self.affine_sum(inputs)?;
        let difference = if relation == Some(Punct::Less) { right.sub(left) } else { left.sub(right) };
        Ok(AffineConstraint { expr: self.made(position, difference)?, is_equality: relation == Some(Punct::Equal) })
    }

    fn affine_sum(&mut self, inputs: &mut Inputs<'s, 'c>) -> Result<AffineExpr<'c>> {
        let mut sum = self.affine_product(inputs)?;
        loop {
            let position = self.position();
            let next = if self.eat(Punct::Plus) {
                sum.add(self.affine_product(inputs)?)
            } else if self.eat(Punct::Minus) {
                sum.sub(self.affine_product(inputs)?)
            } else {
                return Ok(sum);
            };
            sum = self.made(position, next)?;
        }
    }

    fn affine_product(&mut self, inputs: &mut Inputs<'s, 'c>) -> Result<AffineExpr<'c>> {
        let mut product = self.affine_operand(inputs)?;
        loop {
            let (position, operator) = (self.position(), self.token_text());
            let apply = match operator {
                "*" => AffineExpr::mul,
                "floordiv" => AffineExpr::floor_div,
                "ceildiv" => AffineExpr::ceil_div,
                "mod" => AffineExpr::modulo,
                _ => return Ok(product),
            };
            self.advance();
            let right = self.affine_operand(inputs)?;
            if !(right.is_symbolic_or_constant() || (operator == "*" && product.is_symbolic_or_constant())) {
                let operand = match operator {
                    "*" => "at least one of the multiply operands".to_owned(),
                    _ => format!("right operand of {operator}"),
                };
                let message = format!("non-affine expression: {operand} has to be either a constant or symbolic");
                return Err(self.error_at(position, message));
            }
            product = self.made(position, apply(product, right))?;
        }
    }

    fn affine_value(&mut self, inputs: &mut Inputs<'s, 'c>, is_symbol: bool) -> Result<AffineExpr<'c>> {
        let (context, position, place) = (self.context(), self.position(), self.checkpoint());
        let name = self.take(TokenKind::Value).ok_or_else(|| self.expected("SSA operand"))?;
        let key = (name, self.take(TokenKind::Hash).unwrap_or("#0"), is_symbol);
        let mentions = inputs.values.get_or_insert_default();
        if let Some(&known) = mentions.known.get(&key) {
            return Ok(known);
        }
        let (input, count) = match is_symbol {
            true => (AffineExpr::symbol(context, inputs.symbols), &mut inputs.symbols),
            false => (AffineExpr::dimension(context, inputs.dimensions), &mut inputs.dimensions),
        };
        let input = self.made(position, input)?;
        *count += 1;
        mentions.known.insert(key, input);
        mentions.places[usize::from(is_symbol)].push(place);
        Ok(input)
    }

    fn affine_operand(&mut self, inputs: &mut Inputs<'s, 'c>) -> Result<AffineExpr<'c>> {
        let (context, position) = (self.context(), self.position());
        if inputs.values.is_some() && self.peek() == TokenKind::Value {
            return self.affine_value(inputs, false);
        }
        if inputs.values.is_some() && self.eat_keyword("symbol") {
            self.expect(Punct::LParen)?;
            let symbol = self.affine_value(inputs, true)?;
            return self.expect(Punct::RParen).map(|()| symbol);
        }
        if let Some(name) = self.optional_keyword() {
            let input = inputs.by_name.get(name).copied();
            return input.ok_or_else(|| self.error_at(position, format!("use of undeclared identifier '{name}'")));
        }
        if self.eat(Punct::LParen) {
            let inner = self.nested(|parser| parser.affine_sum(inputs))?;
            return self.expect(Punct::RParen).map(|()| inner);
        }
        let negative = self.eat(Punct::Minus);
        if let Some(digits) = self.take(TokenKind::Integer) {
            let magnitude = super::numbers::small_integer(digits).map(i128::from);
            let value = magnitude.and_then(|it| i64::try_from(if negative { -it } else { it }).ok());
            let value = value.ok_or_else(|| self.error_at(position, "constant too large for index"))?;
            return Ok(AffineExpr::constant(context, value));
        }
        if !negative {
            return Err(self.error("expected affine expression"));
        }
        let operand = self.nested(|parser| parser.affine_operand(inputs))?;
        self.made(position, operand.neg())
    }
}

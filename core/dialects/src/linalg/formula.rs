//! The small language of a description's `structured` key: sums, products and calls.

use ferrule_ir::dialect::description::StructuredDescription;
use ferrule_ir::{
    AffineExpr, AffineMap, Attribute, Context, DenseArrayAttr, DenseElementsAttr, Error, ErrorKind, Result,
};

use crate::shared::Few;

const MAX_DEPTH: usize = 64;

/// One step of a list of formulas, in postfix order.
#[derive(Clone)]
pub(super) enum Term {
    /// The loop or the element at this position.
    Variable(usize),
    Integer(i64),
    Float(f64),
    /// `strides[0]`: a number in an attribute.
    Item(String, usize),
    /// A function, and how many arguments it takes from before it.
    Call(String, usize),
}

/// A [`StructuredDescription`] that has been read.
#[derive(Clone, Default)]
pub(super) struct Recipe {
    pub loops: usize,
    pub maps: Vec<Vec<Term>>,
    pub operands: usize,
    pub outputs: usize,
    pub body: Vec<Term>,
}

/// Finds an attribute of the op, which may not exist yet.
pub(super) type Attributes<'a, 'c> = &'a dyn Fn(&str) -> Option<Attribute<'c>>;

pub(super) fn mistake(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Verify, message)
}

fn names(list: &str) -> Few<&str> {
    list.split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
}

impl Recipe {
    pub fn read(description: &StructuredDescription) -> Result<Self> {
        let loops = names(&description.loops);
        let maps = description.maps.iter().map(|map| Ok(Reader::read(map, &loops)?.0)).collect::<Result<_>>()?;
        let (elements, formulas) =
            description.body.split_once("->").ok_or_else(|| mistake("'structured.body' has no '->'"))?;
        let elements = names(elements);
        let (body, outputs) = Reader::read(formulas, &elements)?;
        if outputs > elements.len() {
            return Err(mistake("'structured.body' has more outputs than operands"));
        }
        Ok(Self { loops: loops.len(), maps, operands: elements.len(), outputs, body })
    }

    /// The recipe that applies one function to the elements of its inputs.
    pub fn applying(function: &str, inputs: usize) -> Self {
        let body = (0..inputs).map(Term::Variable).chain([Term::Call(function.to_owned(), inputs)]).collect();
        Self { operands: inputs + 1, outputs: 1, body, ..Self::default() }
    }

    pub fn indexing_maps<'c>(
        &self,
        context: &'c Context,
        attributes: Attributes<'_, 'c>,
    ) -> Result<Few<AffineMap<'c>>> {
        let map =
            |terms: &Vec<Term>| AffineMap::new(context, self.loops as u32, 0, &indices(context, terms, attributes)?);
        self.maps.iter().map(map).collect()
    }
}

fn indices<'c>(context: &'c Context, terms: &[Term], attributes: Attributes<'_, 'c>) -> Result<Few<AffineExpr<'c>>> {
    let mut stack = Few::<AffineExpr<'c>>::new();
    for term in terms {
        let next = match term {
            Term::Variable(position) => AffineExpr::dimension(context, *position as u32)?,
            Term::Integer(value) => AffineExpr::constant(context, *value),
            Term::Item(name, index) => {
                let item = attributes(name).and_then(|list| match list.dyn_cast::<DenseArrayAttr>() {
                    Some(array) => array.as_i64()?.get(*index).copied(),
                    None => list.dyn_cast::<DenseElementsAttr>()?.integer(*index as u64),
                });
                AffineExpr::constant(context, item.ok_or_else(|| mistake(format!("has no integer '{name}[{index}]'")))?)
            }
            Term::Call(name, 2) => {
                let operands: Few<_> = stack.drain(stack.len() - 2..).collect();
                let (a, b) = (operands[0], operands[1]);
                match name.as_str() {
                    "add" => a.add(b),
                    "sub" => a.sub(b),
                    "mul" => a.mul(b),
                    "floordiv" => a.floor_div(b),
                    "ceildiv" => a.ceil_div(b),
                    "mod" => a.modulo(b),
                    _ => Err(mistake(format!("'{name}' is not a function of indices"))),
                }?
            }
            _ => return Err(mistake("an index in 'structured.maps' is not affine")),
        };
        stack.push(next);
    }
    Ok(stack)
}

struct Reader<'t> {
    text: &'t str,
    rest: &'t str,
    variables: &'t [&'t str],
    terms: Vec<Term>,
}

impl<'t> Reader<'t> {
    /// The terms of formulas with commas between them, and how many formulas there are.
    fn read(text: &'t str, variables: &'t [&'t str]) -> Result<(Vec<Term>, usize)> {
        let mut reader = Self { text, rest: text.trim(), variables, terms: Vec::new() };
        let count = if reader.rest.is_empty() { 0 } else { reader.list(0)? };
        if reader.rest.is_empty() { Ok((reader.terms, count)) } else { Err(reader.expected("an operator")) }
    }

    fn expected(&self, what: &str) -> Error {
        mistake(format!("expected {what} at '{}' in the formula '{}'", self.rest, self.text.trim()))
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn close(&mut self, sign: char) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("'{sign}'"))) }
    }

    /// The name or the number that is next.
    fn word(&self) -> &'t str {
        let is_number = self.rest.starts_with(|it: char| it.is_ascii_digit() || it == '-');
        let ends = |&(at, sign): &(usize, char)| {
            let is_minus = sign == '-' && is_number && (at == 0 || self.rest[..at].ends_with('e'));
            !(sign.is_ascii_alphanumeric() || sign == '_' || sign == '.' || is_minus)
        };
        &self.rest[..self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at)]
    }

    fn skip(&mut self, word: &str) {
        self.rest = self.rest[word.len()..].trim_start();
    }

    fn list(&mut self, depth: usize) -> Result<usize> {
        let mut count = 1;
        self.sum(depth)?;
        while self.eat(',') {
            self.sum(depth)?;
            count += 1;
        }
        Ok(count)
    }

    fn sum(&mut self, depth: usize) -> Result<()> {
        self.product(depth)?;
        while let Some((_, name)) = [('+', "add"), ('-', "sub")].into_iter().find(|&(sign, _)| self.eat(sign)) {
            self.product(depth)?;
            self.terms.push(Term::Call(name.to_owned(), 2));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<()> {
        self.factor(depth)?;
        while self.eat('*') {
            self.factor(depth)?;
            self.terms.push(Term::Call("mul".to_owned(), 2));
        }
        Ok(())
    }

    fn factor(&mut self, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(mistake(format!("a formula is nested more than {MAX_DEPTH} deep")));
        }
        if self.eat('(') {
            return self.sum(depth + 1).and_then(|()| self.close(')'));
        }
        let (word, start) = (self.word(), self.rest);
        self.skip(word);
        let term = if !word.starts_with(char::is_alphabetic) {
            word.parse().map(Term::Integer).ok().or_else(|| word.parse().map(Term::Float).ok())
        } else if self.eat('(') {
            let count = self.list(depth + 1)?;
            self.close(')')?;
            Some(Term::Call(word.to_owned(), count))
        } else if self.eat('[') {
            let digits = self.word();
            let index = digits.parse().map_err(|_| self.expected("a position"))?;
            self.skip(digits);
            self.close(']')?;
            Some(Term::Item(word.to_owned(), index))
        } else {
            self.variables.iter().position(|&name| name == word).map(Term::Variable)
        };
        let Some(term) = term else {
            self.rest = start;
            return Err(self.expected("a number or a declared name"));
        };
        self.terms.push(term);
        Ok(())
    }
}
